//! Options, exit statuses, and input and output that go wrong.

use crate::support::{mineline, run, run_command, seeded};
use proptest::prelude::*;
use std::io::Write;
use std::process::Stdio;

#[test]
fn the_exit_status_tells_how_a_script_went() {
    for (options, script, status) in [
        ("", "", 0),
        ("", "4", 0),
        ("--first any --rows 1 --cols 2 --mines 1", "open 1 1, 1 2\nopen 1 1", 0),
        ("--strict --rows 1 --cols 1 --mines 0", "open 1 1\nopen 1 1", 1),
        ("", "nonsense\nquit", 1),
        ("", "quit\nnonsense", 0),
        ("--level impossible", "", 2),
        ("--rows 5 --cols 5", "", 2),
        ("--rows 5 --cols 5 --mines 25", "", 2),
        ("--rows 2001 --cols 5 --mines 1", "", 2),
        ("--first any --no-guess", "", 2),
        ("--seed 18446744073709551616", "", 2),
        ("--load no-such-file", "", 2),
        ("no-such-script", "", 2),
        (".", "", 2),
    ] {
        assert_eq!(run(options, script).status, status, "{options} < {script}");
    }
}

#[test]
fn a_script_without_a_seed_prints_one_that_repeats_all_of_it() {
    let script = "open 5 5\npeek\nnew expert\nopen 1 1\npeek\narmy two\npeek";
    let first = run("--quiet", script).output;
    let seed = first.lines().next().unwrap().strip_prefix("Seed ").unwrap();
    assert_eq!(run(&format!("--quiet --seed {seed}"), script).output, first);
    assert_ne!(run("--quiet", script).output, first);
}

#[test]
fn lines_come_from_a_pipe_a_file_or_the_options_alike() {
    let piped = run("--seed 1", "open 3 4\nflag 1 1\n").output;
    let mut file = tempfile::NamedTempFile::new().unwrap();
    let utf16: Vec<u8> =
        "\u{FEFF}open 3 4\r\nflag 1 1".encode_utf16().flat_map(u16::to_le_bytes).collect();
    file.write_all(&utf16).unwrap();
    for arguments in [vec![file.path().to_str().unwrap()], vec!["-e", "open 3 4", "-e", "flag 1 1"]]
    {
        let mut command = mineline("--seed 1");
        command.args(arguments);
        assert_eq!(run_command(command, b"not read").output, piped);
    }
}

#[test]
fn bad_bytes_reject_a_line_but_not_a_comment_and_are_never_echoed_raw() {
    // The byte order mark says that the script is UTF-8, in which these bytes are invalid.
    let run = run(
        "--seed 1",
        b"\xEF\xBB\xBFnew # caf\xE9\nopen 3 \xFF\n\x1B[2Jopen\nload \x1B]0;x\x07\n",
    );
    let errors: Vec<&str> = run.output.lines().filter(|line| line.starts_with("line ")).collect();
    assert!(
        errors.len() == 3 && errors[0].starts_with("line 2:") && errors[0].contains("encoding"),
        "{errors:?}"
    );
    assert!(!run.output.contains(['\x1B', '\x07']));
}

#[test]
fn a_script_has_colour_and_chinese_only_when_asked_and_never_touches_the_players_data() {
    let home = tempfile::tempdir().unwrap();
    let output = |options| {
        let mut command = mineline(options);
        command.env("LANG", "zh_CN.UTF-8").env("MINELINE_HOME", home.path());
        run_command(command, b"open 3 4\nset win flags\nbest\ngames").output
    };
    assert!(output("").is_ascii() && !output("").contains('\x1B'));
    assert!(output("--color always").contains("\x1B[") && output("--lang zh").contains("初级"));
    assert_eq!(home.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_closed_output_pipe_ends_the_program_quietly() {
    let mut child = mineline("")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let mut stdin = child.stdin.take().unwrap();
    while stdin.write_all(b"help\n").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[cfg(unix)]
#[test]
fn a_failed_write_is_reported_and_the_earlier_file_survives() {
    let folder = tempfile::tempdir().unwrap();
    let shell = |limit: &str, script: &str| {
        let mut command = std::process::Command::new("sh");
        command
            .args(["-c", &format!("{limit} exec \"$0\" --quiet"), crate::support::PROGRAM])
            .current_dir(&folder);
        run_command(command, script.as_bytes())
    };
    assert_eq!(shell("", "open 1 1\nsave game").status, 0);
    let earlier = std::fs::read(folder.path().join("game")).unwrap();
    let failed = shell("ulimit -f 1;", "new 100 100 99\nopen 1 1\nsave! game\nexport layout");
    assert_eq!(
        (failed.status, failed.output.matches("Cannot write").count()),
        (1, 2),
        "{}",
        failed.output
    );
    assert_eq!(std::fs::read(folder.path().join("game")).unwrap(), earlier);
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_save_goes_through_a_link_and_a_tilde_is_the_home_folder() {
    let home = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink("real.save", home.path().join("link")).unwrap();
    let mut command = mineline("--strict");
    command.env("HOME", home.path());
    assert_eq!(
        run_command(command, b"open 1 1\nsave ~/link\nsave ~/link\nload ~/real.save").status,
        0
    );
    assert!(home.path().join("link").is_symlink());
}

proptest! {
    #![proptest_config(seeded(60))]

    /// Files are left out, so that nothing is written.
    #[test]
    fn no_jumble_of_words_panics_or_breaks_a_json_line(
        lines in prop::collection::vec(prop::collection::vec(prop::sample::select(WORDS.split(' ').collect::<Vec<_>>()), 1..5), 150),
        options in prop::sample::select(&["--json", "--json --reader --lang zh", "--reader", "--color always", "--quiet"][..]),
    ) {
        let script: String = lines.iter().map(|words| words.join(" ") + "\n").collect();
        let run = run(&format!("--seed 1 {options}"), &script);
        prop_assert!(run.status < 2, "{}", run.output);
        if options.contains("json") {
            prop_assert_eq!(run.output.lines().filter(|line| serde_json::from_str::<serde_json::Value>(line).is_ok()).count(), 150);
        }
    }
}

const WORDS: &str = "open flag chord mark unflag new restart undo redo auto hint why odds nudge review peek show view look row col \
    frontier replay stats code menu pause resume games help set expect army two easy flip move moves draw accept resign 打开 插旗 \
    all seed first any win flags no-guess 1 2 3 4 5 6 1 2 3 4 5 6 1,1 2,2 3,3 4,4 9 50% -1 99999999999999999999 ３ ( \u{1B}";
