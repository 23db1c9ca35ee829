//! A game of Minesweeper as a session plays it: its commands, its steps and how it is saved.

use super::careful;
use super::click::click;
use super::coach::Coach;
use super::exercise::{Exercise, Practice};
use super::par_walk::{game_after, replay_par};
use super::play_line::play_line;
use super::played::{ParCache, Played};
use super::preview_line::{preview_line, try_out};
use super::status::expect_flags;
use super::words::{CoachNote, MinesRefusal};
use super::{listen, parse_moves, play, review, script, share, slips, status};
use crate::console::args::Args;
use crate::console::game::{
    Appearance, Button, Click, CommandResult, Context, Controls, Doubt, Moment, Playable, Saving,
    Steps,
};
use crate::console::game_command::{GameCommand, MinesCommand, OwnCommand};
use crate::console::reply::{Outcome, Reply};
use crate::console::words::{Note, Problem, Refusal, Words};
use crate::save::AnyHistory;
use crate::save::{self, Stage};
use mineline::Cell;
use mineline::coach::Referee;
use mineline::coach::before_loss;
use mineline::history::{Author, History, Rewind};
use mineline::mines::{Game, State, Win};

pub struct Minesweeper {
    pub(super) history: History<Game>,
    purpose: Purpose,
    /// Made at the first move, from the game's seed.
    referee: Option<Referee>,
    /// How many steps at the start the program made, to set up an exercise.
    setup_steps: usize,
    par_cache: ParCache,
    /// How many flags there were before the present line.
    pub(super) flags_before: usize,
}

/// What a board is played for.
enum Purpose {
    Ordinary,
    /// It is played and stored like an ordinary game, but has its own records.
    Daily(Box<dyn Exercise>),
    /// A lesson or a drill, which judges each move and is never stored.
    Practice(Box<dyn Practice>),
}

impl Minesweeper {
    fn new(history: History<Game>, purpose: Purpose) -> Self {
        let setup_steps = match purpose {
            Purpose::Ordinary => 0,
            Purpose::Daily(_) | Purpose::Practice(_) => history.steps().len().min(1),
        };
        Self {
            flags_before: history.game().flags(),
            history,
            purpose,
            setup_steps,
            referee: None,
            par_cache: ParCache::default(),
        }
    }

    pub(super) fn ordinary(history: History<Game>) -> Box<dyn Playable> {
        Box::new(Self::new(history, Purpose::Ordinary))
    }

    pub fn for_daily(history: History<Game>, daily: impl Exercise + 'static) -> Box<dyn Playable> {
        Box::new(Self::new(history, Purpose::Daily(Box::new(daily))))
    }

    pub fn for_practice(
        history: History<Game>,
        practice: impl Practice + 'static,
    ) -> Box<dyn Playable> {
        Box::new(Self::new(history, Purpose::Practice(Box::new(practice))))
    }

    /// The lesson, drill or daily board, if it is one.
    pub(super) fn exercise(&self) -> Option<&dyn Exercise> {
        match &self.purpose {
            Purpose::Ordinary => None,
            Purpose::Daily(daily) => Some(&**daily),
            Purpose::Practice(practice) => Some(&**practice),
        }
    }

    /// The lesson or drill, if it is one.
    pub(super) fn practice(&self) -> Option<&dyn Practice> {
        match &self.purpose {
            Purpose::Practice(practice) => Some(&**practice),
            Purpose::Ordinary | Purpose::Daily(_) => None,
        }
    }

    pub(super) fn played(&self) -> Played<'_> {
        Played {
            history: &self.history,
            setup_steps: self.setup_steps,
            is_practice: self.practice().is_some(),
            par_cache: &self.par_cache,
        }
    }

    /// A lesson or a drill ends when its task is done, whatever is still covered.
    pub(super) fn game_state(&self) -> State {
        let game = self.history.game();
        self.practice().map_or(game.state(), |practice| practice.state(game))
    }

    fn refusal_after_the_end(&self) -> Problem {
        self.practice().map_or(Refusal::GameOver.into(), |_| MinesRefusal::Answered.into())
    }

    /// Asks the coach about the current position or, after a loss, the one before the losing move.
    fn ask_coach(
        &self,
        cx: &mut Context<'_>,
        question: impl FnOnce(&Coach<'_>, &mut Context<'_>) -> Outcome,
    ) -> Outcome {
        let Some((game, cell)) = before_loss(&self.history) else {
            return question(
                &Coach { shown: self, visible: self.history.game(), is_before_loss: false },
                cx,
            );
        };
        let before = Self::new(History::new(game), Purpose::Ordinary);
        before.add_json_board(cx.reply);
        cx.reply.answer(CoachNote::BeforeLoss { cell });
        question(
            &Coach { shown: &before, visible: before.history.game(), is_before_loss: true },
            cx,
        )
    }
}

impl Controls for Minesweeper {
    fn parse_numbers(&self, args: &mut Args<'_>) -> Result<GameCommand, Problem> {
        parse_moves::read_numbers(args)
    }

    /// After a loss, `why` without a cell asks about the one that lost.
    fn parse_alias(&self, name: &str, args: &mut Args<'_>) -> Option<Result<GameCommand, Problem>> {
        if name != "why" || args.peek().is_some_and(|word| word != "?") {
            return None;
        }
        let (_, cell) = before_loss(&self.history)?;
        args.take("?");
        Some(Ok(MinesCommand::Why(cell).into()))
    }

    fn click(&mut self, button: Button, cell: Cell) -> Option<Click> {
        click(button, cell, self.history.game().tile(cell)?)
    }

    fn execute(&mut self, command: &OwnCommand, cx: &mut Context<'_>) -> CommandResult {
        let OwnCommand::Mines(command) = command else {
            return Err(command.refusal_in_other_game().into());
        };
        let is_practice = self.practice().is_some();
        let new_referee = || Referee::new(cx.metadata.origin.seed().unwrap_or_default());
        match *command {
            MinesCommand::Moves(_) if self.game_state().is_over() => {
                return Err(self.refusal_after_the_end());
            }
            MinesCommand::Moves(ref clauses) => {
                let practice = match &mut self.purpose {
                    Purpose::Practice(practice) => Some(&mut **practice),
                    _ => None,
                };
                let referee = self.referee.get_or_insert_with(new_referee);
                return play_line(
                    &mut self.history,
                    clauses,
                    Author::Player,
                    referee,
                    practice,
                    cx,
                )
                .map(Some);
            }
            MinesCommand::Auto(_) | MinesCommand::AutoMoves(_) if is_practice => {
                return Err(MinesRefusal::NotHere.into());
            }
            MinesCommand::AutoMoves(ref clauses) => {
                let referee = self.referee.get_or_insert_with(new_referee);
                let change =
                    play_line(&mut self.history, clauses, Author::Machine, referee, None, cx)?;
                cx.take_help(Note::Assisted);
                return Ok(Some(change));
            }
            MinesCommand::Auto(reach) => {
                let referee = self.referee.get_or_insert_with(new_referee);
                return play::auto(&mut self.history, reach, referee, cx);
            }
            MinesCommand::Nudge => self.ask_coach(cx, |coach, cx| coach.nudge(cx))?,
            MinesCommand::Why(cell) => self.ask_coach(cx, |coach, cx| coach.why(cell, cx))?,
            MinesCommand::Odds(cell) => self.ask_coach(cx, |coach, cx| coach.odds(cell, cx))?,
            MinesCommand::Review { all } => review::write_review(&self.played(), all, cx),
            MinesCommand::Frontier(region) => {
                listen::frontier(self, self.history.game(), region, cx)?
            }
            MinesCommand::ExpectFlags(expected) => {
                expect_flags(expected, self.history.game().flags(), cx.reply)?
            }
            MinesCommand::Stats => status::stats(&self.played(), cx)?,
            MinesCommand::ReplayPar => replay_par(&self.played(), cx)?,
            MinesCommand::Code(form) => share::code(&self.history, form, cx)?,
            MinesCommand::Export(ref output) => share::export(self.history.game(), output, cx)?,
        }
        Ok(None)
    }

    fn preview(&mut self, command: &OwnCommand) -> Result<Option<Words>, Problem> {
        let OwnCommand::Mines(command) = command else {
            return Err(command.refusal_in_other_game().into());
        };
        let game = self.history.game();
        match *command {
            MinesCommand::Moves(_) if self.game_state().is_over() => {
                return Err(self.refusal_after_the_end());
            }
            MinesCommand::Moves(ref clauses) => {
                if let Some(practice) = self.practice() {
                    practice.check_line(clauses, game)?;
                }
                return preview_line(&mut self.history, clauses);
            }
            MinesCommand::Auto(_) | MinesCommand::AutoMoves(_) if self.practice().is_some() => {
                return Err(MinesRefusal::NotHere.into());
            }
            MinesCommand::Auto(_) | MinesCommand::AutoMoves(_) if game.state().is_over() => {
                return Err(Refusal::GameOver.into());
            }
            MinesCommand::Stats | MinesCommand::ReplayPar if !game.state().is_over() => {
                return Err(MinesRefusal::NotFinished.into());
            }
            MinesCommand::Nudge | MinesCommand::Why(_) | MinesCommand::Odds(_)
                if game.state() == State::Won =>
            {
                return Err(Refusal::NothingToAsk.into());
            }
            MinesCommand::Why(cell) | MinesCommand::Odds(Some(cell)) => {
                Problem::unless_on_board(cell, self.size())?
            }
            MinesCommand::Frontier(region) => listen::check_region(region, self.size())?,
            MinesCommand::ExpectFlags(expected) => status::check_flags(expected, game.flags())?,
            MinesCommand::Code(form) => drop(share::code_line(&self.history, form)?),
            MinesCommand::Export(ref output) => share::check_export(game, output)?,
            _ => {}
        }
        Ok(None)
    }

    fn doubt(&mut self, command: &OwnCommand, is_careful: bool) -> Option<Doubt> {
        let OwnCommand::Mines(MinesCommand::Moves(clauses)) = command else { return None };
        // A lesson or a drill judges each move itself.
        if self.practice().is_some() {
            return None;
        }
        // A line that is refused as a whole needs no holding back.
        let trial = try_out(&mut self.history, clauses).ok()?;
        let game = self.history.game();
        slips::doubt(game, clauses)
            .or_else(|| if is_careful { careful::doubt(game, &trial.moves) } else { None })
    }

    fn check_common(&self, command: &GameCommand) -> Outcome {
        let game = self.history.game();
        match command {
            GameCommand::Hint if game.state() == State::Won => Err(Refusal::NothingToAsk.into()),
            GameCommand::Peek if game.layout().is_none() => Err(MinesRefusal::NotLaid.into()),
            GameCommand::Restart if self.practice().is_some() => Err(MinesRefusal::NotHere.into()),
            GameCommand::Script(_) if self.practice().is_some() => {
                Err(Refusal::NothingToWrite.into())
            }
            _ => Ok(()),
        }
    }

    fn hint(&self, cx: &mut Context<'_>) -> Outcome {
        self.ask_coach(cx, |coach, cx| coach.hint(cx))
    }

    fn peek(&self, cx: &mut Context<'_>) -> Outcome {
        share::peek(self.history.game(), cx)
    }

    fn after_line(&mut self) {
        self.flags_before = self.history.game().flags();
    }
}

impl Steps for Minesweeper {
    fn history(&self) -> &dyn AnyHistory {
        &self.history
    }

    fn history_mut(&mut self) -> &mut dyn AnyHistory {
        &mut self.history
    }

    /// Once a lesson or a drill is over, none of its steps can be undone.
    fn fixed_steps(&self) -> usize {
        let is_answered = self.practice().is_some() && self.game_state().is_over();
        if is_answered { self.history.steps().len() } else { self.setup_steps }
    }

    fn stage(&self) -> Stage {
        let game = self.history.game();
        // Where flags alone can win, a flag begins the game as an `open` does.
        let flags_count = game.setup().rules().win() == Win::Flags && game.layout().is_some();
        match self.game_state() {
            state if state.is_over() => Stage::Over,
            // A daily board can be studied as soon as it is shown, so its clock does not wait.
            State::Playing if matches!(self.purpose, Purpose::Daily(_)) => Stage::UnderWay,
            _ if self.history.steps().len() <= self.setup_steps => Stage::Waiting,
            State::Playing => Stage::UnderWay,
            _ if flags_count && game.has_had_a_flag() => Stage::UnderWay,
            _ => Stage::Waiting,
        }
    }

    /// The step that sets up a lesson or a drill is not shown as a move.
    fn last_move_cell(&self) -> Option<Cell> {
        let step = AnyHistory::last(&self.history)?;
        if self.practice().is_some() && step.author == Author::Machine {
            None
        } else {
            step.last_cell
        }
    }

    fn restart(&mut self, cx: &mut Context<'_>) -> CommandResult {
        if self.practice().is_some() {
            return Err(MinesRefusal::NotHere.into());
        }
        play::restart(&mut self.history, cx)
    }

    fn copy(&self) -> Box<dyn Playable> {
        Box::new(Self {
            setup_steps: self.setup_steps,
            par_cache: self.par_cache.clone(),
            ..Self::new(self.history.clone(), Purpose::Ordinary)
        })
    }

    fn copy_at(&self, moment: Moment) -> Option<Box<dyn Playable>> {
        let game = match moment {
            Moment::Checkpoint(checkpoint) => {
                let mut game = self.history.game().clone();
                game.rewind(checkpoint);
                game
            }
            Moment::Par(clicks) => {
                let par = self.played().par()?;
                game_after(self.history.game().layout()?, par.moves().get(..clicks)?)
            }
        };
        Some(Self::ordinary(History::new(game)))
    }

    fn tell_changes(&self, cells: &[Cell], reply: &mut Reply) {
        listen::write_changes(self, self.history.game(), cells, reply);
    }

    fn move_effects(&self) -> Vec<Option<Words>> {
        play::effects(&self.history)
    }
}

impl Saving for Minesweeper {
    fn has_journal(&self) -> bool {
        self.practice().is_none()
    }

    fn heading(&self) -> String {
        save::mines::heading(self.history.game().setup())
    }

    fn header(&self) -> save::Header {
        save::mines::header(self.history.game())
    }

    fn as_mines(&self) -> Option<&Game> {
        Some(self.history.game())
    }

    fn is_dealt(&self) -> bool {
        self.history.game().layout().is_some()
    }

    fn script_moves(&self, metadata: &save::Metadata) -> Result<Vec<String>, Problem> {
        let game = self.history.game();
        let idle_clicks = metadata.idle_clicks() as usize;
        let Some(exercise) = self.exercise() else {
            return script::whole_game(&self.history, metadata.origin.seed(), idle_clicks);
        };
        let mut lines =
            script::under_rules_of(game, exercise.command().ok_or(Refusal::NothingToWrite)?);
        lines.extend(script::steps(&self.history, self.setup_steps, idle_clicks)?);
        Ok(lines)
    }

    fn script_checks(&self) -> Vec<String> {
        vec![format!("expect flags {}", self.history.game().flags())]
    }
}
