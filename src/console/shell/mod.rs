//! The shell answers lines, from the prompt, a script or the mouse.
//!
//! Every line takes one path. [`Shell::check`] finds its command, whose handler returns a `Plan` or a
//! refusal and changes no game. [`Shell::apply`] carries the plan out. The preview describes a plan
//! without applying it, and a line that is held back is a plan that waits for Enter.

#[macro_use]
mod request;

mod answer;
mod check;
mod click;
mod commands;
mod copies;
mod enter;
mod look_back;
mod menu;
mod on_show;
mod past_games;
mod plan;
mod player_data;
mod preview;
mod saved_games;
mod scope;
mod seeds;
mod start_game;
mod suggest;
mod switching;
mod unfinished;

pub use commands::{all as entries, completions, find, is_script};
pub use enter::Enter;
pub use menu::FirstGame;
pub use plan::Prediction;
pub use preview::{Preview, preview};
pub use request::Takes;

use super::reply::{NumberedList, OutputMode, Reply};
use super::session::Session;
use super::settings::Settings;
use super::sources::FileFinder;
use super::words::Voice;
use crate::store::{ProgressEntry, ProgressLog, Store};
use on_show::{Offer, OnShow};
use plan::HeldLine;
use seeds::Seeds;
use std::cell::RefCell;
use unfinished::Unfinished;

pub struct Shell {
    pub settings: Settings,
    pub mode: OutputMode,
    /// The player's data, which a script does not see. It is in a cell because even reading it
    /// may rebuild a cache or note a warning.
    pub store: RefCell<Option<Store>>,
    /// The current game, which is kept whatever is on show.
    pub session: Option<Session>,
    pub finder: FileFinder,
    /// How many lines have been an `expect`.
    pub expect_lines: usize,
    /// Whether an `expect board` with wrong rows below it gives the right ones, and does not fail.
    pub updates_boards: bool,
    on_show: OnShow,
    unfinished: Option<Unfinished>,
    held: Option<HeldLine>,
    offer: Option<Offer>,
    /// The numbered list that the last answer showed.
    list: Option<NumberedList>,
    seeds: Seeds,
    /// The progress of a script, which has no store.
    unstored_progress: Vec<ProgressEntry>,
    /// Whether a move with no game starts one. A failed start forbids it, so that a typo never
    /// leaves a script playing some other board.
    move_starts_game: bool,
}

impl Shell {
    pub fn new(
        settings: Settings,
        mode: OutputMode,
        seed: Option<u64>,
        store: Option<Store>,
    ) -> Self {
        Self {
            settings,
            mode,
            store: RefCell::new(store),
            session: None,
            finder: FileFinder::default(),
            expect_lines: 0,
            on_show: OnShow::Menu,
            updates_boards: false,
            unfinished: None,
            held: None,
            offer: None,
            list: None,
            seeds: Seeds::new(seed, !mode.is_terminal()),
            unstored_progress: Vec::new(),
            move_starts_game: true,
        }
    }

    pub fn new_reply(&self) -> Reply {
        Reply::new(self.mode, self.settings)
    }

    /// Cells are named by letters where the board on show is headed by them, but never in JSON.
    pub fn voice(&self, reply: Option<&Reply>) -> Voice {
        let Self { settings, mode, .. } = self;
        let is_lettered = self
            .shown()
            .map_or(settings.letters, |it| it.current.board().grid_spec(settings).letters);
        let is_plain = *mode == OutputMode::Json || reply.is_some_and(|reply| reply.lacks_letters);
        Voice { lang: settings.lang, letters: is_lettered && !is_plain }
    }

    /// What the player has learnt and practised, the oldest entry first.
    fn progress(&self) -> Vec<ProgressEntry> {
        let run = &mut self.unstored_progress.clone();
        ProgressLog { store: self.store.borrow_mut().as_mut(), run }.entries()
    }
}
