//! Finds the words and cells in a line that is written without spaces.

use crate::console::words::vocabulary;

/// Parts two words that were typed together. Folding leaves no tab in a line.
pub(super) const SEAM: char = '\t';

fn is_chinese(c: char) -> bool {
    ('\u{4E00}'..='\u{9FFF}').contains(&c)
}

/// A folded line with seams between its words, `1行7列` as `1,7`, and a lone `第2行` as `2`.
pub(super) fn parted(line: &str) -> String {
    if let Some((row, '行', "")) = counted(line.trim()) {
        return row.to_owned();
    }
    let mut parted = String::new();
    let mut rest = line;
    while let Some(first) = rest.chars().next() {
        if let Some((cell, after)) = counted_cell(rest) {
            parted.extend([SEAM].into_iter().chain(cell.chars()).chain([SEAM]));
            rest = after;
            continue;
        }
        let is_alike = |c: char| match first {
            '0'..='9' => c.is_ascii_digit(),
            _ => is_chinese(first) && is_chinese(c) && c != '第',
        };
        let tail = rest[first.len_utf8()..].trim_start_matches(is_alike);
        let run = &rest[..rest.len() - tail.len()];
        parted.extend(is_chinese(first).then_some(SEAM));
        parted += terms(run).as_deref().unwrap_or(run);
        rest = tail;
    }
    parted
}

/// `run` with a seam after each word that commands take. What follows a long one may be any word,
/// so that a wrong value is blamed and not the name before it.
fn terms(mut run: &str) -> Option<String> {
    let mut parted = String::new();
    let mut follows_long_word = false;
    while !run.is_empty() {
        let known = run.starts_with(is_chinese).then(|| vocabulary::leading(run)).flatten();
        let term = known.or(follows_long_word.then_some(run))?;
        parted.extend(term.chars().chain([SEAM]));
        (run, follows_long_word) = (&run[term.len()..], term.chars().count() > 1);
    }
    Some(parted)
}

/// A row and a column that say which they are, and so may come in either order.
fn counted_cell(text: &str) -> Option<(String, &str)> {
    let (first, unit, rest) = counted(text)?;
    let (second, other_unit, rest) = counted(rest.trim_start_matches([' ', ',']))?;
    match (unit, other_unit) {
        ('行', '列') => Some((format!("{first},{second}"), rest)),
        ('列', '行') => Some((format!("{second},{first}"), rest)),
        _ => None,
    }
}

/// A number or a range, with the character after it.
fn counted(text: &str) -> Option<(&str, char, &str)> {
    const LONGEST: usize = "2000-2000".len();
    let text = text.strip_prefix('第').map_or(text, str::trim_start);
    let length =
        text.bytes().take(LONGEST).take_while(|c| c.is_ascii_digit() || *c == b'-').count();
    let mut rest = text.get(length..).filter(|_| length > 0)?.trim_start().chars();
    Some((&text[..length], rest.next()?, rest.as_str()))
}

/// `line` without the mark that ends it as a sentence. One that stands alone may be a cell's glyph.
pub(super) fn without_stop(line: &str) -> &str {
    let line = line.trim_end();
    let words = line.strip_suffix(['.', '!', '?']);
    let ends_word =
        |words: &&str| words.ends_with(|c: char| c.is_alphanumeric() || ")]".contains(c));
    words.filter(ends_word).unwrap_or(if line == "." || line == "!" { "" } else { line })
}
