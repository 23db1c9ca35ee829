//! Stops, kills and interrupts, and terminals that are dumb or gone.

use crate::emulator::Emulator;
use crate::support::{PROGRAM, assert_has, mineline, run_command};
use expectrl::process::unix::Signal;
use std::process::Command;
use std::time::{Duration, Instant};
use vt100::MouseProtocolMode;

fn in_shell() -> Emulator {
    let mut shell = Command::new("sh");
    shell.arg("-i");
    Emulator::run(shell, tempfile::tempdir().unwrap(), &[])
}

#[test]
fn ctrl_z_gives_the_terminal_back_and_fg_takes_it_again() {
    for (option, reports_clicks) in [("--mouse", true), ("", false)] {
        let mut screen = in_shell();
        let has_mouse =
            |it: &Emulator| it.screen().mouse_protocol_mode() != MouseProtocolMode::None;
        screen.press(&format!("{PROGRAM} {option} --level beginner\r"), "or \"help\"");
        screen.press("flag 1", "row 1");
        screen.press("\x1a", "Stopped");
        screen.wait("the shell", |it| {
            !it.is_raw() && !has_mouse(it) && !it.screen().bracketed_paste()
        });
        screen.press("fg\r", "");
        screen.wait("the board", |it| {
            it.rows()[0].contains("1  2  3") && it.input().starts_with("> flag 1")
        });
        assert!(screen.is_raw() && has_mouse(&screen) == reports_clicks);
        screen.press(" 1\r", "Flagged (1,1)");
        screen.press("quit\r", "Bye");
    }
}

#[test]
fn the_clock_stands_still_through_ctrl_z() {
    for option in ["--mouse", ""] {
        let mut screen = in_shell();
        screen.press(&format!("{PROGRAM} {option} --level beginner --seed 1\r"), "or \"help\"");
        let start = Instant::now();
        screen.press("3 4\r", "Opened");
        screen.press("\x1a", "Stopped");
        let away = Duration::from_secs(1);
        std::thread::sleep(away);
        screen.send("fg\r");
        screen.wait("the board", |it| it.is_raw() && it.rows()[0].contains("1  2  3"));
        screen.press("flag 2 1\r", "Flagged");
        screen.press("save g\r", "Saved");
        let most = start.elapsed() - away;
        let save = std::fs::read_to_string(screen.home.path().join("g")).unwrap();
        assert_has(&save, "interrupted");
        let line = save.lines().find(|line| line.contains("flag 2 1")).unwrap();
        let seconds = line.split(' ').next().unwrap().parse().unwrap();
        assert!(Duration::from_secs_f64(seconds) <= most, "over {most:?}:\n{save}");
    }
}

#[test]
fn a_quit_signal_restores_the_terminal() {
    for option in ["--mouse", ""] {
        let mut screen = Emulator::start(option);
        screen.press("x", "> x");
        screen.signal(Signal::SIGQUIT);
        screen.wait("the end", |it| !it.is_raw() && !it.screen().alternate_screen());
    }
}

#[test]
fn one_interrupt_stops_auto_and_what_it_opened_stays_as_one_step() {
    // The prompt waits for an Enter after a paste, and the mouse screen does not.
    for (options, enter) in [("", "\r"), ("--mouse", "")] {
        let mut screen = Emulator::start(&format!("--seed 1 {options}"));
        screen.press("new 100 100 35% fair\r", "100 x 100");
        screen.press(&format!("\x1b[200~auto all\rquit\r\x1b[201~{enter}"), "Working");
        screen.press("\x03", "Stopped by Ctrl-C");
        assert!(screen.has("Opened"));
        screen.press("undo\r", "Took back");
        screen.press("undo\r", "no move to undo");
    }
}

#[test]
fn one_interrupt_stops_the_search_for_a_no_guess_board() {
    let mut screen = Emulator::start("--seed 1");
    screen.enter("new 1000 1000 45% no-guess");
    screen.press("500 500\r", "Looking for a no-guess board");
    screen.press("\x03", "Stopped by Ctrl-C before");
    screen.press("flag 1 1\r", "Flagged (1,1)");
}

#[test]
fn two_interrupts_end_a_command_that_cannot_stop_on_the_mouse_screen() {
    let mut screen = Emulator::start("--mouse --level beginner");
    let lock = std::fs::File::create(screen.home.path().join("lock")).unwrap();
    lock.lock().unwrap();
    // A typed line would wait for the lock before it ran, to be added to the history.
    screen.press("\x1b[200~best\r\x1b[201~", "Working");
    screen.interrupt_until_it_ends();
    assert!(!screen.is_raw() && !screen.has("Bye"));
}

#[test]
fn a_dumb_terminal_gets_no_escape_codes_and_survives_ctrl_c() {
    for term in ["dumb", "emacs", "cons25"] {
        let mut screen = Emulator::run(
            mineline("--mouse --level beginner"),
            tempfile::tempdir().unwrap(),
            &[("TERM", term), ("NO_COLOR", "")],
        );
        for times in 1..=3 {
            screen.press("open\x03", "");
            screen.wait("advice", |it| {
                it.rows().iter().filter(|row| row.contains("Ctrl-D")).count() == times
            });
        }
        screen.press("pause\r", "Paused");
        screen.signal(Signal::SIGTERM);
        screen.wait("the end", Emulator::has_ended);
        assert!(!screen.bytes.contains(&0x1B), "{term}");
    }
}

#[test]
fn a_wrong_option_is_never_echoed_raw() {
    for option in ["--level", "--seed", "--x"] {
        let mut command = mineline("");
        command.arg(format!("{option}=\x1b]0;X\x07\r"));
        let run = run_command(command, b"");
        assert!(
            run.status == 2 && !run.output.contains(['\x1b', '\x07', '\r']),
            "{:?}",
            run.output
        );
    }
}
