//! Runs each `tests/scripts/NAME.txt` and compares its output with `NAME.out`.
//!
//! Comments in a script set it up: `# options: ...` gives the options, `# file: NAME` starts a file
//! in its folder, and each `#| ` line is a line of that file. `BLESS=1` writes the `.out` files.

use crate::support::{compare_or_bless, files_in, in_project, mineline, run_command};
use std::fs;
use std::io::Write;

#[test]
fn each_script_gives_its_expected_output() {
    let scripts = files_in(&in_project("tests/scripts"), "txt");
    assert!(!scripts.is_empty());
    let mut mismatches = Vec::new();
    for path in scripts {
        let script = fs::read_to_string(&path).unwrap();
        let folder = tempfile::tempdir().unwrap();
        let mut options = "";
        let mut file = None;
        for line in script.lines() {
            if let Some(given) = line.strip_prefix("# options:") {
                options = given;
            } else if let Some(name) = line.strip_prefix("# file: ") {
                file = Some(fs::File::create(folder.path().join(name)).unwrap());
            } else if let Some(content) = line.strip_prefix("#| ") {
                writeln!(file.as_mut().expect("no `# file:` line"), "{content}").unwrap();
            }
        }
        // On Windows, a file that is open cannot always be replaced.
        drop(file);
        let mut command = mineline(options);
        command.current_dir(&folder);
        let run = run_command(command, script.as_bytes());
        let expected = path.with_extension("out");
        let actual = format!("{}[exit status {}]\n", run.output, run.status);
        let recorded = fs::read_to_string(&expected).unwrap_or_default();
        mismatches.extend(compare_or_bless(&expected, &recorded, &actual));
    }
    assert!(mismatches.is_empty(), "{}", mismatches.join("\n\n"));
}

#[test]
fn the_example_scripts_end_as_their_names_say() {
    for (name, ending) in [
        ("win", "You win!"),
        ("lose", "You lose."),
        ("fixed-board", "You win!"),
        ("army", "Red wins"),
    ] {
        let mut command = mineline(&format!("--strict examples/{name}.txt"));
        command.current_dir(in_project(""));
        let run = run_command(command, b"");
        assert!(run.status == 0 && run.output.contains(ending), "{name}: {}", run.output);
    }
}
