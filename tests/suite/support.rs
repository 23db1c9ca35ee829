//! Running the program, and making games to test on.

use mineline::mines::{Action, First, Game, Move, Rules, Setup, Win};
use mineline::{Cell, Size, deal};
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_mineline");

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Property tests that try the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// The files with this extension in a folder and its subfolders, sorted.
pub fn files_in(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            files.extend(files_in(&path, extension));
        } else if path.extension().is_some_and(|found| found == extension) {
            files.push(path);
        }
    }
    files.sort();
    files
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}

pub struct Run {
    /// Standard output and standard error, in the order written.
    pub output: String,
    pub status: i32,
}

pub fn run_command(mut command: Command, input: &[u8]) -> Run {
    let (mut reader, writer) = std::io::pipe().unwrap();
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(writer.try_clone().unwrap())
        .stderr(writer)
        .spawn()
        .unwrap();
    drop(command);
    let mut stdin = child.stdin.take().unwrap();
    let mut output = String::new();
    std::thread::scope(|scope| {
        // The program may rightly stop before it has read everything.
        scope.spawn(move || drop(stdin.write_all(input)));
        reader.read_to_string(&mut output).unwrap();
    });
    Run { output, status: child.wait().unwrap().code().expect("ended by a signal") }
}

/// Cargo does not build examples for `cargo test --test suite`, so one that is lying in the target
/// folder may be old. Asking Cargo for it builds it when needed, and costs little otherwise.
pub fn example(name: &str) -> PathBuf {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--offline", "--example", name, "--message-format", "json"]);
    if !cfg!(debug_assertions) {
        cargo.arg("--release");
    }
    let built = cargo.current_dir(in_project("")).output().unwrap();
    assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
    let messages = serde_json::Deserializer::from_slice(&built.stdout).into_iter::<Value>();
    let example = messages.map(Result::unwrap).find(|it| it["target"]["name"] == name);
    PathBuf::from(example.unwrap()["executable"].as_str().unwrap())
}

pub fn mineline(options: &str) -> Command {
    let mut command = Command::new(PROGRAM);
    command.args(options.split_whitespace()).env("LC_ALL", "C");
    command
}

pub fn run(options: &str, input: impl AsRef<[u8]>) -> Run {
    run_command(mineline(options), input.as_ref())
}

/// The program at the other end of two pipes, answering line by line.
pub struct Conversation {
    child: Child,
    output: BufReader<ChildStdout>,
    pub folder: tempfile::TempDir,
}

impl Conversation {
    pub fn new(options: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut child = mineline(options)
            .current_dir(&folder)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        Self { output: BufReader::new(child.stdout.take().unwrap()), child, folder }
    }

    pub fn write_file(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::write(self.folder.path().join(name), content).unwrap();
    }

    pub fn read_file(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.folder.path().join(name)).unwrap()
    }

    pub fn send(&mut self, line: &str) {
        writeln!(self.child.stdin.as_mut().unwrap(), "{line}").unwrap();
    }

    pub fn read_line(&mut self) -> String {
        let mut line = String::new();
        assert!(self.output.read_line(&mut line).unwrap() > 0, "the program has ended");
        line
    }

    /// The JSON reply to a line.
    pub fn ask(&mut self, line: &str) -> Value {
        self.send(line);
        serde_json::from_str(&self.read_line()).unwrap()
    }

    /// The JSON reply to a line that must be accepted.
    #[track_caller]
    pub fn ok(&mut self, line: &str) -> Value {
        let reply = self.ask(line);
        assert_eq!(reply["ok"], true, "{line}: {reply}");
        reply
    }
}

impl Drop for Conversation {
    fn drop(&mut self) {
        drop(self.child.stdin.take());
        drop(self.child.wait());
    }
}

pub fn setup(rows: usize, cols: usize, mines: usize, first: First, no_guess: bool) -> Setup {
    let rules = Rules::new(first, Win::Open, no_guess).unwrap();
    Setup::new(Size::new(rows, cols).unwrap(), mines).unwrap().with_rules(rules)
}

pub fn open(game: &mut Game, cell: Cell) {
    game.play(Move::At(Action::Open, cell)).unwrap();
}

pub fn begun(setup: Setup, seed: u64, first: Cell) -> Game {
    let mut game = Game::new(setup);
    game.lay(deal::deal(setup, seed, first).unwrap()).unwrap();
    open(&mut game, first);
    game
}

/// Where two texts differ, if they do. With `BLESS=1`, it writes the new one instead.
#[must_use]
pub fn compare_or_bless(path: &Path, expected: &str, actual: &str) -> Option<String> {
    if expected == actual {
        return None;
    } else if std::env::var_os("BLESS").is_some() {
        std::fs::write(path, actual).unwrap();
        return None;
    }
    let line = expected.lines().zip(actual.lines()).take_while(|(a, b)| a == b).count();
    let from_there = |text: &str| text.lines().skip(line).take(12).collect::<Vec<_>>().join("\n");
    let place = path.display();
    let expected = from_there(expected);
    let actual = from_there(actual);
    Some(format!(
        "{place} differs at line {}\n--- expected\n{expected}\n--- actual\n{actual}",
        line + 1
    ))
}
