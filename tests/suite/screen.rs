//! What stands out on the board and what fits around it, read from an emulated screen.

use crate::emulator::Emulator;
use crate::support::{assert_has, run};

const DIM: vt100::Color = vt100::Color::Idx(244);

/// A cell of a board that has one line of column numbers, and three columns to a cell.
fn cell(screen: &Emulator, row: u16, col: u16) -> &vt100::Cell {
    screen.screen().cell(row, 2 + 3 * col).unwrap()
}

#[test]
fn colour_dims_what_needs_no_thought_and_trusts_the_flags() {
    let mut screen = Emulator::start("--level beginner --seed 1 --color always");
    let is_dim = |screen: &Emulator, row, col| cell(screen, row, col).fgcolor() == DIM;
    screen.enter("open 3 4");
    assert!(cell(&screen, 2, 1).bold() && !is_dim(&screen, 2, 1));
    assert!(cell(&screen, 9, 1).contents() == "#" && is_dim(&screen, 9, 1));
    // The 1 at (1,2) has two covered neighbours: a mine at (2,1), and (1,1).
    screen.enter("flag 2 1");
    assert!(!is_dim(&screen, 1, 2), "a cell is left to open");
    screen.enter("flag 1 1");
    assert!(!is_dim(&screen, 1, 2), "it has too many flags");
    screen.enter("unflag 1 1 open 1 1");
    assert!(cell(&screen, 1, 2).contents() == "1" && is_dim(&screen, 1, 2));
    screen.enter("mark 2 1");
    assert!(!is_dim(&screen, 1, 2), "a question mark is no flag");
}

#[test]
fn odds_are_shaded_and_no_figure_touches_its_neighbour() {
    for (colour, width) in [("never", 80), ("always", 80), ("never", 100), ("always", 130)] {
        let mut screen = Emulator::start(&format!("--seed 1 --color {colour}"));
        screen.resize(width, 24);
        for line in ["new expert", "8 15", "auto", "flag 10 3", "flag 3 6", "odds"] {
            screen.enter(line);
        }
        let rows = screen.rows();
        let top = rows.iter().position(|row| row.starts_with("  1 ")).unwrap();
        for row in &rows[top..top + 16] {
            // Thirty cells, with the row's number on either side.
            assert_eq!(row.split_whitespace().count(), 32, "{}", rows.join("\n"));
        }
        let mut shades = Vec::new();
        for x in 0..width {
            let shade = screen.screen().cell(top as u16 + 1, x).unwrap().bgcolor();
            if shade != vt100::Color::Default && !shades.contains(&shade) {
                shades.push(shade);
            }
        }
        assert_eq!(shades.len() > 1, colour == "always");
    }
}

#[test]
fn an_answer_leaves_the_board_whole_or_replaces_it() {
    for (width, height, lang) in [(60, 20, "en"), (60, 20, "zh"), (40, 12, "en"), (80, 24, "en")] {
        let mut screen = Emulator::start(&format!("--seed 1 --lang {lang}"));
        screen.resize(width, height);
        screen.enter("new expert");
        screen.enter("8 15");
        let has_header = |screen: &Emulator| {
            let rows = screen.rows();
            rows[0].contains("1 1 1 1 1") && rows[1].contains("1 2 3 4 5")
        };
        for line in ["hint", "", "why 8 18", "nudge", "odds 8 15", "nonsense", "help", "f 9 18"] {
            screen.enter(line);
            let is_whole = has_header(&screen) || screen.rows()[0].contains("14  15  16");
            let is_replaced = line == "help" && !screen.has("# #");
            assert!(is_whole || is_replaced, "{line}:\n{}", screen.rows().join("\n"));
        }
    }
}

#[test]
fn army_chess_names_the_pieces_that_the_board_does_not_show() {
    let mut screen = Emulator::start("--seed 1");
    screen.enter("army two");
    assert!(screen.has("Blue face down: 2 bombs, flag, ranks 1 1 2 3 4 5 6 7 8 9 10"));
    assert!(screen.has("Neutral face down: 4 mines, 4 change cards") && screen.has("Red to move"));
    for line in ["2 2", "1 4", "2 1", "2 2 2 1"] {
        screen.enter(line);
    }
    assert!(screen.has("Red gone: rank 5") && !screen.has("Blue gone"));
}

#[test]
fn a_middle_click_asks_before_it_sacrifices() {
    let mut screen = Emulator::start("--mouse");
    let empty_rows = "/. . . . . .".repeat(4);
    screen.press(&format!("board army red/R5 . . . . B7/R3 . . . . .{empty_rows}\r"), "to move");
    let click = |button: u8| format!("\x1b[<{button};9;3M\x1b[<{button};9;3m");
    let [left, middle] = [0, 1].map(click);
    screen.press(&left, "Selected");
    screen.press(&middle, "Sacrifice Red lieutenant (R3) at (2,1)?");
    screen.press(&left, "Red to move");
    screen.press(&left, "Selected");
    screen.press(&middle, "Middle-click again");
    screen.press(&middle, "is sacrificed");
}

/// The last answers of a game in which a wall of mines parts the armies, after 20 quiet turns.
fn after_a_long_walk(players: &str, second_row: &str, lines: &str) -> String {
    let wall = "/. . . M . .".repeat(3);
    let mut script =
        format!("board army red {players}/R2 . . M . B9/{second_row}{wall}/. . . M . B8\n");
    let red = ["1 1", "2 1", "3 1", "4 1", "5 1", "6 1", "6 2", "5 2", "4 2", "3 2", "2 2"];
    let blue = ["1 6", "2 6", "3 6", "4 6", "5 6", "5 5", "4 5", "3 5", "2 5", "1 5", "1 6"];
    for step in 1..red.len() {
        script += &format!("{} {}\n", red[step - 1], red[step]);
        if players.is_empty() {
            script += &format!("{} {}\n", blue[step - 1], blue[step]);
        }
    }
    run("--seed 1 --quiet", script + lines).output
}

#[test]
fn hint_advises_a_draw_only_in_a_dead_game() {
    let empty = ". . . M . .";
    assert_has(&after_a_long_walk("normal", empty, "hint"), "settle for a draw: accept");
    let between_people = after_a_long_walk("", empty, "hint\ndraw\nhint");
    assert_has(&between_people, "settle for a draw: draw");
    assert_has(&between_people, "settle for a draw: accept");
    // Red has just come next to a piece that it can take.
    assert_has(&after_a_long_walk("", ". . B1 M . .", "hint"), "The hard computer would play");
}
