//! The coach's commands.

use super::odds::{self, impossible, odds_of};
use super::play::LISTED;
use super::steps::tell_proof;
use super::words::{CoachNote, MinesRefusal};
use crate::console::files;
use crate::console::midend::{self, Context};
use crate::console::reply::{Field, Outcome, Reply};
use crate::console::words::{
    List, Mines, Note, Percent, Problem, Refusal, Typable, Typed, letters,
};
use mineline::Cell;
use mineline::coach::{self, Choice};
use mineline::formats::{self, Document, Fault};
use mineline::history::History;
use mineline::mines::{Game, Position, Tile};
use mineline::solver::{self, Hint, Odds, Proof};
use serde_json::json;
use std::path::Path;

pub(super) struct Coach<'a> {
    /// The same game, for drawing.
    pub(super) shown: &'a dyn midend::Game,
    pub(super) game: &'a Game,
}

impl Coach<'_> {
    /// The position of the game in play. Asking for it is taking help.
    fn consult(&self, about: Option<Cell>, cx: &mut Context<'_>) -> Result<Position, Problem> {
        if self.game.state().is_over() {
            return Err(Refusal::NothingToAsk.into());
        }
        about.map_or(Ok(()), |cell| self.shown.check(cell))?;
        cx.take_help(Note::Assisted);
        Ok(self.game.position())
    }

    /// A cell that is safe by the rules and not by the numbers, with the reason.
    fn protected_start(&self) -> Option<(Cell, CoachNote)> {
        match self.game.layout() {
            None => Some((coach::start_cell(self.game.setup()), CoachNote::FirstIsSafe)),
            Some(_) => {
                self.game.promised_start().map(|cell| (cell, CoachNote::StartIsSafe { cell }))
            }
        }
    }

    pub(super) fn nudge(&self, cx: &mut Context<'_>) -> Outcome {
        let odds = odds_of(&self.consult(None, cx)?)?;
        cx.reply.answer(match self.protected_start() {
            Some((_, reason)) => reason,
            None if odds.safe_cells().next().is_some() => CoachNote::SomethingIsSafe,
            None => no_safe_cell(&odds),
        });
        Ok(())
    }

    pub(super) fn hint(&self, cx: &mut Context<'_>) -> Outcome {
        let position = self.consult(None, cx)?;
        if let Some((cell, reason)) = self.protected_start() {
            cx.reply.answer(reason);
            cx.reply.answer(CoachNote::GoodStart { command: Typable(format!("open {cell}")) });
            cx.reply.field(|| hint_field(cell, 0.0, Some((&[], false))));
            return Ok(());
        }
        let hint = solver::hint(&position).map_err(|error| impossible(error, &position))?;
        let hint = hint.ok_or(Refusal::GameOver)?;
        cx.point_at(self.shown, hint.cell(), hint.proof().map_or(&[], Proof::because));
        tell_hint(&hint, cx.reply);
        let is_flagged = |&cell: &Cell| self.game.tile(cell) == Some(Tile::Flag);
        match hint.odds().safe_cells().filter(is_flagged).collect::<Vec<_>>()[..] {
            [] => {}
            [cell] => cx
                .reply
                .answer(CoachNote::WrongFlag { cell, command: Typable(format!("unflag {cell}")) }),
            ref wrong => cx
                .reply
                .answer(CoachNote::WrongFlags { cells: List::up_to(wrong.to_vec(), LISTED) }),
        }
        Ok(())
    }

    pub(super) fn why(&self, cell: Cell, cx: &mut Context<'_>) -> Outcome {
        let position = self.consult(Some(cell), cx)?;
        if let Some((start, reason)) = self.protected_start()
            && (start == cell || self.game.layout().is_none())
        {
            cx.reply.answer(reason);
            return Ok(());
        }
        let odds = odds_of(&position)?;
        let proof = solver::prove(&position, &odds, cell);
        cx.point_at(self.shown, cell, proof.as_ref().map_or(&[], Proof::because));
        cx.reply.answer(chance_note(&odds, cell));
        if let Some(proof) = proof {
            tell_proof(&proof, cx.reply);
        } else if !odds.is_exact() {
            cx.reply.answer(CoachNote::NotExact);
        } else if position.is_covered(cell) {
            let open = position.size().neighbours(cell).filter(|&near| !position.is_covered(near));
            let numbers = List::of(open);
            cx.reply.answer(match numbers.is_empty() {
                true => CoachNote::Untouched,
                false => CoachNote::Undecided { numbers },
            });
        }
        Ok(())
    }

    pub(super) fn odds(&self, cell: Option<Cell>, cx: &mut Context<'_>) -> Outcome {
        let position = self.consult(cell, cx)?;
        let mut odds = odds_of(&position)?;
        self.game.promised_start().into_iter().for_each(|start| odds.take_as_safe(start));
        let note = cell.map(|cell| chance_note(&odds, cell));
        odds::tell(odds, &position, Some(self.game), cell.or(cx.focus.centre), cx.reply);
        let start = self.protected_start().map(|(_, reason)| reason);
        note.into_iter().chain(start).for_each(|note| cx.reply.answer(note));
        Ok(())
    }

    pub(super) fn review(&self, history: &History<Game>, cx: &mut Context<'_>) {
        cx.take_help_unless(self.game.state().is_over(), Note::Assisted);
        let (judgements, mut forced, mut needless) = (coach::review(history), 0, 0);
        for &judgement in &judgements {
            forced += usize::from(judgement.choice == Choice::Forced);
            needless += usize::from(matches!(judgement.choice, Choice::Needless(_)));
            cx.reply.answer(CoachNote::judged(judgement));
        }
        cx.reply.answer(match judgements.len() {
            0 => CoachNote::NothingToReview,
            all => CoachNote::ReviewTotals { proven: all - forced - needless, forced, needless },
        });
    }
}

/// `odds` and `hint` for a position that is no game's.
pub fn analyze(path: &Path, reply: &mut Reply) -> Outcome {
    let file = Typed::path(path);
    let position = match formats::read(&files::read_bytes(path)?, 0) {
        Ok(Document::Position(position)) => position,
        Ok(_) => return Err(MinesRefusal::NotAPosition { file }.into()),
        Err(error) if error.fault == Fault::NoBoard => {
            return Err(MinesRefusal::NoPosition { file }.into());
        }
        Err(error) => return Err(files::refusal(path, error)),
    };
    let hint = solver::hint(&position).map_err(|error| impossible(error, &position))?;
    let odds = hint.as_ref().map_or_else(|| odds_of(&position), |hint| Ok(hint.odds().clone()))?;
    let (rows, cols) = (position.size().rows(), position.size().cols());
    reply.answer(CoachNote::Analysed { rows, cols, mines: Mines(position.mines()) });
    reply.lacks_letters = cols > letters::MOST;
    odds::tell(odds, &position, None, hint.as_ref().map(Hint::cell), reply);
    match hint {
        Some(hint) => tell_hint(&hint, reply),
        None => reply.answer(CoachNote::OnlyMinesLeft),
    }
    Ok(())
}

/// A safe cell comes with the numbers that prove it, and whether they need the total.
fn hint_field(cell: Cell, risk: f64, proof: Option<(&[Cell], bool)>) -> Field {
    let pair = |cell: &Cell| [cell.row(), cell.col()];
    let kind = if proof.is_some() { "safe" } else { "guess" };
    let mut hint = json!({ "kind": kind, "cell": pair(&cell), "risk": risk });
    if let Some((because, uses_total)) = proof {
        hint["because"] = because.iter().map(pair).collect();
        hint["uses_total"] = uses_total.into();
    }
    Field::new("hint", hint)
}

fn tell_hint(hint: &Hint, reply: &mut Reply) {
    let (cell, risk, command) =
        (hint.cell(), hint.risk(), Typable(format!("open {}", hint.cell())));
    reply.field(|| hint_field(cell, risk, hint.proof().map(|it| (it.because(), it.uses_total()))));
    if let Some(proof) = hint.proof() {
        reply.answer(CoachNote::Safe { cell, command });
        return tell_proof(proof, reply);
    }
    reply.answer(no_safe_cell(hint.odds()));
    reply.answer(CoachNote::Guess { command, risk: Percent(risk) });
    let safest = hint.odds().cells().min_by(|a, b| a.1.total_cmp(&b.1));
    if let Some((cell, least)) = safest.filter(|&(_, least)| least < risk - 0.001) {
        reply.answer(CoachNote::NotSafest { cell, risk: Percent(least) });
    }
    if let Some(chance) = hint.win_chance() {
        reply.answer(CoachNote::WinChance { chance: Percent(chance) });
    }
}

fn no_safe_cell(odds: &Odds) -> CoachNote {
    if odds.is_exact() { CoachNote::NothingIsSafe } else { CoachNote::NoneFound }
}

fn chance_note(odds: &Odds, cell: Cell) -> CoachNote {
    match odds.chance(cell) {
        None => CoachNote::IsOpen { cell },
        Some(0.0) => CoachNote::IsSafe { cell },
        Some(1.0) => CoachNote::IsMine { cell },
        Some(risk) => CoachNote::HasRisk { cell, risk: Percent(risk) },
    }
}
