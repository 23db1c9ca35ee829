//! What `best` says of Minesweeper: the best times, and whether the player is improving.

mod board;
mod chart;
mod left_out;
mod over_par;
mod overview;
mod trends;

pub use board::BestTimes;

use super::description::read_description;
use super::words::{BEST_USAGE, MinesNote};
use crate::console::args::Args;
use crate::console::command::BestTopic;
use crate::console::reply::Reply;
use crate::console::words::{Percent, Problem, Refusal};
use crate::store::BoardResults;
use std::time::SystemTime;

/// A board and its rules, as after `new`. Rules that are not named are the usual ones.
pub fn read_board(args: &mut Args<'_>) -> Result<BestTopic, Problem> {
    let description = read_description(args)?;
    if description.seed.is_some() {
        return Err(args.unexpected("seed"));
    }
    let board = description.board.ok_or(Refusal::Missing { usage: BEST_USAGE })?;
    if !description.names_rules() {
        return Ok(BestTopic::BareBoard(board));
    }
    description.applied_to(board).map(BestTopic::Board)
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
