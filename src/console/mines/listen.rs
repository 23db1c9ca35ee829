//! Minesweeper by ear: `frontier`, and what `--reader` says of a move.

use super::tiles::{is_open, tile};
use super::visible_board::VisibleBoard;
use super::words::MinesNote;
use crate::console::game::describe::grouped;
use crate::console::game::{Board, Context};
use crate::console::reply::{Outcome, Reply};
use crate::console::words::{Clauses, Column, List, Mines, Problem, Refusal, Spoken};
use mineline::mines::{Game, Tile};
use mineline::{Cell, Size};

/// The part of the board that `frontier` describes.
#[derive(Clone, Copy)]
pub enum Region {
    Board,
    Row(usize),
    /// A cell and its neighbours.
    Around(Cell),
}

/// A move that changes more cells than this is told row by row.
const FEW_CELLS: usize = 4;

/// The most numbers that `frontier` lists.
const FRONTIER_NUMBERS: usize = 300;
/// The most numbers that are read out from the edge of a newly opened area.
const RIM_NUMBERS: usize = 100;

/// What is left to do around the number on `cell`, if anything.
fn need(
    visible: &dyn VisibleBoard,
    cell: Cell,
    near: impl Iterator<Item = Cell>,
) -> Option<MinesNote> {
    let seen @ Tile::Open(number) = visible.tile_on(cell) else { return None };
    let (flags, covered): (Vec<Cell>, Vec<Cell>) = near
        .filter(|&near| !matches!(visible.tile_on(near), Tile::Open(_)))
        .partition(|&near| matches!(visible.tile_on(near), Tile::Flag | Tile::WrongFlag));
    let listed = |cells| List::of(cells).with_and();
    Some(match usize::from(number).checked_sub(flags.len()) {
        None => MinesNote::TooManyFlags { cell, seen, flags: listed(flags) },
        Some(_) if covered.is_empty() => return None,
        Some(0) => MinesNote::ReadyToChord { cell, seen, cells: listed(covered) },
        Some(mines) => MinesNote::Needs { cell, seen, mines: Mines(mines), cells: listed(covered) },
    })
}

pub fn frontier(
    shown: &dyn Board,
    visible: &dyn VisibleBoard,
    region: Region,
    cx: &mut Context<'_>,
) -> Outcome {
    let size = shown.size();
    let distance = |a: Cell, b: Cell| a.row().abs_diff(b.row()).max(a.col().abs_diff(b.col()));
    let is_inside = |&cell: &Cell| match region {
        Region::Board => true,
        Region::Row(row) => cell.row() == row,
        Region::Around(centre) => distance(cell, centre) <= 1,
    };
    let need = |cell| need(visible, cell, size.neighbours(cell));
    let mut numbers: Vec<Cell> =
        size.cells().filter(is_inside).filter(|&cell| need(cell).is_some()).collect();
    let focus = cx.focus.centre.or(cx.focus.marked).unwrap_or(Cell::new(1, 1));
    let excess = numbers.len().saturating_sub(FRONTIER_NUMBERS);
    // One extra number takes no more room than the line that would count it.
    let more = if excess > 1 { Some(excess) } else { None };
    numbers.sort_by_key(|&at| distance(at, focus));
    numbers.truncate(numbers.len() - more.unwrap_or(0));
    numbers.sort_unstable();
    numbers.iter().filter_map(|&cell| need(cell)).for_each(|note| cx.reply.answer(note));
    if numbers.is_empty() {
        let is_whole = matches!(region, Region::Board);
        cx.reply.answer(if is_whole { MinesNote::NoFrontier } else { MinesNote::NoFrontierThere });
    } else if let Some(more) = more {
        cx.reply.answer(MinesNote::MoreFrontier { more });
    }
    Ok(())
}

/// What a move did to the board. Flags and endings have words of their own.
pub fn write_changes(shown: &dyn Board, game: &Game, changed: &[Cell], reply: &mut Reply) {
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
    let (top, bottom) = span(Cell::row);
    let (left, right) = span(Cell::col);
    reply.say(MinesNote::Extent { top, bottom, left: Column(left), right: Column(right) });
    let is_rim = |&cell: &Cell| {
        is_open(game, cell) && !game.size().neighbours(cell).all(|near| is_open(game, near))
    };
    let mut rim: Vec<Cell> = changed.iter().copied().filter(is_rim).collect();
    if rim.len() > RIM_NUMBERS {
        return reply.say(MinesNote::LongRim { numbers: rim.len() });
    }
    rim.sort_unstable();
    let clause = |run: &[Cell]| {
        let digits: Vec<String> = run.iter().map(|&it| tile(game, it).glyph().into()).collect();
        match (Column(run[0].col()), digits.join(" ").replace('.', "0")) {
            (col, seen) if run.len() == 1 => Spoken::At { seen, col },
            (col, seen) => Spoken::From { seen, col },
        }
    };
    for row in rim.chunk_by(|a, b| a.row() == b.row()) {
        let runs: Clauses = row.chunk_by(|a, b| a.col() + 1 == b.col()).map(clause).collect();
        reply.say(Spoken::Numbers { row: row[0].row(), runs });
    }
}

pub fn check_region(region: Region, size: Size) -> Outcome {
    match region {
        Region::Row(row) if !(1..=size.rows()).contains(&row) => {
            Err(Refusal::NoSuchRow { row, rows: size.rows() }.into())
        }
        Region::Around(cell) => Problem::unless_on_board(cell, size),
        Region::Row(_) | Region::Board => Ok(()),
    }
}
