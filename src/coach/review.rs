//! Judges the cells that a player opened, by what the player could know at the time.

use super::follower::Follower;
use crate::grid::Cell;
use crate::history::{Author, History, Rewind};
use crate::mines::{Action, First, Game, Move, State, Tile};

/// What kind of choice it was to open a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// The first cell, which the rules protect.
    Protected,
    /// It was provably safe.
    Proven,
    /// No cell was provably safe.
    Forced,
    /// It was a guess although this other cell was provably safe.
    Needless(Cell),
}

/// The judgement of one opened cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judgement {
    /// The cell.
    pub cell: Cell,
    /// What kind of choice it was.
    pub choice: Choice,
    /// Its chance of being a mine.
    pub risk: f64,
    /// Whether the position could be counted in full.
    pub exact: bool,
}

/// Judges every cell that the player opened, by `open`, `chord` or auto-chord, in order.
pub fn review(history: &History<Game>) -> Vec<Judgement> {
    let mut game = history.start();
    let mut follower = Follower::new(&game);
    let mut protected = game.setup().rules().first() != First::Any;
    let mut judgements = Vec::new();
    for step in history.steps() {
        for &mv in step.moves {
            play_watching(&mut game, mv, step.author, |game, cell| {
                // After an `undo` to the start, the first cell may not be the one that was spared.
                let is_safe = game.layout().is_some_and(|layout| !layout.is_mine(cell));
                let is_its_start = game.first_cell().is_none_or(|first| first == cell);
                let was_spared = std::mem::take(&mut protected) && is_safe && is_its_start;
                if step.author == Author::Machine {
                    return;
                }
                follower.catch_up(game);
                let spared = Judgement { cell, choice: Choice::Protected, risk: 0.0, exact: true };
                judgements.extend(match was_spared || game.promised_start() == Some(cell) {
                    true => Some(spared),
                    false => judge(&mut follower, game, cell),
                });
            });
            if mv == Move::Restart {
                follower = Follower::new(&game);
            }
        }
    }
    judgements
}

/// Judges the cell that lost the game, if it is lost.
pub fn verdict(history: &History<Game>) -> Option<Judgement> {
    let ended = history.game();
    let step = history.steps().next_back().filter(|_| ended.state() == State::Lost)?;
    let (mut game, mut verdict) = (ended.clone(), None);
    game.rewind(step.checkpoint);
    for &mv in step.moves {
        play_watching(&mut game, mv, step.author, |game, cell| {
            if verdict.is_none() && ended.tile(cell) == Some(Tile::Exploded) {
                verdict = judge(&mut Follower::new(game), game, cell);
            }
        });
    }
    verdict
}

/// Plays a move of the history again. `watch` is shown each cell that is about to be opened.
fn play_watching(game: &mut Game, mv: Move, author: Author, mut watch: impl FnMut(&Game, Cell)) {
    cells_opened(game, mv).into_iter().for_each(|cell| watch(game, cell));
    let mut goes_on = game.play_alone(mv).is_ok() && author == Author::Player;
    while goes_on {
        game.next_wave().into_iter().for_each(|spot| watch(game, game.size().cell(spot)));
        goes_on = game.chord_wave();
    }
}

/// The covered cells that `mv` opens itself, floods aside.
fn cells_opened(game: &Game, mv: Move) -> Vec<Cell> {
    let mut cells = match mv {
        Move::At(Action::Open, cell) => vec![cell],
        Move::At(Action::Chord, cell) => game.size().neighbours(cell).collect(),
        _ => Vec::new(),
    };
    cells.retain(|&cell| matches!(game.tile(cell), Some(Tile::Covered | Tile::Mark)));
    cells
}

fn judge(follower: &mut Follower, game: &Game, cell: Cell) -> Option<Judgement> {
    let (size, mut budget) = (game.size(), follower.budget());
    let (risk, exact) = follower.solver.risk(size.spot(cell), &mut budget)?;
    if risk == 0.0 {
        return Some(Judgement { cell, choice: Choice::Proven, risk, exact });
    }
    let distance =
        |safe: &Cell| (safe.row().abs_diff(cell.row()) + safe.col().abs_diff(cell.col()), *safe);
    let nearest_safe =
        follower.solver.knowledge.safe_spots().map(|spot| size.cell(spot)).min_by_key(distance);
    Some(Judgement {
        cell,
        choice: nearest_safe.or(game.promised_start()).map_or(Choice::Forced, Choice::Needless),
        risk,
        exact,
    })
}
