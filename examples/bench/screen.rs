//! What the still board costs at each key and each move.

use crate::measure::{best_of, program, timed};
use crate::terminal::Terminal;
use anyhow::Result;

pub fn run() -> Result<()> {
    const TIMES: usize = 200;
    let program = program()?;
    // The mean microseconds from a key to its preview, and from Enter to the next prompt.
    let times = |board: &str| -> Result<[f64; 2]> {
        let home = tempfile::tempdir()?;
        let mut terminal =
            Terminal::start(&program, home.path(), &format!("--lang en --seed 1 {board}"))?;
        terminal.ask("8 15")?;
        terminal.press("f 1 ", "row 1")?;
        let preview = best_of(5, || {
            let mut type_and_delete = |_| {
                terminal.press("1", "flag (1,1)")?;
                terminal.press("\x7f", "row 1")
            };
            let (typed, seconds) = timed(|| (0..TIMES / 2).try_for_each(&mut type_and_delete));
            typed.map(|()| seconds * 1e6 / TIMES as f64)
        })?;
        terminal.ask("1")?;
        let redraw = best_of(5, || {
            let mut seconds = 0.0;
            for (line, preview) in
                [("u1a", "unflag (1,1)"), ("f1a", "-> flag (1,1)")].repeat(TIMES / 2)
            {
                terminal.press(line, preview)?;
                let (answer, taken) = timed(|| terminal.ask(""));
                seconds += answer.map(|_| taken)?;
            }
            Ok(seconds * 1e6 / TIMES as f64)
        })?;
        terminal.quit().map(|()| [preview, redraw])
    };
    let expert = times("--level expert")?;
    let huge = times("--rows 2000 --cols 2000 --mines 20%")?;
    for (what, expert, huge) in [("preview", expert[0], huge[0]), ("move", expert[1], huge[1])] {
        println!(
            "{what}: {expert:.0} us on Expert, {huge:.0} us on 2000 x 2000: {:.2}x",
            huge / expert
        );
    }
    Ok(())
}
