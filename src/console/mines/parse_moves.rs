//! The moves' rows of the table of commands, and the short ways to write moves.

use super::slips;
use super::words::MinesRefusal;
use crate::console::args::Args;
use crate::console::command::{Parsed, in_game};
use crate::console::game_command::{Clause, GameCommand, MinesCommand, Target};
use crate::console::words::{CommandText, Problem, Refusal, TypedCell, UserText};
use mineline::mines::Action;

fn parse_move_command(args: &mut Args<'_>, action: Action) -> Parsed {
    in_game(MinesCommand::Moves(parse_clauses(args, Some(action))?))
}

/// The rest of the line as moves, if it starts with a verb.
pub(super) fn read_named_moves(args: &mut Args<'_>) -> Result<Option<Vec<Clause>>, Problem> {
    args.name(verb).map(|action| parse_clauses(args, Some(action))).transpose()
}

/// A line that starts with a cell.
pub fn read_numbers(args: &mut Args<'_>) -> Result<GameCommand, Problem> {
    let is_number = |word: &str| word.bytes().all(|c| c.is_ascii_digit());
    let mut ahead = args.clone();
    // Two numbers and a third word that is neither a cell nor a verb are the tutorials' form.
    let is_tutorials_form = args.words_left() == 3
        && ahead.word().is_some_and(|row| is_number(&row))
        && ahead.word().is_some_and(|col| is_number(&col))
        && !ahead.is_at_letters()
        && ahead.name(verb).is_none();
    let clauses =
        if is_tutorials_form { vec![tutorials_move(args)?] } else { parse_clauses(args, None)? };
    Ok(MinesCommand::Moves(clauses).into())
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
    let entry = COMMANDS.iter().find(|it| it.is_named(name))?;
    Action::from_name(entry.names[0])
}

/// Parses a line of moves into clauses, each a verb and its cells. `action` is the verb that began
/// the line, if one did.
fn parse_clauses(args: &mut Args<'_>, mut action: Option<Action>) -> Result<Vec<Clause>, Problem> {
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
                clause.slip =
                    clause.slip.or_else(|| slips::find(word, &cells, clause.action, args.commands));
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

commands! {
    Play ["open", "o", "reveal", "r", "dig", "click"] ["打开", "翻开", "点开", "排查", "排雷", "扫雷"] => |args| parse_move_command(args, Action::Open),
        "open ROW COL", "打开 行 列",
        "Open a cell, or several: open 3 4, 5 6. In a game, 3 4 alone does the same. See \"help keys\".",
        "打开一个或多个格子，如“打开 3 4, 5 6”。游戏中直接输入 3 4 也可以。另见“帮助 按键”。";
    Play ["flag", "f"] ["插旗", "标雷"] => |args| parse_move_command(args, Action::Flag),
        "flag ROW COL", "插旗 行 列",
        "Put a flag on a cell that you take for a mine. 3 4 2 does the same.",
        "在你认为有雷的格子上插旗。输入 3 4 2 效果相同。";
    Play ["unflag", "u"] ["取消", "拔旗", "取消插旗", "取消标记"] => |args| parse_move_command(args, Action::Unflag),
        "unflag ROW COL", "取消 行 列",
        "Clear a flag or a question mark. 3 4 3 does the same.",
        "去掉旗或问号。输入 3 4 3 效果相同。";
    Play ["mark", "m"] ["标记", "问号"] => |args| parse_move_command(args, Action::Mark),
        "mark ROW COL", "标记 行 列",
        "Put a question mark on a cell. For a mine, use \"flag\".", "在格子上标一个问号。要标出雷，请用“插旗”。";
    Play ["chord", "c"] ["连开"] => |args| parse_move_command(args, Action::Chord),
        "chord ROW COL", "连开 行 列",
        "On a number with all its flags, open its other neighbours. A wrong flag loses.",
        "数字周围的旗已插满时，打开它周围其余的格子。旗插错了就会输。";
}
