//! Writes saves and journals.

use super::{JOURNAL, Notation, SAVE, VERSION, checksum};
use crate::army::Players;
use crate::formats::setup::{write_board, write_rules};
use crate::formats::{Note, Play, Playthrough, army_deal, layout};
use crate::history::{Author, History, Rewind, Step};
use std::time::Duration;

/// Something that has just happened to a game, to be added to its journal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Its last step was played.
    Step,
    /// A step was undone.
    Undo,
    /// A step was redone.
    Redo,
    /// It got a note.
    Note(Note),
    /// Its count of idle clicks changed.
    Idle,
    /// Nothing but the clock has changed.
    Clock,
}

/// The game as a save.
pub fn write(game: &Playthrough) -> String {
    let body = body(game, SAVE);
    let sum = checksum(body.lines());
    body + &format!("end {sum:08x}\n")
}

/// The game as a journal that events can be added to.
pub fn write_journal(game: &Playthrough) -> String {
    body(game, JOURNAL)
}

/// The line for `event`.
pub fn write_event(game: &Playthrough, event: Event) -> String {
    match (event, &game.play) {
        (Event::Step, Play::Mines(history)) => {
            history.steps().next_back().map(step).unwrap_or_default()
        }
        (Event::Step, Play::Army(history, _)) => {
            history.steps().next_back().map(step).unwrap_or_default()
        }
        (Event::Undo, _) => timed(game.clock, "undo"),
        (Event::Redo, _) => timed(game.clock, "redo"),
        (Event::Note(note), _) => timed(game.clock, note.name()),
        (Event::Idle, _) => timed(game.clock, &format!("idle {}", game.idle_clicks)),
        (Event::Clock, _) => timed(game.clock, "clock"),
    }
}

fn timed(time: Duration, what: &str) -> String {
    format!("{}.{:03} {what}\n", time.as_secs(), time.subsec_millis())
}

fn step<M: Notation + Copy>(step: Step<'_, M>) -> String {
    let mut moves = String::from(if step.author == Author::Machine { "auto: " } else { "" });
    for (index, mv) in step.moves.iter().enumerate() {
        moves += if index == 0 { "" } else { ", " };
        moves += &mv.command();
    }
    timed(step.time, &moves)
}

fn steps<G: Rewind<Move: Notation>>(history: &History<G>, clock: Duration) -> String {
    let undos = history.undone().map(|_| timed(clock, "undo"));
    history.steps().chain(history.undone()).map(step).chain(undos).collect()
}

fn body(game: &Playthrough, kind: &str) -> String {
    let mut lines = vec![format!("mineline {kind} {VERSION}")];
    let seed = format!("seed {}", game.seed.map_or("none".to_owned(), |seed| seed.to_string()));
    let steps = match &game.play {
        Play::Mines(history) => {
            let setup = history.game().setup();
            lines.push(format!("mines {}", write_board(setup)));
            lines.extend([format!("rules {}", write_rules(setup.rules())), seed]);
            if let Some(mines) = history.game().layout() {
                lines.push(
                    game.first_cell.map_or("layout".to_owned(), |cell| format!("layout {cell}")),
                );
                lines.extend(layout::rows(mines));
            }
            steps(history, game.clock)
        }
        Play::Army(history, players) => {
            let deal = history.game().deal();
            let players = match players {
                Players::Two => "two".to_owned(),
                Players::Against(level, side) => format!("{} {}", level.name(), side.name()),
            };
            lines.extend([format!("army {} {players}", deal.turn().name()), seed]);
            lines.extend(army_deal::rows(deal));
            steps(history, game.clock)
        }
    };
    let events = game
        .notes
        .iter()
        .map(|&note| Event::Note(note))
        .chain((game.idle_clicks > 0).then_some(Event::Idle))
        .chain([Event::Clock]);
    events.fold(lines.join("\n") + "\n" + &steps, |body, event| body + &write_event(game, event))
}
