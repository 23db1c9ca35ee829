//! The odds of a position, as a grid and in words.

use super::play::LISTED;
use super::tiles::{grid_spec, write_tile};
use super::visible_board::VisibleBoard;
use super::words::{CoachNote, MinesRefusal};
use crate::console::reply::{Field, Part, Reply};
use crate::console::view::{Frame, GridSpec, Paint, View};
use crate::console::words::{Chance, List, Mines, Percent, Problem};
use mineline::mines::{Position, Tile};
use mineline::solver::{self, Impossible, Odds};
use mineline::{Cell, Size};
use serde_json::Value;

pub(super) fn impossible(error: Impossible, position: &Position) -> Problem {
    let mines = Mines(position.mines());
    Problem::from(match error {
        Impossible::Numbers(cells) if cells.len() == 1 => {
            MinesRefusal::NumberClashes { cell: cells[0] }
        }
        Impossible::Numbers(cells) => MinesRefusal::NumbersClash { cells: List::up_to(cells, 20) },
        Impossible::Total { fewest, most, .. } if !(fewest..=most).contains(&mines.0) => {
            MinesRefusal::TotalClashes { mines, fewest, most }
        }
        _ => MinesRefusal::TotalSkipped { mines },
    })
}

pub(super) fn odds_of(position: &Position) -> Result<Odds, Problem> {
    solver::odds(position).map_err(|error| impossible(error, position))
}

pub(super) fn why_not_exact(position: &Position) -> CoachNote {
    if position.total().is_some() { CoachNote::NotExact } else { CoachNote::NoTotal }
}

/// Writes the grid of odds and the safest cells. With a `game`, the grid shows the player's flags
/// and is drawn in place of the board. Without one, it is a separate grid.
pub(super) fn write_odds(
    odds: Odds,
    position: &Position,
    game: Option<&dyn VisibleBoard>,
    centre: Option<Cell>,
    reply: &mut Reply,
) {
    let mut safest: Vec<(Cell, f64)> = Vec::new();
    for (cell, chance) in odds.cells().filter(|&(_, chance)| chance < 1.0) {
        let place = safest.partition_point(|&(_, other)| other <= chance + 1e-12);
        safest.insert(place, (cell, chance));
        safest.truncate(LISTED - 1);
    }
    reply.is_asked = true;
    let centre = centre.or(safest.first().map(|&(cell, _)| cell));
    let sea = odds.cells().find(|&(cell, chance)| is_far_from_numbers(position, cell, chance));
    if !reply.settings.reader && reply.shows_text() {
        let view = view(&odds, position, game, frame(odds.size(), centre, reply));
        let is_tight = view.frame.pitch < ROOMY;
        reply.push(if game.is_some() { Part::Board(view) } else { Part::Grid(view) });
        reply.say(if is_tight { CoachNote::TightLegend } else { CoachNote::OddsLegend });
        if game.is_some_and(VisibleBoard::has_flags) {
            reply.say(CoachNote::FlagLegend);
        }
        if let Some((_, value)) = sea {
            reply.say(CoachNote::Sea { risk: Chance { value, is_exact: odds.is_exact() } });
        }
    }
    let safe = List::up_to(odds.safe_cells(), LISTED);
    let is_exact = odds.is_exact();
    if !safe.is_empty() {
        reply.answer(CoachNote::SafeCells { cells: safe });
    } else if !safest.is_empty() {
        let risk = |(cell, chance)| CoachNote::Risk { cell, risk: Percent(chance) };
        let cells = List::of(safest.into_iter().map(risk));
        reply.answer(match is_exact {
            true => CoachNote::Safest { cells },
            false => CoachNote::SafestByEstimate { cells },
        });
    }
    if !is_exact {
        reply.answer(why_not_exact(position));
    }
    reply.field(|| {
        Field::list("odds", odds.size().rows(), move |row, out| {
            let chances = (1..=odds.size().cols()).map(|col| odds.chance(Cell::new(row + 1, col)));
            write!(out, "{}", chances.collect::<Value>())
        })
    });
    reply.field(|| Field::new("exact", is_exact));
}

/// The width of a cell that has room for a percentage.
const ROOMY: usize = 4;

/// Whether `cell` shares its chance with all the others that touch no number.
fn is_far_from_numbers(position: &Position, cell: Cell, chance: f64) -> bool {
    chance > 0.0 && position.size().neighbours(cell).all(|near| position.is_covered(near))
}

/// Percentages where the board fits that way, or would not fit either way, and otherwise tenths.
fn frame(size: Size, centre: Option<Cell>, reply: &Reply) -> Frame {
    let grid_spec = |pitches| GridSpec { pitches, ..grid_spec(size, &reply.settings) };
    let [roomy, tight] = [ROOMY..=ROOMY, 2..=3]
        .map(|pitches| Frame::window(grid_spec(pitches), centre, reply.mode.screen()));
    if roomy.cols != tight.cols && tight.cols == (1..=size.cols()) { tight } else { roomy }
}

fn view(odds: &Odds, position: &Position, game: Option<&dyn VisibleBoard>, frame: Frame) -> View {
    let is_tight = frame.pitch < ROOMY;
    let mut view = View::new(frame, |cell, text| {
        let Some(chance) = odds.chance(cell) else {
            return write_tile(Tile::Open(position.number(cell).unwrap_or_default()), text);
        };
        let is_flagged = game.is_some_and(|game| game.is_flagged(cell));
        // Only a proof may read as 0%.
        let (glyph, paint) = match chance {
            0.0 if is_flagged => ("!F".to_owned(), Paint::Wrong),
            1.0 if is_flagged => ("F".to_owned(), Paint::Flag),
            _ if is_flagged => ("?F".to_owned(), Paint::Flag),
            _ if is_far_from_numbers(position, cell, chance) => ("#".to_owned(), Paint::Plain),
            1.0 => ("*".to_owned(), Paint::Alarm),
            0.0 if is_tight => ("+".to_owned(), Paint::Risk(0)),
            _ if is_tight => (format!("~{}", (chance * 10.0).round().min(9.0)), shade(chance)),
            _ if 0.0 < chance && chance < 0.005 => ("<1%".to_owned(), shade(chance)),
            _ => (format!("{}%", (chance * 100.0).round().min(99.0)), shade(chance)),
        };
        text.push_str(&glyph);
        paint
    });
    view.mover = "odds";
    view.is_passing = true;
    view
}

fn shade(chance: f64) -> Paint {
    Paint::Risk(match chance {
        0.0 => 0,
        ..0.1 => 1,
        ..0.25 => 2,
        ..0.5 => 3,
        _ => 4,
    })
}
