//! The mouse screen: the board, the last line with its answer, and a simple input line.
//! rustyline cannot receive mouse reports, so crossterm owns the terminal while this runs.

use super::clicks::Clicks;
use super::interactive::Player;
use super::terminal::MouseScreen;
use crate::console::render::{self, DrawnBoard, Frame, Screen, Style};
use crate::console::reply::{Part, Showing};
use crate::console::words::{Note, Say, printable};
use crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseEvent, MouseEventKind,
};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, queue};
use mineline::Cell;
use std::io::{self, Write};
use std::time::Duration;
use unicode_width::UnicodeWidthStr;

/// The rows that a notch of the wheel moves the window.
const WHEEL_ROWS: usize = 3;

#[derive(Default)]
struct View {
    typed: String,
    last_line: String,
    /// How many lines of a long answer have been paged past.
    skipped: usize,
    /// Where the next page starts, if there is one.
    next_page: Option<usize>,
    /// Where the board's cells are, while it is shown.
    frame: Option<Frame>,
    /// The window stays put while the moves are inside it, so that it does not jump under the mouse.
    centre: Option<Cell>,
    clicks: Clicks,
}

/// Runs until the player quits or turns the mouse off.
pub(super) fn run(player: &mut Player) -> anyhow::Result<()> {
    let screen = MouseScreen::enter()?;
    let mut view = View::default();
    view.draw(player)?;
    while player.wants_mouse() {
        let needs_drawing = match player.waiting.pop_front() {
            Some(line) => view.submit(player, line),
            None => view.handle(player, event::read()?),
        };
        if needs_drawing && player.wants_mouse() {
            view.draw(player)?;
        }
    }
    // What was typed ahead belongs to the prompt, and no click may be left for it or the shell.
    screen.stop_reports()?;
    while event::poll(Duration::from_millis(20))? {
        if let event @ (Event::Key(_) | Event::Paste(_)) = event::read()? {
            view.handle(player, event);
        }
    }
    Ok(())
}

impl View {
    /// Says whether the screen has changed.
    fn handle(&mut self, player: &mut Player, event: Event) -> bool {
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.press(player, key),
            Event::Mouse(mouse) => return self.point(player, mouse),
            Event::Paste(text) => {
                self.typed += &text;
                if let Some(end) = self.typed.rfind(['\r', '\n']) {
                    let unfinished = self.typed.split_off(end + 1);
                    player.enqueue(&std::mem::replace(&mut self.typed, unfinished));
                }
            }
            Event::Resize(..) => self.skipped = 0,
            _ => return false,
        }
        true
    }

    fn press(&mut self, player: &mut Player, key: KeyEvent) {
        match (key.code, key.modifiers == KeyModifiers::CONTROL) {
            (KeyCode::Char('c' | 'd'), true) if self.typed.is_empty() => player.quit(),
            (KeyCode::Char('c' | 'u'), true) | (KeyCode::Esc, _) => self.typed.clear(),
            (KeyCode::Enter, _) | (KeyCode::Char('j'), true) => {
                match self.next_page.filter(|_| self.typed.is_empty()) {
                    Some(next_page) => self.skipped = next_page,
                    None => {
                        player.remember(&self.typed);
                        player.enqueue(&std::mem::take(&mut self.typed));
                        self.clicks.deselect();
                    }
                }
            }
            (KeyCode::Backspace, _) | (KeyCode::Char('h'), true) => drop(self.typed.pop()),
            (KeyCode::Up, _) => self.typed.clone_from(&self.last_line),
            (KeyCode::Char(c), false) => self.typed.push(c),
            _ => {}
        }
    }

    fn point(&mut self, player: &mut Player, mouse: MouseEvent) -> bool {
        let (Some(frame), Some(sitting)) = (&self.frame, player.session.visible_sitting()) else {
            return false;
        };
        let Some(cell) = frame.cell_at(mouse.column.into(), mouse.row.into()) else { return false };
        let centre = frame.centre();
        match mouse.kind {
            MouseEventKind::Down(button) => {
                player.waiting.extend(self.clicks.command(sitting, button, cell))
            }
            MouseEventKind::ScrollUp => {
                self.centre = Some(Cell::new(centre.row().saturating_sub(WHEEL_ROWS), centre.col()))
            }
            MouseEventKind::ScrollDown => {
                self.centre = Some(Cell::new(centre.row() + WHEEL_ROWS, centre.col()))
            }
            _ => return false,
        }
        player.waiting.is_empty()
    }

    fn submit(&mut self, player: &mut Player, line: String) -> bool {
        let focus = |player: &Player| {
            player.session.sitting().map(|sitting| (sitting.focus(), sitting.viewed))
        };
        let before = focus(player);
        player.run_line(&line);
        if let Some((cell, viewed)) = focus(player).filter(|&now| Some(now) != before) {
            let is_inside =
                cell.zip(self.frame.as_ref()).is_some_and(|(cell, frame)| frame.surrounds(cell));
            if viewed.is_some() || !is_inside {
                self.centre = cell;
            }
        }
        (self.last_line, self.skipped) = (line, 0);
        true
    }

    /// The answer's lines, without the board, and whether they hold a grid of their own.
    fn answer_lines(player: &Player, style: Style) -> (Vec<String>, bool) {
        let is_board = |part: &&Part| {
            matches!(
                part,
                Part::Clear | Part::Board(Showing::Fresh | Showing::Changed | Showing::Asked)
            )
        };
        let is_grid = |part: &Part| {
            matches!(part, Part::Answer | Part::Odds { .. } | Part::Board(Showing::Whole))
        };
        let part_text = |part: &Part| match part {
            // Nothing on this screen may run past its edge, where the terminal would wrap it.
            Part::Code(code) => code
                .as_bytes()
                .chunks(style.screen.width)
                .map(|row| String::from_utf8_lossy(row) + "\n")
                .collect(),
            part => render::part_text(part, player.session.sitting(), style),
        };
        let (text, has_grid) = match &player.answer {
            Some(Ok(reply)) => (
                reply.parts.iter().filter(|part| !is_board(part)).map(part_text).collect(),
                reply.parts.iter().any(is_grid),
            ),
            Some(Err(problem)) => (style.words(problem), false),
            None => (String::new(), false),
        };
        (text.lines().map(str::to_owned).collect(), has_grid)
    }

    /// Lays out all but the input line.
    fn compose(&mut self, player: &Player, style: Style) -> Vec<String> {
        let height = style.screen.height.saturating_sub(1).max(2);
        let (mut answer, has_grid) = Self::answer_lines(player, style);
        let board = player.session.visible_sitting().map(|sitting| {
            render::board(
                sitting,
                self.centre.or(sitting.focus()),
                &self.clicks.highlighted(sitting),
                style,
            )
        });
        // An answer stays under the board, a few lines at a time, unless that would take many pages.
        let room_under = |board: &DrawnBoard| height.saturating_sub(board.text.lines().count());
        let is_covered = board
            .as_ref()
            .is_some_and(|board| has_grid || answer.len() > 3 * room_under(board).max(2));
        let board = board.filter(|_| !is_covered);
        let mut lines: Vec<String> =
            board.iter().flat_map(|board| board.text.lines()).map(str::to_owned).collect();
        self.frame = board.map(|board| board.frame);

        let room = height.saturating_sub(lines.len()).max(2);
        if !self.last_line.is_empty() && answer.len() != room {
            answer.insert(0, format!("> {}", printable(&self.last_line)));
        }
        if is_covered {
            answer.push(Note::BackToBoard.say(style.lang));
        }
        let rest = answer.get(self.skipped..).unwrap_or_default();
        self.next_page = (rest.len() > room).then_some(self.skipped + room - 1);
        lines.extend_from_slice(if rest.len() > room { &rest[..room - 1] } else { rest });
        lines.extend(self.next_page.map(|_| Note::More.say(style.lang)));
        lines.truncate(height);
        lines
    }

    fn draw(&mut self, player: &Player) -> io::Result<()> {
        let screen = Screen::of_terminal(terminal::size().ok());
        let mut typed = printable(&self.typed);
        while !typed.is_empty() && typed.width() + 3 > screen.width {
            typed.drain(
                ..typed.ceil_char_boundary(typed.len().saturating_sub(4 * screen.width).max(1)),
            );
        }
        let mut out = Vec::new();
        queue!(out, terminal::DisableLineWrap, cursor::MoveTo(0, 0))?;
        for line in self.compose(player, Style::for_terminal(player.session.settings, screen)) {
            queue!(out, Clear(ClearType::CurrentLine))?;
            write!(out, "{line}\r\n")?;
        }
        queue!(out, Clear(ClearType::FromCursorDown), terminal::EnableLineWrap)?;
        write!(out, "> {typed}")?;
        let mut stdout = io::stdout().lock();
        stdout.write_all(&out).and_then(|()| stdout.flush())
    }
}
