//! A board in full: its standing, its trends, and its best times with their games.

use super::left_out::LeftOut;
use super::over_par::OverPar;
use super::trends::{self, Figures};
use super::{chart, weeks, win_rate};
use crate::console::mines::status::speed;
use crate::console::mines::words::{MinesNote, SetupName, Word};
use crate::console::reply::Reply;
use crate::console::words::{Age, Say, Stopwatch, Voice, padded};
use crate::store::{BoardResults, GameResult, ProgressEntry, Record, Store};
use mineline::mines::Setup;
use std::collections::{BTreeMap, HashMap};
use unicode_width::UnicodeWidthStr;

/// All that is stored about the games on every board.
pub struct BestTimes {
    pub(super) results: BTreeMap<Setup, BoardResults>,
    figures: HashMap<u64, Figures>,
    pub(super) over_par: OverPar,
    pub(super) left_out: LeftOut,
    /// The number for `resume past` of each game that is kept, by its id.
    past_numbers: HashMap<u64, usize>,
}

impl BestTimes {
    pub fn read(store: &mut Store, entries: &[ProgressEntry]) -> Self {
        let past = store.past_games();
        Self {
            results: store.results_by_board(),
            figures: trends::figures_by_game(entries),
            over_par: OverPar::read(entries),
            left_out: LeftOut::count(&past, &store.games()),
            past_numbers: past.iter().map(|game| game.id).zip(1..).collect(),
        }
    }

    pub fn board_count(&self) -> usize {
        self.results.len()
    }

    /// Writes one board in full, and then a line for each of its other sets of rules.
    pub fn write_board(&self, setup: Setup, reply: &mut Reply) {
        match self.results.get(&setup) {
            Some(results) => {
                self.write_results(setup, results, reply);
                self.explain_games(&results.best, reply);
            }
            None => reply.answer(MinesNote::NoResultsOn { setup: SetupName(setup) }),
        }
        let mut others: Vec<_> = self.results.iter().collect();
        others.retain(|&(&other, _)| other != setup && other.with_rules(setup.rules()) == setup);
        if !others.is_empty() {
            reply.answer(MinesNote::OtherRules);
            self.write_lines(&others, reply);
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
        self.left_out.write(setup, reply);
        trends::write(&results.ended, &self.figures, reply);
        // The screen has room for only one of these.
        if !weeks::write(&results.ended, &self.figures, reply) {
            chart::write(&results.ended, reply);
        }
        self.write_times(&results.best, reply);
        let games: Vec<_> =
            results.best.iter().map(|record| self.past_numbers.get(&record.id).copied()).collect();
        if !games.is_empty() {
            let choose =
                move |place: usize| Some(format!("resume past {}", (*games.get(place - 1)?)?));
            reply.list = Some(Box::new(choose));
        }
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
