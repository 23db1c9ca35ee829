//! What `best` says of Minesweeper: the best times, and whether the player is improving.

mod board;
mod chart;
mod left_out;
mod over_par;
mod overview;
mod trends;
mod weeks;

pub use board::BestTimes;

use super::description::read_description;
use super::words::{BEST_USAGE, MinesNote};
use crate::console::args::Args;
use crate::console::reply::Reply;
use crate::console::words::{Percent, Problem, Refusal};
use crate::store::BoardResults;
use mineline::mines::{Rules, Setup};
use std::time::SystemTime;

/// A board and its rules, as after `new`. A board alone has the rules that are `set`. If any rule is
/// named, the others are the usual ones.
pub fn read_setup(args: &mut Args<'_>, set: Rules) -> Result<Setup, Problem> {
    let description = read_description(args)?;
    if description.seed.is_some() {
        return Err(args.unexpected("seed"));
    }
    let board = description.board.ok_or(Refusal::Missing { usage: BEST_USAGE })?;
    if description.names_rules() {
        description.applied_to(board)
    } else {
        Ok(board.with_rules(set))
    }
}

pub fn write_none_in_scripts(reply: &mut Reply) {
    reply.answer(MinesNote::NoBestInScripts);
}

fn win_rate(results: &BoardResults) -> Percent {
    Percent(results.wins as f64 / results.games as f64)
}

fn last_played(results: &BoardResults) -> Option<SystemTime> {
    Some(results.ended.last()?.when)
}
