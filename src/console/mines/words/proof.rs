//! Proofs in words: a numbered line for each step, each of which can be checked on the board.

use super::chain::link_line;
use super::facts::Facts;
use crate::console::words::{Cells, List, Localized, Mines, Say, Voice};
use mineline::Cell;
use mineline::solver::{Number, Pattern, ProofStep, Reason, TrialEvent, TrialLine};

words! {
    pub enum ProofLine {
        Number { value: u8, cell: Cell } => "the {value} at {cell}", "{cell} 的 {value}";
        Zero { number: Number, result: Facts } => "{number} touches no mine, so {result}.", "{number} 周围没有雷，所以 {result}。";
        Full { number: Number, mines: Mines, given: List<Cell>, result: Facts } =>
            "{number} already touches {mines}, at {given}. So {result}.", "{number} 已经有了 {mines}：{given}。所以 {result}。";
        Needed { number: Number, result: Facts } =>
            "{number} has just one covered neighbour, so {result}.", "{number} 旁边只有一个未打开的格子，所以 {result}。";
        NeededAll { number: Number, count: u8, result: Facts } =>
            "{number} has just {count} covered neighbours, so {result}.", "{number} 旁边只有 {count} 个未打开的格子，所以 {result}。";
        NeededApart { number: Number, given: Facts, cells: Cells, result: Facts } =>
            "{given}, which leaves {number} just {cells}. So {result}.", "{given}，{number} 旁边就只剩 {cells}。所以 {result}。";
        Named { pattern: Pattern } => "this is {pattern}. ", "思路：{pattern}。";
        Given { facts: Facts } => "we know that {facts}. ", "已知 {facts}。";
        Inside { needy: Number, tight: Number, mines: Mines, shared: List<Cell>, result: Facts } =>
            "{needy} must have its {mines} among {shared}. These all touch {tight}, which then has all its mines. So {result}.",
            "{needy} 所需的 {mines}只能在 {shared} 之中。这些格子都与 {tight} 相邻，它的雷就够了，所以 {result}。";
        Filled { needy: Number, tight: Number, mines: Mines, shared: List<Cell>, room: usize, result: Facts } =>
            "{needy} needs at least {mines} among {shared}, as it has room for only {room} elsewhere. That fills {tight}, so {result}.",
            "{needy} 在别处最多只有 {room} 颗雷，因此 {shared} 之中至少有 {mines}。这样 {tight} 就满了，所以 {result}。";
        Spilled { needy: Number, tight: Number, mines: Mines, shared: List<Cell>, room: usize, result: Facts } =>
            "{tight} allows at most {mines} among {shared}. That leaves {needy} needing {room} more elsewhere, so {result}.",
            "{tight} 最多允许 {shared} 之中有 {mines}。{needy} 还差 {room} 颗，只能在别处，所以 {result}。";
        Suppose { fact: Facts } => "suppose that {fact}.", "假设 {fact}。";
        Case { fact: Facts } => "if {fact}:", "如果 {fact}：";
        Forces { number: Number, result: Facts } => "then {number} means that {result}.", "那么根据 {number}，{result}。";
        Breaks { number: Number, how: Localized } => "but then {number} has {how}.", "可这样一来，{number} 周围的雷就{how}。";
        Hence { result: Facts } => "that cannot be, so {result}.", "出现矛盾，所以 {result}。";
        Cases { numbers: List<Number>, result: Facts } =>
            "try every way to place mines around {numbers}: in each that fits, {result}.", "在满足 {numbers} 的每一种布雷方式中，{result}。";
        Total { mines: Mines } => "the board has {mines} in all. ", "棋盘上一共有 {mines}。";
        Left { placed: List<Cell>, left: Mines } => "the numbers prove mines at {placed}; ask \"why\" for any of them. The total leaves {left}. ",
            "由数字可以证明 {placed} 是雷（可用“为什么”查看理由）。从总雷数里减去，还剩 {left}。";
        WithNumbers { numbers: List<Number> } => ", given {numbers},", "根据 {numbers}，";
        TooFewLeft { opposite: Facts, numbers: Option<Box<ProofLine>>, fewest: usize, result: Facts } =>
            "If {opposite}, then{numbers} at least {fewest} are needed. So {result}.", "如果 {opposite}，{numbers}至少需要 {fewest} 颗。所以 {result}。";
        TooManyLeft { opposite: Facts, numbers: Option<Box<ProofLine>>, most: usize, result: Facts } =>
            "If {opposite}, then{numbers} there is room for at most {most}. So {result}.", "如果 {opposite}，{numbers}最多只放得下 {most} 颗。所以 {result}。";
        NotExactly { opposite: Facts, numbers: Option<Box<ProofLine>>, result: Facts } =>
            "If {opposite}, then{numbers} there must be more or fewer than that. So {result}.", "如果 {opposite}，{numbers}雷数不是多了就是少了。所以 {result}。";
        Skipped { steps: usize } => "({steps} earlier steps are left out. \"why ROW COL\" explains any cell that they settle.)",
            "（省略了前面 {steps} 步。其中任何一格都可以用“为什么 行 列”查看理由。）";
    }
}

impl Say for Number {
    fn say(&self, voice: Voice) -> String {
        ProofLine::Number { value: self.value, cell: self.cell }.say(voice)
    }
}

/// One numbered line of a step. A chain has a line for each link, and any other step has just one.
pub struct Numbered {
    pub step: ProofStep,
    /// The number of the step's first line.
    pub first: usize,
    /// Which of its lines this is, from 0.
    pub place: usize,
}

impl Say for Numbered {
    fn say(&self, voice: Voice) -> String {
        let name = self.step.pattern.map(|pattern| sentence(ProofLine::Named { pattern }, voice));
        let number = self.first + self.place;
        format!("{number:2}. {}{}", name.unwrap_or_default(), say_step(self, voice))
    }
}

fn sentence(line: impl Say, voice: Voice) -> String {
    let mut text = line.say(voice);
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

fn say_step(Numbered { step, first, place }: &Numbered, voice: Voice) -> String {
    let result = Facts::all(&step.cells, step.mine);
    let given = Facts(step.given.clone());
    let known = match step.reason {
        Reason::One(_) => String::new(),
        _ if step.given.is_empty() => String::new(),
        _ => sentence(ProofLine::Given { facts: Facts(step.given.clone()) }, voice),
    };
    let line = match &step.reason {
        &Reason::One(number) => match (step.mine, step.given.is_empty()) {
            (false, true) => ProofLine::Zero { number, result },
            (false, false) => {
                let given = List::of(step.given.iter().map(|&(cell, _)| cell)).with_and();
                ProofLine::Full { number, mines: Mines(number.value.into()), given, result }
            }
            (true, true) if number.value == 1 => ProofLine::Needed { number, result },
            (true, true) => ProofLine::NeededAll { number, count: number.value, result },
            (true, false) => {
                ProofLine::NeededApart { number, given, cells: Cells(number.value.into()), result }
            }
        },
        &Reason::Two { needy, tight, ref shared, mines } => {
            let room = usize::from(needy.value) - mines;
            let mines = Mines(mines);
            let shared = List::of(shared.clone()).with_and();
            match (step.mine, room) {
                (true, _) => ProofLine::Spilled { needy, tight, mines, shared, room, result },
                (false, 0) => ProofLine::Inside { needy, tight, mines, shared, result },
                (false, _) => ProofLine::Filled { needy, tight, mines, shared, room, result },
            }
        }
        Reason::Trial(lines) => {
            let lines = lines.iter().map(|line| say_trial_line(line, voice));
            let lines: Vec<String> =
                lines.chain([sentence(ProofLine::Hence { result }, voice)]).collect();
            return known + &lines.join("\n    ");
        }
        Reason::Cases(numbers) => ProofLine::Cases {
            numbers: List::up_to(numbers.iter().copied(), 30).with_and(),
            result,
        },
        Reason::Chain(links) => return sentence(link_line(&links[*place], *first), voice),
        &Reason::Total { ref numbers, ref placed, left, fewest, most } => {
            let listed = List::up_to(numbers.iter().copied(), 30).with_and();
            let numbers =
                (!listed.is_empty()).then(|| Box::new(ProofLine::WithNumbers { numbers: listed }));
            let opposite = Facts::all(&step.cells, !step.mine);
            let line = match () {
                () if fewest > left => ProofLine::TooFewLeft { opposite, numbers, fewest, result },
                () if most < left => ProofLine::TooManyLeft { opposite, numbers, most, result },
                () => ProofLine::NotExactly { opposite, numbers, result },
            };
            let left = Mines(left);
            let count = if placed.is_empty() {
                ProofLine::Total { mines: left }
            } else {
                ProofLine::Left { placed: List::up_to(placed.iter().copied(), 16).with_and(), left }
            };
            // The known mines are named with the count.
            let safe = Facts(step.given.iter().copied().filter(|&(_, mine)| !mine).collect());
            let known =
                (!safe.0.is_empty()).then(|| sentence(ProofLine::Given { facts: safe }, voice));
            return known.unwrap_or_default() + &sentence(count, voice) + &line.say(voice);
        }
    };
    known + &sentence(line, voice)
}

fn say_trial_line(TrialLine { depth, event }: &TrialLine, voice: Voice) -> String {
    let (indent, line) = match *event {
        TrialEvent::Suppose(cell, mine) if *depth == 0 => {
            (0, ProofLine::Suppose { fact: Facts::all(&[cell], mine) })
        }
        TrialEvent::Suppose(cell, mine) => {
            (depth - 1, ProofLine::Case { fact: Facts::all(&[cell], mine) })
        }
        TrialEvent::Forces(number, ref cells, mine) => {
            (*depth, ProofLine::Forces { number, result: Facts::all(cells, mine) })
        }
        TrialEvent::Breaks(number, true) => {
            (*depth, ProofLine::Breaks { number, how: Localized("too many mines", "太多了") })
        }
        TrialEvent::Breaks(number, false) => {
            (*depth, ProofLine::Breaks { number, how: Localized("too few mines", "不够了") })
        }
    };
    "  ".repeat(indent) + &sentence(line, voice)
}
