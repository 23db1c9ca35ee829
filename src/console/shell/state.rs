//! What the player is doing, and where each command goes.

use super::parse::{self, Reading, Situation};
use super::saved_games::{self, Place};
use super::seeds::Seeds;
use super::{help, menu};
use crate::console::command::{Command, MenuChoice, Question};
use crate::console::game::{Game, GameCommand, Midend, Seek};
use crate::console::registry;
use crate::console::reply::{Medium, Outcome, Part, Reply};
use crate::console::settings::{Setting, Settings};
use crate::console::sources::{Finder, Source};
use crate::console::words::{Both, Note, Problem, Refusal, Term, Voice};
use crate::store::{Diary, Mark, Store};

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
    pub medium: Medium,
    /// The player's data, which a script does not see.
    pub store: Option<Store>,
    pub midend: Option<Midend>,
    pub finder: Finder,
    /// How many lines have been an `expect`.
    pub checks: usize,
    pasted: String,
    /// How many `expect error` the present line is inside.
    depth: usize,
    pub(super) activity: Activity,
    pub(super) seeds: Seeds,
    /// The marks that are in no store.
    pub(super) marks: Vec<Mark>,
    /// Whether a move with no game starts one. A failed start forbids it, so that a typo never
    /// leaves a script playing some other board.
    move_may_start: bool,
}

impl Shell {
    pub fn new(
        settings: Settings,
        medium: Medium,
        seed: Option<u64>,
        store: Option<Store>,
    ) -> Self {
        let (activity, seeds) = (Activity::Menu, Seeds::new(seed, !medium.is_terminal()));
        Self {
            settings,
            medium,
            store,
            midend: None,
            finder: Finder::default(),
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
    pub fn in_view(&mut self) -> Option<&mut Midend> {
        self.midend.as_mut().filter(|_| matches!(self.activity, Activity::Playing))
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
        self.activity = if self.midend.is_some() { Activity::Playing } else { Activity::Menu };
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
        let Self { settings, midend, medium, .. } = self;
        let is_lettered =
            midend.as_ref().map_or(settings.letters, |it| it.game.shape(settings).letters);
        let is_plain = *medium == Medium::Json || reply.is_some_and(|reply| reply.lacks_letters);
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
        } else if self.is_paused() && self.medium.is_terminal() {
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
        let is_at_board = matches!(self.activity, Activity::Playing) && self.medium.is_terminal();
        let midend = self.midend.as_ref().filter(|_| is_at_board)?;
        match midend.past.as_ref().map(|past| (past.step() + 1, past.steps)) {
            Some((step, steps)) if step <= steps => Some(Note::EnterForStep { step, steps }),
            Some(_) => Some(Note::EnterForGame),
            None => midend.game.sequel().map(|_| Note::EnterForNext),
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
        let (before, mut reply) = (self.activity, Reply::new(self.medium, self.settings));
        if let Activity::Paused = before {
            self.activity = Activity::Playing;
        }
        self.midend.iter_mut().for_each(Midend::read_clock);
        let outcome = work(self, &mut reply);
        if outcome.is_err() {
            self.activity = before;
        }
        if let Some(midend) = &mut self.midend {
            midend.keep(self.store.as_mut());
            let is_playing = matches!(self.activity, Activity::Playing);
            midend.run_clock_if(is_playing && self.medium.is_terminal());
        }
        outcome?;
        self.store.iter_mut().for_each(|store| saved_games::tell_troubles(store, &mut reply));
        Ok(reply)
    }

    fn game(&self) -> Option<&dyn Game> {
        self.midend.as_ref().map(|midend| &*midend.game)
    }

    /// Whether a line is a well-formed command, whatever the game would say to it, and whether it
    /// names a command at all.
    pub fn sense(&self, line: &str) -> (bool, bool) {
        let Reading { asks, entry, .. } = self.read(line);
        let is_well_formed = match asks {
            Ok(MenuChoice::Run(Command::Help(Some(topic)))) => {
                help::help(&topic, self.game(), &mut Reply::new(self.medium, self.settings)).is_ok()
            }
            asks => asks.is_ok(),
        };
        (is_well_formed, is_well_formed || entry.is_some())
    }

    pub(super) fn read(&self, line: &str) -> Reading {
        let question = if let Activity::Asked(asked) = self.activity { Some(asked) } else { None };
        let is_at_board = matches!(self.activity, Activity::Playing | Activity::Paused);
        let has_menu = !is_at_board || self.midend.as_ref().is_none_or(Midend::is_over);
        parse::read(
            line,
            &Situation { game: self.game(), question, has_menu, settings: &self.settings },
        )
    }

    fn run_line(&mut self, line: &str, reply: &mut Reply) -> Outcome {
        let Reading { asks, is_start, entry, .. } = self.read(line);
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
        self.midend.iter_mut().for_each(|midend| midend.game.after_line());
        if let Activity::Asked(_) = self.activity {
            self.activity = Activity::Menu;
        }
        Ok(())
    }

    fn dispatch(&mut self, command: Command, reply: &mut Reply) -> Outcome {
        match command {
            Command::Start(start) => self.start(start, reply)?,
            Command::Again(seed) => {
                let like_this = self.midend.as_ref().and_then(|midend| midend.game.again(seed));
                self.start(like_this.unwrap_or_else(|| registry::usual_game(seed)), reply)?;
            }
            Command::Resume(number) => self.resume(number, reply)?,
            Command::InGame(command) => {
                self.play(command, reply)?;
                self.activity = Activity::Playing;
            }
            Command::About(command) => self.play(command, reply)?,
            Command::ExpectError(name, line) => self.expect_error(name, &line, reply)?,
            Command::Analyze(None) if self.medium.is_terminal() => {
                self.midend.iter_mut().for_each(|midend| midend.take_help_if_begun(reply));
                self.activity = Activity::Pasting;
                reply.say(Note::AskPaste);
            }
            Command::Analyze(None) => {
                return Err(Refusal::Missing { usage: Both("analyze FILE", "分析 文件") }.into());
            }
            Command::Analyze(Some(source)) => {
                registry::analyze(&source, &self.finder, reply)?;
                self.midend.iter_mut().for_each(|midend| midend.take_help_if_begun(reply));
            }
            Command::Games => saved_games::list(
                &saved_games::resumable(self.store.as_mut(), self.midend.as_ref()),
                reply,
            ),
            Command::Best => {
                // A game that ended as its copy was killed is recorded on the way.
                self.store
                    .iter_mut()
                    .for_each(|store| drop(saved_games::unfinished(store, u64::MAX)));
                let marks = Diary { store: self.store.as_mut(), run: &mut self.marks }.marks();
                registry::best_times(self.store.as_mut().map(Store::standings), &marks, reply);
            }
            Command::Menu => {
                self.midend.iter_mut().for_each(Midend::interrupt);
                self.activity = Activity::Menu;
                reply.is_asked = true;
                reply.offer(menu::menu(&self.settings));
            }
            Command::Pause => {
                let midend = self.midend.as_mut().ok_or(Refusal::NoGame)?;
                if midend.is_over() {
                    return Err(Refusal::NothingToAsk.into());
                }
                midend.interrupt();
                self.activity = Activity::Paused;
                reply.push(Part::Clear);
                reply.say(Note::Paused);
            }
            Command::Help(Some(topic)) => help::help(&topic, self.game(), reply)?,
            Command::Help(None) => {
                reply.answer(self.midend.as_ref().map_or(registry::BASICS, |it| it.game.basics()))
            }
            Command::Set(None) => menu::list_settings(reply),
            Command::Set(Some(setting)) => self.set(setting, reply)?,
            Command::Quit => {
                reply.say(if self.put_away() { Note::ByeForNow } else { Note::Bye });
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
        let (before, mut answer) = (self.activity, Reply::new(reply.medium, reply.settings));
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
        if let (GameCommand::Seek(Seek::Next(_)), Some(midend)) = (&command, &self.midend)
            && let Some(sequel) = midend.game.sequel().filter(|_| midend.past.is_none())
        {
            return self.start(sequel, reply);
        }
        let change = match (&mut self.midend, &command) {
            (Some(midend), _) => midend.run(command, reply)?,
            (None, GameCommand::Own(own)) if own.may_start() && self.move_may_start => {
                // The game is sat down to only if its first move is accepted.
                let mut midend = self.arrive(registry::usual_game(None), reply)?;
                let change = midend.run(command, reply)?;
                self.begin(midend);
                change
            }
            (None, GameCommand::Own(own)) => return Err(own.misplaced(false)),
            (None, _) => return Err(Refusal::NoGame.into()),
        };
        if let Some((midend, change)) = self.midend.as_mut().zip(change) {
            let diary = &mut Diary { store: self.store.as_mut(), run: &mut self.marks };
            midend.conclude(change, diary, reply);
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
        if setting == Setting::Mouse(true) && !self.medium.is_terminal() {
            reply.say(Note::MouseNeedsTerminal);
        }
        if matches!(self.activity, Activity::Asked(question) if !question.starts_game) {
            reply.offer(menu::menu(&self.settings));
        }
        Ok(())
    }
}
