//! Grids as people post them.

mod codes;
mod generated;
mod layouts;
mod legends;
mod positions;
mod refusals;

use mineline::formats::{self, Document, Fault, FileError, GridKind, Legend, Warning};
use std::process::Command;

/// A layout in `*` and `.`, or a position in `#`, `F` and digits with its total.
fn read_with(text: &str, wanted: GridKind, legend: &Legend) -> Result<String, FileError> {
    let reading = formats::read_as(text.as_bytes(), 0, wanted, legend)?;
    Ok(match reading.document {
        Document::Layout(mines) => formats::write_layout(&mines).trim_end().replace('\n', "/"),
        Document::Position(position) => {
            let glyph = |cell| match position.number(cell) {
                Some(number) => char::from(b'0' + number),
                None if reading.flags.contains(&cell) => 'F',
                None => '#',
            };
            let glyphs: Vec<char> = position.size().cells().map(glyph).collect();
            let rows: Vec<String> =
                glyphs.chunks(position.size().cols()).map(String::from_iter).collect();
            format!("{} {:?}", rows.join("/"), position.total())
        }
        other => panic!("{other:?}"),
    })
}

fn read(text: &str, wanted: GridKind) -> Result<String, Fault> {
    read_with(text, wanted, &Legend::default()).map_err(|error| error.fault)
}

fn warnings(text: &str) -> Vec<Warning> {
    formats::read_with_warnings(text.as_bytes(), 0).unwrap().1
}

/// What the program prints when it runs with `args` in a new folder that has these files.
fn output(files: &[(&str, &str)], args: &[&str]) -> String {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let mut program = Command::new(env!("CARGO_BIN_EXE_mineline"));
    program.current_dir(&folder).env("MINELINE_HOME", folder.path().join("home")).args(args);
    String::from_utf8(program.output().unwrap().stdout).unwrap()
}
