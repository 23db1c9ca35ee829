//! Makes a game the current one: a new game, or one that was stored.

use super::saved_games::{self, Place};
use super::seeds::fresh_number;
use super::state::{Activity, Shell};
use crate::console::game::{HelpCost, NewGame, Session, SessionContent, Start, StartContext};
use crate::console::registry;
use crate::console::reply::{Outcome, Part, Reply};
use crate::console::words::{Note, Problem, Refusal};
use crate::store::{Journal, ProgressLog};
use mineline::formats::save::{self, Metadata, Origin};

impl Shell {
    /// Starts a game in place of the current one, and shows its first screen.
    pub(super) fn start(&mut self, start: Start, reply: &mut Reply) -> Outcome {
        let mut introduction = Reply::new(reply.mode, reply.settings);
        let session = self.create_session(start, &mut introduction)?;
        if let Some(number) = self.begun_daily(session.origin()) {
            return self.resume(number, reply);
        }
        introduction.parts.splice(..0, reply.parts.drain(..));
        *reply = introduction;
        if session.game().is_none() {
            self.assist_begun_games(reply);
        }
        self.seeds.advance();
        let session = self.switch_to(session);
        session.show_first_screen(reply);
        if let Some((name, tip)) = session.board().tip(&reply.settings)
            && self.store.as_mut().is_some_and(|store| store.is_first_time_for(name))
        {
            reply.say(tip);
        }
        Ok(())
    }

    /// The number for `resume` of an unfinished try at this daily board. Only the first try counts,
    /// so it is resumed rather than started again.
    fn begun_daily(&mut self, origin: Origin) -> Option<usize> {
        if !matches!(origin, Origin::Daily(_)) || !self.mode.is_terminal() {
            return None;
        }
        let games = saved_games::resumable(self.store.as_mut(), self.session.as_ref());
        let has_begun = |game: &saved_games::Resumable| {
            registry::origin(&game.summary) == Some(origin) && game.summary.moves > 1
        };
        Some(1 + games.iter().position(has_begun)?)
    }

    pub(super) fn start_context<'a>(
        &'a mut self,
        chosen_seed: Option<u64>,
        reply: &'a mut Reply,
    ) -> StartContext<'a> {
        StartContext {
            seed: chosen_seed.unwrap_or(self.seeds.next),
            settings: &self.settings,
            is_script: !self.mode.is_terminal(),
            progress: ProgressLog { store: self.store.as_mut(), run: &mut self.unstored_progress },
            finder: &self.finder,
            reply,
        }
    }

    /// Makes a game and introduces it, but leaves the current one as it is.
    pub(super) fn create_session(
        &mut self,
        start: Start,
        reply: &mut Reply,
    ) -> Result<Session, Problem> {
        let is_script = !self.mode.is_terminal();
        let cx = self.start_context(start.chosen_seed, reply);
        let seed = cx.seed;
        let new_game = (start.make)(cx)?;

        let mut why_assisted = None;
        let (content, mut metadata) = match new_game {
            NewGame::Dealt(game) => {
                game.introduce(reply);
                if start.chosen_seed.is_some() || self.seeds.are_chosen {
                    why_assisted = Some(Note::SeedAssisted);
                }
                (SessionContent::Game(game), Metadata::new(Origin::Seed(seed)))
            }
            NewGame::Loaded(game, metadata) => {
                let summary =
                    save::Summary::of(&game.heading(), game.history(), &metadata, game.stage());
                reply.say(Note::Loaded { game: saved_games::named(&summary) });
                why_assisted = Some(Note::Assisted);
                (SessionContent::Game(game), metadata)
            }
            NewGame::Exercise(game, origin) => {
                game.introduce(reply);
                (SessionContent::Game(game), Metadata::new(origin))
            }
            NewGame::Position(board) => {
                board.introduce(reply);
                (SessionContent::Position(board), Metadata::new(Origin::Given))
            }
        };
        if let Some(why) = why_assisted
            && content.game().is_some_and(|game| game.help_cost() == HelpCost::Announced)
        {
            metadata.tag(save::Tag::Assisted);
            reply.say(why);
        }
        if let Some(seed) = metadata.origin.seed()
            && is_script
        {
            reply.push(Part::Seed(seed));
        }
        reply.is_new_game = true;
        metadata.note_clock();
        let id = if self.store.is_some() { fresh_number() } else { 0 };
        Ok(Session::new(content, metadata, Journal::new(id)))
    }

    /// Where the game with this number in the list of unfinished games is.
    pub(super) fn game_to_resume(&mut self, number: usize) -> Result<Place, Refusal> {
        let games = saved_games::resumable(self.store.as_mut(), self.session.as_ref());
        match number.checked_sub(1).and_then(|index| games.get(index)) {
            Some(game) => Ok(game.place),
            None if games.is_empty() => Err(Refusal::NothingToResume),
            None => Err(Refusal::NoSuchGame { number, count: games.len() }),
        }
    }

    pub(super) fn resume(&mut self, number: usize, reply: &mut Reply) -> Outcome {
        if let Place::Stored(id) | Place::OpenElsewhere(id) = self.game_to_resume(number)?
            && let Some(store) = &mut self.store
        {
            let mut session = saved_games::reopen(store, id)?;
            session.record_ending(Some(store));
            self.switch_to(session).interrupt();
        }
        let session = self.session.as_mut().ok_or(Refusal::NothingToResume)?;
        self.activity = Activity::Playing;
        if let Some(summary) = session.summary() {
            reply.say(Note::Resumed { game: saved_games::named(&summary) });
        }
        session.show_first_screen(reply);
        Ok(())
    }
}
