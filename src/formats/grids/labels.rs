//! The labels of rows and columns.

use super::line::{Line, number};
use crate::formats::text::{is_separator, tokens};

/// Whether `labels` count up from 0 or 1, or down to it. They may show only their last digit.
pub(super) fn is_count(labels: &[usize]) -> bool {
    let counts = |first: usize, (at, &label): (usize, &usize)| {
        label == first + at || label == (first + at) % 10
    };
    (0..=1).any(|first| {
        labels.iter().enumerate().all(|it| counts(first, it))
            || labels.iter().rev().enumerate().all(|it| counts(first, it))
    })
}

/// How many column labels `line` has, if it is such a line. Its corner may hold anything.
pub(super) fn column_labels(line: &Line) -> Option<usize> {
    let words: Vec<&str> = tokens(&line.text).collect();
    let has_corner =
        words.len() > 2 && number(words[0]).is_none() && !matches!(words[0], "*" | ".");
    let labels: Vec<usize> = match words[usize::from(has_corner)..] {
        [digits] => {
            digits.chars().map(|c| c.to_digit(10).map(|it| it as usize)).collect::<Option<_>>()?
        }
        ref words => words.iter().map(|word| number(word)).collect::<Option<_>>()?,
    };
    (!labels.is_empty() && is_count(&labels)).then_some(labels.len())
}

/// The label that starts a row, such as `2`, `2:`, `2.` or `B`, and the rest of the row.
pub(super) fn first_label(text: &str) -> Option<(usize, &str)> {
    let text = text.trim_start_matches([' ', '|']);
    let (label, rest) =
        text.split_at(text.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(text.len()));
    let place = match label.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => {
            usize::from(letter.to_ascii_lowercase() - b'a') + 1
        }
        _ => number(label.trim_start_matches(['r', 'R']))?,
    };
    let rest = rest.strip_prefix('.').filter(|it| it.starts_with(is_separator)).unwrap_or(rest);
    let unmarked =
        rest.trim_start().strip_prefix(':').or_else(|| rest.strip_prefix([' ', ',', ';']));
    Some((place, unmarked.or((rest.is_empty() || rest.starts_with('|')).then_some(rest))?))
}

/// The number that ends a row, and the rest of the row.
pub(super) fn last_label(text: &str) -> Option<(usize, &str)> {
    let text = text.trim_end_matches(is_separator);
    let at = text.rfind(is_separator)?;
    Some((number(&text[at + 1..])?, &text[..at + usize::from(text[at..].starts_with('|'))]))
}
