//! The menu's choices and questions, and the game that an option starts in their place.

use super::on_show::{OnShow, Question};
use super::plan::{Plan, PlanResult};
use super::request::Request;
use super::{Shell, commands};
use crate::console::army::words::{ArmyNote, PLAYERS_USAGE};
use crate::console::mines::read_board;
use crate::console::mines::words::{CUSTOM_USAGE, MinesNote};
use crate::console::reply::Reply;
use crate::console::settings::screen;
use crate::console::sources::Source;
use crate::console::words::{CELL_USAGE, Localized, Problem, SETTING_USAGE};
use mineline::formats::Legend;
use mineline::mines::Setup;
use std::path::PathBuf;

enum Choice {
    Line(&'static str),
    Ask(Question),
}

/// What each number from 1 does. Typing one of the names beside it does the same.
#[rustfmt::skip]
const CHOICES: [(Choice, &[&str]); 13] = [
    (Choice::Line("new beginner"), &["beginner", "初级"]),
    (Choice::Line("new intermediate"), &["intermediate", "中级"]),
    (Choice::Line("new expert"), &["expert", "高级"]),
    (Choice::Ask(Question::CustomBoard), &["custom", "自定义"]),
    (Choice::Ask(Question::ArmyPlayers), &["army chess"]),
    (Choice::Line("resume"), &["继续游戏"]),
    (Choice::Line("best"), &["best times", "最佳成绩"]),
    (Choice::Ask(Question::Setting), &["settings"]),
    (Choice::Line("help"), &[]),
    (Choice::Line("learn"), &[]),
    (Choice::Line("drill"), &[]),
    (Choice::Line("daily"), &["daily board"]),
    (Choice::Ask(Question::Style), &["style", "风格", "操作风格"]),
];

pub(super) const LAST: usize = CHOICES.len();

/// The number of the choice that a whole line names.
pub(super) fn number_of(line: &str) -> Option<usize> {
    let is_named = |names: &[&str]| names.iter().any(|name| line.trim().eq_ignore_ascii_case(name));
    Some(1 + CHOICES.iter().position(|(_, names)| is_named(names))?)
}

/// `number` is from 1 to [`LAST`].
pub(super) fn choose(number: usize, request: &mut Request<'_>) -> PlanResult {
    let question = match CHOICES[number - 1].0 {
        Choice::Line(line) => return request.as_line(line),
        Choice::Ask(question) => question,
    };
    request.args.rest();
    let reply = &mut request.reply;
    match question {
        Question::CustomBoard => reply.say(MinesNote::AskCustom),
        Question::ArmyPlayers => reply.offer(ArmyNote::AskPlayers),
        Question::Setting => screen::ask(reply),
        Question::Style => screen::ask_style(reply),
    }
    Ok(Plan::new(move |shell, _| {
        shell.leave_board_for(OnShow::Question(question));
        Ok(())
    }))
}

pub(super) fn usage(question: Question) -> Localized {
    match question {
        Question::CustomBoard => CUSTOM_USAGE,
        Question::ArmyPlayers => PLAYERS_USAGE,
        Question::Setting => SETTING_USAGE,
        Question::Style => Localized("classic | fast | cursor", "经典 | 快速 | 光标"),
    }
}

pub(super) fn answer(question: Question, request: &mut Request<'_>) -> PlanResult {
    request.starts_game = matches!(question, Question::CustomBoard | Question::ArmyPlayers);
    let Request { shell, args, .. } = request;
    match question {
        Question::CustomBoard => start_on(read_board(args)?, request),
        Question::ArmyPlayers => commands::answer_players(request),
        Question::Setting => commands::set_to(screen::read_answer(args, &shell.settings)?, request),
        Question::Style => commands::set_to(Some(screen::read_style(args)?), request),
    }
}

fn start_on(board: Setup, request: &Request<'_>) -> PlanResult {
    Ok(commands::start_mines(board.with_rules(request.shell.settings.rules), None))
}

/// The game that the options start at once.
pub enum FirstGame {
    Board(Setup),
    File(PathBuf),
}

impl Shell {
    pub fn start_with(&mut self, game: FirstGame) -> Result<Reply, Problem> {
        let checked = self.request("", CELL_USAGE, self.purpose()).handle(|request| match game {
            FirstGame::Board(board) => start_on(board, request),
            FirstGame::File(path) => {
                commands::load_source(&Source::File(path), &Legend::default(), request)
            }
        });
        self.carry_out(checked)
    }

    /// Puts on show something that has no board, such as the menu.
    pub(super) fn leave_board_for(&mut self, on_show: OnShow) {
        self.stop_looking_back();
        self.on_show = on_show;
    }
}
