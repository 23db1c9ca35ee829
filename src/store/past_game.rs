//! What the list of finished games says of each, and the line that stores it:
//!
//! ```text
//! ID SERIAL SAVE-BYTES UNIX-TIME STATE alone|helped MOVES MILLISECONDS GAME-LINES
//! ```
//!
//! GAME-LINES is the start of the save up to its seed, on one line.

use crate::save::{Stage, Summary};
use chrono::{DateTime, Utc};
use std::collections::HashSet;
use std::time::{Duration, SystemTime};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastGame {
    /// The id that the game's record and progress entries have.
    pub id: u64,
    /// It counts up with each game, so that the order does not depend on the system's clock.
    pub(super) serial: u64,
    /// The length of its save.
    pub(super) bytes: u64,
    pub ended: DateTime<Utc>,
    /// The state as `expect` names it, such as `won`.
    pub state: String,
    pub had_help: bool,
    moves: usize,
    pub time: Duration,
    /// The words of [`Summary::game_lines`], with spaces between them.
    game_lines: String,
}

impl PastGame {
    pub fn new(id: u64, summary: &Summary, state: &str, had_help: bool, ended: SystemTime) -> Self {
        Self {
            id,
            serial: 0,
            bytes: 0,
            ended: ended.into(),
            state: state.to_owned(),
            had_help,
            moves: summary.moves,
            time: summary.clock,
            game_lines: summary.game_lines.join(" "),
        }
    }

    pub fn summary(&self) -> Summary {
        Summary {
            game_lines: self.game_lines.split(' ').map(str::to_owned).collect(),
            moves: self.moves,
            clock: self.time,
            counts: false,
            stage: Some(Stage::Over),
        }
    }

    /// The first ending of each game in `past`. Both have the latest first. A game's second ending
    /// has the id `!first`, its third `!first - 1`, and so on.
    pub fn first_endings(past: &[Self]) -> Vec<&Self> {
        let mut earlier = HashSet::new();
        let mut firsts = Vec::new();
        for game in past.iter().rev() {
            if !earlier.contains(&!game.id) && !earlier.contains(&game.id.wrapping_add(1)) {
                firsts.push(game);
            }
            earlier.insert(game.id);
        }
        firsts.reverse();
        firsts
    }

    /// Whether two endings of one game are the same, as after `undo` and `redo`.
    pub(super) fn ends_as(&self, other: &Self) -> bool {
        self.state == other.state
            && self.moves == other.moves
            && self.time.as_millis() == other.time.as_millis()
    }

    pub(super) fn line(&self) -> String {
        let Self { id, serial, bytes, state, moves, game_lines, .. } = self;
        let ended = self.ended.timestamp().clamp(0, u32::MAX.into());
        let help = if self.had_help { "helped" } else { "alone" };
        let millis = self.time.as_millis();
        format!("{id:016x} {serial} {bytes} {ended} {state} {help} {moves} {millis} {game_lines}\n")
    }

    pub(super) fn parse(line: &str) -> Option<Self> {
        let mut words = line.splitn(9, ' ');
        Some(Self {
            id: u64::from_str_radix(words.next()?, 16).ok()?,
            serial: words.next()?.parse().ok()?,
            bytes: words.next()?.parse().ok()?,
            ended: DateTime::from_timestamp(i64::from(words.next()?.parse::<u32>().ok()?), 0)?,
            state: plain(words.next()?)?,
            had_help: match words.next()? {
                "helped" => true,
                "alone" => false,
                _ => return None,
            },
            moves: words.next()?.parse().ok()?,
            time: Duration::from_millis(words.next()?.parse().ok()?),
            game_lines: plain(words.next()?)?,
        })
    }
}

/// Refuses text that is not safe to print.
fn plain(text: &str) -> Option<String> {
    text.bytes().all(|byte| matches!(byte, b' '..=b'~')).then(|| text.to_owned())
}
