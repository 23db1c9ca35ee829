//! What the player is doing, and where each command goes.

use super::parse::{self, ParsedLine, Situation};
use super::saved_games::{self, Place};
use super::seeds::Seeds;
use super::{help, menu};
use crate::console::command::{Command, MenuChoice, Question};
use crate::console::game::{Board, Session};
use crate::console::game_command::{GameCommand, Seek};
use crate::console::registry;
use crate::console::reply::{Outcome, OutputMode, Part, Reply};
use crate::console::settings::{Setting, Settings};
use crate::console::sources::{FileFinder, Source};
use crate::console::words::{Localized, Note, Problem, Refusal, Term, Voice};
use crate::store::{ProgressEntry, ProgressLog, Store};

/// What the player is doing. The game, if there is one, waits through all of them.
#[derive(Clone, Copy)]
pub(super) enum Activity {
    Menu,
    Asked(&'static Question),
    Playing,
    Paused,
    /// The lines are those of a position to analyse.
    Pasting,
    Gone,
}

pub struct Shell {
    pub settings: Settings,
    pub mode: OutputMode,
    /// The player's data, which a script does not see.
    pub store: Option<Store>,
    pub session: Option<Session>,
    pub finder: FileFinder,
    /// How many lines have been an `expect`.
    pub checks: usize,
    pasted: String,
    /// How many `expect error` the present line is inside.
    depth: usize,
    pub(super) activity: Activity,
    pub(super) seeds: Seeds,
    /// The marks that are in no store.
    pub(super) marks: Vec<ProgressEntry>,
    /// Whether a move with no game starts one. A failed start forbids it, so that a typo never
    /// leaves a script playing some other board.
    move_may_start: bool,
}

impl Shell {
    pub fn new(
        settings: Settings,
        mode: OutputMode,
        seed: Option<u64>,
        store: Option<Store>,
    ) -> Self {
        let activity = Activity::Menu;
        let seeds = Seeds::new(seed, !mode.is_terminal());
        Self {
            settings,
            mode,
            store,
            session: None,
            finder: FileFinder::default(),
            checks: 0,
            pasted: String::new(),
            depth: 0,
            activity,
            seeds,
            marks: Vec::new(),
            move_may_start: true,
        }
    }

    /// The game, unless the player is at the menu or has paused.
    pub fn in_view(&mut self) -> Option<&mut Session> {
        self.session.as_mut().filter(|_| matches!(self.activity, Activity::Playing))
    }

    pub fn is_paused(&self) -> bool {
        matches!(self.activity, Activity::Paused)
    }

    pub fn is_pasting(&self) -> bool {
        matches!(self.activity, Activity::Pasting)
    }

    /// Takes a line of a position, and answers the empty one that ends it.
    fn paste(&mut self, line: &str) -> Option<Result<Reply, Problem>> {
        if !line.is_empty() {
            self.pasted.extend([line, "\n"]);
            return None;
        }
        self.activity = if self.session.is_some() { Activity::Playing } else { Activity::Menu };
        Some(match std::mem::take(&mut self.pasted) {
            text if text.is_empty() => self.transact(|_, reply| {
                reply.say(Note::NothingPasted);
                Ok(())
            }),
            text => self.run(Command::Analyze(Some(Source::Text(text)))),
        })
    }

    /// Cells are named by letters where the board in play is headed by them, but never in JSON.
    pub fn voice(&self, reply: Option<&Reply>) -> Voice {
        let Self { settings, session, mode, .. } = self;
        let is_lettered =
            session.as_ref().map_or(settings.letters, |it| it.board().grid_spec(settings).letters);
        let is_plain = *mode == OutputMode::Json || reply.is_some_and(|reply| reply.lacks_letters);
        Voice { lang: settings.lang, letters: is_lettered && !is_plain }
    }

    pub fn has_quit(&self) -> bool {
        matches!(self.activity, Activity::Gone)
    }

    /// Answers a line; `None` for one that is blank or a comment.
    pub fn answer(&mut self, line: &str) -> Option<Result<Reply, Problem>> {
        if self.is_pasting() {
            self.paste(line)
        } else if !parse::is_blank(line) {
            Some(self.transact(|shell, reply| shell.run_line(line, reply)))
        } else if self.is_paused() && self.mode.is_terminal() {
            Some(self.run(Command::InGame(GameCommand::Show { all: false })))
        } else {
            let command = match self.on_enter()? {
                Note::EnterForGame => GameCommand::Show { all: false },
                _ => GameCommand::Seek(Seek::Next(1)),
            };
            Some(self.run(Command::InGame(command)))
        }
    }

    /// What an empty line goes on to at the prompt, if anything.
    pub fn on_enter(&self) -> Option<Note> {
        let is_at_board = matches!(self.activity, Activity::Playing) && self.mode.is_terminal();
        let session = self.session.as_ref().filter(|_| is_at_board)?;
        match session.look_back.as_ref().map(|look_back| (look_back.step() + 1, look_back.steps)) {
            Some((step, steps)) if step <= steps => Some(Note::EnterForStep { step, steps }),
            Some(_) => Some(Note::EnterForGame),
            None => {
                session.game().and_then(|game| game.next_exercise()).map(|_| Note::EnterForNext)
            }
        }
    }

    /// Runs a command that no line gave.
    pub fn run(&mut self, command: Command) -> Result<Reply, Problem> {
        self.transact(|shell, reply| shell.execute(command, reply))
    }

    /// The first thing shown when no option starts a game.
    pub fn greeting(&mut self) -> Result<Reply, Problem> {
        self.transact(|shell, reply| {
            reply.offer(menu::menu(&shell.settings));
            if let Some(latest) = saved_games::resumable(shell.store.as_mut(), None).first()
                && let Place::Stored(_) = latest.place
            {
                reply.say(Note::CanResume { game: saved_games::named(&latest.summary) });
            } else if shell.store.as_ref().is_some_and(Store::is_unused) {
                reply.say(Note::Newcomer);
            }
            Ok(())
        })
    }

    /// Does one line's work between two readings of the clock, and stores what it did.
    fn transact(
        &mut self,
        work: impl FnOnce(&mut Self, &mut Reply) -> Outcome,
    ) -> Result<Reply, Problem> {
        let before = self.activity;
        let mut reply = Reply::new(self.mode, self.settings);
        if let Activity::Paused = before {
            self.activity = Activity::Playing;
        }
        self.session.iter_mut().for_each(Session::read_clock);
        let outcome = work(self, &mut reply);
        if outcome.is_err() {
            self.activity = before;
        }
        if let Some(session) = &mut self.session {
            session.persist(self.store.as_mut());
            let is_playing = matches!(self.activity, Activity::Playing);
            session.run_clock_if(is_playing && self.mode.is_terminal());
        }
        outcome?;
        self.store.iter_mut().for_each(|store| saved_games::write_warnings(store, &mut reply));
        Ok(reply)
    }

    fn game(&self) -> Option<&dyn Board> {
        self.session.as_ref().map(|session| session.board())
    }

    pub(super) fn read(&self, line: &str) -> ParsedLine {
        let question = if let Activity::Asked(asked) = self.activity { Some(asked) } else { None };
        let is_at_board = matches!(self.activity, Activity::Playing | Activity::Paused);
        let has_menu = !is_at_board || self.session.as_ref().is_none_or(Session::is_over);
        parse::read(
            line,
            &Situation { game: self.game(), question, has_menu, settings: &self.settings },
        )
    }

    fn run_line(&mut self, line: &str, reply: &mut Reply) -> Outcome {
        let ParsedLine { asks, is_start, entry, .. } = self.read(line);
        self.checks += usize::from(entry.is_some_and(|entry| entry.is_named("expect")));
        let outcome = asks.and_then(|asked| match asked {
            MenuChoice::Run(command) => self.execute(command, reply),
            MenuChoice::Ask(question) => {
                (question.ask)(reply);
                self.activity = Activity::Asked(question);
                Ok(())
            }
        });
        self.move_may_start &= !is_start || outcome.is_ok();
        outcome
    }

    fn execute(&mut self, command: Command, reply: &mut Reply) -> Outcome {
        // Its own line is the one that the game is told of.
        if let Command::ExpectError(..) = command {
            return self.dispatch(command, reply);
        }
        self.dispatch(command, reply)?;
        self.session.iter_mut().for_each(|session| session.content.board_mut().after_line());
        if let Activity::Asked(_) = self.activity {
            self.activity = Activity::Menu;
        }
        Ok(())
    }

    fn dispatch(&mut self, command: Command, reply: &mut Reply) -> Outcome {
        match command {
            Command::Start(start) => self.start(start, reply)?,
            Command::Again(seed) => {
                let like_this =
                    self.session.as_ref().and_then(|session| session.game()?.again(seed));
                self.start(like_this.unwrap_or_else(|| registry::usual_game(seed)), reply)?;
            }
            Command::Resume(number) => self.resume(number, reply)?,
            Command::InGame(command) => {
                self.play(command, reply)?;
                self.activity = Activity::Playing;
            }
            Command::About(command) => self.play(command, reply)?,
            Command::ExpectError(name, line) => self.expect_error(name, &line, reply)?,
            Command::Analyze(None) if self.mode.is_terminal() => {
                self.session.iter_mut().for_each(|session| session.take_help_if_begun(reply));
                self.activity = Activity::Pasting;
                reply.say(Note::AskPaste);
            }
            Command::Analyze(None) => {
                return Err(
                    Refusal::Missing { usage: Localized("analyze FILE", "分析 文件") }.into()
                );
            }
            Command::Analyze(Some(source)) => {
                registry::analyze(&source, &self.finder, reply)?;
                self.session.iter_mut().for_each(|session| session.take_help_if_begun(reply));
            }
            Command::Games => saved_games::list(
                &saved_games::resumable(self.store.as_mut(), self.session.as_ref()),
                reply,
            ),
            Command::Best => {
                // A game that ended as its copy was killed is recorded on the way.
                self.store
                    .iter_mut()
                    .for_each(|store| drop(saved_games::unfinished(store, u64::MAX)));
                let marks =
                    ProgressLog { store: self.store.as_mut(), run: &mut self.marks }.marks();
                registry::best_times(
                    self.store.as_mut().map(Store::results_by_board),
                    &marks,
                    reply,
                );
            }
            Command::Menu => {
                self.session.iter_mut().for_each(Session::interrupt);
                self.activity = Activity::Menu;
                reply.is_asked = true;
                reply.offer(menu::menu(&self.settings));
            }
            Command::Pause => {
                let session = self.session.as_mut().ok_or(Refusal::NoGame)?;
                if session.is_over() {
                    return Err(Refusal::NothingToAsk.into());
                }
                session.interrupt();
                self.activity = Activity::Paused;
                reply.push(Part::Clear);
                reply.say(Note::Paused);
            }
            Command::Help(Some(topic)) => help::help(&topic, self.game(), reply)?,
            Command::Help(None) => reply
                .answer(self.session.as_ref().map_or(registry::BASICS, |it| it.board().basics())),
            Command::Set(None) => menu::list_settings(reply),
            Command::Set(Some(setting)) => self.set(setting, reply)?,
            Command::Quit => {
                reply.say(if self.close_session() { Note::ByeForNow } else { Note::Bye });
                self.activity = Activity::Gone;
            }
        }
        Ok(())
    }

    fn expect_error(&mut self, expected: &'static str, line: &str, reply: &mut Reply) -> Outcome {
        const MOST_DEPTH: usize = 8;
        if self.depth == MOST_DEPTH {
            return Err(Refusal::NestedTooDeep.into());
        }
        let before = self.activity;
        let mut answer = Reply::new(reply.mode, reply.settings);
        self.depth += 1;
        let outcome = self.run_line(line, &mut answer);
        self.depth -= 1;
        let (rejection, took_effect) = match outcome {
            Ok(()) => {
                *reply = answer;
                (reply.stopped.take(), true)
            }
            Err(problem) => (Some(problem), false),
        };
        if !took_effect {
            self.activity = before;
        }
        let failure = match rejection {
            Some(problem) if problem.code.name() == expected => {
                reply.say(Note::AsExpected);
                return Ok(());
            }
            Some(Problem { code, words }) => {
                Refusal::WrongError { expected, found: code.name(), message: words }
            }
            None => Refusal::NotRejected { expected },
        };
        if !took_effect {
            return Err(failure.into());
        }
        reply.stopped = Some(failure.into());
        Ok(())
    }

    fn play(&mut self, command: GameCommand, reply: &mut Reply) -> Outcome {
        if let (GameCommand::Seek(Seek::Next(_)), Some(session)) = (&command, &self.session)
            && let Some(next_exercise) = session
                .game()
                .and_then(|game| game.next_exercise())
                .filter(|_| session.look_back.is_none())
        {
            return self.start(next_exercise, reply);
        }
        let change = match (&mut self.session, &command) {
            (Some(session), _) => session.execute(command, reply)?,
            (None, _) if command.starts_default_game() && self.move_may_start => {
                // The game is sat down to only if its first move is accepted.
                let mut session = self.create_session(registry::usual_game(None), reply)?;
                let change = session.execute(command, reply)?;
                self.switch_to_new(session);
                change
            }
            (None, _) => return Err(command.refusal_without_game().into()),
        };
        if let Some((session, change)) = self.session.as_mut().zip(change) {
            let progress = &mut ProgressLog { store: self.store.as_mut(), run: &mut self.marks };
            session.report_change(change, progress, reply);
        }
        Ok(())
    }

    fn set(&mut self, setting: Setting, reply: &mut Reply) -> Outcome {
        Setting::applied(&[setting], self.settings.rules)?;
        self.settings = self.settings.overridden(setting);
        let (name, value) = setting.names();
        reply.say(match setting.is_rule() {
            true => Note::IsSetForNext { name: Term(name), value: Term(value) },
            false => Note::IsSet { name: Term(name), value: Term(value) },
        });
        self.store.iter_mut().for_each(|store| store.keep_setting(name, value));
        if setting == Setting::Mouse(true) && !self.mode.is_terminal() {
            reply.say(Note::MouseNeedsTerminal);
        }
        if matches!(self.activity, Activity::Asked(question) if !question.starts_game) {
            reply.offer(menu::menu(&self.settings));
        }
        Ok(())
    }
}
