//! The words that describe a game, as after `new` and `best`: its board, its rules and its seed.

use super::words::MinesRefusal;
use crate::console::args::{Args, once};
use crate::console::settings::{Definition, Setting};
use crate::console::words::{Mines, Problem, Refusal, UserText};
use mineline::mines::{Grade, Level, Setup};
use mineline::{Size, SizeError};

/// Rows, columns, and mines as a count or a percentage.
pub fn read_board(args: &mut Args<'_>) -> Result<Setup, Problem> {
    args.split_at_crosses();
    let size = Size::new(args.number()?, args.number()?).map_err(|error| match error {
        SizeError::TooBig => MinesRefusal::BoardTooBig,
        _ => MinesRefusal::EmptyBoard,
    })?;
    let word = args.required_word()?;
    let most = size.area() - 1;
    let percentage = word.strip_suffix('%').or_else(|| args.take("%").then_some(&word));
    let mines = match percentage.and_then(|percentage| share_of(size.area(), percentage)) {
        Some(mines) => mines,
        None => args.number_in(&word).map_err(|refusal| match refusal {
            Refusal::Negative { word } => MinesRefusal::NegativeMines { word, most }.into(),
            refusal => Problem::from(refusal),
        })?,
    };
    // The count may be followed by its unit.
    if !args.take("mines") {
        args.take("mine");
    }
    let rows = size.rows();
    let cols = size.cols();
    let most = Mines(most);
    Ok(Setup::new(size, mines).map_err(|_| MinesRefusal::TooManyMines { rows, cols, most })?)
}

/// `percentage` of `cells`, rounded down. In whole numbers, so that 29% of 100 is 29.
fn share_of(cells: usize, percentage: &str) -> Option<usize> {
    let (whole, decimals) = percentage.split_once('.').unwrap_or((percentage, ""));
    let digits = format!("{whole}{decimals}");
    if digits.is_empty() || decimals.len() > 12 || !digits.bytes().all(|c| c.is_ascii_digit()) {
        return None;
    }
    let scaled = digits.parse::<u64>().unwrap_or(u64::MAX);
    let mines = u128::from(scaled) * cells as u128 / (100 * 10_u128.pow(decimals.len() as u32));
    Some(mines.try_into().unwrap_or(usize::MAX))
}

pub fn read_grade(args: &mut Args<'_>) -> Result<Grade, Problem> {
    let word = args.required_word()?;
    Ok(Grade::from_name(&word).ok_or(MinesRefusal::NoSuchGrade { word: UserText::word(&word) })?)
}

/// A game as the words after `new` or `best` describe it.
#[derive(Clone, Default)]
pub struct Description {
    pub board: Option<Setup>,
    rules: Vec<Setting>,
    grade: Option<Grade>,
    pub seed: Option<u64>,
}

impl Description {
    pub fn names_rules(&self) -> bool {
        !self.rules.is_empty() || self.grade.is_some()
    }

    /// `setup` with the rules and the grade that the line named in place of its own.
    pub fn applied_to(&self, setup: Setup) -> Result<Setup, Problem> {
        let rules = Setting::applied(&self.rules, setup.rules())?;
        let rules = rules
            .with_grade(self.grade.or(rules.grade()))
            .map_err(|_| Refusal::NoGuessUnprotected)?;
        Ok(setup.with_rules(rules))
    }
}

pub fn read_description(args: &mut Args<'_>) -> Result<Description, Problem> {
    let mut board = None;
    let mut seed = None;
    let mut grade = None;
    let mut rules = Vec::<Setting>::new();
    while let Some(word) = args.peek().map(str::to_owned) {
        if word.starts_with(|c: char| c.is_ascii_digit() || c == '-') {
            once(&mut board, read_board(args)?, args.spelling(&word))?;
            continue;
        }
        args.word();
        match word.as_str() {
            "seed" => once(&mut seed, args.seed()?, args.spelling(&word))?,
            "grade" => once(&mut grade, read_grade(args)?, args.spelling(&word))?,
            "luck" | "fair" | "cruel" => {
                rules.push(Definition::named("guesses")?.parse(Some(&word))?)
            }
            "first" | "win" | "guesses" => {
                rules.push(Definition::named(&word)?.parse(args.typed_word().as_deref())?)
            }
            "no-guess" | "auto-chord" => {
                let value = if args.take("on") || !args.take("off") { "on" } else { "off" };
                rules.push(Definition::named(&word)?.parse(Some(value))?)
            }
            _ => {
                let level = Level::from_name(&word).ok_or_else(|| args.unexpected(&word))?;
                once(&mut board, level.setup(), args.spelling(&word))?;
            }
        }
        if let [earlier @ .., last] = &rules[..]
            && earlier.iter().any(|rule| rule.names().0 == last.names().0)
        {
            return Err(Refusal::Twice { word: UserText::word(args.spelling(&word)) }.into());
        }
    }
    if grade.is_some() && rules.iter().any(|rule| rule.names() == ("no-guess", "off")) {
        return Err(MinesRefusal::GradeNeedsNoGuess.into());
    }
    Ok(Description { board, rules, grade, seed })
}
