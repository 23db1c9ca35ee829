//! Proofs that carry "at least" and "at most" from number to number.

use crate::support::run;
use mineline::mines::{Grade, Position};
use mineline::solver::{self, Bound, Link, Proof, Reason, TrialEvent};
use mineline::{Cell, coach};

const DRILLS: u64 = 300;

fn holds(bound: Bound, cells: &[Cell], mines: &[Cell]) -> bool {
    let count = cells.iter().filter(|cell| mines.contains(cell)).count();
    match bound {
        Bound::AtLeast(least) => count >= least,
        Bound::AtMost(most) => count <= most,
    }
}

/// Tries every way to lay mines around the link's number that fits what the link says it rests on.
fn assert_follows(position: &Position, link: &Link, earlier: &[Link]) {
    let around = position.size().neighbours(link.number.cell);
    let covered: Vec<Cell> = around.filter(|&cell| position.is_covered(cell)).collect();
    let grounds: Vec<&Link> = link.after.iter().map(|&place| &earlier[place]).collect();
    let mut named = grounds.iter().flat_map(|it| &it.cells).chain(&link.cells);
    assert!(named.all(|cell| covered.contains(cell)), "{link:?}");
    assert_eq!(position.number(link.number.cell), Some(link.number.value));
    let mut fitting = 0;
    for set in
        (0..1_u32 << covered.len()).filter(|it| it.count_ones() == u32::from(link.number.value))
    {
        let mines: Vec<Cell> =
            (0..covered.len()).filter(|bit| set >> bit & 1 == 1).map(|bit| covered[bit]).collect();
        if grounds.iter().all(|it| holds(it.bound, &it.cells, &mines))
            && link.given.iter().all(|(cell, mine)| mines.contains(cell) == *mine)
        {
            assert!(holds(link.bound, &link.cells, &mines), "{link:?} with {mines:?}");
            fitting += 1;
        }
    }
    assert!(fitting > 0, "{link:?}");
}

/// Gives the number of chains that it checked.
fn check_chains(position: &Position, proof: &Proof) -> usize {
    let mut known = Vec::new();
    let mut chains = 0;
    for step in proof.steps() {
        if let Reason::Chain(links) = &step.reason {
            for (place, link) in links.iter().enumerate() {
                assert!(link.given.iter().all(|fact| known.contains(fact)), "{proof:?}");
                assert_follows(position, link, &links[..place]);
            }
            let last = links.last().unwrap();
            let all = if step.mine { Bound::AtLeast(last.cells.len()) } else { Bound::AtMost(0) };
            assert_eq!((&last.cells, last.bound), (&step.cells, all));
            chains += 1;
        }
        known.extend(step.cells.iter().map(|&cell| (cell, step.mine)));
    }
    chains
}

#[test]
fn each_link_follows_from_its_number_and_what_it_cites() {
    let mut chains = 0;
    for seed in 1..=DRILLS {
        let position = coach::drill(Grade::All, seed).position();
        let odds = solver::odds(&position).unwrap();
        for proof in odds.cells().filter_map(|(cell, _)| solver::prove(&position, &odds, cell)) {
            chains += check_chains(&position, &proof);
        }
        chains +=
            check_chains(&position, solver::hint(&position).unwrap().unwrap().proof().unwrap());
    }
    assert!(chains > 1000, "{chains}");
}

#[test]
fn hard_drills_are_seldom_proven_by_supposing_and_mostly_in_five_lines() {
    let script: String = (1..=DRILLS).map(|seed| format!("drill 3 seed {seed}\nhint\n")).collect();
    let output = run("--quiet", script).output;
    let hints: Vec<&str> = output.split(" is safe: open ").skip(1).collect();
    assert_eq!(hints.len() as u64, DRILLS);
    let supposing = hints.iter().filter(|it| it.contains("Suppose") || it.contains("every way"));
    assert!(supposing.count() <= hints.len() / 10);
    let in_proof = |line: &&str| line.starts_with(' ') || line.starts_with(char::is_numeric);
    let mut lines: Vec<usize> =
        hints.iter().map(|hint| hint.lines().skip(1).take_while(in_proof).count()).collect();
    lines.sort_unstable();
    assert!((3..=5).contains(&lines[lines.len() / 2]), "{lines:?}");
}

#[test]
fn a_trial_takes_in_all_that_the_steps_before_it_settled_around_its_numbers() {
    let mut trials = 0;
    for seed in 1..=DRILLS {
        let position = coach::drill(Grade::All, seed).position();
        let hint = solver::hint(&position).unwrap().unwrap();
        let (last, earlier) = hint.proof().unwrap().steps().split_last().unwrap();
        let Reason::Trial(lines) = &last.reason else { continue };
        for line in lines {
            if let TrialEvent::Forces(_, cells, _) = &line.event {
                let mut settled = earlier.iter().flat_map(|step| &step.cells);
                assert!(settled.all(|cell| !cells.contains(cell)), "seed {seed}");
            }
        }
        trials += 1;
    }
    assert!(trials > 0);
}
