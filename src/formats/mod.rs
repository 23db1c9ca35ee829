//! Reading and writing board files: bytes in, values out. `docs/files.md` describes each format.
//!
//! ```
//! use mineline::formats::{self, Document};
//!
//! let Document::Layout(layout) = formats::read(b"0 0 1\n1 0 0", 0)? else { panic!() };
//! assert_eq!(formats::write_layout(&layout), "..*\n*..\n");
//! # Ok::<(), formats::FileError>(())
//! ```

#[doc(hidden)]
pub mod army_deal;
#[doc(hidden)]
pub mod army_names;
mod checksum;
pub mod code;
mod content;
mod document;
mod error;
mod grids;
#[doc(hidden)]
pub mod layout;
mod legend;
#[doc(hidden)]
pub mod links;
mod mbf;
mod position;
mod rawvf;
#[doc(hidden)]
pub mod save;
#[doc(hidden)]
pub mod setup;
mod symbols;
#[doc(hidden)]
pub mod text;
mod warning;

pub use army_deal::write as write_deal;
#[doc(hidden)]
pub use content::{Content, GridKind, ParsedFile};
#[doc(hidden)]
pub use document::read_as;
pub use document::{Document, read, read_with_warnings};
#[doc(hidden)]
pub use error::Fault;
pub use error::{FileError, FileErrorKind};
#[doc(hidden)]
pub use grids::whole_board::write as write_whole_board;
pub use layout::write as write_layout;
#[doc(hidden)]
pub use legend::Legend;
pub use mbf::write as write_mbf;
#[doc(hidden)]
pub use position::FlaggedPosition;
pub use position::write as write_position;
pub use symbols::Meaning;
pub use warning::Warning;
