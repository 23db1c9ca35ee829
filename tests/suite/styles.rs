//! The three styles, the settings menu, Esc and the clock, read from an emulated screen.

use crate::emulator::Emulator;
use crate::support::mineline;
use std::sync::Arc;
use tempfile::tempdir;

const ESC: &str = "\x1b";

/// The cells of a Beginner board that are drawn in reverse video.
fn lit_cells(screen: &Emulator) -> Vec<(u16, u16)> {
    let is_lit = |row, x| screen.screen().cell(row, x).unwrap().inverse();
    let columns: Vec<u16> = (0..)
        .zip(screen.rows()[0].chars())
        .filter_map(|(x, c)| c.is_ascii_digit().then_some(x))
        .collect();
    let mut cells = Vec::new();
    for row in 1..=9 {
        for (col, &x) in (1..).zip(&columns) {
            if is_lit(row, x) {
                cells.push((row, col));
            }
        }
    }
    cells
}

#[track_caller]
fn assert_moves_to(screen: &mut Emulator, keys: &str, cell: (u16, u16)) {
    screen.send(keys);
    screen.wait(&format!("the cursor on {cell:?}"), |it| lit_cells(it) == [cell]);
}

/// The value that the list of settings on the screen gives for `name`.
fn value_of(screen: &Emulator, name: &str) -> String {
    let value = |row: &String| {
        let mut words = row.split_whitespace().skip_while(|word| word.parse::<u8>().is_ok());
        if words.next() == Some(name) { words.next().map(str::to_owned) } else { None }
    };
    screen.rows().iter().rev().find_map(value).unwrap()
}

#[test]
fn a_style_undoes_the_others_and_lasts_to_the_next_run() {
    let home = Arc::new(tempdir().unwrap());
    for (choice, values) in [
        ("3", ["off", "off", "off", "on", "on", "cursor"]),
        ("fast", ["on", "on", "on", "off", "off", "fast"]),
        ("1", ["off", "off", "off", "off", "off", "classic"]),
    ] {
        let mut screen = Emulator::run(mineline(""), home.clone(), &[]);
        screen.press("13\r", "1[#]1");
        screen.press(&format!("{choice}\r"), "style is now");
        let mut screen = Emulator::run(mineline(""), home.clone(), &[]);
        screen.press("set\r", "several settings");
        let names = ["letters", "auto-chord", "careful", "mouse", "cursor", "style"];
        assert_eq!(names.map(|name| value_of(&screen, name)), values);
    }
    let mut screen = Emulator::start("--style fast");
    screen.enter("set careful off");
    screen.enter("set");
    assert_eq!(["letters", "style"].map(|name| value_of(&screen, name)), ["on", "mixed"]);
}

#[test]
fn the_styles_are_offered_once_and_the_offer_fits_under_expert() {
    for (lang, offer) in [("en", "Type 13"), ("zh", "输入 13")] {
        let mut screen = Emulator::start(&format!("--lang {lang}"));
        for is_first in [true, false] {
            for line in ["new expert seed 1", "8 15", "auto"] {
                screen.enter(line);
                assert!(!screen.has(offer));
            }
            screen.enter("9s");
            assert_eq!(screen.has(offer), is_first, "{}", screen.rows().join("\n"));
            assert!(screen.has("@") && screen.rows()[17].starts_with(" 16"));
        }
    }
}

#[test]
fn the_cursor_keys_move_open_and_flag() {
    let mut screen = Emulator::start("--style cursor --level beginner --seed 1");
    assert_moves_to(&mut screen, "", (5, 5));
    screen.wait("the keys", |it| it.input().ends_with("f flags, : for a command --"));
    for (keys, cell) in [
        ("hk", (4, 4)),
        ("jjl", (6, 5)),
        ("K", (1, 5)),
        ("L", (1, 9)),
        ("JH", (6, 4)),
        ("\x1b[H", (6, 1)),
        ("\x1b[6~", (9, 1)),
        ("\x1b[F", (9, 9)),
        ("\x1b[5~", (1, 9)),
        ("\x1b[B\x1b[BH", (3, 4)),
    ] {
        assert_moves_to(&mut screen, keys, cell);
    }
    screen.press("\r", "Opened 52 cells");
    screen.press("kHf", "> flag 2 1");
    screen.press(" ", "> unflag 2 1");
    screen.press("fl\r", "> chord 2 2");
    screen.press(":", "Type a command");
    screen.press("flag 9 9\r", "> flag 9 9");
    assert_moves_to(&mut screen, "", (2, 2));
    // A command without its colon is still a command, so its Enter opens nothing.
    screen.press("undo\r", "Took back");
    screen.press(":hel", "> hel");
    screen.send(ESC);
    screen.wait("no line", |it| !it.has("> hel"));
    assert_moves_to(&mut screen, "j", (3, 2));
}

#[test]
fn tab_finds_a_number_f_flags_around_it_and_n_starts_again() {
    let mut screen = Emulator::start("--style cursor --level beginner --seed 1");
    assert_moves_to(&mut screen, "kkh", (3, 4));
    screen.press("\r", "Opened 52 cells");
    assert_moves_to(&mut screen, "\t", (3, 6));
    screen.press("f", "> flag 2 7");
    // That flag has finished the rest of this row.
    assert_moves_to(&mut screen, "\t", (5, 1));
    screen.press("n", "> new");
}

#[test]
fn the_cursor_keys_play_army_chess() {
    let home = tempdir().unwrap();
    let rows = format!("R5 B2 . . . [B7]\nR3 . . . . .\n{}", ". . . . . .\n".repeat(4));
    std::fs::write(home.path().join("deal"), format!("army red\n{rows}")).unwrap();
    let mut screen = Emulator::run(mineline("--style cursor --load deal"), home, &[]);
    screen.press("", "Enter flips");
    screen.press("KH\r", "> moves 1 1");
    screen.press("fl\r", "> moves 1 2");
    screen.press("h\rl\r", "> move 1 1 1 2");
    screen.press("L\r", "> flip 1 6");
}

#[test]
fn escape_clears_the_line_and_eats_no_key() {
    for options in ["", "--mouse"] {
        let mut screen = Emulator::start(&format!("--level beginner --seed 1 {options}"));
        screen.press("open 3 4\r", "Opened 52");
        screen.press("open 9", "> open 9");
        screen.send(ESC);
        screen.wait("an empty line", |it| it.input() == ">");
        screen.press("f 2 1\r", "Flagged (2,1)");
    }
}

#[test]
fn searching_the_history_does_not_scroll_the_board() {
    let mut screen = Emulator::start("--level expert --seed 1");
    screen.enter("8 15");
    screen.enter("set color never");
    screen.enter("hint");
    let scrolled = screen.scrollback();
    screen.press("\x12set", "`set': set color never");
    assert!(screen.input().ends_with("set color never"), "{}", screen.input());
    screen.send(ESC);
    screen.wait("the usual prompt", |it| it.input().starts_with('>'));
    screen.press("\x12col\r", "color is now never");
    assert_eq!(screen.scrollback(), scrolled);
}

#[test]
fn the_settings_menu_stays_open_until_enter() {
    let mut screen = Emulator::start("");
    for line in ["8", "3", "3"] {
        screen.enter(line);
    }
    assert!(screen.has("first is now any") && screen.has("Enter to leave"));
    screen.enter("");
    screen.enter("1");
    assert!(screen.has("Beginner 9 x 9, 10 mines, first any"));
}

#[test]
fn the_clock_ticks_and_leaves_the_typed_line_alone() {
    for options in ["", "--mouse"] {
        let mut screen = Emulator::start(&format!("--level beginner --seed 1 {options}"));
        screen.press("open 3 4\r", "Opened 52");
        screen.press("flag 2", "> flag 2 ");
        let clock = |it: &Emulator| it.rows().into_iter().find(|row| row.contains("Time"));
        let before = clock(&screen);
        let input = screen.input();
        let caret = screen.screen().cursor_position();
        screen.wait("a tick", |it| clock(it).is_some() && clock(it) != before);
        assert_eq!(screen.input(), input);
        assert_eq!(screen.screen().cursor_position(), caret);
        screen.press(" 1\r", "Flagged (2,1)");
    }
}

// Other systems keep their language outside the environment.
#[cfg(target_os = "linux")]
#[test]
fn a_terminal_that_cannot_show_chinese_gets_english_and_is_told_how_to_get_it() {
    for (environment, advice) in [
        (&[("LANG", "zh_CN.GBK")][..], "LANG=zh_CN.UTF-8"),
        (&[("LANG", "zh_CN.UTF-8"), ("TERM", "linux")], "set lang zh"),
    ] {
        let screen = Emulator::run(mineline(""), tempdir().unwrap(), environment);
        assert!(screen.has("Beginner") && screen.has(advice) && screen.bytes.is_ascii());
        let screen = Emulator::run(mineline("--lang zh"), tempdir().unwrap(), environment);
        assert!(screen.has("初级") && !screen.has("显示中文"));
    }
}

#[test]
fn a_held_line_outlasts_a_doubled_enter_and_esc_drops_it() {
    let mut terminal = Emulator::start("--style fast --seed 1 --level beginner");
    terminal.enter("3d");
    terminal.press("2a\r\r", "Enter does it anyway");
    terminal.send("\x1b");
    terminal.wait("the line to be dropped", |it| !it.has("Held back"));
    terminal.press("\r1a\r", "18 safe cells to go");
}

#[test]
fn a_command_without_its_colon_says_how_to_type_one() {
    let mut terminal = Emulator::start("--style cursor --seed 1 --level beginner");
    terminal.press("hint", "Esc for the cursor");
    terminal.press("\r", "press : first");
}
