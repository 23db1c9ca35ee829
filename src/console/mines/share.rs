//! The commands that give the mines away: `peek`, `export` and `code`.

use super::tiles::{grid_spec, write_tile};
use super::words::{MinesNote, MinesRefusal};
use crate::console::files::{Kind, Output};
use crate::console::game::Context;
use crate::console::game_command::CodeForm;
use crate::console::reply::{Field, Outcome, Part};
use crate::console::view::{Frame, GridSpec, View};
use crate::console::words::{Column, List, Note, Problem, UserText};
use mineline::Cell;
use mineline::formats::{self, code, links};
use mineline::history::History;
use mineline::mines::{Action, Game, Layout, Move, Tile};

/// The answer is never a window and has no letters, so that `load` reads it back.
pub(super) fn peek(game: &Game, cx: &mut Context<'_>) -> Outcome {
    let layout = game.layout().ok_or(MinesRefusal::NotLaid)?;
    cx.take_help_before_the_end(Note::Assisted);
    cx.reply.field(|| {
        Field::new(
            "layout",
            formats::write_layout(layout).lines().map(str::to_owned).collect::<Vec<_>>(),
        )
    });
    if !cx.reply.settings.reader {
        let tile = |cell| layout.number(cell).map_or(Tile::Mine, Tile::Open);
        let grid_spec = GridSpec { letters: false, ..grid_spec(layout.size(), &cx.reply.settings) };
        let frame = |screen| Frame::whole(grid_spec, screen);
        cx.reply.grid(|screen| View::new(frame(screen), |cell, text| write_tile(tile(cell), text)));
        return Ok(());
    }
    let mines: Vec<Cell> = layout.mines().collect();
    for row in mines.chunk_by(|a, b| a.row() == b.row()) {
        let cols = List::of(row.iter().map(|mine| Column(mine.col())));
        cx.reply.answer(MinesNote::MinesInRow { row: row[0].row(), cols });
    }
    if mines.is_empty() {
        cx.reply.answer(MinesNote::NoMines);
    }
    Ok(())
}

pub(super) fn export(game: &Game, output: &Output, cx: &mut Context<'_>) -> Outcome {
    let extension = output.path.extension().unwrap_or_default().to_ascii_lowercase();
    let bytes = match game.layout() {
        _ if output.is_position() => formats::write_position(game).into_bytes(),
        None => return Err(MinesRefusal::NotLaid.into()),
        Some(mines) if extension == "mbf" => {
            formats::write_mbf(mines).ok_or(MinesRefusal::MbfTooBig)?
        }
        Some(mines) => formats::write_layout(mines).into_bytes(),
    };
    let done = MinesNote::Exported { file: UserText::path(&output.path) };
    output.write(Kind::Export, &bytes, done, cx.reply)?;
    if !output.is_position() {
        cx.take_help_before_the_end(Note::GivesAway);
    }
    Ok(())
}

pub(super) fn code_line(history: &History<Game>, form: CodeForm) -> Result<String, Problem> {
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

pub(super) fn code(history: &History<Game>, form: CodeForm, cx: &mut Context<'_>) -> Outcome {
    let line = code_line(history, form)?;
    cx.take_help_before_the_end(Note::GivesAway);
    cx.reply.field(|| Field::new("code", line.as_str()));
    cx.reply.is_asked = true;
    cx.reply.push(Part::Unwrapped(line));
    Ok(())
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

/// Fails as [`export`] would, without making the file's contents.
pub(super) fn check_export(game: &Game, output: &Output) -> Outcome {
    let extension = output.path.extension().unwrap_or_default().to_ascii_lowercase();
    let longest_side = game.size().rows().max(game.size().cols());
    if !output.is_position() && game.layout().is_none() {
        return Err(MinesRefusal::NotLaid.into());
    } else if extension == "mbf" && longest_side > u8::MAX.into() {
        return Err(MinesRefusal::MbfTooBig.into());
    }
    Ok(output.check(Kind::Export)?)
}
