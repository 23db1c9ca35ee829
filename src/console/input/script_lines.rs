//! Cuts the bytes of a script into lines of text, as they arrive.

use crate::console::sources::MAX_LINE_BYTES;
use encoding_rs_io::DecodeReaderBytesBuilder;
use mineline::formats::text::Decoder;
use std::borrow::Cow;
use std::io::{self, Cursor, Read};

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
    Ok(Box::new(
        DecodeReaderBytesBuilder::new().strip_bom(true).build(Cursor::new(start).chain(source)),
    ))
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

/// A line was longer than [`MAX_LINE_BYTES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineTooLong;

/// Cuts a stream of bytes into lines, and keeps no more than one chunk and one line.
#[derive(Default)]
pub struct LineSplitter {
    decoder: Decoder,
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
        if self.buffer.len() > MAX_LINE_BYTES {
            self.buffer.clear();
            self.overlong = true;
        }
        self.decoder.feed(chunk);
        self.line_ends.append(chunk, &mut self.buffer);
        if chunk.is_empty()
            && (self.overlong || self.buffer.last().is_some_and(|&last| last != b'\n'))
        {
            self.buffer.push(b'\n');
        }
    }

    /// The next complete line, in the encoding that all the bytes so far suggest.
    pub fn next_line(&mut self) -> Option<Result<Cow<'_, str>, LineTooLong>> {
        let rest = &self.buffer[self.taken..];
        let line = &rest[..rest.iter().position(|&byte| byte == b'\n')?];
        self.taken += line.len() + 1;
        let overlong = std::mem::take(&mut self.overlong) || line.len() > MAX_LINE_BYTES;
        Some(if overlong { Err(LineTooLong) } else { Ok(self.decoder.decode(line)) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    /// A stream that gives at most `chunk` bytes at a time, as a pipe may.
    struct Chunked<'a> {
        bytes: &'a [u8],
        chunk: usize,
    }

    impl Read for Chunked<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            let length = buffer.len().min(self.chunk);
            self.bytes.read(&mut buffer[..length])
        }
    }

    fn split(bytes: &[u8], chunk: usize) -> Vec<Result<String, LineTooLong>> {
        let mut stream = transcode_stream(Chunked { bytes, chunk }).unwrap();
        let mut splitter = LineSplitter::default();
        let mut lines = Vec::new();
        let mut buffer = [0; 4096];
        loop {
            let length = stream.read(&mut buffer).unwrap();
            splitter.feed(&buffer[..length]);
            while let Some(line) = splitter.next_line() {
                lines.push(line.map(Cow::into_owned));
            }
            if length == 0 {
                return lines;
            }
        }
    }

    #[test]
    fn a_first_line_shorter_than_a_byte_order_mark_is_read_without_waiting_for_more() {
        struct NothingYet;
        impl Read for NothingYet {
            fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
                panic!("a pipe would wait here");
            }
        }
        for line in [&b"\n"[..], b"1\n", b"1\r", b"\xFF\n", b"10\n"] {
            let mut read = vec![0; line.len()];
            transcode_stream(line.chain(NothingYet)).unwrap().read_exact(&mut read).unwrap();
            assert_eq!(read, line);
        }
    }

    #[test]
    fn a_long_line_is_skipped_and_the_next_is_read() {
        let longest = "a".repeat(MAX_LINE_BYTES);
        let lines = split(
            format!("{longest}\n{longest}b\nc\n{longest}{longest}{longest}").as_bytes(),
            1000,
        );
        assert_eq!(lines, [Ok(longest), Err(LineTooLong), Ok("c".to_owned()), Err(LineTooLong)]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 4000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn lines_are_the_same_wherever_the_stream_is_cut(text in "[a打𝄞\r\n]{0,12}", encoding in 0..3, chunk in 1..5_usize) {
            let utf16 = [0xFEFF].into_iter().chain(text.encode_utf16());
            let bytes = match encoding {
                0 => text.clone().into_bytes(),
                1 => utf16.flat_map(u16::to_le_bytes).collect(),
                _ => utf16.flat_map(u16::to_be_bytes).collect(),
            };
            let expected: Vec<_> = text.replace("\r\n", "\n").replace('\r', "\n").lines().map(|line| Ok(line.to_owned())).collect();
            prop_assert_eq!(split(&bytes, chunk), expected);
        }
    }
}
