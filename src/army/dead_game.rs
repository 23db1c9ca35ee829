//! Tells when a side has nothing left to play for.

use super::game::View;
use super::material::Material;
use super::piece::{Reach, Side};
use super::position::{Position, beside};
use super::rules::attack;
use super::search::{MAX_DEPTH, Node, Search};
use crate::bits::bits;

/// No game is dead before so many turns in a row have been quiet.
const QUIET_ENOUGH: u8 = 20;

/// Less than the smallest piece.
const GAIN: i32 = 50;

pub(super) fn is_dead_for(side: Side, view: &View, nodes: u64) -> bool {
    // The checks of material are written for the side that has just moved.
    let mut position = view.position;
    position.turn = side.other();
    // A side that is ahead still has its face-down pieces to find.
    let has_reserves = position.face_down() != 0 && is_ahead(&position);
    position.quiet >= QUIET_ENOUGH
        && !has_reserves
        && !can_hunt_down(&position)
        && !can_force_gain(side, view, nodes)
}

fn can_force_gain(side: Side, view: &View, nodes: u64) -> bool {
    let mut search = Search::for_gain(view, nodes);
    let root = Node::new(view.position);
    // The search scores for the side that has just moved, whose loss is the other side's gain.
    let gain_at = |depth| {
        if side == view.turn() {
            search.reply(&root, depth, -GAIN, 1 - GAIN).ok().map(|score| -score)
        } else {
            search.reply(&root, depth, GAIN - 1, GAIN).ok()
        }
    };
    (1..MAX_DEPTH).map_while(gain_at).last().is_some_and(|gain| gain >= GAIN)
}

fn is_ahead(position: &Position) -> bool {
    Material::of(position).lead(position.turn.other()) >= GAIN
}

/// Whether it has the pieces for a chase, which may be too long for the search to see.
///
/// One hunter corners a lone piece, if another piece can spend a turn. Where the prey's side can
/// spend turns too, it takes two hunters.
pub(super) fn can_hunt_down(position: &Position) -> bool {
    let own = position.fighters(position.turn.other());
    let enemy = position.fighters(position.turn);
    let hunters = |prey| bits(own).filter(|&at| can_hunt(position, at, prey)).count();
    let most_hunters = bits(enemy).map(hunters).max().unwrap_or(0);
    let is_alone = enemy.count_ones() == 1 && position.face_down() == 0;
    is_alone && own.count_ones() > 1 && most_hunters > 0 || most_hunters > 1 && is_ahead(position)
}

/// Whether the piece on `from` may attack the one on `prey`, and has a way there.
fn can_hunt(position: &Position, from: usize, prey: usize) -> bool {
    let passable = position.empty() | position.fighters(Side::Red) | position.fighters(Side::Blue);
    let spread =
        |&region: &u64| Some(region | beside(region) & passable).filter(|&it| it != region);
    let can_arrive = position.piece(from).reach() != Some(Reach::Step)
        || std::iter::successors(Some(1 << from), spread).any(|region| region >> prey & 1 == 1);
    can_arrive && attack(position.piece(from), position.piece(prey)).is_ok()
}
