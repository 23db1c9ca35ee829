//! The finished games: listing them, and looking at one.
//!
//! A finished game is shown in front of the current one and never takes its place, so looking at
//! it cannot end or assist that game.

use super::saved_games;
use super::state::{Activity, Past, Shell};
use crate::console::game::Session;
use crate::console::game_command::GameCommand;
use crate::console::registry;
use crate::console::reply::{Outcome, Reply};
use crate::console::words::{Note, Problem, Refusal, Stopwatch, Words};
use crate::save::Stage;
use crate::store::{PastGame, Store};

impl Shell {
    /// The finished games, including any whose ending had not been stored yet.
    fn past_games(&mut self) -> Vec<PastGame> {
        let Some(store) = &mut self.store else { return Vec::new() };
        saved_games::unfinished(store, u64::MAX);
        store.past_games()
    }

    /// The game with this number in `games past`.
    pub(super) fn past_game(&mut self, number: usize) -> Result<PastGame, Refusal> {
        let mut games = self.past_games();
        check_number(number, &games)?;
        Ok(games.swap_remove(number - 1))
    }

    /// Lists as many games as fit the screen, from the one numbered `first`.
    pub(super) fn list_past_games(&mut self, first: usize, reply: &mut Reply) -> Outcome {
        let games = self.past_games();
        if games.is_empty() && first == 1 {
            reply.answer(Refusal::NoPastGames);
            return Ok(());
        }
        check_number(first, &games)?;
        let numbered = (1..).zip(&games).skip(first - 1);
        let rows = numbered.map(|(number, game)| Note::PastRow { number, game: described(game) });
        let next = first + saved_games::write_screenful(rows, reply);
        if next <= games.len() {
            reply.answer(Note::MorePastGames { next, count: games.len() });
        }
        reply.answer(Note::HowToOpenPast);
        reply.choose_with("resume past");
        Ok(())
    }

    /// Shows the game with this number at its end.
    pub(super) fn resume_past(&mut self, number: usize, reply: &mut Reply) -> Outcome {
        let game = self.past_game(number)?;
        let mut session = open(self.store.as_mut(), &game)?;
        reply.say(Note::PastRow { number, game: described(&game) });
        session.show_first_screen(reply);
        self.past = Some(Past::InView(session));
        self.activity = Activity::Playing;
        Ok(())
    }

    /// Goes back to the current game, or to the menu if there is none.
    pub(super) fn leave_past(&mut self, reply: &mut Reply) {
        self.past = None;
        match &mut self.session {
            Some(session) => session.show_first_screen(reply),
            None => self.show_menu(reply),
        }
    }

    /// The finished game that a command is about, with the line that names it. `review`,
    /// `replay` and `stats` are about the latest finished game while no game is under way.
    pub(super) fn past_game_for(
        &mut self,
        command: &GameCommand,
    ) -> Result<Option<(Session, Note)>, Problem> {
        if !command.studies_a_game() || !self.shown().is_none_or(has_not_begun) {
            return Ok(None);
        }
        let games = self.past_games();
        let suits = |game: &PastGame| match command {
            GameCommand::Own(_) => registry::is_minesweeper(&game.summary()),
            _ => true,
        };
        let Some(index) = games.iter().position(suits) else { return Ok(None) };
        let heading = Note::AboutPast { number: index + 1, game: described(&games[index]) };
        Ok(Some((open(self.store.as_mut(), &games[index])?, heading)))
    }

    /// Answers a command about a finished game that is not in view. The game comes into view only
    /// if the answer shows a step of it.
    pub(super) fn ask_past_game(
        &mut self,
        mut session: Session,
        command: GameCommand,
        reply: &mut Reply,
    ) -> Outcome {
        session.execute(command, reply)?;
        if session.look_back.is_some() {
            self.past = Some(Past::InView(session));
            self.activity = Activity::Playing;
        } else if session.walk.is_some() {
            self.past = Some(Past::Offered(session));
        }
        Ok(())
    }

    /// Brings into view the finished game that the last answer was about, if there was one.
    pub(super) fn show_offered_game(&mut self) {
        let offer = self.past.take_if(|past| matches!(past, Past::Offered(_)));
        if let Some(Past::Offered(session)) = offer {
            self.past = Some(Past::InView(session));
            self.activity = Activity::Playing;
        }
    }
}

/// A lesson, a drill and a position are asked about themselves, even before the first move.
fn has_not_begun(session: &Session) -> bool {
    session.has_journal()
        && session.game().is_some_and(|game| {
            let is_untouched = game.history().done() <= game.fixed_steps();
            game.stage() == Stage::Waiting && (is_untouched || !game.is_dealt())
        })
}

fn check_number(number: usize, games: &[PastGame]) -> Result<(), Refusal> {
    match games.len() {
        0 => Err(Refusal::NoPastGames),
        count if (1..=count).contains(&number) => Ok(()),
        count => Err(Refusal::NoSuchPastGame { number, count }),
    }
}

fn open(store: Option<&mut Store>, game: &PastGame) -> Result<Session, Refusal> {
    let store = store.ok_or(Refusal::NoPastGames)?;
    let restored = store.open_past(game.id, |save| registry::restore(save).map_err(|it| it.fault));
    let (game, metadata) = restored.ok_or(Refusal::PastGameGone)?;
    Ok(Session::past(game, metadata))
}

/// The date, the board, the result and the time.
fn described(game: &PastGame) -> Words {
    let result = match game.state.as_str() {
        "won" => Note::PastWon,
        "lost" => Note::PastLost,
        "red-won" => Note::PastRedWon,
        "blue-won" => Note::PastBlueWon,
        _ => Note::PastDrawn,
    };
    Box::new(Note::PastGame {
        date: game.ended.with_timezone(&chrono::Local).date_naive().to_string(),
        board: Box::new(registry::title(&game.summary())),
        result: Box::new(result),
        time: Stopwatch(game.time),
        help: game.had_help.then(|| Box::new(Note::PastAssisted)),
    })
}
