//! A picture of a board, as a reply carries it: a window's glyphs, with what is marked and lit.

mod frame;

pub use frame::{Frame, GridSpec, Screen};

use mineline::Cell;

/// What a glyph stands for, as far as its colour goes. No colour says more than its glyph does.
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

/// What is picked out on a board.
#[derive(Clone, Debug, Default)]
pub struct Highlight {
    /// The cell in brackets.
    pub marked: Option<Cell>,
    pub lit: Vec<Cell>,
    pub typed_cells: TypedCells,
}

/// The cells that a line names so far, and a row that has no column yet. Their headers are lit too.
#[derive(Clone, Debug, Default)]
pub struct TypedCells {
    pub cells: Vec<Cell>,
    pub row: Option<usize>,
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
    /// Whether it stands in the board's place only until the next line.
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
