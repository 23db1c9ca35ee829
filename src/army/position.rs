//! The board as both players see it, with the bit sets that make it quick to search.

use super::piece::{Piece, Reach, Side};
use crate::grid::{Cell, Size};
use crate::random::scramble;

/// The size of the board.
pub const SIZE: Size = Size::fixed(SIDE as u16, SIDE as u16);
const SIDE: usize = 6;
pub(super) const SQUARES: usize = SIDE * SIDE;

/// One bit for each square, in reading order.
pub(super) type Squares = u64;
const BOARD: Squares = (1 << SQUARES) - 1;
const FIRST_COLUMN: Squares = 0o01_01_01_01_01_01;
const FIRST_ROW: Squares = 0o77;

pub(super) fn index_of(cell: Cell) -> Option<usize> {
    SIZE.contains(cell).then(|| (cell.row() - 1) * SIDE + cell.col() - 1)
}

pub(super) fn cell_at(index: usize) -> Cell {
    Cell::new(index / SIDE + 1, index % SIDE + 1)
}

/// The squares one step from any of `squares`.
#[inline]
pub(super) fn beside(squares: Squares) -> Squares {
    let sideways = (squares << 1 & !FIRST_COLUMN) | (squares & !FIRST_COLUMN) >> 1;
    (sideways | squares << SIDE | squares >> SIDE) & BOARD
}

#[inline]
pub(super) fn in_reach(from: usize, reach: Reach) -> Squares {
    match reach {
        Reach::Step => beside(1 << from),
        Reach::Line => FIRST_ROW << (from - from % SIDE) ^ FIRST_COLUMN << (from % SIDE),
        Reach::Anywhere => BOARD ^ 1 << from,
    }
}

/// What both players see on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Square {
    /// Nothing.
    Empty,
    /// The back of a piece.
    FaceDown,
    /// A piece.
    Up(Piece),
}

/// Writes the token: `.`, `#` or the piece's.
impl std::fmt::Display for Square {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Empty => f.write_str("."),
            Self::FaceDown => f.write_str("#"),
            Self::Up(piece) => piece.fmt(f),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Position {
    /// Meaningful only where a piece is face up.
    pieces: [Piece; SQUARES],
    empty: Squares,
    face_down: Squares,
    /// By side: the face-up soldiers and bombs.
    fighters: [Squares; 2],
    /// By piece: how many lie face down.
    unseen: [u8; Piece::COUNT],
    /// By side: its face-down soldiers and bombs.
    reserves: [u8; 2],
    board_key: u64,
    pub(super) turn: Side,
    /// The turns in a row in which nothing was flipped or removed.
    pub(super) quiet: u8,
}

impl Position {
    pub(super) fn empty_board(turn: Side) -> Self {
        Self {
            pieces: [Piece::MINE; SQUARES],
            empty: BOARD,
            face_down: 0,
            fighters: [0; 2],
            unseen: [0; Piece::COUNT],
            reserves: [0; 2],
            board_key: 0,
            turn,
            quiet: 0,
        }
    }

    #[inline]
    pub(super) fn square(&self, index: usize) -> Square {
        if self.face_up() >> index & 1 == 1 {
            Square::Up(self.pieces[index])
        } else if self.empty >> index & 1 == 1 {
            Square::Empty
        } else {
            Square::FaceDown
        }
    }

    /// The piece on a square that is known to hold one face up.
    #[inline]
    pub(super) fn piece(&self, index: usize) -> Piece {
        self.pieces[index]
    }

    pub(super) fn empty(&self) -> Squares {
        self.empty
    }

    pub(super) fn face_down(&self) -> Squares {
        self.face_down
    }

    pub(super) fn face_up(&self) -> Squares {
        BOARD & !(self.empty | self.face_down)
    }

    pub(super) fn fighters(&self, side: Side) -> Squares {
        self.fighters[side as usize]
    }

    /// Whether the side has a piece other than its flag, face up or down.
    pub(super) fn has_army(&self, side: Side) -> bool {
        self.fighters(side) != 0 || self.reserves[side as usize] > 0
    }

    /// Each piece that lies face down somewhere, with how many do.
    pub(super) fn unseen(&self) -> impl Iterator<Item = (Piece, u8)> {
        Piece::all().zip(self.unseen).filter(|&(_, count)| count > 0)
    }

    /// The same as a list, in which a piece stands as often as it lies face down.
    pub(super) fn unseen_pieces(&self) -> Vec<Piece> {
        self.unseen().flat_map(|(piece, count)| vec![piece; count.into()]).collect()
    }

    /// Equal for equal positions with the same side to move.
    pub(super) fn key(&self) -> u64 {
        self.board_key ^ self.turn as u64
    }

    /// Changes a square. The caller keeps the unseen list in step.
    #[inline]
    pub(super) fn put(&mut self, index: usize, square: Square) {
        self.toggle(index, self.square(index));
        self.toggle(index, square);
        if let Square::Up(piece) = square {
            self.pieces[index] = piece;
        }
    }

    #[inline]
    fn toggle(&mut self, index: usize, square: Square) {
        let bit = 1 << index;
        let key = |code: usize| scramble((index << 8 | code) as u64);
        match square {
            Square::Empty => self.empty ^= bit,
            Square::FaceDown => {
                self.face_down ^= bit;
                self.board_key ^= key(Piece::COUNT);
            }
            Square::Up(piece) => {
                if let Some(side) = piece.fights_for() {
                    self.fighters[side as usize] ^= bit;
                }
                self.board_key ^= key(piece.index());
            }
        }
    }

    /// Adds one to the unseen list, or takes one off it.
    pub(super) fn count_unseen(&mut self, piece: Piece, change: i8) {
        let count = &mut self.unseen[piece.index()];
        // A search meets the same board with different pieces gone, so the list is in the key.
        let key = |count: u8| scramble((1 << 20 | piece.index() << 8 | usize::from(count)) as u64);
        self.board_key ^= key(*count) ^ key(count.wrapping_add_signed(change));
        *count = count.wrapping_add_signed(change);
        if let Some(side) = piece.fights_for() {
            self.reserves[side as usize] = self.reserves[side as usize].wrapping_add_signed(change);
        }
    }
}
