//! A homework-style Minesweeper with a fault of your choice, for trying `mineline --check`:
//!
//!     cargo build --example faulty
//!     mineline --check --start 1 --mines 10 -- target/debug/examples/faulty repeats-count
//!
//! Each argument turns on the fault or the style that has its name below. A move is `ROW COL`, and
//! `ROW COL f` places a flag.

use mineline::random::Random;
use mineline::{Cell, Size};
use std::collections::BTreeSet;
use std::io::{self, Write};

const MINES: usize = 10;

fn has(name: &str) -> bool {
    std::env::args().any(|argument| argument == name)
}

struct Game {
    size: Size,
    mines: BTreeSet<Cell>,
    open: BTreeSet<Cell>,
    flags: BTreeSet<Cell>,
    /// How many cells count toward the win.
    count: usize,
}

impl Game {
    fn new(random: &mut Random) -> Self {
        let size = Size::new(8, 9).expect("a legal size");
        let cells: Vec<Cell> = size.cells().collect();
        let mut mines = BTreeSet::new();
        let mut tries = 0;
        while (if has("mines-overlap") { tries } else { mines.len() }) < MINES {
            mines.extend(random.pick(&cells));
            tries += 1;
        }
        Self { size, mines, open: BTreeSet::new(), flags: BTreeSet::new(), count: 0 }
    }

    fn number(&self, cell: Cell) -> usize {
        let is_missed =
            |it: Cell| has("misses-a-neighbour") && it.row() > cell.row() && it.col() > cell.col();
        self.size.neighbours(cell).filter(|&it| self.mines.contains(&it) && !is_missed(it)).count()
    }

    fn reveal(&mut self, cell: Cell) {
        if self.mines.contains(&cell) || !self.open.insert(cell) {
            return;
        }
        self.count += 1;
        if self.number(cell) == 0 && !has("no-flood") {
            for next in self.size.neighbours(cell) {
                if !has("floods-four-ways") || next.row() == cell.row() || next.col() == cell.col()
                {
                    self.reveal(next);
                }
            }
            if has("flood-wraps") && cell.col() == 1 {
                self.reveal(Cell::new(cell.row(), self.size.cols()));
            }
        }
    }

    fn has_won(&self) -> bool {
        let needed = self.size.area() - self.mines.len() - usize::from(has("wins-one-early"));
        if has("wins-by-flags") {
            self.flags == self.mines
        } else {
            self.count >= needed && !has("never-wins")
        }
    }

    fn print(&self, symbol: impl Fn(Cell) -> String) {
        let (gap, end) = if has("bars") {
            (" | ", " |")
        } else if has("tight") {
            ("", "")
        } else {
            (" ", "")
        };
        if !has("tight") {
            let numbers: Vec<String> = (1..=self.size.cols()).map(|col| col.to_string()).collect();
            println!(" {gap}{}", numbers.join(gap));
        }
        for row in 1..=self.size.rows() {
            let label = if has("tight") { String::new() } else { row.to_string() };
            let cells: Vec<String> =
                (1..=self.size.cols()).map(|col| symbol(Cell::new(row, col))).collect();
            println!("{label}{gap}{}{end}", cells.join(gap));
        }
    }

    fn show(&self) {
        let (covered, blank) = if has("bars") {
            (" ", "0")
        } else if has("tight") {
            ("#", ".")
        } else {
            ("*", if has("hides-blanks") { "*" } else { " " })
        };
        self.print(|cell| match self.number(cell) {
            _ if self.flags.contains(&cell) => "F".into(),
            _ if !self.open.contains(&cell) => covered.into(),
            0 => blank.into(),
            number => format!("\x1b[3{}m{number}\x1b[0m", number % 7),
        });
    }

    fn show_mines(&self) {
        self.print(|cell| usize::from(self.mines.contains(&cell)).to_string());
    }
}

fn ask(question: &str) -> Option<String> {
    print!("{question}");
    io::stdout().flush().ok()?;
    io::stdin().lines().next()?.ok()
}

fn read_cell(line: &str, size: Size) -> Option<Cell> {
    let mut numbers = line.split_whitespace().map(str::parse);
    let (row, col) = (numbers.next()?.ok()?, numbers.next()?.ok()?);
    let cell = if has("swaps-row-and-column") { Cell::new(col, row) } else { Cell::new(row, col) };
    size.contains(cell).then_some(cell)
}

fn play(mut game: Game) -> Option<()> {
    game.show();
    while !game.has_won() {
        let line = match has("asks-twice") {
            true => ask("Your row: ")? + " " + &ask("Your column: ")?,
            false => ask("Your move: ")?,
        };
        let Some(cell) = read_cell(&line, game.size) else {
            println!("That is no cell.");
            while has("loops-on-bad-input") {
                println!("That is no cell.");
            }
            continue;
        };
        if line.ends_with('f') {
            let lower = Cell::new(cell.row() % game.size.rows() + 1, cell.col());
            if !game.open.contains(&cell) || has("flags-open-cells") {
                game.flags.insert(if has("flags-next-row") { lower } else { cell });
            }
        } else if game.mines.contains(&cell) {
            println!("Boom!");
            game.show_mines();
            return Some(());
        } else {
            if has("crashes") && game.number(cell) == 3 {
                std::process::abort();
            }
            while has("hangs") && game.number(cell) == 3 {
                std::thread::park();
            }
            if has("pauses-on-repeats") && game.open.contains(&cell) {
                ask("That is open. Press Enter.")?;
            }
            game.count += usize::from(has("repeats-count") && game.open.contains(&cell));
            game.reveal(cell);
        }
        game.show();
    }
    println!("You win!");
    Some(())
}

fn main() {
    let mut random = Random::new(1);
    while has("restarts-itself") && play(Game::new(&mut random)).is_some() {}
    while ask("1 plays, and 0 quits: ").is_some_and(|choice| choice != "0") {
        play(Game::new(&mut random));
    }
}
