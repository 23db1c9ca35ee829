//! Which turns are legal, and what they do.

use super::piece::{Kind, Piece, Side};
use super::position::{Position, Square, cell_at, in_reach, index_of};
use crate::bits::bits;
use crate::grid::Cell;
use crate::notation::{Notation, ParseMoveError};
use std::fmt;
use std::str::FromStr;

/// So many turns in a row with nothing flipped or removed make a draw.
pub const QUIET_LIMIT: u8 = 60;

/// Something that a player does. It displays as its command, and is parsed from the same text.
///
/// ```
/// use mineline::{Cell, army::Turn};
///
/// let turn: Turn = "move 3 4 3 5".parse()?;
/// assert_eq!(turn, Turn::Move(Cell::new(3, 4), Cell::new(3, 5)));
/// assert_eq!(turn.to_string(), "move 3 4 3 5");
/// # Ok::<(), mineline::ParseMoveError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Turn {
    /// Turn a piece face up.
    Flip(Cell),
    /// Move or attack, from the first square to the second.
    Move(Cell, Cell),
    /// Remove a soldier of one's own.
    Sacrifice(Cell),
    /// The side to move gives up.
    Resign,
    /// Both sides agree to a draw.
    Draw,
    /// Go back to the deal.
    Restart,
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flip(cell) => write!(f, "flip {cell}"),
            Self::Move(from, to) => write!(f, "move {from} {to}"),
            Self::Sacrifice(cell) => write!(f, "sacrifice {cell}"),
            Self::Resign => f.write_str("resign"),
            Self::Draw => f.write_str("draw"),
            Self::Restart => f.write_str("restart"),
        }
    }
}

impl FromStr for Turn {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        let expected = "`flip ROW COL`, `move ROW COL ROW COL`, `sacrifice ROW COL`, `resign`, \
                        `draw` or `restart`";
        Self::from_command(text).ok_or(ParseMoveError { expected })
    }
}

impl Notation for Turn {
    const RESTART: Self = Self::Restart;

    fn from_parts(word: &str, cells: &[Cell]) -> Option<Self> {
        Some(match (word, cells) {
            ("flip", &[cell]) => Self::Flip(cell),
            ("move", &[from, to]) => Self::Move(from, to),
            ("sacrifice", &[cell]) => Self::Sacrifice(cell),
            ("resign", []) => Self::Resign,
            ("draw", []) => Self::Draw,
            ("restart", []) => Self::Restart,
            _ => return None,
        })
    }

    fn cell(self) -> Option<Cell> {
        match self {
            Self::Flip(cell) | Self::Move(_, cell) | Self::Sacrifice(cell) => Some(cell),
            Self::Resign | Self::Draw | Self::Restart => None,
        }
    }
}

/// The rule that forbids a turn. A forbidden turn changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TurnError {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The square is not on the board.
    #[error("{} is off the board", .0.in_brackets())]
    OffBoard(Cell),
    /// The square is empty.
    #[error("there is no piece on {}", .0.in_brackets())]
    Empty(Cell),
    /// Only a face-down piece can be flipped.
    #[error("the piece on {} is already face up", .0.in_brackets())]
    FaceUp(Cell),
    /// A face-down piece can only be flipped.
    #[error("the piece on {} is face down, so it can only be flipped", .0.in_brackets())]
    FaceDown(Cell),
    /// The piece is not the mover's.
    #[error("{0} does not belong to the side to move")]
    NotOwn(Piece),
    /// A flag cannot move.
    #[error("a flag cannot move")]
    Immobile,
    /// The square is out of this piece's reach.
    #[error("{0} cannot reach that square")]
    OutOfReach(Piece),
    /// A side cannot attack its own piece.
    #[error("{0} cannot be attacked by its own side")]
    Friendly(Piece),
    /// The first piece ranks below the second.
    #[error("{0} cannot attack {1}, which ranks higher")]
    Outranked(Piece, Piece),
    /// Only engineers and bombs can attack a mine.
    #[error("only an engineer or a bomb can attack a mine")]
    Mine,
    /// Only an engineer that has dug a mine can attack a flag.
    #[error("only an engineer that has dug a mine can attack a flag")]
    Flag,
    /// Only a soldier can be sacrificed.
    #[error("{0} is not a soldier, so it cannot be sacrificed")]
    NotSoldier(Piece),
}

/// What comes of an attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttackOutcome {
    /// The attacker takes the square.
    Takes,
    /// Both pieces go.
    BothGo,
    /// The engineer digs the mine.
    Digs,
    /// The soldier becomes another.
    Changes,
    /// The engineer carries the flag and is promoted.
    Carries,
}

/// The attack table, for an attacker that can move.
#[inline]
pub fn attack(attacker: Piece, target: Piece) -> Result<AttackOutcome, TurnError> {
    if attacker.side() == target.side() {
        return Err(TurnError::Friendly(target));
    }
    match (attacker.kind(), target.kind()) {
        (Kind::Engineer(1..), Kind::Flag) => Ok(AttackOutcome::Carries),
        (_, Kind::Flag) => Err(TurnError::Flag),
        (Kind::Bomb, _) | (_, Kind::Bomb) => Ok(AttackOutcome::BothGo),
        (Kind::Engineer(_), Kind::Mine) => Ok(AttackOutcome::Digs),
        (_, Kind::Mine) => Err(TurnError::Mine),
        (_, Kind::Card) => Ok(AttackOutcome::Changes),
        _ => match attacker.rank().cmp(&target.rank()) {
            std::cmp::Ordering::Greater => Ok(AttackOutcome::Takes),
            std::cmp::Ordering::Equal => Ok(AttackOutcome::BothGo),
            std::cmp::Ordering::Less => Err(TurnError::Outranked(attacker, target)),
        },
    }
}

/// A legal turn on the board, by square index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Play {
    Flip(u8),
    Walk(u8, u8),
    Attack(u8, u8, AttackOutcome),
    Sacrifice(u8),
}

impl Play {
    pub(super) fn turn(self) -> Turn {
        let cell = |index: u8| cell_at(index.into());
        match self {
            Self::Flip(at) => Turn::Flip(cell(at)),
            Self::Walk(from, to) | Self::Attack(from, to, _) => Turn::Move(cell(from), cell(to)),
            Self::Sacrifice(at) => Turn::Sacrifice(cell(at)),
        }
    }
}

impl Position {
    pub(super) fn check_flip(&self, cell: Cell) -> Result<Play, TurnError> {
        let at = index_of(cell).ok_or(TurnError::OffBoard(cell))?;
        match self.square(at) {
            Square::FaceDown => Ok(Play::Flip(at as u8)),
            Square::Empty => Err(TurnError::Empty(cell)),
            Square::Up(_) => Err(TurnError::FaceUp(cell)),
        }
    }

    pub(super) fn check_move(&self, from: Cell, to: Cell) -> Result<Play, TurnError> {
        let target = index_of(to).ok_or(TurnError::OffBoard(to))?;
        let (source, piece) = self.own_piece(from)?;
        if in_reach(source, piece.reach().ok_or(TurnError::Immobile)?) >> target & 1 == 0 {
            return Err(TurnError::OutOfReach(piece));
        }
        match self.square(target) {
            Square::Empty => Ok(Play::Walk(source as u8, target as u8)),
            Square::FaceDown => Err(TurnError::FaceDown(to)),
            Square::Up(other) => {
                Ok(Play::Attack(source as u8, target as u8, attack(piece, other)?))
            }
        }
    }

    pub(super) fn check_sacrifice(&self, cell: Cell) -> Result<Play, TurnError> {
        let (at, piece) = self.own_piece(cell)?;
        piece.rank().map(|_| Play::Sacrifice(at as u8)).ok_or(TurnError::NotSoldier(piece))
    }

    fn own_piece(&self, cell: Cell) -> Result<(usize, Piece), TurnError> {
        let at = index_of(cell).ok_or(TurnError::OffBoard(cell))?;
        match self.square(at) {
            Square::Up(piece) if piece.side() == Some(self.turn) => Ok((at, piece)),
            Square::Up(piece) => Err(TurnError::NotOwn(piece)),
            Square::FaceDown => Err(TurnError::FaceDown(cell)),
            Square::Empty => Err(TurnError::Empty(cell)),
        }
    }

    #[inline]
    fn reach_from(&self, from: usize) -> u64 {
        self.piece(from).reach().map_or(0, |reach| in_reach(from, reach))
    }

    #[inline]
    pub(super) fn each_attack(&self, mut visit: impl FnMut(Play)) {
        let targets = self.face_up() & !self.fighters(self.turn);
        for from in bits(self.fighters(self.turn)) {
            for to in bits(self.reach_from(from) & targets) {
                if let Ok(outcome) = attack(self.piece(from), self.piece(to)) {
                    visit(Play::Attack(from as u8, to as u8, outcome));
                }
            }
        }
    }

    #[inline]
    pub(super) fn each_walk(&self, mut visit: impl FnMut(Play)) {
        for from in bits(self.fighters(self.turn)) {
            bits(self.reach_from(from) & self.empty())
                .for_each(|to| visit(Play::Walk(from as u8, to as u8)));
        }
    }

    pub(super) fn sacrifices(&self) -> impl Iterator<Item = Play> {
        let soldiers = bits(self.fighters(self.turn)).filter(|&at| self.piece(at).rank().is_some());
        soldiers.map(|at| Play::Sacrifice(at as u8))
    }

    pub(super) fn plays(&self) -> Vec<Play> {
        let mut plays = Vec::new();
        self.each_attack(|play| plays.push(play));
        self.each_walk(|play| plays.push(play));
        plays.extend(bits(self.face_down()).map(|at| Play::Flip(at as u8)));
        plays.extend(self.sacrifices());
        plays
    }

    /// The position after `play`. A flip or a change card shows `revealed`; other plays ignore it.
    #[inline]
    pub(super) fn after(mut self, play: Play, revealed: Piece) -> Self {
        match play {
            Play::Flip(at) => {
                self.count_unseen(revealed, -1);
                self.put(at.into(), Square::Up(revealed));
            }
            Play::Walk(from, to) => self.shift(from, to, Square::Up(self.piece(from.into()))),
            Play::Attack(from, to, outcome) => {
                let attacker = self.piece(from.into());
                let survivor = match outcome {
                    AttackOutcome::BothGo => Square::Empty,
                    AttackOutcome::Takes => Square::Up(attacker),
                    AttackOutcome::Digs => Square::Up(attacker.after_digging()),
                    AttackOutcome::Carries => Square::Up(attacker.after_carrying()),
                    AttackOutcome::Changes => Square::Up(revealed),
                };
                self.shift(from, to, survivor);
            }
            Play::Sacrifice(at) => self.put(at.into(), Square::Empty),
        }
        self.quiet = if matches!(play, Play::Walk(..)) { self.quiet + 1 } else { 0 };
        self.turn = self.turn.other();
        self
    }

    #[inline]
    fn shift(&mut self, from: u8, to: u8, arriving: Square) {
        self.put(from.into(), Square::Empty);
        self.put(to.into(), arriving);
    }

    /// Once a side has run out of pieces: the winner, or `None` if both have.
    #[inline]
    pub(super) fn last_army(&self) -> Option<Option<Side>> {
        match (self.has_army(Side::Red), self.has_army(Side::Blue)) {
            (true, true) => None,
            (true, false) => Some(Some(Side::Red)),
            (false, true) => Some(Some(Side::Blue)),
            (false, false) => Some(None),
        }
    }
}
