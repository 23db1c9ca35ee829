//! Why a line about Minesweeper is rejected.

use crate::console::words::{Code, CommandText, List, Mines, Problem, Say, UserText};
use mineline::Cell;
use mineline::formats::FileError;
use mineline::mines::Action;

problems! {
    pub enum MinesRefusal;
    BadArguments {
        NegativeMines { word: UserText, most: usize } =>
            "{word} is negative. This board takes 0 to {most} mines.", "{word} 是负数。这个棋盘的雷数可以是 0 到 {most}。";
        EmptyBoard => "A board needs 1 to 2000 rows and 1 to 2000 columns.", "行数和列数都必须在 1 到 2000 之间。";
        TooManyMines { rows: usize, cols: usize, most: Mines } =>
            "Too many mines: {rows} x {cols} takes at most {most}.", "雷太多了：{rows} x {cols} 的棋盘最多放 {most}。";
        BadThirdNumber { word: UserText } =>
            "The third number is 1 to open, 2 to flag or 3 to unflag, not {word}.",
            "第三个数字只能是 1（打开）、2（插旗）或 3（取消），不能是 {word}。";
        NoCells { action: Action } => "\"{action}\" needs a cell after it.", "“{action}”后面缺少格子。";
        NoSuchGrade { word: UserText } => "There is no grade \"{word}\". The grades are 1 to 4: see \"help patterns\".", "没有“{word}”这个等级。等级是 1 到 4，见“帮助 定式”。";
        GradeNeedsNoGuess => "Only a no-guess board has a grade, so \"grade\" cannot go with \"no-guess off\".", "只有无猜棋盘才有等级，所以“等级”不能与“无猜 关”同用。";
        BadDealt =>
            "\"dealt\" takes equal rows of * and . with a safe cell, then the first cell and the rules: dealt ..*/... 1 1 first safe",
            "“已布雷”后面先写由 * 和 . 组成的等长各行（至少一格安全），再写首格和规则：已布雷 ..*/... 1 1 首格 安全";
        DealtForMine { cell: Cell } => "{cell} is a mine, so it cannot be the protected first cell.", "{cell} 是雷，不能作为受保护的首格。";
        TooManyNumbers =>
            "Too many numbers. Put commas between cells: 3 4, 5 6",
            "数字太多了。格子之间请加逗号：3 4, 5 6";
        DamagedCode =>
            "That code is damaged or incomplete. Copy the whole line again.",
            "分享码有误或不完整，请重新复制整行。";
        NotACode => "That is no mineline code, PTT link, Tatham game ID or MBF in hex. Copy the whole of one.",
            "这不是 mineline 分享码、PTT 链接、Tatham 游戏 ID 或十六进制的 MBF。请完整复制。";
        BadLink { error: FileError } => "Cannot use that code: {error}", "无法使用这个分享码：{error}";
        NewerCode { version: u64 } =>
            "That code has format version {version}. It needs a newer mineline.",
            "这个分享码的格式版本是 {version}，需要更新版本的 mineline。";
    }
    TooBig {
        BoardTooBig => "Too big: a board has at most 2000 rows and 2000 columns.", "棋盘太大：行数和列数最多都是 2000。";
        CodeTooBig => "A code holds boards up to 100 x 100. Use \"save FILE\" for this one.",
            "分享码最多支持 100 x 100 的棋盘。这一局请改用“保存 文件”。";
        MbfTooBig => "MBF holds boards up to 255 x 255. Export a plain layout instead, such as board.txt.",
            "MBF 最多支持 255 x 255 的棋盘。请改为导出普通布局，例如 board.txt。";
        TooManyRestarts => "This board has been restarted too often to keep for undo. Start a new game.",
            "这个棋盘重来的次数太多，无法再保留撤销记录。请开始新的一局。";
    }
    Flagged {
        Flagged { cell: Cell, command: CommandText } =>
            "{cell} has a flag. To open it, first type: {command}", "{cell} 插着旗。要打开它，请先输入：{command}";
    }
    FlagCount {
        FlagsDiffer { cell: Cell, number: u8, flags: usize } =>
            "A chord needs as many flags as the number: {cell} shows {number} and touches {flags}.",
            "周围的旗数与数字相同才能连开：{cell} 是 {number}，周围有 {flags} 面旗。";
        AllFlagsUsed { flags: usize, mines: Mines } =>
            "Under \"win flags\", a position needs a flag to spare, but this one has {flags} for {mines}. To play on, first type: set win open",
            "在“获胜条件 插旗”的规则下，局面里的旗必须比雷少，而这里有 {flags} 面旗、{mines}。要接着玩，请先输入：设置 获胜条件 打开";
        NoFlagsLeft { flags: usize } =>
            "Not enough flags: under \"win flags\" there is one for each mine, {flags} in all. \"unflag\" frees one.",
            "旗不够了：在“获胜条件 插旗”的规则下，旗和雷一样多，共 {flags} 面。可以用“取消”收回一面。";
    }

    NotStarted {
        NotLaid => "The mines are not laid until the first cell is opened. Open one first.", "打开第一个格子后才会布雷。请先打开一格。";
        NoFirstCell => "A code holds the first cell, so open one first.", "分享码里包含第一个格子，请先打开一格。";
    }
    NotFinished {
        NotFinished => "The figures would give the board away, so they come when the game has ended.",
            "这些数据会泄露棋盘信息，游戏结束后才能查看。";
    }
    ImpossiblePosition {
        NumberClashes { cell: Cell } =>
            "No layout fits: the number at {cell} is more than its covered neighbours.",
            "这个局面不成立：{cell} 的数字比它周围未打开的格子还多。";
        NumbersClash { cells: List<Cell> } =>
            "No layout fits: the numbers at {cells} cannot all be right.", "这个局面不成立：{cells} 的数字互相矛盾。";
        TotalClashes { mines: Mines, fewest: usize, most: usize } =>
            "No layout fits the total of {mines}: the numbers need at least {fewest} and allow at most {most}.",
            "总雷数不可能是 {mines}：这些数字至少需要 {fewest} 颗，最多容得下 {most} 颗。";
        TotalSkipped { mines: Mines } =>
            "No layout fits: the numbers allow more mines or fewer, but not exactly {mines}.",
            "这个局面不成立：这些数字允许更多或更少的雷，却不能恰好是 {mines}。";
    }
    NoBoardFound {
        NoBoardFound { cell: Cell } =>
            "No no-guess board was found for a start at {cell}. Try another cell, or a new game with fewer mines, another grade or \"no-guess off\".",
            "没有找到从 {cell} 开始的无猜棋盘。请换一个格子，或减少雷数、换一个等级、改为“无猜 关”，再重新开局。";
    }
    GameOver {
        OnlyMinesLeft => "Every covered cell is a mine, so there is nothing left to open.", "未打开的格子全是雷，没有可以打开的了。";
        Answered => "This one is finished. Type \"next\" to go on, or \"menu\".", "这一题已经做完了。输入“下一个”继续，或输入“菜单”返回菜单。";
    }
    IllegalMove {
        NotHere => "In a lesson or a drill you make every move yourself. \"hint\" helps, and \"new\" starts a game.", "教程和练习里的每一步都要自己走。可以用“提示”求助，或用“新局”开始一局。";
        NoTotalToPlayOn => "To play on, this position needs its total of mines. Load it again with a last line such as: Mines 10",
            "要接着玩，需要知道这个局面的总雷数。请在末尾加上一行，如“雷 10”，再重新载入。";
        TooHardToPlayOn => "This position is too hard to count in full, so no mines can be drawn to play on with. \"hint\" and \"odds\" still answer.",
            "这个局面太复杂，无法完全算清，所以不能布雷接着玩。仍然可以用“提示”和“概率”。";
        FarWithF { cell: Cell, word: UserText } =>
            "{cell} touches no open cell. If the f in \"{word}\" means flag, put a space before it.",
            "{cell} 不挨着已打开的格子。如果“{word}”里的 f 是插旗，请在它前面加空格。";
        FarFromOpen { cell: Cell } =>
            "{cell} touches no open cell, so it may be a slip. To open it anyway, name it alone.",
            "{cell} 不挨着已打开的格子，可能是误输入。如果确实要打开，请单独输入这一格。";
        ChordOnCovered { cell: Cell } =>
            "{cell} is not open. A chord is played on an open number.", "{cell} 还没打开。连开要用在已打开的数字上。";
    }
}
