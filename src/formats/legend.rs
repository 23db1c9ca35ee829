//! What the player says that the symbols of a grid mean.

use super::symbols::Meaning;

/// Symbols with their meanings, which overrule the usual ones.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Legend(Vec<(char, Meaning)>);

impl Legend {
    /// Gives `symbol` this meaning, and tells whether it could: not if it has another already.
    pub fn add(&mut self, symbol: char, meaning: Meaning) -> bool {
        if let Some(earlier) = self.meaning(symbol) {
            return earlier == meaning;
        }
        self.0.push((symbol, meaning));
        true
    }

    /// The symbols that have this meaning.
    pub fn symbols(&self, meaning: Meaning) -> impl Iterator<Item = char> {
        self.0.iter().filter(move |entry| entry.1 == meaning).map(|entry| entry.0)
    }

    pub(super) fn meaning(&self, symbol: char) -> Option<Meaning> {
        self.0.iter().find(|entry| entry.0 == symbol).map(|entry| entry.1)
    }

    pub(super) fn has(&self, meaning: Meaning) -> bool {
        self.symbols(meaning).next().is_some()
    }
}
