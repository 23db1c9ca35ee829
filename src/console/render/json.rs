//! One JSON object for each line. It is written as it goes, since a reply can hold millions of cells.

use super::{Style, part_text};
use crate::console::reply::{Data, Part, Reply, Showing};
use crate::console::session::Sitting;
use crate::console::words::{Problem, Say};
use mineline::army::{self, SIZE};
use mineline::formats::{Play, army_deal, layout};
use mineline::mines::{self, Tile};
use mineline::{Cell, Size};
use serde_json::{Value, json};
use std::io::{self, Write};

struct Object<'a, W: Write>(&'a mut W);

impl<W: Write> Object<'_, W> {
    fn field(&mut self, name: &str, value: impl Into<Value>) -> io::Result<()> {
        write!(self.0, ",\"{name}\":{}", value.into())
    }

    fn list<T>(
        &mut self,
        name: &str,
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut W, T) -> io::Result<()>,
    ) -> io::Result<()> {
        write!(self.0, ",\"{name}\":[")?;
        for (index, item) in items.into_iter().enumerate() {
            self.0.write_all(if index == 0 { b"" } else { b"," })?;
            write(self.0, item)?;
        }
        self.0.write_all(b"]")
    }

    /// A field with one value for each row of a board.
    fn rows<T: Into<Value>>(
        &mut self,
        name: &str,
        rows: impl IntoIterator<Item = T>,
    ) -> io::Result<()> {
        self.list(name, rows, |out, row| write!(out, "{}", row.into()))
    }
}

fn rows_of<T, Row: FromIterator<T>>(
    size: Size,
    value: impl Fn(Cell) -> T,
) -> impl Iterator<Item = Row> {
    (1..=size.rows())
        .map(move |row| (1..=size.cols()).map(|col| value(Cell::new(row, col))).collect())
}

fn pair(cell: Cell) -> [usize; 2] {
    [cell.row(), cell.col()]
}

pub fn write_rejection(
    out: &mut impl Write,
    problem: &Problem,
    line: usize,
    sitting: Option<&Sitting>,
    style: Style,
) -> io::Result<()> {
    out.write_all(b"{\"ok\":false")?;
    let object = &mut Object(out);
    object.field("error", problem.code().name())?;
    object.field("message", problem.say(style.lang))?;
    object.field("line", line)?;
    write_game(object, sitting)?;
    out.write_all(b"}\n")
}

pub fn write_reply(
    out: &mut impl Write,
    reply: &Reply,
    sitting: Option<&Sitting>,
    style: Style,
) -> io::Result<()> {
    out.write_all(b"{\"ok\":true")?;
    let object = &mut Object(out);
    write_game(object, sitting)?;
    let play = sitting.map(|sitting| &sitting.game.play);
    reply.parts.iter().try_for_each(|part| write_part(object, part, play))?;
    if reply.parts.iter().all(|part| matches!(part, Part::Words(_) | Part::Aside(_) | Part::Clear))
    {
        let text: String = reply.parts.iter().map(|part| part_text(part, sitting, style)).collect();
        object.field("text", text.trim_end())?;
    }
    out.write_all(b"}\n")
}

fn write_game(object: &mut Object<'_, impl Write>, sitting: Option<&Sitting>) -> io::Result<()> {
    let Some(sitting) = sitting else { return Ok(()) };
    object.field(
        "game",
        if matches!(sitting.game.play, Play::Mines(_)) { "mines" } else { "army" },
    )?;
    object.field("state", sitting.state_name())?;
    match &sitting.game.play {
        Play::Mines(history) => {
            let game = history.game();
            object.field("rows", game.size().rows())?;
            object.field("cols", game.size().cols())?;
            object.field("mines", game.setup().mines())?;
            object.field("flags", game.flags())?;
        }
        Play::Army(history, _) => {
            let game = history.game();
            let mut unseen: Vec<String> =
                game.unseen().iter().map(army::Piece::to_string).collect();
            unseen.sort();
            object.field("turn", game.turn().name())?;
            object.rows(
                "board",
                rows_of::<_, Value>(SIZE, |cell| {
                    game.square(cell).map(|square| square.to_string())
                }),
            )?;
            object.field("unseen", unseen)?;
        }
    }
    sitting.game.seed.map_or(Ok(()), |seed| object.field("seed", seed.to_string()))
}

fn glyph(game: &mines::Game, cell: Cell) -> char {
    game.tile(cell).unwrap_or(Tile::Covered).glyph()
}

fn write_part(
    object: &mut Object<'_, impl Write>,
    part: &Part,
    play: Option<&Play>,
) -> io::Result<()> {
    match (part, play) {
        (Part::Board(showing), Some(Play::Mines(history))) if *showing != Showing::Changed => {
            object.rows(
                "board",
                rows_of::<_, String>(history.game().size(), |cell| glyph(history.game(), cell)),
            )
        }
        (Part::Answer, Some(Play::Mines(history))) => {
            object.rows("layout", history.game().layout().into_iter().flat_map(layout::rows))
        }
        (Part::Answer, Some(Play::Army(history, _))) => object
            .rows("layout", army_deal::square_tokens(&history.game().answer()).chunks(SIZE.cols())),
        (Part::Code(code), _) => object.field("code", code.as_str()),
        (Part::Odds { odds, .. }, _) => {
            object.rows("odds", rows_of::<_, Value>(odds.size(), |cell| odds.chance(cell)))?;
            object.field("exact", odds.is_exact())
        }
        (Part::Data(Data::Changed(cells)), Some(Play::Mines(history))) => {
            object.list("changed", cells, |out, &cell| {
                write!(out, "[{},{},\"{}\"]", cell.row(), cell.col(), glyph(history.game(), cell))
            })
        }
        (Part::Data(data), _) => write_data(object, data),
        _ => Ok(()),
    }
}

fn write_data(object: &mut Object<'_, impl Write>, data: &Data) -> io::Result<()> {
    match data {
        Data::Changed(_) => Ok(()),
        Data::Stats { metrics, clicks, assisted } => {
            let stats = json!({
                "3bv": metrics.bbbv,
                "solved_3bv": metrics.solved_bbbv,
                "openings": metrics.openings,
                "clicks": clicks,
                "assisted": assisted,
            });
            object.field("stats", stats)
        }
        Data::Hint { cell, risk, proof } => {
            let mut hint = json!({ "kind": if proof.is_some() { "safe" } else { "guess" }, "cell": pair(*cell), "risk": risk });
            if let Some((because, uses_total)) = proof {
                hint["because"] = because.iter().map(|&cell| pair(cell)).collect();
                hint["uses_total"] = (*uses_total).into();
            }
            object.field("hint", hint)
        }
        Data::ArmyHint(turn) => object.field("hint", turn.to_string()),
        Data::ComputerTurn(turn) => object.field("reply", turn.to_string()),
        Data::Turns(turns) => object.rows("moves", turns.iter().map(army::Turn::to_string)),
    }
}
