//! What a player is told of their progress: weak spots, weeks, pace and the time of a drill.

use crate::console::test_shell::TestShell;
use crate::store::{GameResult, Record, clock};
use mineline::mines::Level;
use std::time::{Duration, SystemTime};

#[test]
fn guesses_at_one_pattern_make_it_the_weakest_once_there_are_enough() {
    let home = tempfile::tempdir().unwrap();
    let mut player = TestShell::start(home.path(), "");
    // The open row reads 1 1 1 1 1, so the middle cell above it is safe by 1-1.
    let game = ["board .*..*/...../.....", "open 3 1", "open 1 2"];
    for _ in 0..5 {
        assert!(player.ask("best patterns").contains("Too few"));
        assert!(!player.ask("best").contains("weakest"));
        player.ask_all(&game);
    }
    player.quit();
    let mut player = TestShell::start(home.path(), "");
    let table = player.ask("best patterns");
    let row: Vec<&str> =
        table.lines().find(|it| it.starts_with("1-1")).unwrap().split_whitespace().collect();
    assert_eq!((row[1], row[4]), ("5", "100%"), "{table}");
    assert!(player.ask("best").trim_end().ends_with("drill 1-1"));
}

#[test]
fn weeks_stand_side_by_side() {
    let home = tempfile::tempdir().unwrap();
    let mut player = TestShell::start(home.path(), "");
    let won = |seconds| GameResult::Won {
        time: Duration::from_secs(seconds),
        bbbv: 20,
        interrupted: false,
    };
    for (id, (days_ago, result)) in (1..).zip([(14, won(40)), (14, GameResult::Lost), (0, won(10))])
    {
        let when = SystemTime::now() - Duration::from_secs(days_ago * 86_400);
        let record = Record { id, when, setup: Level::Beginner.setup(), result };
        player.shell.store.get_mut().as_mut().unwrap().record(&record);
    }
    let said = player.ask("best beginner").split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(
        said.contains("Games 2 1 Won 50% 100% Mean time 40.0 s 10.0 s 3BV/s 0.50 2.00"),
        "{said}"
    );
}

#[test]
fn a_drill_is_timed_from_when_it_is_shown() {
    let home = tempfile::tempdir().unwrap();
    let mut player = TestShell::start(home.path(), "");
    for drill in ["drill chain seed 2", "drill 1-1", "drill guess"] {
        let shown = player.ask(drill);
        clock::advance(Duration::from_secs(3));
        let mut cells = (0..81).map(|place| format!("open {} {}", place / 9 + 1, place % 9 + 1));
        let said =
            cells.find_map(|line| Some(player.ask(&line)).filter(|it| it.contains("answered in")));
        assert!(said.as_ref().is_some_and(|it| it.contains("0:03.00")), "{shown}{said:?}");
    }
}

#[test]
fn a_loss_tells_how_far_it_got_and_its_pace() {
    for fatal in ["open 2 1", "flag 1 1 chord 1 2"] {
        let home = tempfile::tempdir().unwrap();
        let mut player = TestShell::start(home.path(), "");
        player.ask_all(&["new beginner seed 1", "open 3 4"]);
        clock::advance(Duration::from_secs(2));
        let said = player.ask(fatal);
        assert!(said.contains("11% done, on pace for 0:18."), "{said}");
    }
}

#[test]
fn moves_after_a_restart_show_no_weak_spot() {
    let home = tempfile::tempdir().unwrap();
    let mut player = TestShell::start(home.path(), "");
    for _ in 0..5 {
        player.ask_all(&["board .*..*/...../.....", "open 3 1", "restart", "open 3 1", "open 1 2"]);
    }
    assert!(player.ask("best patterns").contains("Too few"));
}

#[test]
fn a_streak_is_at_stake_only_in_a_begun_game_after_a_win() {
    let home = tempfile::tempdir().unwrap();
    let mut player = TestShell::start(home.path(), "");
    player.ask_all(&["new expert", "open 8 15"]);
    assert_eq!(player.shell.streak_at_stake(), None);
    player.ask("new expert");
    let result = GameResult::Won { time: Duration::from_secs(90), bbbv: 150, interrupted: false };
    let win = Record { id: 1, when: SystemTime::now(), setup: Level::Expert.setup(), result };
    player.shell.store.get_mut().as_mut().unwrap().record(&win);
    assert_eq!(player.shell.streak_at_stake(), None);
    player.ask("open 8 15");
    assert_eq!(player.shell.streak_at_stake(), Some(1));
}
