//! Scripts as tests: `expect`, and the script that a game makes of itself.

use super::board::Board;
use super::describe;
use super::playable::Playable;
use crate::console::files::{Kind, Output};
use crate::console::game_command::Expectation;
use crate::console::reply::{Field, Outcome, Part, Reply};
use crate::console::sources::MAX_LINE_BYTES;
use crate::console::words::{Lang, List, Note, Problem, Refusal, Term, UserText, vocabulary::Word};
use crate::save::Metadata;
use mineline::formats::army_names;
use mineline::{Cell, Size};

/// Fails unless the board is as an `expect` line says.
pub(super) fn check(board: &dyn Board, expectation: &Expectation, lang: Lang) -> Outcome {
    match expectation {
        Expectation::State(expected) if expected != board.state_name() => {
            Err(Refusal::WrongState {
                expected: Word(expected.clone()),
                found: Term(board.state_name()),
            }
            .into())
        }
        &Expectation::Cell(cell, ref word) if !board.matches_word(cell, word) => {
            let found = describe::seen(board, cell, lang)?;
            Err(Refusal::WrongTile { cell, expected: Word(word.clone()), found }.into())
        }
        Expectation::Board(rows) => Ok(expect_board(board, rows)?),
        Expectation::State(_) | Expectation::Cell(..) => Ok(()),
    }
}

pub(super) fn check_script_size(size: Size) -> Result<(), Refusal> {
    if size.area() > MAX_LINE_BYTES { Err(Refusal::ScriptTooBig) } else { Ok(()) }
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

fn expect_board(board: &dyn Board, text: &str) -> Result<(), Refusal> {
    const NAMED: usize = 12;
    let size = board.size();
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
            let found = board.token(cell);
            if token != "_"
                && !token.eq_ignore_ascii_case(&found)
                && !board.matches_word(cell, &token)
            {
                differences.push(Note::Differs { cell, expected: UserText::word(&token), found });
            }
        }
    }
    let count = differences.len();
    let cells = List::up_to(differences, NAMED);
    if count == 0 { Ok(()) } else { Err(Refusal::WrongBoard { count, cells }) }
}

/// Prints the game as a script that checks its final position, or writes that to `output`.
pub(super) fn script(
    game: &dyn Playable,
    metadata: &Metadata,
    output: Option<&Output>,
    reply: &mut Reply,
) -> Outcome {
    let text = lines_of(game, metadata)?.join("\n");
    match output {
        Some(output) => {
            let done = Note::ScriptWritten { file: UserText::path(&output.path) };
            output.write(Kind::Script, (text + "\n").as_bytes(), done, reply)?;
        }
        None => {
            reply.field(|| Field::new("script", text.as_str()));
            reply.is_asked = true;
            reply.keeps_text = true;
            reply.push(Part::Unwrapped(text));
        }
    }
    Ok(())
}

fn lines_of(game: &dyn Playable, metadata: &Metadata) -> Result<Vec<String>, Problem> {
    let size = game.size();
    check_script_size(size)?;
    let row = |row| {
        let tokens: Vec<String> =
            (1..=size.cols()).map(|col| game.token(Cell::new(row, col))).collect();
        tokens.join(if tokens.iter().all(|token| token.len() == 1) { "" } else { " " })
    };
    let mut lines = game.script_moves(metadata)?;
    lines
        .push(format!("expect board {}", (1..=size.rows()).map(row).collect::<Vec<_>>().join("/")));
    lines.extend(game.script_checks());
    lines.push(format!("expect {}", game.state_name()));
    let fits = lines.iter().all(|line| line.len() <= MAX_LINE_BYTES);
    if fits { Ok(lines) } else { Err(Refusal::ScriptTooBig.into()) }
}
