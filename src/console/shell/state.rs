//! What the player is doing, and where each command goes.

use super::line::{self, Reading, Situation};
use super::seeds::{Seeds, fresh_number};
use super::shelf::{self, Place};
use super::{help, menu};
use crate::console::command::{Command, MenuChoice, Question};
use crate::console::games;
use crate::console::midend::{Arrival, GameCommand, Midend, Start};
use crate::console::reply::{Medium, Outcome, Part, Reply};
use crate::console::settings::{Setting, Settings};
use crate::console::words::{Note, Problem, Refusal, Voice};
use crate::store::{Journal, Store};
use mineline::formats::save::{self, Logbook, Origin};

/// What the player is doing. The game, if there is one, waits through all of them.
#[derive(Clone, Copy)]
enum Activity {
    Menu,
    Asked(&'static Question),
    Playing,
    Paused,
    Gone,
}

pub struct Shell {
    pub settings: Settings,
    pub medium: Medium,
    /// The player's data, which a script does not see.
    pub store: Option<Store>,
    pub midend: Option<Midend>,
    activity: Activity,
    seeds: Seeds,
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
        Self { settings, medium, store, midend: None, activity, seeds, move_may_start: true }
    }

    /// The game, unless the player is at the menu or has paused.
    pub fn in_view(&mut self) -> Option<&mut Midend> {
        self.midend.as_mut().filter(|_| matches!(self.activity, Activity::Playing))
    }

    pub fn is_paused(&self) -> bool {
        matches!(self.activity, Activity::Paused)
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
        if !line::is_blank(line) {
            Some(self.transact(|shell, reply| shell.run_line(line, reply)))
        } else if self.is_paused() && self.medium.is_terminal() {
            Some(self.run(Command::InGame(GameCommand::Show { all: false })))
        } else {
            None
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
            if let Some(latest) = shelf::resumable(shell.store.as_mut(), None).first()
                && let Place::Stored(_) = latest.place
            {
                reply.say(Note::CanResume { game: shelf::named(&latest.summary) });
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
        self.store.iter_mut().for_each(|store| shelf::tell_troubles(store, &mut reply));
        Ok(reply)
    }

    pub(super) fn read(&self, line: &str) -> Reading {
        let question = if let Activity::Asked(asked) = self.activity { Some(asked) } else { None };
        let is_at_board = matches!(self.activity, Activity::Playing | Activity::Paused);
        let has_menu = !is_at_board || self.midend.as_ref().is_none_or(Midend::is_over);
        let game = self.midend.as_ref().map(|midend| &*midend.game);
        line::read(line, &Situation { game, question, has_menu, settings: &self.settings })
    }

    fn run_line(&mut self, line: &str, reply: &mut Reply) -> Outcome {
        let Reading { asks, is_start, .. } = self.read(line);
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
        if let Some(midend) = &self.midend {
            let for_game =
                if let Command::InGame(command) = &command { Some(command) } else { None };
            midend.game.before_line(for_game, reply);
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
                self.start(like_this.unwrap_or_else(|| games::usual_game(seed)), reply)?;
            }
            Command::Resume(number) => self.resume(number, reply)?,
            Command::InGame(command) => {
                self.play(command, reply)?;
                self.activity = Activity::Playing;
            }
            Command::About(command) => self.play(command, reply)?,
            Command::Analyze(path) => {
                games::analyze(&path, reply)?;
                self.midend.iter_mut().for_each(|midend| midend.take_help_if_begun(reply));
            }
            Command::Games => {
                shelf::list(&shelf::resumable(self.store.as_mut(), self.midend.as_ref()), reply)
            }
            Command::Best => {
                // A game that ended as its copy was killed is recorded on the way.
                self.store.iter_mut().for_each(|store| drop(shelf::unfinished(store, u64::MAX)));
                games::best_times(self.store.as_mut().map(Store::standings), reply);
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
            Command::Help(Some(topic)) => help::help(&topic, reply)?,
            Command::Help(None) => {
                reply.answer(self.midend.as_ref().map_or(games::BASICS, |it| it.game.basics()))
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

    fn play(&mut self, command: GameCommand, reply: &mut Reply) -> Outcome {
        let change = match (&mut self.midend, &command) {
            (Some(midend), _) => midend.run(command, reply)?,
            (None, GameCommand::Own(own)) if own.may_start() && self.move_may_start => {
                // The game is sat down to only if its first move is accepted.
                let mut midend = self.arrive(games::usual_game(None), reply)?;
                let change = midend.run(command, reply)?;
                self.begin(midend);
                change
            }
            (None, GameCommand::Own(own)) => return Err(own.misplaced(false)),
            (None, _) => return Err(Refusal::NoGame.into()),
        };
        if let Some((midend, change)) = self.midend.as_mut().zip(change) {
            midend.conclude(change, self.store.as_mut(), reply);
        }
        Ok(())
    }

    fn start(&mut self, start: Start, reply: &mut Reply) -> Outcome {
        let midend = self.arrive(start, reply)?;
        let midend = self.begin(midend);
        midend.present(reply);
        if let Some((name, tip)) = midend.game.tip(&reply.settings)
            && self.store.as_mut().is_some_and(|store| store.is_first_time_for(name))
        {
            reply.say(tip);
        }
        Ok(())
    }

    /// Makes a game and introduces it, but leaves the current one as it is.
    fn arrive(&self, Start { chosen, make }: Start, reply: &mut Reply) -> Result<Midend, Problem> {
        let seed = chosen.unwrap_or(self.seeds.next);
        let (game, mut log, help) = match make(seed, &self.settings)? {
            Arrival::Dealt(game) => {
                game.introduce(reply);
                let is_known = chosen.is_some() || self.seeds.are_chosen;
                (game, Logbook::new(Origin::Seed(seed)), is_known.then_some(Note::SeedAssisted))
            }
            Arrival::Given(game, log) => {
                let summary =
                    save::Summary::of(&game.heading(), game.timeline(), &log, game.stage());
                reply.say(Note::Loaded { game: shelf::named(&summary) });
                (game, log, Some(Note::Assisted))
            }
        };
        if let Some(help) = help.filter(|_| game.ranked().is_some()) {
            log.note(save::Note::Assisted);
            reply.say(help);
        }
        if let Some(seed) = log.origin.seed().filter(|_| !self.medium.is_terminal()) {
            reply.push(Part::Seed(seed));
        }
        reply.is_new_game = true;
        log.note_clock();
        let id = if self.store.is_some() { fresh_number() } else { 0 };
        Ok(Midend::new(game, log, Journal::new(id)))
    }

    /// Puts a new game in the place of the current one.
    fn begin(&mut self, midend: Midend) -> &mut Midend {
        self.store.iter_mut().for_each(|store| shelf::end_streak(store, self.midend.as_ref()));
        self.seeds.advance();
        self.sit_down(midend)
    }

    fn sit_down(&mut self, midend: Midend) -> &mut Midend {
        self.put_away();
        midend.game.pass_on(midend.seed().is_some(), &mut self.settings);
        self.activity = Activity::Playing;
        self.midend.insert(midend)
    }

    /// Lets go of the stored game, and says whether it can be resumed.
    fn put_away(&mut self) -> bool {
        self.midend.as_mut().zip(self.store.as_mut()).is_some_and(|(it, store)| it.close(store))
    }

    fn resume(&mut self, number: usize, reply: &mut Reply) -> Outcome {
        let games = shelf::resumable(self.store.as_mut(), self.midend.as_ref());
        let refusal = match games.len() {
            0 => Refusal::NothingToResume,
            count => Refusal::NoSuchGame { number, count },
        };
        let chosen = number.checked_sub(1).and_then(|place| games.get(place)).ok_or(refusal)?;
        if let Place::Stored(id) | Place::OpenElsewhere(id) = chosen.place
            && let Some(store) = &mut self.store
        {
            let mut midend = shelf::take_up(store, id)?;
            midend.record_ending(Some(store));
            self.sit_down(midend).interrupt();
        }
        let midend = self.midend.as_mut().ok_or(Refusal::NothingToResume)?;
        self.activity = Activity::Playing;
        reply.say(Note::Resumed { game: shelf::named(&midend.summary()) });
        midend.present(reply);
        Ok(())
    }

    fn set(&mut self, setting: Setting, reply: &mut Reply) -> Outcome {
        Setting::applied(&[setting], self.settings.rules)?;
        self.settings = self.settings.overridden(setting);
        let (name, value) = setting.names();
        reply.say(match setting.is_rule() {
            true => Note::IsSetForNext { name, value },
            false => Note::IsSet { name, value },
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
