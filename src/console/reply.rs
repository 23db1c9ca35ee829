//! The answer to a line, as data. Only a renderer turns it into text or JSON.

use super::probe::is_dumb_terminal;
use super::setting_table::Settings;
use super::view::{Highlight, Screen, View};
use super::words::{Problem, Say, Words};
use mineline::{Cell, Size};
use serde_json::Value;
use std::io::{self, Write};

pub type Outcome = Result<(), Problem>;

/// Where replies go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutputMode {
    /// A person at a keyboard, who has a clock and stored data.
    Terminal(Screen),
    Text,
    Quiet,
    Json,
}

impl OutputMode {
    pub fn is_terminal(self) -> bool {
        matches!(self, Self::Terminal(_))
    }

    /// Whether the board is drawn in one place: on the mouse screen, or at a prompt that is still.
    pub fn is_fixed(self, settings: &Settings) -> bool {
        let Self::Terminal(Screen { width, height }) = self else { return false };
        let is_still = settings.still && width >= 40 && height >= 12;
        (is_still || settings.mouse) && !settings.reader && !is_dumb_terminal()
    }

    /// Whether the player moves a cursor with keys that act at once.
    pub fn has_cursor_keys(self, settings: &Settings) -> bool {
        settings.cursor && settings.mouse && self.is_fixed(settings)
    }

    pub fn screen(self) -> Screen {
        if let Self::Terminal(screen) = self { screen } else { Screen::SCRIPT }
    }
}

type WriteValue = dyn Fn(&mut dyn Write) -> io::Result<()> + Send;

/// A field of the JSON reply. Its value writes itself, since it can hold millions of cells.
pub struct Field(pub &'static str, pub Box<WriteValue>);

impl Field {
    pub fn new(name: &'static str, value: impl Into<Value>) -> Self {
        let value = value.into();
        Self(name, Box::new(move |out| write!(out, "{value}")))
    }

    /// A list of `count` values, each written when its turn comes.
    pub fn list(
        name: &'static str,
        count: usize,
        item: impl Fn(usize, &mut dyn Write) -> io::Result<()> + Send + 'static,
    ) -> Self {
        let write = move |out: &mut dyn Write| {
            out.write_all(b"[")?;
            for index in 0..count {
                out.write_all(if index == 0 { b"" } else { b"," })?;
                item(index, out)?;
            }
            out.write_all(b"]")
        };
        Self(name, Box::new(write))
    }

    /// A value for each row of a board, made of one for each cell.
    pub fn rows<T, Row: FromIterator<T> + Into<Value>>(
        name: &'static str,
        size: Size,
        value: impl Fn(Cell) -> T,
    ) -> Self {
        let row = |row| (1..=size.cols()).map(|col| value(Cell::new(row, col))).collect::<Row>();
        Self::new(name, (1..=size.rows()).map(row).collect::<Vec<_>>())
    }
}

pub enum Part {
    Words(Words),
    /// The line with the clock, which a still screen renews each second.
    Status(Words),
    /// A remark that is never what a line asked to see.
    Aside(Words),
    /// A warning, or how a file was read, with the name of its JSON field. No output may drop it.
    Remark(&'static str, Words),
    /// Words with [links](super::render::links) to click.
    Choices(Words),
    /// The last line of an ending, which says what Enter starts. It has links too.
    NextGame(Words),
    /// A step of a proof, and what it picks out on the board.
    Step(Words, Highlight),
    /// The game's board, or its odds in the board's place.
    Board(View),
    /// Any other grid: an answer, an analysis, or all of a large board.
    Grid(View),
    /// A script's new game has this seed.
    Seed(u64),
    /// A line that is meant to be copied, and so must not be wrapped.
    Unwrapped(String),
    /// For `--update`: the rows that an `expect board` should have had below it.
    RowsToExpect(Vec<String>),
    /// Whatever is on the screen is to be hidden.
    Clear,
    Field(Field),
}

/// For a reply that is a numbered list: gives the line that chooses the entry with a number.
pub type NumberedList = Box<dyn Fn(usize) -> Option<String> + Send>;

pub struct Reply {
    pub mode: OutputMode,
    /// As they were when the line came.
    pub settings: Settings,
    pub parts: Vec<Part>,
    /// Whether the line asked to see something, so that `--quiet` prints it.
    pub is_asked: bool,
    /// Whether it holds a file that was written to standard output.
    pub has_file: bool,
    /// Whether the line began a game, so that a program has yet to see its board.
    pub is_new_game: bool,
    /// Whether the reply has JSON fields of its own, which then replace `text`.
    pub has_data: bool,
    /// Whether JSON keeps `text` beside those fields, because programs may rely on it.
    pub keeps_text: bool,
    /// Whether its cells are of a board that has no letters, whatever the game in play has.
    pub lacks_letters: bool,
    /// Why the line went no further, although the cells that it had opened stay open.
    pub stopped: Option<Problem>,
    /// Whether the line was not played, and waits for the player to confirm it.
    pub is_held_back: bool,
    /// Whether the words before its proof get a page of their own, with the board's own highlight.
    pub has_opening_page: bool,
    pub list: Option<NumberedList>,
}

impl Reply {
    pub fn new(mode: OutputMode, settings: Settings) -> Self {
        let parts = Vec::new();
        Self {
            mode,
            settings,
            parts,
            is_asked: false,
            has_file: false,
            is_new_game: false,
            has_data: false,
            keeps_text: false,
            lacks_letters: false,
            stopped: None,
            is_held_back: false,
            has_opening_page: false,
            list: None,
        }
    }

    /// Whether boards and their messages will be printed. If not, callers can skip building them.
    pub fn shows_text(&self) -> bool {
        match self.mode {
            OutputMode::Terminal(_) | OutputMode::Text => true,
            OutputMode::Quiet => self.is_asked,
            OutputMode::Json => false,
        }
    }

    pub fn push(&mut self, part: Part) {
        self.has_data |= matches!(part, Part::Seed(_));
        self.parts.push(part);
    }

    pub fn say(&mut self, words: impl Say + 'static) {
        self.push(Part::Words(Box::new(words)));
    }

    pub fn say_status(&mut self, words: impl Say + 'static) {
        self.push(Part::Status(Box::new(words)));
    }

    /// Says something that the line asked to see.
    pub fn answer(&mut self, words: impl Say + 'static) {
        self.is_asked = true;
        self.say(words);
    }

    /// Says something that JSON has in the field `name`.
    pub fn remark(&mut self, name: &'static str, words: impl Say + 'static) {
        let text = words.say(self.settings.lang.into());
        self.field(|| Field::new(name, text));
        self.push(Part::Remark(name, Box::new(words)));
    }

    /// The text of each remark, with the name of its field.
    pub fn remarks(&self) -> impl Iterator<Item = (&'static str, String)> {
        self.parts.iter().filter_map(|part| match part {
            Part::Remark(name, words) => Some((*name, words.say(self.settings.lang.into()))),
            _ => None,
        })
    }

    /// Makes a number that is typed next stand for `command` with that number after it.
    pub fn choose_with(&mut self, command: &'static str) {
        self.list = Some(Box::new(move |number| Some(format!("{command} {number}"))));
    }

    pub fn offer(&mut self, choices: impl Say + 'static) {
        self.push(Part::Choices(Box::new(choices)));
    }

    /// Shows a grid that the line asked to see.
    pub fn grid(&mut self, view: impl FnOnce(Screen) -> View) {
        self.is_asked = true;
        if self.shows_text() {
            self.push(Part::Grid(view(self.mode.screen())));
        }
    }

    /// Adds a JSON field. It is built only if the output is JSON.
    pub fn field(&mut self, field: impl FnOnce() -> Field) {
        self.has_data = true;
        if self.mode == OutputMode::Json {
            self.push(Part::Field(field()));
        }
    }
}
