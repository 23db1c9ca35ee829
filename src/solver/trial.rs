//! Spells out why a few clues cannot all hold, as a person would try it on the board.

use super::clue::Clue;
use super::proof::{Number, TrialEvent, TrialLine};
use crate::grid::Spot;
use crate::mines::Position;

/// A longer trial is no help to a reader.
const MAX_LINES: usize = 24;

/// The lines that lead from supposing `spot` to a contradiction in `clues`, if they are few.
pub(super) fn refute(
    position: &Position,
    clues: &[Clue],
    spot: Spot,
    mine: bool,
) -> Option<Vec<TrialLine>> {
    let mut lines = Vec::new();
    suppose(position, clues.to_vec(), (spot, mine), 0, &mut lines)?;
    Some(lines)
}

fn suppose(
    position: &Position,
    mut clues: Vec<Clue>,
    (spot, mut mine): (Spot, bool),
    depth: usize,
    lines: &mut Vec<TrialLine>,
) -> Option<()> {
    let size = position.size();
    let number = |clue: Clue| {
        let cell = size.cell(clue.spot);
        position.number(cell).map(|value| Number { cell, value })
    };
    let room = |clue: &Clue| clue.unknown.count_ones() as i8;
    let mut say = |event| {
        lines.push(TrialLine { depth, event });
        if lines.len() <= MAX_LINES { Some(()) } else { None }
    };
    say(TrialEvent::Suppose(size.cell(spot), mine))?;
    let mut settled = vec![spot];
    loop {
        for clue in &mut clues {
            *clue = settled.iter().fold(*clue, |clue, &spot| clue.given(size, spot, mine));
        }
        if let Some(&broken) = clues.iter().find(|clue| clue.need < 0 || clue.need > room(clue)) {
            return say(TrialEvent::Breaks(number(broken)?, broken.need < 0));
        }
        clues.retain(|clue| clue.unknown != 0);
        let Some(&decisive) = clues.iter().find(|clue| clue.need == 0 || clue.need == room(clue))
        else {
            break;
        };
        settled = decisive.cells(size).collect();
        mine = decisive.need > 0;
        let cells = settled.iter().map(|&spot| size.cell(spot)).collect();
        say(TrialEvent::Forces(number(decisive)?, cells, mine))?;
    }
    let touching =
        |spot: &Spot| clues.iter().filter(|clue| clue.cells(size).any(|at| at == *spot)).count();
    let pivot = clues.iter().min_by_key(|clue| room(clue))?.cells(size).max_by_key(touching)?;
    suppose(position, clues.clone(), (pivot, true), depth + 1, lines)?;
    suppose(position, clues, (pivot, false), depth + 1, lines)
}
