//! Finds the words of cells whose meaning is in doubt. The prompt holds them back in every style.

use crate::console::mines::Slip;
use crate::console::words::letters;
use mineline::Cell;
use mineline::mines::Action;

/// Shorter names, such as `no`, are everyday runs of cells.
const SHORTEST_NAME: usize = 3;

/// What `word`, which names `cells` for `action`, may have been meant as instead.
pub(super) fn find(word: String, cells: &[Cell], action: Action) -> Option<Slip> {
    if cells.len() < 2 {
        return None;
    }
    let mut names = super::all()
        .flat_map(|command| command.names)
        .copied()
        .filter(|name| name.len() >= SHORTEST_NAME);
    match names.find(|name| word.contains(name)) {
        Some(name) => Some(Slip::SpellsCommand { word, name, cells: cells.to_vec() }),
        None => flag_verb(&word, action).map(|cell| Slip::FlagVerb { word, cell }),
    }
}

/// The cell of an `f` that ends a row's letters, and so could be the verb.
fn flag_verb(word: &str, action: Action) -> Option<Cell> {
    let is_digit = |c: char| c.is_ascii_digit();
    word.match_indices('f').find_map(|(at, _)| {
        let (before, after) = (&word[..at], &word[at + 1..]);
        let is_before_row = after.starts_with(is_digit);
        let could_be_verb = if before.ends_with(is_digit) {
            // `7f2a` may be `f2a` after a stray key, unless the word has its verb already.
            is_before_row && action == Action::Open
        } else {
            (is_before_row || after.is_empty()) && !before.ends_with('-')
        };
        if !could_be_verb {
            return None;
        }
        let up_to_row = before.trim_end_matches(|c| !is_digit(c));
        let row = up_to_row.rsplit(|c| !is_digit(c)).next()?.parse().ok()?;
        Some(Cell::new(row, letters::column('f', letters::MOST)?))
    })
}
