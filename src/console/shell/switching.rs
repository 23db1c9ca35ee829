//! What it costs to leave a game. Every way into and out of a game goes through here.
//!
//! Turning to another game ends the win streak of each begun game that is left unfinished. A lesson,
//! a drill, a position or a finished game is not another game, and nor is quitting. The rule looks
//! at all the stored games and not only at the current one, so no detour avoids it.

use super::saved_games::recent;
use super::state::{Activity, Shell};
use crate::console::game::Session;
use crate::console::registry;
use crate::save::Stage;
use crate::store::{Store, StoredGame};
use std::collections::BTreeSet;

impl Shell {
    /// Closes the current session, and puts `session` in its place.
    pub(super) fn switch_to(&mut self, session: Session) -> &mut Session {
        self.close_session();
        self.past = None;
        if let Some(store) = &mut self.store
            && session.has_journal()
        {
            leave_recent_games(store);
        }
        if let Some(game) = session.game() {
            game.update_defaults(session.origin().seed().is_some(), &mut self.settings);
        }
        self.activity = Activity::Playing;
        self.session.insert(session)
    }

    /// Closes the current game's journal, and returns whether the game can be resumed.
    pub(super) fn close_session(&mut self) -> bool {
        match (&mut self.session, &mut self.store) {
            (Some(session), Some(store)) => session.close(store),
            _ => false,
        }
    }
}

/// Ends the streaks of the games that the player is turning from, and then marks those as left. A
/// game stays unmarked until its record is stored, so neither a kill nor a full disk saves a streak.
fn leave_recent_games(store: &mut Store) {
    let (begun, others): (Vec<_>, Vec<_>) =
        recent(store).into_iter().filter(|game| !game.is_open).partition(is_begun);
    let failures_before = store.failures();
    end_streaks(&begun, store);
    if store.failures() == failures_before {
        begun.iter().chain(&others).for_each(|game| store.mark_left(game));
    }
}

/// Whether a game is under way and could still count.
fn is_begun(StoredGame { summary, .. }: &StoredGame) -> bool {
    // A long journal that was not closed has no known stage, but its clock tells.
    summary.counts
        && summary.stage.map_or(!summary.clock.is_zero(), |stage| stage == Stage::UnderWay)
}

/// Records that these games were left, unless that is recorded already.
pub(super) fn end_streaks(games: &[StoredGame], store: &mut Store) {
    // Earlier releases did not mark the games that were left, and some recorded them by their ids.
    let may_be_recorded = !games.is_empty() && !store.has_left_games();
    let recorded = if may_be_recorded { store.ids_recorded_as_left() } else { BTreeSet::new() };
    for game in games.iter().filter(|game| !game.is_left && !recorded.contains(&game.id)) {
        // A game can be resumed and left again, and each time counts. Resuming makes the journal
        // longer, so its length gives each time an id of its own.
        registry::record_abandoned(&game.summary, game.id.wrapping_add(game.bytes), store);
    }
}
