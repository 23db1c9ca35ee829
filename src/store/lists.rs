//! The files that are a version line and then one entry to a line: settings, records and history.

use super::files;
use super::folder::Store;
use std::io::{self, Write};

/// A list's name, and a version of it: the latest that is read, or the one to be written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Format(pub(super) &'static str, pub(super) u64);

const SETTINGS: Format = Format("settings", 1);
const HISTORY: Format = Format("history", 1);
const TIPS: Format = Format("tips", 1);
const HISTORY_LINES: usize = 500;

/// A list that this release may write to.
pub(super) struct List<T> {
    pub(super) entries: Vec<T>,
    /// The length of the file without a torn last line; `None` if there is no file.
    whole: Option<usize>,
    version: u64,
}

impl Store {
    /// Reads a list; `None` if it is from a newer release. A damaged one is set aside, and the
    /// entries that can still be read make a new one.
    pub(super) fn read_list<T>(
        &mut self,
        format @ Format(name, latest): Format,
        parse: impl Fn(&str) -> Option<T>,
    ) -> io::Result<Option<List<T>>> {
        let path = self.path(name)?;
        let bytes = match files::read_start(&path, usize::MAX) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                return Ok(Some(List { entries: Vec::new(), whole: None, version: 1 }));
            }
            bytes => bytes?,
        };
        // Settings are never added to, so a last line without its end is an editor's, and whole.
        let last_end = bytes.iter().rposition(|&byte| byte == b'\n').filter(|_| format != SETTINGS);
        let whole = last_end.map_or(bytes.len(), |end| end + 1);
        let text = mineline::formats::text::decode(&bytes[..whole]);
        let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        let first = lines.next().and_then(|line| line.strip_prefix(&format!("mineline {name} ")));
        let version = first.and_then(|version| version.parse().ok());
        if let Some(newer) = version.filter(|&version| version > latest) {
            self.found_newer(&path, newer);
            return Ok(None);
        }
        let (good, entries): (Vec<&str>, Vec<T>) =
            lines.clone().filter_map(|line| Some((line, parse(line)?))).unzip();
        if let Some(version @ 1..) = version
            && good.len() == lines.count()
        {
            return Ok(Some(List {
                entries,
                whole: Some(whole).filter(|_| bytes[..whole].ends_with(b"\n")),
                version,
            }));
        }
        self.set_aside(&path)?;
        let whole = self.write_list(format, good)?;
        Ok(Some(List { entries, whole: Some(whole), version: latest }))
    }

    fn write_list(
        &self,
        Format(name, version): Format,
        lines: impl IntoIterator<Item: AsRef<str>>,
    ) -> io::Result<usize> {
        let header = format!("mineline {name} {version}\n");
        let text = lines.into_iter().fold(header, |text, line| text + line.as_ref() + "\n");
        files::replace(&self.path(name)?, text.as_bytes()).map(|()| text.len())
    }

    /// Adds a line that needs the version of `format`, and raises the file's if it is lower.
    pub(super) fn add_to_list<T>(
        &self,
        format: Format,
        list: &List<T>,
        line: &str,
    ) -> io::Result<()> {
        let path = self.path(format.0)?;
        let whole = match list.whole {
            Some(whole) if list.version >= format.1 => whole,
            Some(whole) => {
                let text = mineline::formats::text::decode(&files::read_start(&path, whole)?);
                self.write_list(format, text.trim_start().lines().skip(1))?
            }
            None => self.write_list(format, [""; 0])?,
        };
        let mut file = files::open_at(&path, whole)?;
        file.write_all(format!("{line}\n").as_bytes()).and_then(|()| file.sync_data())
    }

    /// Whether the player has never typed a line, changed a setting or finished anything here.
    pub fn is_unused(&self) -> bool {
        let bytes =
            |name: &str| self.path(name).and_then(std::fs::metadata).map_or(0, |file| file.len());
        let is_bare = |name: &str| bytes(name) <= format!("mineline {name} 1\n").len() as u64;
        ["history", "settings", "records", "progress"].into_iter().all(is_bare)
    }

    /// Whether the tip with this name is due. It is only once.
    pub fn is_first_time_for(&mut self, tip: &str) -> bool {
        let is_due = self.exclusively(|store| match store.read_list(TIPS, history_line)? {
            Some(list) if !list.entries.iter().any(|given| given == tip) => {
                store.add_to_list(TIPS, &list, tip).map(|()| true)
            }
            _ => Ok(false),
        });
        is_due.unwrap_or(false)
    }

    /// The stored `NAME VALUE` lines. Some may be a later release's, and mean nothing to this one.
    pub fn settings(&mut self) -> Vec<String> {
        let list = self.exclusively(|store| store.read_list(SETTINGS, setting_line)).flatten();
        list.map_or(Vec::new(), |list| list.entries)
    }

    /// Stores one setting, and keeps the others, which another copy may have changed.
    pub fn keep_setting(&mut self, name: &str, value: &str) {
        self.exclusively(|store| {
            let Some(list) = store.read_list(SETTINGS, setting_line)? else {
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
            let Some(List { mut entries, whole, .. }) = store.read_list(HISTORY, history_line)?
            else {
                return Ok(Vec::new());
            };
            let is_long = entries.len() > 2 * HISTORY_LINES;
            if is_long {
                entries.drain(..entries.len() - HISTORY_LINES);
            }
            // From here on lines are only added, so the file must be there and end in a whole one.
            let mended = match whole {
                Some(whole) if !is_long => files::open_at(&store.path(HISTORY.0)?, whole).map(drop),
                _ => store.write_list(HISTORY, &entries).map(drop),
            };
            let last = entries.last().cloned().unwrap_or_default();
            store.last_typed = store.checked(mended).map(|()| last);
            Ok(entries)
        });
        lines.unwrap_or_default()
    }

    /// Adds a line, once [`Self::history`] has been read.
    pub fn add_to_history(&mut self, line: &str) {
        let Some(line) = history_line(line.trim()).filter(|line| !line.is_empty()) else { return };
        if self.last_typed.as_ref().is_some_and(|last| *last != line) {
            self.exclusively(|store| {
                let path = store.path(HISTORY.0)?;
                if !path.exists() {
                    store.write_list(HISTORY, [""; 0])?;
                }
                let mut file = std::fs::File::options().append(true).open(path)?;
                file.write_all(format!("{line}\n").as_bytes())
            });
            self.last_typed = Some(line);
        }
    }
}

fn setting_line(line: &str) -> Option<String> {
    history_line(line).filter(|line| line.contains(' '))
}

/// The line editor would write a control character to the terminal as it is.
fn history_line(line: &str) -> Option<String> {
    (!line.contains(|c: char| c.is_control() || c == char::REPLACEMENT_CHARACTER))
        .then(|| line.to_owned())
}
