//! Why the computer chose a turn, as far as the board shows it.

use super::computer::Decision;
use super::evaluate::BOUND;
use super::game::View;
use super::piece::Piece;
use super::position::{Position, cell_at};
use super::rules::{AttackOutcome, Play, attack};
use crate::bits::bits;

/// The plainest thing that a turn does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motive {
    /// The search has found a win against any defence.
    Wins,
    /// It attacks this piece.
    Attacks(AttackOutcome, Piece),
    /// It steps out of this piece's reach.
    Escapes(Piece),
    /// It could attack this piece next.
    Threatens(Piece),
    /// It comes nearer to this piece.
    Approaches(Piece),
    /// No move is better than a flip.
    Flips,
    /// Nothing but a sacrifice is legal.
    Forced,
    /// None of the others.
    Waits,
}

/// The motive of a `decision` that was made on `view`.
pub fn motive(view: &View, decision: Decision) -> Motive {
    let position = &view.position;
    match position.plays().into_iter().find(|play| play.turn() == decision.turn) {
        _ if decision.score > BOUND => Motive::Wins,
        Some(Play::Attack(_, to, outcome)) => Motive::Attacks(outcome, position.piece(to.into())),
        Some(Play::Walk(from, to)) => of_walk(position, from, to).unwrap_or(Motive::Waits),
        Some(Play::Flip(_)) => Motive::Flips,
        Some(Play::Sacrifice(_)) | None => Motive::Forced,
    }
}

fn of_walk(position: &Position, from: u8, to: u8) -> Option<Motive> {
    let side = position.turn;
    let walker = position.piece(from.into());
    let after = position.after(Play::Walk(from, to), Piece::CARD);
    let attacks = |mut position: Position, side| {
        let mut attacks = Vec::new();
        position.turn = side;
        position.each_attack(|play| {
            if let Play::Attack(from, to, _) = play {
                attacks.push((from, to));
            }
        });
        attacks
    };
    let attacker = |position, at| attacks(position, side.other()).into_iter().find(|it| it.1 == at);
    if let (Some((enemy, _)), None) = (attacker(*position, from), attacker(after, to)) {
        return Some(Motive::Escapes(position.piece(enemy.into())));
    }
    let steps = |a: usize, b: usize| {
        let a = cell_at(a);
        let b = cell_at(b);
        a.row().abs_diff(b.row()) + a.col().abs_diff(b.col())
    };
    let is_prey = |&at: &usize| attack(walker, position.piece(at)).is_ok();
    let is_nearer = |&at: &usize| steps(to.into(), at) < steps(from.into(), at);
    let prey = bits(position.face_up()).filter(is_prey).filter(is_nearer);
    let nearest = prey.min_by_key(|&at| steps(to.into(), at))?;
    Some(match attacks(after, side).contains(&(to, nearest as u8)) {
        true => Motive::Threatens(position.piece(nearest)),
        false => Motive::Approaches(position.piece(nearest)),
    })
}
