//! A chain in words: a numbered line for each link.

use super::facts::Facts;
use crate::console::words::{List, Mines, Say};
use mineline::Cell;
use mineline::solver::{Bound, Link, Number};

words! {
    pub enum LinkLine {
        AtLeast { number: Number, mines: Mines, cells: List<Cell> } =>
            "{number} puts at least {mines} in {cells}.", "{number} 要求 {cells} 中至少有 {mines}。";
        AtMost { number: Number, mines: Mines, cells: List<Cell> } =>
            "{number} allows at most {mines} in {cells}.", "{number} 只允许 {cells} 中最多有 {mines}。";
        Full { number: Number, result: Facts } => "{number} is full, so {result}.", "{number} 已经满了，所以 {result}。";
        Short { number: Number, mines: Mines, result: Facts } =>
            "{number} still needs {mines}, so {result}.", "{number} 还差 {mines}，所以 {result}。";
        Step { step: usize } => "step {step}", "第 {step} 步";
        Steps { steps: List<usize> } => "steps {steps}", "第 {steps} 步";
        Mine { cell: Cell } => "the mine at {cell}", " {cell} 的雷";
        MinesAt { cells: List<Cell> } => "the mines at {cells}", " {cells} 的雷";
        Safe { cells: List<Cell> } => "{cells} safe", " {cells} 安全";
        Both { steps: Box<LinkLine>, cells: Box<LinkLine> } => "{steps} and {cells}", "{steps}和{cells}";
        With { grounds: Box<LinkLine>, line: Box<LinkLine> } => "with {grounds}, {line}", "根据{grounds}，{line}";
    }
}

/// A link of a chain whose first link is step number `first`.
pub(super) fn link_line(link: &Link, first: usize) -> LinkLine {
    match grounds(link, first) {
        None => claim(link),
        Some(grounds) => LinkLine::With { grounds: Box::new(grounds), line: Box::new(claim(link)) },
    }
}

fn claim(link: &Link) -> LinkLine {
    let Link { number, ref cells, bound, .. } = *link;
    let listed = List::of(cells.clone()).with_and();
    match bound {
        Bound::AtMost(0) => LinkLine::Full { number, result: Facts::all(cells, false) },
        Bound::AtLeast(mines) if mines == cells.len() => {
            LinkLine::Short { number, mines: Mines(mines), result: Facts::all(cells, true) }
        }
        Bound::AtMost(mines) => LinkLine::AtMost { number, mines: Mines(mines), cells: listed },
        Bound::AtLeast(mines) => LinkLine::AtLeast { number, mines: Mines(mines), cells: listed },
    }
}

/// The earlier links and the settled cells that `link` rests on.
fn grounds(link: &Link, first: usize) -> Option<LinkLine> {
    let steps: Vec<usize> = link.after.iter().map(|place| first + place).collect();
    let steps = match steps[..] {
        [] => None,
        [step] => Some(LinkLine::Step { step }),
        _ => Some(LinkLine::Steps { steps: List::of(steps).with_and() }),
    };
    let cells = List::of(link.given.iter().map(|&(cell, _)| cell)).with_and();
    let given = match link.given[..] {
        [] => None,
        [(cell, true)] => Some(LinkLine::Mine { cell }),
        [(_, true), ..] => Some(LinkLine::MinesAt { cells }),
        [(_, false), ..] => Some(LinkLine::Safe { cells }),
    };
    let both = |steps, cells| LinkLine::Both { steps: Box::new(steps), cells: Box::new(cells) };
    steps.into_iter().chain(given).reduce(both)
}
