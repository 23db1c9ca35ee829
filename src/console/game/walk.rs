//! A walk through chosen positions of a game, such as its mistakes, which Enter steps along.

use crate::console::reply::{Part, Reply};
use crate::console::view::Highlight;
use crate::console::words::Note;
use mineline::Cell;

/// The positions of a walk. Each is worked out only when the player comes to it.
pub trait Stops: Send {
    /// At least one.
    fn count(&self) -> usize;
    /// Whether the first stop is shown without waiting for Enter.
    fn begins_at_once(&self) -> bool {
        false
    }
    /// `number` counts from 1. `reply` is the one that the stop will be shown in.
    fn stop(&self, number: usize, reply: &Reply) -> Stop;
    /// The words that offer a stop to Enter.
    fn offer(&self, number: usize) -> Note;
}

/// Which position of a game's board a stop shows.
#[derive(Clone, Copy)]
pub enum Moment {
    /// Where the game stood, which may be in the middle of a step.
    Checkpoint(usize),
    /// A fresh game after this many clicks of par.
    Par(usize),
}

pub struct Stop {
    pub moment: Moment,
    /// The cells that a screen reader is told of, as changed since the stop before.
    pub changed: Vec<Cell>,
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
