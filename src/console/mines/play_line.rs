//! Checks a line of moves, and plays it as one step.

use super::clause::{Clause, check, idle_note, problem};
use super::game::{Minesweeper, Purpose};
use super::play::{LISTED, finish_step, lay_mines, opened_note};
use super::rulings::Rulings;
use super::tiles::tile;
use super::words::{MinesNote, MinesRefusal};
use crate::console::game::{Change, ChangeKind, Context};
use crate::console::reply::Part;
use crate::console::words::{Cells, Lines, List, Problem, Words};
use crate::save::Tag;
use mineline::Cell;
use mineline::coach::Referee;
use mineline::history::Author;
use mineline::mines::{Action, Game, Move, State, Tile, Win};

/// A line whose first clause is legal. The later ones depend on what that reveals, so each is
/// checked when its turn comes.
pub struct CheckedLine {
    pub clauses: Vec<Clause>,
    first_moves: Vec<(Action, Cell)>,
}

impl Minesweeper {
    pub fn check_line(&self, clauses: Vec<Clause>) -> Result<CheckedLine, Problem> {
        if self.practice().is_some() && self.state().is_over() {
            return Err(MinesRefusal::Answered.into());
        }
        self.check_in_play()?;
        let first_moves = check(&clauses[0], self.game())?;
        if let Some(practice) = self.practice() {
            practice.check_line(&clauses, self.game())?;
        }
        Ok(CheckedLine { clauses, first_moves })
    }

    /// Plays the clauses from left to right. A lesson or a drill sees each move first, and may answer
    /// it in words instead. Returning before `commit` takes back all that the line has played.
    pub fn play_line(
        &mut self,
        line: CheckedLine,
        author: Author,
        cx: &mut Context<'_>,
    ) -> Result<Change, Problem> {
        let Self { history, purpose, referee, .. } = self;
        let clauses = &line.clauses;
        let mut first_moves = Some(line.first_moves);
        let seed = cx.metadata.origin.seed().unwrap_or_default();
        let referee = referee.get_or_insert_with(|| Referee::new(seed));
        let left_before = history.game().safe_cells_left();
        let mut has_tested_flags = false;
        let mut stopped = None;
        let mut rulings = Rulings::default();

        let mut step = history.begin_step(cx.metadata.clock, author);
        'line: for clause in clauses {
            let moves = match first_moves.take().map_or_else(|| check(clause, step.game()), Ok) {
                Ok(moves) => moves,
                // What the line has opened stays open. If it were taken back, a player could add a
                // refused move to any line, and so learn what is under a cell without opening it.
                Err(Problem { code, words }) if step.game().safe_cells_left() < left_before => {
                    stopped =
                        Some(Problem { code, words: Box::new(MinesNote::Stopped { why: words }) });
                    break;
                }
                Err(problem) if has_tested_flags => return Err(after_testing_flags(problem, cx)),
                Err(problem) => return Err(problem),
            };
            for (action, cell) in moves {
                if let Purpose::Practice(practice) = purpose
                    && let Some(parts) = practice.judge(step.game(), action, cell)
                {
                    return Ok(Change { parts, ..Change::new(ChangeKind::Idle(cell), Vec::new()) });
                }
                if action == Action::Open {
                    lay_mines(&mut step, cell, seed, cx.reply.settings)?;
                }
                match referee.play_in(&mut step, Move::At(action, cell)) {
                    Ok(ruling) => rulings.add(&ruling),
                    Err(error) if has_tested_flags => {
                        return Err(after_testing_flags(problem(error, step.game()), cx));
                    }
                    Err(error) => return Err(problem(error, step.game())),
                }
                has_tested_flags |= is_testing_flags(step.game());
                if step.game().state().is_over() {
                    break 'line;
                }
            }
        }
        let is_new_step = step.commit();
        rulings.write(cx.reply);

        let mut change = Change { stopped, ..finish_step(history, is_new_step, cx) };
        if has_tested_flags && cx.metadata.tag(Tag::Assisted) {
            cx.reply.push(Part::Aside(Box::new(MinesNote::TriedFlags)));
        }
        if !is_new_step {
            count_idle_clicks(clauses, &mut change, cx);
        }
        let game = history.game();
        if cx.reply.shows_text() && !game.state().is_over() {
            let is_lesson = matches!(purpose, Purpose::Practice(_));
            let words = narrate(&change.cells, game, left_before, is_lesson)
                .or_else(|| idle_note(clauses.last()?, game));
            change.parts.extend(words.map(Part::Words));
        }
        Ok(change)
    }
}

/// Under `win flags`, placing every flag shows at no risk whether they are all right, so it counts
/// as help. With nothing open it counts even if it wins, since the win was a blind try.
fn is_testing_flags(game: &Game) -> bool {
    let setup = game.setup();
    let is_blind = game.safe_cells_left() + setup.mines() == setup.size().area();
    let has_all_flags = game.flags() == setup.mines() && game.flags() > 0;
    let is_help = match game.state() {
        State::Playing => true,
        State::Lost => false,
        _ => is_blind,
    };
    setup.rules().win() == Win::Flags && game.layout().is_some() && has_all_flags && is_help
}

/// A line that is refused after it has tested the flags is still help, and its refusal says so.
fn after_testing_flags(problem: Problem, cx: &mut Context<'_>) -> Problem {
    let counted = cx.metadata.counts_for_records();
    cx.metadata.tag(Tag::Assisted);
    if !counted {
        return problem;
    }
    let words = Box::new(Lines(vec![problem.words, Box::new(MinesNote::TriedFlags)]));
    Problem { code: problem.code, words }
}

/// A line that changes nothing makes no step, but its cells still count as clicks.
fn count_idle_clicks(clauses: &[Clause], change: &mut Change, cx: &mut Context<'_>) {
    let mut targets = clauses.iter().flat_map(|clause| &clause.targets);
    let clicks = targets.clone().count() as u32;
    cx.metadata.set_idle_clicks(cx.metadata.idle_clicks().saturating_add(clicks));
    if let Some(last) = targets.next_back() {
        change.kind = ChangeKind::Idle(last.cell);
    }
}

/// What the line did, in words. `None` if it did nothing.
fn narrate(changed: &[Cell], game: &Game, left_before: usize, is_lesson: bool) -> Option<Words> {
    let opened = left_before.saturating_sub(game.safe_cells_left());
    let opening = match opened {
        0 => None,
        // A lesson may end with safe cells still covered, so they are not counted down.
        _ if is_lesson => Some(MinesNote::OpenedInLesson { cells: Cells(opened) }),
        _ => Some(opened_note(game, left_before)),
    };
    // Two sentences must still fit one line.
    let most = if opened > 0 { LISTED / 3 } else { LISTED };
    let now = |wanted: Tile| {
        let cells = changed.iter().copied().filter(|&cell| tile(game, cell) == wanted);
        let cells = List::up_to(cells, most);
        if cells.is_empty() { None } else { Some(cells) }
    };
    let notes = [
        now(Tile::Covered).map(|cells| MinesNote::Cleared { cells }),
        now(Tile::Flag).map(|cells| MinesNote::Flagged { cells }),
        now(Tile::Mark).map(|cells| MinesNote::Marked { cells }),
        opening,
    ];
    let notes = notes.into_iter().flatten().map(|note| Box::new(note) as Words);
    notes.reduce(|first, next| Box::new(MinesNote::Joined { first, next }))
}
