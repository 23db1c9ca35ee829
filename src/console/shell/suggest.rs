//! What the player may have meant by a line that is not understood.

use super::check::{CheckedLine, first_word};
use super::request::{Command, Rows, Takes};
use super::{Shell, commands};
use crate::console::args::{Args, ParsePurpose, folded};
use crate::console::session::Current;
use crate::console::settings::screen;
use crate::console::words::{CELL_USAGE, Code, Problem, Refusal, TypedCell, UserText};
use mineline::Cell;

impl Shell {
    /// As [`Self::check`], with a suggestion in the refusal if there is a good one.
    pub(super) fn check_with_suggestion(
        &self,
        line: &str,
        purpose: ParsePurpose,
        rows: Rows<'_>,
    ) -> CheckedLine {
        let mut checked = self.check(line, purpose, rows, 0);
        let takes_cells =
            checked.command.map_or(self.question().is_none(), |it| it.takes == Takes::Cells);
        checked.plan =
            checked.plan.map_err(|problem| self.with_suggestion(problem, line, takes_cells));
        checked
    }

    /// Whether a line is a well-formed command, whatever the game would say to it.
    pub fn understands(&self, line: &str) -> bool {
        !matches!(self.refusal_code(line), Some(Code::UnknownCommand | Code::BadArguments))
    }

    fn refusal_code(&self, line: &str) -> Option<Code> {
        let checked = self.check(line, ParsePurpose::Preview, Rows::Unread, 0);
        Some(checked.plan.err().filter(|_| !checked.wants_rows)?.code)
    }

    /// The problem's code stays the same.
    fn with_suggestion(&self, problem: Problem, line: &str, takes_cells: bool) -> Problem {
        let code = problem.code;
        let typed = first_word(line);
        let word = UserText::word(&typed);
        let starts_with_row = typed.starts_with(|c: char| c.is_ascii_digit());
        let is_answer = self.question().is_some();
        let is_about_words = matches!(code, Code::UnknownCommand | Code::BadArguments);
        if is_about_words
            && takes_cells
            && let Some(cell) = joined_cell(line)
        {
            return Problem { code, words: Box::new(Refusal::RowAndColumn { cell }) };
        }
        let refusal = match (code, self.miswritten_cell(line)) {
            (Code::UnknownCommand, Some(cell)) => Refusal::MiswrittenCell { cell },
            // `f3` may be a flag that lacks its column, or the cell `3f`.
            (Code::BadArguments, Some(cell)) if !starts_with_row => {
                Refusal::OrCell { problem: problem.words, cell }
            }
            (Code::UnknownCommand | Code::BadArguments, None)
                if !is_answer && starts_with_setting(line) =>
            {
                Refusal::SettingAlone { word }
            }
            (Code::UnknownCommand, None) => {
                match commands::resembling(&typed)
                    .into_iter()
                    .find(|(_, command)| self.works_now(command))
                {
                    Some((nearest, _)) => Refusal::Misspelt { word, nearest },
                    None => return problem,
                }
            }
            _ => return problem,
        };
        Problem { code, words: Box::new(refusal) }
    }

    /// The cell that was meant, if the whole line is a miswritten one such as `b3`.
    fn miswritten_cell(&self, line: &str) -> Option<String> {
        let size = self.board_size();
        let args = Args::new(line, CELL_USAGE).on_board(size);
        let (cell, words) = args.miswritten_cell()?;
        (words == args.words_left()).then_some(cell)
    }

    /// Whether the command could be accepted now, given the right arguments.
    fn works_now(&self, command: &Command) -> bool {
        if !command.starts_game && !commands::suits(command, self.position()) {
            return false;
        }
        let code_with = |cells| self.refusal_code(&format!("{} {cells}", command.names[0]));
        let bare = code_with("");
        if bare != Some(Code::BadArguments) {
            return bare.is_none();
        }
        let is_position = matches!(self.position(), Some(Current::Position(_)));
        match ["1 1", "1 1 1 2"]
            .map(code_with)
            .into_iter()
            .find(|&code| code != Some(Code::BadArguments))
            .flatten()
        {
            Some(Code::NoGame | Code::GameOver | Code::NotInPlay) => false,
            Some(Code::IllegalMove) => !is_position,
            // Any other fault lies with the example's arguments, and not with the command.
            _ => true,
        }
    }
}

fn starts_with_setting(line: &str) -> bool {
    Args::new(line, CELL_USAGE).peek().is_some_and(screen::is_name)
}

/// The cell of a last word such as `3x4` or `r3c4`, in a line with no other number.
fn joined_cell(line: &str) -> Option<TypedCell> {
    let line = folded(line).to_ascii_lowercase();
    let (before, word) = line.trim_end().split_at(line.find(|c: char| c.is_ascii_digit())?);
    let marks: &[char] = if before.ends_with('r') { &['c'] } else { &['x', '*', '/', ':'] };
    let (row, col) = word.split_once(marks)?;
    Some(TypedCell(Cell::new(row.trim().parse().ok()?, col.trim().parse().ok()?)))
}
