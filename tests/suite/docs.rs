//! The transcripts in the README and the manual are real, and the manual misses nothing.
//!
//! In a `console` block, each `$ ` line is run by the shell with no other input, so a page cannot
//! show piped lines as if they were typed. `BLESS=1` writes the output into the page.

use crate::support::{PROGRAM, compare_or_bless, files_in, in_project, run, run_command};
use std::path::{Path, PathBuf};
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
        let mut shell = Command::new("sh");
        shell
            .args(["-c", &line.replace("cargo run --release --", "mineline")])
            .env("PATH", &path)
            .current_dir(&folder);
        format!("$ {line}\n{}", run_command(shell, b"").output)
    };
    format!("\n{block}").split("\n$ ").skip(1).map(run_one).collect()
}

fn all_pages() -> Vec<PathBuf> {
    let mut pages = files_in(&in_project("docs"), "md");
    pages.push(in_project("README.md"));
    pages
}

#[test]
fn every_transcript_is_what_the_program_prints() {
    let mut blocks = 0;
    let mut mismatches = Vec::new();
    for path in all_pages() {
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
    let english = ["playing.md", "getting-better.md", "army-chess.md", "files.md", "testing.md"]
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
            page("testing.md").contains(&format!("`{option}"))
                || page("testing.md").contains(&format!(" {option} ")),
            "{option}"
        );
    }
}

/// A page without its fenced blocks, where `#`, brackets and backticks are not Markdown.
fn prose(path: &Path) -> String {
    std::fs::read_to_string(path).unwrap().split("```").step_by(2).collect()
}

/// The anchors that GitHub gives to a page's headings.
fn anchors(path: &Path) -> Vec<String> {
    let anchor = |heading: &str| {
        let mut words = heading.trim_start_matches('#').trim().to_lowercase();
        words.retain(|letter| letter.is_alphanumeric() || " -_".contains(letter));
        words.replace(' ', "-")
    };
    prose(path).lines().filter(|line| line.starts_with('#')).map(anchor).collect()
}

#[test]
fn every_relative_link_leads_somewhere() {
    let mut links = 0;
    for page in all_pages() {
        for after_text in prose(&page).split("](").skip(1) {
            let (link, _) = after_text.split_once(')').unwrap();
            if link.starts_with("https://") {
                continue;
            }
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            assert!(target.exists(), "{}: {link}", page.display());
            assert!(
                anchor.is_empty() || anchors(&target).iter().any(|found| found == anchor),
                "{}: {link}",
                page.display()
            );
            links += 1;
        }
    }
    assert!(links > 30);
}

/// Whether text in backticks names a Rust file, a folder, or anything in a top folder of ours.
fn is_repository_path(text: &str) -> bool {
    let is_one_word = text.chars().all(|it| it.is_ascii_alphanumeric() || "_-./".contains(it));
    let has_placeholder = text.contains("NAME");
    let is_in_top_folder =
        ["src/", "tests/", "examples/", "docs/", ".ci/"].iter().any(|top| text.starts_with(top));
    let is_folder = text.len() > 1 && text.ends_with('/');
    is_one_word && !has_placeholder && (is_in_top_folder || is_folder || text.ends_with(".rs"))
}

#[test]
fn every_path_in_backticks_exists() {
    let sources = ["src", "tests", "examples"].map(|top| files_in(&in_project(top), "rs")).concat();
    // A table may leave out the folder that its heading names, so the end of a path is enough.
    let exists = |path: &str| {
        in_project(path).exists()
            || sources.iter().any(|source| source.ancestors().any(|it| it.ends_with(path)))
    };
    let mut paths = 0;
    let mut missing = Vec::new();
    for page in all_pages() {
        let text = prose(&page);
        for path in text.split('`').skip(1).step_by(2).filter(|it| is_repository_path(it)) {
            if !exists(path) {
                missing.push(format!("{}: {path}", page.display()));
            }
            paths += 1;
        }
    }
    assert!(missing.is_empty(), "{}", missing.join("\n"));
    assert!(paths > 20);
}

#[test]
fn the_english_manual_stays_short() {
    let english = all_pages().into_iter().filter(|it| !it.to_string_lossy().ends_with(".zh.md"));
    let count = |path| std::fs::read_to_string(path).unwrap().split_whitespace().count();
    let words: usize = english.map(count).sum();
    assert!(words < 11_000, "{words} words");
}
