//! Sitting down to a game: a new one, or one that was stored.

use super::saved_games::{self, Place};
use super::seeds::fresh_number;
use super::state::{Activity, Shell};
use crate::console::game::{HelpCost, NewGame, Session, Start, StartContext};
use crate::console::registry;
use crate::console::reply::{Outcome, Part, Reply};
use crate::console::words::{Note, Problem, Refusal};
use crate::store::{Journal, ProgressLog};
use mineline::formats::save::{self, Metadata, Origin};

impl Shell {
    pub(super) fn start(&mut self, start: Start, reply: &mut Reply) -> Outcome {
        let mut introduction = Reply::new(reply.mode, reply.settings);
        let session = self.create_session(start, &mut introduction)?;
        // A day's board that has been begun is gone on with, since only its first try counts.
        if let Origin::Daily(_) = session.origin() {
            let stored = saved_games::resumable(self.store.as_mut(), self.session.as_ref());
            let is_begun = |game: &saved_games::Resumable| {
                registry::origin(&game.summary) == Some(session.origin()) && game.summary.moves > 1
            };
            if let Some(place) =
                stored.iter().position(is_begun).filter(|_| self.mode.is_terminal())
            {
                return self.resume(place + 1, reply);
            }
        }
        introduction.parts.splice(..0, reply.parts.drain(..));
        *reply = introduction;
        if session.game.is_position() {
            self.session.iter_mut().for_each(|left| left.take_help_if_begun(reply));
        }
        let session = self.begin(session);
        session.present(reply);
        if let Some((name, tip)) = session.game.tip(&reply.settings)
            && self.store.as_mut().is_some_and(|store| store.is_first_time_for(name))
        {
            reply.say(tip);
        }
        Ok(())
    }

    /// Makes a game and introduces it, but leaves the current one as it is.
    pub(super) fn create_session(
        &mut self,
        Start { chosen, make }: Start,
        reply: &mut Reply,
    ) -> Result<Session, Problem> {
        let seed = chosen.unwrap_or(self.seeds.next);
        let settings = &self.settings;
        let is_script = !self.mode.is_terminal();
        let progress = ProgressLog { store: self.store.as_mut(), run: &mut self.marks };
        let request =
            StartContext { seed, settings, is_script, progress, finder: &self.finder, reply };
        let (game, mut metadata, help) = match make(request)? {
            NewGame::Dealt(game) => {
                game.introduce(reply);
                let is_known = chosen.is_some() || self.seeds.are_chosen;
                (game, Metadata::new(Origin::Seed(seed)), is_known.then_some(Note::SeedAssisted))
            }
            NewGame::Set(game, origin) => {
                game.introduce(reply);
                (game, Metadata::new(origin), None)
            }
            NewGame::Given(game, metadata) => {
                let summary =
                    save::Summary::of(&game.heading(), game.history(), &metadata, game.stage());
                reply.say(Note::Loaded { game: saved_games::named(&summary) });
                (game, metadata, Some(Note::Assisted))
            }
        };
        if let Some(help) = help.filter(|_| game.help() == HelpCost::Told) {
            metadata.tag(save::Tag::Assisted);
            reply.say(help);
        }
        if let Some(seed) = metadata.origin.seed().filter(|_| !self.mode.is_terminal()) {
            reply.push(Part::Seed(seed));
        }
        reply.is_new_game = true;
        metadata.note_clock();
        let id = if self.store.is_some() { fresh_number() } else { 0 };
        Ok(Session::new(game, metadata, Journal::new(id)))
    }

    /// Puts a new game in the place of the current one.
    pub(super) fn begin(&mut self, session: Session) -> &mut Session {
        if let Some(store) = self.store.as_mut().filter(|_| session.game.is_stored()) {
            saved_games::end_streak(
                store,
                self.session.as_ref().filter(|left| left.game.is_stored()),
            );
        }
        self.seeds.advance();
        self.switch_to(session)
    }

    pub(super) fn switch_to(&mut self, session: Session) -> &mut Session {
        self.close_session();
        session.game.update_defaults(session.origin().seed().is_some(), &mut self.settings);
        self.activity = Activity::Playing;
        self.session.insert(session)
    }

    /// Lets go of the stored game, and says whether it can be resumed.
    pub(super) fn close_session(&mut self) -> bool {
        self.session.as_mut().zip(self.store.as_mut()).is_some_and(|(it, store)| it.close(store))
    }

    pub(super) fn resume(&mut self, number: usize, reply: &mut Reply) -> Outcome {
        let games = saved_games::resumable(self.store.as_mut(), self.session.as_ref());
        let refusal = match games.len() {
            0 => Refusal::NothingToResume,
            count => Refusal::NoSuchGame { number, count },
        };
        let chosen = number.checked_sub(1).and_then(|place| games.get(place)).ok_or(refusal)?;
        if let Place::Stored(id) | Place::OpenElsewhere(id) = chosen.place
            && let Some(store) = &mut self.store
        {
            let mut session = saved_games::reopen(store, id)?;
            session.record_ending(Some(store));
            self.switch_to(session).interrupt();
        }
        let session = self.session.as_mut().ok_or(Refusal::NothingToResume)?;
        self.activity = Activity::Playing;
        reply.say(Note::Resumed { game: saved_games::named(&session.summary()) });
        session.present(reply);
        Ok(())
    }
}
