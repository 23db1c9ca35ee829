//! The menu and its questions, lines of bare numbers, `help` and `set`.

use super::{Outcome, Place, Session};
use crate::console::command::{self, Args, Command, GameCommand, Line};
use crate::console::settings::{CHOICES, Setting};
use crate::console::words::{ArmyNote, Both, Guide, Help, List, Note, Problem, Typed};
use mineline::army::{self, Turn};
use mineline::mines::{Action, Level};

/// What a menu choice asks, for the next line to answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Question {
    Custom,
    Players,
    Setting,
}

impl Session {
    /// What a line without a command's name stands for. `None` if it only raised a question.
    pub(super) fn read_bare(
        &mut self,
        line: &str,
        args: &mut Args<'_>,
    ) -> Result<Option<Command>, Problem> {
        let is_numeric = args.peek().is_some_and(|word| {
            word.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit())
        });
        let is_lone = args.words_left() == 1;
        if is_lone && args.take("0") {
            return Ok(Some(Command::Quit));
        }
        match self.place {
            Place::Asked(question) => self.read_answer(question, line).map(Some),
            _ if !is_numeric => Err(Line::unknown(line)),
            _ if is_lone => self.read_choice(args),
            _ => self.read_numbers(args).map(|command| Some(Command::InGame(command))),
        }
    }

    fn read_choice(&mut self, args: &mut Args<'_>) -> Result<Option<Command>, Problem> {
        let word = Typed::word(args.peek().unwrap_or_default());
        let is_playing = self.place == Place::Game
            && self.sitting().is_some_and(|sitting| !sitting.game.play.is_over());
        let question = match args.number()? {
            _ if is_playing => return Err(Problem::LoneNumber { word }),
            level @ 1..=3 => return Ok(Some(Command::new_game(Level::ALL[level - 1].setup()))),
            4 => Question::Custom,
            5 => Question::Players,
            6 => return Ok(Some(Command::Resume(1))),
            7 => return Ok(Some(Command::Best)),
            8 => Question::Setting,
            9 => return Ok(Some(Command::Help(None))),
            _ => return Err(Problem::NoSuchChoice { word, last: 9 }),
        };
        match question {
            Question::Custom => self.reply.say(Note::AskCustom),
            Question::Players => self.reply.say(ArmyNote::AskPlayers),
            Question::Setting => {
                self.list_settings(true);
                self.reply.say(Note::AskSetting);
            }
        }
        self.place = Place::Asked(question);
        Ok(None)
    }

    fn read_answer(&self, question: Question, line: &str) -> Result<Command, Problem> {
        let usage = match question {
            Question::Custom => Both("ROWS COLS MINES", "行数 列数 雷数"),
            Question::Players => Both(
                "two, easy, normal or hard, then red or blue",
                "two、easy、normal 或 hard，再加 red 或 blue",
            ),
            Question::Setting => Both("NAME VALUE", "名称 值"),
        };
        let args = &mut Args::new(line, usage);
        let command = match question {
            Question::Custom => Command::new_game(command::board(args)?),
            Question::Players => {
                let opponent = choice_among(args, 1 + army::Level::ALL.len())?;
                command::army_game(
                    args,
                    opponent.map(|place| place.checked_sub(1).map(|level| army::Level::ALL[level])),
                )?
            }
            Question::Setting => {
                match choice_among(args, CHOICES.len())?.map(|place| &CHOICES[place]) {
                    Some(choices) if args.peek().is_some() => {
                        Command::Set(Some(choices.parse(args.word().as_deref())?))
                    }
                    Some(choices) => {
                        let next = (choices.current(&self.settings) + 1) % choices.values.len();
                        Command::Set(Some(choices.values[next].1))
                    }
                    None => command::setting(args)?,
                }
            }
        };
        args.finish(command)
    }

    fn read_numbers(&self, args: &mut Args<'_>) -> Result<GameCommand, Problem> {
        let cell = args.cell()?;
        let action = match (args.words_left(), self.is_army()) {
            (0, _) => Action::Open,
            (2, true) => return Ok(GameCommand::Turn(Turn::Move(cell, args.cell()?))),
            (_, true) => return Err(Problem::ArmyNumbers),
            (1, false) => match args.required_word()?.as_str() {
                "1" => Action::Open,
                "2" => Action::Flag,
                "3" => Action::Unflag,
                other => return Err(Problem::BadThirdNumber { word: Typed::word(other) }),
            },
            (_, false) => return Err(Problem::TooManyNumbers),
        };
        Ok(GameCommand::At(action, vec![cell]))
    }

    pub(super) fn show_menu(&mut self) {
        self.reply.answer(if self.settings.reader { Note::MenuInOrder } else { Note::Menu });
    }

    pub(super) fn go_to_menu(&mut self) -> Outcome {
        self.interrupt();
        self.place = Place::Menu;
        self.show_menu();
        Ok(())
    }

    pub(super) fn help(&mut self, topic: Option<&str>) -> Outcome {
        let Some(topic) = topic else {
            self.reply.answer(Help::Overview);
            return Ok(());
        };
        // The words that commands take are folded to their English forms, and some are commands too.
        let entry = command::find(topic).or_else(|| command::find(topic.strip_suffix('s')?));
        let name = entry.map_or(topic, |entry| entry.names[0]);
        if let Some(&(_, guide)) = Guide::TOPICS.iter().find(|&&(known, _)| known == name) {
            self.reply.answer(guide);
        } else if let Some(entry) = entry {
            self.reply.answer(Help::Command(entry));
        } else if let Some(choices) = CHOICES.iter().find(|choices| choices.name == topic) {
            match choices.values[0].1.is_rule() {
                true => self.reply.answer(Guide::Rules),
                false => self.set(None)?,
            }
        } else {
            return Err(Problem::NoSuchTopic { word: Typed::word(topic) });
        }
        Ok(())
    }

    fn list_settings(&mut self, numbered: bool) {
        for (place, choices) in CHOICES.iter().enumerate() {
            self.reply.say(Note::Setting {
                number: if numbered { format!(" {} ", place + 1) } else { String::new() },
                name: format!("{:9}", choices.name),
                value: format!("{:8}", choices.values[choices.current(&self.settings)].0),
                about: choices.about,
                values: List::of(choices.value_names()),
            });
        }
    }

    pub(super) fn set(&mut self, setting: Option<Setting>) -> Outcome {
        let Some(setting) = setting else {
            self.list_settings(false);
            self.reply.is_asked = true;
            return Ok(());
        };
        Setting::applied(&[setting], self.settings.rules)?;
        self.settings = self.settings.overridden(setting);
        self.last_setup = self.last_setup.with_rules(setting.forced_on(self.last_setup.rules()));
        let (name, value) = setting.names();
        self.reply.say(if setting.is_rule() {
            Note::IsSetForNext { name, value }
        } else {
            Note::IsSet { name, value }
        });
        match &mut self.store {
            Some(store) => store.keep_setting(name, value),
            None if setting == Setting::Mouse(true) => self.reply.say(Note::MouseNeedsTerminal),
            None => {}
        }
        if self.place == Place::Asked(Question::Setting) {
            self.show_menu();
            self.reply.is_asked = false;
        }
        Ok(())
    }
}

/// If the next word is a number, the place that it picks among `count` choices.
fn choice_among(args: &mut Args<'_>, count: usize) -> Result<Option<usize>, Problem> {
    let Some(word) =
        args.peek().filter(|word| word.starts_with(|c: char| c.is_ascii_digit())).map(Typed::word)
    else {
        return Ok(None);
    };
    let place = args.number()?.checked_sub(1).filter(|&place| place < count);
    place.map(Some).ok_or(Problem::NoSuchChoice { word, last: count })
}
