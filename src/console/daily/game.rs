//! A game on a daily board: when it becomes the day's try, how it ends, and its line to share.

use super::words::{BoardName, DailyNote, DayCommand, ending_in_words};
use crate::console::game::GameFacts;
use crate::console::reply::{Field, Reply};
use crate::console::words::{List, Say};
use crate::store::tries::{Tries, Try, date_number};
use crate::store::{ProgressEntry, ProgressLog, TryEnding, TryResult, clock};
use chrono::NaiveDate;
use mineline::deal::DailyLevel;
use mineline::history::History;
use mineline::mines::{Game, State};

pub struct Daily {
    pub(super) level: DailyLevel,
    pub(super) date: NaiveDate,
    /// The day on which the player asked for this game. Midnight may pass before it is shown.
    pub(super) opened_on: NaiveDate,
}

/// How the game ended, if it has.
fn ending_of(game: &Game, facts: &GameFacts) -> Option<TryEnding> {
    let setup = game.setup();
    let safe_cells = setup.size().area() - setup.mines();
    let result = match game.state() {
        State::Won => TryResult::Won(facts.clock),
        State::Lost => {
            let percent = 100 * (safe_cells - game.safe_cells_left()) / safe_cells.max(1);
            TryResult::Lost(Some(percent.min(99) as u8))
        }
        _ => return None,
    };
    Some(TryEnding {
        result,
        had_help: facts.had_help,
        auto_chord: setup.rules().auto_chord(),
        was_interrupted: facts.was_interrupted,
    })
}

impl Daily {
    fn tries(&self, progress: &mut ProgressLog<'_>) -> Tries {
        Tries::of(self.level, &progress.daily_entries())
    }

    /// Whether the game is the day's try, and its ending would still count.
    fn counts(&self, facts: &GameFacts, tries: &Tries) -> bool {
        let day = facts.ended_on.unwrap_or_else(clock::today);
        tries.on(self.date).is_some_and(|first| first.id == facts.id && first.is_open(day))
    }

    /// Why a game that does not count is practice.
    fn why_practice(&self, id: u64, tries: &Tries) -> DailyNote {
        match tries.on(self.date) {
            Some(first) if first.id == id && first.ending.is_none() => DailyNote::TooLate,
            _ => DailyNote::Practice,
        }
    }

    /// Stores the game's ending, if it has one that counts. Returns the tries as they are then.
    fn store_ending(
        &self,
        game: &Game,
        facts: &GameFacts,
        progress: &mut ProgressLog<'_>,
    ) -> Tries {
        let tries = self.tries(progress);
        match ending_of(game, facts) {
            Some(ending) if self.counts(facts, &tries) => {
                progress.add(vec![ProgressEntry::DailyEnded { id: facts.id, ending }]);
                self.tries(progress)
            }
            _ => tries,
        }
    }

    fn share_line(&self, parts: Vec<DailyNote>) -> DailyNote {
        let day = DayCommand { level: self.level, date: self.date };
        DailyNote::Share { day, parts: List::of(parts) }
    }

    /// The line to share about the day's try, once that has ended.
    fn share_try(&self, tries: &Tries) -> Option<DailyNote> {
        let mut parts = ending_in_words(tries.on(self.date)?.ending?, true);
        if let days @ 1.. = tries.streak_up_to(self.date) {
            parts.push(DailyNote::Streak { days });
        }
        Some(self.share_line(parts))
    }

    /// Beside today's board, names yesterday's if that can still be finished.
    fn mention_yesterday(&self, tries: &Tries, progress: &mut ProgressLog<'_>, reply: &mut Reply) {
        if self.date == self.opened_on
            && let Some(yesterday) = self.date.pred_opt().and_then(|date| tries.on(date))
            && yesterday.is_open(self.opened_on)
            && let Some(store) = &mut progress.store
            && store.games().iter().any(|stored| stored.id == yesterday.id)
        {
            let day = DayCommand { level: self.level, date: yesterday.date };
            reply.say(DailyNote::Yesterday { day });
        }
    }

    /// The line that starts this board in every release.
    pub fn command(&self) -> String {
        let level = if self.level == DailyLevel::Expert { " expert" } else { "" };
        format!("daily{level} {}", self.date)
    }

    pub fn json_fields(&self) -> Vec<Field> {
        let level = match self.level {
            DailyLevel::Intermediate => "intermediate",
            DailyLevel::Expert => "expert",
        };
        vec![Field::new("daily", self.date.to_string()), Field::new("daily_level", level)]
    }

    pub fn introduce(&self, reply: &mut Reply) {
        let name = BoardName(self.level);
        let clock = reply.mode.is_terminal().then(|| Box::new(DailyNote::ClockRuns));
        reply.say(DailyNote::Starts { name, date: self.date.to_string(), clock });
    }

    /// The first game to show today's board is the try, whether it was started, resumed or loaded.
    /// Otherwise a friend's save would show the mines before the try.
    pub fn record_showing(
        &self,
        history: &History<Game>,
        facts: &GameFacts,
        progress: &mut ProgressLog<'_>,
        reply: &mut Reply,
    ) {
        if self.date == self.opened_on && self.tries(progress).on(self.date).is_none() {
            let date = date_number(self.date);
            progress.add(vec![ProgressEntry::DailyBegun { id: facts.id, date, level: self.level }]);
            if facts.had_help {
                reply.say(DailyNote::LoadedIsTry);
            }
        }
        let tries = self.store_ending(history.game(), facts, progress);
        if history.game().state().is_over() {
            return;
        }
        if !self.counts(facts, &tries) {
            if let Some(share) = self.share_try(&tries) {
                reply.say(share);
            }
            reply.say(self.why_practice(facts.id, &tries));
        }
        self.mention_yesterday(&tries, progress, reply);
    }

    /// Stores the ending, if the game has one that counts, and gives the line to share.
    pub fn record_progress(
        &self,
        history: &History<Game>,
        facts: &GameFacts,
        progress: &mut ProgressLog<'_>,
        reply: &mut Reply,
    ) {
        let Some(ending) = ending_of(history.game(), facts) else { return };
        // A script has no clock and no streak.
        if !reply.mode.is_terminal() {
            if facts.is_first_ending {
                let share = self.share_line(ending_in_words(ending, false));
                let lang = reply.settings.lang;
                reply.field(|| Field::new("share", share.say(lang.into())));
                reply.say(share);
            }
            return;
        }
        let tries = self.store_ending(history.game(), facts, progress);
        if facts.is_first_ending {
            let is_try = tries.on(self.date).is_some_and(|Try { id, .. }| id == facts.id);
            reply.say(match self.share_try(&tries) {
                Some(share) if is_try => share,
                _ => self.why_practice(facts.id, &tries),
            });
        }
    }
}
