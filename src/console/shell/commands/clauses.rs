//! Reads a line of moves, in all the short ways to write one.

use super::slips;
use crate::console::args::Args;
use crate::console::mines::words::MinesRefusal;
use crate::console::mines::{Clause, Target};
use crate::console::words::{CommandText, Problem, Refusal, TypedCell, UserText};
use mineline::mines::Action;

/// The rest of the line as moves, if it starts with a verb.
pub(super) fn read_named_moves(args: &mut Args<'_>) -> Result<Option<Vec<Clause>>, Problem> {
    args.name(verb).map(|action| parse_clauses(args, Some(action))).transpose()
}

/// A line that starts with a cell.
pub(super) fn read_numbers(args: &mut Args<'_>) -> Result<Vec<Clause>, Problem> {
    let is_number = |word: &str| word.bytes().all(|c| c.is_ascii_digit());
    let mut ahead = args.clone();
    // Two numbers and a third word that is neither a cell nor a verb are the tutorials' form.
    let is_tutorials_form = args.words_left() == 3
        && ahead.word().is_some_and(|row| is_number(&row))
        && ahead.word().is_some_and(|col| is_number(&col))
        && !ahead.is_at_letters()
        && ahead.name(verb).is_none();
    if is_tutorials_form { Ok(vec![tutorials_move(args)?]) } else { parse_clauses(args, None) }
}

/// The tutorials' form of a move: `ROW COL`, then 1 to open, 2 to flag or 3 to unflag.
fn tutorials_move(args: &mut Args<'_>) -> Result<Clause, Problem> {
    let targets = vec![Target::plain(args.cell()?)];
    let action = match args.required_word()?.as_str() {
        "1" => Action::Open,
        "2" => Action::Flag,
        "3" => Action::Unflag,
        other => return Err(MinesRefusal::BadThirdNumber { word: UserText::word(other) }.into()),
    };
    Ok(Clause::new(action, targets))
}

fn verb(name: &str) -> Option<Action> {
    Action::from_name(super::find(name)?.names[0])
}

/// Parses a line of moves into clauses, each a verb and its cells. `action` is the verb that began
/// the line, if one did.
pub(super) fn parse_clauses(
    args: &mut Args<'_>,
    mut action: Option<Action>,
) -> Result<Vec<Clause>, Problem> {
    let mut clauses = Vec::new();
    let has_no_verb = action.is_none();

    loop {
        let mut clause = Clause::new(action.unwrap_or(Action::Open), Vec::new());
        // With no verb, a run of numbers could be anything unless commas show its pairs.
        let mut needs_comma = false;
        let next = loop {
            if args.is_at_letters() {
                let word = args.peek().unwrap_or_default().to_owned();
                let cells = args.lettered()?;
                clause.slip = clause.slip.or_else(|| slips::find(word, &cells, clause.action));
                let is_click = action.is_none();
                let is_bundled = cells.len() > 1;
                clause.targets.extend(cells.into_iter().map(|cell| Target {
                    cell,
                    is_click,
                    is_bundled,
                }));
                needs_comma = false;
            } else if needs_comma && !args.is_at_comma() {
                return Err(MinesRefusal::TooManyNumbers.into());
            } else {
                let (cells, has_comma) = args.numbered()?;
                clause.targets.extend(cells.into_iter().map(Target::plain));
                needs_comma = action.is_none() && !has_comma;
            }
            match args.name(verb) {
                None if args.peek().is_some() => {}
                next => break next,
            }
        };

        clauses.push(clause);
        match next {
            None => return Ok(clauses),
            Some(action) if args.peek().is_none() => {
                return Err(match &clauses[..] {
                    [Clause { targets, .. }] if has_no_verb && targets.len() == 1 => {
                        let verb = CommandText(action.name().to_owned());
                        Refusal::VerbLast { verb, cell: TypedCell(targets[0].cell) }.into()
                    }
                    _ => MinesRefusal::NoCells { action }.into(),
                });
            }
            Some(_) => action = next,
        }
    }
}
