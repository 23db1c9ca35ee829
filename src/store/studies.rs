//! What each finished game showed of the player's skills, so that no game is studied twice.
//!
//! `studies` is a [list](super::lists), of version 1. It can be worked out again from the finished
//! games. Each line is
//!
//! ```text
//! ID FORCED-GUESSES EXTRA-RISK-PER-MILLE [PATTERN CASES MILLISECONDS GUESSES]...
//! ```

use super::folder::Store;
use super::format::{Format, List};
use mineline::coach::{Skill, Study};
use std::collections::{BTreeMap, HashMap};

const STUDIES: List =
    List { format: Format { kind: "studies", version: 1 }, is_entry: |line| parse(line).is_some() };

/// How the player did where one skill was the easiest way on.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub cases: u64,
    pub millis: u64,
    pub guesses: u64,
}

/// The totals of one game, or of many.
#[derive(Default)]
pub struct Totals {
    pub by_skill: BTreeMap<Skill, Tally>,
    pub forced_guesses: u64,
    pub extra_risk_per_mille: u64,
}

impl Totals {
    pub fn of(study: &Study) -> Self {
        let mut totals = Self {
            by_skill: BTreeMap::new(),
            forced_guesses: study.forced_guesses as u64,
            extra_risk_per_mille: (1000.0 * study.extra_risk).round() as u64,
        };
        for it in &study.sightings {
            let millis = it.time.as_millis().min(u32::MAX.into()) as u64;
            totals.add_tally(it.skill, Tally { cases: 1, millis, guesses: it.has_guessed.into() });
        }
        totals
    }

    pub fn add(&mut self, other: &Self) {
        self.forced_guesses += other.forced_guesses;
        self.extra_risk_per_mille += other.extra_risk_per_mille;
        other.by_skill.iter().for_each(|(&skill, &tally)| self.add_tally(skill, tally));
    }

    fn add_tally(&mut self, skill: Skill, tally: Tally) {
        let sum = self.by_skill.entry(skill).or_default();
        sum.cases += tally.cases;
        sum.millis += tally.millis;
        sum.guesses += tally.guesses;
    }

    fn line(&self, id: u64) -> String {
        let tally = |(skill, it): (&Skill, &Tally)| {
            format!(
                " {} {} {} {}",
                skill.name(),
                it.cases,
                it.millis.min(u32::MAX.into()),
                it.guesses
            )
        };
        let tallies: String = self.by_skill.iter().map(tally).collect();
        format!("{id:016x} {} {}{tallies}", self.forced_guesses, self.extra_risk_per_mille)
    }
}

fn parse(line: &str) -> Option<(u64, Totals)> {
    let words: Vec<&str> = line.split_ascii_whitespace().collect();
    let [id, forced, risk, ref tallies @ ..] = words[..] else { return None };
    // Numbers of this size cannot overflow when they are added up.
    let number = |word: &str| word.parse::<u32>().ok().map(u64::from);
    let tally = |words: &[&str]| {
        let &[skill, cases, millis, guesses] = words else { return None };
        let tally =
            Tally { cases: number(cases)?, millis: number(millis)?, guesses: number(guesses)? };
        Some((Skill::from_name(skill)?, tally)).filter(|_| tally.cases > 0)
    };
    let by_skill = tallies.chunks(4).map(tally).collect::<Option<_>>()?;
    let totals =
        Totals { by_skill, forced_guesses: number(forced)?, extra_risk_per_mille: number(risk)? };
    Some((u64::from_str_radix(id, 16).ok()?, totals))
}

impl Store {
    /// The totals of each game that has been studied, by its id.
    pub fn studies(&mut self) -> HashMap<u64, Totals> {
        self.entries(STUDIES).iter().filter_map(|line| parse(line)).collect()
    }

    pub fn add_studies(&mut self, studies: &[(u64, Totals)]) {
        if !studies.is_empty() {
            self.add_entries(STUDIES, studies.iter().map(|(id, it)| it.line(*id)).collect());
        }
    }
}
