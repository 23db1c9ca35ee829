//! Army chess turns, and the computer's answers.

use super::{Outcome, Session};
use crate::console::reply::{Data, Showing};
use crate::console::words::{ArmyNote, List, Note, Problem, Sentences, Tokens, Told};
use mineline::Cell;
use mineline::army::{self, Deal, Game, Level, Players, QUIET_LIMIT, State, Turn, TurnError};
use mineline::formats::save::Event;
use mineline::formats::{Play, Playthrough};
use mineline::history::{Author, History, Recorder, Rewind};
use std::time::Duration;

/// The player is warned when a draw by the quiet rule is this near.
const QUIET_WARNING: u8 = 20;

/// Plays the computer's turn, if it has one.
fn answer(
    step: &mut Recorder<'_, Game>,
    players: Players,
    seed: Option<u64>,
) -> Result<Option<Turn>, TurnError> {
    let Players::Against(level, person) = players else { return Ok(None) };
    let is_its_turn = step.game().turn() != person;
    let turn = is_its_turn
        .then(|| army::choose(&step.game().view(), level, seed.unwrap_or_default()))
        .flatten();
    turn.map(|turn| step.play(turn).map(|()| turn)).transpose()
}

impl Session {
    pub(super) fn new_army(&mut self, players: Players, chosen_seed: Option<u64>) -> Outcome {
        let seed = chosen_seed.unwrap_or(self.seeds.next);
        self.begin_army(Deal::shuffled(seed), players, seed)
    }

    pub(super) fn begin_army(&mut self, deal: Deal, players: Players, seed: u64) -> Outcome {
        let mut history = History::new(Game::new(deal));
        let opening = history
            .record(Duration::ZERO, Author::Machine, |step| answer(step, players, Some(seed)))?;
        self.reply.say(ArmyNote::Started { players });
        self.reply.say(ArmyNote::Primer);
        self.begin(Playthrough::new(Play::Army(history, players), Some(seed)));
        if let Some(turn) = opening {
            self.reply.data(Data::ComputerTurn(turn));
        }
        self.present_game()
    }

    pub(super) fn army_in_play(&self) -> Result<(&Game, Players), Problem> {
        let (history, players) = self.sitting().ok_or(Problem::NoArmyGame)?.army()?;
        (history.game().state() == State::Playing)
            .then_some((history.game(), players))
            .ok_or(Problem::GameOver)
    }

    pub(super) fn take_turn(&mut self, turn: Turn) -> Outcome {
        if turn != Turn::Draw {
            return self.play_turn(turn);
        }
        match self.army_in_play()? {
            (game, Players::Two) => {
                self.reply.say(ArmyNote::Offers { side: game.turn(), other: game.turn().other() });
                self.current_mut()?.draw_offered = true;
            }
            (game, Players::Against(level, _)) if army::accepts_draw(&game.view(), level) => {
                self.agree_draw()?
            }
            _ => self.reply.say(ArmyNote::ComputerDeclines),
        }
        Ok(())
    }

    pub(super) fn agree_draw(&mut self) -> Outcome {
        self.play_turn(Turn::Draw)
    }

    /// Plays a turn and the computer's answer as one step.
    fn play_turn(&mut self, turn: Turn) -> Outcome {
        let sitting = self.sitting.as_mut().ok_or(Problem::NoArmyGame)?;
        let Playthrough { play: Play::Army(history, players), clock, seed, .. } = &mut sitting.game
        else {
            return Err(Problem::NoArmyGame);
        };
        let checkpoint = history.game().checkpoint();
        let answered = history.record(*clock, Author::Player, |step| {
            step.play(turn).and_then(|()| answer(step, *players, *seed))
        })?;
        if history.game().checkpoint() > checkpoint {
            sitting.follow_last_move();
            self.keep(Event::Step);
        }
        if let Some(turn) = answered {
            self.reply.data(Data::ComputerTurn(turn));
        }
        if turn == Turn::Restart {
            self.reset_clock()?;
        }
        self.show(if turn == Turn::Restart { Showing::Fresh } else { Showing::Changed })
    }

    /// The lines under the board: the last step, the pieces off it, and whose turn it is.
    pub(super) fn tell_army_standing(&mut self, showing: Showing) -> Outcome {
        let (seed, reply) = (self.seed_note(), &mut self.reply);
        let (history, players) = self.sitting.as_ref().ok_or(Problem::NoGame)?.army()?;
        let game = history.game();
        let is_retraced = history.undone().len() > 0 && showing == Showing::Changed;
        if let Some(step) = history.steps().next_back().filter(|_| !is_retraced) {
            game.events_since(step.checkpoint)
                .for_each(|(side, event)| reply.say(Told(side, event)));
        }
        if !self.settings.reader || reply.is_asked {
            reply.say(ArmyNote::Unseen { pieces: Tokens(game.unseen()) });
            reply.say(ArmyNote::Gone { pieces: Tokens(game.gone()) });
        }
        if let Some(ending) = game.ending() {
            reply.say(Sentences(vec![Box::new(ending), Box::new(seed)]));
            reply.say(Note::WhatNext);
            return Ok(());
        }
        let (side, left) = (game.turn(), QUIET_LIMIT - game.quiet_turns());
        if left <= QUIET_WARNING {
            reply.say(ArmyNote::Quiet { left });
        }
        reply.say(if players == Players::Two {
            ArmyNote::ToMove { side }
        } else {
            ArmyNote::YourMove { side }
        });
        Ok(())
    }

    pub(super) fn list_turns(&mut self, cell: Option<Cell>) -> Outcome {
        let game = self.sitting().ok_or(Problem::NoArmyGame)?.army()?.0.game();
        let (mut turns, side) = (game.legal_turns(), game.turn());
        if let Some(cell) = cell {
            self.current()?.seen(cell)?;
            turns.retain(|turn| matches!(*turn, Turn::Flip(at) | Turn::Move(at, _) | Turn::Sacrifice(at) if at == cell));
        }
        self.reply.answer(match cell {
            Some(cell) if turns.is_empty() => ArmyNote::NoTurns { cell, side },
            None if turns.is_empty() => ArmyNote::NoTurnsLeft,
            _ => ArmyNote::Turns { turns: List::of(turns.iter().map(Turn::to_string)) },
        });
        self.reply.data(Data::Turns(turns));
        Ok(())
    }

    pub(super) fn army_hint(&mut self) -> Outcome {
        let (view, seed) = (self.current()?.army()?.0.game().view(), self.current()?.game.seed);
        let turn = army::choose(&view, Level::Hard, seed.unwrap_or_default())
            .ok_or(Problem::NothingToAsk)?;
        self.reply.answer(ArmyNote::Hint { command: turn.to_string() });
        self.reply.data(Data::ArmyHint(turn));
        Ok(())
    }
}
