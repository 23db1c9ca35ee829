//! What is said about the daily boards.

use crate::console::words::{Code, List, Problem, Say, Stopwatch, UserText, Voice};
use crate::store::{TryEnding, TryResult};
use chrono::NaiveDate;
use mineline::deal::DailyLevel;

words! {
    pub enum DailyNote {
        Title { name: BoardName, date: String } => "{name} {date}", "{name} {date}";
        Starts { name: BoardName, date: String, clock: Option<Box<DailyNote>> } =>
            "{name} {date}. It needs no guess.{clock}", "{name} {date}。只靠推理就能获胜。{clock}";
        ClockRuns => " The clock is running.", "计时已经开始。";
        Practice => "This try is practice: only the first on the day itself counts.", "这一次只算练习：只有当天的第一次挑战才计入成绩。";
        TooLate => "This try is now practice: it had to end by the end of the next day.", "这一次只算练习了：挑战必须在第二天结束前完成。";
        Yesterday { day: DayCommand } => "Yesterday's try still counts if you finish it today: {day}", "昨天的挑战在今天完成仍然有效：{day}";

        Share { day: DayCommand, parts: List<DailyNote> } => "mineline {day}: {parts}", "mineline {day}：{parts}";
        Won => "won", "获胜";
        WonIn { time: Stopwatch } => "won in {time}", "用时 {time} 获胜";
        Lost => "lost", "失败";
        Cleared { percent: usize } => "{percent}% cleared", "完成 {percent}%";
        WithHelp => "with help", "使用了辅助";
        Interrupted => "paused or resumed", "中途暂停过";
        AutoChord => "auto-chord", "自动连开";
        Streak { days: usize } => "streak {days}", "连胜 {days} 天";

        Today { name: BoardName, state: List<DailyNote>, streak: Option<Box<DailyNote>> } =>
            "{name} today: {state}.{streak}", "今天的{name}：{state}。{streak}";
        NotPlayed => "not played yet", "还没玩";
        LoadedIsTry => "This is today's daily board. You have now seen it, so this game is your try.",
            "这是今天的每日一局。你已经看到了它，所以这一局就是你今天的挑战。";
        Begun => "begun", "进行中";
        Left => "quit", "未完成";
        StreakSentence { days: usize } => " Streak {days}.", "已连胜 {days} 天。";
        OfferExpert => "For a harder one, type: daily expert", "想玩更难的，请输入：每日 高级";

        Totals { wins: usize, days: usize, streak: usize } =>
            "Daily boards: won {wins} of {days}. Streak {streak}.", "每日一局：{days} 天 {wins} 胜，连胜 {streak} 天。";
        ExpertTotals { wins: usize, days: usize, streak: usize } =>
            "Expert daily: won {wins} of {days}. Streak {streak}.", "高级每日：{days} 天 {wins} 胜，连胜 {streak} 天。";
        Joined { first: Box<DailyNote>, next: Box<DailyNote> } => "{first} {next}", "{first}{next}";
        NoTries => "No daily board has been tried yet. Type \"daily\" for today's.", "还没有挑战过每日一局。输入“每日”玩今天的棋盘。";
        WeekOf => "Week of", "周一日期";
        Day { date: String, state: List<DailyNote> } => "{date}: {state}.", "{date}：{state}。";
        Legend => "A time is a win.   * with help   + paused or resumed   - not played", "有用时表示获胜   * 使用了辅助   + 中途暂停过   - 没有玩";
    }
}

problems! {
    pub enum DailyRefusal;
    BadArguments {
        BadDate { word: UserText } => "\"{word}\" is not a date. Write the year, month and day, as in 2026-01-31.", "“{word}”不是日期。请写成“年-月-日”，例如 2026-01-31。";
        DateToCome { date: String } => "{date} has not come yet. \"daily\" gives today's board.", "{date} 还没到。输入“每日”玩今天的棋盘。";
        NoDate => "A script has no calendar, so name the date: daily YYYY-MM-DD", "在脚本里必须写明日期：每日 年-月-日";
    }
}

pub struct BoardName(pub DailyLevel);

impl Say for BoardName {
    fn say(&self, voice: Voice) -> String {
        let name = match self.0 {
            DailyLevel::Intermediate => voice.pick("Daily board", "每日一局"),
            DailyLevel::Expert => voice.pick("Expert daily board", "高级每日一局"),
        };
        name.to_owned()
    }
}

/// The command that gives one day's board.
pub struct DayCommand {
    pub level: DailyLevel,
    pub date: NaiveDate,
}

impl Say for DayCommand {
    fn say(&self, voice: Voice) -> String {
        let command = match self.level {
            DailyLevel::Intermediate => voice.pick("daily", "每日一局"),
            DailyLevel::Expert => voice.pick("daily expert", "每日一局 高级"),
        };
        format!("{command} {}", self.date)
    }
}

/// The result, and all that someone who compares it with their own should know.
pub fn ending_in_words(ending: TryEnding, has_clock: bool) -> Vec<DailyNote> {
    let mut parts = match ending.result {
        TryResult::Won(time) if has_clock => vec![DailyNote::WonIn { time: Stopwatch(time) }],
        TryResult::Won(_) => vec![DailyNote::Won],
        TryResult::Lost(Some(percent)) => {
            vec![DailyNote::Lost, DailyNote::Cleared { percent: percent.into() }]
        }
        TryResult::Lost(None) => vec![DailyNote::Lost],
    };
    if ending.had_help {
        parts.push(DailyNote::WithHelp);
    }
    if ending.was_interrupted && has_clock {
        parts.push(DailyNote::Interrupted);
    }
    if ending.auto_chord {
        parts.push(DailyNote::AutoChord);
    }
    parts
}
