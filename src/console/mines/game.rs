//! A game of Minesweeper as the mid-end sees it.

use super::click::click;
use super::coach::Coach;
use super::exercise::Exercise;
use super::play_line::play_line;
use super::preview_line::preview_line;
use super::status::expect_flags;
use super::tiles::{self, tile};
use super::words::{BASICS, CoachNote, MinesNote, MinesRefusal, SetupName};
use super::{listen, parse_moves, play, review, share, status};
use crate::console::args::Args;
use crate::console::game::{
    self, Button, CellDescription, Change, ChangeKind, Click, CommandResult, Context, GameFacts,
    HelpCost, Start, Title,
};
use crate::console::game_command::MinesCommand;
use crate::console::game_command::{GameCommand, OwnCommand};
use crate::console::reply::{Field, Outcome, Reply};
use crate::console::settings::{Setting, Settings};
use crate::console::view::{GridSpec, Paint};
use crate::console::words::{Localized, Problem, Refusal, Voice, Words, letters};
use crate::store::ProgressLog;
use mineline::any_history::AnyHistory;
use mineline::coach::before_loss;
use mineline::formats::save::{self, Stage};
use mineline::history::History;
use mineline::mines::{Action, First, Game, Move, Setup, State, Tile, Win};
use mineline::{Cell, Size};

pub struct Minesweeper {
    history: History<Game>,
    exercise: Option<Box<dyn Exercise>>,
    /// How many first steps the program made.
    fixed: usize,
    /// How many flags stood before the present line.
    flags_before: usize,
}

impl Minesweeper {
    fn new(history: History<Game>) -> Self {
        Self { flags_before: history.game().flags(), history, exercise: None, fixed: 0 }
    }

    pub(super) fn boxed(history: History<Game>) -> Box<dyn game::Playable> {
        Box::new(Self::new(history))
    }

    pub fn with(
        history: History<Game>,
        exercise: impl Exercise + 'static,
    ) -> Box<dyn game::Playable> {
        let fixed = history.steps().len().min(1);
        Box::new(Self { exercise: Some(Box::new(exercise)), fixed, ..Self::new(history) })
    }

    /// The lesson or drill, if it is one.
    fn practice(&self) -> Option<&dyn Exercise> {
        self.exercise.as_deref().filter(|exercise| exercise.name().is_some())
    }

    fn game_state(&self) -> State {
        let game = self.history.game();
        self.exercise.as_ref().map_or(game.state(), |exercise| exercise.state(game))
    }

    fn too_late(&self) -> Problem {
        self.practice().map_or(Refusal::GameOver.into(), |_| MinesRefusal::Answered.into())
    }

    fn lettering(&self, settings: &Settings) -> Settings {
        let letters = settings.letters || self.exercise.as_ref().is_some_and(|it| it.has_letters());
        Settings { letters, ..*settings }
    }

    /// Asks the coach about the game as it stands, or a lost one as it stood just before.
    fn ask(
        &self,
        cx: &mut Context<'_>,
        question: impl FnOnce(&Coach<'_>, &mut Context<'_>) -> Outcome,
    ) -> Outcome {
        let Some((game, cell)) = before_loss(&self.history) else {
            return question(
                &Coach { shown: self, visible: self.history.game(), is_before_loss: false },
                cx,
            );
        };
        let before = Self::new(History::new(game));
        game::Playable::add_board(&before, cx.reply);
        cx.reply.answer(CoachNote::BeforeLoss { cell });
        question(
            &Coach { shown: &before, visible: before.history.game(), is_before_loss: true },
            cx,
        )
    }
}

pub(super) fn title(setup: Setup, has_seed: bool) -> Title {
    // A given layout protects no first cell, but nobody chose that as a rule.
    let given = setup.with_rules(Setting::First(First::Opening).forced_on(setup.rules()));
    Title { words: Box::new(SetupName(if has_seed { setup } else { given })), ranked: Some(setup) }
}

impl game::Playable for Minesweeper {
    fn history(&self) -> &dyn AnyHistory {
        &self.history
    }

    fn history_mut(&mut self) -> &mut dyn AnyHistory {
        &mut self.history
    }

    fn ranked(&self) -> Option<Setup> {
        self.exercise.is_none().then(|| self.history.game().setup())
    }

    fn help(&self) -> HelpCost {
        if self.practice().is_some() { HelpCost::Noted } else { HelpCost::Told }
    }

    fn is_stored(&self) -> bool {
        self.practice().is_none()
    }

    fn copy(&self) -> Box<dyn game::Playable> {
        Box::new(Self { fixed: self.fixed, ..Self::new(self.history.clone()) })
    }

    /// The answer to a drill is given for good.
    fn fixed_steps(&self) -> usize {
        let is_answered = self.practice().is_some() && self.game_state().is_over();
        if is_answered { self.history.steps().len() } else { self.fixed }
    }

    fn next_exercise(&self) -> Option<Start> {
        self.exercise.as_ref().filter(|_| self.game_state().is_over())?.next_exercise()
    }

    fn remember(&self, facts: &GameFacts, progress: &mut ProgressLog<'_>, reply: &mut Reply) {
        if let Some(exercise) = &self.exercise {
            exercise.remember(&self.history, facts, progress, reply);
        }
        if self.practice().is_none() && self.game_state().is_over() {
            review::remember(&self.history, self.exercise.is_none(), facts, progress);
        }
    }

    fn stage(&self) -> Stage {
        let game = self.history.game();
        // Where flags alone can win, a flag begins the game as an `open` does.
        let flags_count = game.setup().rules().win() == Win::Flags && game.layout().is_some();
        let mut attempt = self.history.moves().iter().rev().take_while(|&&mv| mv != Move::Restart);
        match self.game_state() {
            state if state.is_over() => Stage::Over,
            _ if self.history.steps().len() <= self.fixed => Stage::Waiting,
            State::Playing => Stage::UnderWay,
            _ if flags_count && attempt.any(|mv| matches!(mv, Move::At(Action::Flag, _))) => {
                Stage::UnderWay
            }
            _ => Stage::Waiting,
        }
    }

    fn state(&self) -> &'static str {
        self.game_state().name()
    }

    fn heading(&self) -> String {
        save::mines::heading(self.history.game().setup())
    }

    fn start(&self) -> Option<save::Header> {
        Some(save::mines::start(self.history.game()))
    }

    fn script(&self) -> Result<Vec<String>, Problem> {
        match self.practice() {
            Some(_) => Err(Refusal::NothingToWrite.into()),
            None => Ok(share::script(&self.history)),
        }
    }

    fn is_dealt(&self) -> bool {
        self.history.game().layout().is_some()
    }

    fn size(&self) -> Size {
        self.history.game().size()
    }

    fn grid_spec(&self, settings: &Settings) -> GridSpec {
        tiles::grid_spec(self.size(), &self.lettering(settings))
    }

    fn glyph(&self, cell: Cell, settings: &Settings, text: &mut String) -> Paint {
        let game = self.history.game();
        if tiles::has_letters(game.size(), &self.lettering(settings))
            && tile(game, cell) == Tile::Covered
            && game.size().neighbours(cell).any(|near| tiles::is_open(game, near))
        {
            text.extend(letters::of_column(cell.col()));
            return Paint::Plain;
        }
        tiles::write_tile(tile(game, cell), text)
    }

    fn token(&self, cell: Cell) -> String {
        tile(self.history.game(), cell).glyph().into()
    }

    fn seen(&self, cell: Cell, voice: Voice) -> Option<CellDescription> {
        Some(tiles::seen(self.history.game().tile(cell)?, voice))
    }

    fn is_called(&self, cell: Cell, word: &str) -> bool {
        self.history.game().tile(cell).is_some_and(|tile| tiles::is_called(tile, word))
    }

    fn flags(&self) -> Option<usize> {
        Some(self.history.game().flags())
    }

    fn fields(&self) -> Vec<Field> {
        let game = self.history.game();
        let mut fields = vec![
            Field::new("game", self.practice().and_then(Exercise::name).unwrap_or("mines")),
            Field::new("state", self.state()),
            Field::new("rows", game.size().rows()),
            Field::new("cols", game.size().cols()),
            Field::new("mines", game.setup().mines()),
            Field::new("flags", game.flags()),
        ];
        fields.extend(self.exercise.iter().flat_map(|exercise| exercise.fields(game)));
        fields
    }

    fn add_board(&self, reply: &mut Reply) {
        let glyph = |cell| tile(self.history.game(), cell).glyph();
        reply.field(|| Field::rows::<_, String>("board", self.size(), glyph));
    }

    fn read_numbers(&self, args: &mut Args<'_>) -> Result<GameCommand, Problem> {
        parse_moves::read_numbers(args)
    }

    fn click(&mut self, button: Button, cell: Cell) -> Option<Click> {
        click(button, cell, self.history.game().tile(cell)?)
    }

    fn after_line(&mut self) {
        self.flags_before = self.history.game().flags();
    }

    fn run(&mut self, command: &OwnCommand, cx: &mut Context<'_>) -> CommandResult {
        let OwnCommand::Mines(command) = command else {
            return Err(command.refusal_in_other_game().into());
        };
        let is_practice = self.practice().is_some();
        match *command {
            MinesCommand::Moves(_) if self.game_state().is_over() => return Err(self.too_late()),
            MinesCommand::Moves(ref clauses) => {
                return play_line(&mut self.history, clauses, self.exercise.as_deref_mut(), cx)
                    .map(Some);
            }
            MinesCommand::Auto(_) if is_practice => return Err(MinesRefusal::NotHere.into()),
            MinesCommand::Auto(reach) => return play::auto(&mut self.history, reach, cx),
            MinesCommand::Nudge => self.ask(cx, |coach, cx| coach.nudge(cx))?,
            MinesCommand::Why(cell) => self.ask(cx, |coach, cx| coach.why(cell, cx))?,
            MinesCommand::Odds(cell) => self.ask(cx, |coach, cx| coach.odds(cell, cx))?,
            MinesCommand::Review { all } => review::tell(&self.history, self.fixed, all, cx),
            MinesCommand::Frontier(region) => {
                listen::frontier(self, self.history.game(), region, cx)?
            }
            MinesCommand::ExpectFlags(expected) => {
                expect_flags(expected, self.history.game().flags(), cx.reply)?
            }
            MinesCommand::Stats => status::stats(&self.history, cx)?,
            MinesCommand::Code(form) => share::code(&self.history, form, cx)?,
            MinesCommand::Export(ref output) => share::export(self.history.game(), output, cx)?,
        }
        Ok(None)
    }

    fn preview(&mut self, command: &OwnCommand) -> Result<Option<Words>, Problem> {
        let is_over = self.stage() == Stage::Over;
        let OwnCommand::Mines(command) = command else {
            return Err(command.refusal_in_other_game().into());
        };
        match *command {
            MinesCommand::Moves(_) if is_over => Err(self.too_late()),
            MinesCommand::Moves(ref clauses) => preview_line(&mut self.history, clauses),
            MinesCommand::Auto(_) if is_over => Err(Refusal::GameOver.into()),
            MinesCommand::Stats if !is_over => Err(MinesRefusal::NotFinished.into()),
            MinesCommand::Why(cell) | MinesCommand::Odds(Some(cell)) => {
                (self as &dyn game::Playable).check(cell).map(|()| None)
            }
            _ => Ok(None),
        }
    }

    fn restart(&mut self, cx: &mut Context<'_>) -> CommandResult {
        if self.practice().is_some() {
            return Err(MinesRefusal::NotHere.into());
        }
        play::restart(&mut self.history, cx)
    }

    fn hint(&self, cx: &mut Context<'_>) -> Outcome {
        self.ask(cx, |coach, cx| coach.hint(cx))
    }

    fn peek(&self, cx: &mut Context<'_>) -> Outcome {
        share::peek(self.history.game(), cx)
    }

    fn effects(&self) -> Vec<Option<Words>> {
        play::effects(&self.history)
    }

    fn introduce(&self, reply: &mut Reply) {
        match &self.exercise {
            Some(exercise) => exercise.introduce(reply),
            None => reply.say(MinesNote::Started { setup: SetupName(self.history.game().setup()) }),
        }
    }

    fn first_advice(&self, settings: &Settings) -> Option<Words> {
        let has_letters = tiles::has_letters(self.size(), settings);
        let advice = if has_letters { MinesNote::HowToPlayLetters } else { MinesNote::HowToPlay };
        self.history.moves().is_empty().then(|| Box::new(advice) as Words)
    }

    fn basics(&self) -> Localized {
        BASICS
    }

    fn tip(&self, settings: &Settings) -> Option<(&'static str, Words)> {
        let is_wide = (17..=letters::MOST).contains(&self.size().cols());
        let knows = settings.letters && settings.rules.auto_chord();
        (is_wide && !knows && self.exercise.is_none())
            .then(|| ("wide", Box::new(MinesNote::WideTip) as Words))
    }

    fn how_to_listen(&self) -> Words {
        Box::new(MinesNote::HowToListen)
    }

    fn write_status(&self, change: Option<&Change>, cx: &mut Context<'_>) {
        if let Some(Change { cells, kind, .. }) = change {
            cx.reply.field(|| tiles::changed_field(self.history.game(), cells));
            if cx.reply.settings.reader && cx.reply.is_read() && *kind != ChangeKind::Restart {
                listen::tell_changes(self, self.history.game(), cells, cx.reply);
            }
        }
        // To the eye a line that repeats itself is no burden, but to the ear it is.
        let is_old_news = cx.reply.settings.reader
            && change.is_some()
            && !cx.reply.is_asked
            && self.game_state() == State::Playing
            && self.flags_before == self.history.game().flags();
        match self.practice() {
            Some(exercise) => {
                cx.reply.keeps_text = true;
                exercise.tell_task(self.history.game(), cx.reply);
            }
            None if cx.reply.is_read() && !is_old_news => status::tell(&self.history, cx),
            None => {}
        }
    }

    fn score(&self) -> Option<usize> {
        let game = Some(self.history.game()).filter(|game| game.state() == State::Won)?;
        Some(game.metrics()?.solved_bbbv)
    }

    fn update_defaults(&self, has_seed: bool, settings: &mut Settings) {
        // A given layout has no rules of its own to pass on.
        let Some(setup) = self.ranked() else { return };
        settings.again = if has_seed { setup } else { setup.with_rules(settings.rules) };
    }
}
