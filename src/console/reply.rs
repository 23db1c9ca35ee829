//! The answer to a line, as data. Only a renderer turns it into text or JSON.

use super::words::{Say, Words};
use mineline::Cell;
use mineline::army::Turn;
use mineline::mines::{Metrics, Position};
use mineline::solver::Odds;

/// Why the board is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Showing {
    /// A game was started, loaded or restarted.
    Fresh,
    /// A move changed it.
    Changed,
    Asked,
    /// It was asked for without a window.
    Whole,
}

pub enum Part {
    Words(Words),
    /// A remark that is never what a line asked to see.
    Aside(Words),
    /// The current game's board.
    Board(Showing),
    /// The current game's secrets.
    Answer,
    /// A script's new game has this seed.
    Seed(u64),
    /// The line that `code` prints, which must not be wrapped.
    Code(String),
    Odds {
        odds: Box<Odds>,
        position: Box<Position>,
        centre: Option<Cell>,
    },
    /// Whatever is on the screen is to be hidden.
    Clear,
    /// Something that JSON has fields for, and that other parts put into words.
    Data(Data),
}

pub enum Data {
    /// The cells whose glyphs changed.
    Changed(Vec<Cell>),
    Stats {
        metrics: Metrics,
        clicks: usize,
        assisted: bool,
    },
    /// `because` and `uses_total` come with a safe cell.
    Hint {
        cell: Cell,
        risk: f64,
        proof: Option<(Vec<Cell>, bool)>,
    },
    ArmyHint(Turn),
    ComputerTurn(Turn),
    Turns(Vec<Turn>),
}

#[derive(Default)]
pub struct Reply {
    pub parts: Vec<Part>,
    /// Whether the line asked to see something, so that `--quiet` prints it.
    pub is_asked: bool,
}

impl Reply {
    pub fn saying(words: impl Say + 'static) -> Self {
        Self { parts: vec![Part::Words(Box::new(words))], is_asked: false }
    }

    pub fn push(&mut self, part: Part) {
        self.parts.push(part);
    }

    pub fn say(&mut self, words: impl Say + 'static) {
        self.push(Part::Words(Box::new(words)));
    }

    /// Says something that the line asked to see.
    pub fn answer(&mut self, words: impl Say + 'static) {
        self.is_asked = true;
        self.say(words);
    }

    pub fn show(&mut self, part: Part) {
        self.is_asked = true;
        self.push(part);
    }

    pub fn data(&mut self, data: Data) {
        self.push(Part::Data(data));
    }
}
