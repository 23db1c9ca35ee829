//! Simple army chess players to measure the computer against. They share no code with its search.

use mineline::army::{AttackOutcome, Game, Kind, Piece, Square, Turn, attack};
use mineline::history::Rewind;
use mineline::random::Random;

/// Any legal turn, but a sacrifice only when there is no other.
pub fn random(game: &Game, random: &mut Random) -> Option<Turn> {
    random.pick(&turns(game))
}

/// The turn that wins the most at once, less the most that the enemy can then take.
pub fn greedy(game: &Game, random: &mut Random) -> Option<Turn> {
    let mut turns = turns(game);
    random.shuffle(&mut turns);
    let mut trial = game.clone();
    let mut worst_answer = |turn: Turn| {
        let checkpoint = trial.checkpoint();
        let threat = match trial.play(turn) {
            // The piece that a flip or a card reveals is not for this player to know yet.
            Ok(()) => trial
                .legal_turns()
                .into_iter()
                .filter(|&answer| !involves_secret(game, turn, answer)),
            Err(_) => return 0,
        };
        let worst = threat.map(|answer| gain(&trial, answer)).max().unwrap_or(0).max(0);
        trial.rewind(checkpoint);
        worst
    };
    turns.into_iter().max_by_key(|&turn| gain(game, turn) - worst_answer(turn))
}

fn turns(game: &Game) -> Vec<Turn> {
    let (sacrifices, others): (Vec<Turn>, Vec<Turn>) =
        game.legal_turns().into_iter().partition(|turn| matches!(turn, Turn::Sacrifice(_)));
    if others.is_empty() { sacrifices } else { others }
}

fn involves_secret(game: &Game, turn: Turn, answer: Turn) -> bool {
    let is_card =
        |cell| matches!(game.square(cell), Some(Square::Up(piece)) if piece.kind() == Kind::Card);
    let secret = match turn {
        Turn::Flip(cell) => cell,
        Turn::Move(_, cell) if is_card(cell) => cell,
        _ => return false,
    };
    matches!(answer, Turn::Move(from, to) if from == secret || to == secret)
}

fn gain(game: &Game, turn: Turn) -> i32 {
    let Turn::Move(from, to) = turn else { return 0 };
    let (Some(Square::Up(attacker)), Some(Square::Up(target))) =
        (game.square(from), game.square(to))
    else {
        return 0;
    };
    match attack(attacker, target) {
        Ok(AttackOutcome::Takes) => value(target),
        Ok(AttackOutcome::BothGo) => value(target) - value(attacker),
        Ok(AttackOutcome::Digs) => 2,
        Ok(AttackOutcome::Carries) => 12,
        Ok(AttackOutcome::Changes) => 7 - value(attacker),
        Err(_) => 0,
    }
}

fn value(piece: Piece) -> i32 {
    match piece.kind() {
        Kind::Bomb => 8,
        _ => piece.rank().map_or(0, |rank| 2 + i32::from(rank)),
    }
}
