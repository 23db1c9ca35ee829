//! Writes saves and journals.

use super::file_type::{JOURNAL, Kind, SAVE, end_line};
use super::metadata::{Event, Logbook, Origin};
use crate::any_history::Timeline;
use crate::history::Author;
use std::time::Duration;

/// The lines that stand before and after a game's seed.
pub struct Start {
    /// The earliest version of the format that has these lines.
    pub version: u64,
    pub heading: String,
    pub secrets: String,
}

pub(super) fn seed_line(origin: Origin) -> String {
    format!("seed {}\n", origin.word())
}

/// The game as a save.
pub fn write(start: &Start, timeline: &dyn Timeline, log: &Logbook) -> String {
    let body = body(SAVE, start, timeline, log);
    let end = end_line(body.lines());
    body + &end
}

/// The game as a journal that news can be added to.
pub fn write_journal(start: &Start, timeline: &dyn Timeline, log: &Logbook) -> String {
    body(JOURNAL, start, timeline, log)
}

/// The lines for what has happened since [`Logbook::clear_news`].
pub fn write_news(timeline: &dyn Timeline, log: &Logbook) -> String {
    log.news.iter().map(|&(time, event)| line(time, event, timeline)).collect()
}

fn line(time: Duration, event: Event, timeline: &dyn Timeline) -> String {
    let what = match event {
        Event::Step(index) => timeline.spelled(index).map_or(String::new(), |step| {
            let author = if step.author == Author::Machine { "auto: " } else { "" };
            let mut moves = author.to_owned();
            for (place, command) in step.commands.enumerate() {
                moves.extend([if place == 0 { "" } else { ", " }, &command]);
            }
            moves
        }),
        Event::Undo => "undo".to_owned(),
        Event::Redo => "redo".to_owned(),
        Event::Note(note) => note.name().to_owned(),
        Event::Idle(count) => format!("idle {count}"),
        Event::Clock => "clock".to_owned(),
    };
    format!("{}.{:03} {what}\n", time.as_secs(), time.subsec_millis())
}

fn body(kind: Kind, start: &Start, timeline: &dyn Timeline, log: &Logbook) -> String {
    let version = start.version.max(if let Origin::Daily(_) = log.origin { 2 } else { 1 });
    let mut body =
        kind.first_line(version) + &start.heading + &seed_line(log.origin) + &start.secrets;
    let mut add = |time, event| body += &line(time, event, timeline);
    let mut idle = log.idle.iter().map(|&count| (count > 0).then_some(Event::Idle(count)));
    let mut steps = 0;
    while let Some(step) = timeline.spelled(steps) {
        // A restart ends an attempt, and that attempt's idle clicks stand before it.
        if step.is_restart
            && let Some(event) = idle.next().flatten()
        {
            add(step.time, event);
        }
        add(step.time, Event::Step(steps));
        steps += 1;
    }
    let undos = (timeline.done()..steps).map(|_| Event::Undo);
    let notes = log.notes.iter().map(|&note| Event::Note(note));
    for event in idle.next().flatten().into_iter().chain(undos).chain(notes) {
        add(log.clock, event);
    }
    add(log.clock, Event::Clock);
    body
}
