//! A drill: one position, in which the player is to open a cell that is provably safe, or else
//! to make the best guess.

use super::words::{LearnNote, LearnRefusal};
use crate::console::game::GameFacts;
use crate::console::mines::{
    Clause, Exercise, Minesweeper, Practice, Topic, board_from_text, board_to_text, proof_parts,
    resolve, safe_cell_parts, wrong_flag_in_text,
};
use crate::console::reply::{Field, Part, Reply};
use crate::console::words::{Mines, Percent, Problem, Term};
use crate::store::ProgressEntry;
use mineline::mines::{Action, Game, Grade, State};
use mineline::solver::GuessValue;
use mineline::{Cell, coach, solver};
use std::collections::HashMap;

/// So many right answers in a row raise the grade, and one wrong one lowers it.
const RIGHT_TO_RISE: usize = 3;

/// Where a drill's position comes from.
enum Source {
    Dealt(Topic),
    /// One of the player's own mistakes, and how many are waiting.
    Mistake {
        board: String,
        waiting: usize,
    },
}

struct Drill {
    source: Source,
    /// `None` if no cell is safe, so that the task is to guess.
    grade: Option<Grade>,
    mines: usize,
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

/// `None` if the drill asks for a safe cell, and the board has none.
fn drill_on(board: &str, source: Source) -> Option<Minesweeper> {
    let history = board_from_text(board)?;
    let grade = solver::grade(&history.game().position());
    if grade.is_none() && !matches!(source, Source::Dealt(Topic::Guess)) {
        return None;
    }
    let drill = Drill { source, grade, mines: history.game().setup().mines(), is_right: None };
    Some(Minesweeper::for_practice(history, drill))
}

pub(super) fn of_topic(
    topic: Topic,
    seed: u64,
    progress: &[ProgressEntry],
) -> Result<Minesweeper, Problem> {
    let game = match topic {
        Topic::OwnGrade => coach::drill(level(progress), seed),
        Topic::Grade(grade) => coach::drill(grade, seed),
        Topic::Skill(skill) => coach::skill_drill(skill, seed),
        Topic::Guess => coach::guess_drill(seed),
    };
    Ok(drill_on(&board_to_text(&game, None), Source::Dealt(topic))
        .ok_or(LearnRefusal::NoMistakes)?)
}

pub(super) fn of_mistake(
    after: Option<String>,
    progress: &[ProgressEntry],
) -> Result<Minesweeper, Problem> {
    // The latest comes first, as it is the one that the player has in mind.
    let boards: Vec<&String> = waiting(progress).into_iter().rev().collect();
    let next =
        boards.iter().position(|&it| Some(it) == after.as_ref()).map_or(0, |place| place + 1);
    let drill = |&board: &&String| {
        drill_on(board, Source::Mistake { board: board.clone(), waiting: boards.len() })
    };
    Ok(boards[next..]
        .iter()
        .chain(&boards[..next])
        .find_map(drill)
        .ok_or(LearnRefusal::NoMistakes)?)
}

impl Practice for Drill {
    fn json(&self) -> (&'static str, Vec<Field>) {
        let pattern = match self.source {
            Source::Dealt(Topic::Skill(skill)) => Some(skill.name()),
            Source::Dealt(Topic::Guess) => Some("guess"),
            _ => None,
        };
        let grade = self.grade.map(|grade| Field::new("grade", grade.number()));
        ("drill", grade.into_iter().chain(pattern.map(|it| Field::new("pattern", it))).collect())
    }

    fn introduce(&self, reply: &mut Reply) {
        let mines = Mines(self.mines);
        reply.say(match self.source {
            Source::Dealt(Topic::Skill(skill)) => {
                LearnNote::SkillDrill { skill: Term(skill.name()), mines }
            }
            Source::Dealt(_) => match self.grade {
                Some(grade) => LearnNote::Drill { grade: grade.number(), mines },
                None => LearnNote::GuessDrill { mines },
            },
            Source::Mistake { ref board, waiting } => match wrong_flag_in_text(board) {
                Some(cell) => LearnNote::OldWrongFlag { cell, waiting, mines },
                None => LearnNote::OldMistake { waiting, mines },
            },
        });
    }

    /// An answer that the coach gave counts for nothing.
    fn progress(&self, facts: &GameFacts) -> Option<ProgressEntry> {
        let is_right = self.is_right.filter(|_| !facts.had_help)?;
        match &self.source {
            Source::Dealt(_) => Some(ProgressEntry::Drill { grade: self.grade?, is_right }),
            Source::Mistake { board, .. } => is_right.then(|| ProgressEntry::Mended(board.clone())),
        }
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
        if self.grade.is_none() && chance < 1.0 {
            let GuessValue { win_chance, best_win_chance, best, .. } =
                solver::guess_value(&position, cell)?;
            let (own, most) = (Percent(win_chance), Percent(best_win_chance));
            self.is_right = Some(best == cell);
            return Some(vec![Part::Words(Box::new(match best == cell {
                true => LearnNote::BestGuess { cell, own },
                false => LearnNote::WorseGuess { cell, own, best, most },
            }))]);
        }
        self.is_right = Some(chance == 0.0);
        let (note, proof) = match chance {
            0.0 => {
                let proof = solver::prove(&position, &odds, cell);
                (
                    LearnNote::Right { cell },
                    proof.map_or(Vec::new(), |it| proof_parts(&it, Some(game))),
                )
            }
            _ if self.grade.is_none() => (LearnNote::WrongMine { cell }, Vec::new()),
            1.0 => (LearnNote::WrongMine { cell }, safe_cell_parts(game)),
            _ => (LearnNote::Wrong { cell, risk: Percent(chance) }, safe_cell_parts(game)),
        };
        Some([Part::Words(Box::new(note))].into_iter().chain(proof).collect())
    }

    fn write_task(&self, _: &Game, reply: &mut Reply) {
        if self.is_right.is_none() {
            reply.say(if self.grade.is_some() { LearnNote::Task } else { LearnNote::GuessTask });
        }
    }

    fn is_timed(&self) -> bool {
        true
    }

    fn next(&self) -> Exercise {
        match &self.source {
            Source::Dealt(topic) => Exercise::Drill(*topic),
            Source::Mistake { board, .. } => Exercise::Mistake { after: Some(board.clone()) },
        }
    }
}
