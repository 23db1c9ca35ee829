//! `best`: gathers what each game and the exercises have to say of the player's results.

use super::args::Args;
use super::mines::best::{self as boards, BestTimes};
use super::render::{self, Style};
use super::reply::Reply;
use super::words::Problem;
use super::{army, daily, learn, weak_spots};
use crate::store::{ProgressEntry, Store};
use mineline::mines::{Rules, Setup};

/// The rows of the screen that are not the answer's: the line typed, the next prompt and its preview.
const PROMPT_ROWS: usize = 3;

/// So few that a bare `best` stays quick, however many games have yet to be studied.
const GAMES_STUDIED_AT_ONCE: usize = 50;

/// What `best` is asked about.
pub enum BestTopic {
    /// One screen, with a line for each board.
    Overview,
    Board(Setup),
    Patterns,
    Daily,
    Army,
    All,
}

/// The words after `best`.
pub fn read_topic(args: &mut Args<'_>, rules: Rules) -> Result<BestTopic, Problem> {
    Ok(if args.peek().is_none() {
        BestTopic::Overview
    } else if args.take("all") {
        BestTopic::All
    } else if args.take("patterns") {
        BestTopic::Patterns
    } else if args.take("daily") {
        BestTopic::Daily
    } else if args.take("army") {
        BestTopic::Army
    } else {
        BestTopic::Board(boards::read_setup(args, rules)?)
    })
}

/// A script has no store, and its `entries` are those of its own run.
pub fn answer(
    topic: BestTopic,
    store: Option<&mut Store>,
    entries: &[ProgressEntry],
    reply: &mut Reply,
) {
    let Some(store) = store else {
        boards::write_none_in_scripts(reply);
        if matches!(topic, BestTopic::Overview | BestTopic::All) {
            learn::write_progress(entries, reply);
        }
        return;
    };
    match topic {
        BestTopic::Overview => write_overview(store, entries, reply),
        BestTopic::Board(setup) => BestTimes::read(store, entries).write_board(setup, reply),
        BestTopic::Patterns => {
            weak_spots::write_table(&weak_spots::totals(store, usize::MAX), reply)
        }
        BestTopic::Daily => daily::write_calendar(entries, reply),
        BestTopic::Army => army::write_results_or_none(entries, reply),
        BestTopic::All => {
            BestTimes::read(store, entries).write_all(reply);
            army::write_results(entries, reply);
            learn::write_progress(entries, reply);
        }
    }
}

/// Lists as many boards as the screen has room for, above the lines that are always there.
fn write_overview(store: &mut Store, entries: &[ProgressEntry], reply: &mut Reply) {
    let mut rest = Reply::new(reply.mode, reply.settings);
    army::write_results(entries, &mut rest);
    learn::write_progress(entries, &mut rest);
    weak_spots::write_weakest(&weak_spots::totals(store, GAMES_STUDIED_AT_ONCE), &mut rest);
    let room = reply.mode.screen().height.saturating_sub(PROMPT_ROWS + rows(&rest));

    let times = BestTimes::read(store, entries);
    let fits = |&count: &usize| {
        let mut trial = Reply::new(reply.mode, reply.settings);
        times.write_overview(count, &mut trial);
        rows(&trial) <= room
    };
    let count = (1..=room.min(times.board_count())).rev().find(fits).unwrap_or(1);
    times.write_overview(count, reply);
    reply.parts.append(&mut rest.parts);
}

/// How many rows of the screen a reply takes.
fn rows(reply: &Reply) -> usize {
    let style = Style::new(reply.settings, reply.mode, reply.settings.lang.into());
    render::text(reply, style).lines().count()
}
