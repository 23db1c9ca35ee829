//! `--results`: every finished game of Minesweeper as CSV, for a spreadsheet.

use super::session::stored;
use crate::save::setup::write_rules;
use crate::store::{GameResult, PastGame, ProgressEntry, ProgressLog, Record, Store};
use chrono::{DateTime, Local};
use mineline::mines::Setup;
use std::collections::{HashMap, HashSet};
use std::io::{self, Write};
use std::time::{Duration, UNIX_EPOCH};

const COLUMNS: &str = "date,rows,cols,mines,rules,result,assisted,seconds,3bv,clicks,par";

struct Row {
    ended: DateTime<Local>,
    setup: Setup,
    is_won: bool,
    is_assisted: bool,
    time: Option<Duration>,
    bbbv: Option<usize>,
    clicks: Option<usize>,
    par: Option<usize>,
}

/// Writes the games, the oldest first.
pub fn write(store: &mut Store, out: &mut impl Write) -> io::Result<()> {
    let past = store.past_games();
    let kept: HashSet<u64> = past.iter().map(|game| game.id).collect();
    let mut rows = from_records(&kept, store);
    rows.extend(past.iter().rev().filter_map(|game| from_past_game(game, store)));
    rows.sort_by_key(|row| row.ended);
    writeln!(out, "{COLUMNS}")?;
    rows.iter().try_for_each(|row| writeln!(out, "{}", row.line()))
}

fn from_past_game(past: &PastGame, store: &mut Store) -> Option<Row> {
    let mut row = Row {
        ended: past.ended.into(),
        setup: stored::setup(&past.summary())?,
        is_won: past.state == "won",
        is_assisted: past.had_help,
        time: Some(past.time),
        bbbv: None,
        clicks: None,
        par: None,
    };
    if let Some((game, metadata)) =
        store.open_past(past.id, |save| stored::restore(save).map_err(|it| it.fault))
        && let Ok(mines) = game.mines()
    {
        row.bbbv = mines.game().metrics().map(|metrics| metrics.bbbv);
        row.clicks = Some(mines.history.clicks() + metadata.idle_clicks() as usize);
        row.par = mines.par().filter(|par| par.is_exact()).map(|par| par.clicks());
    }
    Some(row)
}

/// The games whose moves are not `kept`, because they ended before mineline kept any.
fn from_records(kept: &HashSet<u64>, store: &mut Store) -> Vec<Row> {
    let mut clicks_of = HashMap::new();
    let mut over_par_of = HashMap::new();
    for entry in (ProgressLog { store: Some(store), run: &mut Vec::new() }).entries() {
        match entry {
            ProgressEntry::Figures { id, clicks, .. } => clicks_of.insert(id, clicks),
            ProgressEntry::OverPar { id, clicks } => over_par_of.insert(id, clicks),
            _ => None,
        };
    }
    let row = |record: Record| {
        let clicks = clicks_of.get(&record.id).copied();
        Row {
            // A damaged record may have a time that is no date.
            ended: record.when.min(UNIX_EPOCH + Duration::from_secs(u32::MAX.into())).into(),
            setup: record.setup,
            is_won: record.time().is_some(),
            is_assisted: false,
            time: record.time(),
            bbbv: if let GameResult::Won { bbbv, .. } = record.result { Some(bbbv) } else { None },
            clicks,
            par: clicks
                .zip(over_par_of.get(&record.id))
                .and_then(|(all, &over)| all.checked_sub(over)),
        }
    };
    let records = store.results_by_board().into_values().flat_map(|results| results.ended);
    records.filter(|record| !kept.contains(&record.id)).map(row).collect()
}

impl Row {
    /// No field holds a comma or a quote, so none needs quoting.
    fn line(&self) -> String {
        let number = |number: Option<usize>| number.map_or(String::new(), |it| it.to_string());
        [
            self.ended.format("%Y-%m-%d %H:%M:%S").to_string(),
            self.setup.size().rows().to_string(),
            self.setup.size().cols().to_string(),
            self.setup.mines().to_string(),
            write_rules(self.setup.rules()),
            (if self.is_won { "won" } else { "lost" }).to_owned(),
            self.is_assisted.to_string(),
            self.time.map_or(String::new(), |time| format!("{:.3}", time.as_secs_f64())),
            number(self.bbbv),
            number(self.clicks),
            number(self.par),
        ]
        .join(",")
    }
}
