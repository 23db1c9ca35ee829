//! What the checker needs of the program that it plays.

use std::collections::BTreeSet;

/// A running Minesweeper that reads lines and prints boards.
pub trait Program {
    /// Stops the program if it is running, starts it afresh, and types `lines`.
    fn start(&mut self, lines: &[String]) -> Reply;

    /// Types `lines`, and returns as soon as the answer seems complete.
    fn send(&mut self, lines: &[String]) -> Reply;

    /// Waits much longer for the last answer to go on, and returns all of it. The checker asks for
    /// this before it accuses a program, so that a slow one is not taken for a wrong one.
    fn wait(&mut self) -> Reply;

    /// Whether the check should end now, even in the middle of a game.
    fn is_out_of_time(&self) -> bool {
        false
    }
}

/// What a program printed after some lines were typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    /// The screen's lines, without the echo of what was typed. Each has one character for each
    /// column, so a wide character is followed by a space.
    pub lines: Vec<String>,
    /// What the program did then.
    pub state: State,
}

/// What a program is doing after it has answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum State {
    /// It printed something and stopped printing.
    Waiting,
    /// It is running, but has printed nothing.
    Silent,
    /// It went on printing, or taking memory, until it was stopped.
    Endless,
    /// It ended with this status.
    Exited(u32),
    /// The system ended it, as for a bad memory access.
    Crashed,
}

impl Reply {
    /// The letters of each line that is not blank. Two answers of the same kind have the same
    /// wording, whatever their boards show.
    pub fn wording(&self) -> Vec<String> {
        let letters = |line: &String| {
            let letters: String = line.chars().filter(|c| c.is_alphabetic()).collect();
            // A row of a board may have a letter for its label and another for its covered cells.
            let is_text = letters.chars().collect::<BTreeSet<char>>().len() > 2;
            if is_text { letters } else { String::new() }
        };
        self.lines.iter().filter(|line| !line.trim().is_empty()).map(letters).collect()
    }
}
