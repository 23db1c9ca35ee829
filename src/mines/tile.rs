//! What one cell shows.

/// What a player sees on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tile {
    /// Covered and bare.
    Covered,
    /// Covered, with a flag.
    Flag,
    /// Covered, with a question mark.
    Mark,
    /// Open, with the number of mines around it.
    Open(u8),
    /// After a loss: a mine without a flag.
    Mine,
    /// After a loss: a mine that went off.
    Exploded,
    /// After a loss: a flag on a safe cell.
    WrongFlag,
}

impl Tile {
    /// The ASCII character that stands for the tile, on the board and in JSON.
    pub fn glyph(self) -> char {
        match self {
            Self::Covered => '#',
            Self::Flag => 'F',
            Self::Mark => '?',
            Self::Open(0) => '.',
            Self::Open(number) => char::from_digit(number.into(), 10).unwrap_or('!'),
            Self::Mine => '*',
            Self::Exploded => '@',
            Self::WrongFlag => 'X',
        }
    }
}

/// A tile in one byte, as the board and the undo log keep it. Open tiles are their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Packed(pub(super) u8);

impl Packed {
    pub(super) const COVERED: Self = Self(9);
    pub(super) const MARK: Self = Self(10);
    pub(super) const FLAG: Self = Self(11);
    pub(super) const WRONG_FLAG: Self = Self(12);
    pub(super) const MINE: Self = Self(13);
    pub(super) const EXPLODED: Self = Self(14);
    /// Neither open, flagged nor openable, so floods and chords pass it by.
    pub(super) const BORDER: Self = Self(15);

    pub(super) fn is_open(self) -> bool {
        self.0 <= 8
    }

    pub(super) fn is_flag(self) -> bool {
        self == Self::FLAG || self == Self::WRONG_FLAG
    }

    pub(super) fn can_open(self) -> bool {
        self == Self::COVERED || self == Self::MARK
    }

    pub(super) fn tile(self) -> Tile {
        match self {
            Self(number @ 0..=8) => Tile::Open(number),
            Self::MARK => Tile::Mark,
            Self::FLAG => Tile::Flag,
            Self::WRONG_FLAG => Tile::WrongFlag,
            Self::MINE => Tile::Mine,
            Self::EXPLODED => Tile::Exploded,
            _ => Tile::Covered,
        }
    }
}
