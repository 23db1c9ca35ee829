//! What each piece is worth and what it should go after, given all that is still in the game.

use super::piece::{Kind, Piece, Reach, Side};
use super::position::Position;
use crate::bits::bits;

/// Ranks run from 1 to 11.
pub(super) const RANKS: usize = 12;

/// Any soldier keeps its side in the game.
const SOLDIER: i32 = 110;

/// What a soldier that nothing can take is worth on top. Each enemy that can take it halves that.
const UNBEATEN: i32 = 700;
const PER_PREY: i32 = 5;

/// A bomb is worth this, and most of what the best enemy soldier is.
const BOMB: i32 = 160;
const BOMB_PERCENT: i32 = 72;

/// While the enemy has a flag to carry: an engineer that can dig, and one that has dug.
const CAN_DIG: i32 = 100;
const HAS_DUG: i32 = 200;
const PER_MINE: i32 = 40;
const LONG_REACH: i32 = 270;

/// Only captures change this, so a search works it out once for each set of pieces.
#[derive(Clone, Copy, Debug)]
pub(super) struct Material {
    values: [i16; Piece::COUNT],
    hunts: [Hunt; Piece::COUNT],
    armies: [i32; 2],
}

/// What one side has, face up or down.
#[derive(Clone, Copy, Default)]
struct Army {
    by_rank: [i32; RANKS],
    has_flag: bool,
}

impl Army {
    /// The rank of each soldier, the weakest first.
    fn ranks(&self) -> impl DoubleEndedIterator<Item = u8> {
        (1..RANKS).flat_map(|rank| std::iter::repeat_n(rank as u8, self.by_rank[rank] as usize))
    }

    /// The worth of a soldier of `rank` that faces this army. An equal counts as half a threat.
    fn worth_against(&self, rank: u8) -> i32 {
        let rank = usize::from(rank);
        let prey: i32 = self.by_rank[..rank].iter().sum();
        let stronger: i32 = self.by_rank[rank + 1..].iter().sum();
        let halved = |times: i32| UNBEATEN >> times.min(31);
        SOLDIER + PER_PREY * prey + (halved(stronger) + halved(stronger + self.by_rank[rank])) / 2
    }
}

impl Material {
    pub(super) fn of(position: &Position) -> Self {
        let mut counts = [0_i32; Piece::COUNT];
        position.unseen().for_each(|(piece, count)| counts[piece.index()] = count.into());
        bits(position.face_up()).for_each(|at| counts[position.piece(at).index()] += 1);
        let alive = || {
            Piece::all()
                .filter_map(|piece| Some((piece, piece.side()?, counts[piece.index()])))
                .filter(|&(.., count)| count > 0)
        };
        let mut armies = [Army::default(); 2];
        for (piece, side, count) in alive() {
            armies[side as usize].has_flag |= piece.kind() == Kind::Flag;
            if let Some(rank) = piece.rank() {
                armies[side as usize].by_rank[usize::from(rank)] += count;
            }
        }
        let mut material = Self {
            values: [0; Piece::COUNT],
            hunts: [Hunt::default(); Piece::COUNT],
            armies: [0; 2],
        };
        for (piece, side, count) in alive() {
            let own = &armies[side as usize];
            let enemy = &armies[side.other() as usize];
            let value = match piece.kind() {
                Kind::Soldier(rank, Reach::Step) => enemy.worth_against(rank),
                Kind::Soldier(rank, Reach::Line) => 2 * enemy.worth_against(rank) + LONG_REACH,
                Kind::Soldier(rank, Reach::Anywhere) => 3 * enemy.worth_against(rank) + LONG_REACH,
                Kind::Engineer(dug @ 1..) if enemy.has_flag => {
                    enemy.worth_against(1) + HAS_DUG + PER_MINE * i32::from(dug)
                }
                Kind::Engineer(_) if enemy.has_flag && counts[Piece::MINE.index()] > 0 => {
                    enemy.worth_against(1) + CAN_DIG
                }
                Kind::Engineer(_) => enemy.worth_against(1),
                Kind::Bomb => {
                    let prizes: i32 = enemy
                        .ranks()
                        .rev()
                        .take(count as usize)
                        .map(|rank| own.worth_against(rank))
                        .sum();
                    BOMB + prizes * BOMB_PERCENT / (100 * count)
                }
                Kind::Flag | Kind::Mine | Kind::Card => 0,
            };
            material.values[piece.index()] = value as i16;
            material.armies[side as usize] += value * count;
        }
        for (piece, side, _) in alive() {
            let is_ahead = material.lead(side) > 0;
            material.hunts[piece.index()] =
                Hunt::of(piece, material.value(piece), &armies[side.other() as usize], is_ahead);
        }
        material
    }

    pub(super) fn value(&self, piece: Piece) -> i32 {
        self.values[piece.index()].into()
    }

    pub(super) fn hunt(&self, piece: Piece) -> Hunt {
        self.hunts[piece.index()]
    }

    pub(super) fn lead(&self, side: Side) -> i32 {
        self.army(side) - self.army(side.other())
    }

    pub(super) fn army(&self, side: Side) -> i32 {
        self.armies[side as usize]
    }
}

/// What a piece goes after, and how much each step nearer is worth.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Hunt {
    /// Enemy soldiers above the first rank, up to the second.
    pub(super) ranks: (u8, u8),
    pub(super) bombs: bool,
    pub(super) flag: bool,
    pub(super) mines: bool,
    pub(super) cards: bool,
    pub(super) weight: u8,
}

impl Hunt {
    fn of(piece: Piece, value: i32, enemy: &Army, is_ahead: bool) -> Self {
        let weakest = enemy.ranks().next().unwrap_or(1);
        let strongest = enemy.ranks().next_back().unwrap_or(1);
        let minor = Self { weight: 5, ..Self::default() };
        let major = Self { weight: 4 + (value.min(1000) / 125) as u8, ..minor };
        match piece.kind() {
            Kind::Bomb => Self { ranks: (strongest.saturating_sub(2), strongest), ..minor },
            Kind::Engineer(1..) if enemy.has_flag => Self { flag: true, weight: 19, ..minor },
            Kind::Engineer(_) => Self { mines: true, cards: true, bombs: true, ..minor },
            Kind::Soldier(rank @ ..5, _) => {
                Self { ranks: (0, rank - 1), cards: true, bombs: true, ..minor }
            }
            // With nothing left to take, the side that is ahead looks for a trade.
            Kind::Soldier(rank, _) if is_ahead && rank <= weakest => {
                Self { ranks: (0, rank), bombs: true, ..major }
            }
            Kind::Soldier(rank, _) => Self { ranks: (0, rank - 1), ..major },
            Kind::Flag | Kind::Mine | Kind::Card => minor,
        }
    }
}
