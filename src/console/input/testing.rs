//! `--test`: scripts as tests, reported in TAP.

use super::script::{Rejection, Script};
use crate::console::shell::Shell;
use crate::console::words::{Code, Refusal, Report, Say, UserText, Voice};
use crate::store::files;
use anyhow::anyhow;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

/// Runs each script on a fresh shell from `new_shell`, and returns whether all passed.
pub fn run_test_scripts(
    paths: &[PathBuf],
    voice: Voice,
    new_shell: impl Fn(&Path) -> anyhow::Result<Shell>,
) -> anyhow::Result<bool> {
    let mut scripts = Vec::new();
    for path in paths {
        find_scripts(path, &mut scripts);
    }
    if scripts.is_empty() {
        return Err(anyhow!(Report::NoScripts.say(voice)));
    }
    // Write errors are ignored, as the exit status matters even if nobody reads the report.
    let print = |line: String| drop(writeln!(io::stdout(), "{line}"));
    print(format!("1..{}", scripts.len()));
    let mut passed = 0;
    let mut unread = 0;
    for (number, path) in (1..).zip(&scripts) {
        let shell = new_shell(path)?;
        let failure = run_test_script(path, shell, voice).unwrap_or_else(|error| {
            unread += 1;
            vec![error.to_string()]
        });
        if failure.is_empty() {
            passed += 1;
        }
        // In TAP, an unescaped `# TODO` in a name would excuse a failure.
        let name = UserText::path(path).say(voice).replace('\\', "\\\\").replace('#', "\\#");
        print(format!("{} {number} - {name}", if failure.is_empty() { "ok" } else { "not ok" }));
        for line in failure.iter().flat_map(|text| text.lines()) {
            print(format!("#   {line}"));
        }
    }
    print(format!("# {}", Report::Total { passed, count: scripts.len() }.say(voice)));
    match unread {
        0 => Ok(passed == scripts.len()),
        _ => Err(anyhow!(Report::Unread { unread }.say(voice))),
    }
}

/// Adds `path`, or the `.txt` files under it in the order of their names. A folder that cannot be
/// listed is added too, so that it is reported.
fn find_scripts(path: &Path, scripts: &mut Vec<PathBuf>) {
    let Ok(entries) = path.read_dir() else { return scripts.push(path.to_owned()) };
    let mut entries: Vec<_> = entries.flatten().collect();
    entries.sort_by_key(|entry| entry.file_name());
    for entry in entries {
        let path = entry.path();
        // A link to a folder is not followed, as it may lead in a circle.
        if entry.file_type().is_ok_and(|it| it.is_dir()) {
            find_scripts(&path, scripts);
        } else if path.extension().is_some_and(|it| it.eq_ignore_ascii_case("txt")) {
            scripts.push(path);
        }
    }
}

/// Runs one script, and returns the lines that explain its failure. There are none if it passes.
fn run_test_script(path: &Path, shell: Shell, voice: Voice) -> anyhow::Result<Vec<String>> {
    let unreadable =
        |cause| anyhow!(Refusal::CannotRead { file: UserText::path(path), cause }.say(voice));
    let source: Box<dyn Read> = if path.as_os_str() == "-" {
        Box::new(io::stdin())
    } else {
        Box::new(files::open_stream(path).map_err(unreadable)?)
    };
    let mut script = Script::silent(shell);
    script.run_source(source)?;
    let Some(Rejection { number, line, code, message }) = script.first_rejection else {
        if script.shell.checks == 0 {
            return Ok(vec![Report::NoChecks.say(voice)]);
        }
        return Ok(Vec::new());
    };
    let place =
        Report::Place { file: UserText::path(path), number, line: UserText::path(line.trim()) };
    let cause = match code {
        Code::ExpectFailed => message,
        _ => Report::Rejected { code: code.name(), message }.say(voice),
    };
    Ok(vec![place.say(voice), cause])
}
