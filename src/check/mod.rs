//! Finds the bugs in another Minesweeper by playing it, without seeing its mines.
//!
//! A [`Checker`] types moves into a [`Program`] and reads the boards that it prints. It knows no
//! program's words. The first board is wholly covered, which shows where each cell is printed. From
//! then on the solver tells which cells the numbers prove safe, and when they fit no layout. So
//! each [`Finding`] is something that no correct Minesweeper could have printed.
//!
//! Much that looks odd is a choice of design, and is no finding: never flooding, opening extra cells
//! on the first move, printing no board at the end, winning only by flags, refusing a move, and
//! quitting with status 0 on bad input.
//!
//! This module does no I/O and reads no clock. The caller runs the program, and decides how many
//! games to play.

mod board;
mod checker;
mod finding;
mod frame;
mod game;
mod judge;
mod memory;
mod program;
mod rules;
mod template;
mod trials;

pub use checker::{Checker, Controls, Unplayable};
pub use finding::{Doubt, Fault, Finding, Kind, Report};
pub use program::{Program, Reply, State};
pub use template::Template;
