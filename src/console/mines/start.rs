//! The ways to start a game: `new`, the menu, a layout and a code.

use super::game::Minesweeper;
use super::words::{CUSTOM_USAGE, MinesNote, MinesRefusal};
use crate::console::args::{Args, once};
use crate::console::command::{Command, Parsed, Question};
use crate::console::game::{NewGame, Start, StartContext};
use crate::console::settings::{Choices, Setting, Settings};
use crate::console::words::{Mines, Problem, Refusal, UserText};
use mineline::formats::save::{Metadata, Origin};
use mineline::formats::{Fault, code, links};
use mineline::history::History;
use mineline::mines::{Action, First, Game, Grade, Guesses, Layout, Level, Move, Setup};
use mineline::{Cell, Size, SizeError, deal};

pub static CUSTOM: Question = Question {
    ask: |reply| reply.say(MinesNote::AskCustom),
    usage: CUSTOM_USAGE,
    read: |args, _| read_board(args).map(on_board),
    starts_game: true,
};

/// `setup` with the rules and the grade that a line named in place of its own.
pub(super) fn with_named_rules(
    setup: Setup,
    rules: &[Setting],
    grade: Option<Grade>,
) -> Result<Setup, Problem> {
    let rules = Setting::applied(rules, setup.rules())?;
    let rules =
        rules.with_grade(grade.or(rules.grade())).map_err(|_| Refusal::NoGuessUnprotected)?;
    Ok(setup.with_rules(rules))
}

/// Deals a game on `board`, or else on the last board played. `rules` override the default rules.
fn dealt(
    board: Option<Setup>,
    rules: Vec<Setting>,
    grade: Option<Grade>,
    chosen: Option<u64>,
) -> Start {
    let setup_under = move |settings: &Settings| -> Result<Setup, Problem> {
        let setup = board.map_or(settings.again, |board| board.with_rules(settings.rules));
        with_named_rules(setup, &rules, grade)
    };
    let check = setup_under.clone();
    let start = Start::new(chosen, move |StartContext { seed, settings, .. }| {
        let setup = setup_under(settings)?;
        let mut game = Game::new(setup);
        if setup.rules().first() == First::Any {
            let layout = deal::deal(setup, seed, Cell::new(1, 1)).ok();
            layout.and_then(|layout| game.lay(layout).ok()).ok_or(MinesRefusal::NotLaid)?;
        }
        Ok(NewGame::Dealt(Minesweeper::ordinary(History::new(game))))
    });
    start.with_check(move |cx| check(cx.settings).map(drop))
}

/// Deals a game with the board and rules of the last one.
pub fn default_game(chosen_seed: Option<u64>) -> Start {
    dealt(None, Vec::new(), None, chosen_seed)
}

/// Deals a game of this size and number of mines, under the default rules.
pub(super) fn with_board(board: Setup) -> Start {
    dealt(Some(board), Vec::new(), None, None)
}

/// The command that starts a game of this size and number of mines.
pub fn on_board(board: Setup) -> Command {
    Command::Start(with_board(board))
}

/// The command that starts the level with this index in [`Level::ALL`].
pub fn level(place: usize) -> Command {
    on_board(Level::ALL[place].setup())
}

/// A game on `layout`, with `first` open unless that would lose it.
pub fn given(layout: Layout, first: Option<Cell>, settings: &Settings) -> NewGame {
    let first = first.filter(|&cell| layout.number(cell).is_some());
    let mut history = History::new(Game::with_layout_under(layout, settings.rules));
    if let Some(cell) = first {
        let opened = history.play(Move::At(Action::Open, cell));
        debug_assert!(opened.is_ok(), "a safe cell of a covered board can be opened");
    }
    NewGame::Loaded(Minesweeper::ordinary(history), Metadata::new(Origin::Given))
}

/// A game on `layout` that starts with exactly the cells `open`.
pub fn given_with_open(
    layout: Layout,
    open: &[Cell],
    settings: &Settings,
) -> Result<NewGame, Problem> {
    // These mines are given, so they never move.
    let rules = settings.rules.with_guesses(Guesses::Luck);
    let game = Game::with_open_cells(layout, open, rules).map_err(|_| MinesRefusal::NotLaid)?;
    Ok(NewGame::Loaded(Minesweeper::ordinary(History::new(game)), Metadata::new(Origin::Given)))
}

pub(super) fn from_code(code: &str) -> Parsed {
    let (layout, first) = match (links::read(code), code::read(code).map_err(|error| error.fault)) {
        (_, Ok((layout, first))) => (layout, Some(first)),
        (_, Err(Fault::NewerVersion(version))) => {
            return Err(MinesRefusal::NewerCode { version }.into());
        }
        _ if code.starts_with("1-") => return Err(MinesRefusal::DamagedCode.into()),
        (Some(board), _) => board.map_err(|fault| MinesRefusal::BadLink { error: fault.into() })?,
        _ => return Err(MinesRefusal::NotACode.into()),
    };
    Ok(Command::Start(
        Start::new(None, move |StartContext { settings, .. }| Ok(given(layout, first, settings)))
            .loaded(),
    ))
}

/// A layout from rows of `*` and `.`, with slashes between them.
fn layout_from_rows(text: &str) -> Option<Layout> {
    let rows: Vec<&[u8]> = text.split('/').map(str::as_bytes).collect();
    let size = Size::new(rows.len(), rows[0].len()).ok()?;
    let is_row = |row: &&[u8]| row.len() == size.cols() && row.iter().all(|c| b"*.".contains(c));
    if !rows.iter().all(is_row) {
        return None;
    }
    let mines = size.cells().filter(|cell| rows[cell.row() - 1][cell.col() - 1] == b'*');
    Layout::new(size, mines).ok()
}

/// The words after `dealt`. Unlike a game from `board`, this one keeps the rules by which its mines
/// were laid, so the coach knows that its first cell was protected.
pub(super) fn read_dealt(args: &mut Args<'_>) -> Parsed {
    let layout = layout_from_rows(&args.required_word()?).ok_or(MinesRefusal::BadDealt)?;
    let board =
        Setup::new(layout.size(), layout.mine_count()).map_err(|_| MinesRefusal::BadDealt)?;
    let mut first = None;
    if args.peek().is_some_and(|word| word.starts_with(|c: char| c.is_ascii_digit())) {
        let cell = Cell::new(args.number()?, args.number()?);
        Problem::unless_on_board(cell, layout.size())?;
        if layout.is_mine(cell) {
            return Err(MinesRefusal::DealtForMine { cell }.into());
        }
        first = Some(cell);
    }
    let Description { board: None, seed: None, rules, grade } = read_description(args)? else {
        return Err(MinesRefusal::BadDealt.into());
    };
    Ok(Command::Start(
        Start::quick(None, move |StartContext { settings, .. }| {
            let setup = with_named_rules(board.with_rules(settings.rules), &rules, grade)?;
            // These mines are given, so they never move.
            let mut game = Game::new(setup.with_rules(setup.rules().with_guesses(Guesses::Luck)));
            let laid = match first {
                Some(cell) => game.lay_for(layout.clone(), cell),
                None => game.lay(layout.clone()),
            };
            laid.map_err(|_| MinesRefusal::BadDealt)?;
            Ok(NewGame::Loaded(
                Minesweeper::ordinary(History::new(game)),
                Metadata::new(Origin::Given),
            ))
        })
        .loaded(),
    ))
}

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
pub(super) struct Description {
    pub(super) board: Option<Setup>,
    pub(super) rules: Vec<Setting>,
    pub(super) grade: Option<Grade>,
    pub(super) seed: Option<u64>,
}

pub(super) fn read_description(args: &mut Args<'_>) -> Result<Description, Problem> {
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
            "luck" | "fair" | "cruel" => rules.push(Choices::named("guesses")?.parse(Some(&word))?),
            "first" | "win" | "guesses" => {
                rules.push(Choices::named(&word)?.parse(args.typed_word().as_deref())?)
            }
            "no-guess" => rules.push(Setting::NoGuess(args.take("on") || !args.take("off"))),
            "auto-chord" => rules.push(Setting::AutoChord(args.take("on") || !args.take("off"))),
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
    if grade.is_some() && rules.contains(&Setting::NoGuess(false)) {
        return Err(MinesRefusal::GradeNeedsNoGuess.into());
    }
    Ok(Description { board, rules, grade, seed })
}

/// The words after `new`.
pub fn read_new(args: &mut Args<'_>) -> Parsed {
    // People type `play again` and `new game`.
    if !args.take("again") {
        args.take("game");
    }
    let Description { board, rules, grade, seed } = read_description(args)?;
    let is_bare = board.is_none() && rules.is_empty() && grade.is_none();
    Ok(if is_bare {
        Command::Again(seed)
    } else {
        Command::Start(dealt(board, rules, grade, seed))
    })
}
