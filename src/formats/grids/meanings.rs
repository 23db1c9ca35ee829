//! The fourth stage: gives the symbols of a cut their meanings. A symbol with several is tried in
//! each, and of the assignments that fit the numbers and the header, the plainest is taken.

use super::cut::Cut;
use super::locate::Block;
use crate::formats::legend::as_typed;
use crate::formats::symbols::Meaning::{Blank, Covered, Flag, Mine, Safe};
use crate::formats::symbols::{self, EMPTY_FIELD, Meaning};
use crate::formats::text::{is_garbled, stray_char};
use crate::formats::{Fault, FileError, Legend};
use crate::grid::Cell;
use crate::mines::{Layout, Position};
use crate::solver;
use std::collections::BTreeSet;

/// More assignments than this are not tried, as each may need the solver.
const MAX_ASSIGNMENTS: usize = 81;
const MAX_LEGENDS: usize = 3;

/// A meaning for each symbol that is not a number.
pub(super) type Assignment = Vec<(char, Meaning)>;

pub(super) struct LayoutReading {
    pub(super) layout: Layout,
    /// The cells whose digits disagree with the mines.
    pub(super) wrong_digits: Vec<Cell>,
    /// The meanings that the reader had to work out, which the player is told of.
    pub(super) inferred: Assignment,
}

pub(super) struct PositionReading {
    pub(super) position: Position,
    pub(super) flags: BTreeSet<Cell>,
    /// Whether any layout fits it.
    pub(super) fits: bool,
    pub(super) inferred: Assignment,
}

/// A cut, with what the file and the player say about it.
#[derive(Clone, Copy)]
pub(super) struct Symbols<'a> {
    pub(super) cut: &'a Cut,
    pub(super) block: &'a Block,
    pub(super) legend: &'a Legend,
}

impl Symbols<'_> {
    fn is_number(self, c: char) -> bool {
        ('0'..='8').contains(&c) && self.legend.meaning(c).is_none()
    }

    /// Whether a cell shows one of 1 to 8.
    pub(super) fn has_numbers(self) -> bool {
        self.cut.counts.keys().any(|&c| c != '0' && self.is_number(c))
    }

    fn signs(self) -> Vec<char> {
        self.cut.counts.keys().copied().filter(|&c| !self.is_number(c)).collect()
    }

    fn is_in_legend(self, c: char) -> bool {
        self.legend.meaning(c).is_some()
    }

    fn is_unknown(self, c: char) -> bool {
        // David Hill's programs write I and O for a covered cell. Elsewhere they are slips.
        let is_hills = self.block.header.is_some() && matches!(c, 'I' | 'O');
        symbols::in_position(c).is_empty()
            && !self.is_number(c)
            && !self.is_in_legend(c)
            && !is_hills
    }

    /// Whether there is a symbol that only a position has.
    pub(super) fn has_position_sign(self) -> bool {
        self.signs().into_iter().any(|c| match self.legend.meaning(c) {
            Some(meaning) => matches!(meaning, Covered | Flag),
            None => !self.is_unknown(c) && symbols::in_layout(c).is_none(),
        })
    }

    /// Every way to combine the meanings that `options` gives for each of `signs`.
    fn assignments(
        self,
        signs: &[char],
        options: impl Fn(char) -> Vec<Meaning>,
    ) -> Result<Vec<Assignment>, FileError> {
        let mut assignments = vec![Assignment::new()];
        for &sign in signs {
            let meanings = options(sign);
            if meanings.is_empty() || is_garbled(sign) || sign.is_control() {
                return Err(self.cut.fault_at(|c| c == sign, stray_char(sign)));
            }
            let extended = |assignment: &Assignment| {
                let with = |&meaning: &Meaning| [&assignment[..], &[(sign, meaning)]].concat();
                meanings.iter().map(with).collect::<Vec<Assignment>>()
            };
            assignments = assignments.iter().flat_map(extended).collect();
            if assignments.len() > MAX_ASSIGNMENTS {
                return Err(self.stray(&[]));
            }
        }
        Ok(assignments)
    }

    /// Blames the symbol that is most likely a slip, and offers the `fitting` assignments as legends.
    fn stray(self, fitting: &[&Assignment]) -> FileError {
        let likelihood = |&c: &char| {
            (self.is_in_legend(c), !self.is_unknown(c), "*.".contains(c), self.cut.counts[&c])
        };
        let sign = self.signs().into_iter().min_by_key(likelihood).unwrap_or('0');
        self.refusal(sign, stray_char(as_typed(sign)), fitting)
    }

    fn refusal(self, sign: char, fault: Fault, assignments: &[&Assignment]) -> FileError {
        let legend_of = |assignment: &&Assignment| {
            let mut legend = Legend::default();
            for &(sign, meaning) in *assignment {
                legend.add(sign, meaning);
            }
            legend
        };
        let legends = assignments.iter().take(MAX_LEGENDS).map(legend_of).collect();
        FileError { legends, ..self.cut.fault_at(|c| c == sign, fault) }
    }

    /// Whether `assignment` gives a symbol a meaning that is more likely to hide a slip: one that
    /// another symbol has already, or one that only a lone unknown symbol has.
    fn hides_a_slip(self, assignment: &Assignment, is_layout: bool) -> bool {
        let has_zero = self.cut.has('0') && self.is_number('0');
        assignment.iter().any(|&(sign, meaning)| {
            // These mark the mine that was stepped on.
            let is_free = |c: char| is_layout && "@💥".contains(c);
            let is_twin = |&(other, its): &(char, Meaning)| {
                other != sign && its == meaning && !is_free(other)
            };
            let has_twin = assignment.iter().any(is_twin);
            let is_like_zero = has_zero && matches!(meaning, Safe | Blank);
            if self.is_in_legend(sign) || is_free(sign) {
                false
            } else if self.is_unknown(sign) {
                let is_lone = self.cut.counts[&sign] == 1;
                let is_in_word = sign.is_alphabetic() && self.cut.size.rows() == 1;
                has_twin
                    || is_like_zero
                    || is_in_word
                    || is_lone && (!is_layout || meaning == Blank)
            } else if sign == ' ' {
                assignment.iter().any(|&(other, its)| other != ' ' && matches!(its, Safe | Blank))
            } else {
                let is_mine_as_zero = is_like_zero && symbols::in_layout(sign) == Some(Mine);
                let has_unnamed_twin =
                    assignment.iter().any(|other| is_twin(other) && !self.is_in_legend(other.0));
                is_layout && (has_unnamed_twin || is_mine_as_zero)
            }
        })
    }

    pub(super) fn as_layout(self) -> Result<LayoutReading, FileError> {
        let is_binary = self.cut.has_only("01");
        let signs =
            if is_binary { self.cut.counts.keys().copied().collect() } else { self.signs() };
        let has_numbers = self.has_numbers() && !is_binary;
        let is_pair = signs.len() == 2 && self.cut.counts.len() == 2;
        let is_announced = self.block.header.is_some() || self.block.total.is_some();
        let usual = |c: char| match c {
            '0' | '?' => Some(Safe),
            '1' | '#' => Some(Mine),
            _ => symbols::in_layout(c),
        };
        let options = |c: char| match (self.legend.meaning(c), symbols::in_layout(c)) {
            (Some(Covered | Flag), _) => vec![],
            (Some(meaning), _) => vec![meaning],
            _ if is_binary && !is_pair => usual(c).into_iter().collect(),
            _ if symbols::in_position(c) == [Flag] && usual(c).is_none() && c != '!' => vec![],
            (_, None) if self.is_unknown(c) && has_numbers => vec![Mine, Safe, Blank],
            (_, None) if self.is_unknown(c) => vec![Mine, Safe],
            (_, None)
                if is_announced
                    && !is_binary
                    && !self.legend.has(Mine)
                    && !self.legend.has(Safe) =>
            {
                vec![]
            }
            _ if is_pair && c != ' ' => vec![Mine, Safe],
            (_, Some(Mine)) if "xX".contains(c) => vec![Mine, Safe],
            (_, meaning) => meaning.into_iter().collect(),
        };
        let oddness = |assignment: &Assignment| -> usize {
            let of_sign =
                |&(c, meaning): &(char, Meaning)| match usual(c) {
                    Some(usual) if usual != meaning && !self.is_in_legend(c) => {
                        if "#?xX".contains(c) { 1 } else { 3 }
                    }
                    _ => 0,
                };
            let is_all_alike = is_pair && assignment[0].1 == assignment[1].1;
            assignment.iter().map(of_sign).sum::<usize>() + 10 * usize::from(is_all_alike)
        };
        let mut assignments = self.assignments(&signs, options)?;
        // Mines are usually the fewer, which orders the legends of a refusal.
        let mines = |assignment: &Assignment| -> usize {
            assignment.iter().filter(|it| it.1 == Mine).map(|it| self.cut.counts[&it.0]).sum()
        };
        assignments.sort_by_key(|assignment| (oddness(assignment), mines(assignment)));
        let read = |assignment: &Assignment| self.layout_of(assignment, has_numbers);
        let fits = |assignment: &&Assignment| {
            read(assignment).is_ok_and(|reading| reading.wrong_digits.is_empty())
        };
        let has_unknown = !is_binary && signs.iter().any(|&c| self.is_unknown(c));
        let plain: Vec<&Assignment> =
            assignments.iter().filter(|assignment| !self.hides_a_slip(assignment, true)).collect();
        if let [only] = plain[..]
            && !has_unknown
        {
            return read(only);
        }
        // Where the numbers or the header rule out the usual meanings, that is the fault.
        let least = plain.first().map_or(0, |assignment| oddness(assignment));
        let fitting: Vec<&Assignment> = plain
            .iter()
            .copied()
            .filter(|assignment| oddness(assignment) == least)
            .filter(fits)
            .collect();
        let is_mine = |assignment: &Assignment, sign: char| assignment.contains(&(sign, Mine));
        let Some(&best) = fitting.first() else {
            return match plain.first() {
                Some(assignment) if !has_unknown => read(assignment),
                _ => Err(self.stray(&assignments.iter().filter(fits).collect::<Vec<_>>())),
            };
        };
        match signs.iter().find(|&&sign| {
            fitting.iter().any(|assignment| is_mine(assignment, sign) != is_mine(best, sign))
        }) {
            Some(&sign) => Err(self.refusal(sign, Fault::MineOrSafe(as_typed(sign)), &fitting)),
            None => read(best),
        }
    }

    fn layout_of(
        self,
        assignment: &Assignment,
        has_numbers: bool,
    ) -> Result<LayoutReading, FileError> {
        let cut = self.cut;
        let is_mine = |&cell: &Cell| meaning_in(assignment, cut.at(cell)) == Some(Mine);
        let layout = Layout::new(cut.size, cut.size.cells().filter(is_mine))
            .map_err(|error| cut.fault(error))?;
        let found = layout.mine_count();
        let has_odd_sign = cut.has('0') && !cut.has_only("01.");
        if (has_numbers || has_odd_sign) && found == 0 {
            // More likely a slip in a grid of 0 and 1 than a board with numbers and no mines.
            return Err(cut.fault_at(|c| c != '0' && c != '1', Fault::NumbersWithoutMines));
        }
        let stated = self.block.header.map(|header| header.mines).or(cut.heading.mines);
        if let Some(stated) = stated.filter(|&stated| stated != found) {
            return Err(cut.fault(Fault::MineCount { stated, found }));
        }
        let sides = (cut.size.rows(), cut.size.cols());
        if let (Ok(Some(mines)), Some(stated)) =
            (cut.heading.check_size(cut.size), cut.heading.sides)
            && mines != found
        {
            return Err(cut.fault(Fault::WrongHeader { stated, found: sides }));
        }
        if let Some(stated) = cut.heading.lone
            && stated != found
            && sides != (stated, stated)
            && cut.lone_as_title.is_none()
        {
            return Err(cut.fault(Fault::MineCount { stated, found }));
        }
        // Without other numbers, a 0 or a space is just the sign for a safe cell.
        let shown = |c: char| match meaning_in(assignment, c) {
            None => c.to_digit(9).map(|digit| digit as u8),
            Some(Blank) => Some(0),
            Some(Safe) if as_typed(c) == ' ' && !self.is_in_legend(c) => Some(0),
            Some(_) => None,
        };
        let is_wrong = |&cell: &Cell| {
            has_numbers && shown(cut.at(cell)).is_some_and(|it| layout.number(cell) != Some(it))
        };
        let wrong_digits = cut.size.cells().filter(is_wrong).collect();
        let is_usual = |it: &(char, Meaning)| matches!(it, ('*' | '1', Mine) | ('.' | '0', Safe));
        let inferred = assignment
            .iter()
            .copied()
            .filter(|it| !is_usual(it) && !self.is_in_legend(it.0))
            .collect();
        Ok(LayoutReading { layout, wrong_digits, inferred })
    }

    /// The total of mines that the file gives for a position.
    pub(super) fn total(self) -> Option<usize> {
        let heading = &self.cut.heading;
        let size = self.cut.size;
        let lone = heading.lone.filter(|&number| (size.rows(), size.cols()) != (number, number));
        let beside_side = heading.check_size(size).ok().flatten();
        let in_words = self.block.total.map(|(total, _)| total);
        self.block
            .header
            .map(|header| header.mines)
            .or(heading.mines)
            .or(in_words)
            .or(beside_side)
            .or(lone)
    }

    /// `covers` are symbols to take as covered cells, whatever the table says.
    pub(super) fn as_position(self, covers: &str) -> Result<PositionReading, FileError> {
        let signs = self.signs();
        let has_usual_cover = signs.iter().any(|&c| "#Hh".contains(c) && !self.is_in_legend(c));
        let options = |c: char| match self.legend.meaning(c) {
            Some(Mine) => vec![Flag],
            Some(Safe) => vec![Covered],
            Some(meaning) => vec![meaning],
            None if covers.contains(c) => vec![Covered],
            None if c == '9' => vec![],
            None if self.is_unknown(c) => vec![Covered, Blank, Flag],
            None if has_usual_cover && "._".contains(c) => vec![Blank],
            None if "IO".contains(c) => vec![Covered],
            None => symbols::in_position(c).to_vec(),
        };
        let doubts: Vec<char> = signs.iter().copied().filter(|&c| options(c).len() > 1).collect();
        let is_all_flagged = self.total() == Some(self.cut.counts.get(&'F').copied().unwrap_or(0));
        // `.` is a blank in the format that has this header, and on a won board of ours.
        let is_dot_blank = (self.block.header.is_some() || is_all_flagged) && doubts == ['.'];
        // Two symbols seldom mean one thing, and `/` and a space are more likely blank.
        let oddness = |assignment: &Assignment| {
            let count = |meaning| assignment.iter().filter(|it| it.1 == meaning).count();
            let blanks = count(Blank) + usize::from(self.cut.has('0') && self.is_number('0'));
            let is_odd = |it: &&(char, Meaning)| match **it {
                (sign, Flag) => self.is_unknown(sign),
                ('/' | EMPTY_FIELD, meaning) => meaning == Covered,
                _ => false,
            };
            if is_dot_blank {
                return (usize::from(assignment.contains(&('.', Covered))), 0);
            }
            (count(Covered).max(1) + blanks.max(1), assignment.iter().filter(is_odd).count())
        };
        let flags = |assignment: &Assignment| -> usize {
            assignment.iter().filter(|it| it.1 == Flag).map(|it| self.cut.counts[&it.0]).sum()
        };
        let mut assignments = self.assignments(&signs, options)?;
        assignments.sort_by_key(|assignment| (oddness(assignment), flags(assignment)));
        let read = |assignment: &Assignment| {
            let (position, flags) = self.position_of(assignment);
            let is_inferred = |&(sign, meaning): &(char, Meaning)| {
                let is_chosen = doubts.contains(&sign) && (sign, meaning) != ('.', Blank);
                (is_chosen || "xX !".contains(sign) || covers.contains(sign))
                    && !self.is_in_legend(sign)
            };
            let inferred = assignment.iter().copied().filter(is_inferred).collect();
            PositionReading { fits: can_be(&position), position, flags, inferred }
        };
        let plain: Vec<&Assignment> =
            assignments.iter().filter(|assignment| !self.hides_a_slip(assignment, false)).collect();
        for equals in plain.chunk_by(|a, b| oddness(a) == oddness(b)) {
            let readings = equals.iter().map(|&assignment| (assignment, read(assignment)));
            let (fitting, readings): (Vec<&Assignment>, Vec<_>) =
                readings.filter(|(_, reading)| reading.fits).unzip();
            let Some(best) = readings.into_iter().next() else { continue };
            // Flag against covered is no doubt, since flags are not trusted.
            let is_blank =
                |assignment: &Assignment, sign: char| assignment.contains(&(sign, Blank));
            let is_in_doubt = |&&sign: &&char| {
                fitting
                    .iter()
                    .any(|assignment| is_blank(assignment, sign) != is_blank(fitting[0], sign))
            };
            return match doubts.iter().find(is_in_doubt) {
                Some(&sign) => {
                    Err(self.refusal(sign, Fault::CoveredOrBlank(as_typed(sign)), &fitting))
                }
                None => Ok(best),
            };
        }
        match plain.first() {
            Some(assignment) if !signs.iter().any(|&c| self.is_unknown(c)) => Ok(read(assignment)),
            _ => Err(self.stray(
                &assignments
                    .iter()
                    .filter(|assignment| read(assignment).fits)
                    .take(MAX_LEGENDS)
                    .collect::<Vec<_>>(),
            )),
        }
    }

    fn position_of(self, assignment: &Assignment) -> (Position, BTreeSet<Cell>) {
        let size = self.cut.size;
        let number = |cell| match meaning_in(assignment, self.cut.at(cell)) {
            None => self.cut.at(cell).to_digit(9).map(|digit| digit as u8),
            Some(Blank) => Some(0),
            Some(_) => None,
        };
        let position = match self.total() {
            Some(mines) => Position::new(size, mines, number),
            None => Position::without_total(size, number),
        };
        let flags = size
            .cells()
            .filter(|&cell| meaning_in(assignment, self.cut.at(cell)) == Some(Flag))
            .collect();
        (position, flags)
    }
}

fn meaning_in(assignment: &Assignment, symbol: char) -> Option<Meaning> {
    assignment.iter().find(|entry| entry.0 == symbol).map(|entry| entry.1)
}

/// Whether any layout fits `position`. Most wrong ones fail the first test, which needs no solver.
fn can_be(position: &Position) -> bool {
    let size = position.size();
    let has_room = |cell| match position.number(cell) {
        None | Some(0) => true,
        Some(number) => {
            size.neighbours(cell).filter(|&near| position.is_covered(near)).count() >= number.into()
        }
    };
    size.cells().all(has_room) && solver::odds(position).is_ok()
}
