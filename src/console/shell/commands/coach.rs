//! The coach's commands.

use super::clauses;
use super::files::read;
use super::play::plan_moves;
use crate::console::mines::coach::{self, Question};
use crate::console::mines::{play, position, review};
use crate::console::session::Current;
use crate::console::shell::copies::Loaded;
use crate::console::shell::on_show::Offer;
use crate::console::shell::plan::{Assist, Plan, PlanResult};
use crate::console::shell::request::Request;
use crate::console::shell::scope::Scope;
use crate::console::sources::{FlaggedPosition, Source};
use crate::console::words::{Problem, Refusal};
use crate::save::Stage;
use mineline::coach::{AutoLimit, before_loss};
use mineline::formats::{Document, GridKind, ParsedFile};
use mineline::history::Author;
use mineline::mines::State;

commands! {
    ["hint"] ["提示"] => hint,
        "hint", "提示",
        "A safe cell and its proof, or the best guess. It makes the game assisted. In army chess, the hard computer's turn.",
        "指出一个安全格并说明理由；没有安全格则给出最好的猜法。军旗中给出困难电脑的走法。";
    ["nudge"] ["点拨"] { only_in: Some(Mines) } => |request| ask(Question::Nudge, request),
        "nudge", "点拨",
        "The pattern and the area of a safe cell, but not the cell.",
        "只告诉你该用什么定式、看哪一片，不说是哪一格。";
    ["why"] ["为什么", "理由"] { takes: Cells, only_in: Some(Mines) } => why,
        "why ROW COL", "为什么 行 列",
        "The proof that a cell is safe or a mine, or else its risk. After a loss, \"why\" alone explains the cell that lost.",
        "证明某一格安全或是雷；无法证明则给出风险。输了以后只输入“为什么”，会讲解踩雷的那一格。";
    ["odds"] ["概率"] { takes: Cells, only_in: Some(Mines) } => |request| ask(Question::Odds(request.args.optional_cell()?), request),
        "odds [ROW COL]", "概率 [行 列]",
        "The exact chance of a mine on every covered cell.",
        "显示每个未打开格子是雷的精确概率。";
    ["auto"] ["自动"] { keywords: "all", only_in: Some(Mines) } => auto,
        "auto [all]", "自动 [全部]",
        "Open all that is provably safe; with \"all\", play to the end, guessing where needed. With moves, it plays those as the coach.",
        "打开所有能确定安全的格子；加上“全部”则一直玩到结束，必要时会猜；后面写操作则以教练的身份执行。";
    ["review"] ["复盘"] { keywords: "all", only_in: Some(Mines) } => review,
        "review [all]", "复盘 [全部]",
        "Your guesses, wasted clicks and longest pauses; with \"all\", every cell that you opened.",
        "点评你的猜测、多余的点击和停顿最久的几步；加上“全部”则列出你打开的每一格。";
    ["analyze", "analyse"] ["分析"] { takes: File, only_in: Some(Mines) } => analyze,
        "analyze [FILE]", "分析 [文件]",
        "The odds and a hint for a position in a file, or for the rows that follow, up to an empty line.",
        "对文件中的局面给出概率和提示；不写文件则读取下面各行，直到空行为止。";
}

fn ask(question: Question, request: &mut Request<'_>) -> PlanResult {
    request.go_to_game(Scope::Position, |position, _| {
        if position.visible()?.game().is_some_and(|game| game.state() == State::Won) {
            return Err(Refusal::NothingToAsk.into());
        }
        if let Question::Why(cell) | Question::Odds(Some(cell)) = question {
            Problem::unless_on_board(cell, position.board().size())?;
        }
        let plan = Plan::on_position(move |position, cx| match position {
            Current::Mines(mines) => coach::ask_about_game(question, mines, cx),
            _ => coach::ask(question, position.board(), position.visible()?, cx),
        });
        Ok(plan.assisting(Assist::Expected))
    })
}

fn hint(request: &mut Request<'_>) -> PlanResult {
    if !request.is_army() {
        return ask(Question::Hint, request);
    }
    request.go_to_game(Scope::Position, |position, _| {
        if position.stage() == Stage::Over {
            return Err(Refusal::NothingToAsk.into());
        }
        Ok(Plan::on_position(|position, cx| position.army()?.hint(cx)).assisting(Assist::Expected))
    })
}

/// After a loss, `why` without a cell asks about the one that lost.
fn why(request: &mut Request<'_>) -> PlanResult {
    let Request { shell, args, .. } = request;
    let fatal = || before_loss(&shell.shown()?.current.mines().ok()?.history);
    let cell = match args.peek().is_none_or(|word| word == "?").then(fatal).flatten() {
        Some((_, cell)) => {
            args.take("?");
            cell
        }
        None => args.cell()?,
    };
    ask(Question::Why(cell), request)
}

fn auto(request: &mut Request<'_>) -> PlanResult {
    let moves = clauses::read_named_moves(&mut request.args)?;
    let reach = if request.args.take("all") { AutoLimit::End } else { AutoLimit::Safe };
    // Moves that a script repeats are meant for its own board, so they start no other.
    let scope = if moves.is_some() && request.shell.shown().is_none() {
        Scope::Change
    } else {
        Scope::Move
    };
    request.go_to_game(scope, |game, reply| {
        game.mines()?.check_not_practice()?;
        game.mines()?.check_in_play()?;
        let plan = match moves {
            Some(clauses) => plan_moves(game, clauses, Author::Machine, reply)?,
            None => Plan::on_game(move |game, cx| play::auto(game.mines_mut()?, reach, cx)),
        };
        Ok(plan.assisting(Assist::Expected))
    })
}

fn review(request: &mut Request<'_>) -> PlanResult {
    let lists_all = request.args.take("all");
    request.go_to_game(Scope::WholeOrLatest { is_for_mines: true }, |game, _| {
        // A daily board is under way before the player's first move, when a review tells nothing.
        let is_empty = game.mines()?.daily().is_some() && game.steps() == 0;
        let plan = Plan::new(move |shell, reply| {
            let (game, cx) = &mut shell.shown_mut().ok_or(Refusal::NoGame)?.split(reply);
            if let Some(walk) = review::write_review(game.mines()?, lists_all, cx) {
                shell.stop_looking_back();
                shell.offer = Some(Offer { walk, past: None });
            }
            Ok(())
        });
        Ok(if is_empty { plan } else { plan.assisting(Assist::Unexpected) })
    })
}

fn analyze(request: &mut Request<'_>) -> PlanResult {
    let legend = request.args.legend()?;
    let source = if request.lacks_rows() {
        Source::Text(request.rows_below()?.to_owned())
    } else {
        Source::File(request.args.file()?)
    };
    request.args.finish()?;
    let file = read(&source, GridKind::Position, &legend, request)?;
    let Request { shell, reply, .. } = request;
    let ParsedFile { document: Document::Position(position), flags, .. } = file else {
        return Err(Refusal::NotAPosition { file: source.name() }.into());
    };
    let flagged = FlaggedPosition { position, flags };
    position::analyze(&flagged, reply)?;
    Ok(shell.originals_of(Loaded::Position(&flagged.position))?.assisted_by(Plan::answered()))
}
