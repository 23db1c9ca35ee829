//! Perfect play once few layouts remain: the guess that wins the most of them.

use super::budget::Budget;
use super::knowledge::{Knowledge, Status};
use crate::bits::bits;
use crate::grid::Spot;
use crate::random::scramble;
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::ops::Range;

/// A layout is one bit for each unknown cell.
pub(super) const MAX_CELLS: usize = 64;

/// What a cell shows in a layout is one bit: its number's, or this one.
const MINE: u16 = 1 << 9;

/// The best play among some cells.
#[derive(Clone, Debug)]
pub(super) struct Solution {
    pub(super) cells: Vec<Spot>,
    pub(super) best: Spot,
    pub(super) wins: usize,
    /// The wins if play begins with the cell that was asked about. If that is elsewhere, `wins`.
    pub(super) asked_wins: usize,
    pub(super) layouts: usize,
}

/// The best play among `cells`, which hold `mines` and share no number with any other unknown
/// cell. `None` if they have more than `max_layouts`, or if `budget` runs out.
pub(super) fn solve(
    knowledge: &Knowledge,
    cells: Vec<Spot>,
    mines: usize,
    max_layouts: usize,
    asked: Option<Spot>,
    budget: &mut Budget,
) -> Option<Solution> {
    if !(1..=MAX_CELLS).contains(&cells.len()) {
        return None;
    }
    let size = knowledge.size();
    let mask_around = |spot: Spot| -> u64 {
        let around = knowledge.clue(spot).cells(size);
        around
            .filter_map(|near| cells.iter().position(|&cell| cell == near))
            .map(|bit| 1 << bit)
            .sum()
    };
    let mut numbers: Vec<Spot> = cells.iter().flat_map(|&cell| size.around(cell)).collect();
    numbers.retain(|&spot| knowledge.status(spot) == Status::Open);
    numbers.sort_unstable();
    numbers.dedup();
    let mut rules: Vec<(u64, u32)> =
        numbers.into_iter().map(|it| (mask_around(it), knowledge.clue(it).need as u32)).collect();
    rules.push((u64::MAX >> (MAX_CELLS - cells.len()), mines as u32));
    let rules_of =
        |bit: usize| rules.iter().copied().filter(|(mask, _)| mask >> bit & 1 == 1).collect();
    let mut layouts = Vec::new();
    let rules: Vec<Vec<_>> = (0..cells.len()).map(rules_of).collect();
    let keep = &mut |layout| (layouts.len() < max_layouts).then(|| layouts.push(layout));
    list_layouts(&rules, 0, 0, keep, budget)?;

    let around: Vec<u64> = cells.iter().map(|&cell| mask_around(cell)).collect();
    let width = cells.len().next_multiple_of(8);
    let mut shows = vec![0; layouts.len() * width];
    for (row, layout) in shows.chunks_mut(width).zip(&layouts) {
        for (bit, (shown, around)) in row.iter_mut().zip(&around).enumerate() {
            *shown =
                if layout >> bit & 1 == 1 { MINE } else { 1 << (layout & around).count_ones() };
        }
    }
    let sets = (0..layouts.len() as u16).collect();
    let mut search = Search { shows, width, sets, known: HashMap::default(), budget };
    let (wins, cell) = search.choose(0..layouts.len(), 0)?;
    // Where only one layout can be won, any cell wins it, so the safest is as good as any.
    let mines_on = |&bit: &usize| layouts.iter().filter(|&layout| layout >> bit & 1 == 1).count();
    let best = cells[cell.or_else(|| (0..cells.len()).min_by_key(mines_on))?];
    let asked_wins = match cells.iter().position(|&cell| Some(cell) == asked) {
        Some(bit) => search.open(0..layouts.len(), bit, layouts.len() - mines_on(&bit), 0)?,
        None => wins,
    };
    Some(Solution { cells, best, wins, asked_wins, layouts: layouts.len() })
}

/// Decides cell `bit` and all later ones. `rules[bit]` holds the masks and needs that cover it.
fn list_layouts(
    rules: &[Vec<(u64, u32)>],
    bit: usize,
    layout: u64,
    keep: &mut impl FnMut(u64) -> Option<()>,
    budget: &mut Budget,
) -> Option<()> {
    let Some(own_rules) = rules.get(bit) else { return keep(layout) };
    if !budget.spend(8) {
        return None;
    }
    for layout in [layout, layout | 1 << bit] {
        let can_hold = |&(mask, need): &(u64, u32)| {
            let placed = (layout & mask).count_ones();
            placed <= need && need <= placed + (mask >> bit >> 1).count_ones()
        };
        if own_rules.iter().all(can_hold) {
            list_layouts(rules, bit + 1, layout, keep, budget)?;
        }
    }
    Some(())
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

#[derive(Clone, Copy)]
enum Wins {
    Exactly(usize),
    AtMost(usize),
}

struct Search<'a> {
    /// For each layout, a row of what its cells show.
    shows: Vec<u16>,
    width: usize,
    /// A stack of sets of layouts. A set is a range of it.
    sets: Vec<u16>,
    known: HashMap<u64, Wins, BuildHasherDefault<IdentityHasher>>,
    budget: &'a mut Budget,
}

impl Search<'_> {
    /// How many layouts of `set` the best play wins. If that is no more than `floor`, any upper
    /// bound up to `floor` may be returned instead.
    fn wins(&mut self, set: Range<usize>, floor: usize) -> Option<usize> {
        if set.len() <= floor.max(1) {
            return Some(set.len());
        }
        let key =
            self.sets[set.clone()].iter().fold(0, |key, &layout| key ^ scramble(layout.into()));
        match self.known.get(&key) {
            Some(&Wins::Exactly(wins)) => return Some(wins),
            Some(&Wins::AtMost(wins)) if wins <= floor => return Some(wins),
            _ => {}
        }
        let (wins, _) = self.choose(set, floor)?;
        self.known.insert(key, if wins > floor { Wins::Exactly(wins) } else { Wins::AtMost(wins) });
        Some(wins)
    }

    /// As [`Self::wins`], with the cell to open.
    fn choose(&mut self, set: Range<usize>, floor: usize) -> Option<(usize, Option<usize>)> {
        if !self.budget.spend(40 + set.len() * self.width / 8) {
            return None;
        }
        let mut seen = [0_u16; MAX_CELLS];
        let mut mines = [0_u16; MAX_CELLS];
        for &layout in &self.sets[set.clone()] {
            let row = &self.shows[usize::from(layout) * self.width..][..self.width];
            for ((seen, mines), &shown) in seen.iter_mut().zip(&mut mines).zip(row) {
                *seen |= shown;
                *mines += shown / MINE;
            }
        }
        // A cell that can show only one number tells nothing, so it is never worth a risk.
        let mut telling = [(0, 0); MAX_CELLS];
        let mut count = 0;
        for cell in 0..self.width {
            let numbers = seen[cell] & !MINE;
            if numbers & numbers.wrapping_sub(1) != 0 {
                if mines[cell] == 0 {
                    return Some((self.open(set.clone(), cell, set.len(), floor)?, Some(cell)));
                }
                telling[count] = (mines[cell], cell as u8);
                count += 1;
            }
        }
        telling[..count].sort_unstable();
        let mut best = floor.max(1);
        let mut best_cell = None;
        for &(mines, cell) in &telling[..count] {
            let survivors = set.len() - usize::from(mines);
            if survivors <= best {
                break;
            }
            let wins = self.open(set.clone(), cell.into(), survivors, best)?;
            if wins > best {
                best = wins;
                best_cell = Some(cell.into());
            }
        }
        Some((best, best_cell))
    }

    /// The wins after opening `cell`, which `survivors` layouts of `set` survive.
    fn open(
        &mut self,
        set: Range<usize>,
        cell: usize,
        survivors: usize,
        floor: usize,
    ) -> Option<usize> {
        self.budget.spend(10 + set.len());
        let shows = &self.shows;
        let width = self.width;
        let number =
            |layout: u16| shows[usize::from(layout) * width + cell].trailing_zeros() as usize;
        let mut sizes = [0; 10];
        let mut numbers = 0;
        for &layout in &self.sets[set.clone()] {
            sizes[number(layout)] += 1;
            numbers |= 1 << number(layout);
        }
        let base = self.sets.len();
        let mut ends = [base; 10];
        for shown in 1..10 {
            ends[shown] = ends[shown - 1] + sizes[shown - 1];
        }
        self.sets.resize(base + set.len(), 0);
        for place in set {
            let layout = self.sets[place];
            self.sets[ends[number(layout)]] = layout;
            ends[number(layout)] += 1;
        }
        let mut hope = survivors;
        for shown in bits(numbers & u64::from(MINE - 1)) {
            let others = hope - sizes[shown];
            let part = ends[shown] - sizes[shown]..ends[shown];
            hope = others + self.wins(part, floor.saturating_sub(others))?;
            if hope <= floor {
                break;
            }
        }
        self.sets.truncate(base);
        Some(hope)
    }
}
