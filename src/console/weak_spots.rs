//! `best patterns`: how the player does at each pattern, over all the finished games.

use super::reply::Reply;
use super::session::stored;
use super::words::{Percent, Say, Term, padded};
use super::{busy_line, interrupt};
use crate::store::{PastGame, Store, Tally, Totals};
use mineline::coach::{self, Skill};
use std::collections::HashSet;

/// Fewer cases than this say little of a player.
const ENOUGH_CASES: u64 = 5;
/// A larger board would take long to study.
const MOST_CELLS: usize = 2500;

words! {
    pub enum SpotNote {
        TooFew => "Too few cases yet to tell your weak spots. Finish some more games.", "遇到的定式还太少，看不出弱点。请再多玩几局。";
        Heading => "Where it was the easiest way on:\nPattern     Cases  Mean time  You guessed", "各定式是最简单的出路时：\n定式         次数   平均用时     靠猜的";
        Row { skill: String, figures: String } => "{skill}{figures}", "{skill}{figures}";
        Risk { guesses: u64, extra: Percent } =>
            "Forced guesses: {guesses}. On average, each took {extra} more risk than the safest cell.", "不得不猜 {guesses} 次，平均每次比最安全的格子多冒 {extra} 的风险。";
        Weakest { skill: Term } => "Your weakest pattern is {skill}. To practise it, type: drill {skill}", "你最弱的定式是 {skill}。想练一练，请输入：练习 {skill}";
    }
}

/// The totals of the finished games. At most `most` of them, the latest, are studied for the first
/// time now.
pub fn totals(store: &mut Store, most: usize) -> Totals {
    let past = store.past_games();
    // A later ending of a game would count the moves before it again.
    let mut earlier = HashSet::new();
    let mut past: Vec<PastGame> = past.into_iter().rev().collect();
    past.retain(|game| {
        let is_later = game.is_later_ending(&earlier);
        earlier.insert(game.id);
        !is_later
    });
    let known = store.studies();
    let is_new = |game: &&PastGame| {
        !known.contains_key(&game.id)
            && stored::setup(&game.summary()).is_some_and(|it| it.size().area() <= MOST_CELLS)
    };
    let mut new = Vec::new();
    for game in
        past.iter().rev().filter(is_new).take(most).take_while(|_| !interrupt::is_requested())
    {
        let restored =
            store.open_past(game.id, |save| stored::restore(save).map_err(|it| it.fault));
        if let Some((current, _)) = restored
            && let Ok(mines) = current.mines()
        {
            new.push((game.id, Totals::of(&coach::study(&mines.history))));
        }
        busy_line::show(None);
    }
    store.add_studies(&new);
    let mut sum = Totals::default();
    known.values().chain(new.iter().map(|(_, totals)| totals)).for_each(|totals| sum.add(totals));
    sum
}

fn guess_share(tally: &Tally) -> f64 {
    tally.guesses as f64 / tally.cases as f64
}

fn mean_seconds(tally: &Tally) -> f64 {
    tally.millis as f64 / 1000.0 / tally.cases as f64
}

fn with_enough_cases(totals: &Totals) -> impl Iterator<Item = (&Skill, &Tally)> {
    totals.by_skill.iter().filter(|(_, tally)| tally.cases >= ENOUGH_CASES)
}

/// The pattern at which the player guesses most often. Of equal ones, it is the slowest.
pub fn write_weakest(totals: &Totals, reply: &mut Reply) {
    let weakest = with_enough_cases(totals).max_by(|(_, a), (_, b)| {
        guess_share(a).total_cmp(&guess_share(b)).then(mean_seconds(a).total_cmp(&mean_seconds(b)))
    });
    if let Some((skill, _)) = weakest {
        reply.answer(SpotNote::Weakest { skill: Term(skill.name()) });
    }
}

pub fn write_table(totals: &Totals, reply: &mut Reply) {
    if with_enough_cases(totals).next().is_none() {
        return reply.answer(SpotNote::TooFew);
    }
    reply.answer(SpotNote::Heading);
    for (skill, tally) in with_enough_cases(totals) {
        let skill = padded(&Term(skill.name()).say(reply.settings.lang.into()), 10);
        let figures = format!(
            "{:7}{:9.1} s{:12.0}%",
            tally.cases,
            mean_seconds(tally),
            100.0 * guess_share(tally)
        );
        reply.answer(SpotNote::Row { skill, figures });
    }
    if totals.forced_guesses >= ENOUGH_CASES {
        let extra = totals.extra_risk_per_mille as f64 / 1000.0 / totals.forced_guesses as f64;
        reply.answer(SpotNote::Risk { guesses: totals.forced_guesses, extra: Percent(extra) });
    }
    write_weakest(totals, reply);
}
