//! The rows of the table of commands for lessons, drills and the daily board.

use super::drill::{self, Source};
use super::{daily, lesson};
use crate::console::args::{Args, once};
use crate::console::command::{Command, Parsed};
use crate::console::mines::read_grade;
use mineline::deal::DailyLevel;

/// The command for a choice of the menu: 0 is a lesson, 1 a drill and 2 the daily board.
pub fn menu_choice(place: usize) -> Command {
    Command::Start(match place {
        0 => lesson::start(None),
        1 => drill::start(Source::Graded(None), None),
        _ => daily::start(DailyLevel::Intermediate, None),
    })
}

fn read_learn(args: &mut Args<'_>) -> Parsed {
    if args.take("all") {
        return Ok(Command::Help(Some("lessons".to_owned())));
    }
    let number = args.peek().is_some().then(|| args.number()).transpose()?;
    Ok(Command::Start(lesson::start(number)))
}

fn read_drill(args: &mut Args<'_>) -> Parsed {
    if args.take("mistakes") {
        return Ok(Command::Start(drill::start(Source::Mistakes { after: None }, None)));
    }
    let mut grade = None;
    let mut seed = None;
    while let Some(word) = args.peek().map(str::to_owned) {
        if args.take("seed") {
            once(&mut seed, args.seed()?, args.spelling(&word))?;
        } else if args.take("grade") || word.starts_with(|c: char| c.is_ascii_digit()) {
            once(&mut grade, read_grade(args)?, args.spelling(&word))?;
        } else {
            return Err(args.unexpected(&word));
        }
    }
    Ok(Command::Start(drill::start(Source::Graded(grade), seed)))
}

commands! {
    Learn ["learn"] ["教程", "学习"] { misread_gbk: Some("\u{467}\u{3F0}"), keywords: "all", starts_game: true } => read_learn,
        "learn [N|all]", "教程 [课号|全部]",
        "Short lessons, from what a number means to the patterns. Without N, the next one for you. \"learn all\" lists them.",
        "简短的教程，从数字的含义讲到各种定式。不写课号就接着上次学。“教程 全部”列出所有课程。";
    Learn ["drill"] ["练习"] { keywords: "mistakes seed", starts_game: true } => read_drill,
        "drill [GRADE] [seed N], or drill mistakes", "练习 [等级] [种子 数字]，或 练习 错题",
        "Find one provably safe cell. Without a grade of 1 to 4, it follows your results. \"drill mistakes\" brings back your needless guesses.",
        "找出一个能确定安全的格子。不写等级（1 到 4）时，难度随你的成绩调整。“练习 错题”重做你本不必猜的局面。";
    Learn ["daily"] ["每日", "每日一局"] { keywords: "expert", starts_game: true } => daily::read_command,
        "daily [expert] [YYYY-MM-DD]", "每日 [高级] [年-月-日]",
        "The Intermediate or Expert board of the day, the same for everyone. The clock starts at once. The first try on the day counts for your streak, if it ends by the next day.",
        "每天一个中级棋盘和一个高级棋盘，人人相同，一显示就开始计时。当天的第一次挑战计入连胜，最晚要在第二天完成。";
}
