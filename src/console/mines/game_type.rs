//! Minesweeper's entry in the list of games.

use super::game::{Minesweeper, title};
use super::{commands, parse_moves, words};
use crate::console::game_type::GameType;
use mineline::formats::save::mines::{read_heading, restore};
use mineline::mines::State;

pub static GAME_TYPE: GameType = GameType {
    keyword: "mines",
    commands: &[parse_moves::COMMANDS, commands::COMMANDS],
    guides: words::GUIDES,
    is_state: |word| State::from_name(word).is_some(),
    is_sight: |word| {
        matches!(word, "covered" | "flag" | "mark" | "mine" | ".")
            || matches!(word.as_bytes(), [b'0'..=b'8'])
    },
    title: |heading, has_seed| Some(title(read_heading(heading)?, has_seed)),
    restore: |save| {
        restore(save).map(|(history, metadata)| (Minesweeper::boxed(history), metadata))
    },
};
