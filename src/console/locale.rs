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

/// Chooses as gettext does: the locale `C` means English. Otherwise the languages listed in
/// `LANGUAGE` are tried before the locale's. The variables are read here because `sys_locale` ignores
/// them on macOS and Windows, and elsewhere lets `LANGUAGE` overrule `LC_ALL=C`.
fn wanted_language() -> Lang {
    let locale = locale_for("LC_MESSAGES").or_else(sys_locale::get_locale).unwrap_or_default();
    if locale == "C" || locale == "POSIX" {
        return Lang::En;
    }
    let preferred = variable("LANGUAGE").unwrap_or_default();
    preferred.split(':').chain([locale.as_str()]).find_map(language_of).unwrap_or(Lang::En)
}

fn locale_for(category: &str) -> Option<String> {
    ["LC_ALL", category, "LANG"].into_iter().find_map(variable)
}

/// A locale that names no encoding has UTF-8 only on macOS and Windows: glibc's `zh_CN` is GB2312.
fn is_utf8() -> bool {
    let locale = locale_for("LC_CTYPE").unwrap_or_default().to_ascii_lowercase();
    locale.replace('-', "").contains("utf8")
        || (cfg!(any(windows, target_vendor = "apple")) && !locale.contains('.'))
}

fn language_of(locale: &str) -> Option<Lang> {
    match locale.split(['_', '-', '.', '@']).next()?.to_ascii_lowercase().as_str() {
        "zh" => Some(Lang::Zh),
        "en" | "c" | "posix" => Some(Lang::En),
        _ => None,
    }
}
