//! A game: the visible position, the secrets of its deal, and a log of its turns.

use super::deal::{Deal, Placed};
use super::piece::{Piece, Side};
use super::position::{Position, SQUARES, Square, cell_at, index_of};
use super::rules::{AttackOutcome, Play, QUIET_LIMIT, Turn, TurnError};
use crate::grid::Cell;
use crate::history::{Author, Rewind};

named_enum! {
    /// How far a game has come.
    pub enum State {
        /// It goes on.
        Playing = "playing",
        /// Red has won.
        RedWon = "red-won",
        /// Blue has won.
        BlueWon = "blue-won",
        /// It is drawn.
        Draw = "draw",
    }
}

/// How a game ended. A side that is named is the loser.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// It has no piece left but its flag.
    OutOfPieces(Side),
    /// It cannot move.
    NoLegalTurn(Side),
    /// It gave up.
    Resigned(Side),
    /// Both sides ran out of pieces together.
    BothOutOfPieces,
    /// Sixty turns in a row flipped and removed nothing.
    TooQuiet,
    /// The same position stood for the third time.
    Repetition,
    /// The players agreed to a draw.
    Agreed,
}

/// What a turn did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A piece was turned face up.
    Flipped {
        /// Its square.
        at: Cell,
        /// The piece that was revealed.
        piece: Piece,
    },
    /// A piece went to an empty square.
    Moved {
        /// The piece that moved.
        piece: Piece,
        /// The square that it left.
        from: Cell,
        /// The square that it reached.
        to: Cell,
    },
    /// A piece attacked another.
    Attacked {
        /// The attacker.
        piece: Piece,
        /// The attacker's square.
        from: Cell,
        /// The piece that was attacked.
        target: Piece,
        /// The target's square.
        to: Cell,
        /// How the attack ended.
        outcome: AttackOutcome,
        /// What the target's square holds afterwards.
        result: Square,
    },
    /// A soldier was given up.
    Sacrificed {
        /// Its square.
        at: Cell,
        /// The soldier.
        piece: Piece,
    },
    /// The side to move resigned.
    Resigned,
    /// The sides agreed to a draw.
    Agreed,
    /// The game went back to its deal.
    Restarted,
}

/// A turn, with what it takes to undo it.
#[derive(Clone, Debug)]
struct Entry {
    event: Event,
    side: Side,
    quiet: u8,
    key: u64,
    squares: Vec<(usize, Square)>,
}

/// A game of army chess.
#[derive(Clone, Debug)]
pub struct Game {
    deal: Deal,
    position: Position,
    log: Vec<Entry>,
}

/// All that a player may know: the board, the list of unseen pieces and the earlier positions.
/// It holds neither the face-down pieces' places nor the cards' results, so a bot that is given
/// only a view cannot cheat.
///
/// ```
/// use mineline::army::{Deal, Game, Side, Square, Turn};
///
/// let mut game = Game::new(Deal::shuffled(7));
/// game.play("flip 1 1".parse()?)?;
/// let view = game.view();
/// assert_eq!(view.turn(), Side::Blue);
/// assert_eq!(view.unseen().len(), 35);
/// for turn in view.legal_turns() {
///     if let Turn::Flip(cell) = turn {
///         assert_eq!(view.square(cell), Some(Square::FaceDown));
///     }
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct View {
    pub(super) position: Position,
    /// The keys of the positions that could come again, the oldest first.
    pub(super) earlier: Vec<u64>,
    /// The walks among the last few turns of the side to move.
    pub(super) walks: Vec<(Cell, Cell)>,
    pub(super) is_over: bool,
}

impl View {
    /// The side to move.
    pub fn turn(&self) -> Side {
        self.position.turn
    }

    /// What both players see on `cell`, unless it is off the board.
    pub fn square(&self, cell: Cell) -> Option<Square> {
        index_of(cell).map(|index| self.position.square(index))
    }

    /// The pieces that lie face down, in an order that tells nothing about their squares.
    pub fn unseen(&self) -> Vec<Piece> {
        self.position.unseen_pieces()
    }

    /// Every legal move, attack, flip and sacrifice. None once the game has ended.
    pub fn legal_turns(&self) -> Vec<Turn> {
        if self.is_over {
            return Vec::new();
        }
        self.position.plays().into_iter().map(Play::turn).collect()
    }

    /// The turns in a row in which nothing was flipped or removed. [`QUIET_LIMIT`] of them draw.
    pub fn quiet_turns(&self) -> u8 {
        self.position.quiet
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.is_over
    }
}

impl Game {
    /// A game that starts from `deal`.
    pub fn new(deal: Deal) -> Self {
        Self { position: Self::opening(&deal), deal, log: Vec::new() }
    }

    fn opening(deal: &Deal) -> Position {
        let mut position = Position::empty_board(deal.turn);
        for (index, placed) in deal.squares.iter().enumerate() {
            match *placed {
                Some(Placed { piece, face_down: true, .. }) => {
                    position.put(index, Square::FaceDown);
                    position.count_unseen(piece, 1);
                }
                Some(Placed { piece, .. }) => position.put(index, Square::Up(piece)),
                None => {}
            }
        }
        position
    }

    /// The side to move.
    pub fn turn(&self) -> Side {
        self.position.turn
    }

    /// What both players see on `cell`, unless it is off the board.
    pub fn square(&self, cell: Cell) -> Option<Square> {
        index_of(cell).map(|index| self.position.square(index))
    }

    /// The pieces that lie face down, in an order that tells nothing about their squares.
    pub fn unseen(&self) -> Vec<Piece> {
        self.position.unseen_pieces()
    }

    /// What a computer player is given.
    pub fn view(&self) -> View {
        const REMEMBERED: usize = 12;
        let own_walk = |entry: &Entry| match entry.event {
            Event::Moved { from, to, .. } if entry.side == self.turn() => Some((from, to)),
            _ => None,
        };
        let recent = self.log.iter().rev().take(REMEMBERED);
        View {
            walks: recent
                .take_while(|it| it.event != Event::Restarted)
                .filter_map(own_walk)
                .collect(),
            position: self.position,
            earlier: self.earlier_keys().collect(),
            is_over: self.ending().is_some(),
        }
    }

    fn earlier_keys(&self) -> impl Iterator<Item = u64> {
        self.log[self.log.len() - usize::from(self.position.quiet)..].iter().map(|entry| entry.key)
    }

    /// How far the game has come.
    pub fn state(&self) -> State {
        use Ending::*;
        match self.ending() {
            None => State::Playing,
            Some(OutOfPieces(loser) | NoLegalTurn(loser) | Resigned(loser)) => match loser {
                Side::Red => State::BlueWon,
                Side::Blue => State::RedWon,
            },
            Some(BothOutOfPieces | TooQuiet | Repetition | Agreed) => State::Draw,
        }
    }

    /// How the game ended, if it has. The rules are tested in the order of the rule book.
    pub fn ending(&self) -> Option<Ending> {
        let position = &self.position;
        match self.log.last().map(|entry| entry.event) {
            Some(Event::Resigned) => return Some(Ending::Resigned(position.turn)),
            Some(Event::Agreed) => return Some(Ending::Agreed),
            _ => {}
        }
        if let Some(winner) = position.last_army() {
            Some(
                winner
                    .map_or(Ending::BothOutOfPieces, |winner| Ending::OutOfPieces(winner.other())),
            )
        } else if position.plays().is_empty() {
            Some(Ending::NoLegalTurn(position.turn))
        } else if position.quiet >= QUIET_LIMIT {
            Some(Ending::TooQuiet)
        } else {
            (self.times_before(position) >= 2).then_some(Ending::Repetition)
        }
    }

    fn times_before(&self, position: &Position) -> usize {
        self.earlier_keys().filter(|&key| key == position.key()).count()
    }

    /// Whether the position stands for the second time.
    pub fn is_repeated(&self) -> bool {
        self.times_before(&self.position) > 0
    }

    /// The moves that would bring a position about for the third time.
    pub fn drawing_turns(&self) -> Vec<Turn> {
        let draws = |&play: &Play| {
            matches!(play, Play::Walk(..))
                && self.times_before(&self.position.after(play, Piece::CARD)) >= 2
        };
        self.position.plays().into_iter().filter(draws).map(Play::turn).collect()
    }

    /// Every legal move, attack, flip and sacrifice. None once the game has ended.
    pub fn legal_turns(&self) -> Vec<Turn> {
        let plays = if self.ending().is_none() { self.position.plays() } else { Vec::new() };
        plays.into_iter().map(Play::turn).collect()
    }

    /// Plays a turn for the side to move.
    pub fn play(&mut self, turn: Turn) -> Result<(), TurnError> {
        let before = self.position;
        let event = match turn {
            Turn::Restart if self.this_attempt().is_empty() => return Ok(()),
            Turn::Restart => {
                self.position = Self::opening(&self.deal);
                Event::Restarted
            }
            _ if self.ending().is_some() => return Err(TurnError::GameOver),
            Turn::Resign => Event::Resigned,
            Turn::Draw => Event::Agreed,
            Turn::Flip(cell) => self.perform(before.check_flip(cell)?),
            Turn::Move(from, to) => self.perform(before.check_move(from, to)?),
            Turn::Sacrifice(cell) => self.perform(before.check_sacrifice(cell)?),
        };
        let squares = (0..SQUARES).map(|index| (index, before.square(index)));
        let squares = squares.filter(|&(index, was)| was != self.position.square(index)).collect();
        self.log.push(Entry {
            event,
            side: before.turn,
            quiet: before.quiet,
            key: before.key(),
            squares,
        });
        Ok(())
    }

    fn perform(&mut self, play: Play) -> Event {
        let before = self.position;
        // Face-down pieces and cards never move, so the deal still knows them by square.
        let dealt = |index: u8| self.deal.squares[usize::from(index)];
        let revealed = match play {
            Play::Flip(at) => dealt(at).map(|placed| placed.piece),
            Play::Attack(_, to, AttackOutcome::Changes) => {
                dealt(to).and_then(|card| card.result).map(|rank| Piece::of_rank(before.turn, rank))
            }
            _ => None,
        };
        self.position = before.after(play, revealed.unwrap_or(Piece::CARD));
        let cell = |index: u8| cell_at(index.into());
        let piece = |index: u8| before.piece(index.into());
        match play {
            Play::Flip(at) => {
                Event::Flipped { at: cell(at), piece: self.position.piece(at.into()) }
            }
            Play::Walk(from, to) => {
                Event::Moved { piece: piece(from), from: cell(from), to: cell(to) }
            }
            Play::Attack(from, to, outcome) => Event::Attacked {
                piece: piece(from),
                from: cell(from),
                target: piece(to),
                to: cell(to),
                outcome,
                result: self.position.square(to.into()),
            },
            Play::Sacrifice(at) => Event::Sacrificed { at: cell(at), piece: piece(at) },
        }
    }

    fn this_attempt(&self) -> &[Entry] {
        self.log.rsplit(|entry| entry.event == Event::Restarted).next().unwrap_or_default()
    }

    /// Who did what since a [`Rewind::checkpoint`].
    pub fn events_since(
        &self,
        checkpoint: usize,
    ) -> impl DoubleEndedIterator<Item = (Side, Event)> {
        self.log.get(checkpoint..).unwrap_or_default().iter().map(|entry| (entry.side, entry.event))
    }

    /// The turns in a row in which nothing was flipped or removed. [`QUIET_LIMIT`] of them draw.
    pub fn quiet_turns(&self) -> u8 {
        self.position.quiet
    }

    /// The pieces that have left the board or were never on it, sorted.
    pub fn gone(&self) -> Vec<Piece> {
        let mut gone = self.deal.absent();
        for entry in self.this_attempt() {
            match entry.event {
                Event::Attacked { piece, target, outcome: AttackOutcome::BothGo, .. } => {
                    gone.extend([piece, target])
                }
                Event::Attacked { target: piece, .. } | Event::Sacrificed { piece, .. } => {
                    gone.push(piece)
                }
                _ => {}
            }
        }
        gone.sort_unstable();
        gone
    }

    /// The game as it stands, with the face-down pieces and the results of the change cards.
    pub fn answer(&self) -> Deal {
        let placed = |index: usize| match self.position.square(index) {
            Square::Empty => None,
            Square::FaceDown => self.deal.squares[index],
            Square::Up(piece) => {
                let result = match self.deal.squares[index] {
                    Some(card) if piece == Piece::CARD => card.result,
                    _ => None,
                };
                Some(Placed { piece, face_down: false, result })
            }
        };
        Deal { squares: std::array::from_fn(placed), turn: self.position.turn }
    }

    /// The deal that the game started from, which gives away the face-down pieces.
    pub fn deal(&self) -> &Deal {
        &self.deal
    }
}

impl Rewind for Game {
    type Move = Turn;
    type Error = TurnError;

    fn apply(&mut self, turn: Turn, _: Author) -> Result<(), TurnError> {
        self.play(turn)
    }

    fn checkpoint(&self) -> usize {
        self.log.len()
    }

    fn changed_since(&self, checkpoint: usize) -> Vec<Cell> {
        let changes = self.log.iter().skip(checkpoint).flat_map(|entry| &entry.squares);
        let differs = |&index: &usize| {
            let first = changes.clone().find(|change| change.0 == index);
            first.is_some_and(|&(_, was)| was != self.position.square(index))
        };
        (0..SQUARES).filter(differs).map(cell_at).collect()
    }

    fn rewind(&mut self, checkpoint: usize) {
        for entry in self.log.drain(checkpoint..).rev() {
            for (index, was) in entry.squares {
                let is_down = self.position.square(index) == Square::FaceDown;
                if let Some(placed) = self.deal.squares[index] {
                    self.position.count_unseen(
                        placed.piece,
                        i8::from(was == Square::FaceDown) - i8::from(is_down),
                    );
                }
                self.position.put(index, was);
            }
            self.position.turn = entry.side;
            self.position.quiet = entry.quiet;
        }
    }
}
