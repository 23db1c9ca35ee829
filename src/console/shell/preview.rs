//! What Enter would do with the line that is being typed.

use super::parse::{ParsedLine, is_blank};
use super::state::Shell;
use super::table::completions;
use crate::console::args::ParsePurpose;
use crate::console::command::{Command, LineAction};
use crate::console::view::TypedCells;
use crate::console::words::{List, Note, Refusal, Words};

/// What the prompt says of the line: what it will do, or why it would be refused.
pub enum Prediction {
    Will(Words),
    Refused(Words),
    /// The line is not finished, and this says how it can go on.
    Unfinished(Words),
}

#[derive(Default)]
pub struct Preview {
    pub typed_cells: TypedCells,
    pub prediction: Option<Prediction>,
}

/// Longer lines get no preview, so that a long paste is not parsed again after every byte.
const MOST_BYTES: usize = 200;

pub fn preview(shell: &mut Shell, line: &str) -> Preview {
    if line.len() > MOST_BYTES || is_blank(line) || shell.is_pasting() {
        return Preview::default();
    }
    let ParsedLine { action, entry, typed_cells, .. } = shell.parse(line, ParsePurpose::Preview);
    let about = entry.map(|entry| Box::new(entry.about) as Words);
    let previewed = match (action, &mut shell.session) {
        (
            Ok(LineAction::Run(Command::InGame(command) | Command::About(command))),
            Some(session),
        ) => session.preview(&command),
        (Ok(LineAction::Run(Command::Quit)), _) => Ok(Some(Box::new(Note::WillQuit) as Words)),
        (Ok(_), _) if entry.is_none() => {
            let number = line.trim().parse().ok();
            Ok(number.map(|number| Box::new(Note::MenuChoice { number }) as Words))
        }
        (action, _) => action.map(|_| None),
    };
    let typed = line.trim_start().to_lowercase();
    let mut names = completions(&[]);
    names.retain(|name| name.starts_with(&typed));
    let rows = shell.session.as_ref().map_or(usize::MAX, |session| session.board().size().rows());
    let is_at_row = line.trim_end_matches([' ', ',']).ends_with(|c: char| c.is_ascii_digit());
    let typed_row = if is_at_row { typed_cells.row } else { None };
    let prediction = match (previewed, typed_row, entry) {
        (Ok(words), ..) => words.or(about).map(Prediction::Will),
        (Err(_), ..) if line.ends_with('-') => None,
        (Err(_), Some(row), _) if (1..=rows).contains(&row) => {
            Some(Prediction::Unfinished(Box::new(Note::RowTyped { row })))
        }
        (Err(_), Some(row), _) => {
            Some(Prediction::Refused(Box::new(Refusal::NoSuchRow { row, rows })))
        }
        (Err(_), _, Some(entry))
            if entry.is_named(typed.trim_end())
                && entry.usage.0.contains(' ')
                && !entry.usage.0.contains('[') =>
        {
            Some(Prediction::Unfinished(Box::new(entry.usage)))
        }
        (Err(_), _, None) if !names.is_empty() => {
            Some(Prediction::Unfinished(Box::new(Note::TabGives { names: List::of(names) })))
        }
        (Err(problem), ..) => Some(Prediction::Refused(problem.words)),
    };
    Preview { typed_cells, prediction }
}
