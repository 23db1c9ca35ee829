//! The numbers, cells, lists and quotations that go into messages.

use super::say::{Say, Voice, Words};
use super::{letters, vocabulary};
pub use crate::console::language::Localized;
use mineline::Cell;
use std::fmt::Write;
use std::time::{Duration, SystemTime};
use unicode_width::UnicodeWidthStr;

macro_rules! said_as_displayed {
    ($($type:ty),+) => {$(
        impl Say for $type {
            fn say(&self, _: Voice) -> String {
                self.to_string()
            }
        }
    )+};
}
// Plain strings are printed as they are, so text from a user must go in `UserText` instead.
said_as_displayed!(u8, u64, usize, isize, &'static str, String);

impl<T: Say + ?Sized> Say for Box<T> {
    fn say(&self, voice: Voice) -> String {
        T::say(self, voice)
    }
}

impl<T: Say> Say for Option<T> {
    fn say(&self, voice: Voice) -> String {
        self.as_ref().map_or(String::new(), |words| words.say(voice))
    }
}

/// A cell is written `(3,4)`, because in a sentence `3 4` would run into the numbers around it.
impl Say for Cell {
    fn say(&self, voice: Voice) -> String {
        match letters::of_column(self.col()) {
            Some(letter) if voice.letters => format!("{}{letter}", self.row()),
            _ => format!("({},{})", self.row(), self.col()),
        }
    }
}

/// A cell as the player would type it: `3 4`, or `3d`.
pub struct TypedCell(pub Cell);

impl TypedCell {
    /// A cell of this row, to show how cells are written.
    pub fn example(row: usize) -> Self {
        Self(Cell::new(row, 4))
    }
}

impl Say for TypedCell {
    fn say(&self, voice: Voice) -> String {
        let is_lettered = voice.letters && letters::of_column(self.0.col()).is_some();
        if is_lettered { self.0.say(voice) } else { self.0.to_string() }
    }
}

/// A column, named as the board's heading names it.
#[derive(Clone, Copy)]
pub struct Column(pub usize);

impl Say for Column {
    fn say(&self, voice: Voice) -> String {
        match letters::of_column(self.0) {
            Some(letter) if voice.letters => letter.to_string(),
            _ => self.0.to_string(),
        }
    }
}

/// A message in two versions, for columns that are named by numbers and by letters.
pub struct ByColumnNames {
    pub numbers: Localized,
    pub letters: Localized,
}

impl Say for ByColumnNames {
    fn say(&self, voice: Voice) -> String {
        if voice.letters { self.letters.say(voice) } else { self.numbers.say(voice) }
    }
}

/// A command with its cell, such as `open 3 4`, as the player would type it.
pub struct CommandText(pub String);

impl Say for CommandText {
    fn say(&self, voice: Voice) -> String {
        let words: Vec<&str> = self.0.split(' ').collect();
        let verb = vocabulary::verb(words[0], voice);
        if voice.letters
            && let [_, row, col] = words[..]
            && let (Ok(row), Ok(col @ ..=letters::MOST)) = (row.parse(), col.parse())
        {
            return format!("{verb} {}", Cell::new(row, col).say(voice));
        }
        format!("{verb}{}", &self.0[words[0].len()..])
    }
}

/// Messages, each on a line of its own.
pub struct Lines(pub Vec<Words>);

impl Say for Lines {
    fn say(&self, voice: Voice) -> String {
        self.0.iter().map(|line| line.say(voice)).collect::<Vec<_>>().join("\n")
    }
}

impl Say for Localized {
    fn say(&self, voice: Voice) -> String {
        voice.pick(self.0, self.1).to_owned()
    }
}

/// `text` with control characters, and those that reorder text, written as codes such as `<1B>`.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        let reorders = matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{2028}' | '\u{2029}');
        match c {
            '\t' => shown.push(' '),
            _ if c.is_control() || reorders => drop(write!(shown, "<{:02X}>", u32::from(c))),
            _ => shown.push(c),
        }
    }
    shown
}

/// `text` with spaces after it, to fill `width` columns of the screen.
pub fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// Text from a user or a file, cut short and made safe to show.
pub struct UserText(String);

impl UserText {
    pub fn word(text: &str) -> Self {
        Self::up_to(text, 40)
    }

    pub fn path(path: impl AsRef<std::path::Path>) -> Self {
        Self::up_to(&path.as_ref().to_string_lossy(), 300)
    }

    fn up_to(text: &str, most: usize) -> Self {
        let start: String = text.chars().take(most).collect();
        Self(printable(&start) + if start.len() < text.len() { "..." } else { "" })
    }
}

impl Say for UserText {
    fn say(&self, _: Voice) -> String {
        self.0.clone()
    }
}

macro_rules! counted {
    ($($name:ident: $one:literal, $many:literal, $zh:literal;)+) => {$(
        pub struct $name(pub usize);

        impl Say for $name {
            fn say(&self, voice: Voice) -> String {
                format!("{} {}", self.0, voice.pick(if self.0 == 1 { $one } else { $many }, $zh))
            }
        }
    )+};
}
counted! {
    Cells: "cell", "cells", "格";
    Mines: "mine", "mines", "颗雷";
    Moves: "move", "moves", "步";
}

/// Items with commas between them. Those past a limit are only counted: "and 5 more".
pub struct List<T> {
    items: Vec<T>,
    more: usize,
    ends_with_and: bool,
}

impl<T> List<T> {
    pub fn of(items: impl IntoIterator<Item = T>) -> Self {
        Self::up_to(items, usize::MAX)
    }

    pub fn up_to(items: impl IntoIterator<Item = T>, most: usize) -> Self {
        let mut rest = items.into_iter();
        let mut items: Vec<T> = rest.by_ref().take(most).collect();
        let next = rest.next();
        let mut more = next.iter().count() + rest.count();
        // "And 1 more" is no shorter than the item itself.
        if more == 1 {
            items.extend(next);
            more = 0;
        }
        Self { items, more, ends_with_and: false }
    }

    /// Puts "and" before the last item, for a list in the middle of a sentence.
    pub fn with_and(self) -> Self {
        Self { ends_with_and: true, ..self }
    }

    /// Adds to the count of items that are not listed.
    pub fn and_more(self, more: usize) -> Self {
        Self { more: self.more + more, ..self }
    }

    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }
}

impl<T: Say> Say for List<T> {
    fn say(&self, voice: Voice) -> String {
        let mut items: Vec<String> = self.items.iter().map(|item| item.say(voice)).collect();
        let comma = voice.pick(", ", "、");
        if self.more > 0 {
            let items = items.join(comma);
            let more = self.more;
            return voice
                .pick(format!("{items} and {more} more"), format!("{items}，另有 {more} 个"));
        }
        if self.ends_with_and
            && items.len() > 1
            && let Some(last) = items.pop()
        {
            return items.join(comma) + voice.pick(" and ", " 和 ") + &last;
        }
        items.join(comma)
    }
}

/// A chance. Only a certainty is ever rounded to 0% or 100%.
pub struct Percent(pub f64);

impl Say for Percent {
    fn say(&self, _: Voice) -> String {
        let tenths = (self.0 * 1000.0).round() as u32;
        match tenths {
            0 if self.0 > 0.0 => "<0.1%".to_owned(),
            1000 if self.0 < 1.0 => ">99.9%".to_owned(),
            _ if tenths.is_multiple_of(10) => format!("{}%", tenths / 10),
            _ => format!("{}.{}%", tenths / 10, tenths % 10),
        }
    }
}

/// A chance that says so if it is only an estimate.
pub struct Chance {
    pub value: f64,
    pub is_exact: bool,
}

impl Say for Chance {
    fn say(&self, voice: Voice) -> String {
        let doubt = if self.is_exact { "" } else { voice.pick(" (estimated)", "（估计值）") };
        Percent(self.value).say(voice) + doubt
    }
}

/// A running time, to the second.
pub struct Clock(pub Duration);

impl Say for Clock {
    fn say(&self, _: Voice) -> String {
        let seconds = self.0.as_secs();
        match seconds / 3600 {
            0 => format!("{}:{:02}", seconds / 60, seconds % 60),
            hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
        }
    }
}

/// A final time, to the hundredth.
pub struct Stopwatch(pub Duration);

impl Say for Stopwatch {
    fn say(&self, voice: Voice) -> String {
        format!("{}.{:02}", Clock(self.0).say(voice), self.0.subsec_millis() / 10)
    }
}

/// How long ago something was.
pub struct Age(Duration);

impl Age {
    pub fn of(when: SystemTime) -> Self {
        Self(when.elapsed().unwrap_or_default())
    }
}

impl Say for Age {
    fn say(&self, voice: Voice) -> String {
        const DAY: u64 = 24 * 3600;
        let units = [
            (365 * DAY, "year", "年"),
            (30 * DAY, "month", "个月"),
            (DAY, "day", "天"),
            (3600, "hour", "小时"),
            (60, "minute", "分钟"),
        ];
        let Some((length, en, zh)) =
            units.into_iter().find(|&(length, ..)| self.0.as_secs() >= length)
        else {
            return voice.pick("just now", "刚刚").to_owned();
        };
        let count = self.0.as_secs() / length;
        voice.pick(
            format!("{count} {en}{} ago", if count == 1 { "" } else { "s" }),
            format!("{count} {zh}前"),
        )
    }
}
