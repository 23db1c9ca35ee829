//! `best` alone: a line for each board.

use super::{BestTimes, last_played, win_rate};
use crate::console::mines::words::{MinesNote, SetupName, SetupWords};
use crate::console::reply::Reply;
use crate::console::words::{Say, Stopwatch, Voice, Words, padded};
use crate::store::BoardResults;
use mineline::mines::Setup;
use std::cmp::Reverse;
use unicode_width::UnicodeWidthStr;

/// A longer name does not widen the column, or it would make every line wrap.
const WIDEST_NAME: usize = 26;

impl BestTimes {
    /// Writes a line for each of the `count` boards that were played last.
    pub fn write_overview(&self, count: usize, reply: &mut Reply) {
        let mut boards: Vec<(&Setup, &BoardResults)> = self.results.iter().collect();
        boards.sort_by_key(|(_, results)| Reverse(last_played(results)));
        let Some(&(&latest, _)) = boards.first() else {
            return reply.answer(MinesNote::NoMinesResults);
        };
        boards.truncate(count);
        boards.sort_by_key(|(setup, _)| (setup.level().is_none(), **setup));

        self.write_lines(&boards, reply);
        if boards.len() < self.results.len() {
            reply.answer(MinesNote::MoreBoards { count: self.results.len() - boards.len() });
        }
        reply.answer(MinesNote::HowToSeeMore { board: SetupWords(latest) });
    }

    /// Writes a line for each of `boards`, in columns unless it is to be read aloud.
    pub(super) fn write_lines(&self, boards: &[(&Setup, &BoardResults)], reply: &mut Reply) {
        let voice = Voice::from(reply.settings.lang);
        let name = |setup: &Setup| SetupWords(*setup).say(voice);
        let time = |results| self.best_game(results).say(voice);
        let name_widths = boards.iter().map(|(setup, _)| name(setup).width());
        let name_width = name_widths.filter(|&width| width <= WIDEST_NAME).max().unwrap_or(0);
        let time_width = boards.iter().map(|(_, results)| time(results).width()).max().unwrap_or(0);
        for &(setup, results) in boards {
            reply.answer(match reply.settings.reader {
                true => self.spoken_line(*setup, results),
                false => MinesNote::BoardLine {
                    name: padded(&name(setup), name_width),
                    time: padded(&time(results), time_width),
                    wins: results.wins,
                    games: results.games,
                    rate: win_rate(results),
                    streak: results.streak,
                },
            });
            self.left_out.write(*setup, reply);
        }
    }

    /// The best time, and the clicks over par of that same game.
    fn best_game(&self, results: &BoardResults) -> Option<MinesNote> {
        let par = self.over_par.of_best_time(results);
        let par = par.map(|clicks| Box::new(MinesNote::OverPar { clicks }));
        Some(MinesNote::Best { time: best_time(results)?, par })
    }

    fn spoken_line(&self, setup: Setup, results: &BoardResults) -> MinesNote {
        let par = self.over_par.lowest(results);
        MinesNote::SpokenBoardLine {
            name: SetupName(setup),
            time: best_time(results).map(|time| Box::new(MinesNote::SpokenBest { time }) as Words),
            wins: results.wins,
            games: results.games,
            rate: win_rate(results),
            streak: results.streak,
            par: par.map(|clicks| Box::new(MinesNote::LeastOverPar { clicks })),
        }
    }
}

fn best_time(results: &BoardResults) -> Option<Stopwatch> {
    results.best.first()?.time().map(Stopwatch)
}
