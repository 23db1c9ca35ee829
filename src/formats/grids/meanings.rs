//! The third step: gives the symbols of a grid their meanings, and checks the whole grid under them.

use super::cut::{Grid, Spaces};
use crate::formats::Meaning::{self, Blank, Covered, Flag, Mine, Safe};
use crate::formats::symbols::{in_layout, in_position, is_known};
use crate::formats::text::is_garbled;
use crate::formats::{Document, Fault, FileError, GridKind, Legend, ParsedFile};
use crate::grid::Cell;
use crate::mines::{Layout, Position};
use crate::solver;

/// With more signs than this, only their usual meanings are tried.
const MAX_FREE_SIGNS: usize = 4;
const MAX_READINGS: usize = 81;
/// These mark the mine that was stepped on, so they may stand beside another symbol for a mine.
const HIT_MINES: &str = "@💥";

/// How well a meaning suits a symbol.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    Usual,
    LessUsual,
    /// More likely a typing mistake. It takes a legend to read a grid so.
    Slip,
}

/// A grid with a meaning for each *sign*, which is a symbol other than a cell's number.
#[derive(Clone)]
pub(super) struct Reading<'a> {
    pub(super) grid: &'a Grid,
    pub(super) kind: GridKind,
    pub(super) signs: Vec<(char, Meaning)>,
    /// The worst fit of any sign.
    pub(super) fit: Fit,
    /// How many signs share a meaning with another, and 1 more if a blank touches a covered cell.
    pub(super) oddities: usize,
}

/// A grid, with the player's legend.
#[derive(Clone, Copy)]
pub(super) struct Symbols<'a> {
    pub(super) grid: &'a Grid,
    pub(super) legend: &'a Legend,
}

impl<'a> Symbols<'a> {
    fn is_named(self, c: char) -> bool {
        self.legend.meaning(c).is_some()
    }

    fn is_binary(self) -> bool {
        self.grid.has_only("01") || self.legend.meaning('1') == Some(Mine)
    }

    fn is_number(self, c: char) -> bool {
        ('0'..='8').contains(&c) && !self.is_named(c)
    }

    pub(super) fn has_numbers(self) -> bool {
        self.grid.counts.keys().any(|&c| c != '0' && self.is_number(c))
    }

    /// Whether there is a symbol that, beside numbers, only a position has.
    pub(super) fn has_position_sign(self) -> bool {
        self.grid.counts.keys().any(|&c| !in_position(c).is_empty() && in_layout(c).is_none())
    }

    pub(super) fn shows_mine(self) -> bool {
        self.grid.counts.keys().any(|&c| in_layout(c) == Some(Mine) && in_position(c) == [Flag])
    }

    fn fit_in_layout(self, c: char, meaning: Meaning) -> Fit {
        let counts = &self.grid.counts;
        let has_numbers = self.has_numbers() && !self.is_binary();
        let is_pair = counts.len() == 2 && !has_numbers;
        let other = counts.keys().copied().find(|&it| it != c).unwrap_or(c);
        let usual = match c {
            '0' => Safe,
            '1' => Mine,
            _ if is_pair
                && c != ' '
                && self.is_named(other)
                && self.legend.meaning(other) != Some(meaning) =>
            {
                meaning
            }
            '#' | 'H' | 'h' | '?' | '!' if is_pair && !self.grid.facts.announces_position => {
                let is_usual = (c == '?') == (meaning == Safe);
                return if is_usual { Fit::Usual } else { Fit::LessUsual };
            }
            'x' | 'X' if meaning == Safe && counts.len() > 1 && !self.grid.has_any("0") => {
                return Fit::LessUsual;
            }
            // Only the numbers can show that an unknown symbol is a blank, and only if it repeats.
            _ if !is_known(c) && meaning == Blank => {
                return if counts[&c] == 1 { Fit::Slip } else { Fit::LessUsual };
            }
            _ if !is_known(c) && counts.len() > 1 && !c.is_ascii_digit()
                || c == '9' && meaning == Mine =>
            {
                meaning
            }
            _ => in_layout(c).unwrap_or(Flag),
        };
        if meaning == usual { Fit::Usual } else { Fit::Slip }
    }

    fn fit_in_position(self, c: char, meaning: Meaning) -> Fit {
        let facts = &self.grid.facts;
        match (c, meaning) {
            // David Hill's programs write these under their header.
            ('I' | 'O', Covered) if facts.has_header => Fit::Usual,
            ('I' | 'O', _) if facts.has_header => Fit::Slip,
            ('*', Covered) => Fit::Usual,
            ('.' | '_', Covered) if self.grid.has_any("#Hh") => Fit::Slip,
            (' ', Covered) if self.grid.spaces != Spaces::BetweenBars => Fit::Slip,
            (' ' | '/', Covered) => Fit::LessUsual,
            ('.', Covered) if facts.announces_position => Fit::LessUsual,
            _ if in_position(c).contains(&meaning)
                || !is_known(c) && self.grid.counts[&c] > 1 && self.has_numbers() =>
            {
                Fit::Usual
            }
            _ => Fit::Slip,
        }
    }

    /// Every way to read the grid as this kind, before the numbers are looked at.
    pub(super) fn readings(self, kind: GridKind) -> Vec<Reading<'a>> {
        let is_layout = kind == GridKind::Layout;
        let is_sign = |&c: &char| {
            !self.is_number(c) || is_layout && (self.is_binary() || !self.has_numbers())
        };
        let signs: Vec<char> = self.grid.counts.keys().copied().filter(is_sign).collect();
        let meanings: &[Meaning] = match kind {
            GridKind::Layout if self.has_numbers() && !self.is_binary() => &[Mine, Safe, Blank],
            GridKind::Layout => &[Mine, Safe],
            GridKind::Position => &[Covered, Blank, Flag],
        };
        let mut readings = vec![Reading {
            grid: self.grid,
            kind,
            signs: Vec::new(),
            fit: Fit::Usual,
            oddities: 0,
        }];
        for &c in &signs {
            let options: Vec<(Meaning, Fit)> = match self.legend.meaning(c) {
                _ if is_garbled(c) || c.is_control() => Vec::new(),
                Some(Mine) if !is_layout => vec![(Flag, Fit::Usual)],
                Some(Safe) if !is_layout => vec![(Covered, Fit::Usual)],
                Some(meaning) => vec![(meaning, Fit::Usual)],
                None if is_layout => {
                    meanings.iter().map(|&it| (it, self.fit_in_layout(c, it))).collect()
                }
                None => meanings.iter().map(|&it| (it, self.fit_in_position(c, it))).collect(),
            };
            let options =
                options.iter().filter(|it| it.1 < Fit::Slip || signs.len() <= MAX_FREE_SIGNS);
            let extended = options.flat_map(|&(meaning, fit)| {
                readings.iter().map(move |it| Reading {
                    signs: [&it.signs[..], &[(c, meaning)]].concat(),
                    fit: fit.max(it.fit),
                    ..*it
                })
            });
            readings = extended.collect();
            if readings.len() > MAX_READINGS {
                return Vec::new();
            }
        }
        readings.iter_mut().for_each(|reading| self.judge(reading));
        readings
    }

    /// Judges the meanings together: two symbols mean two things, and a position looks like a game.
    fn judge(self, reading: &mut Reading<'_>) {
        let is_layout = reading.kind == GridKind::Layout;
        let mut is_slip = self.lacks_signs_of_its_kind(reading);
        let is_inferred = |c: char| !self.is_named(c) && c != '0' && !HIT_MINES.contains(c);
        for &(c, meaning) in reading.signs.iter().filter(|it| is_inferred(it.0)) {
            let has_twin = self.has_twin(reading, c, meaning);
            let is_like_zero = self.grid.has_any("0") && self.is_number('0') && is_empty(meaning);
            let is_in_table =
                is_known(c) && c != ' ' || self.grid.facts.has_header && "IO".contains(c);
            let is_in_word = !is_in_table && c.is_alphabetic() && self.grid.size.rows() == 1;
            reading.oddities += usize::from(has_twin || is_like_zero);
            is_slip |=
                has_twin && is_layout || (has_twin || is_like_zero) && !is_in_table || is_in_word;
            // `*` is covered just when no other sign is.
            let has_cover = reading.signs.iter().any(|it| it.0 != c && it.1 == Covered);
            is_slip |= c == '*' && !is_layout && has_cover == (meaning == Covered);
        }
        if !is_slip && reading.fit < Fit::Slip && !is_layout {
            let touching = reading.blank_beside_covered();
            reading.oddities += usize::from(touching.is_some());
            // A space that makes the position odd is more likely the gap that a short row leaves.
            let is_lone = self.grid.counts.get(&' ') == Some(&1);
            let is_padding = self.grid.spaces == Spaces::Cells
                && !self.is_named(' ')
                && (touching == Some(' ') || is_lone && reading.oddities > 0);
            is_slip = is_padding || self.has_unlikely_flag(reading);
        }
        if is_slip {
            reading.fit = Fit::Slip;
        }
    }

    /// Whether another sign means what `c` does.
    fn has_twin(self, reading: &Reading<'_>, c: char, meaning: Meaning) -> bool {
        reading.signs.iter().any(|&(other, its)| match other {
            _ if other == c || is_known(c) && HIT_MINES.contains(other) => false,
            '0' => its == meaning && self.is_named('0'),
            _ => its == meaning || c == ' ' && is_empty(its) && is_empty(meaning),
        })
    }

    /// Whether a layout has several symbols but no mine, or a position has nothing to show that it is one.
    fn lacks_signs_of_its_kind(self, reading: &Reading<'_>) -> bool {
        if reading.kind == GridKind::Layout {
            return reading.signs.iter().all(|it| it.1 != Mine)
                && self.grid.counts.len() > 1
                && self.legend.symbols(Safe).count() < 2;
        }
        !(self.has_numbers()
            || self.has_position_sign()
            || self.legend.has(Covered)
            || self.legend.has(Flag)
            || self.grid.facts.has_header && !self.shows_mine())
    }

    /// An unknown symbol is a flag only if each touches a number, and no number has too many.
    fn has_unlikely_flag(self, reading: &Reading<'_>) -> bool {
        let grid = self.grid;
        let is_guess = |c| reading.meaning(c) == Some(Flag) && !is_known(c) && !self.is_named(c);
        reading.signs.iter().any(|it| is_guess(it.0))
            && grid.size.cells().any(|cell| match reading.number(cell) {
                Some(number) => grid.count_near(cell, is_guess) > number.into(),
                None => {
                    is_guess(grid.at(cell)) && grid.count_near(cell, |c| self.is_number(c)) == 0
                }
            })
    }
}

fn is_empty(meaning: Meaning) -> bool {
    matches!(meaning, Safe | Blank)
}

impl Reading<'_> {
    pub(super) fn meaning(&self, symbol: char) -> Option<Meaning> {
        self.signs.iter().find(|it| it.0 == symbol).map(|it| it.1)
    }

    /// The symbol of a blank that touches a covered cell. A game would have opened that cell.
    fn blank_beside_covered(&self) -> Option<char> {
        let is_covered = |c| self.meaning(c) == Some(Covered);
        let touches = |&cell: &Cell| {
            self.number(cell) == Some(0) && self.grid.count_near(cell, is_covered) > 0
        };
        self.grid.size.cells().find(touches).map(|cell| self.grid.at(cell))
    }

    /// The number that `cell` shows.
    fn number(&self, cell: Cell) -> Option<u8> {
        let symbol = self.grid.at(cell);
        match self.meaning(symbol) {
            None => symbol.to_digit(9).map(|digit| digit as u8),
            Some(Blank) => Some(0),
            Some(Safe) if symbol == ' ' && self.signs.len() < self.grid.counts.len() => Some(0),
            Some(_) => None,
        }
    }

    fn cells(&self, meaning: Meaning) -> impl Iterator<Item = Cell> {
        self.grid
            .size
            .cells()
            .filter(move |&cell| self.meaning(self.grid.at(cell)) == Some(meaning))
    }

    /// Mines are usually the fewer, so this orders the legends that a refusal offers.
    pub(super) fn mines_and_flags(&self) -> usize {
        self.signs
            .iter()
            .filter(|it| matches!(it.1, Mine | Flag))
            .map(|it| self.grid.counts[&it.0])
            .sum()
    }

    /// The cells whose numbers the grid contradicts at a glance.
    pub(super) fn wrong_numbers(&self) -> impl Iterator<Item = Cell> {
        self.grid.size.cells().filter(|&cell| {
            let Some(number) = self.number(cell).map(usize::from) else { return false };
            let near = self.grid.size.neighbours(cell).map(|near| self.meaning(self.grid.at(near)));
            let room = near.filter(|it| matches!(it, Some(Mine | Covered | Flag))).count();
            room < number || room > number && self.kind == GridKind::Layout
        })
    }

    /// The board, if the whole grid checks under this reading.
    pub(super) fn check(&self) -> Result<ParsedFile, FileError> {
        let Grid { size, facts, .. } = self.grid;
        if let Some(cell) = self.wrong_numbers().next() {
            return Err(self.grid.fault(cell.row(), Fault::WrongDigit { cell }));
        }
        if self.kind == GridKind::Position {
            let file = self.position();
            let fits = matches!(&file.document, Document::Position(it) if solver::odds(it).is_ok());
            return if fits { Ok(file) } else { Err(self.grid.fault(1, Fault::DamagedRow)) };
        }
        let layout = Layout::new(*size, self.cells(Mine)).map_err(|it| self.grid.fault(1, it))?;
        match facts.total {
            Some(stated) if stated != layout.mine_count() => {
                Err(self.grid.fault(1, Fault::MineCount { stated, found: layout.mine_count() }))
            }
            _ => Ok(Document::Layout(layout).into()),
        }
    }

    pub(super) fn position(&self) -> ParsedFile {
        let number = |cell| self.number(cell);
        let position = match self.grid.facts.total {
            Some(mines) => Position::new(self.grid.size, mines, number),
            None => Position::without_total(self.grid.size, number),
        };
        ParsedFile { flags: self.cells(Flag).collect(), ..Document::Position(position).into() }
    }

    /// The legend that asks for this reading.
    pub(super) fn legend(&self) -> Legend {
        let mut legend = Legend::default();
        for &(symbol, meaning) in &self.signs {
            legend.add(symbol, meaning);
        }
        legend
    }
}
