//! What an ending says and where it leads, read from an emulated screen.

use crate::emulator::Emulator;
use crate::support::mineline;
use std::thread::sleep;
use std::time::Duration;

const LEGEND: &str = "@ the mine that went off";

#[track_caller]
fn assert_shows(screen: &Emulator, text: &str) {
    assert!(screen.has(text), "no {text:?} in:\n{}", screen.rows().join("\n"));
}

/// Waits as a player does who reads the ending. An Enter before then is ignored.
fn read_the_ending() {
    sleep(Duration::from_secs(1));
}

fn lose_beginner(screen: &mut Emulator) {
    for line in ["new beginner seed 1", "3 4", "2 1"] {
        screen.enter(line);
    }
}

#[test]
fn a_loss_is_short_and_has_the_legend_three_times_over_all_runs() {
    let mut screen = Emulator::start("");
    for _ in 0..3 {
        lose_beginner(&mut screen);
        assert_shows(&screen, "(2,1) was a mine. You lose. Time 0:");
        assert_shows(&screen, "Avoidable");
        assert_shows(&screen, LEGEND);
        assert!(!screen.has("3BV") && !screen.has("Efficiency"));
    }
    screen.press("quit\r", "Bye");
    let mut screen = Emulator::run(mineline(""), screen.home.clone(), &[]);
    lose_beginner(&mut screen);
    assert!(screen.has("You lose") && !screen.has(LEGEND));
    screen.enter("stats");
    assert_shows(&screen, "3BV 1/9");
    screen.enter("2");
    assert_shows(&screen, "Intermediate 16 x 16");
}

#[test]
fn enter_starts_the_game_that_the_ending_offers() {
    let cases: [(&[&str], &str, &str); 4] = [
        (&["new 8 7 6 no-guess", "auto"], "like this one", "8 x 7, 6 mines, no-guess."),
        (&["board *../...", "1 1"], "like this one", "2 x 3, 1 mine."),
        (&["daily 2020-01-01", "auto"], "ordinary Intermediate", "16 x 16, 40 mines."),
        (&["army easy blue", "resign"], "same players", "Blue against the easy computer"),
    ];
    let mut screens = Vec::new();
    for (lines, offer, next) in cases {
        let mut screen = Emulator::start("--seed 1");
        for line in lines {
            screen.enter(line);
        }
        assert_shows(&screen, offer);
        assert_shows(&screen, "Time 0:");
        assert!(screen.input().contains("Enter for a new game"));
        screens.push((screen, next));
    }
    read_the_ending();
    for (mut screen, next) in screens {
        screen.enter("");
        assert_shows(&screen, next);
    }
}

#[test]
fn enter_after_a_long_answer_brings_the_ending_back_first() {
    let mut screen = Emulator::start("");
    lose_beginner(&mut screen);
    screen.enter("help army");
    assert!(screen.input().contains("Enter for the board"));
    screen.enter("");
    assert_shows(&screen, "You lose");
}

#[test]
fn a_held_enter_leaves_the_ending_on_every_screen() {
    for options in ["", "--mouse", "--screen scroll", "--reader"] {
        let mut screen = Emulator::start(&format!("--level beginner --seed 1 {options}"));
        screen.press("3 4\r", "Opened");
        screen.send("2 1\r\r");
        // The key is held for longer than a single Enter would be ignored.
        for _ in 0..40 {
            screen.send("\r");
            sleep(Duration::from_millis(30));
            screen.wait("the output so far", |_| true);
        }
        assert_shows(&screen, "You lose");
        read_the_ending();
        screen.send("\r");
        screen.wait("a new game", |it| {
            let rows = it.rows();
            let last = |text| rows.iter().rposition(|row| row.contains(text));
            last("Beginner 9 x 9") > last("You lose")
        });
    }
}

#[test]
fn on_the_mouse_screen_a_doubled_enter_on_a_mine_leaves_the_ending_and_its_offer_takes_clicks() {
    let mut screen = Emulator::start("--mouse");
    screen.press("board *../...\r", "Loaded");
    screen.press("2 1\r", "Opened");
    screen.press("\x1b[A\x1b[A\r\r\r", "You lose");
    let click_on = |screen: &mut Emulator, text: &str, answer: &str| {
        screen.wait(text, |it| it.has(text));
        let rows = screen.rows();
        let row = rows.iter().position(|row| row.contains(text)).unwrap();
        let column = rows[row].find(text).unwrap();
        let place = format!("\x1b[<0;{};{}", column + 1, row + 1);
        screen.press(&format!("{place}M{place}m"), answer);
    };
    click_on(&mut screen, "stats", "3BV");
    screen.press("show\r", "You lose");
    click_on(&mut screen, "Enter starts", "2 x 3, 1 mine.");
}

#[test]
fn an_ending_outlasts_a_double_click_and_then_takes_enter_at_once() {
    for options in ["--mouse", "--style cursor"] {
        let mut screen = Emulator::start(options);
        screen.press("board *../...\r", "Loaded");
        let click = "\x1b[<0;6;2M\x1b[<0;6;2m";
        screen.press(&format!("{}:x", click.repeat(2)), "x  ");
        assert_shows(&screen, "You lose");
        screen.press("\x15\x1b[B\r", "2 x 3, 1 mine.");
        screen.press("board *../...\r", "Loaded");
        screen.send(format!("{click}\r"));
        screen.wait("a new game", |it| it.has("2 x 3, 1 mine.") && !it.has("Loaded"));
    }
}

#[test]
fn a_first_ending_with_the_tip_on_fair_fits_under_expert() {
    for (lang, tip) in [("en", "set guesses fair"), ("zh", "设置 猜测 公平")] {
        let mut screen = Emulator::start(&format!("--lang {lang}"));
        for line in ["new expert seed 1", "8 15", "auto", "16 11"] {
            screen.enter(line);
        }
        assert_shows(&screen, tip);
        let rows = screen.rows();
        assert!(rows[17].starts_with(" 16") && rows[23].starts_with('>'), "{}", rows.join("\n"));
    }
}

#[test]
fn the_ending_blames_the_wrong_flag_and_fits_under_expert() {
    for (lang, blame) in [("en", "The wrong flag at 3n set off 1n"), ("zh", "3n 的旗插错了")] {
        let mut screen = Emulator::start(&format!("--letters --auto-chord --lang {lang}"));
        for line in ["new intermediate seed 5", "8h", "f3n"] {
            screen.enter(line);
        }
        assert_shows(&screen, blame);
        for line in ["set letters off", "new expert seed 1", "8 15", "auto", "9s"] {
            screen.enter(line);
        }
        let rows = screen.rows();
        assert!(rows[17].starts_with(" 16") && rows[23].starts_with('>'), "{}", rows.join("\n"));
        assert!(rows[18].starts_with("> 9s"), "a row is to spare:\n{}", rows.join("\n"));
    }
}
