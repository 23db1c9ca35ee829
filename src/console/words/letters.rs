//! The letters that stand for columns. There is no `l`, which looks like a 1.

const LETTERS: &str = "abcdefghijkmnopqrstuvwxyzABCDE";

/// The most columns that have letters.
pub const MOST: usize = LETTERS.len();

pub fn of_column(col: usize) -> Option<char> {
    LETTERS.as_bytes().get(col.checked_sub(1)?).map(|&letter| letter.into())
}

/// The column of a letter on a board of `cols` columns. Its case matters only if the board has a
/// column with that capital.
pub fn column(letter: char, cols: usize) -> Option<usize> {
    let place = |letter| LETTERS.find(letter).map(|place| place + 1);
    place(letter).filter(|&col| col <= cols).or_else(|| place(letter.to_ascii_lowercase()))
}
