//! Positions: `WIDTHxHEIGHTxMINES`, then rows of numbers and covered cells.

use super::FileError;
use super::text::{Text, cell_chars};
use crate::grid::{Cell, Size};
use crate::mines::{Game, Position, Tile};

/// The width, height and mines of a header line.
fn header(line: &str) -> Option<[usize; 3]> {
    line.contains(['x', 'X']).then_some(())?;
    let joined: String = cell_chars(line).collect();
    let number = |digits: &str| {
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        is_number.then(|| digits.parse().unwrap_or(usize::MAX))
    };
    joined.split(['x', 'X']).map(number).collect::<Option<Vec<_>>>()?.try_into().ok()
}

/// A layout may have such a header as its title, but it has no covered cells.
pub(super) fn resembles(text: &Text) -> bool {
    let mut lines = text.lines();
    let Some([.., mines]) = lines.find_map(header) else { return false };
    let has = |chars: &[char]| lines.clone().any(|line| line.contains(chars));
    let ones = || lines.clone().flat_map(str::chars).filter(|&c| c == '1').count();
    has(&['H', 'h', 'F', 'f', '#', '?']) || !has(&['*']) && (mines == 0 || ones() != mines)
}

pub(super) fn read(text: &Text) -> Result<Position, FileError> {
    let mut lines = text.lines();
    let found = lines.find_map(|line| Some((line, header(line)?)));
    let (line, [cols, rows, mines]) = found.ok_or(super::Fault::Expected("WIDTHxHEIGHTxMINES"))?;
    let size = Size::new(rows, cols).map_err(|error| text.fault(line, error))?;
    let numbers = text.grid(&mut lines, (rows, cols), |c| match c.to_ascii_uppercase() {
        'H' | 'F' | '#' | '?' => Some(None),
        '.' => Some(Some(0)),
        _ => c.to_digit(9).map(|number| Some(number as u8)),
    })?;
    text.no_more_rows(lines, rows)?;
    Ok(Position::new(size, mines, |cell| numbers[cell.row() - 1][cell.col() - 1]))
}

/// What the player sees of a game, as a position file.
pub fn write(game: &Game) -> String {
    let size = game.size();
    let mut file = format!("{}x{}x{}\n", size.cols(), size.rows(), game.setup().mines());
    for row in 1..=size.rows() {
        file.extend((1..=size.cols()).map(|col| match game.tile(Cell::new(row, col)) {
            Some(Tile::Open(number)) => char::from(b'0' + number),
            Some(Tile::Flag | Tile::WrongFlag) => 'F',
            _ => 'H',
        }));
        file.push('\n');
    }
    file
}
