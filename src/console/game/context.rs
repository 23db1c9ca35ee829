//! What a game may use and know of the session around it.

use super::focus::Focus;
use crate::console::reply::Reply;
use crate::console::words::{Clock, Note};
use crate::save::Metadata;
use std::time::Duration;

/// What the session knows about its game and the game itself does not.
#[derive(Clone, Copy)]
pub struct GameFacts {
    pub id: u64,
    /// Whether the game has just ended, and had not ended before an `undo` or a `restart`.
    pub is_first_ending: bool,
    pub had_help: bool,
    /// Whether it was ever paused or resumed.
    pub was_interrupted: bool,
    pub clock: Duration,
    pub idle_clicks: u32,
    /// The day on which it ended, if the ending is being stored late, as after a kill.
    pub ended_on: Option<chrono::NaiveDate>,
}

pub struct Context<'a> {
    pub metadata: &'a mut Metadata,
    pub focus: &'a mut Focus,
    pub reply: &'a mut Reply,
    /// Whether the script runs under `--quiet`, whose final board is written as plain text.
    pub is_quiet: bool,
    /// Whether the player has had the legend of a lost board often enough.
    pub knows_legend: bool,
    /// Whether this answer is the one that gives the game's ending tip.
    pub gives_ending_tip: bool,
}

impl Context<'_> {
    /// The sentence of an ending that gives the time. A script has no clock.
    pub fn time_taken(&self) -> Option<Note> {
        self.reply.mode.is_terminal().then_some(Note::ItsTime { time: Clock(self.metadata.clock) })
    }
}
