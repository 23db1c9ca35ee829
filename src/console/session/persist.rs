//! Writes the current game to its journal, and closes that.

use super::state::Session;
use crate::console::mines::results;
use crate::save::{self, Metadata, Stage, Summary, Tag};
use crate::store::{GameResult, Store};

impl Session {
    pub fn summary(&self) -> Option<Summary> {
        self.current.summary(&self.metadata)
    }

    /// The game as a save. A position has none.
    pub fn save_text(&self) -> Option<String> {
        Some(save::write(&self.current.header()?, self.current.history()?, &self.metadata))
    }

    pub(super) fn journal_text(&self, metadata: &Metadata) -> Option<String> {
        Some(save::write_journal(&self.current.header()?, self.current.history()?, metadata))
    }

    /// Stores all that the last line did, and whatever an earlier write failed to. Nothing
    /// else writes to the journal.
    pub fn persist(&mut self, store: Option<&mut Store>) {
        if let Some(store) = store
            && (self.metadata.has_unsaved() || self.journal.is_behind())
            && self.current.has_journal()
        {
            self.write_journal(store);
        }
        self.metadata.mark_saved();
    }

    fn write_journal(&mut self, store: &mut Store) {
        let game = &self.current;
        let Some(history) = game.history() else { return };
        // Taking help ends a streak.
        if self.was_eligible_for_records
            && self.metadata.has(Tag::Assisted)
            && let Some(setup) = game.mines().ok().and_then(|mines| mines.ranked_setup())
        {
            results::record(setup, self.journal.id, GameResult::Quit, store);
        }
        self.was_eligible_for_records = self.metadata.counts_for_records();

        // The layout comes before the moves in the file, so laying the mines rewrites the journal.
        let has_same_header = self.was_dealt == game.is_dealt();
        self.was_dealt = game.is_dealt();
        // A game gets its journal at the player's first move, so untouched boards are not kept.
        let has_moved = game.steps() > 0 || game.stage() == Stage::UnderWay;
        let needs_journal = has_moved && game.stage() != Stage::Over;

        if self.journal.can_append() && has_same_header {
            store.append(&mut self.journal, &save::write_unsaved(history, &self.metadata));
        } else if (self.journal.is_stored() || needs_journal)
            && let Some(text) = self.journal_text(&self.metadata)
        {
            store.rewrite(&mut self.journal, &text);
        }
    }

    /// Stops the clock and closes the journal. Returns whether the game can be resumed.
    pub fn close(&mut self, store: &mut Store) -> bool {
        if self.running_since.take().is_some() {
            self.metadata.note_clock();
        }
        self.persist(Some(store));
        let summary = if self.is_over() { None } else { self.summary() };
        let can_resume = summary.is_some() && self.journal.can_append();
        let journal = std::mem::take(&mut self.journal);
        let unwritten = journal.is_behind().then(|| self.journal_text(&self.metadata)).flatten();
        match (summary, unwritten) {
            (Some(summary), Some(text)) => store.keep(journal, text, summary),
            (summary, _) => store.close(journal, summary),
        }
        store.write_backlog();
        can_resume
    }
}
