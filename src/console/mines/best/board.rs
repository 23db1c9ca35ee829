//! A board in full: its standing, its trends, and its best times with their games.

use super::over_par::OverPar;
use super::trends::{self, Figures};
use super::{chart, last_played, win_rate};
use crate::console::mines::status::speed;
use crate::console::mines::words::{MinesNote, SetupName, SetupWords, Word};
use crate::console::reply::Reply;
use crate::console::words::{Age, List, Say, Stopwatch, Voice, Words, padded};
use crate::store::{BoardResults, GameResult, ProgressEntry, Record, Store};
use mineline::mines::{Rules, Setup};
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use unicode_width::UnicodeWidthStr;

/// How many boards of the same size under other rules are named. `best all` has the rest.
const OTHER_RULES: usize = 1;

/// All that is stored about the games on every board.
pub struct BestTimes {
    results: BTreeMap<Setup, BoardResults>,
    figures: HashMap<u64, Figures>,
    over_par: OverPar,
    /// The number for `resume past` of each game that is kept, by its id.
    past_numbers: HashMap<u64, usize>,
}

impl BestTimes {
    pub fn read(store: &mut Store, entries: &[ProgressEntry]) -> Self {
        Self {
            results: store.results_by_board(),
            figures: trends::figures_by_game(entries),
            over_par: OverPar::read(entries),
            past_numbers: store.past_games().iter().map(|game| game.id).zip(1..).collect(),
        }
    }

    /// Writes one board. If no rule was named, and the board has been played only under other
    /// rules, it is the one of those that was played last.
    pub fn write_board(&self, asked: Setup, reply: &mut Reply) {
        let mut same_size: Vec<Setup> = self.results.keys().copied().collect();
        same_size.retain(|setup| setup.with_rules(asked.rules()) == asked);
        same_size.sort_by_key(|setup| Reverse(last_played(&self.results[setup])));
        let is_exact = self.results.contains_key(&asked) || asked.rules() != Rules::default();
        let shown = if is_exact { asked } else { same_size.first().copied().unwrap_or(asked) };

        match self.results.get(&shown) {
            Some(results) => {
                self.write_results(shown, results, reply);
                self.explain_games(&results.best, reply);
            }
            None => reply.answer(MinesNote::NoResultsOn { setup: SetupName(shown) }),
        }
        same_size.retain(|&setup| setup != shown);
        if !same_size.is_empty() {
            let command = |setup| Box::new(MinesNote::BestCommand { board: SetupWords(setup) });
            let commands = same_size.into_iter().map(|setup| command(setup) as Words);
            reply.answer(MinesNote::OtherRules { commands: List::up_to(commands, OTHER_RULES) });
        }
    }

    pub fn write_all(&self, reply: &mut Reply) {
        if self.results.is_empty() {
            reply.answer(MinesNote::NoBestTimes);
        }
        for (&setup, results) in &self.results {
            self.write_results(setup, results, reply);
        }
        self.explain_games(self.results.values().flat_map(|results| &results.best), reply);
    }

    fn write_results(&self, setup: Setup, results: &BoardResults, reply: &mut Reply) {
        reply.answer(SetupName(setup));
        reply.answer(MinesNote::Standing {
            wins: results.wins,
            games: results.games,
            rate: win_rate(results),
            streak: results.streak,
            best: results.best_streak,
            par: self
                .over_par
                .lowest(results)
                .map(|clicks| Box::new(MinesNote::LeastOverPar { clicks })),
        });
        trends::write(&results.ended, &self.figures, reply);
        chart::write(&results.ended, reply);
        self.write_times(&results.best, reply);
    }

    fn write_times(&self, best: &[Record], reply: &mut Reply) {
        let voice = Voice::from(reply.settings.lang);
        let age = |record: &Record| Age::of(record.when).say(voice);
        let age_width = best.iter().map(|record| age(record).width()).max().unwrap_or(0);
        for (place, record) in (1..).zip(best) {
            let GameResult::Won { time, bbbv, interrupted } = record.result else { continue };
            reply.answer(MinesNote::Ranked {
                place: format!("{place:2}"),
                time: Stopwatch(time),
                bbbv: format!("{bbbv:<3}"),
                speed: speed(bbbv, time),
                age: padded(&age(record), age_width),
                game: Box::new(match self.past_numbers.get(&record.id) {
                    Some(&number) => MinesNote::PastGame { number },
                    None => MinesNote::NoPastGame,
                }),
                interrupted: interrupted.then_some(Word::Interrupted),
            });
        }
    }

    /// Says how to open the games of these times, and why some have none.
    fn explain_games<'a>(&self, times: impl IntoIterator<Item = &'a Record>, reply: &mut Reply) {
        let (kept, missing): (Vec<&Record>, Vec<&Record>) =
            times.into_iter().partition(|record| self.past_numbers.contains_key(&record.id));
        match (kept.is_empty(), missing.is_empty()) {
            (true, true) => {}
            (true, false) => reply.answer(MinesNote::WhyNoPastGame),
            (false, true) => reply.answer(MinesNote::HowToOpenPast),
            (false, false) => reply.answer(MinesNote::Joined {
                first: Box::new(MinesNote::HowToOpenPast),
                next: Box::new(MinesNote::WhyNoPastGame),
            }),
        }
    }
}
