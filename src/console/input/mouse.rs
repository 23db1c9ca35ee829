//! The mouse screen: clicks, a cursor for the arrow keys, and a simple input line.
//! rustyline cannot receive mouse reports, so crossterm owns the terminal while this runs.

use super::canvas::{Canvas, fitting};
use super::terminal::{self, MouseScreen};
use super::terminal_ui::{SharedUi, TerminalUi};
use crate::console::command::Command;
use crate::console::game::{Button, Click};

use crate::console::words::{CommandText, Say};
use crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent,
    MouseEventKind,
};
use mineline::Cell;
use std::time::{Duration, Instant};
use unicode_width::UnicodeWidthStr;

/// The rows that a notch of the wheel moves the window.
const WHEEL_ROWS: usize = 3;

/// A second click this soon is part of the first.
const DOUBLE_CLICK: Duration = Duration::from_millis(400);

#[derive(Default)]
struct MouseState {
    /// How many lines back in the history the input line is from.
    recalled: usize,
    /// Where the cursor was when it was hidden.
    last_cursor: Option<Cell>,
    /// Where and when a menu was last clicked.
    menu_click: Option<((u16, u16), Instant)>,
}

/// Runs until the player quits or turns the mouse off.
pub(super) fn run(shared: &SharedUi) -> anyhow::Result<()> {
    let screen = MouseScreen::enter()?;
    let mut state = MouseState::default();
    let mut ui = shared.lock();
    (ui.canvas, ui.is_on_mouse_screen) = (Some(Canvas::new(ui.style().screen)), true);
    ui.typed.clear();
    let mut is_drawn = false;
    let mut is_pasted = false;
    while ui.wants_mouse() {
        if let Some(line) = ui.waiting.pop_front() {
            ui.run_line(&line, is_pasted);
            (is_drawn, is_pasted) = (false, !ui.waiting.is_empty());
            continue;
        }
        ui.caret = ui.typed.len();
        // Keys that come in a rush are a paste, and are drawn once. A click needs the screen as it is.
        if !is_drawn && (ui.typed.is_empty() || !event::poll(Duration::from_millis(1))?) {
            is_drawn = ui.draw(true).map(|_| true)?;
        }
        drop(ui);
        let event = terminal::waiting(event::read)?;
        ui = shared.lock();
        is_drawn &= !state.handle(&mut ui, event);
    }
    (ui.canvas, ui.is_on_mouse_screen, ui.cursor) = (None, false, None);
    // What was typed ahead belongs to the prompt, and no click may be left for it or the shell.
    screen.stop_reports()?;
    while event::poll(Duration::from_millis(20))? {
        match event::read()? {
            Event::Key(KeyEvent {
                code: KeyCode::Up | KeyCode::Down | KeyCode::Left | KeyCode::Right,
                ..
            }) => {}
            event @ (Event::Key(_) | Event::Paste(_)) => drop(state.handle(&mut ui, event)),
            _ => {}
        }
    }
    Ok(())
}

impl MouseState {
    /// Says whether the screen has changed.
    fn handle(&mut self, ui: &mut TerminalUi, event: Event) -> bool {
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.press(ui, key),
            Event::Mouse(mouse) => {
                // A double click on a menu must not go through to the board that takes its place.
                let place = (mouse.column, mouse.row);
                if self
                    .menu_click
                    .is_some_and(|(at, when)| at == place && when.elapsed() < DOUBLE_CLICK)
                {
                    return false;
                }
                let has_changed = point(ui, mouse);
                self.menu_click = (!ui.waiting.is_empty()).then(|| (place, Instant::now()));
                return has_changed;
            }
            Event::Paste(text) => {
                ui.typed += &text;
                if let Some(end) = ui.typed.rfind(['\r', '\n']) {
                    let unfinished = ui.typed.split_off(end + 1);
                    let lines = std::mem::replace(&mut ui.typed, unfinished);
                    ui.enqueue(&lines);
                }
            }
            Event::Resize(..) => {}
            _ => return false,
        }
        if !ui.typed.is_empty() || !ui.waiting.is_empty() {
            self.hide_cursor(ui);
        }
        true
    }

    fn hide_cursor(&mut self, ui: &mut TerminalUi) {
        self.last_cursor = ui.cursor.take().or(self.last_cursor);
    }

    fn press(&mut self, ui: &mut TerminalUi, key: KeyEvent) {
        match (key.code, key.modifiers == KeyModifiers::CONTROL, ui.cursor) {
            (KeyCode::Char('c' | 'd'), true, _) if ui.typed.is_empty() => ui.quit(),
            (KeyCode::Char('c' | 'u'), true, _) | (KeyCode::Esc, ..) => {
                ui.typed.clear();
                self.hide_cursor(ui);
            }
            (KeyCode::Enter, _, Some(cell)) => click(ui, Button::Left, cell),
            (KeyCode::Char(' '), false, Some(cell)) => click(ui, Button::Right, cell),
            (KeyCode::Enter, ..) | (KeyCode::Char('j'), true, _) => {
                let line = std::mem::take(&mut ui.typed);
                ui.remember(&line);
                ui.enqueue(&line);
                self.recalled = 0;
            }
            (KeyCode::Backspace, ..) | (KeyCode::Char('h'), true, _) => drop(ui.typed.pop()),
            (KeyCode::Char('p'), true, _) => self.recall(ui, self.recalled + 1),
            (KeyCode::Char('n'), true, _) => self.recall(ui, self.recalled.saturating_sub(1)),
            #[cfg(unix)]
            (KeyCode::Char('z'), true, _) => super::signals::suspend(),
            (KeyCode::Up, ..) => self.step(ui, -1, 0),
            (KeyCode::Down, ..) => self.step(ui, 1, 0),
            (KeyCode::Left, ..) => self.step(ui, 0, -1),
            (KeyCode::Right, ..) => self.step(ui, 0, 1),
            (KeyCode::Char(c), false, _) => ui.typed.push(c),
            _ => {}
        }
    }

    fn recall(&mut self, ui: &mut TerminalUi, back: usize) {
        self.recalled = back.min(ui.history.len());
        let line = ui.history.get(ui.history.len() - self.recalled);
        ui.typed = line.cloned().unwrap_or_default();
    }

    /// Shows the cursor, or moves one that shows.
    fn step(&mut self, ui: &mut TerminalUi, down: isize, right: isize) {
        let (Some(frame), true) = (&ui.picture.frame, ui.typed.is_empty()) else { return };
        let Some(session) = ui.shell.in_view() else { return };
        let moved = |at: Cell| {
            Cell::new(at.row().saturating_add_signed(down), at.col().saturating_add_signed(right))
        };
        let choices = [ui.cursor.map(moved), ui.cursor, session.focus.marked, self.last_cursor];
        let cell = choices.into_iter().flatten().find(|&cell| frame.size.contains(cell));
        let cell = cell.unwrap_or(frame.centre());
        session.focus.turn_to(cell, Some(frame.clone()));
        (ui.cursor, ui.scene.is_moved) = (Some(cell), true);
    }
}

fn click(ui: &mut TerminalUi, button: Button, cell: Cell) {
    let Some(session) = ui.shell.in_view() else { return };
    let Some(Click { command, line }) = session.content.board_mut().click(button, cell) else {
        return ui.back_to_board();
    };
    let line = CommandText(line).say(ui.style().voice);
    let answer =
        terminal::working(ui.shell.settings, || ui.shell.answer_command(Command::InGame(command)));
    ui.take_answer(Some(&line), answer);
    // One Enter too many must not start over on an ended game's board.
    ui.cursor.take_if(|_| ui.shell.in_view().is_none_or(|session| session.is_over()));
}

/// Says whether the screen has changed.
fn point(ui: &mut TerminalUi, mouse: MouseEvent) -> bool {
    let (x, y) = (usize::from(mouse.column), usize::from(mouse.row));
    if mouse.kind == MouseEventKind::Down(MouseButton::Left) && ui.picture.menu_rows.contains(&y) {
        ui.waiting.extend(choice_at(&ui.picture.lines[y], x));
        ui.cursor = None;
        return true;
    }
    let Some(frame) = &ui.picture.frame else { return false };
    let (Some(cell), centre) = (frame.cell_at(x, y), frame.centre()) else { return false };
    let mut scroll_to = |row| {
        ui.shell
            .session
            .iter_mut()
            .for_each(|it| it.focus.centre = Some(Cell::new(row, centre.col())));
        (ui.cursor, ui.scene.is_moved) = (None, true);
    };
    match mouse.kind {
        MouseEventKind::ScrollUp => scroll_to(centre.row().saturating_sub(WHEEL_ROWS)),
        MouseEventKind::ScrollDown => scroll_to(centre.row() + WHEEL_ROWS),
        MouseEventKind::Down(button) => {
            ui.cursor = None;
            let button = match button {
                MouseButton::Left => Button::Left,
                MouseButton::Middle => Button::Middle,
                MouseButton::Right => Button::Right,
            };
            click(ui, button, cell);
        }
        _ => return false,
    }
    true
}

/// The number of the choice that stands at column `x` of a menu's line. A choice starts the line,
/// or follows two spaces or a slash, and is no part of a board's size.
fn choice_at(line: &str, x: usize) -> Option<String> {
    let clicked = fitting(line.chars(), x + 1);
    let mut choice = None;
    if x >= line.width() {
        return None;
    }
    for (at, _) in line.char_indices().take_while(|&(at, _)| at < clicked.max(2)) {
        let (before, rest) = line.split_at(at);
        let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        let starts = before.trim().is_empty() || before.ends_with("  ") || before.ends_with('/');
        let number = &rest[..rest.len() - after.len()];
        let is_size = after.starts_with(" x") || before.trim_end().ends_with([',', '，']);
        if starts && !number.is_empty() && !is_size && after.starts_with([' ', '/']) {
            // The words after 1/2/3 belong to none of the three.
            let is_shared = before.ends_with('/') && clicked > at + 1;
            choice = Some(if is_shared { "new" } else { number }.to_owned());
        }
    }
    choice
}
