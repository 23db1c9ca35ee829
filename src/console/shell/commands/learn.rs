//! The commands for lessons, drills and the daily board.

use crate::console::args::once;
use crate::console::learn::LearnRefusal;
use crate::console::mines::{Exercise, Minesweeper, Topic, read_grade};
use crate::console::shell::plan::{Plan, PlanResult};
use crate::console::shell::request::Request;
use crate::console::words::UserText;
use crate::console::{daily, learn};
use mineline::coach::Skill;
use mineline::mines::Grade;

commands! {
    ["learn"] ["教程", "学习"] { keywords: "all", starts_game: true, only_in: Some(Mines) } => lesson,
        "learn [N|all]", "教程 [课号|全部]",
        "Short lessons, from what a number means to the patterns. Without N, the next one for you. \"learn all\" lists them.",
        "简短的教程，从数字的含义讲到各种定式。不写课号就接着上次学。“教程 全部”列出所有课程。";
    ["drill"] ["练习"] { keywords: "mistakes seed chain counting guess", starts_game: true, only_in: Some(Mines) } => drill,
        "drill [GRADE|PATTERN|guess] [seed N], or drill mistakes", "练习 [等级|定式|猜雷] [种子 数字]，或 练习 错题",
        "Find one provably safe cell. Without a grade of 1 to 4, it follows your results. PATTERN is 1-1, 1-2, 1-2-1, 1-2-2-1, chain or counting. \"drill guess\" asks for the best guess, and \"drill mistakes\" brings back your needless guesses.",
        "找出一个能确定安全的格子。不写等级（1 到 4）时，难度随你的成绩调整。定式可以是 1-1、1-2、1-2-1、1-2-2-1、推理链、数雷。“练习 猜雷”找最好的猜法，“练习 错题”重做你本不必猜的局面。";
    ["daily"] ["每日", "每日一局"] { keywords: "expert", starts_game: true, only_in: Some(Mines) } => daily,
        "daily [expert] [YYYY-MM-DD]", "每日 [高级] [年-月-日]",
        "The Intermediate or Expert board of the day, the same for everyone. The clock starts at once. The first try on the day counts for your streak, if it ends by the next day.",
        "每天一个中级棋盘和一个高级棋盘，人人相同，一显示就开始计时。当天的第一次挑战计入连胜，最晚要在第二天完成。";
}

fn lesson(request: &mut Request<'_>) -> PlanResult {
    if request.args.take("all") {
        request.args.finish()?;
        return request.as_line("help lessons");
    }
    start(Exercise::Lesson(request.args.optional_number()?), None, request)
}

fn drill(request: &mut Request<'_>) -> PlanResult {
    let args = &mut request.args;
    if args.take("mistakes") {
        return start(Exercise::Mistake { after: None }, None, request);
    }
    let mut topic = None;
    let mut seed = None;
    while let Some(word) = args.peek().map(str::to_owned) {
        if args.take("seed") {
            once(&mut seed, args.seed()?, args.spelling(&word))?;
        } else if let Some(&skill) = Skill::ALL.iter().find(|skill| args.take(skill.name())) {
            once(&mut topic, Topic::Skill(skill), args.spelling(&word))?;
        } else if args.take("guess") {
            once(&mut topic, Topic::Guess, args.spelling(&word))?;
        } else if args.take("grade") || Grade::from_name(&word).is_some() {
            once(&mut topic, Topic::Grade(read_grade(args)?), args.spelling(&word))?;
        } else {
            return Err(
                LearnRefusal::NoSuchDrill { word: UserText::word(args.spelling(&word)) }.into()
            );
        }
    }
    start(Exercise::Drill(topic.unwrap_or(Topic::OwnGrade)), seed, request)
}

pub(super) fn start(
    exercise: Exercise,
    chosen_seed: Option<u64>,
    request: &mut Request<'_>,
) -> PlanResult {
    let Request { shell, args, reply, .. } = request;
    args.finish()?;
    let (mines, origin) = learn::start(exercise, shell.seed(chosen_seed), &shell.progress())?;
    let session = shell.exercise(mines, origin, reply);
    Ok(Plan::new(|shell, reply| shell.start(session, reply)))
}

fn daily(request: &mut Request<'_>) -> PlanResult {
    let day = daily::read_day(&mut request.args, !request.shell.mode.is_terminal())?;
    Ok(Plan::new(|shell, reply| {
        let (history, origin) = daily::deal(&day, shell.settings.rules.auto_chord())?;
        let session = shell.exercise(Minesweeper::for_daily(history, day), origin, reply);
        shell.start(session, reply)
    }))
}
