//! What the prompt and the mouse screen share: the game, the line being typed, and the screen.

use super::canvas::{Canvas, bytes_that_fit, print};
use super::enter_guard::EndingGuard;
use super::key_state::KeyState;
use super::scene::{Paging, Picture, Scene};
use super::terminal;
use crate::console::interrupt;
use crate::console::probe;
use crate::console::render::{self, Style};
use crate::console::reply::{OutputMode, Reply};
use crate::console::session::Current;
use crate::console::shell::{Prediction, Preview, Shell, preview};
use crate::console::sources::MAX_LINE_BYTES;
use crate::console::view::TypedCells;
use crate::console::words::{Note, Problem, Refusal, Say, StyleNote, UserText, printable};
use mineline::Cell;
use std::collections::VecDeque;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use unicode_width::UnicodeWidthStr;

pub(super) const PROMPT: &str = "> ";

/// The [`TerminalUi`], shared by the main thread, the line editor's hooks and the thread that
/// watches the screen. No thread may hold the lock while it waits for a key.
#[derive(Clone)]
pub(super) struct SharedUi(Arc<Mutex<TerminalUi>>);

impl SharedUi {
    pub(super) fn new(ui: TerminalUi) -> Self {
        Self(Arc::new(Mutex::new(ui)))
    }

    pub(super) fn try_lock(&self) -> Option<MutexGuard<'_, TerminalUi>> {
        self.0.try_lock().ok()
    }

    pub(super) fn lock(&self) -> MutexGuard<'_, TerminalUi> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) struct TerminalUi {
    pub(super) shell: Shell,
    pub(super) scene: Scene,
    /// Lines that were pasted or typed ahead.
    pub(super) queued_lines: VecDeque<String>,
    pub(super) history: Vec<String>,
    /// The line being typed, and the byte offset of the text cursor in it.
    pub(super) typed: String,
    pub(super) caret: usize,
    /// The cell that the arrow keys have selected, or `None` while that cursor is hidden.
    pub(super) cursor: Option<Cell>,
    /// Where the cursor was when it was hidden.
    pub(super) last_cursor: Option<Cell>,
    /// Whether `:` has started a typed command, in the cursor style.
    pub(super) has_typed_colon: bool,
    pub(super) keys: KeyState,
    /// The game's time when the clock last ticked.
    ticked_seconds: u64,
    /// `None` while the screen scrolls.
    pub(super) canvas: Option<Canvas>,
    pub(super) is_on_mouse_screen: bool,
    /// What is on the screen.
    pub(super) picture: Picture,
    pub(super) ending_guard: EndingGuard,
}

impl TerminalUi {
    pub(super) fn new(mut shell: Shell, opening: Reply) -> Self {
        let mut history = Vec::new();
        if let Some(store) = shell.store.get_mut() {
            history.extend(store.typed_lines());
        }
        Self {
            history,
            shell,
            scene: Scene { reply: Some(opening), ..Scene::default() },
            queued_lines: VecDeque::new(),
            typed: String::new(),
            caret: 0,
            cursor: None,
            last_cursor: None,
            has_typed_colon: false,
            keys: KeyState::default(),
            ticked_seconds: 0,
            canvas: None,
            is_on_mouse_screen: false,
            picture: Picture::default(),
            ending_guard: EndingGuard::default(),
        }
    }

    pub(super) fn wants_mouse(&self) -> bool {
        let Shell { settings, mode, .. } = &self.shell;
        settings.mouse && mode.is_fixed(settings) && !self.shell.has_quit()
    }

    /// The style to draw in. This asks the terminal for its size again, as it may have changed.
    pub(super) fn style(&mut self) -> Style {
        self.shell.mode = OutputMode::Terminal(probe::screen());
        Style::new(
            self.shell.settings,
            self.shell.mode,
            self.shell.voice(self.scene.reply.as_ref()),
        )
    }

    /// Queues each line of `text`. A paste arrives as one text with line ends in it.
    pub(super) fn enqueue(&mut self, text: &str) {
        // An empty line in a paste ends the rows of a command from the same paste, and nothing else.
        let keeps_empty = !self.shell.takes_rows() || text.is_empty();
        let text = text.trim_matches(['\r', '\n']).replace("\r\n", "\n");
        let lines = text.split(['\r', '\n']).filter(|line| keeps_empty || !line.is_empty());
        self.queued_lines.extend(lines.map(str::to_owned));
    }

    /// Adds a typed line to the history that the arrow keys recall, in this run and later ones.
    pub(super) fn add_to_history(&mut self, line: &str) {
        if line.len() <= MAX_LINE_BYTES && !line.trim().is_empty() && !self.shell.takes_rows() {
            if let Some(store) = self.shell.store.get_mut() {
                store.add_typed_line(line);
            }
            let shown = printable(line);
            if self.history.last() != Some(&shown) {
                self.history.push(shown);
            }
        }
    }

    /// Runs a line and puts its answer in the scene. `is_pasted` means that the player had no time
    /// to read the previous answer, so its errors stay on the screen.
    pub(super) fn run_line(&mut self, line: &str, is_pasted: bool) {
        let is_fixed = self.style().is_fixed;
        let is_enter = line.trim().is_empty() && !self.shell.is_unfinished();
        if is_enter && (is_pasted || self.ignores_enter()) {
            return;
        }
        if is_enter && self.is_ending_hidden() {
            return self.back_to_board();
        }
        if is_enter && self.picture.has_next_page() && is_fixed {
            self.scene.page += 1;
            return;
        }
        let mut earlier = std::mem::take(&mut self.scene.problems);
        if is_pasted && let Some(reply) = &mut self.scene.reply {
            earlier.extend(reply.stopped.take());
            if reply.is_held_back
                && let Some(echo) = &self.scene.echo
            {
                let line = UserText::word(echo.trim_start_matches(PROMPT));
                earlier.push(Refusal::DroppedHeldLine { line }.into());
            }
        }
        let answer = if line.len() > MAX_LINE_BYTES {
            Some(Err(Refusal::LineTooLong.into()))
        } else {
            self.run_command(|shell| shell.answer(line))
        };
        match answer {
            Some(answer) => self.set_answer(Some(line), answer),
            None if is_fixed => self.back_to_board(),
            None => self.scene = Scene::default(),
        }
        if is_pasted && self.canvas.is_some() {
            self.scene.problems.splice(..0, earlier.into_iter().take(20));
        }
    }

    /// Gives the shell one line or click. Ctrl-C during it also drops the lines that are waiting,
    /// which were meant for a command that had finished.
    pub(super) fn run_command<T>(&mut self, command: impl FnOnce(&mut Shell) -> T) -> T {
        self.leave_out_suspension();
        interrupt::take();
        let answer = terminal::while_working(self.shell.settings, || command(&mut self.shell));
        if interrupt::take() {
            self.queued_lines.clear();
        }
        answer
    }

    /// After a suspension, restarts the clock without reading it, so that it loses the time since
    /// its last reading. That marks the game as interrupted, as a pause does.
    pub(super) fn leave_out_suspension(&mut self) {
        if std::mem::take(&mut terminal::modes().was_suspended)
            && let Some(session) = &mut self.shell.session
            && session.running_time().is_some()
        {
            session.run_clock_if(false);
            session.run_clock_if(true);
        }
    }

    /// Esc drops a line that was held back or is unfinished, and shows the board as it was.
    pub(super) fn drop_held_line(&mut self) {
        if self.shell.has_held_line() || self.shell.is_unfinished() {
            self.shell.drop_held_line();
            self.shell.drop_unfinished();
            self.back_to_board();
        }
    }

    pub(super) fn back_to_board(&mut self) {
        if self.shell.shows_board() {
            let mut reply = self.shell.new_reply();
            self.shell.show_again(&mut reply);
            self.set_answer(None, Ok(reply));
        } else if self.is_on_mouse_screen {
            self.scene.page = 0;
        } else {
            self.scene = Scene::default();
        }
    }

    pub(super) fn set_answer(&mut self, line: Option<&str>, answer: Result<Reply, Problem>) {
        self.ending_guard.note_answer(&answer);
        let width = self.shell.mode.screen().width;
        let echo = line.filter(|line| !line.is_empty()).map(|line| {
            let start = &line[..bytes_that_fit(line.chars(), width)];
            let shown = truncated(printable(start), width.saturating_sub(3));
            format!("{PROMPT}{shown}")
        });
        // On the mouse screen, the menu must stay clickable after a rejected line.
        let keeps_menu = self.is_on_mouse_screen && !self.shell.shows_board();
        let before = std::mem::replace(&mut self.scene, Scene { echo, ..Scene::default() });
        match answer {
            Ok(reply) => self.scene.reply = Some(reply),
            Err(problem) => {
                if keeps_menu {
                    self.scene.reply = before.reply;
                }
                self.scene.problems.push(problem);
            }
        }
    }

    /// Shows a message that is not the answer to a line.
    pub(super) fn show_note(&mut self, note: impl Say + 'static) {
        // The message replaces the reason for holding a line back, so Enter must not play that line.
        self.shell.drop_held_line();
        let mut reply = Reply::new(self.shell.mode, self.shell.settings);
        reply.say(note);
        self.set_answer(None, Ok(reply));
    }

    pub(super) fn quit(&mut self) {
        let answer = self.shell.quit();
        self.set_answer(None, answer);
    }

    /// Lays out the scene for a still screen. `None` means that it is to be printed as scrolling
    /// text instead.
    fn lay_out(&mut self, typed_cells: &TypedCells, style: Style) -> Option<Picture> {
        let settings = self.shell.settings;
        let is_mouse = self.is_on_mouse_screen;
        let shows_board = self.shell.shows_board();
        if let Some((session, position)) = self.shell.shown().zip(self.shell.position())
            && shows_board
            && style.is_fixed
            && (is_mouse || !settings.mouse)
        {
            let draw_board = |centre| session.view_of(position, centre, style.screen, &settings);
            let most_pages = if is_mouse { 3 } else { 1 };
            if let Some(picture) =
                self.scene.with_board(&draw_board, typed_cells, most_pages, style)
            {
                return Some(picture);
            }
        }
        // The mouse screen cannot scroll, so there the answer gets a screen to itself.
        if is_mouse { Some(self.scene.without_board(shows_board, style)) } else { None }
    }

    /// Shows the last answer. The caller prints the prompt after it.
    pub(super) fn show_answer(&mut self) -> io::Result<()> {
        let style = self.style();
        self.typed.clear();
        self.caret = 0;
        if let Some(picture) = self.lay_out(&TypedCells::default(), style) {
            let mut canvas = match self.canvas.take() {
                Some(canvas) => canvas,
                None => Canvas::after_scrolling(style.screen)?,
            };
            canvas.screen = style.screen;
            self.picture = picture;
            return self.canvas.insert(canvas).paint(self.picture.lines.clone(), "");
        }
        self.leave_still_screen()?;
        let on_enter =
            (self.shell.shows_board() || self.shell.is_paused()).then_some(Paging::BackToBoard);
        self.picture = Picture { on_enter, ..Picture::default() };
        print(&std::mem::take(&mut self.scene).text(style))
    }

    /// Switches from the still screen to scrolling. The board is left after `quit`, and above an
    /// answer that would not push it off the top. It is erased for the menu and for a pause.
    pub(super) fn leave_still_screen(&mut self) -> io::Result<()> {
        let Some(mut canvas) = self.canvas.take() else { return Ok(()) };
        let style = self.style();
        let is_kept = self.shell.shows_board() || self.shell.has_quit();
        let mut lines = Vec::new();
        if let Some((session, position)) = self.shell.shown().zip(self.shell.position())
            && is_kept
            && !self.wants_mouse()
        {
            let view = session.view_of(position, None, style.screen, &self.shell.settings);
            lines.extend(render::board(&view, style).lines().map(str::to_owned));
            if !self.shell.has_quit() && !self.scene.fits_under(lines.len(), style) {
                lines.clear();
            }
        }
        lines.extend(self.scene.echo.clone());
        canvas.paint(lines, "")
    }

    /// The cells that the line being typed highlights, and the preview to show after that line.
    fn preview_typed_line(&mut self, style: Style) -> (TypedCells, String) {
        let Preview { mut typed_cells, prediction } = preview(&self.shell, &self.typed);
        typed_cells.cells.extend(self.cursor);
        let lacks_colon = self.shows_board_with_cursor_keys() && !self.has_typed_colon;
        let text = match prediction {
            // The first letters of the line may have been taken as keys, so its error would mislead.
            Some(Prediction::Refused(_) | Prediction::Unfinished(_)) if lacks_colon => {
                format!("  -- {} --", StyleNote::LacksColon.say(style.voice))
            }
            Some(Prediction::Will(words)) => format!("  -> {}", words.say(style.voice)),
            Some(Prediction::Refused(words)) => format!("  ! {}", words.say(style.voice)),
            Some(Prediction::Unfinished(words)) => format!("  ... {}", words.say(style.voice)),
            None => String::new(),
        };
        (typed_cells, text)
    }

    /// What the keys do while nothing is typed, if there is anything to say.
    fn empty_line_hint(&self, style: Style) -> Option<String> {
        if self.has_typed_colon {
            return Some(StyleNote::TypeCommand.say(style.voice));
        }
        if let Some(cell) = self.cursor
            && !self.has_ended()
            && !self.shell.has_held_line()
        {
            return Some(match self.shell.position() {
                _ if !self.has_cursor_keys() => Note::CursorKeys { cell }.say(style.voice),
                Some(Current::Army(_)) => StyleNote::ArmyKeys.say(style.voice),
                _ => StyleNote::MinesKeys.say(style.voice),
            });
        }
        if !self.picture.has_next_page()
            && !self.is_ending_hidden()
            && let Some(hint) = self.shell.enter_hint(style.voice)
        {
            return Some(hint);
        }
        match self.picture.on_enter {
            Some(paging) => Some(paging.hint().say(style.voice)),
            None if self.keys_act_at_once() && self.scene.shows_proof() => {
                Some(Note::EnterForBoard.say(style.voice))
            }
            None => None,
        }
    }

    /// Updates the screen for the line being typed, and returns the dim hint to show after it. With
    /// `is_whole`, everything is drawn. Without it, only the changed rows are, and the line editor
    /// draws the input line.
    pub(super) fn draw(&mut self, is_whole: bool) -> io::Result<String> {
        let style = self.style();
        if !style.is_fixed {
            return Ok(String::new());
        }
        let (typed_cells, mut hint) = self.preview_typed_line(style);
        if let Some(canvas) = &mut self.canvas
            && canvas.screen != style.screen
        {
            canvas.screen = style.screen;
            self.scene.window_has_moved = true;
        }
        let mut lines = None;
        if self.canvas.is_some()
            && let Some(picture) = self.lay_out(&typed_cells, style)
        {
            lines = Some(picture.lines.clone());
            self.picture = picture;
        }
        if self.typed.is_empty()
            && let Some(keys) = self.empty_line_hint(style)
        {
            hint = format!("  -- {keys} --");
        }
        // If the typed line is too wide for the screen, show its end.
        let room = style.screen.width.saturating_sub(PROMPT.len() + 1);
        let start =
            self.typed.len() - bytes_that_fit(self.typed.chars().rev().take(2 * room), room);
        let shown = printable(&self.typed[start..]);
        let mut hint = hint.replace('\n', " ");
        let room = room.saturating_sub(shown.width());
        // A hint that does not fit after the typed line replaces the last line of the answer.
        if let Some(last) = lines.as_mut().and_then(|lines| lines.last_mut())
            && hint.width_cjk() > room
            && self.picture.answer_lines > 0
            && room < style.screen.width * 3 / 4
        {
            *last = dimmed(&truncated(hint.trim_start().to_owned(), style.screen.width - 1));
            hint.clear();
        }
        let hint = truncated(hint, room);
        match self.canvas.as_mut().zip(lines) {
            Some((canvas, lines)) if is_whole || lines.len() != canvas.height() => {
                let after_caret =
                    self.typed.get(self.caret.max(start)..).map_or(0, |after| after.width());
                let column = 1 + PROMPT.len() + shown.width().saturating_sub(after_caret);
                canvas.paint(lines, &format!("{PROMPT}{shown}{}\x1b[{column}G", dimmed(&hint)))?;
            }
            Some((canvas, lines)) => canvas.paint_changes(lines)?,
            None => {}
        }
        Ok(hint)
    }

    /// Draws everything again. After Ctrl-Z and `fg`, what the user's shell has printed meanwhile
    /// is scrolled away first.
    pub(super) fn redraw(&mut self, was_stopped: bool) -> io::Result<()> {
        let screen = self.style().screen;
        if was_stopped && self.canvas.is_none() {
            return print(&format!("\r{PROMPT}{}", printable(&self.typed)));
        } else if was_stopped && !self.is_on_mouse_screen {
            Canvas::after_scrolling(screen)?;
        }
        self.draw(true).map(drop)
    }

    pub(super) fn redraw_if_resized(&mut self) -> io::Result<()> {
        let drawn = self.canvas.as_ref().map(|canvas| canvas.screen);
        if drawn.is_some_and(|drawn| drawn != self.style().screen) {
            self.redraw(false)
        } else {
            Ok(())
        }
    }

    /// Brings the status line's clock up to date, if a second has passed. Only that row is drawn.
    pub(super) fn tick(&mut self) -> io::Result<()> {
        let Some(time) = self.shell.shown().and_then(|it| it.running_time()) else { return Ok(()) };
        if self.canvas.is_none()
            || !self.shell.shows_game()
            || time.as_secs() == self.ticked_seconds
        {
            return Ok(());
        }
        self.ticked_seconds = time.as_secs();
        let mut fresh = self.shell.new_reply();
        self.shell.show_again(&mut fresh);
        if self.scene.take_status_from(fresh) {
            self.draw(false)?;
        }
        Ok(())
    }

    /// Prints a new prompt after Ctrl-C on a terminal with no line editor. The terminal itself has
    /// discarded the typed line.
    pub(super) fn prompt_again(&mut self) -> io::Result<()> {
        print(&format!("\n{}{PROMPT}", self.style().words(&Note::HowToQuit)))
    }
}

pub(super) fn dimmed(text: &str) -> String {
    if text.is_empty() { String::new() } else { format!("\x1b[2m{text}\x1b[0m") }
}

/// `text`, cut short and ended with `...` if it is wider than `width`.
fn truncated(mut text: String, width: usize) -> String {
    if text.width_cjk() > width {
        text.truncate(bytes_that_fit(text.chars(), width.saturating_sub(3)));
        text.push_str(&"..."[..width.min(3)]);
    }
    text
}
