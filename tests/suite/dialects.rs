//! Grids in the symbols and frames that people post, with legends, and with damage.

use crate::readings::read;
use crate::support::{Conversation, seeded, setup};
use mineline::formats::{self, Fault, GridKind, Warning};
use mineline::mines::First;
use mineline::{Cell, deal::deal};
use proptest::prelude::*;
use serde_json::json;

#[test]
fn a_layout_is_read_in_symbols_and_frames_that_the_table_lacks() {
    for text in [
        "3 4\n..#.\n#...\n....",
        "??*?\n*???\n????",
        "ooXo\nXooo\noooo",
        "xxMx\nMxxx\nxxxx",
        "··*·\n*···\n····",
        "..🧨.\n🧨...\n....",
        "1291\n9211\n1100",
        "╔════╗\n║..*.║\n║*...║\n║....║\n╚════╝",
        "┌─┬─┬─┬─┐\n│ │ │*│ │\n├─┼─┼─┼─┤\n│*│ │ │ │\n├─┼─┼─┼─┤\n│ │ │ │ │\n└─┴─┴─┴─┘",
        "A . . * .\nB * . . .\nC . . . .",
        "1: ..*.\n2: *...\n3: ....",
        "3 4\n2\n..*.\n*...\n....",
        "12M1\nM211\n11BB",
    ] {
        assert_eq!(read(text, GridKind::Layout).as_deref(), Ok("..*./*.../...."), "{text}");
    }
    // The header has as many characters as the first row has symbols.
    assert_eq!(read("6x2x2\n*1 1*1\n11 111", GridKind::Layout).as_deref(), Ok("*...*./......"));
    assert_eq!(read("2\n.*\n..", GridKind::Layout).as_deref(), Ok(".*/.."));
    assert_eq!(read("+-----+\n|*  * |\n+-----+", GridKind::Layout).as_deref(), Ok("*..*."));
}

#[test]
fn an_edge_row_of_a_position_is_kept() {
    for text in [
        "////\n1111\n....",
        "BBBB\n1111\n####",
        "       \n1 1 1 1\n- - - -",
        "0000\n1111\n----",
        "  1 2 3 4\nA 0 0 0 0\nB 1 1 1 1\nC _ _ _ _",
        "   1234\n1:     \n2: 1111\n3: ....",
        "|0|0|0|0|\n|1|1|1|1|\n| | | | |",
        "0 1 2 3 4\n1 0 0 0 0\n2 1 1 1 1\n3 * * * *",
    ] {
        assert_eq!(read(text, GridKind::Position).as_deref(), Ok("0000/1111/#### None"), "{text}");
    }
    assert_eq!(read("0000\n1111\n****", GridKind::Layout).as_deref(), Ok("0000/1111/#### None"));
    assert_eq!(
        read("#.\n..\nMines 1", GridKind::Layout),
        read("#0\n00\nMines 1", GridKind::Position)
    );
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    for (text, fault) in [
        ("#,#,#,#\n1,2,1,1\n#N/A,#,#,#", Fault::UnexpectedChar('N')),
        ("*,1,,\n1,1,,\n,,,", Fault::EmptyCell),
        ("9 9 3\n4 1\n2 7\n3 0", Fault::Coordinates),
        ("(1,2) (3,4) (5,6)", Fault::Coordinates),
        ("{\"coords\": [[9, 0], [3, 2]]}", Fault::Coordinates),
        ("aab\naba", Fault::MineOrSafe('a')),
    ] {
        assert_eq!(read(text, GridKind::Layout), Err(fault), "{text}");
    }
    for huge in [".*".repeat(400_000), format!("{}\n", ".".repeat(300)).repeat(2500)] {
        assert_eq!(read(&huge, GridKind::Layout), Err(Fault::TooBig));
    }
}

#[test]
fn skipped_lines_and_a_bare_total_are_told() {
    let (_, warnings) =
        formats::read_with_warnings(b"My board\n2\n####\n1211\nGood luck", 0).unwrap();
    for warning in [Warning::InferredTotal(2), Warning::SkippedLine(1), Warning::SkippedLine(5)] {
        assert!(warnings.contains(&warning), "{warnings:?}");
    }
    let reply = Conversation::new("--json").ok("board My board/..*/...");
    assert_eq!(reply["reading"], "Skipped line 1.");
}

#[test]
fn a_legend_overrules_the_table_and_a_refusal_offers_one() {
    for (options, text) in [("--json", ".*c/..."), ("--json --lang zh", "aba/aaa")] {
        let mut game = Conversation::new(options);
        let refusal = game.ask(&format!("board {text}"));
        let offered = refusal["message"].as_str().unwrap().lines().nth(1).unwrap();
        game.ok(offered.trim());
        assert_eq!(game.ok("peek")["layout"], json!([".*.", "..."]), "{offered}");
    }
    let mut game = Conversation::new("--json");
    game.write_file("grid", "*.\n**");
    game.ok("load mine=. safe=* grid");
    assert_eq!(game.ok("peek")["layout"], json!([".*", ".."]));
    assert_eq!(game.ok("board covered=space blank=. 1 /11/..")["board"], json!(["1#", "11", ".."]));
    assert_eq!(game.ask("board mine=# safe=# #.")["ok"], false);
}

#[test]
fn a_whole_board_is_played_from_its_open_cells_and_scripted() {
    let mut game = Conversation::new("--json");
    let loaded = game.ok("board 4x2x2/01mH/01HM");
    assert_eq!((&loaded["game"], &loaded["board"]), (&json!("mines"), &json!([".1##", ".1##"])));
    assert!(game.ok("script").to_string().contains(r"board\n4x2x2\n01mH\n01Hm"));
    assert_eq!(game.ok("board 3x1x1/HmH")["game"], "mines");
    assert_eq!(game.ok("board 4x2x2/01mH/01HH")["game"], "position");
    assert_eq!(read("4x2x2\n01mH\n01H?", GridKind::Position).as_deref(), Ok("01##/01## Some(2)"));
}

/// The symbols for a mine and a safe cell.
const LAYOUT_SYMBOLS: [[char; 2]; 7] =
    [['*', '.'], ['#', '.'], ['*', '?'], ['M', 'E'], ['x', '-'], ['*', 'o'], ['💣', '⬜']];
/// The symbols for a covered cell and a blank.
const POSITION_SYMBOLS: [[char; 2]; 7] =
    [['#', '.'], ['H', '0'], ['?', '/'], ['-', '0'], ['x', '_'], ['#', 'B'], ['~', '0']];

fn printed(rows: &[Vec<char>], separator: &str, frame: usize) -> String {
    let line = |(index, row): (usize, &Vec<char>)| {
        let cells = row.iter().map(char::to_string).collect::<Vec<_>>().join(separator);
        match frame {
            1 => format!("│{cells}│\n"),
            2 => format!("{}: {cells}\n", index + 1),
            3 => format!("{} {cells}\n", char::from(b'A' + index as u8)),
            _ => cells + "\n",
        }
    };
    let body: String = rows.iter().enumerate().map(line).collect();
    match frame {
        1 => format!("┌──────┐\n{body}└──────┘\n"),
        4 => format!("Look at this position\n{body}"),
        _ => body,
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_random_board_in_a_random_dialect_is_read_rightly_or_refused(
        (rows, cols, seed) in (4..9_usize, 5..10_usize, any::<u64>()),
        (is_layout, symbols, frame) in (any::<bool>(), 0..7_usize, 0..5_usize),
        separator in prop::sample::select(&["", " ", ",", "\t"][..]),
        (damage, row, col) in (0..6, any::<prop::sample::Index>(), any::<prop::sample::Index>()),
    ) {
        let start = Cell::new(1 + seed as usize % rows, 3);
        let setup = setup(rows, cols, rows * cols / 5, First::Opening, false);
        let layout = deal(setup, seed, start).unwrap();
        let position = crate::support::begun(setup, seed, start).position();
        let grid = |[hidden, empty]: [char; 2]| -> Vec<Vec<char>> {
            let symbol = |cell| match position.number(cell) {
                _ if is_layout => if layout.is_mine(cell) { hidden } else { empty },
                None => hidden,
                Some(0) => empty,
                Some(number) => char::from(b'0' + number),
            };
            (1..=rows).map(|row| (1..=cols).map(|col| symbol(Cell::new(row, col))).collect()).collect()
        };
        let joined = |plain| grid(plain).iter().map(String::from_iter).collect::<Vec<_>>().join("/");
        let (wanted, mut cells, right) = if is_layout {
            (GridKind::Layout, grid(LAYOUT_SYMBOLS[symbols]), joined(['*', '.']))
        } else {
            (GridKind::Position, grid(POSITION_SYMBOLS[symbols]), joined(['#', '0']) + " None")
        };
        let damaged = &mut cells[row.index(rows)];
        let col = col.index(cols);
        match damage {
            0 => drop(damaged.remove(col)),
            1 => damaged.insert(col, damaged[col]),
            2 => damaged[col] = 'Z',
            _ => {}
        }
        let text = printed(&cells, separator, frame);
        match read(&text, wanted) {
            Ok(board) => prop_assert_eq!(board, right, "\n{}", text),
            Err(Fault::CoveredOrBlank(_)) => {}
// An unknown symbol that stands only once is taken for a slip.
Err(Fault::UnexpectedChar(symbol)) if cells.concat().iter().filter(|&&c| c == symbol).count() == 1 => {}
            Err(fault) => prop_assert!(damage <= 2, "{fault}\n{text}"),
        }
    }
}
