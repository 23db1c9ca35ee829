//! Minesweeper's entry in the list of games.

use super::game::Minesweeper;
use super::results::record;
use super::words::SetupName;
use super::{commands, parse_moves, words};
use crate::console::game_type::GameType;
use crate::console::words::Words;
use crate::save::mines::{read_heading, restore};
use crate::store::GameResult;
use mineline::mines::{First, Setup, State};

pub static GAME_TYPE: GameType = GameType {
    keyword: "mines",
    commands: &[parse_moves::COMMANDS, commands::COMMANDS],
    guides: words::GUIDES,
    is_state: |word| State::from_name(word).is_some(),
    is_cell_word: |word| {
        matches!(word, "covered" | "flag" | "mark" | "mine" | ".")
            || matches!(word.as_bytes(), [b'0'..=b'8'])
    },
    title: |heading, has_seed| Some(title(read_heading(heading)?, has_seed)),
    record_abandoned: |heading, id, store| {
        if let Some(setup) = read_heading(heading) {
            record(setup, id, GameResult::Quit, store);
        }
    },
    restore: |save| {
        restore(save).map(|(history, metadata)| (Minesweeper::ordinary(history), metadata))
    },
};

fn title(setup: Setup, has_seed: bool) -> Words {
    if has_seed {
        return Box::new(SetupName(setup));
    }
    // A loaded layout is stored as `first any`. The player did not choose that, so it is not named.
    let rules = setup.rules().with_first(First::Opening).unwrap_or(setup.rules());
    Box::new(SetupName(setup.with_rules(rules)))
}
