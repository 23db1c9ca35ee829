//! What the coach can be asked about: a game, or a position whose mines are unknown.

use super::tiles::tile;
use crate::console::sources::FlaggedPosition;
use mineline::Cell;
use mineline::mines::{Game, Position, Tile};

pub trait VisibleBoard {
    fn position(&self) -> Position;
    fn tile_on(&self, cell: Cell) -> Tile;
    fn flag_count(&self) -> usize;
    fn game(&self) -> Option<&Game>;

    fn is_flagged(&self, cell: Cell) -> bool {
        self.tile_on(cell) == Tile::Flag
    }
}

impl VisibleBoard for Game {
    fn position(&self) -> Position {
        self.position()
    }

    fn tile_on(&self, cell: Cell) -> Tile {
        tile(self, cell)
    }

    fn flag_count(&self) -> usize {
        self.flags()
    }

    fn game(&self) -> Option<&Game> {
        Some(self)
    }
}

impl VisibleBoard for FlaggedPosition {
    fn position(&self) -> Position {
        self.position.clone()
    }

    fn tile_on(&self, cell: Cell) -> Tile {
        let covered = if self.flags.contains(&cell) { Tile::Flag } else { Tile::Covered };
        self.position.number(cell).map_or(covered, Tile::Open)
    }

    fn flag_count(&self) -> usize {
        self.flags.len()
    }

    fn game(&self) -> Option<&Game> {
        None
    }
}
