//! Text as people really save it: UTF-8, GBK or UTF-16, with any line ends and full-width characters.

use super::{Fault, FileError};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use std::borrow::Cow;

/// The ASCII form of a full-width character or a Unicode space; any other character as it is.
pub fn fold(c: char) -> char {
    match c {
        '\n' | ' '..='~' => c,
        '\u{FF01}'..='\u{FF5E}' => char::from_u32(u32::from(c) - 0xFEE0).unwrap_or(c),
        '、' => ',',
        '。' => '.',
        '×' => 'x',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '【' => '[',
        '】' => ']',
        '−' | '–' => '-',
        // A byte order mark turns up inside a file when two are joined.
        '\u{200B}' | '\u{2060}' | '\u{FEFF}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

/// `line` up to the first word that starts with `#`, and without the space around it.
pub fn without_comment(line: &str) -> &str {
    let starts_word = |at: usize| at == 0 || line[..at].ends_with(char::is_whitespace);
    let comment = line.match_indices('#').map(|(at, _)| at).find(|&at| starts_word(at));
    line[..comment.unwrap_or(line.len())].trim()
}

/// Whether `c` is a sign of bytes that were not valid text, or of UTF-16 without its mark.
pub fn is_garbled(c: char) -> bool {
    c == char::REPLACEMENT_CHARACTER || c == '\0'
}

/// The fault of a character that has no place where it stands.
pub(super) fn stray_char(c: char) -> Fault {
    if is_garbled(c) { Fault::Encoding } else { Fault::UnexpectedChar(c) }
}

/// Decodes text in the encoding that `chardetng` guesses from all the bytes that it has been fed.
pub struct Decoder {
    detector: EncodingDetector,
    encoding: &'static Encoding,
}

impl Default for Decoder {
    fn default() -> Self {
        Self { detector: EncodingDetector::new(Iso2022JpDetection::Deny), encoding: UTF_8 }
    }
}

impl Decoder {
    /// Takes the next bytes of a file or a stream into account. They may end inside a character.
    pub fn feed(&mut self, bytes: &[u8]) {
        self.detector.feed(bytes, false);
        // Without the hint `cn`, nearly half of the short texts in GBK are taken for something else.
        self.encoding = self.detector.guess(Some(b"cn"), Utf8Detection::Allow);
    }

    /// `bytes` as text. A byte order mark overrules the guess, and invalid bytes become U+FFFD.
    pub fn decode<'a>(&self, bytes: &'a [u8]) -> Cow<'a, str> {
        self.encoding.decode(bytes).0
    }
}

/// A whole file that a person saved, as a [`Decoder`] reads it, with `\n` for line ends.
pub fn decode(bytes: &[u8]) -> String {
    let mut decoder = Decoder::default();
    // For valid UTF-8 the detector would only confirm the default, and it is slow on a large board.
    if str::from_utf8(bytes).is_err() {
        decoder.feed(bytes);
    }
    with_line_feeds(decoder.decode(bytes))
}

/// As [`decode`] without the guess, for a file that was written in UTF-8. A damaged byte then
/// spoils only its own line.
pub fn decode_utf8(bytes: &[u8]) -> String {
    with_line_feeds(Decoder::default().decode(bytes))
}

fn with_line_feeds(text: Cow<'_, str>) -> String {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into() }
}

/// A whole file, decoded and folded to ASCII forms.
#[derive(Debug)]
pub struct Text(String);

/// What may stand between the cells of a row. Spreadsheets put quotes around them.
pub(super) fn is_separator(c: char) -> bool {
    matches!(c, ' ' | ',' | ';' | '|' | '"')
}

pub(super) fn tokens(line: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    line.split(is_separator).filter(|token| !token.is_empty())
}

/// The characters of a row that has one for each cell.
pub(super) fn cell_chars(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(|&c| !is_separator(c))
}

/// Whether tabs are the only separators on their lines, and one has nothing after it.
fn is_sheet_with_empty_cell(text: &str) -> bool {
    let rows = || text.lines().filter(|line| line.contains('\t'));
    text.contains('\t')
        && !rows().any(|row| row.contains(is_separator))
        && rows().any(|row| row.contains("\t\t") || row.ends_with('\t'))
}

impl Text {
    /// Reads `bytes` with [`decode`], and then applies [`fold`] to each character. The tabs in
    /// cells that were copied from a spreadsheet become commas, so that an empty cell is not lost.
    pub fn decode(bytes: &[u8]) -> Self {
        // DOS editors end a file with Ctrl-Z, and word processors make one character of three dots.
        let mut text = decode(bytes).trim_end_matches('\x1A').replace('…', "...");
        if is_sheet_with_empty_cell(&text) {
            text = text.replace('\t', ",");
        }
        Self(text.chars().map(fold).collect())
    }

    pub(super) fn whole(&self) -> &str {
        &self.0
    }

    /// The lines that hold more than separators.
    pub fn lines(&self) -> impl DoubleEndedIterator<Item = &str> + Clone {
        self.0
            .split('\n')
            .map(|line| line.trim_matches(' '))
            .filter(|line| !line.chars().all(is_separator))
    }

    /// A fault on `line`, which must be part of this text. Lines are counted only now, so that a
    /// good file is read without keeping a number for each.
    pub fn fault(&self, line: &str, fault: impl Into<Fault>) -> FileError {
        fault.into().on_line(self.line_number(line))
    }

    pub(super) fn line_number(&self, line: &str) -> usize {
        let offset = line.as_ptr().addr().saturating_sub(self.0.as_ptr().addr());
        1 + self.0.bytes().take(offset).filter(|&byte| byte == b'\n').count()
    }

    /// A fault on the last line, for something that is missing after it.
    pub fn fault_at_end(&self, fault: Fault) -> FileError {
        match self.lines().next_back() {
            Some(last) => self.fault(last, fault),
            None => fault.into(),
        }
    }

    /// Takes exactly `rows` rows of `cols` cells from `lines`, each cell one character.
    pub fn grid<'a, T>(
        &self,
        lines: &mut impl Iterator<Item = &'a str>,
        (rows, cols): (usize, usize),
        read_cell: impl Fn(char) -> Option<T>,
    ) -> Result<Vec<Vec<T>>, FileError> {
        let read_row = |line: &str| {
            let cells = cell_chars(line).map(|c| read_cell(c).ok_or_else(|| stray_char(c)));
            let row: Vec<T> = cells.collect::<Result<_, _>>()?;
            Fault::unless_length(cols, row.len()).map(|()| row)
        };
        let grid =
            lines.take(rows).map(|line| read_row(line).map_err(|fault| self.fault(line, fault)));
        let grid: Vec<Vec<T>> = grid.collect::<Result<_, _>>()?;
        if grid.len() < rows {
            return Err(self.fault_at_end(Fault::RowCount { expected: rows, found: grid.len() }));
        }
        Ok(grid)
    }

    /// Checks that `lines`, which follow a grid of `rows` rows, are none.
    pub(super) fn no_more_rows<'a>(
        &self,
        mut lines: impl Iterator<Item = &'a str>,
        rows: usize,
    ) -> Result<(), FileError> {
        let Some(extra) = lines.next() else { return Ok(()) };
        Err(self.fault(extra, Fault::RowCount { expected: rows, found: rows + 1 + lines.count() }))
    }
}
