//! The coach's commands.

use super::{Outcome, Session};
use crate::console::reply::{Data, Part, Showing};
use crate::console::words::{CoachNote, List, Mines, Percent, Problem};
use mineline::Cell;
use mineline::coach::{self, Auto, Choice, Reach};
use mineline::history::Author;
use mineline::mines::{Action, Game, Move, Position, Tile};
use mineline::solver::{self, Hint, Impossible, Odds, Proof};

/// How many cells a list of safe, safest or wrongly flagged ones names.
const LISTED: usize = 6;

fn impossible(error: Impossible, position: &Position) -> Problem {
    let mines = Mines(position.mines());
    match error {
        Impossible::Numbers(cells) if cells.len() == 1 => Problem::NumberClashes { cell: cells[0] },
        Impossible::Numbers(cells) => Problem::NumbersClash { cells: List::up_to(cells, 20) },
        Impossible::Total { fewest, most, .. } if !(fewest..=most).contains(&mines.0) => {
            Problem::TotalClashes { mines, fewest, most }
        }
        _ => Problem::TotalSkipped { mines },
    }
}

fn odds_of(position: &Position) -> Result<Odds, Problem> {
    solver::odds(position).map_err(|error| impossible(error, position))
}

/// Where to open first, if the mines are not laid yet.
fn protected_start(game: &Game) -> Option<Cell> {
    game.layout().is_none().then(|| coach::start_cell(game.setup()))
}

impl Session {
    /// The position of the game in play. Asking for it is taking help.
    fn consult(&mut self, about: Option<Cell>) -> Result<Position, Problem> {
        let game = Some(self.mines_game()?).filter(|game| !game.state().is_over());
        let position = game.ok_or(Problem::NothingToAsk)?.position();
        about.map(|cell| self.current()?.seen(cell)).transpose()?;
        self.assist();
        Ok(position)
    }

    /// Says that the first cell is safe, if none has been opened, and then gives a good one.
    fn tell_if_protected(&mut self) -> Result<Option<Cell>, Problem> {
        let start = protected_start(self.mines_game()?);
        if start.is_some() {
            self.reply.answer(CoachNote::FirstIsSafe);
        }
        Ok(start)
    }

    pub(super) fn nudge(&mut self) -> Outcome {
        let odds = odds_of(&self.consult(None)?)?;
        if self.tell_if_protected()?.is_none() {
            let is_any_safe = odds.safe_cells().next().is_some();
            self.reply.answer(if is_any_safe {
                CoachNote::SomethingIsSafe
            } else {
                no_safe_cell(&odds)
            });
        }
        Ok(())
    }

    pub(super) fn hint(&mut self) -> Outcome {
        let position = self.consult(None)?;
        if let Some(cell) = self.tell_if_protected()? {
            self.reply.answer(CoachNote::GoodStart { command: format!("open {cell}") });
            self.reply.data(Data::Hint { cell, risk: 0.0, proof: Some((Vec::new(), false)) });
            return Ok(());
        }
        let hint = solver::hint(&position)
            .map_err(|error| impossible(error, &position))?
            .ok_or(Problem::GameOver)?;
        self.point_at(hint.cell(), hint.proof())?;
        self.tell_hint(&hint);
        let game = self.mines_game()?;
        let wrong: Vec<Cell> =
            hint.odds().safe_cells().filter(|&cell| game.tile(cell) == Some(Tile::Flag)).collect();
        match wrong[..] {
            [] => {}
            [cell] => {
                self.reply.answer(CoachNote::WrongFlag { cell, command: format!("unflag {cell}") })
            }
            _ => self.reply.answer(CoachNote::WrongFlags { cells: List::up_to(wrong, LISTED) }),
        }
        Ok(())
    }

    /// At the prompt, draws the board again around `cell`, so that the words can be checked on it.
    fn point_at(&mut self, cell: Cell, proof: Option<&Proof>) -> Outcome {
        if self.is_at_prompt() {
            let sitting = self.current_mut()?;
            sitting.viewed = Some(cell);
            sitting.pointed =
                Some((cell, proof.map_or(Vec::new(), |proof| proof.because().to_vec())));
            self.reply.push(Part::Board(Showing::Changed));
        }
        Ok(())
    }

    fn tell_hint(&mut self, hint: &Hint) {
        let (cell, risk, command) = (hint.cell(), hint.risk(), format!("open {}", hint.cell()));
        let proof = hint.proof().map(|proof| (proof.because().to_vec(), proof.uses_total()));
        self.reply.data(Data::Hint { cell, risk, proof });
        if let Some(proof) = hint.proof() {
            self.reply.answer(CoachNote::Safe { cell, command });
            return self.reply.answer(proof.clone());
        }
        self.reply.answer(no_safe_cell(hint.odds()));
        self.reply.answer(CoachNote::Guess { command, risk: Percent(risk) });
        let safest = hint.odds().cells().min_by(|a, b| a.1.total_cmp(&b.1));
        if let Some((cell, least)) = safest.filter(|&(_, least)| least < risk - 0.001) {
            self.reply.answer(CoachNote::NotSafest { cell, risk: Percent(least) });
        }
        if let Some(chance) = hint.win_chance() {
            self.reply.answer(CoachNote::WinChance { chance: Percent(chance) });
        }
    }

    pub(super) fn why(&mut self, cell: Cell) -> Outcome {
        let position = self.consult(Some(cell))?;
        if self.tell_if_protected()?.is_some() {
            return Ok(());
        }
        let odds = odds_of(&position)?;
        let proof = solver::prove(&position, &odds, cell);
        self.point_at(cell, proof.as_ref())?;
        self.reply.answer(chance_note(&odds, cell));
        if let Some(proof) = proof {
            self.reply.answer(proof);
        } else if !odds.is_exact() {
            self.reply.answer(CoachNote::NotExact);
        } else if position.is_covered(cell) {
            let numbers = List::of(
                position.size().neighbours(cell).filter(|&near| !position.is_covered(near)),
            );
            self.reply.answer(if numbers.is_empty() {
                CoachNote::Untouched
            } else {
                CoachNote::Undecided { numbers }
            });
        }
        Ok(())
    }

    pub(super) fn odds(&mut self, cell: Option<Cell>) -> Outcome {
        let position = self.consult(cell)?;
        let odds = odds_of(&position)?;
        let note = cell.map(|cell| chance_note(&odds, cell));
        self.tell_odds(odds, position, cell.or(self.current()?.focus()));
        if let Some(note) = note {
            self.reply.answer(note);
        }
        self.tell_if_protected().map(drop)
    }

    fn tell_odds(&mut self, odds: Odds, position: Position, centre: Option<Cell>) {
        let (safe, is_exact) = (List::up_to(odds.safe_cells(), LISTED), odds.is_exact());
        let mut safest: Vec<(Cell, f64)> = Vec::new();
        for (cell, chance) in odds.cells().filter(|&(_, chance)| chance < 1.0) {
            safest.insert(
                safest.partition_point(|&(_, other)| other <= chance + 1e-12),
                (cell, chance),
            );
            safest.truncate(LISTED - 1);
        }
        let centre = centre.or(safest.first().map(|&(cell, _)| cell));
        self.reply.show(Part::Odds { odds: Box::new(odds), position: Box::new(position), centre });
        if !self.settings.reader {
            self.reply.answer(CoachNote::OddsLegend);
        }
        if !safe.is_empty() {
            self.reply.answer(CoachNote::SafeCells { cells: safe });
        } else if !safest.is_empty() {
            let risks = safest
                .into_iter()
                .map(|(cell, chance)| CoachNote::Risk { cell, risk: Percent(chance) });
            self.reply.answer(CoachNote::Safest { cells: List::of(risks) });
        }
        if !is_exact {
            self.reply.answer(CoachNote::NotExact);
        }
    }

    /// `odds` and `hint` for a position that is no game's.
    pub(super) fn tell_analysis(&mut self, position: Position) -> Outcome {
        let hint = solver::hint(&position).map_err(|error| impossible(error, &position))?;
        let odds =
            hint.as_ref().map_or_else(|| odds_of(&position), |hint| Ok(hint.odds().clone()))?;
        let size = position.size();
        self.reply.answer(CoachNote::Analysed {
            rows: size.rows(),
            cols: size.cols(),
            mines: Mines(position.mines()),
        });
        self.tell_odds(odds, position, hint.as_ref().map(Hint::cell));
        match hint {
            Some(hint) => self.tell_hint(&hint),
            None => self.reply.answer(CoachNote::OnlyMinesLeft),
        }
        Ok(())
    }

    pub(super) fn auto(&mut self, reach: Reach) -> Outcome {
        let game = self.mines_in_play()?;
        let (start, left_before) = (protected_start(game), game.safe_cells_left());
        start.map(|cell| self.lay_mines(cell)).transpose()?;
        self.assist();
        let (mut lifted, mut guesses) = (Vec::new(), 0);
        let changed = self.record_step(Author::Machine, |step| {
            let mut auto = Auto::new(step.game(), reach).starting_at(start);
            while let Some(mv) = auto.next_move(step.game()) {
                if let Move::At(Action::Unflag, cell) = mv {
                    lifted.push(cell);
                }
                step.play(mv)?;
            }
            guesses = auto.guesses();
            Ok(())
        })?;
        if guesses > 0 {
            self.reply.say(CoachNote::Guessed { guesses });
        } else if !lifted.is_empty() {
            self.reply.say(CoachNote::Lifted { cells: List::up_to(lifted, LISTED) });
        }
        self.reply.push(Part::Board(Showing::Changed));
        if !self.mines_game()?.state().is_over() {
            if !changed.is_empty() {
                self.reply.say(self.opened_note(left_before)?);
            }
            self.reply.say(CoachNote::Stuck);
        }
        self.finish_move(changed)
    }

    pub(super) fn review(&mut self) -> Outcome {
        let judgements = coach::review(self.current()?.mines()?);
        self.assist_unless_over();
        let count = |is_kind: fn(&Choice) -> bool| {
            judgements.iter().filter(|judged| is_kind(&judged.choice)).count()
        };
        let (forced, needless) = (
            count(|&choice| choice == Choice::Forced),
            count(|choice| matches!(choice, Choice::Needless(_))),
        );
        judgements.iter().for_each(|&judgement| self.reply.answer(CoachNote::judged(judgement)));
        self.reply.answer(match judgements.len() {
            0 => CoachNote::NothingToReview,
            all => CoachNote::ReviewTotals { proven: all - forced - needless, forced, needless },
        });
        Ok(())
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
