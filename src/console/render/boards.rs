//! The boards of both games, their answers, and the odds.

use super::frame::Frame;
use super::{Style, paint};
use crate::console::session::Sitting;
use crate::console::words::{List, Named, Say, Seen, Spoken};
use mineline::Cell;
use mineline::army::{self, Deal};
use mineline::formats::{Play, army_deal};
use mineline::mines::{Layout, Position, Tile};
use mineline::solver::Odds;
use std::ops::RangeInclusive;

/// The widths of a cell with the space before it, from tight to roomy.
const MINES_PITCHES: RangeInclusive<usize> = 2..=3;
const ODDS_PITCHES: RangeInclusive<usize> = 4..=4;
const ARMY_PITCHES: RangeInclusive<usize> = 6..=6;
const ARMY_ANSWER_PITCHES: RangeInclusive<usize> = 7..=7;

pub struct DrawnBoard {
    pub text: String,
    pub frame: Frame,
}

/// The board, or a window onto it around `centre`.
pub fn board(
    sitting: &Sitting,
    centre: Option<Cell>,
    highlighted: &[Cell],
    style: Style,
) -> DrawnBoard {
    let frame = match sitting.game.play {
        Play::Mines(_) => Frame::window(sitting.size(), MINES_PITCHES, centre, style.screen),
        Play::Army(..) => Frame::whole(army::SIZE, ARMY_PITCHES, style.screen),
    };
    DrawnBoard {
        text: draw(sitting, &frame, highlighted, style) + &frame.notice("view", style),
        frame,
    }
}

pub(super) fn whole_board(sitting: &Sitting, style: Style) -> String {
    match sitting.game.play {
        Play::Mines(_) => {
            draw(sitting, &Frame::whole(sitting.size(), MINES_PITCHES, style.screen), &[], style)
        }
        Play::Army(..) => board(sitting, None, &[], style).text,
    }
}

fn draw(sitting: &Sitting, frame: &Frame, highlighted: &[Cell], style: Style) -> String {
    let (marked, numbers) = sitting
        .pointed
        .as_ref()
        .map_or((sitting.last_move, &[][..]), |(cell, numbers)| (Some(*cell), numbers));
    frame.draw(marked, style, |cell, text| {
        let paint = match sitting.seen(cell) {
            Ok(Seen::Tile(tile)) => write_tile(tile, text),
            Ok(Seen::Square(square)) => {
                text.push_str(&square.say(style.lang));
                paint::square(square)
            }
            Err(_) => paint::PLAIN,
        };
        if highlighted.contains(&cell) || numbers.binary_search(&cell).is_ok() {
            paint::HIGHLIGHT
        } else {
            paint
        }
    })
}

fn write_tile(tile: Tile, text: &mut String) -> paint::Paint {
    text.push(tile.glyph());
    paint::tile(tile)
}

/// What `peek` prints. It is never a window, and `load` reads a Minesweeper answer back.
pub(super) fn answer(sitting: &Sitting, style: Style) -> String {
    match &sitting.game.play {
        Play::Mines(history) => {
            history.game().layout().map_or(String::new(), |layout| mines_answer(layout, style))
        }
        Play::Army(history, _) => army_answer(&history.game().answer(), style),
    }
}

fn mines_answer(layout: &Layout, style: Style) -> String {
    if !style.reader {
        let frame = Frame::whole(layout.size(), MINES_PITCHES, style.screen);
        return frame.draw(None, style, |cell, text| {
            write_tile(layout.number(cell).map_or(Tile::Mine, Tile::Open), text)
        });
    }
    let mines: Vec<Cell> = layout.mines().collect();
    let row = |mines: &[Cell]| Spoken::MinesInRow {
        row: mines[0].row(),
        cols: List::of(mines.iter().map(|mine| mine.col())),
    };
    let lines = mines
        .chunk_by(|a, b| a.row() == b.row())
        .map(row)
        .chain(mines.is_empty().then_some(Spoken::NoMines));
    lines.map(|line| style.words(&line)).collect()
}

fn army_answer(deal: &Deal, style: Style) -> String {
    if style.reader {
        let secrets = army::SIZE.cells().zip(deal.squares()).filter_map(|(cell, placed)| {
            let placed = placed.filter(|placed| placed.face_down || placed.result.is_some())?;
            let result = placed.result.map(|rank| Box::new(Spoken::GivesRank { rank }));
            Some(style.words(&Spoken::Secret { cell, piece: Named(placed.piece), result }))
        });
        return secrets.collect();
    }
    let mut tokens = army_deal::square_tokens(deal).into_iter().zip(deal.squares());
    Frame::whole(army::SIZE, ARMY_ANSWER_PITCHES, style.screen).draw(None, style, |_, text| {
        let Some((token, placed)) = tokens.next() else { return paint::PLAIN };
        let Some(placed) = placed else { return write_tile(Tile::Open(0), text) };
        let square = army::Square::Up(placed.piece);
        text.push_str(&token.replacen(&square.to_string(), &square.say(style.lang), 1));
        paint::square(square)
    })
}

pub(super) fn odds(odds: &Odds, position: &Position, centre: Option<Cell>, style: Style) -> String {
    let frame = Frame::window(odds.size(), ODDS_PITCHES, centre, style.screen);
    let grid = frame.draw(None, style, |cell, text| {
        let Some(chance) = odds.chance(cell) else {
            return write_tile(Tile::Open(position.number(cell).unwrap_or_default()), text);
        };
        // Only a proof may read as 0%.
        text.push_str(&match (chance * 100.0).round() {
            _ if chance == 1.0 => "*".to_owned(),
            0.0 if chance > 0.0 => "<1%".to_owned(),
            percent => format!("{}%", percent.min(99.0)),
        });
        paint::chance(chance)
    });
    grid + &frame.notice("odds", style)
}
