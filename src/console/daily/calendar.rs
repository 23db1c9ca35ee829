//! What the menu and `best` say of the daily boards.

use super::words::{BoardName, DailyNote, ending_in_words};
use crate::console::reply::Reply;
use crate::console::words::{Clock, List, Localized, Say, Voice, padded};
use crate::store::tries::{Tries, Try};
use crate::store::{ProgressEntry, TryResult, clock};
use chrono::{Datelike, Days, NaiveDate};
use mineline::deal::DailyLevel;

/// With this many, both calendars fit a screen of 24 rows.
const WEEKS: u64 = 6;
const DATE_WIDTH: usize = 13;
const DAY_WIDTH: usize = 9;
const WEEKDAYS: [Localized; 7] = [
    Localized("Mon", "周一"),
    Localized("Tue", "周二"),
    Localized("Wed", "周三"),
    Localized("Thu", "周四"),
    Localized("Fri", "周五"),
    Localized("Sat", "周六"),
    Localized("Sun", "周日"),
];

/// The menu's lines: how today's boards stand, and the streaks. A player who has never tried a
/// daily board is not yet told of the Expert one.
pub fn write_today(entries: &[ProgressEntry], reply: &mut Reply) {
    let today = clock::today();
    let line = |level, tries: &Tries| {
        let state = match tries.on(today) {
            Some(tried) => try_in_words(tried, today),
            None => List::of([DailyNote::NotPlayed]),
        };
        let streak = match tries.streak(today) {
            0 => None,
            days => Some(Box::new(DailyNote::StreakSentence { days })),
        };
        DailyNote::Today { name: BoardName(level), state, streak }
    };
    let intermediate = Tries::of(DailyLevel::Intermediate, entries);
    let expert = Tries::of(DailyLevel::Expert, entries);
    reply.say(line(DailyLevel::Intermediate, &intermediate));
    if expert.count() > 0 {
        reply.say(line(DailyLevel::Expert, &expert));
    } else if intermediate.count() > 0 {
        reply.say(DailyNote::OfferExpert);
    }
}

/// The levels that the player has tried, each with its tries.
fn tried_levels(entries: &[ProgressEntry]) -> Vec<(DailyLevel, Tries)> {
    let levels = [DailyLevel::Intermediate, DailyLevel::Expert].into_iter();
    let tries = levels.map(|level| (level, Tries::of(level, entries)));
    tries.filter(|(_, tries)| tries.count() > 0).collect()
}

fn totals(level: DailyLevel, tries: &Tries) -> DailyNote {
    let wins = tries.wins();
    let days = tries.count();
    let streak = tries.streak(clock::today());
    match level {
        DailyLevel::Intermediate => DailyNote::Totals { wins, days, streak },
        DailyLevel::Expert => DailyNote::ExpertTotals { wins, days, streak },
    }
}

/// One line with the wins and the streaks, if any daily board has been tried.
pub fn write_totals(entries: &[ProgressEntry], reply: &mut Reply) {
    let levels = tried_levels(entries);
    let sentences = levels.iter().map(|(level, tries)| totals(*level, tries));
    let line = sentences
        .reduce(|first, next| DailyNote::Joined { first: Box::new(first), next: Box::new(next) });
    if let Some(line) = line {
        reply.answer(line);
    }
}

/// Answers `best daily`. A screen reader gets a list of the tries, the latest first.
pub fn write_calendar(entries: &[ProgressEntry], reply: &mut Reply) {
    let levels = tried_levels(entries);
    if levels.is_empty() {
        return reply.answer(DailyNote::NoTries);
    }
    let today = clock::today();
    let days_back = 7 * (WEEKS - 1) + u64::from(today.weekday().num_days_from_monday());
    let first_monday = today - Days::new(days_back);
    let dates: Vec<NaiveDate> =
        first_monday.iter_days().take_while(|&date| date <= today).collect();
    for (level, tries) in &levels {
        reply.answer(totals(*level, tries));
        if reply.settings.reader {
            for tried in dates.iter().rev().filter_map(|&date| tries.on(date)) {
                let state = try_in_words(tried, today);
                reply.answer(DailyNote::Day { date: tried.date.to_string(), state });
            }
            continue;
        }
        let voice = reply.settings.lang.into();
        let weekdays = WEEKDAYS.iter().map(|name| name.say(voice));
        reply.answer(row(&DailyNote::WeekOf.say(voice), weekdays));
        for week in dates.chunks(7) {
            let days = week.iter().map(|&date| day_text(tries.on(date), today, voice));
            reply.answer(row(&week[0].to_string(), days));
        }
    }
    if !reply.settings.reader {
        reply.answer(DailyNote::Legend);
    }
}

fn row(label: &str, days: impl Iterator<Item = String>) -> String {
    let mut row = padded(&format!("  {label}"), DATE_WIDTH);
    for day in days {
        row += " ";
        row += &padded(&day, DAY_WIDTH - 1);
    }
    row.trim_end().to_owned()
}

/// A day in the calendar, as [`DailyNote::Legend`] explains it.
fn day_text(tried: Option<Try>, today: NaiveDate, voice: Voice) -> String {
    let Some(tried) = tried else { return "-".to_owned() };
    let Some(ending) = tried.ending else {
        let note = if tried.is_open(today) { DailyNote::Begun } else { DailyNote::Left };
        return note.say(voice);
    };
    let result = match ending.result {
        TryResult::Won(time) => Clock(time).say(voice),
        TryResult::Lost(_) => DailyNote::Lost.say(voice),
    };
    match (ending.had_help, ending.was_interrupted) {
        (true, _) => result + "*",
        (false, true) => result + "+",
        (false, false) => result,
    }
}

fn try_in_words(tried: Try, today: NaiveDate) -> List<DailyNote> {
    match tried.ending {
        Some(ending) => List::of(ending_in_words(ending, true)),
        None if tried.is_open(today) => List::of([DailyNote::Begun]),
        None => List::of([DailyNote::Left]),
    }
}
