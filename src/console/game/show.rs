//! Puts the board, and the lines that go under it, into a reply.

use super::board::Board;
use super::content::SessionContent;
use super::context::Context;
use crate::console::reply::{OutputMode, Part, Reply};
use crate::console::view::Frame;
use crate::console::words::Note;
use crate::save::Stage;

/// Why the board is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Showing {
    /// A game was started, loaded or restarted.
    Fresh,
    /// A move changed it.
    Changed,
    /// The player asked for it.
    Asked,
    /// The player asked for all of it, however large it is.
    Whole,
}

/// The board, its status and, after the end, what the player can do next.
pub(super) fn show(content: &SessionContent, showing: Showing, cx: &mut Context<'_>) {
    add_board(content.board(), showing, cx);
    content.board().write_status(None, cx);
    if cx.is_past {
        cx.reply.say(Note::HowToStudyPast);
    } else {
        offer_next(content, cx.reply);
    }
}

pub(super) fn offer_next(content: &SessionContent, reply: &mut Reply) {
    let Some(game) = content.game() else { return };
    if game.next_exercise().is_some() {
        reply.say(Note::NextOne);
    } else if game.stage() == Stage::Over && reply.mode.is_terminal() {
        reply.push(Part::NextGame(game.next_game().offer));
    }
}

pub(super) fn add_board(board: &dyn Board, showing: Showing, cx: &mut Context<'_>) {
    let Context { focus, reply, .. } = cx;
    let is_asked = matches!(showing, Showing::Asked | Showing::Whole);
    reply.is_asked |= is_asked;
    reply.has_data = true;
    // After a move, JSON has only the cells that changed, unless that move started the game.
    if reply.mode == OutputMode::Json && (showing != Showing::Changed || reply.is_new_game) {
        board.add_json_board(reply);
    }
    if reply.shows_text() && (is_asked || !reply.settings.reader) {
        let screen = reply.mode.screen();
        let view = |frame| board.view(frame, focus.marked, &reply.settings);
        let part = match showing {
            Showing::Whole => {
                Part::Grid(view(Frame::whole(board.grid_spec(&reply.settings), screen)))
            }
            _ => Part::Board(view(board.window(focus.centre, screen, &reply.settings))),
        };
        reply.push(part);
    }
}
