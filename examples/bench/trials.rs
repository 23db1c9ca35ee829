//! Timing, spreading trials over cores, and summing them up. The `learn` example shares this.

use anyhow::{Context, Result};
use mineline::Size;
use mineline::mines::{First, Rules, Setup, Win};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;

/// A board, and what its first cell promises.
#[derive(Clone, Copy)]
pub struct Kind {
    pub name: &'static str,
    rows: usize,
    cols: usize,
    pub mines: usize,
    first: First,
}

impl Kind {
    const fn new(name: &'static str, rows: usize, cols: usize, mines: usize, first: First) -> Self {
        Self { name, rows, cols, mines, first }
    }

    pub fn setup(self) -> Result<Setup> {
        let rules = Rules::new(self.first, Win::Open, false)?;
        Ok(Setup::new(Size::new(self.rows, self.cols)?, self.mines)?.with_rules(rules))
    }
}

/// The games for which win rates have been published. A classic game's first cell is safe, and a
/// modern game's is a zero.
pub const KINDS: [Kind; 8] = [
    Kind::new("classic", 16, 30, 99, First::Safe),
    Kind::new("modern", 16, 30, 99, First::Opening),
    Kind::new("intermediate", 16, 16, 40, First::Safe),
    Kind::new("modern-intermediate", 16, 16, 40, First::Opening),
    Kind::new("beginner", 9, 9, 10, First::Safe),
    Kind::new("modern-beginner", 9, 9, 10, First::Opening),
    Kind::new("8x8", 8, 8, 10, First::Safe),
    Kind::new("modern-8x8", 8, 8, 10, First::Opening),
];

pub fn kind(name: &str) -> Result<Kind> {
    let names = || format!("the kinds are {}", KINDS.map(|kind| kind.name).join(", "));
    KINDS.into_iter().find(|kind| kind.name == name).with_context(names)
}

/// What `work` gives, and the seconds that it takes.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    let result = std::hint::black_box(work());
    (result, start.elapsed().as_secs_f64())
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
