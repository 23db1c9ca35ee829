//! How good a position looks, without searching.
//!
//! The weights were fitted by self-play, nudging all of them at once (SPSA), and then checked
//! against players that share nothing with this one.

use super::material::{Hunt, Material, RANKS};
use super::piece::{Kind, Piece, Side};
use super::position::{Position, Squares, beside};
use crate::bits::bits;
use std::sync::LazyLock;

/// No evaluation reaches this, so that a win is better than any.
pub(super) const BOUND: i32 = 10_000;

/// For each empty square, and each face-down piece, beside a fighter.
const ROOM: i32 = 13;
const BESIDE_UNSEEN: i32 = 4;

/// A face-up fighter can be attacked, which one in reserve cannot.
const EXPOSED: i32 = -26;

/// Prey further away than this many steps does not attract.
const SCENT: i32 = 10;

/// Activity seldom moves a lead by more than this.
const MARGIN: i32 = 120;

/// The score for the side to move, within [`BOUND`]. Where material alone puts it far outside
/// `alpha..beta`, the rest is not looked at.
#[inline]
pub(super) fn evaluate(position: &Position, material: &Material, alpha: i32, beta: i32) -> i32 {
    let us = position.turn;
    let them = position.turn.other();
    let ours = material.army(us);
    let theirs = material.army(them);
    // The same lead counts for more between small armies, which makes the leader trade. And it
    // fades as the quiet turns run towards a draw, which makes the leader get on with it.
    let scale = 256 * 8000 / (ours + theirs + 1500) * (150 - i32::from(position.quiet)) / 150;
    let score = |lead: i32| (lead * scale / 256).clamp(1 - BOUND, BOUND - 1);
    let low = score(ours - theirs - MARGIN);
    let high = score(ours - theirs + MARGIN);
    if low >= beta || high <= alpha {
        return if low >= beta { low } else { high };
    }
    let targets = Targets::of(position);
    score(
        ours - theirs + activity(position, material, &targets, us)
            - activity(position, material, &targets, them),
    )
}

/// The face-up pieces by class: 16 for Red, then 16 for Blue. The class of a rank also holds the
/// soldiers below it.
struct Targets([Squares; 32]);

impl Targets {
    const BOMB: usize = RANKS;
    const FLAG: usize = RANKS + 1;
    const MINE: usize = RANKS + 2;
    const CARD: usize = RANKS + 3;

    /// Each piece's class, worked out once.
    fn classes() -> &'static [u8; Piece::COUNT] {
        static CLASSES: LazyLock<[u8; Piece::COUNT]> = LazyLock::new(|| {
            let mut classes = [0; Piece::COUNT];
            for piece in Piece::all() {
                let class = match piece.kind() {
                    Kind::Bomb => Targets::BOMB,
                    Kind::Flag => Targets::FLAG,
                    Kind::Mine => Targets::MINE,
                    Kind::Card => Targets::CARD,
                    Kind::Engineer(_) | Kind::Soldier(..) => {
                        piece.rank().unwrap_or_default().into()
                    }
                };
                classes[piece.index()] =
                    class as u8 + piece.side().map_or(0, |side| 16 * side as u8);
            }
            classes
        });
        &CLASSES
    }

    #[inline]
    fn of(position: &Position) -> Self {
        let mut classes = [0; 32];
        let class_of = Self::classes();
        for at in bits(position.face_up()) {
            classes[usize::from(class_of[position.piece(at).index()] & 31)] |= 1 << at;
        }
        for rank in 2..RANKS {
            classes[rank] |= classes[rank - 1];
            classes[16 + rank] |= classes[16 + rank - 1];
        }
        Self(classes)
    }

    #[inline]
    fn prey(&self, hunt: Hunt, enemy: Side) -> Squares {
        let of_enemy = |class: usize| self.0[(16 * enemy as usize + class) & 31];
        let when = |wanted: bool, squares: Squares| squares * Squares::from(wanted);
        (of_enemy(hunt.ranks.1.into()) & !of_enemy(hunt.ranks.0.into()))
            | when(hunt.bombs, of_enemy(Self::BOMB))
            | when(hunt.flag, of_enemy(Self::FLAG))
            | when(hunt.mines, self.0[Self::MINE])
            | when(hunt.cards, self.0[Self::CARD])
    }
}

/// A reward for room to move and for being near something worth attacking.
#[inline]
fn activity(position: &Position, material: &Material, targets: &Targets, side: Side) -> i32 {
    let passable = position.empty() | position.fighters(side);
    let mut sum = 0;
    for at in bits(position.fighters(side)) {
        let hunt = material.hunt(position.piece(at));
        let prey = targets.prey(hunt, side.other());
        let mut reached = beside(1 << at);
        sum += EXPOSED + ROOM * (reached & position.empty()).count_ones() as i32;
        sum += BESIDE_UNSEEN * (reached & position.face_down()).count_ones() as i32;
        let mut nearness = if prey == 0 { 0 } else { SCENT };
        while nearness > 0 && reached & prey == 0 {
            let further = reached | beside(reached & passable);
            nearness = if further == reached { 0 } else { nearness - 1 };
            reached = further;
        }
        sum += i32::from(hunt.weight) * nearness;
    }
    sum
}
