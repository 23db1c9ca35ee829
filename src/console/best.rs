//! `best`: gathers what each game and the exercises have to say of the player's results.

use super::args::Args;
use super::command::{BestTopic, Command, Parsed};
use super::mines::best::{self as boards, BestTimes};
use super::render::{self, Style};
use super::reply::Reply;
use super::{army, learn};
use crate::store::{ProgressEntry, Store};

/// The rows of the screen that are not the answer's: the line typed, the next prompt and its preview.
const PROMPT_ROWS: usize = 3;

/// The words after `best`.
pub fn parse(args: &mut Args<'_>) -> Parsed {
    let topic = if args.peek().is_none() {
        BestTopic::Overview
    } else if args.take("all") {
        BestTopic::All
    } else if args.take("daily") {
        BestTopic::Daily
    } else if args.take("army") {
        BestTopic::Army
    } else {
        boards::read_board(args)?
    };
    Ok(Command::Best(topic))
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
        BestTopic::BareBoard(board) => {
            let setup = board.with_rules(reply.settings.rules);
            BestTimes::read(store, entries).write_board(setup, reply);
        }
        BestTopic::Board(setup) => BestTimes::read(store, entries).write_board(setup, reply),
        BestTopic::Daily => learn::write_daily_calendar(entries, reply),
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
