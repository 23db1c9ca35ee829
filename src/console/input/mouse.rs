//! The mouse screen: clicks, a cursor for the arrow keys, and a simple input line.
//! rustyline cannot receive mouse reports, so crossterm owns the terminal while this runs.

use super::canvas::{Canvas, fitting};
use super::terminal::{self, MouseScreen};
use super::terminal_ui::{Player, Shared};
use crate::console::command::Command;
use crate::console::game::{Button, Click, GameCommand};
use crate::console::words::{Say, Typable};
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
struct Hands {
    /// How many lines back in the history the input line is from.
    recalled: usize,
    /// Where the cursor was when it was hidden.
    last_cursor: Option<Cell>,
    /// Where and when a menu was last clicked.
    menu_click: Option<((u16, u16), Instant)>,
}

/// Runs until the player quits or turns the mouse off.
pub(super) fn run(shared: &Shared) -> anyhow::Result<()> {
    let (screen, mut hands, mut player) = (MouseScreen::enter()?, Hands::default(), shared.lock());
    (player.canvas, player.is_on_mouse_screen) = (Some(Canvas::new(player.style().screen)), true);
    player.typed.clear();
    let (mut is_drawn, mut is_pasted) = (false, false);
    while player.wants_mouse() {
        if let Some(line) = player.waiting.pop_front() {
            player.run_line(&line, is_pasted);
            (is_drawn, is_pasted) = (false, !player.waiting.is_empty());
            continue;
        }
        player.caret = player.typed.len();
        // Keys that come in a rush are a paste, and are drawn once. A click needs the screen as it is.
        if !is_drawn && (player.typed.is_empty() || !event::poll(Duration::from_millis(1))?) {
            is_drawn = player.draw(true).map(|_| true)?;
        }
        drop(player);
        let event = terminal::waiting(event::read)?;
        player = shared.lock();
        is_drawn &= !hands.handle(&mut player, event);
    }
    (player.canvas, player.is_on_mouse_screen, player.cursor) = (None, false, None);
    // What was typed ahead belongs to the prompt, and no click may be left for it or the shell.
    screen.stop_reports()?;
    while event::poll(Duration::from_millis(20))? {
        match event::read()? {
            Event::Key(KeyEvent {
                code: KeyCode::Up | KeyCode::Down | KeyCode::Left | KeyCode::Right,
                ..
            }) => {}
            event @ (Event::Key(_) | Event::Paste(_)) => drop(hands.handle(&mut player, event)),
            _ => {}
        }
    }
    Ok(())
}

impl Hands {
    /// Says whether the screen has changed.
    fn handle(&mut self, player: &mut Player, event: Event) -> bool {
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.press(player, key),
            Event::Mouse(mouse) => {
                // A double click on a menu must not go through to the board that takes its place.
                let place = (mouse.column, mouse.row);
                if self
                    .menu_click
                    .is_some_and(|(at, when)| at == place && when.elapsed() < DOUBLE_CLICK)
                {
                    return false;
                }
                let has_changed = point(player, mouse);
                self.menu_click = (!player.waiting.is_empty()).then(|| (place, Instant::now()));
                return has_changed;
            }
            Event::Paste(text) => {
                player.typed += &text;
                if let Some(end) = player.typed.rfind(['\r', '\n']) {
                    let unfinished = player.typed.split_off(end + 1);
                    let lines = std::mem::replace(&mut player.typed, unfinished);
                    player.enqueue(&lines);
                }
            }
            Event::Resize(..) => {}
            _ => return false,
        }
        if !player.typed.is_empty() || !player.waiting.is_empty() {
            self.hide_cursor(player);
        }
        true
    }

    fn hide_cursor(&mut self, player: &mut Player) {
        self.last_cursor = player.cursor.take().or(self.last_cursor);
    }

    fn press(&mut self, player: &mut Player, key: KeyEvent) {
        match (key.code, key.modifiers == KeyModifiers::CONTROL, player.cursor) {
            (KeyCode::Char('c' | 'd'), true, _) if player.typed.is_empty() => player.quit(),
            (KeyCode::Char('c' | 'u'), true, _) | (KeyCode::Esc, ..) => {
                player.typed.clear();
                self.hide_cursor(player);
            }
            (KeyCode::Enter, _, Some(cell)) => click(player, Button::Left, cell),
            (KeyCode::Char(' '), false, Some(cell)) => click(player, Button::Right, cell),
            (KeyCode::Enter, ..) | (KeyCode::Char('j'), true, _) => {
                let line = std::mem::take(&mut player.typed);
                player.remember(&line);
                player.enqueue(&line);
                self.recalled = 0;
            }
            (KeyCode::Backspace, ..) | (KeyCode::Char('h'), true, _) => drop(player.typed.pop()),
            (KeyCode::Char('p'), true, _) => self.recall(player, self.recalled + 1),
            (KeyCode::Char('n'), true, _) => self.recall(player, self.recalled.saturating_sub(1)),
            #[cfg(unix)]
            (KeyCode::Char('z'), true, _) => super::signals::suspend(),
            (KeyCode::Up, ..) => self.step(player, -1, 0),
            (KeyCode::Down, ..) => self.step(player, 1, 0),
            (KeyCode::Left, ..) => self.step(player, 0, -1),
            (KeyCode::Right, ..) => self.step(player, 0, 1),
            (KeyCode::Char(c), false, _) => player.typed.push(c),
            _ => {}
        }
    }

    fn recall(&mut self, player: &mut Player, back: usize) {
        self.recalled = back.min(player.history.len());
        let line = player.history.get(player.history.len() - self.recalled);
        player.typed = line.cloned().unwrap_or_default();
    }

    /// Shows the cursor, or moves one that shows.
    fn step(&mut self, player: &mut Player, down: isize, right: isize) {
        let (Some(frame), true) = (&player.picture.frame, player.typed.is_empty()) else { return };
        let Some(midend) = player.shell.in_view() else { return };
        let moved = |at: Cell| {
            Cell::new(at.row().saturating_add_signed(down), at.col().saturating_add_signed(right))
        };
        let choices =
            [player.cursor.map(moved), player.cursor, midend.focus.marked, self.last_cursor];
        let cell = choices.into_iter().flatten().find(|&cell| frame.size.contains(cell));
        let cell = cell.unwrap_or(frame.centre());
        midend.focus.turn_to(cell, Some(frame.clone()));
        (player.cursor, player.scene.is_moved) = (Some(cell), true);
    }
}

fn click(player: &mut Player, button: Button, cell: Cell) {
    let Some(midend) = player.shell.in_view() else { return };
    let Some(Click(command, line)) = midend.game.click(button, cell) else {
        return player.back_to_board();
    };
    let line = Typable(line).say(player.style().voice);
    let answer = terminal::working(player.shell.settings, || {
        player.shell.run(Command::InGame(GameCommand::Own(command)))
    });
    player.take_answer(Some(&line), answer);
    // One Enter too many must not start over on an ended game's board.
    player.cursor.take_if(|_| player.shell.in_view().is_none_or(|midend| midend.is_over()));
}

/// Says whether the screen has changed.
fn point(player: &mut Player, mouse: MouseEvent) -> bool {
    let (x, y) = (usize::from(mouse.column), usize::from(mouse.row));
    if mouse.kind == MouseEventKind::Down(MouseButton::Left)
        && player.picture.menu_rows.contains(&y)
    {
        player.waiting.extend(choice_at(&player.picture.lines[y], x));
        player.cursor = None;
        return true;
    }
    let Some(frame) = &player.picture.frame else { return false };
    let (Some(cell), centre) = (frame.cell_at(x, y), frame.centre()) else { return false };
    let mut scroll_to = |row| {
        player
            .shell
            .midend
            .iter_mut()
            .for_each(|it| it.focus.centre = Some(Cell::new(row, centre.col())));
        (player.cursor, player.scene.is_moved) = (None, true);
    };
    match mouse.kind {
        MouseEventKind::ScrollUp => scroll_to(centre.row().saturating_sub(WHEEL_ROWS)),
        MouseEventKind::ScrollDown => scroll_to(centre.row() + WHEEL_ROWS),
        MouseEventKind::Down(button) => {
            player.cursor = None;
            let button = match button {
                MouseButton::Left => Button::Left,
                MouseButton::Middle => Button::Middle,
                MouseButton::Right => Button::Right,
            };
            click(player, button, cell);
        }
        _ => return false,
    }
    true
}

/// The number of the choice that stands at column `x` of a menu's line. A choice starts the line,
/// or follows two spaces or a slash, and is no part of a board's size.
fn choice_at(line: &str, x: usize) -> Option<String> {
    let (clicked, mut choice) = (fitting(line.chars(), x + 1), None);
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
