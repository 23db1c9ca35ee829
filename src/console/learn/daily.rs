//! The board of the day, its streak and its line to share.

use super::words::{LearnNote, LearnRefusal};
use crate::console::game::{GameFacts, NewGame, Start, StartContext};
use crate::console::game_type::Restored;
use crate::console::mines::{Exercise, Minesweeper};
use crate::console::reply::{Field, Reply};
use crate::console::words::{List, Problem, Say, Stopwatch, UserText, Words};
use crate::store::{ProgressEntry, ProgressLog};
use chrono::{Datelike, NaiveDate};
use mineline::deal::{self, DAILY_SEEDS};
use mineline::formats::save::{self, Origin, Save};
use mineline::history::{Author, History};
use mineline::mines::{Action, Game, Level, Move, State};
use std::collections::BTreeMap;
use std::time::Duration;

struct Daily {
    date: NaiveDate,
    is_practice: bool,
    /// The day's first try and the streak with it, if that has ended.
    earlier: Option<(Try, usize)>,
}

/// How a try at a day's board ended.
#[derive(Clone, Copy)]
pub(super) struct Try {
    /// The time of a win, or `None` for a loss.
    time: Option<Duration>,
    had_help: bool,
    auto_chord: bool,
}

impl Try {
    pub(super) fn is_win(self) -> bool {
        self.time.is_some() && !self.had_help
    }
}

/// For each day that was tried: the id of its first game, and that game's result if it has ended.
pub(super) type Days = BTreeMap<NaiveDate, (u64, Option<Try>)>;

pub(super) fn today() -> NaiveDate {
    crate::store::clock::today()
}

fn number(date: NaiveDate) -> u32 {
    date.year().unsigned_abs() * 10_000 + date.month() * 100 + date.day()
}

fn from_number(number: u32) -> Option<NaiveDate> {
    NaiveDate::from_ymd_opt((number / 10_000) as i32, number / 100 % 100, number % 100)
}

fn date_of_seed(seed: u64) -> NaiveDate {
    u32::try_from(seed / DAILY_SEEDS).ok().and_then(from_number).unwrap_or_default()
}

pub(super) fn read_date(word: &str) -> Result<NaiveDate, Problem> {
    let has_year = word.bytes().take_while(u8::is_ascii_digit).count() == 4;
    let date = NaiveDate::parse_from_str(&word.replace(['/', '.'], "-"), "%Y-%m-%d").ok();
    match date {
        Some(date) if has_year => Ok(date),
        _ => Err(LearnRefusal::BadDate { word: UserText::word(word) }.into()),
    }
}

pub(super) fn days(entries: &[ProgressEntry]) -> Days {
    let mut days = Days::new();
    let mut dates = BTreeMap::new();
    for entry in entries {
        match *entry {
            ProgressEntry::DailyBegun { id, date } => {
                let Some(date) = from_number(date) else { continue };
                dates.insert(id, date);
                days.entry(date).or_insert((id, None));
            }
            ProgressEntry::DailyEnded { id, time, had_help, auto_chord } => {
                let day = dates.get(&id).and_then(|date| days.get_mut(date));
                if let Some((_, ending)) = day.filter(|day| day.0 == id) {
                    ending.get_or_insert(Try { time, had_help, auto_chord });
                }
            }
            _ => {}
        }
    }
    days
}

/// The days won in a row up to `last`, or up to the day before while `last` may still be won.
pub(super) fn streak(days: &Days, last: NaiveDate) -> usize {
    let ending = |date: &NaiveDate| days.get(date).and_then(|day| day.1);
    let back = std::iter::successors(Some(last), NaiveDate::pred_opt);
    let days_to_skip = if ending(&last).is_none() { 1 } else { 0 };
    back.skip(days_to_skip).take_while(|date| ending(date).is_some_and(Try::is_win)).count()
}

pub(super) fn start(date: Option<NaiveDate>) -> Start {
    Start::quick(None, move |StartContext { settings, is_script, mut progress, .. }| {
        let date = date.or((!is_script).then(today)).ok_or(LearnRefusal::NoDate)?;
        if !is_script && date > today() {
            return Err(LearnRefusal::DateToCome { date: date.to_string() }.into());
        }
        let (seed, history) =
            begun(date, settings.rules.auto_chord()).ok_or(LearnRefusal::NoDate)?;
        let days = days(&progress.entries());
        let is_practice = !is_script && (date != today() || days.contains_key(&date));
        let earlier = days.get(&date).and_then(|day| Some((day.1?, streak(&days, date))));
        Ok(NewGame::Exercise(
            Minesweeper::for_daily(history, Daily { date, is_practice, earlier }),
            Origin::Daily(seed),
        ))
    })
}

/// The day's seed, and its game with the first cell open.
fn begun(date: NaiveDate, auto_chord: bool) -> Option<(u64, History<Game>)> {
    let (seed, layout) = deal::daily(number(date))?;
    let first = deal::daily_start();
    let setup = Level::Intermediate.setup();
    // It was dealt as an ordinary board, but it keeps the promise of a no-guess one.
    let rules = setup.rules().with_no_guess(true).ok()?.with_auto_chord(auto_chord);
    let mut history = History::new(Game::new(setup.with_rules(rules)));
    history.lay_for(layout, first).ok()?;
    let mut step = history.begin_step(Duration::ZERO, Author::Machine);
    step.play(Move::At(Action::Open, first)).ok()?;
    step.commit();
    Some((seed, history))
}

/// Restores a saved daily board. Its date is worked out from `seed`.
pub fn restore(save: &Save, seed: u64) -> Restored {
    let (history, metadata) = save::mines::restore(save)?;
    let daily = Daily { date: date_of_seed(seed), is_practice: false, earlier: None };
    Ok((Minesweeper::for_daily(history, daily), metadata))
}

pub fn title(seed: u64) -> Words {
    Box::new(LearnNote::Daily { date: date_of_seed(seed).to_string() })
}

impl Daily {
    /// A script has no clock and no streak.
    fn share(&self, Try { time, had_help, auto_chord }: Try, streak: Option<usize>) -> LearnNote {
        let result = match time {
            Some(time) if streak.is_some() => LearnNote::WonIn { time: Stopwatch(time) },
            Some(_) => LearnNote::Won,
            None => LearnNote::Lost,
        };
        let streak = streak.filter(|&days| days > 0).map(|days| LearnNote::Streak { days });
        let parts = [
            Some(result),
            had_help.then_some(LearnNote::WithHelp),
            auto_chord.then_some(LearnNote::AutoChord),
            streak,
        ];
        LearnNote::Share {
            date: self.date.to_string(),
            parts: List::of(parts.into_iter().flatten()),
        }
    }
}

impl Exercise for Daily {
    fn json_fields(&self) -> Vec<Field> {
        vec![Field::new("daily", self.date.to_string())]
    }

    fn introduce(&self, reply: &mut Reply) {
        reply.say(LearnNote::DailyStarts { date: self.date.to_string() });
        if let Some((earlier, streak)) = self.earlier {
            reply.say(self.share(earlier, Some(streak)));
        }
        if self.is_practice {
            reply.say(LearnNote::Practice);
        }
    }

    fn record_progress(
        &self,
        history: &History<Game>,
        facts: &GameFacts,
        progress: &mut ProgressLog<'_>,
        reply: &mut Reply,
    ) {
        let GameFacts { id, had_help, .. } = *facts;
        let is_terminal = reply.mode.is_terminal();
        let game = history.game();
        let is_first_move = history.steps().len() == 2;
        if is_terminal
            && is_first_move
            && self.date == today()
            && !days(&progress.entries()).contains_key(&self.date)
        {
            progress.add(vec![ProgressEntry::DailyBegun { id, date: number(self.date) }]);
        }
        if !facts.is_first_ending {
            return;
        }
        let time = (game.state() == State::Won).then_some(facts.clock);
        let auto_chord = game.setup().rules().auto_chord();
        let counts =
            is_terminal && days(&progress.entries()).get(&self.date).is_some_and(|day| day.0 == id);
        if counts {
            progress.add(vec![ProgressEntry::DailyEnded { id, time, had_help, auto_chord }]);
        } else if is_terminal {
            return reply.say(LearnNote::Practice);
        }
        let streak = counts.then(|| streak(&days(&progress.entries()), self.date));
        let share = self.share(Try { time, had_help, auto_chord }, streak);
        let lang = reply.settings.lang;
        reply.field(|| Field::new("share", share.say(lang.into())));
        reply.say(share);
    }
}
