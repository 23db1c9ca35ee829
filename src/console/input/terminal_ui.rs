//! What the prompt and the mouse screen share: the game, the line being typed, and the screen.

use super::canvas::{Canvas, fitting, print};
use super::scene::{Picture, Scene};
use super::terminal;
use crate::console::command::Command;
use crate::console::render::{self, Style};
use crate::console::reply::{OutputMode, Reply};
use crate::console::shell::{Prediction, Preview, Shell, preview};
use crate::console::view::{Screen, TypedCells};
use crate::console::words::{Note, Problem, Refusal, Say, printable};
use mineline::Cell;
use mineline::formats::text::MOST_LINE_BYTES;
use std::collections::VecDeque;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use unicode_width::UnicodeWidthStr;

pub(super) const PROMPT: &str = "> ";

/// The player, for the main thread, the line editor's hooks and the thread that watches the screen.
/// Nobody holds it while waiting for a key.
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
    pub(super) waiting: VecDeque<String>,
    pub(super) history: Vec<String>,
    /// The line so far, and where in it the cursor is.
    pub(super) typed: String,
    pub(super) caret: usize,
    /// The cell that the arrow keys are on, while it shows.
    pub(super) cursor: Option<Cell>,
    /// `None` while the screen scrolls.
    pub(super) canvas: Option<Canvas>,
    pub(super) is_on_mouse_screen: bool,
    /// What is on the screen.
    pub(super) picture: Picture,
}

impl TerminalUi {
    pub(super) fn new(mut shell: Shell, opening: Reply) -> Self {
        Self {
            history: shell.store.iter_mut().flat_map(|store| store.history()).collect(),
            shell,
            scene: Scene { reply: Some(opening), ..Scene::default() },
            waiting: VecDeque::new(),
            typed: String::new(),
            caret: 0,
            cursor: None,
            canvas: None,
            is_on_mouse_screen: false,
            picture: Picture::default(),
        }
    }

    pub(super) fn wants_mouse(&self) -> bool {
        let Shell { settings, mode, .. } = &self.shell;
        settings.mouse && mode.is_fixed(settings) && !self.shell.has_quit()
    }

    /// How text is to look on the screen, whose size may have changed.
    pub(super) fn style(&mut self) -> Style {
        self.shell.mode =
            OutputMode::Terminal(Screen::of_terminal(crossterm::terminal::size().ok()));
        Style::new(
            self.shell.settings,
            self.shell.mode,
            self.shell.voice(self.scene.reply.as_ref()),
        )
    }

    /// A paste arrives as one text with line ends in it.
    pub(super) fn enqueue(&mut self, text: &str) {
        let lines = text.split(['\r', '\n']).filter(|line| !line.is_empty() || text.is_empty());
        self.waiting.extend(lines.map(str::to_owned));
    }

    /// Keeps a typed line for the arrow keys, in this run and later ones.
    pub(super) fn remember(&mut self, line: &str) {
        if line.len() <= MOST_LINE_BYTES && !line.trim().is_empty() && !self.shell.is_pasting() {
            self.shell.store.iter_mut().for_each(|store| store.add_to_history(line));
            let shown = printable(line);
            self.history.extend((self.history.last() != Some(&shown)).then_some(shown));
        }
    }

    /// `is_pasted` says that the answer to the line before was not left up to be read.
    pub(super) fn run_line(&mut self, line: &str, is_pasted: bool) {
        let is_fixed = self.style().is_fixed;
        if line.is_empty() && self.picture.has_next_page && is_fixed {
            self.scene.page += 1;
            return;
        }
        let earlier = std::mem::take(&mut self.scene.problems);
        let answer = match line.len() > MOST_LINE_BYTES {
            true => Some(Err(Refusal::LineTooLong.into())),
            false => terminal::working(self.shell.settings, || self.shell.answer(line)),
        };
        match answer {
            Some(answer) => self.take_answer(Some(line), answer),
            None if is_fixed => self.back_to_board(),
            None => self.scene = Scene::default(),
        }
        if is_pasted && self.canvas.is_some() {
            self.scene.problems.splice(..0, earlier.into_iter().take(20));
        }
    }

    pub(super) fn back_to_board(&mut self) {
        let mut reply = Reply::new(self.shell.mode, self.shell.settings);
        match self.shell.in_view() {
            Some(session) => {
                session.show(&mut reply);
                self.take_answer(None, Ok(reply));
            }
            None if self.is_on_mouse_screen => self.scene.page = 0,
            None => self.scene = Scene::default(),
        }
    }

    pub(super) fn take_answer(&mut self, line: Option<&str>, answer: Result<Reply, Problem>) {
        let width = self.shell.mode.screen().width;
        let echo = line.filter(|line| !line.is_empty()).map(|line| {
            format!(
                "{PROMPT}{}",
                cut(printable(&line[..fitting(line.chars(), width)]), width.saturating_sub(3))
            )
        });
        // On the mouse screen, a menu stays up under a line that was rejected.
        let keeps_menu = self.is_on_mouse_screen && self.shell.in_view().is_none();
        let before = std::mem::replace(&mut self.scene, Scene { echo, ..Scene::default() });
        match answer {
            Ok(reply) => self.scene.reply = Some(reply),
            Err(problem) => {
                self.scene.reply = before.reply.filter(|_| keeps_menu);
                self.scene.problems.push(problem);
            }
        }
    }

    /// Says something that no line asked for.
    pub(super) fn tell(&mut self, note: Note) {
        let mut reply = Reply::new(self.shell.mode, self.shell.settings);
        reply.say(note);
        self.take_answer(None, Ok(reply));
    }

    pub(super) fn quit(&mut self) {
        let answer = self.shell.answer_command(Command::Quit);
        self.take_answer(None, answer);
    }

    /// `None` where the prompt is to scroll.
    fn compose(&mut self, typed_cells: &TypedCells, style: Style) -> Option<Picture> {
        let settings = self.shell.settings;
        let is_mouse = self.is_on_mouse_screen;
        let session = self.shell.in_view().map(|session| &*session);
        let with_board = session
            .filter(|_| style.is_fixed && (is_mouse || !settings.mouse))
            .and_then(|session| {
                let live = |centre| session.view(centre, style.screen, &settings);
                self.scene.with_board(&live, typed_cells, if is_mouse { 3 } else { 1 }, style)
            });
        with_board.or_else(|| is_mouse.then(|| self.scene.alone(session.is_some(), style)))
    }

    /// Shows the last answer, for the prompt to follow.
    pub(super) fn present(&mut self) -> io::Result<()> {
        let style = self.style();
        (self.typed, self.caret) = Default::default();
        if let Some(picture) = self.compose(&TypedCells::default(), style) {
            let mut canvas = match self.canvas.take() {
                Some(canvas) => canvas,
                None => Canvas::scrolling_away(style.screen)?,
            };
            canvas.screen = style.screen;
            self.picture = picture;
            return self.canvas.insert(canvas).paint(self.picture.lines.clone(), "");
        }
        self.leave_board()?;
        let is_in_view = self.shell.in_view().is_some();
        let enter = (is_in_view || self.shell.is_paused()).then_some(Note::EnterForBoard);
        self.picture = Picture { enter, ..Picture::default() };
        print(&std::mem::take(&mut self.scene).text(style))
    }

    /// Lets the screen scroll again. The board stays above a long answer and after the last line,
    /// but not at the menu or in a pause.
    pub(super) fn leave_board(&mut self) -> io::Result<()> {
        let Some(mut canvas) = self.canvas.take() else { return Ok(()) };
        let style = self.style();
        let is_kept = self.shell.in_view().is_some() || self.shell.has_quit();
        let session = self.shell.session.as_ref().filter(|_| is_kept && !self.wants_mouse());
        let view = session.map(|session| session.view(None, style.screen, &self.shell.settings));
        let board = view.map_or(String::new(), |view| render::board(&view, style));
        canvas.paint(board.lines().map(str::to_owned).chain(self.scene.echo.clone()).collect(), "")
    }

    /// What the line so far lights on the board, and the dim text after it.
    fn look_ahead(&mut self, style: Style) -> (TypedCells, String) {
        let Preview { mut typed_cells, prediction } = preview(&mut self.shell, &self.typed);
        typed_cells.cells.extend(self.cursor);
        let text = match prediction {
            Some(Prediction::Will(words)) => format!("  -> {}", words.say(style.voice)),
            Some(Prediction::Refused(words)) => format!("  ! {}", words.say(style.voice)),
            Some(Prediction::Unfinished(words)) => format!("  ... {}", words.say(style.voice)),
            None => String::new(),
        };
        (typed_cells, text)
    }

    /// Brings the screen up to the line so far, and gives the dim text that is to follow it.
    /// Unless `is_whole`, only what has changed is drawn, and the line is left to its editor.
    pub(super) fn draw(&mut self, is_whole: bool) -> io::Result<String> {
        let style = self.style();
        if !style.is_fixed {
            return Ok(String::new());
        }
        let (typed_cells, mut dim) = self.look_ahead(style);
        self.scene.is_moved |= self.canvas.as_ref().is_some_and(|it| it.screen != style.screen);
        let picture = self.canvas.is_some().then(|| self.compose(&typed_cells, style)).flatten();
        let mut lines = picture.map(|picture| {
            self.picture = picture;
            self.picture.lines.clone()
        });
        if self.typed.is_empty() {
            let cursor = self.cursor.map(|cell| Note::CursorKeys { cell });
            let onward = self.shell.on_enter().filter(|_| !self.picture.has_next_page);
            let note = cursor.as_ref().or(onward.as_ref()).or(self.picture.enter.as_ref());
            dim = note.map_or(dim, |note| format!("  -- {} --", note.say(style.voice)));
        }
        // The end of a line that is too long is the part to show.
        let room = style.screen.width.saturating_sub(PROMPT.len() + 1);
        let start = self.typed.len() - fitting(self.typed.chars().rev().take(2 * room), room);
        let shown = printable(&self.typed[start..]);
        let mut dim = dim.replace('\n', " ");
        let room = room.saturating_sub(shown.width());
        // What has no room after the line takes the place of the answer's last one.
        if let Some(last) = lines.as_mut().and_then(|lines| lines.last_mut())
            && dim.width() > room
            && self.picture.answer_lines > 0
            && room < style.screen.width * 3 / 4
        {
            *last = dimmed(&cut(
                std::mem::take(&mut dim).trim_start().to_owned(),
                style.screen.width - 1,
            ));
        }
        let dim = cut(dim, room);
        if let Some(canvas) = &mut self.canvas {
            canvas.screen = style.screen;
        }
        match self.canvas.as_mut().zip(lines) {
            Some((canvas, lines)) if is_whole || lines.len() != canvas.height() => {
                let behind =
                    self.typed.get(self.caret.max(start)..).map_or(0, |after| after.width());
                let column = 1 + PROMPT.len() + shown.width().saturating_sub(behind);
                canvas.paint(lines, &format!("{PROMPT}{shown}{}\x1b[{column}G", dimmed(&dim)))?;
            }
            Some((canvas, lines)) => canvas.touch_up(lines)?,
            None => {}
        }
        Ok(dim)
    }

    /// Draws all again. After a stop, what the shell has printed since is scrolled away first.
    pub(super) fn redraw(&mut self, was_stopped: bool) -> io::Result<()> {
        let screen = self.style().screen;
        if was_stopped && self.canvas.is_none() {
            return print(&format!("\r{PROMPT}{}", printable(&self.typed)));
        } else if was_stopped && !self.is_on_mouse_screen {
            Canvas::scrolling_away(screen)?;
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

    /// After Ctrl-C on a terminal that has no line editor, and has dropped the line by itself.
    pub(super) fn prompt_again(&mut self) -> io::Result<()> {
        print(&format!("\n{}{PROMPT}", self.style().words(&Note::HowToQuit)))
    }
}

pub(super) fn dimmed(text: &str) -> String {
    if text.is_empty() { String::new() } else { format!("\x1b[2m{text}\x1b[0m") }
}

/// `text`, with dots for its end if it is wider than `width`.
fn cut(mut text: String, width: usize) -> String {
    if text.width() > width {
        text.truncate(fitting(text.chars(), width.saturating_sub(3)));
        text.push_str(&"..."[..width.min(3)]);
    }
    text
}
