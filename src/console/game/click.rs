//! Mouse clicks, as a game receives them.

use crate::console::game_command::GameCommand;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    /// The middle button, or two buttons together.
    Middle,
    Right,
    /// The cursor style's `f` or Space: the right button, but with no question marks.
    Flag,
}

/// What a click does.
pub struct Click {
    pub command: GameCommand,
    /// The line that would have done the same, which the screen shows as if it had been typed.
    pub line: String,
}

impl Click {
    pub fn new(command: impl Into<GameCommand>, line: String) -> Self {
        Self { command: command.into(), line }
    }
}
