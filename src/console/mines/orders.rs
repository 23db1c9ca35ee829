//! What can be asked of a game of Minesweeper, by a line or a click.

use super::words::MinesRefusal;
use crate::console::files::Output;
use crate::console::game::{Button, Click, OwnCommand, Scope};
use crate::console::words::{Problem, Refusal};
use mineline::Cell;
use mineline::coach::Reach;
use mineline::mines::{Action, Move, Tile};

#[derive(Clone, Copy)]
pub(super) struct Target {
    pub(super) cell: Cell,
    /// Whether it had no verb and a letter, so that it chords if it is an open number.
    pub(super) is_click: bool,
    /// Whether it came in one word with others, which a slip can do too.
    pub(super) is_bundled: bool,
}

impl Target {
    pub(super) fn plain(cell: Cell) -> Self {
        Self { cell, is_click: false, is_bundled: false }
    }
}

pub(super) struct Clause {
    pub(super) action: Action,
    pub(super) targets: Vec<Target>,
}

impl Clause {
    /// Whether it opens cells, as opposed to putting or lifting flags and marks.
    pub(super) fn opens(&self) -> bool {
        matches!(self.action, Action::Open | Action::Chord)
    }
}

pub(super) enum MinesCommand {
    /// One step: each verb with its cells.
    Moves(Vec<Clause>),
    Auto(Reach),
    Nudge,
    Why(Cell),
    Odds(Option<Cell>),
    /// Whether every cell is to be listed.
    Review {
        all: bool,
    },
    Frontier(Region),
    Stats,
    Code(CodeForm),
    Export(Output),
}

#[derive(Clone, Copy)]
pub(super) enum Region {
    Board,
    Row(usize),
    /// A cell and its neighbours.
    Around(Cell),
}

/// Whose way of sharing a board.
#[derive(Clone, Copy)]
pub(super) enum CodeForm {
    Own,
    Ptt,
    Tatham,
}

impl OwnCommand for MinesCommand {
    fn misplaced(&self, in_another_game: bool) -> Problem {
        match self {
            _ if !in_another_game => Refusal::NoGame.into(),
            Self::Moves(_) => MinesRefusal::NotAnArmyTurn.into(),
            _ => MinesRefusal::NotMines.into(),
        }
    }

    fn scope(&self) -> Scope {
        match self {
            Self::Moves(_) | Self::Auto(_) => Scope::Move,
            Self::Nudge | Self::Why(_) | Self::Odds(_) | Self::Frontier(_) => Scope::Position,
            Self::Review { .. } | Self::Stats | Self::Code(_) | Self::Export(_) => Scope::Whole,
        }
    }

    fn may_start(&self) -> bool {
        matches!(self, Self::Moves(_) | Self::Auto(_))
    }
}

pub(super) fn click(button: Button, cell: Cell, tile: Tile) -> Option<Click> {
    let action = match (button, tile) {
        (Button::Left, Tile::Open(_)) | (Button::Middle, _) => Action::Chord,
        (Button::Left, _) => Action::Open,
        (Button::Right, Tile::Open(_)) => return None,
        (Button::Right, Tile::Flag) => Action::Mark,
        (Button::Right, Tile::Mark) => Action::Unflag,
        (Button::Right, _) => Action::Flag,
    };
    let clause = Clause { action, targets: vec![Target::plain(cell)] };
    Some(Click(Box::new(MinesCommand::Moves(vec![clause])), Move::At(action, cell).to_string()))
}
