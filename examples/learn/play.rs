//! Plays one layout, with as little luck in the result as can be had without bias.
//!
//! An area that is searched exactly counts by its chance and not by how it went. Every other guess
//! is charged its risk, and refunded if it fails. Both average out to nothing, so the mean of the
//! results is still the chance to win.

use crate::trials::Kind;
use anyhow::Result;
use mineline::mines::{Layout, Position};
use mineline::solver::{Advice, Bookmark, Strategy, TrainingSolver};
use mineline::{Cell, coach, deal};
use std::collections::HashMap;

/// The benchmark's seeds start at 0, and are never played here.
const FIRST_SEED: u64 = 1_000_000_000;

/// One bit for each cell of a board no larger than Expert.
type Opened = [u32; 16];

pub struct Play {
    pub solver: TrainingSolver,
    kind: Kind,
    layout: Layout,
    strategy: Strategy,
    opened: Opened,
    /// Different guesses often lead to one position, which is then played out only once.
    results: HashMap<Opened, f64>,
}

impl Play {
    /// The game with this number, after its first cell.
    pub fn new(kind: Kind, number: usize, strategy: Strategy) -> Result<Self> {
        let setup = kind.setup()?;
        let start = coach::start_cell(setup);
        let mut play = Self {
            solver: TrainingSolver::new(&Position::new(setup.size(), setup.mines(), |_| None)),
            kind,
            layout: deal::deal(setup, FIRST_SEED + number as u64, start)?,
            strategy,
            opened: Opened::default(),
            results: HashMap::new(),
        };
        play.open(start);
        Ok(play)
    }

    pub fn bookmark(&self) -> (Bookmark, Opened) {
        (self.solver.bookmark(), self.opened)
    }

    pub fn go_back(&mut self, (bookmark, opened): &(Bookmark, Opened)) {
        self.solver.go_back(bookmark);
        self.opened = *opened;
    }

    /// Opens `cell` unless it is a mine, and says whether it did.
    pub fn open(&mut self, cell: Cell) -> bool {
        let Some(number) = self.layout.number(cell) else { return false };
        self.opened[cell.row() - 1] |= 1 << cell.col();
        self.solver.reveal(cell, number);
        true
    }

    /// Says whether there were any.
    pub fn open_safe_cells(&mut self) -> bool {
        let before = self.opened;
        while let Some(cell) = self.solver.next_safe() {
            self.open(cell);
        }
        self.opened != before
    }

    /// Takes an area as won.
    pub fn clear(&mut self, cells: Vec<Cell>) {
        for cell in cells {
            self.open(cell);
        }
    }

    /// Roughly the chance to win after surviving a guess here. A poor figure only adds noise.
    pub fn stake(&self) -> f64 {
        let unknown = self.solver.unknown_cells() as f64 / self.layout.size().area() as f64;
        // It falls steeply at the very start, where one guess is often not enough to get going.
        let start = (0..12).fold(1.0, |power, _| power * unknown);
        match self.kind.mines {
            99 => 0.64 - 0.09 * unknown - 0.125 * start,
            40 => 0.85,
            _ => 0.93,
        }
    }

    /// The result of guessing `cell`, and then playing to the end.
    pub fn result_of(&mut self, cell: Cell, risk: f64) -> f64 {
        let stake = self.stake();
        (if self.open(cell) { self.result() } else { stake }) - stake * risk
    }

    /// The result of playing to the end.
    pub fn result(&mut self) -> f64 {
        self.open_safe_cells();
        let opened = self.opened;
        if let Some(&result) = self.results.get(&opened) {
            return result;
        }
        let result = match self.solver.advise(&self.strategy) {
            None => 1.0,
            Some(Advice::Guess(cell, risk)) => self.result_of(cell, risk),
            Some(Advice::Searched(cells, chance)) => {
                self.clear(cells);
                chance * self.result()
            }
        };
        self.results.insert(opened, result);
        result
    }
}
