//! Typing at the prompt.

use crate::terminal::{Terminal, assert_has};
use expectrl::process::unix::Signal;
use std::time::Duration;
use tempfile::tempdir;
use unicode_width::UnicodeWidthStr;

#[test]
fn editing_history_and_completion() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::at_prompt(home.path(), "--level beginner");
    assert_has(&terminal.ask("fla\t2 9\x7f3"), "Flagged (2,3)");
    assert_has(&terminal.ask("\x1b[A\x01un"), "Cleared (2,3)");
    assert_has(&terminal.ask("set no\ton"), "no-guess is now on");
    terminal.quit();
    assert_has(
        &Terminal::at_prompt(home.path(), "").ask("\x1b[A\x1b[A\x1b[A\x01\x04\x04"),
        "Flagged (2,3)",
    );
}

#[test]
fn pasted_and_typed_ahead_lines_all_run_in_order() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::at_prompt(home.path(), "--level beginner");
    terminal.press("\x1b[200~flag 1 1\nflag 1 2\r\nflag 1 3\x1b[201~\rflag 1 4\rflag 1 5\r");
    for col in 1..=5 {
        terminal.until(&format!("Flagged (1,{col})"));
    }
}

#[test]
fn ctrl_c_and_bad_bytes_leave_the_game_on_and_ctrl_d_quits() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::at_prompt(home.path(), "--level beginner");
    terminal.press("open 3\x03");
    assert_has(&terminal.until_prompt(), "Ctrl-D");
    terminal.press(b"\xFF");
    assert_has(&terminal.until_prompt(), "encoding");
    assert_has(&terminal.ask("nonsense"), "Unknown command");
    assert_has(&terminal.ask("flag 1 1"), "Flags 1");
    terminal.press("\x04");
    let (rest, status) = terminal.until_end();
    assert!(status == Some(0) && !rest.contains('*') && !terminal.is_raw(), "{rest}");
}

#[test]
fn a_kill_at_the_prompt_restores_the_terminal() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::at_prompt(home.path(), "");
    assert!(terminal.is_raw());
    terminal.signal(Signal::SIGTERM);
    assert!(terminal.until_end().1.is_none() && !terminal.is_raw());
}

#[test]
fn expert_and_its_endings_fit_80_by_24_in_both_languages() {
    for lang in ["en", "zh"] {
        let home = tempdir().unwrap();
        let mut terminal =
            Terminal::at_prompt(home.path(), &format!("--lang {lang} --seed 18446744073709551615"));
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
            let screen = terminal.ask(line);
            assert!(
                screen.lines().count() < 24 && screen.lines().all(|line| line.width() <= 80),
                "{screen}"
            );
            assert_has(&screen, "\n 16 ");
            assert_has(&screen, "1 2 3 4 5 6 7 8 9 0 1 2 3 4 5 6 7 8 9 0 1 2 3 4 5 6 7 8 9 0\n  1");
        }
    }
}

#[test]
fn the_window_follows_the_terminals_size() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::at_prompt(home.path(), "--rows 200 --cols 200 --mines 8000");
    assert_has(&terminal.ask("flag 100 100"), "Rows 93-106 of 200, columns 81-118 of 200");
    terminal.resize(120, 40);
    assert_has(&terminal.ask("show"), "Rows 85-114 of 200, columns 71-128 of 200");
}

#[test]
fn language_and_colour_follow_the_environment() {
    let home = tempdir().unwrap();
    let first_screen = |environment| {
        Terminal::start_with(home.path(), "--level beginner", environment).until("help")
    };
    let mut chinese =
        Terminal::start_with(home.path(), "--level beginner", &[("LANG", "zh_CN.UTF-8")]);
    assert_has(&chinese.until("帮助"), "初级");
    assert_has(&first_screen(&[("NO_COLOR", "")]), "\x1b[38;5;");
    assert!(
        !first_screen(&[]).contains('\x1b')
            && !first_screen(&[("NO_COLOR", ""), ("TERM", "dumb")]).contains('\x1b')
    );
}

/// The bound is what the test itself measured, so a slow machine cannot fail it.
#[test]
fn the_clock_skips_the_waits_before_after_and_between() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::at_prompt(home.path(), "--level beginner --seed 1");
    let mut on_the_clock = Duration::ZERO;
    for (line, counts) in [
        ("show", false),
        ("open 3 4", true),
        ("pause", false),
        ("menu", false),
        ("resume", true),
        ("open 2 1", false),
    ] {
        let start = std::time::Instant::now();
        terminal.ask(line);
        let answered = start.elapsed();
        std::thread::sleep(Duration::from_millis(300));
        on_the_clock += if counts { start.elapsed() } else { answered };
    }
    let shown: f64 = terminal
        .ask("stats")
        .split_whitespace()
        .nth(1)
        .unwrap()
        .strip_prefix("0:")
        .unwrap()
        .parse()
        .unwrap();
    assert!(
        (0.6..on_the_clock.as_secs_f64() + 0.1).contains(&shown),
        "{shown} of {on_the_clock:?}"
    );
}
