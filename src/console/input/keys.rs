//! The keys of the prompt that do not behave as the line editor would have them.

use super::terminal_ui::SharedUi;
use rustyline::{
    Cmd, ConditionalEventHandler, Event, EventContext, KeyCode, KeyEvent, Movement, RepeatCount,
};

/// How long the editor waits after Esc for the rest of an escape sequence, such as an arrow's.
pub(super) const ESCAPE_WAIT_MILLIS: u16 = 25;

/// Sees each key before the editor does.
pub(super) struct KeyHandler(pub(super) SharedUi);

impl ConditionalEventHandler for KeyHandler {
    fn handle(&self, event: &Event, _: RepeatCount, _: bool, _: &EventContext) -> Option<Cmd> {
        let key = *event.get(0)?;
        let mut ui = self.0.lock();
        let was_searching = ui.keys.searched.is_some();
        if !ui.history.is_empty() {
            ui.keys.follow_search(key);
        }
        match key {
            KeyEvent(KeyCode::Esc, _) if was_searching => Some(Cmd::Abort),
            KeyEvent(KeyCode::Esc, _) => {
                ui.drop_held_line();
                Some(Cmd::Kill(Movement::WholeBuffer))
            }
            _ => None,
        }
    }
}
