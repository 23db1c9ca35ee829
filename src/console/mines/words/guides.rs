//! The topics of `help` on Minesweeper.

use crate::console::words::Both;

#[rustfmt::skip]
pub const GUIDES: &[(&str, Both)] = &[
("rules", Both(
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
save, export, code, restart, load, a chosen seed or the coach.",
"# 未打开   . 周围无雷   1-8 周围的雷数   F 旗   ? 问号
输了以后：@ 踩中的雷   * 雷   X 插错的旗。括号标出上一步。
空白格会自动打开周围的格子。打开所有安全格就获胜，旗只是记号。
以下规则写在 new 后面只对一局有效，用 set 设置则一直有效：
  first opening   第一格及其周围都没有雷（默认）
  first safe      只保证第一格没有雷
  first any       不作任何保护
  win flags       旗和雷一样多，把雷全部插上旗也算赢
  no-guess        无猜：从第一格起，只靠推理就能获胜
用过 undo、peek、save、export、code、restart、load、指定种子或教练的对局
算作使用辅助，不计入最佳成绩。")),
("coach", Both(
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
  analyze 文件 分析文件中的局面")),
];
