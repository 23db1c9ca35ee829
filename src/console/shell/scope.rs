//! Finds the game that a command is about.

use super::Shell;
use super::on_show::OnShow;
use super::plan::{Assist, Plan, PlanResult};
use super::request::Request;
use crate::console::game::Doubt;
use crate::console::reply::Reply;
use crate::console::session::{Current, Session};
use crate::console::words::{Note, Problem, Refusal};
use crate::save::Origin;
use std::mem;

/// What a command needs of a game. It decides what happens when there is none, or when the player
/// is looking at an earlier position or a finished game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scope {
    /// It changes the current game.
    Change,
    /// As `Change`, but it starts a game of Minesweeper if there is none, or only a position.
    Move,
    /// It asks about the position on show, which may be an earlier one.
    Position,
    /// It is about the whole game, whichever position is on show.
    Whole,
    /// As `Whole`, but until a game is begun it is about the latest finished one.
    WholeOrLatest { is_for_mines: bool },
}

impl Request<'_> {
    pub(super) fn is_army(&self) -> bool {
        matches!(self.shell.position(), Some(Current::Army(_)))
    }

    /// Checks a command about a game, once all its words are read. Its plan takes the player from
    /// the menu to that game.
    pub(super) fn go_to_game(
        &mut self,
        scope: Scope,
        check: impl FnOnce(&Current, &mut Reply) -> PlanResult,
    ) -> PlanResult {
        self.args.finish()?;
        if let Scope::WholeOrLatest { is_for_mines } = scope
            && let Some(past) = self.shell.latest_finished(is_for_mines, &mut self.reply)?
        {
            let plan = check(&past.current, &mut self.reply)?;
            return Ok(about_past(plan, past));
        }
        Ok(self.about_game(scope, check)?.wrapped_in(|action, shell, reply| {
            let change = action(shell, reply)?;
            if !shell.shows_board() {
                shell.on_show = OnShow::Game;
            }
            Ok(change)
        }))
    }

    /// As [`Self::go_to_game`], but the player stays where they are.
    pub(super) fn about_game(
        &mut self,
        scope: Scope,
        check: impl FnOnce(&Current, &mut Reply) -> PlanResult,
    ) -> PlanResult {
        self.args.finish()?;
        let Self { shell, reply, .. } = self;
        if matches!(scope, Scope::Change | Scope::Move) {
            if shell.past().is_some() {
                return Err(Refusal::PastGameIsFixed.into());
            } else if matches!(shell.on_show, OnShow::Earlier(_)) {
                return Ok(return_to_game());
            }
        }
        if scope == Scope::Move
            && let Some(new) = shell.game_for_first_move(reply)?
        {
            let plan = check(&new.current, reply)?;
            return Ok(in_new_game(plan, new));
        }
        let game = match scope {
            Scope::Position => shell.position(),
            _ => shell.shown().map(|session| &session.current),
        };
        let mut plan = check(game.ok_or(Refusal::NoGame)?, reply)?;
        if let Some(cost) = plan.assist.and_then(|assist| shell.cost_of(assist)) {
            plan.doubt = Some(Doubt { words: Box::new(cost), highlight: None });
        }
        Ok(plan)
    }
}

/// The player chose the move on an earlier position, so it is not played on the game.
fn return_to_game() -> Plan {
    let plan = Plan::new(|shell, reply| {
        shell.show_again(reply);
        reply.stopped = Some(Refusal::LookingBack.into());
        Ok(())
    });
    plan.will(Note::WillReturn)
}

/// The new game becomes the current one only if its first move is accepted.
fn in_new_game(plan: Plan, new: Session) -> Plan {
    plan.wrapped_in(|action, shell, reply| {
        let before = shell.session.replace(new);
        let change = action(shell, reply);
        if let (Some(new), Ok(_)) = (mem::replace(&mut shell.session, before), &change) {
            shell.switch_to_first_game(new);
        }
        change
    })
}

/// A finished game that is not on show comes on show only if the answer shows a position of it, or
/// offers one that the player then asks for.
fn about_past(plan: Plan, past: Session) -> Plan {
    Plan { assist: None, ..plan }.wrapped_in(|action, shell, reply| {
        let before = mem::replace(&mut shell.on_show, OnShow::Past(Box::new(past)));
        let change = action(shell, reply);
        if matches!(shell.on_show, OnShow::Past(_))
            && let OnShow::Past(past) = mem::replace(&mut shell.on_show, before)
            && let Some(offer) = &mut shell.offer
        {
            offer.past.get_or_insert(past);
        }
        change
    })
}

impl Shell {
    /// The game that a move would start: one that plays on from the position on show, or Beginner.
    fn game_for_first_move(&self, reply: &mut Reply) -> Result<Option<Session>, Problem> {
        match &self.session {
            Some(Session { current: Current::Position(position), focus, .. }) => {
                let (mines, metadata) = position.play_on(self.settings.rules)?;
                reply.say(Note::PlayingOn);
                let mut session = self.new_session(Current::Mines(mines), metadata, reply);
                session.focus.centre = focus.centre;
                reply.is_new_game = false;
                Ok(Some(session))
            }
            None if self.move_starts_game => {
                self.deal_mines(self.settings.again, None, reply).map(Some)
            }
            _ => Ok(None),
        }
    }

    /// The warning that `assist` needs at the prompt, if the current game has something to lose by it.
    fn cost_of(&self, assist: Assist) -> Option<Note> {
        let session = self.session.as_ref().filter(|it| it.counts() && self.past().is_none())?;
        let mut store = self.store.borrow_mut();
        let store = store.as_mut()?;
        match session.origin() {
            Origin::Daily(_) => {
                store.open_tries().contains(&session.id()).then_some(Note::CostsDailyStreak)
            }
            _ => (assist == Assist::Unexpected).then_some(Note::CostsBestTime),
        }
    }
}
