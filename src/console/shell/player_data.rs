//! The greeting and the menu, which report on the player's data.

use super::on_show::OnShow;
use super::{Shell, saved_games};
use crate::console::daily;
use crate::console::reply::Reply;
use crate::console::session::stored;
use crate::console::words::{Note, Problem};
use crate::store::{ProgressLog, Store};

impl Shell {
    /// The first thing shown when no option starts a game.
    pub fn greeting(&mut self) -> Result<Reply, Problem> {
        let mut reply = self.new_reply();
        // Listing the games stores any ending that a kill left, which the menu may then show.
        let first = self.store.get_mut().as_mut().and_then(saved_games::latest);
        self.offer_menu(&mut reply);
        if let Some(first) = first.filter(|game| !game.is_open) {
            reply.say(Note::CanResume { game: stored::named(&first.summary) });
        } else if self.store.get_mut().as_ref().is_some_and(Store::is_unused) {
            reply.say(Note::Newcomer);
        }
        self.finish_line(Ok(reply))
    }

    /// The menu and, at the prompt, how today's daily boards stand.
    pub(super) fn offer_menu(&mut self, reply: &mut Reply) {
        reply.offer(if self.settings.reader { Note::MenuInOrder } else { Note::Menu });
        if let Some(store) = self.store.get_mut() {
            let mut progress = ProgressLog { store: Some(store), run: &mut self.unstored_progress };
            daily::write_today(&progress.daily_entries(), reply);
        }
    }

    pub(super) fn show_menu(&mut self, reply: &mut Reply) {
        self.interrupt_for(OnShow::Menu);
        reply.is_asked = true;
        self.offer_menu(reply);
    }

    /// Leaves the board for the menu or a pause. At the prompt, stopping the clock marks the game as
    /// interrupted. A script has no clock to stop, but its save shows the same.
    pub(super) fn interrupt_for(&mut self, on_show: OnShow) {
        self.leave_board_for(on_show);
        if let Some(session) = &mut self.session
            && !self.mode.is_terminal()
        {
            session.interrupt();
        }
    }
}
