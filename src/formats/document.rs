//! Tells the kind of a file from its content.

use super::save::Save;
use super::text::Text;
use super::{FileError, army_deal, layout, mbf, position, rawvf};
use crate::army::{Deal, Players};
use crate::mines::{Layout, Position};

/// What a file holds.
#[derive(Debug)]
#[non_exhaustive]
pub enum Document {
    /// A game of any kind, with its moves.
    #[doc(hidden)]
    Save(Save),
    /// The mines of a board.
    Layout(Layout),
    /// Open numbers to analyse.
    Position(Position),
    /// An army chess position and its players.
    Deal(Deal, Players),
}

/// Reads a file of any kind, telling the kind from its content. `seed` draws the results of the
/// change cards that a deal file leaves open.
pub fn read(bytes: &[u8], seed: u64) -> Result<Document, FileError> {
    if mbf::resembles(bytes) {
        return mbf::read(bytes).map(Document::Layout);
    }
    let text = Text::decode(bytes);
    if Save::resembles(&text) {
        Save::checked(text).map(Document::Save)
    } else if rawvf::resembles(&text) {
        rawvf::read(&text).map(Document::Layout)
    } else if army_deal::resembles(&text) {
        army_deal::read(&text, seed).map(|(deal, players)| Document::Deal(deal, players))
    } else if position::resembles(&text) {
        position::read(&text).map(Document::Position)
    } else {
        layout::read(&text).map(Document::Layout)
    }
}
