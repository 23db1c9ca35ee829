//! How a game of Minesweeper looks, and what is said about how to play it.

use super::game::Minesweeper;
use super::tiles::{self, tile};
use super::words::{MinesNote, SetupName, basics};
use super::{listen, status};
use crate::console::game::{
    Appearance, CellDescription, Change, ChangeKind, Context, Instructions,
};
use crate::console::reply::{Field, Reply};
use crate::console::settings::Settings;
use crate::console::view::{GridSpec, Paint};
use crate::console::words::{Voice, Words, letters};
use mineline::mines::{State, Tile};
use mineline::{Cell, Size};

impl Appearance for Minesweeper {
    fn size(&self) -> Size {
        self.history.game().size()
    }

    fn grid_spec(&self, settings: &Settings) -> GridSpec {
        tiles::grid_spec(self.size(), &self.lettering(settings))
    }

    fn glyph(&self, cell: Cell, settings: &Settings, text: &mut String) -> Paint {
        let game = self.history.game();
        if tiles::has_letters(game.size(), &self.lettering(settings))
            && self.practice().is_none_or(|practice| practice.allows_letters_on_cells())
            && tile(game, cell) == Tile::Covered
            && game.size().neighbours(cell).any(|near| tiles::is_open(game, near))
        {
            text.extend(letters::of_column(cell.col()));
            return Paint::Bold;
        }
        tiles::write_cell(|at| tile(game, at), game.size(), cell, text)
    }

    fn token(&self, cell: Cell) -> String {
        tile(self.history.game(), cell).glyph().into()
    }

    fn describe(&self, cell: Cell, voice: Voice) -> Option<CellDescription> {
        Some(tiles::seen(self.history.game().tile(cell)?, voice))
    }

    fn matches_word(&self, cell: Cell, word: &str) -> bool {
        self.history.game().tile(cell).is_some_and(|tile| tiles::is_called(tile, word))
    }

    fn state_name(&self) -> &'static str {
        self.game_state().name()
    }

    fn json_fields(&self) -> Vec<Field> {
        let game = self.history.game();
        let mut fields = vec![
            Field::new("game", self.practice().map_or("mines", |practice| practice.json_name())),
            Field::new("state", self.state_name()),
            Field::new("rows", game.size().rows()),
            Field::new("cols", game.size().cols()),
            Field::new("mines", game.setup().mines()),
            Field::new("flags", game.flags()),
        ];
        fields.extend(self.exercise().iter().flat_map(|exercise| exercise.json_fields()));
        fields
    }

    fn add_json_board(&self, reply: &mut Reply) {
        let glyph = |cell| tile(self.history.game(), cell).glyph();
        reply.field(|| Field::rows::<_, String>("board", self.size(), glyph));
    }

    fn write_status(&self, change: Option<&Change>, cx: &mut Context<'_>) {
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
            && self.game_state() == State::Playing
            && self.flags_before == self.history.game().flags();
        match self.practice() {
            Some(exercise) => {
                cx.reply.keeps_text = true;
                exercise.write_task(self.history.game(), cx.reply);
            }
            None if cx.reply.shows_text() && !is_unchanged => {
                status::write_status(&self.played(), cx)
            }
            None => {}
        }
    }
}

impl Instructions for Minesweeper {
    fn keyword(&self) -> &'static str {
        "mines"
    }

    fn introduce(&self, reply: &mut Reply) {
        match self.exercise() {
            Some(exercise) => exercise.introduce(reply),
            None => reply.say(MinesNote::Started { setup: SetupName(self.history.game().setup()) }),
        }
    }

    fn first_advice(&self, settings: &Settings) -> Option<Words> {
        let has_letters = tiles::has_letters(self.size(), settings);
        let advice = if has_letters { MinesNote::HowToPlayLetters } else { MinesNote::HowToPlay };
        // A screen reader is given no board, and so no symbols.
        let advice = match settings.reader {
            true => advice,
            false => MinesNote::WithSymbols { advice: Box::new(advice) },
        };
        self.history.moves().is_empty().then(|| Box::new(advice) as Words)
    }

    fn how_to_listen(&self) -> Words {
        Box::new(MinesNote::HowToListen)
    }

    fn basics(&self) -> Words {
        basics()
    }

    fn tip(&self, settings: &Settings) -> Option<(&'static str, Words)> {
        let is_wide = (17..=letters::MOST).contains(&self.size().cols());
        let knows = settings.letters && settings.rules.auto_chord();
        (is_wide && !knows && self.exercise().is_none())
            .then(|| ("wide", Box::new(MinesNote::WideTip) as Words))
    }
}

impl Minesweeper {
    /// The settings with `letters` turned on if the lesson teaches them.
    fn lettering(&self, settings: &Settings) -> Settings {
        let letters = settings.letters || self.practice().is_some_and(|it| it.has_letters());
        Settings { letters, ..*settings }
    }
}
