//! What it costs to leave a game. Every way into and out of a game goes through here.
//!
//! Turning to another game ends the win streak of each begun game that is left unfinished. A lesson,
//! a drill, a position or a finished game is not another game, and nor is quitting. The rule looks
//! at all the stored games and not only at the current one, so no detour avoids it.

use super::Shell;
use super::on_show::OnShow;
use super::saved_games::recent;
use crate::console::mines::results;
use crate::console::session::{Current, Session, stored};
use crate::save::{Origin, Stage, Summary};
use crate::store::{GameResult, Store, StoredGame};
use std::collections::BTreeSet;

impl Shell {
    /// Closes the current session, and puts `session` in its place.
    pub(super) fn switch_to(&mut self, session: Session) -> &mut Session {
        self.close_session();
        if let Some(store) = self.store.get_mut()
            && session.current.has_journal()
        {
            leave_recent_games(store);
        }
        if let Current::Mines(game) = &session.current {
            game.update_defaults(session.origin().seed().is_some(), &mut self.settings);
        }
        self.on_show = OnShow::Game;
        self.offer = None;
        self.session.insert(session)
    }

    /// As [`Self::switch_to`], for a game that its first move has started.
    pub(super) fn switch_to_first_game(&mut self, session: Session) {
        let plays_on = self.session.is_some();
        self.switch_to(session);
        if plays_on {
            // A game from a position has no `first` rule, so a bare `new` takes the settings' rules.
            self.settings.again = self.settings.again.with_rules(self.settings.rules);
        } else {
            self.seeds.advance();
        }
    }

    /// The win streak that turning from the current game to another would end.
    pub fn streak_at_stake(&self) -> Option<usize> {
        let session = self.session.as_ref()?;
        session.summary().filter(is_begun)?;
        let setup = session.current.mines().ok()?.ranked_setup()?;
        let results = self.store.borrow_mut().as_mut()?.results_by_board();
        Some(results.get(&setup)?.streak).filter(|&streak| streak > 0)
    }

    /// Closes the current game's journal, and returns whether the game can be resumed.
    pub(super) fn close_session(&mut self) -> bool {
        match (&mut self.session, self.store.get_mut()) {
            (Some(session), Some(store)) => session.close(store),
            _ => false,
        }
    }
}

/// Ends the streaks of the games that the player is turning from, and then marks those as left. A
/// game stays unmarked until its record is stored, so neither a kill nor a full disk saves a streak.
fn leave_recent_games(store: &mut Store) {
    let (begun, others): (Vec<_>, Vec<_>) = recent(store)
        .into_iter()
        .filter(|game| !game.is_open)
        .partition(|game| is_begun(&game.summary));
    let failures_before = store.failures();
    end_streaks(&begun, store);
    if store.failures() == failures_before {
        begun.iter().chain(&others).for_each(|game| store.mark_left(game));
    }
}

/// Whether a game is under way and could still count.
fn is_begun(summary: &Summary) -> bool {
    // A long journal that was not closed has no known stage, but its clock tells.
    summary.counts
        && summary.stage.map_or(!summary.clock.is_zero(), |stage| stage == Stage::UnderWay)
}

/// Records that these games were left, unless that is recorded already.
pub(super) fn end_streaks(games: &[StoredGame], store: &mut Store) {
    // Earlier releases did not mark the games that were left, and some recorded them by their ids.
    let may_be_recorded = !games.is_empty() && !store.marks_left_games();
    let recorded = if may_be_recorded { store.ids_recorded_as_left() } else { BTreeSet::new() };
    for game in games.iter().filter(|game| !game.is_left && !recorded.contains(&game.id)) {
        // A game can be resumed and left again, and each time counts. Resuming makes the journal
        // longer, so its length gives each time an id of its own.
        let id = game.id.wrapping_add(game.bytes);
        // A daily board keeps its own streak.
        let is_daily = matches!(stored::origin(&game.summary), Some(Origin::Daily(_)));
        if let Some(setup) = stored::setup(&game.summary).filter(|_| !is_daily) {
            results::record(setup, id, GameResult::Quit, store);
        }
    }
}
