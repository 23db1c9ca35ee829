//! Why a line is rejected. Each message names the cause and what would work.

use super::{Both, Lang, List, Mines, Say, Seen, Typed, Words};
use mineline::formats::FileError;
use mineline::{Cell, army};

/// The `error` of a JSON reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    UnknownCommand,
    BadArguments,
    BadEncoding,
    TooBig,
    OffBoard,
    Flagged,
    FlagCount,
    NoGame,
    NotStarted,
    NotFinished,
    GameOver,
    NothingToUndo,
    ExpectFailed,
    BadFile,
    FileExists,
    ImpossiblePosition,
    NoBoardFound,
    IllegalMove,
}

impl Code {
    pub fn name(self) -> &'static str {
        match self {
            Self::UnknownCommand => "unknown-command",
            Self::BadArguments => "bad-arguments",
            Self::BadEncoding => "bad-encoding",
            Self::TooBig => "too-big",
            Self::OffBoard => "off-board",
            Self::Flagged => "flagged",
            Self::FlagCount => "flag-count",
            Self::NoGame => "no-game",
            Self::NotStarted => "not-started",
            Self::NotFinished => "not-finished",
            Self::GameOver => "game-over",
            Self::NothingToUndo => "nothing-to-undo",
            Self::ExpectFailed => "expect-failed",
            Self::BadFile => "bad-file",
            Self::FileExists => "file-exists",
            Self::ImpossiblePosition => "impossible-position",
            Self::NoBoardFound => "no-board-found",
            Self::IllegalMove => "illegal-move",
        }
    }
}

/// As `words!`, with the messages in groups that share a [`Code`].
macro_rules! problems {
    ($($code:ident { $($variant:ident $({ $($field:ident: $type:ty),+ })? => $en:literal, $zh:literal;)+ })+) => {
        words! {
            pub enum Problem { $($($variant $({ $($field: $type),+ })? => $en, $zh;)+)+ }
        }

        impl Problem {
            pub fn code(&self) -> Code {
                match self { $($(Self::$variant { .. })|+ => Code::$code,)+ }
            }
        }
    };
}

problems! {
    UnknownCommand {
        Unknown { word: Typed } =>
            "Unknown command \"{word}\". Type help for the list.",
            "没有“{word}”这条命令。输入 help 查看所有命令。";
        Misspelt { word: Typed, nearest: &'static str } =>
            "Unknown command \"{word}\". Did you mean {nearest}?",
            "没有“{word}”这条命令。你是想输入 {nearest} 吗？";
    }
    BadArguments {
        Missing { usage: Both } => "Something is missing. Type: {usage}", "命令不完整。用法：{usage}";
        Unexpected { word: Typed, usage: Both } =>
            "\"{word}\" does not belong here. Type: {usage}", "这里不能用“{word}”。用法：{usage}";
        Twice { word: Typed } => "\"{word}\" repeats a choice. Give each one once.",
            "“{word}”与前面的内容重复，每项只能指定一次。";
        NotANumber { word: Typed, usage: Both } =>
            "\"{word}\" is not a number. Type: {usage}", "“{word}”不是数字。用法：{usage}";
        Negative { word: Typed } =>
            "{word} is negative. Rows and columns count from 1.", "{word} 是负数。行和列都从 1 数起。";
        NegativeMines { word: Typed, most: usize } =>
            "{word} is negative. This board takes 0 to {most} mines.", "{word} 是负数。这个棋盘的雷数可以是 0 到 {most}。";
        Fraction { word: Typed } =>
            "{word} is not a whole number. Put a space between numbers, as in 3 4.",
            "{word} 不是整数。数字之间请用空格隔开，例如 3 4。";
        NoColumn { row: usize } =>
            "Row {row} has no column. A cell is a row and a column, as in {row} 4.",
            "第 {row} 行后面缺少列号。格子要写成行和列，例如 {row} 4。";
        BadSeed { word: Typed } =>
            "\"{word}\" is not a seed. A seed is a whole number from 0 to 18446744073709551615.",
            "“{word}”不能作种子。种子是 0 到 18446744073709551615 之间的整数。";
        BadValue { name: &'static str, word: Typed, values: List<&'static str> } =>
            "{name} cannot be \"{word}\". It can be: {values}.", "{name} 不能设为“{word}”。可选：{values}。";
        NoValue { name: &'static str, values: List<&'static str> } =>
            "{name} needs a value. It can be: {values}.", "{name} 需要一个值。可选：{values}。";
        NoSuchSetting { word: Typed, names: List<&'static str> } =>
            "There is no setting \"{word}\". There are: {names}.", "没有“{word}”这项设置。可以设置：{names}。";
        DidYouMean { word: Typed, nearest: &'static str } =>
            "\"{word}\" does not belong here. Did you mean {nearest}?", "这里不能用“{word}”。你是想输入 {nearest} 吗？";
        NoSuchTopic { word: Typed } =>
            "There is no help on \"{word}\". Type help for the commands and topics.",
            "没有关于“{word}”的帮助。输入 help 查看所有命令和主题。";
        EmptyBoard => "A board needs 1 to 2000 rows and 1 to 2000 columns.", "行数和列数都必须在 1 到 2000 之间。";
        TooManyMines { rows: usize, cols: usize, most: Mines } =>
            "Too many mines: {rows} x {cols} takes at most {most}.", "雷太多了：{rows} x {cols} 的棋盘最多放 {most}。";
        NoGuessUnprotected =>
            "no-guess cannot go with first any. Use first opening, first safe or no-guess off.",
            "无猜模式不能与 first any 同用。请改用 first opening、first safe 或 no-guess off。";
        LoneNumber { word: Typed } =>
            "A cell needs a row and a column, as in 3 4. For menu choice {word}, type menu first.",
            "格子要写成行和列，例如 3 4。想选菜单第 {word} 项，请先输入 menu。";
        NoSuchChoice { word: Typed, last: usize } =>
            "There is no choice {word}. Choose 1 to {last}, or 0 to quit.",
            "没有第 {word} 项。请选 1 到 {last}，或输入 0 退出。";
        BadThirdNumber { word: Typed } =>
            "The third number is 1 to open, 2 to flag or 3 to unflag, not {word}.",
            "第三个数字只能是 1（打开）、2（插旗）或 3（取消），不能是 {word}。";
        TooManyNumbers =>
            "Too many numbers. For several cells, name the command: open 3 4, 5 6",
            "数字太多了。要操作多个格子，请写上命令：open 3 4, 5 6";
        ArmyNumbers =>
            "Type ROW COL to flip one piece, or ROW COL ROW COL to move.",
            "输入“行 列”翻开一枚棋子，或输入“行 列 行 列”走棋。";
        OpenQuote => "The file name lacks its closing quote.", "文件名缺少右引号。";
        NoSuchGame { number: usize, count: usize } =>
            "There is no unfinished game {number}: the last is number {count}. games lists them.",
            "没有第 {number} 局未完成的游戏。请选 1 到 {count}，可用 games 查看。";
        DamagedCode =>
            "That code is damaged or incomplete. Copy the whole line again.",
            "分享码有误或不完整，请重新复制整行。";
        NewerCode { version: u64 } =>
            "That code has format version {version}. It needs a newer mineline.",
            "这个分享码的格式版本是 {version}，需要更新版本的 mineline。";
    }
    BadEncoding {
        BadEncoding =>
            "This line is not valid text: its encoding is wrong. Save it as UTF-8, or as UTF-16 with a BOM.",
            "这一行的编码不对，无法识别。请保存为 UTF-8，或带 BOM 的 UTF-16。";
    }
    TooBig {
        LineTooLong => "The line is longer than 64 KiB. Split it into several.", "这一行超过了 64 KiB，请拆成几行。";
        BoardTooBig => "Too big: a board has at most 2000 rows and 2000 columns.", "棋盘太大：行数和列数最多都是 2000。";
        FileTooBig { file: Typed } => "{file} is larger than 64 MiB, the most that is read.", "{file} 超过了 64 MiB 的上限。";
        BoardInFileTooBig { file: Typed, error: FileError } => "Cannot use {file}: {error}", "无法使用 {file}：{error}";
        SaveTooBig => "The save would be larger than 64 MiB, and could not be loaded. export writes the mines alone.",
            "存档会超过 64 MiB，将无法载入。可以用 export 只导出雷的位置。";
        CodeTooBig => "A code holds boards up to 100 x 100. Use save FILE for this one.",
            "分享码最多支持 100 x 100 的棋盘。这一局请用 save 保存成文件。";
        MbfTooBig => "MBF holds boards up to 255 x 255. Export a plain layout instead, such as board.txt.",
            "MBF 最多支持 255 x 255 的棋盘。请改为导出普通布局，例如 board.txt。";
        TooManyRestarts => "This board has been restarted too often to keep for undo. Start a new game.",
            "这个棋盘重来的次数太多，无法再保留撤销记录。请开始新的一局。";
    }
    OffBoard {
        OffBoard { cell: Cell, rows: usize, cols: usize } =>
            "{cell} is off the board: rows are 1 to {rows}, columns 1 to {cols}.",
            "{cell} 不在棋盘上：行是 1 到 {rows}，列是 1 到 {cols}。";
        Swapped { cell: Cell, rows: usize, cols: usize, swapped: String } =>
            "{cell} is off the board: rows are 1 to {rows}, columns 1 to {cols}. The row comes first: did you mean {swapped}?",
            "{cell} 不在棋盘上：行是 1 到 {rows}，列是 1 到 {cols}。先写行再写列：你是想输入 {swapped} 吗？";
        FarOffBoard { word: Typed } =>
            "{word} is far too large: no board has more than 2000 rows or columns.",
            "{word} 太大了：棋盘最多只有 2000 行、2000 列。";
        NoSuchRow { row: usize, rows: usize } => "There is no row {row}: rows are 1 to {rows}.", "没有第 {row} 行：行是 1 到 {rows}。";
        NoSuchColumn { col: usize, cols: usize } =>
            "There is no column {col}: columns are 1 to {cols}.", "没有第 {col} 列：列是 1 到 {cols}。";
    }
    Flagged {
        Flagged { cell: Cell, typed: String } =>
            "{cell} has a flag. To open it, first type: unflag {typed}", "{cell} 插着旗。要打开它，请先输入：unflag {typed}";
    }
    FlagCount {
        FlagsDiffer { cell: Cell, number: u8, flags: usize } =>
            "A chord needs as many flags as the number: {cell} shows {number} and touches {flags}.",
            "周围的旗数与数字相同才能连开：{cell} 是 {number}，周围却有 {flags} 面旗。";
        NoFlagsLeft { flags: usize } =>
            "Not enough flags: under win flags there is one for each mine, {flags} in all. unflag frees one.",
            "旗不够了：win flags 规则下旗和雷一样多，共 {flags} 面。可以用 unflag 收回。";
    }
    NoGame {
        NoGame => "There is no game. Type new to start one, or choose from the menu.", "现在没有游戏。输入 new 开始一局，或从菜单中选择。";
        NotMines => "That is for Minesweeper, and this game is army chess. See help army.", "这是扫雷的命令，现在玩的是军旗。请看 help army。";
        NoArmyGame => "That is for army chess. Type army to start a game.", "这是军旗的命令。输入 army 开始一局。";
        NothingToResume => "There is no unfinished game. Type new to start one.", "没有未完成的游戏。输入 new 开始一局。";
        OpenElsewhere => "That game is open in another mineline. Quit it there, or see games for the others.",
            "这一局正在另一个 mineline 中进行。请先在那边退出，或用 games 查看其他对局。";
    }
    NotStarted {
        NotLaid => "The mines are not laid until the first cell is opened. Open one first.", "打开第一个格子后才会布雷。请先打开一格。";
        NoFirstCell => "A code holds the first cell, so open one first.", "分享码里包含第一个格子，请先打开一格。";
    }
    NotFinished {
        NotFinished => "The figures would give the board away, so they come when the game has ended.",
            "这些数据会泄露棋盘信息，游戏结束后才能查看。";
    }
    GameOver {
        GameOver => "The game is over. Type new, restart, undo or a menu number.", "这一局已经结束。可以输入 new、restart、undo 或菜单编号。";
        NothingToAsk => "That needs a game in play, and this one is over. undo goes back into it.",
            "这条命令只能在对局中使用，而这一局已经结束。可以用 undo 退回去。";
    }
    NothingToUndo {
        NothingToUndo => "There is no move to undo.", "没有可以撤销的操作。";
        NothingToRedo => "There is no move to redo. redo follows undo.", "没有可以重做的操作。redo 要在 undo 之后使用。";
    }
    ExpectFailed {
        WrongState { expected: &'static str, found: &'static str } =>
            "Expected {expected}, but the game's state is {found}.", "预期状态是 {expected}，实际是 {found}。";
        WrongTile { cell: Cell, expected: Typed, found: Seen } =>
            "Expected {expected} at {cell}, but found: {found}.", "预期 {cell} 是 {expected}，实际是：{found}。";
    }
    BadFile {
        CannotRead { file: Typed, cause: std::io::Error } => "Cannot read {file}: {cause}.", "无法读取 {file}：{cause}。";
        CannotWrite { file: Typed, cause: std::io::Error } =>
            "Cannot write {file}: {cause}. Nothing was changed.", "无法写入 {file}：{cause}。原有内容没有改动。";
        BadFile { file: Typed, error: FileError } => "Cannot use {file}: {error}", "无法使用 {file}：{error}";
        NotPlayable { file: Typed } =>
            "{file} is a position, which does not say where the mines are. Use analyze on it.",
            "{file} 是局面文件，里面没有雷的位置。请用 analyze 分析它。";
        NoPosition { file: Typed } =>
            "Cannot use {file}: it lacks the first line of a position, WIDTHxHEIGHTxMINES.",
            "无法使用 {file}：缺少局面文件的首行“宽x高x雷数”。";
        NotAPosition { file: Typed } =>
            "{file} is a game, not a position (WIDTHxHEIGHTxMINES and rows). Use load on it.",
            "{file} 是一局游戏，不是局面文件（首行为“宽x高x雷数”）。请用 load 载入它。";
    }
    FileExists {
        NotASave { file: Typed } =>
            "{file} exists and is not a save that this version wrote. Choose another name, or use save! to overwrite it.",
            "{file} 已存在，而且不是本版本的存档。请换个名字，或用 save! 覆盖它。";
        FileExists { file: Typed } =>
            "{file} exists. Choose another name, or use export! to overwrite it.",
            "{file} 已存在。请换个名字，或用 export! 覆盖它。";
    }
    ImpossiblePosition {
        NumberClashes { cell: Cell } =>
            "No layout fits: the number at {cell} is more than its covered neighbours.",
            "不存在这样的布局：{cell} 的数字比它周围未打开的格子还多。";
        NumbersClash { cells: List<Cell> } =>
            "No layout fits: the numbers at {cells} cannot all be right.", "不存在这样的布局：{cells} 的数字互相矛盾。";
        TotalClashes { mines: Mines, fewest: usize, most: usize } =>
            "No layout fits the total of {mines}: the numbers need at least {fewest} and allow at most {most}.",
            "不存在总共 {mines}的布局：这些数字至少需要 {fewest} 颗，最多容得下 {most} 颗。";
        TotalSkipped { mines: Mines } =>
            "No layout fits: the numbers allow more mines or fewer, but not exactly {mines}.",
            "不存在这样的布局：这些数字允许更多或更少的雷，却不能恰好是 {mines}。";
    }
    NoBoardFound {
        NoBoardFound { cell: Cell } =>
            "No no-guess board was found for a start at {cell}. Try another cell, or a new game with fewer mines or no-guess off.",
            "没有找到从 {cell} 开始的无猜棋盘。请换一个格子，或减少雷数、关闭无猜（no-guess off）后重新开局。";
    }
    IllegalMove {
        ChordOnCovered { cell: Cell } =>
            "{cell} is not open. A chord is played on an open number.", "{cell} 还没打开。连开要用在已打开的数字上。";
        NotAnArmyTurn => "That is a Minesweeper move. In army chess you flip, move or sacrifice.",
            "这是扫雷的操作。军旗里可以 flip（翻棋）、move（走棋）或 sacrifice（自杀）。";
        NotAMinesMove => "That is an army chess turn. In Minesweeper you open, flag or unflag.",
            "这是军旗的操作。扫雷里可以 open（打开）、flag（插旗）或 unflag（取消）。";
        NoOffer => "No draw is on offer. Type draw to offer one.", "对方没有求和。输入 draw 可以求和。";
        Forbidden { rule: Words } => "{rule}", "{rule}";
    }
}

impl Problem {
    pub fn off_board(cell: Cell, size: mineline::Size) -> Self {
        let (rows, cols, swapped) = (size.rows(), size.cols(), Cell::new(cell.col(), cell.row()));
        match size.contains(swapped) {
            true => Self::Swapped { cell, rows, cols, swapped: swapped.to_string() },
            false => Self::OffBoard { cell, rows, cols },
        }
    }
}

impl From<army::TurnError> for Problem {
    fn from(error: army::TurnError) -> Self {
        match error {
            army::TurnError::GameOver => Self::GameOver,
            army::TurnError::OffBoard(cell) => Self::off_board(cell, army::SIZE),
            rule => Self::Forbidden { rule: Box::new(rule) },
        }
    }
}
