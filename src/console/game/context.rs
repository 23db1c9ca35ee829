//! The parts of the session that a game may use while it answers a line.

use super::focus::Focus;
use super::walk::Stops;
use crate::console::reply::{Part, Reply};
use crate::console::words::{Clock, Note, Say};
use crate::save::{Metadata, Tag};

/// What happens when the player takes help, such as a hint or an undo.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HelpCost {
    /// Nothing, because the game has no best times.
    Free,
    /// The game is tagged as assisted, and the player is not told.
    Silent,
    /// The game is tagged as assisted, and the player is told the first time.
    Announced,
}

pub struct Context<'a> {
    pub metadata: &'a mut Metadata,
    pub focus: &'a mut Focus,
    pub reply: &'a mut Reply,
    pub help_cost: HelpCost,
    /// Whether the game has ended, even if an earlier position of it is in view.
    pub is_over: bool,
    /// Whether the game is one from the archive.
    pub is_past: bool,
    /// Whether the script runs under `--quiet`, whose final board is written as plain text.
    pub is_quiet: bool,
    /// Whether the player has had the legend of a lost board often enough.
    pub knows_legend: bool,
    /// Whether this answer is the one that gives the game's ending tip.
    pub gives_ending_tip: bool,
    /// Positions that the answer offers to show, one for each Enter.
    pub offered_walk: Option<Box<dyn Stops>>,
}

impl Context<'_> {
    /// The sentence of an ending that gives the time. A script has no clock.
    pub fn time_taken(&self) -> Option<Note> {
        self.reply.mode.is_terminal().then_some(Note::ItsTime { time: Clock(self.metadata.clock) })
    }

    /// Tags the game as assisted, which keeps it out of the best times. `why` tells the player.
    pub fn take_help(&mut self, why: impl Say + 'static) {
        if self.help_cost == HelpCost::Free {
            return;
        }
        let is_first_help = self.metadata.tag(Tag::Assisted);
        if is_first_help && self.help_cost == HelpCost::Announced {
            self.reply.push(Part::Aside(Box::new(why)));
        }
    }

    /// As [`Self::take_help`] while the game goes on. After its end, this does nothing.
    pub fn take_help_before_the_end(&mut self, why: Note) {
        if !self.is_over {
            self.take_help(why);
        }
    }
}
