//! The game in play, with its clock, its journal and its place in the records.

use super::command::{Change, GameCommand, Played, Role, Way};
use super::common_commands::{self, Showing};
use super::context::Context;
use super::focus::Focus;
use super::look_back::Past;
use super::traits::{Game, Moment};
use crate::console::reply::{Field, Reply};
use crate::console::settings::Settings;
use crate::console::view::{Screen, View};
use crate::console::words::{Note, Problem, Refusal, Words};
use crate::store::{Diary, Journal, Outcome, Record, Store};
use mineline::Cell;
use mineline::formats::save::{self, Logbook, Origin, Stage, Summary};
use mineline::history::Author;
use std::time::{Instant, SystemTime};

pub struct Midend {
    pub game: Box<dyn Game>,
    pub focus: Focus,
    /// An earlier position, while the player looks back at one.
    pub past: Option<Past>,
    last_way: Way,
    log: Logbook,
    journal: Journal,
    /// What the journal had when it was last written: the game's secrets, and no help or ending.
    had_secrets: bool,
    counted: bool,
    /// When the clock was last read, if it runs.
    running_since: Option<Instant>,
}

/// The step that sets up a lesson or a drill is nobody's move.
fn last_cell(game: &dyn Game) -> Option<Cell> {
    game.timeline()
        .last()
        .filter(|step| game.is_stored() || step.author == Author::Player)?
        .last_cell
}

impl Midend {
    pub fn new(game: Box<dyn Game>, log: Logbook, journal: Journal) -> Self {
        let last = last_cell(&*game);
        let (had_secrets, counted) = (game.has_secrets(), log.counts());
        let focus = Focus { marked: last, centre: last };
        let (last_way, running_since) = (Way::Forward { steps: 1 }, None);
        Self {
            game,
            focus,
            past: None,
            last_way,
            log,
            journal,
            had_secrets,
            counted,
            running_since,
        }
    }

    pub fn id(&self) -> u64 {
        self.journal.id
    }

    pub fn origin(&self) -> Origin {
        self.log.origin
    }

    pub fn is_over(&self) -> bool {
        self.game.stage() == Stage::Over
    }

    pub fn summary(&self) -> Summary {
        Summary::of(&self.game.heading(), self.game.timeline(), &self.log, self.game.stage())
    }

    /// The fields that every JSON reply has.
    pub fn fields(&self) -> Vec<Field> {
        let mut fields = self.game.fields();
        fields.extend(self.origin().seed().map(|seed| Field::new("seed", seed.to_string())));
        fields
    }

    /// The board in view: around `centre`, or else as the screen has followed it.
    pub fn view(&self, centre: Option<Cell>, screen: Screen, settings: &Settings) -> View {
        let game = self.past.as_ref().map_or(&self.game, |past| &past.game);
        game.view(
            game.window(centre.or(self.focus.centre), screen, settings),
            self.focus.marked,
            settings,
        )
    }

    fn lend<'a>(&'a mut self, reply: &'a mut Reply) -> (&'a mut dyn Game, Context<'a>) {
        let (help, is_over) = (self.game.help(), self.is_over());
        (
            &mut *self.game,
            Context { log: &mut self.log, focus: &mut self.focus, reply, help, is_over },
        )
    }

    fn follow(&mut self, cell: Option<Cell>, reply: &Reply) {
        let window = || self.game.window(self.focus.centre, reply.medium.screen(), &reply.settings);
        self.focus.follow(cell, reply.medium.is_fixed(&reply.settings).then(window));
    }

    fn stop_looking_back(&mut self, reply: &Reply) {
        if self.past.take().is_some() {
            self.follow(last_cell(&*self.game), reply);
        }
    }

    /// The first screen of the game.
    pub fn present(&mut self, reply: &mut Reply) {
        self.stop_looking_back(reply);
        let (game, cx) = &mut self.lend(reply);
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
        let last = Change::new(self.last_way, Vec::new());
        let (game, cx) = &mut self.lend(reply);
        common_commands::board(*game, Showing::Changed, cx);
        cx.reply.is_asked = true;
        game.tell_standing(Some(&last), cx);
    }

    /// The board and how the game stands, which no line asked for.
    pub fn show(&mut self, reply: &mut Reply) {
        self.read_clock();
        let (game, cx) = &mut self.lend(reply);
        common_commands::show(*game, Showing::Changed, cx);
    }

    pub fn foresee(&mut self, command: &GameCommand) -> Result<Option<Words>, Problem> {
        match (command, command.role()) {
            (&GameCommand::Seek(seek), _) => Ok(Past::check(&*self.game, seek).map(|()| None)?),
            (_, Role::Move) if self.past.is_some() => Ok(Some(Box::new(Note::WillReturn))),
            _ => common_commands::foresee(&mut *self.game, command),
        }
    }

    /// Runs a command. A change that it makes is for [`Self::conclude`] to tell.
    pub fn run(&mut self, command: GameCommand, reply: &mut Reply) -> Played {
        match (&command, command.role(), self.past.is_some()) {
            (&GameCommand::Seek(seek), ..) => {
                Past::check(&*self.game, seek)?;
                let mut past = self.past.take().unwrap_or_else(|| Past::of(&*self.game));
                past.seek(seek);
                self.follow(last_cell(&*past.game), reply);
                past.show(&mut self.lend(reply).1);
                self.past = Some(past);
                return Ok(None);
            }
            (_, Role::Move, true) => {
                self.stop_looking_back(reply);
                self.show(reply);
                reply.stopped = Some(Refusal::LookingBack.into());
                return Ok(None);
            }
            (GameCommand::Show { .. }, ..) => self.stop_looking_back(reply),
            _ => {}
        }
        let mut past = self.past.take_if(|_| command.role() == Role::Position);
        let (game, cx) = &mut self.lend(reply);
        let played =
            common_commands::run(past.as_mut().map_or(*game, |past| &mut *past.game), command, cx);
        self.past = self.past.take().or(past);
        played
    }

    pub fn conclude(&mut self, mut change: Change, diary: &mut Diary<'_>, reply: &mut Reply) {
        self.last_way = change.way;
        self.follow(
            if let Way::Idle(cell) = change.way { Some(cell) } else { last_cell(&*self.game) },
            reply,
        );
        let moment = Moment {
            id: self.id(),
            is_first_ending: self.is_over() && !self.log.has(save::Note::Recorded),
            had_help: self.log.has(save::Note::Assisted),
            clock: self.log.clock,
            idle_clicks: self.log.idle_clicks(),
        };
        let place = self.record_ending(diary.store.as_deref_mut());
        reply.stopped = change.stopped.take();
        let (game, cx) = &mut self.lend(reply);
        let showing = if change.way == Way::Restart { Showing::Fresh } else { Showing::Changed };
        common_commands::board(*game, showing, cx);
        cx.reply.parts.append(&mut change.parts);
        game.tell_standing(Some(&change), cx);
        if let Some(place) = place {
            cx.reply.say(if place == 1 { Note::BestTime } else { Note::RankedTime { place } });
        }
        game.remember(&moment, diary, cx.reply);
        common_commands::offer_next(*game, cx.reply);
    }

    /// The player has had help from outside the game's own commands.
    pub fn take_help_if_begun(&mut self, reply: &mut Reply) {
        if self.game.stage() == Stage::UnderWay {
            self.lend(reply).1.take_help(Note::Assisted);
        }
    }

    /// The clock is stopped in the middle of the game.
    pub fn interrupt(&mut self) {
        if self.game.stage() == Stage::UnderWay {
            self.log.note(save::Note::Interrupted);
        }
        self.log.note_clock();
    }

    /// Brings the clock up to now.
    pub fn read_clock(&mut self) {
        if let Some(since) = &mut self.running_since {
            let now = Instant::now();
            self.log.clock += now - std::mem::replace(since, now);
        }
    }

    /// The clock runs only from the first move to the last, and only while `in_play`.
    pub fn run_clock_if(&mut self, in_play: bool) {
        let runs = in_play && self.game.stage() == Stage::UnderWay;
        self.running_since = runs.then(|| self.running_since.unwrap_or_else(Instant::now));
    }

    fn record(&self, outcome: Outcome) -> Option<Record> {
        Some(Record { id: self.id(), when: SystemTime::now(), setup: self.game.ranked()?, outcome })
    }

    /// Records the game if this is its first ending, and gives its place in the best times.
    pub fn record_ending(&mut self, store: Option<&mut Store>) -> Option<usize> {
        let counts = self.log.counts();
        if !self.is_over() || !self.log.note(save::Note::Recorded) || !counts {
            return None;
        }
        let (store, time) = (store?, self.game.timeline().last()?.time);
        let interrupted = self.log.has(save::Note::Interrupted);
        let won = self.game.score().map(|bbbv| Outcome::Won { time, bbbv, interrupted });
        let record = self.record(won.unwrap_or(Outcome::Lost))?;
        store.record(&record);
        let best = won.and_then(|_| store.standings().remove(&record.setup))?.best;
        Some(1 + best.iter().position(|best| best.id == record.id)?)
    }

    /// Stores all that the line did. Nothing else writes to the journal.
    pub fn keep(&mut self, store: Option<&mut Store>) {
        let Some(store) = store.filter(|_| self.log.has_news() && self.game.is_stored()) else {
            return self.log.clear_news();
        };
        let counted = std::mem::replace(&mut self.counted, self.log.counts());
        if counted && self.log.has(save::Note::Assisted) {
            self.record(Outcome::Quit).inspect(|record| store.record(record));
        }
        let (game, timeline) = (&*self.game, self.game.timeline());
        // A board that the program has begun is worth storing only once the player has.
        let is_touched = timeline.done() > game.fixed_steps() || game.stage() == Stage::UnderWay;
        let is_worth_storing = is_touched && !self.is_over();
        // The secrets stand before the moves, so their coming takes a whole write.
        let had_secrets = std::mem::replace(&mut self.had_secrets, game.has_secrets());
        if self.journal.takes_lines() && had_secrets == game.has_secrets() {
            store.append(&mut self.journal, &save::write_news(timeline, &self.log));
        } else if (self.journal.is_begun() || is_worth_storing)
            && let Some(start) = game.start()
        {
            let text = save::write_journal(&start, timeline, &self.log);
            store.rewrite(&mut self.journal, &text);
        }
        self.log.clear_news();
    }

    /// Lets go of the stored game, and says whether it can be resumed.
    pub fn close(&mut self, store: &mut Store) -> bool {
        if self.running_since.take().is_some() {
            self.log.note_clock();
        }
        self.keep(Some(store));
        let summary = (!self.is_over()).then(|| self.summary());
        let is_kept = summary.is_some() && self.journal.takes_lines();
        store.close(std::mem::take(&mut self.journal), summary);
        is_kept
    }
}
