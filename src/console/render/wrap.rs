//! Breaks text into lines that fit the screen.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// `text` with a line end after each line, and more where a line is wider than `width`.
pub fn wrap(text: &str, width: usize) -> String {
    let mut wrapped = String::with_capacity(text.len() + 1);
    for mut line in text.lines() {
        let indent = " ".repeat(hanging_indent(line).min(width / 4));
        let mut room = width;
        while line.len() > room
            && let Some(at) = break_point(line, room)
        {
            wrapped.extend([line[..at].trim_end(), "\n", &indent]);
            (line, room) = (line[at..].trim_start(), width - indent.len());
        }
        wrapped.extend([line, "\n"]);
    }
    wrapped
}

/// The width of a line's leading spaces and step number, under which the rest of it goes on.
fn hanging_indent(line: &str) -> usize {
    let rest = line.trim_start();
    let numbered = rest.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(". ");
    line[..line.len() - numbered.filter(|_| !rest.starts_with('.')).unwrap_or(rest).len()].width()
}

/// Where to break a line that is too wide: at its last space that fits, or between two Chinese
/// characters. A word wider than the screen, such as a path, stays whole.
fn break_point(line: &str, room: usize) -> Option<usize> {
    /// A space this near the end, in bytes, is a better break than the middle of a Chinese word.
    const NEAR: usize = 8;
    let (mut used, mut best, mut previous) = (0, None, ' ');
    for (at, c) in line.char_indices() {
        let is_wide = |c: char| c.width() == Some(2);
        let may_start_line = !"，。；：、！？）”".contains(c) && !"（“".contains(previous);
        let has_near_space =
            best.is_some_and(|best| at - best < NEAR && line[best..].starts_with(' '));
        let is_gap = may_start_line && !has_near_space && (is_wide(c) || is_wide(previous));
        if previous != ' ' && (c == ' ' || is_gap) {
            best = Some(at);
        }
        used += c.width().unwrap_or(0);
        if used > room && best.is_some() {
            return best.filter(|&at| !line[at..].trim().is_empty());
        }
        previous = c;
    }
    None
}

#[cfg(test)]
mod tests {
    use super::wrap;

    #[test]
    fn steps_hang_under_their_numbers() {
        assert_eq!(wrap(" 1. one two three four five", 17), " 1. one two three\n    four five\n");
    }

    #[test]
    fn chinese_breaks_between_characters_but_not_before_punctuation() {
        assert_eq!(wrap("一二三四，五", 8), "一二三\n四，五\n");
    }

    #[test]
    fn a_piece_is_not_split() {
        assert_eq!(wrap("红工 红班 蓝工", 12), "红工 红班\n蓝工\n");
    }

    #[test]
    fn a_long_word_stays_whole() {
        assert_eq!(wrap("a bcdefghij k", 4), "a\nbcdefghij\nk\n");
    }
}
