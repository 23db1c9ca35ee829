//! Drawing a board, whichever game it belongs to.

use super::context::Context;
use crate::console::reply::Reply;
use crate::console::settings::Settings;
use crate::console::view::{Frame, GridSpec, Highlight, Paint, Screen, View};
use crate::console::words::{Voice, Words};
use mineline::{Cell, Size};

/// The cells that a player sees.
pub trait Board {
    fn size(&self) -> Size;
    fn grid_spec(&self, settings: &Settings) -> GridSpec;
    /// Writes what the screen shows on a cell, and returns its colour.
    fn glyph(&self, cell: Cell, settings: &Settings, text: &mut String) -> Paint;
    /// What is on a cell in words, or `None` if the cell is off the board.
    fn describe(&self, cell: Cell, voice: Voice) -> Option<CellDescription>;
}

/// Why a line is held back.
pub struct Doubt {
    pub words: Words,
    /// The cells that the words are about, if they are about any.
    pub highlight: Option<Highlight>,
}

#[derive(PartialEq, Eq)]
pub struct CellDescription {
    /// Lists of descriptions are sorted by this.
    pub order: u8,
    pub words: String,
}

impl dyn Board + '_ {
    /// As much of the board as fits the screen, around `centre`.
    pub fn window(&self, centre: Option<Cell>, screen: Screen, settings: &Settings) -> Frame {
        Frame::window(self.grid_spec(settings), centre, screen)
    }

    /// A picture of the cells in `frame`, with `marked` in brackets.
    pub fn view(&self, frame: Frame, marked: Option<Cell>, settings: &Settings) -> View {
        let mut view = View::new(frame, |cell, text| self.glyph(cell, settings, text));
        view.highlight.marked = marked;
        view
    }

    /// A picture with the window moved to the highlighted cells, so that they can be seen.
    pub fn view_of_highlight(&self, highlight: Highlight, cx: &mut Context<'_>) -> View {
        let Reply { mode, settings, .. } = *cx.reply;
        let window = |centre| self.window(centre, mode.screen(), &settings);
        if let Some(cell) = highlight.marked.or(highlight.lit.first().copied()) {
            cx.focus.centre_on(cell, mode.is_fixed(&settings).then(|| window(cx.focus.centre)));
        }
        let mut view = self.view(window(cx.focus.centre), None, &settings);
        view.highlight = highlight;
        view
    }
}
