//! A game with all that surrounds it: its clock, its journal and the part of its board in view.

use super::current::Current;
use crate::console::game::{ChangeKind, Context, Focus};
use crate::console::reply::{Field, OutputMode, Reply};
use crate::console::settings::Settings;
use crate::save::{Metadata, Origin, Stage, Tag};
use crate::store::{Journal, clock};
use mineline::Cell;
use std::time::{Duration, Instant};

pub struct Session {
    pub current: Current,
    pub metadata: Metadata,
    pub focus: Focus,
    pub(super) last_change: ChangeKind,
    /// Whether a lost board needs no legend. It stays false without a store, as in a script.
    pub knows_legend: bool,
    pub(super) journal: Journal,
    /// Whether the board had been dealt when the journal was last written.
    pub(super) was_dealt: bool,
    /// Whether the game could still count for the records when the journal was last written.
    pub(super) was_eligible_for_records: bool,
    /// When the clock was last read. `None` while it is stopped.
    pub(super) running_since: Option<Instant>,
}

impl Session {
    pub fn new(current: Current, metadata: Metadata, journal: Journal) -> Self {
        let last = current.last_move_cell();
        Self {
            focus: Focus { marked: last, centre: last },
            last_change: ChangeKind::Forward { steps: 1 },
            knows_legend: false,
            was_dealt: current.is_dealt(),
            was_eligible_for_records: metadata.counts_for_records(),
            running_since: None,
            current,
            metadata,
            journal,
        }
    }

    pub fn id(&self) -> u64 {
        self.journal.id
    }

    pub fn origin(&self) -> Origin {
        self.metadata.origin
    }

    pub fn is_over(&self) -> bool {
        self.current.stage() == Stage::Over
    }

    /// Whether the game is in play, and would count for the player's results if it ended now.
    pub fn counts(&self) -> bool {
        self.current.has_results() && self.metadata.counts_for_records() && !self.is_over()
    }

    /// Tags the game as assisted, and returns whether the player has yet to be told. In a drill
    /// that only keeps the answer from counting, which needs no words.
    pub fn mark_assisted(&mut self) -> bool {
        let has_results = self.current.has_results();
        let can_count = has_results || self.current.is_practice();
        let is_new = can_count && self.metadata.tag(Tag::Assisted);
        is_new && has_results
    }

    /// The fields that every JSON reply has.
    pub fn fields(&self) -> Vec<Field> {
        let mut fields = self.current.json_fields();
        fields.extend(self.origin().seed().map(|seed| Field::new("seed", seed.to_string())));
        fields
    }

    /// Splits the session into its game and the context that the game's methods take.
    pub fn split<'a>(&'a mut self, reply: &'a mut Reply) -> (&'a mut Current, Context<'a>) {
        let cx = Context {
            is_quiet: reply.mode == OutputMode::Quiet,
            knows_legend: self.knows_legend,
            gives_ending_tip: false,
            metadata: &mut self.metadata,
            focus: &mut self.focus,
            reply,
        };
        (&mut self.current, cx)
    }

    /// Puts the brackets on `cell`, and moves the window to it if need be.
    pub fn follow(&mut self, cell: Option<Cell>, mode: OutputMode, settings: &Settings) {
        let window = || self.current.board().window(self.focus.centre, mode.screen(), settings);
        let current_window = mode.is_fixed(settings).then(window);
        self.focus.follow(cell, current_window);
    }

    /// Notes that the clock has stood still. A best time shows whether that happened mid-game.
    pub fn interrupt(&mut self) {
        if self.current.stage() == Stage::UnderWay {
            self.metadata.tag(Tag::Interrupted);
        }
        self.metadata.note_clock();
    }

    /// Adds the time since the last reading to the clock, if it is running.
    pub fn read_clock(&mut self) {
        if let Some(since) = self.running_since {
            let now = clock::now();
            self.metadata.clock += now - since;
            self.running_since = Some(now);
        }
    }

    /// The time on the clock, if it is running.
    pub fn running_time(&self) -> Option<Duration> {
        self.running_since.map(|since| self.metadata.clock + (clock::now() - since))
    }

    /// Starts or stops the clock. It runs from the first move to the last, while `is_in_play`.
    /// Whatever stops it in between marks the game as interrupted.
    pub fn run_clock_if(&mut self, is_in_play: bool) {
        if self.current.stage() != Stage::UnderWay {
            self.running_since = None;
        } else if is_in_play {
            self.running_since.get_or_insert_with(clock::now);
        } else if self.running_since.take().is_some() {
            self.interrupt();
        }
    }
}
