//! Showing the game, and looking back at its earlier positions.

use super::Shell;
use super::on_show::{LookBack, Offer, OnShow, Path};
use crate::console::game::{Change, ChangeKind, Context};
use crate::console::mines::{Minesweeper, Stop, Walk, listen};
use crate::console::reply::{Field, Outcome, OutputMode, Part, Reply};
use crate::console::session::{Current, Showing, add_board, undo};
use crate::console::words::{Note, Refusal};
use crate::save::Metadata;
use mineline::history::History;
use std::mem;

/// Which earlier position to look at.
#[derive(Clone, Copy)]
pub(super) enum Seek {
    To(usize),
    Next(usize),
    Back(usize),
}

impl Seek {
    fn starting_at(self, place: usize) -> usize {
        match self {
            Self::To(wanted) => wanted,
            Self::Next(count) => place.saturating_add(count),
            Self::Back(count) => place.saturating_sub(count),
        }
    }
}

impl Shell {
    /// Shows the game's board, its status and what the player can do next.
    pub(super) fn show(&mut self, showing: Showing, reply: &mut Reply) {
        self.stop_looking_back();
        let is_past = self.past().is_some();
        let Some(session) = self.shown_mut() else { return };
        if showing == Showing::Fresh {
            session.show_first_screen(reply);
        } else {
            session.show(showing, reply);
        }
        if is_past {
            reply.say(Note::HowToStudyPast);
        } else {
            session.current.offer_next(reply);
        }
        if showing == Showing::Fresh && reply.settings.reader {
            reply.say(session.how_to_listen());
        }
    }

    /// Shows the game again, although no line asked for it.
    pub fn show_again(&mut self, reply: &mut Reply) {
        self.read_clock();
        self.show(Showing::Changed, reply);
    }

    /// Goes from an earlier position back to its game.
    pub fn stop_looking_back(&mut self) {
        if self.take_look_back().is_some() {
            self.follow_last_move();
        }
    }

    /// Puts the game back on show in place of an earlier position, and returns that with its path.
    fn take_look_back(&mut self) -> Option<(Current, Path)> {
        self.offer = None;
        match mem::replace(&mut self.on_show, OnShow::Game) {
            OnShow::Earlier(earlier) => {
                self.on_show = earlier.past.map_or(OnShow::Game, OnShow::Past);
                Some((earlier.position, earlier.path))
            }
            other => {
                self.on_show = other;
                None
            }
        }
    }

    /// Puts an earlier position on show. None may be on show already.
    fn look_back(&mut self, position: Current, path: Path) {
        let past = match mem::replace(&mut self.on_show, OnShow::Game) {
            OnShow::Past(past) => Some(past),
            _ => None,
        };
        self.on_show = OnShow::Earlier(Box::new(LookBack { past, position, path }));
    }

    fn follow_last_move(&mut self) {
        let cell = self.position().and_then(Current::last_move_cell);
        let Self { mode, settings, .. } = *self;
        if let Some(session) = self.shown_mut() {
            session.follow(cell, mode, &settings);
        }
    }

    /// The walk that the player is on, with the number of the stop on show.
    pub(super) fn walk(&self) -> Option<(&Walk, usize)> {
        let OnShow::Earlier(earlier) = &self.on_show else { return None };
        if let Path::Walk(walk, number) = &earlier.path { Some((walk, *number)) } else { None }
    }

    pub fn has_walk(&self) -> bool {
        self.walk().is_some() || self.offer.is_some()
    }

    /// Begins the walk that `review` has offered, at this stop.
    pub(super) fn accept_offer(&mut self, number: usize, reply: &mut Reply) -> Outcome {
        let Offer { walk, past } = self.offer.take().ok_or(Refusal::NoGame)?;
        if let Some(past) = past {
            self.on_show = OnShow::Past(past);
        }
        self.walk_to(number, walk, reply)
    }

    /// Moves along the walk that is on show, or else along the game's steps.
    pub(super) fn seek(&mut self, seek: Seek, reply: &mut Reply) -> Outcome {
        let earlier = self.take_look_back();
        let game = &self.shown().ok_or(Refusal::NoGame)?.current;
        let steps = game.steps();
        let position = match (earlier, seek) {
            (Some((_, Path::Walk(walk, number))), Seek::Next(_) | Seek::Back(_)) => {
                return self.walk_to(seek.starting_at(number).max(1), walk, reply);
            }
            (Some((position, Path::Steps(_))), _) => Some(position),
            _ => game.copy(),
        };
        // A loaded position has no steps, and is its own start.
        if let Some(mut position) = position {
            let wanted = seek.starting_at(position.steps()).min(steps);
            while position.steps() > wanted && position.history_mut().is_some_and(|it| it.undo()) {}
            while position.steps() < wanted && position.history_mut().is_some_and(|it| it.redo()) {}
            self.look_back(position, Path::Steps(steps));
        }
        self.follow_last_move();
        let (session, earlier) = self.shown_and_earlier().ok_or(Refusal::NoGame)?;
        let (game, cx) = &mut session.split(reply);
        show_step(earlier.unwrap_or(game), steps, cx);
        Ok(())
    }

    /// Shows a stop of a walk. Past the last, it shows the game again.
    pub(super) fn walk_to(&mut self, number: usize, walk: Walk, reply: &mut Reply) -> Outcome {
        self.take_look_back();
        reply.is_asked = true;
        if number > walk.count() {
            self.follow_last_move();
            self.show_again(reply);
            return Ok(());
        }
        let Stop { game, changed, highlight, parts } = walk.stop(number, reply);
        let position = Current::Mines(Minesweeper::ordinary(History::new(game)));
        let (_, cx) = &mut self.shown_mut().ok_or(Refusal::NoGame)?.split(reply);
        cx.focus.marked = highlight.marked;
        let view = position.board().view_of_highlight(highlight, cx);
        if reply.mode == OutputMode::Json {
            position.add_json_board(reply);
        } else if !reply.settings.reader {
            reply.push(Part::Board(view));
        }
        reply.parts.extend(parts);
        if reply.settings.reader {
            listen::write_changes(position.board(), position.mines()?.game(), &changed, reply);
        }
        reply.has_opening_page = true;
        // A screen that holds still says what Enter does beside the prompt.
        if reply.mode.is_terminal() && !reply.mode.is_fixed(&reply.settings) {
            let enter =
                if number < walk.count() { walk.offer(number + 1) } else { Note::EnterForGame };
            reply.say(Note::HowToWalkOn { enter: Box::new(enter) });
        }
        self.look_back(position, Path::Walk(walk, number));
        Ok(())
    }
}

/// Shows the `position` after some of a game's `steps`.
fn show_step(position: &Current, steps: usize, cx: &mut Context<'_>) {
    let step = position.steps();
    let last = position.history().and_then(|history| history.last());
    // The status line of an earlier step shows the clock as it was then.
    let mut earlier = Metadata::new(cx.metadata.origin);
    earlier.clock = last.as_ref().map_or(earlier.clock, |last| last.time);

    cx.reply.is_asked = true;
    add_board(position, Showing::Fresh, cx);
    cx.reply.field(|| Field::new("step", step));
    cx.reply.field(|| Field::new("steps", steps));
    cx.reply.say(match last {
        Some(last) if step > 0 => Note::AtStep { step, steps, moves: undo::first_moves(last) },
        _ => Note::AtStart { steps },
    });
    // A screen reader gets no board, so the status has to tell what the step changed.
    let change = match position.history() {
        Some(history) if step > 0 && cx.reply.settings.reader && cx.reply.shows_text() => {
            Some(Change::new(ChangeKind::Forward { steps: 1 }, history.changed(1)))
        }
        _ => None,
    };
    let metadata = if step == steps { &mut *cx.metadata } else { &mut earlier };
    let mut then = Context { metadata, focus: cx.focus, reply: cx.reply, ..*cx };
    position.write_status(change.as_ref(), &mut then);
    if cx.reply.mode.is_terminal() && step < steps {
        cx.reply.say(Note::HowToSeek);
    }
}
