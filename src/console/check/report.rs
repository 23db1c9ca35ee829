//! The checker's report, as text or JSON.

use super::words::{CheckNote, about, cause, message};
use crate::console::render::wrap;
use crate::console::words::{List, Say, UserText, Voice, printable};
use mineline::Cell;
use mineline::check::{Doubt, Finding, Kind, Reply, Report, State, Unplayable};
use serde_json::json;

const WIDTH: usize = 79;

pub(super) fn text(report: &Report, voice: Voice) -> String {
    let say = |words: &dyn Say| wrap(&words.say(voice), WIDTH);
    let mut text = String::new();
    for finding in &report.findings {
        let kind = finding.fault.kind().name();
        text += &say(&CheckNote::Finding { kind, message: message(finding.fault) });
        text += &say(&CheckNote::Moves { moves: moves(&finding.moves, voice) });
        text += &board(finding);
        text += &say(&CheckNote::UsualCause { cause: cause(finding.fault) });
        text.push('\n');
    }
    text += &match report.findings.len() {
        0 => say(&CheckNote::NothingFound),
        count => say(&CheckNote::Found { count }),
    };
    let Report { games, boards, size, .. } = *report;
    let (checked, unchecked): (Vec<Kind>, _) =
        Kind::ALL.iter().partition(|it| report.checked.contains(it));
    let kinds = List::of(checked.into_iter().map(Kind::name));
    text +=
        &say(&CheckNote::Checked { games, boards, rows: size.rows(), cols: size.cols(), kinds });
    if !unchecked.is_empty() {
        text += &say(&CheckNote::NotChecked { kinds: List::of(unchecked.into_iter().map(about)) });
    }
    if boards < 20 && games >= 3 * boards.max(2) {
        text += &say(&CheckNote::BoardsRepeat);
    }
    text.extend(report.doubts.iter().filter_map(doubt).map(|note| say(&note)));
    text
}

pub(super) fn json(report: &Report, voice: Voice) -> String {
    let finding = |finding: &Finding| {
        json!({
            "kind": finding.fault.kind().name(),
            "message": message(finding.fault).say(voice),
            "moves": finding.moves,
            "board": finding.board,
            "marked": finding.marked.iter().map(|it| [it.row(), it.col()]).collect::<Vec<_>>(),
            "cause": cause(finding.fault).say(voice),
        })
    };
    let object = json!({
        "games": report.games,
        "boards": report.boards,
        "findings": report.findings.iter().map(finding).collect::<Vec<_>>(),
        "checked": report.checked.iter().map(|kind| kind.name()).collect::<Vec<_>>(),
        "doubts": report.doubts.iter().filter_map(doubt).map(|it| it.say(voice)).collect::<Vec<_>>(),
    });
    format!("{object}\n")
}

fn typed(line: &str) -> UserText {
    UserText::path(line.replace('\n', "\\n"))
}

fn doubt(doubt: &Doubt) -> Option<CheckNote> {
    match doubt {
        Doubt::MoveNotSeen(line) => Some(CheckNote::MoveNotSeen { line: typed(line) }),
        Doubt::FlagNotSeen(line) => Some(CheckNote::FlagNotSeen { line: typed(line) }),
        _ => None,
    }
}

/// A move that is repeated stands once, with its count.
fn moves(moves: &[String], voice: Voice) -> String {
    let run = |same: &[String]| match same.len() {
        1 => typed(&same[0]).say(voice),
        times => CheckNote::Repeated { line: typed(&same[0]), times }.say(voice),
    };
    moves.chunk_by(String::eq).map(run).collect::<Vec<_>>().join("; ")
}

fn board(finding: &Finding) -> String {
    let cols = finding.board.first().map_or(0, String::len);
    let mut text: String = (1..=cols).map(|col| format!("{col:3}")).collect();
    text = format!("   {text}\n");
    for (row, symbols) in (1..).zip(&finding.board) {
        let cell = |(col, symbol)| match finding.marked.contains(&Cell::new(row, col)) {
            true => format!("[{symbol}]"),
            false => format!(" {symbol} "),
        };
        let cells: String = (1..).zip(symbols.chars()).map(cell).collect();
        text += &format!("{row:3} {}\n", cells.trim_end());
    }
    text
}

/// What the checker saw, and what to try.
pub(super) fn why_unplayable(why: &Unplayable, voice: Voice) -> String {
    let (note, reply) = match why {
        Unplayable::NoMove(line, reply) => (CheckNote::NoMove { line: typed(line) }, Some(reply)),
        Unplayable::NoBoard(reply) => (CheckNote::NoBoard, Some(reply)),
        Unplayable::OtherLabels(label) if label.is_empty() => (CheckNote::NoLabels, None),
        Unplayable::OtherLabels(label) => {
            (CheckNote::OtherLabels { label: UserText::word(label) }, None)
        }
        Unplayable::NoBlank => (CheckNote::NoBlank, None),
        &Unplayable::TooManyMines(cells) => (CheckNote::TooManyMines { cells }, None),
        _ => (CheckNote::NoBoard, None),
    };
    let text = wrap(&note.say(voice), WIDTH - "mineline: ".len());
    (text + &reply.map_or(String::new(), |reply| last_lines(reply, voice))).trim_end().to_owned()
}

fn last_lines(Reply { lines, state }: &Reply, voice: Voice) -> String {
    const SHOWN: usize = 14;
    let quoted = |line: &String| {
        // The space after a wide character only held its place.
        let mut was_wide = false;
        let is_kept = |&c: &char| {
            !std::mem::replace(&mut was_wide, unicode_width::UnicodeWidthChar::width(c) == Some(2))
        };
        format!(
            "| {}\n",
            printable(&line.chars().take(WIDTH - 2).filter(is_kept).collect::<String>())
        )
    };
    let printed: String = lines[lines.len().saturating_sub(SHOWN)..].iter().map(quoted).collect();
    let then = match *state {
        State::Silent => CheckNote::PrintedNothing,
        State::Endless => CheckNote::PrintedForEver,
        State::Crashed => CheckNote::ThenCrashed,
        State::Exited(status) => CheckNote::ThenExited { status: status.into() },
        _ => CheckNote::ThenWaited,
    };
    printed + &then.say(voice)
}
