//! `examples/classic.rs` is the same game as mineline: the same moves give the same boards.

use crate::support::{Run, example, in_project, mineline, run_command, seeded};
use proptest::prelude::*;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

const HEADER: &str = "     1  2  3  4  5  6  7  8  9";

/// The mine at (1,2) walls in (1,1), and all the other safe cells open in one flood.
const LAYOUT: &str = "\
.*.......
.........
.........
.........
.........
.........
.........
.........
........*
";

static EXAMPLE: LazyLock<PathBuf> = LazyLock::new(|| example("classic"));

/// Runs `program` with a file that holds `layout` as its last argument.
fn run_on(mut program: Command, layout: &str, input: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("layout.txt");
    std::fs::write(&file, layout).unwrap();
    program.arg(file);
    run_command(program, input.as_bytes())
}

fn classic() -> Command {
    let mut command = Command::new(&*EXAMPLE);
    // On a dumb terminal rustyline prints its prompt even into a pipe, in front of the header.
    command.env("TERM", "xterm");
    command
}

/// Each board in `output` with its header, and each line that ends a game.
fn boards_and_endings(output: &str) -> Vec<String> {
    let lines: Vec<&str> = output.lines().map(str::trim_end).collect();
    let mut found = Vec::new();
    for (index, &line) in lines.iter().enumerate() {
        if line == HEADER {
            found.push(lines[index..index + 10].join("\n"));
        } else if line == "You win!" || line.ends_with("You lose.") {
            found.push(line.to_owned());
        }
    }
    found
}

/// Plays `moves` in both programs, and returns the boards and the ending on which they agree.
#[track_caller]
fn play_both(layout: &str, moves: &str) -> Vec<String> {
    let example = run_on(classic(), layout, &format!("1\n{moves}\n"));
    let program = run_on(mineline("--load"), layout, &format!("{moves}\n"));
    assert_eq!(example.status, 0, "{}", example.output);
    let shown = boards_and_endings(&example.output);
    assert_eq!(shown, boards_and_endings(&program.output), "{layout}\n{moves}");
    shown
}

#[test]
fn a_win_flags_the_mines() {
    let shown = play_both(LAYOUT, "open 5 5\nopen 1 1");
    assert_eq!(shown.len(), 4);
    assert!(shown[2].contains("  1 (1) F  1  ."), "{}", shown[2]);
    assert_eq!(shown[3], "You win!");
}

#[test]
fn a_loss_shows_the_mines_and_the_wrong_flags() {
    let shown = play_both(LAYOUT, "flag 1 1\nopen 5 5\nopen 1 2");
    assert!(shown[3].contains("  1  X (@) 1") && shown[3].ends_with("1  *"), "{}", shown[3]);
    assert_eq!(shown[4], "Boom! (1,2) was a mine. You lose.");
    let shown = play_both(LAYOUT, "flag 9 9\nopen 1 2");
    assert!(shown[2].ends_with("#  F"), "{}", shown[2]);
}

#[test]
fn a_flood_stops_at_flags() {
    let wall: String = (1..=9).map(|col| format!("flag 5 {col}\n")).collect();
    let shown = play_both(LAYOUT, &format!("{wall}open 3 5\nunflag 5 5\nopen 5 5"));
    assert!(shown[10].contains("  6  #  #  #  #  #  #  #  #  #"), "{}", shown[10]);
    assert!(shown[12].contains("  5  F  F  F  F (.) F  F  F  F\n  6  .  ."), "{}", shown[12]);
}

#[test]
fn a_rejected_move_changes_nothing() {
    let rejected = [
        ("open 1 2", "(1,2) has a flag"),
        ("open 0 1", "off the board"),
        ("flag 1 10", "off the board"),
        ("open 99999999999999999999 1", "The row must be a number"),
        ("open 1 x", "The column must be a number"),
        ("open 1", "a row and a column"),
        ("jump 1 1", "The commands are"),
    ];
    for (line, error) in rejected {
        let moves = format!("flag 1 2\n{line}\nopen 5 5");
        assert_eq!(play_both(LAYOUT, &moves), play_both(LAYOUT, "flag 1 2\nopen 5 5"), "{line}");
        let output = run_on(classic(), LAYOUT, &format!("1\n{moves}\n")).output;
        assert!(output.contains(error), "{line}: {output}");
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn random_games_give_the_same_boards(
        mines in prop::collection::vec((0..9usize, 0..9usize), 1..15),
        moves in prop::collection::vec(("open|flag|flag|unflag", 0..=10, 0..=10), 1..60),
    ) {
        let mut rows = [['.'; 9]; 9];
        for (row, col) in mines {
            rows[row][col] = '*';
        }
        let layout = rows.map(String::from_iter).join("\n");
        let moves: Vec<String> =
            moves.iter().map(|(verb, row, col)| format!("{verb} {row} {col}")).collect();
        prop_assert!(!play_both(&layout, &moves.join("\n")).is_empty());
    }
}

#[test]
fn the_menu_plays_on_1_and_quits_on_0() {
    let run = run_on(classic(), LAYOUT, "7\n1\nopen 1 2\n0\n1\n");
    assert!(run.output.contains("Type 1 to play or 0 to quit."));
    assert_eq!(boards_and_endings(&run.output).len(), 3, "{}", run.output);
    assert_eq!(run.status, 0);
}

#[test]
fn without_a_file_there_are_ten_mines() {
    let every_cell: String =
        (0..81).map(|n| format!("open {} {}\n", n / 9 + 1, n % 9 + 1)).collect();
    let run = run_command(classic(), format!("1\n{every_cell}").as_bytes());
    let shown = boards_and_endings(&run.output);
    let last_board = &shown[shown.len() - 2];
    assert_eq!(last_board.matches(['*', '@', 'F']).count(), 10, "{last_board}");
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let cases = [
        (LAYOUT[10..].to_owned(), "must have 9 rows"),
        (LAYOUT.replacen(".*", "*", 1), "Row 1 must have 9 cells"),
        (LAYOUT.replacen('*', "雷", 1), "Row 1 may hold only"),
    ];
    for (layout, error) in cases {
        let run = run_on(classic(), &layout, "1\n");
        assert!(run.status == 1 && run.output.contains(error), "{}", run.output);
    }
}

#[test]
fn the_example_stays_short_and_does_not_use_the_library() {
    let source = std::fs::read_to_string(in_project("examples/classic.rs")).unwrap();
    assert!(source.lines().count() <= 150);
    assert!(!source.contains("mineline::"));
}
