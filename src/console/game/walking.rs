//! How a session moves along a walk.

use super::content::SessionContent;
use super::look_back::{LookBack, check_seek};
use super::session::Session;
use super::walk::{Stop, Stops, Walk};
use crate::console::game_command::{GameCommand, Seek};
use crate::console::reply::{OutputMode, Part, Reply};
use crate::console::words::Note;

impl Session {
    /// Makes the next Enter begin a walk through `stops`, unless it begins at once.
    pub(super) fn offer_walk(&mut self, stops: Box<dyn Stops>, reply: &mut Reply) {
        self.stop_looking_back(reply);
        let begins_at_once = stops.begins_at_once();
        self.walk = Some(Walk { stops, number: 0 });
        if begins_at_once {
            self.walk_on(&GameCommand::Seek(Seek::Next(1)), reply);
        }
    }

    /// Moves along the walk if `command` is `next` or `back`, and returns whether it did.
    /// `replay N` leaves the walk, and any other command declines one that has not begun.
    pub(super) fn walk_on(&mut self, command: &GameCommand, reply: &mut Reply) -> bool {
        let Some(mut walk) = self.walk.take() else { return false };
        let has_begun = walk.number > 0;
        walk.number = match *command {
            GameCommand::Seek(Seek::Next(count)) => walk.number.saturating_add(count).max(1),
            GameCommand::Seek(Seek::Back(count)) if has_begun => {
                walk.number.saturating_sub(count).max(1)
            }
            GameCommand::Seek(seek) if has_begun && check_seek(&self.content, seek).is_ok() => {
                self.stop_looking_back(reply);
                return false;
            }
            _ => {
                self.walk = has_begun.then_some(walk);
                return false;
            }
        };
        reply.is_asked = true;
        if walk.number > walk.stops.count() {
            self.show(reply);
        } else {
            self.show_stop(walk.stops.stop(walk.number, reply), reply);
            // A screen that holds still says what Enter does beside the prompt.
            if reply.mode.is_terminal() && !reply.mode.is_fixed(&reply.settings) {
                reply.say(Note::HowToWalkOn { enter: Box::new(walk.on_enter()) });
            }
            self.walk = Some(walk);
        }
        true
    }

    fn show_stop(&mut self, Stop { moment, changed, highlight, parts }: Stop, reply: &mut Reply) {
        let Some(position) = self.game().and_then(|game| game.copy_at(moment)) else { return };
        let copy = SessionContent::Game(position);
        self.focus.marked = highlight.marked;
        let (_, cx) = &mut self.split(reply);
        let view = copy.board().view_of_highlight(highlight, cx);
        if reply.mode == OutputMode::Json {
            copy.board().add_json_board(reply);
        } else if !reply.settings.reader {
            reply.push(Part::Board(view));
        }
        reply.parts.extend(parts);
        if reply.settings.reader
            && !changed.is_empty()
            && let Some(position) = copy.game()
        {
            position.tell_changes(&changed, reply);
        }
        reply.has_opening_page = true;
        self.look_back = Some(LookBack { copy, steps: 0 });
    }
}
