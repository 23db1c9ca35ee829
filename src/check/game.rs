//! One game as the checker has seen it.

use super::board::Board;
use super::program::Reply;
use crate::Size;

pub(super) struct Game {
    /// In mineline's symbols.
    pub(super) board: Board,
    pub(super) moves: Vec<String>,
    /// The answer to the last move.
    pub(super) reply: Reply,
    /// The question that the program asked after the last move, if it has not asked for a move in
    /// these words before. Only the next move will tell whether the game is still on.
    pub(super) new_prompt: Option<String>,
}

impl Game {
    pub(super) fn new(size: Size, reply: Reply) -> Self {
        Self { board: Board::covered(size), moves: Vec::new(), reply, new_prompt: None }
    }
}
