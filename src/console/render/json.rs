//! Replies as JSON: one object for each line of input.

use super::style::Style;
use super::text::text;
use crate::console::reply::{Field, Part, Reply};
use crate::console::words::{Problem, Say};
use std::io::{self, Write};

/// Writes one object. `reply` is `None` if the whole line was rejected, `rejection` comes with the
/// line's number, and `game` has the fields that describe the current game.
pub fn write(
    out: &mut impl Write,
    reply: Option<&Reply>,
    rejection: Option<(&Problem, usize)>,
    game: &[Field],
    style: Style,
) -> io::Result<()> {
    let error = rejection.map(|(problem, line)| {
        let message = Field::new("message", problem.words.say(style.voice));
        [Field::new("error", problem.code.name()), message, Field::new("line", line)]
    });
    let reply_fields =
        reply.into_iter().flat_map(|reply| &reply.parts).filter_map(|part| match part {
            Part::Field(field) => Some(field),
            _ => None,
        });
    let words = reply.filter(|reply| !reply.has_data || reply.keeps_text);
    let words = words.map(|reply| Field::new("text", text(reply, style).trim_end()));
    write!(out, "{{\"ok\":{}", error.is_none())?;
    // A field of the reply replaces the game's field of that name. For example, a reply about an
    // earlier position has its own `board`.
    let is_new = |field: &&Field| game.iter().all(|other| other.0 != field.0);
    let game = game
        .iter()
        .map(|field| reply_fields.clone().find(|other| other.0 == field.0).unwrap_or(field));
    let fields =
        error.iter().flatten().chain(game).chain(reply_fields.clone().filter(is_new)).chain(&words);
    for Field(name, write_value) in fields {
        write!(out, ",\"{name}\":")?;
        write_value(out)?;
    }
    out.write_all(b"}\n")
}
