//! What a game of Minesweeper adds to the records and to the progress log, and what follows it.

use super::game::{Minesweeper, Purpose};
use super::words::MinesNote;
use super::{review, status};
use crate::console::game::GameFacts;
use crate::console::reply::Reply;
use crate::console::settings::Settings;
use crate::save::AnyHistory;
use crate::store::{GameResult, ProgressLog, Record, Store};
use mineline::mines::{Guesses, Level, Setup, State};
use std::time::SystemTime;

pub fn record(setup: Setup, id: u64, result: GameResult, store: &mut Store) {
    store.record(&Record { id, when: SystemTime::now(), setup, result });
}

impl Minesweeper {
    /// The board and rules whose best times this game counts for, if it is an ordinary game.
    pub fn ranked_setup(&self) -> Option<Setup> {
        self.is_ordinary().then(|| self.game().setup())
    }

    /// Records the first ending of a game without help, and returns its place in the best times.
    pub fn record_ending(&self, facts: &GameFacts, store: &mut Store) -> Option<usize> {
        let setup = self.ranked_setup()?;
        let game = self.history.game();
        if game.state() != State::Won {
            record(setup, facts.id, GameResult::Lost, store);
            return None;
        }
        let time = self.history.last()?.time;
        let bbbv = game.metrics()?.solved_bbbv;
        record(
            setup,
            facts.id,
            GameResult::Won { time, bbbv, interrupted: facts.was_interrupted },
            store,
        );
        store.place_in_best_times(setup, facts.id)
    }

    /// Called after every change, to log what the player has learnt and to comment on it.
    pub fn record_progress(
        &self,
        facts: &GameFacts,
        progress: &mut ProgressLog<'_>,
        reply: &mut Reply,
    ) {
        if !self.state().is_over() {
            return;
        }
        match &self.purpose {
            Purpose::Ordinary => {
                review::record_mistakes(&self.history, true, facts, progress);
                self.record_par(facts, progress);
            }
            Purpose::Daily(daily) => {
                daily.record_progress(&self.history, facts, progress, reply);
                review::record_mistakes(&self.history, false, facts, progress);
            }
            Purpose::Practice(practice) if facts.is_first_ending => {
                progress.add(Vec::from_iter(practice.progress(facts)))
            }
            Purpose::Practice(_) => {}
        }
    }

    /// The words that offer the next game, and the line that starts it. A daily board has rules
    /// that the player did not choose, so only its size is passed on.
    pub fn next_game(&self) -> (MinesNote, &'static str) {
        match self.game().setup().level() {
            _ if self.is_ordinary() => (MinesNote::PlayAgain, "new"),
            Some(Level::Expert) => (MinesNote::PlayAfterExpertDaily, "new expert"),
            _ => (MinesNote::PlayAfterDaily, "new intermediate"),
        }
    }

    /// Whether the game was lost in a way that the rule `fair` would have prevented.
    pub fn needs_fair_tip(&self, settings: &Settings) -> bool {
        let rules = [self.game().setup().rules(), settings.rules];
        let is_all_luck = rules.iter().all(|rules| rules.guesses() == Guesses::Luck);
        is_all_luck && self.is_ordinary() && status::is_lost_to_bad_luck(&self.history)
    }

    /// Notes in the settings what a later bare `new` starts.
    pub fn update_defaults(&self, has_seed: bool, settings: &mut Settings) {
        let Some(setup) = self.ranked_setup() else { return };
        // A given layout or position has no rules of its own to pass on.
        let has_own_rules = has_seed && self.history.game().open_at_start().is_empty();
        settings.again = if has_own_rules { setup } else { setup.with_rules(settings.rules) };
    }
}
