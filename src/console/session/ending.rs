//! Stores the ending of a game: its record, its copy in the archive and its progress entries.
//!
//! The journal gets the last move first and the tag `recorded` last. So whatever goes wrong in
//! between leaves a journal that has ended without that tag, and its ending is stored later.

use super::current::Current;
use super::state::Session;
use crate::console::game::GameFacts;
use crate::console::reply::{OutputMode, Reply};
use crate::console::settings::Settings;
use crate::console::view::Screen;
use crate::console::words::Lang;
use crate::save::{Metadata, Summary, Tag};
use crate::store::{Journal, PastGame, ProgressLog, Store, clock};

/// An ending that is being stored.
pub(super) struct Ending {
    /// The game's place in the best times.
    pub(super) place: Option<usize>,
    /// The game's metadata before it was tagged as recorded.
    unrecorded: Metadata,
    failures_before: usize,
}

impl Session {
    pub(super) fn facts(&self) -> GameFacts {
        GameFacts {
            id: self.id(),
            is_first_ending: self.is_over() && !self.metadata.has(Tag::Recorded),
            had_help: self.metadata.has(Tag::Assisted),
            was_interrupted: self.metadata.has(Tag::Interrupted),
            clock: self.metadata.clock,
            idle_clicks: self.metadata.idle_clicks(),
            ended_on: None,
        }
    }

    /// Begins the day's try, if this is today's daily board and is about to be shown. The journal
    /// is written first, so that a kill cannot leave a try that has no game.
    pub fn record_showing(&mut self, progress: &mut ProgressLog<'_>, reply: &mut Reply) {
        self.persist(progress.store.as_deref_mut());
        if let Current::Mines(mines) = &self.current
            && let Some(daily) = mines.daily()
        {
            daily.record_showing(&mines.history, &self.facts(), progress, reply);
        }
    }

    /// Records and archives the game if it has ended. The caller adds the progress entries, and
    /// then calls [`Self::finish_ending`]. `None` if there is nothing to store, or no store.
    pub(super) fn begin_ending(&mut self, store: Option<&mut Store>) -> Option<Ending> {
        if !self.is_over() {
            return None;
        }
        let store = match store {
            Some(store) if self.current.has_journal() => store,
            _ => {
                self.metadata.tag(Tag::Recorded);
                return None;
            }
        };
        let facts = self.facts();
        self.persist(Some(store));
        if !self.journal.can_append() {
            let text = self.journal_text(&self.metadata)?;
            store.rewrite(&mut self.journal, &text);
        }

        let failures_before = store.failures();
        let unrecorded = self.metadata.clone();
        self.metadata.tag(Tag::Recorded);
        let counts = facts.is_first_ending && !facts.had_help;
        let mut place = None;
        match &self.current {
            Current::Mines(mines) if counts => place = mines.record_ending(&facts, store),
            Current::Army(army) if counts => army.record_ending(&facts, store),
            _ => {}
        }
        let summary = Summary { clock: self.current.history()?.last()?.time, ..self.summary()? };
        let ended = self.journal.last_written();
        let past =
            PastGame::new(facts.id, &summary, self.current.state_name(), facts.had_help, ended);
        store.archive(past, facts.is_first_ending, &self.save_text()?);
        Some(Ending { place, unrecorded, failures_before })
    }

    /// If any part of the ending could not be stored, the journal is kept on disk, to be recorded
    /// from later. The session then starts a journal with another id, so that an `undo` cannot
    /// change the kept one.
    pub(super) fn finish_ending(&mut self, ending: Ending, store: &mut Store) {
        if store.failures() == ending.failures_before {
            return;
        }
        let Some(summary) = self.summary() else { return };
        let Some(text) = self.journal_text(&ending.unrecorded) else { return };
        let next_journal = Journal::new(self.id().wrapping_add(1));
        let journal = std::mem::replace(&mut self.journal, next_journal);
        store.keep(journal, text, summary);
    }

    /// Stores the ending, if any, of a game that has just been read from its journal.
    pub fn record_ending(&mut self, store: &mut Store) {
        let ended_on = clock::date_at(self.journal.last_written()).min(clock::today());
        let facts = GameFacts { ended_on: Some(ended_on), ..self.facts() };
        let Some(ending) = self.begin_ending(Some(store)) else { return };
        // If storing fails, all this is tried again later. Progress entries would then be added
        // twice, so they are added only once the rest has been stored.
        if store.failures() == ending.failures_before
            && let Current::Mines(mines) = &self.current
        {
            let mode = OutputMode::Terminal(Screen::SCRIPT);
            let unseen = &mut Reply::new(mode, Settings::new(Lang::En));
            let progress = &mut ProgressLog { store: Some(store), run: &mut Vec::new() };
            mines.record_progress(&facts, progress, unseen);
        }
        self.finish_ending(ending, store);
    }
}
