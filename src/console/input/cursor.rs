//! The cursor of the mouse screen, and the keys that move it.

use super::terminal_ui::TerminalUi;
use crate::console::mines::next_unfinished;
use crossterm::event::KeyCode;
use mineline::Cell;

/// The cells that a capital letter moves the cursor.
const JUMP: isize = 5;

/// Further than any board reaches, so the cursor stops at the edge.
const TO_THE_EDGE: isize = isize::MAX;

/// How many rows down and columns to the right a key moves the cursor.
pub(super) fn movement(key: KeyCode) -> Option<(isize, isize)> {
    Some(match key {
        KeyCode::Left | KeyCode::Char('h') => (0, -1),
        KeyCode::Down | KeyCode::Char('j') => (1, 0),
        KeyCode::Up | KeyCode::Char('k') => (-1, 0),
        KeyCode::Right | KeyCode::Char('l') => (0, 1),
        KeyCode::Char('H') => (0, -JUMP),
        KeyCode::Char('J') => (JUMP, 0),
        KeyCode::Char('K') => (-JUMP, 0),
        KeyCode::Char('L') => (0, JUMP),
        KeyCode::Home => (0, -TO_THE_EDGE),
        KeyCode::PageDown => (TO_THE_EDGE, 0),
        KeyCode::PageUp => (-TO_THE_EDGE, 0),
        KeyCode::End => (0, TO_THE_EDGE),
        _ => return None,
    })
}

impl TerminalUi {
    /// Whether the player has the cursor style's keys.
    pub(super) fn has_cursor_keys(&self) -> bool {
        self.is_on_mouse_screen && self.shell.settings.cursor
    }

    pub(super) fn is_typing(&self) -> bool {
        self.has_typed_colon || !self.typed.is_empty()
    }

    /// Whether letter keys are meant for the board, and not for the input line.
    pub(super) fn keys_act_at_once(&self) -> bool {
        self.shows_board_with_cursor_keys() && !self.is_typing()
    }

    pub(super) fn shows_board_with_cursor_keys(&self) -> bool {
        self.has_cursor_keys() && self.picture.frame.is_some()
    }

    /// Whether the board on the screen is one that a move can be played on.
    fn takes_moves(&self) -> bool {
        self.shell.shows_game() && self.shell.shown().is_some_and(|it| !it.is_over())
    }

    pub(super) fn hide_cursor(&mut self) {
        self.last_cursor = self.cursor.take().or(self.last_cursor);
    }

    /// Shows a hidden cursor in the cursor style, and returns whether it did. It stays hidden while
    /// it would cover a proof's cells, or take Enter from an answer with more pages or a walk.
    pub(super) fn restore_cursor(&mut self) -> bool {
        let is_reading =
            self.picture.has_next_page() || self.scene.shows_proof() || self.shell.has_walk();
        if self.cursor.is_some() || !self.keys_act_at_once() || is_reading {
            return false;
        }
        self.move_cursor((0, 0));
        self.cursor.is_some()
    }

    /// Moves the cursor to the next number that still has work around it.
    pub(super) fn go_to_unfinished(&mut self) {
        if self.cursor.is_none() {
            self.move_cursor((0, 0));
        }
        let (Some(from), Some(game)) = (self.cursor, self.shell.position()) else { return };
        if let Ok(visible) = game.visible()
            && let Some(to) = next_unfinished(from, visible, game.board().size())
        {
            let distance = |side: fn(Cell) -> usize| side(to) as isize - side(from) as isize;
            self.move_cursor((distance(Cell::row), distance(Cell::col)));
        }
    }

    /// The line that starts another game like the one on show. Exercises and army chess have none.
    pub(super) fn new_game_line(&self) -> Option<&'static str> {
        let game = self.shell.shown().filter(|_| self.shell.shows_game())?.current.mines().ok()?;
        game.practice().is_none().then(|| game.next_game().1)
    }

    /// Moves the cursor, as far as the board goes. A hidden cursor only reappears.
    pub(super) fn move_cursor(&mut self, (down, right): (isize, isize)) {
        let has_cursor_keys = self.has_cursor_keys();
        if self.is_typing() || (has_cursor_keys && !self.takes_moves()) {
            return;
        }
        let Some(frame) = &self.picture.frame else { return };
        let Some(session) = self.shell.shown_mut() else { return };
        let Some(from) = self.cursor else {
            // In the cursor style it comes back where it was. Otherwise it starts at the last move.
            let places = if has_cursor_keys {
                [self.last_cursor, session.focus.marked]
            } else {
                [session.focus.marked, self.last_cursor]
            };
            let in_window = places.into_iter().flatten().find(|&cell| frame.shows(cell));
            self.cursor = Some(in_window.unwrap_or(frame.centre()));
            return;
        };
        let cell = Cell::new(
            from.row().saturating_add_signed(down).clamp(1, frame.size.rows()),
            from.col().saturating_add_signed(right).clamp(1, frame.size.cols()),
        );
        session.focus.centre_on(cell, Some(frame.clone()));
        self.cursor = Some(cell);
        self.scene.window_has_moved = true;
    }
}
