//! The setting `careful`: finds the reason to hold a line back, from what the player can see alone.

use super::words::MinesNote;
use crate::console::game::Doubt;
use crate::console::view::Highlight;
use crate::console::words::{CommandText, List};
use mineline::Cell;
use mineline::mines::{Action, Game, Move, Tile};
use std::collections::BTreeMap;

/// A doubt if one visible number contradicts the `moves` of a line.
pub(super) fn doubt(game: &Game, moves: &[(Action, Cell)]) -> Option<Doubt> {
    Changes { game, states: BTreeMap::new() }.follow(moves).err()
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Covered,
    Flagged,
    /// A cell that the line opens is taken to be safe, and its number is not known.
    Open,
}

/// The visible board with the changes that a line has made so far. No move is really played, so
/// nothing that is hidden can affect it.
struct Changes<'a> {
    game: &'a Game,
    states: BTreeMap<Cell, State>,
}

impl Changes<'_> {
    /// Goes through the moves, and stops at the first that a number contradicts.
    fn follow(&mut self, moves: &[(Action, Cell)]) -> Result<(), Doubt> {
        for &(action, cell) in moves {
            match (action, self.state(cell)) {
                (Action::Open, State::Covered) => self.open(cell)?,
                (Action::Chord, _) => self.chord(cell)?,
                (Action::Flag, State::Covered) => self.change_flag(cell, State::Flagged)?,
                (Action::Unflag | Action::Mark, State::Flagged) => {
                    self.change_flag(cell, State::Covered)?
                }
                _ => {}
            }
        }
        // Flags are counted only now, so that a line may move a flag in either order.
        for (&cell, &state) in &self.states {
            if state == State::Flagged && self.game.tile(cell) != Some(Tile::Flag) {
                self.check_flag_counts(cell)?;
            }
        }
        Ok(())
    }

    fn state(&self, cell: Cell) -> State {
        match (self.states.get(&cell), self.game.tile(cell)) {
            (Some(&state), _) => state,
            (None, Some(Tile::Open(_))) => State::Open,
            (None, Some(Tile::Flag)) => State::Flagged,
            (None, _) => State::Covered,
        }
    }

    fn number(&self, cell: Cell) -> Option<usize> {
        match self.game.tile(cell)? {
            Tile::Open(number) => Some(number.into()),
            _ => None,
        }
    }

    /// The visible numbers that touch `cell`, each with its own cell.
    fn numbers_around(&self, cell: Cell) -> Vec<(Cell, usize)> {
        let neighbours = self.game.size().neighbours(cell);
        neighbours.filter_map(|near| Some((near, self.number(near)?))).collect()
    }

    fn count_around(&self, cell: Cell, state: State) -> usize {
        self.game.size().neighbours(cell).filter(|&near| self.state(near) == state).count()
    }

    fn open(&mut self, cell: Cell) -> Result<(), Doubt> {
        let numbers = self.numbers_around(cell);
        for &(at, number) in &numbers {
            if self.count_around(at, State::Covered) + self.count_around(at, State::Flagged)
                == number
            {
                return Err(self.opens_mine(cell, at, number));
            }
        }
        // A cell that touches no number matters to none, so a huge range stores little.
        if !numbers.is_empty() {
            self.states.insert(cell, State::Open);
        }
        Ok(())
    }

    /// The line leaves the number `at` too few cells for its mines, once it opens `cell`.
    fn opens_mine(&self, cell: Cell, at: Cell, number: usize) -> Doubt {
        let is_opened = |near: &Cell| *near == cell || self.states.get(near) == Some(&State::Open);
        let cells: Vec<Cell> = self.game.size().neighbours(at).filter(is_opened).collect();
        let why = match cells[..] {
            [_] => MinesNote::OpensMine { cell, at, number },
            _ => MinesNote::OpensAmongMines { cells: List::of(cells).with_and(), at, number },
        };
        contradiction(cell, at, why)
    }

    /// Opens the other neighbours of a visible number that has exactly its flags.
    fn chord(&mut self, cell: Cell) -> Result<(), Doubt> {
        if self.number(cell) != Some(self.count_around(cell, State::Flagged)) {
            return Ok(());
        }
        for near in self.game.size().neighbours(cell) {
            if self.state(near) == State::Covered {
                self.open(near)?;
            }
        }
        Ok(())
    }

    fn change_flag(&mut self, cell: Cell, state: State) -> Result<(), Doubt> {
        let numbers = self.numbers_around(cell);
        if numbers.is_empty() {
            return Ok(());
        }
        self.states.insert(cell, state);
        if self.game.setup().rules().auto_chord() {
            for (at, _) in numbers {
                self.chord(at).map_err(|doubt| blame_flag(cell, state, doubt))?;
            }
        }
        Ok(())
    }

    /// Fails if a number beside the flag on `cell` has more flags than it shows.
    fn check_flag_counts(&self, cell: Cell) -> Result<(), Doubt> {
        for (at, number) in self.numbers_around(cell) {
            let flags = self.count_around(at, State::Flagged);
            if flags > number {
                return Err(contradiction(
                    cell,
                    at,
                    MinesNote::OverFlags { cell, at, number, flags },
                ));
            }
        }
        Ok(())
    }
}

/// A doubt with `cell` in brackets and the number `at` lit.
fn contradiction(cell: Cell, at: Cell, why: MinesNote) -> Doubt {
    let highlight = Highlight { marked: Some(cell), lit: vec![at], ..Highlight::default() };
    Doubt { words: Box::new(why), highlight: Some(highlight) }
}

/// The player typed the flag, and not the cells that auto-chord would open because of it.
fn blame_flag(cell: Cell, state: State, doubt: Doubt) -> Doubt {
    let action = if state == State::Flagged { Action::Flag } else { Action::Unflag };
    let words = Box::new(MinesNote::SetsOffChord {
        command: CommandText(Move::At(action, cell).to_string()),
        why: doubt.words,
    });
    let highlight = doubt.highlight.map(|lit| Highlight { marked: Some(cell), ..lit });
    Doubt { words, highlight }
}
