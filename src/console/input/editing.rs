//! The line editor's hooks, from which the preview is drawn.

use super::canvas::print;
use super::completion::complete;
use super::terminal::{self, RedrawCause};
use super::terminal_ui::{PROMPT, SharedUi, dimmed};
use crate::console::words::{List, Note};
use rustyline::completion::{Completer, Pair, longest_common_prefix};
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::{Hint, Hinter};
use rustyline::validate::{ValidationContext, ValidationResult, Validator};
use rustyline::{Context, Helper};
use std::borrow::Cow;
use std::cell::Cell;
use unicode_width::UnicodeWidthStr;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Progress {
    /// The editor has yet to draw its line.
    Starting,
    Typing,
    /// The line has taken more than one row, so the screen may have scrolled.
    Spilled,
}

pub(super) struct Hooks {
    pub(super) ui: SharedUi,
    pub(super) progress: Cell<Progress>,
}

/// The right arrow would put a `String` hint into the line.
pub(super) struct Dim(String);

impl Hint for Dim {
    fn display(&self) -> &str {
        &self.0
    }

    fn completion(&self) -> Option<&str> {
        None
    }
}

impl Hinter for Hooks {
    type Hint = Dim;

    fn hint(&self, line: &str, caret: usize, _: &Context<'_>) -> Option<Dim> {
        let before = self.progress.get();
        if before == Progress::Starting {
            terminal::note_raw(true);
        }
        let mut ui = self.ui.lock();
        let spills = line.contains('\n') || PROMPT.len() + line.width() >= ui.style().screen.width;
        match (before == Progress::Spilled, spills) {
            (true, true) => return None,
            (false, true) => {
                // The answer makes way, so that a few more rows do not scroll the board.
                (ui.scene.makes_way, ui.typed) = (true, String::new());
                drop(ui.draw(true));
                self.progress.set(Progress::Spilled);
                terminal::modes().is_waiting = false;
                return None;
            }
            (true, false) => {
                // The editor has yet to take its extra rows away, so all is drawn a moment later.
                (ui.scene.makes_way, ui.typed, ui.caret) = (false, line.to_owned(), caret);
                self.progress.set(Progress::Typing);
                let mut modes = terminal::modes();
                (modes.is_waiting, modes.redraw_cause) = (true, Some(RedrawCause::Overdrawn));
                return None;
            }
            (false, false) => {}
        }
        self.progress.set(Progress::Typing);
        // The editor asks again about the same line only after it has cleared or left the screen.
        let is_whole = before == Progress::Typing && line == ui.typed;
        (ui.typed, ui.caret) = (line.to_owned(), caret);
        ui.draw(is_whole).ok().map(Dim)
    }
}

impl Highlighter for Hooks {
    fn highlight_hint<'h>(&self, hint: &'h str) -> Cow<'h, str> {
        dimmed(hint).into()
    }

    /// This is the one hook that hears of the cursor's moves.
    fn highlight_char(&self, _: &str, caret: usize, _: CmdKind) -> bool {
        self.ui.lock().caret = caret;
        false
    }
}

impl Validator for Hooks {
    /// The editor ends a line with a line feed, which on the bottom row would scroll the board.
    fn validate(&self, _: &mut ValidationContext<'_>) -> rustyline::Result<ValidationResult> {
        terminal::modes().is_waiting = false;
        if self.ui.lock().canvas.is_some() && self.progress.get() == Progress::Typing {
            print("\x1b[A")?;
        }
        Ok(ValidationResult::Valid(None))
    }
}

impl Completer for Hooks {
    type Candidate = Pair;

    /// The editor's own list would scroll the board, so under one the choices are an answer.
    fn complete(
        &self,
        line: &str,
        caret: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<Pair>)> {
        let (start, choices) = complete(&line[..caret]);
        let mut ui = self.ui.lock();
        if choices.len() < 2 || ui.canvas.is_none() || self.progress.get() == Progress::Spilled {
            return Ok((start, choices));
        }
        let shared = longest_common_prefix(&choices).unwrap_or(&line[start..caret]).to_owned();
        ui.tell(Note::Choices { names: List::up_to(choices.into_iter().map(|it| it.display), 20) });
        Ok((start, vec![Pair { display: shared.clone(), replacement: shared }]))
    }
}

impl Helper for Hooks {}
