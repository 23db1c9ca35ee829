//! Plays for the player.

use super::game_solver::GameSolver;
use crate::grid::Cell;
use crate::mines::{Action, First, Game, Move, Setup, Tile};

/// Opens all that is provably safe, again and again, lifting the flags in its way.
/// It does nothing before the mines are laid.
pub fn auto(game: &mut Game) {
    play(game, AutoLimit::Safe);
}

/// Plays to the end, guessing where it must. It does nothing before the mines are laid.
/// Its guesses take their luck under any rule, unlike those of [`Referee::auto_all`](super::Referee::auto_all).
pub fn auto_all(game: &mut Game) {
    play(game, AutoLimit::End);
}

fn play(game: &mut Game, limit: AutoLimit) {
    let mut auto = Auto::new(game, limit);
    while auto.next_move(game).is_some_and(|mv| game.play_alone(mv).is_ok()) {}
}

/// The cell that the coach would open first. A corner is likeliest to be a zero, but where the
/// rules promise a zero, a cell a little way in opens more. A later release may prefer another.
pub fn start_cell(setup: Setup) -> Cell {
    // Intermediate is won more often from (3,3) than from (4,4), where Expert starts.
    let furthest = if setup.size().area() <= 16 * 16 { 3 } else { 4 };
    let inset = |side: usize| side.div_ceil(3).min(furthest);
    match setup.rules().first() {
        First::Opening => Cell::new(inset(setup.size().rows()), inset(setup.size().cols())),
        First::Safe | First::Any => Cell::new(1, 1),
    }
}

/// How far [`Auto`] goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AutoLimit {
    /// Until nothing is provably safe.
    Safe,
    /// Until the game ends.
    End,
}

/// Chooses move after move in one game, for a caller that records them.
#[derive(Debug)]
pub struct Auto {
    game_solver: GameSolver,
    limit: AutoLimit,
    /// A cell that has been chosen and is not open yet.
    chosen: Option<Cell>,
    guesses: usize,
}

impl Auto {
    /// Takes over `game` as it stands.
    pub fn new(game: &Game, limit: AutoLimit) -> Self {
        Self {
            game_solver: GameSolver::new(game),
            limit,
            chosen: game.promised_start(),
            guesses: 0,
        }
    }

    /// Makes it open `cell` first, if there is one: the cell that the mines were just laid for.
    pub fn starting_at(self, cell: Option<Cell>) -> Self {
        Self { chosen: cell.or(self.chosen), ..self }
    }

    /// The next move, once the last one has been played.
    pub fn next_move(&mut self, game: &Game) -> Option<Move> {
        if game.state().is_over() {
            return None;
        }
        let cell = self.chosen.take().or_else(|| self.next_cell(game))?;
        if game.tile(cell) == Some(Tile::Flag) {
            self.chosen = Some(cell);
            return Some(Move::At(Action::Unflag, cell));
        }
        Some(Move::At(Action::Open, cell))
    }

    /// How many of its moves were guesses.
    pub fn guesses(&self) -> usize {
        self.guesses
    }

    fn next_cell(&mut self, game: &Game) -> Option<Cell> {
        self.game_solver.catch_up(game);
        let mut budget = self.game_solver.budget();
        if let Some(spot) = self.game_solver.solver.next_safe(&mut budget) {
            return Some(game.size().cell(spot));
        }
        if self.limit == AutoLimit::Safe {
            return None;
        }
        self.guesses += 1;
        let mut budget = self.game_solver.budget();
        self.game_solver.solver.guess(&mut budget)
    }
}
