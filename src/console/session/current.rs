//! The three things that a session can hold, and what it asks of each.

use crate::console::army::{ArmyChess, squares};
use crate::console::game::{Board, Change, Context};
use crate::console::mines::{LoadedPosition, Minesweeper, VisibleBoard, tiles};
use crate::console::reply::{Field, Reply};
use crate::console::settings::Settings;
use crate::console::view::{Frame, View};
use crate::console::words::Refusal;
use crate::save::AnyHistory;
use crate::save::{self, Header, Metadata, Stage, Summary};
use mineline::Cell;
use mineline::army::Players;
use mineline::history::Author;

#[allow(clippy::large_enum_variant, reason = "there are never more than a few")]
pub enum Current {
    Mines(Minesweeper),
    Army(ArmyChess),
    /// A position on which no move has been made. It has no steps, clock or journal.
    Position(LoadedPosition),
}

impl Current {
    pub fn mines(&self) -> Result<&Minesweeper, Refusal> {
        match self {
            Self::Mines(mines) => Ok(mines),
            Self::Army(_) => Err(Refusal::NotMines),
            Self::Position(_) => Err(Refusal::OnlyAPosition),
        }
    }

    pub fn mines_mut(&mut self) -> Result<&mut Minesweeper, Refusal> {
        if let Self::Mines(mines) = self { Ok(mines) } else { Err(Refusal::NotMines) }
    }

    pub fn army(&self) -> Result<&ArmyChess, Refusal> {
        if let Self::Army(army) = self { Ok(army) } else { Err(Refusal::NoArmyGame) }
    }

    pub fn army_mut(&mut self) -> Result<&mut ArmyChess, Refusal> {
        if let Self::Army(army) = self { Ok(army) } else { Err(Refusal::NoArmyGame) }
    }

    /// The cells of a Minesweeper game or position.
    pub fn visible(&self) -> Result<&dyn VisibleBoard, Refusal> {
        match self {
            Self::Mines(mines) => Ok(mines.game()),
            Self::Army(_) => Err(Refusal::NotMines),
            Self::Position(position) => Ok(&position.flagged),
        }
    }

    pub fn board(&self) -> &dyn Board {
        match self {
            Self::Mines(mines) => mines,
            Self::Army(army) => army,
            Self::Position(position) => position,
        }
    }

    pub fn history(&self) -> Option<&dyn AnyHistory> {
        match self {
            Self::Mines(mines) => Some(&mines.history),
            Self::Army(army) => Some(&army.history),
            Self::Position(_) => None,
        }
    }

    pub fn history_mut(&mut self) -> Option<&mut dyn AnyHistory> {
        match self {
            Self::Mines(mines) => Some(&mut mines.history),
            Self::Army(army) => {
                // An offer of a draw holds for one position only.
                army.offer.take();
                Some(&mut army.history)
            }
            Self::Position(_) => None,
        }
    }

    /// How many steps at the start the player cannot undo, such as the one that sets up a lesson.
    pub fn fixed_steps(&self) -> usize {
        match self {
            Self::Mines(mines) => mines.fixed_steps(),
            Self::Army(army) => army.fixed_steps(),
            Self::Position(_) => 0,
        }
    }

    /// How many steps the player can undo, or look back over.
    pub fn steps(&self) -> usize {
        self.history().map_or(0, |history| history.done().saturating_sub(self.fixed_steps()))
    }

    pub fn stage(&self) -> Stage {
        match self {
            Self::Mines(mines) => mines.stage(),
            Self::Army(army) => army.stage(),
            Self::Position(_) => Stage::Waiting,
        }
    }

    /// A copy whose steps can be undone, to look at an earlier position.
    pub fn copy(&self) -> Option<Self> {
        match self {
            Self::Mines(mines) => Some(Self::Mines(mines.copy())),
            Self::Army(army) => {
                Some(Self::Army(ArmyChess::new(army.history.clone(), army.players)))
            }
            Self::Position(_) => None,
        }
    }

    pub fn is_practice(&self) -> bool {
        self.mines().is_ok_and(|mines| mines.practice().is_some())
    }

    /// Whether the prompt stores it for `resume`.
    pub fn has_journal(&self) -> bool {
        self.history().is_some() && !self.is_practice()
    }

    /// Whether the game is of a kind that has results, which help would keep it out of.
    pub fn has_results(&self) -> bool {
        match self {
            Self::Army(army) => army.players != Players::Two,
            other => other.has_journal(),
        }
    }

    /// What a list of games says about it. `None` if it has no journal, and so is not listed.
    pub fn summary(&self, metadata: &Metadata) -> Option<Summary> {
        let game_lines = self.game_lines().filter(|_| self.has_journal())?;
        Some(Summary::of(&game_lines, self.history()?, metadata, self.stage()))
    }

    /// Whether the hidden part of the board is decided. Mines are laid at the first `open`.
    pub fn is_dealt(&self) -> bool {
        self.mines().ok().is_none_or(|mines| mines.game().layout().is_some())
    }

    /// The cell that the board shows in brackets. The step that sets up a lesson is no move.
    pub fn last_move_cell(&self) -> Option<Cell> {
        let step = self.history()?.last()?;
        step.last_cell.filter(|_| !self.is_practice() || step.author == Author::Player)
    }

    /// The lines of a save that come before the seed.
    pub fn game_lines(&self) -> Option<String> {
        match self {
            Self::Mines(mines) => Some(save::mines::game_lines(mines.game().setup())),
            Self::Army(army) => Some(save::army::game_lines(army.history.game(), army.players)),
            Self::Position(_) => None,
        }
    }

    /// All that a save needs before the moves.
    pub fn header(&self) -> Option<Header> {
        match self {
            Self::Mines(mines) => Some(save::mines::header(mines.game())),
            Self::Army(army) => Some(save::army::header(army.history.game(), army.players)),
            Self::Position(_) => None,
        }
    }

    /// The state as `expect` and JSON name it.
    pub fn state_name(&self) -> &'static str {
        match self {
            Self::Mines(mines) => mines.state().name(),
            Self::Army(army) => army.history.game().state().name(),
            Self::Position(_) => "playing",
        }
    }

    /// The fields that every JSON reply has.
    pub fn json_fields(&self) -> Vec<Field> {
        match self {
            Self::Mines(mines) => mines.json_fields(),
            Self::Army(army) => army.json_fields(),
            Self::Position(position) => position.json_fields(),
        }
    }

    pub fn add_json_board(&self, reply: &mut Reply) {
        if let Self::Army(army) = self {
            reply.field(|| squares::board_field(army.history.game()));
        } else if let Ok(visible) = self.visible() {
            tiles::add_json_board(self.board().size(), |cell| visible.tile_on(cell), reply);
        }
    }

    /// A picture of the cells in `frame`, with `marked` in brackets.
    pub fn view(&self, frame: Frame, marked: Option<Cell>, settings: &Settings) -> View {
        let mut view = self.board().view(frame, marked, settings);
        if let Self::Army(army) = self {
            view.frame_paint = army.frame_paint();
            view.highlight.lit = army.selection();
        }
        view
    }

    /// Called after every accepted line, whatever its command was.
    pub fn after_line(&mut self) {
        match self {
            Self::Mines(mines) => mines.flags_before = mines.game().flags(),
            Self::Army(army) => army.selected = None,
            Self::Position(_) => {}
        }
    }

    /// Writes the lines under the board. `change` is what the player's line did, if anything.
    pub fn write_status(&self, change: Option<&Change>, cx: &mut Context<'_>) {
        match self {
            Self::Mines(mines) => mines.write_status(change, cx),
            Self::Army(army) => army.write_status(change, cx),
            Self::Position(position) => cx.reply.say(position.status()),
        }
    }
}
