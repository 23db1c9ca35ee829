//! The Minesweeper of the beginners' tutorials, whole, in one file. docs/classic.md explains it.
#![allow(clippy::needless_range_loop)] // Row and column numbers are plainer here than iterators.

use anyhow::{Context, Result, bail, ensure};
use rand::{RngExt, rngs::SmallRng};
use rustyline::DefaultEditor;

const SIZE: usize = 9;
const MINE_COUNT: usize = 10;
// A spare border around the 9 x 9 cells gives each of them eight neighbours inside the array.
type Mines = [[bool; SIZE + 2]; SIZE + 2]; // The secret: true where there is a mine.
type Board = [[char; SIZE + 2]; SIZE + 2]; // What the player sees: '#' is covered, 'F' a flag.

fn main() -> Result<()> {
    let mut editor = DefaultEditor::new()?;
    loop {
        println!("1 Play   0 Quit");
        match editor.readline("> ").as_deref().map(str::trim) {
            Ok("1") => play(&mut editor, &lay_mines()?),
            Ok("0") | Err(_) => return Ok(()), // An error here is the end of the input, or Ctrl-C.
            Ok(_) => println!("Type 1 to play or 0 to quit."),
        }
    }
}

/// Reads the mines from the file named on the command line, or else lays them at random.
fn lay_mines() -> Result<Mines> {
    let mut mines = [[false; SIZE + 2]; SIZE + 2];
    if let Some(file) = std::env::args_os().nth(1) {
        let text = std::fs::read_to_string(&file).context(format!("Cannot read {file:?}"))?;
        let rows: Vec<&str> = text.split_whitespace().collect();
        ensure!(rows.len() == SIZE, "The file must have {SIZE} rows, with no spaces in them.");
        for (row, line) in (1..).zip(rows) {
            ensure!(line.chars().count() == SIZE, "Row {row} must have {SIZE} cells.");
            for (col, symbol) in (1..).zip(line.chars()) {
                ensure!(symbol == '*' || symbol == '.', "Row {row} may hold only '*' and '.'.");
                mines[row][col] = symbol == '*';
            }
        }
    } else {
        let mut rng: SmallRng = rand::make_rng();
        let mut laid = 0;
        while laid < MINE_COUNT {
            let row = rng.random_range(1..=SIZE);
            let col = rng.random_range(1..=SIZE);
            if !mines[row][col] {
                mines[row][col] = true;
                laid += 1;
            }
        }
    }
    Ok(mines)
}

/// Plays one game, until it is won or lost or the input ends.
fn play(editor: &mut DefaultEditor, mines: &Mines) {
    let mut board = [[' '; SIZE + 2]; SIZE + 2];
    for row in &mut board[1..=SIZE] {
        row[1..=SIZE].fill('#');
    }
    print_board(&board, None);
    println!("Type: open ROW COL, flag ROW COL or unflag ROW COL. Ctrl-C leaves the game.");
    while let Ok(line) = editor.readline("> ") {
        match make_move(&mut board, mines, &line) {
            Err(error) => println!("{error}"),
            Ok((row, col)) if board[row][col] == '@' => {
                show_mines(&mut board, mines, '*');
                print_board(&board, Some((row, col)));
                println!("Boom! ({row},{col}) was a mine. You lose.");
                return;
            }
            Ok(cell) if has_won(&board, mines) => {
                show_mines(&mut board, mines, 'F');
                print_board(&board, Some(cell));
                println!("You win!");
                return;
            }
            Ok(cell) => print_board(&board, Some(cell)),
        }
    }
}

/// Plays a line such as `open 3 4` and returns its cell. A bad line changes nothing.
fn make_move(board: &mut Board, mines: &Mines, line: &str) -> Result<(usize, usize)> {
    let words: Vec<&str> = line.split_whitespace().collect();
    ensure!(words.len() == 3, "Type a command, a row and a column, as in: open 3 4");
    let row: usize = words[1].parse().context("The row must be a number from 1 to 9.")?;
    let col: usize = words[2].parse().context("The column must be a number from 1 to 9.")?;
    ensure!((1..=SIZE).contains(&row) && (1..=SIZE).contains(&col), "That is off the board.");
    match (words[0], board[row][col]) {
        ("open", 'F') => bail!("({row},{col}) has a flag. Unflag it first."),
        ("open", '#') if mines[row][col] => board[row][col] = '@',
        ("open", '#') => open(board, mines, row, col),
        ("flag", '#') => board[row][col] = 'F',
        ("unflag", 'F') => board[row][col] = '#',
        ("open" | "flag" | "unflag", _) => println!("Nothing to do at ({row},{col})."),
        _ => bail!("The commands are open, flag and unflag."),
    }
    Ok((row, col))
}

/// Opens a safe cell. If no mine touches it, its neighbours are safe too, so it opens them.
fn open(board: &mut Board, mines: &Mines, row: usize, col: usize) {
    let mut count = 0;
    for r in row - 1..=row + 1 {
        for c in col - 1..=col + 1 {
            count += usize::from(mines[r][c]); // true counts as 1, and false as 0.
        }
    }
    board[row][col] = ['.', '1', '2', '3', '4', '5', '6', '7', '8'][count];
    for r in row - 1..=row + 1 {
        for c in col - 1..=col + 1 {
            // Only '#' is opened, so the flood stops at open cells, at flags and at the border.
            if count == 0 && board[r][c] == '#' {
                open(board, mines, r, c);
            }
        }
    }
}

/// The game is won when every cell that is still covered or flagged holds a mine.
fn has_won(board: &Board, mines: &Mines) -> bool {
    (1..=SIZE).all(|r| (1..=SIZE).all(|c| mines[r][c] || !matches!(board[r][c], '#' | 'F')))
}

/// At the end of a game, shows each covered mine as `symbol` and each wrong flag as 'X'.
fn show_mines(board: &mut Board, mines: &Mines, symbol: char) {
    for row in 1..=SIZE {
        for col in 1..=SIZE {
            match board[row][col] {
                '#' if mines[row][col] => board[row][col] = symbol,
                'F' if !mines[row][col] => board[row][col] = 'X',
                _ => {}
            }
        }
    }
}

/// Prints the board with its column and row numbers, and brackets around the last move.
fn print_board(board: &Board, last_move: Option<(usize, usize)>) {
    println!("     1  2  3  4  5  6  7  8  9");
    for row in 1..=SIZE {
        print!("  {row} ");
        for col in 1..=SIZE {
            let symbol = board[row][col];
            if last_move == Some((row, col)) { print!("({symbol})") } else { print!(" {symbol} ") }
        }
        println!();
    }
}
