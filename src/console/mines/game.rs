//! A game of Minesweeper as the mid-end sees it.

use super::orders::{self, Order};
use super::tiles::{self, tile};
use super::words::{BASICS, MinesNote, MinesRefusal, SetupName};
use super::{coach, line, listen, moves, play, share, standing};
use crate::console::args::Args;
use crate::console::midend::{
    self, Button, Change, Click, Context, GameCommand, OwnCommand, Played, Seen, Title, Way,
};
use crate::console::reply::{Field, Outcome, Reply};
use crate::console::settings::{Setting, Settings};
use crate::console::view::{Paint, Shape};
use crate::console::words::{Both, Problem, Refusal, Say, Voice, Words, letters};
use mineline::formats::save::{self, Stage};
use mineline::history::History;
use mineline::mines::{Action, First, Game, Move, Setup, State, Tile, Win};
use mineline::timeline::Timeline;
use mineline::{Cell, Size};

pub(super) struct Minesweeper(History<Game>);

impl Minesweeper {
    pub(super) fn boxed(history: History<Game>) -> Box<dyn midend::Game> {
        Box::new(Self(history))
    }
}

pub(super) fn title(setup: Setup, has_seed: bool) -> Title {
    // A given layout protects no first cell, but nobody chose that as a rule.
    let given = setup.with_rules(Setting::First(First::Opening).forced_on(setup.rules()));
    Title { words: Box::new(SetupName(if has_seed { setup } else { given })), ranked: Some(setup) }
}

impl midend::Game for Minesweeper {
    fn timeline(&self) -> &dyn Timeline {
        &self.0
    }

    fn timeline_mut(&mut self) -> &mut dyn Timeline {
        &mut self.0
    }

    fn ranked(&self) -> Option<Setup> {
        Some(self.0.game().setup())
    }

    fn stage(&self) -> Stage {
        let game = self.0.game();
        // Where flags alone can win, a flag begins the game as an `open` does.
        let flags_count = game.setup().rules().win() == Win::Flags && game.layout().is_some();
        let mut attempt = self.0.moves().iter().rev().take_while(|&&mv| mv != Move::Restart);
        match game.state() {
            state if state.is_over() => Stage::Over,
            State::Playing => Stage::UnderWay,
            _ if flags_count && attempt.any(|mv| matches!(mv, Move::At(Action::Flag, _))) => {
                Stage::UnderWay
            }
            _ => Stage::Waiting,
        }
    }

    fn state(&self) -> &'static str {
        self.0.game().state().name()
    }

    fn heading(&self) -> String {
        save::mines::heading(self.0.game().setup())
    }

    fn start(&self) -> save::Start {
        save::mines::start(self.0.game())
    }

    fn has_secrets(&self) -> bool {
        self.0.game().layout().is_some()
    }

    fn size(&self) -> Size {
        self.0.game().size()
    }

    fn shape(&self, settings: &Settings) -> Shape {
        tiles::shape(self.size(), settings)
    }

    fn glyph(&self, cell: Cell, settings: &Settings, text: &mut String) -> Paint {
        let game = self.0.game();
        if tiles::has_letters(game.size(), settings)
            && tile(game, cell) == Tile::Covered
            && game.size().neighbours(cell).any(|near| tiles::is_open(game, near))
        {
            text.extend(letters::of_column(cell.col()));
            return Paint::Plain;
        }
        tiles::write_tile(tile(game, cell), text)
    }

    fn seen(&self, cell: Cell, voice: Voice) -> Option<Seen> {
        let tile = self.0.game().tile(cell)?;
        let order = if let Tile::Open(number) = tile { number } else { u8::MAX };
        Some(Seen { order, words: tile.say(voice) })
    }

    fn is_called(&self, cell: Cell, word: &str) -> bool {
        self.0.game().tile(cell).is_some_and(|tile| match tile {
            Tile::Open(number) => word == number.to_string() || number == 0 && word == ".",
            Tile::Flag | Tile::WrongFlag => word == "flag",
            Tile::Mark => word == "mark",
            Tile::Mine | Tile::Exploded => word == "mine",
            _ => word == "covered",
        })
    }

    fn fields(&self) -> Vec<Field> {
        let game = self.0.game();
        vec![
            Field::new("game", "mines"),
            Field::new("state", self.state()),
            Field::new("rows", game.size().rows()),
            Field::new("cols", game.size().cols()),
            Field::new("mines", game.setup().mines()),
            Field::new("flags", game.flags()),
        ]
    }

    fn add_board(&self, reply: &mut Reply) {
        let glyph = |cell| tile(self.0.game(), cell).glyph();
        reply.field(|| Field::rows::<_, String>("board", self.size(), glyph));
    }

    fn read_numbers(&self, args: &mut Args<'_>) -> Result<GameCommand, Problem> {
        moves::read_numbers(args)
    }

    fn click(&mut self, button: Button, cell: Cell) -> Option<Click> {
        orders::click(button, cell, self.0.game().tile(cell)?)
    }

    fn run(&mut self, command: &dyn OwnCommand, cx: &mut Context<'_>) -> Played {
        let coach = coach::Coach { shown: self, game: self.0.game() };
        match *command.get::<Order>()? {
            Order::Moves(ref clauses) => return line::run(&mut self.0, clauses, cx),
            Order::Auto(reach) => return play::auto(&mut self.0, reach, cx),
            Order::Nudge => coach.nudge(cx)?,
            Order::Why(cell) => coach.why(cell, cx)?,
            Order::Odds(cell) => coach.odds(cell, cx)?,
            Order::Review => coach.review(&self.0, cx),
            Order::Frontier => listen::frontier(self, self.0.game(), cx),
            Order::Stats => standing::stats(&self.0, cx)?,
            Order::Code => share::code(&self.0, cx)?,
            Order::Export(ref output) => share::export(self.0.game(), output, cx)?,
        }
        Ok(None)
    }

    fn foresee(&mut self, command: &dyn OwnCommand) -> Result<Option<Words>, Problem> {
        let is_over = self.stage() == Stage::Over;
        match *command.get::<Order>()? {
            Order::Moves(ref clauses) => line::foresee(&mut self.0, clauses),
            Order::Auto(_) if is_over => Err(Refusal::GameOver.into()),
            Order::Stats if !is_over => Err(MinesRefusal::NotFinished.into()),
            Order::Why(cell) | Order::Odds(Some(cell)) => {
                (self as &dyn midend::Game).check(cell).map(|()| None)
            }
            _ => Ok(None),
        }
    }

    fn restart(&mut self, cx: &mut Context<'_>) -> Played {
        play::restart(&mut self.0, cx)
    }

    fn hint(&self, cx: &mut Context<'_>) -> Outcome {
        coach::Coach { shown: self, game: self.0.game() }.hint(cx)
    }

    fn peek(&self, cx: &mut Context<'_>) -> Outcome {
        share::peek(self.0.game(), cx)
    }

    fn effects(&self) -> Vec<Option<Words>> {
        play::effects(&self.0)
    }

    fn introduce(&self, reply: &mut Reply) {
        reply.say(MinesNote::Started { setup: SetupName(self.0.game().setup()) });
    }

    fn first_advice(&self, settings: &Settings) -> Option<Words> {
        let has_letters = tiles::has_letters(self.size(), settings);
        let advice = if has_letters { MinesNote::HowToPlayLetters } else { MinesNote::HowToPlay };
        self.0.moves().is_empty().then(|| Box::new(advice) as Words)
    }

    fn basics(&self) -> Both {
        BASICS
    }

    fn tip(&self, settings: &Settings) -> Option<(&'static str, Words)> {
        let is_wide = (17..=letters::MOST).contains(&self.size().cols());
        let knows = settings.letters && settings.rules.auto_chord();
        (is_wide && !knows).then(|| ("wide", Box::new(MinesNote::WideTip) as Words))
    }

    fn how_to_listen(&self) -> Words {
        Box::new(MinesNote::HowToListen)
    }

    fn tell_standing(&self, change: Option<&Change>, cx: &mut Context<'_>) {
        if let Some(Change { cells, way, .. }) = change {
            cx.reply.field(|| tiles::changed_field(self.0.game(), cells));
            if cx.reply.settings.reader && cx.reply.is_read() && *way != Way::Restart {
                listen::tell_changes(self, self.0.game(), cells, cx.reply);
            }
        }
        if cx.reply.is_read() {
            standing::tell(&self.0, cx);
        }
    }

    fn score(&self) -> Option<usize> {
        let game = Some(self.0.game()).filter(|game| game.state() == State::Won)?;
        Some(game.metrics()?.solved_bbbv)
    }

    fn pass_on(&self, has_seed: bool, settings: &mut Settings) {
        // A given layout has no rules of its own to pass on.
        let setup = self.0.game().setup();
        settings.again = if has_seed { setup } else { setup.with_rules(settings.rules) };
    }
}
