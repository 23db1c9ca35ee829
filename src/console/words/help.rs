//! What `help` says, apart from each command's own entry.

use super::say::Say;
use super::values::{List, Localized};

words! {
    pub enum HelpNote {
        More { game: Localized } =>
"Type \"help\" and a command, or one of these topics:
keys, rules, coach, patterns, figures, mouse, reader, files, scripts, {game}",
"在“帮助”后面写一条命令，或下面的一个主题：
按键、规则、教练、定式、数据、鼠标、读屏、文件、脚本、{game}";
        Play => "Play", "操作";
        Game => "Game", "对局";
        See => "See", "查看";
        Coach => "Coach", "教练";
        Learn => "Learn", "学习";
        Listen => "Listen", "读屏";
        Files => "Files", "文件";
        Scripts => "Scripts", "脚本";
        Army => "Army", "军旗";
        Other => "Other", "其他";
        Entry { usage: Localized, about: Localized, others: List<&'static str> } =>
            "{usage}\n  {about}\n  Also written: {others}", "{usage}\n  {about}\n  也可以写作：{others}";
    }
}

pub const CELL_USAGE: Localized = Localized("ROW COL", "行 列");
pub const SETTING_USAGE: Localized = Localized("NAME VALUE", "名称 值");

/// Topics, each with the words on the screen and in the manual that it explains.
#[rustfmt::skip]
pub const TOPIC_WORDS: &[(&str, &[&str])] = &[
    ("styles", &["style", "classic", "fast", "cursor", "careful"]),
    ("all", &["commands", "命令"]),
    ("minesweeper", &["basics", "mines"]),
    ("army", &["army chess", "chess"]),
    ("patterns", &["grade", "grades", "pattern", "1-1", "1-2", "1-2-1", "1-2-2-1", "chain", "推理链", "counting", "mine counting", "数雷"]),
    ("figures", &[
        "3bv", "3bv/s", "bbbv", "efficiency", "par", "clicks", "openings", "assisted", "streak", "left", "mines left", "time", "clock",
        "效率", "最优", "点击", "空白区", "辅助", "使用辅助", "连胜", "剩余", "剩余雷数", "时间",
    ]),
    ("rules", &["legend", "glyphs", "symbols", "brackets", "covered", "mine", "opening", "符号", "括号"]),
    ("coach", &["risk", "guess", "guesses", "proof", "风险", "猜测"]),
    ("keys", &["letters"]),
    ("learn", &["lesson", "tutorial"]),
    ("set", &["settings"]),
    ("best", &["best times", "最佳成绩"]),
    ("daily", &["daily board"]),
    ("new", &["custom", "seed", "自定义"]),
    ("reader", &["listen", "listening"]),
];

#[rustfmt::skip]
pub const GUIDES: &[(&str, Localized)] = &[
("lessons", Localized(
"\"learn N\" starts lesson N, and \"learn\" the next one for you.
   1  What a 1 means
   2  Flags
   3  Chords
   4  The 1-1 pattern
   5  The 1-2 pattern
   6  The 1-2-1 pattern
   7  The 1-2-2-1 pattern
   8  Taking off known mines
   9  Mine counting
  10  Forced guesses
  11  Typing less
  12  Saving clicks
  13  Chains",
"输入“教程 课号”开始某一课；只输入“教程”就接着上次学。
   1  数字 1 的含义
   2  插旗
   3  连开
   4  1-1 定式
   5  1-2 定式
   6  1-2-1 定式
   7  1-2-2-1 定式
   8  减去已知雷
   9  数雷
  10  不得不猜
  11  少打字
  12  节省点击
  13  推理链")),
("mouse", Localized(
"\"set mouse on\" lets you click on the board. Typed commands still work.
  Left button    open a cell, or chord on a number
  Right button   a flag, then a question mark, then nothing; on a number,
                 flags on all its covered neighbours if they must be mines
  Middle button  chord
In army chess, click a face-down piece to flip it, or your own piece and then
its target. The right button cancels, and the middle one, twice, sacrifices.",
"输入“设置 鼠标 开”就能用鼠标点棋盘，同时仍然可以输入命令。
  左键   打开格子；点在数字上是连开
  右键   依次是插旗、问号、取消；点在数字上，若周围未打开的必定都是雷，就全插旗
  中键   连开
军旗里，点暗棋就翻开它；先点自己的棋子，再点目标就是走棋。
右键取消选择，按两次中键让选中的棋子自杀。")),
("styles", Localized(
"\"set style classic\", fast or cursor chooses how you play. Menu 13 shows each.
fast: type 3d to open and f3d to flag, and the numbers open the rest. It turns
  on careful, which holds a line back if a number contradicts it.
cursor: arrows or hjkl move, and HJKL jump. Home, End, PageUp and PageDown go
  to the edges. Enter opens or chords, f or Space flags, : starts a command.
  Tab goes to the next unfinished number, and n starts a new game.",
"“设置 风格 经典”、快速或光标，选择怎么操作。菜单第 13 项有示例。
快速：输入 3d 打开，f3d 插旗，其余的由数字自动连开。同时开启“谨慎”：
  某个数字说明这一步是错的，就先拦下。
光标：方向键或 hjkl 移动，HJKL 跳五格，Home、End、PageUp、PageDown 到边缘。
  回车打开或连开，f 或空格插旗，按 : 输入命令。
  Tab 跳到下一个未完成的数字，n 开新局。")),
("reader", Localized(
"\"set reader on\" tells each move in words, and draws no board.
  look ROW COL   a cell and its neighbours
  row ROW        a whole row
  col COL        a whole column
  frontier       in Minesweeper, what each unfinished number still needs
  pieces         in army chess, where the pieces stand",
"输入“设置 读屏 开”后不再画棋盘，每一步都用文字说明。
  查看 行 列   某一格和它的周围
  行 行号      一整行
  列 列号      一整列
  边界         扫雷中，每个数字还差几颗雷
  棋子         军旗中，各枚棋子的位置")),
("files", Localized(
"At the prompt every move is stored as you make it: \"resume\" goes on after a quit
or a crash. MINELINE_HOME moves the folder.
  save FILE    the game with all its moves
  export FILE  the mines; x.mbf as MBF; x.mine what you see, for analyze
  load FILE    a save, MBF, RAWVF, army chess deal, or a layout such as
                 . . *        0 0 1
                 * . .   or   1 0 0
  board TEXT   the same without a file: board ..*/*..
  code         one line that gives a friend this board; also code ptt, tatham
  analyze      odds and a hint for a position of digits and #, pasted or in FILE
FILE is the rest of the line; ~ is your home folder.
\"save!\" and \"export!\" may overwrite any file.",
"交互游戏中每一步都会立即保存，退出或崩溃后可以输入“继续”接着玩。
环境变量 MINELINE_HOME 可以改变保存位置。
  保存 文件    保存本局及全部操作
  导出 文件    导出雷的布局；x.mbf 为 MBF；x.mine 为当前局面，供“分析”使用
  载入 文件    载入存档、MBF、RAWVF、军旗布局，或这样的布局：
                 . . *        0 0 1
                 * . .   或   1 0 0
  摆盘 文本    不用文件，直接写出棋盘：摆盘 ..*/*..
  分享         生成一行分享码，把这个棋盘发给朋友
  分析         分析由数字和 # 组成的局面，可以粘贴，也可以给出文件
文件名是这一行剩下的全部内容；~ 表示主目录。
“保存!”和“导出!”可以覆盖任何文件。")),
("scripts", Localized(
"Pipe lines in, name a file of them, or give each with -e. # starts a comment.
  mineline --seed 1 -e \"open 3 4\" -e \"expect playing\"
  --quiet    print only what a line asks to see, and the final board
  --strict   stop at the first rejected line
  --json     one JSON reply for each line
  --test     run scripts, or folders of them, as tests. See \"help expect\".
\"script\" prints the game so far as such a test.
The exit status is 0, or 1 if a line was rejected, or 2 for wrong options.",
"命令可以来自管道或文件，也可以逐条用 -e 给出。# 之后是注释。
  mineline --seed 1 -e \"打开 3 4\" -e \"预期 进行中\"
  --quiet    只输出要求查看的内容和最终棋盘
  --strict   遇到第一条被拒绝的命令就停止
  --json     每一行返回一个 JSON 对象
  --test     把脚本或整个文件夹当作测试运行，见“帮助 预期”
“生成脚本”可以把当前对局写成这样的测试。
退出状态：正常为 0，有命令被拒绝为 1，选项有误为 2。")),
];
