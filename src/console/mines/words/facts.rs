//! What a proof has settled, in words.

use crate::console::words::{List, Say, Voice};
use mineline::Cell;

words! {
    pub enum FactLine {
        IsMine { cell: Cell } => "{cell} is a mine", "{cell} 是雷";
        IsSafe { cell: Cell } => "{cell} is safe", "{cell} 安全";
        AreMines { cells: List<Cell> } => "{cells} are mines", "{cells} 都是雷";
        AreSafe { cells: List<Cell> } => "{cells} are safe", "{cells} 都安全";
    }
}

/// Cells, and whether each is a mine.
pub struct Facts(pub(super) Vec<(Cell, bool)>);

impl Facts {
    pub(super) fn all(cells: &[Cell], mine: bool) -> Self {
        Self(cells.iter().map(|&cell| (cell, mine)).collect())
    }
}

impl Say for Facts {
    fn say(&self, voice: Voice) -> String {
        let clause = |mine: bool| {
            let cells: Vec<Cell> =
                self.0.iter().filter(|fact| fact.1 == mine).map(|fact| fact.0).collect();
            let line = match (&cells[..], mine) {
                ([], _) => return None,
                (&[cell], true) => FactLine::IsMine { cell },
                (&[cell], false) => FactLine::IsSafe { cell },
                (_, true) => FactLine::AreMines { cells: List::up_to(cells, 16).with_and() },
                (_, false) => FactLine::AreSafe { cells: List::up_to(cells, 16).with_and() },
            };
            Some(line.say(voice))
        };
        [true, false]
            .into_iter()
            .filter_map(clause)
            .collect::<Vec<_>>()
            .join(voice.pick(", and that ", "，"))
    }
}
