//! Turns a line into a plan or a refusal. That changes no game and no setting, so the preview does
//! it at every key. The store may still repair a damaged file or refresh a cache as it is read.

use super::plan::PlanResult;
use super::request::{Command, Request, Rows};
use super::{Shell, commands, menu};
use crate::console::args::{Args, ParsePurpose, folded};
use crate::console::reply::Reply;
use crate::console::session::Session;
use crate::console::view::TypedCells;
use crate::console::words::{CELL_USAGE, Localized, Problem, Refusal, TypedCell, UserText};
use mineline::Size;
use mineline::formats::text::fold;

pub(super) struct CheckedLine {
    pub(super) plan: PlanResult,
    /// What checking has written of the answer.
    pub(super) reply: Reply,
    /// The command that the line names, if it names one.
    pub(super) command: Option<&'static Command>,
    /// Whether it was meant to start a game.
    pub(super) starts_game: bool,
    /// Whether it was refused only because the rows below it have yet to be read.
    pub(super) wants_rows: bool,
    pub(super) typed_cells: TypedCells,
}

impl Shell {
    /// `depth` is the number of `expect error` that the line is inside.
    pub(super) fn check(
        &self,
        line: &str,
        purpose: ParsePurpose,
        rows: Rows<'_>,
        depth: usize,
    ) -> CheckedLine {
        let request = |words, usage| Request { rows, depth, ..self.request(words, usage, purpose) };
        let question = self.question();
        let unnamed = || request(line, question.map_or(CELL_USAGE, menu::usage));
        let named = commands::split_name(line.trim_start_matches(|c| fold(c) == ' '));
        let Some((command, rest)) = named.filter(|_| menu::number_of(line).is_none()) else {
            return unnamed().handle(|request| check_unnamed(line, request));
        };
        let mut request = request(rest, command.usage);
        request.args = request.args.knowing(command.keywords);
        request.starts_game = command.starts_game;
        let mut checked = request.handle(|request| {
            // `#` makes a comment only after a space, so here it is part of the name or a stray word.
            if rest.starts_with(|c| fold(c) == '#') {
                return Err(request.args.unexpected("#"));
            }
            (command.handler)(request)
        });
        // An answer to the menu's question may start as a command does, like `auto-chord on`.
        if let (Err(_), Some(question)) = (&checked.plan, question)
            && let answer @ CheckedLine { plan: Ok(_), .. } =
                unnamed().handle(|request| menu::answer(question, request))
        {
            return answer;
        }
        if let Ok(plan) = &mut checked.plan
            && self.mode.is_terminal()
        {
            plan.key.get_or_insert_with(|| format!("{} {}", command.names[0], rest.trim()));
        }
        CheckedLine { command: Some(command), ..checked }
    }

    pub(super) fn request<'a>(
        &'a self,
        words: &'a str,
        usage: Localized,
        purpose: ParsePurpose,
    ) -> Request<'a> {
        let args = Args::new(words, usage).on_board(self.board_size()).for_purpose(purpose);
        Request {
            shell: self,
            args,
            reply: self.new_reply(),
            starts_game: false,
            rows: Rows::Unread,
            depth: 0,
        }
    }

    /// The size of the board on show, or of the one that a move would start.
    pub(super) fn board_size(&self) -> Size {
        self.shown().map_or(self.settings.again.size(), |shown| shown.current.board().size())
    }
}

impl Request<'_> {
    pub(super) fn handle(mut self, handler: impl FnOnce(&mut Self) -> PlanResult) -> CheckedLine {
        let plan = if self.args.is_garbled() {
            Err(Refusal::BadEncoding.into())
        } else {
            handler(&mut self).and_then(|plan| self.args.finish().map(|()| plan))
        };
        let Self { args, reply, starts_game, rows, .. } = self;
        let wants_rows = matches!(rows, Rows::Wanted);
        CheckedLine {
            plan,
            reply,
            command: None,
            starts_game,
            wants_rows,
            typed_cells: args.typed_cells,
        }
    }

    /// Checks another line in place of this one.
    pub(super) fn as_line(&mut self, line: &str) -> PlanResult {
        self.args.rest();
        let checked = self.shell.check(line, self.args.purpose, self.rows, self.depth);
        self.reply = checked.reply;
        checked.plan
    }
}

/// A line that starts with no command: a choice, an answer to the menu's question, or a move.
fn check_unnamed(line: &str, request: &mut Request<'_>) -> PlanResult {
    let Request { shell, args, .. } = request;
    let word = args.peek().unwrap_or_default().trim_start_matches('-');
    let is_numeric = word.starts_with(|c: char| c.is_ascii_digit());
    if args.words_left() == 1 && args.take("0") {
        request.as_line("quit")
    } else if let Some(list) = &shell.list
        && let Ok(number @ 1..) = folded(line).trim().parse()
    {
        request.as_line(&list(number).ok_or(Refusal::NotInList { number })?)
    } else if is_numeric && shell.question().is_none() {
        check_numbers(request)
    } else if let Some(number) = menu::number_of(line) {
        menu::choose(number, request)
    } else if let Some(question) = shell.question() {
        menu::answer(question, request)
    } else {
        let word = first_word(line);
        // A typo in a command that starts a game must not leave a script playing another board.
        request.starts_game =
            commands::resembling(&word).first().is_some_and(|(_, meant)| meant.starts_game);
        Err(Refusal::Unknown { word: UserText::word(&word) }.into())
    }
}

/// A move, or a lone number.
fn check_numbers(request: &mut Request<'_>) -> PlanResult {
    let Request { shell, args, .. } = request;
    if args.words_left() > 1 || args.is_at_letters() {
        return commands::bare_cells(request);
    }
    let word = UserText::word(args.peek().unwrap_or_default());
    let number = args.number()?;
    let is_choice = (1..=menu::LAST).contains(&number);
    let is_at_board = shell.shows_board() || shell.is_paused();
    if !is_at_board || shell.shown().is_none_or(Session::is_over) {
        if !is_choice {
            return Err(Refusal::NoSuchChoice { word, last: menu::LAST }.into());
        }
        return menu::choose(number, request);
    }
    let cell = args.run_together(number);
    args.typed_cells.row =
        Some(number).filter(|&row| cell.is_none() || row <= shell.board_size().rows());
    Err(Problem::from(match cell {
        Some(cell) => Refusal::RunTogether { number, cell: TypedCell(cell) },
        None if is_choice => Refusal::LoneChoice { word, example: TypedCell::example(3) },
        None => Refusal::LoneNumber { example: TypedCell::example(3) },
    }))
}

pub(super) fn first_word(line: &str) -> String {
    folded(line).split_whitespace().next().unwrap_or_default().to_ascii_lowercase()
}
