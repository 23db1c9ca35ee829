//! The screens that report on the player's data: the greeting, the menu and `best`.

use super::menu;
use super::saved_games;
use super::state::Shell;
use crate::console::command::BestTopic;
use crate::console::reply::Reply;
use crate::console::words::{Note, Problem};
use crate::console::{best, registry};
use crate::store::{ProgressLog, Store};

impl Shell {
    /// The first thing shown when no option starts a game.
    pub fn greeting(&mut self) -> Result<Reply, Problem> {
        let mut reply = Reply::new(self.mode, self.settings);
        // Listing the games stores any ending that a kill left, which the menu may then show.
        let first = self.store.as_mut().and_then(saved_games::first);
        self.offer_menu(&mut reply);
        if let Some(first) = first.filter(|game| !game.is_open) {
            reply.say(Note::CanResume { game: saved_games::named(&first.summary) });
        } else if self.store.as_ref().is_some_and(Store::is_unused) {
            reply.say(Note::Newcomer);
        }
        self.finish_line(self.activity, Ok(reply))
    }

    pub(super) fn show_best_times(&mut self, topic: BestTopic, reply: &mut Reply) {
        if let Some(store) = &mut self.store {
            // Listing the games records any that ended just as the program was killed.
            saved_games::unfinished(store, u64::MAX);
        }
        let entries =
            ProgressLog { store: self.store.as_mut(), run: &mut self.unstored_progress }.entries();
        best::answer(topic, self.store.as_mut(), &entries, reply);
    }

    /// The menu and, at the prompt, how today's daily boards stand.
    pub(super) fn offer_menu(&mut self, reply: &mut Reply) {
        reply.offer(menu::menu(&self.settings));
        if self.mode.is_terminal() {
            let mut progress =
                ProgressLog { store: self.store.as_mut(), run: &mut self.unstored_progress };
            registry::write_daily_today(&progress.daily_entries(), reply);
        }
    }
}
