//! Positions whose mines are unknown: `analyze`, and a loaded position until a move is made on it.

use super::coach::write_hint;
use super::game::Minesweeper;
use super::odds::{self, impossible, odds_of};
use super::play_on::{DrawnMines, game_from};
use super::tiles;
use super::visible_board::VisibleBoard;
use super::words::CoachNote;
use crate::console::game::{Board, CellDescription};
use crate::console::reply::{Field, Outcome, Reply};
use crate::console::settings::Settings;
use crate::console::sources::FlaggedPosition;
use crate::console::view::{GridSpec, Paint};
use crate::console::words::{List, Mines, Problem, Voice, letters};
use crate::save::Metadata;
use mineline::mines::{Position, Rules};
use mineline::solver::{self, Hint, Odds};
use mineline::{Cell, Size};

/// `odds` and `hint` at once.
pub fn analyze(flagged: &FlaggedPosition, reply: &mut Reply) -> Outcome {
    let position = &flagged.position;
    let hint = solver::hint(position).map_err(|error| impossible(error, position))?;
    let odds = hint.as_ref().map_or_else(|| odds_of(position), |hint| Ok(hint.odds().clone()))?;
    reply.answer(heading(position));
    reply.lacks_letters = position.size().cols() > letters::MOST;
    warn_of_flags(flagged, &odds, reply);
    odds::write_odds(odds, position, None, hint.as_ref().map(Hint::cell), reply);
    match hint {
        Some(hint) => write_hint(&hint, position, None, reply),
        None => reply.answer(CoachNote::OnlyMinesLeft),
    }
    Ok(())
}

fn heading(position: &Position) -> CoachNote {
    let rows = position.size().rows();
    let cols = position.size().cols();
    match position.total() {
        Some(mines) => CoachNote::Analysed { rows, cols, mines: Mines(mines) },
        None => CoachNote::AnalysedWithoutTotal { rows, cols },
    }
}

/// Other solvers trust flags, so their answers can differ from ours.
fn warn_of_flags(flagged: &FlaggedPosition, odds: &Odds, reply: &mut Reply) {
    let unproven = flagged.flags.iter().copied().filter(|&flag| odds.chance(flag) != Some(1.0));
    let cells = List::up_to(unproven, 8);
    if !cells.is_empty() {
        reply.remark("warning", CoachNote::UnprovenFlags { cells });
    }
}

/// A position in place of a game. The player can ask the coach about it, and a move makes it a game.
pub struct LoadedPosition {
    pub flagged: FlaggedPosition,
    mines: DrawnMines,
}

impl LoadedPosition {
    /// If the player plays on from it, `seed` decides its mines.
    pub fn new(flagged: FlaggedPosition, seed: u64, reply: &mut Reply) -> Result<Self, Problem> {
        warn_of_flags(&flagged, &odds_of(&flagged.position)?, reply);
        reply.say(heading(&flagged.position));
        Ok(Self { flagged, mines: DrawnMines::new(seed) })
    }

    pub fn play_on(&self, rules: Rules) -> Result<(Minesweeper, Metadata), Problem> {
        game_from(&self.flagged, &self.mines, rules)
    }

    pub fn json_fields(&self) -> Vec<Field> {
        vec![
            Field::new("game", "position"),
            Field::new("state", "playing"),
            Field::new("rows", self.size().rows()),
            Field::new("cols", self.size().cols()),
            Field::new("mines", self.flagged.position.total()),
            Field::new("flags", self.flagged.flags.len()),
        ]
    }

    pub fn status(&self) -> CoachNote {
        match self.flagged.position.total() {
            Some(mines) => CoachNote::HowToPlayOn { mines },
            None => CoachNote::HowToStudy,
        }
    }
}

impl Board for LoadedPosition {
    fn size(&self) -> Size {
        self.flagged.position.size()
    }

    fn grid_spec(&self, settings: &Settings) -> GridSpec {
        tiles::grid_spec(self.size(), settings)
    }

    fn glyph(&self, cell: Cell, _: &Settings, text: &mut String) -> Paint {
        tiles::write_cell(|at| self.flagged.tile_on(at), self.size(), cell, text)
    }

    fn describe(&self, cell: Cell, voice: Voice) -> Option<CellDescription> {
        self.size().contains(cell).then(|| tiles::seen(self.flagged.tile_on(cell), voice))
    }
}
