//! The times of the latest wins on a board, as a bar chart or in words.

use crate::console::mines::words::MinesNote;
use crate::console::reply::{Part, Reply};
use crate::console::words::{List, Say, Stopwatch};
use crate::store::Record;
use std::time::Duration;

const MOST_BARS: usize = 30;
const ROWS: usize = 4;
/// The columns to the left of the bars, which hold a time and the axis.
const MARGIN: usize = 14;
const SPOKEN_TIMES: usize = 5;

/// Writes nothing for fewer than two wins.
pub(super) fn write(ended: &[Record], reply: &mut Reply) {
    let most = MOST_BARS.min(reply.mode.screen().width.saturating_sub(MARGIN) / 2);
    let latest_first: Vec<Duration> =
        ended.iter().rev().filter_map(Record::time).take(most).collect();
    let mut sorted = latest_first.clone();
    sorted.sort();
    let [fastest, .., slowest] = sorted[..] else { return };
    let wins = latest_first.len();
    if reply.settings.reader {
        return reply.answer(MinesNote::SpokenChart {
            wins,
            fastest: Stopwatch(fastest),
            slowest: Stopwatch(slowest),
            latest: List::of(latest_first.into_iter().take(SPOKEN_TIMES).map(Stopwatch)),
        });
    }

    reply.answer(MinesNote::ChartTitle { wins });
    let label = |time| Stopwatch(time).say(reply.settings.lang.into());
    let mut labels = vec![String::new(); ROWS];
    labels[0] = label(fastest);
    labels[ROWS - 1] = label(slowest);
    let label_width = labels[ROWS - 1].len();
    for (row, label) in labels.iter().enumerate().rev() {
        let mut line = format!("  {label:>label_width$} |");
        for &time in latest_first.iter().rev() {
            line += match half_rows(time, fastest, slowest).saturating_sub(2 * row) {
                0 => "  ",
                1 => " .",
                _ => " #",
            };
        }
        reply.push(Part::Unwrapped(line.trim_end().to_owned()));
    }
}

/// The height of a bar, from half a row for the fastest time to all the rows for the slowest.
fn half_rows(time: Duration, fastest: Duration, slowest: Duration) -> usize {
    if fastest == slowest {
        return 1;
    }
    let share = (time - fastest).div_duration_f64(slowest - fastest);
    1 + (share * (2 * ROWS - 1) as f64).round() as usize
}
