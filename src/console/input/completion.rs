//! Tab completion of commands, their words and file names.

use crate::console::shell::Takes;
use crate::console::words::printable;
use crate::console::{args, shell};
use rustyline::completion::Pair;
use std::path::{MAIN_SEPARATOR_STR, is_separator};

/// Where the word to complete starts in `line`, and what it can become.
pub(super) fn complete(line: &str) -> (usize, Vec<Pair>) {
    if let Some((name, typed)) = line.trim_start().split_once(' ')
        && shell::find(&name.to_lowercase()).is_some_and(|command| command.takes == Takes::File)
    {
        let typed = typed.trim_start().trim_start_matches(['"', '\'']);
        let (folder, start) = typed.split_at(typed.rfind(is_separator).map_or(0, |at| at + 1));
        return (line.len() - start.len(), files(folder, start));
    }
    let at = line.rfind(' ').map_or(0, |at| at + 1);
    let before = line[..at].to_lowercase();
    let start = line[at..].to_lowercase();
    let words = shell::completions(&before.split_whitespace().collect::<Vec<_>>());
    let pair = |word: &str| Pair { display: word.to_owned(), replacement: format!("{word} ") };
    (at, words.into_iter().filter(|word| word.starts_with(&start)).map(pair).collect())
}

/// The names in `folder` that begin with `start`. rustyline's own completer escapes spaces as a
/// shell would, which is wrong here: a file name is taken exactly as typed.
fn files(folder: &str, start: &str) -> Vec<Pair> {
    let folder = args::path(if folder.is_empty() { "." } else { folder });
    let Ok(entries) = std::fs::read_dir(folder) else { return Vec::new() };
    let mut pairs = Vec::new();
    for entry in entries.flatten() {
        let Ok(mut name) = entry.file_name().into_string() else { continue };
        let is_hidden = start.is_empty() && name.starts_with('.');
        if is_hidden || !name.starts_with(start) || printable(&name) != name {
            continue;
        }
        if entry.path().is_dir() {
            name += MAIN_SEPARATOR_STR;
        }
        pairs.push(Pair { display: name.clone(), replacement: name });
    }
    pairs.sort_by(|a, b| a.display.cmp(&b.display));
    pairs
}
