//! The tip on `fair` after a game that was lost to a forced guess.

use crate::console::test_shell::TestShell;

const TIP: &str = "set guesses fair";
const FORCED_LOSS: [&str; 3] = ["board *./..", "2 2", "1 1"];

#[test]
fn it_comes_once_over_all_runs_and_only_after_bad_luck() {
    let home = tempfile::tempdir().unwrap();
    let mut player = TestShell::start(home.path(), "");
    let avoidable = player.ask_all(&["new seed 1", "3 4", "2 1"]);
    assert!(avoidable.contains("Avoidable") && !avoidable.contains(TIP), "{avoidable}");
    assert!(player.ask_all(&FORCED_LOSS).contains(TIP));
    player.quit();
    let again = TestShell::start(home.path(), "").ask_all(&FORCED_LOSS);
    assert!(again.contains("Bad luck") && !again.contains(TIP), "{again}");
}

#[test]
fn a_player_who_has_set_the_rule_is_not_told_of_it() {
    let home = tempfile::tempdir().unwrap();
    let ending = TestShell::start(home.path(), "--guesses fair").ask_all(&FORCED_LOSS);
    assert!(ending.contains("Bad luck") && !ending.contains(TIP), "{ending}");
}

#[test]
fn a_much_riskier_guess_than_the_best_does_not_use_it_up() {
    let home = tempfile::tempdir().unwrap();
    let mut player = TestShell::start(home.path(), "");
    let risky = player.ask_all(&["board ***../*.*../....*", "2 2", "1 1"]);
    assert!(risky.contains("Risky") && !risky.contains(TIP), "{risky}");
    assert!(player.ask_all(&FORCED_LOSS).contains(TIP));
}
