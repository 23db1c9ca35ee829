//! What is said about a game of Minesweeper.

use crate::console::words::CommandText;
use crate::console::words::{
    Cells, Clauses, Column, List, Localized, Mines, Note, Percent, Say, Stopwatch, Term, UserText,
    Voice, Words, vocabulary,
};
use mineline::Cell;
use mineline::mines::{Action, Level, Rules, Setup, Tile};

pub const CUSTOM_USAGE: Localized = Localized("ROWS COLS MINES", "行数 列数 雷数");
pub const BEST_USAGE: Localized = Localized("best BOARD [RULES]", "成绩 棋盘 [规则]");

words! {
    pub enum MinesNote {
        AskCustom => "Rows, columns and mines? For example: 12 20 40, or 12 20 15%", "请输入行数、列数和雷数，例如：12 20 40 或 12 20 15%";
        Started { setup: SetupName } => "{setup}.", "{setup}。";
        HowToPlay => "Type \"open ROW COL\", \"flag ROW COL\", \"unflag ROW COL\" or \"help\"", "请输入“打开 行 列”“插旗 行 列”“取消 行 列”或“帮助”";
        WithSymbols { advice: Box<MinesNote> } =>
            "# is covered, . has no mine around it, and ( ) marks your last move.\n{advice}", "“#”还没打开，“.”周围没有雷，括号标出你的上一步。\n{advice}";
        Opened { cells: Cells, left: usize } => "Opened {cells}; {left} safe cells to go.", "打开了 {cells}，还剩 {left} 个安全格。";
        OpenedInLesson { cells: Cells } => "Opened {cells}.", "打开了 {cells}。";
        OpenedButOne { cells: Cells } => "Opened {cells}; 1 safe cell to go.", "打开了 {cells}，还剩 1 个安全格。";
        Flagged { cells: List<Cell> } => "Flagged {cells}.", "已在 {cells} 插旗。";
        Marked { cells: List<Cell> } => "Marked {cells} with a question mark. For a mine, use \"flag\".", "已在 {cells} 标上问号。要标出雷，请用“插旗”。";
        Cleared { cells: List<Cell> } => "Cleared {cells}.", "已取消 {cells} 的记号。";
        AlreadyOpen { cell: Cell } => "Nothing to do: {cell} is already open.", "{cell} 已经打开了。";
        AlreadyFlagged { cell: Cell } => "Nothing to do: {cell} already has a flag. \"unflag\" takes it off.", "{cell} 已经插了旗。想去掉它，请用“取消”。";
        AlreadyMarked { cell: Cell } => "Nothing to do: {cell} already has a question mark.", "{cell} 已经标了问号。";
        AlreadyBare { cell: Cell } => "Nothing to do: {cell} has no flag or question mark.", "{cell} 上没有旗，也没有问号。";
        NothingToChord { cell: Cell } => "Nothing to do: {cell} has no neighbours left to open.", "{cell} 周围已经没有可以打开的格子。";
        Status { mines: usize, flags: usize, left: isize, time: Option<Note>, no_guess: Option<Word>, chord: Option<Word>, guesses: Option<Word> } =>
            "Mines {mines}  Flags {flags}  Mines left {left}{time}{no_guess}{chord}{guesses}", "雷 {mines}  旗 {flags}  剩余雷数 {left}{time}{no_guess}{chord}{guesses}";
        Won { share: Option<Word> } => "You win!{share}", "你赢了！{share}";
        Answered { time: Stopwatch } => "You answered in {time}.", "答题用时 {time}。";
        Lost { cell: Cell, time: Option<Note>, pace: Option<Box<MinesNote>> } => "Boom! {cell} was a mine. You lose.{time}{pace}", "轰！{cell} 是雷，你输了。{time}{pace}";
        Pace { done: Percent, time: crate::console::words::Clock } => " {done} done, on pace for {time}.", "完成 {done}，照此速度需 {time}。";
        Done { done: Percent } => " {done} done.", "完成 {done}。";
        LostByFlagBriefly { flag: Cell, time: Option<Note>, pace: Option<Box<MinesNote>> } =>
            "Boom! Wrong flag at {flag}. You lose.{time}{pace}", "轰！{flag} 的旗插错了，你输了。{time}{pace}";
        LostByFlag { flag: Cell, cell: Cell, time: Option<Note> } =>
            "Boom! The wrong flag at {flag} set off {cell}. You lose.{time}", "轰！{flag} 的旗插错了，连开踩中了 {cell} 的雷，你输了。{time}";
        LostByFlags { flags: List<Cell>, time: Option<Note> } =>
            "Boom! Wrong flags at {flags} set off a mine. You lose.{time}", "轰！{flags} 的旗插错了，连开踩中了雷，你输了。{time}";
        PlayAgain => "[|Enter starts a new game like this one]. Or type [review|\"review\"], [stats|\"stats\"] or [menu|\"menu\"].",
            "[|按回车再来一局，大小和规则不变]。也可以输入[复盘|“复盘”][统计|“统计”]或[菜单|“菜单”]。";
        PlayAfterDaily => "[|Enter starts an ordinary Intermediate game]. Or type [review|\"review\"] or [menu|\"menu\"].",
            "[|按回车开始一局普通的中级]。也可以输入[复盘|“复盘”]或[菜单|“菜单”]。";
        PlayAfterExpertDaily => "[|Enter starts an ordinary Expert game]. Or type [review|\"review\"] or [menu|\"menu\"].",
            "[|按回车开始一局普通的高级]。也可以输入[复盘|“复盘”]或[菜单|“菜单”]。";
        Legend => "@ the mine that went off   * a mine   F a right flag   X a wrong flag", "@ 踩中的雷   * 雷   F 插对的旗   X 插错的旗";
        Figures { bbbv: String, clicks: Box<MinesNote>, efficiency: Option<Box<MinesNote>> } => "3BV {bbbv}  {clicks}{efficiency}", "3BV {bbbv}  {clicks}{efficiency}";
        TimedFigures { time: Stopwatch, bbbv: String, speed: String, clicks: Box<MinesNote>, efficiency: Option<Box<MinesNote>> } =>
            "Time {time}  3BV {bbbv}  3BV/s {speed}  {clicks}{efficiency}", "时间 {time}  3BV {bbbv}  3BV/s {speed}  {clicks}{efficiency}";
        Clicks { clicks: usize } => "Clicks {clicks}", "点击 {clicks}";
        ClicksAndPar { clicks: usize, par: Box<MinesNote> } => "{clicks} clicks, {par}", "点击 {clicks}，{par}";
        OneClickAndPar { par: Box<MinesNote> } => "1 click, {par}", "点击 1，{par}";
        Efficiency { share: Percent } => "  Efficiency {share}", "  效率 {share}";
        Par { clicks: usize } => "par {clicks}", "最优 {clicks}";
        ParAtMost { clicks: usize } => "par at most {clicks}", "最优不超过 {clicks}";
        ParStart { par: Box<MinesNote> } => "A win in {par}: \"next\" and \"back\" step through it; \"show\" leaves.",
            "{par} 次点击就能获胜。用“下一步”“上一步”逐步查看，“显示”回到对局。";
        ParClick { click: usize, clicks: usize, command: CommandText, effect: Option<Words> } =>
            "Click {click} of {clicks}: {command}{effect}.", "第 {click} 下（共 {clicks} 下）：{command}{effect}。";
        OverPar { clicks: usize } => " (par +{clicks})", "（最优 +{clicks}）";
        LeastOverPar { clicks: usize } => " Fewest clicks over par: {clicks}.", "最少比最优多点 {clicks} 下。";
        MoreFigures { openings: usize, assisted: Word } => "Openings {openings}  Assisted {assisted}", "空白区 {openings}  使用辅助：{assisted}";
        TookItsLuck => "The position was too hard to count in full, so that move took its luck.", "局面太复杂，没能算完，所以这一步只能凭运气。";
        Restarted => "Restarted from the beginning; \"undo\" takes that back.", "已重新开始。输入“撤销”可以退回去。";
        NoGuessStart { cell: Cell } => "This board needs no guess if you start at {cell}.", "从 {cell} 开始，这一局不用猜。";
        Effect { cells: Cells } => " - opens {cells}", " - 打开 {cells}";
        HitsMine => " - hits a mine", " - 踩到雷";
        Exported { file: UserText } => "Exported to {file}.", "已导出到 {file}。";
        NoBestTimes => "No results yet. Games that you finish without help appear here.", "还没有成绩。不用辅助完成的对局会记在这里。";
        NoMinesResults => "No results yet in Minesweeper. Games that you finish without help appear here.", "还没有扫雷成绩。不用辅助完成的对局会记在这里。";
        NoBestInScripts => "A script sees no best times. They are kept at the prompt.", "脚本看不到最佳成绩，只有交互游戏才会记录。";
        Standing { wins: usize, games: usize, rate: Percent, streak: usize, best: usize, par: Option<Box<MinesNote>> } =>
            "  Won {wins} of {games} ({rate}). Streak {streak}, longest {best}.{par}", "  {games} 局胜 {wins} 局（{rate}）。当前连胜 {streak}，最长连胜 {best}。{par}";
        BoardLine { name: String, time: String, wins: usize, games: usize, rate: Percent, streak: usize } =>
            "{name}  {time}  Won {wins} of {games} ({rate}). Streak {streak}.", "{name}  {time}  {games} 局胜 {wins} 局（{rate}），当前连胜 {streak}。";
        NotCounted { games: List<Words> } => "  Not in that win rate: {games}.", "  胜率没有计入：{games}。";
        Unfinished { count: usize } => "{count} unfinished", "未完成的 {count} 局";
        Assisted { count: usize } => "{count} assisted", "使用辅助的 {count} 局";
        SpokenBoardLine { name: SetupName, time: Option<Words>, wins: usize, games: usize, rate: Percent, streak: usize, par: Option<Box<MinesNote>> } =>
            "{name}. {time}Won {wins} of {games} ({rate}). Streak {streak}.{par}", "{name}。{time}{games} 局胜 {wins} 局（{rate}），当前连胜 {streak}。{par}";
        Best { time: Stopwatch, par: Option<Box<MinesNote>> } => "Best {time}{par}", "最佳 {time}{par}";
        SpokenBest { time: Stopwatch } => "Best {time}. ", "最佳 {time}。";
        MoreBoards { count: usize } => "Older boards are not shown ({count} in all).", "另有 {count} 种较早玩过的棋盘没有列出。";
        HowToSeeMore { board: SetupWords } => "For more, type \"best {board}\" or \"best all\".", "想看详情，请输入“成绩 {board}”或“成绩 全部”。";
        NoResultsOn { setup: SetupName } => "No results yet on {setup}.", "{setup}：还没有成绩。";
        OtherRules => "With other rules:", "其他规则的成绩：";
        Ranked { place: String, time: Stopwatch, bbbv: String, speed: String, age: String, game: Words, interrupted: Option<Word> } =>
            "{place}. {time}  3BV {bbbv}  3BV/s {speed}  {age}  {game}{interrupted}", "{place}. {time}  3BV {bbbv}  3BV/s {speed}  {age}  {game}{interrupted}";
        PastGame { number: usize } => "game {number}", "对局 {number}";
        NoPastGame => "no game", "无对局";
        HowToOpenPast => "\"resume past N\" opens game N.", "输入“继续 历史 编号”可以打开对局。";
        WhyNoPastGame => "Times from earlier releases may have no game.", "旧版本留下的成绩可能没有保存棋局。";
        ChartTitle { wins: usize } => "Times of the last {wins} wins, from left to right:", "最近 {wins} 场胜局的用时，从左到右：";
        SpokenChart { wins: usize, fastest: Stopwatch, slowest: Stopwatch, latest: List<Stopwatch> } =>
            "The last {wins} wins took from {fastest} to {slowest}. The latest first: {latest}.",
            "最近 {wins} 场胜局用时在 {fastest} 到 {slowest} 之间。从最近一场往前依次是：{latest}。";
        Board { level: Option<Word>, rows: usize, cols: usize, mines: Mines } => "{level}{rows} x {cols}, {mines}", "{level}{rows} x {cols}，{mines}";
        HowToPlayLetters => "Type a row and a letter: \"3d\" opens, \"f3d\" flags, \"u3d\" unflags. Or type \"help\"", "输入行号和列字母：3d 打开，f3d 插旗，u3d 取消；或输入“帮助”";
        WideTip => "To type less on a wide board, try \"set style fast\". See \"help keys\".", "想少打字，可以输入“设置 风格 快速”。详见“帮助 按键”。";
        OpensMine { cell: Cell, at: Cell, number: usize } =>
            "That would open {cell}, but the {number} at {at} needs a mine there.", "这样会打开 {cell}，但 {at} 的 {number} 说明那里是雷。";
        OpensAmongMines { cells: List<Cell>, at: Cell, number: usize } =>
            "That would open {cells}, but the {number} at {at} needs a mine among them.", "这样会打开 {cells}，但 {at} 的 {number} 说明其中有雷。";
        SetsOffChord { command: CommandText, why: Words } => "\"{command}\" sets off auto-chord. {why}", "“{command}”会触发自动连开。{why}";
        OverFlags { cell: Cell, at: Cell, number: usize, flags: usize } =>
            "With a flag on {cell}, the {number} at {at} would touch {flags} flags.", "在 {cell} 插旗后，{at} 的 {number} 周围会有 {flags} 面旗。";
        Stopped { why: Words } => "The line stopped here: {why}", "后面的操作没有执行：{why}";
        Will { action: Action, cells: List<Cell> } => "{action} {cells}", "{action} {cells}";
        WillStop { first: Words, why: Words } => "only {first}. {why}", "只会{first}。{why}";
        Then { first: Words, next: Words } => "{first}, then {next}", "{first}，然后{next}";
        Joined { first: Words, next: Words } => "{first} {next}", "{first}{next}";
        TimeTrend { wins: usize, time: Stopwatch, before: Stopwatch } =>
            "  Mean time of the last {wins} won: {time}; before, {before}.", "  最近 {wins} 场胜局平均用时 {time}；此前为 {before}。";
        EfficiencyTrend { now: Percent, before: Percent } => "  Their efficiency: {now}; before, {before}.", "  这些胜局的效率 {now}；此前为 {before}。";
        GuessTrend { games: usize, now: String, before: String } =>
            "  Needless guesses a game, in the last {games}: {now}; before, {before}.", "  最近 {games} 局平均每局有 {now} 次本不必猜；此前为 {before} 次。";
        Guesses { now: String } => "  Needless guesses a game: {now}.", "  平均每局有 {now} 次本不必猜。";
        TriedFlags => "With every flag placed, the game tells whether they are right. That makes it assisted, so it stays out of the best times.",
            "旗全部插完就等于试出了对错，算作使用辅助，本局不计入最佳成绩。";
        HowToListen => "To hear the board: \"look ROW COL\", \"row ROW\", \"col COL\", \"frontier\".", "想听棋盘的情况，可以输入“查看 行 列”“行 行号”“列 列号”“边界”。";
        Number { number: u8 } => "number {number}", "数字 {number}";
        Now { groups: Clauses } => "Now {groups}.", "现在：{groups}。";
        Extent { top: usize, bottom: usize, left: Column, right: Column } =>
            "The change spans rows {top} to {bottom} and columns {left} to {right}.",
            "变动范围是第 {top} 到 {bottom} 行、第 {left} 到 {right} 列。";
        LongRim { numbers: usize } => "It has {numbers} numbers on its rim. \"frontier ROW\" tells those of a row.",
            "边缘共有 {numbers} 个数字。可以用“边界 行”逐行查看。";
        Needs { cell: Cell, seen: Tile, mines: Mines, cells: List<Cell> } =>
            "{cell}, {seen}, still needs {mines}, and touches {cells}.", "{cell}，{seen}：还差 {mines}，挨着 {cells}。";
        ReadyToChord { cell: Cell, seen: Tile, cells: List<Cell> } =>
            "{cell}, {seen}, is ready to chord, which opens {cells}.", "{cell}，{seen}：旗已插满，连开会打开 {cells}。";
        TooManyFlags { cell: Cell, seen: Tile, flags: List<Cell> } =>
            "{cell}, {seen}, has too many flags: {flags}.", "{cell}，{seen}：旗插多了，在 {flags}。";
        NoFrontier => "No number has anything left to do around it.", "所有数字周围都已处理完。";
        NoFrontierThere => "No number there has anything left to do around it.", "那里没有还需要处理的数字。";
        MoreFrontier { more: usize } => "{more} more lie further from the last move. \"frontier ROW\" tells those of a row.",
            "离上一步更远处还有 {more} 个。可以用“边界 行”逐行查看。";
        MinesInRow { row: usize, cols: List<Column> } => "Mines in row {row}, by column: {cols}.", "第 {row} 行的雷在第 {cols} 列。";
        NoMines => "There are no mines.", "没有雷。";
    }
}

words! {
    pub enum Word {
        Beginner => "Beginner ", "初级 ";
        Intermediate => "Intermediate ", "中级 ";
        Expert => "Expert ", "高级 ";
        NoGuess => "  no-guess", "  无猜";
        Fair => "  fair", "  公平";
        Cruel => "  cruel", "  严酷";
        AutoChord => "  auto-chord", "  自动连开";
        Share => " Type \"code\" to share this board.", "输入“分享”可以把这个棋盘发给别人。";
        Yes => "yes", "是";
        No => "no", "否";
        Interrupted => "  (paused or resumed)", "（暂停或续玩过）";
    }
}

impl Say for Action {
    fn say(&self, voice: Voice) -> String {
        vocabulary::verb(self.name(), voice).to_owned()
    }
}

impl Say for Tile {
    fn say(&self, voice: Voice) -> String {
        let (en, zh) = match *self {
            Tile::Open(0) => ("blank", "空白"),
            Tile::Open(number) => return MinesNote::Number { number }.say(voice),
            Tile::Flag => ("flag", "旗"),
            Tile::Mark => ("question mark", "问号"),
            Tile::Mine => ("mine", "雷"),
            Tile::Exploded => ("exploded mine", "踩中的雷"),
            Tile::WrongFlag => ("wrong flag", "插错的旗"),
            _ => ("covered", "未打开的格子"),
        };
        voice.pick(en, zh).to_owned()
    }
}

/// A board and whichever of its rules are not the usual ones.
pub struct SetupName(pub Setup);

impl Say for SetupName {
    fn say(&self, voice: Voice) -> String {
        let size = self.0.size();
        let level = self.0.level().map(|level| match level {
            Level::Beginner => Word::Beginner,
            Level::Intermediate => Word::Intermediate,
            _ => Word::Expert,
        });
        let rows = size.rows();
        let cols = size.cols();
        let mines = Mines(self.0.mines());
        let board = MinesNote::Board { level, rows, cols, mines };
        let mut parts = vec![board.say(voice)];
        parts.extend(unusual_rules(self.0.rules(), voice));
        parts.join(voice.pick(", ", "，"))
    }
}

/// A board and its rules as they are typed after `new` or `best`.
pub struct SetupWords(pub Setup);

impl Say for SetupWords {
    fn say(&self, voice: Voice) -> String {
        let size = self.0.size();
        let mut parts = vec![match self.0.level() {
            Some(level) => Term(level.name()).say(voice),
            None => format!("{} {} {}", size.rows(), size.cols(), self.0.mines()),
        }];
        parts.extend(unusual_rules(self.0.rules(), voice));

        parts.join(" ")
    }
}

fn unusual_rules(rules: Rules, voice: Voice) -> Vec<String> {
    let usual = Rules::default();
    let mut parts = Vec::new();
    let rule = |name, value| format!("{} {}", Term(name).say(voice), Term(value).say(voice));
    parts.extend((rules.first() != usual.first()).then(|| rule("first", rules.first().name())));
    parts.extend((rules.win() != usual.win()).then(|| rule("win", rules.win().name())));
    parts.extend(rules.no_guess().then(|| Term("no-guess").say(voice)));
    parts.extend(rules.grade().map(|grade| rule("grade", grade.name())));
    parts.extend(rules.auto_chord().then(|| Term("auto-chord").say(voice)));
    if rules.guesses() != usual.guesses() {
        parts.push(Term(rules.guesses().name()).say(voice));
    }
    parts
}
