//! Random boards in every mix of symbols, separators, labels, titles and frames.

use super::read_with;
use crate::support::{begun, seeded, setup};
use mineline::Cell;
use mineline::formats::{GridKind, Legend, Meaning};
use mineline::mines::First;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::TestRunner;

/// The symbols for a mine and a safe cell, and whether the numbers are written.
#[rustfmt::skip]
const LAYOUTS: &[(char, char, bool)] = &[
    ('*', '.', false), ('#', '.', false), ('*', '?', false), ('M', 'E', false), ('x', '-', false),
    ('*', 'o', false), ('💣', '⬜', false), ('1', '0', false), ('X', 'O', false), ('b', 'a', false),
    ('雷', '空', false), ('@', '_', false), ('T', 'F', false), ('*', '0', false), ('+', '-', false),
    ('*', '0', true), ('*', '.', true), ('M', 'B', true), ('9', '0', true), ('B', '0', true),
];

/// The symbols for a covered cell, a blank and a flag.
#[rustfmt::skip]
const POSITIONS: &[(char, char, char)] = &[
    ('#', '.', 'F'), ('H', '0', 'F'), ('?', '/', '!'), ('-', '0', '*'), ('x', '_', 'F'),
    ('#', 'B', 'F'), ('~', '0', 'P'), ('.', '0', 'F'), ('■', '□', '🚩'), ('?', '-', '旗'),
    ('U', '.', 'F'), ('_', '0', 'M'),
];

const SEPARATORS: &[&str] = &["", " ", ",", "\t", ", ", ";", "|", " | ", "  "];
const TITLES: &[&str] =
    &["", "Look at this one\n", "雷区：\n", "Case #3:\n\n", "Map 2\n======\n", "```\n"];

#[derive(Clone, Debug)]
struct Style {
    separator: &'static str,
    title: &'static str,
    row_labels: usize,
    column_labels: usize,
    frame: usize,
}

fn styles() -> impl Strategy<Value = Style> {
    (select(SEPARATORS), select(TITLES), 0..8_usize, 0..5_usize, 0..7_usize).prop_map(
        |(separator, title, row_labels, column_labels, frame)| Style {
            separator,
            title,
            row_labels,
            column_labels,
            frame,
        },
    )
}

fn printed(rows: &[Vec<char>], style: &Style) -> String {
    let joined =
        |cells: &[char]| Vec::from_iter(cells.iter().map(char::to_string)).join(style.separator);
    let label = |row: usize| match style.row_labels {
        1 => format!("{:2} ", row + 1),
        2 => format!("{row}: "),
        3 => format!("{}. ", row + 1),
        4 => format!("{} ", char::from(b'A' + row as u8)),
        5 => format!("{:2} ", rows.len() - row),
        _ => String::new(),
    };
    let columns = |symbol: fn(u8) -> u8| {
        let labels: Vec<char> = (0..rows[0].len() as u8).map(|col| symbol(col).into()).collect();
        format!("   {}\n", joined(&labels))
    };
    let mut text = match style.column_labels {
        1 => columns(|col| b'0' + (col + 1) % 10),
        2 => columns(|col| b'0' + col % 10),
        3 => columns(|col| b'A' + col),
        _ => String::new(),
    };
    let length = joined(&rows[0]).chars().count();
    let (rule, side) = match style.frame {
        1 => (format!("+{}+\n", "-".repeat(length)), "|"),
        2 => (format!("┼{}┼\n", "─".repeat(length)), "│"),
        3 => (format!("{}\n", "=".repeat(length + 3)), ""),
        _ => (String::new(), ""),
    };
    text += &rule;
    for (at, row) in rows.iter().enumerate() {
        text += &format!("{}{side}{}{side}\n", label(at), joined(row));
        text += if style.frame == 4 { "\n" } else { "" };
    }
    let text = format!("{}{text}{rule}", style.title);
    if style.frame == 5 { text.lines().map(|line| format!("> {line}\n")).collect() } else { text }
}

/// The cells of a board, the legend of their symbols, and the board as `read_with` gives it.
fn board(
    kind: GridKind,
    (rows, cols, seed): (usize, usize, u64),
    symbols: Index,
) -> (Vec<Vec<char>>, Legend, String) {
    let start = Cell::new(1 + seed as usize % rows, 3);
    let game = begun(setup(rows, cols, rows * cols / 5, First::Opening, false), seed, start);
    let (layout, position) = (game.layout().unwrap(), game.position());
    let is_flagged = |cell: Cell| {
        let is_seen = layout.size().neighbours(cell).any(|near| !position.is_covered(near));
        layout.is_mine(cell) && is_seen && (seed >> (8 + cell.col())) & 3 == 0
    };
    let of_layout = |(mine, safe, has_numbers), cell| match layout.number(cell) {
        None => mine,
        Some(number) if has_numbers && number > 0 => char::from(b'0' + number),
        Some(_) => safe,
    };
    let of_position = |(covered, blank, flag), cell| match position.number(cell) {
        None if is_flagged(cell) => flag,
        None => covered,
        Some(0) => blank,
        Some(number) => char::from(b'0' + number),
    };
    let grid = |symbol: &dyn Fn(Cell) -> char| -> Vec<Vec<char>> {
        (1..=rows).map(|row| (1..=cols).map(|col| symbol(Cell::new(row, col))).collect()).collect()
    };
    let plain = |symbol: &dyn Fn(Cell) -> char| {
        Vec::from_iter(grid(symbol).iter().map(String::from_iter)).join("/")
    };
    let mut legend = Legend::default();
    if kind == GridKind::Layout {
        let symbols = *symbols.get(LAYOUTS);
        legend.add(symbols.0, Meaning::Mine);
        legend.add(symbols.1, Meaning::Safe);
        (
            grid(&|cell| of_layout(symbols, cell)),
            legend,
            plain(&|cell| of_layout(('*', '.', false), cell)),
        )
    } else {
        let symbols = *symbols.get(POSITIONS);
        legend.add(symbols.0, Meaning::Covered);
        legend.add(symbols.1, Meaning::Blank);
        legend.add(symbols.2, Meaning::Flag);
        (
            grid(&|cell| of_position(symbols, cell)),
            legend,
            plain(&|cell| of_position(('#', '0', 'F'), cell)) + " None",
        )
    }
}

fn boards() -> impl Strategy<Value = (GridKind, (usize, usize, u64), Index)> {
    let kinds = select(&[GridKind::Layout, GridKind::Position][..]);
    (kinds, (3..12_usize, 5..13_usize, any::<u64>()), any::<Index>())
}

#[test]
fn a_board_is_never_misread_and_loads_with_its_legend() {
    const CASES: u32 = 4000;
    let loaded = std::cell::Cell::new(0);
    let test = |((kind, deal, symbols), style): (_, Style)| {
        let (cells, legend, right) = board(kind, deal, symbols);
        let text = printed(&cells, &style);
        prop_assert_eq!(read_with(&text, kind, &legend), Ok(right.clone()), "\n{}", text);
        match read_with(&text, kind, &Legend::default()) {
            Ok(board) => {
                prop_assert_eq!(board, right, "\n{}", text);
                loaded.set(loaded.get() + 1);
            }
            Err(error) => {
                let loads = |legend| read_with(&text, kind, legend).is_ok();
                prop_assert!(error.legends.iter().all(loads), "{error:?}\n{text}");
                prop_assert!(!error.legends.is_empty(), "{error:?}\n{text}");
            }
        }
        Ok(())
    };
    TestRunner::new(seeded(CASES))
        .run(&(boards(), styles()), test)
        .unwrap_or_else(|it| panic!("{it}"));
    println!("{} of {CASES} load without a legend", loaded.get());
    assert!(loaded.get() > CASES * 3 / 4);
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_table_of_spaces_keeps_its_columns_or_is_refused(
        mines in prop::collection::vec((0..3_usize, 0..4_usize), 1..4),
        (before, separator, after) in select(&[
            ("|", "|", "|"), ("|", "|", ""), ("", "|", "|"), ("", "|", ""), ("|", "|", "| "),
            ("| ", " | ", " |"), ("| ", " | ", ""), ("| ", " | ", " | "), ("", " | ", " | "),
            ("", " | ", ""), ("  |", "|", "|"), ("[", "] [", "] "), ("", "\t", ""), ("", ",", ""),
        ][..]),
    ) {
        let rows = |blank, separator: &str| {
            let cell = |row, col| if mines.contains(&(row, col)) { "*" } else { blank };
            [0, 1, 2].map(|row| [0, 1, 2, 3].map(|col| cell(row, col)).join(separator))
        };
        // With a blank first column, rows that only end in a bar are the same as an indented box.
        let only_ends_in_bar = before.is_empty() && after.contains('|');
        if only_ends_in_bar && mines.iter().all(|mine| mine.1 > 0) {
            return Ok(());
        }
        let is_closed = before.contains(['|', '[']) && after.contains(['|', ']']);
        let blank = if separator.contains(['|', ']']) { " " } else { "" };
        let text = rows(blank, separator).map(|row| format!("{before}{row}{after}\n")).concat();
        match read_with(&text, GridKind::Layout, &Legend::default()) {
            Ok(board) => prop_assert_eq!(board, rows(".", "").join("/"), "\n{}", text),
            Err(error) => prop_assert!(!is_closed || after == "| ", "{error:?}\n{text}"),
        }
    }

    #[test]
    fn a_damaged_row_is_refused_or_changes_nothing(
        (kind, deal, symbols) in boards(),
        style in styles(),
        (damage, row, col) in (0..3, any::<Index>(), any::<Index>()),
    ) {
        let (mut cells, _, right) = board(kind, deal, symbols);
        let damaged = &mut cells[row.index(deal.0)];
        let col = col.index(deal.1);
        match damage {
            0 => drop(damaged.remove(col)),
            1 => damaged.insert(col, damaged[col]),
            _ => damaged[col] = 'Z',
        }
        let text = printed(&cells, &style);
        if let Ok(board) = read_with(&text, kind, &Legend::default()) {
            prop_assert_eq!(board, right, "\n{}", text);
        }
    }
}
