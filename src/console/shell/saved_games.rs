//! The stored games: listing them, and opening one.

use crate::console::reply::{Outcome, Reply};
use crate::console::session::Session;
use crate::console::session::stored::{named, restore};
use crate::console::words::{Age, Clock, Note, Refusal, Say, UserText};
use crate::save::{Stage, Summary};
use crate::store::{Store, StoreWarning, StoredGame, Unavailable};
use std::time::SystemTime;
use unicode_width::UnicodeWidthStr;

/// A journal this short is played again in about a millisecond.
pub(super) const QUICK_BYTES: u64 = 16 << 10;

pub(super) fn reopen(store: &mut Store, id: u64) -> Result<Session, Refusal> {
    match store.reopen(id, |save| restore(save).map_err(|error| error.fault)) {
        Ok((journal, (game, metadata))) => Ok(Session::new(game, metadata, journal)),
        Err(Unavailable::OpenElsewhere) => Err(Refusal::OpenElsewhere),
        Err(Unavailable::Gone) => Err(Refusal::NotResumed),
    }
}

/// All the unfinished games, in the order of `games`.
pub(super) fn unfinished(store: &mut Store, most_bytes: u64) -> Vec<StoredGame> {
    let games = store.games();
    without_ended(games, store, most_bytes)
}

/// The unfinished games that the player has not yet turned away from.
pub(super) fn recent(store: &mut Store) -> Vec<StoredGame> {
    let games = store.recent_games();
    without_ended(games, store, QUICK_BYTES)
}

/// The game that a bare `resume` goes on with: the one that was played last, or the first of the
/// list if the player has turned away from them all. It is found without listing them.
pub(super) fn latest(store: &mut Store) -> Option<StoredGame> {
    let latest = recent(store).into_iter().max_by_key(|game| (!game.is_open, game.played));
    latest.or_else(|| store.first_left_game())
}

/// A game that was not closed, as after a crash, may have ended, and an ending may not have been
/// stored, as on a full disk. Such a game is played again to store its ending, if its journal is
/// within `most_bytes`.
fn without_ended(
    mut games: Vec<StoredGame>,
    store: &mut Store,
    most_bytes: u64,
) -> Vec<StoredGame> {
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

/// The games that `resume N` chooses from. The current one is first, and is listed as it is now.
pub(super) fn resumable(store: Option<&mut Store>, current: Option<&Session>) -> Vec<Resumable> {
    let current_id = current.map(Session::id);
    let current_summary = current.filter(|session| !session.is_over()).and_then(Session::summary);
    let mut games = Vec::new();
    let mut is_current_stored = false;
    for stored in store.map_or(Vec::new(), |store| unfinished(store, QUICK_BYTES)) {
        if Some(stored.id) == current_id {
            is_current_stored = true;
            continue;
        }
        let place =
            if stored.is_open { Place::OpenElsewhere(stored.id) } else { Place::Stored(stored.id) };
        games.push(Resumable { summary: stored.summary, played: Some(stored.played), place });
    }
    // A current game without a move is listed only if there is no other, so that a bare `resume`
    // goes to a game with moves in it.
    if let Some(summary) = current_summary
        && (is_current_stored || summary.moves > 0 || games.is_empty())
    {
        games.insert(0, Resumable::current(summary));
    }
    games
}

/// Lists as many games as fit the screen, from the one numbered `first`.
pub(super) fn list(games: &[Resumable], first: usize, reply: &mut Reply) -> Outcome {
    let count = games.len();
    if !(1..=count.max(1)).contains(&first) {
        return Err(no_such_game(first, count).into());
    }
    let mut rows = Vec::new();
    for (number, Resumable { summary, played, place }) in (1..).zip(games).skip(first - 1) {
        let place = match place {
            Place::Current => Some(Box::new(Note::ThisGame)),
            Place::OpenElsewhere(_) => Some(Box::new(Note::OpenElsewhere)),
            Place::Stored(_) => None,
        };
        let time =
            reply.mode.is_terminal().then(|| Box::new(Note::Time { time: Clock(summary.clock) }));
        let age = played.map(|played| Box::new(Note::Aged { age: Age::of(played) }));
        rows.push(Note::Listed { number, game: named(summary), time, age, place });
    }
    let next = first + write_screenful(rows, reply);
    if next <= count {
        reply.answer(Note::MoreGames { next, count });
    }
    if games.is_empty() {
        reply.answer(Note::NoGames);
    } else {
        reply.answer(Note::HowToResume);
        reply.choose_with("resume");
    }
    Ok(())
}

pub(super) fn no_such_game(number: usize, count: usize) -> Refusal {
    if count == 0 { Refusal::NothingToResume } else { Refusal::NoSuchGame { number, count } }
}

/// Writes as many rows as fit the screen, but at least one. Returns how many.
pub(super) fn write_screenful(rows: impl IntoIterator<Item = Note>, reply: &mut Reply) -> usize {
    /// The command, the advice and the prompt need these.
    const OTHER_LINES: usize = 4;
    let screen = reply.mode.screen();
    let mut lines = OTHER_LINES;
    let mut written = 0;
    for row in rows {
        lines += row.say(reply.settings.lang.into()).width().div_ceil(screen.width);
        if lines > screen.height && written > 0 {
            break;
        }
        reply.answer(row);
        written += 1;
    }
    written
}

/// Tries again to store whatever is waiting for room, and tells of any trouble with the data.
pub(super) fn write_warnings(store: &mut Store, reply: &mut Reply) {
    store.write_backlog();
    for warning in store.take_warnings() {
        reply.say(match warning {
            StoreWarning::Unwritable(folder, cause) => {
                Note::Unwritable { folder: UserText::path(folder), cause }
            }
            StoreWarning::SetAside(file) => Note::SetAside { file: UserText::path(file) },
            StoreWarning::Newer(file, version) => {
                Note::Newer { file: UserText::path(file), version }
            }
        });
    }
}
