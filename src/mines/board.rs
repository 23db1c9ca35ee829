//! The tiles of a game, with the running counts and the log that make a move cost only as much
//! as it changes.

use super::tile::Packed;
use super::{Layout, Position, Sight};
use crate::grid::{Cell, Grid, Size, Spot, TaggedSpot};

#[derive(Clone, Debug)]
pub(super) struct Board {
    tiles: Grid<Packed>,
    /// Each change so far: the spot, tagged with the tile that it had before.
    log: Vec<TaggedSpot>,
    /// The length of the log after each restart, when all was covered.
    restarts: Vec<usize>,
    /// The length of the log before and after each wave of auto-chord. Every number that had its
    /// flags before is chorded, so the next wave need only look at what has changed since.
    waves: Vec<(usize, usize)>,
    /// The length of the log just after the first flag of each attempt that has had one.
    first_flags: Vec<usize>,
    opened: usize,
    flags: usize,
    /// Flags that are not on a mine. Before the mines are laid, that is all of them.
    wrong_flags: usize,
    exploded: usize,
    /// How often the board has gone back or restarted. No undo lowers it.
    rewinds: usize,
}

impl Board {
    pub(super) fn new(size: Size) -> Self {
        let tiles = Grid::bordered(size, Packed::COVERED, Packed::BORDER);
        let (log, restarts, waves) = Default::default();
        Self {
            tiles,
            log,
            restarts,
            waves,
            first_flags: Vec::new(),
            opened: 0,
            flags: 0,
            wrong_flags: 0,
            exploded: 0,
            rewinds: 0,
        }
    }

    pub(super) fn tiles(&self) -> &Grid<Packed> {
        &self.tiles
    }

    pub(super) fn opened(&self) -> usize {
        self.opened
    }

    pub(super) fn flags(&self) -> usize {
        self.flags
    }

    pub(super) fn wrong_flags(&self) -> usize {
        self.wrong_flags
    }

    /// Whether a flag has been put since the last restart, even if it was lifted again.
    pub(super) fn has_had_a_flag(&self) -> bool {
        self.first_flags.last() > self.restarts.last()
    }

    pub(super) fn has_exploded(&self) -> bool {
        self.exploded > 0
    }

    pub(super) fn checkpoint(&self) -> usize {
        self.log.len()
    }

    pub(super) fn rewinds(&self) -> usize {
        self.rewinds
    }

    pub(super) fn has_covered_a_number(&self) -> bool {
        self.log.iter().any(|change| Packed(change.tag()).is_open())
    }

    /// Judges the flags that were put before the mines were laid.
    pub(super) fn judge_flags(&mut self, mines: &[Spot]) {
        let right = mines.iter().filter(|&&mine| self.tiles[mine].is_flag()).count();
        self.wrong_flags = self.flags - right;
    }

    /// Keeps the count of wrong flags right when a mine moves.
    pub(super) fn note_moved_mine(&mut self, from: Spot, to: Spot) {
        self.wrong_flags += usize::from(self.tiles[from].is_flag());
        self.wrong_flags -= usize::from(self.tiles[to].is_flag());
    }

    pub(super) fn set(&mut self, spot: Spot, tile: Packed, layout: Option<&Layout>) {
        if self.tiles[spot] != tile {
            self.log.push(spot.tagged(self.tiles[spot].0));
            self.replace(spot, tile, layout);
            if tile == Packed::FLAG && !self.has_had_a_flag() {
                self.first_flags.push(self.log.len());
            }
        }
    }

    fn replace(&mut self, spot: Spot, new: Packed, layout: Option<&Layout>) {
        let old = std::mem::replace(&mut self.tiles[spot], new);
        let recount = |count: &mut usize, was: bool, is: bool| {
            *count = *count + usize::from(is) - usize::from(was);
        };
        recount(&mut self.opened, old.is_open(), new.is_open());
        recount(&mut self.exploded, old == Packed::EXPLODED, new == Packed::EXPLODED);
        if old.is_flag() != new.is_flag() {
            recount(&mut self.flags, old.is_flag(), new.is_flag());
            if !layout.is_some_and(|layout| layout.mine_at(spot)) {
                recount(&mut self.wrong_flags, old.is_flag(), new.is_flag());
            }
        }
    }

    /// Opens a safe cell as part of the game's start. That is not logged, so nothing covers it again.
    pub(super) fn open_at_start(&mut self, spot: Spot, layout: &Layout) {
        self.replace(spot, Packed(layout.number_at(spot)), Some(layout));
    }

    /// Opens `spot` unless it is open or flagged, and floods on from it if it is a zero.
    pub(super) fn open(&mut self, spot: Spot, layout: &Layout) {
        if !self.tiles[spot].can_open() {
            return;
        }
        if layout.mine_at(spot) {
            return self.set(spot, Packed::EXPLODED, Some(layout));
        }
        let start = self.log.len();
        // Taking the latest zero first walks along the rows, which keeps a large flood in cache.
        let mut zeros = Vec::new();
        self.uncover(spot, layout, &mut zeros);
        while let Some(zero) = zeros.pop() {
            for near in self.tiles.size().around(zero) {
                if self.tiles[near].can_open() {
                    self.uncover(near, layout, &mut zeros);
                }
            }
        }
        self.opened += self.log.len() - start;
    }

    #[inline]
    fn uncover(&mut self, spot: Spot, layout: &Layout, zeros: &mut Vec<Spot>) {
        let number = layout.number_at(spot);
        self.log.push(spot.tagged(self.tiles[spot].0));
        self.tiles[spot] = Packed(number);
        if number == 0 {
            zeros.push(spot);
        }
    }

    /// The cells that would open if every number that has exactly its flags were chorded.
    pub(super) fn chordable(&self) -> Vec<Spot> {
        let size = self.tiles.size();
        let mut cells = Vec::new();
        let mut chord = |spot: Spot| {
            let flags =
                || size.around(spot).iter().filter(|&&near| self.tiles[near].is_flag()).count();
            if self.tiles[spot].is_open() && flags() == usize::from(self.tiles[spot].0) {
                cells.extend(
                    size.around(spot).into_iter().filter(|&near| self.tiles[near].can_open()),
                );
            }
        };
        for change in &self.log[self.waves.last().map_or(0, |&(start, _)| start)..] {
            chord(change.spot());
            if self.tiles[change.spot()].is_flag() || Packed(change.tag()).is_flag() {
                size.around(change.spot()).into_iter().for_each(&mut chord);
            }
        }
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    pub(super) fn open_wave(&mut self, wave: &[Spot], layout: &Layout) {
        let start = self.log.len();
        wave.iter().for_each(|&spot| self.open(spot, layout));
        self.waves.push((start, self.log.len()));
    }

    /// Every spot that is not bare, and some that are. The log knows them, so no search is needed.
    pub(super) fn touched(&self) -> impl Iterator<Item = Spot> {
        self.log[self.restarts.last().copied().unwrap_or(0)..].iter().map(|change| change.spot())
    }

    pub(super) fn cover_all(&mut self, layout: Option<&Layout>) {
        for spot in self.touched().collect::<Vec<_>>() {
            self.set(spot, Packed::COVERED, layout);
        }
        self.restarts.push(self.log.len());
        self.rewinds += 1;
    }

    pub(super) fn rewind(&mut self, checkpoint: usize, layout: Option<&Layout>) {
        self.rewinds += usize::from(checkpoint < self.log.len());
        self.first_flags.truncate(self.first_flags.partition_point(|&end| end <= checkpoint));
        self.restarts.truncate(self.restarts.partition_point(|&end| end <= checkpoint));
        self.waves.truncate(self.waves.partition_point(|&(_, end)| end <= checkpoint));
        while self.log.len() > checkpoint
            && let Some(change) = self.log.pop()
        {
            self.replace(change.spot(), Packed(change.tag()), layout);
        }
    }

    /// The cells whose tile differs from what it was at `checkpoint`, each once.
    pub(super) fn changed_since(&self, checkpoint: usize) -> Vec<Cell> {
        let mut changes = self.log.get(checkpoint..).unwrap_or_default().to_vec();
        // A cell that changed twice was not bare the second time, so floods need no sorting.
        if changes.iter().any(|change| Packed(change.tag()) != Packed::COVERED) {
            changes.sort_by_key(|change| change.spot());
            changes.dedup_by_key(|change| change.spot());
            changes.retain(|change| self.tiles[change.spot()] != Packed(change.tag()));
        }
        changes.into_iter().map(|change| self.tiles.size().cell(change.spot())).collect()
    }

    /// The open numbers as they were at `checkpoint`.
    pub(super) fn position_at(&self, checkpoint: usize, mines: usize) -> Position {
        let sight = |tile: Packed| match tile {
            Packed::BORDER => Sight::BORDER,
            _ if tile.is_open() => Sight::of(tile.0),
            _ => Sight::COVERED,
        };
        let mut sights = self.tiles.map(sight);
        for change in self.log.get(checkpoint..).unwrap_or_default().iter().rev() {
            sights[change.spot()] = sight(Packed(change.tag()));
        }
        Position::from_sights(sights, mines)
    }

    /// The numbers that came to light since `checkpoint`.
    pub(super) fn opened_since(&self, checkpoint: usize) -> impl Iterator<Item = (Spot, u8)> {
        self.log[checkpoint..].iter().filter_map(|change| {
            let tile = self.tiles[change.spot()];
            (tile.is_open() && Packed(change.tag()).can_open()).then_some((change.spot(), tile.0))
        })
    }
}
