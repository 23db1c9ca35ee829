//! Makes a session for a new game, and makes it or a stored game the current one.

use super::Shell;
use super::on_show::OnShow;
use super::saved_games::{self, Place, Resumable};
use super::seeds::fresh_number;
use crate::console::mines::words::MinesNote;
use crate::console::mines::{Minesweeper, start};
use crate::console::reply::{Outcome, Part, Reply};
use crate::console::session::{Current, Session, Showing, stored};
use crate::console::words::{Note, Problem, Refusal};
use crate::save::{Metadata, Origin, Tag};
use crate::store::{Journal, ProgressLog, Store};
use mineline::mines::Setup;

impl Shell {
    /// The seed of the next game: the one that the player has `chosen`, or else the run's next.
    pub(super) fn seed(&self, chosen: Option<u64>) -> u64 {
        chosen.unwrap_or(self.seeds.next)
    }

    /// A session that is not yet the current one. A script is told its seed.
    pub(super) fn new_session(
        &self,
        game: Current,
        mut metadata: Metadata,
        reply: &mut Reply,
    ) -> Session {
        if let Some(seed) = metadata.origin.seed()
            && !self.mode.is_terminal()
        {
            reply.push(Part::Seed(seed));
        }
        reply.is_new_game = true;
        metadata.note_clock();
        let id = if self.mode.is_terminal() { fresh_number() } else { 0 };
        Session::new(game, metadata, Journal::new(id))
    }

    pub(super) fn deal_mines(
        &self,
        setup: Setup,
        chosen_seed: Option<u64>,
        reply: &mut Reply,
    ) -> Result<Session, Problem> {
        let mines = start::seeded(setup, self.seed(chosen_seed))?;
        mines.introduce(reply);
        Ok(self.dealt_session(Current::Mines(mines), chosen_seed, reply))
    }

    /// A session for a game that was dealt from [`Self::seed`].
    pub(super) fn dealt_session(
        &self,
        game: Current,
        chosen_seed: Option<u64>,
        reply: &mut Reply,
    ) -> Session {
        let mut metadata = Metadata::new(Origin::Seed(self.seed(chosen_seed)));
        let is_known = chosen_seed.is_some() || self.seeds.are_chosen;
        if is_known && game.has_results() {
            metadata.tag(Tag::Assisted);
            reply.say(Note::SeedAssisted);
        }
        self.new_session(game, metadata, reply)
    }

    /// A session for a game from a save, a layout or a code.
    pub(super) fn loaded_session(
        &self,
        game: Current,
        mut metadata: Metadata,
        reply: &mut Reply,
    ) -> Session {
        if let Some(summary) = game.summary(&metadata) {
            reply.say(Note::Loaded { game: stored::named(&summary) });
        }
        if game.has_results() {
            metadata.tag(Tag::Assisted);
            reply.say(Note::Assisted);
        }
        self.new_session(game, metadata, reply)
    }

    /// A session for a lesson, a drill or a daily board.
    pub(super) fn exercise(
        &self,
        mines: Minesweeper,
        origin: Origin,
        reply: &mut Reply,
    ) -> Session {
        mines.introduce(reply);
        self.new_session(Current::Mines(mines), Metadata::new(origin), reply)
    }

    /// Puts a new session in place of the current one, and shows its first screen.
    pub(super) fn start(&mut self, session: Session, reply: &mut Reply) -> Outcome {
        if let Some(number) = self.begun_daily(&session) {
            reply.parts.clear();
            return self.resume(self.game_to_resume(Some(number))?, reply);
        }
        self.seeds.advance();
        let is_wide = session.current.mines().is_ok_and(|it| it.needs_wide_tip(&self.settings));
        self.switch_to(session);
        self.show_first_screen(reply);
        if is_wide
            && self.store.get_mut().as_mut().is_some_and(|store| store.is_first_time_for("wide"))
        {
            reply.say(MinesNote::WideTip);
        }
        Ok(())
    }

    /// Shows the game that has just become the current one.
    fn show_first_screen(&mut self, reply: &mut Reply) {
        if let (Some(session), Some(store)) = (&mut self.session, self.store.get_mut()) {
            session.record_showing(
                &mut ProgressLog { store: Some(store), run: &mut self.unstored_progress },
                reply,
            );
        }
        self.show(Showing::Fresh, reply);
    }

    /// The games that `resume N` chooses from.
    pub(super) fn resumable(&self) -> Vec<Resumable> {
        saved_games::resumable(self.store.borrow_mut().as_mut(), self.session.as_ref())
    }

    /// The number for `resume` of an unfinished game on the same daily board as `new`. That game is
    /// resumed instead, so that a board cannot be studied in one game and won in another.
    pub(super) fn begun_daily(&self, new: &Session) -> Option<usize> {
        if !matches!(new.origin(), Origin::Daily(_)) || !self.mode.is_terminal() {
            return None;
        }
        let tries = self.store.borrow_mut().as_mut().map_or(Vec::new(), Store::open_tries);
        let games = self.resumable();
        let is_same = |game: &Resumable| stored::origin(&game.summary) == Some(new.origin());
        let is_try = |game: &Resumable| match game.place {
            Place::Current => self.session.as_ref().is_some_and(|it| tries.contains(&it.id())),
            Place::Stored(id) | Place::OpenElsewhere(id) => tries.contains(&id),
        };
        let mut index = games.iter().position(|game| is_same(game) && is_try(game));
        // A loaded save of this board is played as loaded, unless the player's first try is unfinished.
        if index.is_none() && new.summary()?.counts {
            index = games.iter().position(is_same);
        }
        Some(1 + index?)
    }

    /// Where the game with this number in the list of unfinished games is. Without a number,
    /// that is the current game or the one that was played last.
    pub(super) fn game_to_resume(&self, number: Option<usize>) -> Result<Place, Refusal> {
        let games = self.resumable();
        let is_current_first = games.first().is_some_and(|game| game.place == Place::Current);
        if number.is_none()
            && !is_current_first
            && let Some(latest) = self.store.borrow_mut().as_mut().and_then(saved_games::latest)
            && !latest.is_open
        {
            return Ok(Place::Stored(latest.id));
        }
        let number = number.unwrap_or(1);
        match number.checked_sub(1).and_then(|index| games.get(index)).map(|game| game.place) {
            Some(Place::OpenElsewhere(_)) => Err(Refusal::OpenElsewhere),
            Some(place) => Ok(place),
            None => Err(saved_games::no_such_game(number, games.len())),
        }
    }

    pub(super) fn resume(&mut self, place: Place, reply: &mut Reply) -> Outcome {
        if let (Place::Stored(id), Some(store)) = (place, self.store.get_mut()) {
            let mut session = saved_games::reopen(store, id)?;
            session.record_ending(store);
            self.switch_to(session).interrupt();
        }
        self.leave_board_for(OnShow::Game);
        if let Some(summary) = self.session.as_ref().and_then(Session::summary) {
            reply.say(Note::Resumed { game: stored::named(&summary) });
        }
        self.show_first_screen(reply);
        Ok(())
    }
}
