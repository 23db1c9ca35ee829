//! Whether the player is improving on a board: the latest games against the earlier ones.

use crate::console::mines::words::MinesNote;
use crate::console::reply::Reply;
use crate::console::words::{Percent, Stopwatch};
use crate::store::{self, ProgressEntry, Record};
use std::collections::HashMap;
use std::time::Duration;

/// The most games that count as recent.
const RECENT: usize = 10;

/// What the progress log knows of a game, and the records do not.
pub(super) struct Figures {
    clicks: usize,
    pub(super) needless_guesses: usize,
}

/// The figures of each game that has them, by its id.
pub(super) fn figures_by_game(entries: &[ProgressEntry]) -> HashMap<u64, Figures> {
    let mut figures = HashMap::new();
    for entry in entries {
        if let ProgressEntry::Figures { id, clicks, needless } = *entry {
            figures.insert(id, Figures { clicks, needless_guesses: needless });
        }
    }
    figures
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

pub(super) fn write(ended: &[Record], figures: &HashMap<u64, Figures>, reply: &mut Reply) {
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
        // Auto-chord opens cells for no click, so efficiency would mean nothing.
        store::GameResult::Won { bbbv, .. } if !game.setup.rules().auto_chord() => {
            Some(bbbv as f64 / figures.get(&game.id)?.clicks.max(1) as f64)
        }
        _ => None,
    };
    if let Some((_, now, before)) = trend(ended.iter().filter_map(efficiency).collect()) {
        let [now, before] = [now, before].map(|share| Percent((100.0 * share).round() / 100.0));
        reply.answer(MinesNote::EfficiencyTrend { now, before });
    }
    let guesses: Vec<f64> = ended
        .iter()
        .filter_map(|game| Some(figures.get(&game.id)?.needless_guesses as f64))
        .collect();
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
