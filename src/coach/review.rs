//! Judges the cells that a player opened, by what the player could know at the time.

use super::easiest::Easiest;
use super::game_solver::GameSolver;
use super::judge::{Judge, Judgement};
use super::replay::{FirstCell, Opening, play_watching};
use super::wrong_flag::{WrongFlag, name_easiest_cells, wrong_flags};
use crate::grid::Cell;
use crate::history::{Author, History, Rewind};
use crate::mines::{Action, Game, Move, State, Tile, Win};
use std::collections::BTreeSet;

/// What [`review`] finds in a game.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Review {
    /// One for each cell that the player opened, by `open`, `chord` or auto-chord, in order.
    pub judgements: Vec<Judgement>,
    /// The wrong flags that made a chord or auto-chord open a mine, in order, up to eight for each
    /// loss. A wrong flag that no chord relied on is not listed.
    pub wrong_flags: Vec<WrongFlag>,
    /// The player's moves that changed nothing, in a step of several moves that changed something.
    pub idle_moves: usize,
    /// How many moves put or lifted a flag or a mark that was of no use in opening or winning.
    pub unused_flags: usize,
}

impl Review {
    /// Makes each needless choice name the safe cell that a hint would have given. In a huge game
    /// the budget reaches only the latest ones. `history` is the one that was reviewed.
    pub fn name_easiest_cells(&mut self, history: &History<Game>) {
        let mut easiest = Easiest::new(history.game());
        name_easiest_cells(&mut self.wrong_flags, &mut easiest);
        for judgement in self.judgements.iter_mut().rev().filter(|it| it.flag.is_none()) {
            easiest.name_in(&mut judgement.choice, judgement.checkpoint);
        }
    }
}

/// Judges each cell that the player opened, by what could be known at the time.
///
/// ```
/// use mineline::coach::{self, Choice};
/// use mineline::mines::{Game, Layout, Win};
/// use mineline::{Cell, Size, history::History};
///
/// // One row: `. * . . *`.
/// let layout = Layout::new(Size::new(1, 5)?, [Cell::new(1, 2), Cell::new(1, 5)])?;
/// let mut history = History::new(Game::with_layout(layout, Win::Open));
/// history.play("open 1 1".parse()?)?;
///
/// let first = coach::review(&history).judgements[0];
/// assert_eq!(first.cell, Cell::new(1, 1));
/// assert_eq!(first.choice, Choice::Forced);
/// assert!((first.risk - 0.4).abs() < 1e-9);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn review(history: &History<Game>) -> Review {
    review_watching(history, |_, _| {})
}

/// As [`review`]. `watch` is shown each judgement with the game as it stood.
pub fn review_watching(history: &History<Game>, mut watch: impl FnMut(&Game, Judgement)) -> Review {
    let mut game = history.start();
    let rules = game.setup().rules();
    let mut judge = Judge::new(&game);
    let mut first_cell = FirstCell::of(&game);
    let mut review = Review::default();
    let mut used_flags = BTreeSet::new();
    let mut acting_flags = BTreeSet::new();
    for (number, step) in (1..).zip(history.steps()) {
        for &mv in step.moves {
            let checkpoint = game.checkpoint();
            play_watching(&mut game, mv, step.author, |game, Opening { cell, wrong_flags }| {
                let was_spared = first_cell.spares(game, cell);
                if step.author == Author::Player
                    && let Some(mut judgement) = judge.judge(game, number, cell, was_spared)
                {
                    judgement.flag = wrong_flags.first().copied();
                    watch(game, judgement);
                    review.judgements.push(judgement);
                }
            });
            match mv {
                Move::ShiftMine(..) => {}
                Move::Restart => judge.game_solver = GameSolver::new(&game),
                _ if step.author == Author::Machine => {}
                _ if game.checkpoint() == checkpoint => review.idle_moves += 1,
                Move::At(Action::Chord, cell) => {
                    let is_right_flag = |near: &Cell| game.tile(*near) == Some(Tile::Flag);
                    used_flags.extend(game.size().neighbours(cell).filter(is_right_flag))
                }
                Move::At(Action::Open, _) => {}
                Move::At(action, cell) => {
                    review.unused_flags += 1;
                    let acts_alone = rules.auto_chord() || rules.win() == Win::Flags;
                    if acts_alone && action == Action::Flag {
                        acting_flags.insert(cell);
                    }
                }
            }
        }
    }
    // Mines may move under a flag after it is put, so only the last layout shows it to be right.
    let is_mine = |&cell: &Cell| game.layout().is_some_and(|layout| layout.is_mine(cell));
    used_flags.extend(acting_flags.into_iter().filter(is_mine));
    review.unused_flags = review.unused_flags.saturating_sub(used_flags.len());
    if review.judgements.iter().any(|judgement| judgement.flag.is_some()) {
        review.wrong_flags = wrong_flags(history);
    }
    review
}

/// If the game is lost: the game as it stood just before the fatal cell was opened, and that cell.
pub fn before_loss(history: &History<Game>) -> Option<(Game, Cell)> {
    fatal_opening(history).map(|(game, opening)| (game, opening.cell))
}

fn fatal_opening(history: &History<Game>) -> Option<(Game, Opening)> {
    let ended = history.game();
    if ended.state() != State::Lost {
        return None;
    }
    let step = history.steps().next_back()?;
    let mut game = ended.clone();
    let mut found = None;
    game.rewind(step.checkpoint);
    for &mv in step.moves {
        play_watching(&mut game, mv, step.author, |game, opening| {
            if found.is_none() && ended.tile(opening.cell) == Some(Tile::Exploded) {
                found = Some((game.checkpoint(), opening));
            }
        });
    }
    let (checkpoint, opening) = found?;
    game.rewind(checkpoint);
    Some((game, opening))
}

/// Judges the cell that lost the game, if it is lost.
pub fn verdict(history: &History<Game>) -> Option<Judgement> {
    let (game, Opening { cell, wrong_flags }) = fatal_opening(history)?;
    let mut judgement = Judge::new(&game).judge(&game, history.steps().len(), cell, false)?;
    if wrong_flags.is_empty() {
        Easiest::new(&game).name_in(&mut judgement.choice, judgement.checkpoint);
    }
    Some(Judgement { flag: wrong_flags.first().copied(), ..judgement })
}
