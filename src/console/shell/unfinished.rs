//! Commands that take several lines: one that is followed by the rows of a board, and one whose
//! line ends in ` \`. The lines are gathered here, and then take the path of any other line.

use super::request::{Request, Rows, is_comment};
use super::{Shell, commands};
use crate::console::reply::Reply;
use crate::console::sources::MAX_FILE_BYTES;
use crate::console::words::{Problem, Refusal, UserText};

/// What ends a line that goes on in the next.
const CONTINUATION: &str = " \\";

pub(super) enum Unfinished {
    /// The start of a line.
    Line(String),
    /// A line, and the rows below it so far.
    Rows(String, String),
}

impl<'a> Request<'a> {
    /// Whether the line has no rows of its own, so that they must be below it.
    pub(super) fn lacks_rows(&self) -> bool {
        self.args.clone().text().map_or(true, is_comment)
    }

    /// The lines below this one, up to an empty line. If they have not been read yet, this fails,
    /// and the shell gathers them and then runs the handler again.
    pub(super) fn rows_below(&mut self) -> Result<&'a str, Problem> {
        let Rows::Read(rows) = self.rows else {
            self.rows = Rows::Wanted;
            return Err(Refusal::NeedsRows.into());
        };
        if rows.len() > MAX_FILE_BYTES {
            return Err(Refusal::RowsTooBig.into());
        }
        // A forgotten empty line must not make a script skip its next commands in silence. `army` is
        // let through, as it is also the first line of an army chess deal.
        let is_command =
            |line: &&str| commands::starts_line(line).is_some_and(|it| !it.is_named("army"));
        match rows.lines().find(is_command) {
            Some(line) => Err(Refusal::CommandInRows { line: UserText::word(line.trim()) }.into()),
            None => Ok(rows),
        }
    }
}

impl Shell {
    /// Whether the next line belongs to a command that has begun.
    pub fn is_unfinished(&self) -> bool {
        self.unfinished.is_some()
    }

    pub fn drop_unfinished(&mut self) {
        self.unfinished = None;
    }

    /// Whether the next line is a row of a board, unless it is empty.
    pub fn takes_rows(&self) -> bool {
        matches!(self.unfinished, Some(Unfinished::Rows(..)))
    }

    /// Takes a line that ends in [`CONTINUATION`], or any line of a command that has begun.
    pub(super) fn gather(&mut self, next: &str) -> Option<Result<Reply, Problem>> {
        match self.unfinished.take().unwrap_or(Unfinished::Line(String::new())) {
            Unfinished::Rows(line, rows) if next.is_empty() => {
                self.answer_whole(&line, Rows::Read(&rows))
            }
            Unfinished::Rows(line, mut rows) => {
                if rows.len() <= MAX_FILE_BYTES {
                    rows.extend([next, "\n"]);
                }
                self.unfinished = Some(Unfinished::Rows(line, rows));
                None
            }
            Unfinished::Line(mut line) => {
                if line.len() <= MAX_FILE_BYTES {
                    line.extend([next.strip_suffix(CONTINUATION).unwrap_or(next), " "]);
                }
                if goes_on(next) {
                    self.unfinished = Some(Unfinished::Line(line));
                    None
                } else if line.len() > MAX_FILE_BYTES {
                    Some(Err(Refusal::RowsTooBig.into()))
                } else {
                    self.answer_whole(line.trim_end(), Rows::Unread)
                }
            }
        }
    }
}

/// Whether the next line continues `line`. A `\` in a comment does not count.
pub(super) fn goes_on(line: &str) -> bool {
    line.ends_with(CONTINUATION) && !line.contains('#')
}
