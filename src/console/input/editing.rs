//! The hooks that rustyline calls as a line is edited. They draw the preview.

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
pub(super) enum LineState {
    /// The editor has yet to draw its line.
    Starting,
    Typing,
    /// The line has taken more than one row, so the screen may have scrolled.
    MultiRow,
}

pub(super) struct Hooks {
    pub(super) ui: SharedUi,
    pub(super) line_state: Cell<LineState>,
}

/// A hint that is only shown. With a plain `String`, the right arrow would insert it in the line.
pub(super) struct DisplayOnlyHint(String);

impl Hint for DisplayOnlyHint {
    fn display(&self) -> &str {
        &self.0
    }

    fn completion(&self) -> Option<&str> {
        None
    }
}

impl Hinter for Hooks {
    type Hint = DisplayOnlyHint;

    fn hint(&self, line: &str, caret: usize, _: &Context<'_>) -> Option<DisplayOnlyHint> {
        let before = self.line_state.get();
        if before == LineState::Starting {
            terminal::record_raw_mode(true);
        }
        let mut ui = self.ui.lock();
        let search_prompt_width = ui.keys.search_prompt_width();
        let prompt_width = search_prompt_width.unwrap_or(PROMPT.len());
        let is_multi_row =
            line.contains('\n') || prompt_width + line.width() >= ui.style().screen.width;
        let was_multi_row = before == LineState::MultiRow;
        match (was_multi_row, is_multi_row) {
            (true, true) => return None,
            (false, true) => {
                // Hide the answer, so that the line's extra rows do not scroll the board.
                ui.scene.hides_answer = true;
                ui.typed.clear();
                drop(ui.draw(true));
                self.line_state.set(LineState::MultiRow);
                terminal::modes().is_waiting = false;
                return None;
            }
            (true, false) => {
                // The editor has not erased its extra rows yet, so the thread that watches the
                // screen is asked to redraw it a moment later.
                ui.scene.hides_answer = false;
                ui.typed = line.to_owned();
                ui.caret = caret;
                self.line_state.set(LineState::Typing);
                let mut modes = terminal::modes();
                modes.is_waiting = true;
                modes.redraw_cause = Some(RedrawCause::Overdrawn);
                return None;
            }
            (false, false) => {}
        }
        self.line_state.set(LineState::Typing);
        // The editor asks about an unchanged line only after it has cleared or left the screen, so
        // everything must be drawn again.
        let is_whole = before == LineState::Typing && line == ui.typed;
        ui.typed = line.to_owned();
        ui.caret = caret;
        let hint = ui.draw(is_whole).ok()?;
        // The hint is cut to fit after the usual prompt. After that of Ctrl-R it would wrap.
        search_prompt_width.is_none().then_some(DisplayOnlyHint(hint))
    }
}

impl Highlighter for Hooks {
    fn highlight_hint<'h>(&self, hint: &'h str) -> Cow<'h, str> {
        dimmed(hint).into()
    }

    /// Records where the text cursor is. No other hook is called when only the cursor moves.
    fn highlight_char(&self, _: &str, caret: usize, _: CmdKind) -> bool {
        self.ui.lock().caret = caret;
        false
    }
}

impl Validator for Hooks {
    /// Moves up a row on Enter. The editor is about to print a line feed, which on the bottom row
    /// would scroll the board.
    fn validate(&self, _: &mut ValidationContext<'_>) -> rustyline::Result<ValidationResult> {
        terminal::modes().is_waiting = false;
        if self.ui.lock().canvas.is_some() && self.line_state.get() == LineState::Typing {
            print("\x1b[A")?;
        }
        Ok(ValidationResult::Valid(None))
    }
}

impl Completer for Hooks {
    type Candidate = Pair;

    /// The editor's own list of choices would scroll the board, so while a board is shown they are
    /// drawn under it like an answer.
    fn complete(
        &self,
        line: &str,
        caret: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<Pair>)> {
        let (start, choices) = complete(&line[..caret]);
        let mut ui = self.ui.lock();
        if choices.len() < 2 || ui.canvas.is_none() || self.line_state.get() == LineState::MultiRow
        {
            return Ok((start, choices));
        }
        let shared = longest_common_prefix(&choices).unwrap_or(&line[start..caret]).to_owned();
        ui.show_note(Note::Choices {
            names: List::up_to(choices.into_iter().map(|it| it.display), 20),
        });
        Ok((start, vec![Pair { display: shared.clone(), replacement: shared }]))
    }
}

impl Helper for Hooks {}
