//! The command loop's state, and what each command does to it. The prompt, scripts and the mouse
//! all feed their lines to one [`Session`].

mod army;
mod coach;
mod describe;
mod ending;
mod files;
mod menu;
mod mines;
mod records;
mod shared;
mod sitting;
mod start;
mod stored;

pub use sitting::Sitting;

use super::command::{self, Command, GameCommand, Line};
use super::reply::{Part, Reply, Showing};
use super::settings::Settings;
use super::words::{Note, Problem};
use crate::store::Store;
use menu::Question;
use mineline::formats::Play;
use mineline::mines::{Action, Level, Setup};
use start::Seeds;

type Outcome = Result<(), Problem>;

/// Where the player is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Place {
    Menu,
    Asked(Question),
    Game,
    Paused,
    Gone,
}

pub struct Session {
    pub settings: Settings,
    /// Only the prompt has the player's data, and with it the clock.
    store: Option<Store>,
    /// Whether anyone reads the words about a move. If not, the work of finding them is saved.
    narrates: bool,
    seeds: Seeds,
    sitting: Option<Sitting>,
    /// What `new` without a size starts.
    last_setup: Setup,
    /// Whether a move with no game starts one. A failed start forbids it, so that a typo never
    /// leaves a script playing some other board.
    move_may_start: bool,
    place: Place,
    /// The reply to the current line, as it grows.
    reply: Reply,
}

impl Session {
    pub fn at_prompt(settings: Settings, seed: Option<u64>, store: Store) -> Self {
        Self {
            store: Some(store),
            seeds: Seeds::for_prompt(seed),
            ..Self::for_script(settings, seed, true)
        }
    }

    pub fn for_script(settings: Settings, seed: Option<u64>, narrates: bool) -> Self {
        Self {
            settings,
            store: None,
            narrates,
            seeds: Seeds::for_script(seed),
            sitting: None,
            last_setup: Level::Beginner.setup().with_rules(settings.rules),
            move_may_start: true,
            place: Place::Menu,
            reply: Reply::default(),
        }
    }

    pub fn sitting(&self) -> Option<&Sitting> {
        self.sitting.as_ref()
    }

    /// The game, unless the player is at the menu or has paused.
    pub fn visible_sitting(&self) -> Option<&Sitting> {
        self.sitting().filter(|_| self.place == Place::Game)
    }

    pub fn store(&mut self) -> Option<&mut Store> {
        self.store.as_mut()
    }

    pub fn has_quit(&self) -> bool {
        self.place == Place::Gone
    }

    fn is_at_prompt(&self) -> bool {
        self.store.is_some()
    }

    /// Answers a line; `None` for one that is blank or a comment.
    pub fn answer(&mut self, line: &str) -> Option<Result<Reply, Problem>> {
        if !command::is_blank(line) {
            Some(self.transact(|session| session.run_line(line)))
        } else if self.place == Place::Paused && self.is_at_prompt() {
            Some(self.run(Command::InGame(GameCommand::Show { all: false })))
        } else {
            None
        }
    }

    /// Runs a command that no line gave.
    pub fn run(&mut self, command: Command) -> Result<Reply, Problem> {
        self.transact(|session| session.execute(command))
    }

    /// The first thing shown when no option starts a game.
    pub fn greeting(&mut self) -> Reply {
        let greeting = self.transact(|session| {
            session.show_menu();
            session.mention_unfinished();
            Ok(())
        });
        Reply { is_asked: false, ..greeting.unwrap_or_default() }
    }

    /// The board and the result, for the end of a quiet script.
    pub fn final_board(&mut self) -> Reply {
        drop(self.show(Showing::Changed));
        if self.sitting().is_some_and(|sitting| sitting.game.play.is_over()) {
            // An ending's last line offers what to do next, and nothing comes next.
            self.reply.parts.pop();
        }
        self.reply.is_asked = true;
        std::mem::take(&mut self.reply)
    }

    /// Does one line's work between two readings of the clock.
    fn transact(&mut self, work: impl FnOnce(&mut Self) -> Outcome) -> Result<Reply, Problem> {
        if let Some(sitting) = &mut self.sitting {
            sitting.read_clock();
            sitting.pointed = None;
        }
        let place = self.place;
        if place == Place::Paused {
            self.place = Place::Game;
        }
        let outcome = work(self);
        match outcome {
            Ok(()) => self.tell_troubles(),
            Err(_) => self.place = place,
        }
        let in_play = self.place == Place::Game && self.is_at_prompt();
        if let Some(sitting) = &mut self.sitting {
            sitting.run_clock_if(in_play);
        }
        let reply = std::mem::take(&mut self.reply);
        outcome.map(|()| reply)
    }

    fn run_line(&mut self, line: &str) -> Outcome {
        let (is_start, command) = match command::parse(line) {
            Line::Command(entry, command) => {
                (entry.starts_game() && !matches!(command, Ok(Command::InGame(_))), command)
            }
            Line::Bare(args) if args.is_garbled() => return Err(Problem::BadEncoding),
            Line::Bare(mut args) => match self.read_bare(line, &mut args).transpose() {
                Some(command) => (
                    matches!(self.place, Place::Asked(Question::Custom | Question::Players)),
                    command,
                ),
                None => return Ok(()),
            },
        };
        let outcome = command.and_then(|command| self.execute(command));
        let was_meant_to_start = match &outcome {
            Err(Problem::Misspelt { nearest, .. }) => {
                command::find(nearest).is_some_and(command::Entry::starts_game)
            }
            outcome => is_start && outcome.is_err(),
        };
        self.move_may_start &= !was_meant_to_start;
        outcome
    }

    fn execute(&mut self, command: Command) -> Outcome {
        let offered_draw =
            self.sitting.as_mut().is_some_and(|sitting| std::mem::take(&mut sitting.draw_offered));
        if offered_draw && command == Command::InGame(GameCommand::Accept) {
            return self.agree_draw();
        } else if offered_draw {
            self.reply.say(super::words::ArmyNote::Declined);
        }
        let outcome = self.dispatch(command);
        if let Some(sitting) = self.sitting.as_mut().filter(|_| outcome.is_err()) {
            sitting.draw_offered = offered_draw;
        }
        if outcome.is_ok() && matches!(self.place, Place::Asked(_)) {
            self.place = Place::Menu;
        }
        outcome
    }

    fn dispatch(&mut self, command: Command) -> Outcome {
        match command {
            Command::New(game) => self.new_game(game),
            Command::Army(players, seed) => self.new_army(players, seed),
            Command::Load(path) => self.load(&path),
            Command::PlayCode(code) => self.play_code(&code),
            Command::Resume(number) => self.resume(number),
            Command::Analyze(path) => self.analyze(&path),
            Command::Games => self.list_games(),
            Command::Best => self.best_times(),
            Command::Menu => self.go_to_menu(),
            Command::Help(topic) => self.help(topic.as_deref()),
            Command::Set(setting) => self.set(setting),
            Command::Quit => self.quit(),
            Command::Save(output) => self.save(&output),
            Command::Export(output) => self.export(&output),
            Command::Expect(expectation) => self.expect(&expectation),
            Command::Pause => self.pause(),
            Command::InGame(command) => {
                let is_move = matches!(command, GameCommand::At(..) | GameCommand::Auto(_));
                if is_move && self.sitting.is_none() && self.move_may_start {
                    return self.start_with_move(command);
                }
                self.dispatch_in_game(command).map(|()| self.place = Place::Game)
            }
        }
    }

    fn dispatch_in_game(&mut self, command: GameCommand) -> Outcome {
        let is_army = self.is_army();
        match command {
            GameCommand::At(Action::Open, cells) if is_army => match cells[..] {
                [cell] => self.take_turn(mineline::army::Turn::Flip(cell)),
                _ => Err(Problem::ArmyNumbers),
            },
            GameCommand::At(..) if is_army => Err(Problem::NotAnArmyTurn),
            GameCommand::At(action, cells) => self.play_cells(action, &cells),
            GameCommand::Turn(_) | GameCommand::Accept if self.sitting.is_some() && !is_army => {
                Err(Problem::NotAMinesMove)
            }
            GameCommand::Turn(turn) => self.take_turn(turn),
            GameCommand::Accept => self.army_in_play().and(Err(Problem::NoOffer)),
            GameCommand::Moves(cell) => self.list_turns(cell),
            GameCommand::Show { all } => {
                self.show(if all { Showing::Whole } else { Showing::Asked })
            }
            GameCommand::View(cell) => self.view(cell),
            GameCommand::Peek => self.peek(),
            GameCommand::Restart if is_army => self.take_turn(mineline::army::Turn::Restart),
            GameCommand::Restart => self.restart(),
            GameCommand::Undo => self.undo(),
            GameCommand::Redo => self.redo(),
            GameCommand::Replay => self.replay(),
            GameCommand::Code => self.print_code(),
            GameCommand::Stats => self.stats(),
            GameCommand::Nudge => self.nudge(),
            GameCommand::Hint if is_army => self.army_hint(),
            GameCommand::Hint => self.hint(),
            GameCommand::Why(cell) => self.why(cell),
            GameCommand::Odds(cell) => self.odds(cell),
            GameCommand::Auto(reach) => self.auto(reach),
            GameCommand::Review => self.review(),
            GameCommand::Look(cell) => self.look(cell),
            GameCommand::Row(row) => self.tell_row(row),
            GameCommand::Col(col) => self.tell_column(col),
            GameCommand::Frontier => self.frontier(),
        }
    }

    fn is_army(&self) -> bool {
        self.sitting().is_some_and(|sitting| matches!(sitting.game.play, Play::Army(..)))
    }

    fn current(&self) -> Result<&Sitting, Problem> {
        self.sitting.as_ref().ok_or(Problem::NoGame)
    }

    fn current_mut(&mut self) -> Result<&mut Sitting, Problem> {
        self.sitting.as_mut().ok_or(Problem::NoGame)
    }

    fn pause(&mut self) -> Outcome {
        if self.current()?.game.play.is_over() {
            return Err(Problem::NothingToAsk);
        }
        self.interrupt();
        self.place = Place::Paused;
        self.reply.push(Part::Clear);
        self.reply.say(Note::Paused);
        Ok(())
    }

    fn quit(&mut self) -> Outcome {
        let is_kept = self.put_away();
        self.reply.say(if is_kept { Note::ByeForNow } else { Note::Bye });
        self.place = Place::Gone;
        Ok(())
    }
}
