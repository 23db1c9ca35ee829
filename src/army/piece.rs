//! The pieces and their tokens.

use std::fmt;
use std::sync::LazyLock;

named_enum! {
    /// One of the two armies.
    pub enum Side {
        /// Moves first.
        Red = "red",
        /// Moves second.
        Blue = "blue",
    }
}

impl Side {
    /// The enemy.
    pub fn other(self) -> Self {
        match self {
            Self::Red => Self::Blue,
            Self::Blue => Self::Red,
        }
    }
}

/// Where a piece can move and attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// One square up, down, left or right.
    Step,
    /// Any distance along a row or column, over any pieces.
    Line,
    /// Any square.
    Anywhere,
}

/// What a piece is, whoever owns it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The soldier of rank 1, with the mines that it has dug: 0 to 4.
    Engineer(u8),
    /// A soldier of rank 2 to 11.
    Soldier(u8, Reach),
    /// Goes together with whatever it meets.
    Bomb,
    /// Cannot move.
    Flag,
    /// Neutral.
    Mine,
    /// The change card. Neutral.
    Card,
}

const MAX_DUG: u8 = 4;

/// The kinds that a side can own, in the order of their codes.
const OWNED: [Kind; 21] = {
    use {Kind::*, Reach::*};
    let mut kinds = [Flag; 21];
    let mut code = 0;
    while code < 15 {
        kinds[code as usize] =
            if code <= MAX_DUG { Engineer(code) } else { Soldier(code - 3, Step) };
        code += 1;
    }
    kinds[15] = Soldier(9, Line);
    kinds[16] = Soldier(10, Line);
    kinds[17] = Soldier(11, Line);
    kinds[18] = Soldier(11, Anywhere);
    kinds[19] = Bomb;
    kinds
};
const PER_SIDE: u8 = OWNED.len() as u8;

/// What the search asks of a piece at every node, worked out once for each code.
#[derive(Clone, Copy)]
struct Traits {
    kind: Kind,
    side: Option<Side>,
    rank: Option<u8>,
    reach: Option<Reach>,
}

const TRAITS: [Traits; Piece::COUNT] = {
    let mut traits =
        [Traits { kind: Kind::Mine, side: None, rank: None, reach: None }; Piece::COUNT];
    traits[Piece::CARD.0 as usize].kind = Kind::Card;
    let mut code = 0;
    while code < 2 * OWNED.len() {
        let kind = OWNED[code % OWNED.len()];
        let (rank, reach) = match kind {
            Kind::Engineer(_) => (Some(1), Some(Reach::Step)),
            Kind::Soldier(rank, reach) => (Some(rank), Some(reach)),
            Kind::Bomb => (None, Some(Reach::Step)),
            _ => (None, None),
        };
        let side = Some(if code < OWNED.len() { Side::Red } else { Side::Blue });
        traits[code] = Traits { kind, side, rank, reach };
        code += 1;
    }
    traits
};

/// A piece as both players see it. It displays as its token: `R5`, `B1m2`, `R9+`, `M`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece(u8);

impl Piece {
    pub(super) const COUNT: usize = 2 * OWNED.len() + 2;
    pub(super) const MINE: Self = Self(2 * PER_SIDE);
    pub(super) const CARD: Self = Self(2 * PER_SIDE + 1);

    /// Every piece that there can be.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    #[inline]
    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    pub(super) fn owned(side: Side, kind: Kind) -> Self {
        let code = OWNED.iter().position(|&owned| owned == kind).unwrap_or_default();
        Self(side as u8 * PER_SIDE + code as u8)
    }

    /// A soldier of rank 1 to 11 as a change card makes it.
    pub(super) fn of_rank(side: Side, rank: u8) -> Self {
        Self::owned(
            side,
            if rank == 1 { Kind::Engineer(0) } else { Kind::Soldier(rank, Reach::Step) },
        )
    }

    /// An engineer after it digs a mine.
    pub(super) fn after_digging(self) -> Self {
        Self(self.0 + u8::from(self.kind() != Kind::Engineer(MAX_DUG)))
    }

    /// What an engineer that has dug becomes when it carries the flag.
    pub(super) fn after_carrying(self) -> Self {
        const FROM_ONE_MINE_TO_FLYER: u8 = 14;
        Self(self.0 + FROM_ONE_MINE_TO_FLYER)
    }

    /// The piece with this token, in either letter case.
    pub fn from_token(token: &str) -> Option<Self> {
        // Every word of a file may be asked about, so the tokens are spelled once.
        static TOKENS: LazyLock<Vec<(String, Piece)>> =
            LazyLock::new(|| Piece::all().map(|piece| (piece.to_string(), piece)).collect());
        TOKENS.iter().find(|(known, _)| known.eq_ignore_ascii_case(token)).map(|&(_, piece)| piece)
    }

    /// Its owner; `None` for mines and change cards.
    #[inline]
    pub fn side(self) -> Option<Side> {
        TRAITS[self.index()].side
    }

    /// What it is.
    #[inline]
    pub fn kind(self) -> Kind {
        TRAITS[self.index()].kind
    }

    /// Its rank from 1 to 11, if it is a soldier.
    #[inline]
    pub fn rank(self) -> Option<u8> {
        TRAITS[self.index()].rank
    }

    /// Where it can go, unless it cannot move.
    #[inline]
    pub fn reach(self) -> Option<Reach> {
        TRAITS[self.index()].reach
    }

    /// The side that it keeps in the game: its owner, unless it is a flag.
    #[inline]
    pub(super) fn fights_for(self) -> Option<Side> {
        self.reach().and(self.side())
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.side().map_or("", |side| if side == Side::Red { "R" } else { "B" }))?;
        match self.kind() {
            Kind::Engineer(0) => f.write_str("1"),
            Kind::Engineer(dug) => write!(f, "1m{dug}"),
            Kind::Soldier(rank, Reach::Step) => write!(f, "{rank}"),
            Kind::Soldier(rank, Reach::Line) => write!(f, "{rank}+"),
            Kind::Soldier(rank, Reach::Anywhere) => write!(f, "{rank}*"),
            Kind::Bomb => f.write_str("B"),
            Kind::Flag => f.write_str("F"),
            Kind::Mine => f.write_str("M"),
            Kind::Card => f.write_str("C"),
        }
    }
}
