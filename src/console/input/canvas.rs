//! Draws lines at fixed rows, from the top of the screen, without scrolling.

use crate::console::view::Screen;
use std::fmt::Write as _;
use std::io::{self, Write};
use unicode_width::UnicodeWidthChar;

pub(super) fn print(text: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes()).and_then(|()| out.flush())
}

/// How many bytes of `chars` fit in `width` columns, even where “ and ” take two.
pub(super) fn bytes_that_fit(chars: impl Iterator<Item = char>, width: usize) -> usize {
    let mut used = 0;
    let fits = |c: &char| {
        used += c.width_cjk().unwrap_or(0);
        used <= width
    };
    chars.take_while(fits).map(char::len_utf8).sum()
}

/// What has been drawn, and on a screen of what size.
pub(super) struct Canvas {
    pub(super) screen: Screen,
    lines: Vec<String>,
}

impl Canvas {
    /// A canvas on a screen that is already blank.
    pub(super) fn new(screen: Screen) -> Self {
        Self { screen, lines: Vec::new() }
    }

    /// A canvas on a screen that it clears by scrolling, so that earlier output stays in the
    /// scrollback.
    pub(super) fn after_scrolling(screen: Screen) -> io::Result<Self> {
        print(&"\n".repeat(screen.height - 1)).map(|()| Self::new(screen))
    }

    /// Draws all the lines, erases what is below them, and then prints `then`.
    pub(super) fn paint(&mut self, lines: Vec<String>, then: &str) -> io::Result<()> {
        // Line wrapping is off meanwhile, so that a line that is too wide cannot push the rest down.
        let mut text = "\x1b[?7l\x1b[H".to_owned();
        for line in &lines {
            text.extend(["\x1b[K", line, "\r\n"]);
        }
        self.lines = lines;
        print(&(text + "\x1b[J\x1b[?7h" + then))
    }

    /// Draws the lines that differ, and leaves the cursor where it is.
    pub(super) fn paint_changes(&mut self, lines: Vec<String>) -> io::Result<()> {
        let mut text = String::new();
        for (row, (new, old)) in (1..).zip(lines.iter().zip(&self.lines)) {
            if new != old {
                let _ = write!(text, "\x1b[{row}H\x1b[K{new}");
            }
        }
        self.lines = lines;
        if text.is_empty() { Ok(()) } else { print(&format!("\x1b7{text}\x1b8")) }
    }

    pub(super) fn height(&self) -> usize {
        self.lines.len()
    }
}
