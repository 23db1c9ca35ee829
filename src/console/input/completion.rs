//! Tab completion of commands, their words and file names.

use crate::console::command::Entry;
use crate::console::words::printable;
use crate::console::{args, shell};
use rustyline::completion::{Completer, Pair};
use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::validate::Validator;
use rustyline::{Context, Helper};
use std::path::{MAIN_SEPARATOR_STR, is_separator};

pub(super) struct Completion;

impl Completer for Completion {
    type Candidate = Pair;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<Pair>)> {
        let line = &line[..cursor];
        if let Some((name, typed)) = line.trim_start().split_once(' ')
            && shell::find(&name.to_lowercase()).is_some_and(Entry::takes_file)
        {
            let typed = typed.trim_start().trim_start_matches(['"', '\'']);
            let (folder, start) = typed.split_at(typed.rfind(is_separator).map_or(0, |at| at + 1));
            return Ok((cursor - start.len(), files(folder, start)));
        }
        let (before, start) = line.split_at(line.rfind(' ').map_or(0, |at| at + 1));
        let (before, start) = (before.to_lowercase(), start.to_lowercase());
        let words = shell::completions(&before.split_whitespace().collect::<Vec<_>>());
        let pair = |word: &str| Pair { display: word.to_owned(), replacement: format!("{word} ") };
        Ok((
            line.rfind(' ').map_or(0, |at| at + 1),
            words.into_iter().filter(|word| word.starts_with(&start)).map(pair).collect(),
        ))
    }
}

/// A file name is taken exactly as typed, so rustyline's own completer, which escapes spaces as a
/// shell would, does not serve.
fn files(folder: &str, start: &str) -> Vec<Pair> {
    let entries = std::fs::read_dir(args::path(if folder.is_empty() { "." } else { folder }));
    let pair = |entry: std::fs::DirEntry| {
        let name = entry
            .file_name()
            .into_string()
            .ok()
            .filter(|name| name.starts_with(start) && printable(name) == *name)?;
        let name = name + if entry.path().is_dir() { MAIN_SEPARATOR_STR } else { "" };
        (!start.is_empty() || !name.starts_with('.'))
            .then(|| Pair { display: name.clone(), replacement: name })
    };
    let mut pairs: Vec<Pair> = entries.into_iter().flatten().flatten().filter_map(pair).collect();
    pairs.sort_by(|a, b| a.display.cmp(&b.display));
    pairs
}

impl Hinter for Completion {
    type Hint = String;
}

impl Highlighter for Completion {}
impl Validator for Completion {}
impl Helper for Completion {}
