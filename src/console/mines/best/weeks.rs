//! The latest weeks on a board, side by side.

use super::trends::Figures;
use crate::console::mines::status::speed;
use crate::console::reply::{Part, Reply};
use crate::console::words::{Localized, Say, Voice, padded};
use crate::store::{GameResult, Record, clock};
use chrono::{NaiveDate, Weekday};
use std::collections::{BTreeMap, HashMap};
use std::time::{Duration, UNIX_EPOCH};

const MOST_WEEKS: usize = 5;
const LABEL_WIDTH: usize = 21;
const COLUMN_WIDTH: usize = 11;

const LABELS: [Localized; 6] = [
    Localized("Week from", "这周开始于"),
    Localized("Games", "局数"),
    Localized("Won", "胜率"),
    Localized("Mean time", "平均用时"),
    Localized("3BV/s", "3BV/秒"),
    Localized("Needless guesses/game", "每局不必要的猜测"),
];

/// The Monday of the week in which a game ended, by the player's calendar.
fn monday(game: &Record) -> Option<NaiveDate> {
    // A damaged record may have a time at which no game can have ended.
    let seconds = game.when.duration_since(UNIX_EPOCH).ok()?.as_secs();
    (seconds <= u32::MAX.into()).then(|| clock::date_at(game.when).week(Weekday::Mon).first_day())
}

/// Writes nothing, and returns false, until there are two weeks to compare.
/// Weeks without a game are left out.
pub(super) fn write(ended: &[Record], figures: &HashMap<u64, Figures>, reply: &mut Reply) -> bool {
    let mut weeks = BTreeMap::<NaiveDate, Vec<&Record>>::new();
    for (monday, game) in ended.iter().filter_map(|game| Some((monday(game)?, game))) {
        weeks.entry(monday).or_default().push(game);
    }
    let room = reply.mode.screen().width.saturating_sub(LABEL_WIDTH) / COLUMN_WIDTH;
    let count = weeks.len().min(MOST_WEEKS).min(room);
    if count < 2 {
        return false;
    }
    let voice = Voice::from(reply.settings.lang);
    let latest = weeks.iter().skip(weeks.len() - count);
    let columns: Vec<_> = latest.map(|(monday, games)| column(*monday, games, figures)).collect();
    for (row, label) in LABELS.iter().enumerate() {
        let cells: String =
            columns.iter().map(|it| format!("{:>COLUMN_WIDTH$}", it[row])).collect();
        reply.push(Part::Unwrapped(padded(&label.say(voice), LABEL_WIDTH) + &cells));
    }
    true
}

/// The time and the speed are those of the wins. The guesses are for each game.
fn column(monday: NaiveDate, games: &[&Record], figures: &HashMap<u64, Figures>) -> [String; 6] {
    let (mut wins, mut all_time, mut all_bbbv) = (0_u32, Duration::ZERO, 0_usize);
    for game in games {
        if let GameResult::Won { time, bbbv, .. } = game.result {
            wins += 1;
            all_time = all_time.saturating_add(time);
            all_bbbv = all_bbbv.saturating_add(bbbv);
        }
    }
    let guesses: Vec<f64> =
        games.iter().filter_map(|it| Some(figures.get(&it.id)?.needless_guesses as f64)).collect();
    let mean_guesses =
        (!guesses.is_empty()).then(|| guesses.iter().sum::<f64>() / guesses.len() as f64);
    [
        monday.format("%Y-%m-%d").to_string(),
        games.len().to_string(),
        format!("{:.0}%", 100.0 * f64::from(wins) / games.len() as f64),
        all_time
            .checked_div(wins)
            .map_or("-".into(), |time| format!("{:.1} s", time.as_secs_f64())),
        speed(all_bbbv, all_time),
        mean_guesses.map_or("-".into(), |mean| format!("{mean:.1}")),
    ]
}
