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
    } else if !is_utf8() {
        Some(Note::ChineseNeedsUtf8)
    } else {
        None
    }
}

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

/// The first of the system's languages that the program speaks.
fn wanted_language() -> Lang {
    let spoken = |locale: String| match locale.split('-').next()? {
        "zh" => Some(Lang::Zh),
        "en" | "C" | "POSIX" => Some(Lang::En),
        _ => None,
    };
    sys_locale::get_locales().find_map(spoken).unwrap_or(Lang::En)
}

/// A locale that names no encoding has UTF-8 only on macOS and Windows: glibc's `zh_CN` is GB2312.
fn is_utf8() -> bool {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
    let locale = locale.unwrap_or_default().to_ascii_lowercase();
    locale.replace('-', "").contains("utf8")
        || (cfg!(any(windows, target_vendor = "apple")) && !locale.contains('.'))
}
