//! The patterns that a player can practise, and how a game went at each of them.

use super::judge::Choice;
use super::review::review_watching;
use crate::history::History;
use crate::mines::{Game, Grade, Move, Position};
use crate::solver;
use std::time::Duration;

named_enum! {
    /// What it takes to see the easiest safe cell of a position, where one number is not enough.
    pub enum Skill {
        /// The pattern 1-1.
        OneOne = "1-1",
        /// The pattern 1-2.
        OneTwo = "1-2",
        /// The pattern 1-2-1.
        OneTwoOne = "1-2-1",
        /// The pattern 1-2-2-1.
        OneTwoTwoOne = "1-2-2-1",
        /// Reasoning through three numbers or more.
        Chain = "chain",
        /// Reasoning with the total of mines.
        Counting = "counting",
    }
}

impl Skill {
    /// The skill that the proof of the position's [hint](solver::hint) takes, if it has a name.
    pub fn of(position: &Position) -> Option<Self> {
        match solver::grade(position)? {
            Grade::One => None,
            Grade::Two => {
                let hint = solver::hint(position).ok()??;
                Self::from_name(hint.proof()?.key_step()?.pattern?.shape.name())
            }
            Grade::All => Some(Self::Chain),
            Grade::Total => Some(Self::Counting),
        }
    }

    /// The grade of the positions that need it.
    pub fn grade(self) -> Grade {
        match self {
            Self::Chain => Grade::All,
            Self::Counting => Grade::Total,
            _ => Grade::Two,
        }
    }
}

/// A position of a game in which a skill was the easiest way on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sighting {
    /// That skill.
    pub skill: Skill,
    /// The time since the player last opened a cell, so it includes any flags.
    pub time: Duration,
    /// Whether the player guessed needlessly there.
    pub has_guessed: bool,
}

/// What a game shows of its player's strengths.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Study {
    /// One for each step that opened a cell in a position that needed a skill.
    pub sightings: Vec<Sighting>,
    /// How many guesses were forced, with no safe cell anywhere.
    pub forced_guesses: usize,
    /// How much more risk those took than the safest cells had, added up.
    pub extra_risk: f64,
}

/// Looks at each position in which the player opened a cell. It stops at a restart, after which
/// the player knows more than the board shows.
pub fn study(history: &History<Game>) -> Study {
    let steps = history.steps().take_while(|step| !step.moves.contains(&Move::Restart));
    let times: Vec<Duration> = steps.map(|step| step.time).collect();
    let mut study = Study::default();
    let mut last_step = 0;
    review_watching(history, |game, judgement| {
        let Some(&now) = times.get(judgement.step - 1) else { return };
        if judgement.choice == Choice::Forced && judgement.least_risk > 0.0 && judgement.exact {
            study.forced_guesses += 1;
            study.extra_risk += judgement.risk - judgement.least_risk;
        }
        // The later cells of a step were chosen on the position before it.
        let before = std::mem::replace(&mut last_step, judgement.step);
        if before != judgement.step
            && let Some(skill) = Skill::of(&game.position())
        {
            let since = before.checked_sub(1).map_or(Duration::ZERO, |index| times[index]);
            let time = now.saturating_sub(since);
            study.sightings.push(Sighting {
                skill,
                time,
                has_guessed: judgement.choice.is_needless(),
            });
        }
    });
    study
}
