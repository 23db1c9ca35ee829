//! Decides what the answer to a move shows. A program's words mean nothing here: they are only
//! compared with the words that it used before.

use super::board::{Board, Symbols};
use super::finding::Fault;
use super::frame::{Frame, bare_text};
use super::game::Game;
use super::program::{Reply, State};
use super::rules::{self, Evidence, Proven};
use crate::Cell;
use std::collections::BTreeSet;

/// What has been learnt about how the program prints.
pub(super) struct Judge {
    pub(super) frame: Frame,
    pub(super) symbols: Symbols,
    pub(super) total: Option<usize>,
    /// The questions after which the program took a move.
    pub(super) move_prompts: BTreeSet<String>,
    /// The questions that it asked after a game, as in a menu.
    pub(super) end_prompts: BTreeSet<String>,
    /// The statuses with which it exited after a game.
    pub(super) end_statuses: BTreeSet<u32>,
}

pub(super) enum Outcome {
    /// The game goes on from this board, which was read with these symbols.
    Opened(Board, Symbols),
    /// The game is over. Its last board is as far as it is known.
    Ended(Board),
    /// Nothing opened, or the board could not be read.
    Unclear,
}

pub(super) struct Verdict {
    pub(super) outcome: Outcome,
    pub(super) faults: Vec<Evidence>,
}

impl Judge {
    pub(super) fn new(frame: Frame, total: Option<usize>) -> Self {
        let symbols = Symbols { covered: frame.covered, blank: None, flag: None };
        let (move_prompts, end_prompts, end_statuses) = Default::default();
        Self { frame, symbols, total, move_prompts, end_prompts, end_statuses }
    }

    /// The last line of a reply without its digits, or nothing if that is a row of the board.
    pub(super) fn prompt(&self, reply: &Reply) -> String {
        let last = reply.lines.iter().rposition(|line| !line.trim().is_empty());
        let last_row = self.frame.boards(&reply.lines).pop().map(|(_, line)| line);
        let line = last.filter(|_| last != last_row).map_or("", |last| &reply.lines[last]);
        bare_text(line)
    }

    pub(super) fn asks_for_move(&self, reply: &Reply) -> bool {
        reply.state == State::Waiting && self.move_prompts.contains(&self.prompt(reply))
    }

    /// Whether a reply shows a board that is wholly covered.
    pub(super) fn shows_new_game(&self, reply: &Reply) -> bool {
        let covered = [self.frame.covered, self.symbols.covered];
        let is_new = |board: &Board| covered.iter().any(|it| board.symbols.iter().all(|c| c == it));
        self.frame.boards(&reply.lines).iter().any(|(board, _)| is_new(board))
    }

    /// Whether the program has done what it does at the end of a game.
    pub(super) fn has_surely_ended(&self, reply: &Reply) -> bool {
        matches!(reply.state, State::Exited(_))
            || !self.asks_for_move(reply) && self.end_prompts.contains(&self.prompt(reply))
            || self.shows_new_game(reply)
    }

    /// The last board of a reply that could be one of a game in play.
    pub(super) fn board_in_play(&self, reply: &Reply) -> Option<Board> {
        let mut boards = self.frame.boards(&reply.lines).into_iter().map(|(board, _)| board);
        boards
            .rfind(|board| self.possible_symbols(board).iter().any(|it| it.could_be_in_play(board)))
    }

    /// What the symbols of a board may mean. While the blank is not known, one new symbol may be it.
    /// But a first board of spaces may also be followed by boards on which the space is the blank.
    fn possible_symbols(&self, board: &Board) -> Vec<Symbols> {
        let known = self.symbols;
        let (&[new], None) = (&known.unknown_in(board)[..], known.blank) else {
            return vec![known];
        };
        let swapped = Symbols { covered: new, blank: Some(' '), ..known };
        let swapped = Some(swapped).filter(|_| known.covered == ' ');
        [Symbols { blank: Some(new), ..known }].into_iter().chain(swapped).collect()
    }

    /// Reads the board after `cell` was named. A new symbol may also be a mine that has gone off, so
    /// it is the blank only if the cell was safe, or if it came with a flood's numbers.
    fn read(
        &self,
        reply: &Reply,
        before: &Board,
        cell: Cell,
        is_safe: bool,
    ) -> Option<(Board, Symbols)> {
        let printed = self.board_in_play(reply)?;
        let read = |symbols: Symbols| {
            let board = symbols.translate(&printed)?;
            let explains_new_symbol = || {
                let opened = rules::newly_open(before, &board);
                let has_numbers = opened.iter().any(|&cell| printed.at(cell).is_ascii_digit());
                board.is_open(cell)
                    && (is_safe || has_numbers)
                    && rules::numbers(&board, None).is_none()
            };
            (symbols == self.symbols || explains_new_symbol()).then_some((board, symbols))
        };
        let mut readings: Vec<_> =
            self.possible_symbols(&printed).into_iter().filter_map(read).collect();
        readings.pop().filter(|_| readings.is_empty())
    }

    /// Judges the `reply` to opening `cell`.
    pub(super) fn opening(&self, game: &Game, cell: Cell, reply: &Reply) -> Verdict {
        let before = &game.board;
        let unclear = |faults| Verdict { outcome: Outcome::Unclear, faults };
        let failure = match reply.state {
            State::Crashed => Some(Fault::Crashed),
            State::Silent => Some(Fault::NoAnswer),
            State::Endless => Some(Fault::Endless),
            State::Waiting | State::Exited(_) => None,
        };
        match failure {
            // After a new question, the move may have gone to a menu, where it was not legal.
            Some(_) if game.new_prompt.is_some() => return unclear(Vec::new()),
            Some(fault) => return unclear(vec![Evidence::new(fault, before, vec![cell])]),
            None => {}
        }
        let is_safe = Proven::by(before).safe.contains(&cell);
        let Some((after, symbols)) = self.read(reply, before, cell, is_safe) else {
            return self.ending(game, cell, None, reply);
        };
        let is_asking = self.asks_for_move(reply);
        let changed = rules::changed_numbers(before, &after);
        if !changed.is_empty() {
            return match is_asking && after.is_open(cell) && !self.shows_new_game(reply) {
                true => unclear(vec![Evidence::new(Fault::NumberChanged, &after, changed)]),
                false => self.ending(game, cell, None, reply),
            };
        }
        let goes_on = match is_asking {
            true => !rules::newly_open(before, &after).is_empty(),
            false => after.is_open(cell) && self.may_go_on(reply, &after),
        };
        if !goes_on {
            return self.ending(
                game,
                cell,
                Some(after).filter(|it| is_safe && it.is_open(cell)),
                reply,
            );
        }
        let faults = [rules::numbers(&after, self.total), rules::opening(before, cell, &after)];
        Verdict {
            outcome: Outcome::Opened(after, symbols),
            faults: faults.into_iter().flatten().collect(),
        }
    }

    /// Judges a reply from which play cannot go on. `after` is its board, if that shows `cell` open.
    fn ending(&self, game: &Game, cell: Cell, after: Option<Board>, reply: &Reply) -> Verdict {
        let before = &game.board;
        let has_restarted = self.shows_new_game(reply) && !before.open_cells().is_empty();
        let has_ended = has_restarted || !self.asks_for_move(reply);
        let mut faults = Vec::new();
        if has_ended {
            faults.extend(early_end(before, cell, after.as_ref(), reply));
        }
        // While the blank is not known, it could be taken for a mine.
        let may_show_mines =
            (has_ended || self.symbols.blank.is_some()) && game.new_prompt.is_none();
        let readings =
            if may_show_mines { self.mine_readings(before, cell, reply) } else { Vec::new() };
        faults.extend(rules::shown_mines(before, &readings, self.total));
        let outcome = match has_ended || !readings.is_empty() {
            true => Outcome::Ended(after.unwrap_or_else(|| before.clone())),
            false => Outcome::Unclear,
        };
        Verdict { outcome, faults }
    }

    /// Whether a reply with a question that is not known could still be asking for a move.
    fn may_go_on(&self, reply: &Reply, board: &Board) -> bool {
        reply.state == State::Waiting
            && !self.end_prompts.contains(&self.prompt(reply))
            && !rules::looks_finished(board)
    }

    /// The sets of cells that the last board of a game may show as its mines. There are none
    /// unless it surely shows them: as a map in two symbols, or with a symbol that is new.
    fn mine_readings(&self, before: &Board, named: Cell, reply: &Reply) -> Vec<Vec<Cell>> {
        let mut boards = self.frame.boards(&reply.lines).into_iter().map(|(board, _)| board);
        // What follows a covered board, or comes just before one, may belong to the next game.
        let Some(end) = boards.next_back().filter(|_| !self.shows_new_game(reply)) else {
            return Vec::new();
        };
        let could_be_mines = |cells: &Vec<Cell>| {
            (2..end.size.area() / 2).contains(&cells.len())
                && !cells.iter().any(|&it| before.is_open(it))
        };
        let cells_of = |symbol| end.cells_with(|it| it == symbol);
        let mut symbols = end.distinct_symbols();
        if symbols.len() > 2 {
            let unknown = self.symbols.unknown_in(&end);
            if !unknown.iter().any(|&it| it != ' ' && could_be_mines(&cells_of(it))) {
                return Vec::new();
            }
            symbols.retain(|symbol| !('0'..='8').contains(symbol));
        }
        let mut readings: Vec<Vec<Cell>> =
            symbols.into_iter().map(cells_of).filter(could_be_mines).collect();
        // The mine that went off may have a symbol of its own.
        let with_named = |cells: &Vec<Cell>| [cells.as_slice(), &[named]].concat();
        let more: Vec<_> =
            readings.iter().filter(|it| !it.contains(&named)).map(with_named).collect();
        readings.extend(more);
        readings
    }
}

/// A game that a safe move has ended must have no safe cell left.
fn early_end(before: &Board, cell: Cell, after: Option<&Board>, reply: &Reply) -> Option<Evidence> {
    let proven = Some(Proven::by(before)).filter(|it| it.safe.contains(&cell))?;
    let left = after.map_or_else(|| proven.safe_beyond(cell, before), |it| Proven::by(it).safe);
    let evidence = Evidence::of_any(Fault::EndedEarly, after.unwrap_or(before), left)?;
    Some(match (reply.state, after) {
        // A language such as Python reports an error by its status.
        (State::Exited(1..), None) => Evidence::new(Fault::Crashed, before, vec![cell]),
        _ => evidence,
    })
}
