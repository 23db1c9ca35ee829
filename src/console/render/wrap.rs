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
            line = line[at..].trim_start();
            room = width - indent.len();
        }
        wrapped.extend([line, "\n"]);
    }
    wrapped
}

/// How far to indent the continuation of a line: past its leading spaces and any step number.
fn hanging_indent(line: &str) -> usize {
    let rest = line.trim_start();
    let after_digits = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    let has_number = after_digits.len() < rest.len();
    let body = match after_digits.strip_prefix(". ") {
        Some(body) if has_number => body,
        _ => rest,
    };
    line[..line.len() - body.len()].width()
}

/// Where to break a line that is too wide: at its last space that fits, or between two Chinese
/// characters, but not inside a command. A word wider than the screen, such as a path, stays whole.
fn break_point(line: &str, room: usize) -> Option<usize> {
    /// A space this near the end, in bytes, is a better break than the middle of a Chinese word.
    const NEAR: usize = 8;
    /// Text that looks like a command but is wider than this is a list, and may be broken.
    const LONGEST_COMMAND: usize = 32;
    let mut used = 0;
    let mut previous = ' ';
    // The latest place where the line may break, and the latest that splits no command.
    let mut last_break = None;
    let mut last_good_break = None;
    // A command is in quotes, or between a colon and the next punctuation mark.
    let mut is_quoted = false;
    let mut follows_colon = false;
    for (at, c) in line.char_indices() {
        let is_wide = |c: char| c.width() == Some(2) || "“”".contains(c);
        let is_punctuation = "，。；：、！？）".contains(c);
        let may_start_line = !is_punctuation && c != '”' && !"（“".contains(previous);
        let has_near_space = last_break.is_some_and(|last_break| {
            at - last_break < NEAR && line[last_break..].starts_with(' ')
        });
        let is_gap =
            may_start_line && (c == '“' || !has_near_space) && (is_wide(c) || is_wide(previous));
        if previous != ' ' && (c == ' ' || is_gap) {
            let is_in_command = is_quoted || (follows_colon && !":：".contains(previous));
            let is_before_measure_word =
                c == ' ' && previous.is_ascii_digit() && line[at + 1..].starts_with(is_wide);
            last_break = Some(at);
            if !(is_in_command || is_before_measure_word) {
                last_good_break = last_break;
            }
        }
        match c {
            '“' => is_quoted = true,
            '”' => is_quoted = false,
            '"' => is_quoted = !is_quoted,
            ':' | '：' => follows_colon = true,
            _ if is_punctuation || ",.;!?)".contains(c) => follows_colon = false,
            _ => {}
        }
        // Chinese terminals often draw “ and ” two columns wide, so there must be room for that.
        used += c.width_cjk().unwrap_or(0);
        if let Some(last_break) = last_break
            && used > room
        {
            let good_break =
                last_good_break.filter(|&it| line[it..last_break].width() <= LONGEST_COMMAND);
            let best = good_break.unwrap_or(last_break);
            return if line[best..].trim().is_empty() { None } else { Some(best) };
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
    fn a_command_stays_whole_at_any_width() {
        for (text, command) in [
            ("要打开这一格，请先输入“取消 12 16”，然后再试。", "“取消 12 16”"),
            ("宽棋盘可以少打一些字：设置 自动连开 开", "设置 自动连开 开"),
            ("未翻开的有 2 枚工兵、1 枚班长、1 枚排长、1 枚旅长。", "1 枚旅"),
            ("To open it, first type: unflag 12 16", "unflag 12 16"),
            ("The grades are 1 to 4: see \"help patterns\".", "help patterns"),
            ("To see the others, type \"view ROW COL\"", "view ROW COL"),
        ] {
            for width in 20..50 {
                assert!(wrap(text, width).contains(command), "{}", wrap(text, width));
            }
        }
    }

    #[test]
    fn chinese_quotes_count_as_two_columns() {
        assert_eq!(wrap("输入“帮助”吧", 12), "输入“帮助”\n吧\n");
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
