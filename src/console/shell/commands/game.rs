//! Starting, pausing and resuming games, looking back at them, and the player's results.

use super::{army, learn};
use crate::console::best;
use crate::console::mines::{ParWalk, Walk, read_description, status};
use crate::console::reply::Part;
use crate::console::session::{Current, Showing, undo};
use crate::console::shell::look_back::Seek;
use crate::console::shell::on_show::OnShow;
use crate::console::shell::plan::{Assist, Plan, PlanResult};
use crate::console::shell::request::Request;
use crate::console::shell::saved_games;
use crate::console::shell::scope::Scope;
use crate::console::words::{Note, Refusal};
use mineline::mines::Setup;

commands! {
    ["new", "play", "start", "again"] ["新局", "新游戏", "开始", "开始游戏", "再来一局", "再玩一局", "再来"] { keywords: "beginner intermediate expert seed first win no-guess grade auto-chord fair cruel luck", starts_game: true } => new,
        "new [LEVEL | ROWS COLS MINES] [seed N] [first RULE] [win RULE] [no-guess] [grade N] [auto-chord] [fair | cruel]",
        "新局 [级别 | 行数 列数 雷数] [种子 数字] [首格 规则] [获胜条件 规则] [无猜] [等级 数字] [自动连开] [公平 | 严酷]",
        "Start a game: beginner, intermediate, expert, or a size whose mines may be 20%. Without a size, it keeps the last size and rules. See \"help rules\".",
        "开始一局：初级、中级、高级，或自定大小，雷数可写成 20%。不写大小则沿用上一局的大小和规则。另见“帮助 规则”。";
    ["restart"] ["重来", "重置", "重新开始"] => restart,
        "restart", "重来",
        "Cover everything again and keep the mines. \"undo\" takes it back.",
        "雷的位置不变，从头再来。输入“撤销”可以退回去。";
    ["pause"] ["暂停"] => pause,
        "pause", "暂停",
        "Stop the clock and hide the board until the next line.",
        "停止计时并隐藏棋盘，直到你输入下一行。";
    ["games"] ["对局"] { keywords: "past" } => games,
        "games [past] [N]", "对局 [历史] [编号]",
        "List the unfinished games, the latest first; with \"past\", the finished ones. N is where the list starts.",
        "列出未完成的游戏，最近玩过的在前；加上“历史”则列出已结束的对局，可指定从第几局列起。";
    ["resume"] ["继续"] { keywords: "past", starts_game: true } => resume,
        "resume [past] [N]", "继续 [历史] [编号]",
        "Go on with the latest unfinished game, or the Nth of \"games\". With \"past\", look at a finished one.",
        "继续最近一局未完成的游戏，或“对局”列表中的某一局。加上“历史”则查看已结束的一局。";
    ["replay"] ["回放"] { keywords: "par" } => replay,
        "replay [N | par]", "回放 [步数 | 最优]",
        "List the moves so far; or look back at the board after N steps, where you can ask the coach. After the end, \"replay par\" steps through a win in the fewest clicks. \"show\" returns to the game.",
        "列出本局到目前为止的操作；加上步数则回看那一步之后的棋盘，可以在那里问教练。对局结束后，“回放 最优”逐步演示点击最少的赢法。“显示”回到对局。";
    ["next"] ["下一步", "下一个"] => next,
        "next [N]", "下一步 [步数]",
        "While looking back, go on one step or N. After a lesson or a drill, start the next.",
        "回看时前进一步或几步。教程或练习结束后，进入下一个。";
    ["back"] ["上一步"] => |request| seek(Seek::Back(request.args.steps()?), Scope::Whole, request),
        "back [N]", "上一步 [步数]",
        "Look back one step or N. The game does not change.", "往回看一步或几步，不会改变对局。";
    ["best"] ["成绩"] { keywords: "beginner intermediate expert patterns daily army all no-guess auto-chord grade first win fair cruel" } => best,
        "best [BOARD [RULES]|patterns|daily|army|all]", "成绩 [棋盘 [规则]|定式|每日|军旗|全部]",
        "Your results without help, a line for each board. Name a board as after \"new\", such as \"best expert no-guess\", for its ten best times and your trend. \"best patterns\" shows your weak spots.",
        "查看未使用辅助的成绩，每种棋盘一行。像“新局”那样写上棋盘，例如“成绩 高级 无猜”，可以看到前十名和进步情况。“成绩 定式”显示你的弱点。";
    ["stats"] ["统计"] { only_in: Some(Mines) } => stats,
        "stats", "统计",
        "The figures of an ended game. 3BV is the fewest opens that win the board; efficiency is 3BV per click.",
        "查看已结束对局的数据。3BV 是获胜最少需要打开的次数；效率是 3BV 除以点击数。";
}

fn new(Request { shell, args, .. }: &mut Request<'_>) -> PlanResult {
    // People type `play again` and `new game`.
    if !args.take("again") {
        args.take("game");
    }
    let description = read_description(args)?;
    let setup = match (description.board, shell.session.as_ref().map(|it| &it.current)) {
        (Some(board), _) => board.with_rules(shell.settings.rules),
        (None, Some(Current::Army(game))) if !description.names_rules() => {
            return Ok(army::start_army(game.players, description.seed));
        }
        (None, _) => shell.settings.again,
    };
    Ok(start_mines(description.applied_to(setup)?, description.seed))
}

pub fn start_mines(setup: Setup, chosen_seed: Option<u64>) -> Plan {
    Plan::new(move |shell, reply| {
        let session = shell.deal_mines(setup, chosen_seed, reply)?;
        shell.start(session, reply)
    })
}

fn restart(request: &mut Request<'_>) -> PlanResult {
    request.go_to_game(Scope::Change, |game, _| {
        if game.army().is_err() {
            game.mines()?.check_not_practice()?;
        }
        Ok(Plan::on_game(undo::restart).assisting(Assist::Expected))
    })
}

fn pause(request: &mut Request<'_>) -> PlanResult {
    request.args.finish()?;
    if request.shell.shown().ok_or(Refusal::NoGame)?.is_over() {
        return Err(Refusal::NothingToAsk.into());
    }
    Ok(Plan::new(|shell, reply| {
        shell.interrupt_for(OnShow::Paused);
        reply.push(Part::Clear);
        reply.say(Note::Paused);
        Ok(())
    }))
}

fn games(Request { shell, args, reply, .. }: &mut Request<'_>) -> PlanResult {
    let is_past = args.take("past");
    let first = args.optional_number()?.unwrap_or(1);
    args.finish()?;
    if is_past {
        shell.list_past_games(first, reply)?;
    } else {
        saved_games::list(&shell.resumable(), first, reply)?;
    }
    Ok(Plan::answered())
}

fn resume(Request { shell, args, reply, .. }: &mut Request<'_>) -> PlanResult {
    let is_past = args.take("past");
    let number = args.optional_number()?;
    args.finish()?;
    if !is_past {
        let place = shell.game_to_resume(number)?;
        return Ok(Plan::new(move |shell, reply| shell.resume(place, reply)));
    }
    let past = Box::new(shell.past_game(number.unwrap_or(1), reply)?);
    Ok(Plan::new(|shell, reply| {
        shell.leave_board_for(OnShow::Past(past));
        shell.show(Showing::Fresh, reply);
        Ok(())
    }))
}

fn replay(request: &mut Request<'_>) -> PlanResult {
    if request.args.take("par") {
        return replay_par(request);
    }
    let scope = Scope::WholeOrLatest { is_for_mines: false };
    if let Some(step) = request.args.optional_number()? {
        return seek(Seek::To(step), scope, request);
    }
    request.go_to_game(scope, |_, _| {
        Ok(Plan::on_game(|game, cx| {
            undo::list_moves(game, cx.reply);
            Ok(None)
        }))
    })
}

fn replay_par(request: &mut Request<'_>) -> PlanResult {
    request.go_to_game(Scope::WholeOrLatest { is_for_mines: true }, |game, _| {
        status::check_finished(game.mines()?)?;
        Ok(Plan::new(|shell, reply| {
            let walk = ParWalk::of(shell.shown().ok_or(Refusal::NoGame)?.current.mines()?, reply)?;
            shell.stop_looking_back();
            shell.walk_to(1, Walk::Par(walk), reply)
        }))
    })
}

/// After a lesson or a drill, `next` starts the one that follows.
fn next(request: &mut Request<'_>) -> PlanResult {
    let count = request.args.steps()?;
    match request.shell.position().and_then(|game| game.mines().ok()?.next_exercise()) {
        Some(exercise) => learn::start(exercise, None, request),
        None if request.shell.offer.is_some() => {
            Ok(Plan::new(move |shell, reply| shell.accept_offer(count, reply)))
        }
        None => seek(Seek::Next(count), Scope::Whole, request),
    }
}

fn seek(seek: Seek, scope: Scope, request: &mut Request<'_>) -> PlanResult {
    request.go_to_game(scope, |game, _| match (seek, game.steps()) {
        (Seek::To(step), steps) if step > steps => Err(Refusal::NoSuchStep { step, steps }.into()),
        _ => Ok(Plan::new(move |shell, reply| shell.seek(seek, reply))),
    })
}

fn best(request: &mut Request<'_>) -> PlanResult {
    let topic = best::read_topic(&mut request.args, request.shell.settings.rules)?;
    Ok(Plan::new(|shell, reply| {
        if let Some(store) = shell.store.get_mut() {
            // Listing the games records any that ended just as the program was killed.
            saved_games::unfinished(store, u64::MAX);
        }
        let progress = shell.progress();
        best::answer(topic, shell.store.get_mut().as_mut(), &progress, reply);
        Ok(())
    }))
}

fn stats(request: &mut Request<'_>) -> PlanResult {
    request.go_to_game(Scope::WholeOrLatest { is_for_mines: true }, |game, _| {
        status::check_finished(game.mines()?)?;
        Ok(Plan::on_game(|game, cx| status::stats(game.mines()?, cx).map(|()| None)))
    })
}
