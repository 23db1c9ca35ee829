//! Finds the words and cells in a line that is written without spaces.

use crate::console::words::vocabulary;

/// Inserted between two words that were typed with no space. It cannot be mistaken for typed text,
/// because `fold` has turned every tab into a space.
pub(super) const WORD_BREAK: char = '\t';

fn is_chinese(c: char) -> bool {
    ('\u{4E00}'..='\u{9FFF}').contains(&c)
}

/// Inserts [`WORD_BREAK`] between the words of a folded line. It also rewrites `1行7列` as `1,7`, and
/// a lone `第2行` as `2`.
pub(super) fn with_word_breaks(line: &str) -> String {
    if let Some((row, '行', "")) = number_with_unit(line.trim()) {
        return row.to_owned();
    }
    let mut result = String::new();
    let mut rest = line;
    while let Some(first) = rest.chars().next() {
        if let Some((cell, after)) = cell_with_units(rest) {
            result.push(WORD_BREAK);
            result += &cell;
            result.push(WORD_BREAK);
            rest = after;
            continue;
        }
        let is_alike = |c: char| match first {
            '0'..='9' => c.is_ascii_digit(),
            _ => is_chinese(first) && is_chinese(c) && c != '第',
        };
        let tail = rest[first.len_utf8()..].trim_start_matches(is_alike);
        let run = &rest[..rest.len() - tail.len()];
        if is_chinese(first) {
            result.push(WORD_BREAK);
        }
        result += split_known_words(run).as_deref().unwrap_or(run);
        rest = tail;
    }
    result
}

/// Splits a run of Chinese characters into known words, or gives `None` if it cannot. An unknown
/// word is allowed after a known one of two characters or more, so that the error names a wrong
/// value and not the setting before it.
fn split_known_words(mut run: &str) -> Option<String> {
    let mut result = String::new();
    let mut follows_long_word = false;
    while !run.is_empty() {
        let known = if run.starts_with(is_chinese) { vocabulary::leading(run) } else { None };
        let term = match known {
            Some(term) => term,
            None if follows_long_word => run,
            None => return None,
        };
        result += term;
        result.push(WORD_BREAK);
        run = &run[term.len()..];
        follows_long_word = term.chars().count() > 1;
    }
    Some(result)
}

/// Parses `1行7列` or `7列1行` at the start of `text`, and returns `1,7` and the rest.
fn cell_with_units(text: &str) -> Option<(String, &str)> {
    let (first, unit, rest) = number_with_unit(text)?;
    let (second, other_unit, rest) = number_with_unit(rest.trim_start_matches([' ', ',']))?;
    match (unit, other_unit) {
        ('行', '列') => Some((format!("{first},{second}"), rest)),
        ('列', '行') => Some((format!("{second},{first}"), rest)),
        _ => None,
    }
}

/// Parses a number or a range at the start of `text`, after an optional `第`. Returns it, the
/// character that follows it, and the rest.
fn number_with_unit(text: &str) -> Option<(&str, char, &str)> {
    const LONGEST: usize = "2000-2000".len();
    let text = text.strip_prefix('第').map_or(text, str::trim_start);
    let length =
        text.bytes().take(LONGEST).take_while(|c| c.is_ascii_digit() || *c == b'-').count();
    if length == 0 {
        return None;
    }
    let mut rest = text[length..].trim_start().chars();
    Some((&text[..length], rest.next()?, rest.as_str()))
}

/// `line` without a final `.`, `!` or `?` that ends it as a sentence. One that follows a space is
/// kept, as it may be a cell's glyph.
pub(super) fn without_final_punctuation(line: &str) -> &str {
    let line = line.trim_end();
    if line == "." || line == "!" {
        return "";
    }
    match line.strip_suffix(['.', '!', '?']) {
        Some(words) if words.ends_with(|c: char| c.is_alphanumeric() || ")]".contains(c)) => words,
        _ => line,
    }
}
