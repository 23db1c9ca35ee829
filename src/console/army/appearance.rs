//! How a game of army chess looks, and what is said about it.

use super::game::{ArmyChess, Selection, command_text};
use super::squares;
use super::words::{ArmyNote, Told};
use crate::console::game::{Board, CellDescription, Change, ChangeKind, Context};
use crate::console::reply::{Field, Reply};
use crate::console::settings::Settings;
use crate::console::view::{GridSpec, Paint};
use crate::console::words::{List, Note, Say, Voice};
use crate::save::Stage;
use mineline::army::{Kind, Players, QUIET_LIMIT, SIZE, Square, Turn};
use mineline::formats::army_names;
use mineline::{Cell, Size};

/// The player is warned when a draw by the quiet rule is this near.
const QUIET_WARNING: u8 = 20;

impl Board for ArmyChess {
    fn size(&self) -> Size {
        SIZE
    }

    fn grid_spec(&self, _: &Settings) -> GridSpec {
        GridSpec { size: SIZE, pitches: 6..=6, letters: false }
    }

    fn glyph(&self, cell: Cell, settings: &Settings, text: &mut String) -> Paint {
        let square = self.history.game().square(cell).unwrap_or(Square::Empty);
        text.push_str(&square.say(settings.lang.into()));
        squares::paint(square)
    }

    fn describe(&self, cell: Cell, voice: Voice) -> Option<CellDescription> {
        Some(CellDescription {
            order: 0,
            words: squares::in_words(self.history.game().square(cell)?, voice),
        })
    }
}

impl ArmyChess {
    /// The colour of the row and column numbers, which shows whose turn it is.
    pub fn frame_paint(&self) -> Paint {
        match self.stage() {
            Stage::Over => Paint::Faint,
            _ => squares::side_paint(self.history.game().turn()),
        }
    }

    /// Whether `expect ROW COL WORD` holds.
    pub fn matches_word(&self, cell: Cell, word: &str) -> bool {
        self.history.game().square(cell).is_some_and(|square| match square {
            Square::Up(piece) => {
                army_names::piece(word) == Some(piece)
                    || (word, piece.kind()) == ("mine", Kind::Mine)
            }
            Square::Empty => word == "." || word == "empty",
            _ => word == "covered",
        })
    }

    /// The selected piece and its legal targets.
    pub fn selection(&self) -> Vec<Cell> {
        let selected = match self.selected {
            Some(Selection::ToMove(cell)) => cell,
            Some(Selection::ToSacrifice(cell)) => return vec![cell],
            None => return Vec::new(),
        };
        let target = |turn| if let Turn::Move(_, to) = turn { Some(to) } else { None };
        self.turns_from(Some(selected)).into_iter().filter_map(target).chain([selected]).collect()
    }

    pub fn json_fields(&self) -> Vec<Field> {
        let mut fields = squares::fields(self.history.game());
        fields.extend(self.has_offer().then(|| Field::new("offer", "draw")));
        fields
    }

    /// The last step, the pieces off the board, and whose turn it is.
    pub fn write_status(&self, change: Option<&Change>, cx: &mut Context<'_>) {
        let game = self.history.game();
        let reply = &mut *cx.reply;
        // A script was told the seed at the start.
        let seed = if reply.mode.is_terminal() { cx.metadata.origin.seed() } else { None };
        let seed = seed.map(|seed| Note::ItsSeed { seed });
        let told = match change.map(|change| change.kind) {
            Some(ChangeKind::Back) => 0,
            Some(ChangeKind::Forward { steps }) => steps,
            _ => 1,
        };
        if let Some(first) = self.history.steps().rev().take(told).next_back() {
            game.events_since(first.checkpoint).for_each(|(side, it)| reply.say(Told(side, it)));
        }
        if !reply.settings.reader || reply.is_asked && change.is_none() {
            squares::write_tallies(game, reply);
        }
        if let Some(ending) = game.ending() {
            let time = cx.time_taken();
            return cx.reply.say(ArmyNote::Ended { ending, time, seed });
        }
        let side = game.turn();
        let left = QUIET_LIMIT - game.quiet_turns();
        if left <= QUIET_WARNING {
            reply.say(ArmyNote::Quiet { left });
        }
        match game.drawing_turns() {
            turns if !turns.is_empty() => reply.say(ArmyNote::WouldRepeat {
                turns: List::of(turns.into_iter().map(command_text)),
            }),
            _ if game.is_repeated() => reply.say(ArmyNote::Repeated),
            _ => {}
        }
        if self.has_offer() {
            reply.say(match self.players {
                Players::Two => ArmyNote::Offers { side, other: side.other() },
                Players::Against(..) => ArmyNote::ComputerOffers,
            });
        }
        reply.say(match self.players {
            Players::Two => ArmyNote::ToMove { side },
            Players::Against(..) => ArmyNote::YourMove { side },
        });
    }

    pub fn introduce(&self, reply: &mut Reply) {
        reply.say(ArmyNote::Started { players: self.players });
        reply.say(ArmyNote::Primer);
        if let Some(opening) = self.history.moves().first() {
            reply.field(|| Field::new("reply", opening.to_string()));
        }
    }
}
