//! The `mineline` program: its options and its exit status.

mod console;
mod save;
mod store;

use std::io::Write;
use std::process::ExitCode;

fn main() -> ExitCode {
    // A write past the limit on file size is then an error to report, like one to a full disk.
    #[cfg(unix)]
    drop(signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default()));

    match console::run_program(&console::Options::read()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        Err(error) => {
            drop(writeln!(std::io::stderr(), "mineline: {error:#}"));
            ExitCode::from(2)
        }
    }
}
