//! The player's data under kills, damage and copies that run side by side.

use crate::support::{files_in, in_project};
use crate::terminal::{Terminal, assert_has};
use expectrl::process::unix::Signal;
use mineline::random::Random;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;
use tempfile::{TempDir, tempdir};

const WIN: [&str; 2] = ["new 2 2 0", "open 1 1"];

fn ask_all(terminal: &mut Terminal, lines: &[&str]) -> String {
    lines.iter().map(|line| terminal.ask(line)).collect()
}

fn number_after(text: &str, label: &str) -> usize {
    let (_, rest) = text.rsplit_once(label).unwrap_or_else(|| panic!("no {label:?} in {text}"));
    rest.split(|c: char| !c.is_ascii_digit()).next().unwrap().parse().unwrap()
}

fn journals(home: &Path) -> Vec<PathBuf> {
    files_in(home, "game")
}

/// A home with one game of three flags in it.
fn home_with_a_game() -> TempDir {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::at_prompt(home.path(), "--level beginner");
    ask_all(&mut terminal, &["flag 1 1", "flag 1 2", "flag 1 3"]);
    terminal.signal(Signal::SIGKILL);
    terminal.until_end();
    home
}

#[test]
fn a_kill_at_any_moment_loses_no_answered_move() {
    let (home, mut random, mut answered) = (tempdir().unwrap(), Random::new(1), 0);
    for round in 0..12 {
        let mut terminal = Terminal::at_prompt(home.path(), "--reader");
        let stored = if round == 0 {
            ask_all(&mut terminal, &["new 30 30 1", "flag 1 1"])
        } else {
            terminal.ask("6")
        };
        let flags = number_after(&stored, "Flags ");
        assert!(flags >= answered, "{flags} flags after {answered} answers");
        terminal.press(
            (flags..flags + 40)
                .map(|flag| format!("f {} {}\r", 1 + flag / 30, 1 + flag % 30))
                .collect::<String>(),
        );
        let seen = terminal.until(&format!("Flags {} ", flags + 1 + random.below(10)));
        std::thread::sleep(Duration::from_micros(random.below(3000) as u64));
        terminal.signal(Signal::SIGKILL);
        let all = seen + &terminal.until_end().0;
        answered = number_after(&all[..all.rfind("Left").unwrap()], "Flags ");
    }
}

#[test]
fn a_killed_game_comes_back_with_its_clock_and_its_undo_history() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::at_prompt(home.path(), "--level beginner --seed 1");
    terminal.ask("open 3 4");
    std::thread::sleep(Duration::from_millis(1100));
    ask_all(&mut terminal, &["flag 2 1", "flag 9 9", "undo"]);
    terminal.signal(Signal::SIGKILL);
    terminal.until_end();
    let mut terminal = Terminal::at_prompt(home.path(), "");
    let resumed = terminal.ask("resume");
    assert!(
        number_after(&resumed, "Time 0:") >= 1 && number_after(&resumed, "Flags ") == 1,
        "{resumed}"
    );
    assert_has(&terminal.ask("redo"), "Flags 2");
    assert_has(&ask_all(&mut terminal, &["undo", "undo", "undo"]), "Took back: open 3 4");
}

#[test]
fn a_torn_last_write_costs_that_move_alone() {
    let home = home_with_a_game();
    let path = journals(home.path()).remove(0);
    let whole = fs::read(&path).unwrap();
    fs::write(&path, &whole[..whole.len() - 2]).unwrap();
    let mut terminal = Terminal::at_prompt(home.path(), "");
    assert_has(&terminal.ask("6"), "Flags 2");
    terminal.ask("flag 5 5");
    terminal.quit();
    assert_has(&Terminal::at_prompt(home.path(), "").ask("6"), "Flags 3");
}

#[test]
fn damaged_files_are_set_aside_and_newer_ones_left_alone() {
    let home = home_with_a_game();
    let path = journals(home.path()).remove(0);
    let damaged = fs::read_to_string(&path).unwrap().replace("flag 1 2", "flag 1 22");
    let newer = [
        ("games/00000000000000ff.game", "mineline journal 3\n"),
        ("records", "mineline records 3\n"),
    ];
    fs::write(&path, &damaged).unwrap();
    fs::write(home.path().join("settings"), "mineline settings 1\nwin flags\nla\0\0\0\n").unwrap();
    newer.iter().for_each(|(name, content)| fs::write(home.path().join(name), content).unwrap());
    let mut terminal = Terminal::start(home.path(), "");
    let said = terminal.until_prompt() + &ask_all(&mut terminal, &WIN);
    assert_eq!(
        (said.matches("set aside").count(), said.matches("format version 3").count()),
        (2, 2),
        "{said}"
    );
    assert_has(&said, "win flags");
    assert_eq!(fs::read_to_string(path.with_extension("damaged-1")).unwrap(), damaged);
    newer.iter().for_each(|(name, content)| {
        assert_eq!(fs::read_to_string(home.path().join(name)).unwrap(), *content)
    });
}

#[test]
fn a_folder_that_cannot_be_written_is_told_once_and_play_goes_on() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut terminal = Terminal::start(&file.path().join("home"), "");
    let said = terminal.until_prompt()
        + &ask_all(&mut terminal, &["1", "flag 1 1", "set win flags", WIN[0], WIN[1], "best"]);
    assert_eq!(
        (said.matches("Warning").count(), said.matches("You win").count()),
        (1, 1),
        "{said}"
    );
}

#[test]
fn copies_side_by_side_lose_no_record_and_do_not_share_a_game() {
    let home = home_with_a_game();
    let [mut first, mut second] = [(); 2].map(|()| Terminal::at_prompt(home.path(), "--reader"));
    assert_has(&first.ask("resume"), "Flags 3");
    assert_has(&second.ask("resume"), "open in another");
    std::thread::scope(|scope| {
        for (terminal, setting) in [(&mut first, "set color never"), (&mut second, "set lang en")] {
            scope.spawn(move || ask_all(terminal, &[&WIN.repeat(15)[..], &[setting]].concat()));
        }
    });
    assert_has(&first.ask("best"), "Won 30 of 30");
    assert_has(&second.ask("resume"), "Flags 3");
    assert_eq!(fs::read_to_string(home.path().join("settings")).unwrap().lines().count(), 3);
}

#[test]
fn only_unassisted_first_endings_are_recorded() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::at_prompt(home.path(), "");
    let mut standing_after = |lines: &[&str]| ask_all(&mut terminal, &[lines, &["best"]].concat());
    assert_has(
        &standing_after(&[WIN[0], WIN[1], "undo", "redo", "restart", WIN[1]]),
        "Won 1 of 1 (100%). Streak 1",
    );
    assert_has(
        &standing_after(&[WIN[0], WIN[1], "review", "peek", "new seed 1", WIN[1]]),
        "Won 2 of 2 (100%). Streak 2",
    );
    assert_has(
        &standing_after(&[WIN[0], "hint", WIN[1]]),
        "Won 2 of 2 (100%). Streak 0, longest 2",
    );
    // With one flag in the flood's way, a game has begun and is not won.
    let begin = [WIN[0], "flag 2 2", WIN[1]];
    assert_has(
        &standing_after(&[&begin[..], &["pause", "unflag 2 2", "open 2 2"]].concat()),
        "(paused or resumed)",
    );
    assert_has(
        &standing_after(&[&begin[..], &WIN].concat()),
        "Won 4 of 4 (100%). Streak 1, longest 2",
    );
    let lost = standing_after(&[
        "new 1 9 7 first safe",
        "open 1 1, 1 2, 1 3, 1 4, 1 5, 1 6, 1 7, 1 8",
        "undo",
        "auto all",
    ]);
    assert_eq!(
        number_after(lost.split("1 x 9").nth(2).unwrap().split('(').next().unwrap(), " of "),
        1
    );
}

#[test]
fn a_game_that_ended_as_the_program_was_killed_is_recorded_once() {
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join("games")).unwrap();
    let journal = "mineline journal 1\nmines 1 2 1\nrules safe open ordinary\nseed 1\nlayout 1 1\n.*\n2.500 open 1 1\n";
    for _ in 0..2 {
        fs::write(home.path().join("games/0000000000000001.game"), journal).unwrap();
        let best = Terminal::at_prompt(home.path(), "").ask("best");
        assert!(
            best.contains("Won 1 of 1")
                && best.contains("0:02.50")
                && journals(home.path()).is_empty(),
            "{best}"
        );
    }
}

#[test]
fn past_twenty_games_the_one_with_the_fewest_moves_goes() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::at_prompt(home.path(), "--reader");
    for mines in 1..=20 {
        let said = ask_all(
            &mut terminal,
            &[&format!("new 9 9 {mines}"), if mines == 7 { "flag 1 1" } else { "flag 1 1, 1 2" }],
        );
        assert!(!said.contains("dropped"));
    }
    assert_has(&ask_all(&mut terminal, &["army two", "flip 1 1"]), "dropped: 9 x 9, 7 mines");
    let games = terminal.ask("games");
    assert!(
        games.starts_with("1. Army chess")
            && games.contains("20. 9 x 9, 1 mine,")
            && journals(home.path()).len() == 20,
        "{games}"
    );
    assert_has(&terminal.ask("resume 20"), "Mines 1 ");
}

#[test]
fn settings_last_and_an_option_wins_over_them() {
    let home = tempdir().unwrap();
    ask_all(&mut Terminal::at_prompt(home.path(), ""), &["set no-guess on", "8", "1"]);
    assert_has(&Terminal::at_prompt(home.path(), "").ask("1"), "无猜");
    assert_has(
        &Terminal::at_prompt(home.path(), "--lang en --first any").ask("1"),
        "10 mines, first any.",
    );
}

/// Every later release must open these. Add fixtures for a new version; never change one.
#[test]
fn the_players_data_of_version_1_opens_whole() {
    let (home, fixtures) = (tempdir().unwrap(), in_project("tests/fixtures/v1/home"));
    fs::create_dir(home.path().join("games")).unwrap();
    for path in journals(&fixtures)
        .into_iter()
        .chain(["settings", "records", "history"].map(|name| fixtures.join(name)))
    {
        fs::copy(&path, home.path().join(path.strip_prefix(&fixtures).unwrap())).unwrap();
    }
    let mut terminal = Terminal::start(home.path(), "");
    let said = terminal.until_prompt()
        + &ask_all(&mut terminal, &["\x1b[A", "set", "resume 1", "redo", "resume 2", "redo"]);
    for part in [
        "Won 2 of 3",
        "0:31.25",
        "(paused or resumed)",
        "win       flags",
        "Played again: flag 9 9",
        "Played again: flip 2 2",
        "Time 0:12",
    ] {
        assert_has(&said, part);
    }
    assert!(!said.contains("Warning"), "{said}");
}

#[test]
fn a_later_releases_settings_are_kept_and_ignored() {
    let home = tempdir().unwrap();
    let (path, later) = (home.path().join("settings"), "mineline settings 1\nfair on\nlang fr\n");
    fs::write(&path, format!("{later}win flags\n")).unwrap();
    let mut terminal = Terminal::start(home.path(), "");
    let said = terminal.until_prompt() + &ask_all(&mut terminal, &["1", "set win open"]);
    assert!(said.contains("win flags") && !said.contains("Warning"), "{said}");
    assert_eq!(fs::read_to_string(path).unwrap(), format!("{later}win open\n"));
}

#[test]
fn trying_flags_earns_no_best_time_and_a_flag_starts_the_clock() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::at_prompt(home.path(), "--first any --win flags");
    for _ in 0..6 {
        let tries = ["new 1 2 1", "flag 1 1", "unflag 1 1", "flag 1 2"];
        let said = ask_all(&mut terminal, &tries);
        assert!(said.contains("That is help") && said.contains("You win"), "{said}");
    }
    assert_has(&terminal.ask("best"), "No results yet");
    ask_all(&mut terminal, &["new 9 9 10", "flag 1 1", "unflag 1 1"]);
    std::thread::sleep(Duration::from_millis(1100));
    assert!(number_after(&terminal.ask("show"), "Time 0:") >= 1);
}

#[test]
fn an_ending_and_the_best_times_agree_on_a_win_by_flags() {
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join("games")).unwrap();
    let journal = "mineline journal 1\nmines 1 5 1\nrules safe flags ordinary\nseed 1\nlayout 1 1\n.*...\n0.000 open 1 1\n2.000 clock\n";
    fs::write(home.path().join("games/0000000000000001.game"), journal).unwrap();
    let mut terminal = Terminal::at_prompt(home.path(), "");
    let (ending, best) = (ask_all(&mut terminal, &["6", "flag 1 2"]), terminal.ask("best"));
    let speed = |text: &str| text.split_once("3BV/s ").unwrap().1[..4].to_owned();
    assert!(ending.contains("3BV 1/2") && best.contains("3BV 1 "), "{ending}{best}");
    assert_eq!(speed(&ending), speed(&best));
}

#[test]
fn a_game_dated_in_the_future_does_not_stay_the_latest() {
    let home = home_with_a_game();
    let file = fs::File::options().write(true).open(journals(home.path()).remove(0)).unwrap();
    file.set_modified(std::time::SystemTime::now() + Duration::from_secs(86_400)).unwrap();
    let mut terminal = Terminal::at_prompt(home.path(), "");
    ask_all(&mut terminal, &["2", "flag 1 1"]);
    terminal.quit();
    assert_has(&Terminal::at_prompt(home.path(), "").ask("6"), "Resumed: Intermediate");
}

#[test]
fn what_a_kill_leaves_behind_is_removed() {
    let home = home_with_a_game();
    let leftovers = [".mineline-1.tmp", "games/.mineline-2.tmp", "games/00000000000000aa.lock"];
    leftovers.iter().for_each(|name| fs::write(home.path().join(name), "x").unwrap());
    let in_use = fs::File::create(home.path().join(".mineline-3.tmp")).unwrap();
    in_use.lock().unwrap();
    Terminal::at_prompt(home.path(), "").quit();
    assert_eq!(files_in(home.path(), "tmp"), [home.path().join(".mineline-3.tmp")]);
    assert_eq!((files_in(home.path(), "lock").len(), journals(home.path()).len()), (0, 1));
}

/// The move off the board shows whether the journal is played.
#[test]
fn a_large_game_is_listed_without_being_played_again() {
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join("games")).unwrap();
    let moves = "0.000 flag 1 1\n0.000 undo\n".repeat(2000) + "1.000 flag 1 1, flag 99 99\n";
    let journal =
        format!("mineline journal 1\nmines 9 9 10\nrules opening open ordinary\nseed 1\n{moves}");
    fs::write(home.path().join("games/0000000000000001.game"), journal).unwrap();
    let mut terminal = Terminal::at_prompt(home.path(), "");
    assert_has(&terminal.ask("games"), "1. Beginner 9 x 9, 10 mines, 2 moves  Time 0:01");
    assert_has(&ask_all(&mut terminal, &["resume", "games"]), "set aside");
}

/// Every later release must open these too.
#[test]
fn the_players_data_of_version_2_opens_whole() {
    let (home, fixtures) = (tempdir().unwrap(), in_project("tests/fixtures/v2/home"));
    fs::create_dir(home.path().join("games")).unwrap();
    for name in ["games/0000000000000001.game", "records", "tips", "progress"] {
        fs::copy(fixtures.join(name), home.path().join(name)).unwrap();
    }
    let mut terminal = Terminal::at_prompt(home.path(), "");
    let said = ask_all(&mut terminal, &["best", "resume", "new expert"]);
    for part in [
        "10 mines, auto-chord\n  Won 1 of 1",
        "10 mines\n  Won 0 of 1",
        "  1  1  1  .",
        "10 mines, no-guess, grade 3",
        "last 1 won: 0:20.00; before, 0:30.00",
        "efficiency: 80%; before, 50%",
        "in the last 1: 0.0; before, 2.0",
        "Lessons: 1 of",
        "grade 2 1/2",
        "drill mistakes: 1.",
        "Daily boards: won 1 of 2",
    ] {
        assert_has(&said, part);
    }
    assert!(!said.contains("Warning") && !said.contains("set letters on"), "{said}");
}

#[test]
fn the_records_keep_their_version_until_a_rule_needs_the_next() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::at_prompt(home.path(), "");
    for (new, version, lines) in [(WIN[0], 1, 2), ("new auto-chord", 2, 3), (WIN[0], 2, 4)] {
        ask_all(&mut terminal, &[new, WIN[1]]);
        let records = fs::read_to_string(home.path().join("records")).unwrap();
        assert!(records.starts_with(&format!("mineline records {version}\n")), "{records}");
        assert_eq!(records.lines().count(), lines);
    }
}

#[test]
fn a_large_game_that_had_ended_at_a_kill_is_not_offered() {
    let home = home_with_a_game();
    let mut terminal = Terminal::at_prompt(home.path(), "--reader");
    ask_all(&mut terminal, &["new 200 200 9000 first any seed 1", "flag 1 1"]);
    assert_has(&terminal.ask("open 100 1-200"), "You lose");
    terminal.signal(Signal::SIGKILL);
    terminal.until_end();
    assert_has(&Terminal::at_prompt(home.path(), "").ask("resume"), "Flags 3");
}

#[test]
fn the_place_in_the_lessons_is_remembered_and_only_a_newcomer_is_pointed_to_them() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::start(home.path(), "");
    assert_has(&terminal.until_prompt(), "New to Minesweeper?");
    assert_has(&ask_all(&mut terminal, &["10", "1 4", "2 4", ""]), "Lesson 2 of");
    terminal.signal(Signal::SIGKILL);
    terminal.until_end();
    let mut terminal = Terminal::start(home.path(), "");
    assert!(!terminal.until_prompt().contains("New to") && journals(home.path()).is_empty());
    assert_has(&terminal.ask("learn"), "Lesson 2 of");
}

#[test]
fn only_the_first_try_at_todays_board_counts_and_it_extends_the_streak() {
    let (home, today) = (tempdir().unwrap(), chrono::Utc::now().date_naive());
    let yesterday = today.pred_opt().unwrap().format("%Y%m%d");
    let progress =
        format!("mineline progress 1\ndaily 1 begun {yesterday}\ndaily 1 ended 9000 alone plain\n");
    fs::write(home.path().join("progress"), progress).unwrap();
    let (_, layout) =
        mineline::deal::daily(today.format("%Y%m%d").to_string().parse().unwrap()).unwrap();
    let safe = layout.size().cells().filter(|&cell| !layout.is_mine(cell));
    let win = safe.fold("open".to_owned(), |line, cell| format!("{line} {cell}"));
    let start = || {
        let mut terminal = Terminal::start_with(home.path(), "--reader", &[("TZ", "UTC")]);
        terminal.until_prompt();
        terminal
    };
    let mut terminal = start();
    assert_has(&terminal.ask("daily 2999-01-01"), "has not come yet");
    ask_all(&mut terminal, &["12", &format!("mark {}", layout.mines().next().unwrap())]);
    terminal.quit();
    let mut terminal = start();
    assert_has(&terminal.ask("daily"), "Resumed: Daily board");
    assert_has(&terminal.ask(&win), ", streak 2");
    let again = ask_all(&mut terminal, &["daily", &win, "best"]);
    for part in ["is practice", "No results yet", "Daily boards: won 2 of 2. Streak 2."] {
        assert_has(&again, part);
    }
}
