//! A walk through chosen positions of a game, which Enter steps along.

use super::mistakes::Mistakes;
use super::par_walk::ParWalk;
use super::stop::Stop;
use crate::console::reply::Reply;
use crate::console::words::Note;

/// Its stops count from 1. Each is worked out only when the player comes to it.
pub enum Walk {
    Mistakes(Box<Mistakes>),
    Par(ParWalk),
}

impl Walk {
    pub fn count(&self) -> usize {
        match self {
            Self::Mistakes(mistakes) => mistakes.count(),
            Self::Par(par) => par.count(),
        }
    }

    /// `reply` is the one that the stop will be shown in.
    pub fn stop(&self, number: usize, reply: &Reply) -> Stop {
        match self {
            Self::Mistakes(mistakes) => mistakes.stop(number),
            Self::Par(par) => par.stop(number, reply),
        }
    }

    /// The words that offer a stop to Enter.
    pub fn offer(&self, number: usize) -> Note {
        match self {
            Self::Mistakes(_) => Note::EnterForMistake { number, count: self.count() },
            Self::Par(_) => Note::EnterForClick { click: number - 1, clicks: self.count() - 1 },
        }
    }
}
