//! Moves that good play never makes: naming an open cell again, flags and bad input. Each trial has
//! a game of its own, since the program may not recover from it.

use super::board::{Board, FLAG, Symbols};
use super::checker::Checker;
use super::finding::{Fault, Kind};
use super::game::Game;
use super::program::{Program, State};
use super::rules::{self, Evidence, Proven};
use super::template::Template;
use crate::Cell;

/// How many games may be lost on the way to the position that a trial needs.
const TRIES: usize = 8;

impl<P: Program> Checker<P> {
    /// Runs every trial once. It returns false, and does nothing, unless a game has shown that
    /// moves work.
    pub fn run_trials(&mut self) -> bool {
        if !self.has_opened_cell || self.findings.contains_key(&Kind::WrongCell) {
            return false;
        }
        self.try_bad_input();
        // Another hang would cost seconds for each trial.
        if !self.is_stuck() {
            self.try_repeats();
            if let Some(flag) = self.controls.flag.clone() {
                self.try_flags(&flag);
            }
        }
        true
    }

    /// Plays until the game is surely on, and `wanted` finds what it needs on the board.
    fn reach<T>(&mut self, wanted: impl Fn(&Board) -> Option<T>) -> Option<(Game, T)> {
        for _ in 0..TRIES {
            if self.program.is_out_of_time() {
                break;
            }
            let mut game = self.start_game()?;
            while let Some(cell) = self.choose(&game) {
                if !self.open(&mut game, cell) {
                    self.memory.add(&game.board, Some(cell));
                    if game.moves.len() > 1 && self.is_stuck() {
                        return None;
                    }
                    break;
                } else if let (None, Some(found)) = (&game.new_prompt, wanted(&game.board)) {
                    return Some((game, found));
                }
            }
        }
        None
    }

    /// The commonest fault of all: each naming of an open cell counts toward the win.
    fn try_repeats(&mut self) {
        let Some((mut game, number)) = self.reach(|board| {
            let number = board.cells_with(|symbol| symbol.is_ascii_digit()).pop();
            number.filter(|_| !Proven::by(board).safe.is_empty())
        }) else {
            return;
        };
        let open = self.controls.open.clone();
        let times = game.board.size.area();
        let mut reply = self.send(&mut game, &open, number);
        if reply.state == State::Silent {
            // Waiting for each of these silences would take seconds.
            let lines = open.lines(number, self.judge.frame.first_letter);
            game.moves.extend(vec![lines.join("\n"); times]);
            reply = self.program.send(&vec![lines; times].concat());
        }
        // After any other question, the next lines could be taken for something else.
        for _ in 0..times {
            if !self.judge.asks_for_move(&reply)
                || self.judge.has_surely_ended(&reply)
                || self.program.is_out_of_time()
            {
                break;
            }
            reply = self.send(&mut game, &open, number);
        }
        if !self.judge.asks_for_move(&reply) && reply.state == State::Waiting {
            reply = self.program.wait();
        }
        let fault = match reply.state {
            State::Crashed => Fault::Crashed,
            _ if self.judge.has_surely_ended(&reply) => Fault::EndedByRepeats,
            _ => return,
        };
        self.record(&game, Evidence::new(fault, &game.board, vec![number]));
    }

    /// Flags a mine, flags an open cell, and then opens a cell elsewhere.
    fn try_flags(&mut self, flag: &Template) {
        let Some((mut game, (mine, number, safe))) = self.reach(|board| {
            let proven = Proven::by(board);
            let number = board.cells_with(|symbol| symbol.is_ascii_digit()).pop()?;
            // With a second mine, the flag cannot win the game.
            Some((*proven.mines.get(1)?, number, safe_move(board, &proven)?))
        }) else {
            return;
        };
        let symbols = self.judge.symbols;
        self.send(&mut game, flag, mine);
        let reply = self.program.wait();
        let printed = self.judge.board_in_play(&reply);
        let new = printed.as_ref().and_then(|board| symbols.unknown_in(board).pop());
        let with_flag = Symbols { flag: new, ..symbols };
        let flagged = game.board.with(FLAG, &[mine]);
        let evidence = match printed.and_then(|board| with_flag.translate(&board)) {
            _ if reply.state == State::Crashed => {
                Some(Evidence::new(Fault::Crashed, &game.board, vec![mine]))
            }
            Some(board) if board == flagged && reply.state == State::Waiting => None,
            Some(board)
                if board != game.board
                    && self.judge.asks_for_move(&reply)
                    && board.cells_with(|it| it == FLAG).len() <= 1 =>
            {
                Some(Evidence::new(Fault::FlagChangedCells, &board, board.differences(&game.board)))
            }
            // A program may also fail because it does not know this move.
            _ if self.judge.has_surely_ended(&reply)
                && !matches!(reply.state, State::Exited(1..)) =>
            {
                Some(Evidence::new(Fault::FlagEndedGame, &game.board, vec![mine]))
            }
            _ => return self.unseen_flag = game.moves.pop(),
        };
        self.checked.insert(Kind::Flag);
        game.board = flagged;
        let evidence = evidence.or_else(|| {
            let reply = self.send(&mut game, flag, number);
            let board = with_flag.translate(&self.judge.board_in_play(&reply)?)?;
            let changed = rules::changed_numbers(&game.board, &board);
            Evidence::of_any(Fault::FlagChangedCells, &board, changed)
                .filter(|_| self.judge.asks_for_move(&reply))
        });
        let evidence = evidence.or_else(|| {
            let reply = self.send(&mut game, &self.controls.open.clone(), safe);
            let board = with_flag.translate(&self.judge.board_in_play(&reply)?)?;
            (board.is_open(safe) && board.at(mine) != FLAG && self.judge.asks_for_move(&reply))
                .then(|| Evidence::new(Fault::FlagVanished, &board, vec![mine]))
        });
        if let Some(evidence) = evidence {
            self.record(&game, evidence);
        }
    }

    fn try_bad_input(&mut self) {
        let size = self.judge.frame.size;
        let open = self.controls.open.clone();
        for (template, cell) in [
            (open.with_letter_for_row(), Cell::new(1, 2)),
            (open.clone(), Cell::new(size.rows() + 1, 2)),
            (open.clone(), Cell::new(2, size.cols() + 1)),
            (open.clone(), Cell::new(0, 2)),
            (open, Cell::new(99_999, 99_999)),
        ] {
            let Some((mut game, ())) =
                self.reach(|board| (!rules::looks_finished(board)).then_some(()))
            else {
                return;
            };
            self.checked.insert(Kind::BadInput);
            let reply = self.send(&mut game, &template, cell);
            let (fault, board) = match reply.state {
                State::Crashed => (Fault::BadInputCrashed, None),
                State::Exited(status @ 1..) if !self.judge.end_statuses.contains(&status) => {
                    (Fault::BadInputFailed(status), None)
                }
                State::Endless => (Fault::BadInputLooped, None),
                _ => {
                    let board = self
                        .judge
                        .board_in_play(&reply)
                        .and_then(|it| self.judge.symbols.translate(&it));
                    let has_changed =
                        |board: &Board| !rules::newly_open(&game.board, board).is_empty();
                    match board
                        .filter(|board| has_changed(board) && self.judge.asks_for_move(&reply))
                    {
                        Some(board) => (Fault::BadInputChangedGame, Some(board)),
                        None => continue,
                    }
                }
            };
            let board = board.unwrap_or_else(|| game.board.clone());
            return self
                .record(&game, Evidence::new(fault, &board, board.differences(&game.board)));
        }
    }
}

/// A safe cell that cannot win the game.
fn safe_move(board: &Board, proven: &Proven) -> Option<Cell> {
    proven.safe.iter().copied().find(|&cell| !proven.safe_beyond(cell, board).is_empty())
}
