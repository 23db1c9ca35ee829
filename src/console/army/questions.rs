//! The answers to `moves` and `hint`.

use super::game::{ArmyChess, command_text};
use super::words::ArmyNote;
use crate::console::game::Context;
use crate::console::reply::{Field, Outcome, Reply};
use crate::console::words::{CommandText, List, Refusal};
use mineline::Cell;
use mineline::army::{self, Level, Turn};

/// `moves` sums up more flips than this.
const LISTED_FLIPS: usize = 2;

impl ArmyChess {
    /// Lists the legal turns, or those of the piece on one square.
    pub fn list_turns(&self, cell: Option<Cell>, reply: &mut Reply) {
        let mut turns = self.turns_from(cell);
        reply.field(|| Field::new("moves", turns.iter().map(Turn::to_string).collect::<Vec<_>>()));
        let is_flip = |turn: &Turn| matches!(turn, Turn::Flip(_));
        let flips = turns.iter().copied().filter(is_flip).count();
        if flips > LISTED_FLIPS {
            turns.retain(|turn| !is_flip(turn));
            reply.answer(ArmyNote::AnyFlip { count: flips });
        }
        if !turns.is_empty() {
            reply.answer(ArmyNote::Turns { turns: List::of(turns.into_iter().map(command_text)) });
        } else if flips == 0 {
            let side = self.history.game().turn();
            reply.answer(
                cell.map_or(ArmyNote::NoTurnsLeft, |cell| ArmyNote::NoTurns { cell, side }),
            );
        }
    }

    pub fn hint(&self, cx: &mut Context<'_>) -> Outcome {
        let view = self.history.game().view();
        let seed = cx.metadata.origin.seed().unwrap_or_default();
        let decision =
            army::decide(&view, Level::Hard.nodes(), seed).ok_or(Refusal::NothingToAsk)?;
        let turn = decision.turn;
        let motive = army::motive(&view, decision);
        let command = command_text(turn);
        if army::should_draw(&view, self.players) {
            let name = if self.has_offer() { "accept" } else { "draw" };
            cx.reply.answer(ArmyNote::DrawHint { draw: CommandText(name.to_owned()), command });
            cx.reply.field(|| Field::new("advice", name));
        } else {
            cx.reply.answer(ArmyNote::Hint { command, motive });
        }
        cx.reply.field(|| Field::new("hint", turn.to_string()));
        Ok(())
    }
}
