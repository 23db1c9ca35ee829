//! The one table of commands: the rows that every game has, and each game's own.

use crate::console::args::Args;
use crate::console::best;
use crate::console::command::{Command, CommandSpec, Parsed, in_game};
use crate::console::files::Output;
use crate::console::game::Board;
use crate::console::game_command::GameCommand::*;
use crate::console::game_command::Seek::{Back, Next, To};
use crate::console::game_command::{Expectation, MinesCommand};
use crate::console::registry::{self, GAME_TYPES};
use crate::console::settings::screen;
use crate::console::sources::Source;
use crate::console::words::{
    Code, GUIDES, List, Localized, Problem, Refusal, Term, UserText, vocabulary,
};
use mineline::formats::text::fold;
use std::sync::LazyLock;

/// Every command. The games' own come first, because most lines of a script are moves.
pub fn entries() -> impl Iterator<Item = &'static CommandSpec> {
    GAME_TYPES
        .iter()
        .flat_map(|game_type| game_type.commands)
        .copied()
        .flatten()
        .chain(registry::EXERCISES)
        .chain(COMMANDS)
}

/// Whether the command is shared, or belongs to the game on `board`. With no board that is the
/// first game, which a move would start.
pub(super) fn is_for_game(entry: &CommandSpec, board: Option<&dyn Board>) -> bool {
    let present = board.map_or(GAME_TYPES[0].keyword, |board| board.keyword());
    let others = GAME_TYPES.iter().filter(|game_type| game_type.keyword != present);
    let mut foreign = others.flat_map(|game_type| game_type.commands).copied().flatten();
    !foreign.any(|other| other.names == entry.names)
}

pub(super) fn guides() -> impl Iterator<Item = &'static (&'static str, Localized)> {
    GAME_TYPES.iter().flat_map(|game_type| game_type.guides).chain(GUIDES)
}

/// The English names and aliases of all commands.
pub(super) static NAMES: LazyLock<Vec<&str>> =
    LazyLock::new(|| entries().flat_map(|entry| entry.names).copied().collect());

/// The entry with this name or alias, in either language.
pub fn find(name: &str) -> Option<&'static CommandSpec> {
    entries().find(|entry| entry.is_named(name))
}

/// The words that may follow `before` on a line.
pub fn completions(before: &[&str]) -> Vec<&'static str> {
    let names = || entries().map(|entry| entry.names[0]);
    let Some((first, rest)) = before.split_first() else {
        return names().chain(entries().map(|entry| entry.chinese[0])).collect();
    };
    let Some(entry) = find(first) else { return Vec::new() };
    let rest: Vec<&str> = rest.iter().map(|word| vocabulary::english(word)).collect();
    let words: Vec<&str> = match (entry.names[0], &rest[..]) {
        ("help", []) => names().chain(guides().map(|&(topic, _)| topic)).chain(["all"]).collect(),
        ("set", []) => screen::completions(None),
        ("set", [name]) | ("new", [.., name @ ("first" | "win" | "guesses")]) => {
            screen::completions(Some(name))
        }
        _ => entry.extras.keywords.split_whitespace().collect(),
    };
    let in_chinese = |word| match (vocabulary::spellings(word), find(word)) {
        (_, Some(command)) if entry.is_named("help") => command.chinese[0],
        (spellings, _) => spellings.first().unwrap_or(&word),
    };
    if first.is_ascii() { words } else { words.into_iter().map(in_chinese).collect() }
}

fn steps(args: &mut Args<'_>) -> Result<usize, Problem> {
    let steps = if args.peek().is_some() { args.number()? } else { 1 };
    args.take("steps");
    match steps {
        0 => Err(Refusal::NoSteps.into()),
        steps => Ok(steps),
    }
}

fn load(args: &mut Args<'_>) -> Parsed {
    let legend = args.legend()?;
    Ok(registry::load(Source::File(args.file()?), legend))
}

fn board(args: &mut Args<'_>) -> Parsed {
    let legend = args.legend()?;
    Ok(registry::load(Source::Text(args.text()?.replace(['/', '／'], "\n")), legend))
}

fn save(args: &mut Args<'_>, overwrite: bool) -> Parsed {
    Ok(Command::AboutGame(Save(Output { path: args.file()?, overwrite })))
}

fn script_to_file(args: &mut Args<'_>, overwrite: bool) -> Parsed {
    Ok(Command::AboutGame(Script(Some(Output { path: args.file()?, overwrite }))))
}

/// The topic of `help`: the rest of the line, since a piece's name may have two words.
fn topic(args: &mut Args<'_>) -> Option<String> {
    let words = std::iter::from_fn(|| args.peek().is_some().then(|| args.whole_word()));
    Some(words.collect::<Vec<_>>().join(" ")).filter(|topic| !topic.is_empty() && topic != "?")
}

fn expected_error(args: &mut Args<'_>) -> Parsed {
    let word = args.required_word()?;
    let names = Code::NAMED.iter().map(|code| code.name());
    let unknown = || Refusal::BadValue {
        name: Term("error"),
        word: UserText::word(&word),
        values: List::of(names.clone().map(Term)),
    };
    let name = names.clone().find(|&name| name == word).ok_or_else(unknown)?;
    args.clone().required_word()?;
    Ok(Command::ExpectError(name, args.text()?.to_owned()))
}

fn expectation(args: &mut Args<'_>) -> Parsed {
    if args.take("error") {
        return expected_error(args);
    } else if args.take("flags") {
        return Ok(Command::AboutGame(MinesCommand::ExpectFlags(args.number()?).into()));
    } else if args.take("board") {
        let rows = args.text()?.chars().map(fold).collect();
        return Ok(Command::AboutGame(Expect(Expectation::Board(rows))));
    }
    let is_state = args.peek().is_some_and(|word| word.starts_with(char::is_alphabetic));
    let cell = if is_state { None } else { Some(args.cell()?) };
    if args.is_at_comment() {
        return Err(Refusal::HashIsComment.into());
    }
    args.clone().required_word()?;
    let typed = args.whole_word();
    let is_known = |word: &&str| {
        GAME_TYPES.iter().any(
            |game_type| if is_state { game_type.is_state } else { game_type.is_cell_word }(word),
        )
    };
    let word =
        vocabulary::meanings(&typed).find(is_known).ok_or_else(|| args.unexpected(&typed))?;
    let word = word.to_owned();
    Ok(Command::AboutGame(Expect(match cell {
        Some(cell) => Expectation::Cell(cell, word),
        None => Expectation::State(word),
    })))
}

/// A game's number in a list. Without one, the first game is meant.
fn game_number(args: &mut Args<'_>) -> Result<usize, Problem> {
    if args.peek().is_some() { args.number() } else { Ok(1) }
}

fn replay(args: &mut Args<'_>) -> Parsed {
    if args.take("par") {
        return in_game(MinesCommand::ReplayPar);
    }
    in_game(if args.peek().is_some() { Seek(To(args.number()?)) } else { Replay })
}

commands! {
    Play ["undo"] ["撤销", "悔棋"] => |args| in_game(Undo(steps(args)?)),
        "undo [N]", "撤销 [步数]",
        "Take back the last line's moves, or N lines', also after a loss.",
        "撤销上一行或几行的操作，输了也可以撤销。";
    Play ["redo"] ["重做"] => |args| in_game(Redo(steps(args)?)),
        "redo [N]", "重做 [步数]",
        "Play again what \"undo\" took back.", "重做被撤销的操作。";
    Game ["new", "play", "start", "again"] ["新局", "新游戏", "开始", "开始游戏", "再来一局", "再玩一局", "再来"] { keywords: "beginner intermediate expert seed first win no-guess grade auto-chord fair cruel luck", starts_game: true } =>
        registry::read_new,
        "new [LEVEL | ROWS COLS MINES] [seed N] [first RULE] [win RULE] [no-guess] [grade N] [auto-chord] [fair | cruel]",
        "新局 [级别 | 行数 列数 雷数] [种子 数字] [首格 规则] [获胜条件 规则] [无猜] [等级 数字] [自动连开] [公平 | 严酷]",
        "Start a game: beginner, intermediate, expert, or a size whose mines may be 20%. Without a size, it keeps the last size and rules. See \"help rules\".",
        "开始一局：初级、中级、高级，或自定大小，雷数可写成 20%。不写大小则沿用上一局的大小和规则。另见“帮助 规则”。";
    Game ["restart"] ["重来", "重置", "重新开始"] => |_| in_game(Restart),
        "restart", "重来",
        "Cover everything again and keep the mines. \"undo\" takes it back.",
        "雷的位置不变，从头再来。输入“撤销”可以退回去。";
    Game ["pause"] ["暂停"] => |_| Ok(Command::Pause),
        "pause", "暂停",
        "Stop the clock and hide the board until the next line.",
        "停止计时并隐藏棋盘，直到你输入下一行。";
    Game ["games"] ["对局"] { keywords: "past" } =>
        |args| Ok(if args.take("past") { Command::PastGames(game_number(args)?) } else { Command::Games(game_number(args)?) }),
        "games [past] [N]", "对局 [历史] [编号]",
        "List the unfinished games, the latest first; with \"past\", the finished ones. N is where the list starts.",
        "列出未完成的游戏，最近玩过的在前；加上“历史”则列出已结束的对局，可指定从第几局列起。";
    Game ["resume"] ["继续"] { keywords: "past", starts_game: true } =>
        |args| Ok(if args.take("past") { Command::ResumePast(game_number(args)?) } else { Command::Resume(game_number(args)?) }),
        "resume [past] [N]", "继续 [历史] [编号]",
        "Go on with the latest unfinished game, or the Nth of \"games\". With \"past\", look at a finished one.",
        "继续最近一局未完成的游戏，或“对局”列表中的某一局。加上“历史”则查看已结束的一局。";
    Game ["replay"] ["回放"] { keywords: "par" } => replay,
        "replay [N | par]", "回放 [步数 | 最优]",
        "List the moves so far; or look back at the board after N steps, where you can ask the coach. After the end, \"replay par\" steps through a win in the fewest clicks. \"show\" returns to the game.",
        "列出本局到目前为止的操作；加上步数则回看那一步之后的棋盘，可以在那里问教练。对局结束后，“回放 最优”逐步演示点击最少的赢法。“显示”回到对局。";
    Game ["next"] ["下一步", "下一个"] => |args| in_game(Seek(Next(steps(args)?))),
        "next [N]", "下一步 [步数]",
        "While looking back, go on one step or N. After a lesson or a drill, start the next.",
        "回看时前进一步或几步。教程或练习结束后，进入下一个。";
    Game ["back"] ["上一步"] => |args| in_game(Seek(Back(steps(args)?))),
        "back [N]", "上一步 [步数]",
        "Look back one step or N. The game does not change.", "往回看一步或几步，不会改变对局。";
    Game ["best"] ["成绩"] { keywords: "beginner intermediate expert daily army all no-guess auto-chord grade first win fair cruel" } => best::parse,
        "best [BOARD [RULES]|daily|army|all]", "成绩 [棋盘 [规则]|每日|军旗|全部]",
        "Your results without help, a line for each board. Name a board as after \"new\", such as \"best expert no-guess\", for its ten best times and your trend.",
        "查看未使用辅助的成绩，每种棋盘一行。像“新局”那样写上棋盘，例如“成绩 高级 无猜”，可以看到前十名和进步情况。";
    See ["show"] ["显示"] { keywords: "all" } => |args| in_game(Show { all: args.take("all") }),
        "show [all]", "显示 [全部]",
        "Print the board; with \"all\", the whole of a large one.",
        "显示棋盘；加上“全部”则显示整个大棋盘。";
    See ["view"] ["视野"] => |args| in_game(View(args.cell()?)),
        "view ROW COL", "视野 行 列",
        "Move the window onto a large board.", "把大棋盘的显示范围移到该处。";
    See ["peek"] ["偷看"] => |_| in_game(Peek),
        "peek", "偷看",
        "Print the answer.", "显示答案。";
    Listen ["look"] ["查看"] => |args| in_game(Look(args.cell()?)),
        "look ROW COL", "查看 行 列",
        "Tell a cell and its neighbours in words.", "用文字说明一个格子和它的周围。";
    Listen ["row"] ["行"] => |args| in_game(Row(args.coordinate()?)),
        "row ROW", "行 行号",
        "Tell a row in words.", "用文字说明一行。";
    Listen ["col"] ["列"] => |args| in_game(Col(args.column()?)),
        "col COL", "列 列号",
        "Tell a column in words.", "用文字说明一列。";
    Coach ["hint"] ["提示"] => |_| in_game(Hint),
        "hint", "提示",
        "A safe cell and its proof, or the best guess. It counts as help. In army chess, the hard computer's turn.",
        "指出一个安全格并说明理由；没有安全格则给出最好的猜法。军旗中给出困难电脑的走法。";
    Files ["save"] ["保存", "存档"] => |args| save(args, false),
        "save FILE", "保存 文件",
        "Write the game with all its moves. It replaces only an earlier save of this game.",
        "保存本局及全部操作。只会覆盖本局早先的存档。";
    Files ["save!"] ["保存!", "存档!"] => |args| save(args, true),
        "save! FILE", "保存! 文件",
        "As \"save\", but it may overwrite any file.",
        "与“保存”相同，但可以覆盖任何文件。";
    Files ["load"] ["载入", "读取", "读档"] { starts_game: true } => load,
        "load FILE", "载入 文件",
        "Play a save, a layout, another program's board or an army chess deal, or put a position in view. A legend may come first: load mine=# safe=. FILE",
        "载入存档、布局、其他程序的棋盘或军旗布局；如果是局面，则显示出来供分析。前面可以加图例：载入 雷=# 安全=. 文件";
    Files ["board"] ["摆盘"] { starts_game: true } => board,
        "board TEXT", "摆盘 文本",
        "As \"load\", without a file. / ends a line: board ..../...*/....",
        "与“载入”相同，但不用文件。用 / 分行：摆盘 ..../...*/....";
    Scripts ["script"] ["生成脚本"] => |args| if args.peek().is_some() { script_to_file(args, false) } else { in_game(Script(None)) },
        "script [FILE]", "生成脚本 [文件]",
        "The game so far as a script that checks itself, for --test. \"script!\" may overwrite FILE. Before the end it counts as help.",
        "把本局生成一个能自检的脚本，供 --test 使用。“生成脚本!”可以覆盖文件。结束前使用算作辅助。";
    Scripts ["script!"] ["生成脚本!"] => |args| script_to_file(args, true),
        "script! FILE", "生成脚本! 文件",
        "As \"script\", but it may overwrite any file.",
        "与“生成脚本”相同，但可以覆盖任何文件。";
    Other ["menu"] ["菜单", "返回", "返回菜单"] => |_| Ok(Command::Menu),
        "menu", "菜单",
        "Show the menu. The clock stops while you are there.", "显示菜单。在菜单中不计时。";
    Other ["set"] ["设置"] => |args| screen::read_named(args).map(Command::Set),
        "set [NAME VALUE]", "设置 [名称 值]",
        "List the settings, or change one: lang, color, first, win, no-guess, reader, mouse, screen, letters, auto-chord, careful, cursor, style, guesses.",
        "列出设置，或修改其中一项：语言、颜色、首格、获胜条件、无猜、读屏、鼠标、屏幕、字母、自动连开、谨慎、光标、风格、猜测。";
    Scripts ["expect"] ["预期"] { keywords: "ready playing won lost red-won blue-won draw covered flag mark mine board flags error" } =>
        expectation,
        "expect STATE | ROW COL WHAT | board ROWS | flags N | error CODE LINE", "预期 状态 | 行 列 内容 | 棋盘 各行 | 旗数 数字 | 错误 错误码 命令",
        "Rejected unless you see just that, so that a script can test itself. STATE is ready, playing, won or lost; WHAT is covered, flag, mark, mine or 0 to 8. In army chess: playing, red-won, blue-won or draw; covered or a token. ROWS are the glyphs, with / between rows. \"error\" holds if LINE is rejected with that CODE.",
        "与你看到的不符就报错，供脚本自检。状态可以是未开始、进行中、胜利、失败；内容可以是未打开、旗、问号、雷或 0 到 8。军旗的状态是进行中、红胜、蓝胜、和棋；内容是暗棋、空位或棋子。“棋盘”逐格核对，各行用 / 隔开。“错误”要求命令以该错误码被拒绝。";
    Other ["help", "?"] ["帮助", "怎么玩", "玩法"] => |args| Ok(Command::Help(topic(args))),
        "help [TOPIC]", "帮助 [主题]",
        "The basics; with \"all\", the commands; or what a command or a topic is about.",
        "说明基本玩法；加上“全部”列出命令；也可以说明某条命令或某个主题。";
    Other ["rules"] ["规则"] => |_| Ok(Command::Help(Some("rules".to_owned()))),
        "rules", "规则",
        "The rules of the game that you are playing.", "查看当前游戏的规则。";
    Other ["quit", "exit", "q"] ["退出", "退出游戏"] => |_| Ok(Command::Quit),
        "quit", "退出",
        "Leave. At the prompt, an unfinished game is kept for \"resume\".",
        "退出。交互游戏中，未完成的一局会保留，下次输入“继续”接着玩。";
}
