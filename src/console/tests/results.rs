//! `--results`.

use crate::console::results;
use crate::console::test_shell::TestShell;

#[test]
fn a_game_has_one_row_whether_its_moves_or_only_its_record_are_kept() {
    let home = tempfile::tempdir().unwrap();
    let rows = || {
        let mut csv = Vec::new();
        let mut player = TestShell::start(home.path(), "");
        results::write(player.shell.store.get_mut().as_mut().unwrap(), &mut csv).unwrap();
        // The date and the seconds vary.
        let row = |line: &str| {
            let fields: Vec<&str> = line.split(',').collect();
            [&fields[1..7], &fields[8..]].concat().join(",")
        };
        String::from_utf8(csv).unwrap().lines().skip(1).map(row).collect::<Vec<_>>()
    };
    let mut player = TestShell::start(home.path(), "");
    player.ask_all(&[
        "new 1 2 1 first safe",
        "open 1 1",
        "army two",
        "resign",
        "board .*.",
        "open 1 2",
    ]);
    player.quit();
    let won = "1,2,1,safe open ordinary,won,false,1,1,1";
    let all = rows();
    assert_eq!((all.len(), all[0].as_str()), (2, won));
    assert!(all[1].ends_with("lost,true,2,1,2"), "{all:?}");
    std::fs::remove_dir_all(home.path().join("past")).unwrap();
    assert_eq!(rows(), [won]);
}
