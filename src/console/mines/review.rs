//! `review`: how good a game's moves were, and what the progress log keeps of them.

use super::board_text::board_to_text;
use super::game::Minesweeper;
use super::mistakes::Mistakes;
use super::proof::reasoning;
use super::walk::Walk;
use super::words::CoachNote;
use crate::console::game::{Context, GameFacts};
use crate::console::reply::{Field, Reply};
use crate::console::words::{Clock, Percent};
use crate::store::{ProgressEntry, ProgressLog};
use mineline::coach::{self, Choice, Judgement, Luck, Review, WrongFlag};
use mineline::history::{Author, History, Rewind};
use mineline::mines::Game;
use mineline::solver::{self, GuessValue};
use serde_json::json;
use std::cmp::Reverse;
use std::time::Duration;

/// What the summary names, so that it fits the screen.
const MOST_GUESSES: usize = 8;
const MOST_PAUSES: usize = 3;
const SHORTEST_PAUSE: Duration = Duration::from_secs(2);

/// Each guess that is valued takes a search, so a game has only so many.
const MOST_VALUES: usize = 30;

/// The progress log keeps mistakes from boards up to this size, and at most this many per game.
const MOST_CELLS: usize = 2500;
const MOST_MISTAKES: usize = 20;

/// A drill asks for a safe cell, so it can bring back only a mistake that passed one over.
fn can_be_drilled(choice: Choice) -> bool {
    matches!(choice, Choice::Needless(_))
}

/// A cell that a wrong flag opened is no guess of the player's: the flag is the one mistake.
fn is_guess(judgement: &Judgement) -> bool {
    judgement.risk > 0.0 && judgement.flag.is_none()
}

fn totals(review: &Review) -> CoachNote {
    let chosen = || review.judgements.iter().filter(|it| it.flag.is_none());
    let guesses = chosen().filter(|it| is_guess(it)).count();
    let needless = chosen().filter(|it| it.choice.is_needless()).count();
    let flags = match review.wrong_flags.len() {
        0 => None,
        count => Some(Box::new(CoachNote::WrongFlagTotal { count })),
    };
    let proven = chosen().count() - guesses;
    CoachNote::ReviewTotals { proven, forced: guesses - needless, needless, flags }
}

/// The exact values of a game's last forced guesses. Each earlier one has more layouts, so the
/// first that cannot be searched ends the list.
fn endgame_values(judgements: &[Judgement], ended: &Game) -> Vec<(Judgement, GuessValue)> {
    let had_no_safe_cell = |it: &&Judgement| is_guess(it) && it.least_risk > 0.0 && it.risk < 1.0;
    let mut game = ended.clone();
    let value = |guess: &Judgement| {
        game.rewind(guess.checkpoint);
        Some((*guess, solver::guess_value(&game.position(), guess.cell)?))
    };
    judgements.iter().rev().filter(had_no_safe_cell).take(MOST_VALUES).map_while(value).collect()
}

fn value_of(guess: &Judgement, values: &[(Judgement, GuessValue)]) -> Option<GuessValue> {
    values.iter().find(|(it, _)| it == guess).map(|&(_, value)| value)
}

/// Writes a line for each of `cells` and of `flags`, in the order of their steps.
fn write_lines<'a>(
    cells: impl IntoIterator<Item = &'a Judgement>,
    flags: &[WrongFlag],
    values: &[(Judgement, GuessValue)],
    reply: &mut Reply,
) {
    let flags = flags.iter().map(|&flag| (flag.step, CoachNote::judged_flag(flag)));
    let cells = cells.into_iter().map(|cell| {
        let line = match value_of(cell, values) {
            Some(GuessValue { win_chance, best_win_chance, best, .. }) if best != cell.cell => {
                let (own, most) = (Percent(win_chance), Percent(best_win_chance));
                CoachNote::CostlyGuess { line: Box::new(CoachNote::judged(*cell)), own, best, most }
            }
            _ => CoachNote::judged(*cell),
        };
        (cell.step, line)
    });
    let mut lines: Vec<_> = flags.chain(cells).collect();
    lines.sort_by_key(|&(step, _)| step);
    for (_, line) in lines {
        reply.answer(line);
    }
}

/// Returns the walk through the mistakes, if the review offers one.
pub fn write_review(game: &Minesweeper, lists_all: bool, cx: &mut Context<'_>) -> Option<Walk> {
    let history = &game.history;
    // These steps are not the player's, and have no numbers.
    let fixed = game.setup_steps;
    // In a lesson or a drill, Enter leads to the next one.
    let may_walk = game.practice().is_none();
    let mut review = coach::review(history);
    review.name_easiest_cells(history);
    let reply = &mut *cx.reply;
    let mut by_auto = coach::own_guesses(history, fixed);
    for judgement in review.judgements.iter_mut().chain(&mut by_auto) {
        judgement.step -= fixed;
    }
    for flag in &mut review.wrong_flags {
        flag.step -= fixed;
    }
    let mistakes = Mistakes::of(&review, history.game());
    let mistakes = mistakes.filter(|_| may_walk && reply.mode.is_terminal());
    let walk = mistakes.map(|mistakes| Walk::Mistakes(Box::new(mistakes)));
    let has_walk = walk.is_some();
    let all = &review.judgements;
    reply.keeps_text = true;
    let values = &endgame_values(all, history.game());
    let entries = |cells: &[Judgement], values: &[(Judgement, GuessValue)]| {
        cells.iter().map(|it| in_json(it, values)).collect::<Vec<_>>()
    };
    reply.field(|| Field::new("review", entries(all, values)));
    // Only JSON gives the values of these, so only JSON waits for their searches.
    reply.field(|| {
        Field::new("coach", entries(&by_auto, &endgame_values(&by_auto, history.game())))
    });
    let luck = coach::luck(history, fixed);
    reply.field(|| Field::new("luck", luck.chance));
    reply.field(|| Field::new("luck_exact", luck.exact));
    if all.is_empty() && history.steps().skip(fixed).any(|step| step.author == Author::Machine) {
        write_auto_guesses(&by_auto, lists_all, reply);
        write_luck(luck, reply);
        return None;
    }
    if all.is_empty() {
        reply.answer(CoachNote::NothingToReview);
        return None;
    }
    if lists_all {
        write_lines(all, &review.wrong_flags, values, reply);
        reply.answer(totals(&review));
        write_luck(luck, reply);
        if has_walk {
            reply.answer(CoachNote::HowToWalk);
        }
        return walk;
    }
    reply.answer(totals(&review));
    let mut guesses: Vec<&Judgement> = all.iter().filter(|it| is_guess(it)).collect();
    let count = guesses.len();
    let has_mistakes = guesses.iter().any(|it| can_be_drilled(it.choice))
        || review.wrong_flags.iter().any(|it| can_be_drilled(it.choice));
    // The last may have lost the game. Of the others, needless and risky ones teach most.
    let last = guesses.pop();
    guesses.sort_by(|a, b| {
        b.choice.is_needless().cmp(&a.choice.is_needless()).then(b.risk.total_cmp(&a.risk))
    });
    // One more guess takes no more room than the line that would count it.
    let is_cut = count > MOST_GUESSES + 1;
    guesses.truncate(MOST_GUESSES - usize::from(is_cut));
    write_lines(guesses.into_iter().chain(last), &review.wrong_flags, values, reply);
    if is_cut {
        reply.answer(CoachNote::MoreGuesses { more: count - MOST_GUESSES });
    }
    write_luck(luck, reply);
    let idle = review.idle_moves + cx.metadata.idle_clicks() as usize;
    // A wrong flag that lost the game has a line of its own.
    let flags = review.unused_flags.saturating_sub(review.wrong_flags.len());
    reply.answer(CoachNote::Wasted { wasted: idle + flags, idle, flags });
    if let Some(note) = game.lost_clicks() {
        reply.answer(note);
    }
    write_pauses(history, fixed, reply);
    let flag_steps = review.wrong_flags.iter().map(|flag| flag.step);
    if has_walk {
        reply.answer(CoachNote::HowToWalk);
    } else if let Some(step) = flag_steps.chain(last.map(|guess| guess.step)).max() {
        reply.answer(CoachNote::HowToLookBack { step, before: step - 1 });
    }
    if has_mistakes && game.state().is_over() && history.game().size().area() <= MOST_CELLS {
        reply.answer(CoachNote::HowToMend);
    }
    walk
}

pub(super) fn write_luck(luck: Luck, reply: &mut Reply) {
    if let Some(note) = CoachNote::luck(luck) {
        reply.answer(note);
    }
}

/// The review of a game in which only the coach opened cells.
fn write_auto_guesses(guesses: &[Judgement], lists_all: bool, reply: &mut Reply) {
    reply.answer(CoachNote::OnlyTheCoach { guesses: guesses.len() });
    // The latest are listed, since the last may have lost the game.
    let more = if lists_all { 0 } else { guesses.len().saturating_sub(MOST_GUESSES) };
    write_lines(&guesses[more..], &[], &[], reply);
    if more > 0 {
        reply.answer(CoachNote::MoreGuesses { more });
    }
}

fn in_json(judgement: &Judgement, values: &[(Judgement, GuessValue)]) -> serde_json::Value {
    let Judgement { step, cell, choice, risk, flag, .. } = *judgement;
    let kind = match choice {
        Choice::Protected | Choice::Proven => "safe",
        _ if choice.is_needless() => "needless",
        _ => "forced",
    };
    let mut entry =
        json!({ "step": step, "cell": [cell.row(), cell.col()], "kind": kind, "risk": risk });
    if let Some(flag) = flag {
        entry["flag"] = json!([flag.row(), flag.col()]);
    } else if let Choice::Needless(safe) = choice {
        entry["safe"] = json!([safe.row(), safe.col()]);
    }
    if let Some(GuessValue { win_chance, best_win_chance, best, .. }) = value_of(judgement, values)
    {
        entry["win_chance"] = win_chance.into();
        entry["best_win_chance"] = best_win_chance.into();
        entry["best"] = json!([best.row(), best.col()]);
    }
    entry
}

fn write_pauses(history: &History<Game>, fixed: usize, reply: &mut Reply) {
    let mut pauses = Vec::new();
    for (index, (before, step)) in history.steps().zip(history.steps().skip(1)).enumerate() {
        let time = step.time.saturating_sub(before.time);
        if time >= SHORTEST_PAUSE && step.author == Author::Player {
            pauses.push((Reverse(time), index + 2 - fixed, step.checkpoint));
        }
    }
    pauses.sort_unstable();
    for (Reverse(time), step, checkpoint) in pauses.into_iter().take(MOST_PAUSES) {
        let mut game = history.game().clone();
        game.rewind(checkpoint);
        if let Ok(Some(hint)) = solver::hint(&game.position()) {
            reply.answer(CoachNote::Thought {
                time: Clock(time),
                step,
                reasoning: reasoning(&hint),
            });
        }
    }
}

/// Keeps the needless guesses of a game that has ended, whether by a cell or by a wrong flag, and
/// if it `counts`, its figures.
pub(super) fn record_mistakes(
    history: &History<Game>,
    counts: bool,
    facts: &GameFacts,
    progress: &mut ProgressLog<'_>,
) {
    let is_players = history.steps().any(|step| step.author == Author::Player);
    if !is_players || history.game().size().area() > MOST_CELLS {
        return;
    }
    let mut entries = Vec::new();
    let mut needless = 0;
    let mut add_mistake = |game: &Game, wrong_flag| {
        needless += 1;
        if entries.len() < MOST_MISTAKES && solver::grade(&game.position()).is_some() {
            entries.push(ProgressEntry::Mistake(board_to_text(game, wrong_flag)));
        }
    };
    let review = coach::review_watching(history, |game, judgement| {
        if is_guess(&judgement) && judgement.choice.is_needless() {
            add_mistake(game, None);
        }
    });
    for flag in review.wrong_flags.iter().filter(|flag| flag.choice.is_needless()) {
        add_mistake(&flag.game(history), Some(flag.cell));
    }
    entries.dedup();
    if counts && facts.is_first_ending && !facts.had_help && progress.store.is_some() {
        let clicks = history.clicks() + facts.idle_clicks as usize;
        entries.push(ProgressEntry::Figures { id: facts.id, clicks, needless });
    }
    progress.add(entries);
}
