//! Scripts as tests: `expect`, and the script that a game makes of itself.

use super::current::Current;
use crate::console::game::{Board, describe};
use crate::console::mines::{script, tiles};
use crate::console::reply::Outcome;
use crate::console::settings::Settings;
use crate::console::sources::MAX_LINE_BYTES;
use crate::console::words::{Lang, List, Note, Problem, Refusal, Term, UserText, vocabulary::Word};
use crate::save::Metadata;
use mineline::formats::army_names;
use mineline::{Cell, Size};

pub fn expect_state(game: &Current, expected: String) -> Outcome {
    let found = game.state_name();
    if expected == found {
        return Ok(());
    }
    Err(Refusal::WrongState { expected: Word(expected), found: Term(found) }.into())
}

pub fn expect_cell(game: &Current, cell: Cell, word: String, lang: Lang) -> Outcome {
    let found = describe::seen(game.board(), cell, lang)?;
    if is_called(game, cell, &word) {
        return Ok(());
    }
    Err(Refusal::WrongTile { cell, expected: Word(word), found }.into())
}

pub fn expect_flags(game: &Current, expected: usize) -> Outcome {
    let found = game.visible().map_err(|_| Refusal::NoFlagsHere)?.flag_count();
    if expected == found { Ok(()) } else { Err(Refusal::WrongFlags { expected, found }.into()) }
}

/// Whether `expect` takes `word` for what is on `cell`.
fn is_called(game: &Current, cell: Cell, word: &str) -> bool {
    match game {
        Current::Army(army) => army.matches_word(cell, word),
        _ => game.visible().is_ok_and(|visible| tiles::is_called(visible.tile_on(cell), word)),
    }
}

/// What is on a cell as `expect board` writes it, which no setting changes.
fn token(game: &Current, cell: Cell) -> String {
    let mut text = String::new();
    match game {
        Current::Army(army) => drop(army.glyph(cell, &Settings::new(Lang::En), &mut text)),
        _ => text.extend(game.visible().map(|visible| visible.tile_on(cell).glyph())),
    }
    text
}

/// Whether a word could be one cell of either game, or a run of glyphs.
fn looks_like_cells(word: &str) -> bool {
    word.chars().all(|c| c.is_ascii_digit() || "#._*@?FfXx".contains(c))
        || ["covered", "flag", "mark", "mine", "empty"].contains(&word)
        || army_names::piece(word).is_some()
}

/// `#` is a covered cell too, so it starts a comment only after the board's last cell, and only
/// if what follows could not be more cells.
fn without_comment(text: &str, size: Size) -> Result<&str, Refusal> {
    // With too few rows, this is the last one that there is.
    let last_row = text.splitn(size.rows(), '/').last().unwrap_or_default();
    let row_start = text.len() - last_row.len();
    let mut offset = row_start;
    let mut words = 0;
    let mut glyphs = 0;
    let mut comment = None;
    let mut has_hash = false;
    for piece in last_row.split_inclusive([' ', '/']) {
        let word = piece.trim_end_matches([' ', '/']);
        if word.starts_with('#') && text[..offset].ends_with(' ') {
            // A row that is written without spaces is one word, so nothing after it can be a cell.
            if words == 1
                && glyphs == size.cols()
                && glyphs > 1
                && text[row_start..offset].chars().all(|c| " #.?*@_FX012345678".contains(c))
            {
                return Ok(&text[..offset]);
            }
            has_hash = true;
            if words == size.cols() || glyphs == size.cols() {
                comment = Some(offset);
            }
        }
        if !looks_like_cells(word) {
            return match comment {
                Some(start) => Ok(&text[..start]),
                None if has_hash => Err(Refusal::UnclearComment),
                None => Ok(text),
            };
        }
        words += usize::from(!word.is_empty());
        glyphs += word.chars().count();
        offset += piece.len();
    }
    let is_whole_row = words == size.cols() || glyphs == size.cols();
    if comment.is_some() && !is_whole_row { Err(Refusal::UnclearComment) } else { Ok(text) }
}

pub fn expect_board(game: &Current, text: &str) -> Result<(), Refusal> {
    const NAMED: usize = 12;
    let size = game.board().size();
    let rows = without_comment(text, size)?.trim().trim_end_matches('/').split('/');
    if rows.clone().count() != size.rows() {
        return Err(Refusal::WrongRows { expected: rows.count(), found: size.rows() });
    }
    let mut differences = Vec::new();
    for (row, line) in (1..).zip(rows) {
        let mut tokens: Vec<String> = line.split_whitespace().map(str::to_owned).collect();
        if tokens.len() != size.cols() {
            tokens = tokens.concat().chars().map(String::from).collect();
        }
        if tokens.len() != size.cols() {
            return Err(Refusal::WrongColumns { row, expected: tokens.len(), found: size.cols() });
        }
        for (cell, token) in (1..).map(|col| Cell::new(row, col)).zip(tokens) {
            let found = self::token(game, cell);
            if token != "_" && !token.eq_ignore_ascii_case(&found) && !is_called(game, cell, &token)
            {
                differences.push(Note::Differs { cell, expected: UserText::word(&token), found });
            }
        }
    }
    let count = differences.len();
    let cells = List::up_to(differences, NAMED);
    if count == 0 { Ok(()) } else { Err(Refusal::WrongBoard { count, cells }) }
}

/// A script that plays the game so far, and checks where that leads.
pub fn script(game: &Current, metadata: &Metadata) -> Result<String, Problem> {
    let size = game.board().size();
    let mut lines = match game {
        Current::Army(army) => army.script_moves(),
        _ if !game.has_journal() => return Err(Refusal::NothingToWrite.into()),
        _ if size.area() > MAX_LINE_BYTES => return Err(Refusal::ScriptTooBig.into()),
        _ => script::moves(game.mines()?, metadata)?,
    };
    let row = |row| {
        let tokens: Vec<String> =
            (1..=size.cols()).map(|col| token(game, Cell::new(row, col))).collect();
        tokens.join(if tokens.iter().all(|token| token.len() == 1) { "" } else { " " })
    };
    lines
        .push(format!("expect board {}", (1..=size.rows()).map(row).collect::<Vec<_>>().join("/")));
    lines.extend(game.visible().map(|visible| format!("expect flags {}", visible.flag_count())));
    lines.push(format!("expect {}", game.state_name()));
    let fits = lines.iter().all(|line| line.len() <= MAX_LINE_BYTES);
    if fits { Ok(lines.join("\n")) } else { Err(Refusal::ScriptTooBig.into()) }
}
