//! Starts a daily board, or restores a stored one.

use super::game::Daily;
use super::words::{BoardName, DailyNote, DailyRefusal};
use crate::console::args::{Args, once};
use crate::console::words::{Problem, UserText, Words};
use crate::save::{DailySeed, Origin};
use crate::store::clock;
use crate::store::tries::{date_from_number, date_number};
use chrono::NaiveDate;
use mineline::deal::{DAILY_SEEDS, DailyLevel};
use mineline::history::{Author, History};
use mineline::mines::{Action, Game, Move};
use std::time::Duration;

/// Reads what follows `daily`: a level and a date, in either order.
pub fn read_day(args: &mut Args<'_>, is_script: bool) -> Result<Daily, Problem> {
    let mut level = None;
    let mut date = None;
    while let Some(word) = args.peek().map(str::to_owned) {
        if args.take("expert") {
            once(&mut level, DailyLevel::Expert, args.spelling(&word))?;
        } else if args.take("intermediate") {
            once(&mut level, DailyLevel::Intermediate, args.spelling(&word))?;
        } else if date.is_none() {
            date = Some(read_date(&args.required_word()?)?);
        } else {
            return Err(args.unexpected(&word));
        }
    }
    let today = clock::today();
    let date = match date {
        None if is_script => return Err(DailyRefusal::NoDate.into()),
        None => today,
        Some(date) if date > today && !is_script => {
            return Err(DailyRefusal::DateToCome { date: date.to_string() }.into());
        }
        Some(date) => date,
    };
    Ok(Daily { level: level.unwrap_or(DailyLevel::Intermediate), date, opened_on: today })
}

fn read_date(word: &str) -> Result<NaiveDate, Problem> {
    let has_year = word.bytes().take_while(u8::is_ascii_digit).count() == 4;
    let date = NaiveDate::parse_from_str(&word.replace(['/', '.'], "-"), "%Y-%m-%d").ok();
    match date {
        Some(date) if has_year => Ok(date),
        _ => Err(DailyRefusal::BadDate { word: UserText::word(word) }.into()),
    }
}

/// The day's game, with its first cell open.
pub fn deal(daily: &Daily, auto_chord: bool) -> Result<(History<Game>, Origin), Problem> {
    let Daily { level, date, .. } = *daily;
    let (seed, history) = opened(level, date, auto_chord).ok_or(DailyRefusal::NoDate)?;
    Ok((history, Origin::Daily(DailySeed { level, seed })))
}

fn opened(level: DailyLevel, date: NaiveDate, auto_chord: bool) -> Option<(u64, History<Game>)> {
    let (seed, layout) = level.board(date_number(date))?;
    let setup = level.setup();
    // It was dealt as an ordinary board, but it keeps the promise of a no-guess one.
    let rules = setup.rules().with_no_guess(true).ok()?.with_auto_chord(auto_chord);
    let mut history = History::new(Game::new(setup.with_rules(rules)));
    history.lay_for(layout, level.start()).ok()?;
    let mut step = history.begin_step(Duration::ZERO, Author::Machine);
    step.play(Move::At(Action::Open, level.start())).ok()?;
    step.commit();
    Some((seed, history))
}

fn date_of_seed(seed: u64) -> NaiveDate {
    u32::try_from(seed / DAILY_SEEDS).ok().and_then(date_from_number).unwrap_or_default()
}

pub fn restore(DailySeed { level, seed }: DailySeed) -> Daily {
    Daily { level, date: date_of_seed(seed), opened_on: clock::today() }
}

pub fn title(DailySeed { level, seed }: DailySeed) -> Words {
    Box::new(DailyNote::Title { name: BoardName(level), date: date_of_seed(seed).to_string() })
}
