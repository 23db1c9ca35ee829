//! Fair and cruel guesses: whether the coach always wins, and what the rulings cost.

use crate::measure::{best_of, in_parallel, timed};
use crate::peer::{begun, middle, setup};
use anyhow::{Context, Result, ensure};
use mineline::Cell;
use mineline::coach::{self, Auto, AutoLimit, Referee};
use mineline::history::Author;
use mineline::mines::{Action, Game, Guesses, Level, Move, Setup, State};
use mineline::random::Random;
use mineline::solver;

pub fn run(games: usize, threads: usize) -> Result<()> {
    rulings(games.min(2000) as u64)?;
    safe_moves()?;
    wins(Guesses::Fair, games, threads)?;
    wins(Guesses::Cruel, games, threads)
}

fn under(guesses: Guesses, setup: Setup) -> Setup {
    setup.with_rules(setup.rules().with_guesses(guesses))
}

fn expert(guesses: Guesses, seed: u64) -> Result<Game> {
    let setup = under(guesses, Level::Expert.setup());
    begun(setup, seed, coach::start_cell(setup))
}

fn wins(guesses: Guesses, games: usize, threads: usize) -> Result<()> {
    let is_won = |seed: usize| -> Result<bool> {
        let mut game = expert(guesses, seed as u64)?;
        Referee::new(seed as u64).auto_all(&mut game);
        Ok(game.state() == State::Won)
    };
    let mut won = 0;
    for result in in_parallel(games, threads, is_won) {
        won += usize::from(result?);
    }
    println!("{}: auto all won {won} of {games} Expert games", guesses.name());
    ensure!(won == games, "a game was lost");
    Ok(())
}

/// The seconds that rulings with a new draw took, and that the odds of their positions took.
#[derive(Default)]
struct Times {
    count: usize,
    rulings: f64,
    odds: f64,
}

impl Times {
    /// Times the ruling on `mv`, and counts it if it moves mines. Whichever of the two goes second
    /// finds warmer caches, so they take turns.
    fn add(&mut self, referee: &mut Referee, game: &mut Game, mv: Move) {
        let position = game.position();
        let time_odds = || timed(|| solver::odds(&position)).1;
        let odds_before = self.count.is_multiple_of(2).then(time_odds);
        let (ruling, seconds) = timed(|| referee.rule(game, mv, Author::Player));
        if !ruling.shifts.is_empty() {
            self.count += 1;
            self.rulings += seconds;
            self.odds += odds_before.unwrap_or_else(time_odds);
        }
    }

    fn print(&self, name: &str) {
        let ruling = self.rulings * 1e6 / self.count as f64;
        let odds = self.odds * 1e6 / self.count as f64;
        println!(
            "{name}: {ruling:.1} us for each of {} new draws on Expert, odds {odds:.1} us: {:.1}x",
            self.count,
            ruling / odds
        );
    }
}

/// The coach plays under `cruel`. Its own guesses give the rescues, and before one move in twenty,
/// a random cell is ruled on and not played, which gives the punishments.
fn rulings(games: u64) -> Result<()> {
    let mut rescues = Times::default();
    let mut punishments = Times::default();
    for seed in 0..games {
        let mut game = expert(Guesses::Cruel, seed)?;
        let cells: Vec<Cell> = game.size().cells().collect();
        let mut random = Random::new(!seed);
        let mut referee = Referee::new(seed);
        let mut auto = Auto::new(&game, AutoLimit::End);
        while let Some(mv @ Move::At(_, cell)) = auto.next_move(&game) {
            let layout = game.layout().context("no mines")?;
            let other = random.pick(&cells).context("no cells")?;
            if layout.is_mine(cell) {
                rescues.add(&mut referee, &mut game, mv);
            } else if random.below(20) == 0 && !layout.is_mine(other) {
                punishments.add(&mut referee, &mut game, Move::At(Action::Open, other));
            }
            referee.play(&mut game, mv)?;
        }
    }
    rescues.print("saving a forced guess");
    punishments.print("punishing a needless guess");
    Ok(())
}

/// The milliseconds for the moves that `auto` would make, and how many they are. Each is the mean
/// of five boards.
fn time_safe_moves(side: usize, mines: usize) -> Result<(f64, usize)> {
    let setup = under(Guesses::Cruel, setup(side, side, mines)?);
    let mut seconds = 0.0;
    let mut count = 0;
    for seed in 1..=5 {
        // One opening alone may be stuck at once, and then there would be nothing to time.
        let mut start = begun(setup, seed, middle(setup.size()))?;
        for cell in (1..side).step_by(side / 10).map(|place| Cell::new(place, place)) {
            if !start.layout().context("no mines")?.is_mine(cell) {
                start.play(Move::At(Action::Open, cell))?;
            }
        }
        let mut game = start.clone();
        let mut auto = Auto::new(&game, AutoLimit::Safe);
        let mut moves = Vec::new();
        while let Some(mv) = auto.next_move(&game) {
            game.play(mv)?;
            moves.push(mv);
        }
        count += moves.len();
        seconds += best_of(3, || {
            let mut game = start.clone();
            let mut referee = Referee::new(seed);
            let (played, seconds) =
                timed(|| moves.iter().try_for_each(|&mv| referee.play(&mut game, mv).map(drop)));
            played?;
            ensure!(game.state() != State::Lost, "a safe move was punished");
            Ok(seconds)
        })?;
    }
    Ok((seconds * 1e3 / 5.0, count / 5))
}

fn safe_moves() -> Result<()> {
    let (small, small_moves) = time_safe_moves(316, 12_000)?;
    let (large, large_moves) = time_safe_moves(1000, 120_000)?;
    println!(
        "safe moves under cruel: {small:.1} ms for {small_moves} on 316 x 316, {large:.1} ms for {large_moves} on 1000 x 1000: {:.1}x",
        large / small
    );
    Ok(())
}
