//! Army chess matches, on paired deals with the colours swapped.
//!
//! A draw counts half, and the intervals are 95%, over the pairs. Offers of a draw are declined, so
//! the results show how well they were judged.

use crate::measure::{in_parallel, mean_and_margin, peak_memory, timed};
use crate::opponents;
use anyhow::{Context, Result};
use mineline::army::{Deal, Ending, Game, Level, Side, State, decide, offers_draw};
use mineline::random::Random;

#[derive(Clone, Copy, Debug)]
enum Player {
    Computer(Level),
    Random,
    Greedy,
}

/// One game, as the level under test saw it.
#[derive(Default)]
struct Played {
    score: f64,
    nodes: u64,
    seconds: f64,
    slowest: f64,
    /// Whether it ever offered a draw. The games are played on all the same.
    has_offered: bool,
    ran_out: bool,
}

/// The deals have the seeds from 0. The computer was tuned on others.
fn play(number: usize, level: Level, opponent: Player) -> Result<Played> {
    let seed = number as u64 / 2;
    let side = Side::ALL[number % 2];
    let mut game = Game::new(Deal::shuffled(seed));
    let mut random = Random::new(number as u64);
    let mut played = Played::default();
    while game.state() == State::Playing {
        let turn = match opponent {
            _ if game.turn() == side => {
                let (decision, seconds) = timed(|| decide(&game.view(), level.nodes(), seed));
                played.nodes += decision.map_or(0, |decision| decision.nodes);
                played.seconds += seconds;
                played.slowest = played.slowest.max(seconds);
                decision.map(|decision| decision.turn)
            }
            Player::Computer(level) => mineline::army::choose(&game.view(), level, seed),
            Player::Random => opponents::random(&game, &mut random),
            Player::Greedy => opponents::greedy(&game, &mut random),
        };
        game.play(turn.context("no turn in a game that goes on")?)?;
        played.has_offered =
            played.has_offered || game.turn() != side && offers_draw(&game.view(), level);
    }
    played.ran_out = game.ending() == Some(Ending::TooQuiet);
    played.score = match game.state() {
        State::Draw => 0.5,
        state => f64::from(u8::from((state == State::RedWon) == (side == Side::Red))),
    };
    Ok(played)
}

fn play_match(level: Level, opponent: Player, games: usize, threads: usize) -> Result<()> {
    let games =
        in_parallel(games.next_multiple_of(2), threads, |number| play(number, level, opponent));
    let games: Vec<Played> = games.into_iter().collect::<Result<_>>()?;
    // The two games of a deal are not independent, so the interval is over pairs.
    let pairs: Vec<f64> =
        games.chunks(2).map(|pair| 50.0 * (pair[0].score + pair[1].score)).collect();
    let (score, margin) = mean_and_margin(&pairs);
    let [won, drawn, lost] =
        [1.0, 0.5, 0.0].map(|score| games.iter().filter(|game| game.score == score).count());
    let speed = games.iter().map(|game| game.nodes as f64).sum::<f64>()
        / games.iter().map(|game| game.seconds).sum::<f64>();
    let slowest = games.iter().map(|game| game.slowest).fold(0.0, f64::max);
    println!(
        "{level:?} against {opponent:?}: {score:.1}% +- {margin:.1} (won {won}, drew {drawn}, lost {lost}), {:.1} million nodes a second, slowest turn {:.0} ms",
        speed / 1e6,
        slowest * 1e3,
    );
    let count = |is: fn(&Played) -> bool| games.iter().filter(|game| is(game)).count();
    println!(
        "  {} games ran out their quiet turns, and it offered a draw in {} of them; it won {} after an offer",
        count(|game| game.ran_out),
        count(|game| game.ran_out && game.has_offered),
        count(|game| game.score == 1.0 && game.has_offered),
    );
    Ok(())
}

pub fn matches(games: usize, threads: usize) -> Result<()> {
    let opponents = [Player::Random, Player::Greedy, Player::Computer(Level::Easy)];
    opponents
        .into_iter()
        .try_for_each(|opponent| play_match(Level::Normal, opponent, games, threads))?;
    play_match(Level::Easy, Player::Greedy, games, threads)
}

pub fn hard(games: usize, threads: usize) -> Result<()> {
    play_match(Level::Hard, Player::Computer(Level::Normal), games, threads)?;
    println!("hard: peak memory {}", peak_memory("army hard\nflip 3 3\nhint")?);
    Ok(())
}
