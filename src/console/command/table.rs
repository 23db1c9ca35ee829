//! The one table of commands, from which come parsing, aliases, `help` and Tab completion.

use super::GameCommand as InGame;
use super::{Args, Command, Output, grammar};
use crate::console::settings::{CHOICES, Choices};
use crate::console::words::{Both, Guide, Problem};
use mineline::army::Turn;
use mineline::coach::Reach;
use mineline::mines::Action;

/// The lines of `help`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Play,
    Game,
    See,
    Coach,
    Files,
    Army,
    Other,
}

pub struct Entry {
    pub group: Group,
    /// The name, and then its aliases.
    pub names: &'static [&'static str],
    pub chinese: &'static [&'static str],
    pub usage: Both,
    pub about: Both,
    /// The words that may follow the name, for Tab and for a misspelling.
    pub(super) keywords: &'static str,
    pub(super) parse: fn(&mut Args<'_>) -> Result<Command, Problem>,
}

impl Entry {
    /// Whether the command is there to start a game.
    pub fn starts_game(&self) -> bool {
        matches!(self.names[0], "new" | "load" | "army" | "resume" | "code")
    }

    pub fn takes_file(&self) -> bool {
        self.usage.0.ends_with("FILE")
    }
}

/// The entry with this name or alias, in either language.
pub fn find(name: &str) -> Option<&'static Entry> {
    TABLE.iter().find(|entry| entry.names.contains(&name) || entry.chinese.contains(&name))
}

/// The words that may follow `before` on a line.
pub fn completions(before: &[&str]) -> Vec<&'static str> {
    let names = || TABLE.iter().map(|entry| entry.names[0]);
    let Some((first, rest)) = before.split_first() else {
        return names().chain(TABLE.iter().map(|entry| entry.chinese[0])).collect();
    };
    match (find(first).map(|entry| (entry.names[0], entry)), rest) {
        (Some(("help", _)), []) => {
            names().chain(Guide::TOPICS.iter().map(|&(topic, _)| topic)).collect()
        }
        (Some(("set", _)), []) => CHOICES.iter().map(|choices| choices.name).collect(),
        (Some(("set", _)), [name]) | (Some(("new", _)), [.., name @ ("first" | "win")]) => {
            Choices::named(name).into_iter().flat_map(Choices::value_names).collect()
        }
        (Some((_, entry)), _) => entry.keywords.split_whitespace().collect(),
        (None, _) => Vec::new(),
    }
}

fn at(args: &mut Args<'_>, action: Action) -> Result<Command, Problem> {
    Ok(Command::InGame(InGame::At(action, args.cells()?)))
}

fn output(args: &mut Args<'_>, overwrite: bool) -> Result<Output, Problem> {
    Ok(Output { path: args.file()?, overwrite })
}

fn code(args: &mut Args<'_>) -> Result<Command, Problem> {
    let code = args.rest();
    Ok(if code.is_empty() { Command::InGame(InGame::Code) } else { Command::PlayCode(code) })
}

/// The moves come first, since a script looks them up most.
pub static TABLE: &[Entry] = &[
    Entry {
        group: Group::Play,
        names: &["open", "o"],
        chinese: &["打开"],
        usage: Both("open ROW COL", "open 行 列"),
        about: Both(
            "Open a cell, or several: open 3 4, 5 6. In a game, 3 4 alone does the same.",
            "打开一个或多个格子：open 3 4, 5 6。游戏中直接输入 3 4 也可以。",
        ),
        keywords: "",
        parse: |args| at(args, Action::Open),
    },
    Entry {
        group: Group::Play,
        names: &["flag", "f"],
        chinese: &["插旗"],
        usage: Both("flag ROW COL", "flag 行 列"),
        about: Both(
            "Put a flag on a cell that you take for a mine. 3 4 2 does the same.",
            "在你认为有雷的格子上插旗。输入 3 4 2 效果相同。",
        ),
        keywords: "",
        parse: |args| at(args, Action::Flag),
    },
    Entry {
        group: Group::Play,
        names: &["unflag", "u"],
        chinese: &["取消", "拔旗", "取消插旗"],
        usage: Both("unflag ROW COL", "unflag 行 列"),
        about: Both(
            "Clear a flag or a question mark. 3 4 3 does the same.",
            "取消旗或问号。输入 3 4 3 效果相同。",
        ),
        keywords: "",
        parse: |args| at(args, Action::Unflag),
    },
    Entry {
        group: Group::Play,
        names: &["mark", "m"],
        chinese: &["标记", "问号"],
        usage: Both("mark ROW COL", "mark 行 列"),
        about: Both("Put a question mark on a cell.", "在格子上标一个问号。"),
        keywords: "",
        parse: |args| at(args, Action::Mark),
    },
    Entry {
        group: Group::Play,
        names: &["chord", "c"],
        chinese: &["连开"],
        usage: Both("chord ROW COL", "chord 行 列"),
        about: Both(
            "On a number with all its flags, open its other neighbours. A wrong flag loses.",
            "数字周围的旗已插满时，打开它周围其余的格子。旗插错了就会输。",
        ),
        keywords: "",
        parse: |args| at(args, Action::Chord),
    },
    Entry {
        group: Group::Play,
        names: &["undo"],
        chinese: &["撤销", "悔棋"],
        usage: Both("undo", "undo"),
        about: Both(
            "Take back the last line's moves, also after a loss.",
            "撤销上一行的操作，输了也可以撤销。",
        ),
        keywords: "",
        parse: |_| Ok(Command::InGame(InGame::Undo)),
    },
    Entry {
        group: Group::Play,
        names: &["redo"],
        chinese: &["重做"],
        usage: Both("redo", "redo"),
        about: Both("Play again what undo took back.", "重做被撤销的操作。"),
        keywords: "",
        parse: |_| Ok(Command::InGame(InGame::Redo)),
    },
    Entry {
        group: Group::Game,
        names: &["new"],
        chinese: &["新局", "新游戏"],
        usage: Both(
            "new [LEVEL | ROWS COLS MINES] [seed N] [first RULE] [win RULE] [no-guess]",
            "new [级别 | 行数 列数 雷数] [seed 种子] [first 规则] [win 规则] [no-guess]",
        ),
        about: Both(
            "Start a game: beginner, intermediate, expert, or a size whose mines may be 20%. Without a size, the same again. See help rules.",
            "开始一局：beginner（初级）、intermediate（中级）、expert（高级），或自定大小，雷数可写成 20%。不写大小则沿用上一局。另见 help rules。",
        ),
        keywords: "beginner intermediate expert seed first win no-guess",
        parse: grammar::new_game,
    },
    Entry {
        group: Group::Game,
        names: &["restart"],
        chinese: &["重来"],
        usage: Both("restart", "restart"),
        about: Both(
            "Cover everything again and keep the mines. undo takes it back.",
            "雷的位置不变，从头再来。可以用 undo 撤销。",
        ),
        keywords: "",
        parse: |_| Ok(Command::InGame(InGame::Restart)),
    },
    Entry {
        group: Group::Game,
        names: &["pause"],
        chinese: &["暂停"],
        usage: Both("pause", "pause"),
        about: Both(
            "Stop the clock and hide the board until the next line.",
            "停止计时并隐藏棋盘，直到你输入下一行。",
        ),
        keywords: "",
        parse: |_| Ok(Command::Pause),
    },
    Entry {
        group: Group::Game,
        names: &["games"],
        chinese: &["对局"],
        usage: Both("games", "games"),
        about: Both(
            "List the unfinished games, the latest first.",
            "列出未完成的游戏，最近玩过的在前。",
        ),
        keywords: "",
        parse: |_| Ok(Command::Games),
    },
    Entry {
        group: Group::Game,
        names: &["resume"],
        chinese: &["继续"],
        usage: Both("resume [N]", "resume [编号]"),
        about: Both(
            "Go on with the latest unfinished game, or the Nth of games.",
            "继续最近一局未完成的游戏，或 games 列表中的某一局。",
        ),
        keywords: "",
        parse: |args| Ok(Command::Resume(if args.peek().is_some() { args.number()? } else { 1 })),
    },
    Entry {
        group: Group::Game,
        names: &["replay"],
        chinese: &["回放"],
        usage: Both("replay", "replay"),
        about: Both("Print the game so far, move by move.", "逐步列出本局到目前为止的操作。"),
        keywords: "",
        parse: |_| Ok(Command::InGame(InGame::Replay)),
    },
    Entry {
        group: Group::Game,
        names: &["stats"],
        chinese: &["统计"],
        usage: Both("stats", "stats"),
        about: Both(
            "The figures of an ended game. 3BV is the fewest opens that win the board; efficiency is 3BV per click.",
            "查看已结束对局的数据。3BV 是获胜最少需要打开的次数；效率是 3BV 除以点击数。",
        ),
        keywords: "",
        parse: |_| Ok(Command::InGame(InGame::Stats)),
    },
    Entry {
        group: Group::Game,
        names: &["best"],
        chinese: &["成绩"],
        usage: Both("best", "best"),
        about: Both(
            "Best times, win rates and streaks, from games without help.",
            "查看最佳成绩、胜率和连胜，只统计未使用辅助的对局。",
        ),
        keywords: "",
        parse: |_| Ok(Command::Best),
    },
    Entry {
        group: Group::See,
        names: &["show"],
        chinese: &["显示"],
        usage: Both("show [all]", "show [all]"),
        about: Both(
            "Print the board; with all, the whole of a large one.",
            "显示棋盘；加上 all 则显示整个大棋盘。",
        ),
        keywords: "all",
        parse: |args| Ok(Command::InGame(InGame::Show { all: args.take("all") })),
    },
    Entry {
        group: Group::See,
        names: &["view"],
        chinese: &["视野"],
        usage: Both("view ROW COL", "view 行 列"),
        about: Both("Move the window onto a large board.", "把大棋盘的显示范围移到该处。"),
        keywords: "",
        parse: |args| Ok(Command::InGame(InGame::View(args.cell()?))),
    },
    Entry {
        group: Group::See,
        names: &["peek"],
        chinese: &["偷看"],
        usage: Both("peek", "peek"),
        about: Both("Print the answer.", "显示答案。"),
        keywords: "",
        parse: |_| Ok(Command::InGame(InGame::Peek)),
    },
    Entry {
        group: Group::See,
        names: &["look"],
        chinese: &["查看"],
        usage: Both("look ROW COL", "look 行 列"),
        about: Both("Tell a cell and its neighbours in words.", "用文字说明一个格子和它的周围。"),
        keywords: "",
        parse: |args| Ok(Command::InGame(InGame::Look(args.cell()?))),
    },
    Entry {
        group: Group::See,
        names: &["row"],
        chinese: &["行"],
        usage: Both("row ROW", "row 行"),
        about: Both("Tell a row in words.", "用文字说明一行。"),
        keywords: "",
        parse: |args| Ok(Command::InGame(InGame::Row(args.coordinate()?))),
    },
    Entry {
        group: Group::See,
        names: &["col"],
        chinese: &["列"],
        usage: Both("col COL", "col 列"),
        about: Both("Tell a column in words.", "用文字说明一列。"),
        keywords: "",
        parse: |args| Ok(Command::InGame(InGame::Col(args.coordinate()?))),
    },
    Entry {
        group: Group::See,
        names: &["frontier"],
        chinese: &["边界"],
        usage: Both("frontier", "frontier"),
        about: Both(
            "Tell the numbers that still touch covered cells.",
            "列出仍与未打开格子相邻的数字。",
        ),
        keywords: "",
        parse: |_| Ok(Command::InGame(InGame::Frontier)),
    },
    Entry {
        group: Group::Coach,
        names: &["nudge"],
        chinese: &["点拨"],
        usage: Both("nudge", "nudge"),
        about: Both(
            "Say whether any cell is provably safe, but not which.",
            "只告诉你有没有可以证明安全的格子，不说是哪一格。",
        ),
        keywords: "",
        parse: |_| Ok(Command::InGame(InGame::Nudge)),
    },
    Entry {
        group: Group::Coach,
        names: &["hint"],
        chinese: &["提示"],
        usage: Both("hint", "hint"),
        about: Both(
            "The safe cell with the simplest proof, or else the best guess. In army chess, the hard computer's turn.",
            "给出证明最简单的安全格；没有则给出最好的猜法。军旗中给出困难电脑的走法。",
        ),
        keywords: "",
        parse: |_| Ok(Command::InGame(InGame::Hint)),
    },
    Entry {
        group: Group::Coach,
        names: &["why"],
        chinese: &["为什么", "理由"],
        usage: Both("why ROW COL", "why 行 列"),
        about: Both(
            "The proof that a cell is safe or a mine, or else its risk.",
            "证明某一格安全或是雷；无法证明则给出风险。",
        ),
        keywords: "",
        parse: |args| Ok(Command::InGame(InGame::Why(args.cell()?))),
    },
    Entry {
        group: Group::Coach,
        names: &["odds"],
        chinese: &["概率"],
        usage: Both("odds [ROW COL]", "odds [行 列]"),
        about: Both(
            "The exact chance of a mine on every covered cell.",
            "显示每个未打开格子是雷的精确概率。",
        ),
        keywords: "",
        parse: |args| Ok(Command::InGame(InGame::Odds(args.optional_cell()?))),
    },
    Entry {
        group: Group::Coach,
        names: &["auto"],
        chinese: &["自动"],
        usage: Both("auto [all]", "auto [all]"),
        about: Both(
            "Open all that is provably safe; with all, play to the end, guessing where needed.",
            "打开所有可以证明安全的格子；加上 all 则一直下到结束，必要时会猜。",
        ),
        keywords: "all",
        parse: |args| {
            Ok(Command::InGame(InGame::Auto(if args.take("all") {
                Reach::End
            } else {
                Reach::Safe
            })))
        },
    },
    Entry {
        group: Group::Coach,
        names: &["review"],
        chinese: &["复盘"],
        usage: Both("review", "review"),
        about: Both(
            "Judge each cell that you opened: proven safe, forced guess or needless guess.",
            "点评你打开的每一格：可以证明安全、不得不猜，还是本不必猜。",
        ),
        keywords: "",
        parse: |_| Ok(Command::InGame(InGame::Review)),
    },
    Entry {
        group: Group::Coach,
        names: &["analyze", "analyse"],
        chinese: &["分析"],
        usage: Both("analyze FILE", "analyze 文件"),
        about: Both(
            "odds and hint for a position in a file. The current game is untouched.",
            "对文件中的局面给出概率和提示，不影响当前游戏。",
        ),
        keywords: "",
        parse: |args| Ok(Command::Analyze(args.file()?)),
    },
    Entry {
        group: Group::Files,
        names: &["save"],
        chinese: &["保存"],
        usage: Both("save FILE", "save 文件"),
        about: Both(
            "Write the game with all its moves. It replaces only an earlier save.",
            "保存本局及全部操作。只会覆盖以前的存档。",
        ),
        keywords: "",
        parse: |args| Ok(Command::Save(output(args, false)?)),
    },
    Entry {
        group: Group::Files,
        names: &["save!"],
        chinese: &["保存!"],
        usage: Both("save! FILE", "save! 文件"),
        about: Both(
            "As save, but it may overwrite any file.",
            "与 save 相同，但可以覆盖任何文件。",
        ),
        keywords: "",
        parse: |args| Ok(Command::Save(output(args, true)?)),
    },
    Entry {
        group: Group::Files,
        names: &["load"],
        chinese: &["载入", "读取"],
        usage: Both("load FILE", "load 文件"),
        about: Both(
            "Play a save, a layout, an MBF or RAWVF file, or an army chess deal.",
            "载入存档、布局、MBF、RAWVF 或军旗布局文件。",
        ),
        keywords: "",
        parse: |args| Ok(Command::Load(args.file()?)),
    },
    Entry {
        group: Group::Files,
        names: &["export"],
        chinese: &["导出"],
        usage: Both("export FILE", "export 文件"),
        about: Both(
            "Write the mines as a layout; as MBF for x.mbf; or what you see, as a position, for x.mine.",
            "导出雷的布局；x.mbf 导出为 MBF；x.mine 导出你看到的局面。",
        ),
        keywords: "",
        parse: |args| Ok(Command::Export(output(args, false)?)),
    },
    Entry {
        group: Group::Files,
        names: &["export!"],
        chinese: &["导出!"],
        usage: Both("export! FILE", "export! 文件"),
        about: Both(
            "As export, but it may overwrite any file.",
            "与 export 相同，但可以覆盖任何文件。",
        ),
        keywords: "",
        parse: |args| Ok(Command::Export(output(args, true)?)),
    },
    Entry {
        group: Group::Files,
        names: &["code"],
        chinese: &["分享"],
        usage: Both("code", "code"),
        about: Both(
            "Print one line that gives a friend the same mines with the same first cell open.",
            "生成一行分享码，朋友输入后就能得到同样的雷和同样的第一格。",
        ),
        keywords: "",
        parse: code,
    },
    Entry {
        group: Group::Army,
        names: &["army"],
        chinese: &["军旗"],
        usage: Both(
            "army [two|easy|normal|hard] [red|blue] [seed N]",
            "army [two|easy|normal|hard] [red|blue] [seed 种子]",
        ),
        about: Both(
            "Start army chess: two players, or you against the computer.",
            "开始两国军旗：two 是双人对战，其余是对电脑。",
        ),
        keywords: "two easy normal hard red blue seed",
        parse: |args| grammar::army_game(args, None),
    },
    Entry {
        group: Group::Army,
        names: &["flip"],
        chinese: &["翻棋", "翻开", "翻"],
        usage: Both("flip ROW COL", "flip 行 列"),
        about: Both(
            "Turn a face-down piece up. ROW COL alone does the same.",
            "翻开一枚暗棋。直接输入“行 列”也可以。",
        ),
        keywords: "",
        parse: |args| Ok(Command::InGame(InGame::Turn(Turn::Flip(args.cell()?)))),
    },
    Entry {
        group: Group::Army,
        names: &["move", "attack"],
        chinese: &["走棋", "移动", "攻击", "走", "吃"],
        usage: Both("move ROW COL ROW COL", "move 行 列 行 列"),
        about: Both(
            "Move or attack, from the first square to the second. Four numbers alone do the same.",
            "从第一格走到或攻击第二格。直接输入四个数字也可以。",
        ),
        keywords: "",
        parse: |args| Ok(Command::InGame(InGame::Turn(Turn::Move(args.cell()?, args.cell()?)))),
    },
    Entry {
        group: Group::Army,
        names: &["sacrifice", "suicide"],
        chinese: &["自杀", "牺牲"],
        usage: Both("sacrifice ROW COL", "sacrifice 行 列"),
        about: Both("Remove one of your own soldiers.", "移除一枚己方带军衔的棋子。"),
        keywords: "",
        parse: |args| Ok(Command::InGame(InGame::Turn(Turn::Sacrifice(args.cell()?)))),
    },
    Entry {
        group: Group::Army,
        names: &["moves"],
        chinese: &["走法"],
        usage: Both("moves [ROW COL]", "moves [行 列]"),
        about: Both(
            "List the legal turns, or those of one piece.",
            "列出所有合法走法，或某一枚棋子的走法。",
        ),
        keywords: "",
        parse: |args| Ok(Command::InGame(InGame::Moves(args.optional_cell()?))),
    },
    Entry {
        group: Group::Army,
        names: &["resign"],
        chinese: &["认输"],
        usage: Both("resign", "resign"),
        about: Both("Give up the game.", "认输。"),
        keywords: "",
        parse: |_| Ok(Command::InGame(InGame::Turn(Turn::Resign))),
    },
    Entry {
        group: Group::Army,
        names: &["draw"],
        chinese: &["求和"],
        usage: Both("draw", "draw"),
        about: Both(
            "Offer a draw. The other side's next line accepts or declines.",
            "求和。对方的下一行决定接受还是拒绝。",
        ),
        keywords: "",
        parse: |_| Ok(Command::InGame(InGame::Turn(Turn::Draw))),
    },
    Entry {
        group: Group::Army,
        names: &["accept"],
        chinese: &["同意", "接受"],
        usage: Both("accept", "accept"),
        about: Both("Accept the draw that was just offered.", "接受对方刚提出的求和。"),
        keywords: "",
        parse: |_| Ok(Command::InGame(InGame::Accept)),
    },
    Entry {
        group: Group::Other,
        names: &["menu"],
        chinese: &["菜单"],
        usage: Both("menu", "menu"),
        about: Both(
            "Show the menu. The clock stops while you are there.",
            "显示菜单。在菜单中不计时。",
        ),
        keywords: "",
        parse: |_| Ok(Command::Menu),
    },
    Entry {
        group: Group::Other,
        names: &["set"],
        chinese: &["设置"],
        usage: Both("set [NAME VALUE]", "set [名称 值]"),
        about: Both(
            "List the settings, or change one: lang, color, first, win, no-guess, reader, mouse.",
            "列出设置，或修改其中一项：lang、color、first、win、no-guess、reader、mouse。",
        ),
        keywords: "",
        parse: grammar::setting,
    },
    Entry {
        group: Group::Other,
        names: &["expect"],
        chinese: &["预期"],
        usage: Both("expect STATE, or expect ROW COL WHAT", "expect 状态，或 expect 行 列 内容"),
        about: Both(
            "Rejected unless you see just that, so that a script can test itself. STATE is ready, playing, won or lost; WHAT is covered, flag, mark, mine or 0 to 8. In army chess: playing, red-won, blue-won or draw; covered or a token.",
            "与你看到的不符就报错，供脚本自检。状态：ready、playing、won、lost；内容：covered、flag、mark、mine 或 0 到 8。军旗中：playing、red-won、blue-won、draw；covered 或棋子代号。",
        ),
        keywords: "ready playing won lost red-won blue-won draw covered flag mark mine",
        parse: grammar::expectation,
    },
    Entry {
        group: Group::Other,
        names: &["help", "?"],
        chinese: &["帮助"],
        usage: Both("help [TOPIC]", "help [主题]"),
        about: Both(
            "List the commands, or explain a command or a topic.",
            "列出所有命令，或说明某条命令、某个主题。",
        ),
        keywords: "",
        parse: |args| Ok(Command::Help(args.word())),
    },
    Entry {
        group: Group::Other,
        names: &["quit", "exit", "q"],
        chinese: &["退出"],
        usage: Both("quit", "quit"),
        about: Both(
            "Leave. At the prompt, an unfinished game is kept for resume.",
            "退出。交互游戏中，未完成的一局会保留，可用 resume 继续。",
        ),
        keywords: "",
        parse: |_| Ok(Command::Quit),
    },
];
