//! A game of Minesweeper as a session plays it.

use super::par_cache::ParCache;
use super::practice::{Exercise, Practice};
use crate::console::daily::Daily;
use crate::save::Stage;
use mineline::coach::Referee;
use mineline::history::History;
use mineline::mines::{Game, State, Win};

pub struct Minesweeper {
    pub history: History<Game>,
    pub(super) purpose: Purpose,
    /// Made at the first move, from the game's seed.
    pub(super) referee: Option<Referee>,
    /// How many steps at the start the program made, to set up a lesson, a drill or a daily board.
    pub(super) setup_steps: usize,
    pub(super) par_cache: ParCache,
    /// How many flags there were before the present line.
    pub flags_before: usize,
}

/// What a board is played for.
pub(super) enum Purpose {
    Ordinary,
    /// It is played and stored like an ordinary game, but has its own records.
    Daily(Daily),
    /// A lesson or a drill, which judges each move and is never stored.
    Practice(Box<dyn Practice>),
}

impl Minesweeper {
    fn new(history: History<Game>, purpose: Purpose) -> Self {
        let setup_steps = match purpose {
            Purpose::Ordinary => 0,
            Purpose::Daily(_) | Purpose::Practice(_) => history.steps().len().min(1),
        };
        Self {
            flags_before: history.game().flags(),
            history,
            purpose,
            setup_steps,
            referee: None,
            par_cache: ParCache::default(),
        }
    }

    pub fn ordinary(history: History<Game>) -> Self {
        Self::new(history, Purpose::Ordinary)
    }

    pub fn for_daily(history: History<Game>, daily: Daily) -> Self {
        Self::new(history, Purpose::Daily(daily))
    }

    pub fn for_practice(history: History<Game>, practice: impl Practice + 'static) -> Self {
        Self::new(history, Purpose::Practice(Box::new(practice)))
    }

    /// A copy whose steps can be undone, to look at an earlier position.
    pub fn copy(&self) -> Self {
        let copy = Self::ordinary(self.history.clone());
        Self { setup_steps: self.setup_steps, par_cache: self.par_cache.clone(), ..copy }
    }

    pub fn game(&self) -> &Game {
        self.history.game()
    }

    pub(super) fn is_ordinary(&self) -> bool {
        matches!(self.purpose, Purpose::Ordinary)
    }

    pub fn daily(&self) -> Option<&Daily> {
        if let Purpose::Daily(daily) = &self.purpose { Some(daily) } else { None }
    }

    /// The lesson or drill, if it is one.
    pub fn practice(&self) -> Option<&dyn Practice> {
        if let Purpose::Practice(practice) = &self.purpose { Some(&**practice) } else { None }
    }

    /// The lesson or drill that Enter and `next` start, now that this one has ended.
    pub fn next_exercise(&self) -> Option<Exercise> {
        self.practice().filter(|_| self.state().is_over()).map(Practice::next)
    }

    /// A lesson or a drill ends when its task is done, whatever is still covered.
    pub fn state(&self) -> State {
        self.practice().map_or(self.game().state(), |practice| practice.state(self.game()))
    }

    /// How many steps the player cannot undo. Once a lesson or a drill is over, that is all of them.
    pub fn fixed_steps(&self) -> usize {
        let is_answered = self.practice().is_some() && self.state().is_over();
        if is_answered { self.history.steps().len() } else { self.setup_steps }
    }

    pub fn stage(&self) -> Stage {
        let game = self.history.game();
        // Where flags alone can win, a flag begins the game as an `open` does.
        let flags_count = game.setup().rules().win() == Win::Flags && game.layout().is_some();
        // These can be studied as soon as they are shown, so their clocks do not wait for a move.
        let is_timed_at_once = matches!(self.purpose, Purpose::Daily(_))
            || self.practice().is_some_and(Practice::is_timed);
        match self.state() {
            state if state.is_over() => Stage::Over,
            State::Playing if is_timed_at_once => Stage::UnderWay,
            _ if self.history.steps().len() <= self.setup_steps => Stage::Waiting,
            State::Playing => Stage::UnderWay,
            _ if flags_count && game.has_had_a_flag() => Stage::UnderWay,
            _ => Stage::Waiting,
        }
    }
}
