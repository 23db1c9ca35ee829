//! Positions whose mines are unknown: `analyze`, and a loaded position until a move is made on it.

use super::click::click;
use super::coach::{Coach, write_hint};
use super::odds::{self, impossible, odds_of};
use super::play_on::{DrawnMines, game_from};
use super::status::{check_flags, expect_flags};
use super::visible_board::VisibleBoard;
use super::words::{CoachNote, POSITION_BASICS};
use super::{listen, parse_moves, tiles};
use crate::console::args::Args;
use crate::console::game::{
    Appearance, Button, CellDescription, Change, Click, CommandResult, Context, Controls,
    Instructions, LoadedPosition, NewGame, Playable,
};
use crate::console::game_command::{GameCommand, MinesCommand, OwnCommand, Scope};
use crate::console::reply::{Field, Outcome, Reply};
use crate::console::settings::Settings;
use crate::console::sources::FlaggedPosition;
use crate::console::view::{GridSpec, Paint};
use crate::console::words::{List, Mines, Problem, Refusal, Voice, Words, letters};
use crate::save::Metadata;
use mineline::mines::{Position, Tile};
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

/// Shows a position in place of a game, so that the player can ask the coach about it. If the
/// player plays on from it, `seed` decides its mines.
pub fn view_position(
    flagged: FlaggedPosition,
    seed: u64,
    reply: &mut Reply,
) -> Result<NewGame, Problem> {
    warn_of_flags(&flagged, &odds_of(&flagged.position)?, reply);
    Ok(NewGame::Position(Box::new(PositionViewer { flagged, mines: DrawnMines::new(seed) })))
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

struct PositionViewer {
    flagged: FlaggedPosition,
    mines: DrawnMines,
}

impl PositionViewer {
    fn coach(&self) -> Coach<'_> {
        Coach { shown: self, visible: &self.flagged, is_before_loss: false }
    }
}

impl LoadedPosition for PositionViewer {
    fn position(&self) -> &Position {
        &self.flagged.position
    }

    fn is_move(&self, command: &GameCommand) -> bool {
        matches!(command, GameCommand::Own(OwnCommand::Mines(_))) && command.scope() == Scope::Move
    }

    fn play_on(&self, settings: &Settings) -> Result<(Box<dyn Playable>, Metadata), Problem> {
        game_from(&self.flagged, &self.mines, settings.rules)
    }
}

impl Appearance for PositionViewer {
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

    fn matches_word(&self, cell: Cell, word: &str) -> bool {
        self.size().contains(cell) && tiles::is_called(self.flagged.tile_on(cell), word)
    }

    fn state_name(&self) -> &'static str {
        "playing"
    }

    fn json_fields(&self) -> Vec<Field> {
        vec![
            Field::new("game", "position"),
            Field::new("state", self.state_name()),
            Field::new("rows", self.size().rows()),
            Field::new("cols", self.size().cols()),
            Field::new("mines", self.flagged.position.total()),
            Field::new("flags", self.flagged.flags.len()),
        ]
    }

    fn add_json_board(&self, reply: &mut Reply) {
        let glyph = |cell| self.flagged.tile_on(cell).glyph();
        reply.field(|| Field::rows::<_, String>("board", self.size(), glyph));
    }

    fn write_status(&self, _: Option<&Change>, cx: &mut Context<'_>) {
        cx.reply.say(match self.flagged.position.total() {
            Some(mines) => CoachNote::HowToPlayOn { mines },
            None => CoachNote::HowToStudy,
        });
    }
}

impl Controls for PositionViewer {
    fn parse_numbers(&self, args: &mut Args<'_>) -> Result<GameCommand, Problem> {
        parse_moves::read_numbers(args)
    }

    /// A click is a move. Without a total no move can be made, so there it asks why.
    fn click(&mut self, button: Button, cell: Cell) -> Option<Click> {
        if self.flagged.position.total().is_some() {
            return click(button, cell, self.flagged.tile_on(cell));
        }
        let is_covered = !matches!(self.flagged.tile_on(cell), Tile::Open(_));
        is_covered.then(|| Click::new(MinesCommand::Why(cell), format!("why {cell}")))
    }

    fn execute(&mut self, command: &OwnCommand, cx: &mut Context<'_>) -> CommandResult {
        let OwnCommand::Mines(command) = command else {
            return Err(command.refusal_in_other_game().into());
        };
        match *command {
            MinesCommand::Nudge => self.coach().nudge(cx)?,
            MinesCommand::Why(cell) => self.coach().why(cell, cx)?,
            MinesCommand::Odds(cell) => self.coach().odds(cell, cx)?,
            MinesCommand::Frontier(region) => listen::frontier(self, &self.flagged, region, cx)?,
            MinesCommand::ExpectFlags(expected) => {
                expect_flags(expected, self.flagged.flags.len(), cx.reply)?
            }
            _ => return Err(Refusal::OnlyAPosition.into()),
        }
        Ok(None)
    }

    fn preview(&mut self, command: &OwnCommand) -> Result<Option<Words>, Problem> {
        let OwnCommand::Mines(command) = command else {
            return Err(command.refusal_in_other_game().into());
        };
        match *command {
            MinesCommand::ExpectFlags(expected) => check_flags(expected, self.flagged.flags.len())?,
            MinesCommand::Why(cell) | MinesCommand::Odds(Some(cell)) => {
                Problem::unless_on_board(cell, self.size())?
            }
            MinesCommand::Frontier(region) => listen::check_region(region, self.size())?,
            MinesCommand::Nudge | MinesCommand::Odds(None) => {}
            _ => return Err(Refusal::OnlyAPosition.into()),
        }
        Ok(None)
    }

    fn check_common(&self, command: &GameCommand) -> Outcome {
        match command {
            GameCommand::Peek | GameCommand::Restart => Err(Refusal::OnlyAPosition.into()),
            GameCommand::Script(_) | GameCommand::Save(_) => Err(Refusal::NothingToWrite.into()),
            _ => Ok(()),
        }
    }

    fn hint(&self, cx: &mut Context<'_>) -> Outcome {
        self.coach().hint(cx)
    }

    fn peek(&self, _: &mut Context<'_>) -> Outcome {
        Err(Refusal::OnlyAPosition.into())
    }
}

impl Instructions for PositionViewer {
    fn keyword(&self) -> &'static str {
        "mines"
    }

    fn introduce(&self, reply: &mut Reply) {
        reply.say(heading(&self.flagged.position));
    }

    fn how_to_listen(&self) -> Words {
        Box::new(super::words::MinesNote::HowToListen)
    }

    fn basics(&self) -> Words {
        Box::new(POSITION_BASICS)
    }
}
