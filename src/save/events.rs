//! Reads the events of a save or a journal without playing any move, so a step that
//! was undone and redone a thousand times costs a thousand short lines and no more.

use super::metadata::{Metadata, Tag};
use mineline::formats::Fault;
use mineline::formats::text::is_garbled;
use mineline::history::Author;
use std::time::Duration;

/// A step as it is written.
pub(super) struct Written<'a> {
    pub(super) time: Duration,
    pub(super) author: Author,
    /// The moves, separated by commas.
    pub(super) moves: &'a str,
}

impl Written<'_> {
    fn is_restart(&self) -> bool {
        self.moves.trim_start().starts_with("restart")
    }
}

#[derive(Default)]
pub(super) struct Events<'a> {
    /// The steps that have not been undone, and then those that `redo` would play.
    pub(super) steps: Vec<Written<'a>>,
    pub(super) done: usize,
    pub(super) metadata: Metadata,
}

pub(super) fn illegal(command: &str) -> Fault {
    Fault::IllegalMove(command.trim().chars().take(40).collect())
}

fn read_time(word: &str) -> Option<Duration> {
    let (seconds, millis) = word.split_once('.').filter(|(_, millis)| millis.len() == 3)?;
    let seconds = Duration::from_secs(seconds.parse::<u32>().ok()?.into());
    Some(seconds + Duration::from_millis(millis.parse().ok()?))
}

impl<'a> Events<'a> {
    pub(super) fn follow(&mut self, line: &'a str) -> Result<(), Fault> {
        if line.contains(is_garbled) {
            return Err(Fault::Encoding);
        }
        let (time, what) = line.split_once(' ').unwrap_or_default();
        let time = read_time(time).ok_or(Fault::Expected("SECONDS.MMM MOVE"))?;
        let what = what.trim_start();
        self.metadata.clock = time;
        if let Some(tag) = Tag::from_name(what) {
            self.metadata.tag(tag);
        } else if let Some(count) = what.strip_prefix("idle ") {
            self.metadata.set_idle_clicks(count.trim().parse().map_err(|_| illegal(what))?);
        } else if let Some(checksum) = what.strip_prefix("saved ") {
            self.metadata
                .add_own_save(u32::from_str_radix(checksum, 16).map_err(|_| illegal(what))?);
        } else if what == "undo" {
            self.done = self.done.checked_sub(1).ok_or_else(|| illegal(what))?;
            self.metadata.attempt -= usize::from(self.steps[self.done].is_restart());
        } else if what == "redo" {
            let step = self.steps.get(self.done).ok_or_else(|| illegal(what))?;
            self.metadata.attempt += usize::from(step.is_restart());
            self.done += 1;
        } else if what != "clock" {
            let step = match what.strip_prefix("auto:") {
                Some(moves) => Written { time, author: Author::Machine, moves },
                None => Written { time, author: Author::Player, moves: what },
            };
            if step.is_restart() {
                self.metadata.begin_attempt();
            }
            self.steps.truncate(self.done);
            self.steps.push(step);
            self.done += 1;
        }
        self.metadata.mark_saved();
        Ok(())
    }
}
