//! Random ways into and out of games, against a model of what each should cost.

use crate::console::test_shell::TestShell;
use crate::store::{GameResult, clock};
use mineline::random::Random;
use std::collections::BTreeMap;
use std::time::Duration;

/// With a flag in the way of the flood, a board without mines has begun and is not won.
const BEGIN: [&str; 3] = ["new 3 3 0", "flag 2 2", "open 1 1"];
const FINISH: &str = "unflag 2 2 open 2 2";

#[derive(Default)]
struct BegunGame {
    is_assisted: bool,
    is_interrupted: bool,
    /// Whether it has cost a streak since it was last played.
    has_ended_streak: bool,
}

#[derive(Default)]
struct Model {
    games: BTreeMap<u64, BegunGame>,
    /// The begun game that the session holds, if it holds one.
    current: Option<u64>,
    streak: usize,
    /// For each recorded win, whether it was interrupted.
    wins: Vec<bool>,
}

impl Model {
    fn turn_to_game(&mut self, id: Option<u64>) {
        for (&other, game) in &mut self.games {
            if Some(other) != id && !game.is_assisted && !game.has_ended_streak {
                game.has_ended_streak = true;
                self.streak = 0;
            }
        }
        self.current = id;
    }

    fn mark_assisted(&mut self, id: u64) {
        let game = self.games.get_mut(&id).unwrap();
        if !game.is_assisted {
            self.streak = 0;
        }
        game.is_assisted = true;
    }

    fn stop_clock(&mut self) {
        if let Some(game) = self.current.and_then(|id| self.games.get_mut(&id)) {
            game.is_interrupted = true;
        }
    }

    fn win(&mut self, id: u64) {
        let game = self.games.remove(&id).unwrap();
        if !game.is_assisted {
            self.streak += 1;
            self.wins.push(game.is_interrupted);
        }
        self.current = None;
    }
}

fn session_id(player: &TestShell) -> u64 {
    player.shell.session.as_ref().unwrap().id()
}

#[test]
fn no_detour_saves_a_streak_hides_a_pause_or_gets_free_help() {
    let mut random = Random::new(1);
    let mut recorded_wins = 0;
    for _ in 0..25 {
        let home = tempfile::tempdir().unwrap();
        let mut player = TestShell::start(home.path(), "");
        let mut model = Model::default();
        let mut choices = Vec::new();
        for _ in 0..25 {
            clock::advance(Duration::from_secs(1));
            let choice = random.below(16);
            choices.push(choice);
            match (choice, model.current) {
                (0..=4, Some(id)) => {
                    assert!(player.ask(FINISH).contains("You win"), "{choices:?}");
                    model.win(id);
                }
                (0..=5, _) => {
                    player.ask_all(&BEGIN);
                    model.games.insert(session_id(&player), BegunGame::default());
                    model.turn_to_game(Some(session_id(&player)));
                }
                (6..=9, _) if !model.games.is_empty() => {
                    player.ask(&format!("resume {}", 1 + random.below(model.games.len())));
                    let id = session_id(&player);
                    if model.current != Some(id) {
                        model.turn_to_game(Some(id));
                        model.stop_clock();
                        model.games.get_mut(&id).unwrap().has_ended_streak = false;
                    }
                }
                (10, _) => {
                    player.ask(["drill", "learn"][random.below(2)]);
                    model.current = None;
                }
                (11, _) => {
                    player.ask_all(&["board ####/1211", "hint"]);
                    model.current = None;
                }
                (12, Some(id)) => {
                    player.ask("peek");
                    model.mark_assisted(id);
                }
                (12 | 13, _) => {
                    player.ask(
                        ["custom", "settings", "army chess", "menu", "pause"][random.below(5)],
                    );
                    player.ask("show");
                    model.stop_clock();
                }
                (14 | 15, _) => {
                    // Without `quit`, the old copy ends as if it were killed.
                    if choice == 14 {
                        player.ask("quit");
                    }
                    drop(player);
                    player = TestShell::start(home.path(), "");
                    model.current = None;
                }
                _ => {}
            }
            let results = player.shell.store.get_mut().as_mut().unwrap().results_by_board();
            let results = results.into_values().next().unwrap_or_default();
            let wins = results
                .ended
                .iter()
                .map(|record| matches!(record.result, GameResult::Won { interrupted: true, .. }));
            assert_eq!(
                (results.streak, wins.collect()),
                (model.streak, model.wins.clone()),
                "{choices:?}"
            );
        }
        recorded_wins += model.wins.len();
    }
    assert!(recorded_wins > 60, "{recorded_wins}");
}
