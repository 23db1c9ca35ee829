//! Learns from the wholly covered board where each cell is printed, and reads later boards there.

use super::board::Board;
use crate::Size;
use crate::formats::text::fold;
use std::collections::{BTreeMap, BTreeSet};

/// Smaller rectangles of one symbol are common in menus.
const MIN_SIDE: usize = 3;

pub(super) struct Frame {
    rows: Vec<Row>,
    /// How many lines lie from one row to the next.
    step: usize,
    pub(super) size: Size,
    pub(super) covered: char,
    /// `a` if the rows or the columns are labelled with small letters, and otherwise `A`.
    pub(super) first_letter: char,
}

/// A row of the covered board.
#[derive(Clone)]
struct Row {
    line: usize,
    text: Vec<char>,
    /// The screen column of each cell.
    slots: Vec<usize>,
}

fn is_bar(c: char) -> bool {
    matches!(c, '|' | '[' | ']' | '\u{2500}'..='\u{257F}')
}

/// Brackets often mark the last move, and then stand in the spaces between the cells.
fn is_space(c: char) -> bool {
    " ()[]<>{}".contains(c)
}

/// A line without its digits and spaces, which change as a game goes on.
pub(super) fn bare_text(line: &str) -> String {
    line.replace(|c: char| c.is_ascii_digit() || c.is_whitespace(), "")
}

fn words(text: &[char]) -> Vec<&[char]> {
    text.split(|&c| is_space(c)).filter(|word| !word.is_empty()).collect()
}

/// The places of `symbol` in a line, if they are evenly spaced with only separators between them.
fn even_places(text: &[char], symbol: char) -> Option<Vec<usize>> {
    let places: Vec<usize> = (0..text.len()).filter(|&at| text[at] == symbol).collect();
    let is_gap = |pair: &[usize]| {
        pair[1] - pair[0] == places[1] - places[0]
            && text[pair[0] + 1..pair[1]]
                .iter()
                .all(|&c| is_space(c) || is_bar(c) || ",'\"".contains(c))
    };
    (places.len() >= MIN_SIDE && places.windows(2).all(is_gap)).then_some(places)
}

/// Each way to take a line as a row of covered cells, with the symbol that covers them.
fn as_rows(line: usize, text: &str) -> Vec<(char, Row)> {
    let text: Vec<char> = text.chars().collect();
    let symbols: BTreeSet<char> = text.iter().copied().filter(|c| !c.is_ascii_digit()).collect();
    let row = |symbol: char| {
        let mut slots = even_places(&text, symbol)?;
        if is_bar(symbol) {
            // The cells are the spaces between the bars, or inside the square brackets.
            if symbol == '[' {
                slots.iter_mut().for_each(|slot| *slot += 1);
            } else {
                slots = slots.windows(2).map(|pair| pair[0].midpoint(pair[1])).collect();
            }
            slots.iter().all(|&slot| text.get(slot) == Some(&' ')).then_some(())?;
        } else if is_space(symbol) || symbol == ',' {
            return None;
        }
        Some((text[slots[0]], Row { line, text: text.clone(), slots }))
    };
    let mut rows: Vec<(char, Row)> =
        symbols.into_iter().filter(|&c| c != ']').filter_map(row).collect();
    rows.dedup_by(|a, b| a.1.slots == b.1.slots);
    rows
}

impl Frame {
    /// Finds the covered board: a rectangle of one symbol.
    pub(super) fn learn(lines: &[String]) -> Option<Self> {
        let mut alike: BTreeMap<(char, usize), Vec<Row>> = BTreeMap::new();
        for (symbol, row) in lines.iter().enumerate().flat_map(|(line, text)| as_rows(line, text)) {
            alike.entry((symbol, row.slots.len())).or_default().push(row);
        }
        let has_small_letters =
            lines.iter().any(|line| line.replace([' ', '|'], "").starts_with("abc"));
        let mut frames = Vec::new();
        for ((covered, cols), mut rows) in alike {
            // Where rows have labels, a line without one is a spacer or a rule.
            if rows.iter().filter(|row| row.has_label()).count() >= MIN_SIDE {
                rows.retain(Row::has_label);
            }
            let steps = rows.windows(2).map(|pair| pair[1].line - pair[0].line);
            let Some(step) = steps.min() else { continue };
            for rows in rows.chunk_by(|above, below| below.line - above.line == step) {
                let is_rules = step > 1 && rows[0].slots[1] == rows[0].slots[0] + 1;
                if let (Ok(size), false) = (Size::new(rows.len(), cols), is_rules)
                    && rows.len() >= MIN_SIDE
                {
                    let first_letter =
                        if has_small_letters || rows[0].label().contains(&'a') { 'a' } else { 'A' };
                    frames.push(Self { rows: rows.to_vec(), step, size, covered, first_letter });
                }
            }
        }
        // Dashes and spaces make frames too, so they are cells only where nothing else is.
        frames.into_iter().max_by_key(|frame| {
            (frame.rows[0].has_label(), !"-=_ ".contains(frame.covered), frame.size.area())
        })
    }

    /// The number or the letter beside the first row, or nothing.
    pub(super) fn first_label(&self) -> String {
        self.rows[0].label().iter().filter(|c| c.is_ascii_alphanumeric()).collect()
    }

    /// The lines of `lines` that belong to no board and are not blank, without their digits.
    pub(super) fn text_around(&self, lines: &[String]) -> Vec<String> {
        let height = (self.rows.len() - 1) * self.step;
        let boards: Vec<_> =
            self.boards(lines).iter().map(|&(_, last)| last - height..=last).collect();
        let around =
            lines.iter().enumerate().filter(|(at, _)| !boards.iter().any(|it| it.contains(at)));
        around.map(|(_, line)| bare_text(line)).filter(|text| !text.is_empty()).collect()
    }

    /// Every board in `lines`, each with the index of its last line.
    pub(super) fn boards(&self, lines: &[String]) -> Vec<(Board, usize)> {
        let height = (self.rows.len() - 1) * self.step;
        let lines: Vec<Vec<char>> = lines.iter().map(|line| line.chars().collect()).collect();
        let mut boards: Vec<(Board, usize)> = Vec::new();
        for first in 0..lines.len().saturating_sub(height) {
            let rows = self.rows.iter().zip(lines[first..].iter().step_by(self.step));
            let Some(rows) = rows.map(|(row, text)| row.read(text)).collect::<Option<Vec<_>>>()
            else {
                continue;
            };
            // Without labels, the columns' numbers can pass for a row. The later reading is right.
            boards.pop_if(|(_, last)| *last >= first);
            boards.push((Board { size: self.size, symbols: rows.concat() }, first + height));
        }
        boards
    }
}

impl Row {
    fn label(&self) -> &[char] {
        &self.text[..self.slots[0]]
    }

    fn has_label(&self) -> bool {
        self.label().iter().any(char::is_ascii_alphanumeric)
    }

    fn read(&self, text: &[char]) -> Option<Vec<char>> {
        let cells = self.read_by_words(text).or_else(|| self.read_by_columns(text))?;
        let letters: BTreeSet<&char> = cells.iter().filter(|c| c.is_alphabetic()).collect();
        // With more letters than that, it is a sentence.
        (letters.len() <= 3).then(|| cells.iter().map(|&c| fold(c)).collect())
    }

    /// For a program whose columns are not aligned: the line has a word for each word of this row.
    fn read_by_words(&self, text: &[char]) -> Option<Vec<char>> {
        let covered = [self.text[self.slots[0]]];
        let (old, new) = (words(&self.text), words(text));
        let mut cells = Vec::new();
        for (&old, &new) in old.iter().zip(&new) {
            match new {
                &[symbol] if old == covered => cells.push(symbol),
                _ if old == new => {}
                _ => return None,
            }
        }
        (old.len() == new.len() && cells.len() == self.slots.len()).then_some(cells)
    }

    /// Each cell is in its slot, or beside it if there is room, and all else is as in this row.
    fn read_by_columns(&self, text: &[char]) -> Option<Vec<char>> {
        let leeway = usize::from(self.slots[1] - self.slots[0] > 2);
        let at = |text: &[char], column| text.get(column).copied().filter(|&c| !is_space(c));
        let end = self.slots.last()? + leeway + 1;
        let mut cells = vec![' '; self.slots.len()];
        for column in 0..end {
            let slot = self.slots.iter().position(|slot| slot.abs_diff(column) <= leeway);
            let old = at(&self.text, column).filter(|_| !self.slots.contains(&column));
            match (old, at(text, column), slot) {
                (old, new, _) if old == new => {}
                (None, Some(symbol), Some(slot)) if cells[slot] == ' ' => cells[slot] = symbol,
                _ => return None,
            }
        }
        // Some programs repeat the label on the right, and not on every board.
        let marks = |text: &[char]| text.iter().filter(|&&c| !is_space(c) && !is_bar(c)).collect();
        let rest: String = marks(text.get(end..).unwrap_or_default());
        let is_framed =
            rest == marks(self.text.get(end..).unwrap_or_default()) || rest == marks(self.label());
        // An empty line could be a row of blanks, but then nothing shows where the board begins.
        (is_framed && !words(text).is_empty()).then_some(cells)
    }
}
