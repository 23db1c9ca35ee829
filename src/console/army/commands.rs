//! Army chess's entry in the list of games, and its rows of the table of commands.

use super::game::ArmyChess;
use super::orders::Order;
use super::{start, words};
use crate::console::command::{Parsed, own};
use crate::console::kind::Kind;
use crate::console::midend::Title;
use mineline::army::{Piece, State, Turn};
use mineline::formats::save::army::{read_heading, restore};

pub static KIND: Kind = Kind {
    keyword: "army",
    commands: &[COMMANDS],
    guides: words::GUIDES,
    is_state: |word| State::from_name(word).is_some(),
    is_sight: |word| matches!(word, "covered" | "empty" | ".") || Piece::from_token(word).is_some(),
    title: |heading, _| {
        Some(Title { words: Box::new(read_heading(&heading[1..])?.1), ranked: None })
    },
    restore: |save| {
        let ((history, log), players) = restore(save)?;
        Ok((ArmyChess::boxed(history, players), log))
    },
};

fn play(turn: Turn) -> Parsed {
    own(Order::Play(turn))
}

commands! {
    Army ["army"] ["军旗"] { keywords: "two easy normal hard red blue seed", starts_game: true } =>
        |args| start::read(args, None),
        "army [two|easy|normal|hard] [red|blue] [seed N]",
        "army [two|easy|normal|hard] [red|blue] [seed 种子]",
        "Start army chess: two players, or you against the computer.",
        "开始两国军旗：two 是双人对战，其余是对电脑。";
    Army ["flip"] ["翻棋", "翻开", "翻"] => |args| play(Turn::Flip(args.cell()?)),
        "flip ROW COL", "flip 行 列",
        "Turn a face-down piece up. ROW COL alone does the same.",
        "翻开一枚暗棋。直接输入“行 列”也可以。";
    Army ["move", "attack"] ["走棋", "移动", "攻击", "走", "吃"] =>
        |args| play(Turn::Move(args.cell()?, args.cell()?)),
        "move ROW COL ROW COL", "move 行 列 行 列",
        "Move or attack, from the first square to the second. Four numbers alone do the same.",
        "从第一格走到或攻击第二格。直接输入四个数字也可以。";
    Army ["sacrifice", "suicide"] ["自杀", "牺牲"] => |args| play(Turn::Sacrifice(args.cell()?)),
        "sacrifice ROW COL", "sacrifice 行 列",
        "Remove one of your own soldiers.", "移除一枚己方带军衔的棋子。";
    Army ["moves"] ["走法"] => |args| own(Order::Moves(args.optional_cell()?)),
        "moves [ROW COL]", "moves [行 列]",
        "List the legal turns, or those of one piece.",
        "列出所有合法走法，或某一枚棋子的走法。";
    Army ["resign"] ["认输"] => |_| play(Turn::Resign),
        "resign", "resign",
        "Give up the game.", "认输。";
    Army ["draw"] ["求和"] => |_| play(Turn::Draw),
        "draw", "draw",
        "Offer a draw. The other side's next line accepts or declines.",
        "求和。对方的下一行决定接受还是拒绝。";
    Army ["accept"] ["同意", "接受"] => |_| own(Order::Accept),
        "accept", "accept",
        "Accept the draw that was just offered.", "接受对方刚提出的求和。";
}
