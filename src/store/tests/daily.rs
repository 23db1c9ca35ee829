//! Tries at the daily boards. The simulated clock starts at noon on Saturday 2026-03-14.

use super::support::{assert_has, journals};
use crate::console::TestShell;
use crate::store::clock;
use mineline::deal::DailyLevel::{self, Expert, Intermediate};
use std::fs;
use std::path::Path;
use std::time::{Duration, SystemTime};
use tempfile::{TempDir, tempdir};

const TODAY: u32 = 20260314;
const HOUR: u64 = 3600;

fn wait(seconds: u64) {
    clock::advance(Duration::from_secs(seconds));
}

/// One line that wins the board.
fn win(level: DailyLevel, date: u32) -> String {
    let (_, layout) = level.board(date).unwrap();
    let safe = layout.size().cells().filter(|&cell| !layout.is_mine(cell));
    safe.fold("open".to_owned(), |line, cell| format!("{line} {cell}"))
}

fn start(home: &TempDir) -> TestShell {
    TestShell::start(home.path(), "")
}

fn progress(home: &TempDir) -> String {
    fs::read_to_string(home.path().join("progress")).unwrap()
}

/// A data folder in which yesterday's board was won.
fn home_with_a_streak() -> TempDir {
    let home = tempdir().unwrap();
    let text = "mineline progress 1\ndaily 1 begun 20260313\ndaily 1 ended 9000 alone plain\n";
    fs::write(home.path().join("progress"), text).unwrap();
    home
}

fn home_from_fixture(name: &str) -> TempDir {
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name);
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join("games")).unwrap();
    for path in journals(&fixture).into_iter().chain([fixture.join("progress")]) {
        fs::copy(&path, home.path().join(path.strip_prefix(&fixture).unwrap())).unwrap();
    }
    home
}

#[test]
fn the_clock_starts_when_the_board_is_shown_and_only_the_first_try_counts() {
    let home = home_with_a_streak();
    let mut shell = start(&home);
    assert_has(&shell.greeting, "Daily board today: not played yet. Streak 1.");
    assert_has(&shell.ask("daily 2999-01-01"), "has not come yet");
    shell.ask("12");
    wait(75);
    let share = "mineline daily 2026-03-14: won in 1:15.00, streak 2\n";
    assert_has(&shell.ask(&win(Intermediate, TODAY)), share);
    assert!(progress(&home).starts_with("mineline progress 2\n"));

    let again = shell.ask("daily");
    assert_has(&again, share);
    assert_has(&again, "is practice");
    assert_has(&shell.ask(&win(Intermediate, TODAY)), "is practice");
    assert_has(&shell.ask("best"), "Daily boards: won 2 of 2. Streak 2.");
    assert_has(&shell.ask("menu"), "Daily board today: won in 1:15.00. Streak 2.");
}

#[test]
fn the_expert_board_has_its_own_try_and_streak() {
    let home = home_with_a_streak();
    let mut shell = start(&home);
    shell.ask_all(&["daily", "daily expert"]);
    shell.quit();
    let mut shell = start(&home);
    assert_has(&shell.ask("每日 高级"), "Resumed: Expert daily board 2026-03-14");
    wait(200);
    let ending = shell.ask(&win(Expert, TODAY));
    assert_has(&ending, "daily expert 2026-03-14: won in 3:20.00, paused or resumed, streak 1");
    assert_has(&ending, "ordinary Expert game");
    assert_has(&shell.ask("menu"), "Daily board today: begun. Streak 1.");
    assert!(progress(&home).starts_with("mineline progress 2\n"));
}

#[test]
fn the_line_to_share_tells_of_a_pause_and_of_how_far_a_loss_got() {
    let (_, layout) = Intermediate.board(TODAY).unwrap();
    let home = home_with_a_streak();
    let mut shell = start(&home);
    shell.ask_all(&["daily", "pause", ""]);
    // Every safe cell but one is opened, and 215 of 216 is not yet 100%.
    let mine = layout.mines().next().unwrap();
    let size = layout.size();
    let is_never_flooded = |&cell: &_| {
        layout.number(cell) > Some(0)
            && size.neighbours(cell).all(|it| layout.number(it) != Some(0))
    };
    let last = size.cells().find(is_never_flooded).unwrap();
    for cell in size.cells().filter(|&cell| !layout.is_mine(cell) && cell != last) {
        shell.ask(&format!("open {cell}"));
    }
    let result = "lost, 99% cleared, paused or resumed";
    assert_has(&shell.ask(&format!("open {mine}")), &format!("2026-03-14: {result}\n"));
    assert_has(&start(&home).greeting, &format!("Daily board today: {result}.\n"));
}

#[test]
fn help_before_the_first_move_is_never_forgotten() {
    let helps = ["peek", "hint", "odds", "nudge", "code", "script"];
    for (help, way_back) in helps.into_iter().zip(["daily", "new", "kill"].into_iter().cycle()) {
        let home = tempdir().unwrap();
        let mut shell = start(&home);
        // Help in a try is held back until Enter confirms it.
        shell.ask_all(&["daily", help, ""]);
        if way_back == "kill" {
            drop(shell);
            shell = start(&home);
        } else {
            shell.ask(way_back);
        }
        let ending = shell.ask_all(&["daily", &win(Intermediate, TODAY)]);
        assert_has(&ending, "won in 0:00.00, with help");
        assert!(!ending.contains("streak"), "{help}: {ending}");
    }
}

#[test]
fn a_loaded_save_of_todays_board_is_a_try_with_help() {
    let elsewhere = tempdir().unwrap();
    let save = elsewhere.path().join("save");
    start(&elsewhere).ask_all(&["daily", &format!("save {}", save.display())]);
    let home = tempdir().unwrap();
    let load = format!("load {}", save.display());
    let said = start(&home).ask_all(&[&load, "peek", "daily", &win(Intermediate, TODAY)]);
    assert_has(&said, "won in 0:00.00, with help\n");
}

#[test]
fn a_try_that_is_shown_just_before_midnight_counts() {
    let home = home_with_a_streak();
    let mut shell = start(&home);
    wait(12 * HOUR - 2);
    shell.ask("daily");
    wait(60);
    assert_has(&shell.ask(&win(Intermediate, TODAY)), "2026-03-14: won in 1:00.00, streak 2");
}

#[test]
fn yesterdays_try_can_be_finished_after_todays_and_joins_the_streak() {
    let home = home_with_a_streak();
    start(&home).ask("daily");
    wait(36 * HOUR - 1);
    let mut shell = start(&home);
    assert_has(&shell.greeting, "not played yet. Streak 1.");
    let today = shell.ask("daily");
    assert_has(&today, "Daily board 2026-03-15.");
    assert_has(&today, "if you finish it today: daily 2026-03-14");
    shell.ask_all(&[&win(Intermediate, TODAY + 1), "daily 2026-03-14", &win(Intermediate, TODAY)]);
    assert_has(&shell.ask("menu"), "Streak 3.");
}

#[test]
fn a_try_is_practice_once_the_next_day_has_ended() {
    let home = home_with_a_streak();
    let mut shell = start(&home);
    shell.ask("daily");
    wait(36 * HOUR);
    assert_has(&shell.ask("resume"), "is now practice");
    assert_has(&shell.ask(&win(Intermediate, TODAY)), "is now practice");
    assert_has(&shell.ask("best"), "won 1 of 2. Streak 0.");
    assert!(!shell.ask("daily").contains("Yesterday"));
}

#[test]
fn a_board_that_is_first_shown_a_day_late_is_practice() {
    let home = tempdir().unwrap();
    let mut shell = start(&home);
    assert_has(&shell.ask("daily 2026-03-13"), "is practice");
    assert_has(&shell.ask(&win(Intermediate, TODAY - 1)), "is practice");
    assert!(!shell.ask("best").contains("Daily boards"));
}

/// The journal is written first, so this is all that a kill between the two writes can leave.
#[test]
fn a_journal_without_its_line_of_progress_becomes_the_try() {
    let home = tempdir().unwrap();
    start(&home).ask("daily");
    fs::remove_file(home.path().join("progress")).unwrap();
    let said = start(&home).ask_all(&["daily", &win(Intermediate, TODAY)]);
    assert_has(&said, "Resumed: Daily board");
    assert_has(&said, "streak 1");
}

/// As when the journal could not be written, and the progress file could.
#[test]
fn an_ending_that_the_journal_lacks_still_stands() {
    let home = tempdir().unwrap();
    let mut shell = start(&home);
    shell.ask("daily");
    let journal = &journals(home.path())[0];
    let before = fs::read(journal).unwrap();
    wait(50);
    shell.ask(&win(Intermediate, TODAY));
    drop(shell);
    fs::write(journal, before).unwrap();
    let mut shell = start(&home);
    shell.ask("daily");
    assert_has(&shell.ask(&win(Intermediate, TODAY)), "won in 0:50.00, streak 1");
}

#[test]
fn the_menu_knows_of_a_win_that_a_kill_kept_from_the_progress_file() {
    let home = home_with_a_streak();
    let mut shell = start(&home);
    shell.ask("daily");
    let before = progress(&home);
    wait(50);
    shell.ask(&win(Intermediate, TODAY));
    drop(shell);
    let journal = &journals(home.path())[0];
    fs::write(journal, fs::read_to_string(journal).unwrap().replace("50.000 recorded\n", ""))
        .unwrap();
    fs::write(home.path().join("progress"), before).unwrap();
    assert_has(&start(&home).greeting, "Daily board today: won in 0:50.00. Streak 2.");
}

#[test]
fn a_try_counts_however_many_games_were_begun_since() {
    let home = tempdir().unwrap();
    let mut shell = start(&home);
    shell.ask("daily");
    for _ in 0..22 {
        shell.ask_all(&["new beginner", "flag 1 1, 1 2"]);
    }
    assert_eq!(journals(home.path()).len(), 23);
    assert_has(&shell.ask_all(&["daily", &win(Intermediate, TODAY)]), "streak 1");
}

#[test]
fn a_clock_before_1970_or_in_the_far_future_gives_a_date() {
    let month_at = |time| clock::date_at(time).format("%Y-%m").to_string();
    let days = |count: u64| Duration::from_secs(count * 24 * HOUR);
    assert_eq!(month_at(SystemTime::UNIX_EPOCH - days(15)), "1969-12");
    assert_eq!(month_at(SystemTime::UNIX_EPOCH + days(45)), "1970-02");
    assert_eq!(month_at(SystemTime::UNIX_EPOCH + days(9_000_000)), "9999-12");
}

/// The fixture's unfinished try was begun at its first move, as tries were in its release.
#[test]
fn tries_in_version_1_of_the_progress_file_open_and_count() {
    let home = home_from_fixture("progress-1/daily");
    let mut shell = start(&home);
    assert_has(&shell.greeting, "Daily board today: begun. Streak 1.");
    assert_has(&shell.ask("daily"), "Flags 1");
    shell.ask("unflag 1 1");
    assert_has(&shell.ask(&win(Intermediate, TODAY)), "paused or resumed, streak 2");
    assert_has(&shell.ask("best"), "Daily boards: won 2 of 3. Streak 2.");
}

#[test]
fn an_expert_try_in_version_3_of_the_journal_opens_and_counts() {
    let home = home_from_fixture("v3/home");
    let said = start(&home).ask_all(&["daily expert", &win(Expert, TODAY)]);
    assert_has(&said, "expert 2026-03-14: won in 0:12.50, paused or resumed, streak 2");
}

#[test]
fn the_calendar_has_each_days_result() {
    let home = home_from_fixture("v3/home");
    let calendar = start(&home).ask("best daily");
    for line in [
        "  Week of     Mon      Tue      Wed      Thu      Fri      Sat      Sun\n",
        "  2026-03-09  quit     lost     1:01*    1:02+    1:03     -\n",
        "  2026-03-09  -        -        -        -        4:00     begun\n",
    ] {
        assert_has(&calendar, line);
    }
    assert!(calendar.lines().count() < 24, "{calendar}");
    let by_ear = TestShell::start(home.path(), "--reader").ask("best daily");
    assert_has(&by_ear, "2026-03-10: lost, 43% cleared.\n2026-03-09: quit.\n");
}
