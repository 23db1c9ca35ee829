//! Tells the kind of a file from its content.

use super::position::FlaggedPosition;
use super::save::Save;
use super::symbols::Meaning;
use super::text::{Text, tokens};
use super::warning::Warning;
use super::{Fault, FileError, army_deal, links, mbf, position, rawvf, readings, sheet};
use crate::army::{Deal, Players};
use crate::grid::{Cell, Size};
use crate::mines::{Layout, Position};

/// What a file holds.
#[derive(Debug)]
#[non_exhaustive]
pub enum Document {
    /// A game of any kind, with its moves.
    #[doc(hidden)]
    Save(Save),
    /// The mines of a board.
    Layout(Layout),
    /// Open numbers to analyse.
    Position(Position),
    /// An army chess position and its players.
    Deal(Deal, Players),
}

/// What a grid of cells can be. A caller says which it prefers, for a grid that fits as both.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GridKind {
    /// The mines of a board.
    Layout,
    /// Open numbers and covered cells.
    Position,
}

/// A [`Document`] with what only the program uses: a layout's first cell, and a position's flags.
#[derive(Debug)]
#[allow(missing_docs, reason = "as in `Document`")]
pub enum Content {
    Save(Save),
    /// A layout, and the cell that is open at the start if the file names one.
    Layout(Layout, Option<Cell>),
    Position(FlaggedPosition),
    Deal(Deal, Players),
}

/// What a file holds, and what the player should know of how it was read.
#[derive(Debug)]
pub struct ParsedFile {
    /// What it holds.
    pub content: Content,
    /// If the reader had to choose among readings: the size and the meanings of symbols that it chose.
    pub choice: Option<(Size, Vec<(char, Meaning)>)>,
    /// The first cell of a layout whose digit disagrees with the mines.
    pub wrong_digit: Option<Cell>,
    /// Whether the file is a replay whose moves were left out.
    pub skipped_moves: bool,
}

impl ParsedFile {
    fn warnings(&self) -> Vec<Warning> {
        let mut warnings = Vec::new();
        if let Some((size, symbols)) = &self.choice {
            warnings.push(Warning::InferredSize(*size));
            for &(symbol, meaning) in symbols {
                warnings.push(Warning::InferredSymbol(symbol, meaning));
            }
        }
        if let Some(cell) = self.wrong_digit {
            warnings.push(Warning::WrongDigit(cell));
        }
        if self.skipped_moves {
            warnings.push(Warning::SkippedMoves);
        }
        warnings
    }
}

impl From<Content> for ParsedFile {
    fn from(content: Content) -> Self {
        Self { content, choice: None, wrong_digit: None, skipped_moves: false }
    }
}

/// Reads a file of any kind, telling the kind from its content. `seed` draws the results of the
/// change cards that a deal file leaves open. A position must give its total of mines.
///
/// A program that shows the result to a person should call [`read_with_warnings`] instead.
pub fn read(bytes: &[u8], seed: u64) -> Result<Document, FileError> {
    let (document, _) = read_with_warnings(bytes, seed)?;
    Ok(document)
}

/// As [`read`], and also gives what the reader had to decide or found odd.
///
/// ```
/// use mineline::Cell;
/// use mineline::formats::{self, Warning};
///
/// let (_, warnings) = formats::read_with_warnings(b"*10\n110\n000", 0)?;
/// assert!(warnings.is_empty());
///
/// let (_, warnings) = formats::read_with_warnings(b"*10\n120\n000", 0)?;
/// assert!(warnings.contains(&Warning::WrongDigit(Cell::new(2, 2))));
/// for warning in warnings {
///     eprintln!("warning: {warning}");
/// }
/// # Ok::<(), formats::FileError>(())
/// ```
pub fn read_with_warnings(bytes: &[u8], seed: u64) -> Result<(Document, Vec<Warning>), FileError> {
    let parsed = read_as(bytes, seed, GridKind::Layout)?;
    let warnings = parsed.warnings();
    let document = match parsed.content {
        Content::Save(save) => Document::Save(save),
        Content::Layout(layout, _) => Document::Layout(layout),
        Content::Position(FlaggedPosition { position, .. }) => {
            if position.total().is_none() {
                return Err(Fault::NoTotal.into());
            }
            Document::Position(position)
        }
        Content::Deal(deal, players) => Document::Deal(deal, players),
    };
    Ok((document, warnings))
}

/// Reads a file of any kind, and reports how it was read. A grid that fits both as a layout and as
/// a position is read as the `wanted` kind.
pub fn read_as(bytes: &[u8], seed: u64, wanted: GridKind) -> Result<ParsedFile, FileError> {
    let content = read_content(bytes, seed, wanted);
    content.map_err(|error| replay_format(bytes).map_or(error, |it| Fault::BinaryReplay(it).into()))
}

fn read_content(bytes: &[u8], seed: u64, wanted: GridKind) -> Result<ParsedFile, FileError> {
    if mbf::resembles(bytes) {
        return Ok(Content::Layout(mbf::read(bytes)?, None).into());
    }
    let text = Text::decode(bytes);
    Ok(ParsedFile::from(if Save::resembles(&text) {
        Content::Save(Save::checked(text)?)
    } else if rawvf::resembles(&text) {
        let board = Content::Layout(rawvf::read(&text)?, None);
        return Ok(ParsedFile { skipped_moves: rawvf::has_moves(&text), ..board.into() });
    } else if army_deal::resembles(&text) {
        army_deal::read(&text, seed).map(|(deal, players)| Content::Deal(deal, players))?
    } else {
        return read_grid(&text, wanted).or_else(|error| read_link(&text).unwrap_or(Err(error)));
    }))
}

/// The name of the binary replay format whose signature `bytes` have. It improves an error.
fn replay_format(bytes: &[u8]) -> Option<&'static str> {
    let is_arbiters = || bytes.contains(&0) && bytes.windows(7).any(|it| it == b"Arbiter");
    match bytes {
        [b'*', b'r', b'm', b'v', ..] => Some("RMV"),
        [0x11, 0x4D, ..] => Some("MVF"),
        _ => is_arbiters().then_some("AVF"),
    }
}

fn read_link(text: &Text) -> Option<Result<ParsedFile, FileError>> {
    // MBF in hex may run over several lines. It must be written in pairs of digits, because
    // otherwise it looks like a grid.
    let pairs = || text.lines().flat_map(tokens);
    let is_hex = pairs().all(|pair| pair.len() == 2 && pair.bytes().all(|c| c.is_ascii_hexdigit()));
    let is_link = |line: &&str| line.contains(['=', ':', '#', '-']);
    let mut found =
        text.lines().filter(is_link).filter_map(|line| Some((line, links::read(line)?)));
    let board = match (found.next(), found.next()) {
        (_, Some((second, _))) => Err(text.fault(second, Fault::TwoBoards)),
        (Some((line, board)), _) => board.map_err(|fault| text.fault(line, fault)),
        _ if is_hex => links::read(&pairs().collect::<String>())?.map_err(FileError::from),
        _ => return None,
    };
    Some(board.map(|(layout, first)| Content::Layout(layout, first).into()))
}

/// A layout or a position: the one that fits, and the `wanted` one if both do.
fn read_grid(text: &Text, wanted: GridKind) -> Result<ParsedFile, FileError> {
    let (lines, wrapping) = match sheet::lines(text) {
        Ok(lines) => (lines, None),
        Err(error) => (Vec::new(), Some(error)),
    };
    let layout = readings::read(text, &lines);
    let layout_fits = layout.as_ref().is_ok_and(|it| it.plain.misfit.is_none());
    // A person might see two boards here, or a size in the first row, so report the size read.
    let doubt = sheet::invites_doubt(&lines).then(Vec::new);
    let as_layout = |readings::FoundLayout { plain, respelled }| ParsedFile {
        choice: respelled.or(doubt.clone()).map(|signs| (plain.layout.size(), signs)),
        wrong_digit: plain.misfit,
        skipped_moves: false,
        content: Content::Layout(plain.layout, None),
    };
    let is_plain = layout.as_ref().is_ok_and(|it| it.respelled.as_ref().is_none_or(Vec::is_empty));
    if (layout_fits || is_plain) && wanted == GridKind::Layout {
        return layout.map(as_layout);
    }
    let as_position = |position::FoundPosition { flagged, guessed, .. }| ParsedFile {
        choice: guessed.or(doubt.clone()).map(|signs| (flagged.position.size(), signs)),
        ..Content::Position(flagged).into()
    };
    let has_numbers = |found: &position::FoundPosition| {
        let position = &found.flagged.position;
        position.size().cells().any(|cell| position.number(cell) > Some(0))
    };
    // A grid that shows a mine is more likely a damaged layout than a position.
    let has_mine =
        text.whole().contains('*') || lines.iter().any(|it| it.text.contains(['💣', '💥']));
    let may_be_position = wanted == GridKind::Position || !has_mine;
    let looks_like_position = lines
        .iter()
        .any(|line| line.is_row() && line.text.contains(['#', 'H', 'h', '?', 'F', 'f']));
    match (position::read(&lines), layout) {
        (Ok(it), _) if it.fits && (it.is_evident || may_be_position && has_numbers(&it)) => {
            Ok(as_position(it))
        }
        (Ok(it), Err(_)) if it.is_evident && !text.whole().contains('*') => Ok(as_position(it)),
        (Ok(it), _) if wanted == GridKind::Position && !layout_fits && has_numbers(&it) => {
            Ok(as_position(it))
        }
        (Err(error), _) if wanted == GridKind::Position && !layout_fits => {
            Err(wrapping.unwrap_or(error))
        }
        (_, Ok(it)) => Ok(as_layout(it)),
        (Err(error), Err(_)) if looks_like_position => Err(error),
        (_, Err(error)) => Err(wrapping.unwrap_or(error)),
    }
}
