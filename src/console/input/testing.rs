//! `--test`: scripts as tests, reported in TAP.

use super::script::{Rejection, Script};
use super::update::updated;
use crate::console::args::is_blank;
use crate::console::files::check_printed;
use crate::console::shell::{self, Shell};
use crate::console::sources::MAX_FILE_BYTES;
use crate::console::words::{Code, Refusal, Report, Say, UserText, Voice};
use crate::store::{files, streams};
use anyhow::anyhow;
use mineline::formats::{self, GridKind, text};
use std::io::{self, Write};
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
    // After a closed pipe the tests go on, as the exit status matters even if nobody reads the report.
    let print = |line: String| check_printed(writeln!(io::stdout(), "{line}"), voice);
    print(format!("1..{}", scripts.len()))?;
    let mut passed = 0;
    let mut skipped = 0;
    let mut unread = 0;
    let mut boards_updated = 0;
    for (number, path) in (1..).zip(&scripts) {
        let mut script = Script::silent(new_shell(path)?);
        let failure = run_test_script(path, &mut script, voice).unwrap_or_else(|error| {
            unread += 1;
            vec![error.to_string()]
        });
        // In TAP, an unescaped `# TODO` in a name would excuse a failure.
        let name = UserText::path(path).say(voice).replace('\\', "\\\\").replace('#', "\\#");
        let played_a_game = !script.has_failed() && script.shell.session.is_some();
        if failure.is_empty() {
            passed += 1;
            print(format!("ok {number} - {name}"))?;
        } else if !paths.contains(path) && is_board(path, played_a_game) {
            skipped += 1;
            print(format!("ok {number} - {name} # SKIP {}", Report::IsABoard.say(voice)))?;
        } else {
            print(format!("not ok {number} - {name}"))?;
            for line in failure.iter().flat_map(|text| text.lines()) {
                print(format!("#   {line}"))?;
            }
        }
        for update in &script.updates {
            let report =
                Report::Updated { file: UserText::path(path), number: update.lines.start - 1 };
            print(format!("#   {}", report.say(voice)))?;
            boards_updated += 1;
        }
    }
    let count = scripts.len() - skipped;
    print(format!("# {}", Report::Total { passed, count }.say(voice)))?;
    if boards_updated > 0 {
        print(format!("# {}", Report::BoardsUpdated { count: boards_updated }.say(voice)))?;
    }
    if unread > 0 {
        Err(anyhow!(Report::Unread { unread }.say(voice)))
    } else if count == 0 {
        Err(anyhow!(Report::NoScripts.say(voice)))
    } else {
        Ok(passed == count)
    }
}

/// Whether `load` would take the file. One that has `expect` outside its comments is never a board,
/// because the reader skips titles, and a failing test must not be skipped with them.
fn is_board(path: &Path, played_a_game: bool) -> bool {
    let Ok(bytes) = files::read_start(path, MAX_FILE_BYTES) else { return false };
    let content: String = text::decode(&bytes).chars().map(text::fold).collect();
    let commands = || content.lines().map(text::without_comment).filter(|line| !line.is_empty());
    let has_check =
        commands().any(|line| line.to_lowercase().contains("expect") || line.contains("预期"));
    // A code alone starts a game too, so it takes a second command to make a script.
    let is_script = has_check || played_a_game && commands().count() > 1;
    !is_script && formats::read_as(&bytes, 0, GridKind::Layout, &formats::Legend::default()).is_ok()
}

/// What to say if a file that was given as a script is a board or a save. Lines of numbers could
/// be either, so one of its first lines must be no command.
pub fn wrong_kind_of_file(path: &Path, shell: &Shell) -> Option<Report> {
    const START_BYTES: usize = 4 << 10;
    let start = text::decode(&files::read_start(path, START_BYTES).ok()?);
    let mut lines = start.lines().filter(|line| !is_blank(line)).peekable();
    let has_zero =
        |line: &str| line.split([' ', ',']).any(|word| word == "0") && line.trim() != "0";
    let is_suspect = !shell::is_script(&start)
        && (lines.peek().is_none() || lines.any(|line| has_zero(line) || !shell.understands(line)));
    (is_suspect && is_board(path, false)).then(|| Report::NotAScript { file: UserText::path(path) })
}

/// Adds `path`, or the `.txt` and `.csv` files under it in the order of their names. A folder that cannot be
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
        } else if path
            .extension()
            .is_some_and(|it| it.eq_ignore_ascii_case("txt") || it.eq_ignore_ascii_case("csv"))
        {
            scripts.push(path);
        }
    }
}

/// Runs one script, and returns the lines that explain its failure. There are none if it passes.
fn run_test_script(path: &Path, script: &mut Script, voice: Voice) -> anyhow::Result<Vec<String>> {
    let unreadable =
        |cause| anyhow!(Refusal::CannotRead { file: UserText::path(path), cause }.say(voice));
    if let Some(report) = wrong_kind_of_file(path, &script.shell) {
        return Ok(vec![report.say(voice)]);
    } else if script.shell.updates_boards {
        let bytes = files::read_start(path, usize::MAX).map_err(unreadable)?;
        script.run_source(bytes.as_slice())?;
        if !script.updates.is_empty()
            && let Err(cause) = files::replace(path, &updated(&bytes, &script.updates))
        {
            script.updates.clear();
            return Ok(vec![Refusal::CannotWrite { file: UserText::path(path), cause }.say(voice)]);
        }
    } else if streams::is_standard(path) {
        script.run_source(io::stdin())?;
    } else {
        script.run_source(files::open_stream(path).map_err(unreadable)?)?;
    }
    let Some(Rejection { number, line, code, message }) = &script.first_rejection else {
        if script.shell.expect_lines == 0 {
            return Ok(vec![Report::NoChecks.say(voice)]);
        }
        return Ok(Vec::new());
    };
    let place = Report::Place {
        file: UserText::path(path),
        number: *number,
        line: UserText::path(line.trim()),
    };
    let cause = match code {
        Code::ExpectFailed => message.clone(),
        _ => Report::Rejected { code: code.name(), message: message.clone() }.say(voice),
    };
    Ok(vec![place.say(voice), cause])
}
