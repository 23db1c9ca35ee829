//! The two languages.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    En,
    Zh,
}

/// A text in English and in Chinese.
#[derive(Clone, Copy, Debug, Default)]
pub struct Localized(pub &'static str, pub &'static str);
