//! What people type first, what is suggested to them, and what `help` and the lessons tell them.

use crate::support::{Conversation, run};
use serde_json::Value;

/// The JSON reply to the last of the lines, which are separated by slashes.
fn reply(lines: &str) -> Value {
    let mut game = Conversation::new("--json --seed 1");
    lines.split('/').map(|line| game.ask(line)).collect::<Vec<_>>().pop().unwrap()
}

/// What a script of these lines prints, on one line.
fn output(options: &str, lines: &str) -> String {
    run(&format!("--seed 1 {options}"), lines.replace('/', "\n")).output.replace('\n', " ")
}

#[test]
fn an_alias_does_what_its_command_does() {
    #[rustfmt::skip]
    let pairs = [
        ("reveal 3 4", "open 3 4"), ("dig 3 4", "open 3 4"), ("click 3 4", "open 3 4"),
        ("r3d", "open 3 4"), ("play", "new"), ("start expert", "new expert"), ("3d/again", "3d/new"),
        ("3d/play again", "3d/new"), ("3d/标雷 2 1", "3d/flag 2 1"), ("3d/再来一局", "3d/new"),
        ("3d/返回", "3d/menu"), ("怎么玩？", "help"), ("退出游戏", "quit"),
        ("army two/draw/yes", "army two/draw/accept"), ("army two/draw/no", "army two/draw/decline"),
        ("army two/draw/拒绝", "army two/draw/decline"), ("3d/2a/why", "3d/2a/why 2 1"),
        ("8/no-guess on", "8/5"),
    ];
    for (alias, command) in pairs {
        let answer = reply(alias);
        assert_eq!(answer["ok"], true, "{alias}: {answer}");
        assert_eq!(answer, reply(command), "{alias}");
    }
}

#[test]
fn a_declined_draw_is_no_longer_on_offer() {
    assert_eq!(reply("army two/draw/accept")["state"], "draw");
    assert_eq!(reply("army two/draw/decline/accept")["error"], "illegal-move");
    assert_eq!(reply("army two/decline")["error"], "illegal-move");
}

#[test]
fn a_bare_why_needs_a_loss() {
    assert_eq!(reply("3d/why")["error"], "bad-arguments");
}

#[test]
fn a_suggestion_is_a_near_misspelling_of_what_works_now() {
    #[rustfmt::skip]
    let cases = [
        ("3d/flga 2 1", Some("flag")), ("3d/udno", Some("undo")), ("army two/mvoe", Some("move")),
        ("3d/b3", Some("3b")), ("3d/3 b", Some("3b")), ("3d/b 3", Some("3b")),
        ("3d/flag b3", Some("3b")), ("3d/why 3 b", Some("3b")),
        ("3d/solve", None), ("3d/mvoe", None), ("new/udno", None), ("army two/flga", None),
        ("hnit", None), ("3d/2a/flga", None), ("3d/踩雷", None), ("3d/z3", None),
    ];
    for (lines, expected) in cases {
        let said = output("--quiet", lines);
        let suggested = said.split("Did you mean \"").nth(1).and_then(|it| it.split('"').next());
        assert_eq!(suggested, expected, "{lines}: {said}");
    }
    assert!(output("--quiet", "3d/c3").contains("after the row: 3c"));
    assert!(output("--quiet", "no-guess on").contains("is a setting"));
    assert!(output("--quiet", "auto-chord on").contains("is a setting"));
    assert_eq!(reply("auto-chord on")["error"], "bad-arguments");
    assert_eq!(reply("3d/b3")["error"], "unknown-command");
    assert_eq!(reply("3d/3 b")["error"], "bad-arguments");
}

#[test]
fn help_explains_the_words_on_the_screen() {
    #[rustfmt::skip]
    let topics = [
        ("3BV", "fewest clicks"), ("efficiency", "3BV for each click"), ("效率", "3BV for each click"),
        ("mouse", "Right button"), ("reader", "look ROW COL"), ("brackets", "last move"),
        ("seed", "Start a game"), ("1-2-1", "1-2-2-1"),
    ];
    for (topic, part) in topics {
        assert!(output("", &format!("help {topic}")).contains(part), "{topic}");
    }
}

#[test]
fn with_letters_no_message_numbers_a_column() {
    #[rustfmt::skip]
    let cases = [
        ("3d/nudge", "columns a to "), ("3d/col 2", "Column b"), ("3d/row 1", "by column: a"),
        ("3d/10a", "columns a to i"), ("3d/34", "\"3d\""), ("3d/help", "f3d"),
        ("learn 1", "open 1d"), ("learn 1", "column b"), ("new 9 9 10/set reader on/3d", "columns a to"),
    ];
    for (lines, part) in cases {
        let said = output("--letters", lines);
        assert!(said.contains(part), "{lines}: {said}");
    }
}

#[test]
fn a_lesson_that_leaves_safe_cells_does_not_count_them() {
    let said = output("", "learn 4/open 1 3");
    assert!(said.contains("Well done") && !said.contains("to go."), "{said}");
    assert!(output("", "learn 11/f1bd/2bd").contains("Well done"));
    assert!(output("", "learn 12/flag 2 1/chord 2 2/open 1 4, 3 4").contains("Well done"));
    assert!(output("", "learn 13/open 3 3/flag 3 5").contains("set style fast"));
}
