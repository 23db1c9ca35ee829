//! The coach's commands.

use super::game::Minesweeper;
use super::guess_rule::{Fate, GuessRule};
use super::odds::{self, chance_in_words, impossible, odds_of};
use super::play::LISTED;
use super::proof::{numbers_in_proof, proof_parts, reasoning};
use super::tiles;
use super::visible_board::VisibleBoard;
use super::words::{CoachNote, MinesRefusal};
use crate::console::game::{Board, Context};
use crate::console::reply::{Field, Outcome, Part, Reply};
use crate::console::view::Highlight;
use crate::console::words::{Column, CommandText, List, Percent, Problem};
use mineline::history::History;
use mineline::mines::{Game, Position};
use mineline::solver::{self, Hint, Odds, Proof};
use mineline::{Cell, Size, coach};
use serde_json::{Value, json};

/// What the player can ask the coach.
#[derive(Clone, Copy)]
pub enum Question {
    Nudge,
    Hint,
    Why(Cell),
    Odds(Option<Cell>),
}

/// Answers about `visible`, which is drawn as `shown`.
pub fn ask(
    question: Question,
    shown: &dyn Board,
    visible: &dyn VisibleBoard,
    cx: &mut Context<'_>,
) -> Outcome {
    Coach { shown, visible, is_before_loss: false }.answer(question, cx)
}

/// As [`ask`]. After a loss, the answer is about the position before the losing move.
pub fn ask_about_game(question: Question, mines: &Minesweeper, cx: &mut Context<'_>) -> Outcome {
    let Some((game, cell)) = coach::before_loss(&mines.history) else {
        return ask(question, mines, mines.game(), cx);
    };
    tiles::add_json_board(game.size(), |cell| game.tile_on(cell), cx.reply);
    cx.reply.answer(CoachNote::BeforeLoss { cell });
    let before = Minesweeper::ordinary(History::new(game));
    Coach { shown: &before, visible: before.game(), is_before_loss: true }.answer(question, cx)
}

struct Coach<'a> {
    /// The same board, for drawing.
    shown: &'a dyn Board,
    visible: &'a dyn VisibleBoard,
    /// Whether the board is that of a lost game just before its losing move.
    is_before_loss: bool,
}

impl Coach<'_> {
    fn answer(&self, question: Question, cx: &mut Context<'_>) -> Outcome {
        match question {
            Question::Nudge => self.nudge(cx),
            Question::Hint => self.hint(cx),
            Question::Why(cell) => self.why(cell, cx),
            Question::Odds(cell) => self.odds(cell, cx),
        }
    }

    /// A cell that is safe by the rules and not by the numbers, with the reason.
    fn protected_start(&self) -> Option<(Cell, CoachNote)> {
        let game = self.visible.game()?;
        match game.layout() {
            None => Some((coach::start_cell(game.setup()), CoachNote::FirstIsSafe)),
            Some(_) => game.promised_start().map(|cell| (cell, CoachNote::StartIsSafe { cell })),
        }
    }

    /// Draws the board with the cells under discussion highlighted. A script gets a board only
    /// when it is the one before a loss, since it has already seen the current one.
    fn point(&self, marked: Option<Cell>, lit: Vec<Cell>, cx: &mut Context<'_>) {
        let is_terminal = cx.reply.mode.is_terminal();
        if is_terminal || self.is_before_loss {
            let lit = if is_terminal { lit } else { Vec::new() };
            let mut view =
                self.shown.view_of_highlight(Highlight { marked, lit, ..Highlight::default() }, cx);
            view.is_passing = self.is_before_loss;
            if cx.reply.shows_text() && !cx.reply.settings.reader {
                cx.reply.push(Part::Board(view));
            }
        }
    }

    fn point_at(&self, cell: Cell, proof: Option<&Proof>, cx: &mut Context<'_>) {
        self.point(
            Some(cell),
            proof.map_or(Vec::new(), |it| numbers_in_proof(it, self.visible)),
            cx,
        );
    }

    fn nudge(&self, cx: &mut Context<'_>) -> Outcome {
        let position = self.visible.position();
        let hint = hint_of(&position)?;
        let start = self.protected_start();
        let step = hint.proof().and_then(Proof::key_step);
        let numbers = match step {
            Some(step) if start.is_none() => step.numbers(),
            _ => Vec::new(),
        };
        cx.reply.keeps_text = true;
        cx.reply.field(|| Field::new("safe", start.is_some() || step.is_some()));
        if start.is_none() && step.is_none() {
            cx.reply.field(|| Field::new("exact", hint.odds().is_exact()));
        }
        self.point(None, numbers.clone(), cx);
        let sparing = GuessRule::sparing_all(Some(self.visible), hint.odds(), &cx.reply.settings);
        cx.reply.answer(match (start, step) {
            (Some((_, reason)), _) => reason,
            (None, Some(_)) => CoachNote::Nudge {
                reasoning: reasoning(&hint),
                area: area(&numbers, hint.cell(), position.size()),
            },
            (None, None) => match sparing {
                Some(rule) => CoachNote::EveryGuessIsSafe { rule: rule.name() },
                None => no_safe_cell(hint.odds(), &position),
            },
        });
        Ok(())
    }

    fn hint(&self, cx: &mut Context<'_>) -> Outcome {
        let position = self.visible.position();
        if let Some((cell, reason)) = self.protected_start() {
            self.point(Some(cell), Vec::new(), cx);
            cx.reply.answer(reason);
            cx.reply.answer(CoachNote::GoodStart { command: CommandText(format!("open {cell}")) });
            let hint = json!({ "cell": [cell.row(), cell.col()], "grade": 1 });
            cx.reply.field(|| verdict_field("hint", hint, "safe", 0.0, Some(&Proof::default())));
            return Ok(());
        }
        let hint = hint_of(&position)?;
        self.point_at(hint.cell(), hint.proof(), cx);
        write_hint(&hint, &position, Some(self.visible), cx.reply);
        let is_flagged = |&cell: &Cell| self.visible.is_flagged(cell);
        match hint.odds().safe_cells().filter(is_flagged).collect::<Vec<_>>()[..] {
            [] => {}
            [cell] => cx.reply.answer(CoachNote::WrongFlag {
                cell,
                command: CommandText(format!("unflag {cell}")),
            }),
            ref wrong => cx
                .reply
                .answer(CoachNote::WrongFlags { cells: List::up_to(wrong.to_vec(), LISTED) }),
        }
        Ok(())
    }

    fn why(&self, cell: Cell, cx: &mut Context<'_>) -> Outcome {
        let position = self.visible.position();
        cx.reply.keeps_text = true;
        if let Some((start, reason)) = self.protected_start()
            && (start == cell || self.visible.game().is_some_and(|game| game.layout().is_none()))
        {
            cx.reply.answer(reason);
            cx.reply
                .field(|| verdict_field("why", json!({}), "safe", 0.0, Some(&Proof::default())));
            return Ok(());
        }
        let odds = odds_of(&position)?;
        let proof = solver::prove(&position, &odds, cell);
        let risk = odds.chance(cell).unwrap_or(0.0);
        let kind = match risk {
            0.0 => "safe",
            1.0 => "mine",
            _ => "unknown",
        };
        let mut object =
            if kind == "unknown" { json!({ "exact": odds.is_exact() }) } else { json!({}) };
        let ruling = self.ruling(&position, &odds, cell, cx);
        if let Some((_, fate)) = ruling {
            object["ruling"] = fate.json_name().into();
        }
        cx.reply.field(|| verdict_field("why", object, kind, risk, proof.as_ref()));
        self.point_at(cell, proof.as_ref(), cx);
        cx.reply.answer(chance_note(&odds, cell));
        if let Some(proof) = proof {
            cx.reply.parts.extend(proof_parts(&proof, Some(self.visible)));
        } else if !odds.is_exact() {
            cx.reply.answer(odds::why_not_exact(&odds));
        } else if position.is_covered(cell) {
            let open = position.size().neighbours(cell).filter(|&near| !position.is_covered(near));
            let numbers = List::of(open);
            cx.reply.answer(match numbers.is_empty() {
                true => CoachNote::Untouched,
                false => CoachNote::Undecided { numbers },
            });
        }
        if let Some((rule, fate)) = ruling {
            cx.reply.answer(rule.note(fate));
        }
        Ok(())
    }

    /// What the rule for guesses would make of `cell`, if it is a guess and the rule has a say.
    fn ruling(
        &self,
        position: &Position,
        odds: &Odds,
        cell: Cell,
        cx: &Context<'_>,
    ) -> Option<(GuessRule, Fate)> {
        let rule = GuessRule::of(self.visible, &cx.reply.settings)?;
        let risk = odds.chance(cell)?;
        if risk == 0.0 || risk == 1.0 || !odds.is_exact() {
            return None;
        }
        Some((rule, rule.fate(position, cell)?))
    }

    fn odds(&self, cell: Option<Cell>, cx: &mut Context<'_>) -> Outcome {
        let position = self.visible.position();
        let mut odds = odds_of(&position)?;
        if let Some(start) = self.visible.game().and_then(Game::promised_start) {
            odds.take_as_safe(start);
        }
        let note = cell.map(|cell| chance_note(&odds, cell));
        let ruling = cell.and_then(|cell| self.ruling(&position, &odds, cell, cx));
        // If no guess can lose, the line under the grid says so already.
        let is_told =
            GuessRule::sparing_all(Some(self.visible), &odds, &cx.reply.settings).is_some();
        odds::write_odds(odds, &position, Some(self.visible), cell.or(cx.focus.centre), cx.reply);
        if let Some(note) = note {
            cx.reply.answer(note);
        }
        if let Some((rule, fate)) = ruling
            && !is_told
        {
            cx.reply.answer(rule.note(fate));
        }
        if let Some((_, reason)) = self.protected_start() {
            cx.reply.answer(reason);
        }
        Ok(())
    }
}

fn hint_of(position: &Position) -> Result<Hint, Problem> {
    Ok(solver::hint(position)
        .map_err(|error| impossible(error, position))?
        .ok_or(MinesRefusal::OnlyMinesLeft)?)
}

/// The rows and columns that hold `numbers` and all that they touch. Mine counting can prove a
/// cell far from them, so the area is stretched to reach `safe`.
fn area(numbers: &[Cell], safe: Cell, size: Size) -> Option<Box<CoachNote>> {
    let span = |side: fn(Cell) -> usize, last: usize| {
        let places = numbers.iter().map(|&cell| side(cell));
        let from = places.clone().min()?.max(2) - 1;
        let to = last.min(places.max()? + 1);
        Some((from.min(side(safe)), to.max(side(safe))))
    };
    let (top, bottom) = span(Cell::row, size.rows())?;
    let (left, right) = span(Cell::col, size.cols())?;
    Some(Box::new(CoachNote::Area { top, bottom, left: Column(left), right: Column(right) }))
}

/// `object` with what is known of a cell. A proof gives its numbers, and whether they need the total.
fn verdict_field(
    name: &'static str,
    mut object: Value,
    kind: &str,
    risk: f64,
    proof: Option<&Proof>,
) -> Field {
    object["kind"] = kind.into();
    object["risk"] = risk.into();
    if let Some(proof) = proof {
        object["because"] = proof.because().iter().map(|cell| [cell.row(), cell.col()]).collect();
        object["uses_total"] = proof.uses_total().into();
    }
    Field::new(name, object)
}

pub(super) fn write_hint(
    hint: &Hint,
    position: &Position,
    game: Option<&dyn VisibleBoard>,
    reply: &mut Reply,
) {
    let cell = hint.cell();
    let risk = hint.risk();
    let command = CommandText(format!("open {}", hint.cell()));
    let mut object = json!({ "cell": [cell.row(), cell.col()] });
    if let Some(grade) = hint.grade() {
        object["grade"] = grade.number().into();
    } else {
        object["exact"] = hint.odds().is_exact().into();
    }
    let sparing = GuessRule::sparing_all(game, hint.odds(), &reply.settings);
    if sparing.is_some() {
        object["ruling"] = Fate::Safe.json_name().into();
    }
    if let Some(chance) = hint.win_chance() {
        // The best play makes only forced guesses.
        object["win_chance"] = if sparing.is_some() { 1.0 } else { chance }.into();
    }
    let kind = if hint.proof().is_some() { "safe" } else { "guess" };
    reply.field(|| verdict_field("hint", object, kind, risk, hint.proof()));
    if let Some(proof) = hint.proof() {
        reply.answer(CoachNote::Safe { cell, command });
        return reply.parts.extend(proof_parts(proof, game));
    }
    if let Some(rule) = sparing {
        reply.answer(CoachNote::EveryGuessIsSafe { rule: rule.name() });
        return reply.answer(CoachNote::SafeGuess { command });
    }
    reply.answer(no_safe_cell(hint.odds(), position));
    reply.answer(CoachNote::Guess { command, risk: chance_in_words(hint.odds(), risk) });
    let safest = hint.odds().cells().min_by(|a, b| a.1.total_cmp(&b.1));
    if let Some((cell, least)) = safest.filter(|&(_, least)| least < risk - 0.001) {
        reply.answer(match hint.is_unavoidable() {
            true => CoachNote::Unavoidable { cell, risk: Percent(least) },
            false => CoachNote::NotSafest { cell, risk: Percent(least) },
        });
    }
    if let Some(chance) = hint.win_chance() {
        reply.answer(CoachNote::WinChance { chance: Percent(chance) });
    }
}

fn no_safe_cell(odds: &Odds, position: &Position) -> CoachNote {
    match position.total() {
        None => CoachNote::NoneWithoutTotal,
        Some(_) if odds.is_exact() => CoachNote::NothingIsSafe,
        Some(_) => CoachNote::NoneFound,
    }
}

fn chance_note(odds: &Odds, cell: Cell) -> CoachNote {
    match odds.chance(cell) {
        None => CoachNote::IsOpen { cell },
        Some(0.0) => CoachNote::IsSafe { cell },
        Some(1.0) => CoachNote::IsMine { cell },
        Some(value) => CoachNote::HasRisk { cell, risk: chance_in_words(odds, value) },
    }
}
