//! A walk through chosen positions of a game, such as its mistakes, which Enter steps along.

use crate::console::reply::Part;
use crate::console::view::Highlight;
use crate::console::words::Note;

/// The positions of a walk. Each is worked out only when the player comes to it.
pub trait Stops: Send {
    /// At least one.
    fn count(&self) -> usize;
    /// `number` counts from 1.
    fn stop(&self, number: usize) -> Stop;
    /// The words that offer a stop to Enter.
    fn offer(&self, number: usize) -> Note;
}

pub struct Stop {
    /// Where the game stood, which may be in the middle of a step.
    pub checkpoint: usize,
    pub highlight: Highlight,
    /// What is said under the board.
    pub parts: Vec<Part>,
}

pub struct Walk {
    pub(super) stops: Box<dyn Stops>,
    /// The stop in view, or 0 while the walk is only on offer.
    pub(super) number: usize,
}

impl Walk {
    /// The words that tell what Enter does.
    pub fn on_enter(&self) -> Note {
        if self.number < self.stops.count() {
            self.stops.offer(self.number + 1)
        } else {
            Note::EnterForGame
        }
    }
}
