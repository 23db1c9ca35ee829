//! What `help` says on army chess and its pieces.

use super::pieces::{kind_name, named};
use crate::console::words::{Localized, Say, Words};
use mineline::army::{Kind, Reach, Square};

#[rustfmt::skip]
pub const BASICS: Localized = Localized(
"Take every enemy piece but the flag. Squares are ROW then COLUMN, from 1.
  flip 3 4       turn up a face-down piece (or just: 3 4)
  move 3 4 3 5   step, or attack a lower rank (or just: 3 4 3 5)
  moves  hint    the legal turns; what the computer would play
  undo  draw  resign  new  menu  quit
More: \"rules\", \"help all\", or \"help\" and a piece, as in \"help bomb\".",
"吃光对方军旗以外的棋子就获胜。格子先写行再写列，都从 1 数起。
  翻棋 3 4       翻开一枚暗棋（也可以只输入 3 4）
  走棋 3 4 3 5   走一步，或吃掉较小的棋子（也可以只输入 3 4 3 5）
  走法  提示     所有合法走法；电脑的建议
  悔棋  求和  认输  新局  菜单  退出
更多：“规则”“帮助 全部”，或“帮助”加棋子的名字，如“帮助 工兵”。");

#[rustfmt::skip]
const RULES: Localized = Localized(
"Army chess, by shareli. Start: army [two|easy|normal|hard] [red|blue] [seed N]
Red has ranks 2 to 10 (R2 to R10), two engineers (R1), two bombs (RB) and a flag
(RF). Blue has the same, starting with B. Four mines (M) and four change cards
(C) are neutral. All start face down (#), and Red begins. A turn is one of:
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
Also: moves, pieces, hint, undo, resign, draw, accept, decline, save, new.",
"两国军旗，规则由 shareli 发明。开局：军旗 [双人|简单|普通|困难] [红方|蓝方]
红蓝双方各有司、军、师、旅、团、营、连、排、班各一，工兵、炸弹各二，军旗一面；
另有中立的四颗地雷和四张变身卡。开局全是暗棋（#），红方先走。每回合任选其一：
  翻棋 3 4        翻开任意一枚暗棋
  走棋 3 4 3 5    向上下左右走一格，或攻击那里已翻开的棋子
  自杀 3 4        让一枚己方带军衔的棋子自杀
大吃小并占据其位置：司>军>师>旅>团>营>连>排>班>工；同级同归于尽。
炸弹碰到谁都同归于尽，但不能攻击军旗。
工兵能挖雷（红工2 表示挖了两颗），挖过雷就能扛走对方的军旗：
挖过 1、2、3 颗分别晋升为飞（同军长）、升（同司令）、神（最大，与仙、超同级），
可沿行列越子走任意远；挖过 4 颗晋升为仙（最大），可走到任何一格。
带军衔的棋子吃下变身卡，会随机变成工兵到军长之一，偶尔变成超（最大）。
只剩军旗或无棋可走即告负。连续 60 步没有翻棋或吃子，或同一局面出现三次，判和。
其他命令：走法、棋子、提示、悔棋、认输、求和、同意、拒绝、保存、新局。");

pub const GUIDES: &[(&str, Localized)] = &[("army", RULES)];

words! {
    pub enum PieceHelp {
        Entry { name: Localized, token: Square, rule: Words } => "The {name}, shown as {token}. {rule}", "{name}，棋盘上写作“{token}”。{rule}";
        Soldier { rank: u8, reach: Localized } =>
            "It has rank {rank}, and goes {reach}. It takes a lower rank, and with an equal one both go.",
            "它是第 {rank} 级（工兵 1 级，司令 10 级），{reach}。能吃掉更小的棋子，与同级同归于尽。";
        Engineer => "It has rank 1, the lowest, and goes one step. It digs mines, and once it has dug it can carry the enemy flag, which promotes it.",
            "它最小，每次走一格。它能挖雷，挖过雷就能扛走对方的军旗，并因此晋升。";
        Bomb => "It goes one step. Whatever it attacks or is attacked by, both go. It cannot attack the flag.",
            "每次走一格，碰到谁都同归于尽，但不能攻击军旗。";
        Flag => "It cannot move, and to lose it does not lose the game. Only an engineer that has dug a mine can take it, and is promoted for that.",
            "它不能移动，丢了也不算输。只有挖过雷的工兵能扛走它，并因此晋升。";
        Mine => "It belongs to nobody, and cannot move. An engineer digs it, and a bomb goes with it.",
            "它是中立的，不能移动。工兵能挖掉它，炸弹能与它同归于尽。";
        Card => "It belongs to nobody, and cannot move. A soldier that takes it becomes a random rank from 1 to 9, or rarely 11.",
            "它是中立的，不能移动。带军衔的棋子吃下它，会随机变成工兵到军长之一，偶尔变成超级司令。";
    }
}

/// The rules, or those of the piece that `topic` names.
pub fn explain(topic: &str) -> Option<Words> {
    // The flag has the same Chinese name as the game, whose rules tell of it too.
    if topic == "rules" || topic == "军旗" {
        return Some(Box::new(RULES));
    }
    let piece = named(topic)?;
    let rule = match piece.kind() {
        Kind::Engineer(_) => PieceHelp::Engineer,
        Kind::Soldier(rank, reach) => {
            let reach = match reach {
                Reach::Step => {
                    Localized("one step up, down, left or right", "每次向上下左右走一格")
                }
                Reach::Line => {
                    Localized("any distance along a row or column", "可沿行列越子走任意远")
                }
                Reach::Anywhere => Localized("to any square", "可走到任何一格"),
            };
            PieceHelp::Soldier { rank, reach }
        }
        Kind::Bomb => PieceHelp::Bomb,
        Kind::Flag => PieceHelp::Flag,
        Kind::Mine => PieceHelp::Mine,
        Kind::Card => PieceHelp::Card,
    };
    let name = kind_name(piece.kind());
    let token = Square::Up(piece);
    Some(Box::new(PieceHelp::Entry { name, token, rule: Box::new(rule) }))
}
