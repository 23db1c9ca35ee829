//! What a list of games says of each, read without playing its moves.

use super::any_history::AnyHistory;
use super::events::Events;
use super::file_type::{JOURNAL, whole_lines};
use super::metadata::{Metadata, Tag};
use super::writer::seed_line;
use mineline::formats::{Fault, text};
use std::time::Duration;

/// How far a game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Its clock has not started.
    Waiting,
    UnderWay,
    Over,
}

impl Stage {
    /// The word that stored files use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Waiting => "waiting",
            Self::UnderWay => "under-way",
            Self::Over => "over",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        [Self::Waiting, Self::UnderWay, Self::Over].into_iter().find(|it| it.name() == name)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    /// The words of the game lines and of the seed line.
    pub game_lines: Vec<String>,
    pub moves: usize,
    pub clock: Duration,
    /// See [`Metadata::counts_for_records`].
    pub counts: bool,
    /// `None` where only playing the moves could tell.
    pub stage: Option<Stage>,
}

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split_ascii_whitespace().map(str::to_owned)
}

impl Summary {
    pub fn of(
        game_lines: &str,
        history: &dyn AnyHistory,
        metadata: &Metadata,
        stage: Stage,
    ) -> Self {
        let game_lines = words(game_lines).chain(words(&seed_line(metadata.origin))).collect();
        let moves = history.move_count();
        let counts = metadata.counts_for_records();
        Self { game_lines, moves, clock: metadata.clock, counts, stage: Some(stage) }
    }

    /// Reads a journal's game lines and counts its moves. Its layout is skipped.
    pub fn skim(journal: &[u8]) -> Result<Self, Fault> {
        let text = text::decode_utf8(whole_lines(journal));
        let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        JOURNAL.check(lines.next().unwrap_or_default())?;
        let length = lines.clone().position(|line| line.starts_with("seed"));
        let game_lines = lines.by_ref().take(length.ok_or(Fault::Truncated)? + 1);
        let game_lines = game_lines.flat_map(words).collect();
        let mut events = Events::default();
        for line in lines.filter(|line| line.starts_with(|c: char| c.is_ascii_digit())) {
            events.follow(line)?;
        }
        let Events { steps, done, metadata } = events;
        let commands = steps[..done].iter().flat_map(|step| step.moves.split(','));
        let moves = commands.filter(|command| !command.trim_start().starts_with("shift")).count();
        // That tag is added straight after an ending, so nothing has been undone since.
        let stage = text.trim_end().ends_with(Tag::Recorded.name()).then_some(Stage::Over);
        Ok(Self {
            game_lines,
            moves,
            clock: metadata.clock,
            counts: metadata.counts_for_records(),
            stage,
        })
    }

    /// `MOVES MILLISECONDS COUNTS STAGE HEADING`.
    pub fn line(&self) -> String {
        let Self { moves, counts, .. } = self;
        let millis = self.clock.as_millis();
        let stage = self.stage.map_or("unknown", Stage::name);
        format!("{moves} {millis} {counts} {stage} {}", self.game_lines.join(" "))
    }

    pub fn from_line(line: &str) -> Option<Self> {
        let mut words = words(line);
        Some(Self {
            moves: words.next()?.parse().ok()?,
            clock: Duration::from_millis(words.next()?.parse().ok()?),
            counts: words.next()?.parse().ok()?,
            stage: Stage::from_name(&words.next()?),
            game_lines: words.collect(),
        })
    }
}
