//! The transcripts in the README and the manual are real, and the manual misses nothing.
//!
//! In a `console` block, each `$ ` line is run by the shell, with the `> ` lines under it as its
//! input. `BLESS=1` writes the output into the page.

use crate::support::{PROGRAM, compare_or_bless, files_in, in_project, run, run_command};
use std::path::Path;
use std::process::Command;

fn run_block(block: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink(in_project("examples"), folder.path().join("examples")).unwrap();
    let path = format!(
        "{}:{}",
        Path::new(PROGRAM).parent().unwrap().display(),
        std::env::var("PATH").unwrap()
    );
    let run_one = |transcript: &str| {
        let line = transcript.lines().next().unwrap();
        let input: String = transcript
            .lines()
            .filter_map(|line| Some(format!("{}\n", line.strip_prefix("> ")?)))
            .collect();
        let mut shell = Command::new("sh");
        shell
            .args(["-c", &line.replace("cargo run --release --", "mineline")])
            .env("PATH", &path)
            .current_dir(&folder);
        format!("$ {line}\n{}", run_command(shell, input.as_bytes()).output)
    };
    format!("\n{block}").split("\n$ ").skip(1).map(run_one).collect()
}

#[test]
fn every_transcript_is_what_the_program_prints() {
    let (mut blocks, mut mismatches) = (0, Vec::new());
    for path in files_in(&in_project("docs"), "md").into_iter().chain([in_project("README.md")]) {
        let page = std::fs::read_to_string(&path).unwrap();
        let mut parts = page.split("```console\n");
        let mut actual = parts.next().unwrap().to_owned();
        for part in parts {
            let (block, rest) = part.split_once("```").unwrap();
            actual += &format!("```console\n{}```{rest}", run_block(block));
            blocks += 1;
        }
        mismatches.extend(compare_or_bless(&path, &page, &actual));
    }
    assert!(blocks > 5);
    assert!(mismatches.is_empty(), "{}", mismatches.join("\n\n"));
}

fn page(name: &str) -> String {
    std::fs::read_to_string(in_project("docs").join(name)).unwrap()
}

#[test]
fn the_manual_has_every_command_of_help_in_both_languages() {
    let english =
        ["playing.md", "coach.md", "learning.md", "army-chess.md", "files.md", "scripting.md"]
            .map(page)
            .concat();
    let help = run("--quiet --lang zh", "help all").output;
    let names: Vec<(&str, &str)> =
        help.split_whitespace().filter_map(|word| word.split_once('/')).collect();
    assert!(names.len() > 45);
    for (chinese, name) in names {
        assert!(
            english.contains(&format!("`{name}`")) || english.contains(&format!("`{name} ")),
            "{name}"
        );
        assert!(page("playing.zh.md").contains(&format!("`{chinese}`")), "{chinese}");
        assert_eq!(run("--strict", format!("help {name}\nhelp {chinese}")).status, 0, "{name}");
    }
}

#[test]
fn the_manual_has_every_option() {
    let help = run("--help", "").output;
    let options: Vec<&str> = help
        .split([' ', ',', '\n'])
        .filter(|word| word.starts_with("--") || *word == "-e")
        .collect();
    assert!(options.len() > 15);
    for option in options {
        assert!(
            page("scripting.md").contains(&format!("`{option}"))
                || page("scripting.md").contains(&format!(" {option} ")),
            "{option}"
        );
    }
}
