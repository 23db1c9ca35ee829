//! Enter after a game has ended. Enter then starts the next game, but it also played the
//! last move, so one that is held down or doubled must not count.

use crate::console::reply::{Part, Reply};
use crate::console::words::Problem;
use crate::store::clock;
use std::time::{Duration, Instant};

/// Longer than keyboards usually wait before a held key repeats.
const TIME_TO_READ: Duration = Duration::from_millis(800);

/// An Enter this soon after a line was held back is a doubled one, and does not confirm the line.
const DOUBLED_ENTER: Duration = Duration::from_millis(250);

/// An Enter that comes this soon after an ignored one is the same key, still held down.
const REPEAT_GAP: Duration = Duration::from_millis(200);

#[derive(Default)]
pub(super) struct EndingGuard {
    /// Until then, Enter does not leave a game that has ended, or confirm a held line.
    ignores_until: Option<Instant>,
    /// Whether the last input was a click or a key other than Enter, so that no Enter is held down.
    is_enter_up: bool,
    /// Whether the last answer was an ending with its offer of a new game.
    pub(super) shows_offer: bool,
}

impl EndingGuard {
    pub(super) fn note_input(&mut self, is_enter: bool) {
        self.is_enter_up = !is_enter;
        self.ignores_until.take_if(|_| !is_enter);
    }

    pub(super) fn note_answer(&mut self, answer: &Result<Reply, Problem>) {
        let is_held_back = answer.as_ref().is_ok_and(|reply| reply.is_held_back);
        let wait = if is_held_back { DOUBLED_ENTER } else { TIME_TO_READ };
        self.ignores_until = (!self.is_enter_up).then(|| clock::now() + wait);
        let mut parts = answer.iter().flat_map(|reply| &reply.parts);
        self.shows_offer = parts.any(|part| matches!(part, Part::NextGame(_)));
    }

    /// Notes that Enter was pressed, and returns whether that was too soon.
    pub(super) fn is_too_soon(&mut self) -> bool {
        let now = clock::now();
        match self.ignores_until {
            Some(until) if now < until => {
                self.ignores_until = Some(until.max(now + REPEAT_GAP));
                true
            }
            _ => false,
        }
    }
}
