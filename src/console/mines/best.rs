//! `best`: the best times, and whether the player is improving.

use super::status::speed;
use super::words::{MinesNote, SetupName, Word};
use crate::console::reply::Reply;
use crate::console::words::{Age, Percent, Stopwatch};
use crate::store::{self, BoardResults, ProgressEntry, Record};
use mineline::mines::Setup;
use std::collections::BTreeMap;
use std::time::Duration;

/// The most games that count as recent.
const RECENT: usize = 10;

/// Writes the results and best times of each board. A script has no stored results, and passes `None`.
pub fn best_times(
    results_by_board: Option<BTreeMap<Setup, BoardResults>>,
    entries: &[ProgressEntry],
    reply: &mut Reply,
) {
    let Some(results_by_board) = results_by_board else {
        return reply.answer(MinesNote::NoBestInScripts);
    };
    if results_by_board.is_empty() {
        reply.answer(MinesNote::NoBestTimes);
    }
    let mut figures = BTreeMap::new();
    for entry in entries {
        if let ProgressEntry::Figures { id, clicks, needless } = *entry {
            figures.insert(id, (clicks, needless));
        }
    }
    for (setup, BoardResults { games, wins, streak, best_streak, best, ended }) in results_by_board
    {
        let rate = Percent(wins as f64 / games as f64);
        reply.answer(SetupName(setup));
        reply.answer(MinesNote::Standing { wins, games, rate, streak, best: best_streak });
        write_trends(&ended, &figures, reply);
        for (place, record) in (1..).zip(best) {
            let store::GameResult::Won { time, bbbv, interrupted } = record.result else {
                continue;
            };
            reply.answer(MinesNote::Ranked {
                place: format!("{place:2}"),
                time: Stopwatch(time),
                bbbv,
                speed: speed(bbbv, time),
                age: Age::of(record.when),
                interrupted: interrupted.then_some(Word::Interrupted),
            });
        }
    }
}

/// How many values are recent, their mean, and the mean of those before them.
fn trend(values: Vec<f64>) -> Option<(usize, f64, f64)> {
    let count = RECENT.min(values.len() / 2);
    if count == 0 {
        return None;
    }
    let (before, recent) = values.split_at(values.len() - count);
    let mean = |values: &[f64]| values.iter().sum::<f64>() / values.len() as f64;
    Some((count, mean(recent), mean(before)))
}

/// `figures` has the clicks and the needless guesses of each game that has them.
fn write_trends(ended: &[Record], figures: &BTreeMap<u64, (usize, usize)>, reply: &mut Reply) {
    let times = ended.iter().filter_map(|game| Some(game.time()?.as_secs_f64()));
    if let Some((wins, now, before)) = trend(times.collect()) {
        let stopwatch =
            |seconds| Stopwatch(Duration::try_from_secs_f64(seconds).unwrap_or_default());
        reply.answer(MinesNote::TimeTrend {
            wins,
            time: stopwatch(now),
            before: stopwatch(before),
        });
    }
    let efficiency = |game: &Record| match game.result {
        store::GameResult::Won { bbbv, .. } => {
            Some(bbbv as f64 / figures.get(&game.id)?.0.max(1) as f64)
        }
        _ => None,
    };
    if let Some((_, now, before)) = trend(ended.iter().filter_map(efficiency).collect()) {
        let [now, before] = [now, before].map(|share| Percent((100.0 * share).round() / 100.0));
        reply.answer(MinesNote::EfficiencyTrend { now, before });
    }
    let guesses: Vec<f64> =
        ended.iter().filter_map(|game| Some(figures.get(&game.id)?.1 as f64)).collect();
    match (guesses.first().copied(), trend(guesses)) {
        (_, Some((games, now, before))) => reply.answer(MinesNote::GuessTrend {
            games,
            now: format!("{now:.1}"),
            before: format!("{before:.1}"),
        }),
        (Some(only), None) => reply.answer(MinesNote::Guesses { now: only.to_string() }),
        (None, None) => {}
    }
}
