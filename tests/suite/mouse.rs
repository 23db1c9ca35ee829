//! Clicking, and leaving the mouse screen.

use crate::terminal::{Terminal, assert_has};
use expectrl::process::unix::Signal;
use tempfile::tempdir;

const LEFT: u8 = 0;
const MIDDLE: u8 = 1;
const RIGHT: u8 = 2;

/// The column and the line are counted from 1, as a terminal reports them.
fn click(terminal: &mut Terminal, button: u8, x: usize, y: usize) {
    terminal.press(format!("\x1b[<{button};{x};{y}M\x1b[<{button};{x};{y}m"));
}

#[track_caller]
fn assert_types(terminal: &mut Terminal, (button, x, y): (u8, usize, usize), line: &str) -> String {
    click(terminal, button, x, y);
    terminal.until(&format!("> {line}\r\n"))
}

#[test]
fn each_button_types_its_command_and_a_click_off_the_board_does_nothing() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::start(home.path(), "--mouse --level beginner --seed 1");
    terminal.until("or help");
    for (x, y) in [(2, 4), (15, 1), (40, 4), (15, 11)] {
        click(&mut terminal, LEFT, x, y);
    }
    assert!(!assert_types(&mut terminal, (LEFT, 15, 4), "open 3 4").contains("> open 1"));
    assert_has(&terminal.until("to go"), "Opened 52 cells");
    for line in ["flag 2 1", "mark 2 1", "unflag 2 1", "flag 2 1"] {
        assert_types(&mut terminal, (RIGHT, 6, 3), line);
    }
    assert_types(&mut terminal, (LEFT, 9, 2), "chord 1 2");
    assert_types(&mut terminal, (MIDDLE, 8, 3), "chord 2 2");
    terminal.press("flag 9 8\x7f9\r");
    terminal.until("Flagged (9,9)");
}

#[test]
fn clicks_hit_their_cells_in_a_window_and_after_a_resize() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::start(home.path(), "--mouse --rows 200 --cols 200 --mines 8000");
    terminal.until("or help");
    terminal.press("view 100 100\r");
    terminal.until("Rows 93-106 of 200, columns 81-118");
    assert_types(&mut terminal, (RIGHT, 9, 6), "flag 95 83");
    assert_types(&mut terminal, (RIGHT, 9, 6), "mark 95 83");
    terminal.resize(120, 40);
    terminal.until("Rows 85-114 of 200, columns 71-128");
    assert_types(&mut terminal, (RIGHT, 9, 6), "flag 87 73");
}

#[test]
fn army_chess_is_played_by_clicks_in_chinese() {
    let home = tempdir().unwrap();
    let deal = home.path().join("deal");
    std::fs::write(
        &deal,
        format!("army red\nR5 B2 . . . [B7]\nR3 . . . . .\n{}", ". . . . . .\n".repeat(4)),
    )
    .unwrap();
    let mut terminal =
        Terminal::start(home.path(), &format!("--mouse --lang zh --load {}", deal.display()));
    terminal.until("轮到");
    assert_types(&mut terminal, (LEFT, 7, 2), "走法 1 1");
    click(&mut terminal, RIGHT, 7, 2);
    assert_types(&mut terminal, (LEFT, 9, 2), "走法 1 1");
    assert_types(&mut terminal, (LEFT, 12, 2), "走棋 1 1 1 2");
    assert_types(&mut terminal, (LEFT, 39, 2), "翻棋 1 6");
    assert_types(&mut terminal, (LEFT, 7, 3), "走法 2 1");
    assert_types(&mut terminal, (MIDDLE, 20, 5), "自杀 2 1");
}

#[test]
fn every_way_out_restores_the_terminal() {
    let ways: [fn(&mut Terminal); 4] = [
        |terminal| terminal.press("quit\r"),
        |terminal| terminal.press("\x03"),
        |terminal| terminal.press("\x04"),
        |terminal| terminal.signal(Signal::SIGTERM),
    ];
    for leave in ways {
        let home = tempdir().unwrap();
        let mut terminal = Terminal::start(home.path(), "--mouse");
        terminal.until("Quit");
        assert!(terminal.is_raw());
        leave(&mut terminal);
        let (rest, _) = terminal.until_end();
        assert!(
            rest.contains("\x1b[?1000l") && rest.contains("\x1b[?1049l") && !terminal.is_raw(),
            "{rest:?}"
        );
    }
}

#[test]
fn the_prompt_and_the_mouse_hand_the_game_back_and_forth() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::at_prompt(home.path(), "--level beginner");
    terminal.press("set mouse on\r");
    terminal.until("mouse is now on");
    assert_types(&mut terminal, (RIGHT, 6, 2), "flag 1 1");
    terminal.press("set mouse off\rflag 1 2\r");
    assert_has(&terminal.until("Flags 2"), "\x1b[?1049l");
    terminal.until_prompt();
    assert_has(&terminal.ask("flag 1 3"), "Flags 3");
}
