//! The keys of the prompt that do not behave as the line editor would have them.

use super::terminal_ui::SharedUi;
use rustyline::{
    Cmd, ConditionalEventHandler, Event, EventContext, KeyCode, KeyEvent, Modifiers, Movement,
    RepeatCount,
};

/// How long the editor waits after Esc for the rest of an escape sequence, such as an arrow's.
pub(super) const ESCAPE_WAIT_MILLIS: u16 = 25;

/// The width of the longest prompt of Ctrl-R, without the text that is searched for.
const SEARCH_PROMPT_WIDTH: usize = "(failed reverse-i-search)`': ".len();

/// What the keys pressed so far mean for the line.
#[derive(Default)]
pub(super) struct KeyState {
    /// How many characters Ctrl-R is searching for, while it is.
    searched: Option<usize>,
    /// A key that arrived together with Esc. The line is dropped, and this starts the next one.
    pub(super) after_escape: Option<char>,
}

impl KeyState {
    /// How wide the editor's prompt may be, if it is that of Ctrl-R.
    pub(super) fn search_prompt_width(&self) -> Option<usize> {
        // A Chinese character takes two columns.
        self.searched.map(|characters| SEARCH_PROMPT_WIDTH + 2 * characters)
    }

    /// Follows the editor into and out of its search, which it does not report.
    fn follow_search(&mut self, key: KeyEvent) {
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

/// Sees each key before the editor does.
pub(super) struct KeyHandler(pub(super) SharedUi);

impl ConditionalEventHandler for KeyHandler {
    fn handle(&self, event: &Event, _: RepeatCount, _: bool, cx: &EventContext) -> Option<Cmd> {
        let key = *event.get(0)?;
        let mut ui = self.0.lock();
        let was_searching = ui.keys.searched.is_some();
        if !ui.history.is_empty() {
            ui.keys.follow_search(key);
        }
        let is_at_end = cx.pos() == cx.line().len();
        match key {
            KeyEvent(KeyCode::Esc, _) if was_searching => Some(Cmd::Abort),
            KeyEvent(KeyCode::Esc, _) | KeyEvent(KeyCode::Enter, Modifiers::ALT) => {
                ui.drop_held_line();
                Some(Cmd::Kill(Movement::WholeBuffer))
            }
            // A slow connection can deliver Esc and the next key together, which reads as Alt and
            // that key. Alt keeps its meaning only where it has a word to move over or to delete.
            KeyEvent(KeyCode::Char('b'), Modifiers::ALT) if cx.pos() > 0 => None,
            KeyEvent(KeyCode::Char('f' | 'd'), Modifiers::ALT) if !is_at_end => None,
            KeyEvent(KeyCode::Char(c), Modifiers::ALT) => {
                ui.drop_held_line();
                ui.keys.after_escape = Some(c);
                Some(Cmd::AcceptLine)
            }
            _ => None,
        }
    }
}
