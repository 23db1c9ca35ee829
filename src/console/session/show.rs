//! Puts the board, and the lines that go under it, into a reply.

use super::current::Current;
use super::state::Session;
use crate::console::army::words::ArmyNote;
use crate::console::game::{Change, ChangeKind, Context};
use crate::console::mines::words::MinesNote;
use crate::console::reply::{OutputMode, Part, Reply};
use crate::console::settings::{Settings, screen};
use crate::console::view::{Frame, Screen, View};
use crate::console::words::{Note, Words};
use crate::save::Stage;
use crate::store::ProgressLog;
use mineline::Cell;
use mineline::mines::State;

/// The legend is shown for the player's first losses. Each uses up one of these names of tips.
const LEGEND_TIPS: [&str; 3] = ["legend-1", "legend-2", "legend-3"];

/// Why the board is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Showing {
    /// A game was started, loaded or restarted.
    Fresh,
    /// A move changed it.
    Changed,
    /// The player asked for it.
    Asked,
    /// The player asked for all of it, however large it is.
    Whole,
}

impl Session {
    /// A picture of a `position` of this game, around `centre` or else around the focus.
    pub fn view_of(
        &self,
        position: &Current,
        centre: Option<Cell>,
        screen: Screen,
        settings: &Settings,
    ) -> View {
        let window = position.board().window(centre.or(self.focus.centre), screen, settings);
        position.view(window, self.focus.marked, settings)
    }

    /// The board and its status.
    pub fn show(&mut self, showing: Showing, reply: &mut Reply) {
        let (current, cx) = &mut self.split(reply);
        add_board(current, showing, cx);
        current.write_status(None, cx);
    }

    /// Shows a game that has just been started, loaded or resumed.
    pub fn show_first_screen(&mut self, reply: &mut Reply) {
        let advice =
            self.current.mines().ok().and_then(|mines| mines.first_advice(&reply.settings));
        match advice {
            // The advice is about typing. The cursor style has its own line, which names the keys.
            Some(advice) if !reply.mode.has_cursor_keys(&reply.settings) => {
                let (current, cx) = &mut self.split(reply);
                add_board(current, Showing::Fresh, cx);
                reply.say(advice);
            }
            _ => self.show(Showing::Fresh, reply),
        }
    }

    /// The commands that describe the board, for a player with a screen reader.
    pub fn how_to_listen(&self) -> Words {
        match self.current {
            Current::Army(_) => Box::new(ArmyNote::HowToListen),
            _ => Box::new(MinesNote::HowToListen),
        }
    }

    /// Shows the board and its status as `--quiet` does at the end of a script.
    pub fn show_final_board(&mut self, reply: &mut Reply) {
        let last = Change::new(self.last_change, Vec::new());
        let (current, cx) = &mut self.split(reply);
        add_board(current, Showing::Changed, cx);
        cx.reply.is_asked = true;
        cx.is_quiet = true;
        current.write_status(Some(&last), cx);
    }

    /// Shows the board after a change, and records the game if the change ended it.
    pub fn report_change(
        &mut self,
        mut change: Change,
        progress: &mut ProgressLog<'_>,
        reply: &mut Reply,
    ) {
        self.last_change = change.kind;
        let cell = match change.kind {
            ChangeKind::Idle(cell) => Some(cell),
            _ => self.current.last_move_cell(),
        };
        self.follow(cell, reply.mode, &reply.settings);
        let facts = self.facts();
        let ending = self.begin_ending(progress.store.as_deref_mut());
        let mut gives_ending_tip = false;
        if let (Current::Mines(mines), Some(store)) = (&self.current, &mut progress.store)
            && mines.game().state() == State::Lost
        {
            if facts.is_first_ending && !reply.settings.reader {
                self.knows_legend = !LEGEND_TIPS.iter().any(|tip| store.is_first_time_for(tip));
            }
            gives_ending_tip =
                mines.needs_fair_tip(&reply.settings) && store.is_first_time_for("fair");
        }
        reply.stopped = change.stopped.take();

        let (current, cx) = &mut self.split(reply);
        cx.gives_ending_tip = gives_ending_tip;
        let showing =
            if change.kind == ChangeKind::Restart { Showing::Fresh } else { Showing::Changed };
        add_board(current, showing, cx);
        cx.reply.parts.append(&mut change.parts);
        current.write_status(Some(&change), cx);
        if let Some(place) = ending.as_ref().and_then(|ending| ending.place) {
            reply.say(if place == 1 { Note::BestTime } else { Note::RankedTime { place } });
        }
        if let Current::Mines(mines) = &self.current {
            mines.record_progress(&facts, progress, reply);
        }
        self.current.offer_next(reply);
        if let (Some(ending), Some(store)) = (ending, &mut progress.store) {
            self.finish_ending(ending, store);
            screen::offer_styles(store, reply);
        }
    }
}

impl Current {
    /// After the end, says what the player can do next.
    pub fn offer_next(&self, reply: &mut Reply) {
        if self.stage() != Stage::Over {
            return;
        }
        let offer: Words = match self {
            _ if self.is_practice() => return reply.say(Note::NextOne),
            Current::Mines(mines) => Box::new(mines.next_game().0),
            _ => Box::new(ArmyNote::PlayAgain),
        };
        if reply.mode.is_terminal() {
            reply.push(Part::NextGame(offer));
        }
    }
}

pub fn add_board(current: &Current, showing: Showing, cx: &mut Context<'_>) {
    let Context { focus, reply, .. } = cx;
    let is_asked = matches!(showing, Showing::Asked | Showing::Whole);
    reply.is_asked |= is_asked;
    reply.has_data = true;
    // After a move, JSON has only the cells that changed, unless that move started the game.
    if reply.mode == OutputMode::Json && (showing != Showing::Changed || reply.is_new_game) {
        current.add_json_board(reply);
    }
    if reply.shows_text() && (is_asked || !reply.settings.reader) {
        let screen = reply.mode.screen();
        let board = current.board();
        let view = |frame| current.view(frame, focus.marked, &reply.settings);
        let part = match showing {
            Showing::Whole => {
                Part::Grid(view(Frame::whole(board.grid_spec(&reply.settings), screen)))
            }
            _ => Part::Board(view(board.window(focus.centre, screen, &reply.settings))),
        };
        reply.push(part);
    }
}
