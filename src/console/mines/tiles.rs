//! How tiles look on the board and in JSON.

use crate::console::game::CellDescription;
use crate::console::reply::{Field, Reply};
use crate::console::settings::Settings;
use crate::console::view::{GridSpec, Paint};
use crate::console::words::{Say, Voice, letters};
use mineline::mines::{Game, Tile};
use mineline::{Cell, Size};
use std::io::Write;

pub(super) fn has_letters(size: Size, settings: &Settings) -> bool {
    settings.letters && size.cols() <= letters::MOST
}

pub(super) fn grid_spec(size: Size, settings: &Settings) -> GridSpec {
    GridSpec { size, pitches: 2..=3, letters: has_letters(size, settings) }
}

pub(super) fn write_tile(tile: Tile, text: &mut String) -> Paint {
    text.push(tile.glyph());
    match tile {
        Tile::Open(0) => Paint::Faint,
        Tile::Open(number) => Paint::Number(number),
        Tile::Flag => Paint::Flag,
        Tile::Exploded => Paint::Alarm,
        Tile::WrongFlag => Paint::Wrong,
        Tile::Mine | Tile::Mark => Paint::Bold,
        _ => Paint::Plain,
    }
}

/// Writes the tile on `cell`, in a colour that says whether it needs thought. Covered cells beside
/// a number stand out. Other covered cells, and numbers with no work left, are dim.
pub(super) fn write_cell(
    tile_on: impl Fn(Cell) -> Tile,
    size: Size,
    cell: Cell,
    text: &mut String,
) -> Paint {
    let tile = tile_on(cell);
    let paint = write_tile(tile, text);
    let mut neighbours = size.neighbours(cell).map(tile_on);
    match tile {
        Tile::Covered if neighbours.any(|near| matches!(near, Tile::Open(_))) => Paint::Bold,
        Tile::Covered => Paint::Faint,
        Tile::Open(number @ 1..) if is_finished(number, neighbours) => Paint::Faint,
        _ => paint,
    }
}

/// Whether a number has just as many flags as it shows, and nothing else to open. The flags are
/// taken on trust, so the answer gives no mine away.
fn is_finished(number: u8, neighbours: impl Iterator<Item = Tile>) -> bool {
    let mut flags = 0;
    for tile in neighbours {
        match tile {
            Tile::Flag => flags += 1,
            Tile::Open(_) => {}
            _ => return false,
        }
    }
    flags == number
}

pub(super) fn seen(tile: Tile, voice: Voice) -> CellDescription {
    let order = if let Tile::Open(number) = tile { number } else { u8::MAX };
    CellDescription { order, words: tile.say(voice) }
}

/// Whether `expect` calls `tile` by `word`.
pub fn is_called(tile: Tile, word: &str) -> bool {
    match tile {
        Tile::Open(number) => word == number.to_string() || number == 0 && word == ".",
        Tile::Flag | Tile::WrongFlag => word == "flag",
        Tile::Mark => word == "mark",
        Tile::Mine | Tile::Exploded => word == "mine",
        _ => word == "covered",
    }
}

pub(super) fn tile(game: &Game, cell: Cell) -> Tile {
    game.tile(cell).unwrap_or(Tile::Covered)
}

pub(super) fn is_open(game: &Game, cell: Cell) -> bool {
    matches!(game.tile(cell), Some(Tile::Open(_)))
}

/// Adds the whole board to a JSON reply.
pub fn add_json_board(size: Size, tile_on: impl Fn(Cell) -> Tile, reply: &mut Reply) {
    reply.field(|| Field::rows::<_, String>("board", size, |cell| tile_on(cell).glyph()));
}

pub(super) fn changed_field(game: &Game, cells: &[Cell]) -> Field {
    let glyphs: Vec<_> = cells.iter().map(|&cell| (cell, tile(game, cell).glyph())).collect();
    Field::list("changed", glyphs.len(), move |index, out: &mut dyn Write| {
        let (cell, glyph) = glyphs[index];
        write!(out, "[{},{},\"{glyph}\"]", cell.row(), cell.col())
    })
}
