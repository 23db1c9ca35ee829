//! What a command is about, which decides what it does while the player looks back.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// It changes the game, so it is not played while the player looks back.
    Move,
    /// It asks about the position in view, which may be an earlier one.
    Position,
    /// It is about the whole game, whichever position is in view.
    Whole,
}
