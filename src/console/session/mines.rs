//! Minesweeper moves.

use super::{Outcome, Session};
use crate::console::progress::Progress;
use crate::console::reply::{Data, Part, Showing};
use crate::console::words::{Both, Cells, Clock, List, Note, Problem};
use mineline::formats::code;
use mineline::formats::save::Event;
use mineline::history::{Author, Recorder, Rewind};
use mineline::mines::{Action, Game, Move, MoveError, State, Tile};
use mineline::{Cell, deal};

fn problem(error: MoveError, game: &Game) -> Problem {
    match error {
        MoveError::OffBoard(cell) => Problem::off_board(cell, game.size()),
        MoveError::Flagged(cell) => Problem::Flagged { cell, typed: cell.to_string() },
        MoveError::NotOpen(cell) => Problem::ChordOnCovered { cell },
        MoveError::FlagsDiffer(cell) => {
            let number = game.layout().and_then(|layout| layout.number(cell)).unwrap_or_default();
            Problem::FlagsDiffer { cell, number, flags: game.flags_around(cell) }
        }
        MoveError::NoFlagsLeft => Problem::NoFlagsLeft { flags: game.setup().mines() },
        MoveError::TooManyRestarts => Problem::TooManyRestarts,
        MoveError::GameOver => Problem::GameOver,
        _ => Problem::NotLaid,
    }
}

impl Session {
    pub(super) fn mines_game(&self) -> Result<&Game, Problem> {
        Ok(self.current()?.mines()?.game())
    }

    /// The game, unless it has ended.
    pub(super) fn mines_in_play(&self) -> Result<&Game, Problem> {
        Some(self.mines_game()?).filter(|game| !game.state().is_over()).ok_or(Problem::GameOver)
    }

    pub(super) fn play_cells(&mut self, action: Action, cells: &[Cell]) -> Outcome {
        let game = self.mines_game()?;
        game.check(action, cells).map_err(|error| problem(error, game))?;
        let left_before = game.safe_cells_left();
        if action == Action::Open {
            self.lay_mines(cells[0])?;
        }
        let changed = self.record_step(Author::Player, |step| {
            for &cell in cells {
                if !step.game().state().is_over() {
                    step.play(Move::At(action, cell))?;
                }
            }
            Ok(())
        })?;
        if changed.is_empty() {
            let sitting = self.current_mut()?;
            sitting.game.idle_clicks = sitting.game.idle_clicks.saturating_add(cells.len() as u32);
            (sitting.last_move, sitting.viewed) = (cells.last().copied(), None);
            self.keep(Event::Idle);
        }
        self.reply.push(Part::Board(Showing::Changed));
        if self.narrates && !self.mines_game()?.state().is_over() {
            let listed = List::up_to(changed.iter().copied(), 6);
            self.reply.say(match action {
                _ if changed.is_empty() => idle_notice(action, cells[0], self.mines_game()?),
                Action::Flag => Note::Flagged { cells: listed },
                Action::Mark => Note::Marked { cells: listed },
                Action::Unflag => Note::Cleared { cells: listed },
                _ => self.opened_note(left_before)?,
            });
        }
        self.finish_move(changed)
    }

    pub(super) fn opened_note(&self, left_before: usize) -> Result<Note, Problem> {
        let left = self.mines_game()?.safe_cells_left();
        let cells = Cells(left_before - left);
        Ok(if left == 1 { Note::OpenedButOne { cells } } else { Note::Opened { cells, left } })
    }

    /// Lays the mines for `first`, unless they are laid.
    pub(super) fn lay_mines(&mut self, first: Cell) -> Outcome {
        let game = self.mines_game()?;
        if game.layout().is_some() {
            return Ok(());
        }
        let (seed, mut progress) =
            (self.current()?.game.seed.unwrap_or_default(), Progress::new(self.settings));
        let layout =
            deal::deal_with_progress(game.setup(), seed, first, &mut |used| progress.show(used));
        let layout = layout.map_err(|_| Problem::NoBoardFound { cell: first })?;
        let sitting = self.current_mut()?;
        sitting.game.first_cell = Some(first);
        sitting.mines_mut()?.lay(layout).map_err(|_| Problem::NotLaid)
    }

    /// Makes one step of the moves that `play` makes, stores it, and gives the cells it changed.
    pub(super) fn record_step(
        &mut self,
        author: Author,
        play: impl FnOnce(&mut Recorder<'_, Game>) -> Result<(), MoveError>,
    ) -> Result<Vec<Cell>, Problem> {
        let sitting = self.current_mut()?;
        let (time, history) = (sitting.game.clock, sitting.mines_mut()?);
        let checkpoint = history.game().checkpoint();
        history.record(time, author, play).map_err(|error| problem(error, history.game()))?;
        let (changed, is_step) =
            (history.game().changed_since(checkpoint), history.game().checkpoint() > checkpoint);
        if is_step {
            sitting.follow_last_move();
            self.keep(Event::Step);
        }
        Ok(changed)
    }

    /// Ends the reply to a move: what changed, and then the status or the ending.
    pub(super) fn finish_move(&mut self, changed: Vec<Cell>) -> Outcome {
        if self.settings.reader && self.narrates {
            self.tell_changes(&changed)?;
        }
        self.reply.data(Data::Changed(changed));
        let place = self.record_ending();
        if self.narrates { self.tell_standing(place) } else { Ok(()) }
    }

    pub(super) fn status(&self) -> Result<Note, Problem> {
        let game = self.mines_game()?;
        let (mines, flags, clock) =
            (game.setup().mines(), game.flags(), self.current()?.game.clock);
        Ok(Note::Status {
            mines,
            flags,
            left: mines as isize - flags as isize,
            time: self.is_at_prompt().then(|| Box::new(Note::Time { time: Clock(clock) })),
            no_guess: game.setup().rules().no_guess().then_some(Both("  no-guess", "  无猜")),
        })
    }

    pub(super) fn restart(&mut self) -> Outcome {
        self.mines_game()?;
        self.assist();
        let changed = self.record_step(Author::Player, |step| step.play(Move::Restart))?;
        self.reset_clock()?;
        self.reply.push(Part::Board(Showing::Fresh));
        self.reply.say(Note::Restarted);
        self.reply.data(Data::Changed(changed));
        self.tell_standing(None)
    }

    /// A no-guess board keeps its promise only from the cell that it was laid for.
    pub(super) fn no_guess_start(&self) -> Option<Note> {
        let game = self.mines_game().ok()?;
        let is_needed = game.setup().rules().no_guess() && game.state() == State::Ready;
        self.sitting()?
            .game
            .first_cell
            .filter(|_| is_needed)
            .map(|cell| Note::NoGuessStart { cell })
    }

    pub(super) fn print_code(&mut self) -> Outcome {
        let (sitting, game) = (self.current()?, self.mines_game()?);
        if game.size().rows().max(game.size().cols()) > code::MAX_SIDE {
            return Err(Problem::CodeTooBig);
        }
        let opened = |mv: &Move| match *mv {
            Move::At(Action::Open, cell) => Some(cell),
            _ => None,
        };
        let history = sitting.mines()?;
        let first = history.attempt().iter().find_map(opened).or(sitting.game.first_cell);
        let (layout, first) = game.layout().zip(first).ok_or(Problem::NoFirstCell)?;
        let code = code::write(layout, first).ok_or(Problem::CodeTooBig)?;
        self.reply.show(Part::Code(format!("code {code}")));
        Ok(())
    }
}

fn idle_notice(action: Action, cell: Cell, game: &Game) -> Note {
    match (action, game.tile(cell)) {
        (Action::Chord, _) => Note::NothingToChord { cell },
        (_, Some(Tile::Open(_))) => Note::AlreadyOpen { cell },
        (_, Some(Tile::Flag)) => Note::AlreadyFlagged { cell },
        (_, Some(Tile::Mark)) => Note::AlreadyMarked { cell },
        _ => Note::AlreadyBare { cell },
    }
}
