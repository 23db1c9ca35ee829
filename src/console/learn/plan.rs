//! The lesson files.
#![doc = include_str!("lessons.md")]

use crate::console::words::{Column, Localized, Say, TypedCell, Voice};
use mineline::Cell;
use mineline::mines::{Game, State, Tile};

pub(super) static FILES: &[&str] = include!(concat!(env!("OUT_DIR"), "/lessons.rs"));

#[derive(Default)]
pub(super) struct Plan {
    /// Its name in the progress log, which stays the same if the lessons are reordered.
    pub(super) name: &'static str,
    pub(super) title: Localized,
    pub(super) has_letters: bool,
    /// The rows of its board, separated by slashes.
    pub(super) rows: String,
    pub(super) tasks: Vec<Task>,
}

/// The words of a task. In them `{2}` is a column and `{1 4}` a cell to type, which are written
/// with letters if the board has them.
#[derive(Clone, Copy)]
pub(super) struct TaskWords(Localized);

impl Say for TaskWords {
    fn say(&self, voice: Voice) -> String {
        let text = self.0.say(voice);
        let mut said = String::new();
        let mut rest = text.as_str();
        while let Some((before, after)) = rest.split_once('{')
            && let Some((place, after)) = after.split_once('}')
        {
            said += before;
            if let Ok(col) = place.parse() {
                said += &Column(col).say(voice);
            } else {
                said.extend(cells(place).into_iter().flatten().map(|it| TypedCell(it).say(voice)));
            }
            rest = after;
        }
        said + rest
    }
}

pub(super) struct Task {
    pub(super) words: TaskWords,
    /// What its words say of the position, for a test to check.
    #[cfg_attr(not(test), allow(dead_code))]
    pub(super) claims: Vec<&'static str>,
    pub(super) goal: Goal,
}

#[derive(PartialEq, Eq)]
pub(super) enum Goal {
    Open(Vec<Cell>),
    Flag(Vec<Cell>),
    Win,
    /// Choose a cell with the least risk.
    Guess,
}

impl Goal {
    pub(super) fn is_met(&self, game: &Game) -> bool {
        game.state() == State::Won
            || match self {
                Self::Open(cells) => {
                    cells.iter().all(|&it| matches!(game.tile(it), Some(Tile::Open(_))))
                }
                Self::Flag(cells) => cells.iter().all(|&it| game.tile(it) == Some(Tile::Flag)),
                Self::Win | Self::Guess => false,
            }
    }
}

fn cells(text: &str) -> Option<Vec<Cell>> {
    let numbers: Vec<usize> =
        text.split_whitespace().map(|word| word.parse().ok()).collect::<Option<_>>()?;
    numbers.chunks(2).map(|pair| Some(Cell::new(pair[0], *pair.get(1)?))).collect()
}

impl Plan {
    pub(super) fn parse(file: &'static str) -> Option<Self> {
        let mut plan = Self::default();
        let mut rows = Vec::new();
        let mut words = Localized::default();
        let mut claims = Vec::new();
        for line in file.lines().map(str::trim).filter(|line| !line.is_empty()) {
            let (keyword, rest) = line.split_once(' ').unwrap_or((line, ""));
            let goal = match keyword {
                "open" => Some(Goal::Open(cells(rest)?)),
                "flag" => Some(Goal::Flag(cells(rest)?)),
                "win" => Some(Goal::Win),
                "guess" => Some(Goal::Guess),
                _ => None,
            };
            match (keyword, goal) {
                (_, Some(goal)) => {
                    let words = TaskWords(std::mem::take(&mut words));
                    let claims = std::mem::take(&mut claims);
                    plan.tasks.push(Task { words, claims, goal });
                }
                ("name", _) => plan.name = rest,
                ("title", _) => {
                    plan.title = rest.split_once(" | ").map(|(en, zh)| Localized(en, zh))?
                }
                ("letters", _) => plan.has_letters = true,
                ("row", _) => rows.push(rest.replace(' ', "")),
                ("en", _) => words.0 = rest,
                ("zh", _) => words.1 = rest,
                ("claim", _) => claims.push(rest),
                _ => return None,
            }
        }
        Some(Self { rows: rows.join("/"), ..plan })
    }

    pub(super) fn all() -> Vec<Self> {
        FILES.iter().copied().filter_map(Self::parse).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::{FILES, Goal, Plan};
    use crate::console::mines::board_from_text;
    use mineline::mines::{Action, Game, Move, Tile};
    use mineline::solver;

    fn claims_of(game: &Game) -> Vec<String> {
        let hint = solver::hint(&game.position()).unwrap().unwrap();
        let pattern = hint.proof().and_then(|proof| proof.key_step()?.pattern);
        let pattern = pattern.map(|it| {
            format!("pattern {}{}", it.shape.name(), if it.is_reduced { " reduced" } else { "" })
        });
        hint.grade()
            .map(|grade| format!("grade {}", grade.name()))
            .into_iter()
            .chain(pattern)
            .collect()
    }

    #[test]
    fn the_solver_bears_out_every_lesson() {
        let plans = Plan::all();
        assert!(plans.len() == FILES.len() && plans.len() >= 10);
        for (place, plan) in plans.iter().enumerate() {
            let name = plan.name;
            let mut game = board_from_text(&plan.rows).unwrap().game().clone();
            assert!(!name.is_empty() && plans[..place].iter().all(|other| other.name != name));
            let shown: String =
                game.size().cells().map(|cell| game.tile(cell).unwrap().glyph()).collect();
            assert_eq!(shown, plan.rows.replace('/', "").replace('*', "#"), "{name}");
            for task in &plan.tasks {
                assert!(
                    !task.words.0.0.is_empty()
                        && !task.words.0.1.is_ascii()
                        && !task.goal.is_met(&game),
                    "{name}"
                );
                let odds = solver::odds(&game.position()).unwrap();
                let facts = claims_of(&game);
                assert!(
                    task.claims.iter().all(|claim| facts.contains(&claim.to_string())),
                    "{name}: {facts:?}"
                );
                assert!(
                    odds.cells()
                        .all(|(cell, chance)| chance == 1.0 || game.tile(cell) != Some(Tile::Flag))
                );
                let (action, cells, chance) = match &task.goal {
                    Goal::Open(cells) => (Action::Open, cells, 0.0),
                    Goal::Flag(cells) => (Action::Flag, cells, 1.0),
                    Goal::Win => {
                        mineline::coach::auto(&mut game);
                        assert!(task.goal.is_met(&game), "{name}");
                        continue;
                    }
                    Goal::Guess => {
                        assert!(facts.is_empty(), "{name}");
                        continue;
                    }
                };
                for &cell in cells {
                    assert_eq!(odds.chance(cell), Some(chance), "{name}: {cell}");
                    game.play(Move::At(action, cell)).unwrap();
                }
            }
        }
    }
}
