//! The language that the player's system asks for.

use super::words::Lang;

/// Chooses as gettext does: the locale `C` means English, and otherwise the languages listed in
/// `LANGUAGE` are tried before the locale's.
pub fn system_language() -> Lang {
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    if matches!(locale.as_deref(), Some("C" | "POSIX")) {
        return Lang::En;
    }
    let preferred = variable("LANGUAGE");
    let locale = locale.or_else(sys_locale::get_locale);
    let wanted = preferred.iter().flat_map(|list| list.split(':')).chain(locale.as_deref());
    wanted.filter_map(language_of).next().unwrap_or(Lang::En)
}

fn language_of(locale: &str) -> Option<Lang> {
    match locale.split(['_', '-', '.', '@']).next()?.to_ascii_lowercase().as_str() {
        "zh" => Some(Lang::Zh),
        "en" | "c" | "posix" => Some(Lang::En),
        _ => None,
    }
}
