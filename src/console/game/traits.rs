//! All that the mid-end and the shell need of a game.

use super::change::{Change, CommandResult};
use super::click::{Button, Click};
use super::context::{Context, HelpCost};
use crate::console::args::Args;
use crate::console::game_command::{GameCommand, OwnCommand};
use crate::console::reply::{Field, Outcome, Reply};
use crate::console::settings::Settings;
use crate::console::sources::FileFinder;
use crate::console::view::{Frame, GridSpec, Highlight, Paint, Screen, View};
use crate::console::words::{Lang, Localized, Problem, Voice, Words};
use crate::store::ProgressLog;
use mineline::any_history::AnyHistory;
use mineline::formats::save::{self, Metadata, Origin, Stage};
use mineline::mines::Setup;
use mineline::{Cell, Size};
use std::time::Duration;

/// The console's side of a game. It draws no board, stores nothing and reads no clock.
pub trait Playable: Send {
    fn history(&self) -> &dyn AnyHistory;
    fn history_mut(&mut self) -> &mut dyn AnyHistory;
    /// The best times that the game goes into, if it has any.
    fn ranked(&self) -> Option<Setup> {
        None
    }
    /// What it costs to take help.
    fn help(&self) -> HelpCost {
        if self.ranked().is_some() { HelpCost::Told } else { HelpCost::Free }
    }
    /// Whether it is kept for `resume`.
    fn is_stored(&self) -> bool {
        true
    }
    /// Whether it is only there to be asked about, and so may be the game that it replaces.
    fn is_position(&self) -> bool {
        false
    }
    /// A copy whose steps can be taken back, to look at an earlier position.
    fn copy(&self) -> Box<dyn Playable>;
    fn stage(&self) -> Stage;
    /// The state as `expect` and JSON name it.
    fn state(&self) -> &'static str;
    /// What a save holds before the seed, and all that it holds before the moves.
    fn heading(&self) -> String;
    fn start(&self) -> Option<save::Header>;
    /// Lines that play the game so far, whatever the options of the run.
    fn script(&self) -> Result<Vec<String>, Problem>;
    /// The secrets may come late, as mines are laid at the first `open`.
    fn is_dealt(&self) -> bool {
        true
    }

    fn size(&self) -> Size;
    fn grid_spec(&self, settings: &Settings) -> GridSpec;
    /// Writes what the board shows on a cell, and gives its colour.
    fn glyph(&self, cell: Cell, settings: &Settings, text: &mut String) -> Paint;
    /// The colour of the row and column numbers.
    fn frame_paint(&self) -> Paint {
        Paint::Faint
    }
    /// The same as `expect board` has it, whatever the settings.
    fn token(&self, cell: Cell) -> String {
        let mut text = String::new();
        self.glyph(cell, &Settings::new(Lang::En), &mut text);
        text
    }
    /// The same in words, unless the cell is off the board.
    fn seen(&self, cell: Cell, voice: Voice) -> Option<CellDescription>;
    /// Whether `expect` calls what is on `cell` by `word`.
    fn is_called(&self, cell: Cell, word: &str) -> bool;
    /// How many flags stand, in a game that has them.
    fn flags(&self) -> Option<usize> {
        None
    }
    /// The cells that `look` tells with `cell`.
    fn around(&self, cell: Cell) -> Vec<Cell> {
        self.size().neighbours(cell).collect()
    }
    /// The fields that every JSON reply has.
    fn fields(&self) -> Vec<Field>;
    /// Adds the whole board to a JSON reply.
    fn add_board(&self, reply: &mut Reply);

    /// Reads a line of bare numbers.
    fn read_numbers(&self, args: &mut Args<'_>) -> Result<GameCommand, Problem>;
    /// Reads another game's command, if this one has a meaning for it.
    fn parse_alias(&self, _name: &str, _: &mut Args<'_>) -> Option<Result<GameCommand, Problem>> {
        None
    }
    fn click(&mut self, button: Button, cell: Cell) -> Option<Click>;
    /// The cells that a click has picked out.
    fn selection(&self) -> Vec<Cell> {
        Vec::new()
    }
    /// Called after any line has been accepted.
    fn after_line(&mut self) {}

    fn run(&mut self, command: &OwnCommand, cx: &mut Context<'_>) -> CommandResult;
    /// What a command would do, or why it would be refused, from what the player can see alone.
    fn preview(&mut self, command: &OwnCommand) -> Result<Option<Words>, Problem>;
    fn restart(&mut self, cx: &mut Context<'_>) -> CommandResult;
    fn hint(&self, cx: &mut Context<'_>) -> Outcome;
    fn peek(&self, cx: &mut Context<'_>) -> Outcome;
    /// What each move so far did, for `replay`.
    fn effects(&self) -> Vec<Option<Words>>;
    /// How many first steps are not the player's to take back.
    fn fixed_steps(&self) -> usize {
        0
    }

    /// What is said before the first board of a game that was just dealt.
    fn introduce(&self, reply: &mut Reply);
    /// What is said under its first board in place of how it stands, if anything.
    fn first_advice(&self, _: &Settings) -> Option<Words> {
        None
    }
    fn how_to_listen(&self) -> Words;
    /// The first screen of `help`.
    fn basics(&self) -> Localized;
    /// What `help` says on a topic during this game, if that is not what it says otherwise.
    fn explain(&self, _topic: &str) -> Option<Words> {
        None
    }
    /// Advice that a player at the prompt is given once, with a name to remember that by.
    fn tip(&self, _: &Settings) -> Option<(&'static str, Words)> {
        None
    }
    /// The lines under the board, after `change` if the line made one.
    fn write_status(&self, change: Option<&Change>, cx: &mut Context<'_>);
    /// If the game has just been won: the 3BV for its record.
    fn score(&self) -> Option<usize> {
        None
    }

    /// Puts into the diary what a change has brought about, and says what there is to say of it.
    fn remember(&self, _: &GameFacts, _: &mut ProgressLog<'_>, _: &mut Reply) {}

    /// What Enter and `next` go on to, now that this has ended.
    fn next_exercise(&self) -> Option<Start> {
        None
    }
    /// A new game like this one, unless that is the usual game.
    fn again(&self, _chosen_seed: Option<u64>) -> Option<Start> {
        None
    }
    /// Leaves in the settings what later games are to keep of this one.
    fn update_defaults(&self, _has_seed: bool, _: &mut Settings) {}
}

impl dyn Playable + '_ {
    pub fn window(&self, centre: Option<Cell>, screen: Screen, settings: &Settings) -> Frame {
        Frame::window(self.grid_spec(settings), centre, screen)
    }

    pub fn view(&self, frame: Frame, marked: Option<Cell>, settings: &Settings) -> View {
        let mut view = View::new(frame, |cell, text| self.glyph(cell, settings, text));
        view.frame_paint = self.frame_paint();
        view.highlight = Highlight { marked, lit: self.selection(), ..Highlight::default() };
        view
    }

    /// The board turned to what `light` picks out, so that words about it can be checked.
    pub fn pointing(&self, highlight: Highlight, cx: &mut Context<'_>) -> View {
        let Reply { mode, settings, .. } = *cx.reply;
        let window = |centre| self.window(centre, mode.screen(), &settings);
        if let Some(cell) = highlight.marked.or(highlight.lit.first().copied()) {
            cx.focus.turn_to(cell, mode.is_fixed(&settings).then(|| window(cx.focus.centre)));
        }
        let mut view = self.view(window(cx.focus.centre), None, &settings);
        view.highlight = highlight;
        view
    }

    pub fn check(&self, cell: Cell) -> Outcome {
        if self.size().contains(cell) { Ok(()) } else { Err(Problem::off_board(cell, self.size())) }
    }
}

#[derive(PartialEq, Eq)]
pub struct CellDescription {
    /// Where it comes in a list of things.
    pub order: u8,
    pub words: String,
}

pub struct Title {
    pub words: Words,
    /// As [`Playable::ranked`].
    pub ranked: Option<Setup>,
}

/// A game that is about to be sat down to.
pub enum NewGame {
    Dealt(Box<dyn Playable>),
    /// From a save, a layout or a code.
    Given(Box<dyn Playable>, Metadata),
    /// Set by the program, as a lesson or a daily board is.
    Set(Box<dyn Playable>, Origin),
}

/// What a game is made from.
pub struct StartContext<'a> {
    pub seed: u64,
    pub settings: &'a Settings,
    pub is_script: bool,
    pub progress: ProgressLog<'a>,
    pub finder: &'a FileFinder,
    /// For what is said before the game is introduced.
    pub reply: &'a mut Reply,
}

type Make = dyn FnOnce(StartContext<'_>) -> Result<NewGame, Problem>;

pub struct Start {
    pub chosen: Option<u64>,
    pub make: Box<Make>,
}

impl Start {
    /// `make` is given the game's seed: the `chosen` one, or else the run's next.
    pub fn new(
        chosen: Option<u64>,
        make: impl FnOnce(StartContext<'_>) -> Result<NewGame, Problem> + 'static,
    ) -> Self {
        Self { chosen, make: Box::new(make) }
    }
}

/// How a game stands after a change.
#[derive(Clone, Copy)]
pub struct GameFacts {
    pub id: u64,
    pub is_first_ending: bool,
    pub had_help: bool,
    pub clock: Duration,
    pub idle_clicks: u32,
}
