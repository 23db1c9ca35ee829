//! What a game of Minesweeper adds to the records and to the progress log.

use super::game::Minesweeper;
use super::words::MinesNote;
use super::{review, start, status};
use crate::console::game::{GameFacts, HelpCost, NextGame, Results, Start};
use crate::console::reply::Reply;
use crate::console::settings::Settings;
use crate::save::AnyHistory;
use crate::store::{GameResult, ProgressLog, Record, Store};
use mineline::mines::{Guesses, Level, Setup, State};
use std::time::SystemTime;

pub(super) fn record(setup: Setup, id: u64, result: GameResult, store: &mut Store) {
    store.record(&Record { id, when: SystemTime::now(), setup, result });
}

impl Minesweeper {
    /// The board and rules whose best times this game counts for. An exercise counts for none.
    fn ranked_setup(&self) -> Option<Setup> {
        self.exercise().is_none().then(|| self.history.game().setup())
    }
}

impl Results for Minesweeper {
    fn help_cost(&self) -> HelpCost {
        if self.practice().is_some() { HelpCost::Silent } else { HelpCost::Announced }
    }

    fn record_ending(&self, facts: &GameFacts, store: &mut Store) -> Option<usize> {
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

    fn record_help(&self, id: u64, store: &mut Store) {
        if let Some(setup) = self.ranked_setup() {
            record(setup, id, GameResult::Quit, store);
        }
    }

    fn record_showing(&self, facts: &GameFacts, progress: &mut ProgressLog<'_>, reply: &mut Reply) {
        if let Some(exercise) = self.exercise() {
            exercise.record_showing(&self.history, facts, progress, reply);
        }
    }

    fn record_progress(
        &self,
        facts: &GameFacts,
        progress: &mut ProgressLog<'_>,
        reply: &mut Reply,
    ) {
        if let Some(exercise) = self.exercise() {
            exercise.record_progress(&self.history, facts, progress, reply);
        }
        if self.practice().is_none() && self.game_state().is_over() {
            review::record_mistakes(&self.history, self.exercise().is_none(), facts, progress);
        }
        if self.ranked_setup().is_some() {
            self.played().record_par(facts, progress);
        }
    }

    fn next_exercise(&self) -> Option<Start> {
        let practice = self.practice()?;
        self.game_state().is_over().then(|| practice.next_exercise())
    }

    /// A daily board has rules that the player did not choose, so only its size is passed on.
    fn next_game(&self) -> NextGame {
        if self.exercise().is_some() {
            let setup = self.history.game().setup();
            let offer = if setup.size() == Level::Expert.setup().size() {
                MinesNote::PlayAfterExpertDaily
            } else {
                MinesNote::PlayAfterDaily
            };
            NextGame { offer: Box::new(offer), start: start::with_board(setup) }
        } else {
            NextGame { offer: Box::new(MinesNote::PlayAgain), start: start::default_game(None) }
        }
    }

    fn has_legend(&self) -> bool {
        self.practice().is_none() && self.game_state() == State::Lost
    }

    fn ending_tip(&self, settings: &Settings) -> Option<&'static str> {
        let rules = [self.history.game().setup().rules(), settings.rules];
        let is_all_luck = rules.iter().all(|rules| rules.guesses() == Guesses::Luck);
        (is_all_luck && self.exercise().is_none() && status::is_lost_to_bad_luck(&self.history))
            .then_some("fair")
    }

    fn update_defaults(&self, has_seed: bool, settings: &mut Settings) {
        let Some(setup) = self.ranked_setup() else { return };
        // A given layout or position has no rules of its own to pass on.
        let has_own_rules = has_seed && self.history.game().open_at_start().is_empty();
        settings.again = if has_own_rules { setup } else { setup.with_rules(settings.rules) };
    }
}
