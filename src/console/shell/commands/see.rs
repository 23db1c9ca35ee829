//! The commands that print a board.

use super::listen;
use crate::console::army::squares;
use crate::console::mines::share;
use crate::console::session::{Current, Showing, add_board};
use crate::console::shell::plan::{Assist, Plan, PlanResult};
use crate::console::shell::request::Request;
use crate::console::shell::scope::Scope;
use crate::console::words::Problem;

commands! {
    ["show"] ["显示"] { keywords: "all" } => show,
        "show [all]", "显示 [全部]",
        "Print the board; with \"all\", the whole of a large one.",
        "显示棋盘；加上“全部”则显示整个大棋盘。";
    ["view"] ["视野"] { takes: Cells } => view,
        "view ROW COL", "视野 行 列",
        "Move the window onto a large board.", "把大棋盘的显示范围移到该处。";
    ["peek"] ["偷看"] => peek,
        "peek", "偷看",
        "Print the answer.", "显示答案。";
}

fn show(request: &mut Request<'_>) -> PlanResult {
    let showing = if request.args.take("all") { Showing::Whole } else { Showing::Asked };
    request.go_to_game(Scope::Whole, |_, _| {
        Ok(Plan::new(move |shell, reply| {
            shell.show(showing, reply);
            Ok(())
        }))
    })
}

fn view(request: &mut Request<'_>) -> PlanResult {
    let cell = request.args.cell()?;
    request.go_to_game(Scope::Position, |position, _| {
        Problem::unless_on_board(cell, position.board().size())?;
        Ok(Plan::on_position(move |position, cx| {
            cx.focus.centre = Some(cell);
            if cx.reply.settings.reader {
                return listen::describe_around(position, cell, cx.reply);
            }
            add_board(position, Showing::Asked, cx);
            position.write_status(None, cx);
            position.offer_next(cx.reply);
            Ok(())
        }))
    })
}

fn peek(request: &mut Request<'_>) -> PlanResult {
    request.go_to_game(Scope::Whole, |game, _| {
        if game.army().is_err() {
            share::layout_of(game.mines()?.game())?;
        }
        let plan = Plan::on_game(|game, cx| {
            match game {
                Current::Army(army) => squares::write_deal(&army.history.game().answer(), cx.reply),
                _ => share::peek(share::layout_of(game.mines()?.game())?, cx.reply),
            }
            Ok(None)
        });
        Ok(plan.assisting(Assist::Expected))
    })
}
