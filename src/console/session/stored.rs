//! Stored games: keeping the current one, and listing and resuming the others.

use super::records::record_of;
use super::sitting::summary;
use super::{Outcome, Place, Session};
use crate::console::words::{Age, Both, Clock, Note, Problem, Typed};
use crate::store::{Store, StoredGame, Trouble, Unavailable};
use mineline::formats::save::Event;

/// The unfinished games. One that a killed copy ended but did not record is recorded on the way.
pub(super) fn unfinished_games(store: &mut Store) -> Vec<StoredGame> {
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
}
