//! The mouse screen: clicks, a cursor for the arrow keys, and a simple input line.
//! rustyline cannot receive mouse reports, so crossterm owns the terminal while this runs.

use super::buttons::Buttons;
use super::canvas::Canvas;
use super::cursor::movement;
use super::terminal::{self, MouseScreen};
use super::terminal_ui::{SharedUi, TerminalUi};
use crate::console::game::{Button, Click};
use crate::console::words::StyleNote;

use crate::console::words::{CommandText, Say};
use crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseEvent, MouseEventKind,
};
use mineline::Cell;
use std::time::{Duration, Instant};

/// The rows that a notch of the wheel moves the window.
const WHEEL_ROWS: usize = 3;

/// Two clicks within this time are a double click.
const DOUBLE_CLICK: Duration = Duration::from_millis(400);

#[derive(Default)]
struct MouseState {
    buttons: Buttons,
    /// How many lines back in the history the input line is from.
    recalled: usize,
    /// Where and when a menu was last clicked.
    menu_click: Option<((u16, u16), Instant)>,
}

/// Runs until the player quits or turns the mouse off.
pub(super) fn run_mouse_screen(shared: &SharedUi) -> anyhow::Result<()> {
    let screen = MouseScreen::enter()?;
    let mut state = MouseState::default();
    let mut ui = shared.lock();
    ui.canvas = Some(Canvas::new(ui.style().screen));
    ui.is_on_mouse_screen = true;
    ui.typed.clear();
    let mut is_drawn = false;
    let mut is_pasted = false;
    while ui.wants_mouse() {
        if let Some(line) = ui.queued_lines.pop_front() {
            ui.run_line(&line, is_pasted);
            is_drawn = false;
            is_pasted = !ui.queued_lines.is_empty();
            continue;
        }
        ui.caret = ui.typed.len();
        // Keys that arrive together are a paste, so drawing waits for the last of them. With
        // nothing typed it never waits, because a click is looked up in what was last drawn.
        if !is_drawn && (ui.typed.is_empty() || !event::poll(Duration::from_millis(1))?) {
            ui.draw(true)?;
            // Where the cursor belongs depends on what has just been laid out.
            if ui.restore_cursor() {
                ui.draw(true)?;
            }
            is_drawn = true;
        }
        drop(ui);
        let event = terminal::while_waiting(event::read)?;
        ui = shared.lock();
        if state.handle(&mut ui, event) {
            is_drawn = false;
        }
    }
    ui.canvas = None;
    ui.is_on_mouse_screen = false;
    ui.cursor = None;
    // Read the events that are still queued. Keys typed ahead are kept for the prompt. Clicks are
    // dropped, or they would reach the prompt or the user's shell as garbage.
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
    // At the prompt, every answer follows an Enter.
    ui.ending_guard.note_input(true);
    Ok(())
}

impl MouseState {
    /// Handles one event, and returns whether the screen needs drawing again.
    fn handle(&mut self, ui: &mut TerminalUi, event: Event) -> bool {
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.handle_key(ui, key),
            Event::Mouse(mouse) => {
                // A double click on a menu must not go through to the board that takes its place.
                let place = (mouse.column, mouse.row);
                if self
                    .menu_click
                    .is_some_and(|(at, when)| at == place && when.elapsed() < DOUBLE_CLICK)
                {
                    return false;
                }
                let Some(button) = self.buttons.follow(mouse) else {
                    return handle_wheel(ui, mouse);
                };
                ui.ending_guard.note_input(false);
                let has_changed = handle_click(ui, button, mouse);
                self.menu_click = (!ui.queued_lines.is_empty()).then(|| (place, Instant::now()));
                return has_changed;
            }
            Event::Paste(text) => {
                ui.ending_guard.note_input(true);
                ui.typed += &text;
                if let Some(end) = ui.typed.rfind(['\r', '\n']) {
                    let unfinished = ui.typed.split_off(end + 1);
                    let lines = std::mem::replace(&mut ui.typed, unfinished);
                    ui.has_typed_colon = false;
                    ui.enqueue(&lines);
                }
            }
            Event::Resize(..) => {}
            _ => return false,
        }
        if ui.is_typing() || !ui.queued_lines.is_empty() {
            ui.hide_cursor();
        }
        true
    }

    fn handle_key(&mut self, ui: &mut TerminalUi, key: KeyEvent) {
        let has_ctrl = key.modifiers == KeyModifiers::CONTROL;
        // No key has a meaning with Alt. With Ctrl as well it is AltGr, which types a character.
        if key.modifiers.contains(KeyModifiers::ALT)
            && !key.modifiers.contains(KeyModifiers::CONTROL)
        {
            return;
        }
        let is_enter = key.code == KeyCode::Enter || (has_ctrl && key.code == KeyCode::Char('j'));
        ui.ending_guard.note_input(is_enter);
        let is_at_once = ui.keys_act_at_once();
        let is_letter = matches!(key.code, KeyCode::Char(_));
        if let Some(movement) = movement(key.code)
            && (!is_letter || (is_at_once && !has_ctrl))
        {
            return ui.move_cursor(movement);
        }
        if let (KeyCode::Char('n'), false, true, Some(line)) =
            (key.code, has_ctrl, is_at_once, ui.new_game_line())
        {
            // One key is too easily pressed, as by a player who types "nudge" without the colon.
            return match ui.shell.streak_at_stake() {
                Some(streak) => ui.show_note(StyleNote::EndsStreak { streak }),
                None => ui.enqueue(line),
            };
        }
        match (key.code, has_ctrl, ui.cursor) {
            (KeyCode::Tab, ..) if is_at_once => ui.go_to_unfinished(),
            (KeyCode::Char('c' | 'd'), true, _) if !ui.is_typing() => ui.quit(),
            (KeyCode::Char('c' | 'u'), true, _) | (KeyCode::Esc, ..) => clear_line(ui),
            (KeyCode::Char('f' | ' '), false, Some(cell)) if is_at_once => {
                click(ui, Button::Flag, cell)
            }
            (KeyCode::Char('f' | ' '), false, None) if is_at_once => ui.move_cursor((0, 0)),
            (KeyCode::Char(':' | '：'), false, _) if ui.has_cursor_keys() && !ui.is_typing() => {
                ui.has_typed_colon = true;
            }
            (KeyCode::Enter, _, Some(cell)) if !ui.has_ended() && !ui.shell.has_held_line() => {
                click(ui, Button::Left, cell)
            }
            (KeyCode::Char(' '), false, Some(cell)) => click(ui, Button::Right, cell),
            _ if is_enter => {
                let line = std::mem::take(&mut ui.typed);
                let lacks_colon = ui.shows_board_with_cursor_keys() && !ui.has_typed_colon;
                ui.has_typed_colon = false;
                if lacks_colon && !line.is_empty() && !ui.shell.understands(&line) {
                    return ui.show_note(StyleNote::ColonFirst);
                }
                ui.add_to_history(&line);
                ui.enqueue(&line);
                self.recalled = 0;
            }
            (KeyCode::Backspace, ..) | (KeyCode::Char('h'), true, _) => {
                // With nothing left to delete, the colon goes.
                ui.has_typed_colon &= !ui.typed.is_empty();
                ui.typed.pop();
            }
            (KeyCode::Char('p'), true, _) => self.recall(ui, self.recalled + 1),
            (KeyCode::Char('n'), true, _) => self.recall(ui, self.recalled.saturating_sub(1)),
            #[cfg(unix)]
            (KeyCode::Char('z'), true, _) => super::signals::suspend(),
            // In the cursor style too, any other character starts a line. If it were ignored, the
            // Enter after "undo" without its colon would open a cell.
            (KeyCode::Char(c), false, _) => ui.typed.push(c),
            _ => {}
        }
    }

    fn recall(&mut self, ui: &mut TerminalUi, back: usize) {
        self.recalled = back.min(ui.history.len());
        let line = ui.history.get(ui.history.len() - self.recalled);
        ui.typed = line.cloned().unwrap_or_default();
    }
}

fn clear_line(ui: &mut TerminalUi) {
    ui.drop_held_line();
    ui.typed.clear();
    ui.has_typed_colon = false;
    ui.hide_cursor();
    ui.restore_cursor();
}

fn click(ui: &mut TerminalUi, button: Button, cell: Cell) {
    // The second half of a double click must not put a refusal in the place of the ending.
    if ui.has_ended() {
        return;
    }
    let (line, answer) = match ui.shell.click(button, cell) {
        None => return ui.back_to_board(),
        Some(Click::Said { echo, words }) => {
            let mut reply = ui.shell.new_reply();
            reply.say(words);
            (echo, Ok(reply))
        }
        Some(Click::Line(line)) => {
            let Some(answer) = ui.run_command(|shell| shell.answer(&line)) else { return };
            (line, answer)
        }
    };
    let echo = CommandText(line).say(ui.style().voice);
    ui.set_answer(Some(&echo), answer);
    // Hide the cursor when the game ends, since there is nothing left to click.
    if ui.shell.shown().is_none_or(|session| session.is_over()) {
        ui.cursor = None;
        ui.last_cursor = None;
    }
}

/// Acts on what is under the pointer, and returns whether the screen needs drawing again.
fn handle_click(ui: &mut TerminalUi, button: Button, mouse: MouseEvent) -> bool {
    let (x, y) = (usize::from(mouse.column), usize::from(mouse.row));
    if button == Button::Left
        && let Some(line) = ui.picture.links.get(&(x, y))
    {
        ui.queued_lines.push_back(line.clone());
        ui.cursor = None;
        return true;
    }
    let Some(frame) = &ui.picture.frame else { return false };
    let Some(cell) = frame.cell_at(x, y) else { return false };
    ui.cursor = None;
    ui.last_cursor = Some(cell);
    click(ui, button, cell);
    true
}

/// Moves the window if the wheel was turned over the board, and returns whether it was.
fn handle_wheel(ui: &mut TerminalUi, mouse: MouseEvent) -> bool {
    let Some(frame) = &ui.picture.frame else { return false };
    if frame.cell_at(mouse.column.into(), mouse.row.into()).is_none() {
        return false;
    }
    let centre = frame.centre();
    let row = match mouse.kind {
        MouseEventKind::ScrollUp => centre.row().saturating_sub(WHEEL_ROWS),
        MouseEventKind::ScrollDown => centre.row() + WHEEL_ROWS,
        _ => return false,
    };
    if let Some(session) = ui.shell.shown_mut() {
        session.focus.centre = Some(Cell::new(row, centre.col()));
    }
    ui.cursor = None;
    ui.scene.window_has_moved = true;
    true
}
