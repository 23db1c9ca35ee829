//! Reads saves and journals, replaying every move under the rules.

use super::{JOURNAL, Notation, SAVE, VERSION, checksum};
use crate::army::{self, Side};
use crate::formats::setup::{read_board, read_rules};
use crate::formats::text::{Text, is_garbled};
use crate::formats::{Fault, FileError, Note, Play, Playthrough, army_deal, layout};
use crate::grid::Cell;
use crate::history::{Author, History, Rewind};
use crate::mines::{self, First};
use std::iter::Peekable;
use std::time::Duration;

const FIRST_LINE: &str = "mineline save VERSION";

/// The version, if `line` is the first line of a file of this kind.
fn version(line: &str, kind: &str) -> Option<Option<u64>> {
    let mut words = line.split_ascii_whitespace();
    (words.next() == Some("mineline") && words.next() == Some(kind))
        .then(|| words.next()?.parse().ok())
}

pub(in crate::formats) fn resembles(text: &Text) -> bool {
    text.lines().any(|line| version(line, SAVE).is_some())
}

/// Whether a file that starts with `bytes` is a save that this release may write over.
pub fn is_replaceable(bytes: &[u8]) -> bool {
    let text = Text::decode(bytes);
    let first = text.lines().next().and_then(|line| version(line, SAVE));
    first.flatten().is_some_and(|version| version <= VERSION)
}

pub(in crate::formats) fn read(text: &Text) -> Result<Playthrough, FileError> {
    let lines = text.lines().skip_while(|line| version(line, SAVE).is_none());
    let is_end = |line: &&str| line.split_ascii_whitespace().next() == Some("end");
    let body = lines.clone().take_while(|line| !is_end(line));
    let mut reader = Reader { text, lines: body.clone().peekable() };
    reader.first_line(SAVE)?;
    let mut rest = lines.skip_while(|line| !is_end(line));
    let end = rest.next().ok_or_else(|| text.fault_at_end(Fault::Truncated))?;
    let game = reader.game()?;
    if end.split_ascii_whitespace().skip(1).ne([format!("{:08x}", checksum(body)).as_str()]) {
        return Err(text.fault(end, Fault::Edited));
    }
    rest.next().map_or(Ok(game), |extra| Err(text.fault(extra, Fault::TextAfterEnd)))
}

/// Reads a journal, and gives the length of its whole lines. A last line without its line end is
/// a write that was torn, and is left out.
pub fn read_journal(bytes: &[u8]) -> Result<(Playthrough, usize), FileError> {
    let whole = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1);
    let text = Text::decode(&bytes[..whole]);
    let mut reader = Reader { text: &text, lines: text.lines().peekable() };
    reader.first_line(JOURNAL)?;
    Ok((reader.game()?, whole))
}

struct Reader<'a, I: Iterator<Item = &'a str>> {
    text: &'a Text,
    lines: Peekable<I>,
}

impl<'a, I: Iterator<Item = &'a str>> Reader<'a, I> {
    fn first_line(&mut self, kind: &str) -> Result<(), FileError> {
        let line = self.lines.next().ok_or(Fault::Truncated)?;
        match version(line, kind).flatten() {
            Some(VERSION) => Ok(()),
            Some(newer) if newer > VERSION => {
                Err(self.text.fault(line, Fault::NewerVersion(newer)))
            }
            _ => Err(self.text.fault(line, Fault::Expected(FIRST_LINE))),
        }
    }

    /// Reads the next line, which must have the `form` that `read` understands.
    fn line<T>(
        &mut self,
        form: &'static str,
        read: impl FnOnce(&[&str]) -> Option<T>,
    ) -> Result<T, FileError> {
        let line =
            self.lines.next().ok_or_else(|| self.text.fault_at_end(Fault::Expected(form)))?;
        let words: Vec<&str> = line.split_ascii_whitespace().take(8).collect();
        let has_keyword = words.first().copied() == form.split(' ').next();
        has_keyword
            .then(|| read(&words[1..]))
            .flatten()
            .ok_or_else(|| self.text.fault(line, Fault::Expected(form)))
    }

    fn is_next(&mut self, keyword: &str) -> bool {
        self.lines.peek().is_some_and(|line| line.starts_with(keyword))
    }

    fn seed(&mut self) -> Result<Option<u64>, FileError> {
        self.line("seed N|none", |words| match words {
            ["none"] => Some(None),
            [seed] => seed.parse().ok().map(Some),
            _ => None,
        })
    }

    fn game(&mut self) -> Result<Playthrough, FileError> {
        let mut game = if self.is_next("army") { self.army_start()? } else { self.mines_start()? };
        for line in self.lines.by_ref() {
            apply_event(&mut game, line).map_err(|fault| self.text.fault(line, fault))?;
        }
        Ok(game)
    }

    fn army_start(&mut self) -> Result<Playthrough, FileError> {
        let (turn, players) = self.line("army SIDE PLAYERS", |words| {
            let turn = Side::from_name(words.first()?)?;
            Some((turn, army_deal::read_players(words[1..].iter().copied(), turn)?))
        })?;
        let seed = self.seed()?;
        let deal = army_deal::read_rows(self.text, &mut self.lines, turn, 0)?;
        Ok(Playthrough::new(Play::Army(History::new(army::Game::new(deal)), players), seed))
    }

    fn mines_start(&mut self) -> Result<Playthrough, FileError> {
        let setup = self.line("mines ROWS COLS MINES", read_board)?;
        let rules = self.line("rules FIRST WIN ordinary|no-guess", read_rules)?;
        let (size, seed) = (setup.size(), self.seed()?);
        let mut game = mines::Game::new(setup.with_rules(rules));
        let mut first_cell = None;
        if self.is_next("layout") || seed.is_none() || rules.first() == First::Any {
            let heading = self.lines.peek().copied().unwrap_or_default();
            first_cell = self.line("layout [ROW COL]", |words| match words {
                [] => Some(None),
                [row, col] => Some(Cell::new(row.parse().ok()?, col.parse().ok()?))
                    .filter(|&cell| size.contains(cell))
                    .map(Some),
                _ => None,
            })?;
            let is_mine = |c| matches!(c, '*' | '.').then_some(c == '*');
            let rows = self.text.grid(&mut self.lines, (size.rows(), size.cols()), is_mine)?;
            let layout =
                layout::from_rows(size, &rows).map_err(|fault| self.text.fault(heading, fault))?;
            let miscount = Fault::MineCount { stated: setup.mines(), found: layout.mine_count() };
            game.lay(layout).map_err(|_| self.text.fault(heading, miscount))?;
        }
        Ok(Playthrough { first_cell, ..Playthrough::new(Play::Mines(History::new(game)), seed) })
    }
}

fn read_time(word: &str) -> Option<Duration> {
    let (seconds, millis) = word.split_once('.').filter(|(_, millis)| millis.len() == 3)?;
    Some(
        Duration::from_secs(seconds.parse::<u32>().ok()?.into())
            + Duration::from_millis(millis.parse().ok()?),
    )
}

fn apply_event(game: &mut Playthrough, line: &str) -> Result<(), Fault> {
    if line.contains(is_garbled) {
        return Err(Fault::Encoding);
    }
    let timed =
        line.split_once(' ').and_then(|(time, what)| Some((read_time(time)?, what.trim_start())));
    let (time, what) = timed.ok_or(Fault::Expected("SECONDS.MMM MOVE"))?;
    game.clock = time;
    if let Some(note) = Note::from_name(what) {
        game.notes.insert(note);
        return Ok(());
    }
    if let Some(count) = what.strip_prefix("idle ") {
        game.idle_clicks = count.trim().parse().map_err(|_| illegal(what))?;
        return Ok(());
    }
    match (what, &mut game.play) {
        ("clock", _) => Ok(()),
        ("undo", play) => play.undo().then_some(()).ok_or_else(|| illegal(what)),
        ("redo", play) => play.redo().then_some(()).ok_or_else(|| illegal(what)),
        (_, Play::Mines(history)) => apply_step(history, time, what),
        (_, Play::Army(history, _)) => apply_step(history, time, what),
    }
}

fn illegal(command: &str) -> Fault {
    Fault::IllegalMove(command.trim().chars().take(40).collect())
}

fn apply_step<G: Rewind<Move: Notation>>(
    history: &mut History<G>,
    time: Duration,
    what: &str,
) -> Result<(), Fault> {
    let (author, commands) =
        what.strip_prefix("auto:").map_or((Author::Player, what), |rest| (Author::Machine, rest));
    history.record(time, author, |step| {
        commands.split(',').try_for_each(|command| {
            let mv = G::Move::from_command(command).ok_or_else(|| illegal(command))?;
            step.play(mv).map_err(|_| illegal(command))
        })
    })
}
