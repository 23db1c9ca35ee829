//! Par at the console: when a game's clicks can be compared with it, and what is shown and stored.

use super::game::Minesweeper;
use super::words::{CoachNote, MinesNote};
use crate::console::game::GameFacts;
use crate::store::{ProgressEntry, ProgressLog};
use mineline::Cell;
use mineline::history::Author;
use mineline::mines::{Move, State, Win};
use mineline::par::Par;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

/// A click is *around* a cell if it is at most this many rows and columns away.
const REACH: usize = 2;

impl Minesweeper {
    /// The par of the mines as they lie at the end. Before the end, it would give them away.
    pub fn par(&self) -> Option<Arc<Par>> {
        let game = self.history.game();
        if !game.state().is_over() {
            return None;
        }
        Some(self.par_cache.par_of(game.layout()?))
    }

    /// The par, unless this game could beat it: by chords or open cells that cost no click, or by
    /// winning with flags. The given first cell of a daily board is counted as a click.
    pub(super) fn comparable_par(&self) -> Option<Arc<Par>> {
        let game = self.history.game();
        let rules = game.setup().rules();
        let starts_covered = game.open_at_start().is_empty() && self.practice().is_none();
        let is_comparable = starts_covered && !rules.auto_chord() && rules.win() == Win::Open;
        if is_comparable { self.par() } else { None }
    }

    /// The par of a game that the player won without a move by the coach.
    fn par_of_own_win(&self) -> Option<Arc<Par>> {
        let mut steps = self.history.steps().skip(self.setup_steps);
        let is_own = steps.all(|step| step.author == Author::Player);
        if is_own && self.history.game().state() == State::Won {
            self.comparable_par()
        } else {
            None
        }
    }

    /// Keeps how far a win that counts for the records was over par, if par is exact.
    pub(super) fn record_par(&self, facts: &GameFacts, progress: &mut ProgressLog<'_>) {
        let counts = facts.is_first_ending && !facts.had_help;
        if counts
            && progress.store.is_some()
            && let Some(par) = self.par_of_own_win()
            && par.is_exact()
        {
            let taken = self.history.clicks() + facts.idle_clicks as usize;
            let clicks = taken.saturating_sub(par.clicks());
            progress.add(vec![ProgressEntry::OverPar { id: facts.id, clicks }]);
        }
    }

    /// The line of `review` that says where a win took the most clicks more than par does.
    pub(super) fn lost_clicks(&self) -> Option<CoachNote> {
        let par = self.par_of_own_win()?;
        if self.history.clicks() <= par.clicks() {
            return None;
        }
        let player_clicks = clicks_by_cell(self.history.attempt());
        let par_clicks = clicks_by_cell(par.moves());
        let areas = player_clicks.keys().map(|&cell| {
            (cell, clicks_around(cell, &player_clicks), clicks_around(cell, &par_clicks))
        });
        let (cell, taken, needed) = areas
            .filter(|(_, taken, needed)| taken > needed)
            .min_by_key(|(_, taken, needed)| Reverse(taken - needed))?;
        Some(CoachNote::LostClicks { cell, taken, needed })
    }
}

fn clicks_by_cell(moves: &[Move]) -> BTreeMap<Cell, usize> {
    let mut clicks = BTreeMap::new();
    for mv in moves {
        if let Move::At(_, cell) = *mv {
            *clicks.entry(cell).or_default() += 1;
        }
    }
    clicks
}

fn clicks_around(centre: Cell, clicks: &BTreeMap<Cell, usize>) -> usize {
    let span = |middle: usize| middle.saturating_sub(REACH).max(1)..=middle + REACH;
    let cells =
        span(centre.row()).flat_map(|row| span(centre.col()).map(move |col| Cell::new(row, col)));
    cells.filter_map(|cell| clicks.get(&cell)).sum()
}

/// "par 31", or "par at most 31".
pub(super) fn par_in_words(par: &Par) -> Box<MinesNote> {
    let clicks = par.clicks();
    Box::new(if par.is_exact() {
        MinesNote::Par { clicks }
    } else {
        MinesNote::ParAtMost { clicks }
    })
}
