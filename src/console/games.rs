//! Where games are made. This is the one file outside their folders that names them.

use super::command::{Command, MenuChoice};
use super::files;
use super::kind::{Kind, Restored};
use super::midend::{Arrival, Request, Start, Title};
use super::reply::Reply;
use super::words::{Refusal, Typed};
use super::{army, learn, mines};
use crate::store::{Mark, Standing};
use mineline::formats::Document;
use mineline::formats::save::{Origin, Save, Summary};
use mineline::mines::Setup;
use std::collections::BTreeMap;
use std::path::PathBuf;

pub use learn::COMMANDS as EXERCISES;
pub use mines::{BASICS, analyze, on_board, read_board, read_new, read_numbers, usual_game};

pub static KINDS: &[&Kind] = &[&mines::KIND, &army::KIND];

/// What a number of the menu does, if it starts a game.
pub fn menu_choice(number: usize) -> Option<MenuChoice> {
    match number {
        1..=3 => Some(MenuChoice::Run(mines::level(number - 1))),
        4 => Some(MenuChoice::Ask(&mines::CUSTOM)),
        5 => Some(MenuChoice::Ask(&army::PLAYERS)),
        10..=12 => Some(MenuChoice::Run(learn::menu_choice(number - 10))),
        _ => None,
    }
}

/// A heading that names no game is left to the first to refuse.
fn kind_named(keyword: &str) -> &'static Kind {
    KINDS.iter().find(|kind| kind.keyword == keyword).unwrap_or(&KINDS[0])
}

pub fn restore(save: &Save) -> Restored {
    match save.origin() {
        Some(Origin::Daily(seed)) => learn::restore_daily(save, seed),
        _ => (kind_named(save.keyword()).restore)(save),
    }
}

pub fn origin(summary: &Summary) -> Option<Origin> {
    Origin::from_word(summary.heading.last()?)
}

pub fn title(summary: &Summary) -> Option<Title> {
    let words: Vec<&str> = summary.heading.iter().map(String::as_str).collect();
    let [heading @ .., "seed", _] = &words[..] else { return None };
    match origin(summary)? {
        Origin::Daily(seed) => Some(learn::daily_title(seed)),
        origin => (kind_named(heading.first()?).title)(heading, origin != Origin::Given),
    }
}

/// A script has no `standings`.
pub fn best_times(standings: Option<BTreeMap<Setup, Standing>>, marks: &[Mark], reply: &mut Reply) {
    mines::best_times(standings, marks, reply);
    learn::tell_progress(marks, reply);
}

pub fn load(path: PathBuf) -> Command {
    Command::Start(Start::new(None, move |Request { seed, settings, .. }| {
        match files::read(&path, seed)? {
            Document::Save(save) => {
                let (game, log) = restore(&save).map_err(|error| files::refusal(&path, error))?;
                Ok(Arrival::Given(game, log))
            }
            Document::Layout(layout) => Ok(mines::given(layout, None, settings)),
            Document::Deal(deal, players) => army::dealt(deal, players, seed),
            _ => Err(Refusal::NotPlayable { file: Typed::path(&path) }.into()),
        }
    }))
}
