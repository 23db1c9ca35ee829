//! The game in play, with its clock and what the screen follows.

use crate::console::settings::Setting;
use crate::console::words::{Moves, Note, Problem, Seen, SetupName, Words};
use crate::store::Journal;
use mineline::army::{self, Players};
use mineline::formats::{Play, Playthrough};
use mineline::history::History;
use mineline::mines::{self, First, Move, State};
use mineline::{Cell, Size};
use std::time::Instant;

pub struct Sitting {
    pub game: Playthrough,
    pub(super) journal: Journal,
    /// When the game's clock was last read, if it runs.
    running_since: Option<Instant>,
    /// The cell of the last move, which the board marks.
    pub last_move: Option<Cell>,
    /// Where `view` has put the window, until the next move.
    pub viewed: Option<Cell>,
    /// What the coach is talking about, until the next line: a cell, and the numbers of its proof.
    pub pointed: Option<(Cell, Vec<Cell>)>,
    pub(super) draw_offered: bool,
}

impl Sitting {
    pub(super) fn new(game: Playthrough, journal: Journal) -> Self {
        let mut sitting = Self {
            game,
            journal,
            running_since: None,
            last_move: None,
            viewed: None,
            pointed: None,
            draw_offered: false,
        };
        sitting.follow_last_move();
        sitting
    }

    pub fn size(&self) -> Size {
        match &self.game.play {
            Play::Mines(history) => history.game().size(),
            Play::Army(..) => army::SIZE,
        }
    }

    /// The cell that a window is centred on.
    pub fn focus(&self) -> Option<Cell> {
        self.viewed.or(self.last_move)
    }

    /// What the player sees on `cell`.
    pub fn seen(&self, cell: Cell) -> Result<Seen, Problem> {
        let seen = match &self.game.play {
            Play::Mines(history) => history.game().tile(cell).map(Seen::Tile),
            Play::Army(history, _) => history.game().square(cell).map(Seen::Square),
        };
        seen.ok_or_else(|| Problem::off_board(cell, self.size()))
    }

    pub fn state_name(&self) -> &'static str {
        match &self.game.play {
            Play::Mines(history) => history.game().state().name(),
            Play::Army(history, _) => history.game().state().name(),
        }
    }

    pub(super) fn mines(&self) -> Result<&History<mines::Game>, Problem> {
        match &self.game.play {
            Play::Mines(history) => Ok(history),
            Play::Army(..) => Err(Problem::NotMines),
        }
    }

    pub(super) fn mines_mut(&mut self) -> Result<&mut History<mines::Game>, Problem> {
        match &mut self.game.play {
            Play::Mines(history) => Ok(history),
            Play::Army(..) => Err(Problem::NotMines),
        }
    }

    pub(super) fn army(&self) -> Result<(&History<army::Game>, Players), Problem> {
        match &self.game.play {
            Play::Army(history, players) => Ok((history, *players)),
            Play::Mines(_) => Err(Problem::NoArmyGame),
        }
    }

    pub(super) fn follow_last_move(&mut self) {
        self.viewed = None;
        self.last_move = match &self.game.play {
            Play::Mines(history) => match history.moves().last() {
                Some(&Move::At(_, cell)) => Some(cell),
                _ => None,
            },
            Play::Army(history, _) => match history.moves().last() {
                Some(
                    &(army::Turn::Flip(cell)
                    | army::Turn::Move(_, cell)
                    | army::Turn::Sacrifice(cell)),
                ) => Some(cell),
                _ => None,
            },
        };
    }

    /// Brings the game's clock up to now.
    pub(super) fn read_clock(&mut self) {
        if let Some(since) = &mut self.running_since {
            let now = Instant::now();
            self.game.clock += now - std::mem::replace(since, now);
        }
    }

    /// The clock runs only from the first move to the last, and only while `in_play`.
    pub(super) fn run_clock_if(&mut self, in_play: bool) {
        let runs = in_play && is_under_way(&self.game);
        self.running_since = runs.then(|| self.running_since.unwrap_or_else(Instant::now));
    }
}

/// Whether a game has begun and not ended.
pub(super) fn is_under_way(game: &Playthrough) -> bool {
    match &game.play {
        Play::Mines(history) => history.game().state() == State::Playing,
        Play::Army(..) => game.play.move_count() > 0 && !game.play.is_over(),
    }
}

/// What kind of game it is, and how far it has come.
pub(super) fn summary(game: &Playthrough) -> Words {
    let name: Words = match &game.play {
        Play::Mines(history) => {
            let setup = history.game().setup();
            // A given layout protects no first cell, but nobody chose that as a rule.
            let given = Setting::First(First::Opening).forced_on(setup.rules());
            Box::new(SetupName(if game.seed.is_some() { setup } else { setup.with_rules(given) }))
        }
        Play::Army(_, players) => Box::new(*players),
    };
    match game.play.move_count() {
        0 => name,
        moves => Box::new(Note::Progress { game: name, moves: Moves(moves) }),
    }
}
