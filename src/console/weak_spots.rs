//! `best patterns`: how the player does at each pattern, over all the finished games.

use super::reply::Reply;
use super::session::stored;
use super::words::{Say, Term, padded};
use super::{busy_line, interrupt};
use crate::store::{PastGame, Store, Tally, Totals};
use mineline::coach::{self, Skill};

/// Fewer cases than this say little of a player.
const ENOUGH_CASES: u64 = 5;
/// To name a pattern as the weakest takes so many guesses at it, or else so many timed cases.
const ENOUGH_GUESSES: u64 = 3;
const ENOUGH_TIMES: u64 = 10;
/// A larger board would take long to study.
const MOST_CELLS: usize = 2500;

words! {
    pub enum SpotNote {
        TooFew => "Too few cases yet to tell your weak spots. Finish some more games.", "遇到的定式还太少，看不出弱点。请再多玩几局。";
        Heading => "Positions whose easiest safe cell took a pattern:\nPattern     Cases  Mean time  You guessed", "最容易的安全格也要用到定式的局面：\n定式         次数   平均用时     靠猜的";
        Row { skill: String, figures: String } => "{skill}{figures}", "{skill}{figures}";
        Risk { guesses: u64, points: String } =>
            "Forced guesses: {guesses}. Their mean risk was {points} points above the safest cell's.", "不得不猜 {guesses} 次，风险平均比最安全的格子高 {points} 个百分点。";
        Weakest { skill: Term } => "Your weakest pattern is {skill}. To practise it, type: drill {skill}", "你最弱的定式是“{skill}”。想练一练，请输入：练习 {skill}";
    }
}

/// The totals of the finished games. At most `most` of them, the latest, are studied for the first
/// time now.
pub fn totals(store: &mut Store, most: usize) -> Totals {
    let endings = store.past_games();
    // A later ending of a game would count its moves again.
    let past = PastGame::first_endings(&endings);
    let mut known = store.studies();
    let is_new = |game: &&PastGame| {
        !known.contains_key(&game.id)
            && stored::setup(&game.summary()).is_some_and(|it| it.size().area() <= MOST_CELLS)
    };
    let mut new = Vec::new();
    for game in
        past.iter().copied().filter(is_new).take(most).take_while(|_| !interrupt::is_requested())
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
    known.extend(new);
    let mut sum = Totals::default();
    past.iter().filter_map(|game| known.get(&game.id)).for_each(|totals| sum.add(totals));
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

/// The pattern at which the player guesses most often. If they seldom guess, it is the slowest.
fn weakest(totals: &Totals) -> Option<Skill> {
    let highest = |rows: Vec<(&Skill, &Tally)>, measure: fn(&Tally) -> f64| {
        rows.into_iter().max_by(|a, b| measure(a.1).total_cmp(&measure(b.1))).map(|row| *row.0)
    };
    let guessed = with_enough_cases(totals).filter(|(_, it)| it.guesses >= ENOUGH_GUESSES);
    let timed: Vec<_> = totals.by_skill.iter().filter(|(_, it)| it.cases >= ENOUGH_TIMES).collect();
    let can_compare = timed.len() > 1;
    highest(guessed.collect(), guess_share).or(highest(timed, mean_seconds).filter(|_| can_compare))
}

pub fn write_weakest(totals: &Totals, reply: &mut Reply) {
    if let Some(skill) = weakest(totals) {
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
        let points = totals.extra_risk_per_mille as f64 / 10.0 / totals.forced_guesses as f64;
        let points = format!("{points:.1}");
        reply.answer(SpotNote::Risk { guesses: totals.forced_guesses, points });
    }
    write_weakest(totals, reply);
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each pair is of cases and guesses. The second pattern is the slower.
    fn weakest_of(first: (u64, u64), second: (u64, u64)) -> Option<Skill> {
        let tally = |(cases, guesses), each| Tally { cases, millis: cases * each, guesses };
        let by_skill = [(Skill::OneOne, tally(first, 900)), (Skill::Chain, tally(second, 4000))];
        weakest(&Totals { by_skill: by_skill.into(), ..Totals::default() })
    }

    #[test]
    fn a_pattern_is_the_weakest_only_on_enough_evidence() {
        assert_eq!(weakest_of((100, 19), (5, 1)), Some(Skill::OneOne));
        assert_eq!(weakest_of((100, 0), (9, 2)), None);
        assert_eq!(weakest_of((100, 2), (10, 0)), Some(Skill::Chain));
    }
}
