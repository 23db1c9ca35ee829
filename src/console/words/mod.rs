//! What the program says, in English and Simplified Chinese. Each game keeps its own words.
//!
//! A message is a value, and becomes text only when a renderer asks for it in a language. Each is
//! declared with both texts, so one that lacks a translation does not compile.

#[macro_use]
mod say;
#[macro_use]
mod code;
mod faults;
mod help;
pub mod letters;
mod notes;
mod options;
mod problems;
mod reader;
mod styles;
mod values;
pub mod vocabulary;

pub use code::Code;
pub use faults::{LEGEND_SPACE, LEGEND_WORDS, LegendCommand, Reading, Taken};
pub use help::{CELL_USAGE, GUIDES, HelpNote, SETTING_USAGE, TOPIC_WORDS};
pub use notes::{Note, Report};
pub use options::OptionError;
pub use problems::{Problem, Refusal};
pub use reader::{Clauses, Spoken};
pub use say::{Lang, Say, Voice, Words};
pub use styles::StyleNote;
pub use values::{
    Age, ByColumnNames, Cells, Chance, Clock, Column, CommandText, Lines, List, Localized, Mines,
    Moves, Percent, Stopwatch, TypedCell, UserText, padded, printable,
};
pub use vocabulary::Term;
