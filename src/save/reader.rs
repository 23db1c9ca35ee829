//! Reads saves and journals, replaying under the rules every move that was not undone.

use super::events::{Events, Written, illegal};
use super::file_type::{JOURNAL, SAVE, end_line, whole_lines};
use super::metadata::{Metadata, Origin};
use mineline::formats::text::Text;
use mineline::formats::{Fault, FileError};
use mineline::history::{History, Rewind};
use mineline::notation::Notation;
use std::iter::Peekable;

/// A save or a journal that this release can read, and whose moves have not been played yet.
#[derive(Debug)]
pub struct Save {
    text: Text,
    /// Which of the text's lines are the header and the events.
    body: std::ops::Range<usize>,
}

impl Save {
    /// The save in `text`, if its version is known and its checksum matches.
    pub fn checked(text: Text) -> Result<Self, FileError> {
        let titles = text.lines().take_while(|line| !SAVE.is_named_by(line)).count();
        let lines = || text.lines().skip(titles);
        let first = lines().next().ok_or(Fault::Truncated)?;
        SAVE.check(first).map_err(|fault| text.fault(first, fault))?;
        let is_end = |line: &str| line.split_ascii_whitespace().next() == Some("end");
        let Some((length, end)) = lines().enumerate().find(|(_, line)| is_end(line)) else {
            return Err(text.fault_at_end(Fault::Truncated));
        };
        if end.split_ascii_whitespace().ne(end_line(lines().take(length)).split_whitespace()) {
            return Err(text.fault(end, Fault::Edited));
        }
        if let Some(extra) = lines().nth(length + 1) {
            return Err(text.fault(extra, Fault::TextAfterEnd));
        }
        Ok(Self { text, body: titles + 1..titles + length })
    }

    /// A save, which may come after other lines.
    pub fn read(bytes: &[u8]) -> Result<Self, FileError> {
        Self::checked(Text::decode(bytes))
    }

    /// A journal, and the length of its whole lines.
    pub fn journal(bytes: &[u8]) -> Result<(Self, usize), FileError> {
        let whole = whole_lines(bytes);
        let text = Text::decode(whole);
        JOURNAL.check(text.lines().next().unwrap_or_default())?;
        Ok((Self { text, body: 1..usize::MAX }, whole.len()))
    }

    /// The first word of the game lines, which names the game.
    pub fn keyword(&self) -> &str {
        let game_lines = self.text.lines().nth(self.body.start).unwrap_or_default();
        game_lines.split(' ').next().unwrap_or_default()
    }

    /// The checksum on the last line of a save, or 0 for a journal.
    pub fn checksum(&self) -> u32 {
        let word =
            self.text.lines().nth(self.body.end).and_then(|end| end.split_whitespace().nth(1));
        word.and_then(|word| u32::from_str_radix(word, 16).ok()).unwrap_or(0)
    }

    /// Whether `later` has the same start as this save, and then all its moves.
    pub fn leads_to(&self, later: &Self) -> bool {
        let (Some((start, steps)), Some((later_start, later_steps))) =
            (self.start_and_steps(), later.start_and_steps())
        else {
            return false;
        };
        // A save from before the first cell has no layout yet.
        later_start.starts_with(&start) && later_steps.starts_with(&steps)
    }

    /// The lines before the first event, and the steps that were not undone, each as its words.
    fn start_and_steps(&self) -> Option<(WordsByLine<'_>, WordsByLine<'_>)> {
        let mut start = Vec::new();
        let mut events = Events::default();
        for line in self.reader().lines {
            if line.starts_with(|c: char| c.is_ascii_digit()) {
                events.follow(line).ok()?;
            } else {
                start.push(line.split_whitespace().collect());
            }
        }
        let steps = events.steps[..events.done].iter();
        Some((start, steps.map(|step| step.moves.split_whitespace().collect()).collect()))
    }

    /// A reader at the game lines.
    pub fn reader(&self) -> Reader<'_> {
        let lines = self.text.lines().take(self.body.end).skip(self.body.start);
        Reader { text: &self.text, lines: (Box::new(lines) as Lines<'_>).peekable() }
    }
}

type WordsByLine<'a> = Vec<Vec<&'a str>>;
type Lines<'a> = Box<dyn Iterator<Item = &'a str> + 'a>;

pub struct Reader<'a> {
    pub(super) text: &'a Text,
    pub(super) lines: Peekable<Lines<'a>>,
}

impl Reader<'_> {
    /// Reads the next line, which must have the `form` that `read` understands.
    pub fn line<T>(
        &mut self,
        form: &'static str,
        read: impl FnOnce(&[&str]) -> Option<T>,
    ) -> Result<T, FileError> {
        let expected = Fault::Expected(form);
        let Some(line) = self.lines.next() else { return Err(self.text.fault_at_end(expected)) };
        let words: Vec<&str> = line.split_ascii_whitespace().take(12).collect();
        let has_keyword = words.first().copied() == form.split(' ').next();
        let value = if has_keyword { read(&words[1..]) } else { None };
        value.ok_or_else(|| self.text.fault(line, expected))
    }

    pub fn origin(&mut self) -> Result<Origin, FileError> {
        self.line("seed N|none", |words| match words {
            [word] => Origin::from_word(word),
            _ => None,
        })
    }

    /// Reads the rest of the lines, which are what happened to the game that began as `start`.
    pub fn replay<G: Rewind>(
        self,
        start: G,
        origin: Origin,
    ) -> Result<(History<G>, Metadata), FileError> {
        let mut events = Events::default();
        let mut history = History::new(start);
        for line in self.lines {
            events.follow(line).map_err(|fault| self.text.fault(line, fault))?;
        }
        let refuse = |command| self.text.fault(command, illegal(command));
        for (index, &Written { time, author, moves }) in events.steps.iter().enumerate() {
            let read = |command| G::Move::from_command(command).ok_or_else(|| refuse(command));
            let commands = moves.split(',');
            if index < events.done {
                let mut step = history.begin_step(time, author);
                for command in commands {
                    step.play(read(command)?).map_err(|_| refuse(command))?;
                }
                step.commit();
            } else {
                let moves: Vec<G::Move> = commands.map(read).collect::<Result<_, _>>()?;
                history.add_undone(time, author, &moves);
            }
        }
        Ok((history, Metadata { origin, ..events.metadata }))
    }
}
