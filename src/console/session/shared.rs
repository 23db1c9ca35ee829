//! The commands that both games have.

use super::{Outcome, Session};
use crate::console::command::Expectation;
use crate::console::reply::{Part, Showing};
use crate::console::words::{Cells, List, Note, Problem, Seen, Stopwatch, Told, Typed, Words};
use mineline::Cell;
use mineline::army::Square;
use mineline::formats::Play;
use mineline::formats::save::{Event, Notation};
use mineline::history::{Author, History, Rewind};
use mineline::mines::{State, Tile};
use std::time::Duration;

/// What undoing or redoing a step involves.
struct StepInfo {
    commands: List<String>,
    checkpoint: usize,
    /// The clock before the step, if the step is a restart, which sets it to zero.
    restart_time: Option<Duration>,
}

fn last_step<G: Rewind<Move: Notation>>(history: &History<G>) -> Option<StepInfo> {
    let step = history.steps().next_back()?;
    let is_restart = step.moves.first().is_some_and(|mv| mv.command() == "restart");
    Some(StepInfo {
        commands: List::of(step.moves.iter().take(4).map(|mv| mv.command()))
            .and_more(step.moves.len().saturating_sub(4)),
        checkpoint: step.checkpoint,
        restart_time: is_restart.then_some(step.time),
    })
}

impl Session {
    /// The board, and what stands under it.
    pub(super) fn show(&mut self, showing: Showing) -> Outcome {
        self.current()?;
        self.reply.is_asked |= matches!(showing, Showing::Asked | Showing::Whole);
        self.reply.push(Part::Board(showing));
        if self.is_army() { self.tell_army_standing(showing) } else { self.tell_standing(None) }
    }

    pub(super) fn view(&mut self, cell: Cell) -> Outcome {
        self.current()?.seen(cell)?;
        self.current_mut()?.viewed = Some(cell);
        if self.settings.reader { self.look(cell) } else { self.show(Showing::Asked) }
    }

    pub(super) fn peek(&mut self) -> Outcome {
        if !self.is_army() {
            self.mines_game()?.layout().ok_or(Problem::NotLaid)?;
        }
        self.assist_unless_over();
        self.reply.show(Part::Answer);
        Ok(())
    }

    fn last_step(&self) -> Result<Option<StepInfo>, Problem> {
        Ok(match &self.current()?.game.play {
            Play::Mines(history) => last_step(history),
            // The computer's opening turn is not the player's to take back.
            Play::Army(history, _) => last_step(history).filter(|_| {
                history.steps().next_back().is_some_and(|step| step.author == Author::Player)
            }),
        })
    }

    fn changed_by(&self, step: &StepInfo) -> Vec<Cell> {
        self.mines_game().map_or(Vec::new(), |game| game.changed_since(step.checkpoint))
    }

    pub(super) fn undo(&mut self) -> Outcome {
        let step = self.last_step()?.ok_or(Problem::NothingToUndo)?;
        let changed = self.changed_by(&step);
        self.assist();
        let game = &mut self.current_mut()?.game;
        game.play.undo();
        game.clock = step.restart_time.unwrap_or(game.clock);
        self.keep(Event::Undo);
        self.tell_retraced(Note::Undone { moves: step.commands }, changed)
    }

    pub(super) fn redo(&mut self) -> Outcome {
        self.current_mut()?.game.play.redo().then_some(()).ok_or(Problem::NothingToRedo)?;
        self.keep(Event::Redo);
        let step = self.last_step()?.ok_or(Problem::NothingToRedo)?;
        if step.restart_time.is_some() {
            self.reset_clock()?;
        }
        let changed = self.changed_by(&step);
        self.tell_retraced(Note::Redone { moves: step.commands }, changed)
    }

    fn tell_retraced(&mut self, note: Note, changed: Vec<Cell>) -> Outcome {
        self.current_mut()?.follow_last_move();
        self.reply.push(Part::Board(Showing::Changed));
        self.reply.say(note);
        if self.is_army() {
            self.tell_army_standing(Showing::Changed)
        } else {
            self.finish_move(changed)
        }
    }

    pub(super) fn reset_clock(&mut self) -> Outcome {
        let game = &mut self.current_mut()?.game;
        (game.clock, game.idle_clicks) = (Duration::ZERO, 0);
        self.keep(Event::Idle);
        Ok(())
    }

    pub(super) fn replay(&mut self) -> Outcome {
        let is_timed = self.is_at_prompt();
        let lines = match &self.current()?.game.play {
            Play::Mines(history) => {
                let mut left = history.start().safe_cells_left();
                retell(history, is_timed, |game| {
                    let opened = std::mem::replace(&mut left, game.safe_cells_left())
                        .saturating_sub(game.safe_cells_left());
                    match game.state() {
                        State::Lost => Some(Note::HitsMine),
                        _ => (opened > 0).then_some(Note::Effect { cells: Cells(opened) }),
                    }
                })
            }
            Play::Army(history, _) => retell(history, is_timed, |game| {
                let (side, event) = game.events_since(0).next_back()?;
                Some(Note::Narrated { told: Box::new(Told(side, event)) })
            }),
        };
        if lines.is_empty() {
            self.reply.answer(Note::NoMoves);
        }
        lines.into_iter().for_each(|line| self.reply.answer(line));
        Ok(())
    }

    pub(super) fn expect(&mut self, expectation: &Expectation) -> Outcome {
        let sitting = self.current()?;
        match *expectation {
            Expectation::State(expected) if expected == sitting.state_name() => {}
            Expectation::State(expected) => {
                return Err(Problem::WrongState { expected, found: sitting.state_name() });
            }
            Expectation::Cell(cell, ref word) => match sitting.seen(cell)? {
                found if is_called(found, word) => {}
                found => {
                    return Err(Problem::WrongTile { cell, expected: Typed::word(word), found });
                }
            },
        }
        self.reply.say(Note::AsExpected);
        Ok(())
    }
}

/// Plays the moves again from the start, with a line for each. `effect` is asked after each.
fn retell<G: Rewind<Move: Notation> + Clone>(
    history: &History<G>,
    is_timed: bool,
    mut effect: impl FnMut(&G) -> Option<Note>,
) -> Vec<Note> {
    let mut game = history.start();
    let moves = history.steps().flat_map(|step| step.moves.iter().map(move |&mv| (step.time, mv)));
    let line = |(number, (time, mv)): (usize, (Duration, G::Move))| Note::Replayed {
        number,
        time: is_timed.then(|| Box::new(Note::At { time: Stopwatch(time) })),
        command: mv.command(),
        effect: game
            .apply(mv)
            .ok()
            .and_then(|()| effect(&game))
            .map(|note| Box::new(note) as Words),
    };
    (1..).zip(moves).map(line).collect()
}

/// Whether `expect` calls what is seen by `word`.
fn is_called(seen: Seen, word: &str) -> bool {
    match seen {
        Seen::Tile(Tile::Open(number)) => word == number.to_string() || number == 0 && word == ".",
        Seen::Tile(Tile::Flag | Tile::WrongFlag) => word == "flag",
        Seen::Tile(Tile::Mark) => word == "mark",
        Seen::Tile(Tile::Mine | Tile::Exploded) => word == "mine",
        Seen::Square(Square::Up(piece)) => piece.to_string().eq_ignore_ascii_case(word),
        Seen::Square(Square::Empty) => word == "." || word == "empty",
        Seen::Tile(_) | Seen::Square(_) => word == "covered",
    }
}
