//! What a game is lent while it answers a line.

use super::focus::Focus;
use crate::console::reply::{Part, Reply};
use crate::console::words::{Note, Say};
use mineline::formats::save::{self, Metadata};

/// What it costs to take help.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HelpCost {
    Free,
    /// It is noted without a word.
    Noted,
    Told,
}

pub struct Context<'a> {
    pub metadata: &'a mut Metadata,
    pub focus: &'a mut Focus,
    pub reply: &'a mut Reply,
    pub help: HelpCost,
    /// Whether the game has ended, whichever of its positions is in view.
    pub is_over: bool,
}

impl Context<'_> {
    /// Keeps the game out of the best times, and says `why` if that is news.
    pub fn take_help(&mut self, why: impl Say + 'static) {
        if self.help != HelpCost::Free
            && self.metadata.tag(save::Tag::Assisted)
            && self.help == HelpCost::Told
        {
            self.reply.push(Part::Aside(Box::new(why)));
        }
    }

    /// As [`Self::take_help`], but looking at a game that has ended helps nobody.
    pub fn take_help_before_the_end(&mut self, why: Note) {
        if !self.is_over {
            self.take_help(why);
        }
    }
}
