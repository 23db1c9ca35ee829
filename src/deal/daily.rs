//! The boards of the day.

use super::{deal, grade};
use crate::grid::Cell;
use crate::mines::{Grade, Layout, Level, Setup};

/// How many seeds each date has.
pub const DAILY_SEEDS: u64 = 100_000;

/// The two boards that each day has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DailyLevel {
    /// An Intermediate board that starts from (8,8).
    Intermediate,
    /// An Expert board that starts from (8,15).
    Expert,
}

impl DailyLevel {
    /// The size and the number of mines, under the default rules.
    pub fn setup(self) -> Setup {
        match self {
            Self::Intermediate => Level::Intermediate.setup(),
            Self::Expert => Level::Expert.setup(),
        }
    }

    /// The cell that the board starts from.
    pub fn start(self) -> Cell {
        match self {
            Self::Intermediate => Cell::new(8, 8),
            Self::Expert => Cell::new(8, 15),
        }
    }

    /// The seed and the layout for a date written as the number YYYYMMDD. It is the first ordinary
    /// board of grade 2 or more among the seeds YYYYMMDD00000, YYYYMMDD00001 and so on, and is the
    /// same in every release.
    pub fn board(self, date: u32) -> Option<(u64, Layout)> {
        (0..DAILY_SEEDS).map(|place| u64::from(date) * DAILY_SEEDS + place).find_map(|seed| {
            let layout = deal(self.setup(), seed, self.start()).ok()?;
            (grade(&layout, self.start())? >= Grade::Two).then_some((seed, layout))
        })
    }
}
