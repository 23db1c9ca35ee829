//! The topics of `help` on Minesweeper.

use crate::console::words::{ByColumnNames, Localized, Words};

/// The answer to a bare `help`.
pub fn basics() -> Words {
    Box::new(ByColumnNames { numbers: BASICS, letters: LETTERED_BASICS })
}

#[rustfmt::skip]
const LETTERED_BASICS: Localized = Localized(
"Open every cell without a mine. A number counts the mines in the 8 cells
around it. A cell is its row and then its column's letter.
# is covered, . has no mine around it, and ( ) marks your last move.
  3d     open a cell; on a number with all its flags, open the rest around it
  f3d    put a flag on a mine; \"u3d\" takes it off
  hint   a safe move, and why it is safe
  undo  new  pause  menu  quit
More: \"help keys\" (to type less), \"rules\", \"help coach\", \"help all\".",
"打开所有没有雷的格子就获胜。数字表示周围 8 格中有几颗雷。
格子先写行号，再写列字母。英文命令和中文命令都可以用。
“#”还没打开，“.”周围没有雷，括号标出你的上一步。
  3d     打开一个格子；如果是旗已插满的数字，就打开它周围其余的格子
  f3d    在雷上插旗；“u3d”把旗去掉
  提示   给出安全的一步和理由
  撤销  新局  暂停  菜单  退出
更多：“规则”“帮助 按键”（少打字）“帮助 教练”“帮助 全部”。");

#[rustfmt::skip]
const BASICS: Localized = Localized(
"Open every cell without a mine. A number counts the mines in the 8 cells
around it. Cells are ROW then COLUMN, from 1.
# is covered, . has no mine around it, and ( ) marks your last move.
  open 3 4     open a cell (or just: 3 4)
  flag 3 4     put a flag on a mine; \"unflag 3 4\" takes it off
  chord 3 4    on a number with all its flags, open the rest around it
  hint         a safe move, and why it is safe
  undo  new  pause  menu  quit
More: \"help keys\" (to type less), \"rules\", \"help coach\", \"help all\".",
"打开所有没有雷的格子就获胜。数字表示周围 8 格中有几颗雷。
格子先写行再写列，都从 1 数起。英文命令和中文命令都可以用。
“#”还没打开，“.”周围没有雷，括号标出你的上一步。
  打开 3 4     打开一个格子（也可以只输入 3 4）
  插旗 3 4     在雷上插旗；“取消 3 4”把旗去掉
  连开 3 4     数字周围的旗插满后，打开其余的格子
  提示         给出安全的一步和理由
  撤销  新局  暂停  菜单  退出
更多：“规则”“帮助 按键”（少打字）“帮助 教练”“帮助 全部”。");

#[rustfmt::skip]
pub const GUIDES: &[(&str, Localized)] = &[
("minesweeper", BASICS),
("figures", Localized(
"  Mines left  the mines less your flags
  Time        runs from the first move, and stops in the menu or a pause
  3BV         the fewest clicks that win the board without flags. After a
              loss, 5/20 means that you did 5 of the 20
  3BV/s       3BV for each second: your speed
  Clicks      the cells that you opened, flagged, unflagged or chorded on
  Efficiency  3BV for each click. Chords can take it past 100%
  Par         the fewest clicks that win the board, with flags and chords,
              for one who knows the mines. \"replay par\" shows them
  Openings    the areas of blank cells, each of which opens at one click
  Streak      wins in a row
  Assisted    the game used help, so it is no best time (see \"rules\")
\"stats\" shows the figures of an ended game, and \"best\" your records.",
"  剩余雷数  总雷数减去已插的旗数
  时间      从第一步开始计时，在菜单中或暂停时不计
  3BV       不插旗时，获胜最少要点几下。输了以后，5/20 表示 20 下里完成了 5 下
  3BV/s     每秒完成的 3BV，也就是速度
  点击      打开、插旗、取消和连开的总次数
  效率      3BV 除以点击数。善用连开可以超过 100%
  最优      已知雷的位置时，用上插旗和连开，获胜最少要点几下。见“回放 最优”
  空白区    连成一片的空白格，点一下就全部打开
  连胜      连续获胜的局数
  使用辅助  本局用过辅助，不计入最佳成绩（见“规则”）
输入“统计”查看已结束对局的数据，输入“成绩”查看你的纪录。")),
("patterns", Localized(
"Here * is a mine and + is safe, and both are covered. The numbers lie along a
wall: their other neighbours are open.
   1-1          1-2          1-2-1         1-2-2-1        Known mines
  |# # +       + # # *      + * + * +     + + * * + +     |# # +
  |1 1           1 2          1 2 1         1 2 2 1       |2 2
                                                          |F
1-1: the first 1's mine fills the second 1, so its third cell is safe.
1-2: the 1 allows one mine in the shared cells, so the 2's third cell is a mine.
1-2-1 and 1-2-2-1 are a 1-2 from each side.
Known mines: take each off the numbers by it. By that flag, 2-2 is a 1-1.
Mine counting:  # # +   With one mine left, it is by the 1, and the rest is
                1 # +   safe.
A chain carries \"at least\" and \"at most\" through three numbers or more.
A grade is the least reasoning that is enough: 1 is one number at a time, 2 is
two together, 3 is all together, and 4 also counts the mines. \"learn\" teaches
these, \"drill\" practises them, and \"new expert grade 3\" deals such a board.",
"下图中 * 是雷，+ 是安全格，都还没打开。数字贴着一堵墙，其余方向都已打开。
   1-1          1-2          1-2-1         1-2-2-1        减去已知雷
  |# # +       + # # *      + * + * +     + + * * + +     |# # +
  |1 1           1 2          1 2 1         1 2 2 1       |2 2
                                                          |F
1-1 定式：第一个 1 的雷也是第二个 1 的雷，所以第三格安全。
1-2 定式：共用的两格里只能有一颗雷，所以 2 的第三格是雷。
1-2-1 定式和 1-2-2-1 定式，就是左右各一个 1-2 定式。
减去已知雷：数字先减掉旁边已知的雷。挨着那面旗的 2-2 就是 1-1 定式。
数雷：  # # +   只剩一颗雷时，它一定在 1 的旁边，其余的格子都安全。
        1 # +
推理链：把“至少”和“最多”在三个或更多的数字之间传递。
等级表示推理的难度：1 是一次看一个数字，2 是两个一起看，3 是全部一起看，
4 还要数雷。可以从“教程”和“练习”学起；“新局 高级 等级 3”生成该等级的棋盘。")),
("patterns-aloud", Localized(
"Each pattern is a line of numbers beside a line of covered cells.
1-1: the first 1 touches two covered cells, and the second 1 touches those and a third. The third is safe.
1-2: the 2 touches three covered cells, and shares two with the 1. The third is a mine.
1-2-1: the cells opposite the 1s are mines, and the cell opposite the 2 is safe.
1-2-2-1: the cells opposite the 2s are mines, and those opposite the 1s are safe.
Known mines: take each off the numbers by it. If both touch a known mine, 2-2 is a 1-1.
Mine counting: if the numbers need all the mines that are left, every other cell is safe.
A chain carries \"at least\" and \"at most\" through three numbers or more.
A grade is the least reasoning that is enough: 1 is one number at a time, 2 is two together, 3 is all together, and 4 also counts the mines.",
"每个定式都是一排数字，旁边挨着一排未打开的格子。
1-1 定式：第一个 1 挨着两格，第二个 1 挨着这两格和第三格。第三格安全。
1-2 定式：2 挨着三格，其中两格与 1 共用。第三格是雷。
1-2-1 定式：正对两个 1 的格子是雷，正对 2 的格子安全。
1-2-2-1 定式：正对两个 2 的格子是雷，正对两个 1 的格子安全。
减去已知雷：数字先减掉旁边已知的雷。都挨着一颗已知雷的 2-2 就是 1-1 定式。
数雷：如果剩下的雷全被数字用完，其余的格子都安全。
推理链：把“至少”和“最多”在三个或更多的数字之间传递。
等级表示推理的难度：1 是一次看一个数字，2 是两个一起看，3 是全部一起看，4 还要数雷。")),
("keys", Localized(
"Columns have letters: a to z without l, and then A to E for 26 to 30.
  12q            a click on row 12, column q: it opens, or chords on a number
  12qrs  12q13r  several cells; each must touch an open cell
  f12q  why 12q  o f u m c stand for open, flag, unflag, mark and chord
  7 3, 8 3       open both
  f 9 7-9        a range of columns, or of rows
  f12q o13r      several verbs; the line is one step for undo
  undo 5         five steps back; \"redo 5\" goes forward again
set letters on      prints the letters on the cells, so you read them in place
set auto-chord on   from the next game, a number with all its flags opens the
                    rest by itself. A wrong flag loses.
set style fast      both of those, and \"careful\", which holds back a slip
set style cursor    arrows or hjkl move a cursor, and HJKL jump five cells.
                    Home, End, PageUp and PageDown go to the edges, and Tab
                    to the next unfinished number. n starts a new game.",
"每一列都有字母：a 到 z（没有 l），第 26 到 30 列是 A 到 E。
  12q            点一下第 12 行 q 列：未打开就打开，是数字就连开
  12qrs  12q13r  多个格子；每一格都必须挨着已打开的格子
  f12q  o13r     o f u m c 分别是打开、插旗、取消、标记、连开
  7 3, 8 3       两格都打开
  f 9 7-9        连续的几列或几行
  f12q o13r      一行写多个动作，撤销时算一步
  撤销 5         退回五步；“重做 5”再走回来
设置 字母 开        把列字母直接显示在格子上
设置 自动连开 开    从下一局起，数字周围的旗插满就自动连开。旗插错了就会输。
设置 风格 快速      同时开启以上两项和“谨慎”，后者会拦下手误
设置 风格 光标      方向键或 hjkl 移动光标，HJKL 一次跳五格，
                    Home、End、PageUp、PageDown 跳到边上，
                    Tab 跳到下一个未完成的数字，n 开新局。")),
("rules", Localized(
"# covered   . no mine near   1-8 mines near   F flag   ? question mark
After a loss: @ went off   * a mine   X a wrong flag.   (.) is the last move.
A blank cell opens its neighbours by itself. You win when all safe cells are
open; flags are only notes.
Put a rule after \"new\", and a bare \"new\" keeps it. \"set\" keeps it for all games:
  first opening   the first cell and its neighbours are free (the default)
  first safe      only the first cell is free
  first any       nothing is protected
  win flags       one flag for each mine, and flagging them all wins too
  no-guess        logic alone can win the board from your first cell
  grade 3         after \"new\": a no-guess board of just that grade, 1 to 4
  auto-chord      a number with all its flags opens the rest by itself
  fair            a guess that you cannot avoid is always safe
  cruel           the same, but a guess that you could avoid always loses
  luck            neither of those two: any guess may lose (the default)
A game is assisted, and stays out of the best times, once it uses undo, peek,
save, export, code, restart, load, a chosen seed or the coach.",
"# 未打开   . 周围无雷   1-8 周围的雷数   F 旗   ? 问号
输了以后：@ 踩中的雷   * 雷   X 插错的旗。括号标出上一步。
空白格会自动打开周围的格子。打开所有安全格就获胜，旗只是记号。
以下规则可以写在“新局”后面，之后只输入“新局”会沿用；用“设置”则对每局都有效：
  首格 空白       第一格及其周围都没有雷（默认）
  首格 安全       只保证第一格没有雷
  首格 任意       不作任何保护
  获胜条件 插旗   旗和雷一样多，把雷全部插上旗也算赢
  无猜            从第一格起，只靠推理就能获胜
  等级 3          只能写在“新局”后面：恰好是该等级（1 到 4）的无猜棋盘
  自动连开        数字周围的旗插满，就自动打开其余格子
  公平            不得不猜的时候一定安全
  严酷            同上，但本不必猜的时候一猜必输
  运气            不用以上两条：任何猜测都可能输（默认）
用过撤销、偷看、保存、导出、分享、重来、载入、指定种子或教练的对局
算作使用辅助，不计入最佳成绩。")),
("coach", Localized(
"The coach sees only the open numbers and the total of mines. It does not know
where the mines are, and it does not trust your flags.
  nudge        the pattern and the area of a safe cell (see \"help patterns\")
  hint         the safe cell with the simplest proof, or the best guess
  why 3 4      the proof for one cell, or its risk
  odds         the exact chance of a mine on every cell
  auto         open all that is provably safe; \"auto all\" plays to the end
  review       your guesses, wasted clicks and longest pauses
  replay 12    the board after step 12; \"next\" and \"back\" move from there
  learn, drill, daily   lessons, practice, and one board a day
  analyze FILE odds and a hint for a position in a file",
"教练只看得到已打开的数字和总雷数：它不知道雷在哪里，也不相信你插的旗。
  点拨         该用什么定式、看哪一片（见“帮助 定式”）
  提示         最容易证明的安全格，或最好的猜法
  为什么 3 4   某一格的证明或风险
  概率         每一格是雷的精确概率
  自动         打开所有能确定安全的格子；“自动 全部”一直玩到结束
  复盘         点评猜测、多余的点击和停顿最久的几步
  回放 12      回看第 12 步之后的棋盘；再用“下一步”“上一步”前后移动
  教程  练习  每日
  分析 文件    分析文件中的局面")),
];

pub const POSITION_BASICS: Localized = Localized(
    "This is a position. You can ask about it, or play on if it has a total of mines.
  hint         a safe cell and its proof, or the best guess
  odds         the chance of a mine on every covered cell
  why ROW COL  what is known of one cell
  open ROW COL this or any other move draws mines that fit, and plays on
\"new\" starts a game, and \"resume\" goes back to one.",
    "这是一个局面。可以提问；如果给出了总雷数，还可以接着玩。
  提示          安全的格子及其证明，或最好的猜法
  概率          每个未打开格子是雷的概率
  为什么 行 列  某一格的情况
  打开 行 列    走任何一步，都会随机布下符合局面的雷，接着玩
输入“新局”开始一局，或输入“继续”回到未完成的一局。",
);
