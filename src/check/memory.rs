//! Chooses moves, and remembers the boards of earlier games. Many programs seed their mines by the
//! second, or never, so games repeat. No finding rests on this memory.

use super::board::Board;
use crate::Cell;
use crate::random::Random;
use crate::solver::odds;

pub(super) struct Memory {
    random: Random,
    /// The last boards of games that differ from each other.
    distinct: Vec<Board>,
    /// The latest game's last board, and the guesses that ended games on those mines.
    latest: Option<(Board, Vec<Cell>)>,
}

/// Whether two boards could have the same mines.
fn agree(a: &Board, b: &Board) -> bool {
    a.size.cells().all(|cell| a.number(cell).zip(b.number(cell)).is_none_or(|(a, b)| a == b))
}

impl Memory {
    pub(super) fn new(seed: u64) -> Self {
        Self { random: Random::new(seed), distinct: Vec::new(), latest: None }
    }

    pub(super) fn boards(&self) -> usize {
        self.distinct.len()
    }

    /// One of the covered cells with the least risk, if any may be safe.
    pub(super) fn choose(&mut self, board: &Board, total: Option<usize>) -> Option<Cell> {
        let by_numbers = odds(&board.position(None)).ok()?;
        // The total only helps to guess. Cells that it alone calls mines are tried, as it may be wrong.
        let by_total = odds(&board.position(total)).ok();
        let fatal =
            self.latest.as_ref().filter(|it| agree(&it.0, board)).map_or(&[][..], |it| &it.1);
        let risk = |(cell, chance): (Cell, f64)| match chance {
            0.0 => (cell, -1.0),
            _ if fatal.contains(&cell) => (cell, 1.0),
            _ => (cell, by_total.as_ref().and_then(|odds| odds.chance(cell)).unwrap_or(chance)),
        };
        let risks: Vec<(Cell, f64)> =
            by_numbers.cells().filter(|it| it.1 < 1.0).map(risk).collect();
        let least = risks.iter().map(|it| it.1).min_by(f64::total_cmp)?;
        let best: Vec<Cell> = risks.iter().filter(|it| it.1 == least).map(|it| it.0).collect();
        self.random.pick(&best)
    }

    /// Notes a game's last board, and the move that ended it.
    pub(super) fn add(&mut self, board: &Board, last_move: Option<Cell>) {
        let mut fatal =
            self.latest.take().filter(|it| agree(&it.0, board)).map_or(Vec::new(), |it| it.1);
        fatal.extend(last_move);
        self.latest = Some((board.clone(), fatal));
        match self.distinct.iter_mut().find(|known| agree(known, board)) {
            Some(known) if known.open_cells().len() < board.open_cells().len() => {
                *known = board.clone()
            }
            Some(_) => {}
            None => self.distinct.push(board.clone()),
        }
    }
}
