//! All that the mid-end and the shell need of a game.

use super::focus::Focus;
use crate::console::args::Args;
use crate::console::files::Output;
use crate::console::reply::{Field, Outcome, Part, Reply};
use crate::console::settings::Settings;
use crate::console::view::{Frame, Light, Paint, Screen, Shape, View};
use crate::console::words::{Both, Note, Problem, Say, Voice, Words};
use mineline::formats::save::{self, Logbook, Stage};
use mineline::mines::Setup;
use mineline::timeline::Timeline;
use mineline::{Cell, Size};
use std::any::Any;

/// The console's side of a game. It draws no board, stores nothing and reads no clock.
pub trait Game: Send {
    fn timeline(&self) -> &dyn Timeline;
    fn timeline_mut(&mut self) -> &mut dyn Timeline;
    /// The best times that the game goes into, if it has any.
    fn ranked(&self) -> Option<Setup> {
        None
    }
    fn stage(&self) -> Stage;
    /// The state as `expect` and JSON name it.
    fn state(&self) -> &'static str;
    /// What a save holds before the seed, and all that it holds before the moves.
    fn heading(&self) -> String;
    fn start(&self) -> save::Start;
    /// The secrets may come late, as mines are laid at the first `open`.
    fn has_secrets(&self) -> bool {
        true
    }

    fn size(&self) -> Size;
    fn shape(&self, settings: &Settings) -> Shape;
    /// Writes what the board shows on a cell, and gives its colour.
    fn glyph(&self, cell: Cell, settings: &Settings, text: &mut String) -> Paint;
    /// The same in words, unless the cell is off the board.
    fn seen(&self, cell: Cell, voice: Voice) -> Option<Seen>;
    /// Whether `expect` calls what is on `cell` by `word`.
    fn is_called(&self, cell: Cell, word: &str) -> bool;
    /// The cells that `look` tells with `cell`.
    fn around(&self, cell: Cell) -> Vec<Cell> {
        self.size().neighbours(cell).collect()
    }
    /// The fields that every JSON reply has.
    fn fields(&self) -> Vec<Field>;
    /// Adds the whole board to a JSON reply, unless it is among those.
    fn add_board(&self, _: &mut Reply) {}

    /// Reads a line of bare numbers.
    fn read_numbers(&self, args: &mut Args<'_>) -> Result<GameCommand, Problem>;
    /// Reads another game's command, if this one has a meaning for it.
    fn borrow(&self, _name: &str, _: &mut Args<'_>) -> Option<Result<GameCommand, Problem>> {
        None
    }
    fn click(&mut self, button: Button, cell: Cell) -> Option<Click>;
    /// The cells that a click has picked out.
    fn selection(&self) -> Vec<Cell> {
        Vec::new()
    }
    /// Called before any line is run, with its command if that is for the game.
    fn before_line(&self, _: Option<&GameCommand>, _: &mut Reply) {}
    /// Called after any line has been accepted.
    fn after_line(&mut self) {}

    fn run(&mut self, command: &dyn OwnCommand, cx: &mut Context<'_>) -> Played;
    /// What a command would do, or why it would be refused, from what the player can see alone.
    fn foresee(&mut self, command: &dyn OwnCommand) -> Result<Option<Words>, Problem>;
    fn restart(&mut self, cx: &mut Context<'_>) -> Played;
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
    fn basics(&self) -> Both;
    /// Advice that a player at the prompt is given once, with a name to remember that by.
    fn tip(&self, _: &Settings) -> Option<(&'static str, Words)> {
        None
    }
    /// The lines under the board, after `change` if the line made one.
    fn tell_standing(&self, change: Option<&Change>, cx: &mut Context<'_>);
    /// If the game has just been won: the 3BV for its record.
    fn score(&self) -> Option<usize> {
        None
    }

    /// A new game like this one, unless that is the usual game.
    fn again(&self, _chosen_seed: Option<u64>) -> Option<Start> {
        None
    }
    /// Leaves in the settings what later games are to keep of this one.
    fn pass_on(&self, _has_seed: bool, _: &mut Settings) {}
}

impl dyn Game + '_ {
    pub fn window(&self, centre: Option<Cell>, screen: Screen, settings: &Settings) -> Frame {
        Frame::window(self.shape(settings), centre, screen)
    }

    pub fn view(&self, frame: Frame, marked: Option<Cell>, settings: &Settings) -> View {
        let mut view = View::new(frame, |cell, text| self.glyph(cell, settings, text));
        view.light = Light { marked, lit: self.selection(), ..Light::default() };
        view
    }

    pub fn check(&self, cell: Cell) -> Outcome {
        if self.size().contains(cell) { Ok(()) } else { Err(Problem::off_board(cell, self.size())) }
    }
}

/// A command that only one game has.
pub trait OwnCommand: Any {
    /// Why it is refused when another game is in play, or none.
    fn misplaced(&self, in_another_game: bool) -> Problem;
    /// Whether it starts the usual game when there is none.
    fn may_start(&self) -> bool {
        false
    }
}

impl dyn OwnCommand {
    /// The command as its own game knows it.
    pub fn get<C: OwnCommand>(&self) -> Result<&C, Problem> {
        (self as &dyn Any).downcast_ref().ok_or_else(|| self.misplaced(true))
    }
}

pub enum GameCommand {
    Own(Box<dyn OwnCommand>),
    Show {
        all: bool,
    },
    View(Cell),
    Peek,
    Hint,
    Restart,
    /// With a number of steps.
    Undo(usize),
    Redo(usize),
    Replay,
    Look(Cell),
    Row(usize),
    Col(usize),
    Save(Output),
    Expect(Expectation),
}

pub enum Expectation {
    State(String),
    /// A cell, and the word or token for what is on it.
    Cell(Cell, String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Middle,
    Right,
}

/// What a click does, and the line that would have done the same.
pub struct Click(pub Box<dyn OwnCommand>, pub String);

/// What a move, an undo or a redo did.
pub struct Change {
    pub way: Way,
    /// The cells whose glyphs changed.
    pub cells: Vec<Cell>,
    /// What is said straight under the board.
    pub words: Vec<Words>,
    /// Why the line went no further.
    pub stopped: Option<Problem>,
}

impl Change {
    pub fn new(way: Way, cells: Vec<Cell>) -> Self {
        Self { way, cells, words: Vec::new(), stopped: None }
    }

    pub fn saying(mut self, words: impl Say + 'static) -> Self {
        self.words.push(Box::new(words));
        self
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Forward {
        steps: usize,
    },
    Back,
    Restart,
    /// The move named this cell and changed nothing.
    Idle(Cell),
}

/// The outcome of a command: `None` if it only told something.
pub type Played = Result<Option<Change>, Problem>;

#[derive(PartialEq, Eq)]
pub struct Seen {
    /// Where it comes in a list of things.
    pub order: u8,
    pub words: String,
}

pub struct Title {
    pub words: Words,
    /// As [`Game::ranked`].
    pub ranked: Option<Setup>,
}

/// A game that is about to be sat down to.
pub enum Arrival {
    Dealt(Box<dyn Game>),
    /// From a save, a layout or a code.
    Given(Box<dyn Game>, Logbook),
}

type Make = dyn FnOnce(u64, &Settings) -> Result<Arrival, Problem>;

pub struct Start {
    pub chosen: Option<u64>,
    pub make: Box<Make>,
}

impl Start {
    /// `make` is given the game's seed: the `chosen` one, or else the run's next.
    pub fn new(
        chosen: Option<u64>,
        make: impl FnOnce(u64, &Settings) -> Result<Arrival, Problem> + 'static,
    ) -> Self {
        Self { chosen, make: Box::new(make) }
    }
}

/// What a game is lent while it answers a line.
pub struct Context<'a> {
    pub log: &'a mut Logbook,
    pub focus: &'a mut Focus,
    pub reply: &'a mut Reply,
}

impl Context<'_> {
    /// Keeps the game out of the best times, and says `why` if that is news.
    pub fn take_help(&mut self, why: impl Say + 'static) {
        if self.log.note(save::Note::Assisted) {
            self.reply.push(Part::Aside(Box::new(why)));
        }
    }

    /// As [`Self::take_help`], but looking at a game that has ended helps nobody.
    pub fn take_help_unless(&mut self, is_over: bool, why: Note) {
        if !is_over {
            self.take_help(why);
        }
    }

    /// At the prompt, shows the board around `cell`, so that words about it can be checked.
    pub fn point_at(&mut self, game: &dyn Game, cell: Cell, lit: &[Cell]) {
        let Reply { medium, settings, .. } = *self.reply;
        if medium.is_terminal() {
            let window = |centre| game.window(centre, medium.screen(), &settings);
            self.focus.turn_to(cell, medium.is_fixed(&settings).then(|| window(self.focus.centre)));
            let mut view = game.view(window(self.focus.centre), Some(cell), &settings);
            view.light.lit = lit.to_vec();
            self.reply.parts.extend((!settings.reader).then_some(Part::Board(view)));
        }
    }

    /// The seed, for an ending. A script was told it at the start.
    pub fn seed_note(&self) -> Option<Note> {
        let seed = self.log.origin.seed().filter(|_| self.reply.medium.is_terminal())?;
        Some(Note::ItsSeed { seed })
    }
}
