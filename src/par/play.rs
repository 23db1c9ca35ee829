//! Turning a choice of chords into moves, on a simple grid, which is faster than a `Game`.

use crate::grid::{Grid, Spot};
use crate::mines::{Action, Layout, Move};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tile {
    /// Open, flagged, or off the board.
    Done,
    Mine,
    Zero,
    /// A number beside a zero, which its opening will open.
    Rim,
    /// A number that no opening reaches.
    Lone,
}

pub(super) struct Play<'a> {
    layout: &'a Layout,
    tiles: Grid<Tile>,
    moves: Vec<Move>,
    /// The numbers that were opened and have not been considered for a chord since.
    fresh: Vec<Spot>,
    /// The open zeros whose neighbours are still to be opened.
    flood: Vec<Spot>,
}

impl<'a> Play<'a> {
    pub(super) fn new(layout: &'a Layout) -> Self {
        let size = layout.size();
        let mut tiles = Grid::filled(size, Tile::Done);
        size.spots().for_each(|spot| {
            tiles[spot] = match layout.number_at(spot) {
                _ if layout.mine_at(spot) => Tile::Mine,
                0 => Tile::Zero,
                _ => Tile::Lone,
            };
        });
        size.spots().for_each(|spot| {
            if tiles[spot] == Tile::Lone
                && size.around(spot).iter().any(|&near| tiles[near] == Tile::Zero)
            {
                tiles[spot] = Tile::Rim;
            }
        });
        Self { layout, tiles, moves: Vec::new(), fresh: Vec::new(), flood: Vec::new() }
    }

    /// Chords these numbers, which are in reading order, with one open to start each chain.
    pub(super) fn chord_all(&mut self, chords: &[Spot]) {
        let size = self.layout.size();
        // A chain starts on its opening if it has one, as a player's would.
        let around = chords.iter().flat_map(|&spot| size.around(spot));
        let zeros: Vec<Spot> = around.filter(|&near| self.tiles[near] == Tile::Zero).collect();
        let mut is_chosen = Grid::filled(size, false);
        for &spot in chords {
            is_chosen[spot] = true;
        }
        for &start in zeros.iter().chain(chords) {
            self.open(start);
            while let Some(spot) = self.fresh.pop() {
                if is_chosen[spot] {
                    self.chord(spot);
                }
            }
        }
    }

    /// Makes each chord that saves a click as the board stands, in one pass over the board.
    pub(super) fn chord_greedily(&mut self) {
        for start in self.layout.size().spots() {
            let is_number = !self.layout.mine_at(start) && self.layout.number_at(start) > 0;
            if !is_number || self.saving(start) <= 0 {
                continue;
            }
            self.open(start);
            self.chord(start);
            while let Some(spot) = self.fresh.pop() {
                if self.saving(spot) > 0 {
                    self.chord(spot);
                }
            }
        }
    }

    /// Chording `spot` now saves at least this many clicks, if plain clicks do all the rest.
    fn saving(&self, spot: Spot) -> isize {
        let around = self.layout.size().around(spot).map(|near| self.tiles[near]);
        let count = |kind| around.iter().filter(|&&tile| tile == kind).count() as isize;
        // The click that opens a covered rim cell is one that plain clicks would not need.
        let extra_open = isize::from(self.tiles[spot] == Tile::Rim);
        count(Tile::Lone) + count(Tile::Zero).min(1) - count(Tile::Mine) - 1 - extra_open
    }

    /// Opens all that is left with plain clicks.
    pub(super) fn finish(mut self) -> Vec<Move> {
        self.layout.size().spots().for_each(|spot| {
            if matches!(self.tiles[spot], Tile::Zero | Tile::Lone) {
                self.open(spot);
                self.fresh.clear();
            }
        });
        self.moves
    }

    fn open(&mut self, spot: Spot) {
        if self.tiles[spot] != Tile::Done {
            self.click(Action::Open, spot);
            self.uncover(spot);
            self.spread();
        }
    }

    /// Flags the mines around an open number and chords it, unless that would open nothing.
    fn chord(&mut self, spot: Spot) {
        let around = self.layout.size().around(spot);
        if around.iter().all(|&near| matches!(self.tiles[near], Tile::Done | Tile::Mine)) {
            return;
        }
        for near in around {
            if self.tiles[near] == Tile::Mine {
                self.click(Action::Flag, near);
                self.tiles[near] = Tile::Done;
            }
            self.uncover(near);
        }
        self.click(Action::Chord, spot);
        self.spread();
    }

    #[inline]
    fn uncover(&mut self, spot: Spot) {
        match self.tiles[spot] {
            Tile::Done | Tile::Mine => return,
            Tile::Zero => self.flood.push(spot),
            Tile::Rim | Tile::Lone => self.fresh.push(spot),
        }
        self.tiles[spot] = Tile::Done;
    }

    fn spread(&mut self) {
        while let Some(zero) = self.flood.pop() {
            for near in self.layout.size().around(zero) {
                self.uncover(near);
            }
        }
    }

    fn click(&mut self, action: Action, spot: Spot) {
        self.moves.push(Move::At(action, self.layout.size().cell(spot)));
    }
}
