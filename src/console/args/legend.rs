//! A legend before a file or a board, such as `mine=# safe=.`.

use crate::console::words::{LEGEND_SPACE, LEGEND_WORDS, Localized, Problem, Refusal, UserText};
use mineline::formats::text::fold;
use mineline::formats::{Legend, Meaning};

/// No more commas in a word are looked at, so that a long line stays quick to read.
const MAX_COMMAS: usize = 20;

/// The legend that `text` starts with, which may be empty, and the rest of `text`.
pub(super) fn split(text: &str) -> Result<(Legend, &str), Problem> {
    let is_space = |c| fold(c) == ' ';
    let mut legend = Legend::default();
    let mut rest = text;
    loop {
        let start = rest.trim_start_matches(is_space);
        let word = start.split(is_space).next().unwrap_or(start);
        // A comma may stand between two entries in place of a space.
        let mut commas = word.match_indices(|c| matches!(fold(c), ',' | ';')).take(MAX_COMMAS);
        let end = commas
            .find_map(|(at, comma)| entry(&word[at + comma.len()..]).map(|_| at + comma.len()));
        let (word, after) = start.split_at(end.unwrap_or(word.len()));
        let Some((meaning, symbols)) = entry(word) else { return Ok((legend, rest)) };
        for symbol in symbols.chars() {
            if !legend.add(symbol, meaning) {
                let symbol = UserText::word(&symbol.to_string());
                return Err(Refusal::TwoMeanings { symbol }.into());
            }
        }
        rest = after;
    }
}

/// The meaning and the symbols of a word such as `mine=#*`.
fn entry(word: &str) -> Option<(Meaning, String)> {
    // A grid is read without the marks that make an emoji of a character.
    let is_mark = |c: &char| matches!(c, '\u{FE0E}' | '\u{FE0F}' | '\u{20E3}');
    let word: String = word.chars().map(fold).filter(|c| !is_mark(c)).collect();
    let (name, symbols) = word.split_once('=').filter(|(_, symbols)| !symbols.is_empty())?;
    // Commas and quotes are never cells, and a grid reads -1 as `*`.
    let symbols = symbols.replace([',', ';', '"', '\''], "");
    let symbols = if symbols == "-1" { "*" } else { &symbols };
    let is = |typed: &str, Localized(en, zh)| typed.eq_ignore_ascii_case(en) || typed == zh;
    let &(meaning, _) = LEGEND_WORDS.iter().find(|&&(_, spellings)| is(name, spellings))?;
    Some((meaning, if is(symbols, LEGEND_SPACE) { " " } else { symbols }.to_owned()))
}
