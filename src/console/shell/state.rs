//! The state of the shell: what the player is doing, and with which game, settings and store.

use super::menu;
use super::parse::{ParsedLine, Situation, parse_line};
use super::seeds::Seeds;
use crate::console::args::{ParsePurpose, folded};
use crate::console::command::Question;
use crate::console::game::{Board, Session};
use crate::console::game_command::GameCommand;
use crate::console::reply::{NumberedList, Outcome, OutputMode, Reply};
use crate::console::settings::Settings;
use crate::console::sources::FileFinder;
use crate::console::words::{Refusal, Voice};
use crate::store::{ProgressEntry, Store};
use mineline::formats::Legend;

/// What the player is doing. The current game, if there is one, is kept through all of these.
#[derive(Clone, Copy)]
pub(super) enum Activity {
    Menu,
    Asked(&'static Question),
    Playing,
    Paused,
    /// The lines are those of a position to analyse.
    Pasting,
    Quit,
}

type Finish = dyn FnOnce(&mut Shell, &mut Reply) -> Outcome + Send;

/// What has just been held back. Enter, or the same again, carries it out.
pub(super) enum Held {
    Command(GameCommand),
    /// A board that has been read, and is a copy of the player's daily board.
    Copy(Box<Finish>),
}

/// A finished game that the player has asked about.
pub(super) enum Past {
    InView(Session),
    /// An answer about it has offered to show it. Enter does that, and any other line drops it.
    Offered(Session),
}

/// Takes lines from the player and answers each with a [`Reply`].
pub struct Shell {
    pub settings: Settings,
    pub mode: OutputMode,
    /// The player's data, which a script does not see.
    pub store: Option<Store>,
    pub session: Option<Session>,
    pub(super) past: Option<Past>,
    pub finder: FileFinder,
    /// How many lines have been an `expect`.
    pub checks: usize,
    /// The lines of a position that have been pasted so far.
    pub(super) pasted: String,
    /// The legend that `analyze` was given for them.
    pub(super) paste_legend: Legend,
    /// How many `expect error` the present line is inside.
    pub(super) depth: usize,
    pub(super) activity: Activity,
    pub(super) seeds: Seeds,
    pub(super) held_back: Option<Held>,
    /// The numbered list that the last answer showed.
    pub(super) list: Option<NumberedList>,
    /// The progress of this run that is not in the store, as a script has none.
    pub(super) unstored_progress: Vec<ProgressEntry>,
    /// Whether a move with no game starts one. A failed start forbids it, so that a typo never
    /// leaves a script playing some other board.
    pub(super) move_starts_game: bool,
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
            past: None,
            finder: FileFinder::default(),
            checks: 0,
            pasted: String::new(),
            paste_legend: Legend::default(),
            depth: 0,
            held_back: None,
            list: None,
            activity,
            seeds,
            unstored_progress: Vec::new(),
            move_starts_game: true,
        }
    }

    /// The finished game that the player is looking at, or else the current game.
    pub fn shown(&self) -> Option<&Session> {
        match &self.past {
            Some(Past::InView(session)) => Some(session),
            _ => self.session.as_ref(),
        }
    }

    pub fn shown_mut(&mut self) -> Option<&mut Session> {
        match &mut self.past {
            Some(Past::InView(session)) => Some(session),
            _ => self.session.as_mut(),
        }
    }

    pub(super) fn is_past_in_view(&self) -> bool {
        matches!(self.past, Some(Past::InView(_)))
    }

    /// The game, unless the player is at the menu or has paused.
    pub fn in_view(&mut self) -> Option<&mut Session> {
        match self.activity {
            Activity::Playing => self.shown_mut(),
            _ => None,
        }
    }

    /// Whether the last line was held back, so that Enter would carry it out.
    pub fn has_held_line(&self) -> bool {
        self.held_back.is_some()
    }

    pub fn drop_held_line(&mut self) {
        self.held_back = None;
    }

    pub fn is_paused(&self) -> bool {
        matches!(self.activity, Activity::Paused)
    }

    /// Whether the settings menu is open at the prompt, where it stays until the player leaves it.
    pub(super) fn is_in_settings(&self) -> bool {
        self.mode.is_terminal()
            && matches!(self.activity, Activity::Asked(asked) if menu::is_settings(asked))
    }

    pub fn is_pasting(&self) -> bool {
        matches!(self.activity, Activity::Pasting)
    }

    /// Cells are named by letters where the board in play is headed by them, but never in JSON.
    pub fn voice(&self, reply: Option<&Reply>) -> Voice {
        let Self { settings, mode, .. } = self;
        let is_lettered =
            self.shown().map_or(settings.letters, |it| it.board().grid_spec(settings).letters);
        let is_plain = *mode == OutputMode::Json || reply.is_some_and(|reply| reply.lacks_letters);
        Voice { lang: settings.lang, letters: is_lettered && !is_plain }
    }

    pub fn has_quit(&self) -> bool {
        matches!(self.activity, Activity::Quit)
    }

    pub(super) fn board(&self) -> Option<&dyn Board> {
        self.shown().map(|session| session.board())
    }

    /// Whether a line is a well-formed command, whatever the game would say to it.
    pub fn understands(&mut self, line: &str) -> bool {
        self.parse(line, ParsePurpose::Preview).action.is_ok()
    }

    pub(super) fn parse(&mut self, line: &str, purpose: ParsePurpose) -> ParsedLine {
        // `0` quits under a list too.
        let chosen = match (&self.list, folded(line).trim().parse()) {
            (Some(list), Ok(number @ 1..)) => match list(number) {
                None => return ParsedLine::of(Err(Refusal::NotInList { number }.into())),
                line => line,
            },
            _ => None,
        };
        let line = chosen.as_deref().unwrap_or(line);
        let question = if let Activity::Asked(asked) = self.activity { Some(asked) } else { None };
        let is_at_board = matches!(self.activity, Activity::Playing | Activity::Paused);
        let has_menu = !is_at_board || self.shown().is_none_or(Session::is_over);
        let mut parsed = parse_line(
            line,
            &Situation {
                board: self.board(),
                question,
                has_menu,
                settings: &self.settings,
                purpose,
            },
        );
        let takes_cells =
            parsed.entry.map_or(question.is_none(), |entry| entry.usage.0.contains("ROW COL"));
        parsed.action =
            parsed.action.map_err(|problem| self.with_suggestion(problem, line, takes_cells));
        parsed
    }
}
