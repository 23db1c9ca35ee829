//! The text under the board: the status line, or the ending and its figures.

use super::review::write_luck;
use super::words::{CoachNote, MinesNote, MinesRefusal, Word};
use crate::console::game::Context;
use crate::console::reply::{Field, Outcome, Reply};
use crate::console::words::{Clock, List, Note, Percent, Refusal, Stopwatch};
use mineline::coach::{self, Choice, Judgement};
use mineline::formats::save;
use mineline::history::History;
use mineline::mines::Guesses;
use mineline::mines::{Game, Metrics, State};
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
pub(super) fn write_status(history: &History<Game>, cx: &mut Context<'_>) {
    let game = history.game();
    if let Some(judgement) = coach::verdict(history) {
        write_loss(history, judgement, cx);
    } else if game.state() == State::Won {
        write_win(history, cx);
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
    let flags = if fatal.flag.is_some() { coach::fatal_flags(history) } else { Vec::new() };
    cx.reply.say(match flags[..] {
        [] => MinesNote::Lost { cell, time },
        [flag] => MinesNote::LostByFlag { flag: flag.cell, cell, time },
        _ => MinesNote::LostByFlags { flags: List::of(flags.iter().map(|flag| flag.cell)), time },
    });
    // The loss was bad luck only if every one of its flags was a forced guess.
    let avoidable = flags.iter().find(|flag| flag.choice != Choice::Forced);
    cx.reply.say(match avoidable.or(flags.first()) {
        Some(&flag) => CoachNote::flag_verdict(flag),
        None => CoachNote::verdict(fatal),
    });
    if !cx.knows_legend && !cx.reply.settings.reader {
        cx.reply.say(MinesNote::Legend);
    }
}

fn write_win(history: &History<Game>, cx: &mut Context<'_>) {
    let share = cx.reply.mode.is_terminal().then_some(Word::Share);
    cx.reply.say(MinesNote::Won { share });
    if let Some((figures, ..)) = figures(history, cx) {
        cx.reply.say(figures);
    }
}

/// For a game that has ended: its line of figures, its metrics and its clicks.
fn figures(history: &History<Game>, cx: &Context<'_>) -> Option<(MinesNote, Metrics, usize)> {
    if !history.game().state().is_over() {
        return None;
    }
    let metrics = history.game().metrics()?;
    let solved = metrics.solved_bbbv;
    let clock = cx.metadata.clock;
    let clicks = history.clicks() + cx.metadata.idle_clicks() as usize;
    let whole = if solved == metrics.bbbv { String::new() } else { format!("/{}", metrics.bbbv) };
    let bbbv = format!("{solved}{whole}");
    let efficiency = Percent((100.0 * solved as f64 / clicks.max(1) as f64).round() / 100.0);
    let time = Stopwatch(clock);
    let speed = speed(solved, clock);
    let note = match cx.reply.mode.is_terminal() {
        true => MinesNote::TimedFigures { time, bbbv, speed, clicks, efficiency },
        false => MinesNote::Figures { bbbv, clicks, efficiency },
    };
    Some((note, metrics, clicks))
}

/// The first `fixed` steps only set up the board.
pub(super) fn stats(history: &History<Game>, fixed: usize, cx: &mut Context<'_>) -> Outcome {
    let (figures, metrics, clicks) = figures(history, cx).ok_or(MinesRefusal::NotFinished)?;
    let assisted = cx.metadata.has(save::Tag::Assisted);
    cx.reply.answer(figures);
    let answer = if assisted { Word::Yes } else { Word::No };
    cx.reply.answer(MinesNote::MoreFigures { openings: metrics.openings, assisted: answer });
    let luck = coach::luck(history, fixed);
    write_luck(luck, cx.reply);
    let stats = json!({
        "3bv": metrics.bbbv,
        "solved_3bv": metrics.solved_bbbv,
        "openings": metrics.openings,
        "clicks": clicks,
        "assisted": assisted,
        "luck": luck.chance,
        "luck_exact": luck.exact,
    });
    cx.reply.field(|| Field::new("stats", stats));
    Ok(())
}

pub(super) fn check_flags(expected: usize, found: usize) -> Outcome {
    if expected == found { Ok(()) } else { Err(Refusal::WrongFlags { expected, found }.into()) }
}

pub(super) fn expect_flags(expected: usize, found: usize, reply: &mut Reply) -> Outcome {
    check_flags(expected, found)?;
    reply.say(Note::AsExpected);
    Ok(())
}
