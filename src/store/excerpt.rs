//! Excerpts: caches of the few entries of a long list that play itself needs, so that play does not
//! slow down as the list grows. One that is missing, cut short or out of date is made again.
//!
//! The excerpt of `records` is `records.excerpt`:
//!
//! ```text
//! mineline excerpt 1
//! LENGTH HASH
//! ENTRY ...
//! end
//! ```
//!
//! The entries were chosen from the list's first LENGTH bytes, so only the rest has to be read. HASH
//! is of the last of those bytes, and shows whether the list has been edited or replaced since.

use super::files;
use super::folder::Store;
use super::format::{Format, List};
use super::lists::joined;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

const EXCERPT: Format = Format { kind: "excerpt", version: 1 };
const HASHED_BYTES: u64 = 1024;
/// The excerpt is written again once the list has this many entries that it does not cover.
const MOST_NEW_ENTRIES: usize = 32;

impl Store {
    /// The entries of a list that `choose` keeps, and perhaps some others, in the list's order.
    /// What `choose` drops must be of no use whatever is added to the list later.
    pub(super) fn excerpt(
        &mut self,
        list: List,
        choose: fn(Vec<String>) -> Vec<String>,
    ) -> Vec<String> {
        let lines = self.exclusively(|store| {
            let path = store.path(list.format.kind)?;
            let (lines, new_entries) = match read_excerpt(list, &path) {
                Some(read) => read,
                None => {
                    let lines = store.read_list(list)?.unwrap_or_default();
                    let count = lines.len();
                    (lines, count)
                }
            };
            if new_entries < MOST_NEW_ENTRIES {
                return Ok(lines);
            }
            let lines = choose(lines);
            drop(write_excerpt(list, &path, &lines));
            Ok(lines)
        });
        let mut lines = lines.unwrap_or_default();
        lines.extend(self.unwritten_lines(list).map(str::to_owned));
        lines
    }
}

/// The excerpt's entries followed by those that the list has gained, and the number of the latter.
fn read_excerpt(list: List, path: &Path) -> Option<(Vec<String>, usize)> {
    let text = files::read_text(&path.with_extension("excerpt")).ok()?;
    let (covered, chosen) = EXCERPT.body(&text).ok()?.strip_suffix("end\n")?.split_once('\n')?;
    let (length, hash) = covered.split_once(' ')?;
    let mut file = open_list(list, path)?;
    if hash_up_to(&mut file, length.parse().ok()?).ok()? != hash.parse::<u64>().ok()? {
        return None;
    }
    let rest = io::read_to_string(file).ok()?;
    let new = rest.split_inclusive('\n').map(|line| line.strip_suffix('\n'));
    let new: Vec<&str> =
        new.map(|it| it.filter(|it| (list.is_entry)(it))).collect::<Option<_>>()?;
    let count = new.len();
    Some((chosen.lines().chain(new).map(str::to_owned).collect(), count))
}

fn write_excerpt(list: List, path: &Path, lines: &[String]) -> io::Result<()> {
    let mut file = open_list(list, path).ok_or(io::ErrorKind::InvalidData)?;
    let length = file.metadata()?.len();
    let hash = hash_up_to(&mut file, length)?;
    let text = format!("{}{length} {hash}\n{}end\n", EXCERPT.first_line(), joined(lines));
    fs::write(path.with_extension("excerpt"), text)
}

/// Opens a list of a version that this release can read, if it ends with a whole line.
fn open_list(list: List, path: &Path) -> Option<File> {
    list.format.body(&String::from_utf8_lossy(&files::read_start(path, 64).ok()?)).ok()?;
    let mut file = File::open(path).ok()?;
    files::ends_with_a_line(&mut file).then_some(file)
}

/// Hashes the bytes just before `length`, and leaves the file at that place.
fn hash_up_to(file: &mut File, length: u64) -> io::Result<u64> {
    let mut bytes = vec![0; length.min(HASHED_BYTES) as usize];
    file.seek(SeekFrom::Start(length.saturating_sub(HASHED_BYTES)))?;
    file.read_exact(&mut bytes)?;
    let mut hasher = DefaultHasher::new();
    hasher.write(&bytes);
    Ok(hasher.finish())
}
