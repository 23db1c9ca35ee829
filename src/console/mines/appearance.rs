//! How a game of Minesweeper looks, and what is said about how to play it.

use super::game::{Minesweeper, Purpose};
use super::tiles::{self, tile};
use super::words::{MinesNote, SetupName};
use super::{listen, status};
use crate::console::game::{Board, CellDescription, Change, ChangeKind, Context};
use crate::console::reply::{Field, Reply};
use crate::console::settings::Settings;
use crate::console::view::{GridSpec, Paint};
use crate::console::words::Stopwatch;
use crate::console::words::{Voice, letters};
use mineline::mines::{State, Tile};
use mineline::{Cell, Size};

impl Board for Minesweeper {
    fn size(&self) -> Size {
        self.game().size()
    }

    fn grid_spec(&self, settings: &Settings) -> GridSpec {
        let letters = settings.letters || self.has_letters_on_cells(settings);
        tiles::grid_spec(self.size(), &Settings { letters, ..*settings })
    }

    fn glyph(&self, cell: Cell, settings: &Settings, text: &mut String) -> Paint {
        let game = self.game();
        if self.has_letters_on_cells(settings)
            && tile(game, cell) == Tile::Covered
            && game.size().neighbours(cell).any(|near| tiles::is_open(game, near))
        {
            text.extend(letters::of_column(cell.col()));
            return Paint::Bold;
        }
        tiles::write_cell(|at| tile(game, at), game.size(), cell, text)
    }

    fn describe(&self, cell: Cell, voice: Voice) -> Option<CellDescription> {
        Some(tiles::seen(self.history.game().tile(cell)?, voice))
    }
}

impl Minesweeper {
    fn has_letters_on_cells(&self, settings: &Settings) -> bool {
        let of_lesson = self.practice().and_then(|practice| practice.has_letters());
        of_lesson.unwrap_or(tiles::has_letters(self.size(), settings))
    }

    pub fn json_fields(&self) -> Vec<Field> {
        let game = self.game();
        let (name, own_fields) = match &self.purpose {
            Purpose::Ordinary => ("mines", Vec::new()),
            Purpose::Daily(daily) => ("mines", daily.json_fields()),
            Purpose::Practice(practice) => practice.json(),
        };
        let mut fields = vec![
            Field::new("game", name),
            Field::new("state", self.state().name()),
            Field::new("rows", game.size().rows()),
            Field::new("cols", game.size().cols()),
            Field::new("mines", game.setup().mines()),
            Field::new("flags", game.flags()),
        ];
        fields.extend(own_fields);
        fields
    }

    pub fn write_status(&self, change: Option<&Change>, cx: &mut Context<'_>) {
        if let Some(Change { cells, kind, .. }) = change {
            cx.reply.field(|| tiles::changed_field(self.history.game(), cells));
            if cx.reply.settings.reader && cx.reply.shows_text() && *kind != ChangeKind::Restart {
                listen::write_changes(self, self.history.game(), cells, cx.reply);
            }
        }
        // A screen reader would read an unchanged status line after every move, so leave it out.
        let is_unchanged = cx.reply.settings.reader
            && change.is_some()
            && !cx.reply.is_asked
            && self.state() == State::Playing
            && self.flags_before == self.history.game().flags();
        match self.practice() {
            Some(practice) => {
                cx.reply.keeps_text = true;
                practice.write_task(self.history.game(), cx.reply);
                if practice.is_timed() && self.state().is_over() && cx.reply.mode.is_terminal() {
                    cx.reply.say(MinesNote::Answered { time: Stopwatch(cx.metadata.clock) });
                }
            }
            None if cx.reply.shows_text() && !is_unchanged => status::write_status(self, cx),
            None => {}
        }
    }

    pub fn introduce(&self, reply: &mut Reply) {
        match &self.purpose {
            Purpose::Ordinary => {
                reply.say(MinesNote::Started { setup: SetupName(self.game().setup()) })
            }
            Purpose::Daily(daily) => daily.introduce(reply),
            Purpose::Practice(practice) => practice.introduce(reply),
        }
    }

    /// Advice that replaces the status line under the first board.
    pub fn first_advice(&self, settings: &Settings) -> Option<MinesNote> {
        let has_letters = tiles::has_letters(self.size(), settings);
        let advice = if has_letters { MinesNote::HowToPlayLetters } else { MinesNote::HowToPlay };
        // A screen reader is given no board, and so no symbols.
        let advice = match settings.reader {
            true => advice,
            false => MinesNote::WithSymbols { advice: Box::new(advice) },
        };
        self.history.moves().is_empty().then_some(advice)
    }

    /// Whether the board is so wide that the player should hear of the short forms.
    pub fn needs_wide_tip(&self, settings: &Settings) -> bool {
        let is_wide = (17..=letters::MOST).contains(&self.size().cols());
        let knows = settings.letters && settings.rules.auto_chord();
        is_wide && !knows && self.is_ordinary()
    }
}
