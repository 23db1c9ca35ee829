//! Enter and clicks after a game has ended. Enter then starts the next game, but it also played the
//! last move, so one that is held down or doubled must not count.

use super::canvas::{bytes_that_fit, print};
use super::terminal_ui::TerminalUi;
use crate::console::reply::{Reply, is_dumb_terminal};
use crate::console::words::{Note, Problem};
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
    /// Whether the last answer was an ending with its offer of a new game.
    shows_offer: bool,
}

impl EndingGuard {
    pub(super) fn note_answer(&mut self, answer: &Result<Reply, Problem>) {
        let is_held_back = answer.as_ref().is_ok_and(|reply| reply.is_held_back);
        self.ignores_until =
            Some(clock::now() + if is_held_back { DOUBLED_ENTER } else { TIME_TO_READ });
        self.shows_offer = answer.as_ref().is_ok_and(|reply| reply.offers_new_game);
    }

    /// Notes that Enter was pressed, and returns whether that was too soon.
    fn is_too_soon(&mut self) -> bool {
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

impl TerminalUi {
    /// Whether the game in view has ended, so that Enter leads on to another.
    pub(super) fn has_ended(&self) -> bool {
        matches!(self.shell.on_enter(), Some(Note::EnterForNewGame | Note::EnterForNext))
    }

    /// Whether an Enter on an empty line comes too soon to leave an ending, or to confirm a line that
    /// was held back. Call it once for each.
    pub(super) fn ignores_enter(&mut self) -> bool {
        let turns_page = self.picture.has_next_page && !self.ending_guard.shows_offer;
        if !(self.has_ended() || self.shell.has_held_line())
            || turns_page
            || self.is_ending_hidden()
            || !self.ending_guard.is_too_soon()
        {
            return false;
        }
        if self.canvas.is_none() && !is_dumb_terminal() {
            // Take back the empty prompt, or a held key would scroll the ending away. If this
            // fails, so does the next prompt, which reports it.
            drop(print("\x1b[A\r\x1b[K"));
        }
        true
    }

    /// Whether the last page of some answer, such as a review, is in the place of the final board.
    /// Enter then brings that board back, and starts no game.
    pub(super) fn is_ending_hidden(&self) -> bool {
        matches!(self.shell.on_enter(), Some(Note::EnterForNewGame))
            && matches!(self.picture.enter_hint, Some(Note::EnterForBoard))
            && self.shell.mode.is_fixed(&self.shell.settings)
            && !self.ending_guard.shows_offer
    }
}
