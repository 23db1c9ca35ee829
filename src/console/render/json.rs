//! One JSON object for each line. `game` holds the fields that tell how the game stands.

use super::style::Style;
use super::text::text;
use crate::console::reply::{Field, Part, Reply};
use crate::console::words::{Problem, Say};
use std::io::{self, Write};

fn write_object<'a>(
    out: &mut impl Write,
    ok: bool,
    fields: impl Iterator<Item = &'a Field>,
) -> io::Result<()> {
    write!(out, "{{\"ok\":{ok}")?;
    for Field(name, write_value) in fields {
        write!(out, ",\"{name}\":")?;
        write_value(out)?;
    }
    out.write_all(b"}\n")
}

pub fn write_rejection(
    out: &mut impl Write,
    (problem, line): (&Problem, usize),
    game: &[Field],
    style: Style,
) -> io::Result<()> {
    let error = Field::new("error", problem.code.name());
    let message = Field::new("message", problem.words.say(style.lang));
    write_object(out, false, [error, message, Field::new("line", line)].iter().chain(game))
}

pub fn write_reply(
    out: &mut impl Write,
    reply: &Reply,
    game: &[Field],
    style: Style,
) -> io::Result<()> {
    let own = reply.parts.iter().filter_map(|part| match part {
        Part::Field(field) => Some(field),
        _ => None,
    });
    let words = (!reply.has_data).then(|| Field::new("text", text(reply, style).trim_end()));
    write_object(out, true, game.iter().chain(own).chain(&words))
}
