//! What is said about army chess.

use crate::console::words::{Both, Code, Lang, List, Mines, Note, Problem, Say, Voice, Words};
use mineline::Cell;
use mineline::army::{
    Ending, Event, Kind, Level, Outcome, Piece, Players, Reach, Side, Square, TurnError,
};

pub const PLAYERS_USAGE: Both = Both(
    "two, easy, normal or hard, then red or blue",
    "two、easy、normal 或 hard，再加 red 或 blue",
);

words! {
    pub enum ArmyNote {
        Primer =>
"Take every enemy piece but the flag. R is Red, B is Blue, # is face down.
Each turn, flip a piece (flip 3 4) or step one of yours (move 3 4 3 5).
Step onto a lower rank (1 to 10) to take it; equal ranks both go, as does a
bomb (RB, BB) with whatever it meets. F flag, M mine, C change card: help army",
"吃光对方军旗以外的棋子就获胜。# 是背面朝上的棋子。
每回合翻开一枚棋子（flip 3 4），或把己方棋子走一步（move 3 4 3 5）。
大吃小：司>军>师>旅>团>营>连>排>班>工；同级同归于尽，炸弹碰谁都同归于尽。
旗、雷、变的规则请看 help army。";
        AskPlayers => " 1 Two players   2 Easy   3 Normal   4 Hard\nWho plays? Against the computer you are Red; add blue to move second.",
            " 1 双人对战   2 简单   3 普通   4 困难\n请选择对手。对电脑时你执红先走；想执蓝后走，请在后面加上 blue。";
        Two => "Army chess, two players", "两国军旗，双人对战";
        Against { level: Both, side: Side } => "Army chess, {side} against the {level} computer", "两国军旗，你是{side}，对手是电脑（{level}）";
        Started { players: Players } => "{players}.", "{players}。";
        Ended { ending: Ending, seed: Option<Note> } => "{ending}{seed}", "{ending}{seed}";
        HowToListen => "To hear the board: look ROW COL, row ROW, col COL.", "听取棋盘：look 行 列、row 行、col 列。";
        Secret { cell: Cell, piece: Named, result: Option<Box<ArmyNote>> } => "{cell}: {piece}{result}.", "{cell}：{piece}{result}。";
        GivesRank { rank: u8 } => ", which gives rank {rank}", "，会变成第 {rank} 级";
        Vacant => "empty", "空位";
        FaceDown => "face down", "暗棋";
        ToMove { side: Side } => "{side} to move.", "轮到{side}。";
        YourMove { side: Side } => "{side} to move: your turn.", "轮到你（{side}）了。";
        Quiet { left: u8 } => "Turns left before a draw, unless a piece is flipped or removed: {left}.", "再过 {left} 步仍无翻棋或吃子就判和。";
        Unseen { pieces: Tokens } => "Unseen: {pieces}", "未翻开：{pieces}";
        Gone { pieces: Tokens } => "Gone: {pieces}", "已离场：{pieces}";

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
        Offers { side: Side, other: Side } => "{side} offers a draw. {other}: type accept to take it. Any other line declines.", "{side}求和。{other}同意请输入 accept，输入其他内容即为拒绝。";
        Declined => "The draw is declined.", "求和被拒绝了。";
        ComputerDeclines => "The computer thinks that it is ahead, and declines the draw.", "电脑认为自己占优，拒绝了求和。";

        OutOfPieces { winner: Side, loser: Side } => "{winner} wins: {loser} has no piece left to fight with.", "{winner}获胜：{loser}已经没有能战斗的棋子。";
        NoLegalTurn { winner: Side, loser: Side } => "{winner} wins: {loser} has no legal turn.", "{winner}获胜：{loser}无棋可走。";
        ByResignation { winner: Side } => "{winner} wins by resignation.", "{winner}获胜。";
        BothOutOfPieces => "A draw: both sides ran out of pieces together.", "和棋：双方的棋子同时耗尽。";
        TooQuiet => "A draw: 60 turns in a row flipped and removed nothing.", "和棋：连续 60 步没有翻棋或吃子。";
        Repetition => "A draw: the same position stands for the third time.", "和棋：同一局面第三次出现。";
        Agreed => "A draw by agreement.", "双方议和。";

        Turns { turns: List<String> } => "{turns}", "{turns}";
        NoTurns { cell: Cell, side: Side } => "{side} has no turn at {cell}.", "{side}在 {cell} 没有可走的棋。";
        Stuck { cell: Cell, piece: Named } => "The piece at {cell}, {piece}, cannot move.", "{cell} 的{piece}走不了。";
        Selected { cell: Cell, piece: Named } => "Selected {piece} at {cell}. Now choose a lit square.", "已选中 {cell} 的{piece}。请选择一个亮起的格子。";
        WillFlip { cell: Cell } => "flip {cell}", "翻开 {cell}";
        WillMove { from: Cell, to: Cell } => "move from {from} to {to}", "从 {from} 走到 {to}";
        WillAttack { from: Cell, target: Named, to: Cell } => "attack {target} at {to} from {from}", "从 {from} 攻击 {to} 的{target}";
        NoTurnsLeft => "The game is over, so there is no legal turn.", "棋局已经结束，没有可走的棋。";
        Hint { command: String } => "The hard computer would play: {command}", "困难电脑会走：{command}";

        Empty { cell: Cell } => "{cell} is empty. A turn starts from a face-down piece or one of your own.", "{cell} 是空位。只能翻暗棋，或走自己的棋子。";
        FaceUp { cell: Cell } => "{cell} is already face up. Only a face-down piece (#) can be flipped; to move, type: move ROW COL ROW COL", "{cell} 已经翻开了，只有暗棋（#）才能翻。要走棋请输入：move 行 列 行 列";
        StillFaceDown { cell: Cell } => "{cell} is face down. It cannot move or be attacked until it is flipped.", "{cell} 是暗棋，翻开之前不能走，也不能被攻击。";
        NotOwn { piece: Named } => "You can play only your own pieces, and that is {piece}.", "只能走自己的棋子，而那是{piece}。";
        Immobile => "A flag cannot move.", "军旗不能移动。";
        OutOfReach { piece: Named, reach: Both } => "Out of reach: {piece} goes {reach}.", "走不到那里：{piece}{reach}。";
        Friendly { piece: Named } => "You cannot attack your own piece, {piece}.", "不能攻击自己的棋子（{piece}）。";
        Outranked { piece: Named, target: Named } => "A soldier cannot attack a higher rank: {piece} is below {target}.", "不能以小攻大：{piece}比{target}小。";
        Mine => "Only an engineer or a bomb can attack a mine.", "只有工兵和炸弹能攻击地雷。";
        Flag => "Only an engineer that has dug a mine can attack the flag.", "只有挖过雷的工兵才能扛军旗。";
        NotSoldier { piece: Named } => "Only a soldier can be sacrificed, and {piece} has no rank.", "只有带军衔的棋子才能自杀，{piece}不行。";
        Dug { mines: Mines } => ", {mines} dug", "（已挖 {mines}）";
    }
}

problems! {
    pub enum ArmyRefusal;
    BadArguments {
        ArmyNumbers =>
            "Type ROW COL to flip one piece, or ROW COL ROW COL to move.",
            "输入“行 列”翻开一枚棋子，或输入“行 列 行 列”走棋。";
    }
    NoGame {
        NoArmyGame => "That is for army chess. Type army to start a game.", "这是军旗的命令。输入 army 开始一局。";
    }
    IllegalMove {
        NotAMinesMove => "That is an army chess turn. In Minesweeper you open, flag or unflag.",
            "这是军旗的操作。扫雷里可以 open（打开）、flag（插旗）或 unflag（取消）。";
        NoOffer => "No draw is on offer. Type draw to offer one.", "对方没有求和。输入 draw 可以求和。";
        Forbidden { rule: Words } => "{rule}", "{rule}";
    }
}

#[rustfmt::skip]
pub const BASICS: Both = Both(
"Take every enemy piece but the flag. Squares are ROW then COLUMN, from 1.
  flip 3 4       turn up a face-down piece (or just: 3 4)
  move 3 4 3 5   step, or attack a lower rank (or just: 3 4 3 5)
  moves  hint    the legal turns; what the computer would play
  undo  draw  resign  new  menu  quit
More: help army (the rules), help all, help COMMAND.",
"吃光对方军旗以外的棋子就获胜。格子先写行再写列，都从 1 数起。
  flip 3 4       翻开一枚暗棋（也可以只输入 3 4）
  move 3 4 3 5   走一步，或吃掉较小的棋子（也可以只输入 3 4 3 5）
  moves  hint    所有合法走法；电脑的建议
  undo 悔棋  draw 求和  resign 认输  new 新局  menu 菜单  quit 退出
更多：help army（规则）、help all、help 命令。");

#[rustfmt::skip]
pub const GUIDES: &[(&str, Both)] = &[
("army", Both(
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
其他命令：moves、hint、undo、resign、draw、accept、save、new。")),
];

impl Say for Side {
    fn say(&self, voice: Voice) -> String {
        if *self == Side::Red { Both("Red", "红方") } else { Both("Blue", "蓝方") }.say(voice)
    }
}

impl Say for Players {
    fn say(&self, voice: Voice) -> String {
        let Players::Against(level, side) = *self else { return ArmyNote::Two.say(voice) };
        let level = match level {
            Level::Easy => Both("easy", "简单"),
            Level::Normal => Both("normal", "普通"),
            _ => Both("hard", "困难"),
        };
        ArmyNote::Against { level, side }.say(voice)
    }
}

/// A piece's names: in English, in Chinese, and its character on the board.
fn names(piece: Piece) -> (&'static str, &'static str, char) {
    match piece.kind() {
        Kind::Engineer(_) => ("engineer", "工兵", '工'),
        Kind::Soldier(2, _) => ("sergeant", "班长", '班'),
        Kind::Soldier(3, _) => ("lieutenant", "排长", '排'),
        Kind::Soldier(4, _) => ("captain", "连长", '连'),
        Kind::Soldier(5, _) => ("major", "营长", '营'),
        Kind::Soldier(6, _) => ("colonel", "团长", '团'),
        Kind::Soldier(7, _) => ("brigadier", "旅长", '旅'),
        Kind::Soldier(8, _) => ("major general", "师长", '师'),
        Kind::Soldier(9, Reach::Step) => ("general", "军长", '军'),
        Kind::Soldier(10, Reach::Step) => ("field marshal", "司令", '司'),
        Kind::Soldier(_, Reach::Step) => ("hidden boss", "超级司令", '超'),
        Kind::Soldier(9, _) => ("flyer", "飞兵", '飞'),
        Kind::Soldier(10, _) => ("ascendant", "升兵", '升'),
        Kind::Soldier(_, Reach::Line) => ("deity", "神兵", '神'),
        Kind::Soldier(_, Reach::Anywhere) => ("immortal", "仙兵", '仙'),
        Kind::Bomb => ("bomb", "炸弹", '炸'),
        Kind::Flag => ("flag", "军旗", '旗'),
        Kind::Mine => ("a mine", "地雷", '雷'),
        Kind::Card => ("a change card", "变身卡", '变'),
    }
}

/// A piece in a sentence: `Red major (R5)`.
pub struct Named(pub Piece);

impl Say for Named {
    fn say(&self, voice: Voice) -> String {
        let (piece, (en, zh, _)) = (self.0, names(self.0));
        let dug = match piece.kind() {
            Kind::Engineer(dug @ 1..) => ArmyNote::Dug { mines: Mines(dug.into()) }.say(voice),
            _ => String::new(),
        };
        let side = piece.side().say(voice);
        voice.pick(
            format!("{side} {en} ({piece}{dug})").trim_start().to_owned(),
            format!("{side}{zh}{dug}"),
        )
    }
}

/// A square as the board shows it: `R5`, or `红营`.
impl Say for Square {
    fn say(&self, voice: Voice) -> String {
        let (Square::Up(piece), Lang::Zh) = (*self, voice.lang) else { return self.to_string() };
        let side = piece.side().map_or("", |side| if side == Side::Red { "红" } else { "蓝" });
        match piece.kind() {
            Kind::Engineer(dug @ 1..) => format!("{side}工{dug}"),
            _ => format!("{side}{}", names(piece).2),
        }
    }
}

/// Pieces as the board shows them.
pub struct Tokens(pub Vec<Piece>);

impl Say for Tokens {
    fn say(&self, voice: Voice) -> String {
        let tokens: Vec<String> =
            self.0.iter().map(|&piece| Square::Up(piece).say(voice)).collect();
        if tokens.is_empty() { Both("none", "无").say(voice) } else { tokens.join(" ") }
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
                let (piece, target) = (Named(piece), Named(target));
                match outcome {
                    Outcome::Takes => ArmyNote::Takes { piece, from, target, to },
                    Outcome::BothGo => ArmyNote::BothGo { piece, from, target, to },
                    Outcome::Digs => ArmyNote::Digs { piece, from, to },
                    Outcome::Changes => ArmyNote::Changes { piece, from, to, result },
                    Outcome::Carries => ArmyNote::Carries { piece, from, to, result },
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
                    Some(Reach::Line) => Both("along its row or column", "只能沿所在的行或列走"),
                    Some(Reach::Anywhere) => Both("to any square but its own", "不能原地不动"),
                    _ => Both("one square up, down, left or right", "只能向上下左右走一格"),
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
