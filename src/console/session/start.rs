//! Starting a game, and the seeds that games take.

use super::sitting::summary;
use super::{Outcome, Place, Session, Sitting};
use crate::console::command::{GameCommand, NewGame};
use crate::console::reply::{Part, Showing};
use crate::console::settings::Setting;
use crate::console::words::{Both, Note, Problem, SetupName, Spoken};
use crate::store::Journal;
use mineline::formats::save::Event;
use mineline::formats::{self, Fault, Play, Playthrough, code};
use mineline::history::{Author, History};
use mineline::mines::{Action, First, Game, Layout, Move, Setup};
use mineline::{Cell, deal};
use rand::TryRng;

/// The seeds of a run's games.
#[derive(Clone, Copy, Debug)]
pub(super) struct Seeds {
    pub(super) next: u64,
    /// Whether the player knows them, which makes every game assisted.
    are_chosen: bool,
    /// Counting up lets `--seed` repeat a whole script. At the prompt it would give the next
    /// board away, as a game shows its seed when it ends.
    count_up: bool,
}

impl Seeds {
    pub(super) fn for_script(chosen: Option<u64>) -> Self {
        Self {
            next: chosen.unwrap_or_else(fresh_number),
            are_chosen: chosen.is_some(),
            count_up: true,
        }
    }

    pub(super) fn for_prompt(chosen: Option<u64>) -> Self {
        Self { count_up: chosen.is_some(), ..Self::for_script(chosen) }
    }

    fn advance(&mut self) {
        self.next = if self.count_up { self.next.wrapping_add(1) } else { fresh_number() };
    }
}

fn fresh_number() -> u64 {
    let from_the_clock = |_| std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as u64;
    rand::rngs::SysRng.try_next_u64().unwrap_or_else(from_the_clock)
}

impl Session {
    pub(super) fn new_game(&mut self, NewGame { board, seed, rules }: NewGame) -> Outcome {
        if let Ok((_, players)) = self.current().and_then(Sitting::army)
            && board.is_none()
            && rules.is_empty()
        {
            return self.new_army(players, seed);
        }
        let setup = board.map_or(self.last_setup, |board| board.with_rules(self.settings.rules));
        self.deal_mines(setup.with_rules(Setting::applied(&rules, setup.rules())?), seed)?;
        self.present_game()
    }

    fn deal_mines(&mut self, setup: Setup, chosen_seed: Option<u64>) -> Outcome {
        let seed = chosen_seed.unwrap_or(self.seeds.next);
        let mut history = History::new(Game::new(setup));
        if setup.rules().first() == First::Any {
            let corner = Cell::new(1, 1);
            let layout = deal::deal(setup, seed, corner)
                .map_err(|_| Problem::NoBoardFound { cell: corner })?;
            history.lay(layout).map_err(|_| Problem::NotLaid)?;
        }
        let mut game = Playthrough::new(Play::Mines(history), Some(seed));
        self.reply.say(Note::Started { setup: SetupName(setup) });
        if chosen_seed.is_some() || self.seeds.are_chosen {
            game.notes.insert(formats::Note::Assisted);
            self.reply.say(Note::SeedAssisted);
        }
        self.begin(game);
        Ok(())
    }

    /// Starts a Beginner game for a move that has none, unless the move is rejected.
    pub(super) fn start_with_move(&mut self, command: GameCommand) -> Outcome {
        let seeds = self.seeds;
        let outcome =
            self.deal_mines(self.last_setup, None).and_then(|()| self.dispatch_in_game(command));
        if outcome.is_err() {
            (self.sitting, self.seeds) = (None, seeds);
        }
        for part in &mut self.reply.parts {
            if let Part::Board(showing) = part {
                *showing = Showing::Fresh;
            }
        }
        outcome
    }

    pub(super) fn play_code(&mut self, code: &str) -> Outcome {
        let (layout, first) = code::read(code).map_err(|fault| match fault {
            Fault::NewerVersion(version) => Problem::NewerCode { version },
            _ => Problem::DamagedCode,
        })?;
        let mut history = self.history_on(layout);
        let opened = history.record(Default::default(), Author::Player, |step| {
            step.play(Move::At(Action::Open, first))
        });
        opened.map_err(|_| Problem::DamagedCode)?;
        self.begin_given(Playthrough::new(Play::Mines(history), None))
    }

    pub(super) fn history_on(&self, layout: Layout) -> History<Game> {
        History::new(Game::with_layout(layout, self.settings.rules.win()))
    }

    /// Starts a game that came from a file or a code.
    pub(super) fn begin_given(&mut self, mut game: Playthrough) -> Outcome {
        self.reply.say(Note::Loaded { game: summary(&game) });
        if let Play::Mines(_) = game.play {
            game.notes.insert(formats::Note::Assisted);
            self.reply.say(Note::Assisted);
        }
        self.begin(game);
        self.present_game()
    }

    /// Puts a new game in the place of the current one.
    pub(super) fn begin(&mut self, game: Playthrough) {
        self.end_streak_of_left_game();
        self.seeds.advance();
        let id = if self.is_at_prompt() { fresh_number() } else { 0 };
        self.sit_down(game, Journal::new(id));
        self.keep(Event::Clock);
    }

    pub(super) fn sit_down(&mut self, game: Playthrough, journal: Journal) {
        self.put_away();
        if let Play::Mines(history) = &game.play {
            // A given layout has no rules of its own to pass on.
            let setup = history.game().setup();
            self.last_setup =
                if game.seed.is_some() { setup } else { setup.with_rules(self.settings.rules) };
        }
        if let Some(seed) = game.seed.filter(|_| !self.is_at_prompt()) {
            self.reply.push(Part::Seed(seed));
        }
        self.sitting = Some(Sitting::new(game, journal));
        self.place = Place::Game;
    }

    /// The first screen of a game.
    pub(super) fn present_game(&mut self) -> Outcome {
        let game = &self.current()?.game;
        let is_untouched = game.play.move_count() == 0 && !self.is_army();
        if is_untouched {
            self.reply.push(Part::Board(Showing::Fresh));
            self.reply.say(Note::HowToPlay);
        } else {
            self.show(Showing::Fresh)?;
        }
        if self.settings.reader {
            self.reply.say(Spoken::HowToListen {
                more: (!self.is_army()).then_some(Both(", frontier", "、frontier")),
            });
        }
        Ok(())
    }
}
