//! How a Minesweeper game stands: its status line, or its ending and figures.

use super::{Outcome, Session};
use crate::console::reply::Data;
use crate::console::words::{Both, CoachNote, Note, Percent, Problem, Stopwatch};
use mineline::coach;
use mineline::formats;
use mineline::mines::{Metrics, State};
use std::time::Duration;

/// 3BV a second, to two decimals.
pub(super) fn speed(bbbv: usize, time: Duration) -> String {
    if time.as_millis() == 0 {
        "-".to_owned()
    } else {
        format!("{:.2}", 1000.0 * bbbv as f64 / time.as_millis() as f64)
    }
}

impl Session {
    /// The lines under the board. `place` is that of a win among the best times.
    pub(super) fn tell_standing(&mut self, place: Option<usize>) -> Outcome {
        let (state, seed) = (self.mines_game()?.state(), self.seed_note());
        if let Some(judgement) = coach::verdict(self.current()?.mines()?) {
            self.reply.say(Note::Lost { cell: judgement.cell, seed });
            self.reply.say(CoachNote::verdict(judgement));
            if !self.settings.reader {
                self.reply.say(Note::Legend);
            }
        } else {
            if let Some(start) = self.no_guess_start() {
                self.reply.say(start);
            }
            self.reply.say(self.status()?);
            if state != State::Won {
                return Ok(());
            }
            self.reply.say(Note::Won { seed });
        }
        self.reply.say(self.figures()?.0);
        if let Some(place) = place {
            self.reply.say(if place == 1 { Note::BestTime } else { Note::RankedTime { place } });
        }
        self.reply.say(Note::WhatNext);
        Ok(())
    }

    /// A script was told the seed at the start.
    pub(super) fn seed_note(&self) -> Option<Box<Note>> {
        let seed = self.sitting()?.game.seed.filter(|_| self.is_at_prompt())?;
        Some(Box::new(Note::ItsSeed { seed }))
    }

    fn figures(&self) -> Result<(Note, Metrics, usize), Problem> {
        let (game, history) = (&self.current()?.game, self.current()?.mines()?);
        let ended = Some(history.game()).filter(|game| game.state().is_over());
        let metrics = ended.and_then(|game| game.metrics()).ok_or(Problem::NotFinished)?;
        let (solved, clicks) =
            (metrics.solved_bbbv, history.attempt().len() + game.idle_clicks as usize);
        let bbbv = if solved == metrics.bbbv {
            solved.to_string()
        } else {
            format!("{solved}/{}", metrics.bbbv)
        };
        let efficiency = Percent((100.0 * solved as f64 / clicks.max(1) as f64).round() / 100.0);
        let note = match self.is_at_prompt() {
            true => Note::TimedFigures {
                time: Stopwatch(game.clock),
                bbbv,
                speed: speed(solved, game.clock),
                clicks,
                efficiency,
            },
            false => Note::Figures { bbbv, clicks, efficiency },
        };
        Ok((note, metrics, clicks))
    }

    pub(super) fn stats(&mut self) -> Outcome {
        let (figures, metrics, clicks) = self.figures()?;
        let assisted = self.current()?.game.notes.contains(&formats::Note::Assisted);
        self.reply.answer(figures);
        let answer = if assisted { Both("yes", "是") } else { Both("no", "否") };
        self.reply.answer(Note::MoreFigures { openings: metrics.openings, assisted: answer });
        self.reply.data(Data::Stats { metrics, clicks, assisted });
        Ok(())
    }
}
