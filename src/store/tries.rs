//! The tries at daily boards that count, and the streaks that they make.
//!
//! A try counts if it is the first game to show a board on that board's date, and if it ends by
//! the end of the next day.

use super::clock;
use super::folder::Store;
use super::progress::{ProgressEntry, ProgressLog};
use super::try_ending::TryEnding;
use chrono::{Datelike, NaiveDate};
use mineline::deal::DailyLevel;
use std::collections::BTreeMap;

/// A date as the number YYYYMMDD.
pub fn date_number(date: NaiveDate) -> u32 {
    date.year().unsigned_abs() * 10_000 + date.month() * 100 + date.day()
}

pub fn date_from_number(number: u32) -> Option<NaiveDate> {
    NaiveDate::from_ymd_opt((number / 10_000) as i32, number / 100 % 100, number % 100)
}

/// The game that counts for one day's board.
#[derive(Clone, Copy)]
pub struct Try {
    pub id: u64,
    pub date: NaiveDate,
    pub ending: Option<TryEnding>,
}

impl Try {
    /// Whether it has not ended, and would still count if it ended on `today`.
    pub fn is_open(self, today: NaiveDate) -> bool {
        self.ending.is_none() && (today - self.date).num_days() <= 1
    }

    fn is_win(self) -> bool {
        self.ending.is_some_and(TryEnding::extends_streak)
    }
}

/// The player's tries at one level's daily boards.
pub struct Tries(BTreeMap<NaiveDate, Try>);

impl Tries {
    /// Where two running copies have both written an entry, the first one stands.
    pub fn of(wanted: DailyLevel, entries: &[ProgressEntry]) -> Self {
        let mut tries = BTreeMap::new();
        let mut dates_by_id = BTreeMap::new();
        for entry in entries {
            match *entry {
                ProgressEntry::DailyBegun { id, date, level } if level == wanted => {
                    if let Some(date) = date_from_number(date)
                        && !tries.contains_key(&date)
                    {
                        tries.insert(date, Try { id, date, ending: None });
                        dates_by_id.insert(id, date);
                    }
                }
                ProgressEntry::DailyEnded { id, ending } => {
                    if let Some(ended) = dates_by_id.get(&id).and_then(|date| tries.get_mut(date)) {
                        ended.ending.get_or_insert(ending);
                    }
                }
                _ => {}
            }
        }
        Self(tries)
    }

    pub fn on(&self, date: NaiveDate) -> Option<Try> {
        self.0.get(&date).copied()
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// How many were won without help.
    pub fn wins(&self) -> usize {
        self.0.values().filter(|it| it.is_win()).count()
    }

    /// The days won in a row, of which `last` is the last.
    pub fn streak_up_to(&self, last: NaiveDate) -> usize {
        let days = std::iter::successors(Some(last), NaiveDate::pred_opt);
        days.take_while(|&date| self.on(date).is_some_and(Try::is_win)).count()
    }

    /// The present streak. Today and yesterday do not break it while their boards can still be won.
    pub fn streak(&self, today: NaiveDate) -> usize {
        let can_be_won = |date| match self.on(date) {
            Some(begun) => begun.is_open(today),
            None => date == today,
        };
        let mut days = std::iter::successors(Some(today), NaiveDate::pred_opt);
        days.find(|&date| !can_be_won(date)).map_or(0, |last| self.streak_up_to(last))
    }
}

impl Store {
    /// The ids of the games whose ending would still count for a daily streak.
    pub fn open_tries(&mut self) -> Vec<u64> {
        let entries = ProgressLog { store: Some(self), run: &mut Vec::new() }.daily_entries();
        let today = clock::today();
        let levels = [DailyLevel::Intermediate, DailyLevel::Expert].into_iter();
        let tries = levels.flat_map(|level| Tries::of(level, &entries).0.into_values());
        tries.filter(|it| it.is_open(today)).map(|it| it.id).collect()
    }
}
