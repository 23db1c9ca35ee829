//! Clicking, and leaving the mouse screen.

use crate::emulator::Emulator;
use crate::support::assert_has;
use expectrl::process::unix::Signal;
use std::sync::Arc;
use tempfile::tempdir;

const LEFT: u8 = 0;
const MIDDLE: u8 = 1;
const RIGHT: u8 = 2;

/// The column and the line are counted from 1, as a terminal reports them.
fn click(screen: &mut Emulator, button: u8, x: usize, y: usize) {
    screen.send(format!("\x1b[<{button};{x};{y}M\x1b[<{button};{x};{y}m"));
}

#[track_caller]
fn assert_types(screen: &mut Emulator, (button, x, y): (u8, usize, usize), line: &str) -> String {
    click(screen, button, x, y);
    screen.until(&format!("> {line}\r\n"))
}

#[test]
fn each_button_types_its_command_and_a_click_off_the_board_does_nothing() {
    let mut screen = Emulator::start("--screen scroll --mouse --level beginner --seed 1");
    screen.until("or \"help\"");
    for (x, y) in [(2, 4), (15, 1), (40, 4), (15, 11)] {
        click(&mut screen, LEFT, x, y);
    }
    assert!(!assert_types(&mut screen, (LEFT, 15, 4), "open 3 4").contains("> open 1"));
    assert_has(&screen.until("to go"), "Opened 52 cells");
    for line in ["flag 2 1", "mark 2 1", "unflag 2 1", "flag 2 1"] {
        assert_types(&mut screen, (RIGHT, 6, 3), line);
    }
    assert_types(&mut screen, (LEFT, 9, 2), "chord 1 2");
    assert_types(&mut screen, (MIDDLE, 8, 3), "chord 2 2");
    screen.send("flag 9 8\x7f9\r");
    screen.until("Flagged (9,9)");
}

#[test]
fn clicks_hit_their_cells_in_a_window_and_after_a_resize() {
    let mut screen = Emulator::start("--screen scroll --mouse --rows 200 --cols 200 --mines 8000");
    screen.until("or \"help\"");
    screen.send("view 100 100\r");
    screen.until("Rows 93-106 of 200, columns 81-118");
    assert_types(&mut screen, (RIGHT, 9, 6), "flag 95 83");
    assert_types(&mut screen, (RIGHT, 9, 6), "mark 95 83");
    screen.resize(120, 40);
    screen.until("Rows 85-114 of 200, columns 71-128");
    assert_types(&mut screen, (RIGHT, 9, 6), "flag 87 73");
}

#[test]
fn army_chess_is_played_by_clicks_in_chinese() {
    let folder = tempdir().unwrap();
    let deal = folder.path().join("deal");
    std::fs::write(
        &deal,
        format!("army red\nR5 B2 . . . [B7]\nR3 . . . . .\n{}", ". . . . . .\n".repeat(4)),
    )
    .unwrap();
    let mut screen =
        Emulator::start(&format!("--screen scroll --mouse --lang zh --load {}", deal.display()));
    screen.until("轮到");
    assert_types(&mut screen, (LEFT, 7, 2), "走法 1 1");
    click(&mut screen, RIGHT, 7, 2);
    assert_types(&mut screen, (LEFT, 9, 2), "走法 1 1");
    assert_types(&mut screen, (LEFT, 12, 2), "走棋 1 1 1 2");
    assert_types(&mut screen, (LEFT, 39, 2), "翻棋 1 6");
    assert_types(&mut screen, (LEFT, 7, 3), "走法 2 1");
    assert_types(&mut screen, (MIDDLE, 20, 5), "自杀 2 1?");
    assert_types(&mut screen, (MIDDLE, 20, 5), "自杀 2 1");
}

#[test]
fn every_way_out_restores_the_terminal() {
    let ways: [fn(&mut Emulator); 4] = [
        |screen| screen.send("quit\r"),
        |screen| screen.send("\x03"),
        |screen| screen.send("\x04"),
        |screen| screen.signal(Signal::SIGTERM),
    ];
    for leave in ways {
        let mut screen = Emulator::start("--screen scroll --mouse");
        screen.until("Quit");
        assert!(screen.is_raw());
        leave(&mut screen);
        let (rest, _) = screen.until_end();
        assert!(
            rest.contains("\x1b[?1000l") && rest.contains("\x1b[?1049l") && screen.is_restored(),
            "{rest:?}"
        );
    }
}

#[test]
fn the_prompt_and_the_mouse_hand_the_game_back_and_forth() {
    let home = Arc::new(tempdir().unwrap());
    let mut screen = Emulator::scrolling(&home, "--level beginner");
    screen.send("set mouse on\r");
    screen.until("mouse is now on");
    assert_types(&mut screen, (RIGHT, 6, 2), "flag 1 1");
    screen.send("set mouse off\rflag 1 2\r");
    assert_has(&screen.until("Flags 2"), "\x1b[?1049l");
    screen.until_prompt();
    assert_has(&screen.ask("flag 1 3"), "Flags 3");
}

/// Beginner with its first opening made. (2,1), at column 6 of line 3, is a mine.
fn beside_a_mine() -> Emulator {
    let mut screen = Emulator::start("--mouse --level beginner --seed 1");
    screen.press("3 4\r", "Opened 52 cells");
    screen
}

#[test]
fn a_click_acts_on_the_cell_where_it_is_released() {
    let mut screen = beside_a_mine();
    // Off the board, and then a release that had no press.
    screen.send("\x1b[<0;6;3M\x1b[<32;60;3M\x1b[<0;60;3m\x1b[<0;6;3m");
    screen.press("\x1b[<0;6;3M\x1b[<32;6;2M\x1b[<0;6;2m", "> open 1 1");
    assert!(screen.has("Opened 1 cell") && !screen.has("You lose"));
    screen.press("menu\r", "5 Army chess");
    screen.press("\x1b[<0;22;1M\x1b[<0;70;20m\x1b[<0;22;1M\x1b[<0;8;6m", "Who plays?");
}

#[test]
fn both_buttons_only_chord_and_ctrl_makes_the_left_button_the_right() {
    let mut screen = beside_a_mine();
    // Each order of presses and releases, and two left clicks while the right button stays down.
    for events in ["0M 2M 0m 2m", "0M 2M 2m 0m", "2M 0M 2m 0m", "2M 0M 0m 0M 0m 2m"] {
        for (button, kind) in events.split(' ').map(|event| event.split_at(1)) {
            screen.send(format!("\x1b[<{button};6;3{kind}"));
        }
        screen.wait("a chord", |it| it.has("> chord 2 1"));
        screen.press("show\r", "> show");
        assert!(screen.has("Flags 0") && !screen.has("You lose"), "{events}");
    }
    screen.press("\x1b[<16;6;3M\x1b[<16;6;3m", "Flagged (2,1)");
    screen.press("\x1b[<0;9;2M\x1b[<2;9;2M\x1b[<0;9;2m\x1b[<2;9;2m", "Opened 1 cell");
}
