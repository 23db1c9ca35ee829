//! The files that are a version line and then one entry to a line: settings, records and history.

use super::{Store, files};
use std::io::{self, Write};

const VERSION: u64 = 1;
const SETTINGS: &str = "settings";
const HISTORY: &str = "history";
const HISTORY_LINES: usize = 500;

/// A list that this release may write to.
pub(super) struct List<T> {
    pub(super) entries: Vec<T>,
    /// The length of the file without a torn last line; `None` if there is no file.
    whole: Option<usize>,
}

impl Store {
    /// Reads a list; `None` if it is from a newer release. A damaged one is set aside, and the
    /// entries that can still be read make a new one.
    pub(super) fn read_list<T>(
        &mut self,
        name: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> io::Result<Option<List<T>>> {
        let path = self.path(name)?;
        let bytes = match files::read_start(&path, usize::MAX) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                return Ok(Some(List { entries: Vec::new(), whole: None }));
            }
            bytes => bytes?,
        };
        // Settings are never added to, so a last line without its end is an editor's, and whole.
        let last_end = bytes.iter().rposition(|&byte| byte == b'\n').filter(|_| name != SETTINGS);
        let whole = last_end.map_or(bytes.len(), |end| end + 1);
        let text = mineline::formats::text::decode(&bytes[..whole]);
        let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        let first = lines.next().and_then(|line| line.strip_prefix(&format!("mineline {name} ")));
        let version = first.and_then(|version| version.parse().ok());
        if let Some(newer) = version.filter(|&version| version > VERSION) {
            self.found_newer(&path, newer);
            return Ok(None);
        }
        let (good, entries): (Vec<&str>, Vec<T>) =
            lines.clone().filter_map(|line| Some((line, parse(line)?))).unzip();
        if version == Some(VERSION) && good.len() == lines.count() {
            return Ok(Some(List {
                entries,
                whole: Some(whole).filter(|_| bytes[..whole].ends_with(b"\n")),
            }));
        }
        self.set_aside(&path)?;
        let whole = self.write_list(name, good)?;
        Ok(Some(List { entries, whole: Some(whole) }))
    }

    fn write_list(
        &self,
        name: &str,
        lines: impl IntoIterator<Item: AsRef<str>>,
    ) -> io::Result<usize> {
        let header = format!("mineline {name} {VERSION}\n");
        let text = lines.into_iter().fold(header, |text, line| text + line.as_ref() + "\n");
        files::replace(&self.path(name)?, text.as_bytes()).map(|()| text.len())
    }

    pub(super) fn add_to_list<T>(
        &self,
        name: &str,
        list: &List<T>,
        line: &str,
    ) -> io::Result<std::fs::File> {
        let whole = list.whole.map_or_else(|| self.write_list(name, [""; 0]), Ok)?;
        let mut file = files::open_at(&self.path(name)?, whole)?;
        file.write_all(format!("{line}\n").as_bytes()).map(|()| file)
    }

    /// The stored settings, each read by `parse` from its `NAME VALUE` line.
    pub fn settings<T>(&mut self, parse: impl Fn(&str) -> Option<T>) -> Vec<T> {
        let list = self.exclusively(|store| store.read_list(SETTINGS, parse)).flatten();
        list.map_or(Vec::new(), |list| list.entries)
    }

    /// Stores one setting, and keeps the others, which another copy may have changed.
    pub fn keep_setting(&mut self, name: &str, value: &str) {
        self.exclusively(|store| {
            let Some(list) = store.read_list(SETTINGS, |line| Some(line.to_owned()))? else {
                return Ok(0);
            };
            let others =
                list.entries.into_iter().filter(|line| line.split(' ').next() != Some(name));
            store.write_list(SETTINGS, others.chain([format!("{name} {value}")]))
        });
    }

    /// The latest lines typed at the prompt, the oldest first.
    pub fn history(&mut self) -> Vec<String> {
        let lines = self.exclusively(|store| {
            let Some(List { mut entries, .. }) = store.read_list(HISTORY, history_line)? else {
                return Ok(Vec::new());
            };
            if entries.len() > 2 * HISTORY_LINES {
                entries.drain(..entries.len() - HISTORY_LINES);
                store.write_list(HISTORY, &entries)?;
            }
            Ok(entries)
        });
        lines.unwrap_or_default()
    }

    pub fn add_to_history(&mut self, line: &str) {
        let Some(line) = history_line(line.trim()).filter(|line| !line.is_empty()) else { return };
        self.exclusively(|store| match store.read_list(HISTORY, history_line)? {
            Some(list) if list.entries.last() != Some(&line) => {
                store.add_to_list(HISTORY, &list, &line).map(drop)
            }
            _ => Ok(()),
        });
    }
}

/// The line editor would write a control character to the terminal as it is.
fn history_line(line: &str) -> Option<String> {
    (!line.contains(|c: char| c.is_control() || c == char::REPLACEMENT_CHARACTER))
        .then(|| line.to_owned())
}
