//! Minesweeper by ear: `frontier`, and what `--reader` says of a move.

use super::subject::Subject;
use super::tiles::{is_open, tile};
use super::words::MinesNote;
use crate::console::midend::{self, Context, grouped};
use crate::console::reply::Reply;
use mineline::Cell;
use mineline::mines::{Game, Tile};

/// A move that changes more cells than this is summed up.
const FEW_CELLS: usize = 12;

/// The most numbers that `frontier` tells.
const FRONTIER_NUMBERS: usize = 300;

/// A number whose covered neighbours are just its flags is finished, and is left out.
pub(super) fn frontier(shown: &dyn midend::Game, subject: &dyn Subject, cx: &mut Context<'_>) {
    let covered = |cell: Cell| {
        shown
            .size()
            .neighbours(cell)
            .filter(|&near| !matches!(subject.tile_on(near), Tile::Open(_)))
    };
    let is_unfinished = |&cell: &Cell| {
        let Tile::Open(number) = subject.tile_on(cell) else { return false };
        let is_flag = |&near: &Cell| matches!(subject.tile_on(near), Tile::Flag | Tile::WrongFlag);
        [covered(cell).count(), covered(cell).filter(is_flag).count()] != [usize::from(number); 2]
    };
    let mut numbers: Vec<Cell> = shown.size().cells().filter(is_unfinished).collect();
    let focus = cx.focus.centre.or(cx.focus.marked).unwrap_or(Cell::new(1, 1));
    let more = numbers.len().saturating_sub(FRONTIER_NUMBERS);
    numbers.sort_by_key(|at| at.row().abs_diff(focus.row()).max(at.col().abs_diff(focus.col())));
    numbers.truncate(FRONTIER_NUMBERS);
    numbers.sort_unstable();
    for &cell in &numbers {
        let groups = grouped(shown, covered(cell), cx.reply.settings.lang);
        cx.reply.answer(MinesNote::Touches { cell, seen: subject.tile_on(cell), groups });
    }
    if numbers.is_empty() {
        cx.reply.answer(MinesNote::NoFrontier);
    } else if more > 0 {
        cx.reply.answer(MinesNote::MoreFrontier { more });
    }
}

/// What a move did to the board. Flags and endings have words of their own.
pub(super) fn tell_changes(
    shown: &dyn midend::Game,
    game: &Game,
    changed: &[Cell],
    reply: &mut Reply,
) {
    let is_marker = |&cell: &Cell| matches!(tile(game, cell), Tile::Flag | Tile::Mark);
    let lang = reply.settings.lang;
    if game.state().is_over() || changed.iter().all(is_marker) {
        return;
    } else if changed.len() <= FEW_CELLS {
        return reply.say(MinesNote::Now { groups: grouped(shown, changed.to_vec(), lang) });
    }
    let span = |side: fn(Cell) -> usize| {
        let places = changed.iter().map(move |&cell| side(cell));
        (places.clone().min().unwrap_or(0), places.max().unwrap_or(0))
    };
    let ((top, bottom), (left, right)) = (span(Cell::row), span(Cell::col));
    reply.say(MinesNote::Extent { top, bottom, left, right });
    let is_rim = |&cell: &Cell| {
        is_open(game, cell) && !game.size().neighbours(cell).all(|near| is_open(game, near))
    };
    let rim: Vec<Cell> = changed.iter().copied().filter(is_rim).collect();
    if !rim.is_empty() {
        reply.say(MinesNote::Rim { groups: grouped(shown, rim, lang) });
    }
}
