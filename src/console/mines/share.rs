//! The commands that give the mines away: `peek`, `export` and `code`.

use super::tiles::{grid_spec, write_tile};
use super::words::{MinesNote, MinesRefusal};
use crate::console::reply::{Field, Reply};
use crate::console::view::{Frame, GridSpec, View};
use crate::console::words::{Column, List, Problem};
use mineline::Cell;
use mineline::formats::{self, code, links};
use mineline::history::History;
use mineline::mines::{Action, Game, Layout, Move, Tile};
use std::ffi::OsStr;

/// The format in which `code` prints a board.
#[derive(Clone, Copy)]
pub enum CodeForm {
    Own,
    Ptt,
    Tatham,
}

pub fn layout_of(game: &Game) -> Result<&Layout, Problem> {
    Ok(game.layout().ok_or(MinesRefusal::NotLaid)?)
}

/// The answer is never a window and has no letters, so that `load` reads it back.
pub fn peek(layout: &Layout, reply: &mut Reply) {
    reply.field(|| {
        Field::new(
            "layout",
            formats::write_layout(layout).lines().map(str::to_owned).collect::<Vec<_>>(),
        )
    });
    if !reply.settings.reader {
        let tile = |cell| layout.number(cell).map_or(Tile::Mine, Tile::Open);
        let grid_spec = GridSpec { letters: false, ..grid_spec(layout.size(), &reply.settings) };
        let frame = |screen| Frame::whole(grid_spec, screen);
        reply.grid(|screen| View::new(frame(screen), |cell, text| write_tile(tile(cell), text)));
        return;
    }
    let mines: Vec<Cell> = layout.mines().collect();
    for row in mines.chunk_by(|a, b| a.row() == b.row()) {
        let cols = List::of(row.iter().map(|mine| Column(mine.col())));
        reply.answer(MinesNote::MinesInRow { row: row[0].row(), cols });
    }
    if mines.is_empty() {
        reply.answer(MinesNote::NoMines);
    }
}

/// The bytes of a file whose name has this `extension`.
pub fn export(game: &Game, extension: &OsStr) -> Result<Vec<u8>, Problem> {
    Ok(match extension.to_ascii_lowercase().to_str() {
        Some("mine") => formats::write_position(game).into_bytes(),
        Some("mbf") => formats::write_mbf(layout_of(game)?).ok_or(MinesRefusal::MbfTooBig)?,
        _ => formats::write_layout(layout_of(game)?).into_bytes(),
    })
}

pub fn code(history: &History<Game>, form: CodeForm) -> Result<String, Problem> {
    let game = history.game();
    if game.size().rows().max(game.size().cols()) > code::MAX_SIDE {
        return Err(MinesRefusal::CodeTooBig.into());
    }
    let unready =
        if let CodeForm::Own = form { MinesRefusal::NoFirstCell } else { MinesRefusal::NotLaid };
    let layout = game.layout().ok_or(unready)?;
    let first = first_cell(history, layout);
    Ok(match form {
        CodeForm::Own => {
            let code = code::write(layout, first.ok_or(MinesRefusal::NoFirstCell)?);
            format!("code {}", code.ok_or(MinesRefusal::CodeTooBig)?)
        }
        CodeForm::Ptt => links::write_ptt(layout),
        CodeForm::Tatham => links::write_tatham(layout, first),
    })
}

/// The cell that a code opens. It is the one that the player began with, unless that is a mine
/// or breaks the promise of a no-guess board.
fn first_cell(history: &History<Game>, layout: &Layout) -> Option<Cell> {
    let game = history.game();
    let opened = history.attempt().iter().find_map(|&mv| match mv {
        Move::At(Action::Open, cell) => Some(cell),
        _ => None,
    });
    match (opened, game.first_cell()) {
        (_, Some(first)) if game.setup().rules().no_guess() => Some(first),
        (Some(cell), _) if !layout.is_mine(cell) => Some(cell),
        (Some(_), None) => {
            let numbers = game.size().cells().filter_map(|cell| Some((layout.number(cell)?, cell)));
            numbers.min().map(|(_, cell)| cell)
        }
        (_, first) => first,
    }
}
