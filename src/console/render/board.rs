//! Draws a view, with its row and column numbers.

use super::paint::{HIGHLIGHT, sgr};
use super::style::Style;
use crate::console::view::{Frame, Paint, View};
use crate::console::words::Note;
use mineline::Cell;
use unicode_width::UnicodeWidthStr;

pub fn board(view: &View, style: Style) -> String {
    let (frame, faint) = (&view.frame, sgr(Paint::Faint));
    let painted = |out: &mut String, text: &str, sgr: &str| match style.color && !sgr.is_empty() {
        true => out.extend(["\x1b[", sgr, "m", text, "\x1b[0m"]),
        false => out.push_str(text),
    };
    let mut header = String::new();
    for line in frame.header() {
        painted(&mut header, &line, faint);
        header.push('\n');
    }
    let (mut out, mut glyphs) = (header.clone(), view.glyphs());
    for row in frame.rows.clone() {
        painted(&mut out, &format!("{row:0$}", frame.label), faint);
        let mut closing = "";
        for (col, (text, paint)) in frame.cols.clone().zip(&mut glyphs) {
            let cell = Cell::new(row, col);
            let (opening, next) = if view.marked == Some(cell) { ("(", ")") } else { ("", "") };
            let gap = frame.pitch.saturating_sub(closing.len() + opening.len() + text.width());
            out.extend([closing, &" ".repeat(gap), opening]);
            painted(&mut out, text, if view.lit.contains(&cell) { HIGHLIGHT } else { sgr(paint) });
            closing = next;
        }
        out.push_str(closing);
        if frame.repeats_rows {
            painted(&mut out, &format!("{row:0$}", frame.label + 1 - closing.len()), faint);
        }
        out.push('\n');
    }
    if frame.repeats_cols {
        out += &header;
    }
    if frame.is_window() { out + &style.words(&window_note(frame, view.mover)) } else { out }
}

fn window_note(frame: &Frame, command: &'static str) -> Note {
    let (top, bottom) = frame.rows.clone().into_inner();
    let (left, right) = frame.cols.clone().into_inner();
    let (rows, cols) = (frame.size.rows(), frame.size.cols());
    Note::Window { top, bottom, rows, left, right, cols, command }
}
