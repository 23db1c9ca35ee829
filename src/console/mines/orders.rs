//! What can be asked of a game of Minesweeper, and the short ways to ask it.

use super::words::MinesRefusal;
use crate::console::args::Args;
use crate::console::files::Output;
use crate::console::midend::{Button, Click, GameCommand, OwnCommand};
use crate::console::words::{Problem, Refusal, Typed};
use mineline::Cell;
use mineline::coach::Reach;
use mineline::mines::{Action, Move, Tile};

pub(super) enum Order {
    At(Action, Vec<Cell>),
    Auto(Reach),
    Nudge,
    Why(Cell),
    Odds(Option<Cell>),
    Review,
    Frontier,
    Stats,
    Code,
    Export(Output),
}

impl OwnCommand for Order {
    fn misplaced(&self, in_another_game: bool) -> Problem {
        match self {
            _ if !in_another_game => Refusal::NoGame.into(),
            Self::At(..) => MinesRefusal::NotAnArmyTurn.into(),
            _ => MinesRefusal::NotMines.into(),
        }
    }

    fn may_start(&self) -> bool {
        matches!(self, Self::At(..) | Self::Auto(_))
    }
}

/// `ROW COL`, and perhaps the tutorials' third number.
pub fn read_numbers(args: &mut Args<'_>) -> Result<GameCommand, Problem> {
    let cell = args.cell()?;
    if args.words_left() > 1 {
        return Err(MinesRefusal::TooManyNumbers.into());
    }
    let action = match args.word().as_deref() {
        None | Some("1") => Action::Open,
        Some("2") => Action::Flag,
        Some("3") => Action::Unflag,
        Some(other) => return Err(MinesRefusal::BadThirdNumber { word: Typed::word(other) }.into()),
    };
    Ok(GameCommand::Own(Box::new(Order::At(action, vec![cell]))))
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
    Some(Click(Box::new(Order::At(action, vec![cell])), Move::At(action, cell).to_string()))
}
