//! The player's data under real kills, and with copies that run at the same time. The store's
//! other tests need no process, and are in `src/store/tests`.

use crate::emulator::Emulator;
use crate::support::{assert_has, mineline};
use expectrl::process::unix::Signal;
use mineline::random::Random;
use std::fs;
use std::sync::Arc;
use std::time::{Duration, Instant};
use tempfile::tempdir;

const WIN: [&str; 2] = ["new 2 2 0", "open 1 1"];

fn ask_all(screen: &mut Emulator, lines: &[&str]) -> String {
    lines.iter().map(|line| screen.ask(line)).collect()
}

/// The number that follows the last `label` in `text`.
fn number_after(text: &str, label: &str) -> usize {
    let (_, rest) = text.rsplit_once(label).unwrap_or_else(|| panic!("no {label:?} in {text}"));
    rest.split(|c: char| !c.is_ascii_digit()).next().unwrap().parse().unwrap()
}

#[test]
fn a_kill_at_any_moment_loses_no_answered_move() {
    let home = Arc::new(tempdir().unwrap());
    let mut random = Random::new(1);
    let mut answered = 0;
    for round in 0..12 {
        let mut screen = Emulator::scrolling(&home, "--reader");
        let stored = if round == 0 {
            ask_all(&mut screen, &["new 30 30 1", "flag 1 1"])
        } else {
            screen.ask("6")
        };
        let flags = number_after(&stored, "Flags ");
        assert!(flags >= answered, "{flags} flags after {answered} answers");
        screen.send(
            (flags..flags + 40)
                .map(|flag| format!("f {} {}\r", 1 + flag / 30, 1 + flag % 30))
                .collect::<String>(),
        );
        let seen = screen.until(&format!("Flags {} ", flags + 1 + random.below(10)));
        // This waits for nothing. It makes the kill fall at a different point of a write each time.
        std::thread::sleep(Duration::from_micros(random.below(3000) as u64));
        screen.signal(Signal::SIGKILL);
        let all = seen + &screen.until_end().0;
        answered = number_after(&all[..all.rfind("Mines left").unwrap()], "Flags ");
    }
}

#[test]
fn kills_of_two_copies_leave_every_answered_win_in_the_records_and_the_archive() {
    let home = Arc::new(tempdir().unwrap());
    let mut random = Random::new(2);
    let mut answered = 0;
    for _ in 0..8 {
        let mut copies = [(); 2].map(|()| Emulator::scrolling(&home, "--reader"));
        for screen in &mut copies {
            screen.send(format!("{}\r", WIN.join("\r")).repeat(6));
        }
        for mut screen in copies {
            let seen = screen.until("You win");
            // This makes the kill fall at a different point of an ending each time.
            std::thread::sleep(Duration::from_micros(random.below(10_000) as u64));
            screen.signal(Signal::SIGKILL);
            answered += (seen + &screen.until_end().0).matches("You win").count();
        }
    }
    let mut screen = Emulator::scrolling(&home, "--reader");
    let recorded = number_after(&screen.ask("best all"), "Won ");
    assert!(recorded >= answered, "{recorded} wins after {answered} answers");
    let beyond = screen.ask("resume past 999");
    assert_eq!(number_after(&beyond, "the last is number "), recorded);
    for number in 1..=recorded {
        assert_has(&screen.ask(&format!("resume past {number}")), "You win");
    }
}

#[test]
fn a_killed_game_comes_back_with_its_clock_and_its_undo_history() {
    let home = Arc::new(tempdir().unwrap());
    let mut screen = Emulator::scrolling(&home, "--level beginner --seed 1");
    screen.ask("open 3 4");
    let start = Instant::now();
    while number_after(&screen.ask("show"), "Time 0:") == 0 {
        assert!(start.elapsed().as_secs() < 30, "the clock does not run");
    }
    ask_all(&mut screen, &["flag 2 1", "flag 9 9", "undo"]);
    screen.signal(Signal::SIGKILL);
    screen.until_end();
    let mut screen = Emulator::scrolling(&home, "");
    let resumed = screen.ask("resume");
    assert!(
        number_after(&resumed, "Time 0:") >= 1 && number_after(&resumed, "Flags ") == 1,
        "{resumed}"
    );
    assert_has(&screen.ask("redo"), "Flags 2");
    assert_has(&ask_all(&mut screen, &["undo", "undo", "undo"]), "Took back: open 3 4");
}

#[test]
fn copies_side_by_side_lose_no_record_and_do_not_share_a_game() {
    let home = Arc::new(tempdir().unwrap());
    let mut killed = Emulator::scrolling(&home, "--level beginner");
    ask_all(&mut killed, &["flag 1 1", "flag 1 2", "flag 1 3"]);
    killed.signal(Signal::SIGKILL);
    killed.until_end();
    let [mut first, mut second] = [(); 2].map(|()| Emulator::scrolling(&home, "--reader"));
    assert_has(&first.ask("resume"), "Flags 3");
    assert_has(&second.ask("resume"), "open in another");
    std::thread::scope(|scope| {
        for (screen, setting) in [(&mut first, "set color never"), (&mut second, "set lang en")] {
            scope.spawn(move || ask_all(screen, &[&WIN.repeat(15)[..], &[setting]].concat()));
        }
    });
    assert_has(&first.ask("best"), "Won 30 of 30");
    assert_has(&first.ask("games past"), "There are 30.");
    assert_has(&second.ask("resume"), "Flags 3");
    assert_eq!(fs::read_to_string(home.path().join("settings")).unwrap().lines().count(), 3);
}

/// Midnight may come during the test, so the date before it and the date after it are both right.
#[test]
fn the_daily_board_follows_the_systems_calendar() {
    let before = chrono::Utc::now().date_naive().to_string();
    let command = mineline("--screen scroll --reader");
    let mut screen = Emulator::run(command, tempdir().unwrap(), &[("TZ", "UTC")]);
    let answer = screen.ask("daily");
    let after = chrono::Utc::now().date_naive().to_string();
    assert!(answer.contains(&before) || answer.contains(&after), "{answer}");
}
