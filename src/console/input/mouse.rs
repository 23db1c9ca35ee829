//! The mouse screen: the board, the last line with its answer, and a simple input line.
//! rustyline cannot receive mouse reports, so crossterm owns the terminal while this runs.

use super::player::Player;
use super::terminal::MouseScreen;
use crate::console::command::Command;
use crate::console::midend::{Button, Click, GameCommand};
use crate::console::render::{self, Style};
use crate::console::reply::Part;
use crate::console::view::Frame;
use crate::console::words::{Note, Say, printable};
use crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent,
    MouseEventKind,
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
    is_scrolled: bool,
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
        let (Some(frame), Some(midend)) = (&self.frame, player.shell.in_view()) else {
            return false;
        };
        let Some(cell) = frame.cell_at(mouse.column.into(), mouse.row.into()) else { return false };
        let (row, col) = (frame.centre().row(), frame.centre().col());
        let mut scroll_to = |row| {
            midend.focus.centre = Some(Cell::new(row, col));
            self.is_scrolled = true;
            true
        };
        let button = match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => Button::Left,
            MouseEventKind::Down(MouseButton::Middle) => Button::Middle,
            MouseEventKind::Down(MouseButton::Right) => Button::Right,
            MouseEventKind::ScrollUp => return scroll_to(row.saturating_sub(WHEEL_ROWS)),
            MouseEventKind::ScrollDown => return scroll_to(row + WHEEL_ROWS),
            _ => return false,
        };
        if let Some(Click(command, line)) = midend.game.click(button, cell) {
            player.answer = Some(player.shell.run(Command::InGame(GameCommand::Own(command))));
            (self.last_line, self.skipped, self.is_scrolled) = (line, 0, false);
        }
        true
    }

    fn submit(&mut self, player: &mut Player, line: String) -> bool {
        player.run_line(&line);
        (self.last_line, self.skipped, self.is_scrolled) = (line, 0, false);
        true
    }

    /// Lays out all but the input line.
    fn compose(&mut self, player: &mut Player, style: Style) -> Vec<String> {
        let (height, settings) =
            (style.screen.height.saturating_sub(1).max(2), player.shell.settings);
        let mut board = player.shell.in_view().map(|midend| midend.view(style.screen, &settings));
        let (mut text, mut has_grid) = (String::new(), false);
        for part in player.answer.iter().flatten().flat_map(|reply| &reply.parts) {
            match (part, &mut board) {
                (Part::Board(view), Some(board)) if !self.is_scrolled && !view.lit.is_empty() => {
                    (board.marked, board.lit) = (view.marked, view.lit.clone())
                }
                (Part::Board(_) | Part::Clear, _) => {}
                // The screen cuts long lines off, and this one is ASCII.
                (Part::Unwrapped(line), _) => {
                    let rows = line.as_bytes().chunks(style.screen.width);
                    text.extend(rows.map(|row| String::from_utf8_lossy(row) + "\n"))
                }
                _ => text += &render::part_text(part, style),
            }
            has_grid |= matches!(part, Part::Grid(_));
        }
        if let Some(Err(problem)) = &player.answer {
            text = style.words(&problem.words);
        }
        let mut answer: Vec<String> = text.lines().map(str::to_owned).collect();
        let board = board.map(|view| (render::board(&view, style), view.frame));
        // An answer stays under the board, a few lines at a time, unless that would take many pages.
        let room_under = |board: &(String, Frame)| height.saturating_sub(board.0.lines().count());
        let is_covered = board
            .as_ref()
            .is_some_and(|board| has_grid || answer.len() > 3 * room_under(board).max(2));
        let board = board.filter(|_| !is_covered);
        let mut lines: Vec<String> =
            board.iter().flat_map(|board| board.0.lines()).map(str::to_owned).collect();
        self.frame = board.map(|board| board.1);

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

    fn draw(&mut self, player: &mut Player) -> io::Result<()> {
        let style = player.style();
        let screen = style.screen;
        let mut typed = printable(&self.typed);
        while !typed.is_empty() && typed.width() + 3 > screen.width {
            typed.drain(
                ..typed.ceil_char_boundary(typed.len().saturating_sub(4 * screen.width).max(1)),
            );
        }
        let mut out = Vec::new();
        queue!(out, terminal::DisableLineWrap, cursor::MoveTo(0, 0))?;
        for line in self.compose(player, style) {
            queue!(out, Clear(ClearType::CurrentLine))?;
            write!(out, "{line}\r\n")?;
        }
        queue!(out, Clear(ClearType::FromCursorDown), terminal::EnableLineWrap)?;
        write!(out, "> {typed}")?;
        let mut stdout = io::stdout().lock();
        stdout.write_all(&out).and_then(|()| stdout.flush())
    }
}
