//! What the player may have meant by a line that is not understood.

use super::parse::{first_word, resembling};
use super::state::{Activity, Shell};
use super::table::is_for_game;
use crate::console::args::{Args, folded};
use crate::console::command::CommandSpec;
use crate::console::settings::screen;
use crate::console::words::{CELL_USAGE, Code, Problem, Refusal, TypedCell, UserText};
use mineline::Cell;

impl Shell {
    /// `problem` with a suggestion, if there is a good one. Its code stays the same.
    pub(super) fn with_suggestion(
        &mut self,
        problem: Problem,
        line: &str,
        takes_cells: bool,
    ) -> Problem {
        let code = problem.code;
        let typed = first_word(line);
        let word = UserText::word(&typed);
        let starts_with_row = typed.starts_with(|c: char| c.is_ascii_digit());
        let is_answer = matches!(self.activity, Activity::Asked(_));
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
                match resembling(&typed).into_iter().find(|(_, entry)| self.works_now(entry)) {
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
        let size = self.board().map_or(self.settings.again.size(), |board| board.size());
        let args = Args::new(line, CELL_USAGE).on_board(size);
        let (cell, words) = args.miswritten_cell()?;
        (words == args.words_left()).then_some(cell)
    }

    /// Whether the command could be accepted now, given the right arguments.
    fn works_now(&mut self, entry: &CommandSpec) -> bool {
        if !entry.extras.starts_game && !is_for_game(entry, self.board()) {
            return false;
        }
        let parse = |arguments| (entry.parse)(&mut Args::new(arguments, entry.usage)).ok();
        if let Some(command) = parse("") {
            return self.preview_command(command).is_ok();
        }
        let Some(example) = parse("1 1").or_else(|| parse("1 1 1 2")) else { return true };
        let is_position = self.shown().is_some_and(|session| session.game().is_none());
        match self.preview_command(example).map_err(|problem| problem.code) {
            Err(Code::NoGame | Code::GameOver | Code::NotInPlay) => false,
            Err(Code::IllegalMove) => !is_position,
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
