//! Makes a game the current one: a new game, or one that was stored.

use super::copies::{Loaded, Originals};
use super::saved_games::{self, Place, Resumable};
use super::seeds::fresh_number;
use super::state::{Activity, Shell};
use crate::console::game::{HelpCost, NewGame, Session, SessionContent, Start, StartContext};
use crate::console::registry;
use crate::console::reply::{Outcome, Part, Reply};
use crate::console::words::{Note, Problem, Refusal};
use crate::save::{self, Metadata, Origin};
use crate::store::{Journal, ProgressLog, Store};

impl Shell {
    /// Starts a game in place of the current one, and shows its first screen.
    pub(super) fn start(&mut self, start: Start, reply: &mut Reply) -> Outcome {
        let mut introduction = Reply::new(reply.mode, reply.settings);
        let is_loaded = start.is_loaded;
        let session = self.create_session(start, &mut introduction)?;
        if let Some(number) = self.begun_daily(&session) {
            return self.resume(number, reply);
        }
        let originals =
            if is_loaded { self.originals_of(&Loaded::of(&session)) } else { Originals::default() };
        self.assist_and_then(originals, reply, |shell, reply| {
            introduction.parts.append(&mut reply.parts);
            *reply = introduction;
            shell.begin(session, reply)
        })
    }

    fn begin(&mut self, session: Session, reply: &mut Reply) -> Outcome {
        self.seeds.advance();
        let tip = self.switch_to(session).board().tip(&reply.settings);
        self.show_first_screen(reply);
        if let Some((name, tip)) = tip
            && self.store.as_mut().is_some_and(|store| store.is_first_time_for(name))
        {
            reply.say(tip);
        }
        Ok(())
    }

    /// Shows the game that has just become the current one.
    fn show_first_screen(&mut self, reply: &mut Reply) {
        let Some(session) = &mut self.session else { return };
        if self.mode.is_terminal() {
            let mut progress =
                ProgressLog { store: self.store.as_mut(), run: &mut self.unstored_progress };
            session.record_showing(&mut progress, reply);
        }
        session.show_first_screen(reply);
    }

    /// The number for `resume` of an unfinished game on the same daily board as `new`. That game is
    /// resumed instead, so that a board cannot be studied in one game and won in another.
    fn begun_daily(&mut self, new: &Session) -> Option<usize> {
        if !matches!(new.origin(), Origin::Daily(_)) || !self.mode.is_terminal() {
            return None;
        }
        let tries = self.store.as_mut().map_or(Vec::new(), Store::open_tries);
        let games = saved_games::resumable(self.store.as_mut(), self.session.as_ref());
        let is_same = |game: &Resumable| registry::origin(&game.summary) == Some(new.origin());
        let is_try = |game: &Resumable| match game.place {
            Place::Current => self.session.as_ref().is_some_and(|it| tries.contains(&it.id())),
            Place::Stored(id) | Place::OpenElsewhere(id) => tries.contains(&id),
        };
        let mut index = games.iter().position(|game| is_same(game) && is_try(game));
        // A loaded save is assisted, and gives way only to a try.
        if index.is_none() && new.summary()?.counts {
            index = games.iter().position(is_same);
        }
        Some(1 + index?)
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
            None => Err(saved_games::no_such_game(number, games.len())),
        }
    }

    pub(super) fn resume(&mut self, number: usize, reply: &mut Reply) -> Outcome {
        if let Place::Stored(id) | Place::OpenElsewhere(id) = self.game_to_resume(number)?
            && let Some(store) = &mut self.store
        {
            let mut session = saved_games::reopen(store, id)?;
            session.record_ending(store);
            self.switch_to(session).interrupt();
        }
        let session = self.session.as_mut().ok_or(Refusal::NothingToResume)?;
        self.past = None;
        self.activity = Activity::Playing;
        if let Some(summary) = session.summary() {
            reply.say(Note::Resumed { game: saved_games::named(&summary) });
        }
        self.show_first_screen(reply);
        Ok(())
    }
}
