//! The current game, with all that surrounds it: its clock, its journal and the part in view.

use super::board::{Board, Doubt};
use super::change::{Change, ChangeKind, CommandResult};
use super::common_commands;
use super::content::SessionContent;
use super::context::{Context, HelpCost};
use super::focus::Focus;
use super::look_back::{LookBack, check_seek, show_step};
use super::playable::Playable;
use super::show::{Showing, add_board, offer_next, show};
use super::walk::Walk;
use crate::console::game_command::{GameCommand, Scope, Seek};
use crate::console::reply::{Field, OutputMode, Part, Reply};
use crate::console::settings::Settings;
use crate::console::view::{Highlight, Screen, View};
use crate::console::words::{Lang, Note, Problem, Refusal, Words};
use crate::save::{Metadata, Origin, Stage, Tag};
use crate::store::{Journal, ProgressLog, clock};
use mineline::Cell;
use std::time::{Duration, Instant};

/// The legend is shown for the player's first losses. Each uses up one of these names of tips.
const LEGEND_TIPS: [&str; 3] = ["legend-1", "legend-2", "legend-3"];

pub struct Session {
    pub content: SessionContent,
    pub focus: Focus,
    /// An earlier position, while the player looks back at one.
    pub look_back: Option<LookBack>,
    /// The positions that Enter steps through. The one in view is in `look_back`.
    pub walk: Option<Walk>,
    /// Whether this is a game from the archive, which can be looked at but not changed.
    is_past: bool,
    last_change: ChangeKind,
    /// Stays false without a store, so a script always has the legend.
    knows_legend: bool,
    pub(super) metadata: Metadata,
    pub(super) journal: Journal,
    /// Whether the board had been dealt when the journal was last written.
    pub(super) was_dealt: bool,
    /// Whether the game could still count for the records when the journal was last written.
    pub(super) was_eligible_for_records: bool,
    /// When the clock was last read. `None` while it is stopped.
    pub(super) running_since: Option<Instant>,
}

fn last_cell(content: &SessionContent) -> Option<Cell> {
    content.game()?.last_move_cell()
}

impl Session {
    pub fn new(content: SessionContent, metadata: Metadata, journal: Journal) -> Self {
        let last = last_cell(&content);
        Self {
            focus: Focus { marked: last, centre: last },
            look_back: None,
            walk: None,
            last_change: ChangeKind::Forward { steps: 1 },
            is_past: false,
            knows_legend: false,
            was_dealt: content.game().is_none_or(|game| game.is_dealt()),
            was_eligible_for_records: metadata.counts_for_records(),
            running_since: None,
            content,
            metadata,
            journal,
        }
    }

    /// A finished game to look at. Its session must never be persisted or closed.
    pub fn past(game: Box<dyn Playable>, metadata: Metadata) -> Self {
        let session = Self::new(SessionContent::Game(game), metadata, Journal::default());
        Self { is_past: true, knows_legend: true, ..session }
    }

    fn check_changeable(&self, command: &GameCommand) -> Result<(), Refusal> {
        if self.is_past && command.scope() == Scope::Move {
            return Err(Refusal::PastGameIsFixed);
        }
        Ok(())
    }

    pub fn board(&self) -> &dyn Board {
        self.content.board()
    }

    pub fn game(&self) -> Option<&dyn Playable> {
        self.content.game()
    }

    pub fn id(&self) -> u64 {
        self.journal.id
    }

    pub fn origin(&self) -> Origin {
        self.metadata.origin
    }

    pub fn stage(&self) -> Stage {
        self.game().map_or(Stage::Waiting, |game| game.stage())
    }

    pub fn is_over(&self) -> bool {
        self.stage() == Stage::Over
    }

    /// The fields that every JSON reply has.
    pub fn fields(&self) -> Vec<Field> {
        let mut fields = self.board().json_fields();
        fields.extend(self.origin().seed().map(|seed| Field::new("seed", seed.to_string())));
        fields
    }

    /// A picture of the position in view, around `centre` or else around the focus.
    pub fn view(&self, centre: Option<Cell>, screen: Screen, settings: &Settings) -> View {
        let board = self.look_back.as_ref().map_or(self.board(), |earlier| earlier.copy.board());
        let window = board.window(centre.or(self.focus.centre), screen, settings);
        board.view(window, self.focus.marked, settings)
    }

    /// Splits the session into its content and the context that the content's methods take.
    pub(super) fn split<'a>(
        &'a mut self,
        reply: &'a mut Reply,
    ) -> (&'a mut SessionContent, Context<'a>) {
        let cx = Context {
            help_cost: match self.game() {
                Some(game) if !self.is_past => game.help_cost(),
                _ => HelpCost::Free,
            },
            is_past: self.is_past,
            is_over: self.is_over(),
            is_quiet: reply.mode == OutputMode::Quiet,
            knows_legend: self.knows_legend,
            gives_ending_tip: false,
            metadata: &mut self.metadata,
            focus: &mut self.focus,
            offered_walk: None,
            reply,
        };
        (&mut self.content, cx)
    }

    /// Puts the brackets on `cell`, and moves the window to it if need be.
    fn follow(&mut self, cell: Option<Cell>, reply: &Reply) {
        let window =
            || self.board().window(self.focus.centre, reply.mode.screen(), &reply.settings);
        let current_window = reply.mode.is_fixed(&reply.settings).then(window);
        self.focus.follow(cell, current_window);
    }

    pub(super) fn stop_looking_back(&mut self, reply: &Reply) {
        if self.look_back.take().is_some() {
            self.walk = None;
            self.follow(last_cell(&self.content), reply);
        }
    }

    /// Tells the game that it is about to be shown, which begins a try at a daily board. The
    /// journal is written first, so that a kill cannot leave a try that has no game.
    pub fn record_showing(&mut self, progress: &mut ProgressLog<'_>, reply: &mut Reply) {
        self.persist(progress.store.as_deref_mut());
        if let Some(game) = self.game() {
            game.record_showing(&self.facts(), progress, reply);
        }
    }

    /// Shows a game that has just been started, loaded or resumed.
    pub fn show_first_screen(&mut self, reply: &mut Reply) {
        self.walk = None;
        self.stop_looking_back(reply);
        let (content, cx) = &mut self.split(reply);
        match content.board().first_advice(&cx.reply.settings) {
            // The advice is about typing. The cursor style has its own line, which names the keys.
            Some(advice) if !cx.reply.mode.has_cursor_keys(&cx.reply.settings) => {
                add_board(content.board(), Showing::Fresh, cx);
                cx.reply.say(advice);
            }
            _ => show(content, Showing::Fresh, cx),
        }
        if cx.reply.settings.reader {
            cx.reply.say(content.board().how_to_listen());
        }
    }

    /// Shows the board and its status as `--quiet` does at the end of a script.
    pub fn show_final_board(&mut self, reply: &mut Reply) {
        self.stop_looking_back(reply);
        let last = Change::new(self.last_change, Vec::new());
        let (content, cx) = &mut self.split(reply);
        add_board(content.board(), Showing::Changed, cx);
        cx.reply.is_asked = true;
        cx.is_quiet = true;
        content.board().write_status(Some(&last), cx);
    }

    /// Shows the board and its status again, although no line asked for them.
    pub fn show(&mut self, reply: &mut Reply) {
        self.stop_looking_back(reply);
        self.read_clock();
        let (content, cx) = &mut self.split(reply);
        show(content, Showing::Changed, cx);
    }

    /// What a command would do, or why it would be refused.
    pub fn preview(&mut self, command: &GameCommand, lang: Lang) -> Result<Option<Words>, Problem> {
        self.check_changeable(command)?;
        if let GameCommand::Seek(seek) = *command {
            check_seek(&self.content, seek)?;
            Ok(None)
        } else if command.scope() == Scope::Move && self.look_back.is_some() {
            Ok(Some(Box::new(Note::WillReturn)))
        } else if command.scope() == Scope::Position
            && let Some(earlier) = &mut self.look_back
        {
            common_commands::preview(&mut earlier.copy, command, &self.metadata, lang)
        } else {
            common_commands::preview(&mut self.content, command, &self.metadata, lang)
        }
    }

    /// A reason to hold a command back, other than what it would cost.
    pub fn doubt(&mut self, command: &GameCommand, settings: &Settings) -> Option<Doubt> {
        match command {
            GameCommand::Own(command) if self.look_back.is_none() => {
                self.content.board_mut().doubt(command, settings.careful)
            }
            _ => None,
        }
    }

    /// Shows why a line was held back, with the cells in question lit.
    pub fn show_doubt(&mut self, doubt: Doubt, reply: &mut Reply) {
        let (content, cx) = &mut self.split(reply);
        if !cx.reply.settings.reader {
            let marked = doubt
                .highlight
                .marked
                .or(cx.focus.marked.filter(|_| doubt.highlight.lit.is_empty()));
            let view =
                content.board().view_of_highlight(Highlight { marked, ..doubt.highlight }, cx);
            cx.reply.push(Part::Board(view));
        }
        cx.reply.say(Note::HeldBack { why: doubt.words });
        cx.reply.say(Note::HowToConfirm);
    }

    /// Carries out a command. If it returns a change, pass that to [`Self::report_change`].
    pub fn execute(&mut self, command: GameCommand, reply: &mut Reply) -> CommandResult {
        self.check_changeable(&command)?;
        if self.walk_on(&command, reply) {
            return Ok(None);
        }
        match command {
            GameCommand::Seek(seek) => return self.seek(seek, reply),
            GameCommand::Show { .. } => self.stop_looking_back(reply),
            _ => {}
        }
        if command.scope() == Scope::Move && self.look_back.is_some() {
            // The player chose this move on an earlier position, so it is not played on the game.
            self.show(reply);
            reply.stopped = Some(Refusal::LookingBack.into());
            return Ok(None);
        }
        if command.scope() == Scope::Position
            && let Some(mut earlier) = self.look_back.take()
        {
            let (_, cx) = &mut self.split(reply);
            let result = common_commands::execute(&mut earlier.copy, command, cx);
            self.look_back = Some(earlier);
            return result;
        }
        let (content, cx) = &mut self.split(reply);
        let result = common_commands::execute(content, command, cx);
        if let Some(stops) = cx.offered_walk.take() {
            self.offer_walk(stops, reply);
        }
        result
    }

    fn seek(&mut self, seek: Seek, reply: &mut Reply) -> CommandResult {
        check_seek(&self.content, seek)?;
        let Some(game) = self.content.game() else {
            self.follow(None, reply);
            let (position, cx) = &mut self.split(reply);
            show_step(position, 0, cx);
            return Ok(None);
        };
        let mut earlier = self.look_back.take().unwrap_or_else(|| LookBack::of(game));
        earlier.seek(seek);
        self.follow(last_cell(&earlier.copy), reply);
        let (_, cx) = &mut self.split(reply);
        show_step(&earlier.copy, earlier.steps, cx);
        self.look_back = Some(earlier);
        Ok(None)
    }

    /// Shows the board after a change, and records the game if the change ended it.
    pub fn report_change(
        &mut self,
        mut change: Change,
        progress: &mut ProgressLog<'_>,
        reply: &mut Reply,
    ) {
        self.last_change = change.kind;
        let cell = match change.kind {
            ChangeKind::Idle(cell) => Some(cell),
            _ => last_cell(&self.content),
        };
        self.follow(cell, reply);
        let facts = self.facts();
        let ending = self.begin_ending(progress.store.as_deref_mut());
        if facts.is_first_ending
            && !reply.settings.reader
            && self.game().is_some_and(|game| game.has_legend())
            && let Some(store) = progress.store.as_deref_mut()
        {
            self.knows_legend = !LEGEND_TIPS.iter().any(|tip| store.is_first_time_for(tip));
        }
        reply.stopped = change.stopped.take();

        let (content, cx) = &mut self.split(reply);
        let showing =
            if change.kind == ChangeKind::Restart { Showing::Fresh } else { Showing::Changed };
        add_board(content.board(), showing, cx);
        cx.reply.parts.append(&mut change.parts);
        if let Some(store) = progress.store.as_deref_mut()
            && let Some(tip) = content.game().and_then(|game| game.ending_tip(&cx.reply.settings))
        {
            cx.gives_ending_tip = store.is_first_time_for(tip);
        }
        content.board().write_status(Some(&change), cx);
        if let Some(place) = ending.as_ref().and_then(|ending| ending.place) {
            cx.reply.say(if place == 1 { Note::BestTime } else { Note::RankedTime { place } });
        }
        if let Some(game) = content.game() {
            game.record_progress(&facts, progress, cx.reply);
        }
        offer_next(content, cx.reply);
        if let Some(ending) = ending
            && let Some(store) = progress.store.as_deref_mut()
        {
            self.finish_ending(ending, store);
        }
    }

    /// Whether the game is in play, and would count for the player's results if it ended now.
    pub fn counts(&self) -> bool {
        self.metadata.counts_for_records()
            && !self.is_over()
            && self.game().is_some_and(|game| game.help_cost() == HelpCost::Announced)
    }

    /// Whether `command` would keep the game from counting.
    pub fn would_lose_by(&self, command: &GameCommand) -> bool {
        // A move that is typed while looking back only returns to the game.
        let is_played = command.scope() != Scope::Move || self.look_back.is_none();
        self.counts() && command.is_help() && is_played
    }

    /// Tags the game as assisted, for help that came from outside it.
    pub fn take_help(&mut self) {
        self.metadata.tag(Tag::Assisted);
    }

    /// Notes that the clock has stood still. A best time shows whether that happened mid-game.
    pub fn interrupt(&mut self) {
        if self.stage() == Stage::UnderWay {
            self.metadata.tag(Tag::Interrupted);
        }
        self.metadata.note_clock();
    }

    /// Adds the time since the last reading to the clock, if it is running.
    pub fn read_clock(&mut self) {
        if let Some(since) = self.running_since {
            let now = clock::now();
            self.metadata.clock += now - since;
            self.running_since = Some(now);
        }
    }

    /// The time on the clock, if it is running.
    pub fn running_time(&self) -> Option<Duration> {
        self.running_since.map(|since| self.metadata.clock + (clock::now() - since))
    }

    /// Starts or stops the clock. It runs from the first move to the last, while `is_in_play`.
    /// Whatever stops it in between marks the game as interrupted.
    pub fn run_clock_if(&mut self, is_in_play: bool) {
        if self.stage() != Stage::UnderWay {
            self.running_since = None;
        } else if is_in_play {
            self.running_since.get_or_insert_with(clock::now);
        } else if self.running_since.take().is_some() {
            self.interrupt();
        }
    }
}
