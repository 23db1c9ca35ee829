//! The moves of Minesweeper, `undo` and `redo`.

use super::{army, clauses};
use crate::console::mines::{Clause, forecast};
use crate::console::reply::Reply;
use crate::console::session::{Current, undo};
use crate::console::shell::plan::{Assist, Plan, PlanResult, Prediction};
use crate::console::shell::request::Request;
use crate::console::shell::scope::Scope;
use crate::console::words::{Note, Refusal};
use mineline::history::Author;
use mineline::mines::Action;

commands! {
    ["open", "o", "reveal", "r", "dig", "click"] ["打开", "翻开", "点开", "排查", "排雷", "扫雷"] { takes: Cells, only_in: Some(Mines) } => open,
        "open ROW COL", "打开 行 列",
        "Open a cell, or several: open 3 4, 5 6. In a game, 3 4 alone does the same. See \"help keys\".",
        "打开一个或多个格子，如“打开 3 4, 5 6”。游戏中直接输入 3 4 也可以。另见“帮助 按键”。";
    ["flag", "f"] ["插旗", "标雷"] { takes: Cells, only_in: Some(Mines) } => |request| moves(Action::Flag, request),
        "flag ROW COL", "插旗 行 列",
        "Put a flag on a cell that you take for a mine. 3 4 2 does the same.",
        "在你认为有雷的格子上插旗。输入 3 4 2 效果相同。";
    ["unflag", "u"] ["取消", "拔旗", "取消插旗", "取消标记"] { takes: Cells, only_in: Some(Mines) } => |request| moves(Action::Unflag, request),
        "unflag ROW COL", "取消 行 列",
        "Clear a flag or a question mark. 3 4 3 does the same.",
        "去掉旗或问号。输入 3 4 3 效果相同。";
    ["mark", "m"] ["标记", "问号"] { takes: Cells, only_in: Some(Mines) } => |request| moves(Action::Mark, request),
        "mark ROW COL", "标记 行 列",
        "Put a question mark on a cell. For a mine, use \"flag\".", "在格子上标一个问号。要标出雷，请用“插旗”。";
    ["chord", "c"] ["连开"] { takes: Cells, only_in: Some(Mines) } => |request| moves(Action::Chord, request),
        "chord ROW COL", "连开 行 列",
        "On a number with all its flags, open its other neighbours. A wrong flag loses.",
        "数字周围的旗已插满时，打开它周围其余的格子。旗插错了就会输。";
    ["undo"] ["撤销", "悔棋"] => undo,
        "undo [N]", "撤销 [步数]",
        "Take back the last line's moves, or N lines', also after a loss.",
        "撤销上一行或几行的操作，输了也可以撤销。";
    ["redo"] ["重做"] => redo,
        "redo [N]", "重做 [步数]",
        "Play again what \"undo\" took back.", "重做被撤销的操作。";
}

/// In army chess, `open` flips.
fn open(request: &mut Request<'_>) -> PlanResult {
    if request.is_army() { army::flip_by_open(request) } else { moves(Action::Open, request) }
}

/// A line that starts with a cell and not with a command, such as `3 4`.
pub fn bare_cells(request: &mut Request<'_>) -> PlanResult {
    if request.is_army() {
        return army::bare_squares(request);
    }
    let clauses = clauses::read_numbers(&mut request.args)?;
    request.go_to_game(Scope::Move, |game, reply| plan_moves(game, clauses, Author::Player, reply))
}

fn moves(action: Action, request: &mut Request<'_>) -> PlanResult {
    let clauses = clauses::parse_clauses(&mut request.args, Some(action))?;
    request.go_to_game(Scope::Move, |game, reply| plan_moves(game, clauses, Author::Player, reply))
}

pub(super) fn plan_moves(
    game: &Current,
    clauses: Vec<Clause>,
    author: Author,
    reply: &Reply,
) -> PlanResult {
    let mines = game.mines().map_err(|_| Refusal::NotAnArmyTurn)?;
    let line = mines.check_line(clauses)?;
    let (mut doubt, mut prediction, mut key) = (None, None, None);
    // A script has no preview, and nothing is held back in it.
    if reply.mode.is_terminal() {
        let forecast = forecast(mines.game(), &line.clauses)?;
        // A lesson or a drill judges each move itself.
        if mines.practice().is_none() && author == Author::Player {
            doubt = forecast.doubt(mines.game(), &line.clauses, reply.settings.careful);
        }
        key = doubt.is_some().then(|| format!("{:?}", forecast.moves));
        let kind = if forecast.stopped.is_some() { Prediction::Refused } else { Prediction::Will };
        prediction = forecast.describe(mines.game(), &line.clauses).map(kind);
    }
    let plan =
        Plan::on_game(move |game, cx| game.mines_mut()?.play_line(line, author, cx).map(Some));
    Ok(Plan { doubt, prediction, key, ..plan })
}

fn undo(request: &mut Request<'_>) -> PlanResult {
    let steps = request.args.steps()?;
    request.go_to_game(Scope::Change, |game, _| {
        let moves = undo::moves_to_undo(game)?;
        let will =
            if steps == 1 { Note::WillUndo { moves } } else { Note::WillUndoSteps { steps } };
        Ok(Plan::on_game(move |game, cx| undo::undo(game, steps, cx))
            .will(will)
            .assisting(Assist::Expected))
    })
}

fn redo(request: &mut Request<'_>) -> PlanResult {
    let steps = request.args.steps()?;
    request.go_to_game(Scope::Change, |game, _| {
        let moves = undo::moves_to_redo(game)?;
        let will =
            if steps == 1 { Note::WillRedo { moves } } else { Note::WillRedoSteps { steps } };
        Ok(Plan::on_game(move |game, cx| undo::redo(game, steps, cx)).will(will))
    })
}
