//! A game of army chess as a session plays it, with the computer's turns.

use super::words::{ArmyNote, ArmyRefusal, Named, Told};
use crate::console::game::{Change, ChangeKind, CommandResult, Context};
use crate::console::reply::{Field, Outcome, Reply};
use crate::console::words::{CommandText, Note, Problem, Refusal, Words};
use crate::save::Stage;
use mineline::Cell;
use mineline::army::{self, Deal, Game, Players, SIZE, Square, Turn, TurnError};
use mineline::formats;
use mineline::history::{Author, History, PendingStep};
use std::cell::OnceCell;

/// A piece that has been picked with the mouse.
#[derive(Clone, Copy)]
pub enum Selection {
    /// The next click chooses its target.
    ToMove(Cell),
    /// The player has been asked whether to sacrifice it.
    ToSacrifice(Cell),
}

pub struct ArmyChess {
    pub history: History<Game>,
    pub players: Players,
    pub selected: Option<Selection>,
    /// Whether a draw is on offer in this position, once a person has offered or the computer has
    /// been asked.
    pub offer: OnceCell<bool>,
}

/// Plays the computer's turn, if it has one.
fn play_computer_turn(
    step: &mut PendingStep<'_, Game>,
    players: Players,
    seed: u64,
) -> Result<(), TurnError> {
    if let Players::Against(level, person) = players
        && step.game().turn() != person
        && let Some(turn) = army::choose(&step.game().view(), level, seed)
    {
        step.play(turn)?;
    }
    Ok(())
}

fn problem(error: TurnError) -> Problem {
    match error {
        TurnError::GameOver => Refusal::GameOver.into(),
        TurnError::OffBoard(cell) => Problem::off_board(cell, SIZE),
        rule => ArmyRefusal::Forbidden { rule: Box::new(rule) }.into(),
    }
}

pub(super) fn command_text(turn: Turn) -> CommandText {
    CommandText(turn.to_string())
}

impl ArmyChess {
    pub fn new(history: History<Game>, players: Players) -> Self {
        Self { history, players, selected: None, offer: OnceCell::new() }
    }

    /// A new game on `deal`, with the computer's first turn played if it starts.
    pub fn dealt(deal: Deal, players: Players, seed: u64) -> Result<Self, Problem> {
        let mut history = History::new(Game::new(deal));
        let mut opening = history.begin_step(Default::default(), Author::Machine);
        play_computer_turn(&mut opening, players, seed).map_err(problem)?;
        opening.commit();
        Ok(Self::new(history, players))
    }

    /// The computer's opening turn is not the player's to take back.
    pub fn fixed_steps(&self) -> usize {
        self.history.steps().take_while(|step| step.author == Author::Machine).count()
    }

    pub fn stage(&self) -> Stage {
        match self.history.game().ending() {
            Some(_) => Stage::Over,
            None if self.history.moves().is_empty() => Stage::Waiting,
            None => Stage::UnderWay,
        }
    }

    /// Refuses an illegal turn, and describes a legal one. What it would reveal is not looked at.
    pub fn check_turn(&self, turn: Turn) -> Result<Option<ArmyNote>, Problem> {
        let game = self.history.game();
        game.clone().play(turn).map_err(problem)?;
        Ok(match turn {
            Turn::Flip(cell) => Some(ArmyNote::WillFlip { cell }),
            Turn::Move(from, to) => Some(match game.square(to) {
                Some(Square::Up(target)) => {
                    ArmyNote::WillAttack { from, target: Named(target), to }
                }
                _ => ArmyNote::WillMove { from, to },
            }),
            _ => None,
        })
    }

    /// Refuses `accept` and `decline` unless a draw is on offer.
    pub fn check_offer(&self) -> Outcome {
        self.check_turn(Turn::Draw)?;
        if self.has_offer() { Ok(()) } else { Err(ArmyRefusal::NoOffer.into()) }
    }

    pub fn decline_draw(&mut self, reply: &mut Reply) {
        self.offer = false.into();
        reply.say(ArmyNote::Declined);
    }

    /// Plays a turn and the computer's answer as one step.
    pub fn play_turn(&mut self, turn: Turn, cx: &mut Context<'_>) -> CommandResult {
        let players = self.players;
        let seed = cx.metadata.origin.seed().unwrap_or_default();
        let is_declined = self.players == Players::Two && self.has_offer() && turn != Turn::Draw;
        let mut step = self.history.begin_step(cx.metadata.clock, Author::Player);
        step.play(turn).map_err(problem)?;
        play_computer_turn(&mut step, players, seed).map_err(problem)?;
        let is_step = step.commit();
        if is_step {
            cx.metadata.add_last_step(&self.history);
        }
        self.offer.take();
        if is_declined {
            cx.reply.say(ArmyNote::Declined);
        }
        if is_step
            && let Some(&[_, answer]) = self.history.steps().next_back().map(|step| step.moves)
        {
            cx.reply.field(|| Field::new("reply", answer.to_string()));
        }
        Ok(Some(Change::new(ChangeKind::Forward { steps: 1 }, self.history.changed())))
    }

    pub(super) fn has_offer(&self) -> bool {
        *self.offer.get_or_init(|| match self.players {
            Players::Two => false,
            Players::Against(level, _) => army::offers_draw(&self.history.game().view(), level),
        })
    }

    pub fn offer_draw(&mut self, cx: &mut Context<'_>) -> CommandResult {
        let game = self.history.game();
        match self.players {
            Players::Two => {
                cx.reply.say(ArmyNote::Offers { side: game.turn(), other: game.turn().other() });
                self.offer = true.into();
            }
            Players::Against(level, _) if army::accepts_draw(&game.view(), level) => {
                return self.play_turn(Turn::Draw, cx);
            }
            Players::Against(..) => cx.reply.say(ArmyNote::ComputerDeclines),
        }
        Ok(None)
    }

    pub(super) fn turns_from(&self, cell: Option<Cell>) -> Vec<Turn> {
        let mut turns = self.history.game().legal_turns();
        turns.retain(|turn| match *turn {
            Turn::Flip(at) | Turn::Move(at, _) | Turn::Sacrifice(at) => {
                cell.is_none_or(|it| it == at)
            }
            _ => false,
        });
        turns
    }

    /// What each turn so far did, for `replay`.
    pub fn move_effects(&self) -> Vec<Option<Words>> {
        let told = |(side, event)| Note::Narrated { told: Box::new(Told(side, event)) };
        self.history.game().events_since(0).map(|it| Some(Box::new(told(it)) as Words)).collect()
    }

    /// Both sides are played by the script, since the computer's choices may change.
    pub fn script_moves(&self) -> Vec<String> {
        let deal = formats::write_deal(self.history.game().deal(), Players::Two);
        let mut lines = vec![format!("board\n{deal}")];
        for &turn in self.history.moves() {
            lines.push(turn.to_string());
            if turn == Turn::Draw {
                lines.push("accept".to_owned());
            }
        }
        lines
    }
}
