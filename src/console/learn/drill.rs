//! A drill: one position, in which the player is to open a cell that is provably safe.

use super::words::{LearnNote, LearnRefusal};
use crate::console::game::{GameFacts, NewGame, Start, StartContext};
use crate::console::game_command::Clause;
use crate::console::mines::resolve;
use crate::console::mines::wrong_flag_in_text;
use crate::console::mines::{
    Exercise, Minesweeper, Practice, board_from_text, board_to_text, proof_parts, safe_cell_parts,
};
use crate::console::reply::{Field, Part, Reply};
use crate::console::words::{Mines, Percent, Problem};
use crate::save::Origin;
use crate::store::{ProgressEntry, ProgressLog};
use mineline::history::History;
use mineline::mines::{Action, Game, Grade, State};
use mineline::{Cell, coach, solver};
use std::collections::HashMap;

/// So many right answers in a row raise the grade, and one wrong one lowers it.
const RIGHT_TO_RISE: usize = 3;

/// Where the positions come from.
#[derive(Clone)]
pub(super) enum Source {
    /// Without a grade, it follows the player's results.
    Graded(Option<Grade>),
    /// The player's own mistakes in turn, going on from this one.
    Mistakes { after: Option<String> },
}

impl Source {
    /// The wrong flag that the present mistake was, if it was one.
    fn wrong_flag(&self) -> Option<Cell> {
        match self {
            Self::Mistakes { after } => wrong_flag_in_text(after.as_ref()?),
            Self::Graded(_) => None,
        }
    }
}

struct Drill {
    /// Where the next drill comes from.
    source: Source,
    grade: Grade,
    mines: usize,
    /// For a mistake, how many are waiting.
    waiting: Option<usize>,
    is_right: Option<bool>,
}

/// The grade that the player's results have led to.
fn level(entries: &[ProgressEntry]) -> Grade {
    let mut place = 0;
    let mut run = 0;
    for entry in entries {
        let ProgressEntry::Drill { grade, is_right } = *entry else { continue };
        if !is_right && grade <= Grade::ALL[place] {
            place = place.saturating_sub(1);
            run = 0;
        } else if is_right && grade >= Grade::ALL[place] {
            run += 1;
        }
        if run == RIGHT_TO_RISE {
            place = (place + 1).min(Grade::ALL.len() - 1);
            run = 0;
        }
    }
    Grade::ALL[place]
}

/// The boards of the mistakes that have not been answered rightly since, the oldest first.
pub(super) fn waiting(entries: &[ProgressEntry]) -> Vec<&String> {
    // A mended mistake leaves a gap, so that the places of the others stay as they are.
    let mut boards = Vec::new();
    let mut places = HashMap::new();
    for entry in entries {
        match entry {
            ProgressEntry::Mistake(board) if !places.contains_key(board) => {
                places.insert(board, boards.len());
                boards.push(Some(board));
            }
            ProgressEntry::Mended(board) => {
                if let Some(place) = places.remove(board) {
                    boards[place] = None;
                }
            }
            _ => {}
        }
    }
    boards.into_iter().flatten().collect()
}

fn graded(board: &str) -> Option<(History<Game>, Grade)> {
    let history = board_from_text(board)?;
    let grade = solver::grade(&history.game().position())?;
    Some((history, grade))
}

pub(super) fn start(source: Source, chosen_seed: Option<u64>) -> Start {
    Start::quick(chosen_seed, move |StartContext { seed, mut progress, .. }| {
        let (found, source, waiting, origin) = match source {
            Source::Graded(grade) => {
                let game = coach::drill(grade.unwrap_or_else(|| level(&progress.entries())), seed);
                (graded(&board_to_text(&game, None)), source, None, Origin::Seed(seed))
            }
            Source::Mistakes { after } => {
                // The latest comes first, as it is the one that the player has in mind.
                let entries = progress.entries();
                let boards: Vec<&String> = waiting(&entries).into_iter().rev().collect();
                let next = boards
                    .iter()
                    .position(|&it| Some(it) == after.as_ref())
                    .map_or(0, |place| place + 1);
                let mut in_turn = boards[next..].iter().chain(&boards[..next]);
                let found = in_turn.find_map(|&board| Some((graded(board)?, board.clone())));
                let (found, after) = found.unzip();
                (found, Source::Mistakes { after }, Some(boards.len()), Origin::Given)
            }
        };
        let (history, grade) = found.ok_or(LearnRefusal::NoMistakes)?;
        let drill =
            Drill { source, grade, mines: history.game().setup().mines(), waiting, is_right: None };
        Ok(NewGame::Exercise(Minesweeper::for_practice(history, drill), origin))
    })
}

impl Exercise for Drill {
    fn json_fields(&self) -> Vec<Field> {
        vec![Field::new("grade", self.grade.number())]
    }

    fn introduce(&self, reply: &mut Reply) {
        reply.say(match (self.waiting, Mines(self.mines)) {
            (Some(waiting), mines) => match self.source.wrong_flag() {
                Some(cell) => LearnNote::OldWrongFlag { cell, waiting, mines },
                None => LearnNote::OldMistake { waiting, mines },
            },
            (None, mines) => LearnNote::Drill { grade: self.grade.number(), mines },
        });
    }

    /// An answer that the coach gave counts for nothing.
    fn record_progress(
        &self,
        _: &History<Game>,
        facts: &GameFacts,
        progress: &mut ProgressLog<'_>,
        _: &mut Reply,
    ) {
        if !facts.is_first_ending || facts.had_help {
            return;
        }
        match (self.is_right, &self.source) {
            (Some(is_right), Source::Graded(_)) => {
                progress.add(vec![ProgressEntry::Drill { grade: self.grade, is_right }])
            }
            (Some(true), Source::Mistakes { after: Some(board) }) => {
                progress.add(vec![ProgressEntry::Mended(board.clone())])
            }
            _ => {}
        }
    }
}

impl Practice for Drill {
    fn json_name(&self) -> &'static str {
        "drill"
    }

    fn state(&self, _: &Game) -> State {
        match self.is_right {
            None => State::Playing,
            Some(true) => State::Won,
            Some(false) => State::Lost,
        }
    }

    fn check_line(&self, clauses: &[Clause], game: &Game) -> Result<(), Problem> {
        let mut openings =
            clauses.iter().filter(|clause| clause.opens()).flat_map(|clause| resolve(clause, game));
        match (openings.next(), openings.next()) {
            (Some((Action::Chord, _)), _) | (_, Some(_)) => Err(LearnRefusal::OneCell.into()),
            _ => Ok(()),
        }
    }

    /// The answer is not played, so that its proof can be read on the board.
    fn judge(&mut self, game: &Game, action: Action, cell: Cell) -> Option<Vec<Part>> {
        if action != Action::Open {
            return None;
        }
        let position = game.position();
        let odds = solver::odds(&position).ok()?;
        let chance = odds.chance(cell)?;
        self.is_right = Some(chance == 0.0);
        let (note, proof) = match chance {
            0.0 => {
                let proof = solver::prove(&position, &odds, cell);
                (
                    LearnNote::Right { cell },
                    proof.map_or(Vec::new(), |it| proof_parts(&it, Some(game))),
                )
            }
            1.0 => (LearnNote::WrongMine { cell }, safe_cell_parts(game)),
            _ => (LearnNote::Wrong { cell, risk: Percent(chance) }, safe_cell_parts(game)),
        };
        Some([Part::Words(Box::new(note))].into_iter().chain(proof).collect())
    }

    fn write_task(&self, _: &Game, reply: &mut Reply) {
        if self.is_right.is_none() {
            reply.say(LearnNote::Task);
        }
    }

    fn next_exercise(&self) -> Start {
        start(self.source.clone(), None)
    }
}
