//! What the coach says of the rule for guesses.

use super::visible_board::VisibleBoard;
use super::words::CoachNote;
use crate::console::settings::Settings;
use crate::console::words::Term;
use mineline::Cell;
use mineline::mines::{Guesses, Position};
use mineline::solver::{self, Odds};

/// The rule that the next move would be played under, if it is `fair` or `cruel`.
#[derive(Clone, Copy)]
pub(super) struct GuessRule {
    guesses: Guesses,
    /// On a no-guess board, mines move only to punish.
    spares_forced: bool,
}

/// What the rule would make of a guess.
#[derive(Clone, Copy)]
pub(super) enum Fate {
    Safe,
    MayLose,
    Loses,
}

impl GuessRule {
    /// A position is played on under the rule that is set.
    pub(super) fn of(board: &dyn VisibleBoard, settings: &Settings) -> Option<Self> {
        let rule = match board.game() {
            // Until the mines are laid, no cell is a guess.
            Some(game) if game.layout().is_none() => return None,
            Some(game) => {
                let rules = game.setup().rules();
                Self { guesses: rules.guesses(), spares_forced: !rules.no_guess() }
            }
            None => Self { guesses: settings.rules.guesses(), spares_forced: true },
        };
        (rule.guesses != Guesses::Luck).then_some(rule)
    }

    /// The rule, if it makes every guess in the position of `odds` safe.
    pub(super) fn sparing_all(
        board: Option<&dyn VisibleBoard>,
        odds: &Odds,
        settings: &Settings,
    ) -> Option<Self> {
        let rule = Self::of(board?, settings)?;
        let are_all_forced = odds.is_exact() && odds.safe_cells().next().is_none();
        (rule.spares_forced && are_all_forced).then_some(rule)
    }

    /// `cell` must be a guess. `None` if the rule would leave it to luck for want of a ruling.
    pub(super) fn fate(self, position: &Position, cell: Cell) -> Option<Fate> {
        match solver::is_forced_guess(position, cell).ok()? {
            true if self.spares_forced => Some(Fate::Safe),
            true => None,
            false if self.guesses == Guesses::Cruel => Some(Fate::Loses),
            false => Some(Fate::MayLose),
        }
    }

    pub(super) fn note(self, fate: Fate) -> CoachNote {
        let rule = self.name();
        match fate {
            Fate::Safe => CoachNote::CannotLose { rule },
            Fate::MayLose => CoachNote::MayLose { rule },
            Fate::Loses => CoachNote::AlwaysLoses { rule },
        }
    }

    pub(super) fn name(self) -> Term {
        Term(self.guesses.name())
    }
}

impl Fate {
    pub(super) fn json_name(self) -> &'static str {
        match self {
            Self::Safe => "safe",
            Self::MayLose => "luck",
            Self::Loses => "loses",
        }
    }
}
