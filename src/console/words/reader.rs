//! Boards in words, for those who play by ear or by braille.

use super::{ArmyNote, Both, Lang, List, Named, Say};
use mineline::Cell;
use mineline::army::Square;
use mineline::mines::Tile;

/// What is on a cell of either game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Seen {
    Tile(Tile),
    Square(Square),
}

impl Say for Seen {
    fn say(&self, lang: Lang) -> String {
        let (en, zh) = match *self {
            Self::Tile(Tile::Open(0)) => ("blank", "空白"),
            Self::Tile(Tile::Open(number)) => return Spoken::Number { number }.say(lang),
            Self::Tile(Tile::Flag) => ("flag", "旗"),
            Self::Tile(Tile::Mark) => ("question mark", "问号"),
            Self::Tile(Tile::Mine) => ("mine", "雷"),
            Self::Tile(Tile::Exploded) => ("exploded mine", "踩中的雷"),
            Self::Tile(Tile::WrongFlag) => ("wrong flag", "插错的旗"),
            Self::Tile(_) => ("covered", "未打开的格子"),
            Self::Square(Square::Up(piece)) => return Named(piece).say(lang),
            Self::Square(Square::FaceDown) => return ArmyNote::FaceDown.say(lang),
            Self::Square(_) => ("empty", "空位"),
        };
        lang.pick(en, zh).to_owned()
    }
}

words! {
    pub enum Spoken {
        Number { number: u8 } => "number {number}", "数字 {number}";
        Is { cell: Cell, seen: Seen } => "{cell}: {seen}.", "{cell}：{seen}。";
        Group { seen: Seen, cells: List<Cell> } => "{seen} at {cells}", "{cells} 是{seen}";
        Around { groups: Clauses } => "Around it: {groups}.", "周围：{groups}。";
        Now { groups: Clauses } => "Now {groups}.", "现在：{groups}。";
        Extent { top: usize, bottom: usize, left: usize, right: usize } =>
            "The change spans rows {top} to {bottom} and columns {left} to {right}.",
            "变动范围是第 {top} 到 {bottom} 行、第 {left} 到 {right} 列。";
        Rim { groups: Clauses } => "On its rim: {groups}.", "边缘：{groups}。";
        Row { row: usize, runs: Clauses } => "Row {row}, by column: {runs}.", "第 {row} 行，按列：{runs}。";
        Column { col: usize, runs: Clauses } => "Column {col}, by row: {runs}.", "第 {col} 列，按行：{runs}。";
        One { place: usize, seen: Seen } => "{place}, {seen}", "{place}，{seen}";
        Run { from: usize, to: usize, seen: Seen } => "{from} to {to}, {seen}", "{from} 到 {to}，{seen}";
        Touches { cell: Cell, seen: Seen, groups: Clauses } => "{cell}, {seen}: {groups}.", "{cell}，{seen}：{groups}。";
        NoFrontier => "No number touches a covered cell that is not flagged.", "没有数字与未插旗的未打开格子相邻。";
        MoreFrontier { more: usize } => "{more} more lie further from the last move. view ROW COL turns to them.",
            "离上一步更远处还有 {more} 个。可以用 view 行 列 转到那里。";
        MinesInRow { row: usize, cols: List<usize> } => "Mines in row {row}, by column: {cols}.", "第 {row} 行的雷在第 {cols} 列。";
        Secret { cell: Cell, piece: Named, result: Option<Box<Spoken>> } => "{cell}: {piece}{result}.", "{cell}：{piece}{result}。";
        GivesRank { rank: u8 } => ", which gives rank {rank}", "，会变成第 {rank} 级";
        NoMines => "There are no mines.", "没有雷。";
        HowToListen { more: Option<Both> } => "To hear the board: look ROW COL, row ROW, col COL{more}.", "听取棋盘：look 行 列、row 行、col 列{more}。";
    }
}

/// Parts of a sentence that hold commas themselves.
pub struct Clauses(Vec<Spoken>);

impl FromIterator<Spoken> for Clauses {
    fn from_iter<I: IntoIterator<Item = Spoken>>(clauses: I) -> Self {
        Self(clauses.into_iter().collect())
    }
}

impl Say for Clauses {
    fn say(&self, lang: Lang) -> String {
        self.0.iter().map(|clause| clause.say(lang)).collect::<Vec<_>>().join(lang.pick("; ", "；"))
    }
}
