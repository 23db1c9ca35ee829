//! All that is kept about a game beside its moves. Every change goes through here, so that a
//! journal can append just the new events.

use super::any_history::AnyHistory;
use mineline::deal::DailyLevel;
use std::collections::BTreeSet;
use std::time::Duration;

/// Something that happened to a game and that no `undo` takes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tag {
    /// It used help, so it stays out of the best times.
    Assisted,
    /// It was paused or resumed.
    Interrupted,
    /// It has had its first ending.
    Recorded,
}

impl Tag {
    /// The word that stored files use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Assisted => "assisted",
            Self::Interrupted => "interrupted",
            Self::Recorded => "recorded",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        [Self::Assisted, Self::Interrupted, Self::Recorded].into_iter().find(|it| it.name() == name)
    }
}

/// Where a game came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    Seed(u64),
    Daily(DailySeed),
    /// A layout or a code.
    #[default]
    Given,
}

/// Names a daily board. The two levels draw on the same seeds, whose first digits are the date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailySeed {
    pub level: DailyLevel,
    pub seed: u64,
}

impl Origin {
    pub fn seed(self) -> Option<u64> {
        match self {
            Self::Seed(seed) | Self::Daily(DailySeed { seed, .. }) => Some(seed),
            Self::Given => None,
        }
    }

    /// What follows `seed` in a save.
    pub fn word(self) -> String {
        match self {
            Self::Seed(seed) => seed.to_string(),
            Self::Daily(DailySeed { level, seed }) => match level {
                DailyLevel::Intermediate => format!("daily-{seed}"),
                DailyLevel::Expert => format!("daily-expert-{seed}"),
            },
            Self::Given => "none".to_owned(),
        }
    }

    pub fn from_word(word: &str) -> Option<Self> {
        let daily =
            |level, seed: &str| Some(Self::Daily(DailySeed { level, seed: seed.parse().ok()? }));
        if let Some(seed) = word.strip_prefix("daily-expert-") {
            daily(DailyLevel::Expert, seed)
        } else if let Some(seed) = word.strip_prefix("daily-") {
            daily(DailyLevel::Intermediate, seed)
        } else if word == "none" {
            Some(Self::Given)
        } else {
            word.parse().ok().map(Self::Seed)
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Event {
    /// The step with this index was played.
    Step(usize),
    Undo,
    Redo,
    Tag(Tag),
    Idle(u32),
    /// The game wrote, or was loaded from, the save with this checksum.
    Saved(u32),
    /// Nothing but the clock has changed.
    Clock,
}

#[derive(Clone, Debug, Default)]
pub struct Metadata {
    pub origin: Origin,
    /// The time played.
    pub clock: Duration,
    pub(super) tags: BTreeSet<Tag>,
    /// For each attempt, the cells named in lines that changed nothing. A restart begins one.
    pub(super) idle: Vec<u32>,
    pub(super) attempt: usize,
    /// The checksums of the save that the game was loaded from, and of those made since.
    pub(super) own_saves: Vec<u32>,
    /// What has happened since the journal was last written, with the clock at the time.
    pub(super) unsaved: Vec<(Duration, Event)>,
}

impl Metadata {
    pub fn new(origin: Origin) -> Self {
        Self { origin, ..Self::default() }
    }

    /// Records the step that was just added to `history`.
    pub fn add_last_step(&mut self, history: &dyn AnyHistory) {
        let Some(step) = history.last() else { return };
        self.add_event(Event::Step(history.done() - 1));
        if step.is_restart {
            self.begin_attempt();
        }
    }

    pub(super) fn begin_attempt(&mut self) {
        self.attempt += 1;
        self.idle.truncate(self.attempt);
    }

    /// Takes back a step. Taking back a restart brings back the clock and the clicks before it.
    pub fn undo(&mut self, history: &mut dyn AnyHistory) {
        if let Some(restart) = history.last().filter(|step| step.is_restart) {
            self.clock = restart.time;
            self.attempt = self.attempt.saturating_sub(1);
        }
        if history.undo() {
            self.add_event(Event::Undo);
        }
    }

    /// Plays the step that was undone last, and says whether there was one.
    pub fn redo(&mut self, history: &mut dyn AnyHistory) -> bool {
        if !history.redo() {
            return false;
        }
        if history.last().is_some_and(|step| step.is_restart) {
            self.clock = Duration::ZERO;
            self.attempt += 1;
        }
        self.add_event(Event::Redo);
        true
    }

    pub fn idle_clicks(&self) -> u32 {
        self.idle.get(self.attempt).copied().unwrap_or(0)
    }

    pub fn set_idle_clicks(&mut self, count: u32) {
        self.idle.resize(self.idle.len().max(self.attempt + 1), 0);
        self.idle[self.attempt] = count;
        self.add_event(Event::Idle(count));
    }

    pub fn own_saves(&self) -> &[u32] {
        &self.own_saves
    }

    pub fn add_own_save(&mut self, checksum: u32) {
        self.own_saves.push(checksum);
        self.add_event(Event::Saved(checksum));
    }

    pub fn has(&self, tag: Tag) -> bool {
        self.tags.contains(&tag)
    }

    /// Whether the game's next ending would count: it has had neither help nor an ending.
    pub fn counts_for_records(&self) -> bool {
        !self.has(Tag::Assisted) && !self.has(Tag::Recorded)
    }

    /// Adds a tag, and says whether it is new.
    pub fn tag(&mut self, tag: Tag) -> bool {
        let is_new = self.tags.insert(tag);
        if is_new {
            self.add_event(Event::Tag(tag));
        }
        is_new
    }

    /// Makes the next write store the clock, even if nothing else has changed.
    pub fn note_clock(&mut self) {
        self.add_event(Event::Clock);
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    pub fn mark_saved(&mut self) {
        self.unsaved.clear();
    }

    fn add_event(&mut self, event: Event) {
        self.unsaved.push((self.clock, event));
    }
}
