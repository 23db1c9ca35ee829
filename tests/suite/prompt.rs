//! Typing at the prompt.

use crate::emulator::Emulator;
use crate::support::{PROGRAM, assert_has, mineline};
use expectrl::process::unix::Signal;
use std::process::Command;
use std::sync::Arc;
use tempfile::tempdir;
use unicode_width::UnicodeWidthStr;

#[test]
fn editing_history_and_completion() {
    let home = Arc::new(tempdir().unwrap());
    let mut screen = Emulator::scrolling(&home, "--level beginner");
    assert_has(&screen.ask("fla\t2 9\x7f3"), "Flagged (2,3)");
    assert_has(&screen.ask("\x1b[A\x01un"), "Cleared (2,3)");
    assert_has(&screen.ask("set no\ton"), "no-guess is now on");
    screen.send("quit\r");
    assert_eq!(screen.until_end().1, Some(0));
    assert_has(
        &Emulator::scrolling(&home, "").ask("\x1b[A\x1b[A\x1b[A\x01\x04\x04"),
        "Flagged (2,3)",
    );
}

#[test]
fn pasted_and_typed_ahead_lines_all_run_in_order() {
    let home = Arc::new(tempdir().unwrap());
    let mut screen = Emulator::scrolling(&home, "--level beginner");
    screen.send("\x1b[200~flag 1 1\nflag 1 2\r\nflag 1 3\x1b[201~\rflag 1 4\rflag 1 5\r");
    for col in 1..=5 {
        screen.until(&format!("Flagged (1,{col})"));
    }
}

#[test]
fn ctrl_c_and_bad_bytes_leave_the_game_on_and_ctrl_d_quits() {
    let home = Arc::new(tempdir().unwrap());
    let mut screen = Emulator::scrolling(&home, "--level beginner");
    screen.send("open 3\x03");
    assert_has(&screen.until_prompt(), "Ctrl-D");
    screen.send(b"\xFF");
    assert_has(&screen.until_prompt(), "encoding");
    assert_has(&screen.ask("nonsense"), "Unknown command");
    assert_has(&screen.ask("flag 1 1"), "Flags 1");
    screen.send("\x04");
    let (rest, status) = screen.until_end();
    assert!(status == Some(0) && !rest.contains('*') && screen.is_restored(), "{rest}");
}

#[test]
fn a_kill_at_the_prompt_restores_the_terminal() {
    let home = Arc::new(tempdir().unwrap());
    let mut screen = Emulator::scrolling(&home, "");
    assert!(screen.is_raw());
    screen.signal(Signal::SIGTERM);
    assert!(screen.until_end().1.is_none() && screen.is_restored());
}

#[test]
fn expert_and_its_endings_fit_80_by_24_in_both_languages() {
    for lang in ["en", "zh"] {
        let home = Arc::new(tempdir().unwrap());
        let mut screen =
            Emulator::scrolling(&home, &format!("--lang {lang} --seed 18446744073709551615"));
        for line in [
            "3",
            "open 4 4",
            "flag 16 30",
            "auto",
            "open 1 9, 1 10, 1 11, 1 12, 1 13, 2 13, 3 13, 9 9, 9 10",
            "show",
            "new no-guess",
            "auto",
        ] {
            let answer = screen.ask(line);
            assert!(
                answer.lines().count() < 24 && answer.lines().all(|line| line.width() <= 80),
                "{answer}"
            );
            assert_has(&answer, "\n 16 ");
            assert_has(&answer, "1 2 3 4 5 6 7 8 9 0 1 2 3 4 5 6 7 8 9 0 1 2 3 4 5 6 7 8 9 0\n  1");
        }
    }
}

#[test]
fn the_window_follows_the_terminals_size() {
    let home = Arc::new(tempdir().unwrap());
    let mut screen = Emulator::scrolling(&home, "--rows 200 --cols 200 --mines 8000");
    assert_has(&screen.ask("flag 100 100"), "Rows 93-106 of 200, columns 81-118 of 200");
    screen.resize(120, 40);
    assert_has(&screen.ask("show"), "Rows 85-114 of 200, columns 71-128 of 200");
}

#[test]
fn language_and_colour_follow_the_environment() {
    let start = |environment| {
        Emulator::run(mineline("--screen scroll --level beginner"), tempdir().unwrap(), environment)
    };
    let first_screen = |environment| start(environment).until("help");
    #[cfg(target_os = "linux")]
    assert_has(&start(&[("LANG", "zh_CN.UTF-8")]).until("帮助"), "初级");
    assert_has(&first_screen(&[("NO_COLOR", "")]), "\x1b[38;5;");
    assert!(
        !first_screen(&[]).contains('\x1b')
            && !first_screen(&[("NO_COLOR", ""), ("TERM", "dumb")]).contains('\x1b')
    );
}

#[test]
fn a_key_with_alt_leaves_the_typed_line() {
    for options in ["", "--mouse"] {
        let mut screen = Emulator::start(&format!("--level beginner --seed 1 {options}"));
        screen.press("open 3 4", "> open 3 4");
        screen.press("\x1bf\x1bd\x1bx\x1b\r\x1bb\r", "Opened 52 cells");
    }
}

#[test]
fn a_keyboard_means_a_player_wherever_the_output_goes() {
    for output in ["| tee log", "> log", "--mouse --quiet 2>&1 | tee log"] {
        let mut command = Command::new("sh");
        command.arg("-c").arg(format!("{PROGRAM} --level beginner --seed 1 {output}"));
        let environment = [("NO_COLOR", ""), ("PATH", env!("PATH"))];
        let mut screen = Emulator::run(command, tempdir().unwrap(), &environment);
        screen.send("3 4\rpause\r\r\x04");
        assert_eq!(screen.until_end().1, Some(0));
        let log = std::fs::read_to_string(screen.home.path().join("log")).unwrap();
        assert_has(&log, "\n> 3 4\n");
        assert_has(&log, "Opened 52 cells");
        assert!(!log.contains('\x1b'), "{log:?}");
        assert_has(&Emulator::scrolling(&screen.home, "").ask("resume"), "Beginner");
    }
}
