//! Plays a line of moves as one step, and foresees what one would do.

use super::exercise::Exercise;
use super::orders::{Clause, Target};
use super::play::{LISTED, lay_mines, opened_note, play, problem, step};
use super::tiles::{is_open, tile};
use super::words::{MinesNote, MinesRefusal};
use crate::console::game::{Change, ChangeKind, CommandResult, Context};
use crate::console::reply::Part;
use crate::console::words::{Lines, List, Problem, Words};
use mineline::Cell;
use mineline::history::{Author, History};
use mineline::mines::{Action, Game, Move, State, Tile, Win};

/// What each cell of a clause comes to on the board as it stands.
fn resolve(clause: &Clause, game: &Game) -> Vec<(Action, Cell)> {
    let action = |&Target { cell, is_click, .. }: &Target| match game.tile(cell) {
        Some(Tile::Open(1..)) if is_click => (Action::Chord, cell),
        _ => (clause.action, cell),
    };
    clause.targets.iter().map(action).collect()
}

/// Checks all of a clause's cells against the board as it stands.
fn check(clause: &Clause, game: &Game) -> Result<Vec<(Action, Cell)>, Problem> {
    for &Target { cell, .. } in clause.targets.iter().filter(|target| target.is_bundled) {
        // A mark is refused only off the board or after the end, which are to be told first.
        game.check(Action::Mark, &[cell]).map_err(|error| problem(error, game))?;
        let is_near = game.size().neighbours(cell).chain([cell]).any(|near| is_open(game, near));
        if clause.action == Action::Open && !is_near {
            return Err(MinesRefusal::FarFromOpen { cell }.into());
        }
    }
    let moves = resolve(clause, game);
    for run in moves.chunk_by(|a, b| a.0 == b.0) {
        let cells: Vec<Cell> = run.iter().map(|&(_, cell)| cell).collect();
        game.check(run[0].0, &cells).map_err(|error| problem(error, game))?;
    }
    Ok(moves)
}

/// Whether every flag is placed just to see if that wins. With nothing open it is a blind try,
/// and otherwise a game that goes on tells, at no risk, that a flag is wrong.
fn is_trying_flags(game: &Game) -> bool {
    let setup = game.setup();
    let is_laid = game.layout().is_some();
    let is_blind = game.safe_cells_left() + setup.mines() == setup.size().area();
    let has_all_flags = game.flags() == setup.mines() && game.flags() > 0;
    let tells = game.state() == State::Playing || is_blind && game.state() != State::Lost;
    setup.rules().win() == Win::Flags && is_laid && has_all_flags && tells
}

pub(super) fn run(
    history: &mut History<Game>,
    clauses: &[Clause],
    mut exercise: Option<&mut (dyn Exercise + 'static)>,
    cx: &mut Context<'_>,
) -> CommandResult {
    let is_opening = |clause: &&Clause| matches!(clause.action, Action::Open | Action::Chord);
    let openings = clauses.iter().filter(is_opening).map(|clause| clause.targets.len()).sum();
    let mut judged = None;
    let seed = cx.metadata.origin.seed().unwrap_or_default();
    let settings = cx.reply.settings;
    let left_before = history.game().safe_cells_left();
    let mut has_tried = false;
    let mut stopped = None;
    let change = step(history, Author::Player, cx, |step| {
        for clause in clauses {
            let moves = match check(clause, step.game()) {
                Ok(moves) => moves,
                // Taking back what has been opened would make the line a mine detector.
                Err(Problem { code, words }) if step.game().safe_cells_left() < left_before => {
                    stopped =
                        Some(Problem { code, words: Box::new(MinesNote::Stopped { why: words }) });
                    break;
                }
                Err(problem) => return Err(problem),
            };
            for (action, cell) in moves {
                if let Some(exercise) = &mut exercise
                    && let Some(parts) = exercise.judge(step.game(), (action, cell), openings)?
                {
                    // Any error takes the line back.
                    judged =
                        Some(Change { parts, ..Change::new(ChangeKind::Idle(cell), Vec::new()) });
                    return Err(MinesRefusal::NotHere.into());
                }
                if action == Action::Open {
                    lay_mines(step, cell, seed, settings)?;
                }
                play(step, Move::At(action, cell))?;
                has_tried |= is_trying_flags(step.game());
                if step.game().state().is_over() {
                    return Ok(());
                }
            }
        }
        Ok(())
    });
    if judged.is_some() {
        return Ok(judged);
    }
    let counted = cx.metadata.counts();
    if has_tried {
        cx.take_help(MinesNote::TriedFlags);
    }
    let mut change = change.map_err(|Problem { code, words }| match counted && has_tried {
        true => {
            Problem { code, words: Box::new(Lines(vec![words, Box::new(MinesNote::TriedFlags)])) }
        }
        false => Problem { code, words },
    })?;
    let mut named = clauses.iter().flat_map(|clause| &clause.targets);
    if change.kind == (ChangeKind::Forward { steps: 0 }) {
        cx.metadata.set_idle_clicks(
            cx.metadata.idle_clicks().saturating_add(named.clone().count() as u32),
        );
        change.kind = named.next_back().map_or(change.kind, |last| ChangeKind::Idle(last.cell));
    }
    if cx.reply.is_read() && !history.game().state().is_over() {
        let words = narrate(&change.cells, history.game(), left_before);
        change
            .parts
            .extend(words.or_else(|| idle_note(clauses.last()?, history.game())).map(Part::Words));
    }
    Ok(Some(Change { stopped, ..change }))
}

fn narrate(changed: &[Cell], game: &Game, left_before: usize) -> Option<Words> {
    // Two sentences must still fit one line.
    let most = if game.safe_cells_left() < left_before { LISTED / 3 } else { LISTED };
    let now = |wanted: Tile| {
        let cells = changed.iter().copied().filter(|&cell| tile(game, cell) == wanted);
        Some(List::up_to(cells, most)).filter(|cells| !cells.is_empty())
    };
    let notes = [
        now(Tile::Covered).map(|cells| MinesNote::Cleared { cells }),
        now(Tile::Flag).map(|cells| MinesNote::Flagged { cells }),
        now(Tile::Mark).map(|cells| MinesNote::Marked { cells }),
        (game.safe_cells_left() < left_before).then(|| opened_note(game, left_before)),
    ];
    let notes = notes.into_iter().flatten().map(|note| Box::new(note) as Words);
    notes.reduce(|first, next| Box::new(MinesNote::Both { first, next }))
}

fn idle_note(clause: &Clause, game: &Game) -> Option<Words> {
    let &(action, cell) = resolve(clause, game).first()?;
    Some(Box::new(match (action, game.tile(cell)) {
        (Action::Chord, _) => MinesNote::NothingToChord { cell },
        (_, Some(Tile::Open(_))) => MinesNote::AlreadyOpen { cell },
        (_, Some(Tile::Flag)) => MinesNote::AlreadyFlagged { cell },
        (_, Some(Tile::Mark)) => MinesNote::AlreadyMarked { cell },
        _ => MinesNote::AlreadyBare { cell },
    }))
}

/// Whether playing a clause could show anything that is hidden.
fn could_tell(clause: &Clause, game: &Game) -> bool {
    let setup = game.setup();
    let rules = game.setup().rules();
    let could_win =
        rules.win() == Win::Flags && game.flags() + clause.targets.len() >= setup.mines();
    matches!(clause.action, Action::Open | Action::Chord) || rules.auto_chord() || could_win
}

/// The clauses are tried out and taken back, up to the first that could tell anything. Those after
/// it are only seen to be on the board.
pub(super) fn preview(
    history: &mut History<Game>,
    clauses: &[Clause],
) -> Result<Option<Words>, Problem> {
    let mut moves = Vec::new();
    let mut is_known = true;
    let tried: Result<(), Option<Problem>> =
        history.record(Default::default(), Author::Machine, |step| {
            for clause in clauses {
                let game = step.game();
                if let Some(off) =
                    clause.targets.iter().find(|it| !is_known && game.tile(it.cell).is_none())
                {
                    return Err(Some(Problem::off_board(off.cell, game.size())));
                }
                let own = if is_known { check(clause, game)? } else { resolve(clause, game) };
                is_known &= !could_tell(clause, game);
                for &(action, cell) in own.iter().filter(|_| is_known) {
                    play(step, Move::At(action, cell))?;
                }
                moves.extend(own);
            }
            Err(None)
        });
    if let Err(Some(problem)) = tried {
        return Err(problem);
    }
    moves.retain(|&(action, cell)| action == Action::Chord || !is_open(history.game(), cell));
    if moves.is_empty() {
        return Ok(clauses.last().and_then(|clause| idle_note(clause, history.game())));
    }
    let will = |run: &[(Action, Cell)]| {
        let cells = List::up_to(run.iter().map(|&(_, cell)| cell), LISTED);
        Box::new(MinesNote::Will { action: run[0].0, cells }) as Words
    };
    let runs = moves.chunk_by(|a, b| a.0 == b.0).take(LISTED).map(will);
    Ok(runs.reduce(|first, next| Box::new(MinesNote::Then { first, next })))
}
