//! Finds how many of a list of layouts perfect play wins.
//!
//! A cell is the place of a bit, and a set of cells is a mask. Opening a cell splits the layouts
//! that survive by the number that it shows. Safe cells are then opened too, until each part either
//! is one [class](super::lookalikes), which gives one win, or needs another guess.
//!
//! Most functions take a `floor`, which is what the caller has already. They give the exact wins if
//! those are above the floor. Otherwise they stop early, with an upper bound no higher than it.

use super::budget::Budget;
use super::lookalikes::{Layout, MINE, shown};
use crate::bits::{bits, first_bits};
use crate::random::scramble;
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::ops::Range;

/// A set of layouts, as a range of [`Search::layouts`]. Those of one class are next to each other.
type Set = Range<usize>;

/// A position that needs a guess: layouts that no safe cell tells apart.
#[derive(Clone)]
struct Node {
    set: Set,
    /// The cells that are mines in some of the layouts, but not in all.
    doubtful: u64,
    /// A hash that leaves out the other cells, since they make no difference to the wins.
    key: u64,
    /// An upper bound on the wins.
    most: usize,
}

#[derive(Clone, Copy)]
enum Wins {
    Exactly(usize),
    AtMost(usize),
}

/// Keys are random already.
#[derive(Default)]
struct IdentityHasher(u64);

impl Hasher for IdentityHasher {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |key, &byte| key << 8 | u64::from(byte));
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = key;
    }
}

/// For every cell at once, how many classes have a layout that survives opening it.
struct Survivors {
    /// Word `n` has bit `n` of each cell's count.
    digits: [u64; 16],
    length: usize,
}

impl Survivors {
    fn of(layouts: &[Layout]) -> Self {
        let mut digits = [0; 16];
        let length = layouts.len().ilog2() as usize + 1;
        for class in layouts.chunk_by(|a, b| a.class == b.class) {
            let mut carry = class.iter().fold(0, |safe, layout| safe | !layout.mines);
            for digit in &mut digits[..length] {
                (*digit, carry) = (*digit ^ carry, *digit & carry);
            }
        }
        Self { digits, length }
    }

    /// Each of `cells` with its count, the highest first.
    fn ranked(self, mut cells: u64) -> impl Iterator<Item = (usize, usize)> {
        std::iter::from_fn(move || {
            let mut highest = cells;
            let mut count = 0;
            for &digit in self.digits[..self.length].iter().rev() {
                let is_set = highest & digit != 0;
                count = count * 2 + usize::from(is_set);
                highest &= if is_set { digit } else { u64::MAX };
            }
            let cell = bits(highest).next()?;
            cells ^= 1 << cell;
            Some((cell, count))
        })
    }
}

/// The search of one endgame. Its functions give `None` once the budget has run out.
pub(super) struct Search<'a> {
    /// Each cell's neighbours.
    around: &'a [u64],
    /// A stack of sets. The first is the whole endgame, which has fewer than 65,536 layouts.
    layouts: Vec<Layout>,
    /// A stack of the positions that the guesses under way lead to.
    nodes: Vec<Node>,
    known: HashMap<u64, Wins, BuildHasherDefault<IdentityHasher>>,
    budget: &'a mut Budget,
}

impl<'a> Search<'a> {
    pub(super) fn new(layouts: Vec<Layout>, around: &'a [u64], budget: &'a mut Budget) -> Self {
        Self { around, layouts, nodes: Vec::new(), known: HashMap::default(), budget }
    }

    /// The most wins, and the first cell that gives them. `cells` lists every cell, in the order of
    /// preference. Where only one layout can be won, any cell wins it.
    pub(super) fn best(&mut self, cells: &[usize]) -> Option<(usize, usize)> {
        let all = 0..self.layouts.len();
        let survivors: HashMap<usize, usize> =
            Survivors::of(&self.layouts).ranked(first_bits(cells.len())).collect();
        let mut best = (1, cells[0]);
        for &cell in cells {
            if survivors[&cell] > best.0 && self.tells(&all, cell) {
                let wins = self.wins_after(cell, best.0)?;
                if wins > best.0 {
                    best = (wins, cell);
                }
            }
        }
        Some(best)
    }

    /// The wins if play begins with `cell`.
    pub(super) fn wins_after(&mut self, cell: usize, floor: usize) -> Option<usize> {
        self.guess(0..self.layouts.len(), first_bits(self.around.len()), cell, floor)
    }

    /// Whether `cell` can show more than one number. If not, it is *dead*, and never worth a risk.
    fn tells(&self, set: &Set, cell: usize) -> bool {
        let shows = self.layouts[set.clone()].iter().map(|it| shown(it.mines, cell, self.around));
        let mut numbers = shows.filter(|&shown| shown != MINE);
        numbers.next().is_some_and(|first| numbers.any(|number| number != first))
    }

    /// The wins with the best guess in `node`.
    fn wins(&mut self, node: &Node, floor: usize) -> Option<usize> {
        match self.known.get(&node.key) {
            Some(&Wins::Exactly(wins)) => return Some(wins),
            Some(&Wins::AtMost(wins)) if wins <= floor => return Some(wins),
            _ => {}
        }
        let mut best = floor.max(1);
        let ranked = Survivors::of(&self.layouts[node.set.clone()]).ranked(node.doubtful);
        for (cell, survivors) in ranked {
            if survivors <= best {
                break;
            }
            if self.tells(&node.set, cell) {
                best = best.max(self.guess(node.set.clone(), node.doubtful, cell, best)?);
            }
        }
        let wins = if best > floor { Wins::Exactly(best) } else { Wins::AtMost(best) };
        self.known.insert(node.key, wins);
        Some(best)
    }

    /// The wins after guessing `cell`, one of the `covered` cells that may still tell something.
    /// All its outcomes get a cheap bound first, which is often enough to drop the guess.
    fn guess(&mut self, set: Set, covered: u64, cell: usize, floor: usize) -> Option<usize> {
        let (layouts, nodes) = (self.layouts.len(), self.nodes.len());
        let mut hope = self.open(set, covered, cell)?;
        for place in nodes..self.nodes.len() {
            if hope <= floor {
                break;
            }
            let node = self.nodes[place].clone();
            let others = hope - node.most;
            hope = others + self.wins(&node, floor.saturating_sub(others))?;
        }
        self.layouts.truncate(layouts);
        self.nodes.truncate(nodes);
        Some(hope)
    }

    /// Opens `cell` and the safe cells that follow, and gives an upper bound on the wins. The
    /// positions whose wins are not yet known go on the stack of nodes.
    fn open(&mut self, set: Set, covered: u64, cell: usize) -> Option<usize> {
        if !self.budget.spend(20 + 4 * set.len()) {
            return None;
        }
        let covered = covered & !(1 << cell);
        let mut hope = 0;
        for part in self.split(set, cell).into_iter().filter(|part| !part.is_empty()) {
            let layouts = &self.layouts[part.clone()];
            if layouts[0].class == layouts[layouts.len() - 1].class {
                hope += 1;
                continue;
            }
            let (any, all) =
                layouts.iter().fold((0, !0), |(any, all), it| (any | it.mines, all & it.mines));
            let doubtful = any & !all;
            let tells =
                |&safe: &usize| self.around[safe] & doubtful != 0 && self.tells(&part, safe);
            hope += match bits(covered & !any).find(tells) {
                Some(safe) => {
                    // The safe cells before this one have just been found dead, and stay so.
                    let dead = !any & ((1 << safe) - 1);
                    self.open(part, covered & !dead, safe)?
                }
                None => self.bound(part, doubtful),
            };
        }
        Some(hope)
    }

    /// Copies `set` to the top of the stack, as a part for each number that `cell` can show.
    fn split(&mut self, set: Set, cell: usize) -> [Set; MINE] {
        let mut sizes = [0; MINE + 1];
        for layout in &self.layouts[set.clone()] {
            sizes[shown(layout.mines, cell, self.around)] += 1;
        }
        let mut ends = [self.layouts.len(); MINE + 1];
        for number in 0..MINE {
            ends[number + 1] = ends[number] + sizes[number];
        }
        self.layouts.resize(self.layouts.len() + set.len(), Layout::default());
        for place in set {
            let layout = self.layouts[place];
            let end = &mut ends[shown(layout.mines, cell, self.around)];
            self.layouts[*end] = layout;
            *end += 1;
        }
        std::array::from_fn(|number| ends[number] - sizes[number]..ends[number])
    }

    /// An upper bound on the wins of a position that needs a guess. Unless it is exact, the
    /// position goes on the stack of nodes.
    fn bound(&mut self, set: Set, doubtful: u64) -> usize {
        if set.len() == 2 {
            return 1;
        }
        // If this empties the budget, the next `open` ends the search.
        self.budget.spend(20 + 4 * set.len());
        let layouts = &self.layouts[set.clone()];
        let key = layouts.iter().fold(0, |key, it| key ^ scramble(it.mines & doubtful));
        let most = match self.known.get(&key) {
            Some(&Wins::Exactly(wins)) => return wins,
            Some(&Wins::AtMost(wins)) => wins,
            None => {
                let mut ranked = Survivors::of(layouts).ranked(doubtful);
                ranked.find(|&(cell, _)| self.tells(&set, cell)).map_or(1, |(_, count)| count)
            }
        };
        if most > 1 {
            self.nodes.push(Node { set, doubtful, key, most });
        }
        most
    }
}
