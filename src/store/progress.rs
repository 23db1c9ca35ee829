//! What the player has learnt and practised: lessons, drills, mistakes, daily boards and army chess.
//!
//! `progress` is a [list](super::lists), of version 2. Each line is one of these:
//!
//! ```text
//! lesson NAME
//! drill GRADE right|wrong
//! mistake BOARD
//! mended BOARD
//! game ID CLICKS NEEDLESS-GUESSES
//! over-par ID CLICKS
//! army ID LEVEL won|drawn|lost
//! daily ID begun YYYYMMDD [expert]
//! daily ID ended MILLISECONDS|lost[-PERCENT] alone|helped plain|auto-chord [interrupted]
//! ```
//!
//! BOARD is a lesson's rows, joined by `/`. Version 2 added `over-par`, `army` and the parts in
//! brackets.

use super::folder::Store;
use super::format::{Format, List};
use super::try_ending::TryEnding;
use mineline::army::Level;
use mineline::deal::DailyLevel;
use mineline::mines::Grade;

const PROGRESS: List = List {
    format: Format { kind: "progress", version: 2 },
    is_entry: |line| ProgressEntry::parse(line).is_some(),
};

/// How a game against the army chess computer ended for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArmyResult {
    Won,
    Drawn,
    Lost,
}

impl ArmyResult {
    const ALL: [Self; 3] = [Self::Won, Self::Drawn, Self::Lost];

    fn name(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Drawn => "drawn",
            Self::Lost => "lost",
        }
    }
}

/// One line of the progress file. An `id` names a game, so that no game is counted twice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProgressEntry {
    /// The lesson with this name was finished.
    Lesson(String),
    Drill {
        grade: Grade,
        is_right: bool,
    },
    /// A position in which the player guessed needlessly.
    Mistake(String),
    /// The player has since answered that position correctly in a drill.
    Mended(String),
    /// A game's clicks and needless guesses, which the records file does not hold.
    Figures {
        id: u64,
        clicks: usize,
        needless: usize,
    },
    /// A win without help took this many clicks more than the board's exact par.
    OverPar {
        id: u64,
        clicks: usize,
    },
    /// A game against the army chess computer ended without help.
    Army {
        id: u64,
        level: Level,
        result: ArmyResult,
    },
    /// A daily board was first shown on its own day, which is YYYYMMDD.
    DailyBegun {
        id: u64,
        date: u32,
        level: DailyLevel,
    },
    DailyEnded {
        id: u64,
        ending: TryEnding,
    },
}

impl ProgressEntry {
    fn line(&self) -> String {
        let either =
            |is_so: bool, yes: &'static str, no: &'static str| if is_so { yes } else { no };
        match *self {
            Self::Lesson(ref name) => format!("lesson {name}"),
            Self::Drill { grade, is_right } => {
                format!("drill {} {}", grade.name(), either(is_right, "right", "wrong"))
            }
            Self::Mistake(ref board) => format!("mistake {board}"),
            Self::Mended(ref board) => format!("mended {board}"),
            Self::Figures { id, clicks, needless } => format!("game {id:016x} {clicks} {needless}"),
            Self::OverPar { id, clicks } => format!("over-par {id:016x} {clicks}"),
            Self::Army { id, level, result } => {
                format!("army {id:016x} {} {}", level.name(), result.name())
            }
            Self::DailyBegun { id, date, level } => match level {
                DailyLevel::Intermediate => format!("daily {id:016x} begun {date}"),
                DailyLevel::Expert => format!("daily {id:016x} begun {date} expert"),
            },
            Self::DailyEnded { id, ending } => format!("daily {id:016x} ended {}", ending.words()),
        }
    }

    fn parse(line: &str) -> Option<Self> {
        let id = |word| u64::from_str_radix(word, 16).ok();
        Some(match line.split_ascii_whitespace().collect::<Vec<_>>()[..] {
            ["lesson", name] => Self::Lesson(name.to_owned()),
            ["drill", grade, result @ ("right" | "wrong")] => {
                Self::Drill { grade: Grade::from_name(grade)?, is_right: result == "right" }
            }
            ["mistake", board] => Self::Mistake(board.to_owned()),
            ["mended", board] => Self::Mended(board.to_owned()),
            ["game", game, clicks, needless] => Self::Figures {
                id: id(game)?,
                clicks: clicks.parse().ok()?,
                needless: needless.parse().ok()?,
            },
            ["over-par", game, clicks] => {
                Self::OverPar { id: id(game)?, clicks: clicks.parse().ok()? }
            }
            ["army", game, level, result] => Self::Army {
                id: id(game)?,
                level: Level::from_name(level)?,
                result: ArmyResult::ALL.into_iter().find(|it| it.name() == result)?,
            },
            ["daily", game, "begun", date, ref level @ ..] => {
                let level = match level {
                    [] => DailyLevel::Intermediate,
                    ["expert"] => DailyLevel::Expert,
                    _ => return None,
                };
                Self::DailyBegun { id: id(game)?, date: date.parse().ok()?, level }
            }
            ["daily", game, "ended", ref ending @ ..] => {
                Self::DailyEnded { id: id(game)?, ending: TryEnding::from_words(ending)? }
            }
            _ => return None,
        })
    }
}

/// The player's progress: the entries in the store, and those in `run`, which last only until the
/// program ends. A script has no store, so all of its entries are in `run`.
pub struct ProgressLog<'a> {
    pub store: Option<&'a mut Store>,
    pub run: &'a mut Vec<ProgressEntry>,
}

impl ProgressLog<'_> {
    /// All the entries, the oldest first.
    pub fn entries(&mut self) -> Vec<ProgressEntry> {
        self.read(|store| store.entries(PROGRESS))
    }

    /// The entries about daily boards, and perhaps some others. It does not read the whole file.
    pub fn daily_entries(&mut self) -> Vec<ProgressEntry> {
        self.read(|store| {
            store.excerpt(PROGRESS, |mut lines| {
                lines.retain(|line| line.starts_with("daily"));
                lines
            })
        })
    }

    fn read(&mut self, lines: impl FnOnce(&mut Store) -> Vec<String>) -> Vec<ProgressEntry> {
        let lines = self.store.as_deref_mut().map_or(Vec::new(), lines);
        let stored = lines.iter().filter_map(|line| ProgressEntry::parse(line));
        stored.chain(self.run.iter().cloned()).collect()
    }

    pub fn add(&mut self, entries: Vec<ProgressEntry>) {
        match &mut self.store {
            Some(store) if !entries.is_empty() => {
                store.add_entries(PROGRESS, entries.iter().map(ProgressEntry::line).collect());
            }
            _ => self.run.extend(entries),
        }
    }
}
