//! The odds of a position, as a grid and in words.

use super::play::LISTED;
use super::tiles::write_tile;
use super::words::{CoachNote, MinesRefusal};
use crate::console::reply::{Field, Reply};
use crate::console::view::{Frame, Paint, Screen, View};
use crate::console::words::{List, Mines, Percent, Problem};
use mineline::Cell;
use mineline::mines::{Position, Tile};
use mineline::solver::{self, Impossible, Odds};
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

pub(super) fn tell(odds: Odds, position: &Position, centre: Option<Cell>, reply: &mut Reply) {
    let mut safest: Vec<(Cell, f64)> = Vec::new();
    for (cell, chance) in odds.cells().filter(|&(_, chance)| chance < 1.0) {
        let place = safest.partition_point(|&(_, other)| other <= chance + 1e-12);
        safest.insert(place, (cell, chance));
        safest.truncate(LISTED - 1);
    }
    if !reply.settings.reader {
        let centre = centre.or(safest.first().map(|&(cell, _)| cell));
        reply.grid(|screen| view(&odds, position, centre, screen));
        reply.answer(CoachNote::OddsLegend);
    }
    let (safe, is_exact) = (List::up_to(odds.safe_cells(), LISTED), odds.is_exact());
    if !safe.is_empty() {
        reply.answer(CoachNote::SafeCells { cells: safe });
    } else if !safest.is_empty() {
        let risk = |(cell, chance)| CoachNote::Risk { cell, risk: Percent(chance) };
        reply.answer(CoachNote::Safest { cells: List::of(safest.into_iter().map(risk)) });
    }
    if !is_exact {
        reply.answer(CoachNote::NotExact);
    }
    reply.field(|| {
        Field::list("odds", odds.size().rows(), move |row, out| {
            let chances = (1..=odds.size().cols()).map(|col| odds.chance(Cell::new(row + 1, col)));
            write!(out, "{}", chances.collect::<Value>())
        })
    });
    reply.field(|| Field::new("exact", is_exact));
}

fn view(odds: &Odds, position: &Position, centre: Option<Cell>, screen: Screen) -> View {
    let mut view = View::new(Frame::window(odds.size(), 4..=4, centre, screen), |cell, text| {
        let Some(chance) = odds.chance(cell) else {
            return write_tile(Tile::Open(position.number(cell).unwrap_or_default()), text);
        };
        // Only a proof may read as 0%.
        text.push_str(&match (chance * 100.0).round() {
            _ if chance == 1.0 => "*".to_owned(),
            0.0 if chance > 0.0 => "<1%".to_owned(),
            percent => format!("{}%", percent.min(99.0)),
        });
        match chance {
            0.0 => Paint::Risk(0),
            1.0 => Paint::Alarm,
            ..0.1 => Paint::Risk(1),
            ..0.25 => Paint::Risk(2),
            ..0.5 => Paint::Risk(3),
            _ => Paint::Risk(4),
        }
    });
    view.mover = "odds";
    view
}
