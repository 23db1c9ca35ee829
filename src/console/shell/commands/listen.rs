//! The commands that tell the board in words.

use crate::console::game::describe;
use crate::console::mines::listen::{self, Region};
use crate::console::reply::{Outcome, Reply};
use crate::console::session::Current;
use crate::console::shell::plan::{Plan, PlanResult};
use crate::console::shell::request::Request;
use crate::console::shell::scope::Scope;
use mineline::Cell;

commands! {
    ["look"] ["查看"] { takes: Cells } => look,
        "look ROW COL", "查看 行 列",
        "Tell a cell and its neighbours in words.", "用文字说明一个格子和它的周围。";
    ["row"] ["行"] => row,
        "row ROW", "行 行号",
        "Tell a row in words.", "用文字说明一行。";
    ["col"] ["列"] => col,
        "col COL", "列 列号",
        "Tell a column in words.", "用文字说明一列。";
    ["frontier"] ["边界"] { only_in: Some(Mines) } => frontier,
        "frontier [ROW [COL]]", "边界 [行 [列]]",
        "Tell what each unfinished number still needs: on the board, in a row, or around a cell.",
        "说明每个还没处理完的数字差几颗雷；可以只看某一行，或某一格的周围。";
}

/// Answers a question about the position on show that takes no time.
fn tell(
    request: &mut Request<'_>,
    answer: impl FnOnce(&Current, &mut Reply) -> Outcome,
) -> PlanResult {
    request.go_to_game(Scope::Position, |position, reply| {
        answer(position, reply).map(|()| Plan::answered())
    })
}

fn look(request: &mut Request<'_>) -> PlanResult {
    let cell = request.args.cell()?;
    tell(request, |position, reply| describe_around(position, cell, reply))
}

pub(super) fn describe_around(position: &Current, cell: Cell, reply: &mut Reply) -> Outcome {
    // In army chess, only the four squares a step away matter.
    let matters =
        |at: &Cell| position.army().is_err() || at.row() == cell.row() || at.col() == cell.col();
    let around = position.board().size().neighbours(cell).filter(matters).collect();
    describe::look(position.board(), cell, around, reply)
}

fn row(request: &mut Request<'_>) -> PlanResult {
    let row = request.args.coordinate()?;
    tell(request, |position, reply| describe::row(position.board(), row, reply))
}

fn col(request: &mut Request<'_>) -> PlanResult {
    let col = request.args.column()?;
    tell(request, |position, reply| describe::column(position.board(), col, reply))
}

fn frontier(request: &mut Request<'_>) -> PlanResult {
    let args = &mut request.args;
    let region = match args.words_left() {
        0 => Region::Board,
        1 if !args.is_at_letters() => Region::Row(args.coordinate()?),
        _ => Region::Around(args.cell()?),
    };
    request.go_to_game(Scope::Position, |position, _| {
        position.visible()?;
        listen::check_region(region, position.board().size())?;
        Ok(Plan::on_position(move |position, cx| {
            listen::frontier(position.board(), position.visible()?, region, cx)
        }))
    })
}
