//! Plays the moves of a history again, and shows each cell just before it is opened.

use crate::grid::Cell;
use crate::history::Author;
use crate::mines::{Action, First, Game, Move, Tile};

/// A covered cell that is about to be opened, other than by a flood.
pub(super) struct Opening {
    pub(super) cell: Cell,
    /// The wrong flags that make a chord open it, in reading order.
    pub(super) wrong_flags: Vec<Cell>,
}

/// Follows whether the rules still protect the next cell that is opened.
pub(super) struct FirstCell {
    is_protected: bool,
}

impl FirstCell {
    pub(super) fn of(start: &Game) -> Self {
        Self { is_protected: start.setup().rules().first() != First::Any }
    }

    /// Whether the rules kept `cell` free of mines. It must be shown each opening in turn.
    pub(super) fn spares(&mut self, game: &Game, cell: Cell) -> bool {
        // After an `undo` to the start, the first cell may not be the one that was spared.
        let is_safe = game.layout().is_some_and(|layout| !layout.is_mine(cell));
        let is_its_start = game.first_cell().is_none_or(|first| first == cell);
        std::mem::take(&mut self.is_protected) && is_safe && is_its_start
    }
}

/// Plays a move with all that auto-chord adds to it.
pub(super) fn play_watching(
    game: &mut Game,
    mv: Move,
    author: Author,
    mut watch: impl FnMut(&Game, Opening),
) {
    let is_covered = |&cell: &Cell| matches!(game.tile(cell), Some(Tile::Covered | Tile::Mark));
    match mv {
        Move::At(Action::Open, cell) if is_covered(&cell) => {
            watch(game, Opening { cell, wrong_flags: Vec::new() });
        }
        Move::At(Action::Chord, number) => {
            for cell in game.size().neighbours(number).filter(is_covered) {
                watch(game, Opening { cell, wrong_flags: wrong_flags_around(game, number) });
            }
        }
        _ => {}
    }
    let mut goes_on = game.play_alone(mv).is_ok() && author == Author::Player;
    while goes_on {
        for spot in game.next_wave() {
            let cell = game.size().cell(spot);
            watch(game, Opening { cell, wrong_flags: wrong_flags_behind_auto_chord(game, cell) });
        }
        goes_on = game.chord_wave();
    }
}

fn wrong_flags_around(game: &Game, number: Cell) -> Vec<Cell> {
    let is_wrong_flag = |&cell: &Cell| {
        game.tile(cell) == Some(Tile::Flag)
            && game.layout().is_some_and(|layout| !layout.is_mine(cell))
    };
    game.size().neighbours(number).filter(is_wrong_flag).collect()
}

/// Several numbers may open `cell` at once. If one of them has only right flags, the cell would
/// have opened anyway, and no flag is to blame.
fn wrong_flags_behind_auto_chord(game: &Game, cell: Cell) -> Vec<Cell> {
    let has_its_flags = |&near: &Cell| match game.tile(near) {
        Some(Tile::Open(number)) => game.flags_around(near) == usize::from(number),
        _ => false,
    };
    let mut flags = Vec::new();
    for number in game.size().neighbours(cell).filter(has_its_flags) {
        let wrong = wrong_flags_around(game, number);
        if wrong.is_empty() {
            return Vec::new();
        }
        flags.extend(wrong);
    }
    flags.sort_unstable();
    flags.dedup();
    flags
}
