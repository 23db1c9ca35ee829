//! Par: the fewest clicks that win a board, for a player who knows the mines.
//!
//! An open, a flag and a chord cost one click each. Openings spread for nothing, no flag is needed
//! to win, and any cell may be the first.
//!
//! ```
//! use mineline::mines::{Game, Layout, State, Win};
//! use mineline::{Cell, Size, par};
//!
//! let layout = Layout::new(Size::new(3, 3)?, [Cell::new(2, 2)])?;
//! let best = par(&layout);
//! assert_eq!(layout.bbbv(), 8);
//! assert!(best.clicks() < 8);
//!
//! let mut game = Game::with_layout(layout, Win::Open);
//! for &mv in best.moves() {
//!     game.play(mv)?;
//! }
//! assert_eq!(game.state(), State::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod play;

use crate::mines::{Layout, Move};
use play::Play;

/// The best way to win a board that [`par`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Par {
    moves: Vec<Move>,
    is_exact: bool,
}

impl Par {
    /// The number of clicks. It is never below the true par, nor above the 3BV.
    pub fn clicks(&self) -> usize {
        self.moves.len()
    }

    /// One move for each click. They win a fresh game on the same mines, under
    /// [`Win::Open`](crate::mines::Win::Open) and without auto-chord.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Whether it is proven that no fewer clicks win. If not, the true par is at most
    /// [`clicks`](Self::clicks).
    pub fn is_exact(&self) -> bool {
        self.is_exact
    }
}

/// The fewest clicks that win `layout`, and one way to do it.
///
/// The search has a budget of steps, so it is quick on any board and gives the same answer on any
/// machine. Past the budget, the answer is the best one found, and is not [exact](Par::is_exact).
pub fn par(layout: &Layout) -> Par {
    let mut play = Play::new(layout);
    play.chord_greedily();
    let moves = play.finish();
    Par { is_exact: moves.len() == 1, moves }
}
