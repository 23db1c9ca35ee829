//! What is said about Minesweeper games, the menu and the player's data.

use super::{
    Age, Both, Cells, Clock, Lang, List, Mines, Moves, Percent, Say, Stopwatch, Typed, Words,
};
use mineline::Cell;
use mineline::mines::{Level, Rules, Setup};

words! {
    pub enum Note {
        Menu =>
" 1 Beginner       9 x 9,  10 mines     6 Resume
 2 Intermediate  16 x 16, 40 mines     7 Best times
 3 Expert        16 x 30, 99 mines     8 Settings
 4 Custom                              9 Help
 5 Army chess                          0 Quit",
" 1 初级     9 x 9，  10 颗雷     6 继续游戏
 2 中级    16 x 16， 40 颗雷     7 最佳成绩
 3 高级    16 x 30， 99 颗雷     8 设置
 4 自定义                        9 帮助
 5 两国军旗                      0 退出";
        MenuInOrder =>
            "Menu: 1 Beginner, 2 Intermediate, 3 Expert, 4 Custom, 5 Army chess, 6 Resume, 7 Best times, 8 Settings, 9 Help, 0 Quit.",
            "菜单：1 初级，2 中级，3 高级，4 自定义，5 两国军旗，6 继续游戏，7 最佳成绩，8 设置，9 帮助，0 退出。";
        WhatNext =>
            "1/2/3 New game  4 Custom  5 Army  6 Resume  7 Best  8 Settings  9 Help  0 Quit",
            "1 初级  2 中级  3 高级  4 自定义  5 军旗  6 继续  7 成绩  8 设置  9 帮助  0 退出";
        CanResume { game: Words } => "6 goes on with: {game}", "输入 6 继续：{game}";
        AskCustom => "Rows, columns and mines? For example: 12 20 40, or 12 20 15%", "请输入行数、列数和雷数，例如：12 20 40 或 12 20 15%";
        AskSetting => "Type a number to change that setting, NAME VALUE to choose, or menu to go back.",
            "输入编号切换该项，或输入“名称 值”直接设置；输入 menu 返回。";
        Setting { number: String, name: String, value: String, about: Both, values: List<&'static str> } =>
            "{number}{name} {value} {about} ({values})", "{number}{name} {value} {about}（{values}）";
        IsSet { name: &'static str, value: &'static str } => "{name} is now {value}.", "{name} 已设为 {value}。";
        IsSetForNext { name: &'static str, value: &'static str } => "{name} is now {value}, from the next game on.", "{name} 已设为 {value}，从下一局起生效。";
        MouseNeedsTerminal => "The mouse works only at the prompt, on a terminal that reports it.", "鼠标只能在支持它的终端里交互使用。";
        HowToQuit => "To leave, type quit or press Ctrl-D.", "要退出，请输入 quit 或按 Ctrl-D。";
        Bye => "Bye.", "再见。";
        ByeForNow => "Your game is kept: 6 resumes it. Bye.", "这一局已保存，下次选 6 即可继续。再见。";
        OnLine { line: usize, message: String } => "line {line}: {message}", "第 {line} 行：{message}";
        More => "-- Enter for more --", "-- 按回车继续 --";
        BackToBoard => "-- Enter for the board --", "-- 按回车返回棋盘 --";

        Started { setup: SetupName } => "{setup}.", "{setup}。";
        HowToPlay => "Type: open ROW COL, flag ROW COL, unflag ROW COL, or help", "请输入：open 行 列（打开）、flag 行 列（插旗）、unflag 行 列（取消）或 help";
        Seed { seed: u64 } => "Seed {seed}", "种子 {seed}";
        Assisted => "This game is now assisted, so it stays out of the best times.", "本局使用了辅助，不计入最佳成绩。";
        SeedAssisted => "A chosen seed makes this game assisted, so it stays out of the best times.", "本局指定了种子，算作使用辅助，不计入最佳成绩。";
        Searching { used: Percent } => "Looking for a no-guess board: {used} of the budget used", "正在寻找无猜棋盘：已用去 {used} 的搜索量";
        Opened { cells: Cells, left: usize } => "Opened {cells}; {left} safe cells to go.", "打开了 {cells}，还剩 {left} 个安全格。";
        OpenedButOne { cells: Cells } => "Opened {cells}; 1 safe cell to go.", "打开了 {cells}，还剩 1 个安全格。";
        Flagged { cells: List<Cell> } => "Flagged {cells}.", "已在 {cells} 插旗。";
        Marked { cells: List<Cell> } => "Marked {cells} with a question mark.", "已在 {cells} 标上问号。";
        Cleared { cells: List<Cell> } => "Cleared {cells}.", "已取消 {cells} 的标记。";
        AlreadyOpen { cell: Cell } => "Nothing to do: {cell} is already open.", "{cell} 已经打开了，无需操作。";
        AlreadyFlagged { cell: Cell } => "Nothing to do: {cell} already has a flag. unflag takes it off.", "{cell} 已经插了旗。要取消请用 unflag。";
        AlreadyMarked { cell: Cell } => "Nothing to do: {cell} already has a question mark.", "{cell} 已经标了问号，无需操作。";
        AlreadyBare { cell: Cell } => "Nothing to do: {cell} has no flag or question mark.", "{cell} 没有旗或问号，无需取消。";
        NothingToChord { cell: Cell } => "Nothing to do: {cell} has no neighbours left to open.", "{cell} 周围已经没有可以打开的格子。";
        Status { mines: usize, flags: usize, left: isize, time: Option<Box<Note>>, no_guess: Option<Both> } =>
            "Mines {mines}  Flags {flags}  Left {left}{time}{no_guess}", "雷 {mines}  旗 {flags}  剩余 {left}{time}{no_guess}";
        Time { time: Clock } => "  Time {time}", "  时间 {time}";
        Window { top: usize, bottom: usize, rows: usize, left: usize, right: usize, cols: usize, command: &'static str } =>
            "Rows {top}-{bottom} of {rows}, columns {left}-{right} of {cols}. To see others: {command} ROW COL",
            "第 {top}-{bottom} 行（共 {rows}），第 {left}-{right} 列（共 {cols}）。查看别处：{command} 行 列";
        Won { seed: Option<Box<Note>> } => "You win!{seed}", "你赢了！{seed}";
        Lost { cell: Cell, seed: Option<Box<Note>> } => "Boom! {cell} was a mine. You lose.{seed}", "轰！{cell} 是雷，你输了。{seed}";
        ItsSeed { seed: u64 } => " Seed {seed}.", "种子 {seed}。";
        Legend => "@ the mine that went off   * a mine   F a right flag   X a wrong flag", "@ 踩中的雷   * 雷   F 插对的旗   X 插错的旗";
        Figures { bbbv: String, clicks: usize, efficiency: Percent } =>
            "3BV {bbbv}  Clicks {clicks}  Efficiency {efficiency}", "3BV {bbbv}  点击 {clicks}  效率 {efficiency}";
        TimedFigures { time: Stopwatch, bbbv: String, speed: String, clicks: usize, efficiency: Percent } =>
            "Time {time}  3BV {bbbv}  3BV/s {speed}  Clicks {clicks}  Efficiency {efficiency}",
            "时间 {time}  3BV {bbbv}  3BV/s {speed}  点击 {clicks}  效率 {efficiency}";
        MoreFigures { openings: usize, assisted: Both } => "Openings {openings}  Assisted {assisted}", "空白区 {openings}  辅助 {assisted}";
        BestTime => "That is your best time on this board!", "这是你在这种棋盘上的最佳成绩！";
        RankedTime { place: usize } => "That is number {place} among your best times.", "这个成绩在你的最佳成绩中排第 {place}。";
        Paused => "Paused. The clock is stopped until your next line; Enter goes on.", "已暂停，计时停止。按回车继续。";
        Restarted => "Restarted from the beginning; undo takes that back.", "已从头再来；可以用 undo 撤销。";
        NoGuessStart { cell: Cell } => "This board needs no guess if you start at {cell}.", "从 {cell} 开始，这个棋盘无需猜测。";
        Undone { moves: List<String> } => "Took back: {moves}.", "已撤销：{moves}。";
        Redone { moves: List<String> } => "Played again: {moves}.", "已重做：{moves}。";
        AsExpected => "As expected.", "符合预期。";
        NoMoves => "No move has been played.", "还没有任何操作。";
        Replayed { number: usize, time: Option<Box<Note>>, command: String, effect: Option<Words> } =>
            "{number}.{time} {command}{effect}", "{number}.{time} {command}{effect}";
        At { time: Stopwatch } => " [{time}]", " [{time}]";
        Effect { cells: Cells } => " - opens {cells}", " - 打开 {cells}";
        HitsMine => " - hits a mine", " - 踩到雷";
        Narrated { told: Words } => " - {told}", " - {told}";

        Saved { file: Typed } => "Saved to {file}.", "已保存到 {file}。";
        Exported { file: Typed } => "Exported to {file}.", "已导出到 {file}。";
        Loaded { game: Words } => "Loaded: {game}.", "已载入：{game}。";
        Resumed { game: Words } => "Resumed: {game}.", "继续：{game}。";
        Progress { game: Words, moves: Moves } => "{game}, {moves}", "{game}，已走 {moves}";
        Listed { number: usize, game: Words, time: Option<Box<Note>>, age: Option<Box<Note>>, place: Option<Both> } =>
            "{number}. {game}{time}{age}{place}", "{number}. {game}{time}{age}{place}";
        Aged { age: Age } => "  {age}", "  {age}";
        NoGames => "There is no unfinished game.", "没有未完成的游戏。";
        HowToResume => "resume goes on with the first, resume N with another.", "输入 resume 继续第一局，resume 编号 继续其他对局。";
        NoBestTimes => "No results yet. Games that you finish without help appear here.", "还没有成绩。不用辅助完成的对局会记在这里。";
        NoBestInScripts => "A script sees no best times. They are kept at the prompt.", "脚本看不到最佳成绩，只有交互游戏才会记录。";
        Standing { wins: usize, games: usize, rate: Percent, streak: usize, best: usize } =>
            "  Won {wins} of {games} ({rate}). Streak {streak}, longest {best}.", "  {games} 局胜 {wins} 局（{rate}）。当前连胜 {streak}，最长连胜 {best}。";
        Ranked { place: String, time: Stopwatch, bbbv: usize, speed: String, age: Age, interrupted: Option<Both> } =>
            "  {place}. {time}  3BV {bbbv}  3BV/s {speed}  {age}{interrupted}", "  {place}. {time}  3BV {bbbv}  3BV/s {speed}  {age}{interrupted}";
        Unwritable { folder: Typed, cause: std::io::Error } =>
            "Warning: cannot keep your games in {folder}: {cause}. You can play on; save FILE still works elsewhere.",
            "警告：无法把游戏数据保存到 {folder}：{cause}。可以继续玩，也可以用 save 另存到别处。";
        SetAside { file: Typed } => "Warning: a damaged file was set aside as {file}.", "警告：有文件损坏，已改名为 {file} 保留。";
        Newer { file: Typed, version: u64 } =>
            "Warning: {file} has format version {version}, from a newer mineline. It is not used, and left as it is.",
            "警告：{file} 的格式版本是 {version}，来自更新的 mineline。本程序不会使用或改动它。";
        Dropped { game: Words } => "Twenty unfinished games are kept, so this one was dropped: {game}.", "最多保留二十局未完成的游戏，因此删去了：{game}。";
        Board { level: Option<Both>, rows: usize, cols: usize, mines: Mines } => "{level}{rows} x {cols}, {mines}", "{level}{rows} x {cols}，{mines}";
    }
}

/// A board and whichever of its rules are not the usual ones.
pub struct SetupName(pub Setup);

impl Say for SetupName {
    fn say(&self, lang: Lang) -> String {
        let (size, rules, usual) = (self.0.size(), self.0.rules(), Rules::default());
        let level = self.0.level().map(|level| match level {
            Level::Beginner => Both("Beginner ", "初级 "),
            Level::Intermediate => Both("Intermediate ", "中级 "),
            _ => Both("Expert ", "高级 "),
        });
        let board = Note::Board {
            level,
            rows: size.rows(),
            cols: size.cols(),
            mines: Mines(self.0.mines()),
        };
        let mut parts = vec![board.say(lang)];
        parts.extend(
            (rules.first() != usual.first()).then(|| format!("first {}", rules.first().name())),
        );
        parts.extend((rules.win() != usual.win()).then(|| format!("win {}", rules.win().name())));
        parts.extend(rules.no_guess().then(|| lang.pick("no-guess", "无猜").to_owned()));
        parts.join(lang.pick(", ", "，"))
    }
}
