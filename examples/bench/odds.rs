//! The speed of exact odds, and of `auto` on large boards.
//!
//! The positions are those from play in which no single number settles a cell. Each is solved from
//! scratch; only buffers are kept from one small position to the next. ms_toollib is called in two
//! ways: from scratch as its Python binding does, with `mark_board` and then
//! `cal_probability_enum`, and with the known mines handed to it for free.
//!
//! The time of `auto` is the mean over five boards, each begun with a few cells open along the
//! diagonal.

use crate::measure::{best_of, peak_memory, timed};
use crate::peer::{self, KNOWN_MINE, begun, middle, setup};
use anyhow::{Context, Result, bail, ensure};
use mineline::formats::{self, Document};
use mineline::mines::{Action, Game, Level, Move, Position, Setup};
use mineline::solver;
use mineline::{Cell, coach, deal};
use std::collections::BTreeSet;
use std::hint::black_box;
use std::path::Path;

/// What ms_toollib gives: the chances on the frontier, the chance elsewhere, and more.
type PeerOdds = Result<(Vec<((usize, usize), f64)>, f64, [usize; 3], usize), usize>;

/// A position where the rule of one number is stuck, with the mines that the rule has found.
struct Stuck {
    position: Position,
    mines: BTreeSet<Cell>,
}

/// Applies the rule of one number until it gives no more.
fn play_plain_moves(game: &mut Game, mines: &mut BTreeSet<Cell>) -> Result<()> {
    loop {
        let position = game.position();
        let before = (mines.len(), game.safe_cells_left());
        for (cell, number) in
            game.size().cells().filter_map(|cell| Some((cell, position.number(cell)?)))
        {
            let covered: Vec<Cell> =
                game.size().neighbours(cell).filter(|&near| position.is_covered(near)).collect();
            if covered.len() == usize::from(number) {
                mines.extend(covered);
            } else if covered.iter().filter(|near| mines.contains(near)).count()
                == usize::from(number)
            {
                open_all(game, covered.into_iter().filter(|near| !mines.contains(near)))?;
            }
        }
        if before == (mines.len(), game.safe_cells_left()) {
            return Ok(());
        }
    }
}

fn open_all(game: &mut Game, cells: impl Iterator<Item = Cell>) -> Result<()> {
    for cell in cells {
        if !game.state().is_over() {
            game.play(Move::At(Action::Open, cell))?;
        }
    }
    Ok(())
}

/// The stuck positions of games that go on by the safe cells, or else by the safest one.
fn positions_from_play(setup: Setup, count: usize) -> Result<Vec<Stuck>> {
    let mut positions = Vec::new();
    for seed in 0.. {
        let mut game = begun(setup, seed, Cell::new(4, 4))?;
        let mut mines = BTreeSet::new();
        play_plain_moves(&mut game, &mut mines)?;
        while !game.state().is_over() {
            let position = game.position();
            let odds = solver::odds(&position)?;
            let safest = odds.cells().min_by(|a, b| a.1.total_cmp(&b.1)).map(|(cell, _)| cell);
            positions.push(Stuck { position, mines: mines.clone() });
            open_all(&mut game, odds.safe_cells().chain(safest))?;
            play_plain_moves(&mut game, &mut mines)?;
        }
        if positions.len() >= count {
            break;
        }
    }
    Ok(positions)
}

fn positions_in(folder: &Path) -> Result<Vec<Position>> {
    let entries = std::fs::read_dir(folder).with_context(|| folder.display().to_string())?;
    let mut paths: Vec<_> = entries.map(|entry| Ok(entry?.path())).collect::<Result<_>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "mine"));
    paths.sort();
    ensure!(!paths.is_empty(), "{} has no .mine files", folder.display());
    let read = |path: &Path| match formats::read(&std::fs::read(path)?, 0)? {
        Document::Position(position) => Ok(position),
        _ => bail!("not a position"),
    };
    paths.iter().map(|path| read(path).with_context(|| path.display().to_string())).collect()
}

/// The position in the peer's form, with the mines that the rule of one number has found.
fn with_known_mines(Stuck { position, mines }: &Stuck) -> (&Position, Vec<Vec<i32>>) {
    let mut board = peer::position(position);
    mines.iter().for_each(|mine| board[mine.row() - 1][mine.col() - 1] = KNOWN_MINE);
    (position, board)
}

/// A position, and the same in the peer's form.
type Case<'a> = (&'a Position, Vec<Vec<i32>>);
type Peer = fn(&mut Vec<Vec<i32>>, f64) -> PeerOdds;

/// The seconds that this solver and the peer take for the same positions.
#[derive(Clone, Copy)]
struct Times {
    ours: f64,
    theirs: f64,
}

impl Times {
    fn ratio(self) -> f64 {
        self.theirs / self.ours
    }
}

/// The best of `runs` times for each solver, which take turns to go through all of `cases`.
fn time_both(cases: &[Case], peer: Peer, runs: usize) -> Times {
    let mut best = Times { ours: f64::INFINITY, theirs: f64::INFINITY };
    for _ in 0..runs {
        let mut fresh = cases.to_vec();
        let solve = |(position, _): &Case| drop(black_box(solver::odds(position)));
        best.ours = best.ours.min(timed(|| cases.iter().for_each(solve)).1);
        let solve = |(position, board): &mut Case| {
            drop(black_box(peer(board, position.total().unwrap() as f64)))
        };
        best.theirs = best.theirs.min(timed(|| fresh.iter_mut().for_each(solve)).1);
    }
    best
}

/// The sum of the best of three times for each position.
fn time_each_alone(cases: &[Case], peer: Peer) -> Times {
    let mut sum = Times { ours: 0.0, theirs: 0.0 };
    for case in cases.chunks(1) {
        let best = time_both(case, peer, 3);
        sum.ours += best.ours;
        sum.theirs += best.theirs;
    }
    sum
}

/// Tells how many times as fast this solver is, by the less favourable of two methods. They differ
/// in what each solver finds in the processor's caches and on the heap.
fn compare<'a>(name: &str, cases: impl Iterator<Item = Case<'a>>, peer: Peer) -> Result<()> {
    let cases: Vec<_> = cases.collect();
    let in_loops = time_both(&cases, peer, 5);
    let alone = time_each_alone(&cases, peer);
    let mut inexact = 0;
    let mut refused = 0;
    let mut difference = 0.0_f64;
    for (position, mut board) in cases.clone() {
        let odds = solver::odds(position)?;
        let peer_odds = peer(&mut board, position.total().unwrap() as f64);
        inexact += usize::from(!odds.is_exact());
        refused += usize::from(peer_odds.is_err());
        for ((row, col), chance) in peer_odds.into_iter().flat_map(|peer_odds| peer_odds.0) {
            let own = odds.chance(Cell::new(row + 1, col + 1)).context("an open cell")?;
            difference = difference.max((own - chance).abs());
        }
    }
    let mean = |seconds: f64| seconds * 1e6 / cases.len() as f64;
    println!(
        "odds: {} positions, {inexact} not exact: {:.1}x as fast as {name}",
        cases.len(),
        in_loops.ratio().min(alone.ratio()),
    );
    for (method, times) in
        [("each solver in its own loop", in_loops), ("each position alone", alone)]
    {
        println!(
            "  {method}: {:.1} us each against {:.1} us, {:.1}x",
            mean(times.ours),
            mean(times.theirs),
            times.ratio(),
        );
    }
    println!("  it refused {refused}, and differs by at most {difference:.0e}");
    Ok(())
}

pub fn expert(folder: Option<&Path>) -> Result<()> {
    // This is how the peer's Python binding calls it.
    let from_scratch = |positions: Vec<&Position>| {
        let cases = positions.into_iter().map(|position| (position, peer::position(position)));
        compare("mark_board and cal_probability_enum", cases, |board, mines| {
            ms_toollib::mark_board(board, true)?;
            ms_toollib::cal_probability_enum(board, mines)
        })
    };
    if let Some(folder) = folder {
        return from_scratch(positions_in(folder)?.iter().collect());
    }
    let stuck = positions_from_play(Level::Expert.setup(), 5000)?;
    from_scratch(stuck.iter().map(|stuck| &stuck.position).collect())?;
    compare(
        "cal_probability_enum, handed the known mines",
        stuck.iter().map(with_known_mines),
        |board, mines| ms_toollib::cal_probability_enum(board, mines),
    )
}

pub fn large() -> Result<()> {
    compare(
        "cal_probability_csp, handed the known mines",
        positions_from_play(setup(100, 100, 2000)?, 1000)?.iter().map(with_known_mines),
        |board, mines| ms_toollib::cal_probability_csp(board, mines),
    )?;

    let setup = setup(200, 200, 8000)?;
    let layout = deal::deal(setup, 1, Cell::new(2, 2))?;
    let on_lattice = |cell: Cell| cell.row().is_multiple_of(2) && cell.col().is_multiple_of(2);
    let lattice = Position::new(setup.size(), setup.mines(), |cell| {
        if on_lattice(cell) { layout.number(cell) } else { None }
    });
    let (odds, seconds) = timed(|| solver::odds(&lattice));
    println!(
        "a lattice of numbers on 200 x 200: answered in {seconds:.2} s, exact: {}",
        odds?.is_exact()
    );
    Ok(())
}

pub fn auto() -> Result<()> {
    let playing = |side: usize, mines| -> Result<(f64, f64)> {
        let setup = setup(side, side, mines)?;
        let mut seconds = 0.0;
        let mut left = 0;
        for seed in 1..=5 {
            let mut unopened = 0;
            seconds += best_of(3, || {
                let mut game = begun(setup, seed, middle(setup.size()))?;
                // One opening alone may be stuck at once, and then there would be nothing to time.
                let layout = game.layout().context("no mines")?;
                let diagonal = (1..side).step_by(side / 10).map(|place| Cell::new(place, place));
                let starts: Vec<Cell> = diagonal.filter(|&cell| !layout.is_mine(cell)).collect();
                open_all(&mut game, starts.into_iter())?;
                let ((), seconds) = timed(|| coach::auto(&mut game));
                unopened = game.safe_cells_left();
                Ok(seconds)
            })?;
            left += unopened;
        }
        Ok((seconds * 1e3 / 5.0, 100.0 - 100.0 * left as f64 / (5 * (side * side - mines)) as f64))
    };
    let (small, small_share) = playing(316, 12_000)?;
    let (large, large_share) = playing(1000, 120_000)?;
    println!(
        "auto: {small:.1} ms on 316 x 316 ({small_share:.2}% opened), {large:.1} ms on 1000 x 1000 ({large_share:.2}%): {:.1}x",
        large / small
    );
    println!("auto: peak memory {}", peak_memory("new 1000 1000 120000\nopen 500 500\nauto")?);
    Ok(())
}
