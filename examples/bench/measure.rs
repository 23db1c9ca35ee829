//! Time, memory and spreading work over cores.

use anyhow::{Context, Result, ensure};
use std::io::{Read, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};

pub use crate::trials::{in_parallel, mean_and_margin, timed};

/// The least of several timings, which is the one that the machine disturbed least.
pub fn best_of(runs: usize, mut seconds: impl FnMut() -> Result<f64>) -> Result<f64> {
    (0..runs).try_fold(f64::INFINITY, |best, _| Ok(seconds()?.min(best)))
}

/// The middle one of several timings. A program on a terminal is timed from just after its start,
/// so a disturbance can shorten a timing too, and the least would be too low.
#[cfg(unix)]
pub fn median_of(runs: usize, mut seconds: impl FnMut() -> Result<f64>) -> Result<f64> {
    let mut timings = (0..runs).map(|_| seconds()).collect::<Result<Vec<_>>>()?;
    timings.sort_by(f64::total_cmp);
    Ok(timings[runs / 2])
}

/// The `mineline` program, built now so that it is of the same source as the benchmark.
pub fn program() -> Result<PathBuf> {
    let mut build = Command::new(env!("CARGO"));
    build
        .args(["build", "--release", "--quiet", "--bin", "mineline"])
        .current_dir(env!("CARGO_MANIFEST_DIR"));
    ensure!(build.status()?.success(), "the program does not build");
    let benchmark = std::env::current_exe()?;
    let target = benchmark.ancestors().nth(3).context("no target folder")?;
    Ok(target.join("release").join("mineline").with_extension(std::env::consts::EXE_EXTENSION))
}

/// The most memory that the program holds while it runs `lines`, where the system tells it.
pub fn peak_memory(lines: &str) -> Result<String> {
    let mut child = Command::new(program()?)
        .args(["--seed", "1"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let (mut input, mut output) =
        child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
    // The echo of a last line shows that the others are done, while the program is still there.
    writeln!(input, "{lines}\nmenu")?;
    let mut seen = Vec::new();
    let mut chunk = [0; 4096];
    while !String::from_utf8_lossy(&seen).contains("> menu") {
        let length = output.read(&mut chunk)?;
        ensure!(length > 0, "the program ended early");
        seen.extend_from_slice(&chunk[..length]);
    }
    let status =
        std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
    drop(input);
    ensure!(child.wait()?.success(), "the program rejected a line of: {lines}");
    let peak = status.lines().find_map(|line| {
        line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse::<f64>().ok()
    });
    Ok(peak.map_or("not measured on this system".to_owned(), |kibibytes| {
        format!("{:.0} MB", kibibytes * 1024.0 / 1e6)
    }))
}
