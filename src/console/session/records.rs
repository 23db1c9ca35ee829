//! Which games count, and the best times. A script has no records, but its games get their notes.

use super::ending::speed;
use super::sitting::is_under_way;
use super::stored::unfinished_games;
use super::{Outcome, Session};
use crate::console::reply::Part;
use crate::console::words::{Age, Both, Note, Percent, SetupName, Stopwatch};
use crate::store::{self, Record};
use mineline::formats::save::Event;
use mineline::formats::{Note as Mark, Play, Playthrough};
use mineline::mines::State;
use std::time::SystemTime;

/// The record that a game would get now, unless it is assisted or has its result already.
pub(super) fn record_of(id: u64, game: &Playthrough) -> Option<Record> {
    let Play::Mines(history) = &game.play else { return None };
    if game.notes.contains(&Mark::Assisted) || game.notes.contains(&Mark::Recorded) {
        return None;
    }
    let outcome = match history.game().state() {
        State::Won => store::Outcome::Won {
            time: history.steps().next_back()?.time,
            bbbv: history.game().layout()?.bbbv(),
            interrupted: game.notes.contains(&Mark::Interrupted),
        },
        State::Lost => store::Outcome::Lost,
        _ => store::Outcome::Quit,
    };
    Some(Record { id, when: SystemTime::now(), setup: history.game().setup(), outcome })
}

impl Session {
    /// Gives the current game a note, and says whether it is new.
    fn note(&mut self, mark: Mark) -> bool {
        let is_new = self.sitting.as_mut().is_some_and(|sitting| sitting.game.notes.insert(mark));
        if is_new {
            self.keep(Event::Note(mark));
        }
        is_new
    }

    /// Records the current game as it stands, if it counts.
    fn record(&mut self) -> Option<Record> {
        let (store, sitting) = self.store.as_mut().zip(self.sitting.as_ref())?;
        record_of(sitting.journal.id(), &sitting.game).filter(|record| store.record(record))
    }

    /// The player takes help in a game of Minesweeper.
    pub(super) fn assist(&mut self) {
        if !self.is_army() {
            self.record();
            if self.note(Mark::Assisted) {
                self.reply.push(Part::Aside(Box::new(Note::Assisted)));
            }
        }
    }

    /// Looking at a game that has ended helps nobody.
    pub(super) fn assist_unless_over(&mut self) {
        if self.sitting().is_some_and(|sitting| !sitting.game.play.is_over()) {
            self.assist();
        }
    }

    /// The clock is stopped in the middle of a game.
    pub(super) fn interrupt(&mut self) {
        if self.sitting().is_some_and(|sitting| is_under_way(&sitting.game))
            && !self.note(Mark::Interrupted)
        {
            self.keep(Event::Clock);
        }
    }

    /// Records the game if it has just had its first ending, and gives its place in the best times.
    pub(super) fn record_ending(&mut self) -> Option<usize> {
        self.sitting().filter(|sitting| sitting.game.play.is_over())?;
        let record = self.record();
        self.note(Mark::Recorded);
        let record = record.filter(|record| record.time().is_some())?;
        let standings = self.store.as_mut()?.standings();
        Some(1 + standings.get(&record.setup)?.best.iter().position(|best| best.id == record.id)?)
    }

    /// Leaving a begun game for a new one ends a streak, also with a quit in between.
    pub(super) fn end_streak_of_left_game(&mut self) {
        let Some(store) = &mut self.store else { return };
        let left = |id, game: &Playthrough| record_of(id, game).filter(|_| is_under_way(game));
        let record = match &self.sitting {
            Some(sitting) => left(sitting.journal.id(), &sitting.game),
            None => unfinished_games(store)
                .first()
                .filter(|last| !last.is_open)
                .and_then(|last| left(last.id, &last.game)),
        };
        record.map(|record| store.record(&record));
    }

    pub(super) fn best_times(&mut self) -> Outcome {
        let Some(store) = &mut self.store else {
            self.reply.answer(Note::NoBestInScripts);
            return Ok(());
        };
        unfinished_games(store);
        let standings = store.standings();
        if standings.is_empty() {
            self.reply.answer(Note::NoBestTimes);
        }
        for (setup, standing) in standings {
            let (wins, games) = (standing.wins, standing.games);
            let rate = Percent(wins as f64 / games as f64);
            self.reply.answer(SetupName(setup));
            self.reply.answer(Note::Standing {
                wins,
                games,
                rate,
                streak: standing.streak,
                best: standing.best_streak,
            });
            for (place, record) in (1..).zip(standing.best) {
                let store::Outcome::Won { time, bbbv, interrupted } = record.outcome else {
                    continue;
                };
                self.reply.answer(Note::Ranked {
                    place: format!("{place:2}"),
                    time: Stopwatch(time),
                    bbbv,
                    speed: speed(bbbv, time),
                    age: Age::of(record.when),
                    interrupted: interrupted
                        .then_some(Both("  (paused or resumed)", "（暂停或续玩过）")),
                });
            }
        }
        Ok(())
    }
}
