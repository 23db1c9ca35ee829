//! Finds and judges the wrong flags that chords relied on.
//!
//! A chord needs as many flags as its number, so for each wrong flag there is a mine without one,
//! which the chord opens. Such a chord therefore always loses, and the flag is the mistake.

use super::easiest::{Easiest, game_at};
use super::judge::{Choice, Judge};
use super::replay::play_watching;
use crate::grid::Cell;
use crate::history::{History, Rewind};
use crate::mines::{Action, Game, Move, Tile};
use std::collections::BTreeMap;

/// Each flag is judged on a copy of the board, so their number is limited for each loss.
const MAX_FLAGS: usize = 8;

/// A flag on a safe cell that made a chord or auto-chord open a mine.
///
/// It is judged in the position in which it was put. If it was a forced guess then, but no
/// longer before the move that lost, it is judged in that later position.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct WrongFlag {
    /// The step of the history at which it is judged, from 1.
    pub step: usize,
    /// The flag's cell.
    pub cell: Cell,
    /// [`Choice::Forced`] or [`Choice::Needless`]. If the flag was provably wrong, the safe cell
    /// is its own.
    pub choice: Choice,
    /// Its chance of being wrong, from 0 to 1.
    pub risk: f64,
    /// Whether the position could be counted in full. If not, the risk is an estimate.
    pub exact: bool,
    /// Where the game stood in the position in which it is judged.
    pub checkpoint: usize,
}

impl WrongFlag {
    /// The game in the position in which the flag is judged. `history` is the one that it is from.
    pub fn game(&self, history: &History<Game>) -> Game {
        game_at(history.game(), self.checkpoint)
    }
}

/// The point just before a move.
#[derive(Clone, Copy)]
struct Moment {
    step: usize,
    checkpoint: usize,
}

/// A move that lost by wrong flags, and when each of them was put.
struct Loss {
    moment: Moment,
    flags: BTreeMap<Cell, Moment>,
}

/// The wrong flags of every loss. A history has several losses if it goes on with `restart`.
pub(super) fn wrong_flags(history: &History<Game>) -> Vec<WrongFlag> {
    losses(history).iter().flat_map(|loss| loss.judge(history)).collect()
}

/// The wrong flags that lost the game in its last step, if any did.
pub fn fatal_flags(history: &History<Game>) -> Vec<WrongFlag> {
    let mut flags = match losses(history).last() {
        Some(loss) if loss.moment.step == history.steps().len() => loss.judge(history),
        _ => Vec::new(),
    };
    name_easiest_cells(&mut flags, &mut Easiest::new(history.game()));
    flags
}

/// A flag that was provably wrong goes on naming its own cell.
pub(super) fn name_easiest_cells(flags: &mut [WrongFlag], easiest: &mut Easiest<'_>) {
    for flag in flags.iter_mut().rev() {
        if flag.choice != Choice::Needless(flag.cell) {
            easiest.name_in(&mut flag.choice, flag.checkpoint);
        }
    }
}

fn losses(history: &History<Game>) -> Vec<Loss> {
    let mut game = history.start();
    let mut when_put = BTreeMap::new();
    let mut losses = Vec::new();
    for (number, step) in (1..).zip(history.steps()) {
        for &mv in step.moves {
            let moment = Moment { step: number, checkpoint: game.checkpoint() };
            if let Move::At(Action::Flag, cell) = mv
                && game.tile(cell) != Some(Tile::Flag)
            {
                when_put.insert(cell, moment);
            }
            let mut flags = BTreeMap::new();
            play_watching(&mut game, mv, step.author, |_, opening| {
                for flag in opening.wrong_flags {
                    // A flag that no move put was on the board when the history began.
                    flags.insert(flag, when_put.get(&flag).copied().unwrap_or(moment));
                }
            });
            if !flags.is_empty() {
                losses.push(Loss { moment, flags });
            }
        }
    }
    losses
}

impl Loss {
    fn judge(&self, history: &History<Game>) -> Vec<WrongFlag> {
        let mut judged = Vec::new();
        for (&cell, &put) in self.flags.iter().take(MAX_FLAGS) {
            let Some(mut flag) = judge_at(history, cell, put) else { continue };
            if flag.choice == Choice::Forced
                && put.checkpoint != self.moment.checkpoint
                && let Some(later) = judge_at(history, cell, self.moment)
                && later.choice != Choice::Forced
            {
                flag = later;
            }
            judged.push(flag);
        }
        judged.sort_by_key(|flag| flag.checkpoint);
        judged
    }
}

fn judge_at(history: &History<Game>, cell: Cell, moment: Moment) -> Option<WrongFlag> {
    let Moment { step, checkpoint } = moment;
    let game = game_at(history.game(), checkpoint);
    let as_opened = Judge::new(&game).judge(&game, step, cell, false)?;
    let choice = match as_opened.choice {
        Choice::Protected | Choice::Proven => Choice::Needless(cell),
        guess => guess,
    };
    let risk = 1.0 - as_opened.risk;
    Some(WrongFlag { step, cell, choice, risk, exact: as_opened.exact, checkpoint })
}
