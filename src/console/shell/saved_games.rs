//! The stored games: listing them, and opening one.

use crate::console::game::{Session, SessionContent};
use crate::console::registry;
use crate::console::reply::Reply;
use crate::console::words::{Age, Clock, Moves, Note, Refusal, UserText, Words};
use crate::store::{Store, StoreWarning, StoredGame, Unavailable};
use mineline::formats::save::{Stage, Summary};
use std::time::SystemTime;

/// A journal this short is played again in about a millisecond.
pub(super) const QUICK_BYTES: u64 = 16 << 10;

/// What kind of game it is, and how far it has come.
pub(super) fn named(summary: &Summary) -> Words {
    let game = Box::new(registry::title(summary));
    match summary.moves {
        0 => game,
        moves => Box::new(Note::Progress { game, moves: Moves(moves) }),
    }
}

pub(super) fn reopen(store: &mut Store, id: u64) -> Result<Session, Refusal> {
    match store.reopen(id, |save| registry::restore(save).map_err(|error| error.fault)) {
        Ok((journal, (game, metadata))) => {
            Ok(Session::new(SessionContent::Game(game), metadata, journal))
        }
        Err(Unavailable::OpenElsewhere) => Err(Refusal::OpenElsewhere),
        Err(Unavailable::Gone) => Err(Refusal::NotResumed),
    }
}

/// The unfinished games, the latest played first. A game that was not closed, as after a crash,
/// may have ended, and an ending may not have been stored, as on a full disk. Such a game is played
/// again to store its ending, if its journal is within `most_bytes`.
pub(super) fn unfinished(store: &mut Store, most_bytes: u64) -> Vec<StoredGame> {
    let mut games = store.games();
    games.retain_mut(|stored| {
        let is_unfinished = matches!(stored.summary.stage, Some(Stage::Waiting | Stage::UnderWay));
        if is_unfinished || stored.is_open || stored.bytes > most_bytes {
            return stored.summary.stage != Some(Stage::Over);
        }
        let Ok(mut session) = reopen(store, stored.id) else { return false };
        session.record_ending(store);
        session.close(store);
        if let Some(summary) = session.summary() {
            stored.summary = summary;
        }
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

impl Resumable {
    fn current(summary: Summary) -> Self {
        Self { summary, played: None, place: Place::Current }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    Current,
    Stored(u64),
    OpenElsewhere(u64),
}

/// The games that `resume N` chooses from. The current one is listed as it is now, not as stored.
pub(super) fn resumable(store: Option<&mut Store>, current: Option<&Session>) -> Vec<Resumable> {
    let current_id = current.map(Session::id);
    let mut current_summary =
        current.filter(|session| !session.is_over()).and_then(Session::summary);
    let mut games = Vec::new();
    for stored in store.map_or(Vec::new(), |store| unfinished(store, QUICK_BYTES)) {
        if Some(stored.id) == current_id {
            games.extend(current_summary.take().map(Resumable::current));
            continue;
        }
        let place =
            if stored.is_open { Place::OpenElsewhere(stored.id) } else { Place::Stored(stored.id) };
        games.push(Resumable { summary: stored.summary, played: Some(stored.played), place });
    }
    // A current game without a move is listed only if there is no other, so that a bare `resume`
    // goes to a game with moves in it.
    if let Some(summary) = current_summary
        && (summary.moves > 0 || games.is_empty())
    {
        games.insert(0, Resumable::current(summary));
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
        let time =
            reply.mode.is_terminal().then(|| Box::new(Note::Time { time: Clock(summary.clock) }));
        let age = played.map(|played| Box::new(Note::Aged { age: Age::of(played) }));
        reply.answer(Note::Listed { number, game: named(summary), time, age, place });
    }
    reply.answer(if games.is_empty() { Note::NoGames } else { Note::HowToResume });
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
            StoreWarning::TooLargeToKeep => Note::TooLargeToKeep,
            StoreWarning::Dropped(summary) => Note::Dropped { game: named(&summary) },
        });
    }
}
