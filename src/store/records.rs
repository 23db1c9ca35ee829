//! How each unassisted game ended. Best times, win rates and streaks are worked out from that.

use super::folder::Store;
use super::lists::Format;
use mineline::formats::setup::{read_board, read_rules, version_for, write_board, write_rules};
use mineline::mines::Setup;
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::time::{Duration, SystemTime};

const RECORDS: Format = Format { name: "records", version: 3 };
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

    /// A game may have two records: one for leaving it, and one for its ending after it was resumed.
    fn repeats(&self, other: &Self) -> bool {
        self.id == other.id
            && (self.result == GameResult::Quit) == (other.result == GameResult::Quit)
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
    /// Adds a record, unless the game has it already.
    pub fn record(&mut self, record: &Record) {
        self.exclusively(|store| match store.read_list(RECORDS, Record::parse)? {
            Some(list) if !list.entries.iter().any(|other| record.repeats(other)) => {
                let needed = Format { version: version_for(record.setup.rules()), ..RECORDS };
                store.add_to_list(needed, &list, &record.line())
            }
            _ => Ok(()),
        });
    }

    /// The ids of the records of a game that was left, or that took help.
    pub fn ids_recorded_as_left(&mut self) -> BTreeSet<u64> {
        let list = self.exclusively(|store| store.read_list(RECORDS, Record::parse)).flatten();
        let records = list.into_iter().flat_map(|list| list.entries);
        records.filter(|record| record.result == GameResult::Quit).map(|record| record.id).collect()
    }

    /// The results for each size and set of rules in which a game has been won or lost.
    pub fn results_by_board(&mut self) -> BTreeMap<Setup, BoardResults> {
        let list = self.exclusively(|store| store.read_list(RECORDS, Record::parse)).flatten();
        by_board(list.map_or(Vec::new(), |list| list.entries))
    }

    /// The games that stand in the best times, or `None` if the records are a newer release's. The
    /// folder's lock must be held.
    pub(super) fn ids_in_best_times(&mut self) -> io::Result<Option<BTreeSet<u64>>> {
        let Some(list) = self.read_list(RECORDS, Record::parse)? else { return Ok(None) };
        let best = by_board(list.entries).into_values().flat_map(|results| results.best);
        Ok(Some(best.map(|record| record.id).collect()))
    }
}

fn by_board(records: Vec<Record>) -> BTreeMap<Setup, BoardResults> {
    let mut results_by_board = BTreeMap::<Setup, BoardResults>::new();
    for record in records {
        results_by_board.entry(record.setup).or_default().add(record);
    }
    results_by_board.retain(|_, results| results.games > 0);
    results_by_board
}
