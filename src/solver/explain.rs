//! Finds the simplest proof: by the rules of one and two numbers where they reach, then by chains,
//! and otherwise from the fewest numbers that counting needs.

use super::budget::Budget;
use super::chain::chains;
use super::clash::shrink;
use super::clue::{Clue, Total};
use super::count::Counter;
use super::grading::graded_cells;
use super::knowledge::{Knowledge, Status};
use super::lemmas::Lemmas;
use super::odds::Odds;
use super::pattern::name_steps;
use super::proof::{Number, Proof, ProofStep, Reason};
use super::sweep::Failure;
use super::trial;
use crate::grid::{Cell, Spot};
use crate::mines::{Grade, Position};

/// How many cells that need counting are compared for the simplest proof.
const MAX_CONTENDERS: usize = 24;
/// A proof with more chains than this, each resting on the last, is too long to follow.
const MAX_CHAINS_IN_A_ROW: usize = 3;

/// The proof for `cell`, if `odds`, which must be those of `position`, say that it is certain.
pub fn prove(position: &Position, odds: &Odds, cell: Cell) -> Option<Proof> {
    let chance = odds.chance(cell).filter(|&chance| chance == 0.0 || chance == 1.0)?;
    if odds.size() != position.size() || !position.is_covered(cell) {
        return None;
    }
    let is_goal = |settled, _| settled == cell;
    simplest(position, Grade::Total, is_goal, &[cell], chance == 1.0).map(|(_, proof)| proof)
}

/// Among the safe cells of the position's grade, the one with the simplest proof.
pub(super) fn simplest_safe(position: &Position, odds: &Odds) -> Option<(Cell, Proof, Grade)> {
    odds.safe_cells().next()?;
    // Past the budget, the odds may have proven what grading does not reach.
    let (grade, mut contenders) =
        graded_cells(position).unwrap_or_else(|| (Grade::Total, odds.safe_cells().collect()));
    contenders.truncate(MAX_CONTENDERS);
    let (cell, proof) = simplest(position, grade, |_, mine| !mine, &contenders, false)?;
    Some((cell, proof, grade))
}

fn simplest(
    position: &Position,
    most: Grade,
    is_goal: impl Fn(Cell, bool) -> bool,
    contenders: &[Cell],
    mine: bool,
) -> Option<(Cell, Proof)> {
    let mut lemmas = Lemmas::new(position, most > Grade::One);
    let plain = by_lemmas(&mut lemmas, &is_goal);
    let (cell, mut proof) = match plain.or_else(|| by_chains(lemmas.clone(), &is_goal, contenders))
    {
        Some(found) => found,
        None => {
            let mut prover = Prover::new(position, &lemmas);
            let proofs = contenders.iter().map_while(|&cell| {
                (cell == contenders[0] || !prover.budget.is_spent())
                    .then(|| (cell, prover.prove(cell, mine)))
            });
            proofs.min_by_key(|(_, proof)| (proof.uses_total, proof.because.len()))?
        }
    };
    name_steps(&mut proof.steps, position);
    Some((cell, proof))
}

fn by_lemmas(
    lemmas: &mut Lemmas<'_>,
    is_goal: impl Fn(Cell, bool) -> bool,
) -> Option<(Cell, Proof)> {
    let cell = lemmas.prove(is_goal)?;
    Some((cell, proof_of(lemmas.steps_for([cell].into_iter()))))
}

/// Offers the chains around `near`, and again with all that they have settled.
fn by_chains(
    mut lemmas: Lemmas<'_>,
    is_goal: impl Fn(Cell, bool) -> bool,
    near: &[Cell],
) -> Option<(Cell, Proof)> {
    (0..MAX_CHAINS_IN_A_ROW).find_map(|_| {
        chains(&lemmas, near).into_iter().for_each(|chain| lemmas.offer_chain(chain));
        by_lemmas(&mut lemmas, &is_goal)
    })
}

fn proof_of(steps: Vec<ProofStep>) -> Proof {
    let mut because: Vec<Cell> = steps.iter().flat_map(ProofStep::numbers).collect();
    because.sort_unstable();
    because.dedup();
    let uses_total = steps.iter().any(|step| matches!(step.reason, Reason::Total { .. }));
    Proof { steps, because, uses_total }
}

/// Proves a cell by showing that the opposite has no solution.
struct Prover<'a> {
    position: &'a Position,
    lemmas: &'a Lemmas<'a>,
    /// The position as it is, and with every lemma taken in.
    raw: Knowledge,
    reduced: Knowledge,
    counter: Counter,
    budget: Budget,
}

/// The opposite of what is to be proven.
#[derive(Clone, Copy)]
struct Supposition {
    spot: Spot,
    mine: bool,
}

impl Supposition {
    /// Whether `clues`, and `total` if it is given, rule this out.
    fn fails(
        self,
        clues: &[Clue],
        total: Option<Total>,
        counter: &mut Counter,
        budget: &mut Budget,
    ) -> bool {
        let size = counter.frontier().size();
        let clues = clues.iter().map(|clue| clue.given(size, self.spot, self.mine));
        let outcome = match total {
            Some(total) => counter.count(clues, self.rest_of(total), budget).map(drop),
            None => counter.survey(clues, budget),
        };
        outcome == Err(Failure::NoSolution)
    }

    fn rest_of(self, total: Total) -> Total {
        Total { cells: total.cells - 1, mines: total.mines - isize::from(self.mine) }
    }
}

impl<'a> Prover<'a> {
    fn new(position: &'a Position, lemmas: &'a Lemmas<'a>) -> Self {
        let size = position.size();
        let raw = Knowledge::raw(position);
        let mut reduced = raw.clone();
        for cell in size.cells() {
            if let Some(mine) = lemmas.fact(cell) {
                reduced.settle(size.spot(cell), mine);
            }
        }
        Self {
            position,
            lemmas,
            raw,
            reduced,
            counter: Counter::new(size),
            budget: Budget::POSITION,
        }
    }

    fn prove(&mut self, cell: Cell, mine: bool) -> Proof {
        let size = self.position.size();
        let opposite = Supposition { spot: size.spot(cell), mine: !mine };
        let mut clues: Vec<Clue> = self.reduced.clues().collect();
        clues.sort_by_cached_key(|clue| {
            let at = size.cell(clue.spot);
            at.row().abs_diff(cell.row()).pow(2) + at.col().abs_diff(cell.col()).pow(2)
        });
        let is_local = opposite.fails(&clues, None, &mut self.counter, &mut self.budget);
        let total = (!is_local).then(|| self.reduced.total());
        shrink(&mut clues, &mut self.budget, |clues, budget| {
            opposite.fails(clues, total, &mut self.counter, budget)
        });
        clues.sort_by_key(|clue| clue.spot);
        let numbers: Vec<Number> =
            clues.iter().filter_map(|clue| self.lemmas.number(size.cell(clue.spot))).collect();
        let mut given: Vec<(Cell, bool)> = numbers
            .iter()
            .flat_map(|number| self.lemmas.covered_around(number.cell))
            .filter_map(|near| Some((near, self.lemmas.fact(near)?)))
            .collect();
        given.sort_unstable();
        given.dedup();
        let reason = match total {
            None => self.local_reason(opposite, numbers, &mut given),
            Some(total) => self.total_reason(opposite, numbers, &clues, total),
        };
        let mut steps = self.lemmas.steps_for(given.iter().map(|&(cell, _)| cell));
        steps.push(ProofStep { cells: vec![cell], mine, given, reason, pattern: None });
        let mut proof = proof_of(steps);
        if total.is_some() {
            proof.because = self.numbers_behind_total(opposite, &proof.because);
        }
        proof
    }

    /// Keeps in `given` only the lemmas that are needed, dropping the longest first, and whatever
    /// else their steps settle, since a reader has just been told that.
    fn local_reason(
        &mut self,
        opposite: Supposition,
        numbers: Vec<Number>,
        given: &mut Vec<(Cell, bool)>,
    ) -> Reason {
        let size = self.position.size();
        let clues_given = |given: &[(Cell, bool)]| -> Vec<Clue> {
            let take_in =
                |clue: Clue, &(cell, mine): &(Cell, bool)| clue.given(size, size.spot(cell), mine);
            let raw = |number: &Number| self.raw.clue(size.spot(number.cell));
            numbers.iter().map(|number| given.iter().fold(raw(number), take_in)).collect()
        };
        given.sort_by_cached_key(|&(cell, _)| self.lemmas.cost([cell].into_iter()));
        let all = given.clone();
        shrink(given, &mut self.budget, |given, budget| {
            budget.spend(given.len() * numbers.len())
                && opposite.fails(&clues_given(given), None, &mut self.counter, budget)
        });
        let steps = self.lemmas.steps_for(given.iter().map(|&(cell, _)| cell));
        *given = all;
        given.retain(|(cell, _)| steps.iter().any(|step| step.cells.contains(cell)));
        given.sort_unstable();
        let lines = trial::refute(self.position, &clues_given(given), opposite.spot, opposite.mine);
        lines.map_or(Reason::Cases(numbers), Reason::Trial)
    }

    fn total_reason(
        &mut self,
        opposite: Supposition,
        numbers: Vec<Number>,
        clues: &[Clue],
        total: Total,
    ) -> Reason {
        opposite.fails(clues, None, &mut self.counter, &mut { Budget::POSITION });
        let (fewest, most) = self.counter.frontier_mines();
        let own = usize::from(opposite.mine);
        let sea = self.counter.sea(opposite.rest_of(total));
        Reason::Total {
            numbers,
            placed: self
                .position
                .size()
                .cells()
                .filter(|&cell| self.lemmas.fact(cell) == Some(true))
                .collect(),
            left: self.reduced.unknown_mines(),
            fewest: own + fewest,
            most: own + most + sea,
        }
    }

    /// The mines that are left depend on lemmas all over the board, so their numbers count too.
    fn numbers_behind_total(&mut self, opposite: Supposition, first: &[Cell]) -> Vec<Cell> {
        let size = self.position.size();
        let open = size.spots().filter(|&spot| self.raw.status(spot) == Status::Open);
        let mut clues: Vec<Clue> =
            open.map(|spot| self.raw.clue(spot)).filter(|clue| clue.unknown != 0).collect();
        clues.sort_by_cached_key(|clue| first.binary_search(&size.cell(clue.spot)).is_err());
        shrink(&mut clues, &mut self.budget, |clues, budget| {
            opposite.fails(clues, Some(self.raw.total()), &mut self.counter, budget)
        });
        clues.sort_by_key(|clue| clue.spot);
        clues.iter().map(|clue| size.cell(clue.spot)).collect()
    }
}
