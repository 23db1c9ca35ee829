//! What a screen that holds still shows: the board, the last line and its answer. The prompt and the
//! mouse screen both lay it out here.

use super::canvas::fitting;
use crate::console::render::{self, Style};
use crate::console::reply::{Part, Reply};
use crate::console::view::{Frame, Highlight, TypedCells, View};
use crate::console::words::{Note, Problem};
use mineline::Cell;

#[derive(Default)]
pub(super) struct Scene {
    /// The line that was typed, with the prompt before it.
    pub(super) echo: Option<String>,
    pub(super) reply: Option<Reply>,
    /// Its rejection, after those of the lines that were pasted with it.
    pub(super) problems: Vec<Problem>,
    pub(super) page: usize,
    /// Whether the reply's window is out of date, after a new size or a turn of the wheel.
    pub(super) is_moved: bool,
    /// Whether only the board is shown, to leave room for a line of several rows.
    pub(super) makes_way: bool,
}

/// A scene, laid out.
#[derive(Default)]
pub(super) struct Picture {
    pub(super) lines: Vec<String>,
    /// Where the board's cells are, if it is shown.
    pub(super) frame: Option<Frame>,
    /// The lines that hold numbers to click.
    pub(super) menu_rows: Vec<usize>,
    pub(super) answer_lines: usize,
    pub(super) has_next_page: bool,
    /// What Enter goes on with, if anything.
    pub(super) enter: Option<Note>,
}

#[derive(Clone)]
struct ScreenLine<'a> {
    text: String,
    is_menu: bool,
    /// The step of a proof that it belongs to or leads up to, from 0, with its light.
    step: (usize, Option<&'a Highlight>),
}

/// Gives the game's board, around a cell or else as it is.
pub(super) type Live<'a> = &'a dyn Fn(Option<Cell>) -> View;

impl Scene {
    fn parts(&self) -> impl Iterator<Item = &Part> {
        self.reply.iter().flat_map(|reply| &reply.parts)
    }

    fn own_view(&self) -> Option<&View> {
        self.parts().find_map(|part| if let Part::Board(view) = part { Some(view) } else { None })
    }

    fn problems(&self) -> impl Iterator<Item = &Problem> {
        self.problems.iter().chain(self.reply.iter().flat_map(|reply| &reply.stopped))
    }

    /// The whole answer, for a screen that scrolls.
    pub(super) fn text(&self, style: Style) -> String {
        let problems = self.problems().map(|problem| style.words(&problem.words));
        self.parts().map(|part| render::part_text(part, style)).chain(problems).collect()
    }

    /// The answer without its board, in lines no wider than the screen.
    fn lines(&self, style: Style) -> Vec<ScreenLine<'_>> {
        let lights = self.parts().filter_map(|part| match part {
            Part::Step(_, highlight) => Some(highlight),
            _ => None,
        });
        let lights = lights.collect::<Vec<_>>();
        let mut steps = 0_usize;
        let mut lines = Vec::new();
        let mut add = |text: String, part: Option<&Part>| {
            steps += usize::from(matches!(part, Some(Part::Step(..))));
            let index = steps.saturating_sub(1);
            let is_menu = matches!(part, Some(Part::Choices(_)));
            for mut rest in text.lines() {
                loop {
                    let width = if let Some(Part::Grid(_)) = part {
                        usize::MAX
                    } else {
                        style.screen.width
                    };
                    let (text, after) = rest.split_at(fitting(rest.chars(), width.max(2)));
                    lines.push(ScreenLine {
                        text: text.to_owned(),
                        is_menu,
                        step: (index, lights.get(index).copied()),
                    });
                    rest = after;
                    if rest.is_empty() {
                        break;
                    }
                }
            }
        };
        self.problems().for_each(|problem| add(style.words(&problem.words), None));
        for part in self.parts().filter(|part| !matches!(part, Part::Board(_) | Part::Clear)) {
            add(render::part_text(part, style), Some(part));
        }
        lines
    }

    fn view(
        &self,
        live: Live<'_>,
        highlight: Option<&Highlight>,
        typed_cells: &TypedCells,
    ) -> View {
        let own = self.own_view();
        let mut view = own.filter(|_| !self.is_moved).cloned().unwrap_or_else(|| live(None));
        // The game may have lit or dropped a selection since, but a proof's light is the reply's.
        let proof = own.map(|own| &own.highlight).filter(|highlight| !highlight.lit.is_empty());
        let highlight = Highlight {
            typed_cells: typed_cells.clone(),
            ..highlight.or(proof).unwrap_or(&view.highlight).clone()
        };
        let in_row = typed_cells.row.map(|row| Cell::new(row, view.frame.centre().col()));
        let wanted = in_row
            .or(typed_cells.cells.last().copied())
            .or(highlight.marked.filter(|_| self.page > 0));
        if let Some(cell) =
            wanted.filter(|&it| view.frame.size.contains(it) && !view.frame.shows(it))
        {
            view = live(Some(cell));
        }
        // Without colour, what is typed could not be told from a proof's numbers.
        let is_aiming = typed_cells.row.is_some() || !typed_cells.cells.is_empty();
        view.highlight = if is_aiming && proof.is_some() {
            Highlight { lit: Vec::new(), marked: None, ..highlight }
        } else {
            highlight
        };
        view.frame.repeats_cols = false;
        view
    }

    /// The board with a page of the answer under it, unless the answer is better off without.
    /// One that does not speak of the board may take up to `most_pages`.
    pub(super) fn with_board(
        &self,
        live: Live<'_>,
        typed_cells: &TypedCells,
        most_pages: usize,
        style: Style,
    ) -> Option<Picture> {
        let lines = self.lines(style);
        let plain = self.view(live, None, typed_cells);
        let room = (style.screen.height - 1).checked_sub(plain.frame.height())?;
        let is_long = lines.len() > most_pages * room
            && self.own_view().is_none()
            && self.problems.is_empty();
        // A line that is to be copied must not be cut in two.
        let stands_alone = |part: &Part| match part {
            Part::Unwrapped(line) => most_pages == 1 && line.len() > style.screen.width,
            part => matches!(part, Part::Grid(_)),
        };
        if room == 0 || is_long || self.parts().any(stands_alone) {
            return None;
        }
        if self.makes_way {
            let lines = render::board(&plain, style).lines().map(str::to_owned).collect();
            return Some(Picture { lines, ..Picture::default() });
        }
        let pages: Vec<&[ScreenLine<'_>]> = match lines.len() <= room {
            true => vec![&lines],
            false => {
                lines.chunk_by(|a, b| a.step.0 == b.step.0).flat_map(|it| it.chunks(room)).collect()
            }
        };
        let page = pages[self.page.min(pages.len() - 1)];
        let mut view = match page.first().and_then(|line| line.step.1).filter(|_| pages.len() > 1) {
            Some(highlight) => self.view(live, Some(highlight), typed_cells),
            None => plain,
        };
        // The numbers below give way to the answer, as the board does not move for that.
        let needed = view.frame.header_lines() + 1 + page.len();
        view.frame.repeats_cols = view.frame.is_wide() && needed <= room && pages.len() == 1;
        let board = render::board(&view, style).lines().map(str::to_owned).collect();
        let enter =
            match (pages.get(self.page + 1).map(|next| next[0].step.0), page.first(), lines.last())
            {
                (Some(next), Some(first), Some(last)) if next > first.step.0 => {
                    Some(Note::EnterForStep { step: next + 1, steps: last.step.0 + 1 })
                }
                (Some(_), ..) => Some(Note::EnterForMore),
                (None, ..) => (pages.len() > 1 || view.is_passing).then_some(Note::EnterForBoard),
            };
        let has_next_page = self.page + 1 < pages.len();
        let picture = Picture {
            lines: board,
            frame: Some(view.frame),
            has_next_page,
            enter,
            ..Picture::default()
        };
        Some(self.with_page(picture, page, page.len() < room))
    }

    /// A page of the answer on a screen of its own. `hides_board` says whether there is one.
    pub(super) fn alone(&self, hides_board: bool, style: Style) -> Picture {
        let lines = self.lines(style);
        let room = style.screen.height.saturating_sub(2).max(1);
        let page = lines.chunks(room).nth(self.page);
        let has_next_page = (self.page + 1) * room < lines.len();
        let enter = match has_next_page {
            true => Some(Note::EnterForMore),
            false => hides_board.then_some(Note::EnterForBoard),
        };
        let picture = Picture { has_next_page, enter, ..Picture::default() };
        self.with_page(picture, page.unwrap_or_default(), style.screen.height > 2)
    }

    fn with_page(
        &self,
        mut picture: Picture,
        page: &[ScreenLine<'_>],
        has_room_for_echo: bool,
    ) -> Picture {
        picture.answer_lines = page.len();
        picture.lines.extend(self.echo.clone().filter(|_| has_room_for_echo));
        for line in page {
            picture.menu_rows.extend(line.is_menu.then_some(picture.lines.len()));
            picture.lines.push(line.text.clone());
        }
        picture
    }
}
