//! Enter and clicks after a game has ended. Enter then starts the next game, but it also played the
//! last move, so one that is held down or doubled must not count.

use super::canvas::bytes_that_fit;
use crate::console::reply::Reply;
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
        self.shows_offer = answer.as_ref().is_ok_and(|reply| reply.offers_new_game);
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

    /// The line to run for a click at column `x` of the offer: the command in quotes there, or
    /// else an empty line, which is Enter.
    pub(super) fn choice_at(&self, line: &str, x: usize) -> Option<String> {
        if !self.shows_offer {
            return None;
        }
        let clicked = bytes_that_fit(line.chars(), x);
        let quotes: Vec<_> = line.match_indices(['"', '“', '”']).collect();
        for pair in quotes.chunks_exact(2) {
            let (start, opening) = pair[0];
            let (end, _) = pair[1];
            if (start..=end).contains(&clicked) {
                return Some(line[start + opening.len()..end].to_owned());
            }
        }
        let first_sentence_end = line.find(['.', '。'])?;
        (clicked < first_sentence_end).then(String::new)
    }
}
