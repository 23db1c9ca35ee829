//! Text as people really save it: UTF-8, GBK or UTF-16, with any line ends and full-width characters.

use super::{Fault, FileError};
use std::borrow::Cow;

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

/// Whether `c` is a sign of bytes that were not valid text, or of UTF-16 without its mark.
pub fn is_garbled(c: char) -> bool {
    c == char::REPLACEMENT_CHARACTER || c == '\0'
}

/// The fault of a character that has no place where it stands.
pub(super) fn stray_char(c: char) -> Fault {
    if is_garbled(c) { Fault::Encoding } else { Fault::UnexpectedChar(c) }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Encoding {
    #[default]
    Undecided,
    Utf8,
    Utf16 {
        big_endian: bool,
    },
}

/// Turns a stream of bytes, cut anywhere, into UTF-8 (not yet checked) with `\n` for line ends.
#[derive(Debug, Default)]
struct Decoder {
    encoding: Encoding,
    /// The start of a byte order mark or of a UTF-16 character.
    held: Vec<u8>,
    after_cr: bool,
}

impl Decoder {
    const MARKS: [(&[u8], Encoding); 3] = [
        (b"\xEF\xBB\xBF", Encoding::Utf8),
        (b"\xFF\xFE", Encoding::Utf16 { big_endian: false }),
        (b"\xFE\xFF", Encoding::Utf16 { big_endian: true }),
    ];

    fn decode(&mut self, chunk: &[u8], is_last: bool) -> Vec<u8> {
        let mut bytes = std::mem::take(&mut self.held);
        bytes.extend_from_slice(chunk);
        if self.encoding == Encoding::Undecided {
            if let Some(&(mark, encoding)) =
                Self::MARKS.iter().find(|(mark, _)| bytes.starts_with(mark))
            {
                bytes.drain(..mark.len());
                self.encoding = encoding;
            } else if !is_last && Self::MARKS.iter().any(|(mark, _)| mark.starts_with(&bytes)) {
                self.held = bytes;
                return Vec::new();
            } else {
                self.encoding = Encoding::Utf8;
            }
        }
        if let Encoding::Utf16 { big_endian } = self.encoding {
            bytes = self.transcode(&bytes, big_endian, is_last);
        }
        if self.after_cr || bytes.contains(&b'\r') {
            bytes.retain_mut(|byte| {
                let ends_crlf =
                    std::mem::replace(&mut self.after_cr, *byte == b'\r') && *byte == b'\n';
                *byte = if self.after_cr { b'\n' } else { *byte };
                !ends_crlf
            });
        }
        bytes
    }

    fn transcode(&mut self, bytes: &[u8], big_endian: bool, is_last: bool) -> Vec<u8> {
        let unit = if big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
        let mut units: Vec<u16> =
            bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
        units.pop_if(|last| (0xD800..0xDC00).contains(last));
        self.held = bytes[2 * units.len()..].to_vec();
        let mut text = String::from_utf16_lossy(&units);
        if is_last && !self.held.is_empty() {
            text.push(char::REPLACEMENT_CHARACTER);
        }
        text.into_bytes()
    }
}

/// A line was longer than [`MOST_LINE_BYTES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineTooLong;

/// Cuts a stream of bytes into lines, and keeps no more than one chunk and one line.
#[derive(Debug, Default)]
pub struct LineSplitter {
    decoder: Decoder,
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
        self.buffer.extend(self.decoder.decode(chunk, chunk.is_empty()));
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

/// A line without the comment that a `#` starts, at its beginning or after a space.
fn before_comment(line: &str) -> &str {
    let starts_comment = |&(at, c): &(usize, char)| {
        fold(c) == '#' && line[..at].chars().next_back().is_none_or(|it| fold(it) == ' ')
    };
    &line[..line.char_indices().find(starts_comment).map_or(line.len(), |(at, _)| at)]
}

/// `line` read as GBK, unless more than its comment is wrong for that.
pub fn as_gbk(line: &[u8]) -> Option<Cow<'_, str>> {
    // An accented letter of Latin-1 makes a rare Chinese character with the plain letter after it.
    line.windows(2).any(|pair| !pair[0].is_ascii() && !pair[1].is_ascii()).then_some(())?;
    let (text, _) = encoding_rs::GBK.decode_without_bom_handling(line);
    (!before_comment(&text).contains(is_garbled)).then_some(text)
}

/// A line as UTF-8 if it can be, or else as GBK. Bytes that are neither become U+FFFD.
pub fn decode_line(line: &[u8]) -> Cow<'_, str> {
    match String::from_utf8_lossy(line) {
        Cow::Owned(text) => {
            let words = before_comment(&text);
            let is_utf8 = !words.is_ascii() && !words.contains(is_garbled);
            as_gbk(line).filter(|_| !is_utf8).unwrap_or(text.into())
        }
        text => text,
    }
}

/// A whole file that a person saved, with each line as [`decode_line`] reads it.
fn decode_lines(bytes: &[u8]) -> String {
    String::from_utf8(Decoder::default().decode(bytes, true)).unwrap_or_else(|error| {
        error.as_bytes().split_inclusive(|&byte| byte == b'\n').map(decode_line).collect()
    })
}

/// A file that the program stored, with `\n` for line ends. Bytes that are not valid become U+FFFD.
pub fn decode(bytes: &[u8]) -> String {
    let decoded = Decoder::default().decode(bytes, true);
    String::from_utf8(decoded)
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

    pub(super) fn of_lines<'a>(lines: impl Iterator<Item = &'a str>) -> Self {
        Self(lines.collect::<Vec<_>>().join("\n"))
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
        FileError { line: Some(self.line_number(line)), fault: fault.into() }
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
