//! What the keys pressed so far at the prompt mean for the line.

use rustyline::{KeyCode, KeyEvent, Modifiers};

/// The width of the longest prompt of Ctrl-R, without the text that is searched for.
const SEARCH_PROMPT_WIDTH: usize = "(failed reverse-i-search)`': ".len();

#[derive(Default)]
pub(super) struct KeyState {
    /// How many characters Ctrl-R is searching for, while it is.
    pub(super) searched: Option<usize>,
}

impl KeyState {
    /// How wide the editor's prompt may be, if it is that of Ctrl-R.
    pub(super) fn search_prompt_width(&self) -> Option<usize> {
        // A Chinese character takes two columns.
        self.searched.map(|characters| SEARCH_PROMPT_WIDTH + 2 * characters)
    }

    /// Follows the editor into and out of its search, which it does not report.
    pub(super) fn follow_search(&mut self, key: KeyEvent) {
        self.searched = match (key, self.searched) {
            (KeyEvent(KeyCode::Char('R'), Modifiers::CTRL), None) => Some(0),
            (KeyEvent(KeyCode::Char('R' | 'S'), Modifiers::CTRL), searched) => searched,
            (KeyEvent(KeyCode::Char(_), Modifiers::NONE), Some(count)) => Some(count + 1),
            (KeyEvent(KeyCode::Backspace, Modifiers::NONE), Some(count)) => {
                Some(count.saturating_sub(1))
            }
            _ => None,
        };
    }
}
