//! Text as people really save it: UTF-8, GBK or UTF-16, with any line ends and full-width characters.

use super::{Fault, FileError};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{GBK, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::borrow::Cow;
use std::io::{self, Cursor, Read};

/// The longest line of a script.
pub const MOST_LINE_BYTES: usize = 64 << 10;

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

/// Drops a byte order mark, and turns UTF-16 into UTF-8. Any other bytes pass through unchanged.
fn transcoder(source: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source)
}

/// A script's bytes for a [`LineSplitter`]: without a byte order mark, and with UTF-16 as UTF-8.
///
/// This waits for the start of the script, but never for more than its first line.
pub fn transcode_stream<'a>(mut source: impl Read + 'a) -> io::Result<Box<dyn Read + 'a>> {
    // The transcoder waits for three bytes, the length of a mark. A program that sends a shorter
    // line, such as the menu choice `1`, would wait for its answer for ever.
    let mut start = Vec::new();
    while start.len() < 2 {
        if source.by_ref().take(1).read_to_end(&mut start)? == 0 {
            return Ok(Box::new(Cursor::new(start)));
        }
        if matches!(start.last(), Some(b'\n' | b'\r')) {
            return Ok(Box::new(Cursor::new(start).chain(source)));
        }
    }
    Ok(Box::new(transcoder(Cursor::new(start).chain(source))))
}

/// Turns CRLF and CR into LF, in a stream that may be cut between a CR and its LF.
#[derive(Debug, Default)]
struct LineEnds {
    after_cr: bool,
}

impl LineEnds {
    fn append(&mut self, chunk: &[u8], out: &mut Vec<u8>) {
        if !self.after_cr && !chunk.contains(&b'\r') {
            out.extend_from_slice(chunk);
            return;
        }
        for &byte in chunk {
            match byte {
                b'\r' => out.push(b'\n'),
                b'\n' if self.after_cr => {}
                _ => out.push(byte),
            }
            self.after_cr = byte == b'\r';
        }
    }
}

/// A line was longer than [`MOST_LINE_BYTES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineTooLong;

/// Cuts a stream of bytes into lines, and keeps no more than one chunk and one line.
#[derive(Debug, Default)]
pub struct LineSplitter {
    line_ends: LineEnds,
    buffer: Vec<u8>,
    /// How much of the buffer has been handed out.
    taken: usize,
    /// Whether the start of the current line was dropped for its length.
    overlong: bool,
}

impl LineSplitter {
    /// Takes in more bytes, once [`Self::next_line`] has no more lines. An empty chunk is the end.
    pub fn feed(&mut self, chunk: &[u8]) {
        self.buffer.drain(..std::mem::take(&mut self.taken));
        if self.buffer.len() > MOST_LINE_BYTES {
            self.buffer.clear();
            self.overlong = true;
        }
        self.line_ends.append(chunk, &mut self.buffer);
        if chunk.is_empty()
            && (self.overlong || self.buffer.last().is_some_and(|&last| last != b'\n'))
        {
            self.buffer.push(b'\n');
        }
    }

    /// The next complete line, for [`decode_line`].
    pub fn next_line(&mut self) -> Option<Result<&[u8], LineTooLong>> {
        let rest = &self.buffer[self.taken..];
        let line = &rest[..rest.iter().position(|&byte| byte == b'\n')?];
        self.taken += line.len() + 1;
        let overlong = std::mem::take(&mut self.overlong) || line.len() > MOST_LINE_BYTES;
        Some(if overlong { Err(LineTooLong) } else { Ok(line) })
    }
}

/// A line as UTF-8 if it can be, or else as GBK. Bytes that are neither become U+FFFD.
pub fn decode_line(line: &[u8]) -> Cow<'_, str> {
    // The detector would give the same answer, but it takes longer than playing the move does.
    if let Ok(text) = str::from_utf8(line) {
        return text.into();
    }
    // A comment is decoded apart, so that its invalid bytes cannot spoil the command before it.
    // A space and `#` are the same bytes in UTF-8 and GBK.
    let comment_start =
        line.windows(2).position(|pair| pair[0].is_ascii_whitespace() && pair[1] == b'#');
    match comment_start {
        Some(start) => detect_and_decode(&line[..start]) + detect_and_decode(&line[start..]),
        None => detect_and_decode(line),
    }
}

fn detect_and_decode(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // Without the hint `cn`, nearly half of the short lines in GBK are taken for something else.
    let guess = detector.guess(Some(b"cn"), Utf8Detection::Allow);
    // Any bytes are valid in some old code page, so to accept those would hide a damaged line.
    let encoding = if guess == GBK { GBK } else { UTF_8 };
    encoding.decode_without_bom_handling(bytes).0
}

/// A whole file without a byte order mark, with UTF-16 as UTF-8, and with `\n` for line ends.
fn transcode_file(bytes: &[u8]) -> Vec<u8> {
    let mut transcoded = Vec::with_capacity(bytes.len());
    transcoder(bytes).read_to_end(&mut transcoded).expect("reading from memory cannot fail");
    let mut lines = Vec::with_capacity(transcoded.len());
    LineEnds::default().append(&transcoded, &mut lines);
    lines
}

/// A whole file that a person saved, with each line as [`decode_line`] reads it.
fn decode_lines(bytes: &[u8]) -> String {
    String::from_utf8(transcode_file(bytes)).unwrap_or_else(|error| {
        error.as_bytes().split_inclusive(|&byte| byte == b'\n').map(decode_line).collect()
    })
}

/// A file that the program stored, with `\n` for line ends. Bytes that are not valid become U+FFFD.
pub fn decode(bytes: &[u8]) -> String {
    String::from_utf8(transcode_file(bytes))
        .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned())
}

/// A whole file, decoded and folded to ASCII forms.
#[derive(Debug)]
pub(super) struct Text(String);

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

impl Text {
    pub(super) fn decode(bytes: &[u8]) -> Self {
        // DOS editors end a file with Ctrl-Z, and word processors make one character of three dots.
        Self(
            decode_lines(bytes)
                .trim_end_matches('\x1A')
                .replace('…', "...")
                .chars()
                .map(fold)
                .collect(),
        )
    }

    pub(super) fn whole(&self) -> &str {
        &self.0
    }

    /// The lines that hold more than separators.
    pub(super) fn lines(&self) -> impl DoubleEndedIterator<Item = &str> + Clone {
        self.0
            .split('\n')
            .map(|line| line.trim_matches(' '))
            .filter(|line| !line.chars().all(is_separator))
    }

    /// A fault on `line`, which must be part of this text. Lines are counted only now, so that a
    /// good file is read without keeping a number for each.
    pub(super) fn fault(&self, line: &str, fault: impl Into<Fault>) -> FileError {
        fault.into().on_line(self.line_number(line))
    }

    pub(super) fn line_number(&self, line: &str) -> usize {
        let offset = line.as_ptr().addr().saturating_sub(self.0.as_ptr().addr());
        1 + self.0.bytes().take(offset).filter(|&byte| byte == b'\n').count()
    }

    pub(super) fn fault_at_end(&self, fault: Fault) -> FileError {
        match self.lines().next_back() {
            Some(last) => self.fault(last, fault),
            None => fault.into(),
        }
    }

    /// Takes exactly `rows` rows of `cols` cells from `lines`, each cell one character.
    pub(super) fn grid<'a, T>(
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
