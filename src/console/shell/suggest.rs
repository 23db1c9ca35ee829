//! What the player may have meant by a line that is not understood.

use super::parse::{first_word, resembling, starts_with_setting};
use super::table::is_for_game;
use crate::console::args::Args;
use crate::console::command::{Command, CommandSpec};
use crate::console::game::Session;
use crate::console::game_command::{GameCommand, Scope};
use crate::console::words::{CELL_USAGE, Code, Problem, Refusal, UserText};
use mineline::Size;

/// `problem` with a suggestion, if there is a good one. Its code stays the same.
pub(super) fn with_suggestion(
    problem: Problem,
    line: &str,
    size: Size,
    mut session: Option<&mut Session>,
) -> Problem {
    let code = problem.code;
    let typed = first_word(line);
    let word = UserText::word(&typed);
    let refusal = match (code, lone_cell(line, size)) {
        (Code::UnknownCommand, Some(cell)) => Refusal::MiswrittenCell { cell },
        // `f3` may be a flag that lacks its column, or the cell `3f`.
        (Code::BadArguments, Some(cell)) if !typed.starts_with(|c: char| c.is_ascii_digit()) => {
            Refusal::OrCell { problem: problem.words, cell }
        }
        (Code::UnknownCommand, None) if starts_with_setting(line) => Refusal::SettingAlone { word },
        (Code::UnknownCommand, None) => {
            let mut near = resembling(&typed).into_iter();
            match near.find(|(_, entry)| works_now(entry, session.as_deref_mut())) {
                Some((nearest, _)) => Refusal::Misspelt { word, nearest },
                None => return problem,
            }
        }
        _ => return problem,
    };
    Problem { code, words: Box::new(refusal) }
}

/// The cell that was meant, if the whole line is a miswritten one such as `b3`.
fn lone_cell(line: &str, size: Size) -> Option<String> {
    let args = Args::new(line, CELL_USAGE).on_board(size);
    let (cell, words) = args.miswritten_cell()?;
    (words == args.words_left()).then_some(cell)
}

/// Whether the command could be accepted now, given the right arguments.
fn works_now(entry: &CommandSpec, session: Option<&mut Session>) -> bool {
    let board = session.as_ref().map(|session| session.board());
    if !entry.extras.starts_game && !is_for_game(entry, board) {
        return false;
    }
    let Some((command, arguments)) = example(entry) else { return true };
    let Some(session) = session else { return command.starts_default_game() };
    if command.scope() == Scope::Move && session.game().is_none() {
        return false;
    }
    match session.preview(&command) {
        Ok(_) => true,
        // The fault may lie with the example's cell, and not with the command.
        Err(problem) => !arguments.is_empty() && problem.code != Code::GameOver,
    }
}

/// If the command needs a game, an example of it with the arguments that the example was given.
fn example(entry: &CommandSpec) -> Option<(GameCommand, &'static str)> {
    let parsed = |arguments| {
        let command = (entry.parse)(&mut Args::new(arguments, entry.usage)).ok()?;
        Some((command, arguments))
    };
    match ["", "1 1", "1 1 1 2"].into_iter().find_map(parsed)? {
        (Command::InGame(command) | Command::About(command), arguments) => {
            Some((command, arguments))
        }
        // Like `show`, `pause` needs a game of any kind.
        (Command::Pause, arguments) => Some((GameCommand::Show { all: false }, arguments)),
        _ => None,
    }
}
