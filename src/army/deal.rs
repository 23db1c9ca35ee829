//! The start of a game, secrets included.

use super::piece::{Kind, Piece, Side};
use super::position::SQUARES;
use crate::random::Random;

/// The hidden boss, which only a change card gives.
const BOSS: u8 = 11;

/// The ranks that a change card can give, with their chances in 450ths: 2% for the boss.
pub(super) const CARD_RESULTS: [(u8, usize); 10] =
    [(1, 49), (2, 49), (3, 49), (4, 49), (5, 49), (6, 49), (7, 49), (8, 49), (9, 49), (BOSS, 9)];

/// A piece where it was dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placed {
    /// The piece.
    pub piece: Piece,
    /// Whether it lies face down.
    pub face_down: bool,
    /// For a change card, the rank that it gives.
    pub result: Option<u8>,
}

impl Placed {
    /// Whether a change card can give `rank`.
    pub fn is_card_result(rank: u8) -> bool {
        CARD_RESULTS.iter().any(|&(result, _)| result == rank)
    }
}

/// Every piece's place, every change card's result, and the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub(super) squares: [Option<Placed>; SQUARES],
    pub(super) turn: Side,
}

/// The 36 pieces of a game.
pub(super) fn full_set() -> Vec<Piece> {
    let mut pieces = [[Piece::MINE; 4], [Piece::CARD; 4]].concat();
    for &side in Side::ALL {
        pieces.extend((1..=10).chain([1]).map(|rank| Piece::of_rank(side, rank)));
        pieces.extend([Kind::Bomb, Kind::Bomb, Kind::Flag].map(|kind| Piece::owned(side, kind)));
    }
    pieces
}

impl Deal {
    /// All pieces face down. A seed gives the same deal on every platform and in every release.
    pub fn shuffled(seed: u64) -> Self {
        let mut pieces = full_set();
        let mut random = Random::new(seed);
        random.shuffle(&mut pieces);
        let placed =
            |index: usize| Some(Placed { piece: pieces[index], face_down: true, result: None });
        Self::drawing_cards(std::array::from_fn(placed), Side::Red, &mut random)
    }

    /// Any arrangement, in reading order. Cards without a result draw one from `seed`.
    pub fn arranged(squares: [Option<Placed>; SQUARES], turn: Side, seed: u64) -> Self {
        Self::drawing_cards(squares, turn, &mut Random::new(seed))
    }

    fn drawing_cards(
        mut squares: [Option<Placed>; SQUARES],
        turn: Side,
        random: &mut Random,
    ) -> Self {
        for placed in squares.iter_mut().flatten().filter(|placed| placed.piece == Piece::CARD) {
            let mut ticket = random.below(CARD_RESULTS.iter().map(|&(_, chance)| chance).sum());
            let drawn = CARD_RESULTS.iter().find(|&&(_, chance)| {
                let holds_ticket = ticket < chance;
                ticket = ticket.saturating_sub(chance);
                holds_ticket
            });
            placed.result = placed.result.or(drawn.map(|&(rank, _)| rank));
        }
        Self { squares, turn }
    }

    /// What lies on each square, in reading order.
    pub fn squares(&self) -> &[Option<Placed>; SQUARES] {
        &self.squares
    }

    /// The side to move.
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// The pieces of a full set that the deal lacks.
    pub(super) fn absent(&self) -> Vec<Piece> {
        let mut absent = full_set();
        for placed in self.squares.iter().flatten() {
            // An engineer is the same piece however much it has dug.
            let as_dealt = match (placed.piece.side(), placed.piece.rank()) {
                (Some(side), Some(1)) => Piece::of_rank(side, 1),
                _ => placed.piece,
            };
            if let Some(place) = absent.iter().position(|&piece| piece == as_dealt) {
                absent.swap_remove(place);
            }
        }
        absent
    }
}
