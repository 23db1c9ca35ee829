//! The end of `--help`, the man page and the shell completions.

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};
use std::io::{self, Write};

const EXAMPLES: [(&str, &str); 3] = [
    ("mineline --level expert --no-guess", "Play a board that logic can win"),
    ("mineline --seed 1 -e 'open 3 4' -e hint", "Run two lines as a script"),
    ("mineline --test checks", "Run a folder of scripts as tests"),
];

const AT_THE_PROMPT: &str =
    "At the prompt, type \"help\". Cells are row, then column, from 1: open 3 4";

const EXIT_STATUS: &str = "0, or 1 if a script had a rejected line, or 2 for wrong options, \
    files that cannot be read or output that cannot be written.";

pub(super) fn after_help() -> String {
    let examples = EXAMPLES.map(|(line, purpose)| format!("  {line:41}{purpose}\n")).concat();
    format!("Examples:\n{examples}\n{AT_THE_PROMPT}\nExit status: {EXIT_STATUS}")
}

pub(super) fn print_completions(mut command: Command, shell: Shell) -> io::Result<()> {
    // The generator panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, env!("CARGO_PKG_NAME"), &mut script);
    io::stdout().write_all(&script)
}

pub(super) fn print_man(command: Command) -> io::Result<()> {
    // The end of `--help` would run together as one paragraph, so it gets sections of its own.
    let command = command
        .after_help(None)
        .long_about(AT_THE_PROMPT)
        .override_usage("mineline [OPTIONS] [SCRIPT]...");
    let mut page = Vec::new();
    // Section 6 is for games.
    Man::new(command).section("6").render(&mut page)?;
    let mut ending = Roff::new();
    ending.control("SH", ["EXIT STATUS"]).text([roman(EXIT_STATUS)]).control("SH", ["EXAMPLES"]);
    for (line, purpose) in EXAMPLES {
        ending.control("TP", []).text([bold(line)]).text([roman(purpose)]);
    }
    ending.to_writer(&mut page)?;
    io::stdout().write_all(&page)
}
