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
//! assert_eq!(best.clicks(), 5);
//! assert!(best.is_exact());
//!
//! let mut game = Game::with_layout(layout, Win::Open);
//! for &mv in best.moves() {
//!     game.play(mv)?;
//! }
//! assert_eq!(game.state(), State::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![doc = include_str!("method.md")]

mod block;
mod candidates;
mod dominance;
mod few;
mod front;
mod layer;
mod order;
mod play;
mod region;
mod shortlist;
mod sweep;

use crate::grid::Spot;
use crate::mines::{Layout, Move};
use crate::solver::Budget;
use play::Play;
use region::Region;

/// The steps for finding good orders, and for the exact sweeps.
const ORDER_BUDGET: Budget = Budget::new(10_000_000);
const SWEEP_BUDGET: Budget = Budget::new(40_000_000);

/// The states that the sweeps may keep once their budget is spent, shared among the candidates.
const BEAM_STATES: usize = 100_000;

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
    let (chords, is_exact) = search(layout);
    let mut play = Play::new(layout);
    play.chord_all(&chords);
    if !is_exact {
        play.chord_greedily();
    }
    Par { moves: play.finish(), is_exact }
}

/// The numbers to chord, and whether they are proven best. Where the board is too large or too
/// wide to sweep, none is chosen.
fn search(layout: &Layout) -> (Vec<Spot>, bool) {
    let Some(candidates) = candidates::find(layout) else { return (Vec::new(), false) };
    let kept = shortlist::shortlist(layout.size(), &candidates);
    let beam = BEAM_STATES / kept.len().max(1);
    let mut order_budget = ORDER_BUDGET;
    let mut sweep_budget = SWEEP_BUDGET;
    let mut chords = Vec::new();
    let mut is_exact = true;
    for part in Region::new(&candidates, &kept).parts() {
        let order =
            order::narrow_order(layout.size(), &Region::new(&candidates, &part), &mut order_budget);
        let region = Region::new(&candidates, &order);
        let Some(steps) = front::steps(&region) else {
            is_exact = false;
            continue;
        };
        let solution = sweep::sweep(&steps, beam, &mut sweep_budget);
        chords.extend(solution.chorded_nodes.iter().map(|&node| region.nodes[node].spot));
        is_exact &= solution.is_exact;
    }
    chords.sort_unstable();
    (chords, is_exact)
}
