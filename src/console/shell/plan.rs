//! A checked line, and carrying it out.

use super::Shell;
use super::on_show::OnShow;
use crate::console::game::{CommandResult, Context, Doubt};
use crate::console::reply::{Outcome, Part, Reply};
use crate::console::session::Current;
use crate::console::settings::screen;
use crate::console::words::{Note, Problem, Refusal, Say, Words};
use crate::store::ProgressLog;
use std::mem;

/// What a handler makes of a line.
pub(super) type PlanResult = Result<Plan, Problem>;

type Action = Box<dyn FnOnce(&mut Shell, &mut Reply) -> CommandResult + Send>;

/// What a line will do. Its action may still fail, but only for a reason that checking cannot
/// know, such as a full disk or what lies under a covered cell.
pub(super) struct Plan {
    pub(super) action: Action,
    /// What the preview says. Without it, the preview gives the command's help.
    pub(super) prediction: Option<Prediction>,
    /// Why the prompt holds the line back.
    pub(super) doubt: Option<Doubt>,
    pub(super) assist: Option<Assist>,
    /// The line in a standard spelling, by which a held line knows that it was typed again.
    pub(super) key: Option<String>,
}

pub enum Prediction {
    Will(Words),
    Refused(Words),
    /// The line is not finished, and this says how it can go on.
    Unfinished(Words),
}

/// A plan that makes a game in play assisted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Assist {
    /// Anyone would expect that, as of `hint` or `undo`.
    Expected,
    /// A player may want no help from it, as from `code`. It gets a warning.
    Unexpected,
}

/// A line that was held back. Enter carries out its plan, and so does the same line typed again.
pub(super) struct HeldLine {
    pub(super) plan: Plan,
    /// What checking it has written of its answer.
    pub(super) reply: Reply,
}

impl HeldLine {
    pub(super) fn is_repeated_by(&self, plan: &Plan) -> bool {
        plan.key.is_some() && plan.key == self.plan.key
    }
}

impl Plan {
    fn of(action: impl FnOnce(&mut Shell, &mut Reply) -> CommandResult + Send + 'static) -> Self {
        Self { action: Box::new(action), prediction: None, doubt: None, assist: None, key: None }
    }

    pub(super) fn new(
        action: impl FnOnce(&mut Shell, &mut Reply) -> Outcome + Send + 'static,
    ) -> Self {
        Self::of(|shell, reply| action(shell, reply).map(|()| None))
    }

    /// For a line whose handler has written the whole answer.
    pub(super) fn answered() -> Self {
        Self::new(|_, _| Ok(()))
    }

    /// Works on the game on show. A change that `action` returns is shown and stored.
    pub(super) fn on_game(
        action: impl FnOnce(&mut Current, &mut Context<'_>) -> CommandResult + Send + 'static,
    ) -> Self {
        Self::of(|shell, reply| {
            let (game, cx) = &mut shell.shown_mut().ok_or(Refusal::NoGame)?.split(reply);
            action(game, cx)
        })
    }

    /// Answers about the position on show, which may be an earlier one.
    pub(super) fn on_position(
        action: impl FnOnce(&Current, &mut Context<'_>) -> Outcome + Send + 'static,
    ) -> Self {
        Self::new(|shell, reply| {
            let (session, earlier) = shell.shown_and_earlier().ok_or(Refusal::NoGame)?;
            let (game, cx) = &mut session.split(reply);
            action(earlier.unwrap_or(game), cx)
        })
    }

    /// The same plan, with `around` deciding when its action runs.
    pub(super) fn wrapped_in(
        self,
        around: impl FnOnce(Action, &mut Shell, &mut Reply) -> CommandResult + Send + 'static,
    ) -> Self {
        let action = self.action;
        Self { action: Box::new(|shell, reply| around(action, shell, reply)), ..self }
    }

    pub(super) fn will(self, words: impl Say + 'static) -> Self {
        Self { prediction: Some(Prediction::Will(Box::new(words))), ..self }
    }

    pub(super) fn assisting(self, assist: Assist) -> Self {
        Self { assist: Some(assist), ..self }
    }
}

impl Shell {
    /// Carries out a plan, or holds it back. `reply` is what checking it has written. If the plan
    /// fails, what was on show stays so.
    pub(super) fn apply(&mut self, mut plan: Plan, mut reply: Reply) -> Result<Reply, Problem> {
        let was_in_settings = self.is_in_settings();
        // An accepted line ends a pause, and either answers the menu's question or cancels it.
        let before = match self.on_show {
            OnShow::Paused => Some(mem::replace(&mut self.on_show, OnShow::Game)),
            OnShow::Question(_) if !was_in_settings => {
                Some(mem::replace(&mut self.on_show, OnShow::Menu))
            }
            _ => None,
        };
        if let Some(doubt) = plan.doubt.take() {
            self.held = Some(HeldLine { plan, reply });
            return Ok(self.show_doubt(doubt));
        }
        let was_over = self.session.as_ref().is_some_and(|session| session.is_over());
        let answer_start = reply.parts.len();
        let change = (plan.action)(self, &mut reply).inspect_err(|_| {
            if let Some(before) = before {
                self.on_show = before;
            }
        })?;
        if change.is_some() {
            self.offer = None;
        }
        let is_about_past = self.past().is_some();
        if let Some(session) = &mut self.session {
            let assists =
                plan.assist.is_some() && !is_about_past && !(was_over && session.is_over());
            if assists && session.mark_assisted() {
                reply.parts.insert(answer_start, Part::Aside(Box::new(Note::Assisted)));
            }
            if let Some(change) = change {
                let progress = &mut ProgressLog {
                    store: self.store.get_mut().as_mut(),
                    run: &mut self.unstored_progress,
                };
                session.report_change(change, progress, &mut reply);
            }
            session.current.after_line();
        }
        if was_in_settings && self.is_in_settings() {
            let has_changed = mem::replace(&mut reply.settings, self.settings) != self.settings;
            screen::ask_again(has_changed, &mut reply);
        }
        Ok(reply)
    }

    /// Says why a line was held back, with the cells in question lit.
    fn show_doubt(&mut self, Doubt { words, highlight }: Doubt) -> Reply {
        let mut reply = self.new_reply();
        if let (Some(highlight), Some(session)) = (highlight, &mut self.session)
            && !self.settings.reader
        {
            self.on_show = OnShow::Game;
            let (game, cx) = &mut session.split(&mut reply);
            let view = game.board().view_of_highlight(highlight, cx);
            reply.push(Part::Board(view));
        }
        reply.say(Note::HeldBack { why: words });
        reply.say(Note::HowToConfirm);
        reply.is_held_back = true;
        reply
    }
}
