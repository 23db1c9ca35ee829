//! The odds of a position, as a grid and in words.

use super::guess_rule::GuessRule;
use super::play::LISTED;
use super::tiles::grid_spec;
use super::visible_board::VisibleBoard;
use super::words::{CoachNote, MinesRefusal};
use crate::console::reply::{Field, Part, Reply};
use crate::console::view::{Frame, GridSpec, Paint, View};
use crate::console::words::{Chance, List, Mines, Percent, Problem, Words};
use mineline::mines::{Position, Tile};
use mineline::solver::{self, Impossible, Odds};
use mineline::{Cell, Size};
use serde_json::Value;

pub(super) fn impossible(error: Impossible, position: &Position) -> Problem {
    let mines = Mines(position.total().unwrap_or_default());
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

pub(super) fn why_not_exact(odds: &Odds) -> CoachNote {
    if odds.is_estimated() { CoachNote::NotExact } else { CoachNote::NoTotal }
}

/// One chance of `odds`, with what it rests on if it is not exact.
pub(super) fn chance_in_words(odds: &Odds, value: f64) -> Words {
    if odds.is_exact() || odds.is_estimated() {
        Box::new(Chance { value, is_exact: odds.is_exact() })
    } else {
        Box::new(CoachNote::Assuming { risk: Percent(value) })
    }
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
        let scale = Scale::of(&view.frame);
        reply.push(if game.is_some() { Part::Board(view) } else { Part::Grid(view) });
        reply.say(scale.legend());
        if game.is_some_and(|game| game.flag_count() > 0) {
            let [unproven, wrong] = scale.doubted_flags();
            reply.say(CoachNote::FlagLegend { unproven, wrong });
        }
        if let Some((_, value)) = sea {
            reply.say(CoachNote::Sea { risk: chance_in_words(&odds, value) });
        }
    }
    let safe = List::up_to(odds.safe_cells(), LISTED);
    let is_exact = odds.is_exact();
    if !safe.is_empty() {
        reply.answer(CoachNote::SafeCells { cells: safe });
    } else if let Some(rule) = GuessRule::sparing_all(game, &odds, &reply.settings) {
        reply.answer(CoachNote::EveryGuessIsSafe { rule: rule.name() });
    } else if !safest.is_empty() {
        let risk = |(cell, chance)| CoachNote::Risk { cell, risk: Percent(chance) };
        let cells = List::of(safest.into_iter().map(risk));
        reply.answer(match odds.is_estimated() {
            true => CoachNote::SafestByEstimate { cells },
            false => CoachNote::Safest { cells },
        });
    }
    if !is_exact {
        reply.answer(why_not_exact(&odds));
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

/// How chances are written. Each form leaves a space before the next cell, and none is a bare
/// digit, which is an open number.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Scale {
    /// `27%`
    Percent,
    /// `~3`
    Tenths,
    /// `C`. It is a capital, since a small letter on a cell names its column.
    Letter,
}

impl Scale {
    fn of(frame: &Frame) -> Self {
        match frame.pitch {
            ROOMY.. => Self::Percent,
            3 => Self::Tenths,
            _ => Self::Letter,
        }
    }

    fn legend(self) -> CoachNote {
        match self {
            Self::Percent => CoachNote::OddsLegend,
            Self::Tenths => CoachNote::TightLegend,
            Self::Letter => CoachNote::LetterLegend,
        }
    }

    /// The glyphs of a flag that is not proven, and of one that is wrong.
    fn doubted_flags(self) -> [&'static str; 2] {
        if self == Self::Letter { ["?", "!"] } else { ["?F", "!F"] }
    }

    /// A chance below 1. Only a proof may read as 0.
    fn figure(self, chance: f64) -> String {
        let percent = (chance * 100.0).round().min(99.0);
        match self {
            Self::Percent if chance > 0.0 && percent == 0.0 => "<1%".to_owned(),
            Self::Percent => format!("{percent}%"),
            _ if chance == 0.0 => "+".to_owned(),
            Self::Tenths => format!("~{}", (chance * 10.0).round().min(9.0)),
            // `F` is a flag, so the letters stop short of it.
            Self::Letter => {
                let band = (percent as usize).saturating_sub(1) / 10;
                ["A", "B", "C", "D", "E"].get(band).map_or("H", |letter| letter).to_owned()
            }
        }
    }
}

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
    let scale = Scale::of(&frame);
    let [unproven_flag, wrong_flag] = scale.doubted_flags();
    let mut view = View::new(frame, |cell, text| {
        let Some(chance) = odds.chance(cell) else {
            text.push(Tile::Open(position.number(cell).unwrap_or(0)).glyph());
            return Paint::Faint;
        };
        let is_flagged = game.is_some_and(|game| game.is_flagged(cell));
        let (glyph, paint) = match chance {
            0.0 if is_flagged => (wrong_flag.to_owned(), Paint::Wrong),
            1.0 if is_flagged => ("F".to_owned(), Paint::Flag),
            _ if is_flagged => (unproven_flag.to_owned(), shade(chance)),
            _ if is_far_from_numbers(position, cell, chance) => ("#".to_owned(), Paint::Faint),
            1.0 => ("*".to_owned(), Paint::Red),
            _ => (scale.figure(chance), shade(chance)),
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
