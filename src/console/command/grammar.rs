//! The arguments of the commands that take more than a cell or a file.

use super::{Args, Command, Expectation, NewGame};
use crate::console::settings::{Choices, Setting};
use crate::console::words::{Mines, Problem, Typed};
use mineline::army::{self, Piece, Players, Side};
use mineline::mines::{self, Level, Setup};
use mineline::{Size, SizeError};

fn once<T>(slot: &mut Option<T>, value: T, word: &str) -> Result<(), Problem> {
    slot.replace(value).map_or(Ok(()), |_| Err(Problem::Twice { word: Typed::word(word) }))
}

fn seed(args: &mut Args<'_>) -> Result<u64, Problem> {
    let word = args.required_word()?;
    word.parse().map_err(|_| Problem::BadSeed { word: Typed::word(&word) })
}

/// Rows, columns, and mines as a count or a percentage.
pub fn board(args: &mut Args<'_>) -> Result<Setup, Problem> {
    args.split_at_crosses();
    let size = Size::new(args.number()?, args.number()?).map_err(|error| match error {
        SizeError::TooBig => Problem::BoardTooBig,
        _ => Problem::EmptyBoard,
    })?;
    let word = args.required_word()?;
    let percentage = word.strip_suffix('%').or_else(|| args.take("%").then_some(&word));
    let mines = match percentage {
        Some(percentage) => {
            share_of(size.area(), percentage).map_or_else(|| args.number_in(&word), Ok)
        }
        None => args.number_in(&word),
    };
    let too_many = Problem::TooManyMines {
        rows: size.rows(),
        cols: size.cols(),
        most: Mines(size.area() - 1),
    };
    match mines {
        Err(Problem::Negative { word }) => {
            Err(Problem::NegativeMines { word, most: size.area() - 1 })
        }
        mines => Setup::new(size, mines?).map_err(|_| too_many),
    }
}

/// `percentage` of `cells`, rounded down. In whole numbers, so that 29% of 100 is 29.
fn share_of(cells: usize, percentage: &str) -> Option<usize> {
    let (whole, decimals) = percentage.split_once('.').unwrap_or((percentage, ""));
    let digits = format!("{whole}{decimals}");
    (!digits.is_empty()
        && decimals.len() <= 12
        && digits.bytes().all(|byte| byte.is_ascii_digit()))
    .then_some(())?;
    let scaled = digits.parse::<u64>().unwrap_or(u64::MAX);
    let mines = u128::from(scaled) * cells as u128 / (100 * 10_u128.pow(decimals.len() as u32));
    Some(mines.try_into().unwrap_or(usize::MAX))
}

pub(super) fn new_game(args: &mut Args<'_>) -> Result<Command, Problem> {
    let mut game = NewGame::default();
    while let Some(word) = args.peek().map(str::to_owned) {
        if word.starts_with(|c: char| c.is_ascii_digit() || c == '-') {
            once(&mut game.board, board(args)?, &word)?;
            continue;
        }
        args.word();
        let rule = match word.as_str() {
            "seed" => once(&mut game.seed, seed(args)?, &word).map(|()| None)?,
            "first" | "win" => Some(Choices::named(&word)?.parse(args.word().as_deref())?),
            "no-guess" => Some(Setting::NoGuess(args.take("on") || !args.take("off"))),
            _ => {
                let level = Level::from_name(&word).ok_or_else(|| args.unexpected(&word))?;
                once(&mut game.board, level.setup(), &word).map(|()| None)?
            }
        };
        if rule.is_some() && game.rules.iter().any(|earlier| earlier.names().0 == word) {
            return Err(Problem::Twice { word: Typed::word(&word) });
        }
        game.rules.extend(rule);
    }
    Ok(Command::New(game))
}

/// `opponent` is one that was chosen by number: no level for two players.
pub fn army_game(
    args: &mut Args<'_>,
    mut opponent: Option<Option<army::Level>>,
) -> Result<Command, Problem> {
    let (mut side, mut chosen_seed) = (None, None);
    while let Some(word) = args.word() {
        match (word.as_str(), army::Level::from_name(&word), Side::from_name(&word)) {
            ("seed", ..) => once(&mut chosen_seed, seed(args)?, &word)?,
            ("two", level, _) | (_, level @ Some(_), _) => once(&mut opponent, level, &word)?,
            (.., Some(named)) => once(&mut side, named, &word)?,
            _ => return Err(args.unexpected(&word)),
        }
    }
    let level = opponent.unwrap_or(Some(army::Level::Normal));
    let players =
        level.map_or(Players::Two, |level| Players::Against(level, side.unwrap_or(Side::Red)));
    Ok(Command::Army(players, chosen_seed))
}

pub fn setting(args: &mut Args<'_>) -> Result<Command, Problem> {
    let Some(name) = args.word() else { return Ok(Command::Set(None)) };
    Ok(Command::Set(Some(Choices::named(&name)?.parse(args.word().as_deref())?)))
}

pub(super) fn expectation(args: &mut Args<'_>) -> Result<Command, Problem> {
    let mines_states = mines::State::ALL.iter().map(|state| state.name());
    let mut states = mines_states.chain(army::State::ALL.iter().map(|state| state.name()));
    if let Some(state) = states.find(|state| args.take(state)) {
        return Ok(Command::Expect(Expectation::State(state)));
    }
    if let Some(word) = args.peek().filter(|word| word.starts_with(char::is_alphabetic)) {
        return Err(args.unexpected(word));
    }
    let (cell, word) = (args.cell()?, args.required_word()?);
    let is_tile = matches!(word.as_str(), "covered" | "flag" | "mark" | "mine" | "empty" | ".")
        || matches!(word.as_bytes(), [b'0'..=b'8']);
    if is_tile || Piece::from_token(&word).is_some() {
        Ok(Command::Expect(Expectation::Cell(cell, word)))
    } else {
        Err(args.unexpected(&word))
    }
}
