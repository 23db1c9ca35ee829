//! The keys of the prompt that do not behave as the line editor would have them.

use super::terminal_ui::SharedUi;
use rustyline::{
    Cmd, ConditionalEventHandler, Event, EventContext, KeyCode, KeyEvent, Modifiers, Movement,
    RepeatCount,
};

/// How long the editor waits after Esc for the rest of an escape sequence, such as an arrow's.
pub(super) const ESCAPE_WAIT_MILLIS: u16 = 25;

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
