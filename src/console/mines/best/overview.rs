//! `best` alone: a line for each board.

use super::over_par::OverPar;
use super::{last_played, win_rate};
use crate::console::mines::words::{MinesNote, SetupName, SetupWords};
use crate::console::reply::Reply;
use crate::console::words::{Say, Stopwatch, Voice, Words, padded};
use crate::store::{BoardResults, ProgressEntry};
use mineline::mines::Setup;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use unicode_width::UnicodeWidthStr;

/// A longer name does not widen the column, or it would make every line wrap.
const WIDEST_NAME: usize = 26;

/// Writes a line for each of the `count` boards that were played last.
pub fn write_overview(
    results: &BTreeMap<Setup, BoardResults>,
    entries: &[ProgressEntry],
    count: usize,
    reply: &mut Reply,
) {
    let mut boards: Vec<(&Setup, &BoardResults)> = results.iter().collect();
    boards.sort_by_key(|(_, results)| Reverse(last_played(results)));
    let Some(&(&latest, _)) = boards.first() else {
        return reply.answer(MinesNote::NoMinesResults);
    };
    boards.truncate(count);
    boards.sort_by_key(|(setup, _)| (setup.level().is_none(), **setup));

    let over_par = OverPar::read(entries);
    if reply.settings.reader {
        for &(&setup, results) in &boards {
            reply.answer(spoken_line(setup, results, &over_par));
        }
    } else {
        write_columns(&boards, &over_par, reply);
    }
    if boards.len() < results.len() {
        reply.answer(MinesNote::MoreBoards { count: results.len() - boards.len() });
    }
    reply.answer(MinesNote::HowToSeeMore { board: SetupWords(latest) });
}

fn best_time(results: &BoardResults) -> Option<Stopwatch> {
    results.best.first()?.time().map(Stopwatch)
}

fn spoken_line(setup: Setup, results: &BoardResults, over_par: &OverPar) -> MinesNote {
    MinesNote::SpokenBoardLine {
        name: SetupName(setup),
        time: best_time(results).map(|time| Box::new(MinesNote::SpokenBest { time }) as Words),
        wins: results.wins,
        games: results.games,
        rate: win_rate(results),
        streak: results.streak,
        par: over_par.lowest(results).map(|clicks| Box::new(MinesNote::LeastOverPar { clicks })),
    }
}

fn write_columns(boards: &[(&Setup, &BoardResults)], over_par: &OverPar, reply: &mut Reply) {
    let voice = Voice::from(reply.settings.lang);
    let name = |setup: &Setup| SetupWords(*setup).say(voice);
    let time = |results| best_time(results).map(|time| MinesNote::Best { time }).say(voice);
    let name_widths = boards.iter().map(|(setup, _)| name(setup).width());
    let name_width = name_widths.filter(|&width| width <= WIDEST_NAME).max().unwrap_or(0);
    let time_width = boards.iter().map(|(_, results)| time(results).width()).max().unwrap_or(0);
    for (setup, results) in boards {
        reply.answer(MinesNote::BoardLine {
            name: padded(&name(setup), name_width),
            time: padded(&time(results), time_width),
            wins: results.wins,
            games: results.games,
            rate: win_rate(results),
            streak: results.streak,
            par: over_par.lowest(results).map(|clicks| Box::new(MinesNote::OverPar { clicks })),
        });
    }
}
