//! What it costs to leave a game, or to ask the coach about a position beside it. Every way into
//! and out of a game goes through here, and there are two rules:
//!
//! 1. Turning to another game ends the win streak of each begun game that is left unfinished.
//!    A lesson, a drill, a position or a finished game is not another game, and nor is quitting.
//! 2. Asking about a position makes every begun game assisted, since the position may be a copy.
//!
//! Both look at all the stored games and not only at the current one, so no detour avoids them.

use super::saved_games::{QUICK_BYTES, unfinished};
use super::state::{Activity, Shell};
use crate::console::game::Session;
use crate::console::registry;
use crate::console::reply::{Part, Reply};
use crate::console::words::Note;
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

    /// Tags every begun game as assisted. Call it before the coach may see a position.
    pub(super) fn assist_begun_games(&mut self, reply: &mut Reply) {
        if let Some(session) = &mut self.session {
            session.take_help_if_begun(reply);
        }
        let Some(store) = &mut self.store else { return };
        let mut games = begun_games(store);
        games.retain(|game| registry::has_best_times(&game.summary));
        end_streaks(&games, store);
        for game in &games {
            store.tag_assisted(game);
        }
        if !games.is_empty() {
            reply.push(Part::Aside(Box::new(Note::OthersAssisted { count: games.len() })));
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
fn end_streaks(games: &[StoredGame], store: &mut Store) {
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
