//! The commands that make a script a test, and that write a game as one.

use super::files::start_given;
use crate::console::args::is_blank;
use crate::console::files::{Kind, Output};
use crate::console::mines::start;
use crate::console::reply::{Field, Outcome, Part};
use crate::console::session::{Current, checks, expected_rows};
use crate::console::shell::Shell;
use crate::console::shell::on_show::OnShow;
use crate::console::shell::plan::{Assist, Plan, PlanResult, Prediction};
use crate::console::shell::request::Request;
use crate::console::shell::request::Rows;
use crate::console::shell::request::is_comment;
use crate::console::shell::scope::Scope;
use crate::console::words::{Code, List, Note, Problem, Refusal, Term, UserText, vocabulary};
use mineline::formats::army_names;
use mineline::formats::text::fold;
use mineline::{army, mines};

/// The line after `expect error` may be another. This limit keeps that from overflowing the stack.
const MAX_DEPTH: usize = 8;

commands! {
    ["script"] ["生成脚本"] { takes: File } => |request| if request.args.peek().is_some() { write_script(false, request) } else { print_script(request) },
        "script [FILE]", "生成脚本 [文件]",
        "The game so far as a script that checks itself, for --test. \"script!\" may overwrite FILE. Before the end it makes the game assisted.",
        "把本局生成一个能自检的脚本，供 --test 使用。“生成脚本!”可以覆盖文件。结束前使用算作辅助。";
    ["script!"] ["生成脚本!"] { takes: File } => |request| write_script(true, request),
        "script! FILE", "生成脚本! 文件",
        "As \"script\", but it may overwrite any file.",
        "与“生成脚本”相同，但可以覆盖任何文件。";
    ["expect"] ["预期"] { keywords: "ready playing won lost red-won blue-won draw covered flag mark mine board flags error" } => expect,
        "expect STATE | ROW COL WHAT | board [ROWS] | flags N | error CODE LINE", "预期 状态 | 行 列 内容 | 棋盘 [各行] | 旗数 数字 | 错误 错误码 命令",
        "Rejected unless you see just that, so that a script can test itself. STATE is ready, playing, won or lost; WHAT is a glyph, or covered, flag, mark or mine. In army chess: playing, red-won, blue-won or draw; covered or a token. ROWS are the glyphs, with / between rows, or on the lines below up to an empty one. \"error\" holds if LINE is rejected with that CODE.",
        "与你看到的不符就报错，供脚本自检。状态可以是未开始、进行中、胜利、失败；内容可以是格子上的符号，或未打开、旗、问号、雷。军旗的状态是进行中、红胜、蓝胜、和棋；内容是暗棋、空位或棋子。“棋盘”逐格核对，各行用 / 隔开，或写在下面几行，以空行结束。“错误”要求命令以该错误码被拒绝。";
    ["dealt"] ["已布雷"] { starts_game: true, only_in: Some(Mines) } => dealt,
        "dealt ROWS [ROW COL] RULES", "已布雷 各行 [行 列] 规则",
        "Play on these mines as if \"new\" had laid them for that first cell: dealt ..*/... 1 1 first safe",
        "用给定的雷开局，视同“新局”为该首格布的雷：已布雷 ..*/... 1 1 首格 安全";
}

fn script_of(game: &Current, shell: &Shell) -> Result<String, Problem> {
    checks::script(game, &shell.shown().ok_or(Refusal::NoGame)?.metadata)
}

fn print_script(request: &mut Request<'_>) -> PlanResult {
    let shell = request.shell;
    request.go_to_game(Scope::Whole, |game, _| {
        let text = script_of(game, shell)?;
        let plan = Plan::new(|_, reply| {
            reply.field(|| Field::new("script", text.as_str()));
            reply.is_asked = true;
            reply.keeps_text = true;
            reply.push(Part::Unwrapped(text));
            Ok(())
        });
        Ok(plan.assisting(Assist::Unexpected))
    })
}

fn write_script(overwrite: bool, request: &mut Request<'_>) -> PlanResult {
    let output = Output { path: request.args.file()?, overwrite };
    let shell = request.shell;
    request.about_game(Scope::Whole, |game, reply| {
        let text = script_of(game, shell)? + "\n";
        output.check(Kind::Script, text.as_bytes(), reply.mode)?;
        let done = Note::ScriptWritten { file: UserText::path(&output.path) };
        let plan = Plan::new(move |_, reply| {
            Ok(output.write(Kind::Script, text.as_bytes(), done, reply)?)
        });
        Ok(plan.assisting(Assist::Unexpected))
    })
}

fn expect(request: &mut Request<'_>) -> PlanResult {
    let args = &mut request.args;
    if args.take("error") {
        return expect_error(request);
    } else if args.take("flags") {
        let count = args.number()?;
        return expect_that(Scope::Position, request, |position| {
            checks::expect_flags(position, count)
        });
    } else if args.take("board") {
        return expect_board(request);
    }
    let is_state = args.peek().is_some_and(|word| word.starts_with(char::is_alphabetic));
    let cell = if is_state { None } else { Some(args.cell()?) };
    let typed = match args.comment() {
        // Alone, or before a comment, `#` is the glyph.
        Some(comment) if cell.is_some() && is_blank(comment) => "#".to_owned(),
        Some(_) => return Err(Refusal::HashIsComment.into()),
        None => args.clone().required_word().map(|_| args.whole_word())?,
    };
    let is_known = if is_state { is_state_name } else { is_cell_name };
    let word = vocabulary::meanings(&typed).find(|word| is_known(word));
    let word = word.ok_or_else(|| args.unexpected(&typed))?.to_owned();
    let lang = request.shell.settings.lang;
    match cell {
        Some(cell) => expect_that(Scope::Position, request, |position| {
            checks::expect_cell(position, cell, word, lang)
        }),
        None => expect_that(Scope::Whole, request, |game| checks::expect_state(game, word)),
    }
}

fn expect_board(request: &mut Request<'_>) -> PlanResult {
    if !request.lacks_rows() {
        let text: String = request.args.text()?.chars().map(fold).collect();
        return expect_that(Scope::Position, request, |position| {
            let rows = expected_rows::on_one_line(&text, position.board().size());
            Ok(checks::expect_board(position, &rows)?)
        });
    }
    let text: String =
        request.rows_below()?.chars().map(|c| if c == '\n' { c } else { fold(c) }).collect();
    let Request { shell, depth, .. } = *request;
    request.about_game(Scope::Position, |position, reply| {
        let size = position.board().size();
        let rows = expected_rows::below(&text, size);
        match checks::expect_board(position, &rows) {
            Ok(()) => reply.say(Note::AsExpected),
            Err(refusal) if !shell.updates_boards || depth > 0 => return Err(refusal.into()),
            // Rewriting the rows would delete a comment among them.
            Err(refusal) if text.lines().any(is_comment) => return Err(refusal.into()),
            Err(_) => {
                // Rewriting the rows would delete a move that lacks its empty line.
                let mut extra = text.lines().skip(size.rows()).filter(|_| rows.len() > size.rows());
                if let Some(line) =
                    extra.find(|line| !line.contains(['#', '.']) && shell.understands(line))
                {
                    return Err(Refusal::CommandInRows { line: UserText::word(line.trim()) }.into());
                }
                reply.push(Part::RowsToExpect(checks::rows_to_expect(position, &rows)));
            }
        }
        Ok(Plan::answered())
    })
}

/// The rows are the first word, with `/` between them, or else they are below the line.
fn dealt(request: &mut Request<'_>) -> PlanResult {
    let rows = match request.args.peek() {
        Some(word) if word.starts_with(['*', '.']) => {
            request.args.required_word()?.replace('/', "\n")
        }
        _ => request.rows_below()?.to_owned(),
    };
    start_given(start::read_dealt(&rows, &mut request.args, &request.shell.settings)?, request)
}

fn is_state_name(word: &str) -> bool {
    mines::State::from_name(word).is_some() || army::State::from_name(word).is_some()
}

fn is_cell_name(word: &str) -> bool {
    matches!(word, "covered" | "flag" | "mark" | "mine" | "empty")
        || matches!(word.as_bytes(), [glyph] if b"#.f?*@x012345678".contains(glyph))
        || army_names::piece(word).is_some()
}

fn expect_that(
    scope: Scope,
    request: &mut Request<'_>,
    holds: impl FnOnce(&Current) -> Outcome,
) -> PlanResult {
    request.about_game(scope, |game, reply| {
        holds(game)?;
        reply.say(Note::AsExpected);
        Ok(Plan::answered())
    })
}

/// Whatever the inner line does to the game stays done, whether or not the check holds.
fn expect_error(request: &mut Request<'_>) -> PlanResult {
    let Request { shell, args, rows, depth, .. } = request;
    let word = args.required_word()?;
    let names = Code::NAMED.iter().map(|code| code.name());
    let unknown = || Refusal::BadValue {
        name: Term("error"),
        word: UserText::word(&word),
        values: List::of(names.clone().map(Term)),
    };
    let expected = names.clone().find(|&name| name == word).ok_or_else(unknown)?;
    args.clone().required_word()?;
    let line = args.text()?;
    if *depth == MAX_DEPTH {
        return Err(Refusal::NestedTooDeep.into());
    }
    let inner = shell.check(line, args.purpose, *rows, *depth + 1);
    if inner.wants_rows {
        *rows = Rows::Wanted;
        return inner.plan;
    }
    let failure = move |rejection| match rejection {
        Some(Problem { code, words }) => {
            Refusal::WrongError { expected, found: code.name(), message: words }
        }
        None => Refusal::NotRejected { expected },
    };
    let holds = move |problem: &Problem| problem.code.name() == expected;
    request.starts_game = inner.starts_game;
    let inner_plan = match inner.plan {
        Err(problem) if !holds(&problem) => return Err(failure(Some(problem)).into()),
        checked => checked,
    };
    let prediction = inner_plan.is_ok().then(|| Prediction::Refused(Box::new(failure(None))));
    let question = request.shell.question();
    let plan = Plan::new(move |shell, reply| {
        // Only the inner line may answer the menu's question, or cancel it.
        if let Some(question) = question {
            shell.on_show = OnShow::Question(question);
        }
        match inner_plan.and_then(|plan| shell.apply(plan, inner.reply)) {
            Err(problem) if !holds(&problem) => return Err(failure(Some(problem)).into()),
            Err(_) => shell.move_starts_game &= !inner.starts_game,
            Ok(answer) => {
                *reply = answer;
                // The line may have been played in part, and then refused.
                let rejection = reply.stopped.take();
                if !rejection.as_ref().is_some_and(holds) {
                    reply.stopped = Some(failure(rejection).into());
                    return Ok(());
                }
            }
        }
        reply.say(Note::AsExpected);
        Ok(())
    });
    Ok(Plan { prediction, ..plan })
}
