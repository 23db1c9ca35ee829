//! What is chosen before a game: its size, its mines and its rules.

use super::grade::Grade;
use crate::grid::Size;

named_enum! {
    /// What the first `open` is protected from.
    pub enum First {
        /// The cell and its neighbours are free, or only the cell where the mines would not fit.
        Opening = "opening",
        /// The cell is free.
        Safe = "safe",
        /// Nothing is protected.
        Any = "any",
    }
}

named_enum! {
    /// How a game is won.
    pub enum Win {
        /// By opening every safe cell. Flags are unlimited.
        Open = "open",
        /// That way, or by flagging exactly the mines. There are as many flags as mines.
        Flags = "flags",
    }
}

named_enum! {
    /// What a guess can do. A [`Game`](super::Game) never moves a mine by itself: the coach, which
    /// knows what is a guess, applies this rule.
    pub enum Guesses {
        /// Any guess may lose.
        Luck = "luck",
        /// A forced guess is always safe, and a needless one may lose.
        Fair = "fair",
        /// A forced guess is always safe, and a needless one always loses.
        Cruel = "cruel",
    }
}

named_enum! {
    /// The three standard boards.
    pub enum Level {
        /// 9 x 9 with 10 mines.
        Beginner = "beginner",
        /// 16 x 16 with 40 mines.
        Intermediate = "intermediate",
        /// 16 x 30 with 99 mines.
        Expert = "expert",
    }
}

impl Level {
    /// The level's board, under the default rules.
    pub fn setup(self) -> Setup {
        let (size, mines) = match self {
            Self::Beginner => (Size::fixed(9, 9), 10),
            Self::Intermediate => (Size::fixed(16, 16), 40),
            Self::Expert => (Size::fixed(16, 30), 99),
        };
        Setup { size, mines, rules: Rules::default() }
    }
}

/// The rules of a game. The default is `first opening`, `win open` and an ordinary board.
/// Each rule has a `with_` method, and a later rule will be one more of those.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rules {
    first: First,
    win: Win,
    no_guess: bool,
    grade: Option<Grade>,
    auto_chord: bool,
    guesses: Guesses,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            first: First::Opening,
            win: Win::Open,
            no_guess: false,
            grade: None,
            auto_chord: false,
            guesses: Guesses::Luck,
        }
    }
}

impl Rules {
    /// These rules, unless they ask for a no-guess board with an unprotected first cell.
    pub fn new(first: First, win: Win, no_guess: bool) -> Result<Self, SetupError> {
        Self::default().with_win(win).with_first(first)?.with_no_guess(no_guess)
    }

    /// These rules with another `first`, unless it cannot go with the others.
    pub fn with_first(self, first: First) -> Result<Self, SetupError> {
        Self { first, ..self }.checked()
    }

    /// These rules with another way to win.
    pub fn with_win(self, win: Win) -> Self {
        Self { win, ..self }
    }

    /// These rules with no-guess on or off, unless that cannot go with the others.
    pub fn with_no_guess(self, no_guess: bool) -> Result<Self, SetupError> {
        let grade = if no_guess { self.grade } else { None };
        Self { no_guess, grade, ..self }.checked()
    }

    /// These rules with a board of exactly this grade, which turns no-guess on, or of any.
    pub fn with_grade(self, grade: Option<Grade>) -> Result<Self, SetupError> {
        Self { grade, no_guess: self.no_guess || grade.is_some(), ..self }.checked()
    }

    /// The grade that a no-guess board is to have, if one is asked for.
    pub fn grade(self) -> Option<Grade> {
        self.grade
    }

    /// These rules with [auto-chord](Self::auto_chord) on or off.
    pub fn with_auto_chord(self, auto_chord: bool) -> Self {
        Self { auto_chord, ..self }
    }

    /// Whether, after each of the player's moves, every open number that has exactly its flags is
    /// chorded, again and again. The coach's moves never set that off.
    pub fn auto_chord(self) -> bool {
        self.auto_chord
    }

    /// These rules with another rule for guesses.
    pub fn with_guesses(self, guesses: Guesses) -> Self {
        Self { guesses, ..self }
    }

    /// What a guess can do.
    pub fn guesses(self) -> Guesses {
        self.guesses
    }

    fn checked(self) -> Result<Self, SetupError> {
        let is_unprotected = self.no_guess && self.first == First::Any;
        if is_unprotected { Err(SetupError::NoGuessUnprotected) } else { Ok(self) }
    }

    /// What the first `open` is protected from.
    pub fn first(self) -> First {
        self.first
    }

    /// How the game is won.
    pub fn win(self) -> Win {
        self.win
    }

    /// Whether the board can be won by logic alone from its first cell.
    pub fn no_guess(self) -> bool {
        self.no_guess
    }
}

/// Why a game cannot be set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// At least one cell must be safe.
    #[error("a board needs fewer mines than cells")]
    TooManyMines,
    /// `first any` cannot go with no-guess.
    #[error("a no-guess board needs a protected first cell")]
    NoGuessUnprotected,
}

/// A size, a number of mines that fits it, and rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Setup {
    size: Size,
    mines: usize,
    rules: Rules,
}

impl Setup {
    /// A board with fewer mines than cells, under the default rules.
    pub fn new(size: Size, mines: usize) -> Result<Self, SetupError> {
        if mines >= size.area() {
            return Err(SetupError::TooManyMines);
        }
        Ok(Self { size, mines, rules: Rules::default() })
    }

    /// The setup of a layout that is played as it is.
    pub(super) fn given(layout: &super::Layout, rules: Rules) -> Self {
        let rules = Rules { first: First::Any, no_guess: false, grade: None, ..rules };
        Self { size: layout.size(), mines: layout.mine_count(), rules }
    }

    /// The same board under other rules.
    pub fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// The board's size.
    pub fn size(self) -> Size {
        self.size
    }

    /// The number of mines.
    pub fn mines(self) -> usize {
        self.mines
    }

    /// The rules.
    pub fn rules(self) -> Rules {
        self.rules
    }

    /// The standard level with this size and these mines, if there is one.
    pub fn level(self) -> Option<Level> {
        Level::ALL.iter().copied().find(|level| level.setup().with_rules(self.rules) == self)
    }
}
