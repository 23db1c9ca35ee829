//! `help`: the list of commands, each command's entry, and the topics.

use super::{Both, Lang, Say};
use crate::console::command::{Entry, Group, TABLE};

words! {
    #[derive(Clone, Copy)]
    pub enum Guide {
        Basics =>
"Open every cell without a mine. A number counts the mines in the 8 cells
around it. Cells are ROW then COLUMN, from 1.
  open 3 4     open a cell (or just: 3 4)
  flag 3 4     put a flag on a mine; unflag 3 4 takes it off
  hint         a safe move, and why it is safe",
"打开所有没有雷的格子就获胜。数字表示周围 8 格中有几颗雷。
格子先写行再写列，都从 1 数起。英文命令和中文命令都可以用。
  open 3 4     打开格子（也可以只输入 3 4）
  flag 3 4     在雷上插旗；unflag 3 4 取消
  hint         给出安全的一步和理由";
        More => "More: help COMMAND, or help rules, coach, files, scripts, army.",
            "更多：help 命令，或 help rules、coach、files、scripts、army。";
        Rules =>
"# covered   . no mine near   1-8 mines near   F flag   ? question mark
After a loss: @ went off   * a mine   X a wrong flag.   (.) is the last move.
A blank cell opens its neighbours by itself. You win when all safe cells are
open; flags are only notes.
These rules follow new for one game, or set for all:
  first opening   the first cell and its neighbours are free (the default)
  first safe      only the first cell is free
  first any       nothing is protected
  win flags       one flag for each mine, and flagging them all wins too
  no-guess        logic alone can win the board from your first cell
A game is assisted, and stays out of the best times, once it uses undo, peek,
export, restart, load, a code, a chosen seed or the coach.",
"# 未打开   . 周围无雷   1-8 周围的雷数   F 旗   ? 问号
输了以后：@ 踩中的雷   * 雷   X 插错的旗。括号标出上一步。
空白格会自动打开周围的格子。打开所有安全格就获胜，旗只是记号。
以下规则写在 new 后面只对一局有效，用 set 设置则一直有效：
  first opening   第一格及其周围都没有雷（默认）
  first safe      只保证第一格没有雷
  first any       不作任何保护
  win flags       旗和雷一样多，把雷全部插上旗也算赢
  no-guess        无猜：从第一格起，只靠推理就能获胜
用过 undo、peek、export、restart、load、分享码、指定种子或教练的对局
算作使用辅助，不计入最佳成绩。";
        Coach =>
"The coach sees only the open numbers and the total of mines. It does not know
where the mines are, and it does not trust your flags.
  nudge        is any cell provably safe?
  hint         the safe cell with the simplest proof, or the best guess
  why 3 4      the proof for one cell, or its risk
  odds         the exact chance of a mine on every cell
  auto         open all that is provably safe; auto all plays to the end
  review       which of your moves were proven, forced or needless guesses
  analyze FILE odds and a hint for a position in a file",
"教练只看得到已打开的数字和总雷数：它不知道雷在哪里，也不相信你插的旗。
  nudge        有没有可以证明安全的格子？
  hint         证明最简单的安全格，或最好的猜法
  why 3 4      某一格的证明或风险
  odds         每一格是雷的精确概率
  auto         打开所有可以证明安全的格子；auto all 一直下到结束
  review       复盘：哪些步有把握，哪些不得不猜，哪些本不必猜
  analyze 文件 分析文件中的局面";
        Files =>
"At the prompt every move is stored as you make it: resume goes on after a quit
or a crash. MINELINE_HOME moves the folder.
  save FILE    the game with all its moves
  export FILE  the mines; x.mbf as MBF; x.mine what you see, for analyze
  load FILE    a save, MBF, RAWVF, army chess deal, or a layout such as
                 . . *        0 0 1
                 * . .   or   1 0 0
  code         one line that gives a friend this board
FILE is the rest of the line; ~ is your home folder.",
"交互游戏中每一步都会立即保存，退出或崩溃后可用 resume 继续。
环境变量 MINELINE_HOME 可以改变保存位置。
  save 文件    保存本局及全部操作
  export 文件  导出雷的布局；x.mbf 为 MBF；x.mine 为当前局面，供 analyze 使用
  load 文件    载入存档、MBF、RAWVF、军旗布局，或这样的布局：
                 . . *        0 0 1
                 * . .   或   1 0 0
  code         生成一行分享码，把这个棋盘发给朋友
文件名是这一行剩下的全部内容；~ 表示主目录。";
        Scripts =>
"Pipe lines in, name a file of them, or give each with -e. # starts a comment.
  mineline --seed 1 -e \"open 3 4\" -e \"expect playing\"
  --quiet    print only what a line asks to see, and the final board
  --strict   stop at the first rejected line
  --json     one JSON reply for each line
The exit status is 0, or 1 if a line was rejected, or 2 for wrong options.",
"命令可以来自管道或文件，也可以逐条用 -e 给出。# 之后是注释。
  mineline --seed 1 -e \"open 3 4\" -e \"expect playing\"
  --quiet    只输出要求查看的内容和最终棋盘
  --strict   遇到第一条被拒绝的命令就停止
  --json     每一行返回一个 JSON 对象
退出状态：正常为 0，有命令被拒绝为 1，选项有误为 2。";
        Army =>
"Army chess, by shareli. Start: army [two|easy|normal|hard] [red|blue] [seed N]
Red (R) and Blue (B) each have ranks 2 to 10, two engineers (1), two bombs (B)
and a flag (F). Four mines (M) and four change cards (C) are neutral. All start
face down (#), and Red begins. A turn is one of:
  flip 3 4        turn up any face-down piece
  move 3 4 3 5    step up, down, left or right, or attack a face-up piece there
  sacrifice 3 4   remove one of your own ranked pieces
A higher rank takes a lower one and its square; equal ranks both go.
A bomb and whatever it meets both go, but it cannot attack the flag.
An engineer digs mines (R1m2 has dug two), and can then carry the enemy flag.
With 1, 2 or 3 mines it becomes 9+, 10+ or 11+, which go any distance along a
row or column, over pieces; with 4 it becomes 11*, which goes anywhere.
A ranked piece that takes a card becomes a random rank 1 to 9, or rarely 11.
You lose when you have nothing but your flag, or no legal turn. It is a draw
after 60 turns with nothing flipped or removed, or a position's third time.
Also: moves, hint, undo, resign, draw, accept, save, new.",
"两国军旗，规则由 shareli 发明。开局：army [two|easy|normal|hard] [red|blue]
红蓝双方各有司、军、师、旅、团、营、连、排、班各一，工兵、炸弹各二，军旗一面；
另有中立的四颗地雷和四张变身卡。开局全是暗棋（#），红方先走。每回合任选其一：
  flip 3 4        翻开任意一枚暗棋
  move 3 4 3 5    向上下左右走一格，或攻击那里已翻开的棋子
  sacrifice 3 4   让一枚己方带军衔的棋子自杀
大吃小并占据其位置：司>军>师>旅>团>营>连>排>班>工；同级同归于尽。
炸弹碰到谁都同归于尽，但不能攻击军旗。
工兵能挖雷（红工2 表示挖了两颗），挖过雷就能扛走对方的军旗：
挖过 1、2、3 颗分别晋升为飞（同军长）、升（同司令）、神（最大），
可沿行列越子走任意远；挖过 4 颗晋升为仙（最大），可走到任何一格。
带军衔的棋子吃下变身卡，会随机变成工兵到军长之一，偶尔变成超（最大）。
只剩军旗或无棋可走即告负。连续 60 步没有翻棋或吃子，或同一局面出现三次，判和。
其他命令：moves、hint、undo、resign、draw、accept、save、new。";
    }
}

impl Guide {
    pub const TOPICS: [(&str, Self); 5] = [
        ("rules", Self::Rules),
        ("coach", Self::Coach),
        ("files", Self::Files),
        ("scripts", Self::Scripts),
        ("army", Self::Army),
    ];
}

const GROUPS: [(Group, Both); 7] = [
    (Group::Play, Both("Play ", "操作")),
    (Group::Game, Both("Game ", "对局")),
    (Group::See, Both("See  ", "查看")),
    (Group::Coach, Both("Coach", "教练")),
    (Group::Files, Both("Files", "文件")),
    (Group::Army, Both("Army ", "军旗")),
    (Group::Other, Both("Other", "其他")),
];

pub enum Help {
    Overview,
    Command(&'static Entry),
}

impl Say for Help {
    fn say(&self, lang: Lang) -> String {
        let Self::Command(entry) = self else {
            let name = |entry: &Entry| {
                lang.pick(
                    entry.names[0].to_owned(),
                    format!("{}/{}", entry.names[0], entry.chinese[0]),
                )
            };
            let line = |(group, title): (Group, Both)| {
                let names: Vec<String> =
                    TABLE.iter().filter(|entry| entry.group == group).map(name).collect();
                let rows: Vec<String> =
                    names.chunks(lang.pick(8, 5)).map(|names| names.join("  ")).collect();
                format!("{}  {}", title.say(lang), rows.join("\n      "))
            };
            return format!(
                "{}\n\n{}\n{}",
                Guide::Basics.say(lang),
                GROUPS.map(line).join("\n"),
                Guide::More.say(lang)
            );
        };
        let others = [&entry.names[1..], entry.chinese].concat().join(lang.pick(", ", "、"));
        let (usage, about) = (entry.usage.say(lang), entry.about.say(lang));
        format!("{usage}\n  {about}\n  {}{others}", lang.pick("Also written: ", "也可以写作："))
    }
}
