//! Army chess's entry in the list of games, and its rows of the table of commands.

use super::game::ArmyChess;
use super::{start, words};
use crate::console::command::{Parsed, in_game};
use crate::console::game_command::ArmyCommand;
use crate::console::game_type::GameType;
use crate::save::army::{read_heading, restore};
use mineline::army::{State, Turn};
use mineline::formats::army_names;

pub static GAME_TYPE: GameType = GameType {
    keyword: "army",
    commands: &[COMMANDS],
    guides: words::GUIDES,
    is_state: |word| State::from_name(word).is_some(),
    is_cell_word: |word| {
        matches!(word, "covered" | "empty" | ".") || army_names::piece(word).is_some()
    },
    title: |heading, _| Some(Box::new(read_heading(&heading[1..])?.1)),
    record_abandoned: |_, _, _| {},
    restore: |save| {
        let ((history, metadata), players) = restore(save)?;
        Ok((ArmyChess::boxed(history, players), metadata))
    },
};

fn turn_command(turn: Turn) -> Parsed {
    in_game(ArmyCommand::Play(turn))
}

commands! {
    Army ["army"] ["军旗", "军棋", "两国军旗", "两国军棋"] { keywords: "two easy normal hard red blue seed", starts_game: true } =>
        |args| start::parse_players(args, None),
        "army [two|easy|normal|hard] [red|blue] [seed N]",
        "军旗 [双人|简单|普通|困难] [红方|蓝方] [种子 数字]",
        "Start army chess: two players, or you against the computer.",
        "开始两国军旗。可以双人对战，也可以和电脑下。";
    Army ["flip"] ["翻棋", "翻"] => |args| turn_command(Turn::Flip(args.cell()?)),
        "flip ROW COL", "翻棋 行 列",
        "Turn a face-down piece up. ROW COL alone does the same.",
        "翻开一枚暗棋。直接输入“行 列”也可以。";
    Army ["move", "attack"] ["走棋", "移动", "攻击", "走", "吃"] =>
        |args| turn_command(Turn::Move(args.cell()?, args.cell()?)),
        "move ROW COL ROW COL", "走棋 行 列 行 列",
        "Move or attack, from the first square to the second. Four numbers alone do the same.",
        "从第一格走到或攻击第二格。直接输入四个数字也可以。";
    Army ["sacrifice", "suicide"] ["自杀", "牺牲"] => |args| turn_command(Turn::Sacrifice(args.cell()?)),
        "sacrifice ROW COL", "自杀 行 列",
        "Remove one of your own soldiers.", "移除一枚己方带军衔的棋子。";
    Army ["moves"] ["走法"] => |args| in_game(ArmyCommand::Moves(args.optional_cell()?)),
        "moves [ROW COL]", "走法 [行 列]",
        "List the legal turns, or those of one piece.",
        "列出所有合法走法，或某一枚棋子的走法。";
    Army ["pieces"] ["棋子"] => |_| in_game(ArmyCommand::Pieces),
        "pieces", "棋子",
        "Tell where each face-up piece stands, and which are face down.", "用文字列出双方已翻开的棋子，以及还没翻开的棋子。";
    Army ["resign"] ["认输", "投降"] => |_| turn_command(Turn::Resign),
        "resign", "认输",
        "Give up the game.", "放弃这一局，对方获胜。";
    Army ["draw"] ["求和", "和棋"] => |_| turn_command(Turn::Draw),
        "draw", "求和",
        "Offer a draw. The computer answers at once. A person may accept until the position changes.",
        "提出和棋。电脑会立即答复；双人对战时，对方在局面改变之前都可以同意。";
    Army ["accept", "yes"] ["同意", "接受"] => |_| in_game(ArmyCommand::Accept),
        "accept", "同意",
        "Accept the draw that was just offered.", "接受对方刚提出的求和。";
    Army ["decline", "no"] ["拒绝", "不同意"] => |_| in_game(ArmyCommand::Decline),
        "decline", "拒绝",
        "Decline the draw that was just offered. Playing on does the same.", "拒绝对方刚提出的求和。继续走棋也算拒绝。";
}
