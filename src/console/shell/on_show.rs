//! What the player has in front of them.

use super::Shell;
use crate::console::mines::Walk;
use crate::console::session::{Current, Session};

pub(super) enum OnShow {
    Menu,
    /// One of the menu's questions, which the next line may answer.
    Question(Question),
    /// The current game, as it stands.
    Game,
    /// A finished game. It never takes the current game's place, so it cannot end or assist that.
    Past(Box<Session>),
    /// An earlier position of the current game or of a finished one.
    Earlier(Box<LookBack>),
    Paused,
    Goodbye,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Question {
    CustomBoard,
    ArmyPlayers,
    Setting,
    Style,
}

pub(super) struct LookBack {
    /// The finished game that is looked back at, or `None` for the current game.
    pub(super) past: Option<Box<Session>>,
    /// A copy in the earlier position, so that the game itself never changes.
    pub(super) position: Current,
    pub(super) path: Path,
}

/// The walk that `review` has offered. It stands until the game changes or another board is shown.
pub(super) struct Offer {
    pub(super) walk: Walk,
    /// The finished game that it is about, if that is not on show.
    pub(super) past: Option<Box<Session>>,
}

/// What `next` and `back` move along.
pub(super) enum Path {
    /// The game's own steps, of which there are this many.
    Steps(usize),
    /// The stops of a walk, with the number of the one on show.
    Walk(Walk, usize),
}

impl Shell {
    /// The finished game that the player is looking at.
    pub(super) fn past(&self) -> Option<&Session> {
        match &self.on_show {
            OnShow::Past(past) => Some(past),
            OnShow::Earlier(earlier) => earlier.past.as_deref(),
            _ => None,
        }
    }

    /// The game that commands are about: the finished one on show, or else the current one.
    pub fn shown(&self) -> Option<&Session> {
        self.past().or(self.session.as_ref())
    }

    pub fn shown_mut(&mut self) -> Option<&mut Session> {
        self.shown_and_earlier().map(|(session, _)| session)
    }

    /// That game, with the earlier position of it that is on show, if one is.
    pub(super) fn shown_and_earlier(&mut self) -> Option<(&mut Session, Option<&Current>)> {
        match &mut self.on_show {
            OnShow::Past(past) => Some((past, None)),
            OnShow::Earlier(earlier) => {
                let session = earlier.past.as_deref_mut().or(self.session.as_mut())?;
                Some((session, Some(&earlier.position)))
            }
            _ => Some((self.session.as_mut()?, None)),
        }
    }

    /// The position that questions are about.
    pub fn position(&self) -> Option<&Current> {
        match &self.on_show {
            OnShow::Earlier(earlier) => Some(&earlier.position),
            _ => Some(&self.shown()?.current),
        }
    }

    /// Whether a board is on show, and not the menu, a pause or rows that are being typed.
    pub fn shows_board(&self) -> bool {
        !self.takes_rows()
            && matches!(self.on_show, OnShow::Game | OnShow::Past(_) | OnShow::Earlier(_))
    }

    /// Whether the current game is on show as it stands, so that a move would be played on it.
    pub fn shows_game(&self) -> bool {
        matches!(self.on_show, OnShow::Game)
    }

    pub(super) fn question(&self) -> Option<Question> {
        if let OnShow::Question(question) = self.on_show { Some(question) } else { None }
    }

    /// Whether the settings menu is open at the prompt, where it stays until the player leaves it.
    pub(super) fn is_in_settings(&self) -> bool {
        self.mode.is_terminal() && self.question() == Some(Question::Setting)
    }

    pub fn is_paused(&self) -> bool {
        matches!(self.on_show, OnShow::Paused)
    }

    pub fn has_quit(&self) -> bool {
        matches!(self.on_show, OnShow::Goodbye)
    }
}
