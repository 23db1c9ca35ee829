//! Army chess deal files: `army SIDE [PLAYERS]`, then six rows of six tokens.

use super::army_names::{self, english};
use super::text::{Text, is_garbled, tokens};
use super::{Fault, FileError};
use crate::army::{Deal, Level, Placed, Players, SIZE, Side};

const FIRST_LINE: &str = "army red|blue [two|easy|normal|hard] [red|blue]";

fn is_first_line(line: &str) -> bool {
    words(line).next().is_some_and(|word| word.eq_ignore_ascii_case("army"))
}

/// The words of a line before its comment, with Chinese words put into English.
fn words(line: &str) -> impl Iterator<Item = &str> {
    tokens(line).take_while(|word| !word.starts_with('#')).flat_map(english)
}

fn names_side(line: &str) -> bool {
    words(line).nth(1).is_some_and(|word| Side::from_name(&word.to_ascii_lowercase()).is_some())
}

/// Whether to read the text as a deal. A layout's title may start with "Army" too, so a side must
/// follow that word, or a piece must stand on a later line.
pub(super) fn resembles(text: &Text) -> bool {
    let mut lines = text.lines().skip_while(|line| !is_first_line(line));
    lines.next().is_some_and(names_side)
        || lines.any(|line| tokens(line).any(|token| read_token(token).flatten().is_some()))
}

pub(super) fn read(text: &Text, seed: u64) -> Result<(Deal, Players), FileError> {
    // A title may start with "Army" too, so a line that goes on with a side is preferred.
    let candidates = text.lines().enumerate().filter(|(_, line)| is_first_line(line));
    let titles = candidates.min_by_key(|(_, line)| !names_side(line));
    let mut lines = text.lines().skip(titles.map_or(0, |(count, _)| count));
    let first = lines.next().ok_or(Fault::NoBoard)?;
    let lower = first.to_ascii_lowercase();
    let mut words = words(&lower).skip(1);
    let turn = words.next().and_then(Side::from_name);
    let header = turn.and_then(|turn| Some((turn, read_players(words, turn)?)));
    let (turn, players) = header.ok_or_else(|| text.fault(first, Fault::Expected(FIRST_LINE)))?;
    let deal = read_rows(text, &mut lines, turn, seed)?;
    text.no_more_rows(lines.filter(|line| !line.starts_with('#')), SIZE.rows())?;
    Ok((deal, players))
}

/// Reads `two`, or a level and the person's side, in any order.
pub fn read_players<'a>(
    words: impl Iterator<Item = &'a str>,
    default_side: Side,
) -> Option<Players> {
    let mut two = false;
    let mut level = None;
    let mut side = None;
    for word in words {
        match (Level::from_name(word), Side::from_name(word)) {
            (Some(named), _) if level.is_none() && !two => level = Some(named),
            (_, Some(named)) if side.is_none() => side = Some(named),
            _ if word == "two" && level.is_none() => two = true,
            _ => return None,
        }
    }
    if two || (level, side) == (None, None) {
        return Some(Players::Two);
    }
    Some(Players::Against(level.unwrap_or(Level::Normal), side.unwrap_or(default_side)))
}

/// Takes the six rows of a deal from `lines`, which are lines of `text`. `turn` moves first, and
/// `seed` draws the results of the change cards that the rows leave open.
pub fn read_rows<'a>(
    text: &Text,
    lines: &mut impl Iterator<Item = &'a str>,
    turn: Side,
    seed: u64,
) -> Result<Deal, FileError> {
    let mut squares = [None; 36];
    for (found, row) in squares.chunks_mut(SIZE.cols()).enumerate() {
        let missing = || text.fault_at_end(Fault::RowCount { expected: SIZE.rows(), found });
        let line = lines.next().ok_or_else(missing)?;
        let placed = read_row(line).map_err(|fault| text.fault(line, fault))?;
        row.copy_from_slice(&placed);
    }
    Ok(Deal::arranged(squares, turn, seed))
}

fn read_row(line: &str) -> Result<Vec<Option<Placed>>, Fault> {
    let read = |token: &str| match read_token(token) {
        Some(placed) => Ok(placed),
        None if token.contains(is_garbled) => Err(Fault::Encoding),
        None => Err(Fault::UnknownToken(token.chars().take(20).collect())),
    };
    // `#` is how the screen shows a face-down piece, so it starts a comment only after a full row.
    let count = words(line).count().max(SIZE.cols());
    let row: Vec<Option<Placed>> = tokens(line).take(count).map(read).collect::<Result<_, _>>()?;
    Fault::unless_length(SIZE.cols(), row.len()).map(|()| row)
}

/// `None` for an unknown token, and `Some(None)` for an empty square.
fn read_token(token: &str) -> Option<Option<Placed>> {
    if token == "." {
        return Some(None);
    }
    let inside = token.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    let token = inside.unwrap_or(token);
    let face_down = inside.is_some();
    let (token, result) = match token
        .strip_prefix(['C', 'c', '变'])
        .filter(|rank| rank.starts_with(char::is_numeric))
    {
        Some(rank) => ("C", Some(rank.parse().ok().filter(|&rank| Placed::is_card_result(rank))?)),
        None => (token, None),
    };
    Some(Some(Placed { piece: army_names::piece(token)?, face_down, result }))
}

/// The token of each square in reading order. It names face-down pieces and the results of cards.
pub fn square_tokens(deal: &Deal) -> Vec<String> {
    let token = |placed: Placed| {
        let token = format!(
            "{}{}",
            placed.piece,
            placed.result.map_or(String::new(), |rank| rank.to_string())
        );
        if placed.face_down { format!("[{token}]") } else { token }
    };
    deal.squares().iter().map(|square| square.map_or(".".to_owned(), token)).collect()
}

/// The six rows of a deal file.
fn rows(deal: &Deal) -> String {
    let row = |tokens: &[String]| {
        let padded: String = tokens.iter().map(|token| format!("{token:7}")).collect();
        format!("{}\n", padded.trim_end())
    };
    square_tokens(deal).chunks(SIZE.cols()).map(row).collect()
}

fn first_line(deal: &Deal, players: Players) -> String {
    let players = match players {
        Players::Two => "two".to_owned(),
        Players::Against(level, side) => format!("{} {}", level.name(), side.name()),
    };
    format!("army {} {players}\n", deal.turn().name())
}

/// An army chess deal and its players as a file. It gives away the face-down pieces and the
/// results of the change cards.
pub fn write(deal: &Deal, players: Players) -> String {
    first_line(deal, players) + &rows(deal)
}
