//! What the shared code asks of anything that it shows: a game, or a loaded position.

use super::change::{Change, CommandResult};
use super::click::{Button, Click};
use super::context::Context;
use crate::console::args::Args;
use crate::console::game_command::{GameCommand, OwnCommand};
use crate::console::reply::{Field, Outcome, Reply};
use crate::console::settings::Settings;
use crate::console::view::{Frame, GridSpec, Highlight, Paint, Screen, View};
use crate::console::words::{Lang, Problem, StyleNote, Voice, Words};
use mineline::{Cell, Size};

/// How a board looks: on the screen, in words and in JSON.
pub trait Appearance {
    fn size(&self) -> Size;
    fn grid_spec(&self, settings: &Settings) -> GridSpec;
    /// Writes what the screen shows on a cell, and returns its colour.
    fn glyph(&self, cell: Cell, settings: &Settings, text: &mut String) -> Paint;
    /// The colour of the row and column numbers.
    fn frame_paint(&self) -> Paint {
        Paint::Faint
    }
    /// What is on a cell as `expect board` writes it, which no setting changes.
    fn token(&self, cell: Cell) -> String {
        let mut text = String::new();
        self.glyph(cell, &Settings::new(Lang::En), &mut text);
        text
    }
    /// What is on a cell in words, or `None` if the cell is off the board.
    fn describe(&self, cell: Cell, voice: Voice) -> Option<CellDescription>;
    /// Whether `expect ROW COL WORD` holds for this cell and word.
    fn matches_word(&self, cell: Cell, word: &str) -> bool;
    /// The neighbours that `look` describes along with a cell.
    fn neighbours(&self, cell: Cell) -> Vec<Cell> {
        self.size().neighbours(cell).collect()
    }
    /// The cells that the player has selected with the mouse, which are highlighted.
    fn selection(&self) -> Vec<Cell> {
        Vec::new()
    }
    /// The state as `expect` and JSON name it, such as `playing`.
    fn state_name(&self) -> &'static str;
    /// The fields that every JSON reply has.
    fn json_fields(&self) -> Vec<Field>;
    /// Adds the whole board to a JSON reply.
    fn add_json_board(&self, reply: &mut Reply);
    /// Writes the lines under the board. `change` is what the player's line did, if anything.
    fn write_status(&self, change: Option<&Change>, cx: &mut Context<'_>);
}

/// How a board takes the player's lines and clicks.
pub trait Controls {
    /// Parses a line that starts with a cell and not with a command, such as `3 4`.
    fn parse_numbers(&self, args: &mut Args<'_>) -> Result<GameCommand, Problem>;
    /// Parses a command that has a special meaning on this board, as `open` has in army chess.
    fn parse_alias(&self, _name: &str, _: &mut Args<'_>) -> Option<Result<GameCommand, Problem>> {
        None
    }
    fn click(&mut self, button: Button, cell: Cell) -> Option<Click>;
    /// Carries out one of this game's own commands, and refuses those of another game.
    fn execute(&mut self, command: &OwnCommand, cx: &mut Context<'_>) -> CommandResult;
    /// What a command would do, or why it would be refused. It uses only what the player can see,
    /// and leaves the board as it was.
    fn preview(&mut self, command: &OwnCommand) -> Result<Option<Words>, Problem>;
    /// A reason to ask before a command is carried out. It uses only what the player can see.
    fn doubt(&mut self, _: &OwnCommand, _is_careful: bool) -> Option<Doubt> {
        None
    }
    /// For the preview: fails if this board would refuse `hint`, `peek`, `restart` or `script` now.
    fn check_common(&self, command: &GameCommand) -> Outcome;
    fn hint(&self, cx: &mut Context<'_>) -> Outcome;
    fn peek(&self, cx: &mut Context<'_>) -> Outcome;
    /// Called after every accepted line, whatever its command was.
    fn after_line(&mut self) {}
}

/// What the player is told about how to play.
pub trait Instructions {
    /// The keyword of the `GameType` whose commands work here.
    fn keyword(&self) -> &'static str;
    /// Says what has just started, above its first board.
    fn introduce(&self, reply: &mut Reply);
    /// Advice that replaces the status line under the first board.
    fn first_advice(&self, _: &Settings) -> Option<Words> {
        None
    }
    /// The commands that describe the board, for a player with a screen reader.
    fn how_to_listen(&self) -> Words;
    /// The line that names the cursor style's keys.
    fn cursor_keys(&self) -> StyleNote {
        StyleNote::MinesKeys
    }
    /// The answer to a bare `help`.
    fn basics(&self) -> Words;
    /// This game's own answer to `help TOPIC`, if it has one.
    fn explain(&self, _topic: &str) -> Option<Words> {
        None
    }
    /// Advice that a player gets only once, with the name under which that is stored.
    fn tip(&self, _: &Settings) -> Option<(&'static str, Words)> {
        None
    }
}

/// A board that the player can see, ask about and get help on. It does no I/O and reads no clock.
pub trait Board: Appearance + Controls + Instructions + Send {}

impl<T: Appearance + Controls + Instructions + Send> Board for T {}

/// Why a line may be a slip.
pub struct Doubt {
    pub words: Words,
    /// The cells that the words are about.
    pub highlight: Highlight,
}

#[derive(PartialEq, Eq)]
pub struct CellDescription {
    /// Lists of descriptions are sorted by this.
    pub order: u8,
    pub words: String,
}

impl dyn Board + '_ {
    /// As much of the board as fits the screen, around `centre`.
    pub fn window(&self, centre: Option<Cell>, screen: Screen, settings: &Settings) -> Frame {
        Frame::window(self.grid_spec(settings), centre, screen)
    }

    /// A picture of the cells in `frame`, with `marked` in brackets.
    pub fn view(&self, frame: Frame, marked: Option<Cell>, settings: &Settings) -> View {
        let mut view = View::new(frame, |cell, text| self.glyph(cell, settings, text));
        view.frame_paint = self.frame_paint();
        view.highlight = Highlight { marked, lit: self.selection(), ..Highlight::default() };
        view
    }

    /// A picture with the window moved to the highlighted cells, so that they can be seen.
    pub fn view_of_highlight(&self, highlight: Highlight, cx: &mut Context<'_>) -> View {
        let Reply { mode, settings, .. } = *cx.reply;
        let window = |centre| self.window(centre, mode.screen(), &settings);
        if let Some(cell) = highlight.marked.or(highlight.lit.first().copied()) {
            cx.focus.centre_on(cell, mode.is_fixed(&settings).then(|| window(cx.focus.centre)));
        }
        let mut view = self.view(window(cx.focus.centre), None, &settings);
        view.highlight = highlight;
        view
    }
}
