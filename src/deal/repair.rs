//! Makes a layout winnable by moving mines wherever logic gets stuck.
//!
//! A pass plays the layout. When it sticks, it moves the mines around some number to cells
//! further on, and plays on. That changes numbers that the pass has already relied on, so
//! passes repeat until one needs no repair. Only the cheap rules are used: counting would find a
//! few more safe cells at many times the cost.

use super::ordinary::Field;
use super::search::Search;
use crate::grid::Spot;
use crate::mines::Layout;
use crate::solver::{Knowledge, Solver, Status};

/// A layout that has not come right after so many passes is dropped for a new one.
const PASSES_PER_LAYOUT: usize = 300;

/// A large board is stuck in many places at once: one repair is made for so many stuck numbers.
const NUMBERS_PER_REPAIR: usize = 64;

/// Each choice is the best of so many random ones.
const SAMPLES: usize = 4;

/// How many unknown cells are tried in the search for a mine's new place.
const PLACE_TRIES: usize = 40;

pub(super) fn repair(search: &mut Search<'_>, field: &Field) -> Option<Layout> {
    loop {
        let mut layout = field.scatter(&mut search.random);
        for _ in 0..PASSES_PER_LAYOUT {
            search.start_pass(&layout)?;
            let is_won = search.advance(&layout, Solver::next_plainly_safe);
            // With every mine found, the total proves the rest safe.
            if is_won || search.solver.knowledge.unknown_mines() == 0 {
                return Some(layout);
            }
            let unknown = search.solver.knowledge.unknown_spots().collect();
            Pass { search, field, layout: &mut layout, unknown }.finish()?;
        }
    }
}

/// The rest of a pass that has got stuck.
struct Pass<'a, 'b> {
    search: &'a mut Search<'b>,
    field: &'a Field,
    layout: &'a mut Layout,
    /// Holds every unknown cell, and some that have become known.
    unknown: Vec<Spot>,
}

impl Pass<'_, '_> {
    fn knowledge(&self) -> &Knowledge {
        &self.search.solver.knowledge
    }

    /// `None` if the budget runs out.
    fn finish(&mut self) -> Option<()> {
        while self.knowledge().unknown_mines() > 0 {
            let stuck: Vec<Spot> = self.knowledge().clues().map(|clue| clue.spot).collect();
            self.search.spend(PLACE_TRIES + stuck.len())?;
            if stuck.is_empty() {
                self.breach_walls();
                break;
            }
            for _ in 0..=stuck.len() / NUMBERS_PER_REPAIR {
                if !self.clear_one(&stuck) {
                    return Some(());
                }
            }
            if self.search.advance(self.layout, Solver::next_plainly_safe) {
                break;
            }
        }
        Some(())
    }

    /// Clears the cells of a number that needs few mines, and says whether the pass can go on.
    fn clear_one(&mut self, stuck: &[Spot]) -> bool {
        let Search { random, solver, .. } = &mut *self.search;
        let sampled =
            (0..SAMPLES).filter_map(|_| random.pick(stuck)).map(|spot| solver.knowledge.clue(spot));
        let Some(clue) = sampled.filter(|clue| clue.need > 0).min_by_key(|clue| clue.need) else {
            return true;
        };
        let cells: Vec<Spot> = clue.cells(self.layout.size()).collect();
        for &cell in &cells {
            if !self.layout.mine_at(cell) {
                continue;
            }
            let Some(place) = self.unknown_place(&cells) else {
                // The mine has to go onto solved ground, which voids what the pass knows.
                if let Some(place) = self.any_place(&cells) {
                    self.move_mine(cell, place);
                }
                return false;
            };
            self.move_mine(cell, place);
            self.search.solver.knowledge.renumber_around(cell, false);
            self.search.solver.knowledge.renumber_around(place, true);
        }
        self.search.solver.knowledge.propagate().is_ok()
    }

    fn move_mine(&mut self, from: Spot, to: Spot) {
        self.layout.remove_mine(from);
        self.layout.add_mine(to);
    }

    /// An unknown safe cell, best one that no number sees and few mines touch: mines in clumps
    /// make a board easy.
    fn unknown_place(&mut self, except: &[Spot]) -> Option<Spot> {
        let Search { random, solver, .. } = &mut *self.search;
        let knowledge = &solver.knowledge;
        let layout = &*self.layout;
        let mut unseen = Vec::new();
        let mut seen = None;
        let mut tries = 0;
        while tries < PLACE_TRIES && unseen.len() < SAMPLES && !self.unknown.is_empty() {
            let place = random.below(self.unknown.len());
            let spot = self.unknown[place];
            if knowledge.status(spot) != Status::Unknown {
                self.unknown.swap_remove(place);
                continue;
            }
            tries += 1;
            if !layout.mine_at(spot) && !except.contains(&spot) {
                match layout
                    .size()
                    .around(spot)
                    .iter()
                    .any(|&near| knowledge.status(near) == Status::Open)
                {
                    true => seen = Some(spot),
                    false => unseen.push(spot),
                }
            }
        }
        unseen.into_iter().min_by_key(|&spot| layout.number_at(spot)).or(seen)
    }

    fn any_place(&mut self, except: &[Spot]) -> Option<Spot> {
        let start = self.search.random.below(self.field.len());
        let mut spots =
            (start..self.field.len()).chain(0..start).map(|index| self.field.spot(index));
        spots.find(|spot| !self.layout.mine_at(*spot) && !except.contains(spot))
    }

    /// Known mines have shut in all the unknown cells: moves some of them inside.
    fn breach_walls(&mut self) {
        let knowledge = self.knowledge();
        let around = knowledge.unknown_spots().flat_map(|spot| knowledge.size().around(spot));
        let walls: Vec<Spot> =
            around.filter(|&near| knowledge.status(near) == Status::Mine).collect();
        let inside: Vec<Spot> =
            knowledge.unknown_spots().filter(|&spot| !self.layout.mine_at(spot)).collect();
        for _ in 0..=inside.len() / NUMBERS_PER_REPAIR {
            if let Some(wall) =
                self.search.random.pick(&walls).filter(|&wall| self.layout.mine_at(wall))
                && let Some(safe) =
                    self.search.random.pick(&inside).filter(|&safe| !self.layout.mine_at(safe))
            {
                self.move_mine(wall, safe);
            }
        }
    }
}
