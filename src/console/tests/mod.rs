//! Tests of what only the prompt does, which need a store but no terminal.

mod careful;
mod fair_tip;
mod par;
mod preview;
mod switching;
mod walk;
