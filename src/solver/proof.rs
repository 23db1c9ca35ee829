//! A proof about one cell, as data for a front end to put into words.

use crate::grid::Cell;
use std::collections::BTreeSet;

/// Why a cell is certainly safe, or certainly a mine. A later release may find another proof.
///
/// ```
/// use mineline::solver::{self, Argument};
/// use mineline::{Cell, Size, mines::Position};
///
/// // One row, `1 # 1 # # #`, with two mines.
/// let number = |cell: Cell| [1, 3].contains(&cell.col()).then_some(1);
/// let position = Position::new(Size::new(1, 6)?, 2, number);
/// let odds = solver::odds(&position)?;
/// let proof = solver::prove(&position, &odds, Cell::new(1, 4)).expect("the cell is certain");
///
/// let [first, second] = proof.steps() else { panic!("two steps are enough") };
/// // The first 1 touches only one covered cell, which is therefore a mine.
/// assert_eq!(first.cells, [Cell::new(1, 2)]);
/// assert!(first.mine);
/// // The second 1 then has its mine, so its other cell is safe.
/// assert_eq!(second.argument(), Argument::OneNumber);
/// assert_eq!(second.numbers(), [Cell::new(1, 3)]);
/// assert_eq!(second.given, [(Cell::new(1, 2), true)]);
/// assert!(!second.mine);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Proof {
    pub(super) steps: Vec<ProofStep>,
    pub(super) because: Vec<Cell>,
    pub(super) uses_total: bool,
}

impl Proof {
    /// The open cells whose numbers prove it, with no help from any other number.
    pub fn because(&self) -> &[Cell] {
        &self.because
    }

    /// Whether the proof also needs the total of mines.
    pub fn uses_total(&self) -> bool {
        self.uses_total
    }

    /// The steps. Each rests on those before it, and the last is about the cell in question.
    pub fn steps(&self) -> &[ProofStep] {
        &self.steps
    }

    /// A shorter proof that takes the flagged mines as known: the steps that are still needed, and
    /// the flags that they rely on. The last step always stays.
    pub fn leaning_on(&self, is_flagged: impl Fn(Cell) -> bool) -> (Vec<&ProofStep>, Vec<Cell>) {
        let mut steps = Vec::new();
        let mut flags = BTreeSet::new();
        let mut needed = BTreeSet::new();
        for step in self.steps.iter().rev() {
            if steps.is_empty() || step.cells.iter().any(|cell| needed.contains(cell)) {
                for &(cell, mine) in &step.given {
                    if mine && is_flagged(cell) {
                        flags.insert(cell);
                    } else {
                        needed.insert(cell);
                    }
                }
                steps.push(step);
            }
        }
        steps.reverse();
        (steps, flags.into_iter().collect())
    }

    /// The step that is hardest to see: the last that needs more than one number, or else the last.
    pub fn key_step(&self) -> Option<&ProofStep> {
        self.steps.iter().rfind(|step| !matches!(step.reason, Reason::One(_))).or(self.steps.last())
    }
}

/// An open cell and the number on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    /// Where it is.
    pub cell: Cell,
    /// What it shows.
    pub value: u8,
}

/// One step of a [`Proof`]. It shows that some cells are all mines, or all safe.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ProofStep {
    /// The cells that this step settles.
    pub cells: Vec<Cell>,
    /// Whether they are mines.
    pub mine: bool,
    /// The cells that earlier steps settled and this one relies on, and whether each is a mine.
    pub given: Vec<(Cell, bool)>,
    /// How it follows, in the detail that it takes to put it into words.
    pub reason: Reason,
    /// What players call it.
    pub pattern: Option<Pattern>,
}

/// The kind of reasoning in a [`ProofStep`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Argument {
    /// One number already has all its mines, or needs all its covered cells.
    OneNumber,
    /// Two numbers limit the mines in the cells that they share.
    TwoNumbers,
    /// Several numbers pass on how many mines some cells hold at least, or at most.
    Chain,
    /// If the opposite were true, no placing of mines would fit the step's numbers.
    Contradiction,
    /// If the opposite were true, the total of mines could not be met.
    Total,
}

impl ProofStep {
    /// The kind of reasoning that it takes.
    pub fn argument(&self) -> Argument {
        match self.reason {
            Reason::One(_) => Argument::OneNumber,
            Reason::Two { .. } => Argument::TwoNumbers,
            Reason::Chain(_) => Argument::Chain,
            Reason::Trial(_) | Reason::Cases(_) => Argument::Contradiction,
            Reason::Total { .. } => Argument::Total,
        }
    }

    /// The open cells whose numbers it uses. One that is used twice may be listed twice.
    pub fn numbers(&self) -> Vec<Cell> {
        let of_line = |line: &TrialLine| match line.event {
            TrialEvent::Forces(number, ..) | TrialEvent::Breaks(number, _) => Some(number.cell),
            TrialEvent::Suppose(..) => None,
        };
        match &self.reason {
            Reason::One(number) => vec![number.cell],
            Reason::Two { needy, tight, .. } => vec![needy.cell, tight.cell],
            Reason::Chain(links) => links.iter().map(|link| link.number.cell).collect(),
            Reason::Trial(lines) => lines.iter().filter_map(of_line).collect(),
            Reason::Cases(numbers) | Reason::Total { numbers, .. } => {
                numbers.iter().map(|number| number.cell).collect()
            }
        }
    }
}

named_enum! {
    /// The patterns that players know.
    pub enum PatternShape {
        /// A 1 whose cells all touch another 1.
        OneOne = "1-1",
        /// A 2 with one cell that a 1 does not touch.
        OneTwo = "1-2",
        /// Along a wall, the mines are by the 1s.
        OneTwoOne = "1-2-1",
        /// Along a wall, the mines are by the 2s.
        OneTwoTwoOne = "1-2-2-1",
        /// The total of mines decides.
        Counting = "counting",
    }
}

/// A shape, as it stands in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern {
    /// Which it is.
    pub shape: PatternShape,
    /// Whether it shows only once known mines are taken off the numbers.
    pub is_reduced: bool,
}

/// The numbers and cells that a [`ProofStep`] argues from. [`Argument`] is its kind alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// A number has all its mines, or needs all its cells.
    One(Number),
    /// `needy` must put as many mines into the cells that they share as `tight` can take.
    Two {
        /// Its own cells are mines.
        needy: Number,
        /// Its own cells are safe.
        tight: Number,
        /// The covered cells that both touch.
        shared: Vec<Cell>,
        /// The mines among those.
        mines: usize,
    },
    /// Each link rests on those before it, and the last settles the step's cells.
    Chain(Vec<Link>),
    /// Supposing the opposite leads, in every case, to a number that cannot be met.
    Trial(Vec<TrialLine>),
    /// No way to meet these numbers has the opposite, and there are too many ways to list.
    Cases(Vec<Number>),
    /// With the opposite, these numbers and the other cells cannot hold the mines that are left.
    Total {
        /// The numbers that take part.
        numbers: Vec<Number>,
        /// The mines that simpler steps have placed.
        placed: Vec<Cell>,
        /// How many other mines there are.
        left: usize,
        /// The fewest that the opposite would take.
        fewest: usize,
        /// The most that the opposite would have room for.
        most: usize,
    },
}

/// One link of a [`Reason::Chain`]: what a number says of some of its cells.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// The number.
    pub number: Number,
    /// Those cells.
    pub cells: Vec<Cell>,
    /// The mines among them.
    pub bound: Bound,
    /// The places in the chain of the links that it rests on, which are about its other cells.
    pub after: Vec<usize>,
    /// The settled cells that it rests on, and whether each is a mine. They are all of one kind.
    pub given: Vec<(Cell, bool)>,
}

/// A limit on the mines in some cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    /// There are this many or more.
    AtLeast(usize),
    /// There are this many or fewer.
    AtMost(usize),
}

/// One line of a [`Reason::Trial`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TrialLine {
    /// How many suppositions it stands under, besides the first.
    pub depth: usize,
    /// What happens.
    pub event: TrialEvent,
}

/// What happens on a [`TrialLine`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TrialEvent {
    /// Suppose that the cell is a mine (true) or safe.
    Suppose(Cell, bool),
    /// The number then makes these cells mines (true) or safe.
    Forces(Number, Vec<Cell>, bool),
    /// The number then has too many mines (true) or too few.
    Breaks(Number, bool),
}
