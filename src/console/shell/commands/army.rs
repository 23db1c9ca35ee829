//! The commands of army chess.

use crate::console::args::once;
use crate::console::army::words::ArmyRefusal;
use crate::console::army::{ArmyChess, squares};
use crate::console::reply::Reply;
use crate::console::session::{Current, Session};
use crate::console::shell::Shell;
use crate::console::shell::plan::{Plan, PlanResult};
use crate::console::shell::request::Request;
use crate::console::shell::scope::Scope;
use crate::console::words::{Problem, Refusal};
use mineline::army::{Deal, Level, Players, SIZE, Side, Turn};

commands! {
    ["army"] ["军旗", "军棋", "两国军旗", "两国军棋"] { keywords: "two easy normal hard red blue seed", starts_game: true, only_in: Some(Army) } => |request| start(None, request),
        "army [two|easy|normal|hard] [red|blue] [seed N]",
        "军旗 [双人|简单|普通|困难] [红方|蓝方] [种子 数字]",
        "Start army chess: two players, or you against the computer.",
        "开始两国军旗。可以双人对战，也可以和电脑下。";
    ["flip"] ["翻棋", "翻"] { takes: Cells, only_in: Some(Army) } => |request| turn(Turn::Flip(request.args.cell()?), request),
        "flip ROW COL", "翻棋 行 列",
        "Turn a face-down piece up. ROW COL alone does the same.",
        "翻开一枚暗棋。直接输入“行 列”也可以。";
    ["move", "attack"] ["走棋", "移动", "攻击", "走", "吃"] { takes: Cells, only_in: Some(Army) } => |request| turn(Turn::Move(request.args.cell()?, request.args.cell()?), request),
        "move ROW COL ROW COL", "走棋 行 列 行 列",
        "Move or attack, from the first square to the second. Four numbers alone do the same.",
        "从第一格走到或攻击第二格。直接输入四个数字也可以。";
    ["sacrifice", "suicide"] ["自杀", "牺牲"] { takes: Cells, only_in: Some(Army) } => |request| turn(Turn::Sacrifice(request.args.cell()?), request),
        "sacrifice ROW COL", "自杀 行 列",
        "Remove one of your own soldiers.", "移除一枚己方带军衔的棋子。";
    ["moves"] ["走法"] { takes: Cells, only_in: Some(Army) } => moves,
        "moves [ROW COL]", "走法 [行 列]",
        "List the legal turns, or those of one piece.",
        "列出所有合法走法，或某一枚棋子的走法。";
    ["pieces"] ["棋子"] { only_in: Some(Army) } => pieces,
        "pieces", "棋子",
        "Tell where each face-up piece stands, and which are face down.", "用文字列出双方已翻开的棋子，以及还没翻开的棋子。";
    ["resign"] ["认输", "投降"] { only_in: Some(Army) } => |request| turn(Turn::Resign, request),
        "resign", "认输",
        "Give up the game.", "放弃这一局，对方获胜。";
    ["draw"] ["求和", "和棋"] { only_in: Some(Army) } => |request| turn(Turn::Draw, request),
        "draw", "求和",
        "Offer a draw. The computer answers at once. A person may accept until the position changes.",
        "提出和棋。电脑会立即答复；双人对战时，对方在局面改变之前都可以同意。";
    ["accept", "yes"] ["同意", "接受"] { only_in: Some(Army) } => |request| answer_offer(true, request),
        "accept", "同意",
        "Accept the draw that was just offered.", "接受对方刚提出的求和。";
    ["decline", "no"] ["拒绝", "不同意"] { only_in: Some(Army) } => |request| answer_offer(false, request),
        "decline", "拒绝",
        "Decline the draw that was just offered. Playing on does the same.", "拒绝对方刚提出的求和。继续走棋也算拒绝。";
}

#[derive(Clone, Copy)]
enum Opponent {
    Person,
    Computer(Level),
}

/// The answer to the menu's question, which may begin with a choice's number.
pub fn answer_players(request: &mut Request<'_>) -> PlanResult {
    let opponent = request.args.choice_among(1 + Level::ALL.len())?.map(|place| match place {
        0 => Opponent::Person,
        _ => Opponent::Computer(Level::ALL[place - 1]),
    });
    start(opponent, request)
}

fn start(mut opponent: Option<Opponent>, request: &mut Request<'_>) -> PlanResult {
    let args = &mut request.args;
    let mut side = None;
    let mut seed = None;
    while let Some(word) = args.word() {
        match (word.as_str(), Level::from_name(&word), Side::from_name(&word)) {
            ("seed", ..) => once(&mut seed, args.seed()?, args.spelling(&word))?,
            ("two", ..) => once(&mut opponent, Opponent::Person, args.spelling(&word))?,
            (_, Some(level), _) => {
                once(&mut opponent, Opponent::Computer(level), args.spelling(&word))?
            }
            (.., Some(named)) => once(&mut side, named, args.spelling(&word))?,
            _ => return Err(args.unexpected(&word)),
        }
    }
    let players = match opponent.unwrap_or(Opponent::Computer(Level::Normal)) {
        Opponent::Person => Players::Two,
        Opponent::Computer(level) => Players::Against(level, side.unwrap_or(Side::Red)),
    };
    Ok(start_army(players, seed))
}

pub(super) fn start_army(players: Players, chosen_seed: Option<u64>) -> Plan {
    Plan::new(move |shell, reply| {
        let deal = Deal::shuffled(shell.seed(chosen_seed));
        let session = session_on(deal, players, chosen_seed, shell, reply)?;
        shell.start(session, reply)
    })
}

pub(super) fn session_on(
    deal: Deal,
    players: Players,
    chosen_seed: Option<u64>,
    shell: &Shell,
    reply: &mut Reply,
) -> Result<Session, Problem> {
    let army = ArmyChess::dealt(deal, players, shell.seed(chosen_seed))?;
    army.introduce(reply);
    Ok(shell.dealt_session(Current::Army(army), chosen_seed, reply))
}

/// Checks a command that needs army chess. `otherwise` is the refusal in a game of Minesweeper.
fn in_army(
    scope: Scope,
    otherwise: Refusal,
    request: &mut Request<'_>,
    check: impl FnOnce(&ArmyChess, &mut Reply) -> PlanResult,
) -> PlanResult {
    request.args.finish()?;
    request.shell.shown().ok_or(Refusal::NoArmyGame)?;
    request.go_to_game(scope, |game, reply| check(game.army().map_err(|_| otherwise)?, reply))
}

pub(super) fn flip_by_open(request: &mut Request<'_>) -> PlanResult {
    match request.args.cells()?[..] {
        [cell] => turn(Turn::Flip(cell), request),
        _ => Err(ArmyRefusal::ArmyNumbers.into()),
    }
}

/// Two numbers flip, and four move.
pub(super) fn bare_squares(request: &mut Request<'_>) -> PlanResult {
    match request.args.cells() {
        Ok(cells) if cells.len() == 1 => turn(Turn::Flip(cells[0]), request),
        Ok(cells) if cells.len() == 2 => turn(Turn::Move(cells[0], cells[1]), request),
        Err(problem) if request.args.typed_cells.cells.is_empty() => Err(problem),
        _ => Err(ArmyRefusal::ArmyNumbers.into()),
    }
}

fn turn(turn: Turn, request: &mut Request<'_>) -> PlanResult {
    in_army(Scope::Change, Refusal::NotAMinesMove, request, |army, _| {
        let will = army.check_turn(turn)?;
        let plan = Plan::on_game(move |game, cx| match turn {
            Turn::Draw => game.army_mut()?.offer_draw(cx),
            _ => game.army_mut()?.play_turn(turn, cx),
        });
        Ok(match will {
            Some(will) => plan.will(will),
            None => plan,
        })
    })
}

fn answer_offer(accepts: bool, request: &mut Request<'_>) -> PlanResult {
    in_army(Scope::Change, Refusal::NoDrawHere, request, |army, _| {
        army.check_offer()?;
        Ok(Plan::on_game(move |game, cx| {
            if accepts {
                return game.army_mut()?.play_turn(Turn::Draw, cx);
            }
            game.army_mut()?.decline_draw(cx.reply);
            Ok(None)
        }))
    })
}

fn moves(request: &mut Request<'_>) -> PlanResult {
    let cell = request.args.optional_cell()?;
    in_army(Scope::Position, Refusal::NoArmyGame, request, |army, reply| {
        cell.map_or(Ok(()), |cell| Problem::unless_on_board(cell, SIZE))?;
        army.list_turns(cell, reply);
        Ok(Plan::answered())
    })
}

fn pieces(request: &mut Request<'_>) -> PlanResult {
    in_army(Scope::Position, Refusal::NoArmyGame, request, |army, reply| {
        squares::write_pieces(army.history.game(), reply);
        Ok(Plan::answered())
    })
}
