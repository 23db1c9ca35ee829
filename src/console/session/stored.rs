//! The session's dealings with the player's data. In a script, which has none, the games get
//! their notes and nothing is written.

use super::ending::speed;
use super::sitting::{is_under_way, summary};
use super::{Outcome, Place, Session};
use crate::console::reply::Part;
use crate::console::words::{
    Age, Both, Clock, Note, Percent, Problem, SetupName, Stopwatch, Typed,
};
use crate::store::{self, Record, Store, StoredGame, Trouble, Unavailable};
use mineline::formats::save::Event;
use mineline::formats::{Note as Mark, Play, Playthrough};
use mineline::mines::State;
use std::time::SystemTime;

/// The record that a game would get now, unless it is assisted or has its result already.
fn record_of(id: u64, game: &Playthrough) -> Option<Record> {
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

/// The unfinished games. One that a killed copy ended but did not record is recorded on the way.
fn unfinished_games(store: &mut Store) -> Vec<StoredGame> {
    let (ended, unfinished): (Vec<_>, Vec<_>) =
        store.games().into_iter().partition(|stored| stored.game.play.is_over());
    for stored in ended.into_iter().filter(|stored| !stored.is_open) {
        if record_of(stored.id, &stored.game).is_none_or(|record| store.record(&record)) {
            store.forget(stored.id);
        }
    }
    unfinished
}

impl Session {
    /// Stores something that has just happened to the current game.
    pub(super) fn keep(&mut self, event: Event) {
        if let Some((store, sitting)) = self.store.as_mut().zip(self.sitting.as_mut()) {
            store.keep(&mut sitting.journal, &sitting.game, event);
        }
    }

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

    /// Lets go of the stored game, and says whether it can be resumed.
    pub(super) fn put_away(&mut self) -> bool {
        let Some(store) = &mut self.store else { return false };
        self.sitting.take().is_some_and(|sitting| store.close(sitting.journal, &sitting.game))
    }

    pub(super) fn tell_troubles(&mut self) {
        for trouble in self.store.as_mut().map(Store::take_troubles).unwrap_or_default() {
            self.reply.say(match trouble {
                Trouble::Unwritable(folder, cause) => {
                    Note::Unwritable { folder: Typed::path(folder), cause }
                }
                Trouble::SetAside(file) => Note::SetAside { file: Typed::path(file) },
                Trouble::Newer(file, version) => Note::Newer { file: Typed::path(file), version },
                Trouble::Dropped(stored) => Note::Dropped { game: summary(&stored.game) },
            });
        }
    }

    /// The unfinished games, the latest played first. `None` stands for the current one.
    fn resumable(&mut self) -> Vec<Option<StoredGame>> {
        let current = self
            .sitting()
            .filter(|sitting| !sitting.game.play.is_over())
            .map(|sitting| sitting.journal.id());
        let stored = self.store.as_mut().map(unfinished_games).unwrap_or_default();
        let mut games: Vec<_> = stored
            .into_iter()
            .map(|stored| Some(stored).filter(|stored| Some(stored.id) != current))
            .collect();
        if current.is_some() && games.iter().all(Option::is_some) {
            // An untouched board is no reason to pass over a game with moves in it.
            let is_touched =
                self.sitting().is_some_and(|sitting| sitting.game.play.move_count() > 0);
            if is_touched || games.is_empty() {
                games.insert(0, None);
            }
        }
        games
    }

    pub(super) fn mention_unfinished(&mut self) {
        if let Some(Some(latest)) = self
            .resumable()
            .first()
            .filter(|latest| latest.as_ref().is_some_and(|latest| !latest.is_open))
        {
            self.reply.say(Note::CanResume { game: summary(&latest.game) });
        }
    }

    pub(super) fn list_games(&mut self) -> Outcome {
        let games = self.resumable();
        for (number, stored) in (1..).zip(&games) {
            let game = stored.as_ref().map_or_else(
                || self.current().map(|sitting| &sitting.game),
                |stored| Ok(&stored.game),
            )?;
            let place = match stored {
                None => Some(Both("  (this game)", "（当前对局）")),
                Some(stored) => stored.is_open.then_some(Both(
                    "  (open in another mineline)",
                    "（正在另一个 mineline 中进行）",
                )),
            };
            let time =
                self.is_at_prompt().then(|| Box::new(Note::Time { time: Clock(game.clock) }));
            let age =
                stored.as_ref().map(|stored| Box::new(Note::Aged { age: Age::of(stored.played) }));
            self.reply.answer(Note::Listed { number, game: summary(game), time, age, place });
        }
        self.reply.answer(if games.is_empty() { Note::NoGames } else { Note::HowToResume });
        Ok(())
    }

    pub(super) fn resume(&mut self, number: usize) -> Outcome {
        let games = self.resumable();
        let chosen =
            number.checked_sub(1).and_then(|place| games.get(place)).ok_or(match games.len() {
                0 => Problem::NothingToResume,
                count => Problem::NoSuchGame { number, count },
            })?;
        if let Some((stored, store)) = chosen.as_ref().zip(self.store.as_mut()) {
            let (journal, game) = store.resume(stored.id).map_err(|why| match why {
                Unavailable::OpenElsewhere => Problem::OpenElsewhere,
                Unavailable::Gone => Problem::NothingToResume,
            })?;
            self.sit_down(game, journal);
            self.interrupt();
        }
        self.place = Place::Game;
        self.reply.say(Note::Resumed { game: summary(&self.current()?.game) });
        self.present_game()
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
