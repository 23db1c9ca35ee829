//! Tests of what only the prompt does, which need a store but no terminal.

mod careful;
mod costs;
mod fair_tip;
mod par;
mod preview;
mod results;
mod slips;
mod switching;
mod walk;
mod weak_spots;
