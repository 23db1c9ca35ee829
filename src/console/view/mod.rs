//! A board ready to be drawn: the glyphs of the cells in its window, and which are highlighted.

mod frame;

pub use frame::{Frame, GridSpec, Screen};

use mineline::Cell;

/// The colour of a glyph, by its meaning. Colour never tells more than the glyphs themselves do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    Plain,
    Faint,
    Bold,
    /// From 1 to 8.
    Number(u8),
    Red,
    Blue,
    Flag,
    Alarm,
    Wrong,
    /// From 0, for safe, to 4.
    Risk(u8),
}

/// The cells that are highlighted on a board.
#[derive(Clone, Debug, Default)]
pub struct Highlight {
    /// The cell in brackets.
    pub marked: Option<Cell>,
    pub lit: Vec<Cell>,
    pub typed_cells: TypedCells,
}

/// The cells named so far in the line being typed, and a row whose column is still to come. Their
/// headers are highlighted too.
#[derive(Clone, Debug, Default)]
pub struct TypedCells {
    pub cells: Vec<Cell>,
    pub row: Option<usize>,
    /// How many cells the line has named by numbers and ranges of numbers.
    pub count_in_ranges: usize,
    /// Whether a range was too large for a preview, so that the line was parsed with only some of it.
    pub is_sample: bool,
}

#[derive(Clone, Debug)]
pub struct View {
    pub frame: Frame,
    /// Each cell's text with a line end after it, in reading order.
    texts: String,
    paints: Vec<Paint>,
    pub highlight: Highlight,
    /// The colour of the row and column numbers.
    pub frame_paint: Paint,
    /// The command that moves the window.
    pub mover: &'static str,
    /// Whether this view, such as the odds, replaces the game's board only until the next line.
    pub is_passing: bool,
}

impl View {
    /// `glyph` writes a cell's text and gives its colour.
    pub fn new(frame: Frame, mut glyph: impl FnMut(Cell, &mut String) -> Paint) -> Self {
        let mut texts = String::new();
        let mut paints = Vec::new();
        for row in frame.rows.clone() {
            for col in frame.cols.clone() {
                paints.push(glyph(Cell::new(row, col), &mut texts));
                texts.push('\n');
            }
        }
        let highlight = Highlight::default();
        let frame_paint = Paint::Faint;
        Self { frame, texts, paints, highlight, frame_paint, mover: "view", is_passing: false }
    }

    /// The window's cells, in reading order.
    pub fn glyphs(&self) -> impl Iterator<Item = (&str, Paint)> {
        self.texts.split('\n').zip(self.paints.iter().copied())
    }
}
