//! A line of a script as a spreadsheet saves it.

use std::borrow::Cow;

const SEPARATORS: [char; 2] = [',', ';'];

/// `line` without the empty cells at its end, and without the quotes around its cells. The separators
/// between cells stay, since commands and boards take them.
pub(super) fn plain(line: &str) -> Cow<'_, str> {
    let trimmed = line.trim_end_matches([',', ';', ' ', '\t']);
    // Spaces at the end of a row may be cells.
    let is_padded = trimmed.is_empty() || line[trimmed.len()..].contains(SEPARATORS);
    let mut rest = if is_padded { trimmed } else { line };
    if !rest.contains('"') {
        return rest.into();
    }
    let mut plain = String::new();
    while !rest.is_empty() {
        if let Some((cell, after)) = quoted_cell(rest) {
            plain += &cell.replace("\"\"", "\"");
            rest = after;
        }
        let end = rest.find(SEPARATORS).map_or(rest.len(), |at| at + 1);
        plain += &rest[..end];
        rest = &rest[end..];
    }
    plain.into()
}

/// What is inside the quotes that `text` starts with, and what follows them. Two quotes in a row
/// close nothing.
fn quoted_cell(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('"')?;
    let mut end = 0;
    loop {
        end += inside[end..].find('"')?;
        match inside[end + 1..].strip_prefix('"') {
            Some(_) => end += 2,
            None => return Some((&inside[..end], &inside[end + 1..])),
        }
    }
}
