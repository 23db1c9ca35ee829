//! The files that are a version line and then one entry to a line. Settings, tips and typed lines
//! are kept here; records and progress have modules of their own.

use super::files;
use super::folder::Store;
use std::io::{self, Write};

/// A list's file name and a format version. In reading, that is the latest version that is
/// understood; in writing, it is the version to write.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Format {
    pub(super) name: &'static str,
    pub(super) version: u64,
}

const SETTINGS: Format = Format { name: "settings", version: 1 };
const TYPED_LINES: Format = Format { name: "history", version: 1 };
const TIPS: Format = Format { name: "tips", version: 1 };
const KEPT_TYPED_LINES: usize = 500;

/// A list that this release may write to.
pub(super) struct List<T> {
    pub(super) entries: Vec<T>,
    /// The length of the file without a half-written last line. `None` if there is no file, or no
    /// line end to append after.
    valid_length: Option<usize>,
    version: u64,
}

impl Store {
    /// Reads a list; `None` if it is from a newer release. A damaged one is set aside, and the
    /// entries that can still be read make a new one.
    pub(super) fn read_list<T>(
        &mut self,
        format @ Format { name, version: latest }: Format,
        parse: impl Fn(&str) -> Option<T>,
    ) -> io::Result<Option<List<T>>> {
        let path = self.path(name)?;
        let bytes = match files::read_start(&path, usize::MAX) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                return Ok(Some(List { entries: Vec::new(), valid_length: None, version: 1 }));
            }
            bytes => bytes?,
        };
        // A last line without a line end was cut short by a crash. Settings are the exception: we
        // never append to them, so there such a line was typed in an editor, and is complete.
        let last_end =
            if format == SETTINGS { None } else { bytes.iter().rposition(|&byte| byte == b'\n') };
        let valid_length = last_end.map_or(bytes.len(), |end| end + 1);
        let text = mineline::formats::text::decode(&bytes[..valid_length]);
        let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        let first = lines.next().and_then(|line| line.strip_prefix(&format!("mineline {name} ")));
        let version = first.and_then(|version| version.parse().ok());
        if let Some(newer) = version.filter(|&version| version > latest) {
            self.warn_of_newer(&path, newer);
            return Ok(None);
        }
        let (good, entries): (Vec<&str>, Vec<T>) =
            lines.clone().filter_map(|line| Some((line, parse(line)?))).unzip();
        if let Some(version @ 1..) = version
            && good.len() == lines.count()
        {
            let valid_length =
                if bytes[..valid_length].ends_with(b"\n") { Some(valid_length) } else { None };
            return Ok(Some(List { entries, valid_length, version }));
        }
        self.set_aside(&path)?;
        let valid_length = self.write_list(format, good)?;
        Ok(Some(List { entries, valid_length: Some(valid_length), version: latest }))
    }

    fn write_list(
        &self,
        Format { name, version }: Format,
        lines: impl IntoIterator<Item: AsRef<str>>,
    ) -> io::Result<usize> {
        let header = format!("mineline {name} {version}\n");
        let text = lines.into_iter().fold(header, |text, line| text + line.as_ref() + "\n");
        files::replace(&self.path(name)?, text.as_bytes()).map(|()| text.len())
    }

    /// Appends a line. If the file's version is below the one in `format`, which the line needs,
    /// the file is first rewritten with that version.
    pub(super) fn add_to_list<T>(
        &self,
        format: Format,
        list: &List<T>,
        line: &str,
    ) -> io::Result<()> {
        let path = self.path(format.name)?;
        let valid_length = match list.valid_length {
            Some(valid_length) if list.version >= format.version => valid_length,
            Some(valid_length) => {
                let text =
                    mineline::formats::text::decode(&files::read_start(&path, valid_length)?);
                self.write_list(format, text.trim_start().lines().skip(1))?
            }
            None => self.write_list(format, [""; 0])?,
        };
        let mut file = files::open_to_append(&path, valid_length)?;
        files::append(&mut file, &format!("{line}\n"))
    }

    /// Whether the player has never typed a line, changed a setting or finished anything here.
    pub fn is_unused(&self) -> bool {
        let bytes =
            |name: &str| self.path(name).and_then(std::fs::metadata).map_or(0, |file| file.len());
        let has_no_entries =
            |name: &str| bytes(name) <= format!("mineline {name} 1\n").len() as u64;
        ["history", "settings", "records", "progress"].into_iter().all(has_no_entries)
    }

    /// Whether this tip has never been shown. Asking marks it as shown.
    pub fn is_first_time_for(&mut self, tip: &str) -> bool {
        let is_due = self.exclusively(|store| match store.read_list(TIPS, printable_line)? {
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
    pub fn save_setting(&mut self, name: &str, value: &str) {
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
    pub fn typed_lines(&mut self) -> Vec<String> {
        let lines = self.exclusively(|store| {
            let Some(List { mut entries, valid_length, .. }) =
                store.read_list(TYPED_LINES, printable_line)?
            else {
                return Ok(Vec::new());
            };
            let is_long = entries.len() > 2 * KEPT_TYPED_LINES;
            if is_long {
                entries.drain(..entries.len() - KEPT_TYPED_LINES);
            }
            // From here on lines are only added, so the file must exist and end in a line end.
            let prepared = match valid_length {
                Some(valid_length) if !is_long => {
                    files::open_to_append(&store.path(TYPED_LINES.name)?, valid_length).map(drop)
                }
                _ => store.write_list(TYPED_LINES, &entries).map(drop),
            };
            let last = entries.last().cloned().unwrap_or_default();
            store.last_typed = store.ok_or_warn(prepared).map(|()| last);
            Ok(entries)
        });
        lines.unwrap_or_default()
    }

    /// Adds a line, unless it repeats the last one or [`Self::typed_lines`] has not been called.
    pub fn add_typed_line(&mut self, line: &str) {
        let Some(line) = printable_line(line.trim()).filter(|line| !line.is_empty()) else {
            return;
        };
        if self.last_typed.as_ref().is_some_and(|last| *last != line) {
            self.exclusively(|store| {
                let path = store.path(TYPED_LINES.name)?;
                if !path.exists() {
                    store.write_list(TYPED_LINES, [""; 0])?;
                }
                let mut file = std::fs::File::options().append(true).open(path)?;
                file.write_all(format!("{line}\n").as_bytes())
            });
            self.last_typed = Some(line);
        }
    }
}

fn setting_line(line: &str) -> Option<String> {
    printable_line(line).filter(|line| line.contains(' '))
}

/// Refuses invalid text and control characters, which the line editor would print unescaped.
fn printable_line(line: &str) -> Option<String> {
    if line.contains(|c: char| c.is_control() || c == char::REPLACEMENT_CHARACTER) {
        return None;
    }
    Some(line.to_owned())
}
