//! What Enter would do with the line that is being typed.

use super::help;
use super::parse::{ParsedLine, is_blank};
use super::saved_games::{self, Place};
use super::state::Shell;
use super::table::completions;
use crate::console::args::ParsePurpose;
use crate::console::command::{Command, LineAction};
use crate::console::game::Start;
use crate::console::game_command::GameCommand;
use crate::console::registry;
use crate::console::reply::Reply;
use crate::console::settings::screen;
use crate::console::view::TypedCells;
use crate::console::words::{Code, List, Note, Problem, Refusal, Words};

/// What the prompt says of the line: what it will do, or why it would be refused.
pub enum Prediction {
    Will(Words),
    Refused(Words),
    /// The line is not finished, and this says how it can go on.
    Unfinished(Words),
}

#[derive(Default)]
pub struct Preview {
    pub typed_cells: TypedCells,
    pub prediction: Option<Prediction>,
}

/// Longer lines get no preview, so that a long paste is not parsed again after every byte.
const MOST_BYTES: usize = 200;

pub fn preview(shell: &mut Shell, line: &str) -> Preview {
    if line.len() > MOST_BYTES || is_blank(line) || shell.is_pasting() {
        return Preview::default();
    }
    let ParsedLine { action, entry, typed_cells, .. } = shell.parse(line, ParsePurpose::Preview);
    let about = entry.map(|entry| Box::new(entry.about) as Words);
    let previewed = match action {
        Ok(LineAction::Run(command)) => shell.preview_command(command),
        Ok(LineAction::Ask(_)) => Ok(None),
        Err(problem) => Err(problem),
    };
    let previewed = previewed.map(|words| match (words, line.trim().parse()) {
        (Some(_), _) if typed_cells.is_sample => {
            Some(Box::new(Note::WillPlayMany { cells: typed_cells.count_in_ranges }) as Words)
        }
        (None, Ok(number)) if entry.is_none() => {
            Some(Box::new(Note::MenuChoice { number }) as Words)
        }
        (words, _) => words,
    });
    let typed = line.trim_start().to_lowercase();
    let mut names = completions(&[]);
    names.retain(|name| name.starts_with(&typed));
    let rows = shell.shown().map_or(usize::MAX, |session| session.board().size().rows());
    let is_at_row = line.trim_end_matches([' ', ',']).ends_with(|c: char| c.is_ascii_digit());
    let typed_row = if is_at_row { typed_cells.row } else { None };
    let prediction = match (previewed, typed_row, entry) {
        (Ok(words), ..) => words.or(about).map(Prediction::Will),
        (Err(_), ..) if line.ends_with('-') => None,
        (Err(_), Some(row), _) if (1..=rows).contains(&row) => {
            Some(Prediction::Unfinished(Box::new(Note::RowTyped { row })))
        }
        (Err(_), Some(row), _) => {
            Some(Prediction::Refused(Box::new(Refusal::NoSuchRow { row, rows })))
        }
        (Err(_), _, Some(entry))
            if entry.is_named(typed.trim_end())
                && entry.usage.0.contains(' ')
                && !entry.usage.0.contains('[') =>
        {
            Some(Prediction::Unfinished(Box::new(entry.usage)))
        }
        (Err(_), _, None) if !names.is_empty() => {
            Some(Prediction::Unfinished(Box::new(Note::TabGives { names: List::of(names) })))
        }
        (Err(problem), ..) => Some(Prediction::Refused(problem.words)),
    };
    Preview { typed_cells, prediction }
}

impl Shell {
    /// What a command would do, or why it would be refused. `None` means that its help says it all.
    pub(super) fn preview_command(&mut self, command: Command) -> Result<Option<Words>, Problem> {
        // Checks that write an answer as they go write it here, where nobody sees it.
        let unseen = &mut Reply::new(self.mode, self.settings);
        match command {
            Command::InGame(command) | Command::AboutGame(command) => {
                return self.preview_in_game(&command, unseen);
            }
            Command::Quit => return Ok(Some(Box::new(Note::WillQuit))),
            Command::Start(Start { check: Some(check), chosen_seed, .. }) => {
                check(self.start_context(chosen_seed, unseen))?
            }
            Command::Resume(number) => {
                if let Place::OpenElsewhere(_) = self.game_to_resume(number)? {
                    return Err(Refusal::OpenElsewhere.into());
                }
            }
            Command::ResumePast(number) => drop(self.past_game(number)?),
            Command::Games(first) => {
                let games = saved_games::resumable(self.store.as_mut(), self.session.as_ref());
                saved_games::list(&games, first, unseen)?
            }
            Command::PastGames(first) => self.list_past_games(first, unseen)?,
            Command::Analyze(Some(source), legend) if source.is_quick_to_read() => {
                drop(registry::analyze(&source, &legend, &self.finder, unseen)?)
            }
            Command::Help(Some(topic)) => help::help(&topic, self.board(), unseen)?,
            Command::Set(Some(setting)) => screen::check(setting, &self.settings)?,
            Command::Pause => self.check_pause()?,
            _ => {}
        }
        Ok(None)
    }

    fn preview_in_game(
        &mut self,
        command: &GameCommand,
        unseen: &mut Reply,
    ) -> Result<Option<Words>, Problem> {
        let lang = self.settings.lang;
        if let Some((mut session, _)) = self.past_game_for(command)? {
            return session.preview(command, lang);
        }
        if let Some(doubt) = self.doubt(command) {
            return Err(Problem { code: Code::IllegalMove, words: doubt.words });
        }
        if let Some(mut game) = self.game_from_position(command, unseen)? {
            return game.preview(command, lang);
        }
        let may_start_game = command.starts_default_game() && self.move_starts_game;
        match self.shown_mut() {
            Some(session) => session.preview(command, lang),
            None if may_start_game => {
                self.create_session(registry::default_game(None), unseen)?.preview(command, lang)
            }
            None => Err(command.refusal_without_game().into()),
        }
    }
}
