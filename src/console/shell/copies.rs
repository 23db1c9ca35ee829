//! Finds the unfinished games that a loaded or analysed board was copied from. The copy would show
//! their mines or ask the coach about them, so they become assisted. No other game is touched.

use super::saved_games::{self, QUICK_BYTES, unfinished};
use super::state::Held;
use super::state::Shell;
use super::switching::end_streaks;
use crate::console::game::{Playable, Session, SessionContent};
use crate::console::registry;
use crate::console::reply::{Outcome, Part, Reply};
use crate::console::words::Note;
use crate::save::Origin;
use crate::store::{Store, StoredGame};
use mineline::mines::{Game, Layout, Position, Tile};

/// What is compared with the player's games.
pub(super) enum Loaded<'a> {
    Position(Position),
    Game(&'a dyn Playable, Origin),
}

impl<'a> Loaded<'a> {
    pub(super) fn of(session: &'a Session) -> Self {
        match &session.content {
            SessionContent::Position(loaded) => Self::Position(loaded.position().clone()),
            SessionContent::Game(game) => Self::Game(&**game, session.origin()),
        }
    }

    fn is_from(&self, game: &dyn Playable, origin: Origin) -> bool {
        match *self {
            Self::Position(ref position) => {
                game.as_mines().is_some_and(|game| shows_position(game, position))
            }
            // A save from before the first cell has no mines yet, but its seed gives them.
            Self::Game(copy, copy_origin)
                if origin.seed().is_some()
                    && origin == copy_origin
                    && copy.heading() == game.heading() =>
            {
                true
            }
            Self::Game(copy, _) => match (copy.as_mines(), game.as_mines()) {
                (Some(copy), Some(game)) => copy.layout().is_some_and(|it| has_layout(game, it)),
                _ => copy.header().layout_lines == game.header().layout_lines,
            },
        }
    }
}

/// Whether the position has a number, and the game shows every one of its numbers.
fn shows_position(game: &Game, position: &Position) -> bool {
    let numbers = || position.size().cells().filter_map(|it| Some((it, position.number(it)?)));
    position.size() == game.size()
        && numbers().next().is_some()
        && numbers().all(|(cell, number)| game.tile(cell) == Some(Tile::Open(number)))
}

/// Whether `layout` fits what the game shows, and has most of its mines. If only the very same
/// layout counted, loading a guess at the last few mines would tell whether the guess was right.
fn has_layout(game: &Game, layout: &Layout) -> bool {
    let Some(own) = game.layout() else { return false };
    let fits = |cell| match game.tile(cell) {
        Some(Tile::Open(number)) => layout.number(cell) == Some(number),
        _ => true,
    };
    own.size() == layout.size()
        && own.mine_count() == layout.mine_count()
        && own.size().cells().all(fits)
        && 2 * layout.mines().filter(|&cell| own.is_mine(cell)).count() > own.mine_count()
}

/// The stored games that could still count, and that `copy` is from.
fn stored_originals(copy: &Loaded<'_>, store: &mut Store) -> Vec<StoredGame> {
    let mut games = unfinished(store, QUICK_BYTES);
    games.retain(|stored| {
        let restored = || registry::restore(&store.read_game(stored.id)?).ok();
        stored.summary.counts
            && !stored.is_open
            && restored().is_some_and(|(game, metadata)| copy.is_from(&*game, metadata.origin))
    });
    games
}

/// The games that a copy is from.
#[derive(Default)]
pub(super) struct Originals {
    includes_current: bool,
    stored: Vec<StoredGame>,
}

impl Shell {
    pub(super) fn originals_of(&mut self, copy: &Loaded<'_>) -> Originals {
        let includes_current = self.session.as_ref().is_some_and(|session| {
            session.counts() && session.game().is_some_and(|it| copy.is_from(it, session.origin()))
        });
        let stored = self.store.as_mut().map_or(Vec::new(), |store| stored_originals(copy, store));
        Originals { includes_current, stored }
    }

    /// Makes the `originals` assisted, and then runs `show_copy`. If one of them is a try at a daily
    /// board, all that is held back once.
    pub(super) fn assist_and_then(
        &mut self,
        originals: Originals,
        reply: &mut Reply,
        show_copy: impl FnOnce(&mut Self, &mut Reply) -> Outcome + Send + 'static,
    ) -> Outcome {
        let current = self.session.as_ref().filter(|_| originals.includes_current);
        let ids: Vec<u64> =
            originals.stored.iter().map(|it| it.id).chain(current.map(Session::id)).collect();
        let is_try = !ids.is_empty()
            && self
                .store
                .as_mut()
                .is_some_and(|it| it.open_tries().iter().any(|id| ids.contains(id)));
        let finish = move |shell: &mut Self, reply: &mut Reply| {
            shell.assist(originals, reply);
            show_copy(shell, reply)
        };
        if !is_try || matches!(self.held_back, Some(Held::Copy(_))) {
            return finish(self, reply);
        }
        self.held_back = Some(Held::Copy(Box::new(finish)));
        reply.is_held_back = true;
        reply.say(Note::HeldBack { why: Box::new(Note::CopyCostsDailyStreak) });
        reply.say(Note::HowToConfirm);
        Ok(())
    }

    fn assist(&mut self, Originals { includes_current, stored }: Originals, reply: &mut Reply) {
        let mut summaries: Vec<_> = stored.iter().map(|game| game.summary.clone()).collect();
        if let Some(session) = self.session.as_mut().filter(|_| includes_current) {
            session.take_help();
            summaries.extend(session.summary());
        }
        if let Some(store) = &mut self.store {
            end_streaks(&stored, store);
            for game in &stored {
                store.tag_assisted(game);
            }
        }
        for summary in summaries {
            let game = saved_games::named(&summary);
            reply.push(Part::Aside(Box::new(Note::CopyAssists { game })));
        }
    }
}
