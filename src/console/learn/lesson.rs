//! A lesson: the player makes every move, and one that the numbers do not prove is taken back.

use super::plan::{FILES, Goal, Plan, Task};
use super::words::{LearnNote, LearnRefusal};
use crate::console::game::GameFacts;
use crate::console::mines::{Exercise, Minesweeper, Practice, Topic, board_from_text, proof_parts};
use crate::console::reply::{Field, Part, Reply};
use crate::console::words::{Mines, Percent, Problem};
use crate::store::ProgressEntry;
use mineline::mines::{Action, Game, State};
use mineline::{Cell, solver};

struct Lesson {
    /// From 1.
    number: usize,
    plan: Plan,
    mines: usize,
    has_guessed: bool,
}

pub(super) fn start(
    number: Option<usize>,
    progress: &[ProgressEntry],
) -> Result<Minesweeper, Problem> {
    let plans = Plan::all();
    let count = plans.len();
    let place_of = |entry: &ProgressEntry| {
        plans.iter().position(|plan| *entry == ProgressEntry::Lesson(plan.name.into()))
    };
    let reached = progress.iter().rev().find_map(place_of).map_or(0, |place| (place + 1) % count);
    let number = number.unwrap_or(1 + reached);
    let plan = number.checked_sub(1).and_then(|place| plans.into_iter().nth(place));
    let found = plan.and_then(|plan| Some((board_from_text(&plan.rows)?, plan)));
    let (history, plan) = found.ok_or(LearnRefusal::NoSuchLesson { number, count })?;
    let lesson = Lesson { number, plan, mines: history.game().setup().mines(), has_guessed: false };
    Ok(Minesweeper::for_practice(history, lesson))
}

impl Lesson {
    /// The first task after the last that is done, since a player may run ahead.
    fn task(&self, game: &Game) -> Option<&Task> {
        if self.has_guessed {
            return None;
        }
        let done = self.plan.tasks.iter().rposition(|task| task.goal.is_met(game));
        self.plan.tasks.get(done.map_or(0, |place| place + 1))
    }
}

impl Practice for Lesson {
    fn json(&self) -> (&'static str, Vec<Field>) {
        ("lesson", vec![Field::new("lesson", self.number), Field::new("lessons", FILES.len())])
    }

    fn introduce(&self, reply: &mut Reply) {
        let number = self.number;
        let title = self.plan.title;
        let mines = Mines(self.mines);
        reply.say(LearnNote::Lesson { number, count: FILES.len(), title, mines });
    }

    fn progress(&self, _: &GameFacts) -> Option<ProgressEntry> {
        Some(ProgressEntry::Lesson(self.plan.name.into()))
    }

    fn state(&self, game: &Game) -> State {
        if self.task(game).is_some() { State::Playing } else { State::Won }
    }

    /// Every flag is proven, so a chord needs no judging.
    fn judge(&mut self, game: &Game, action: Action, cell: Cell) -> Option<Vec<Part>> {
        let position = game.position();
        let odds = solver::odds(&position).ok()?;
        let chance = odds.chance(cell)?;
        let risk = Percent(chance);
        let is_guess = self.task(game).is_some_and(|it| it.goal == Goal::Guess);
        let note = match (action, chance) {
            (Action::Open, 1.0) => LearnNote::IsAMine { cell },
            (Action::Flag, 0.0) => LearnNote::IsSafe { cell },
            (Action::Open, 0.0) | (Action::Flag, 1.0) => return None,
            (Action::Open, _) if is_guess => {
                self.has_guessed = odds.cells().all(|(_, other)| other > chance - 1e-9);
                if self.has_guessed {
                    LearnNote::GoodGuess { cell, risk }
                } else {
                    LearnNote::IsRiskier { cell, risk }
                }
            }
            (Action::Open | Action::Flag, _) => LearnNote::IsUnsure { cell, risk },
            _ => return None,
        };
        let proof =
            solver::prove(&position, &odds, cell).map(|proof| proof_parts(&proof, Some(game)));
        Some([Part::Words(Box::new(note))].into_iter().chain(proof.unwrap_or_default()).collect())
    }

    fn write_task(&self, game: &Game, reply: &mut Reply) {
        match self.task(game) {
            Some(task) => reply.say(task.words),
            None if self.number == FILES.len() => reply.say(LearnNote::AllDone),
            None => reply.say(LearnNote::LessonDone { number: self.number }),
        }
    }

    fn next(&self) -> Exercise {
        if self.number < FILES.len() {
            Exercise::Lesson(Some(self.number + 1))
        } else {
            Exercise::Drill(Topic::OwnGrade)
        }
    }

    /// Most lessons speak of covered cells as `#`, so the setting must leave them so.
    fn has_letters(&self) -> Option<bool> {
        Some(self.plan.has_letters)
    }
}
