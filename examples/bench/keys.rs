//! How many keys a model player needs for a no-guess Expert board.
//!
//! The player sees what the position proves, and names up to four cells a line. Every key counts,
//! Enter too, and Shift for a capital. The program then plays the lines, and must agree that they win.

use crate::measure::program;
use anyhow::{Context, Result, ensure};
use mineline::mines::{Action, Game, Level, Move, Tile};
use mineline::{Cell, deal, solver};
use std::collections::BTreeSet;
use std::io::Write;
use std::process::{Command, Stdio};

const BOARDS: u64 = 200;
const CELLS_A_LINE: usize = 4;

fn numbered(verb: &str, cells: &[Cell]) -> String {
    let verb = if cells.len() == 1 { "" } else { verb };
    verb.to_owned() + &cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")
}

/// A cell that touches no open one needs a word of its own.
fn lettered(verb: &str, cells: &[Cell], game: &Game) -> String {
    let mut line = verb.to_owned();
    let mut last = None::<Cell>;
    let is_far = |cell| !game.size().neighbours(cell).any(|near| !is_covered(game, near));
    for &cell in cells {
        let stands_alone = last.is_some_and(|last| is_far(last) || is_far(cell));
        if stands_alone || last.is_none_or(|last| last.row() != cell.row()) {
            line += &format!("{}{}", if stands_alone { " " } else { "" }, cell.row());
        }
        line.push(b"abcdefghijkmnopqrstuvwxyzABCDE"[cell.col() - 1].into());
        last = Some(cell);
    }
    line
}

fn is_covered(game: &Game, cell: Cell) -> bool {
    !matches!(game.tile(cell), Some(Tile::Open(_)))
}

/// The cells that auto-chord opens first if `flags` are placed, as the player can see.
fn chorded(game: &Game, flags: &[Cell]) -> BTreeSet<Cell> {
    let around = |cell| game.size().neighbours(cell);
    let is_ready = |&number: &Cell| {
        let count =
            game.flags_around(number) + around(number).filter(|it| flags.contains(it)).count();
        game.tile(number) == Some(Tile::Open(count as u8))
    };
    let cells = flags.iter().flat_map(|&flag| around(flag)).filter(is_ready).flat_map(around);
    cells.filter(|cell| game.tile(*cell) == Some(Tile::Covered) && !flags.contains(cell)).collect()
}

/// The cells to flag and the cells to open on the next line.
fn choose(game: &Game) -> Result<(Vec<Cell>, Vec<Cell>)> {
    let odds = solver::odds(&game.position())?;
    let mut flags = Vec::new();
    let mines =
        odds.cells().filter(|&(cell, chance)| chance == 1.0 && game.tile(cell) != Some(Tile::Flag));
    let mines: Vec<Cell> = mines.map(|(cell, _)| cell).collect();
    while game.setup().rules().auto_chord() && flags.len() < CELLS_A_LINE {
        let gain = |&mine: &Cell| (chorded(game, &[&flags[..], &[mine]].concat()).len(), mine);
        match mines.iter().filter(|mine| !flags.contains(*mine)).map(gain).max() {
            Some((cells, mine)) if cells > chorded(game, &flags).len() => flags.push(mine),
            _ => break,
        }
    }
    flags.sort_unstable();
    let opens = odds.safe_cells().take(if flags.is_empty() { CELLS_A_LINE } else { 0 }).collect();
    Ok((flags, opens))
}

fn lines(seed: u64, has_letters: bool, auto_chord: bool) -> Result<Vec<String>> {
    let expert = Level::Expert.setup();
    let first = Cell::new(8, 15);
    let setup = expert.with_rules(expert.rules().with_no_guess(true)?.with_auto_chord(auto_chord));
    let mut game = Game::new(setup);
    let mut lines = Vec::new();
    game.lay(deal::deal(setup, seed, first)?)?;
    while !game.state().is_over() {
        let (action, cells) = match choose(&game)? {
            _ if lines.is_empty() => (Action::Open, vec![first]),
            (flags, opens) if flags.is_empty() => (Action::Open, opens),
            (flags, _) => (Action::Flag, flags),
        };
        lines.push(match action {
            _ if !has_letters => numbered("o", &cells),
            Action::Flag => lettered("f", &cells, &game),
            _ => lettered("", &cells, &game),
        });
        ensure!(!cells.is_empty(), "the model player is stuck");
        for cell in cells {
            if !game.state().is_over() {
                game.play(Move::At(action, cell))?;
            }
        }
    }
    Ok(lines)
}

pub fn run() -> Result<()> {
    for (way, has_letters, auto_chord) in [
        ("numbers", false, false),
        ("letters", true, false),
        ("letters and auto-chord", true, true),
    ] {
        let mut script = String::new();
        let mut keys = 0;
        for seed in 0..BOARDS {
            let typed = lines(seed, has_letters, auto_chord)?.join("\n") + "\n";
            keys += typed.len() + typed.matches(char::is_uppercase).count();
            let rule = if auto_chord { "auto-chord" } else { "" };
            script += &format!("new expert no-guess {rule} seed {seed}\n{typed}expect won\n");
        }
        let mut command = Command::new(program()?);
        let mut child =
            command.arg("--strict").stdin(Stdio::piped()).stdout(Stdio::null()).spawn()?;
        child.stdin.take().context("no pipe")?.write_all(script.as_bytes())?;
        ensure!(child.wait()?.success(), "the lines do not win");
        println!("keys with {way}: {:.0} a board", keys as f64 / BOARDS as f64);
    }
    Ok(())
}
