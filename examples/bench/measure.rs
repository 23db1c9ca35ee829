//! Time, memory and spreading work over cores.

use anyhow::{Context, Result, ensure};
use std::io::{Read, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;

/// What `work` gives, and the seconds that it takes.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    let result = std::hint::black_box(work());
    (result, start.elapsed().as_secs_f64())
}

/// The least of several timings, which is the one that the machine disturbed least.
pub fn best_of(runs: usize, mut seconds: impl FnMut() -> Result<f64>) -> Result<f64> {
    (0..runs).try_fold(f64::INFINITY, |best, _| Ok(seconds()?.min(best)))
}

/// `work` for each number below `count`, in order, whatever the number of threads.
pub fn in_parallel<T: Send>(
    count: usize,
    threads: usize,
    work: impl Fn(usize) -> T + Sync,
) -> Vec<T> {
    let next = AtomicUsize::new(0);
    let worker = || -> Vec<(usize, T)> {
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
            .take_while(|&number| number < count);
        let tell = |&number: &usize| {
            if number % count.div_ceil(100) == 0 {
                eprint!("\r{number} of {count} ");
            }
        };
        numbers.inspect(tell).map(|number| (number, work(number))).collect()
    };
    let mut results: Vec<(usize, T)> = std::thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(worker)).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("a worker panicked")).collect()
    });
    eprint!("\r{:30}\r", "");
    results.sort_by_key(|&(number, _)| number);
    results.into_iter().map(|(_, result)| result).collect()
}

/// The mean of `samples`, and the half width of its 95% interval.
pub fn mean_and_margin(samples: &[f64]) -> (f64, f64) {
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let variance =
        samples.iter().map(|sample| (sample - mean).powi(2)).sum::<f64>() / (count - 1.0).max(1.0);
    (mean, 1.96 * (variance / count).sqrt())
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
    let (mut seen, mut chunk) = (Vec::new(), [0; 4096]);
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
