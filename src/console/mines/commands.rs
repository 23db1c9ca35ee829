//! Minesweeper's rows of the table of commands.

use super::{parse_moves, start};
use crate::console::args::Args;
use crate::console::command::{Command, Parsed, in_game};
use crate::console::files::Output;
use crate::console::game_command::{CodeForm, MinesCommand::*, Region};
use crate::console::sources::Source;
use mineline::coach::AutoLimit;

fn export(args: &mut Args<'_>, overwrite: bool) -> Parsed {
    let output = Output { path: args.file()?, overwrite };
    Ok(Command::AboutGame(Export(output).into()))
}

fn code(args: &mut Args<'_>) -> Parsed {
    match args.rest().as_str() {
        "" => in_game(Code(CodeForm::Own)),
        "ptt" => in_game(Code(CodeForm::Ptt)),
        "tatham" => in_game(Code(CodeForm::Tatham)),
        code => start::from_code(code),
    }
}

fn auto(args: &mut Args<'_>) -> Parsed {
    in_game(match parse_moves::read_named_moves(args)? {
        Some(clauses) => AutoMoves(clauses),
        None if args.take("all") => Auto(AutoLimit::End),
        None => Auto(AutoLimit::Safe),
    })
}

fn frontier(args: &mut Args<'_>) -> Parsed {
    in_game(Frontier(match args.words_left() {
        0 => Region::Board,
        1 if !args.is_at_letters() => Region::Row(args.coordinate()?),
        _ => Region::Around(args.cell()?),
    }))
}

fn analyze(args: &mut Args<'_>) -> Parsed {
    let legend = args.legend()?;
    let source = if args.is_bare() { None } else { Some(Source::File(args.file()?)) };
    Ok(Command::Analyze(source, legend))
}

commands! {
    Game ["stats"] ["统计"] => |_| in_game(Stats),
        "stats", "统计",
        "The figures of an ended game. 3BV is the fewest opens that win the board; efficiency is 3BV per click.",
        "查看已结束对局的数据。3BV 是获胜最少需要打开的次数；效率是 3BV 除以点击数。";
    Listen ["frontier"] ["边界"] => frontier,
        "frontier [ROW [COL]]", "边界 [行 [列]]",
        "Tell what each unfinished number still needs: on the board, in a row, or around a cell.",
        "说明每个还没处理完的数字差几颗雷；可以只看某一行，或某一格的周围。";
    Coach ["nudge"] ["点拨"] => |_| in_game(Nudge),
        "nudge", "点拨",
        "The pattern and the area of a safe cell, but not the cell.",
        "只告诉你该用什么定式、看哪一片，不说是哪一格。";
    Coach ["why"] ["为什么", "理由"] { misread_gbk: Some("\u{3AA}\u{2B2}\u{F4}") } => |args| in_game(Why(args.cell()?)),
        "why ROW COL", "为什么 行 列",
        "The proof that a cell is safe or a mine, or else its risk. After a loss, \"why\" alone explains the cell that lost.",
        "证明某一格安全或是雷；无法证明则给出风险。输了以后只输入“为什么”，会讲解踩雷的那一格。";
    Coach ["odds"] ["概率"] => |args| in_game(Odds(args.optional_cell()?)),
        "odds [ROW COL]", "概率 [行 列]",
        "The exact chance of a mine on every covered cell.",
        "显示每个未打开格子是雷的精确概率。";
    Coach ["auto"] ["自动"] { keywords: "all" } => auto,
        "auto [all]", "自动 [全部]",
        "Open all that is provably safe; with \"all\", play to the end, guessing where needed. With moves, it plays those as the coach.",
        "打开所有能确定安全的格子；加上“全部”则一直玩到结束，必要时会猜；后面写操作则以教练的身份执行。";
    Coach ["review"] ["复盘"] { keywords: "all" } => |args| in_game(Review { all: args.take("all") }),
        "review [all]", "复盘 [全部]",
        "Your guesses, wasted clicks and longest pauses; with \"all\", every cell that you opened.",
        "点评你的猜测、多余的点击和停顿最久的几步；加上“全部”则列出你打开的每一格。";
    Coach ["analyze", "analyse"] ["分析"] => analyze,
        "analyze [FILE]", "分析 [文件]",
        "The odds and a hint for a position in a file, or at the prompt for one that you paste. The current game is untouched.",
        "对文件中的局面给出概率和提示；不写文件则可以直接粘贴。不影响当前游戏。";
    Scripts ["dealt"] ["已布雷"] { starts_game: true } => start::read_dealt,
        "dealt ROWS [ROW COL] RULES", "已布雷 各行 [行 列] 规则",
        "Play on these mines as if \"new\" had laid them for that first cell: dealt ..*/... 1 1 first safe",
        "用给定的雷开局，视同“新局”为该首格布的雷：已布雷 ..*/... 1 1 首格 安全";
    Files ["export"] ["导出"] => |args| export(args, false),
        "export FILE", "导出 文件",
        "Write the mines as a layout; as MBF for x.mbf; or what you see, as a position, for x.mine.",
        "导出雷的布局；x.mbf 导出为 MBF；x.mine 导出你看到的局面。";
    Files ["export!"] ["导出!"] => |args| export(args, true),
        "export! FILE", "导出! 文件",
        "As \"export\", but it may overwrite any file.",
        "与“导出”相同，但可以覆盖任何文件。";
    Files ["code"] ["分享"] { keywords: "ptt tatham", starts_game: true } => code,
        "code [ptt | tatham | CODE]", "分享 [ptt | tatham | 分享码]",
        "Print one line that gives a friend the same mines with the same first cell open, or the board as a PTT link or a Tatham ID. With any such code, or MBF in hex, play it.",
        "生成一行分享码，朋友输入后就能得到同样的雷和同样的第一格；也可以生成 PTT 链接或 Tatham 游戏 ID。后面跟这些分享码或十六进制的 MBF，则载入该棋盘。";
}
