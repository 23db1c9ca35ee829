//! Writes saves and journals.

use super::any_history::AnyHistory;
use super::file_type::{FileType, JOURNAL, SAVE, end_line};
use super::metadata::{Event, Metadata, Origin, Tag};
use mineline::history::Author;
use std::time::Duration;

/// The lines that come before and after a game's seed.
pub struct Header {
    /// The lines that say which game it is, with its size and rules.
    pub game_lines: String,
    pub layout_lines: String,
}

pub(super) fn seed_line(origin: Origin) -> String {
    format!("seed {}\n", origin.word())
}

/// The game as a save.
pub fn write(header: &Header, history: &dyn AnyHistory, metadata: &Metadata) -> String {
    let body = body(SAVE, header, history, metadata);
    let end = end_line(body.lines());
    body + &end
}

/// The game as a journal to which later events can be appended.
pub fn write_journal(header: &Header, history: &dyn AnyHistory, metadata: &Metadata) -> String {
    body(JOURNAL, header, history, metadata)
}

/// The lines for what has happened since [`Metadata::mark_saved`].
pub fn write_unsaved(history: &dyn AnyHistory, metadata: &Metadata) -> String {
    metadata.unsaved.iter().map(|&(time, event)| line(time, event, history)).collect()
}

fn line(time: Duration, event: Event, history: &dyn AnyHistory) -> String {
    let what = match event {
        Event::Step(index) => history.step_text(index).map_or(String::new(), |step| {
            let author = if step.author == Author::Machine { "auto: " } else { "" };
            let mut moves = author.to_owned();
            for (place, command) in step.stored_commands.enumerate() {
                moves.extend([if place == 0 { "" } else { ", " }, &command]);
            }
            moves
        }),
        Event::Undo => "undo".to_owned(),
        Event::Redo => "redo".to_owned(),
        Event::Tag(tag) => tag.name().to_owned(),
        Event::Idle(count) => format!("idle {count}"),
        Event::Saved(checksum) => format!("saved {checksum:08x}"),
        Event::Clock => "clock".to_owned(),
    };
    timed_line(time, &what)
}

/// The line that adds a tag to a journal.
pub fn tag_line(time: Duration, tag: Tag) -> String {
    timed_line(time, tag.name())
}

fn timed_line(time: Duration, what: &str) -> String {
    format!("{}.{:03} {what}\n", time.as_secs(), time.subsec_millis())
}

fn body(
    file_type: FileType,
    header: &Header,
    history: &dyn AnyHistory,
    metadata: &Metadata,
) -> String {
    let mut body = file_type.first_line()
        + &header.game_lines
        + &seed_line(metadata.origin)
        + &header.layout_lines;
    let mut add = |time, event| body += &line(time, event, history);
    let mut idle = metadata.idle.iter().map(|&count| (count > 0).then_some(Event::Idle(count)));
    let mut steps = 0;
    while let Some(step) = history.step_text(steps) {
        // A restart ends an attempt, and that attempt's idle clicks are written before it.
        if step.is_restart
            && let Some(event) = idle.next().flatten()
        {
            add(step.time, event);
        }
        add(step.time, Event::Step(steps));
        steps += 1;
    }
    let undos = (history.done()..steps).map(|_| Event::Undo);
    let tags = metadata.tags.iter().map(|&tag| Event::Tag(tag));
    for event in idle.next().flatten().into_iter().chain(undos).chain(tags) {
        add(metadata.clock, event);
    }
    if file_type == JOURNAL {
        metadata.own_saves.iter().for_each(|&checksum| add(metadata.clock, Event::Saved(checksum)));
    }
    add(metadata.clock, Event::Clock);
    body
}
