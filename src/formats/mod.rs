//! Reading and writing board files: bytes in, values out.
//!
//! ```
//! use mineline::formats::{self, Document};
//!
//! let Document::Layout(layout) = formats::read(b"0 0 1\n1 0 0", 0)? else { panic!() };
//! assert_eq!(formats::write_layout(&layout), "..*\n*..\n");
//! # Ok::<(), formats::FileError>(())
//! ```

pub mod army_deal;
pub mod army_names;
mod checksum;
pub mod code;
mod document;
mod error;
mod grids;
mod layout;
mod legend;
pub mod links;
mod mbf;
mod position;
mod rawvf;
mod reader;
mod symbols;
pub mod text;
mod warning;

pub use army_deal::write as write_deal;
pub use checksum::checksum;
pub use document::{Document, GridKind, ParsedFile};
pub use error::{Fault, FileError, FileErrorKind};
pub use grids::whole_board::write as write_whole_board;
pub use layout::write as write_layout;
pub use legend::Legend;
pub use mbf::write as write_mbf;
pub use position::write as write_position;
pub use reader::{read, read_as, read_with_warnings};
pub use symbols::Meaning;
pub use warning::Warning;
