//! Where games are made. Outside their folders, only this file and `best` name them.

use super::command::{Command, LineAction};
use super::game::{NewGame, Start, StartContext};
use super::game_type::{GameType, Restored};
use super::reply::Reply;
use super::sources::{FileFinder, FlaggedPosition, Source};
use super::words::{Problem, Refusal, Words};
use super::{army, learn, mines};
use crate::save::{Origin, Save, Summary};
use crate::store::Store;
use mineline::formats::{Document, Fault, GridKind, Legend, ParsedFile};
use mineline::mines::Position;

pub use learn::{COMMANDS as EXERCISES, write_daily_today};
pub use mines::{basics, default_game, on_board, read_board, read_new, read_numbers};

pub static GAME_TYPES: &[&GameType] = &[&mines::GAME_TYPE, &army::GAME_TYPE];

/// What a number of the menu does, if it starts a game.
pub fn menu_choice(number: usize) -> Option<LineAction> {
    match number {
        1..=3 => Some(LineAction::Run(mines::level(number - 1))),
        4 => Some(LineAction::Ask(&mines::CUSTOM)),
        5 => Some(LineAction::Ask(&army::PLAYERS)),
        10..=12 => Some(LineAction::Run(learn::menu_choice(number - 10))),
        _ => None,
    }
}

/// The game with this keyword. An unknown keyword gives the first game, whose reader refuses it.
fn type_named(keyword: &str) -> &'static GameType {
    GAME_TYPES.iter().find(|game_type| game_type.keyword == keyword).unwrap_or(&GAME_TYPES[0])
}

pub fn restore(save: &Save) -> Restored {
    match save.origin() {
        Some(Origin::Daily(seed)) => learn::restore_daily(save, seed),
        _ => (type_named(save.keyword()).restore)(save),
    }
}

pub fn origin(summary: &Summary) -> Option<Origin> {
    Origin::from_word(summary.heading.last()?)
}

/// The words of a game's heading, without its seed line.
fn heading(summary: &Summary) -> Vec<&str> {
    summary.heading.iter().map(String::as_str).take_while(|&word| word != "seed").collect()
}

pub fn is_minesweeper(summary: &Summary) -> bool {
    summary.heading.first().is_some_and(|keyword| keyword == mines::GAME_TYPE.keyword)
}

pub fn title(summary: &Summary) -> Option<Words> {
    let heading = heading(summary);
    match origin(summary)? {
        Origin::Daily(seed) => Some(learn::daily_title(seed)),
        origin => (type_named(heading.first()?).title)(&heading, origin != Origin::Given),
    }
}

/// Records that the player left a game for another. A daily board keeps its own streak.
pub fn record_abandoned(summary: &Summary, id: u64, store: &mut Store) {
    let heading = heading(summary);
    if let Some(keyword) = heading.first()
        && !matches!(origin(summary), Some(Origin::Daily(_)))
    {
        (type_named(keyword).record_abandoned)(&heading, id, store);
    }
}

pub fn load(source: Source, legend: Legend) -> Command {
    let is_quick = source.is_quick_to_read();
    let make = move |StartContext { seed, settings, finder, reply, .. }: StartContext<'_>| {
        let ParsedFile { document, first, open, flags, .. } =
            source.read(finder, seed, GridKind::Layout, &legend, reply)?;
        match document {
            Document::Save(text) => {
                let save = Save::checked(text).map_err(|error| source.refusal(error))?;
                let (game, mut metadata) = restore(&save).map_err(|error| source.refusal(error))?;
                metadata.own_saves.extend(save.checksum());
                Ok(NewGame::Loaded(game, metadata))
            }
            Document::Layout(layout) if open.is_empty() => {
                Ok(mines::given(layout, first, settings))
            }
            Document::Layout(layout) => mines::given_with_open(layout, &open, settings),
            Document::Position(position) => {
                mines::view_position(FlaggedPosition { position, flags }, seed, reply)
            }
            Document::Deal(deal, players) => army::dealt(deal, players, seed),
            _ => Err(source.refusal(Fault::NoBoard.into())),
        }
    };
    let start = if is_quick { Start::quick(None, make) } else { Start::new(None, make) };
    Command::Start(start.loaded())
}

pub fn analyze(
    source: &Source,
    legend: &Legend,
    finder: &FileFinder,
    reply: &mut Reply,
) -> Result<Position, Problem> {
    match source.read(finder, 0, GridKind::Position, legend, reply)? {
        ParsedFile { document: Document::Position(position), flags, .. } => {
            let flagged = FlaggedPosition { position, flags };
            mines::analyze(&flagged, reply).map(|()| flagged.position)
        }
        _ => Err(Refusal::NotAPosition { file: source.name() }.into()),
    }
}
