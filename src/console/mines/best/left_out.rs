//! The games that a board's win rate does not count.

use crate::console::mines::words::MinesNote;
use crate::console::reply::Reply;
use crate::console::words::{List, Words};
use crate::save::mines::read_game_lines;
use crate::save::{Origin, Summary};
use crate::store::{PastGame, StoredGame};
use mineline::mines::Setup;
use std::collections::{BTreeMap, HashSet};

#[derive(Default)]
struct Counts {
    unfinished: usize,
    assisted: usize,
}

/// It counts the games themselves, since the records may have several lines for one that was left.
pub(super) struct LeftOut(BTreeMap<Setup, Counts>);

impl LeftOut {
    /// `past` has the latest first.
    pub(super) fn count(past: &[PastGame], stored: &[StoredGame]) -> Self {
        let mut counts = BTreeMap::<Setup, Counts>::new();
        let assisted = PastGame::first_endings(past).into_iter().filter(|game| game.had_help);
        for setup in assisted.filter_map(|game| ranked_setup(&game.summary())) {
            counts.entry(setup).or_default().assisted += 1;
        }
        let ended: HashSet<u64> = past.iter().map(|game| game.id).collect();
        let unfinished = stored.iter().filter(|game| !ended.contains(&game.id));
        for setup in unfinished.filter_map(|game| ranked_setup(&game.summary)) {
            counts.entry(setup).or_default().unfinished += 1;
        }
        Self(counts)
    }

    /// Writes nothing if every game on the board is counted.
    pub(super) fn write(&self, setup: Setup, reply: &mut Reply) {
        let Some(&Counts { unfinished, assisted }) = self.0.get(&setup) else { return };
        let kinds = [
            (unfinished > 0).then_some(MinesNote::Unfinished { count: unfinished }),
            (assisted > 0).then_some(MinesNote::Assisted { count: assisted }),
        ];
        let games = List::of(kinds.into_iter().flatten().map(|kind| Box::new(kind) as Words));
        reply.answer(MinesNote::NotCounted { games });
    }
}

/// The board whose results a game belongs with. A daily board has results of its own.
fn ranked_setup(summary: &Summary) -> Option<Setup> {
    let words: Vec<&str> = summary.game_lines.iter().map(String::as_str).collect();
    let [game_lines @ .., "seed", origin] = &words[..] else { return None };
    let is_daily = matches!(Origin::from_word(origin)?, Origin::Daily(_));
    read_game_lines(game_lines).filter(|_| !is_daily)
}
