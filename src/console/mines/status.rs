//! The text under the board: the status line, or the ending and its figures.

use super::game::Minesweeper;
use super::par::par_in_words;
use super::review::write_luck;
use super::words::{CoachNote, MinesNote, MinesRefusal, Word};
use crate::console::game::Context;
use crate::console::reply::{Field, Outcome, OutputMode};
use crate::console::words::{Clock, List, Note, Percent, Stopwatch};
use crate::save;
use mineline::coach::{self, Choice, Judgement, WrongFlag};
use mineline::history::History;
use mineline::mines::Guesses;
use mineline::mines::{Game, Metrics, State};
use mineline::par::Par;
use mineline::solver;
use serde_json::json;
use std::time::Duration;

/// 3BV a second, to two decimals.
pub(super) fn speed(bbbv: usize, time: Duration) -> String {
    match time.as_millis() {
        0 => "-".to_owned(),
        millis => format!("{:.2}", 1000.0 * bbbv as f64 / millis as f64),
    }
}

/// The lines under the board.
pub(super) fn write_status(played: &Minesweeper, cx: &mut Context<'_>) {
    let history = &played.history;
    let game = history.game();
    if let Some(judgement) = coach::verdict(history) {
        write_loss(history, judgement, cx);
    } else if game.state() == State::Won {
        write_win(played, cx);
    } else {
        if let Some(cell) = game.promised_start()
            && game.state() == State::Ready
        {
            cx.reply.say(MinesNote::NoGuessStart { cell });
        }
        let mines = game.setup().mines();
        let flags = game.flags();
        let time =
            cx.reply.mode.is_terminal().then_some(Note::Time { time: Clock(cx.metadata.clock) });
        let left = mines as isize - flags as isize;
        let no_guess = game.setup().rules().no_guess().then_some(Word::NoGuess);
        let chord = game.setup().rules().auto_chord().then_some(Word::AutoChord);
        let guesses = match game.setup().rules().guesses() {
            Guesses::Fair => Some(Word::Fair),
            Guesses::Cruel => Some(Word::Cruel),
            _ => None,
        };
        cx.reply.say_status(MinesNote::Status {
            mines,
            flags,
            left,
            time,
            no_guess,
            chord,
            guesses,
        });
    }
}

/// What went off and when, and then whether that could have been avoided.
fn write_loss(history: &History<Game>, fatal: Judgement, cx: &mut Context<'_>) {
    let cell = fatal.cell;
    let time = cx.time_taken();
    let flags = flags_behind(fatal, history);
    let pace = pace(history.game(), cx).map(Box::new);
    cx.reply.say(match flags[..] {
        [] => MinesNote::Lost { cell, time, pace },
        // The line has room for the pace only if it leaves the rest to the board.
        [flag, ..] if pace.is_some() => {
            MinesNote::LostByFlagBriefly { flag: flag.cell, time, pace }
        }
        [flag] => MinesNote::LostByFlag { flag: flag.cell, cell, time },
        _ => MinesNote::LostByFlags { flags: List::of(flags.iter().map(|flag| flag.cell)), time },
    });
    // The tip takes the verdict's place, since Expert's ending has no row to spare.
    cx.reply.say(match verdict(history, fatal, &flags) {
        CoachNote::BadLuck { risk } | CoachNote::UnluckyFlag { risk, .. }
            if cx.gives_ending_tip =>
        {
            CoachNote::TryFair { risk }
        }
        verdict => verdict,
    });
    if !cx.knows_legend && !cx.reply.settings.reader {
        cx.reply.say(MinesNote::Legend);
    }
}

/// How much of its 3BV a lost game had solved, and how long the whole would have taken at that rate.
fn pace(game: &Game, cx: &Context<'_>) -> Option<MinesNote> {
    /// Less than this says nothing of the whole.
    const LEAST_DONE: f64 = 0.1;
    let metrics = (cx.metadata.clock.as_secs() > 0 && cx.reply.mode.is_terminal())
        .then(|| game.metrics())??;
    let done = (100.0 * metrics.solved_bbbv as f64 / metrics.bbbv as f64).floor() / 100.0;
    if done < LEAST_DONE {
        return Some(MinesNote::Done { done: Percent(done) });
    }
    let time = Duration::try_from_secs_f64(cx.metadata.clock.as_secs_f64() / done).ok()?;
    Some(MinesNote::Pace { done: Percent(done), time: Clock(time) })
}

/// The wrong flags that made a chord open the `fatal` cell.
fn flags_behind(fatal: Judgement, history: &History<Game>) -> Vec<WrongFlag> {
    if fatal.flag.is_some() { coach::fatal_flags(history) } else { Vec::new() }
}

fn verdict(history: &History<Game>, fatal: Judgement, flags: &[WrongFlag]) -> CoachNote {
    if let Some(&flag) = flags.iter().find(|flag| flag.choice.is_needless()) {
        return CoachNote::flag_verdict(flag);
    }
    let game = history.game();
    let guesses = game.setup().rules().guesses();
    // The rule leaves a move to its luck past the budget, and before a no-guess board's start.
    let was_ruled = guesses != Guesses::Luck && fatal.exact && game.promised_start().is_none();
    match (fatal.choice, flags.first()) {
        _ if fatal.risk == 1.0 => CoachNote::verdict(fatal),
        (Choice::Needless(safe), _) if was_ruled && guesses == Guesses::Cruel => {
            CoachNote::Punished { safe }
        }
        (Choice::Forced, Some(_)) if was_ruled => CoachNote::GuessedTogether,
        (_, Some(&flag)) if !was_ruled => flags
            .iter()
            .find_map(|flag| risky_flag(history, flag))
            .unwrap_or_else(|| CoachNote::flag_verdict(flag)),
        (Choice::Forced, None) if fatal.exact => {
            risky_guess(history, fatal).unwrap_or_else(|| CoachNote::verdict(fatal))
        }
        _ => CoachNote::verdict(fatal),
    }
}

/// The verdict on a forced guess, if a much safer one was on offer.
fn risky_guess(history: &History<Game>, fatal: Judgement) -> Option<CoachNote> {
    let (before, cell) = coach::before_loss(history)?;
    let (safer, least) = solver::much_safer_guess(&before.position(), cell, fatal.risk)?;
    Some(CoachNote::RiskyGuess { risk: Percent(fatal.risk), safer, least: Percent(least) })
}

/// The same for a flag that a chord relied on.
fn risky_flag(history: &History<Game>, flag: &WrongFlag) -> Option<CoachNote> {
    let position = flag.game(history).position();
    let (safer, least) = solver::much_safer_guess(&position, flag.cell, flag.risk)?;
    let risk = Percent(flag.risk);
    Some(CoachNote::RiskyFlag { flag: flag.cell, risk, safer, least: Percent(least) })
}

pub(super) fn is_lost_to_bad_luck(history: &History<Game>) -> bool {
    let Some(fatal) = coach::verdict(history) else { return false };
    let verdict = verdict(history, fatal, &flags_behind(fatal, history));
    matches!(verdict, CoachNote::BadLuck { .. } | CoachNote::UnluckyFlag { .. })
}

fn write_win(game: &Minesweeper, cx: &mut Context<'_>) {
    let share = cx.reply.mode.is_terminal().then_some(Word::Share);
    cx.reply.say(MinesNote::Won { share });
    // A quiet script must not wait for a figure that it did not ask for.
    let par = if cx.is_quiet { None } else { game.comparable_par() };
    if let Some((figures, ..)) = figures(&game.history, par.as_deref(), cx) {
        cx.reply.say(figures);
    }
}

/// For a game that has ended: its line of figures, its metrics and its clicks.
fn figures(
    history: &History<Game>,
    par: Option<&Par>,
    cx: &Context<'_>,
) -> Option<(MinesNote, Metrics, usize)> {
    if !history.game().state().is_over() {
        return None;
    }
    let metrics = history.game().metrics()?;
    let solved = metrics.solved_bbbv;
    let clock = cx.metadata.clock;
    let clicks = history.clicks() + cx.metadata.idle_clicks() as usize;
    let whole = if solved == metrics.bbbv { String::new() } else { format!("/{}", metrics.bbbv) };
    let bbbv = format!("{solved}{whole}");
    let share = Percent((100.0 * solved as f64 / clicks.max(1) as f64).round() / 100.0);
    // Efficiency means nothing where cells open for no click: by auto-chord, or at the start.
    let game = history.game();
    let has_efficiency = !game.setup().rules().auto_chord() && game.open_at_start().is_empty();
    let efficiency = has_efficiency.then(|| Box::new(MinesNote::Efficiency { share }));
    let taken = Box::new(match par.map(par_in_words) {
        Some(par) if clicks == 1 => MinesNote::OneClickAndPar { par },
        Some(par) => MinesNote::ClicksAndPar { clicks, par },
        None => MinesNote::Clicks { clicks },
    });
    let time = Stopwatch(clock);
    let speed = speed(solved, clock);
    let note = match cx.reply.mode.is_terminal() {
        true => MinesNote::TimedFigures { time, bbbv, speed, clicks: taken, efficiency },
        false => MinesNote::Figures { bbbv, clicks: taken, efficiency },
    };
    Some((note, metrics, clicks))
}

/// Refuses `stats` and `replay par` before the end, when they would give the board away.
pub fn check_finished(game: &Minesweeper) -> Outcome {
    if game.game().state().is_over() { Ok(()) } else { Err(MinesRefusal::NotFinished.into()) }
}

pub fn stats(game: &Minesweeper, cx: &mut Context<'_>) -> Outcome {
    let history = &game.history;
    let (figures, metrics, clicks) =
        figures(history, game.comparable_par().as_deref(), cx).ok_or(MinesRefusal::NotFinished)?;
    let assisted = cx.metadata.has(save::Tag::Assisted);
    cx.reply.answer(figures);
    let answer = if assisted { Word::Yes } else { Word::No };
    cx.reply.answer(MinesNote::MoreFigures { openings: metrics.openings, assisted: answer });
    let luck = coach::luck(history, game.setup_steps);
    write_luck(luck, cx.reply);
    if cx.reply.mode != OutputMode::Json {
        return Ok(());
    }
    // A program gets the board's par under any rules.
    let par = game.par().ok_or(MinesRefusal::NotFinished)?;
    let stats = json!({
        "3bv": metrics.bbbv,
        "solved_3bv": metrics.solved_bbbv,
        "openings": metrics.openings,
        "clicks": clicks,
        "par": par.clicks(),
        "par_exact": par.is_exact(),
        "assisted": assisted,
        "luck": luck.chance,
        "luck_exact": luck.exact,
    });
    cx.reply.field(|| Field::new("stats", stats));
    Ok(())
}
