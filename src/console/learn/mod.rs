//! Lessons and drills: Minesweeper boards with a task.

mod drill;
mod lesson;
mod plan;
mod report;
mod words;

pub use report::write_progress;
pub use words::LearnRefusal;

use super::mines::{Exercise, Minesweeper};
use super::words::Problem;
use crate::save::Origin;
use crate::store::ProgressEntry;

/// Sets up an exercise for a player with this `progress`. Only a drill uses the `seed`.
pub fn start(
    exercise: Exercise,
    seed: u64,
    progress: &[ProgressEntry],
) -> Result<(Minesweeper, Origin), Problem> {
    Ok(match exercise {
        Exercise::Lesson(number) => (lesson::start(number, progress)?, Origin::Given),
        Exercise::Drill(topic) => (drill::of_topic(topic, seed, progress)?, Origin::Seed(seed)),
        Exercise::Mistake { after } => (drill::of_mistake(after, progress)?, Origin::Given),
    })
}
