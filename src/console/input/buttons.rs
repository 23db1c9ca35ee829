//! Turns the presses and releases of mouse buttons into clicks.

use crate::console::game::Button;
use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};

#[derive(Default)]
pub(super) struct Buttons {
    held: Vec<MouseButton>,
    /// The click that the next release makes.
    pending: Option<Button>,
}

impl Buttons {
    /// Follows an event, and returns the click that it completes. A click is made on release, so
    /// that the player can slide off a cell that was pressed by mistake.
    pub(super) fn follow(&mut self, event: MouseEvent) -> Option<Button> {
        match event.kind {
            MouseEventKind::Down(button) => {
                self.held.retain(|&held| held != button);
                self.held.push(button);
                self.pending = Some(match self.held[..] {
                    // A Mac's right button.
                    [MouseButton::Left] if event.modifiers.contains(KeyModifiers::CONTROL) => {
                        Button::Right
                    }
                    [MouseButton::Left] => Button::Left,
                    [MouseButton::Right] => Button::Right,
                    _ => Button::Middle,
                });
            }
            MouseEventKind::Up(button) => {
                // Older terminals report every release as the left button's.
                if !self.held.contains(&button) {
                    self.held.clear();
                }
                self.held.retain(|&held| held != button);
                return self.pending.take();
            }
            // No button is down, although a release outside the window may have gone unreported.
            MouseEventKind::Moved => *self = Self::default(),
            _ => {}
        }
        None
    }
}
