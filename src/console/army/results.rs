//! The player's results against the computer.

use super::game::ArmyChess;
use super::words::ArmyNote;
use crate::console::game::GameFacts;
use crate::console::reply::Reply;
use crate::store::{ArmyResult, ProgressEntry, ProgressLog, Store};
use mineline::army::{Ending, Level, Players};
use std::collections::HashSet;

impl ArmyChess {
    /// Records the first ending of a game without help.
    pub fn record_ending(&self, facts: &GameFacts, store: &mut Store) {
        let Players::Against(level, person) = self.players else { return };
        let Some(ending) = self.history.game().ending() else { return };
        let result = match ending {
            Ending::OutOfPieces(loser) | Ending::NoLegalTurn(loser) | Ending::Resigned(loser) => {
                if loser == person {
                    ArmyResult::Lost
                } else {
                    ArmyResult::Won
                }
            }
            _ => ArmyResult::Drawn,
        };
        let mut progress = ProgressLog { store: Some(store), run: &mut Vec::new() };
        progress.add(vec![ProgressEntry::Army { id: facts.id, level, result }]);
    }
}

/// A line for each level that has been played.
fn lines(entries: &[ProgressEntry]) -> Vec<ArmyNote> {
    // A game that ended just as the program was killed may have been logged twice.
    let mut counted = HashSet::new();
    let mut games = Vec::new();
    for entry in entries {
        if let ProgressEntry::Army { id, level, result } = *entry
            && counted.insert(id)
        {
            games.push((level, result));
        }
    }
    let line = |level| {
        let count = |result| games.iter().filter(|&&game| game == (level, result)).count();
        ArmyNote::Results {
            level,
            won: count(ArmyResult::Won),
            drawn: count(ArmyResult::Drawn),
            lost: count(ArmyResult::Lost),
        }
    };
    let is_played = |level: &Level| games.iter().any(|game| game.0 == *level);
    Level::ALL.iter().copied().filter(is_played).map(line).collect()
}

pub fn write_results(entries: &[ProgressEntry], reply: &mut Reply) {
    for line in lines(entries) {
        reply.answer(line);
    }
}

/// As [`write_results`], but says so if there are none.
pub fn write_results_or_none(entries: &[ProgressEntry], reply: &mut Reply) {
    if lines(entries).is_empty() {
        reply.answer(ArmyNote::NoResults);
    }
    write_results(entries, reply);
}
