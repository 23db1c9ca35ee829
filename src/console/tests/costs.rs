//! What makes a game assisted, and the warnings before it does.

use crate::console::test_shell::TestShell;
use std::fs;
use tempfile::{TempDir, tempdir};

struct Player {
    shell: TestShell,
    home: TempDir,
}

impl Player {
    fn after(lines: &[&str]) -> Self {
        let home = tempdir().unwrap();
        let mut player = Self { shell: TestShell::start(home.path(), ""), home };
        for line in lines {
            player.ask(line);
        }
        player
    }

    /// An opening never wins so large a board.
    fn in_a_game() -> Self {
        Self::after(&["expert", "open 8 15"])
    }

    /// `~` stands for the data folder.
    fn ask(&mut self, line: &str) -> String {
        let answer = self.shell.ask(&line.replace('~', self.home.path().to_str().unwrap()));
        answer.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    fn game_counts(&self) -> bool {
        self.shell.shell.session.as_ref().unwrap().counts()
    }
}

#[test]
fn a_save_and_an_exported_position_are_no_help() {
    let mut player = Player::in_a_game();
    assert!(player.ask("save ~/g").starts_with("Saved"));
    assert!(player.ask("export ~/g.mine").starts_with("Exported"));
    assert!(player.game_counts());
}

#[test]
fn a_board_that_is_not_the_games_costs_nothing() {
    let mut player = Player::in_a_game();
    for line in ["analyze", "", "board ####/1211", "hint", "board ..*/...", "resume"] {
        assert!(!player.ask(line).contains("unfinished"), "{line}");
    }
    assert!(player.game_counts());
}

#[test]
fn a_copy_makes_its_own_game_assisted_and_no_other() {
    for (write, read) in [
        ("save ~/g", "load ~/g"),
        ("export ~/g.mine", "load ~/g.mine"),
        ("export ~/g.mine", "analyze ~/g.mine"),
    ] {
        for detour in ["show", "learn"] {
            let mut player = Player::after(&["new 30 16 99", "open 15 8", "expert", "open 8 15"]);
            player.ask(write);
            player.ask(detour);
            assert_eq!(player.ask(read).matches("which is now assisted").count(), 1, "{read}");
            let games = player.shell.shell.store.get_mut().as_mut().unwrap().games();
            let counting: Vec<_> = games.iter().filter(|it| it.summary.counts).collect();
            assert_eq!(counting.len(), 1, "{read} after {detour}");
            assert_eq!(counting[0].summary.game_lines[1], "30");
        }
    }
}

#[test]
fn a_save_from_before_the_first_cell_is_a_copy_too() {
    let mut player = Player::after(&["expert", "flag 1 1", "save ~/g"]);
    assert!(player.ask("load ~/g").contains("which is now assisted"));
}

#[test]
fn the_layout_of_a_game_is_a_copy() {
    let mut player = Player::in_a_game();
    player.ask("save ~/g");
    let save = fs::read_to_string(player.home.path().join("g")).unwrap();
    let rows: Vec<&str> = save.lines().filter(|line| line.starts_with(['.', '*'])).collect();
    assert!(player.ask(&format!("board {}", rows.join("/"))).contains("which is now assisted"));
}

#[test]
fn help_that_does_not_look_like_help_is_held_once() {
    for line in ["review", "code", "code ptt", "script", "script ~/s", "export ~/g", "save -"] {
        for confirmation in ["", line] {
            let mut player = Player::in_a_game();
            assert!(
                player.ask(line).contains("Held back. That would keep this game out"),
                "{line}"
            );
            assert!(player.game_counts() && !player.home.path().join("g").exists());
            assert!(player.ask(confirmation).contains("now assisted"), "{line}");
            assert!(!player.ask("code").contains("Held back"));
        }
    }
    assert!(!Player::in_a_game().ask("hint").contains("Held back"));
}

#[test]
fn in_a_daily_try_all_help_is_held_once() {
    let help = "hint|nudge|why 1 1|odds|auto|undo|restart|peek|code|script|export ~/g|\
        load ~/g.mine|analyze ~/g.mine";
    for line in help.split('|') {
        let mut player = Player::after(&["daily", "flag 1 1", "export ~/g.mine"]);
        assert!(player.ask(line).contains("not count for your streak"), "{line}");
        assert!(player.game_counts());
        assert!(player.ask("").contains("now assisted"), "{line}");
    }
    assert!(!Player::after(&["daily 2026-01-01"]).ask("hint").contains("Held back"));
}

#[test]
fn a_save_replaces_only_an_earlier_save_of_its_game() {
    let mut player = Player::after(&["new seed 1", "save ~/g", "open 3 4"]);
    for line in ["flag 1 1", "undo", "flag 9 9", "load ~/g", "undo", "flag 8 1"] {
        player.ask(line);
        assert!(player.ask("save ~/g").starts_with("Saved"), "after {line}");
    }
    let saved = fs::read(player.home.path().join("g")).unwrap();
    for other in [["new", "open 3 4"], ["new seed 1", "open 3 4"], ["army two", "1 1"]] {
        player.ask(other[0]);
        player.ask(other[1]);
        assert!(player.ask("save ~/g").contains("not an earlier save of this game"), "{other:?}");
    }
    assert_eq!(fs::read(player.home.path().join("g")).unwrap(), saved);
    assert!(player.ask("save! ~/g").starts_with("Saved"));
}

#[test]
fn a_resumed_game_still_knows_its_own_save() {
    let mut player = Player::after(&["expert", "open 8 15", "flag 1-16 1-30", "save ~/g"]);
    for line in ["undo", "mark 1-16 1-30", "quit"] {
        player.ask(line);
    }
    player.shell = TestShell::start(player.home.path(), "");
    player.ask("resume");
    assert!(player.ask("save ~/g").starts_with("Saved"));
}

#[test]
fn a_held_line_lets_no_other_through() {
    let mut player = Player::after(&["daily", "export ~/g.mine", "analyze ~/g.mine"]);
    assert!(player.ask("load ~/g.mine").contains("Held back") && player.game_counts());
}

#[test]
fn a_copy_of_a_game_that_is_open_elsewhere_is_refused() {
    let player = Player::after(&["expert", "open 8 15", "save ~/g"]);
    let mut other = TestShell::start(player.home.path(), "");
    let answer = other.ask(&format!("load {}", player.home.path().join("g").display()));
    assert!(answer.contains("open in another mineline"), "{answer}");
}
