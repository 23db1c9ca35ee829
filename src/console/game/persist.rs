//! Writes the current game to its journal, and closes that.

use super::session::Session;
use crate::save::{self, Stage, Summary, Tag};
use crate::store::Store;

impl Session {
    /// What a list of games says about this one. `None` if it has no journal, and so is not listed.
    pub fn summary(&self) -> Option<Summary> {
        let game = self.game().filter(|game| game.has_journal())?;
        Some(Summary::of(&game.heading(), game.history(), &self.metadata, game.stage()))
    }

    pub fn has_journal(&self) -> bool {
        self.game().is_some_and(|game| game.has_journal())
    }

    /// Stores all that the last line did, and whatever an earlier write failed to. Nothing
    /// else writes to the journal.
    pub fn persist(&mut self, store: Option<&mut Store>) {
        if let Some(store) = store
            && (self.metadata.has_unsaved() || self.journal.is_behind())
            && self.has_journal()
        {
            self.write_journal(store);
        }
        self.metadata.mark_saved();
    }

    fn write_journal(&mut self, store: &mut Store) {
        let Some(game) = self.content.game() else { return };
        if self.was_eligible_for_records && self.metadata.has(Tag::Assisted) {
            game.record_help(self.journal.id, store);
        }
        self.was_eligible_for_records = self.metadata.counts_for_records();

        // The layout comes before the moves in the file, so laying the mines rewrites the journal.
        let has_same_header = self.was_dealt == game.is_dealt();
        self.was_dealt = game.is_dealt();
        // A game gets its journal at the player's first move, so untouched boards are not kept.
        let has_moved =
            game.history().done() > game.fixed_steps() || game.stage() == Stage::UnderWay;
        let needs_journal = has_moved && game.stage() != Stage::Over;

        if self.journal.can_append() && has_same_header {
            store.append(&mut self.journal, &save::write_unsaved(game.history(), &self.metadata));
        } else if self.journal.is_stored() || needs_journal {
            let text = save::write_journal(&game.header(), game.history(), &self.metadata);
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
        match (summary, self.game()) {
            (Some(summary), Some(game)) if journal.is_behind() => {
                let text = save::write_journal(&game.header(), game.history(), &self.metadata);
                store.keep(journal, text, summary);
            }
            (summary, _) => store.close(journal, summary),
        }
        store.write_backlog();
        can_resume
    }
}
