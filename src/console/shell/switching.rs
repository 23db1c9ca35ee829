//! What it costs to leave a game. Every way into and out of a game goes through here.
//!
//! Turning to another game ends the win streak of each begun game that is left unfinished. A lesson,
//! a drill, a position or a finished game is not another game, and nor is quitting. The rule looks
//! at all the stored games and not only at the current one, so no detour avoids it.

use super::saved_games::{QUICK_BYTES, unfinished};
use super::state::{Activity, Shell};
use crate::console::game::Session;
use crate::console::registry;
use crate::store::{Store, StoredGame};
use mineline::formats::save::Stage;

impl Shell {
    /// Closes the current session, and puts `session` in its place.
    pub(super) fn switch_to(&mut self, session: Session) -> &mut Session {
        self.close_session();
        self.past = None;
        if let Some(store) = &mut self.store
            && session.has_journal()
        {
            let left = begun_games(store);
            end_streaks(&left, store);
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

/// The stored games that are under way and could still count, apart from those that are open.
fn begun_games(store: &mut Store) -> Vec<StoredGame> {
    let mut games = unfinished(store, QUICK_BYTES);
    games.retain(|StoredGame { summary, is_open, .. }| {
        // A long journal that was not closed has no known stage, but its clock tells.
        let has_begun =
            summary.stage.map_or(!summary.clock.is_zero(), |stage| stage == Stage::UnderWay);
        has_begun && summary.counts && !is_open
    });
    games
}

/// Records that these games were left, unless that is recorded already.
pub(super) fn end_streaks(games: &[StoredGame], store: &mut Store) {
    if games.is_empty() {
        return;
    }
    let recorded = store.ids_recorded_as_left();
    for game in games {
        // A game can be resumed and left again, and each time counts. Resuming makes the journal
        // longer, so its length gives each time an id of its own. Earlier releases used the game's id.
        let id = game.id.wrapping_add(game.bytes);
        if !recorded.contains(&id) && !recorded.contains(&game.id) {
            registry::record_abandoned(&game.summary, id, store);
        }
    }
}
