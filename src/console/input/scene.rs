//! Lays out a still screen, one that is redrawn in place: the board, the last line typed and its
//! answer. The prompt and the mouse screen both use it.

use super::canvas::bytes_that_fit;
use crate::console::render::{self, Style, links};
use crate::console::reply::{Part, Reply};
use crate::console::view::{Frame, Highlight, TypedCells, View};
use crate::console::words::{Note, Problem};
use mineline::Cell;
use std::collections::BTreeMap;
use unicode_width::UnicodeWidthChar;

#[derive(Default)]
pub(super) struct Scene {
    /// The line that was typed, with the prompt before it.
    pub(super) echo: Option<String>,
    pub(super) reply: Option<Reply>,
    /// Why the line was rejected, after the rejections of earlier lines in the same paste.
    pub(super) problems: Vec<Problem>,
    pub(super) page: usize,
    /// Whether the window on the board has moved since the reply was made, by a resize, the wheel
    /// or the cursor. The reply's own view of the board is then out of date.
    pub(super) window_has_moved: bool,
    /// Whether the answer is hidden, to leave room for an input line that takes several rows.
    pub(super) hides_answer: bool,
}

/// A scene laid out as the lines of the screen.
#[derive(Default)]
pub(super) struct Picture {
    pub(super) lines: Vec<String>,
    /// Where the board's cells are, if it is shown.
    pub(super) frame: Option<Frame>,
    /// The line that a click runs, by the column and the row of the screen.
    pub(super) links: BTreeMap<(usize, usize), String>,
    pub(super) answer_lines: usize,
    pub(super) on_enter: Option<Paging>,
}

impl Picture {
    pub(super) fn has_next_page(&self) -> bool {
        self.on_enter.is_some_and(|paging| paging != Paging::BackToBoard)
    }
}

/// Where Enter on an empty line leads from a page of an answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Paging {
    NextPage,
    NextStep { step: usize, steps: usize },
    BackToBoard,
}

impl Paging {
    pub(super) fn hint(self) -> Note {
        match self {
            Self::NextPage => Note::EnterForMore,
            Self::NextStep { step, steps } => Note::EnterForStep { step, steps },
            Self::BackToBoard => Note::EnterForBoard,
        }
    }
}

#[derive(Clone)]
struct ScreenLine<'a> {
    text: String,
    /// The line that a click on each column runs.
    links: Vec<Option<String>>,
    /// The step of a proof that this line belongs to or leads up to, from 0.
    step: usize,
    /// The cells that this step highlights.
    highlight: Option<&'a Highlight>,
}

/// Draws the game's current board, with its window centred on a cell or left where it is.
pub(super) type DrawBoard<'a> = &'a dyn Fn(Option<Cell>) -> View;

impl Scene {
    fn parts(&self) -> impl Iterator<Item = &Part> {
        self.reply.iter().flat_map(|reply| &reply.parts)
    }

    fn reply_view(&self) -> Option<&View> {
        self.parts().find_map(|part| if let Part::Board(view) = part { Some(view) } else { None })
    }

    /// Whether the answer lights cells of the board, as a proof does.
    pub(super) fn shows_proof(&self) -> bool {
        self.reply_view().is_some_and(|view| !view.highlight.lit.is_empty())
    }

    /// Replaces the answer's status line with that of `fresh`, and returns whether both have one.
    pub(super) fn take_status_from(&mut self, fresh: Reply) -> bool {
        let is_status = |part: &Part| matches!(part, Part::Status(_));
        let mut parts = self.reply.iter_mut().flat_map(|reply| &mut reply.parts);
        let Some(old) = parts.find(|part| is_status(part)) else { return false };
        let Some(new) = fresh.parts.into_iter().find(is_status) else { return false };
        *old = new;
        true
    }

    fn problems(&self) -> impl Iterator<Item = &Problem> {
        self.problems.iter().chain(self.reply.iter().flat_map(|reply| &reply.stopped))
    }

    /// The whole answer, for a screen that scrolls.
    pub(super) fn text(&self, style: Style) -> String {
        let problems = self.problems().map(|problem| style.words(&problem.words));
        self.parts().map(|part| render::part_text(part, style)).chain(problems).collect()
    }

    /// Whether the whole answer and the prompt fit on the screen under `lines_above` lines.
    pub(super) fn fits_under(&self, lines_above: usize, style: Style) -> bool {
        let echo = usize::from(self.echo.is_some());
        lines_above + echo + self.lines(style).len() < style.screen.height
    }

    /// The answer without its board, in lines no wider than the screen.
    fn lines(&self, style: Style) -> Vec<ScreenLine<'_>> {
        let highlights = self.parts().filter_map(|part| match part {
            Part::Step(_, highlight) => Some(highlight),
            _ => None,
        });
        let highlights = highlights.collect::<Vec<_>>();
        let has_opening_page = self.reply.as_ref().is_some_and(|reply| reply.has_opening_page);
        let mut steps = 0_usize;
        let mut lines = Vec::new();
        let mut add = |text: String, part: Option<&Part>| {
            if let Some(Part::Step(..)) = part {
                steps += 1;
            }
            let index = steps.saturating_sub(1);
            let is_opening = has_opening_page && steps == 0;
            let highlight = if is_opening { None } else { highlights.get(index).copied() };
            let message = match part {
                Some(Part::Choices(words) | Part::NextGame(words)) => words.say(style.voice),
                _ => String::new(),
            };
            let mut links = link_of_each_character(&message);
            let is_grid = matches!(part, Some(Part::Grid(_)));
            let width = if is_grid { usize::MAX } else { style.screen.width };
            for mut rest in text.lines() {
                loop {
                    let (text, after) = rest.split_at(bytes_that_fit(rest.chars(), width.max(2)));
                    lines.push(ScreenLine {
                        text: text.to_owned(),
                        links: links_by_column(text, &mut links),
                        step: index,
                        highlight,
                    });
                    rest = after;
                    if rest.is_empty() {
                        break;
                    }
                }
            }
        };
        for problem in self.problems() {
            add(style.words(&problem.words), None);
        }
        for part in self.parts().filter(|part| !matches!(part, Part::Board(_) | Part::Clear)) {
            add(render::part_text(part, style), Some(part));
        }
        lines
    }

    /// The board to draw, with its window moved if need be to show what is typed or highlighted.
    fn view(
        &self,
        draw_board: DrawBoard<'_>,
        highlight: Option<&Highlight>,
        typed_cells: &TypedCells,
    ) -> View {
        let own = self.reply_view();
        let mut view = match own {
            Some(own) if !self.window_has_moved => own.clone(),
            _ => draw_board(None),
        };
        // Keep the reply's highlight if it lights cells, as a proof does. Otherwise use the view's,
        // since the game may have selected or deselected a cell after the reply.
        let proof = own.map(|own| &own.highlight).filter(|highlight| !highlight.lit.is_empty());
        let highlight = Highlight {
            typed_cells: typed_cells.clone(),
            ..highlight.or(proof).unwrap_or(&view.highlight).clone()
        };
        let in_row = typed_cells.row.map(|row| Cell::new(row, view.frame.centre().col()));
        let marked = if self.page > 0 { highlight.marked } else { None };
        let wanted = in_row.or(typed_cells.cells.last().copied()).or(marked);
        if let Some(cell) = wanted
            && view.frame.size.contains(cell)
            && !view.frame.shows(cell)
        {
            view = draw_board(Some(cell));
        }
        // Without colour, typed cells would look like a proof's cells, so the proof's are hidden
        // while the player types one.
        let is_typing_cell = typed_cells.row.is_some() || !typed_cells.cells.is_empty();
        view.highlight = if is_typing_cell && proof.is_some() {
            Highlight { lit: Vec::new(), marked: None, ..highlight }
        } else {
            highlight
        };
        view.frame.repeats_cols = false;
        view
    }

    /// The board with one page of the answer under it, or `None` if the answer should be shown
    /// without the board: it has no board of its own and needs more than `most_pages`, or it cannot
    /// be cut into pages.
    pub(super) fn with_board(
        &self,
        draw_board: DrawBoard<'_>,
        typed_cells: &TypedCells,
        most_pages: usize,
        style: Style,
    ) -> Option<Picture> {
        let lines = self.lines(style);
        let plain = self.view(draw_board, None, typed_cells);
        let room = (style.screen.height - 1).checked_sub(plain.frame.most_lines())?;
        let is_long = lines.len() > most_pages * room
            && self.reply_view().is_none()
            && self.problems.is_empty();
        // A line that is to be copied must not be cut in two.
        let stands_alone = |part: &Part| match part {
            Part::Unwrapped(line) => most_pages == 1 && line.len() > style.screen.width,
            part => matches!(part, Part::Grid(_)),
        };
        if room == 0 || is_long || self.parts().any(stands_alone) {
            return None;
        }
        if self.hides_answer {
            let lines = render::board(&plain, style).lines().map(str::to_owned).collect();
            return Some(Picture { lines, ..Picture::default() });
        }
        let pages: Vec<&[ScreenLine<'_>]> = if lines.len() <= room {
            vec![&lines]
        } else {
            // Each step of a proof starts a new page.
            lines
                .chunk_by(|a, b| a.step == b.step && a.highlight.is_some() == b.highlight.is_some())
                .flat_map(|step| step.chunks(room))
                .collect()
        };
        let page = pages[self.page.min(pages.len() - 1)];
        let mut view = match page.first().and_then(|line| line.highlight) {
            Some(highlight) if pages.len() > 1 => {
                self.view(draw_board, Some(highlight), typed_cells)
            }
            _ => plain,
        };
        // Repeat the column numbers under the board only if the whole answer still fits.
        let needed = view.frame.header_lines() + 1 + page.len();
        view.frame.repeats_cols = view.frame.is_wide() && needed <= room && pages.len() == 1;
        let board = render::board(&view, style).lines().map(str::to_owned).collect();
        let next_step = pages.get(self.page + 1).map(|next_page| next_page[0].step);
        let on_enter = match (next_step, page.first(), lines.last()) {
            (Some(next), Some(first), Some(last)) if next > first.step => {
                Some(Paging::NextStep { step: next + 1, steps: last.step + 1 })
            }
            (Some(_), ..) => Some(Paging::NextPage),
            (None, ..) => (pages.len() > 1 || view.is_passing).then_some(Paging::BackToBoard),
        };
        let picture =
            Picture { lines: board, frame: Some(view.frame), on_enter, ..Picture::default() };
        Some(self.with_page(picture, page, page.len() < room))
    }

    /// A page of the answer with no board. `hides_board` says that there is a board to go back to.
    pub(super) fn without_board(&self, hides_board: bool, style: Style) -> Picture {
        let lines = self.lines(style);
        let room = style.screen.height.saturating_sub(2).max(1);
        let page = lines.chunks(room).nth(self.page);
        let has_next_page = (self.page + 1) * room < lines.len();
        let on_enter = if has_next_page {
            Some(Paging::NextPage)
        } else if hides_board {
            Some(Paging::BackToBoard)
        } else {
            None
        };
        let picture = Picture { on_enter, ..Picture::default() };
        self.with_page(picture, page.unwrap_or_default(), style.screen.height > 2)
    }

    fn with_page(
        &self,
        mut picture: Picture,
        page: &[ScreenLine<'_>],
        has_room_for_echo: bool,
    ) -> Picture {
        picture.answer_lines = page.len();
        if has_room_for_echo {
            picture.lines.extend(self.echo.clone());
        }
        for line in page {
            for (x, link) in line.links.iter().enumerate() {
                picture.links.extend(link.clone().map(|link| ((x, picture.lines.len()), link)));
            }
            picture.lines.push(line.text.clone());
        }
        picture
    }
}

/// Spaces are left out, because wrapping adds and removes them.
fn link_of_each_character(message: &str) -> impl Iterator<Item = Option<&str>> {
    links::pieces(message)
        .flat_map(|(text, link)| text.chars().filter(|c| !c.is_whitespace()).map(move |_| link))
}

/// Takes the links of one line of the screen. Spaces belong to the word before them, and an indent
/// to the word after it.
fn links_by_column<'a>(
    line: &str,
    links: &mut impl Iterator<Item = Option<&'a str>>,
) -> Vec<Option<String>> {
    let mut columns = Vec::new();
    let mut width = 0;
    for c in line.chars() {
        width += c.width_cjk().unwrap_or(0);
        if !c.is_whitespace() {
            let Some(link) = links.next() else { break };
            columns.resize(width, link.map(str::to_owned));
        } else if let Some(before) = columns.last().cloned() {
            columns.resize(width, before);
        }
    }
    columns
}
