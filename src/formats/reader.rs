//! Tells the kind of a file from its content.

use super::document::{Document, GridKind, ParsedFile};
use super::text::{Text, tokens};
use super::warning::Warning;
use super::{Fault, FileError, Legend, army_deal, code, grids, links, mbf, rawvf};

/// A larger file is first judged by this much of its start, so that it is refused quickly.
const SAMPLE_BYTES: usize = 256 << 10;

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
/// use mineline::formats::{self, Warning};
///
/// let (_, warnings) = formats::read_with_warnings(b"*10\n110\n000", 0)?;
/// assert!(warnings.is_empty());
///
/// let (_, warnings) = formats::read_with_warnings(b"My board\n*10\n110\n000", 0)?;
/// assert!(warnings.contains(&Warning::SkippedLine(1)));
/// for warning in warnings {
///     eprintln!("warning: {warning}");
/// }
/// # Ok::<(), formats::FileError>(())
/// ```
pub fn read_with_warnings(bytes: &[u8], seed: u64) -> Result<(Document, Vec<Warning>), FileError> {
    let ParsedFile { document, warnings, .. } =
        read_as(bytes, seed, GridKind::Layout, &Legend::default())?;
    if matches!(&document, Document::Position(position) if position.total().is_none()) {
        return Err(Fault::NoTotal.into());
    }
    Ok((document, warnings))
}

/// Reads a file of any kind, and reports how it was read. A grid that fits both as a layout and as
/// a position is read as the `wanted` kind. A position need not give its total of mines.
pub fn read_as(
    bytes: &[u8],
    seed: u64,
    wanted: GridKind,
    legend: &Legend,
) -> Result<ParsedFile, FileError> {
    let content = read_content(bytes, seed, wanted, legend);
    content.map_err(|error| replay_format(bytes).map_or(error, |it| Fault::BinaryReplay(it).into()))
}

fn read_content(
    bytes: &[u8],
    seed: u64,
    wanted: GridKind,
    legend: &Legend,
) -> Result<ParsedFile, FileError> {
    if mbf::resembles(bytes) {
        return Ok(Document::Layout(mbf::read(bytes)?).into());
    }
    if is_binary(bytes) {
        return Err(Fault::NotTextOrMbf.into());
    }
    check_start(bytes, legend)?;
    let text = Text::decode(bytes);
    Ok(ParsedFile::from(if is_save(&text) {
        Document::Save(text)
    } else if let Some(id) = id_in_tatham_save(&text) {
        return Err(Fault::TathamSave(id).into());
    } else if rawvf::resembles(&text) {
        let board = Document::Layout(rawvf::read(&text)?);
        let warnings = Vec::from_iter(rawvf::has_moves(&text).then_some(Warning::SkippedMoves));
        return Ok(ParsedFile { warnings, ..board.into() });
    } else if army_deal::resembles(&text) {
        army_deal::read(&text, seed).map(|(deal, players)| Document::Deal(deal, players))?
    } else {
        return read_grid_or_link(&text, wanted, legend);
    }))
}

fn read_grid_or_link(
    text: &Text,
    wanted: GridKind,
    legend: &Legend,
) -> Result<ParsedFile, FileError> {
    let grid = grids::read(text, wanted, legend);
    let prefers_link = match &grid {
        // The board that is printed beside a code hides the mines, and the code has them.
        Ok(ParsedFile { document: Document::Position(_), .. }) => {
            wanted == GridKind::Layout
                && *legend == Legend::default()
                && text.lines().any(code::is_certain)
        }
        Ok(_) => false,
        Err(_) => true,
    };
    if prefers_link { read_link(text).unwrap_or(grid) } else { grid }
}

/// The name of the binary replay format whose signature `bytes` have. It improves an error.
fn replay_format(bytes: &[u8]) -> Option<&'static str> {
    let start = &bytes[..bytes.len().min(4 << 20)];
    let is_arbiters = || start.contains(&0) && start.windows(7).any(|it| it == b"Arbiter");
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
    let mut found = text
        .lines()
        .filter(|line| may_be_link(line))
        .filter_map(|line| Some((line, links::read(line)?)));
    let mut warnings = Vec::new();
    let board = match (found.next(), found.next()) {
        (_, Some((second, _))) => Err(text.fault(second, Fault::TwoBoards)),
        (Some((line, board)), _) => {
            if text.lines().nth(1).is_some() {
                warnings.push(Warning::SkippedAllButLine(text.line_number(line)));
            }
            board.map_err(|fault| text.fault(line, fault))
        }
        _ if is_hex => links::read(&pairs().collect::<String>())?.map_err(FileError::from),
        _ => return None,
    };
    Some(board.map(|board| ParsedFile { warnings, ..board.into() }))
}

/// Whether either end of the file has more control bytes than damage to a text would explain.
fn is_binary(bytes: &[u8]) -> bool {
    let is_utf16 = matches!(bytes, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]);
    let is_control = |byte: &&u8| matches!(byte, 1..=8 | 0x0E..=0x19);
    let mut ends = bytes.chunks(4096).take(1).chain(bytes.rchunks(4096).take(1));
    !is_utf16 && ends.any(|end| end.iter().filter(is_control).count() > 8 + end.len() / 50)
}

/// Refuses a large file whose start shows it to be no board, or one past the size limit.
fn check_start(bytes: &[u8], legend: &Legend) -> Result<(), FileError> {
    if bytes.len() <= SAMPLE_BYTES {
        return Ok(());
    }
    let start = Text::decode(&bytes[..SAMPLE_BYTES]);
    let is_other_kind = is_save(&start)
        || rawvf::resembles(&start)
        || start
            .lines()
            .any(|line| may_be_link(line) && links::read(line).is_some_and(|it| it.is_ok()));
    if is_other_kind { Ok(()) } else { grids::check_start(&start, bytes, legend) }
}

fn is_save(text: &Text) -> bool {
    text.lines().any(|line| line.split_ascii_whitespace().take(2).eq(["mineline", "save"]))
}

/// Each line of such a save is `NAME:LENGTH:VALUE`.
fn id_in_tatham_save(text: &Text) -> Option<String> {
    text.lines().next().filter(|line| line.starts_with("SAVEFILE:"))?;
    let value = |name| text.lines().find(|line| line.starts_with(name))?.splitn(3, ':').nth(2);
    Some(format!("{}:{}", value("PARAMS")?, value("DESC")?))
}

fn may_be_link(line: &str) -> bool {
    line.contains(['=', ':', '#', '-'])
}
