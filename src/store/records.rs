//! How each unassisted game ended. Best times, win rates and streaks are worked out from that.
//!
//! `records` is a [list](super::lists), of version 3. Each line is
//!
//! ```text
//! ID UNIX-TIME ROWS COLS MINES FIRST WIN ordinary|no-guess [grade-N] [auto-chord] [fair|cruel] RESULT
//! ```
//!
//! RESULT is `won MILLISECONDS SOLVED-3BV straight|interrupted`, `lost` or `quit`. Version 2 added
//! grades and `auto-chord`, and version 3 `fair` and `cruel`.

use super::folder::Store;
use super::format::{Format, List};
use crate::save::setup::{read_board, read_rules, write_board, write_rules};
use mineline::mines::Setup;
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::time::{Duration, SystemTime};

const RECORDS: List = List {
    format: Format { kind: "records", version: 3 },
    is_entry: |line| Record::parse(line).is_some(),
};
const BEST_TIMES: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    Won {
        time: Duration,
        bbbv: usize,
        interrupted: bool,
    },
    Lost,
    /// Help was taken, or the game was left for another. That ends a streak, but does not
    /// count as a game played.
    Quit,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The game's id, which keeps it from being recorded again after a crash.
    pub id: u64,
    pub when: SystemTime,
    pub setup: Setup,
    pub result: GameResult,
}

/// The results for one size and set of rules.
#[derive(Clone, Debug, Default)]
pub struct BoardResults {
    pub games: usize,
    pub wins: usize,
    pub streak: usize,
    pub best_streak: usize,
    /// The quickest wins, the quickest first.
    pub best: Vec<Record>,
    /// The games that were won or lost, the oldest first.
    pub ended: Vec<Record>,
}

impl Record {
    fn line(&self) -> String {
        let when = self.when.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_secs();
        let board = write_board(self.setup);
        let rules = write_rules(self.setup.rules());
        let result = match self.result {
            GameResult::Won { time, bbbv, interrupted } => {
                format!(
                    "won {} {bbbv} {}",
                    time.as_millis(),
                    if interrupted { "interrupted" } else { "straight" }
                )
            }
            GameResult::Lost => "lost".to_owned(),
            GameResult::Quit => "quit".to_owned(),
        };
        format!("{:016x} {when} {board} {rules} {result}", self.id)
    }

    fn parse(line: &str) -> Option<Self> {
        let words: Vec<&str> = line.split_ascii_whitespace().collect();
        let [id, when, rows, cols, mines, ref rest @ ..] = words[..] else { return None };
        let is_outcome = |word: &&str| matches!(*word, "won" | "lost" | "quit");
        let (rules, result) = rest.split_at(rest.iter().position(is_outcome)?);
        let setup = read_board(&[rows, cols, mines])?;
        let rules = read_rules(rules)?;
        let result = match *result {
            ["won", millis, bbbv, play @ ("interrupted" | "straight")] => GameResult::Won {
                time: Duration::from_millis(millis.parse().ok()?),
                bbbv: bbbv.parse().ok()?,
                interrupted: play == "interrupted",
            },
            ["lost"] => GameResult::Lost,
            ["quit"] => GameResult::Quit,
            _ => return None,
        };
        let when = SystemTime::UNIX_EPOCH.checked_add(Duration::from_secs(when.parse().ok()?))?;
        Some(Self {
            id: u64::from_str_radix(id, 16).ok()?,
            when,
            setup: setup.with_rules(rules),
            result,
        })
    }

    pub fn time(&self) -> Option<Duration> {
        match self.result {
            GameResult::Won { time, .. } => Some(time),
            GameResult::Lost | GameResult::Quit => None,
        }
    }
}

impl BoardResults {
    fn add(&mut self, record: Record) {
        let is_win = record.time().is_some();
        if record.result != GameResult::Quit {
            self.games += 1;
            self.ended.push(record.clone());
        }
        self.streak = if is_win { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        if is_win {
            self.wins += 1;
            let place = self.best.partition_point(|best| best.time() <= record.time());
            self.best.insert(place, record);
            self.best.truncate(BEST_TIMES);
        }
    }
}

impl Store {
    /// Adds a record. If the game has it already, the first one stands.
    pub fn record(&mut self, record: &Record) {
        self.add_entries(RECORDS, vec![record.line()]);
    }

    /// The ids of the records of a game that was left, or that took help.
    pub fn ids_recorded_as_left(&mut self) -> BTreeSet<u64> {
        let lines = self.entries(RECORDS);
        parse_all(&lines).filter(|it| it.result == GameResult::Quit).map(|it| it.id).collect()
    }

    /// The results for each size and set of rules in which a game has been won or lost.
    pub fn results_by_board(&mut self) -> BTreeMap<Setup, BoardResults> {
        by_board(&self.entries(RECORDS))
    }

    /// A game's place in the best times, from 1.
    pub fn place_in_best_times(&mut self, setup: Setup, id: u64) -> Option<usize> {
        let best = by_board(&self.excerpt(RECORDS, best_times)).remove(&setup)?.best;
        Some(1 + best.iter().position(|best| best.id == id)?)
    }
}

/// The records without repeats. A game may have two: one for leaving it, and one for its ending
/// after it was resumed.
fn parse_all(lines: &[String]) -> impl Iterator<Item = Record> {
    let mut seen = HashSet::new();
    let records = lines.iter().filter_map(|line| Record::parse(line));
    records.filter(move |record| seen.insert((record.id, record.result == GameResult::Quit)))
}

fn by_board(lines: &[String]) -> BTreeMap<Setup, BoardResults> {
    let mut results_by_board = BTreeMap::<Setup, BoardResults>::new();
    for record in parse_all(lines) {
        results_by_board.entry(record.setup).or_default().add(record);
    }
    results_by_board.retain(|_, results| results.games > 0);
    results_by_board
}

/// The lines of the wins that stand in the best times.
fn best_times(mut lines: Vec<String>) -> Vec<String> {
    let best = by_board(&lines).into_values().flat_map(|results| results.best);
    let ids: HashSet<u64> = best.map(|record| record.id).collect();
    lines.retain(|line| Record::parse(line).is_some_and(|record| ids.contains(&record.id)));
    lines
}
