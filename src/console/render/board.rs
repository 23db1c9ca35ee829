//! Draws a view, with its row and column numbers. Every screen draws its boards through here.

use super::paint::{GUIDE, HIGHLIGHT, UNDERLINE, sgr};
use super::style::Style;
use crate::console::view::{Frame, Highlight, Paint, View};
use crate::console::words::{Column, CommandText, Note};
use mineline::Cell;
use std::collections::BTreeSet;
use unicode_width::UnicodeWidthStr;

/// On a wide board at a terminal, every so many columns are tinted, for the eye to follow.
const GUIDE_EVERY: usize = 5;

type Brackets = Option<(char, char)>;

/// Writes one line of the board, a cell at a time.
struct LineWriter<'a> {
    out: &'a mut String,
    style: Style,
    /// The SGR parameters for the whole line, to which each cell adds its own.
    line_sgr: &'static str,
    /// The brackets around the previous cell, which have yet to be closed.
    open: Brackets,
}

impl LineWriter<'_> {
    fn write(&mut self, text: &str, sgr: &str) {
        // Reverse video is not a colour, so a still screen uses it even with colour off.
        let sgr =
            if self.style.color || (self.style.is_fixed && sgr == HIGHLIGHT) { sgr } else { "" };
        match (self.line_sgr, sgr) {
            ("", "") => self.out.push_str(text),
            ("", only) | (only, "") => self.out.extend(["\x1b[", only, "m", text, "\x1b[0m"]),
            (line_sgr, sgr) => self.out.extend(["\x1b[", line_sgr, ";", sgr, "m", text, "\x1b[0m"]),
        }
    }

    /// Writes `text` right-aligned in `width` columns. Its brackets go in the padding between
    /// cells. Where that is one column wide, neighbours with the same brackets share one pair.
    fn cell(&mut self, text: &str, sgr: &str, width: usize, brackets: Brackets) {
        let mut gap = vec![' '; width.saturating_sub(text.width())];
        let was_open = self.open;
        self.open = if gap.is_empty() { None } else { brackets };
        if gap.len() > 1 || was_open != brackets {
            if let Some((_, closing)) = was_open
                && let Some(first) = gap.first_mut()
            {
                *first = closing;
            }
            if let Some((opening, _)) = brackets
                && let Some(last) = gap.last_mut()
            {
                *last = opening;
            }
        }
        self.write(&String::from_iter(gap), "");
        self.write(text, sgr);
    }

    fn end(self) {
        if let Some((_, closing)) = self.open {
            self.out.push(closing);
        }
        self.out.push('\n');
    }
}

pub fn board(view: &View, style: Style) -> String {
    let frame = &view.frame;
    let Highlight { marked, lit, typed_cells } = &view.highlight;
    let lit: BTreeSet<Cell> = lit.iter().chain(&typed_cells.cells).copied().collect();
    // Without colour, what is lit also stands in square brackets.
    let square_brackets = |is_lit: bool| (is_lit && !style.color).then_some(('[', ']'));
    let has_guides = style.is_terminal && frame.is_wide();
    let cell_sgr = |is_lit: bool, col: usize, paint: Paint| match paint {
        _ if is_lit => HIGHLIGHT,
        Paint::Plain | Paint::Faint if has_guides && col.is_multiple_of(GUIDE_EVERY) => GUIDE,
        _ => sgr(paint),
    };
    let mut header = String::new();
    for line in 0..frame.header_lines() {
        header += &" ".repeat(frame.label);
        let mut writer = LineWriter { out: &mut header, style, line_sgr: "", open: None };
        for col in frame.cols.clone() {
            let text = frame.heading(col, line);
            let is_lit = typed_cells.cells.iter().any(|it| it.col() == col);
            writer.cell(
                &text,
                cell_sgr(is_lit, col, view.frame_paint),
                frame.pitch,
                square_brackets(is_lit && text != " "),
            );
        }
        writer.end();
    }
    let mut out = header.clone();
    let mut glyphs = view.glyphs();
    for row in frame.rows.clone() {
        let is_underlined = typed_cells.row == Some(row);
        let is_typed_row = is_underlined || typed_cells.cells.iter().any(|cell| cell.row() == row);
        let line_sgr = if is_underlined { UNDERLINE } else { "" };
        let mut writer = LineWriter { out: &mut out, style, line_sgr, open: None };
        let number = row.to_string();
        let label = if square_brackets(is_typed_row).is_some() && number.len() < frame.label {
            format!(">{row}")
        } else {
            number.clone()
        };
        let label_sgr = if is_typed_row { HIGHLIGHT } else { sgr(view.frame_paint) };
        writer.cell(&label, label_sgr, frame.label, None);
        for (col, (text, paint)) in frame.cols.clone().zip(&mut glyphs) {
            let cell = Cell::new(row, col);
            let is_lit = lit.contains(&cell);
            let brackets =
                square_brackets(is_lit).or((*marked == Some(cell)).then_some(('(', ')')));
            writer.cell(text, cell_sgr(is_lit, col, paint), frame.pitch, brackets);
        }
        if frame.repeats_rows {
            writer.cell(&number, label_sgr, frame.label + 1, None);
        }
        writer.end();
    }
    if frame.repeats_cols {
        out += &header;
    }
    if frame.is_window() { out + &window_note(frame, view.mover, style) } else { out }
}

/// Says which part of the board is shown. A frame leaves one line for this, so a narrow screen gets
/// a shorter note.
fn window_note(frame: &Frame, command: &'static str, style: Style) -> String {
    let (top, bottom) = frame.rows.clone().into_inner();
    let (left, right) = frame.cols.clone().into_inner();
    let rows = frame.size.rows();
    let cols = frame.size.cols();
    let command = || CommandText(command.to_owned());
    let mut note = style.words(&Note::Window {
        top,
        bottom,
        rows,
        left: Column(left),
        right: Column(right),
        cols,
        command: command(),
    });
    if note.lines().count() > 1 {
        note = style.words(&Note::NarrowWindow { rows, cols, command: command() });
    }
    format!("{}\n", note.lines().next().unwrap_or_default())
}
