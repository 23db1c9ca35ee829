//! What Enter does at an ending, and when it is ignored.

use super::canvas::print;
use super::scene::Paging;
use super::terminal_ui::TerminalUi;
use crate::console::probe::is_dumb_terminal;
use crate::console::shell::Enter;

impl TerminalUi {
    /// Whether the game in view has ended, so that Enter leads on to another.
    pub(super) fn has_ended(&self) -> bool {
        matches!(self.shell.on_enter(), Some(Enter::NewGame | Enter::NextExercise))
    }

    /// Whether an Enter on an empty line comes too soon to leave an ending, or to confirm a line that
    /// was held back. Call it once for each.
    pub(super) fn ignores_enter(&mut self) -> bool {
        let turns_page = self.picture.has_next_page() && !self.ending_guard.shows_offer;
        if !(self.has_ended() || self.shell.has_held_line())
            || turns_page
            || self.is_ending_hidden()
            || !self.ending_guard.is_too_soon()
        {
            return false;
        }
        if self.canvas.is_none() && !is_dumb_terminal() {
            // Take back the empty prompt, or a held key would scroll the ending away. If this
            // fails, so does the next prompt, which reports it.
            drop(print("\x1b[A\r\x1b[K"));
        }
        true
    }

    /// Whether the last page of some answer, such as a review, is in the place of the final board.
    /// Enter then brings that board back, and starts no game.
    pub(super) fn is_ending_hidden(&self) -> bool {
        self.shell.on_enter() == Some(Enter::NewGame)
            && self.picture.on_enter == Some(Paging::BackToBoard)
            && self.shell.mode.is_fixed(&self.shell.settings)
            && !self.ending_guard.shows_offer
    }
}
