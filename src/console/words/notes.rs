//! What is said about any game, the menu and the player's data.

use super::say::{Say, Words};
use super::values::{
    Age, Clock, Column, CommandText, List, Localized, Moves, Percent, Stopwatch, UserText,
};
use super::vocabulary::Term;
use mineline::Cell;

words! {
    pub enum Note {
        Menu =>
" [1|1 Beginner       9 x 9,  10 mines]     [6|6 Resume]       [10|10 Learn]
 [2|2 Intermediate  16 x 16, 40 mines]     [7|7 Best times]   [11|11 Drill]
 [3|3 Expert        16 x 30, 99 mines]     [8|8 Settings]     [12|12 Daily board]
 [4|4 Custom]                              [9|9 Help]         [13|13 Style]
 [5|5 Army chess]                          [0|0 Quit]",
" [1|1 初级     9 x 9，  10 颗雷]     [6|6 继续游戏]    [10|10 教程]
 [2|2 中级    16 x 16， 40 颗雷]     [7|7 最佳成绩]    [11|11 练习]
 [3|3 高级    16 x 30， 99 颗雷]     [8|8 设置]        [12|12 每日一局]
 [4|4 自定义]                        [9|9 帮助]        [13|13 操作风格]
 [5|5 两国军旗]                      [0|0 退出]";
        MenuInOrder =>
            "Menu: 1 Beginner, 2 Intermediate, 3 Expert, 4 Custom, 5 Army chess, 6 Resume, 7 Best times, 8 Settings, 9 Help, 10 Learn, 11 Drill, 12 Daily board, 13 Style, 0 Quit.",
            "菜单：1 初级，2 中级，3 高级，4 自定义，5 两国军旗，6 继续游戏，7 最佳成绩，8 设置，9 帮助，10 教程，11 练习，12 每日一局，13 操作风格，0 退出。";
        CanResume { game: Words } => "Type 6 to go on with: {game}", "输入 6 继续：{game}";
        AskSetting => "Type a number to change that setting, NAME VALUE to choose, or \"menu\" to go back.",
            "输入编号切换该项，或输入“名称 值”直接设置；输入“菜单”返回。";
        Setting { number: String, name_and_value: String, about: Localized, values: List<Term> } =>
            "{number}{name_and_value} {about} ({values})", "{number}{name_and_value} {about}（{values}）";
        NumberedChoice { number: usize, text: Box<Note> } => "[{number}|{text}]", "[{number}|{text}]";
        StillInSettings => "Change another by its number, or press Enter to leave the settings.", "输入编号继续修改，或按回车离开设置。";
        AskSettingOrEnter => "Type a number to change that setting, or NAME VALUE. Enter leaves the settings.",
            "输入编号切换该项，或输入“名称 值”直接设置；按回车离开设置。";
        IsSet { name: Term, value: Term } => "{name} is now {value}.", "{name}已设为“{value}”。";
        IsSetForNext { name: Term, value: Term } => "{name} is now {value}, from the next game on.", "{name}已设为“{value}”，从下一局起生效。";
        MouseNeedsTerminal => "The mouse works only at the prompt, on a terminal that reports it.", "鼠标只能在交互游戏中使用，而且需要终端支持。";
        ChineseNeedsUtf8 => "For Chinese, set the terminal to UTF-8 and use LANG=zh_CN.UTF-8.", "要显示中文，请把终端设为 UTF-8，并使用 LANG=zh_CN.UTF-8。";
        ConsoleLacksChinese => "This console cannot draw Chinese. In one that can, type: set lang zh", "这个控制台无法显示中文。请在能显示中文的终端里输入：设置 语言 中文";
        HowToQuit => "To leave, type \"quit\" or press Ctrl-D.", "想离开，请输入“退出”或按 Ctrl-D。";
        Bye => "Bye.", "再见。";
        ByeForNow => "Your game is kept: 6 resumes it. Bye.", "这一局已保存，下次选 6 即可继续。再见。";
        OnLineOf { source: UserText, line: usize, message: String } => "{source}, line {line}: {message}", "{source} 第 {line} 行：{message}";
        OnLine { line: usize, message: String } => "line {line}: {message}", "第 {line} 行：{message}";

        EnterForMore => "Enter for more", "按回车继续";
        EnterForStep { step: usize, steps: usize } => "Enter for step {step} of {steps}", "按回车看第 {step} 步（共 {steps} 步）";
        EnterForMistake { number: usize, count: usize } => "Enter for mistake {number} of {count}", "按回车看第 {number} 处失误（共 {count} 处）";
        EnterForClick { click: usize, clicks: usize } => "Enter for click {click} of {clicks}", "按回车看第 {click} 下（共 {clicks} 下）";
        HowToWalkOn { enter: Box<Note> } => "{enter}.", "{enter}。";
        EnterForBoard => "Enter for the board", "按回车返回棋盘";
        CursorKeys { cell: Cell } => "{cell}: Enter is the left button, Space the right", "{cell}：回车相当于左键，空格相当于右键";
        TabGives { names: List<&'static str> } => "Tab: {names}", "Tab 补全：{names}";
        Choices { names: List<String> } => "{names}", "{names}";
        RowTyped { row: usize } => "row {row}; now its column", "第 {row} 行；请接着输入列";
        Choice { number: usize } => "choice {number}", "第 {number} 项";
        WillReturn => "return to the game, and play nothing", "回到对局，不执行这一步";
        WillPlayMany { cells: usize } => "play {cells} cells", "操作 {cells} 个格子";
        HeldBack { why: Words } => "Held back. {why}", "暂未执行。{why}";
        HowToConfirm => "Enter does it anyway, and any other line drops it.", "按回车仍然执行；输入别的命令则放弃。";
        EnterToConfirm => "Enter does it anyway", "按回车仍然执行";
        WillQuit => "quit", "退出";
        WillUndoSteps { steps: usize } => "take back up to {steps} steps", "最多撤销 {steps} 步";
        WillRedoSteps { steps: usize } => "play up to {steps} steps again", "最多重做 {steps} 步";
        WillUndo { moves: List<CommandText> } => "take back {moves}", "撤销 {moves}";
        WillRedo { moves: List<CommandText> } => "play again {moves}", "重做 {moves}";
        UndoneSteps { steps: usize } => "Took back {steps} steps.", "已撤销 {steps} 步。";
        RedoneSteps { steps: usize } => "Played {steps} steps again.", "已重做 {steps} 步。";
        Searching { used: Percent } => "Looking for a no-guess board: {used} of the budget used", "正在寻找无猜棋盘：搜索进度 {used}";
        Working { seconds: u64 } => "Working: {seconds} s", "正在计算：{seconds} 秒";
        Newcomer => "New to Minesweeper? 10 teaches it in a few minutes.", "第一次玩扫雷？输入 10，几分钟就能学会。";
        EnterForNext => "Enter for the next one", "按回车进入下一个";
        NextOne => "Enter or \"next\" goes on to the next one, and \"menu\" leaves.", "按回车或输入“下一个”继续；输入“菜单”返回菜单。";
        EnterForNewGame => "Enter for a new game", "按回车开始新的一局";
        EnterForCurrentGame => "Enter to go back to your game", "按回车回到当前对局";
        EnterForMenu => "Enter for the menu", "按回车回到菜单";
        EnterForGame => "Enter for the game", "按回车回到对局";
        AtStart { steps: usize } => "Step 0 of {steps}: the start.", "第 0 步（共 {steps} 步）：开局。";
        AtStep { step: usize, steps: usize, moves: List<CommandText> } => "Step {step} of {steps}: {moves}.", "第 {step} 步（共 {steps} 步）：{moves}。";
        HowToSeek => "Enter or \"next\" goes on, \"back\" goes back, and \"show\" returns to the game.", "按回车或输入“下一步”前进，输入“上一步”后退，输入“显示”回到对局。";
        Seed { seed: u64 } => "Seed {seed}", "种子 {seed}";
        Assisted => "This game is now assisted, so it stays out of the best times.", "本局使用了辅助，不计入最佳成绩。";
        PlayingOn => "Playing on with random mines that fit the position. This game is assisted.", "已随机布下符合局面的雷，接着玩。本局算作使用辅助。";
        CopyAssists { game: Words } => "This is from your unfinished game, which is now assisted: {game}.",
            "这来自你未完成的一局，那一局现在算作使用辅助：{game}。";
        CostsBestTime => "That would keep this game out of the best times.", "这算作辅助，本局将不计入最佳成绩。";
        CostsDailyStreak => "That would make your daily board assisted, so it would not count for your streak.",
            "这算作辅助，你的每日一局将不计入连胜。";
        CopyCostsDailyStreak => "This is from your daily board, which would then not count for your streak.",
            "这来自你的每日一局，那一局将因此不计入连胜。";
        SpellsCommand { word: UserText, name: &'static str, cells: List<Cell> } =>
            "\"{word}\" names the cells {cells}. Did you mean \"{name}\"?", "“{word}”指的是格子 {cells}。你是想输入“{name}”吗？";
        MayBeFlagVerb { word: UserText, cell: Cell } =>
            "The f in \"{word}\" is the cell {cell}. To flag, start a word with f.", "“{word}”里的 f 指格子 {cell}。如果是想插旗，请把 f 写在行号前面。";
        SeedAssisted => "A chosen seed makes this game assisted, so it stays out of the best times.", "本局指定了种子，算作使用辅助，不计入最佳成绩。";
        Time { time: Clock } => "  Time {time}", "  时间 {time}";
        NarrowWindow { rows: usize, cols: usize, command: CommandText } =>
            "Part of {rows} x {cols}. More: {command} ROW COL", "共 {rows} x {cols}。查看别处：{command} 行 列";
        Window { top: usize, bottom: usize, rows: usize, left: Column, right: Column, cols: usize, command: CommandText } =>
            "Rows {top}-{bottom} of {rows}, columns {left}-{right} of {cols}. To see others: {command} ROW COL",
            "第 {top}-{bottom} 行（共 {rows}），第 {left}-{right} 列（共 {cols}）。查看别处：{command} 行 列";
        ItsTime { time: Clock } => " Time {time}.", "用时 {time}。";
        ItsSeed { seed: u64 } => " Seed {seed}.", "种子 {seed}。";
        BestTime => "That is your best time on this board!", "这是你在这种棋盘上的最佳成绩！";
        RankedTime { place: usize } => "That is number {place} among your best times.", "这个成绩在你的最佳成绩中排第 {place}。";
        Paused => "Paused. The clock is stopped until your next line; Enter goes on.", "已暂停，计时停止。按回车继续。";
        Undone { moves: List<CommandText> } => "Took back: {moves}.", "已撤销：{moves}。";
        Redone { moves: List<CommandText> } => "Played again: {moves}.", "已重做：{moves}。";
        Differs { cell: Cell, expected: UserText, found: String } => "{cell} expected {expected} got {found}", "{cell} 预期 {expected} 实际 {found}";
        ScriptWritten { file: UserText } => "Wrote {file}. \"mineline --test\" runs it.", "已写入 {file}。可以用 mineline --test 运行。";
        AskRows => "Type or paste the rows. An empty line ends them.", "请输入或粘贴各行，最后输入一个空行。";
        AsExpected => "As expected.", "符合预期。";
        NoMoves => "No move has been played.", "还没有任何操作。";
        Replayed { number: usize, time: Option<Box<Note>>, command: CommandText, effect: Option<Words> } =>
            "{number}.{time} {command}{effect}", "{number}.{time} {command}{effect}";
        At { time: Stopwatch } => " [{time}]", " [{time}]";
        Narrated { told: Words } => " - {told}", " - {told}";

        Saved { file: UserText } => "Saved to {file}.", "已保存到 {file}。";
        Loaded { game: Words } => "Loaded: {game}.", "已载入：{game}。";
        Resumed { game: Words } => "Resumed: {game}.", "继续：{game}。";
        Progress { game: Words, moves: Moves } => "{game}, {moves}", "{game}，已走 {moves}";
        Listed { number: usize, game: Words, time: Option<Box<Note>>, age: Option<Box<Note>>, place: Option<Box<Note>> } =>
            "{number}. {game}{time}{age}{place}", "{number}. {game}{time}{age}{place}";
        ThisGame => "  (this game)", "（当前对局）";
        OpenElsewhere => "  (open in another mineline)", "（正在另一个 mineline 中进行）";
        Aged { age: Age } => "  {age}", "  {age}";
        NoGames => "There is no unfinished game.", "没有未完成的游戏。";
        HowToResume => "Type a game's number to go on with it, or \"resume N\" at any time.", "输入编号接着玩那一局；也可以随时输入“继续 编号”。";
        PastRow { number: usize, game: Words } => "{number}. {game}", "{number}. {game}";
        PastGame { date: String, board: Words, result: Box<Note>, time: Stopwatch, help: Option<Box<Note>> } =>
            "{date}  {board}: {result} {time}{help}", "{date}  {board}：{result} {time}{help}";
        PastWon => "won", "胜";
        PastLost => "lost", "负";
        PastRedWon => "Red won", "红方胜";
        PastBlueWon => "Blue won", "蓝方胜";
        PastDrawn => "drawn", "和棋";
        PastAssisted => ", assisted", "，有辅助";
        MoreGames { next: usize, count: usize } =>
            "There are {count}. Type \"games {next}\" for more.", "共 {count} 局。输入“对局 {next}”接着看。";
        MorePastGames { next: usize, count: usize } =>
            "There are {count}. Type \"games past {next}\" for more.", "共 {count} 局。输入“对局 历史 {next}”接着看。";
        HowToOpenPast => "Type a game's number to look at it, or \"resume past N\" at any time.", "输入编号查看那一局；也可以随时输入“继续 历史 编号”。";
        AboutPast { number: usize, game: Words } => "Past game {number}, {game}", "历史对局 {number}，{game}";
        HowToStudyPast => "This is a past game. \"replay 0\" shows it from the start.", "这是历史对局。输入“回放 0”从头看起。";
        Unwritable { folder: UserText, cause: std::io::Error } =>
            "Warning: cannot keep your games in {folder}: {cause}. You can play on; \"save FILE\" still works elsewhere.",
            "警告：无法把游戏数据保存到 {folder}：{cause}。可以继续玩，也可以用“保存”另存到别处。";
        SetAside { file: UserText } => "Warning: a damaged file was set aside as {file}.", "警告：有文件损坏，已改名为 {file} 保留。";
        Newer { file: UserText, version: u64 } =>
            "Warning: {file} has format version {version}, from a newer mineline. It is not used, and left as it is.",
            "警告：{file} 的格式版本是 {version}，来自更新的 mineline。本程序不会使用或改动它。";
    }
}

words! {
    /// What `--test` says.
    pub enum Report {
        Place { file: UserText, number: usize, line: UserText } => "{file}, line {number}: {line}", "{file} 第 {number} 行：{line}";
        Rejected { code: &'static str, message: String } => "Expected the line to be accepted, but got {code}: {message}", "预期这一行被接受，实际是错误 {code}：{message}";
        IsABoard => "it is a board, not a script", "这是棋盘，不是脚本";
        CannotPrint { cause: std::io::Error } => "cannot write the output: {cause}.", "无法写入输出：{cause}。";
        Updated { file: UserText, number: usize } => "{file}, line {number}: updated the board", "{file} 第 {number} 行：已更新棋盘";
        BoardsUpdated { count: usize } => "Boards updated: {count}", "共更新 {count} 个棋盘";
        NotAScript { file: UserText } =>
            "{file} is a board or a saved game, not a script. To play it: mineline --load {file}", "{file} 是棋盘或存档，不是脚本。要玩这一局，请运行：mineline --load {file}";
        NoChecks => "It has no \"expect\", so it checks nothing.", "脚本里没有“预期”，什么也没有检查。";
        Total { passed: usize, count: usize } => "{passed} of {count} passed", "共 {count} 个，通过 {passed} 个";
        NoScripts => "no script was found. Give --test a script, or a folder with .txt or .csv files.", "没有找到脚本。请给 --test 指定脚本，或含有 .txt 或 .csv 文件的文件夹。";
        Unread { unread: usize } => "scripts that could not be read: {unread}", "有 {unread} 个脚本无法读取";
        OneScript => "give one script, or add --test to run several.", "只能指定一个脚本；要运行多个，请加上 --test。";
    }
}
