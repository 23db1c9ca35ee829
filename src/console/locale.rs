//! The language that the player's system asks for, and whether its terminal can show it.

use super::words::{Lang, Note};

/// The language to use until the player chooses one.
pub fn system_language() -> Lang {
    if why_not_chinese().is_some() { Lang::En } else { wanted_language() }
}

/// If the system asks for Chinese but cannot show it, the note that says how to get it.
pub fn why_not_chinese() -> Option<Note> {
    if wanted_language() != Lang::Zh {
        None
    } else if variable("TERM").as_deref() == Some("linux") {
        Some(Note::ConsoleLacksChinese)
    } else if names_another_encoding() {
        Some(Note::ChineseNeedsUtf8)
    } else {
        None
    }
}

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

/// Chooses as gettext does: the locale `C`, or none, means English. Otherwise the languages listed
/// in `LANGUAGE` are tried before the locale's.
fn wanted_language() -> Lang {
    let mut locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    // Only these systems keep a locale outside the environment.
    if locale.is_none() && cfg!(any(windows, target_vendor = "apple")) {
        locale = sys_locale::get_locale();
    }
    if matches!(locale.as_deref(), None | Some("C" | "POSIX")) {
        return Lang::En;
    }
    let preferred = variable("LANGUAGE");
    let wanted = preferred.iter().flat_map(|list| list.split(':')).chain(locale.as_deref());
    wanted.filter_map(language_of).next().unwrap_or(Lang::En)
}

/// Whether the locale names an encoding other than UTF-8, as `zh_CN.GBK` does.
fn names_another_encoding() -> bool {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable).unwrap_or_default();
    let encoding = locale.split_once('.').and_then(|(_, rest)| rest.split('@').next());
    encoding.is_some_and(|name| !name.replace('-', "").eq_ignore_ascii_case("utf8"))
}

fn language_of(locale: &str) -> Option<Lang> {
    match locale.split(['_', '-', '.', '@']).next()?.to_ascii_lowercase().as_str() {
        "zh" => Some(Lang::Zh),
        "en" | "c" | "posix" => Some(Lang::En),
        _ => None,
    }
}
