//! Sitting down to a game: a new one, or one that was stored.

use super::saved_games::{self, Place};
use super::seeds::fresh_number;
use super::state::{Activity, Shell};
use crate::console::game::{Arrival, Help, Midend, Request, Start};
use crate::console::registry;
use crate::console::reply::{Outcome, Part, Reply};
use crate::console::words::{Note, Problem, Refusal};
use crate::store::{Diary, Journal};
use mineline::formats::save::{self, Logbook, Origin};

impl Shell {
    pub(super) fn start(&mut self, start: Start, reply: &mut Reply) -> Outcome {
        let mut introduction = Reply::new(reply.medium, reply.settings);
        let midend = self.arrive(start, &mut introduction)?;
        // A day's board that has been begun is gone on with, since only its first try counts.
        if let Origin::Daily(_) = midend.origin() {
            let stored = saved_games::resumable(self.store.as_mut(), self.midend.as_ref());
            let is_begun = |game: &saved_games::Resumable| {
                registry::origin(&game.summary) == Some(midend.origin()) && game.summary.moves > 1
            };
            if let Some(place) =
                stored.iter().position(is_begun).filter(|_| self.medium.is_terminal())
            {
                return self.resume(place + 1, reply);
            }
        }
        introduction.parts.splice(..0, reply.parts.drain(..));
        *reply = introduction;
        if midend.game.is_position() {
            self.midend.iter_mut().for_each(|left| left.take_help_if_begun(reply));
        }
        let midend = self.begin(midend);
        midend.present(reply);
        if let Some((name, tip)) = midend.game.tip(&reply.settings)
            && self.store.as_mut().is_some_and(|store| store.is_first_time_for(name))
        {
            reply.say(tip);
        }
        Ok(())
    }

    /// Makes a game and introduces it, but leaves the current one as it is.
    pub(super) fn arrive(
        &mut self,
        Start { chosen, make }: Start,
        reply: &mut Reply,
    ) -> Result<Midend, Problem> {
        let seed = chosen.unwrap_or(self.seeds.next);
        let (settings, is_script) = (&self.settings, !self.medium.is_terminal());
        let diary = Diary { store: self.store.as_mut(), run: &mut self.marks };
        let request = Request { seed, settings, is_script, diary, finder: &self.finder, reply };
        let (game, mut log, help) = match make(request)? {
            Arrival::Dealt(game) => {
                game.introduce(reply);
                let is_known = chosen.is_some() || self.seeds.are_chosen;
                (game, Logbook::new(Origin::Seed(seed)), is_known.then_some(Note::SeedAssisted))
            }
            Arrival::Set(game, origin) => {
                game.introduce(reply);
                (game, Logbook::new(origin), None)
            }
            Arrival::Given(game, log) => {
                let summary =
                    save::Summary::of(&game.heading(), game.timeline(), &log, game.stage());
                reply.say(Note::Loaded { game: saved_games::named(&summary) });
                (game, log, Some(Note::Assisted))
            }
        };
        if let Some(help) = help.filter(|_| game.help() == Help::Told) {
            log.note(save::Note::Assisted);
            reply.say(help);
        }
        if let Some(seed) = log.origin.seed().filter(|_| !self.medium.is_terminal()) {
            reply.push(Part::Seed(seed));
        }
        reply.is_new_game = true;
        log.note_clock();
        let id = if self.store.is_some() { fresh_number() } else { 0 };
        Ok(Midend::new(game, log, Journal::new(id)))
    }

    /// Puts a new game in the place of the current one.
    pub(super) fn begin(&mut self, midend: Midend) -> &mut Midend {
        if let Some(store) = self.store.as_mut().filter(|_| midend.game.is_stored()) {
            saved_games::end_streak(
                store,
                self.midend.as_ref().filter(|left| left.game.is_stored()),
            );
        }
        self.seeds.advance();
        self.sit_down(midend)
    }

    pub(super) fn sit_down(&mut self, midend: Midend) -> &mut Midend {
        self.put_away();
        midend.game.pass_on(midend.origin().seed().is_some(), &mut self.settings);
        self.activity = Activity::Playing;
        self.midend.insert(midend)
    }

    /// Lets go of the stored game, and says whether it can be resumed.
    pub(super) fn put_away(&mut self) -> bool {
        self.midend.as_mut().zip(self.store.as_mut()).is_some_and(|(it, store)| it.close(store))
    }

    pub(super) fn resume(&mut self, number: usize, reply: &mut Reply) -> Outcome {
        let games = saved_games::resumable(self.store.as_mut(), self.midend.as_ref());
        let refusal = match games.len() {
            0 => Refusal::NothingToResume,
            count => Refusal::NoSuchGame { number, count },
        };
        let chosen = number.checked_sub(1).and_then(|place| games.get(place)).ok_or(refusal)?;
        if let Place::Stored(id) | Place::OpenElsewhere(id) = chosen.place
            && let Some(store) = &mut self.store
        {
            let mut midend = saved_games::take_up(store, id)?;
            midend.record_ending(Some(store));
            self.sit_down(midend).interrupt();
        }
        let midend = self.midend.as_mut().ok_or(Refusal::NothingToResume)?;
        self.activity = Activity::Playing;
        reply.say(Note::Resumed { game: saved_games::named(&midend.summary()) });
        midend.present(reply);
        Ok(())
    }
}
