//! The game in play, with its clock, its journal and its place in the records.

use super::change::{Change, ChangeKind, CommandResult};
use super::common_commands::{self, Showing};
use super::context::Context;
use super::focus::Focus;
use super::look_back::LookBack;
use super::traits::{GameFacts, Playable};
use crate::console::game_command::{GameCommand, Scope};
use crate::console::reply::{Field, Reply};
use crate::console::settings::Settings;
use crate::console::view::{Screen, View};
use crate::console::words::{Note, Problem, Refusal, Words};
use crate::store::{GameResult, Journal, ProgressLog, Record, Store};
use mineline::Cell;
use mineline::formats::save::{self, Metadata, Origin, Stage, Summary};
use mineline::history::Author;
use std::time::{Instant, SystemTime};

pub struct Session {
    pub game: Box<dyn Playable>,
    pub focus: Focus,
    /// An earlier position, while the player looks back at one.
    pub look_back: Option<LookBack>,
    last_change: ChangeKind,
    metadata: Metadata,
    journal: Journal,
    /// What the journal had when it was last written: the game's secrets, and no help or ending.
    was_dealt: bool,
    counted: bool,
    /// When the clock was last read, if it runs.
    running_since: Option<Instant>,
}

/// The step that sets up a lesson or a drill is nobody's move.
fn last_cell(game: &dyn Playable) -> Option<Cell> {
    game.history()
        .last()
        .filter(|step| game.is_stored() || step.author == Author::Player)?
        .last_cell
}

impl Session {
    pub fn new(game: Box<dyn Playable>, metadata: Metadata, journal: Journal) -> Self {
        let last = last_cell(&*game);
        let was_dealt = game.is_dealt();
        let counted = metadata.counts();
        let focus = Focus { marked: last, centre: last };
        let last_change = ChangeKind::Forward { steps: 1 };
        let running_since = None;
        Self {
            game,
            focus,
            look_back: None,
            last_change,
            metadata,
            journal,
            was_dealt,
            counted,
            running_since,
        }
    }

    pub fn id(&self) -> u64 {
        self.journal.id
    }

    pub fn origin(&self) -> Origin {
        self.metadata.origin
    }

    pub fn is_over(&self) -> bool {
        self.game.stage() == Stage::Over
    }

    pub fn summary(&self) -> Summary {
        Summary::of(&self.game.heading(), self.game.history(), &self.metadata, self.game.stage())
    }

    /// The fields that every JSON reply has.
    pub fn fields(&self) -> Vec<Field> {
        let mut fields = self.game.fields();
        fields.extend(self.origin().seed().map(|seed| Field::new("seed", seed.to_string())));
        fields
    }

    /// The board in view: around `centre`, or else as the screen has followed it.
    pub fn view(&self, centre: Option<Cell>, screen: Screen, settings: &Settings) -> View {
        let game = self.look_back.as_ref().map_or(&self.game, |look_back| &look_back.game);
        game.view(
            game.window(centre.or(self.focus.centre), screen, settings),
            self.focus.marked,
            settings,
        )
    }

    fn context<'a>(&'a mut self, reply: &'a mut Reply) -> (&'a mut dyn Playable, Context<'a>) {
        let help = self.game.help();
        let is_over = self.is_over();
        (
            &mut *self.game,
            Context { metadata: &mut self.metadata, focus: &mut self.focus, reply, help, is_over },
        )
    }

    fn follow(&mut self, cell: Option<Cell>, reply: &Reply) {
        let window = || self.game.window(self.focus.centre, reply.mode.screen(), &reply.settings);
        self.focus.follow(cell, reply.mode.is_fixed(&reply.settings).then(window));
    }

    fn stop_looking_back(&mut self, reply: &Reply) {
        if self.look_back.take().is_some() {
            self.follow(last_cell(&*self.game), reply);
        }
    }

    /// The first screen of the game.
    pub fn present(&mut self, reply: &mut Reply) {
        self.stop_looking_back(reply);
        let (game, cx) = &mut self.context(reply);
        match game.first_advice(&cx.reply.settings) {
            Some(advice) => {
                common_commands::board(*game, Showing::Fresh, cx);
                cx.reply.say(advice);
            }
            None => common_commands::show(*game, Showing::Fresh, cx),
        }
        if cx.reply.settings.reader {
            cx.reply.say(game.how_to_listen());
        }
    }

    /// The board and the result, with nothing about what comes next.
    pub fn sum_up(&mut self, reply: &mut Reply) {
        self.stop_looking_back(reply);
        let last = Change::new(self.last_change, Vec::new());
        let (game, cx) = &mut self.context(reply);
        common_commands::board(*game, Showing::Changed, cx);
        cx.reply.is_asked = true;
        game.write_status(Some(&last), cx);
    }

    /// The board and how the game stands, which no line asked for.
    pub fn show(&mut self, reply: &mut Reply) {
        self.read_clock();
        let (game, cx) = &mut self.context(reply);
        common_commands::show(*game, Showing::Changed, cx);
    }

    pub fn preview(&mut self, command: &GameCommand) -> Result<Option<Words>, Problem> {
        match (command, command.scope()) {
            (&GameCommand::Seek(seek), _) => Ok(LookBack::check(&*self.game, seek).map(|()| None)?),
            (_, Scope::Move) if self.look_back.is_some() => Ok(Some(Box::new(Note::WillReturn))),
            _ => common_commands::preview(&mut *self.game, command),
        }
    }

    /// Runs a command. A change that it makes is for [`Self::conclude`] to tell.
    pub fn run(&mut self, command: GameCommand, reply: &mut Reply) -> CommandResult {
        match (&command, command.scope(), self.look_back.is_some()) {
            (&GameCommand::Seek(seek), ..) => {
                LookBack::check(&*self.game, seek)?;
                let mut look_back =
                    self.look_back.take().unwrap_or_else(|| LookBack::of(&*self.game));
                look_back.seek(seek);
                self.follow(last_cell(&*look_back.game), reply);
                look_back.show(&mut self.context(reply).1);
                self.look_back = Some(look_back);
                return Ok(None);
            }
            (_, Scope::Move, true) => {
                self.stop_looking_back(reply);
                self.show(reply);
                reply.stopped = Some(Refusal::LookingBack.into());
                return Ok(None);
            }
            (GameCommand::Show { .. }, ..) => self.stop_looking_back(reply),
            _ => {}
        }
        let mut look_back = self.look_back.take_if(|_| command.scope() == Scope::Position);
        let (game, cx) = &mut self.context(reply);
        let played = common_commands::run(
            look_back.as_mut().map_or(*game, |look_back| &mut *look_back.game),
            command,
            cx,
        );
        self.look_back = self.look_back.take().or(look_back);
        played
    }

    pub fn report_change(
        &mut self,
        mut change: Change,
        progress: &mut ProgressLog<'_>,
        reply: &mut Reply,
    ) {
        self.last_change = change.kind;
        self.follow(
            if let ChangeKind::Idle(cell) = change.kind {
                Some(cell)
            } else {
                last_cell(&*self.game)
            },
            reply,
        );
        let facts = GameFacts {
            id: self.id(),
            is_first_ending: self.is_over() && !self.metadata.has(save::Tag::Recorded),
            had_help: self.metadata.has(save::Tag::Assisted),
            clock: self.metadata.clock,
            idle_clicks: self.metadata.idle_clicks(),
        };
        let place = self.record_ending(progress.store.as_deref_mut());
        reply.stopped = change.stopped.take();
        let (game, cx) = &mut self.context(reply);
        let showing =
            if change.kind == ChangeKind::Restart { Showing::Fresh } else { Showing::Changed };
        common_commands::board(*game, showing, cx);
        cx.reply.parts.append(&mut change.parts);
        game.write_status(Some(&change), cx);
        if let Some(place) = place {
            cx.reply.say(if place == 1 { Note::BestTime } else { Note::RankedTime { place } });
        }
        game.remember(&facts, progress, cx.reply);
        common_commands::offer_next(*game, cx.reply);
    }

    /// The player has had help from outside the game's own commands.
    pub fn take_help_if_begun(&mut self, reply: &mut Reply) {
        if self.game.stage() == Stage::UnderWay {
            self.context(reply).1.take_help(Note::Assisted);
        }
    }

    /// The clock is stopped in the middle of the game.
    pub fn interrupt(&mut self) {
        if self.game.stage() == Stage::UnderWay {
            self.metadata.tag(save::Tag::Interrupted);
        }
        self.metadata.note_clock();
    }

    /// Brings the clock up to now.
    pub fn read_clock(&mut self) {
        if let Some(since) = &mut self.running_since {
            let now = Instant::now();
            self.metadata.clock += now - std::mem::replace(since, now);
        }
    }

    /// The clock runs only from the first move to the last, and only while `in_play`.
    pub fn run_clock_if(&mut self, in_play: bool) {
        let runs = in_play && self.game.stage() == Stage::UnderWay;
        self.running_since = runs.then(|| self.running_since.unwrap_or_else(Instant::now));
    }

    fn record(&self, result: GameResult) -> Option<Record> {
        Some(Record { id: self.id(), when: SystemTime::now(), setup: self.game.ranked()?, result })
    }

    /// Records the game if this is its first ending, and gives its place in the best times.
    pub fn record_ending(&mut self, store: Option<&mut Store>) -> Option<usize> {
        let counts = self.metadata.counts();
        if !self.is_over() || !self.metadata.tag(save::Tag::Recorded) || !counts {
            return None;
        }
        let store = store?;
        let time = self.game.history().last()?.time;
        let interrupted = self.metadata.has(save::Tag::Interrupted);
        let won = self.game.score().map(|bbbv| GameResult::Won { time, bbbv, interrupted });
        let record = self.record(won.unwrap_or(GameResult::Lost))?;
        store.record(&record);
        let best = won.and_then(|_| store.results_by_board().remove(&record.setup))?.best;
        Some(1 + best.iter().position(|best| best.id == record.id)?)
    }

    /// Stores all that the line did. Nothing else writes to the journal.
    pub fn persist(&mut self, store: Option<&mut Store>) {
        let Some(store) = store.filter(|_| self.metadata.has_unsaved() && self.game.is_stored())
        else {
            return self.metadata.mark_saved();
        };
        let counted = std::mem::replace(&mut self.counted, self.metadata.counts());
        if counted && self.metadata.has(save::Tag::Assisted) {
            self.record(GameResult::Quit).inspect(|record| store.record(record));
        }
        let game = &*self.game;
        let history = self.game.history();
        // A board that the program has begun is worth storing only once the player has.
        let is_touched = history.done() > game.fixed_steps() || game.stage() == Stage::UnderWay;
        let is_worth_storing = is_touched && !self.is_over();
        // The secrets stand before the moves, so their coming takes a whole write.
        let was_dealt = std::mem::replace(&mut self.was_dealt, game.is_dealt());
        if self.journal.takes_lines() && was_dealt == game.is_dealt() {
            store.append(&mut self.journal, &save::write_unsaved(history, &self.metadata));
        } else if (self.journal.is_begun() || is_worth_storing)
            && let Some(start) = game.start()
        {
            let text = save::write_journal(&start, history, &self.metadata);
            store.rewrite(&mut self.journal, &text);
        }
        self.metadata.mark_saved();
    }

    /// Lets go of the stored game, and says whether it can be resumed.
    pub fn close(&mut self, store: &mut Store) -> bool {
        if self.running_since.take().is_some() {
            self.metadata.note_clock();
        }
        self.persist(Some(store));
        let summary = (!self.is_over()).then(|| self.summary());
        let is_kept = summary.is_some() && self.journal.takes_lines();
        store.close(std::mem::take(&mut self.journal), summary);
        is_kept
    }
}
