//! How a game on a daily board ended, and how the progress file spells that.

use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TryResult {
    Won(Duration),
    /// With the percentage of the safe cells that were open, which version 1 did not keep.
    Lost(Option<u8>),
}

/// How a game on a daily board ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TryEnding {
    pub result: TryResult,
    pub had_help: bool,
    pub auto_chord: bool,
    /// Whether it was ever paused or resumed.
    pub was_interrupted: bool,
}

impl TryEnding {
    pub(super) fn extends_streak(self) -> bool {
        matches!(self.result, TryResult::Won(_)) && !self.had_help
    }

    /// What follows `ended` in the progress file.
    pub(super) fn words(self) -> String {
        let result = match self.result {
            TryResult::Won(time) => time.as_millis().to_string(),
            TryResult::Lost(Some(percent)) => format!("lost-{percent}"),
            TryResult::Lost(None) => "lost".to_owned(),
        };
        let help = if self.had_help { "helped" } else { "alone" };
        let chord = if self.auto_chord { "auto-chord" } else { "plain" };
        let interrupted = if self.was_interrupted { " interrupted" } else { "" };
        format!("{result} {help} {chord}{interrupted}")
    }

    pub(super) fn from_words(words: &[&str]) -> Option<Self> {
        let (words, was_interrupted) = match words.strip_suffix(&["interrupted"]) {
            Some(words) => (words, true),
            None => (words, false),
        };
        let &[result, help @ ("helped" | "alone"), chord @ ("auto-chord" | "plain")] = words else {
            return None;
        };
        let result = match result.strip_prefix("lost-") {
            Some(percent) => TryResult::Lost(Some(percent.parse().ok().filter(|&it| it < 100)?)),
            None if result == "lost" => TryResult::Lost(None),
            None => TryResult::Won(Duration::from_millis(result.parse().ok()?)),
        };
        let had_help = help == "helped";
        Some(Self { result, had_help, auto_chord: chord == "auto-chord", was_interrupted })
    }
}
