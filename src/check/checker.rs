//! Plays whole games, and collects what they show.

use super::board::{BLANK, Board, FLAG};
use super::finding::{Doubt, Fault, Finding, Kind, Report};
use super::frame::Frame;
use super::game::Game;
use super::judge::{Judge, Outcome, Verdict};
use super::memory::Memory;
use super::program::{Program, Reply, State};
use super::rules::{self, Evidence, Proven};
use super::template::Template;
use crate::Cell;
use std::collections::{BTreeMap, BTreeSet};

/// How the program is played.
#[derive(Clone, Debug)]
pub struct Controls {
    /// The lines to type before the covered board appears.
    pub start: Vec<String>,
    /// The move that opens a cell.
    pub open: Template,
    /// The move that flags a cell, if flags are to be checked.
    pub flag: Option<Template>,
    /// The total of mines, if it and the win are to be checked.
    pub mines: Option<usize>,
}

/// Why a program cannot be checked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unplayable {
    /// This reply to the starting lines has no wholly covered board.
    NoBoard(Reply),
    /// No move opened its cell on a board that could be read. This is one move, and its reply.
    NoMove(String, Reply),
    /// Moves missed their cells, but the template may be at fault: it does not suit this label of
    /// the first row, which is empty if the rows have none.
    OtherLabels(String),
    /// A blank looks like a covered cell, so the boards cannot be read.
    NoBlank,
    /// The stated total of mines leaves no safe cell on a board with this many cells.
    TooManyMines(usize),
}

/// A check in progress.
pub struct Checker<P> {
    pub(super) program: P,
    pub(super) controls: Controls,
    pub(super) judge: Judge,
    pub(super) memory: Memory,
    pub(super) findings: BTreeMap<Kind, Finding>,
    pub(super) checked: BTreeSet<Kind>,
    pub(super) unseen_flag: Option<String>,
    unseen_move: Option<String>,
    /// The latest start or move that came to nothing.
    failure: Option<Unplayable>,
    pub(super) has_opened_cell: bool,
    /// The text of each reply after which the program took another move.
    usual_texts: BTreeSet<Vec<String>>,
    /// Whether the program has ended a game and is asking something else, as in its menu.
    is_at_menu: bool,
    /// Whether the starting lines may start another game from there. That gets new mines even from
    /// a program that seeds by the second.
    can_replay: bool,
    games: usize,
}

impl<P: Program> Checker<P> {
    /// Starts the program, and learns its board. `seed` decides among equally good moves.
    pub fn new(mut program: P, controls: Controls, seed: u64) -> Result<Self, Unplayable> {
        let mut reply = program.start(&controls.start);
        // It may take its time to load, before a title and after it.
        for _ in 0..2 {
            if Frame::learn(&reply.lines).is_none() {
                reply = program.wait();
            }
        }
        let Some(frame) = Frame::learn(&reply.lines) else {
            return Err(Unplayable::NoBoard(reply));
        };
        if controls.mines.is_some_and(|mines| mines >= frame.size.area()) {
            return Err(Unplayable::TooManyMines(frame.size.area()));
        }
        Ok(Self {
            program,
            judge: Judge::new(frame, controls.mines),
            memory: Memory::new(seed),
            findings: BTreeMap::new(),
            checked: BTreeSet::new(),
            unseen_flag: None,
            unseen_move: None,
            failure: None,
            has_opened_cell: false,
            usual_texts: BTreeSet::new(),
            is_at_menu: false,
            can_replay: !controls.start.is_empty(),
            games: 0,
            controls,
        })
    }

    /// How many games have been played.
    pub fn games(&self) -> usize {
        self.games
    }

    /// How many of them surely had different mines.
    pub fn boards(&self) -> usize {
        self.memory.boards()
    }

    /// Whether more games would be of no use: no move works, or moves miss their cells or hang.
    pub fn is_stuck(&self) -> bool {
        /// On a crowded board, several games in a row may be lost at their first move.
        const TRIES: usize = 12;
        self.games >= TRIES && !self.has_opened_cell
            || [Kind::WrongCell, Kind::Hang].iter().any(|kind| self.findings.contains_key(kind))
    }

    /// The next cell to open, unless only mines are left or the time is up.
    pub(super) fn choose(&mut self, game: &Game) -> Option<Cell> {
        self.memory
            .choose(&game.board, self.controls.mines)
            .filter(|_| !self.program.is_out_of_time())
    }

    /// Plays one game as well as the solver can.
    pub fn play_game(&mut self) {
        self.games += 1;
        let Some(mut game) = self.start_game() else { return };
        while let Some(cell) = self.choose(&game) {
            if !self.open(&mut game, cell) {
                return self.memory.add(&game.board, Some(cell));
            }
        }
        self.memory.add(&game.board, None);
        self.check_win(&mut game);
    }

    /// What has been found so far.
    pub fn report(&self) -> Result<Report, Unplayable> {
        let has = |kind| self.findings.contains_key(&kind);
        self.why_unplayable().map_or(Ok(()), Err)?;
        // These proofs trust the numbers, or that a move opens its own cell.
        let can_be_trusted = |finding: &&Finding| match finding.fault {
            Fault::OtherCellOpened(_) => true,
            _ if has(Kind::WrongCell) => false,
            Fault::EndedEarly | Fault::FloodStopped | Fault::WrongTotal { .. } | Fault::NoWin => {
                !has(Kind::WrongNumber)
            }
            _ => true,
        };
        let doubts = [
            self.unseen_move.clone().map(Doubt::MoveNotSeen),
            self.unseen_flag.clone().map(Doubt::FlagNotSeen),
        ];
        let findings: Vec<Finding> =
            self.findings.values().filter(can_be_trusted).cloned().collect();
        let is_checked = |kind: &Kind| {
            findings.iter().any(|finding| finding.fault.kind() == *kind)
                || self.checked.contains(kind) && !has(*kind) && !has(Kind::WrongCell)
        };
        Ok(Report {
            checked: Kind::ALL.iter().copied().filter(is_checked).collect(),
            findings,
            doubts: doubts.into_iter().flatten().collect(),
            size: self.judge.frame.size,
            games: self.games,
            boards: self.boards(),
        })
    }

    fn why_unplayable(&self) -> Option<Unplayable> {
        if let Some(missed) = self.findings.get(&Kind::WrongCell) {
            let label = self.judge.frame.first_label();
            // Only the rim of a flood has appeared.
            if missed.marked.len() > 1 && !missed.board.concat().contains(BLANK) {
                return Some(Unplayable::NoBlank);
            }
            return (!self.controls.open.suits(&label)).then_some(Unplayable::OtherLabels(label));
        }
        let has_played = self.has_opened_cell || self.findings.contains_key(&Kind::Crash);
        self.failure.clone().filter(|_| !has_played)
    }

    pub(super) fn start_game(&mut self) -> Option<Game> {
        let start = &self.controls.start;
        let mut reply = None;
        if std::mem::take(&mut self.is_at_menu) && self.can_replay {
            reply = Some(self.program.send(start)).filter(|it| self.judge.shows_new_game(it));
            self.can_replay = reply.is_some();
        }
        let mut reply = reply.unwrap_or_else(|| self.program.start(start));
        if !self.judge.shows_new_game(&reply) {
            reply = self.program.wait();
        }
        if !self.judge.shows_new_game(&reply) {
            self.failure = Some(Unplayable::NoBoard(reply));
            return None;
        }
        self.judge.move_prompts.insert(self.judge.prompt(&reply));
        Some(Game::new(self.judge.frame.size, reply))
    }

    /// Types a move, and adds it to the game's moves.
    pub(super) fn send(&mut self, game: &mut Game, template: &Template, cell: Cell) -> Reply {
        let lines = template.lines(cell, self.judge.frame.first_letter);
        game.moves.push(lines.join("\n"));
        self.program.send(&lines)
    }

    /// Opens a covered cell, and returns whether the game goes on.
    pub(super) fn open(&mut self, game: &mut Game, cell: Cell) -> bool {
        let (reply, Verdict { outcome, faults }) = self.send_and_judge(game, cell);
        // After any other fault, the board no longer tells what is safe.
        let is_board_right =
            faults.iter().all(|it| matches!(it.fault.kind(), Kind::Flood | Kind::MineCount));
        for evidence in faults {
            self.record(game, evidence);
        }
        let line = game.moves.last().cloned().unwrap_or_default();
        match outcome {
            Outcome::Opened(board, symbols) => {
                self.judge.symbols = symbols;
                self.learn_from_move(game, &board);
                game.new_prompt =
                    (!self.judge.asks_for_move(&reply)).then(|| self.judge.prompt(&reply));
                (game.board, game.reply) = (board, reply);
                return is_board_right;
            }
            _ if !is_board_right => {}
            Outcome::Ended(board) => {
                let is_safe = Proven::by(&game.board).safe.contains(&cell);
                game.board = board;
                self.learn_from_ending(game, &reply, is_safe);
            }
            Outcome::Unclear => {
                let proven = Proven::by(&game.board);
                if proven.safe.contains(&cell) && !proven.safe_beyond(cell, &game.board).is_empty()
                {
                    self.unseen_move.get_or_insert(line.clone());
                }
            }
        }
        self.failure = Some(Unplayable::NoMove(line, reply));
        false
    }

    /// Waits longer, and judges again, wherever a slow program could be misjudged.
    fn send_and_judge(&mut self, game: &mut Game, cell: Cell) -> (Reply, Verdict) {
        let mut reply = self.send(game, &self.controls.open.clone(), cell);
        let mut verdict = self.judge.opening(game, cell, &reply);
        // Until a move has worked, nothing tells how long the program takes to print its board.
        let may_be_slow = self.games <= 2
            && !self.has_opened_cell
            && self.judge.frame.boards(&reply.lines).is_empty();
        let is_new = |evidence: &Evidence| !self.findings.contains_key(&evidence.fault.kind());
        if may_be_slow || reply.state == State::Silent || verdict.faults.iter().any(is_new) {
            reply = self.program.wait();
            verdict = self.judge.opening(game, cell, &reply);
        }
        // A program that asks something else after every move has not ended its game.
        if self.usual_texts.is_empty() {
            verdict.faults.retain(|it| it.fault != Fault::EndedEarly);
        }
        (reply, verdict)
    }

    /// The program took a move, so its last reply was one that asks for a move.
    fn learn_from_move(&mut self, game: &Game, after: &Board) {
        self.judge.move_prompts.extend(game.new_prompt.clone());
        if !game.board.open_cells().is_empty() {
            self.usual_texts.insert(self.judge.frame.text_around(&game.reply.lines));
            self.checked.insert(Kind::EarlyEnd);
            if rules::newly_open(&game.board, after).len() > 1 {
                self.checked.insert(Kind::Flood);
            }
        }
        self.checked.extend([Kind::WrongNumber, Kind::WrongCell, Kind::Crash, Kind::Hang]);
        self.checked.extend(self.controls.mines.map(|_| Kind::MineCount));
        self.has_opened_cell = true;
    }

    fn learn_from_ending(&mut self, game: &Game, reply: &Reply, was_safe: bool) {
        if was_safe && self.controls.mines.is_some() {
            self.checked.insert(Kind::NoWin);
        }
        if let State::Exited(status) = reply.state {
            self.judge.end_statuses.insert(status);
        } else if game.new_prompt.is_none() && !self.judge.asks_for_move(reply) {
            // Until a move has worked, a board that could not be read looks like an ending too.
            self.judge.end_prompts.extend(self.has_opened_cell.then(|| self.judge.prompt(reply)));
            self.is_at_menu = !self.judge.shows_new_game(reply);
        }
    }

    /// When only mines are covered, the program must not answer as it does in mid-game. It may want
    /// the mines flagged first.
    fn check_win(&mut self, game: &mut Game) {
        let mines = game.board.covered_cells();
        if self.controls.mines != Some(mines.len()) || Proven::by(&game.board).mines != mines {
            return;
        }
        self.checked.insert(Kind::NoWin);
        if !self.usual_texts.contains(&self.judge.frame.text_around(&game.reply.lines)) {
            return;
        }
        if let Some(flag) = self.controls.flag.clone() {
            let mut first_text = None;
            for &mine in &mines {
                game.reply = self.send(game, &flag, mine);
                let text = self.judge.frame.text_around(&game.reply.lines);
                if game.reply.state != State::Waiting
                    || *first_text.get_or_insert(text.clone()) != text
                {
                    return;
                }
            }
            game.board = game.board.with(FLAG, &mines);
            if self.unseen_flag.is_some() {
                return;
            }
        }
        if self.findings.contains_key(&Kind::NoWin) || self.program.wait() == game.reply {
            self.record(game, Evidence::new(Fault::NoWin, &game.board, Vec::new()));
        }
    }

    /// Keeps a fault, unless one of its kind has been shown in fewer moves.
    pub(super) fn record(&mut self, game: &Game, Evidence { fault, board, marked }: Evidence) {
        // Repeats prove an early end even where the numbers are wrong, so they are the better proof.
        let cost = |fault, moves: &[String]| (fault == Fault::EndedEarly, moves.len());
        let known = self.findings.get(&fault.kind());
        if known.is_none_or(|known| cost(fault, &game.moves) < cost(known.fault, &known.moves)) {
            let finding = Finding { fault, moves: game.moves.clone(), board: board.rows(), marked };
            self.findings.insert(fault.kind(), finding);
        }
    }
}
