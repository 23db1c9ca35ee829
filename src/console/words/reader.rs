//! Boards in words, for those who play by ear or by braille.

use super::say::{Say, Voice, Words};
use super::values::{Column, List};
use mineline::Cell;

words! {
    pub enum Spoken {
        Is { cell: Cell, seen: String } => "{cell}: {seen}.", "{cell}：{seen}。";
        Group { seen: String, cells: List<Cell> } => "{seen} at {cells}", "{cells} 是{seen}";
        Around { groups: Clauses } => "Around it: {groups}.", "周围：{groups}。";
        Row { row: usize, runs: Clauses } => "Row {row}, by column: {runs}.", "第 {row} 行，按列：{runs}。";
        Column { col: Column, runs: Clauses } => "Column {col}, by row: {runs}.", "第 {col} 列，按行：{runs}。";
        Numbers { row: usize, runs: Clauses } => "Row {row}: {runs}.", "第 {row} 行：{runs}。";
        At { seen: String, col: Column } => "{seen} at column {col}", "第 {col} 列是 {seen}";
        From { seen: String, col: Column } => "{seen} from column {col}", "从第 {col} 列起是 {seen}";
        One { place: Words, seen: String } => "{place}, {seen}", "{place}，{seen}";
        Run { from: Words, to: Words, seen: String } => "{from} to {to}, {seen}", "{from} 到 {to}，{seen}";
    }
}

/// A list joined with semicolons, because its items contain commas.
pub struct Clauses(Vec<Spoken>);

impl FromIterator<Spoken> for Clauses {
    fn from_iter<I: IntoIterator<Item = Spoken>>(clauses: I) -> Self {
        Self(clauses.into_iter().collect())
    }
}

impl Say for Clauses {
    fn say(&self, voice: Voice) -> String {
        self.0
            .iter()
            .map(|clause| clause.say(voice))
            .collect::<Vec<_>>()
            .join(voice.pick("; ", "；"))
    }
}
