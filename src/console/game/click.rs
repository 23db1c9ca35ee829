//! Mouse clicks, as a game receives them.

use crate::console::words::Words;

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
pub enum Click {
    /// The same as typing this line.
    Line(String),
    /// It has picked up an army chess piece, or says why it has not. No line does that, but the
    /// screen echoes the nearest one.
    Said { echo: String, words: Words },
}
