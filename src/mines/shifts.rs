//! The mines that have been moved during a game, so that going back can put them back.

use super::board::Board;
use super::{Layout, MoveError};
use crate::grid::{Cell, Spot};

#[derive(Clone, Copy, Debug)]
struct Shift {
    from: Spot,
    to: Spot,
    /// The board's checkpoint at the time. The move that follows a shift always changes the board,
    /// so going back to this checkpoint or an earlier one takes the shift back too.
    checkpoint: usize,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Shifts(Vec<Shift>);

fn move_mine(from: Spot, to: Spot, layout: &mut Layout, board: &mut Board) {
    layout.remove_mine(from);
    layout.add_mine(to);
    board.note_moved_mine(from, to);
}

impl Shifts {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether mines have been moved for a move that has not been played yet.
    pub(super) fn await_a_move(&self, board: &Board) -> bool {
        self.0.last().is_some_and(|shift| shift.checkpoint == board.checkpoint())
    }

    /// Moves a mine to a covered cell that has none.
    pub(super) fn add(
        &mut self,
        from: Cell,
        to: Cell,
        layout: &mut Layout,
        board: &mut Board,
    ) -> Result<(), MoveError> {
        let is_open = board.tiles().get(to).is_some_and(|tile| tile.is_open());
        if !layout.is_mine(from) || layout.number(to).is_none() || is_open {
            return Err(MoveError::WrongLayout);
        }
        let shift = Shift {
            from: layout.size().spot(from),
            to: layout.size().spot(to),
            checkpoint: board.checkpoint(),
        };
        move_mine(shift.from, shift.to, layout, board);
        self.0.push(shift);
        Ok(())
    }

    /// Fails if the shifts since the last move have changed an open number. One shift alone may
    /// do that, but together they may not. Only a damaged file fails.
    pub(super) fn check_numbers(&self, layout: &Layout, board: &Board) -> Result<(), MoveError> {
        let latest = self.0.iter().rev().take_while(|shift| shift.checkpoint == board.checkpoint());
        let mut nearby = latest
            .flat_map(|shift| [shift.from, shift.to])
            .flat_map(|spot| layout.size().around(spot));
        let is_changed =
            |spot| board.tiles()[spot].is_open() && board.tiles()[spot].0 != layout.number_at(spot);
        if nearby.any(is_changed) { Err(MoveError::WrongLayout) } else { Ok(()) }
    }

    pub(super) fn rewind(&mut self, checkpoint: usize, layout: &mut Layout, board: &mut Board) {
        while let Some(shift) = self.0.pop_if(|shift| shift.checkpoint >= checkpoint) {
            move_mine(shift.to, shift.from, layout, board);
        }
    }

    /// `layout` as it was before any shift.
    pub(super) fn undone(&self, layout: &Layout) -> Layout {
        let mut layout = layout.clone();
        for shift in self.0.iter().rev() {
            layout.remove_mine(shift.to);
            layout.add_mine(shift.from);
        }
        layout
    }
}
