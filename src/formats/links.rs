//! Boards on one line: our own codes, PTT links, Tatham's game IDs, and MBF in hex.

use super::text::without_comment;
use super::{Fault, code, mbf};
use crate::grid::{Cell, Size};
use crate::mines::Layout;
use sha1_smol::Sha1;

/// A layout, and the cell that is open at its start if the form has one.
pub type LinkedBoard = (Layout, Option<Cell>);

/// Reads a board in any of these forms, or gives `None` if `line` is in none of them.
/// A link's address is never fetched.
pub fn read(line: &str) -> Option<Result<LinkedBoard, Fault>> {
    if code::resembles(line) {
        return Some(match code::read(line) {
            Ok((layout, first)) => Ok((layout, Some(first))),
            Err(error) => Err(error.fault),
        });
    }
    // A PTT link has `#` among its own separators, so a comment after it does no harm.
    let whole = compact(line);
    read_ptt(&whole)
        .or_else(|| read_tatham(&compact(without_comment(line))))
        .or_else(|| read_hex(&whole))
}

/// `line` in lower case, without spaces, the brackets around a link, or the escapes of an address.
fn compact(line: &str) -> String {
    let line = line.to_ascii_lowercase().replace(' ', "");
    line.trim_matches(['<', '>', '"']).replace("%3a", ":").replace("%2c", ",")
}

/// The mines as digits. Each digit holds `width` cells in reading order, the highest bit first.
fn to_digits(layout: &Layout, width: usize) -> String {
    let cells: Vec<Cell> = layout.size().cells().collect();
    let digit = |cells: &[Cell]| {
        let bits =
            (0..width).rev().zip(cells).map(|(bit, &it)| u32::from(layout.is_mine(it)) << bit);
        char::from_digit(bits.sum(), 1 << width)
    };
    cells.chunks(width).filter_map(digit).collect()
}

fn digits(text: &str, width: usize) -> Option<Vec<u8>> {
    text.chars().map(|c| c.to_digit(1 << width).map(|digit| digit as u8)).collect()
}

/// The reverse of [`to_digits`].
fn from_digits(size: Size, digits: &[u8], width: usize) -> Result<Layout, Fault> {
    let is_set = |rank: usize| digits[rank / width] >> (width - 1 - rank % width) & 1 == 1;
    let mines = size.cells().enumerate().filter(|&(rank, _)| is_set(rank));
    Ok(Layout::new(size, mines.map(|(_, cell)| cell))?)
}

const PTT_LEVELS: [(&str, (usize, usize)); 3] = [("1", (9, 9)), ("2", (16, 16)), ("3", (16, 30))];

fn read_ptt(line: &str) -> Option<Result<LinkedBoard, Fault>> {
    let value = |key| line.split(['?', '&', '#']).find_map(|field| field.strip_prefix(key));
    let size = value("b=")?;
    let mines = value("m=")?;
    let sides =
        PTT_LEVELS.iter().find(|level| level.0 == size).map(|level| level.1).or_else(|| {
            let (width, height) = size.split_at_checked(size.len() / 2)?;
            Some((height.parse().ok()?, width.parse().ok()?))
        });
    let read = || {
        let ((rows, cols), digits) =
            sides.zip(digits(mines, 5)).ok_or(Fault::DamagedLink("PTT"))?;
        let size = Size::new(rows, cols)?;
        match digits.len() == size.area().div_ceil(5) {
            true => Ok((from_digits(size, &digits, 5)?, None)),
            false => Err(Fault::DamagedLink("PTT")),
        }
    };
    Some(read())
}

/// The query part of a PTT link.
pub fn write_ptt(layout: &Layout) -> String {
    format!("?b={}&m={}", ptt_size(layout.size()), to_digits(layout, 5))
}

/// The width and the height have no separator. A reader cuts their digits in half, and gives an odd
/// digit to the height, so both are padded with zeros until the cut falls between them.
fn ptt_size(size: Size) -> String {
    let rows = size.rows();
    let cols = size.cols();
    if let Some((name, _)) = PTT_LEVELS.iter().find(|level| level.1 == (rows, cols)) {
        return (*name).to_owned();
    }
    let width_digits = cols.to_string().len();
    let height_digits = rows.to_string().len();
    let digits = if height_digits > width_digits + 1 { height_digits } else { width_digits };
    format!("{cols:0digits$}{rows:0digits$}")
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) =
        text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
    Some((digits.parse().ok()?, rest))
}

fn read_tatham(line: &str) -> Option<Result<LinkedBoard, Fault>> {
    // The web version has the ID after its address.
    let id = line.split_once(".html#").map_or(line, |(_, id)| id);
    let (cols, rest) = leading_number(id)?;
    let (rows, rest) = match rest.strip_prefix('x') {
        Some(rest) => leading_number(rest)?,
        None if follows_square_size(rest, cols) => (cols, rest),
        None => return None,
    };
    let (options, board) = rest.split_once([':', '#'])?;
    let is_seed = rest[options.len()..].starts_with('#');
    let counted = options.strip_prefix('n').and_then(leading_number);
    let (stated, options) = counted.map_or((None, options), |(mines, rest)| (Some(mines), rest));
    let read = || {
        if is_seed || board.starts_with('r') {
            return Err(Fault::TathamWithoutBoard);
        } else if !matches!(options, "" | "a") {
            return Err(Fault::TathamOption(options.chars().take(20).collect()));
        }
        if let Some(start) = board.find('+') {
            return Err(Fault::TathamOption(board[start..].chars().take(20).collect()));
        }
        let size = Size::new(rows, cols)?;
        let (first, digits) = tatham_board(board, size).ok_or(Fault::DamagedLink("Tatham"))?;
        let layout = from_digits(size, &digits, 4)?;
        match stated.filter(|&stated| stated != layout.mine_count()) {
            Some(stated) => Err(Fault::MineCount { stated, found: layout.mine_count() }),
            None if first.is_some_and(|cell| layout.is_mine(cell)) => {
                Err(Fault::DamagedLink("Tatham"))
            }
            None => Ok((layout, first)),
        }
    };
    Some(read())
}

/// A square board may give its size as one number. So does a row of a grid with a label, as in
/// `4: 0,0,1`, and so `rest` must have something that only an ID has.
fn follows_square_size(rest: &str, side: usize) -> bool {
    let Some((options, board)) = rest.split_once([':', '#']) else { return false };
    let has_count = options.strip_prefix('n').and_then(leading_number).is_some();
    let is_hex = |hex: &str| hex.len() > 1 && digits(hex, 4).is_some();
    let board = board.split('+').next().unwrap_or(board);
    let has_board = match board.split(',').collect::<Vec<_>>()[..] {
        [mines, "u" | "a", _] => mines.strip_prefix('r').and_then(leading_number).is_some(),
        [_, _, hex] => hex.strip_prefix(['m', 'u']).is_some_and(is_hex),
        [hex] => hex
            .strip_prefix('u')
            .is_some_and(|hex| is_hex(hex) && hex.len() == side.saturating_mul(side).div_ceil(4)),
        _ => false,
    };
    has_count || has_board
}

/// The first cell and the plain hex digits of `[X,Y,][m|u]HEX`.
fn tatham_board(board: &str, size: Size) -> Option<(Option<Cell>, Vec<u8>)> {
    let from_one = |text: &str| text.parse::<usize>().ok()?.checked_add(1);
    let (first, hex) = match board.splitn(3, ',').collect::<Vec<_>>()[..] {
        [x, y, hex] => (Some(Cell::new(from_one(y)?, from_one(x)?)), hex),
        _ => (None, board),
    };
    let digits = digits(hex.strip_prefix(['m', 'u']).unwrap_or(hex), 4)?;
    let is_whole =
        digits.len() == size.area().div_ceil(4) && first.is_none_or(|it| size.contains(it));
    is_whole.then(|| {
        (first, if hex.starts_with('m') { unmasked(&digits, size.area()) } else { digits })
    })
}

fn bytes_of(digits: &[u8]) -> Vec<u8> {
    digits.chunks(2).map(|pair| pair[0] << 4 | pair.get(1).unwrap_or(&0)).collect()
}

/// Undoes Tatham's masking, which hides the mines from a player who reads the ID. Each half of the
/// bytes is XORed with SHA-1 hashes of the other half.
fn unmasked(digits: &[u8], bits: usize) -> Vec<u8> {
    fn unmask(half: &mut [u8], other: &[u8]) {
        let start = Sha1::from(other);
        for (counter, chunk) in half.chunks_mut(20).enumerate() {
            let mut hash = start.clone();
            hash.update(counter.to_string().as_bytes());
            chunk.iter_mut().zip(hash.digest().bytes()).for_each(|(byte, mask)| *byte ^= mask);
        }
    }
    let mut bytes = bytes_of(digits);
    let middle = bytes.len() / 2;
    let spare_bits = 8 * bytes.len() - bits;
    let (front, back) = bytes.split_at_mut(middle);
    unmask(back, front);
    if let Some(last) = back.last_mut() {
        *last &= 0xFF << spare_bits;
    }
    unmask(front, back);
    bytes.into_iter().flat_map(|byte| [byte >> 4, byte & 15]).collect()
}

/// A game ID for Simon Tatham's Mines.
pub fn write_tatham(layout: &Layout, first: Option<Cell>) -> String {
    let first =
        first.map_or(String::new(), |cell| format!("{},{},", cell.col() - 1, cell.row() - 1));
    format!("{}x{}:{first}u{}", layout.size().cols(), layout.size().rows(), to_digits(layout, 4))
}

fn read_hex(line: &str) -> Option<Result<LinkedBoard, Fault>> {
    let digits = digits(line, 4).filter(|it| it.len() >= 8 && it.len().is_multiple_of(2))?;
    Some(mbf::read(&bytes_of(&digits)).map(|layout| (layout, None)).map_err(|error| {
        match error.fault {
            Fault::NotTextOrMbf => Fault::DamagedLink("MBF"),
            fault => fault,
        }
    }))
}
