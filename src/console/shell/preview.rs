//! What Enter would do with the line that is being typed: its plan, in words.

use super::check::CheckedLine;
use super::plan::{Plan, Prediction};
use super::request::Rows;
use super::{Shell, commands};
use crate::console::args::{ParsePurpose, is_blank};
use crate::console::view::TypedCells;
use crate::console::words::{Code, List, Note, Refusal};

#[derive(Default)]
pub struct Preview {
    pub typed_cells: TypedCells,
    pub prediction: Option<Prediction>,
}

/// Longer lines get no preview, so that a long paste is not parsed again after every byte.
const MAX_PREVIEWED_BYTES: usize = 200;

pub fn preview(shell: &Shell, line: &str) -> Preview {
    if line.len() > MAX_PREVIEWED_BYTES || is_blank(line) || shell.is_unfinished() {
        return Preview::default();
    }
    let CheckedLine { plan, command, wants_rows, typed_cells, .. } =
        shell.check_with_suggestion(line, ParsePurpose::Preview, Rows::Unread);
    let problem = match plan {
        Ok(plan) => {
            let is_repeat = shell.held.as_ref().is_some_and(|it| it.is_repeated_by(&plan));
            let prediction = match (plan, line.trim().parse()) {
                (Plan { doubt: Some(doubt), .. }, _) if !is_repeat => {
                    Some(Prediction::Refused(doubt.words))
                }
                (Plan { prediction: Some(Prediction::Will(_)), .. }, _)
                    if typed_cells.is_sample =>
                {
                    Some(Prediction::Will(Box::new(Note::WillPlayMany {
                        cells: typed_cells.count_in_ranges,
                    })))
                }
                (Plan { prediction: None, .. }, Ok(number)) => {
                    Some(Prediction::Will(Box::new(Note::Choice { number })))
                }
                (plan, _) => {
                    plan.prediction.or_else(|| Some(Prediction::Will(Box::new(command?.about))))
                }
            };
            return Preview { typed_cells, prediction };
        }
        Err(problem) => problem,
    };

    // The line may be refused only because it is not finished.
    let typed = line.trim_start().to_lowercase();
    let mut names = commands::completions(&[]);
    names.retain(|name| name.starts_with(&typed));
    let rows = shell.shown().map_or(usize::MAX, |_| shell.board_size().rows());
    let is_at_row = line.trim_end_matches([' ', ',']).ends_with(|c: char| c.is_ascii_digit());
    let prediction = match (typed_cells.row.filter(|_| is_at_row), command) {
        _ if line.ends_with('-') => None,
        (_, Some(command)) if wants_rows => Some(Prediction::Will(Box::new(command.about))),
        (Some(row), _) if (1..=rows).contains(&row) => {
            Some(Prediction::Unfinished(Box::new(Note::RowTyped { row })))
        }
        (Some(row), _) => Some(Prediction::Refused(Box::new(Refusal::NoSuchRow { row, rows }))),
        (_, Some(command))
            if command.is_named(typed.trim_end()) && problem.code == Code::BadArguments =>
        {
            Some(Prediction::Unfinished(Box::new(command.usage)))
        }
        (_, None) if !names.is_empty() => {
            Some(Prediction::Unfinished(Box::new(Note::TabGives { names: List::of(names) })))
        }
        _ => Some(Prediction::Refused(problem.words)),
    };
    Preview { typed_cells, prediction }
}
