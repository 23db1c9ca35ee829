//! The rules of play.

use super::board::Board;
use super::shifts::Shifts;
use super::tile::Packed;
use super::{Action, First, Guesses, Layout, Metrics, Move, Position, Rules, Setup, Tile, Win};
use crate::grid::{Cell, Size, Spot};
use crate::history::{Author, Rewind};

named_enum! {
    /// How far a game has come.
    pub enum State {
        /// Nothing is open.
        Ready = "ready",
        /// Something is open, and the game goes on.
        Playing = "playing",
        /// The game is won.
        Won = "won",
        /// A mine went off.
        Lost = "lost",
    }
}

impl State {
    /// Whether the game is won or lost.
    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}

/// Why a move is refused. A refused move changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The cell is not on the board.
    #[error("{} is off the board", .0.in_brackets())]
    OffBoard(Cell),
    /// A flagged cell cannot be opened.
    #[error("{} has a flag, so it cannot be opened", .0.in_brackets())]
    Flagged(Cell),
    /// Only an open cell can be chorded.
    #[error("{} is not open, so it cannot be chorded", .0.in_brackets())]
    NotOpen(Cell),
    /// The flags around this cell do not match its number.
    #[error("the flags around {} do not match its number", .0.in_brackets())]
    FlagsDiffer(Cell),
    /// Under [`Win::Flags`], every flag is in use.
    #[error("there are not enough flags left")]
    NoFlagsLeft,
    /// A cell cannot be opened before [`Game::lay`].
    #[error("no cell can be opened until the mines are laid")]
    NotLaid,
    /// [`Game::lay`] was given a second layout, or one of another size or mine count.
    #[error("the mines are already laid, or the layout has the wrong size or number of mines")]
    WrongLayout,
    /// So many restarts of so large a board are kept for undoing that one more is not.
    #[error("this board has been restarted too often to keep another restart")]
    TooManyRestarts,
}

/// A game of Minesweeper.
#[derive(Clone, Debug)]
pub struct Game {
    setup: Setup,
    layout: Option<Layout>,
    /// The mines as they were laid, so that an ending need not search the board for them.
    mines: Vec<Spot>,
    shifts: Shifts,
    /// The cell that the mines were laid for.
    first_cell: Option<Cell>,
    /// The cells that were open before the first move, in reading order.
    open_at_start: Vec<Cell>,
    board: Board,
}

impl Game {
    /// A covered board whose mines are not laid yet. It takes flags, but no `open`.
    pub fn new(setup: Setup) -> Self {
        let board = Board::new(setup.size());
        Self {
            setup,
            layout: None,
            mines: Vec::new(),
            shifts: Shifts::default(),
            first_cell: None,
            open_at_start: Vec::new(),
            board,
        }
    }

    /// A game on exactly this layout, with no first cell protected.
    pub fn with_layout(layout: Layout, win: Win) -> Self {
        Self::with_layout_under(layout, Rules::default().with_win(win))
    }

    /// The same under any rules. Those about laying or moving the mines are passed over.
    pub fn with_layout_under(layout: Layout, rules: Rules) -> Self {
        let mut game = Self::new(Setup::given(&layout, rules.with_guesses(Guesses::Luck)));
        game.accept(layout);
        game
    }

    /// As [`Self::with_layout_under`], with exactly these cells open before the first move. They
    /// stay open through `undo` and a restart. The rule for guesses is kept. It fails if one of
    /// the cells is not safe.
    pub fn with_open_cells(layout: Layout, open: &[Cell], rules: Rules) -> Result<Self, MoveError> {
        let mut game = Self::new(Setup::given(&layout, rules));
        game.open_at_start = open.to_vec();
        game.open_at_start.sort_unstable();
        game.open_at_start.dedup();
        for &cell in &game.open_at_start {
            layout.number(cell).ok_or(MoveError::WrongLayout)?;
            game.board.open_at_start(layout.size().spot(cell), &layout);
        }
        game.accept(layout);
        game.show_ending();
        Ok(game)
    }

    /// The cells that were [open before the first move](Self::with_open_cells), in reading order.
    pub fn open_at_start(&self) -> &[Cell] {
        &self.open_at_start
    }

    /// Hands the game its mines, as from [`deal`](crate::deal::deal).
    pub fn lay(&mut self, layout: Layout) -> Result<(), MoveError> {
        let fits = layout.size() == self.size() && layout.mine_count() == self.setup.mines();
        if !fits || self.layout.is_some() {
            return Err(MoveError::WrongLayout);
        }
        self.accept(layout);
        Ok(())
    }

    /// As [`Self::lay`], for mines that were dealt for `first`. The coach then knows where a
    /// no-guess board starts, also after a restart.
    pub fn lay_for(&mut self, layout: Layout, first: Cell) -> Result<(), MoveError> {
        self.tile(first).ok_or(MoveError::OffBoard(first))?;
        self.lay(layout).map(|()| self.first_cell = Some(first))
    }

    /// The cell that the mines were [laid for](Self::lay_for).
    pub fn first_cell(&self) -> Option<Cell> {
        self.first_cell
    }

    /// The cell that a no-guess board is to be started from, while it is covered. The player is
    /// told of it, so the coach may know it too.
    pub fn promised_start(&self) -> Option<Cell> {
        let is_covered = |&cell: &Cell| !matches!(self.tile(cell), Some(Tile::Open(_)));
        if self.setup.rules().no_guess() { self.first_cell.filter(is_covered) } else { None }
    }

    fn accept(&mut self, layout: Layout) {
        self.mines = layout.mine_spots().collect();
        self.board.judge_flags(&self.mines);
        self.layout = Some(layout);
    }

    /// The size, mines and rules.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.setup.size()
    }

    /// The mines as they were laid, before the rule for guesses moved any.
    pub fn first_layout(&self) -> Option<Layout> {
        Some(self.shifts.undone(self.layout.as_ref()?))
    }

    /// Whether the rule for guesses has moved any mine.
    pub fn has_moved_mines(&self) -> bool {
        !self.shifts.is_empty()
    }

    /// The answer, once the mines are laid.
    pub fn layout(&self) -> Option<&Layout> {
        self.layout.as_ref()
    }

    /// How far the game has come.
    pub fn state(&self) -> State {
        let rules = self.setup.rules();
        // Flags that were put before the mines were laid win nothing until a cell is open.
        let all_flagged = rules.win() == Win::Flags
            && (self.board.opened() > 0 || rules.first() == First::Any)
            && self.flags() == self.setup.mines()
            && self.flags() > 0
            && self.board.wrong_flags() == 0
// Mines may move under the flags, but the move that they moved for is played first.
&& !self.shifts.await_a_move(&self.board);
        if self.board.has_exploded() {
            State::Lost
        } else if self.safe_cells_left() == 0 || all_flagged {
            State::Won
        } else if self.board.opened() == 0 {
            State::Ready
        } else {
            State::Playing
        }
    }

    /// What the player sees on `cell`, unless it is off the board.
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        self.board.tiles().get(cell).map(Packed::tile)
    }

    /// The flags on the board, right or wrong.
    pub fn flags(&self) -> usize {
        self.board.flags()
    }

    /// Whether a flag has been put since the last restart, even if it was lifted again.
    pub fn has_had_a_flag(&self) -> bool {
        self.board.has_had_a_flag()
    }

    /// The safe cells that are not open yet.
    pub fn safe_cells_left(&self) -> usize {
        self.size().area() - self.setup.mines() - self.board.opened()
    }

    /// The open numbers and the total of mines, for the solver.
    pub fn position(&self) -> Position {
        self.position_at(self.board.checkpoint())
    }

    /// The board's 3BV and how much of it is solved, once the mines are laid.
    pub fn metrics(&self) -> Option<Metrics> {
        Some(Metrics::measure(self.layout.as_ref()?, |spot| self.board.tiles()[spot].is_open()))
    }

    /// Plays a move. One with nothing to do, such as opening an open cell, is accepted.
    pub fn play(&mut self, mv: Move) -> Result<(), MoveError> {
        self.play_alone(mv)?;
        if !matches!(mv, Move::ShiftMine(..)) {
            while self.chord_wave() {}
        }
        Ok(())
    }

    /// Plays a move without what auto-chord adds to it.
    pub(crate) fn play_alone(&mut self, mv: Move) -> Result<(), MoveError> {
        if let Move::ShiftMine(from, to) = mv {
            return self.shift_mine(from, to);
        }
        if let Some(layout) = &self.layout {
            self.shifts.check_numbers(layout, &self.board)?;
        }
        let Move::At(action, cell) = mv else {
            return self.restart();
        };
        self.check(action, &[cell])?;
        let spot = self.size().spot(cell);
        match (action, &self.layout) {
            (Action::Open | Action::Chord, None) => return Err(MoveError::NotLaid),
            (Action::Open, Some(layout)) => self.board.open(spot, layout),
            (Action::Chord, Some(layout)) => {
                for near in layout.size().around(spot) {
                    self.board.open(near, layout);
                }
            }
            _ if self.board.tiles()[spot].is_open() => {}
            (Action::Flag, _) => self.set(spot, Packed::FLAG),
            (Action::Mark, _) => self.set(spot, Packed::MARK),
            (Action::Unflag, _) => self.set(spot, Packed::COVERED),
        }
        self.show_ending();
        Ok(())
    }

    /// The covered cells that auto-chord opens next, all at once.
    pub(crate) fn next_wave(&self) -> Vec<Spot> {
        let is_on = self.setup.rules().auto_chord() && !self.state().is_over();
        if is_on { self.board.chordable() } else { Vec::new() }
    }

    /// Opens the next wave, and says whether there was one.
    pub(crate) fn chord_wave(&mut self) -> bool {
        if !self.setup.rules().auto_chord() {
            return false;
        }
        let Some(layout) = &self.layout else { return false };
        let wave = self.next_wave();
        self.board.open_wave(&wave, layout);
        if !wave.is_empty() {
            self.show_ending();
        }
        !wave.is_empty()
    }

    fn show_ending(&mut self) {
        match self.state() {
            State::Won => self.show_mines(Packed::FLAG),
            State::Lost => {
                self.show_mines(Packed::MINE);
                self.show_wrong_flags();
            }
            State::Ready | State::Playing => {}
        }
    }

    /// Whether `action` is allowed on all of `cells` together, as the board stands.
    pub fn check(&self, action: Action, cells: &[Cell]) -> Result<(), MoveError> {
        if self.state().is_over() {
            return Err(MoveError::GameOver);
        }
        for &cell in cells {
            match (action, self.tile(cell).ok_or(MoveError::OffBoard(cell))?) {
                (Action::Open, Tile::Flag) => return Err(MoveError::Flagged(cell)),
                (Action::Chord, Tile::Open(number)) if self.flags_around(cell) == number.into() => {
                }
                (Action::Chord, Tile::Open(_)) => return Err(MoveError::FlagsDiffer(cell)),
                (Action::Chord, _) => return Err(MoveError::NotOpen(cell)),
                _ => {}
            }
        }
        if action == Action::Flag && self.setup.rules().win() == Win::Flags {
            let mut fresh = cells.to_vec();
            fresh.retain(|&cell| self.board.tiles().get(cell).is_some_and(Packed::can_open));
            fresh.sort_unstable();
            fresh.dedup();
            if self.flags() + fresh.len() > self.setup.mines() {
                return Err(MoveError::NoFlagsLeft);
            }
        }
        Ok(())
    }

    /// The flags on the neighbours of `cell`.
    pub fn flags_around(&self, cell: Cell) -> usize {
        let is_flag = |&near: &Cell| self.board.tiles().get(near).is_some_and(Packed::is_flag);
        self.size().neighbours(cell).filter(is_flag).count()
    }

    pub(crate) fn position_at(&self, checkpoint: usize) -> Position {
        self.board.position_at(checkpoint, self.setup.mines())
    }

    pub(crate) fn opened_since(&self, checkpoint: usize) -> impl Iterator<Item = (Spot, u8)> {
        self.board.opened_since(checkpoint)
    }

    /// How often the game has gone back or restarted. While that stays the same, so do the numbers.
    pub(crate) fn rewinds(&self) -> usize {
        self.board.rewinds()
    }

    /// Whether a restart has covered an open cell again.
    pub(crate) fn has_covered_a_number(&self) -> bool {
        self.board.has_covered_a_number()
    }

    fn shift_mine(&mut self, from: Cell, to: Cell) -> Result<(), MoveError> {
        if self.board.has_exploded() || self.setup.rules().guesses() == Guesses::Luck {
            return Err(MoveError::WrongLayout);
        }
        let layout = self.layout.as_mut().ok_or(MoveError::NotLaid)?;
        self.shifts.add(from, to, layout, &mut self.board)
    }

    fn restart(&mut self) -> Result<(), MoveError> {
        /// Half a gibibyte of log. Nothing but restarts can make it grow faster than the input.
        const MAX_CHANGES: usize = 1 << 27;
        if self.board.checkpoint() > MAX_CHANGES {
            return Err(MoveError::TooManyRestarts);
        }
        self.board.cover_all(self.layout.as_ref());
        Ok(())
    }

    fn set(&mut self, spot: Spot, tile: Packed) {
        self.board.set(spot, tile, self.layout.as_ref());
    }

    fn show_mines(&mut self, tile: Packed) {
        let moved: Vec<Spot>;
        let mines = match &self.layout {
            Some(layout) if self.has_moved_mines() => {
                moved = layout.mine_spots().collect();
                &moved
            }
            _ => &self.mines,
        };
        for &mine in mines {
            if self.board.tiles()[mine].can_open() {
                self.board.set(mine, tile, self.layout.as_ref());
            }
        }
    }

    fn show_wrong_flags(&mut self) {
        if self.board.wrong_flags() == 0 {
            return;
        }
        let Some(layout) = &self.layout else { return };
        let is_wrong = |&spot: &Spot| self.board.tiles()[spot].is_flag() && !layout.mine_at(spot);
        for spot in self.board.touched().filter(is_wrong).collect::<Vec<_>>() {
            self.set(spot, Packed::WRONG_FLAG);
        }
    }
}

impl Rewind for Game {
    type Move = Move;
    type Error = MoveError;

    fn apply(&mut self, mv: Move, author: Author) -> Result<(), MoveError> {
        if author == Author::Player { self.play(mv) } else { self.play_alone(mv) }
    }

    fn checkpoint(&self) -> usize {
        self.board.checkpoint()
    }

    fn rewind(&mut self, checkpoint: usize) {
        self.board.rewind(checkpoint, self.layout.as_ref());
        if let Some(layout) = &mut self.layout {
            self.shifts.rewind(checkpoint, layout, &mut self.board);
        }
    }

    fn changed_since(&self, checkpoint: usize) -> Vec<Cell> {
        self.board.changed_since(checkpoint)
    }
}
