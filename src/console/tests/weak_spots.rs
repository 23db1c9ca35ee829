//! `best patterns`, and the weeks of `best LEVEL`.

use crate::console::test_shell::TestShell;
use crate::store::{GameResult, Record};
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
