//! What a line of moves would do, worked out from what the player can see alone.

use super::careful;
use super::clause::{Clause, Slip, check, idle_note, problem, resolve};
use super::play::LISTED;
use super::tiles::is_open;
use super::words::MinesNote;
use crate::console::game::Doubt;
use crate::console::view::Highlight;
use crate::console::words::{List, Note, Problem, UserText, Words};
use mineline::Cell;
use mineline::mines::{Action, Game, Move, MoveError, Win};
use std::borrow::Cow;
use std::collections::BTreeMap;

/// A line's moves as far as they would be played.
pub struct Forecast {
    pub moves: Vec<(Action, Cell)>,
    /// Why the rest would be refused, after those moves.
    pub stopped: Option<Problem>,
}

/// Checks each clause in full up to the first that could reveal something, and the later ones as far
/// as the visible board allows.
pub fn forecast(game: &Game, clauses: &[Clause]) -> Result<Forecast, Problem> {
    let mut game = Cow::Borrowed(game);
    let mut moves = Vec::new();
    let mut clauses = clauses.iter();
    let mut unplayed_marks = BTreeMap::new();
    while let Some(clause) = clauses.next() {
        let own = check(clause, &game)?;
        moves.extend(&own);
        if clauses.len() == 0 || could_reveal(&own, &game) {
            note_marks(&own, &game, &mut unplayed_marks);
            break;
        }
        for (action, cell) in own.into_iter().filter(|&(action, _)| !opens(action)) {
            game.to_mut().play(Move::At(action, cell)).map_err(|error| problem(error, &game))?;
        }
    }
    for clause in clauses {
        let own = resolve(clause, &game);
        if let Some(error) = own.iter().find_map(|&mv| certain_refusal(mv, &game, &unplayed_marks))
        {
            return Ok(Forecast { moves, stopped: Some(problem(error, &game)) });
        }
        note_marks(&own, &game, &mut unplayed_marks);
        moves.extend(own);
    }
    Ok(Forecast { moves, stopped: None })
}

impl Forecast {
    /// What the line would do in words. If it would stop part of the way, they say why.
    pub fn describe(self, game: &Game, clauses: &[Clause]) -> Option<Words> {
        let Self { mut moves, stopped } = self;
        moves.retain(|&(action, cell)| action == Action::Chord || !is_open(game, cell));
        let describe = |run: &[(Action, Cell)]| {
            let cells = List::up_to(run.iter().map(|&(_, cell)| cell), LISTED);
            Box::new(MinesNote::Will { action: run[0].0, cells }) as Words
        };
        let runs = moves.chunk_by(|a, b| a.0 == b.0).take(LISTED).map(describe);
        let played = runs.reduce(|first, next| Box::new(MinesNote::Then { first, next }));
        match (played, stopped) {
            (Some(first), Some(problem)) if moves.iter().any(|&(action, _)| opens(action)) => {
                Some(Box::new(MinesNote::WillStop { first, why: problem.words }))
            }
            (_, Some(problem)) => Some(problem.words),
            (played, None) => played.or_else(|| idle_note(clauses.last()?, game)),
        }
    }

    /// A reason to hold the line back. Only a `careful` player has it tested against the numbers.
    pub fn doubt(&self, game: &Game, clauses: &[Clause], is_careful: bool) -> Option<Doubt> {
        slip(game, clauses).or_else(|| is_careful.then(|| careful::doubt(game, &self.moves))?)
    }
}

/// The first slip of a line that could open a cell.
fn slip(game: &Game, clauses: &[Clause]) -> Option<Doubt> {
    // Under auto-chord a stray flag opens cells too.
    let can_open = |clause: &&Clause| {
        clause.opens() || clause.action == Action::Flag && game.setup().rules().auto_chord()
    };
    let (words, lit) = match clauses.iter().filter(can_open).find_map(|it| it.slip.clone())? {
        Slip::SpellsCommand { word, name, cells } => {
            let word = UserText::word(&word);
            (Note::SpellsCommand { word, name, cells: List::up_to(cells.clone(), 4) }, cells)
        }
        Slip::FlagVerb { word, cell } => {
            (Note::MayBeFlagVerb { word: UserText::word(&word), cell }, vec![cell])
        }
    };
    Some(Doubt {
        words: Box::new(words),
        highlight: Some(Highlight { lit, ..Highlight::default() }),
    })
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
