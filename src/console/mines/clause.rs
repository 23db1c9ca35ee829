//! The clauses of a line of moves, the moves that each makes, and why it may be refused.

use super::tiles::is_open;
use super::words::{MinesNote, MinesRefusal};
use crate::console::words::{CommandText, Problem, Refusal, UserText, Words};
use mineline::Cell;
use mineline::mines::{Action, Game, MoveError, Tile};

/// One verb of a line with its cells. `f 6 14 c 5 15` has two clauses.
pub struct Clause {
    pub action: Action,
    pub targets: Vec<Target>,
    pub slip: Option<Slip>,
}

/// A word of cells that may have been meant as something else.
#[derive(Clone)]
pub enum Slip {
    /// Its letters spell a command, as in `4hint`.
    SpellsCommand { word: String, name: &'static str, cells: Vec<Cell> },
    /// The `f` that names this cell may be the verb, as in `7cf` or `7bf2a`.
    FlagVerb { word: String, cell: Cell },
}

/// A cell that a clause names, and how it was written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Target {
    pub cell: Cell,
    /// It was written with a letter and no verb, as in `12q`, so it chords if it is an open number.
    pub is_click: bool,
    /// It shares a word with other cells, as in `12qrs`. A typing slip can look like that too.
    pub is_bundled: bool,
}

impl Clause {
    pub fn new(action: Action, targets: Vec<Target>) -> Self {
        Self { action, targets, slip: None }
    }

    /// Whether it opens cells, as opposed to putting or lifting flags and marks.
    pub fn opens(&self) -> bool {
        matches!(self.action, Action::Open | Action::Chord)
    }
}

impl Target {
    /// A cell that was given as a row number and a column number.
    pub fn plain(cell: Cell) -> Self {
        Self { cell, is_click: false, is_bundled: false }
    }
}

/// The action on each cell of a clause. A click on an open number is a chord.
pub fn resolve(clause: &Clause, game: &Game) -> Vec<(Action, Cell)> {
    let action = |&Target { cell, is_click, .. }: &Target| match game.tile(cell) {
        Some(Tile::Open(1..)) if is_click => (Action::Chord, cell),
        _ => (clause.action, cell),
    };
    clause.targets.iter().map(action).collect()
}

/// As [`resolve`], unless any of the cells is refused on the board as it is now.
pub(super) fn check(clause: &Clause, game: &Game) -> Result<Vec<(Action, Cell)>, Problem> {
    for &Target { cell, .. } in clause.targets.iter().filter(|target| target.is_bundled) {
        // Report a cell off the board or an ended game first. Only those refuse a mark.
        game.check(Action::Mark, &[cell]).map_err(|error| problem(error, game))?;
        let is_near = game.size().neighbours(cell).chain([cell]).any(|near| is_open(game, near));
        if clause.action == Action::Open && !is_near {
            return Err(Problem::from(match &clause.slip {
                Some(Slip::FlagVerb { word, .. }) => {
                    MinesRefusal::FarWithF { cell, word: UserText::word(word) }
                }
                _ => MinesRefusal::FarFromOpen { cell },
            }));
        }
    }
    let moves = resolve(clause, game);
    for run in moves.chunk_by(|a, b| a.0 == b.0) {
        let cells: Vec<Cell> = run.iter().map(|&(_, cell)| cell).collect();
        game.check(run[0].0, &cells).map_err(|error| problem(error, game))?;
    }
    Ok(moves)
}

/// Why a clause changes nothing.
pub(super) fn idle_note(clause: &Clause, game: &Game) -> Option<Words> {
    let &(action, cell) = resolve(clause, game).first()?;
    Some(Box::new(match (action, game.tile(cell)) {
        (Action::Chord, _) => MinesNote::NothingToChord { cell },
        (_, Some(Tile::Open(_))) => MinesNote::AlreadyOpen { cell },
        (_, Some(Tile::Flag)) => MinesNote::AlreadyFlagged { cell },
        (_, Some(Tile::Mark)) => MinesNote::AlreadyMarked { cell },
        _ => MinesNote::AlreadyBare { cell },
    }))
}

pub(super) fn problem(error: MoveError, game: &Game) -> Problem {
    Problem::from(match error {
        MoveError::OffBoard(cell) => return Problem::off_board(cell, game.size()),
        MoveError::GameOver => return Refusal::GameOver.into(),
        MoveError::Flagged(cell) => {
            MinesRefusal::Flagged { cell, command: CommandText(format!("unflag {cell}")) }
        }
        MoveError::NotOpen(cell) => MinesRefusal::ChordOnCovered { cell },
        MoveError::FlagsDiffer(cell) => {
            let number = game.layout().and_then(|layout| layout.number(cell)).unwrap_or_default();
            MinesRefusal::FlagsDiffer { cell, number, flags: game.flags_around(cell) }
        }
        MoveError::NoFlagsLeft => MinesRefusal::NoFlagsLeft { flags: game.setup().mines() },
        MoveError::TooManyRestarts => MinesRefusal::TooManyRestarts,
        _ => MinesRefusal::NotLaid,
    })
}
