//! The preview agrees with Enter.

use crate::console::shell::{Prediction, entries, preview};
use crate::console::test_shell::TestShell;
use crate::console::words::{Lang, Say};
use mineline::random::Random;

/// Lines whose fate depends on nothing that is hidden. `R` stands for a random digit, and `HOME`
/// for the data folder.
const LINES: &str = "open R R|R R|flag R R|f R R o R R|unflag R R|mark R R|chord R R|Rc|Rde|fRa|open 20 20|\
    undo|undo 3|redo|restart|pause|menu|show|peek|hint|nudge|why R R|why 20 1|odds|auto|review|stats|\
    frontier 20|row 20|col R|look 20 1|view R R|replay|replay 99|replay par|back|code|code ptt|script|save HOME/a|\
    save HOME/taken|export HOME/taken|export HOME/b.mbf|script HOME/taken|load HOME/none|analyze HOME/none|\
    expect won|expect flags 1|expect R R covered|resume|resume 9|games|resume past|resume past R|games past R|help nothing|help flag|\
    new|new 3 3 1|new first any no-guess|set first any|set no-guess on|set no-guess off|set first safe|\
    daily 2099-01-01|daily|learn 99|learn R|drill|drill mistakes|board ####/1211|board 6x3x3/F1H###/11H###/00H###|board ..*/...|board x|\
    army two|flip R R|move R R R R|moves 9 9|accept|draw|resign|pieces|sacrifice R R|1|6|44|\
    auto open 20 20|auto open R R|auto all|next|games 9|best|best expert|set|rules|learn all|decline|save! HOME/a|\
    load HOME/a|load HOME/taken|export! HOME/p.mine|analyze HOME/p.mine|script! HOME/s|dealt ..*/... 1 1|code 1-x|\
    expect board #|expect error off-board open 20 20|expect error flagged show|4hint|Rcf|quit x|analyze x";

fn preview_of(player: &mut TestShell, line: &str) -> String {
    let voice = Lang::En.into();
    match preview(&player.shell, line).prediction {
        Some(Prediction::Will(words)) => format!("-> {}", words.say(voice)),
        Some(Prediction::Refused(words)) => format!("! {}", words.say(voice)),
        Some(Prediction::Unfinished(words)) => format!("... {}", words.say(voice)),
        None => String::new(),
    }
}

#[test]
fn the_lines_name_every_command() {
    for command in entries() {
        let is_named = |line: &str| line.split(' ').next() == Some(command.names[0]);
        assert!(LINES.split('|').any(is_named), "{}", command.names[0]);
    }
}

#[test]
fn a_line_is_previewed_as_refused_exactly_when_enter_refuses_or_holds_it() {
    let lines: Vec<&str> = LINES.split('|').collect();
    let mut random = Random::new(1);
    let mut refusals = 0;
    for run in 0..40 {
        let home = tempfile::tempdir().unwrap();
        std::fs::write(home.path().join("taken"), "no save").unwrap();
        let mut player = TestShell::start(home.path(), &format!("--seed {run}"));
        let mut played = Vec::new();
        for _ in 0..80 {
            let line = lines[random.below(lines.len())];
            let digit = |c| if c == 'R' { char::from(b'1' + random.below(6) as u8) } else { c };
            let line = line
                .chars()
                .map(digit)
                .collect::<String>()
                .replace("HOME", home.path().to_str().unwrap());
            let stored =
                |player: &TestShell| player.shell.session.as_ref().map(|it| it.save_text());
            let before = stored(&player);
            let previewed = preview_of(&mut player, &line);
            assert_eq!(stored(&player), before, "the preview of {line} changed the game");
            let answer = player.shell.answer(&line).unwrap();
            played.push(line);
            // A move made while looking back is previewed as what it does: it returns to the game.
            let returns = previewed.starts_with("-> return to the game");
            let is_refused = answer
                .map_or(true, |reply| reply.is_held_back || reply.stopped.is_some() && !returns);
            refusals += usize::from(is_refused);
            assert_eq!(
                previewed.starts_with(['!', '.']),
                is_refused,
                "{previewed} after {played:?}"
            );
        }
    }
    assert!((600..2600).contains(&refusals), "{refusals}");
}

#[test]
fn a_later_verb_on_a_flagged_cell_is_previewed_as_stopping_the_line() {
    let home = tempfile::tempdir().unwrap();
    let mut player = TestShell::start(home.path(), "--seed 1");
    player.ask_all(&["open 3 4", "flag 7 7"]);
    assert!(
        preview_of(&mut player, "o 1 1 o 7 7").starts_with("! only open (1,1). (7,7) has a flag")
    );
    assert!(preview_of(&mut player, "o 3 4 o 7 7").starts_with("! (7,7) has a flag"));
    assert_eq!(
        preview_of(&mut player, "o 1 1 u 7 7 o 7 7"),
        "-> open (1,1), then unflag (7,7), then open (7,7)"
    );
}

#[test]
fn a_huge_range_is_previewed_from_a_sample() {
    let home = tempfile::tempdir().unwrap();
    let mut player = TestShell::start(home.path(), "--rows 2000 --cols 1999 --mines 1");
    assert_eq!(preview_of(&mut player, "f 1-2000 1-1999"), "-> play 3998000 cells");
    assert!(preview_of(&mut player, "f 1-2000 1-2000").contains("off the board"));
}

#[test]
fn the_preview_of_a_move_on_a_position_does_not_depend_on_the_draw() {
    let lines = ["open 1 6", "open 1 1", "chord 1 2", "flag 1 4, 1 5", "o 1 6 c 1 6", "auto all"];
    let previews = |seed: u64| {
        let home = tempfile::tempdir().unwrap();
        let options = format!("--seed {seed} --win flags --guesses cruel");
        let mut player = TestShell::start(home.path(), &options);
        player.ask("board 6x3x3/F1H###/11H###/00H###");
        let previews = lines.map(|line| preview_of(&mut player, line));
        assert!(player.shell.session.unwrap().current.mines().is_err());
        previews
    };
    let first = previews(0);
    assert_eq!(first[0], "-> open (1,6)");
    for seed in 1..20 {
        assert_eq!(previews(seed), first);
    }
}
