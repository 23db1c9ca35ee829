//! Applies the rule about [`Guesses`] to the moves of a game.

use super::auto::{Auto, AutoLimit};
use super::game_solver::GameSolver;
use super::ruling::{Guess, Ruling, rule_round};
use crate::grid::{Cell, Spot};
use crate::history::{Author, PendingStep, Rewind};
use crate::mines::{Action, First, Game, Guesses, Move, MoveError, State, Tile};
use std::collections::BTreeSet;

/// Plays moves under a game's rule about [`Guesses`], moving the mines where the rule needs it.
/// [`Game::play`] alone never moves a mine.
///
/// A referee serves one game. The same seed and moves give the same game within a release.
///
/// ```
/// use mineline::coach::{Guess, Referee};
/// use mineline::mines::{Game, Guesses, Level, Rules, State};
/// use mineline::{Cell, deal::deal};
///
/// let setup = Level::Beginner.setup().with_rules(Rules::default().with_guesses(Guesses::Fair));
/// let mut game = Game::new(setup);
/// game.lay(deal(setup, 1, Cell::new(3, 3))?)?;
///
/// let mut referee = Referee::new(1);
/// let ruling = referee.play(&mut game, "open 3 3".parse()?)?;
/// assert_ne!(ruling.guess, Some(Guess::Needless));
/// referee.auto_all(&mut game);
/// assert_eq!(game.state(), State::Won);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Referee {
    seed: u64,
    /// Follows the game, so that a safe move costs only as much as it opens.
    follower: Option<GameSolver>,
    /// The game's count of rewinds after the last ruling.
    rewinds: usize,
    /// The numbers that were seen in trying out the last move. The follower may know them, so it
    /// is of no use unless the move was then played.
    foreseen: Vec<(Spot, u8)>,
}

impl Referee {
    /// A referee whose new layouts are drawn from `seed`.
    pub fn new(seed: u64) -> Self {
        Self { seed, follower: None, rewinds: 0, foreseen: Vec::new() }
    }

    /// As [`Game::play`], under the rule.
    pub fn play(&mut self, game: &mut Game, mv: Move) -> Result<Ruling, MoveError> {
        self.play_as(game, mv, Author::Player)
    }

    /// As [`auto_all`](super::auto_all), under the rule.
    pub fn auto_all(&mut self, game: &mut Game) {
        let mut auto = Auto::new(game, AutoLimit::End);
        while let Some(mv) = auto.next_move(game)
            && self.play_as(game, mv, Author::Machine).is_ok()
        {}
    }

    /// As [`Self::play`], as part of a step.
    pub fn play_in(
        &mut self,
        step: &mut PendingStep<'_, Game>,
        mv: Move,
    ) -> Result<Ruling, MoveError> {
        let author = step.author();
        let ruling = self.rule(step.game_mut(), mv, author);
        for &(from, to) in &ruling.shifts {
            step.play(Move::ShiftMine(from, to))?;
        }
        step.play(mv)?;
        Ok(ruling)
    }

    fn play_as(&mut self, game: &mut Game, mv: Move, author: Author) -> Result<Ruling, MoveError> {
        let ruling = self.rule(game, mv, author);
        shift(game, &ruling.shifts)?;
        game.apply(mv, author)?;
        Ok(ruling)
    }

    /// Rules on a move that is about to be played, and leaves the game as it was.
    pub fn rule(&mut self, game: &mut Game, mv: Move, author: Author) -> Ruling {
        let rules = game.setup().rules();
        let Move::At(action, cell) = mv else { return Ruling::default() };
        if rules.guesses() == Guesses::Luck || game.check(action, &[cell]).is_err() {
            return Ruling::default();
        }
        self.drop_follower_if_misled(game);
        let mut ruling = self.rule_on_cells(game, opened_by(game, action, cell));
        if rules.auto_chord() && author == Author::Player {
            self.add_rounds_of_auto_chord(game, mv, &mut ruling);
        }
        self.rewinds = game.rewinds();
        ruling
    }

    /// After an undo or a restart, the follower knows numbers that are covered again.
    fn drop_follower_if_misled(&mut self, game: &Game) {
        let is_shown =
            |(spot, number)| game.tile(game.size().cell(spot)) == Some(Tile::Open(number));
        if !self.foreseen.drain(..).all(is_shown) || self.rewinds != game.rewinds() {
            self.follower = None;
        }
    }

    /// Rules on cells that open together.
    fn rule_on_cells(&mut self, game: &Game, mut spots: Vec<Spot>) -> Ruling {
        spots.retain(|&spot| !is_protected(game, game.size().cell(spot)));
        if spots.is_empty() {
            return Ruling::default();
        }
        let follower = self.follower.get_or_insert_with(|| GameSolver::new(game));
        follower.catch_up(game);
        let mut budget = follower.budget();
        if follower.solver.soon_proves_safe(&spots, &mut budget) {
            return Ruling::default();
        }
        rule_round(game, &spots, self.seed, &mut follower.solver)
    }

    /// Tries the move out, and rules on each round as it comes. The last layout fits the numbers
    /// of all the rounds, so the mines can go straight there before the move.
    fn add_rounds_of_auto_chord(&mut self, game: &mut Game, mv: Move, ruling: &mut Ruling) {
        let start = game.checkpoint();
        if let Some(follower) = &mut self.follower {
            follower.catch_up(game);
        }
        let mut goes_on = shift(game, &ruling.shifts).is_ok() && game.play_alone(mv).is_ok();
        while goes_on {
            let wave = game.next_wave();
            if wave.is_empty() {
                break;
            }
            let round = self.rule_on_cells(game, wave);
            goes_on = shift(game, &round.shifts).is_ok() && game.chord_wave();
            ruling.shifts.extend(round.shifts);
            ruling.is_past_budget |= round.is_past_budget;
            if ruling.guess != Some(Guess::Needless) {
                ruling.guess = round.guess.or(ruling.guess);
            }
        }
        ruling.shifts = net_shifts(&ruling.shifts);
        self.foreseen.extend(game.opened_since(start));
        game.rewind(start);
        if let Some(follower) = &mut self.follower {
            follower.set_checkpoint(start);
        }
    }
}

fn shift(game: &mut Game, shifts: &[(Cell, Cell)]) -> Result<(), MoveError> {
    shifts.iter().try_for_each(|&(from, to)| game.play_alone(Move::ShiftMine(from, to)))
}

/// The fewest shifts that end where `shifts` do.
fn net_shifts(shifts: &[(Cell, Cell)]) -> Vec<(Cell, Cell)> {
    let mut emptied = BTreeSet::new();
    let mut filled = BTreeSet::new();
    for &(from, to) in shifts {
        if !filled.remove(&from) {
            emptied.insert(from);
        }
        if !emptied.remove(&to) {
            filled.insert(to);
        }
    }
    emptied.into_iter().zip(filled).collect()
}

/// The covered cells that an action opens itself, in reading order.
fn opened_by(game: &Game, action: Action, cell: Cell) -> Vec<Spot> {
    let size = game.size();
    let mut cells = match action {
        Action::Open => vec![cell],
        Action::Chord => size.neighbours(cell).collect(),
        _ => Vec::new(),
    };
    cells.retain(|&cell| matches!(game.tile(cell), Some(Tile::Covered | Tile::Mark)));
    cells.into_iter().map(|cell| size.spot(cell)).collect()
}

/// Whether the rules promise that `cell` is safe, so that opening it is no guess.
fn is_protected(game: &Game, cell: Cell) -> bool {
    let Some(layout) = game.layout() else { return true };
    let is_first = game.setup().rules().first() != First::Any
        && game.state() == State::Ready
        && game.first_cell().is_none_or(|first| first == cell)
        && !game.has_covered_a_number();
    (is_first || game.promised_start() == Some(cell)) && !layout.is_mine(cell)
}
