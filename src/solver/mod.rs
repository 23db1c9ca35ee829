//! Exact odds, proofs and guesses.
//!
//! The solver is given a [`Position`](crate::mines::Position), which holds the open numbers and
//! the total of mines, so it can know no more than a player and is never misled by a flag.
//!
//! ```
//! use mineline::{Cell, Size, mines::Position, solver};
//!
//! // One row: a 1, and three covered cells that hold one mine.
//! let position = Position::new(Size::new(1, 4)?, 1, |cell| (cell.col() == 1).then_some(1));
//! let odds = solver::odds(&position)?;
//! assert_eq!(odds.chance(Cell::new(1, 2)), Some(1.0));
//! assert_eq!(odds.safe_cells().count(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![doc = include_str!("method.md")]

// What is known, by the cheap rules.
mod clue;
mod deduce;
mod grading;
mod knowledge;

// Exact counting.
mod bounds;
mod budget;
mod count;
mod count_error;
mod estimate;
mod frontier;
mod nearby;
mod odds;
mod slots;
mod sweep;
mod tables;
mod weight;

// Drawing layouts.
mod redraw;
mod sample;

// Proofs.
mod chain;
mod clash;
mod explain;
mod lemmas;
mod pattern;
mod proof;
mod trial;

// Guesses.
mod areas;
mod candidates;
mod endgame;
mod features;
mod forced;
mod guess;
mod guess_value;
mod hint;
mod lookahead;
mod lookalikes;
mod outlook;
mod safer;
mod search;
mod strategy;
mod training;
mod twins;

pub use clash::Impossible;
pub use count_error::CountError;
pub use explain::prove;
pub use features::{Feature, Features};
pub use forced::is_forced_guess;
pub use grading::grade;
pub use guess_value::{GuessValue, guess_value};
pub use hint::{Hint, hint};
pub use odds::{Odds, odds};
pub use proof::{
    Argument, Bound, Link, Number, Pattern, PatternShape, Proof, ProofStep, Reason, TrialEvent,
    TrialLine,
};
pub use safer::much_safer_guess;
pub use sample::sample;
pub use strategy::Strategy;
pub use training::{Advice, Bookmark, TrainingSolver};

pub(crate) use budget::Budget;
pub(crate) use deduce::Solver;
pub(crate) use grading::graded_cells;
pub(crate) use hint::easiest_safe;
pub(crate) use knowledge::{Knowledge, Status};
pub(crate) use redraw::Shifts;
pub(crate) use sweep::Failure;
