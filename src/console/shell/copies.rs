//! Finds the unfinished games that a loaded or analysed board was copied from. The copy would show
//! their mines or ask the coach about them, so they become assisted. No other game is touched.

use super::Shell;
use super::plan::Plan;
use super::saved_games::{QUICK_BYTES, unfinished};
use super::switching::end_streaks;
use crate::console::game::Doubt;
use crate::console::reply::{Part, Reply};
use crate::console::session::{Current, Session, stored};
use crate::console::words::{Note, Refusal};
use crate::save::Origin;
use crate::store::{Store, StoredGame};
use mineline::mines::{Game, Layout, Position, Tile};

/// What is compared with the player's games.
#[derive(Clone, Copy)]
pub(super) enum Loaded<'a> {
    Position(&'a Position),
    Game(&'a Session),
}

impl Loaded<'_> {
    fn is_from(self, game: &Current, origin: Origin) -> bool {
        let copy = match self {
            Self::Position(position) => {
                return game.mines().is_ok_and(|it| shows_position(it.game(), position));
            }
            Self::Game(copy) => copy,
        };
        // A save from before the first cell has no mines yet, but its seed gives them.
        let has_same_seed = origin.seed().is_some()
            && origin == copy.origin()
            && copy.current.game_lines() == game.game_lines();
        has_same_seed
            || match (&copy.current, game) {
                (Current::Mines(copy), Current::Mines(own)) => {
                    copy.game().layout().is_some_and(|it| has_layout(own.game(), it))
                }
                (Current::Army(copy), Current::Army(own)) => {
                    copy.history.game().deal() == own.history.game().deal()
                }
                _ => false,
            }
    }

    /// The stored games that could still count, and that this is from.
    fn stored_originals(self, store: &mut Store) -> Vec<StoredGame> {
        let size = match self {
            Self::Position(position) => position.size(),
            Self::Game(copy) => copy.current.board().size(),
        };
        let mut games = unfinished(store, QUICK_BYTES);
        games.retain(|game| {
            let restored = || stored::restore(&store.read_game(game.id)?).ok();
            game.summary.counts
                && stored::setup(&game.summary).is_none_or(|setup| setup.size() == size)
                && restored().is_some_and(|(game, metadata)| self.is_from(&game, metadata.origin))
        });
        games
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

/// The games that a board was copied from.
#[derive(Default)]
pub(super) struct Originals {
    includes_current: bool,
    stored: Vec<StoredGame>,
    includes_daily_try: bool,
}

impl Shell {
    /// A game that another running mineline has open cannot be tagged, so its copy is refused.
    pub(super) fn originals_of(&self, copy: Loaded<'_>) -> Result<Originals, Refusal> {
        let current = self
            .session
            .as_ref()
            .filter(|it| it.counts() && copy.is_from(&it.current, it.origin()));
        let mut originals =
            Originals { includes_current: current.is_some(), ..Originals::default() };
        if let Some(store) = self.store.borrow_mut().as_mut() {
            originals.stored = copy.stored_originals(store);
            originals.stored.retain(|game| Some(game.id) != self.session.as_ref().map(Session::id));
            if originals.stored.iter().any(|game| game.is_open) {
                return Err(Refusal::CopyOfOpenGame);
            }
            let mut ids = originals.stored.iter().map(|it| it.id).chain(current.map(Session::id));
            originals.includes_daily_try = ids.any(|id| store.open_tries().contains(&id));
        }
        Ok(originals)
    }
}

impl Originals {
    /// Makes these games assisted before `plan` shows the copy. A daily board gets a warning.
    pub(super) fn assisted_by(self, mut plan: Plan) -> Plan {
        if self.includes_daily_try {
            plan.doubt =
                Some(Doubt { words: Box::new(Note::CopyCostsDailyStreak), highlight: None });
        }
        plan.wrapped_in(|action, shell, reply| {
            self.assist(shell, reply);
            action(shell, reply)
        })
    }

    fn assist(self, shell: &mut Shell, reply: &mut Reply) {
        let mut summaries: Vec<_> = self.stored.iter().map(|game| game.summary.clone()).collect();
        if let Some(session) = shell.session.as_mut().filter(|_| self.includes_current) {
            session.mark_assisted();
            summaries.extend(session.summary());
        }
        if let Some(store) = shell.store.get_mut() {
            end_streaks(&self.stored, store);
            for game in &self.stored {
                store.tag_assisted(game);
            }
        }
        for summary in summaries {
            reply.push(Part::Aside(Box::new(Note::CopyAssists { game: stored::named(&summary) })));
        }
    }
}
