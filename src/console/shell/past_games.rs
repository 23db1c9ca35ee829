//! The finished games: listing them, and opening one.

use super::on_show::OnShow;
use super::{Shell, saved_games};
use crate::console::reply::{Outcome, Reply};
use crate::console::session::{Session, Showing, stored};
use crate::console::words::{Note, Problem, Refusal, Stopwatch, Words};
use crate::save::Stage;
use crate::store::{Journal, PastGame};

impl Shell {
    /// The finished games, including any whose ending had not been stored yet.
    fn past_games(&self) -> Vec<PastGame> {
        let mut store = self.store.borrow_mut();
        let Some(store) = store.as_mut() else { return Vec::new() };
        saved_games::unfinished(store, u64::MAX);
        store.past_games()
    }

    /// Lists as many games as fit the screen, from the one numbered `first`.
    pub(super) fn list_past_games(&self, first: usize, reply: &mut Reply) -> Outcome {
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

    /// Opens the game with this number in `games past`, and names it.
    pub(super) fn past_game(&self, number: usize, reply: &mut Reply) -> Result<Session, Refusal> {
        let games = self.past_games();
        check_number(number, &games)?;
        reply.say(Note::PastRow { number, game: described(&games[number - 1]) });
        self.open(&games[number - 1])
    }

    /// Opens and names the latest finished game, unless a game is under way.
    pub(super) fn latest_finished(
        &self,
        is_for_mines: bool,
        reply: &mut Reply,
    ) -> Result<Option<Session>, Problem> {
        if !self.shown().is_none_or(has_not_begun) {
            return Ok(None);
        }
        let games = self.past_games();
        let suits = |game: &PastGame| !is_for_mines || stored::setup(&game.summary()).is_some();
        let Some(index) = games.iter().position(suits) else { return Ok(None) };
        reply.say(Note::AboutPast { number: index + 1, game: described(&games[index]) });
        Ok(Some(self.open(&games[index])?))
    }

    /// The session has no journal, and is never stored.
    fn open(&self, game: &PastGame) -> Result<Session, Refusal> {
        let restore = |save: &_| stored::restore(save).map_err(|it| it.fault);
        let restored =
            self.store.borrow_mut().as_mut().and_then(|store| store.open_past(game.id, restore));
        let (game, metadata) = restored.ok_or(Refusal::PastGameGone)?;
        let mut session = Session::new(game, metadata, Journal::default());
        session.knows_legend = true;
        Ok(session)
    }

    /// Goes back to the current game, or to the menu if there is none.
    pub(super) fn leave_past(&mut self) -> Reply {
        let mut reply = self.new_reply();
        if self.session.is_some() {
            self.on_show = OnShow::Game;
            self.show(Showing::Fresh, &mut reply);
        } else {
            self.show_menu(&mut reply);
        }
        reply
    }
}

/// A lesson, a drill and a position are asked about themselves, even before the first move.
fn has_not_begun(Session { current: game, .. }: &Session) -> bool {
    game.has_journal() && game.stage() == Stage::Waiting && (game.steps() == 0 || !game.is_dealt())
}

fn check_number(number: usize, games: &[PastGame]) -> Result<(), Refusal> {
    match games.len() {
        0 => Err(Refusal::NoPastGames),
        count if (1..=count).contains(&number) => Ok(()),
        count => Err(Refusal::NoSuchPastGame { number, count }),
    }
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
        board: Box::new(stored::title(&game.summary())),
        result: Box::new(result),
        time: Stopwatch(game.time),
        help: game.had_help.then(|| Box::new(Note::PastAssisted)),
    })
}
