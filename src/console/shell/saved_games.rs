//! The stored games: listing them, taking one up, and what leaving one costs.

use crate::console::game::Session;
use crate::console::registry;
use crate::console::reply::Reply;
use crate::console::words::{Age, Clock, Moves, Note, Refusal, UserText, Words};
use crate::store::{GameResult, Record, Store, StoreWarning, StoredGame, Unavailable};
use mineline::formats::save::{Stage, Summary};
use std::time::SystemTime;

/// A journal this short is played again in about a millisecond.
pub(super) const QUICK_BYTES: u64 = 16 << 10;

/// What kind of game it is, and how far it has come.
pub(super) fn named(summary: &Summary) -> Words {
    let game = Box::new(registry::title(summary).map(|title| title.words));
    match summary.moves {
        0 => game,
        moves => Box::new(Note::Progress { game, moves: Moves(moves) }),
    }
}

pub(super) fn reopen(store: &mut Store, id: u64) -> Result<Session, Refusal> {
    match store.reopen(id, |save| registry::restore(save).map_err(|error| error.fault)) {
        Ok((journal, (game, metadata))) => Ok(Session::new(game, metadata, journal)),
        Err(Unavailable::OpenElsewhere) => Err(Refusal::OpenElsewhere),
        Err(Unavailable::Gone) => Err(Refusal::NotResumed),
    }
}

/// The unfinished games, the latest played first. A game that was not put away, as after a kill,
/// may have ended. It is played again once to find out, if its journal is within `most_bytes`.
pub(super) fn unfinished(store: &mut Store, most_bytes: u64) -> Vec<StoredGame> {
    let mut games = store.games();
    games.retain_mut(|stored| {
        if stored.summary.stage.is_some() || stored.is_open || stored.bytes > most_bytes {
            return stored.summary.stage != Some(Stage::Over);
        }
        let Ok(mut session) = reopen(store, stored.id) else { return false };
        session.record_ending(Some(store));
        session.close(store);
        stored.summary = session.summary();
        !session.is_over()
    });
    games
}

/// A game that `resume` can go on with.
pub(super) struct Resumable {
    pub(super) summary: Summary,
    pub(super) played: Option<SystemTime>,
    pub(super) place: Place,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    Current,
    Stored(u64),
    OpenElsewhere(u64),
}

pub(super) fn resumable(store: Option<&mut Store>, current: Option<&Session>) -> Vec<Resumable> {
    let mut games = Vec::new();
    let current = current.filter(|it| it.game.is_stored());
    for stored in store.map_or(Vec::new(), |store| unfinished(store, QUICK_BYTES)) {
        let (summary, played, place) = match current.filter(|current| current.id() == stored.id) {
            Some(current) if current.is_over() => continue,
            Some(current) => (current.summary(), None, Place::Current),
            None if stored.is_open => {
                (stored.summary, Some(stored.played), Place::OpenElsewhere(stored.id))
            }
            None => (stored.summary, Some(stored.played), Place::Stored(stored.id)),
        };
        games.push(Resumable { summary, played, place });
    }
    let is_listed = games.iter().any(|game| game.place == Place::Current);
    if let Some(current) = current.filter(|current| !is_listed && !current.is_over()) {
        let summary = current.summary();
        // An untouched board is no reason to pass over a game with moves in it.
        if summary.moves > 0 || games.is_empty() {
            games.insert(0, Resumable { summary, played: None, place: Place::Current });
        }
    }
    games
}

pub(super) fn list(games: &[Resumable], reply: &mut Reply) {
    for (number, Resumable { summary, played, place }) in (1..).zip(games) {
        let place = match place {
            Place::Current => Some(Box::new(Note::ThisGame)),
            Place::OpenElsewhere(_) => Some(Box::new(Note::OpenElsewhere)),
            Place::Stored(_) => None,
        };
        let time = Some(Box::new(Note::Time { time: Clock(summary.clock) }));
        let time = time.filter(|_| reply.mode.is_terminal());
        let age = played.map(|played| Box::new(Note::Aged { age: Age::of(played) }));
        reply.answer(Note::Listed { number, game: named(summary), time, age, place });
    }
    reply.answer(if games.is_empty() { Note::NoGames } else { Note::HowToResume });
}

/// Leaving a begun game for a new one ends a streak, also with a quit in between.
pub(super) fn end_streak(store: &mut Store, current: Option<&Session>) {
    let (id, summary) = match current {
        Some(current) => (current.id(), current.summary()),
        None => match unfinished(store, QUICK_BYTES).into_iter().next() {
            Some(latest) if !latest.is_open => (latest.id, latest.summary),
            _ => return,
        },
    };
    let is_begun = summary.stage.map_or(!summary.clock.is_zero(), |stage| stage == Stage::UnderWay);
    let ranked = registry::title(&summary).and_then(|title| title.ranked);
    if let Some(setup) = ranked.filter(|_| is_begun && summary.counts) {
        store.record(&Record { id, when: SystemTime::now(), setup, result: GameResult::Quit });
    }
}

pub(super) fn write_warnings(store: &mut Store, reply: &mut Reply) {
    for warning in store.take_warnings() {
        reply.say(match warning {
            StoreWarning::Unwritable(folder, cause) => {
                Note::Unwritable { folder: UserText::path(folder), cause }
            }
            StoreWarning::SetAside(file) => Note::SetAside { file: UserText::path(file) },
            StoreWarning::Newer(file, version) => {
                Note::Newer { file: UserText::path(file), version }
            }
            StoreWarning::Dropped(summary) => Note::Dropped { game: named(&summary) },
        });
    }
}
