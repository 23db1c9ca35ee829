//! A chain in words: a numbered line for each link.

use super::proof::{Facts, sentence};
use crate::console::words::{List, Mines, Say, Voice};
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
        Mine { cell: Cell } => "the mine at {cell}", "{cell} 的雷";
        MinesAt { cells: List<Cell> } => "the mines at {cells}", "{cells} 的雷";
        Safe { cells: List<Cell> } => "{cells} safe", "{cells} 安全";
        With { grounds: List<LinkLine>, line: Box<LinkLine> } => "with {grounds}, {line}", "根据 {grounds}，{line}";
    }
}

/// The link at `place` in a chain whose first link is step number `first`.
pub struct NumberedLink {
    pub first: usize,
    pub place: usize,
    pub link: Link,
}

impl NumberedLink {
    fn line(&self) -> LinkLine {
        let Link { number, ref cells, bound, .. } = self.link;
        let listed = List::of(cells.clone()).with_and();
        match bound {
            Bound::AtMost(0) => LinkLine::Full { number, result: Facts::all(cells, false) },
            Bound::AtLeast(mines) if mines == cells.len() => {
                LinkLine::Short { number, mines: Mines(mines), result: Facts::all(cells, true) }
            }
            Bound::AtMost(mines) => LinkLine::AtMost { number, mines: Mines(mines), cells: listed },
            Bound::AtLeast(mines) => {
                LinkLine::AtLeast { number, mines: Mines(mines), cells: listed }
            }
        }
    }

    /// The earlier links and the settled cells that it rests on.
    fn grounds(&self) -> List<LinkLine> {
        let steps: Vec<usize> = self.link.after.iter().map(|place| self.first + place).collect();
        let steps = match steps[..] {
            [] => None,
            [step] => Some(LinkLine::Step { step }),
            _ => Some(LinkLine::Steps { steps: List::of(steps).with_and() }),
        };
        let cells = List::of(self.link.given.iter().map(|&(cell, _)| cell)).with_and();
        let given = match self.link.given[..] {
            [] => None,
            [(cell, true)] => Some(LinkLine::Mine { cell }),
            [(_, true), ..] => Some(LinkLine::MinesAt { cells }),
            [(_, false), ..] => Some(LinkLine::Safe { cells }),
        };
        List::of(steps.into_iter().chain(given)).with_and()
    }
}

impl Say for NumberedLink {
    fn say(&self, voice: Voice) -> String {
        let line = match self.grounds() {
            grounds if grounds.is_empty() => self.line(),
            grounds => LinkLine::With { grounds, line: Box::new(self.line()) },
        };
        format!("{:2}. {}", self.first + self.place, sentence(line, voice))
    }
}
