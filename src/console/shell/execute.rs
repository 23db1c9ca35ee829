//! Carries out each command, or sends it on to the current game.

use super::copies::Loaded;
use super::help;
use super::parse::ParsedLine;
use super::saved_games::{self};
use super::state::Held;
use super::state::{Activity, Past, Shell};
use crate::console::args::ParsePurpose;
use crate::console::command::{Command, LineAction};
use crate::console::game_command::{GameCommand, Seek};
use crate::console::registry;
use crate::console::reply::{Outcome, Part, Reply};
use crate::console::settings::{Setting, screen};
use crate::console::sources::Source;
use crate::console::words::{Localized, Note, Refusal};
use crate::store::ProgressLog;
use mineline::formats::Legend;

impl Shell {
    pub(super) fn execute_line(&mut self, line: &str, reply: &mut Reply) -> Outcome {
        let purpose =
            if self.mode.is_terminal() { ParsePurpose::Prompt } else { ParsePurpose::Script };
        let ParsedLine { action, is_start, entry, .. } = self.parse(line, purpose);
        if entry.is_some_and(|entry| entry.is_named("expect")) {
            self.checks += 1;
        }
        let outcome = match action {
            Ok(LineAction::Run(command)) => self.execute(command, reply),
            Ok(LineAction::Ask(question)) => {
                (question.ask)(reply);
                self.activity = Activity::Asked(question);
                Ok(())
            }
            Err(problem) => Err(problem),
        };
        if is_start && outcome.is_err() {
            self.move_starts_game = false;
        }
        outcome
    }

    pub(super) fn execute(&mut self, command: Command, reply: &mut Reply) -> Outcome {
        let is_change_of_setting = matches!(command, Command::Set(Some(_)));
        match command {
            Command::InGame(command) => match self.past_game_for(&command)? {
                Some((session, heading)) => {
                    reply.say(heading);
                    self.ask_past_game(session, command, reply)?;
                }
                None => {
                    self.send_to_game(command, reply)?;
                    self.activity = Activity::Playing;
                }
            },
            Command::AboutGame(command) => self.send_to_game(command, reply)?,
            Command::Start(start) => self.start(start, reply)?,
            Command::Again(seed) => {
                let like_this =
                    self.session.as_ref().and_then(|session| session.game()?.again(seed));
                self.start(like_this.unwrap_or_else(|| registry::default_game(seed)), reply)?;
            }
            Command::Resume(number) => self.resume(number, reply)?,
            Command::ResumePast(number) => self.resume_past(number, reply)?,
            Command::LeavePast => self.leave_past(reply),
            Command::PastGames(first) => self.list_past_games(first, reply)?,
            // `expect error` runs its inner line, which notifies the game. Do not notify it twice.
            Command::ExpectError(code, line) => return self.expect_error(code, &line, reply),
            Command::Analyze(source, legend) => self.analyze(source, legend, reply)?,
            Command::Confirm => match self.held_back.take() {
                Some(Held::Copy(finish)) => finish(self, reply)?,
                held => self.held_back = held,
            },
            Command::Games(first) => {
                let games = saved_games::resumable(self.store.as_mut(), self.session.as_ref());
                saved_games::list(&games, first, reply)?;
                if !games.is_empty() {
                    reply.choose_with("resume");
                }
            }
            Command::Best(topic) => self.show_best_times(topic, reply),
            Command::Menu => self.show_menu(reply),
            Command::Pause => self.pause(reply)?,
            Command::Help(Some(topic)) => help::help(&topic, self.board(), reply)?,
            Command::Help(None) => {
                reply.answer(self.board().map_or_else(registry::basics, |board| board.basics()))
            }
            Command::Set(None) => screen::list(reply),
            Command::Set(Some(setting)) => self.set(setting, reply)?,
            Command::Quit => {
                reply.say(if self.close_session() { Note::ByeForNow } else { Note::Bye });
                self.activity = Activity::Quit;
            }
        }
        if let Some(session) = &mut self.session {
            session.content.board_mut().after_line();
        }
        if self.is_in_settings() {
            reply.settings = self.settings;
            screen::ask_again(is_change_of_setting, reply);
        } else if let Activity::Asked(_) = self.activity {
            // An accepted command either answers the menu's question or cancels it.
            self.activity = Activity::Menu;
        }
        Ok(())
    }

    fn send_to_game(&mut self, command: GameCommand, reply: &mut Reply) -> Outcome {
        if let Some(Past::InView(session)) = &mut self.past {
            return session.execute(command, reply).map(drop);
        }
        if let GameCommand::Seek(Seek::Next(_)) = command
            && let Some(session) = &self.session
            && session.look_back.is_none()
            && let Some(exercise) = session.game().and_then(|game| game.next_exercise())
        {
            return self.start(exercise, reply);
        }
        if let Some(doubt) = self.doubt(&command)
            && let Some(session) = &mut self.session
        {
            session.show_doubt(doubt, reply);
            reply.is_held_back = true;
            self.held_back = Some(Held::Command(command));
            return Ok(());
        }
        let from_position = self.game_from_position(&command, reply)?;
        let (session, change) = match (from_position, &mut self.session) {
            (Some(mut game), _) => {
                let change = game.execute(command, reply)?;
                self.leave_position_for(game);
                (self.session.as_mut().ok_or(Refusal::NoGame)?, change)
            }
            (None, Some(session)) => {
                let change = session.execute(command, reply)?;
                (session, change)
            }
            (None, None) if command.starts_default_game() && self.move_starts_game => {
                // The new game becomes the current one only if this first move is accepted.
                let mut session = self.create_session(registry::default_game(None), reply)?;
                let change = session.execute(command, reply)?;
                self.seeds.advance();
                self.switch_to(session);
                (self.session.as_mut().ok_or(Refusal::NoGame)?, change)
            }
            (None, None) => return Err(command.refusal_without_game().into()),
        };
        if let Some(change) = change {
            let mut progress =
                ProgressLog { store: self.store.as_mut(), run: &mut self.unstored_progress };
            session.report_change(change, &mut progress, reply);
            self.offer_styles(reply);
        }
        Ok(())
    }

    /// Offers the styles after the player's first finished game. Lessons and drills do not count.
    fn offer_styles(&mut self, reply: &mut Reply) {
        let has_finished = self.session.as_ref().is_some_and(|it| it.is_over() && it.has_journal());
        if has_finished && let Some(store) = &mut self.store {
            screen::offer_styles(store, reply);
        }
    }

    fn analyze(&mut self, source: Option<Source>, legend: Legend, reply: &mut Reply) -> Outcome {
        let Some(source) = source else {
            if !self.mode.is_terminal() {
                let usage = Localized("analyze FILE", "分析 文件");
                return Err(Refusal::Missing { usage }.into());
            }
            self.activity = Activity::Pasting;
            self.paste_legend = legend;
            reply.say(Note::AskPaste);
            return Ok(());
        };
        let mut analysis = Reply::new(reply.mode, reply.settings);
        let position = registry::analyze(&source, &legend, &self.finder, &mut analysis)?;
        let originals = self.originals_of(&Loaded::Position(position));
        self.assist_and_then(originals, reply, |_, reply| {
            analysis.parts.append(&mut reply.parts);
            *reply = analysis;
            Ok(())
        })
    }

    pub(super) fn show_menu(&mut self, reply: &mut Reply) {
        self.past = None;
        self.interrupt_script();
        self.activity = Activity::Menu;
        reply.is_asked = true;
        self.offer_menu(reply);
    }

    /// At the prompt, stopping the clock marks the game as interrupted. A script has no clock to
    /// stop, but its save shows a pause or a visit to the menu in the same way.
    fn interrupt_script(&mut self) {
        if let Some(session) = &mut self.session
            && !self.mode.is_terminal()
        {
            session.interrupt();
        }
    }

    pub(super) fn check_pause(&self) -> Outcome {
        match self.shown() {
            None => Err(Refusal::NoGame.into()),
            Some(session) if session.is_over() => Err(Refusal::NothingToAsk.into()),
            Some(_) => Ok(()),
        }
    }

    fn pause(&mut self, reply: &mut Reply) -> Outcome {
        self.check_pause()?;
        self.interrupt_script();
        self.activity = Activity::Paused;
        reply.push(Part::Clear);
        reply.say(Note::Paused);
        Ok(())
    }

    fn set(&mut self, setting: Setting, reply: &mut Reply) -> Outcome {
        screen::check(setting, &self.settings)?;
        screen::change(setting, &mut self.settings, self.store.as_mut(), reply);
        if matches!(self.activity, Activity::Asked(question) if !question.starts_game)
            && !self.is_in_settings()
        {
            self.offer_menu(reply);
        }
        Ok(())
    }
}
