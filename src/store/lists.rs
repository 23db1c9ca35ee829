//! Lists: the files that hold one entry to a line after their first, and are named by their kind.
//!
//! Adding to a list does not read it, so an entry may be there twice after a crash. Its reader must
//! allow for that. A last line without a line end was cut short, and is ignored.
//!
//! Records and progress have modules of their own. The other lists are here:
//!
//! | File | Version | Each line |
//! | --- | --- | --- |
//! | `settings` | 1 | `NAME VALUE`. One that this release does not know is kept |
//! | `history` | 1 | A line that was typed at the prompt |
//! | `tips` | 1 | The name of a piece of advice that has been given |

use super::files;
use super::folder::{Store, StoreWarning, damaged_name};
use super::format::{Format, List};
use super::unwritten::Unwritten;
use mineline::formats::{Fault, text};
use std::io;

const SETTINGS: List = List {
    format: Format { kind: "settings", version: 1 },
    is_entry: |line| is_printable(line) && line.contains(' '),
};
const TYPED_LINES: List =
    List { format: Format { kind: "history", version: 1 }, is_entry: is_printable };
const TIPS: List = List { format: Format { kind: "tips", version: 1 }, is_entry: is_printable };
const KEPT_TYPED_LINES: usize = 500;

impl Store {
    /// The entries of a list, including those that wait for room on the disk.
    pub(super) fn entries(&mut self, list: List) -> Vec<String> {
        let mut lines = self.exclusively(|it| it.read_list(list)).flatten().unwrap_or_default();
        lines.extend(self.unwritten_lines(list).map(str::to_owned));
        lines
    }

    /// Adds entries to a list, now or once there is room.
    pub(super) fn add_entries(&mut self, list: List, lines: Vec<String>) {
        self.write_or_keep(Unwritten::Lines(list, lines));
    }

    /// The entries in a list's file; `None` if it is from a newer release. A damaged file is
    /// repaired if it can be. The folder's lock must be held.
    pub(super) fn read_list(&mut self, list: List) -> io::Result<Option<Vec<String>>> {
        let Some((lines, is_damaged)) = self.read_good_lines(list)? else { return Ok(None) };
        if is_damaged {
            let repaired = self.repair(list, &lines);
            self.ok_or_warn(repaired);
        }
        Ok(Some(lines))
    }

    /// The entries that can be read, and whether the file has anything else.
    fn read_good_lines(&mut self, list: List) -> io::Result<Option<(Vec<String>, bool)>> {
        let path = self.path(list.format.kind)?;
        let bytes = match files::read_start(&path, usize::MAX) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                return Ok(Some((Vec::new(), false)));
            }
            bytes => bytes?,
        };
        let text = text::decode_utf8(&bytes);
        // Settings are never appended to, so a last line without its end was typed in an editor.
        let text = match text.rsplit_once('\n') {
            Some((whole_lines, _)) if list.format != SETTINGS.format => whole_lines,
            _ => &text,
        };
        let (body, has_first_line) = match list.format.body(text) {
            Ok(body) => (body, true),
            Err(Fault::NewerVersion(version)) => {
                self.warn_of_newer(&path, version);
                return Ok(None);
            }
            Err(_) => (text, false),
        };
        let lines = body.lines().map(str::trim).filter(|line| !line.is_empty());
        let good: Vec<String> =
            lines.clone().filter(|line| (list.is_entry)(line)).map(str::to_owned).collect();
        let is_damaged = !has_first_line || good.len() < lines.count();
        Ok(Some((good, is_damaged)))
    }

    /// Keeps a copy of a damaged list, and replaces it in one step. So wherever this fails or is
    /// killed, the list's own name still holds every good line.
    fn repair(&mut self, list: List, lines: &[String]) -> io::Result<()> {
        let path = self.path(list.format.kind)?;
        let copy = damaged_name(&path)?;
        files::create(&copy, &files::read_start(&path, usize::MAX)?)?;
        self.write_list(list, lines).inspect_err(|_| drop(files::remove(&copy)))?;
        self.warnings.push(StoreWarning::SetAside(copy));
        Ok(())
    }

    fn write_list(&self, list: List, lines: &[String]) -> io::Result<()> {
        let text = list.format.first_line() + &joined(lines);
        files::replace(&self.path(list.format.kind)?, text.as_bytes())
    }

    /// Adds entries to a list's file. Returns false if that is a newer release's.
    pub(super) fn write_entries(&mut self, list: List, new: &[String]) -> io::Result<bool> {
        let is_settings = list.format == SETTINGS.format;
        let path = self.path(list.format.kind)?;
        if !is_settings && let Some(mut file) = files::open_lines(&path, &list.format.first_line())
        {
            // A sync for each typed line would double the wait for a move.
            let sync = list.format != TYPED_LINES.format;
            return files::append_or_undo(&mut file, &joined(new), sync).map(|()| true);
        }
        let Some((mut lines, is_damaged)) = self.read_good_lines(list)? else { return Ok(false) };
        for line in new {
            if is_settings {
                lines.retain(|old| old.split(' ').next() != line.split(' ').next());
            }
            lines.push(line.clone());
        }
        if is_damaged {
            self.repair(list, &lines)?
        } else {
            self.write_list(list, &lines)?
        }
        Ok(true)
    }

    /// Whether the player has never typed a line, changed a setting or finished anything here.
    pub fn is_unused(&self) -> bool {
        let bytes =
            |name: &str| self.path(name).and_then(std::fs::metadata).map_or(0, |file| file.len());
        let has_no_entries =
            |kind| bytes(kind) <= Format { kind, version: 1 }.first_line().len() as u64;
        ["history", "settings", "records", "progress"].into_iter().all(has_no_entries)
    }

    /// Whether this tip has never been shown. Asking marks it as shown.
    pub fn is_first_time_for(&mut self, tip: &str) -> bool {
        // Where the list cannot be read, every run would repeat the tip.
        let given = self.exclusively(|store| store.read_list(TIPS)).flatten();
        let is_due = given.is_some_and(|given| !given.iter().any(|it| it == tip))
            && !self.unwritten_lines(TIPS).any(|it| it == tip);
        if is_due {
            self.add_entries(TIPS, vec![tip.to_owned()]);
        }
        is_due
    }

    /// The stored `NAME VALUE` lines. Some may be a later release's, and mean nothing to this one.
    pub fn settings(&mut self) -> Vec<String> {
        self.entries(SETTINGS)
    }

    /// Stores one setting, and keeps the others, which another copy may have changed.
    pub fn save_setting(&mut self, name: &str, value: &str) {
        self.add_entries(SETTINGS, vec![format!("{name} {value}")]);
    }

    /// The latest lines typed at the prompt, the oldest first.
    pub fn typed_lines(&mut self) -> Vec<String> {
        let lines = self.exclusively(|store| {
            let mut lines = store.read_list(TYPED_LINES)?.unwrap_or_default();
            if lines.len() > 2 * KEPT_TYPED_LINES {
                lines.drain(..lines.len() - KEPT_TYPED_LINES);
                store.ok_or_warn(store.write_list(TYPED_LINES, &lines));
            }
            Ok(lines)
        });
        let lines = lines.unwrap_or_default();
        self.last_typed = lines.last().cloned().unwrap_or_default();
        lines
    }

    /// Adds a line, unless it repeats the last one.
    pub fn add_typed_line(&mut self, line: &str) {
        let line = line.trim();
        if is_printable(line) && !line.is_empty() && line != self.last_typed {
            self.last_typed = line.to_owned();
            self.add_entries(TYPED_LINES, vec![line.to_owned()]);
        }
    }
}

pub(super) fn joined(lines: &[String]) -> String {
    lines.iter().flat_map(|line| [line, "\n"]).collect()
}

/// Refuses invalid text and control characters, which the line editor would print unescaped.
fn is_printable(line: &str) -> bool {
    !line.contains(|c: char| c.is_control() || c == char::REPLACEMENT_CHARACTER)
}
