//! File formats: bytes in, values out. `docs/files.md` describes each.

pub mod army_deal;
pub mod code;
mod error;
pub mod layout;
pub mod mbf;
mod numbering;
mod playthrough;
pub mod position;
mod rawvf;
pub mod save;
pub mod setup;
pub mod text;
mod titles;

pub use error::{Fault, FileError};
pub use playthrough::{Note, Play, Playthrough};

use crate::army::{Deal, Players};
use crate::mines::{Layout, Position};
use text::Text;

/// The largest file that is read, or saved.
pub const MOST_BYTES: usize = 64 << 20;

/// What a file holds.
#[derive(Debug)]
pub enum Document {
    /// A game of either kind, with its moves.
    Save(Box<Playthrough>),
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
    if save::resembles(&text) {
        save::read(&text).map(|playthrough| Document::Save(Box::new(playthrough)))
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

/// FNV-1a, which guards saves and codes against damage, not against forgery.
fn checksum(bytes: impl IntoIterator<Item = u8>) -> u32 {
    bytes
        .into_iter()
        .fold(0x811C_9DC5, |sum, byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
