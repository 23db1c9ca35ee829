//! What is said about army chess.

mod guides;
mod pieces;

pub use guides::{BASICS, GUIDES, explain};
pub use pieces::{Named, Tally, counted, placed};

use crate::console::words::{
    Code, CommandText, List, Localized, Mines, Note, Problem, Say, Term, Voice, Words,
};
use mineline::Cell;
use mineline::army::{
    AttackOutcome, Ending, Event, Level, Motive, Players, Reach, Side, Square, TurnError,
};

pub const PLAYERS_USAGE: Localized = Localized(
    "two, easy, normal or hard, then red or blue",
    "双人、简单、普通或困难，再加红方或蓝方",
);

words! {
    pub enum ArmyNote {
        Primer =>
"Take every enemy piece but the flag. R5 is Red's 5, B5 is Blue's, # face down.
Each turn, flip a piece (\"flip 3 4\") or step one of yours (\"move 3 4 3 5\").
Step onto a lower rank (1 to 10) to take it; equal ranks both go, as does a \
bomb with whatever it meets. RB and BB are the bombs, and RF and BF the flags.
For mines (M) and change cards (C), type \"help rules\".",
"吃光对方军旗以外的棋子就获胜。# 是背面朝上的棋子。
每回合翻开一枚棋子（“翻棋 3 4”），或把己方棋子走一步（“走棋 3 4 3 5”）。
大吃小：司>军>师>旅>团>营>连>排>班>工；同级同归于尽，炸弹碰谁都同归于尽。
军旗、地雷和变身卡的玩法，请输入“规则”查看。";
        AskPlayers => " [1|1 Two players]   [2|2 Easy]   [3|3 Normal]   [4|4 Hard]\nWho plays? Against the computer you are Red; add \"blue\" to move second.",
            " [1|1 双人对战]   [2|2 简单]   [3|3 普通]   [4|4 困难]\n请选择对手。对电脑时你执红先走；想执蓝后走，请在后面加上“蓝方”。";
        Two => "Army chess, two players", "两国军旗，双人对战";
        Against { level: Level, side: Side } => "Army chess, {side} against the {level} computer", "两国军旗，你是{side}，对手是电脑（{level}）";
        Started { players: Players } => "{players}.", "{players}。";
        Ended { ending: Ending, time: Option<Note>, seed: Option<Note> } => "{ending}{time}{seed}", "{ending}{time}{seed}";
        Results { level: Level, won: usize, drawn: usize, lost: usize } =>
            "Army chess against {level}: won {won}, drew {drawn}, lost {lost}.", "军旗对电脑（{level}）：{won} 胜 {drawn} 和 {lost} 负。";
        NoResults => "No results yet. Games that you finish against the computer without help appear here.", "还没有成绩。不用辅助和电脑下完的对局会记在这里。";
        PlayAgain => "[|Enter starts a new game with the same players]. Or type [replay|\"replay\"] or [menu|\"menu\"].", "[|按回车再来一局，对手不变]。也可以输入[回放|“回放”]或[菜单|“菜单”]。";
        HowToListen => "To hear the board: \"pieces\", \"look ROW COL\", \"row ROW\", \"col COL\".", "想听棋盘的情况，可以输入“棋子”“查看 行 列”“行 行号”“列 列号”。";
        Secret { cell: Cell, piece: Named, result: Option<Box<ArmyNote>> } => "{cell}: {piece}{result}.", "{cell}：{piece}{result}。";
        GivesRank { rank: u8 } => ", which gives rank {rank}", "，会变成第 {rank} 级";
        Vacant => "empty", "空位";
        FaceDown => "face down", "暗棋";
        ToMove { side: Side } => "{side} to move.", "轮到{side}。";
        YourMove { side: Side } => "{side} to move: your turn.", "轮到你（{side}）了。";
        Quiet { left: u8 } => "Turns left before a draw, unless a piece is flipped or removed: {left}.", "再过 {left} 步仍无翻棋或吃子就判和。";
        Unseen { owner: Words, pieces: Tally } => "{owner} face down: {pieces}", "{owner}未翻开：{pieces}";
        Gone { owner: Words, pieces: Tally } => "{owner} gone: {pieces}", "{owner}已离场：{pieces}";
        FaceUpOf { owner: Words, pieces: List<ArmyNote> } => "{owner}, face up: {pieces}.", "{owner}已翻开：{pieces}。";
        UnseenOf { owner: Words, pieces: List<ArmyNote> } => "{owner}, face down: {pieces}.", "{owner}未翻开：{pieces}。";
        NoneOf => "none", "无";
        Neutral => "Neutral", "中立棋子";
        Counted { name: Localized, count: usize, plural: &'static str } => "{count} {name}{plural}", "{count} 枚{name}{plural:.0}";
        Stands { name: Localized, dug: Option<Box<ArmyNote>>, cell: Cell } => "{name} at {cell}{dug}", "{name}在 {cell}{dug}";
        Repeated => "This position has stood twice. A third time is a draw.", "这个局面已经出现两次，再出现一次就判和。";
        WouldRepeat { turns: List<CommandText> } => "This would repeat a position for the third time, and draw: {turns}", "这样走会让同一局面第三次出现，判为和棋：{turns}";
        ComputerOffers => "The computer offers a draw. Type \"accept\" or \"decline\", or play on.", "电脑求和。请输入“同意”或“拒绝”，继续走棋也算拒绝。";

        Flipped { side: Side, at: Cell, piece: Named } => "{side} flips {at}: {piece}.", "{side}翻开 {at}：{piece}。";
        Moved { piece: Named, from: Cell, to: Cell } => "{piece} moves from {from} to {to}.", "{piece}从 {from} 走到 {to}。";
        Takes { piece: Named, from: Cell, target: Named, to: Cell } => "{piece} from {from} takes {target} at {to}.", "{from} 的{piece}吃掉了 {to} 的{target}。";
        BothGo { piece: Named, from: Cell, target: Named, to: Cell } => "{piece} from {from} attacks {target} at {to}: both go.", "{from} 的{piece}与 {to} 的{target}同归于尽。";
        Digs { piece: Named, from: Cell, to: Cell } => "{piece} from {from} digs the mine at {to}, and can now carry the enemy flag.", "{from} 的{piece}挖掉了 {to} 的地雷，现在可以扛对方的军旗了。";
        Changes { piece: Named, from: Cell, to: Cell, result: Named } => "{piece} from {from} takes the change card at {to} and becomes {result}.", "{from} 的{piece}吃下 {to} 的变身卡，变成了{result}。";
        Carries { piece: Named, from: Cell, to: Cell, result: Named } => "{piece} from {from} carries the flag at {to} and becomes {result}.", "{from} 的{piece}扛走了 {to} 的军旗，晋升为{result}。";
        Sacrificed { piece: Named, at: Cell } => "{piece} at {at} is sacrificed.", "{at} 的{piece}自杀了。";
        Resigns { side: Side } => "{side} resigns.", "{side}认输。";
        Agrees => "The draw is accepted.", "对方同意和棋。";
        Restarts => "The game starts again.", "棋局从头再来。";
        Offers { side: Side, other: Side } => "{side} offers a draw. {other}: type \"accept\" or \"decline\". Playing on declines it.", "{side}求和。{other}请输入“同意”或“拒绝”，继续走棋也算拒绝。";
        Declined => "The draw is declined.", "求和被拒绝了。";
        ComputerDeclines => "The computer thinks that it is ahead, and declines the draw.", "电脑认为自己占优，拒绝了求和。";

        OutOfPieces { winner: Side, loser: Side } => "{winner} wins: {loser} has no piece left to fight with.", "{winner}获胜：{loser}已经没有能战斗的棋子。";
        NoLegalTurn { winner: Side, loser: Side } => "{winner} wins: {loser} has no legal turn.", "{winner}获胜：{loser}无棋可走。";
        ByResignation { winner: Side } => "{winner} wins by resignation.", "{winner}获胜。";
        BothOutOfPieces => "A draw: both sides ran out of pieces together.", "和棋：双方的棋子同时耗尽。";
        TooQuiet => "A draw: 60 turns in a row flipped and removed nothing.", "和棋：连续 60 步没有翻棋或吃子。";
        Repetition => "A draw: the same position stands for the third time.", "和棋：同一局面第三次出现。";
        Agreed => "A draw by agreement.", "双方议和。";

        Turns { turns: List<CommandText> } => "{turns}", "{turns}";
        AnyFlip { count: usize } => "flip ROW COL, on any of the {count} face-down pieces", "翻开 {count} 枚暗棋中的任意一枚：翻棋 行 列";
        NoTurns { cell: Cell, side: Side } => "{side} has no turn at {cell}.", "{side}在 {cell} 没有可走的棋。";
        Stuck { cell: Cell, piece: Named } => "The piece at {cell}, {piece}, cannot move.", "{cell} 的{piece}走不了。";
        Selected { cell: Cell, piece: Named } => "Selected {piece} at {cell}. Now choose a lit square.", "已选中 {cell} 的{piece}。请选择一个亮起的格子。";
        AskSacrifice { cell: Cell, piece: Named } => "Sacrifice {piece} at {cell}? Middle-click again to do it. Any other click keeps the piece.", "要让 {cell} 的{piece}自杀吗？再按一次中键确认，按左键或右键取消。";
        WillFlip { cell: Cell } => "flip {cell}", "翻开 {cell}";
        WillMove { from: Cell, to: Cell } => "move from {from} to {to}", "从 {from} 走到 {to}";
        WillAttack { from: Cell, target: Named, to: Cell } => "attack {target} at {to} from {from}", "从 {from} 攻击 {to} 的{target}";
        NoTurnsLeft => "The game is over, so there is no legal turn.", "棋局已经结束，没有可走的棋。";
        Hint { command: CommandText, motive: Motive } => "The hard computer would play: {command}\n{motive}", "电脑（困难）建议：{command}\n{motive}";
        DrawHint { draw: CommandText, command: CommandText } =>
            "No way to force a gain is in sight, so settle for a draw: {draw}\nTo play on instead: {command}",
            "看不到能强行得子的走法，建议和棋：{draw}\n如果想继续下：{command}";
        ItWins => "It leads to a forced win.", "这样走必胜。";
        ItTakes { piece: Named } => "It takes {piece}.", "可以吃掉{piece}。";
        ItTrades { piece: Named } => "It trades with {piece}.", "与{piece}同归于尽。";
        ItDigs => "It digs a mine, and can then carry the flag.", "挖掉地雷，之后就能扛军旗。";
        ItChanges => "It tries its luck with a change card.", "吃下变身卡，碰碰运气。";
        ItCarries => "It carries the flag, and is promoted.", "扛走军旗就能晋升。";
        ItEscapes { piece: Named } => "It gets away from {piece}.", "躲开{piece}。";
        ItThreatens { piece: Named } => "It threatens {piece}.", "下一步就能攻击{piece}。";
        ItApproaches { piece: Named } => "It closes in on {piece}.", "逼近{piece}。";
        ItFlips => "No move does better than a flip.", "没有比翻棋更好的走法。";
        ItMust => "Nothing else is legal.", "没有别的棋可走。";
        ItWaits => "It waits, as no attack or flip looks better.", "没有更好的攻击或翻棋，先等一步。";

        Empty { cell: Cell } => "{cell} is empty. A turn starts from a face-down piece or one of your own.", "{cell} 是空位。只能翻暗棋，或走自己的棋子。";
        FaceUp { cell: Cell } => "{cell} is already face up. Only a face-down piece (#) can be flipped; to move, type: move ROW COL ROW COL", "{cell} 已经翻开了，只有暗棋（#）才能翻。要走棋请输入：走棋 行 列 行 列";
        StillFaceDown { cell: Cell } => "{cell} is face down. It cannot move or be attacked until it is flipped.", "{cell} 是暗棋，翻开之前不能走，也不能被攻击。";
        NotOwn { piece: Named } => "You can play only your own pieces, and that is {piece}.", "只能走自己的棋子，而那是{piece}。";
        Immobile => "A flag cannot move.", "军旗不能移动。";
        OutOfReach { piece: Named, reach: Localized } => "Out of reach: {piece} goes {reach}.", "走不到那里：{piece}{reach}。";
        Friendly { piece: Named } => "You cannot attack your own piece, {piece}.", "不能攻击自己的棋子（{piece}）。";
        Outranked { piece: Named, target: Named } => "A soldier cannot attack a higher rank: {piece} is below {target}.", "不能以小攻大：{piece}比{target}小。";
        Mine => "Only an engineer or a bomb can attack a mine.", "只有工兵和炸弹能攻击地雷。";
        Flag => "Only an engineer that has dug a mine can attack the flag.", "只有挖过雷的工兵才能扛军旗。";
        NotSoldier { piece: Named } => "Only a soldier can be sacrificed, and {piece} has no rank.", "只有带军衔的棋子才能自杀，{piece}不行。";
        Dug { mines: Mines } => " with {mines} dug", "（已挖 {mines}）";
    }
}

problems! {
    pub enum ArmyRefusal;
    BadArguments {
        ArmyNumbers =>
            "Type ROW COL to flip one piece, or ROW COL ROW COL to move.",
            "输入“行 列”翻开一枚棋子，或输入“行 列 行 列”走棋。";
    }

    IllegalMove {
        NoOffer => "No draw is on offer. Type \"draw\" to offer one.", "对方没有求和。你可以输入“求和”。";
        Forbidden { rule: Words } => "{rule}", "{rule}";
    }
}

impl Say for Side {
    fn say(&self, voice: Voice) -> String {
        if *self == Side::Red { Localized("Red", "红方") } else { Localized("Blue", "蓝方") }
            .say(voice)
    }
}

impl Say for Level {
    fn say(&self, voice: Voice) -> String {
        Term(self.name()).say(voice)
    }
}

impl Say for Players {
    fn say(&self, voice: Voice) -> String {
        let Players::Against(level, side) = *self else { return ArmyNote::Two.say(voice) };
        ArmyNote::Against { level, side }.say(voice)
    }
}

/// What a side did.
pub struct Told(pub Side, pub Event);

impl Say for Told {
    fn say(&self, voice: Voice) -> String {
        let side = self.0;
        match self.1 {
            Event::Flipped { at, piece } => ArmyNote::Flipped { side, at, piece: Named(piece) },
            Event::Moved { piece, from, to } => ArmyNote::Moved { piece: Named(piece), from, to },
            Event::Attacked { piece, from, target, to, outcome, result } => {
                let result = Named(if let Square::Up(result) = result { result } else { piece });
                let piece = Named(piece);
                let target = Named(target);
                match outcome {
                    AttackOutcome::Takes => ArmyNote::Takes { piece, from, target, to },
                    AttackOutcome::BothGo => ArmyNote::BothGo { piece, from, target, to },
                    AttackOutcome::Digs => ArmyNote::Digs { piece, from, to },
                    AttackOutcome::Changes => ArmyNote::Changes { piece, from, to, result },
                    AttackOutcome::Carries => ArmyNote::Carries { piece, from, to, result },
                }
            }
            Event::Sacrificed { at, piece } => ArmyNote::Sacrificed { piece: Named(piece), at },
            Event::Resigned => ArmyNote::Resigns { side },
            Event::Agreed => ArmyNote::Agrees,
            Event::Restarted => ArmyNote::Restarts,
        }
        .say(voice)
    }
}

impl Say for Motive {
    fn say(&self, voice: Voice) -> String {
        match *self {
            Motive::Wins => ArmyNote::ItWins,
            Motive::Attacks(AttackOutcome::Takes, it) => ArmyNote::ItTakes { piece: Named(it) },
            Motive::Attacks(AttackOutcome::BothGo, it) => ArmyNote::ItTrades { piece: Named(it) },
            Motive::Attacks(AttackOutcome::Digs, _) => ArmyNote::ItDigs,
            Motive::Attacks(AttackOutcome::Changes, _) => ArmyNote::ItChanges,
            Motive::Attacks(AttackOutcome::Carries, _) => ArmyNote::ItCarries,
            Motive::Escapes(it) => ArmyNote::ItEscapes { piece: Named(it) },
            Motive::Threatens(it) => ArmyNote::ItThreatens { piece: Named(it) },
            Motive::Approaches(it) => ArmyNote::ItApproaches { piece: Named(it) },
            Motive::Flips => ArmyNote::ItFlips,
            Motive::Forced => ArmyNote::ItMust,
            Motive::Waits => ArmyNote::ItWaits,
        }
        .say(voice)
    }
}

impl Say for Ending {
    fn say(&self, voice: Voice) -> String {
        match *self {
            Ending::OutOfPieces(loser) => ArmyNote::OutOfPieces { winner: loser.other(), loser },
            Ending::NoLegalTurn(loser) => ArmyNote::NoLegalTurn { winner: loser.other(), loser },
            Ending::Resigned(loser) => ArmyNote::ByResignation { winner: loser.other() },
            Ending::BothOutOfPieces => ArmyNote::BothOutOfPieces,
            Ending::TooQuiet => ArmyNote::TooQuiet,
            Ending::Repetition => ArmyNote::Repetition,
            Ending::Agreed => ArmyNote::Agreed,
        }
        .say(voice)
    }
}

/// The rule that forbids a turn.
impl Say for TurnError {
    fn say(&self, voice: Voice) -> String {
        match *self {
            TurnError::Empty(cell) => ArmyNote::Empty { cell },
            TurnError::FaceUp(cell) => ArmyNote::FaceUp { cell },
            TurnError::FaceDown(cell) => ArmyNote::StillFaceDown { cell },
            TurnError::NotOwn(piece) => ArmyNote::NotOwn { piece: Named(piece) },
            TurnError::Immobile => ArmyNote::Immobile,
            TurnError::OutOfReach(piece) => {
                let reach = match piece.reach() {
                    Some(Reach::Line) => {
                        Localized("along its row or column", "只能沿所在的行或列走")
                    }
                    Some(Reach::Anywhere) => Localized("to any square but its own", "不能原地不动"),
                    _ => Localized("one square up, down, left or right", "只能向上下左右走一格"),
                };
                ArmyNote::OutOfReach { piece: Named(piece), reach }
            }
            TurnError::Friendly(piece) => ArmyNote::Friendly { piece: Named(piece) },
            TurnError::Outranked(piece, target) => {
                ArmyNote::Outranked { piece: Named(piece), target: Named(target) }
            }
            TurnError::Mine => ArmyNote::Mine,
            TurnError::Flag => ArmyNote::Flag,
            TurnError::NotSoldier(piece) => ArmyNote::NotSoldier { piece: Named(piece) },
            // The other errors are no rules of this game, and have messages of their own.
            other => return other.to_string(),
        }
        .say(voice)
    }
}
