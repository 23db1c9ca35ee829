//! MBF: width, height, the mine count as a big-endian `u16`, then x and y of each mine, from 0.

use super::{Fault, FileError};
use crate::grid::{Cell, Size};
use crate::mines::Layout;

/// Whether to read the bytes as MBF. That is so if they are a valid MBF file, and also if they are
/// not text, so that a damaged one gets an error about MBF.
pub(super) fn resembles(bytes: &[u8]) -> bool {
    let is_utf16 = bytes.starts_with(b"\xFF\xFE") || bytes.starts_with(b"\xFE\xFF");
    let is_utf16_without_bom = matches!(
        bytes,
        [b' '..=b'~', 0, b'\n'..=b'~', 0, ..] | [0, b' '..=b'~', 0, b'\n'..=b'~', ..]
    );
    let has_control =
        bytes.iter().take(4).any(|&byte| byte < b'\t' || (0x0E..0x1A).contains(&byte));
    read(bytes).is_ok() || has_control && !is_utf16 && !is_utf16_without_bom
}

pub(super) fn read(bytes: &[u8]) -> Result<Layout, FileError> {
    let &[width, height, high, low, ref mines @ ..] = bytes else {
        return Err(Fault::NotTextOrMbf.into());
    };
    if mines.len() != 2 * usize::from(u16::from_be_bytes([high, low])) {
        return Err(Fault::NotTextOrMbf.into());
    }
    let size = Size::new(height.into(), width.into()).map_err(Fault::from)?;
    let cells =
        mines.chunks_exact(2).map(|xy| Cell::new(usize::from(xy[1]) + 1, usize::from(xy[0]) + 1));
    Ok(Layout::new(size, cells).map_err(Fault::from)?)
}

/// The layout as an MBF file, unless a side is longer than 255.
pub fn write(layout: &Layout) -> Option<Vec<u8>> {
    let size = layout.size();
    let mut bytes = vec![size.cols().try_into().ok()?, size.rows().try_into().ok()?];
    bytes.extend(u16::try_from(layout.mine_count()).ok()?.to_be_bytes());
    bytes.extend(layout.mines().flat_map(|mine| [(mine.col() - 1) as u8, (mine.row() - 1) as u8]));
    Some(bytes)
}
