//! What a line of moves would do, worked out from what the player can see alone.

use super::clause::{check, idle_note, resolve};
use super::play::{LISTED, problem};
use super::tiles::is_open;
use super::words::MinesNote;
use crate::console::game_command::Clause;
use crate::console::words::{List, Problem, Words};
use mineline::Cell;
use mineline::history::{Author, History};
use mineline::mines::{Action, Game, Move, MoveError, Win};
use std::collections::BTreeMap;

/// A line's moves as far as they would be played.
pub(super) struct Trial {
    pub(super) moves: Vec<(Action, Cell)>,
    /// Why the rest would be refused, after those moves.
    pub(super) stopped: Option<Problem>,
}

/// What the line would do in words, or why it would be refused.
pub(super) fn preview_line(
    history: &mut History<Game>,
    clauses: &[Clause],
) -> Result<Option<Words>, Problem> {
    let Trial { mut moves, stopped } = try_out(history, clauses)?;
    let game = history.game();
    moves.retain(|&(action, cell)| action == Action::Chord || !is_open(game, cell));
    let describe = |run: &[(Action, Cell)]| {
        let cells = List::up_to(run.iter().map(|&(_, cell)| cell), LISTED);
        Box::new(MinesNote::Will { action: run[0].0, cells }) as Words
    };
    let runs = moves.chunk_by(|a, b| a.0 == b.0).take(LISTED).map(describe);
    let played = runs.reduce(|first, next| Box::new(MinesNote::Then { first, next }));
    match (played, stopped) {
        (Some(first), Some(Problem { code, words }))
            if moves.iter().any(|&(action, _)| opens(action)) =>
        {
            Err(Problem { code, words: Box::new(MinesNote::WillStop { first, why: words }) })
        }
        (_, Some(problem)) => Err(problem),
        (Some(words), None) => Ok(Some(words)),
        (None, None) => Ok(clauses.last().and_then(|clause| idle_note(clause, game))),
    }
}

/// Plays the clauses up to the first that could reveal something, and checks the later ones as far
/// as the visible board allows. The step is never committed, so the game ends up as it was.
pub(super) fn try_out(history: &mut History<Game>, clauses: &[Clause]) -> Result<Trial, Problem> {
    let mut step = history.begin_step(Default::default(), Author::Machine);
    let mut moves = Vec::new();
    let mut clauses = clauses.iter();
    let mut unplayed_marks = BTreeMap::new();
    for clause in clauses.by_ref() {
        let own = check(clause, step.game())?;
        moves.extend(&own);
        if could_reveal(&own, step.game()) {
            note_marks(&own, step.game(), &mut unplayed_marks);
            break;
        }
        for (action, cell) in own.into_iter().filter(|&(action, _)| !opens(action)) {
            step.play(Move::At(action, cell)).map_err(|error| problem(error, step.game()))?;
        }
    }
    for clause in clauses {
        let own = resolve(clause, step.game());
        if let Some(error) =
            own.iter().find_map(|&mv| certain_refusal(mv, step.game(), &unplayed_marks))
        {
            return Ok(Trial { moves, stopped: Some(problem(error, step.game())) });
        }
        note_marks(&own, step.game(), &mut unplayed_marks);
        moves.extend(own);
    }
    Ok(Trial { moves, stopped: None })
}

fn opens(action: Action) -> bool {
    matches!(action, Action::Open | Action::Chord)
}

/// Keeps the last flag, mark or unflag of each covered cell, for moves that the trial does not play.
fn note_marks(moves: &[(Action, Cell)], game: &Game, marks: &mut BTreeMap<Cell, Action>) {
    for &(action, cell) in moves {
        if !opens(action) && !is_open(game, cell) {
            marks.insert(cell, action);
        }
    }
}

/// Why a move is refused whatever the earlier moves of its line reveal. Opening cells never lifts
/// a flag or changes a number, so only the line's own `marks` can change those.
fn certain_refusal(
    (action, cell): (Action, Cell),
    game: &Game,
    marks: &BTreeMap<Cell, Action>,
) -> Option<MoveError> {
    if action == Action::Open
        && let Some(&last) = marks.get(&cell)
    {
        return (last == Action::Flag).then_some(MoveError::Flagged(cell));
    }
    let has_new_marks = || game.size().neighbours(cell).any(|near| marks.contains_key(&near));
    match game.check(action, &[cell]) {
        Err(error @ (MoveError::OffBoard(_) | MoveError::Flagged(_))) => Some(error),
        Err(error @ MoveError::FlagsDiffer(_)) if !has_new_marks() => Some(error),
        _ => None,
    }
}

/// Whether playing these moves could show anything that is hidden.
fn could_reveal(moves: &[(Action, Cell)], game: &Game) -> bool {
    let rules = game.setup().rules();
    let could_win = rules.win() == Win::Flags && game.flags() + moves.len() >= game.setup().mines();
    let opens_a_cell = |&(action, cell): &(Action, Cell)| {
        action == Action::Chord || action == Action::Open && !is_open(game, cell)
    };
    moves.iter().any(opens_a_cell) || rules.auto_chord() || could_win
}
