//! Why a line is rejected. Each message names the cause and what would work.

use super::code::Code;
use super::faults::Taken;
use super::notes::Note;
use super::say::{Say, Words};
use super::values::{Column, CommandText, Lines, List, Localized, TypedCell, UserText};
use super::vocabulary::{Term, Word};
use mineline::Cell;
use mineline::formats::FileError;

/// Why a line was rejected: an error code and a message, from [`Refusal`] or from a game.
pub struct Problem {
    pub code: Code,
    pub words: Words,
}

problems! {
    pub enum Refusal;
    UnknownCommand {
        Unknown { word: UserText } =>
            "Unknown command \"{word}\". Type \"help\" to see what works.",
            "没有“{word}”这条命令。输入“帮助”查看玩法。";
        Misspelt { word: UserText, nearest: &'static str } =>
            "Unknown command \"{word}\". Did you mean \"{nearest}\"?",
            "没有“{word}”这条命令。你是想输入“{nearest}”吗？";
        SettingAlone { word: UserText } =>
            "\"{word}\" is a setting. Type \"set\" before it, and a value after it.",
            "“{word}”是一项设置。请在前面加上“设置”，后面写上它的值。";
    }
    BadArguments {
        Missing { usage: Localized } => "Something is missing. Type: {usage}", "命令不完整。用法：{usage}";
        Unexpected { word: UserText, usage: Localized } =>
            "\"{word}\" does not belong here. Type: {usage}", "这里不能用“{word}”。用法：{usage}";
        TwoMeanings { symbol: UserText } => "The legend gives \"{symbol}\" two meanings. Keep one.", "图例给“{symbol}”指定了两种含义，请只保留一种。";
        Twice { word: UserText } => "\"{word}\" repeats a choice. Give each one once.",
            "“{word}”与前面的内容重复，每项只能指定一次。";
        NotANumber { word: UserText, usage: Localized } =>
            "\"{word}\" is not a number. Type: {usage}", "“{word}”不是数字。用法：{usage}";
        Negative { word: UserText } =>
            "{word} is negative. Rows and columns count from 1.", "{word} 是负数。行和列都从 1 数起。";
        Fraction { word: UserText } =>
            "{word} is not a whole number. Put a space between numbers, as in 3 4.",
            "{word} 不是整数。数字之间请用空格隔开，例如 3 4。";
        NoColumn { row: usize, example: TypedCell } =>
            "Row {row} has no column. A cell is a row and a column, as in \"{example}\".",
            "第 {row} 行后面缺少列号。格子要写成行和列，例如“{example}”。";
        NoSuchLetter { word: UserText } =>
            "\"{word}\" is not a cell. Write a row and a column's letter, as in 12q. No column is l: after k comes m.",
            "“{word}”不是格子。请写行号加列字母，例如 12q。列字母里没有 l：k 之后是 m。";
        MiswrittenCell { cell: String } =>
            "A column's letter comes right after the row. Did you mean \"{cell}\"?",
            "列字母要紧跟在行号后面。你是想输入“{cell}”吗？";
        VerbLast { verb: CommandText, cell: TypedCell } =>
            "The verb comes before the cell. Did you mean \"{verb} {cell}\"?", "命令要写在格子前面。你是想输入“{verb} {cell}”吗？";
        RowAndColumn { cell: TypedCell } =>
            "A cell is a row and a column, with a space between them. Did you mean \"{cell}\"?", "格子要写成行和列，中间用空格隔开。你是想输入“{cell}”吗？";
        OrCell { problem: Words, cell: String } =>
            "{problem} If the letter is a column, it comes after the row: {cell}",
            "{problem}如果这个字母是指列，请把它写在行号后面：{cell}";
        OneCell { word: UserText } => "\"{word}\" names several cells, and this takes one.", "“{word}”是多个格子，这里只能写一个。";
        CellTwice { word: UserText, cell: String } =>
            "\"{word}\" names {cell} twice, so it may be a slip.", "“{word}”里有两个 {cell}，可能是打错了。";
        MissingSpace { word: UserText, cell: String, meant: UserText } =>
            "\"{word}\" names {cell} twice. Did you mean \"{meant}\"?", "“{word}”里有两个 {cell}。你是想输入“{meant}”吗？";
        NoSuchStep { step: usize, steps: usize } => "There is no step {step}: this game has steps 0 to {steps}.", "没有第 {step} 步：本局只有第 0 到 {steps} 步。";
        NoSteps => "The number of steps is 1 or more.", "步数至少是 1。";
        BadSeed { word: UserText } =>
            "\"{word}\" is not a seed. A seed is a whole number from 0 to 18446744073709551615.",
            "“{word}”不能用作种子。种子是 0 到 18446744073709551615 之间的整数。";
        BadValue { name: Term, word: UserText, values: List<Term> } =>
            "\"{name}\" cannot be \"{word}\". It can be: {values}.", "“{name}”不能设为“{word}”。可选：{values}。";
        NoValue { name: Term, values: List<Term> } =>
            "\"{name}\" needs a value. It can be: {values}.", "“{name}”后面需要一个值。可选：{values}。";
        NoSuchSetting { word: UserText, names: List<Term> } =>
            "There is no setting \"{word}\". There are: {names}.", "没有“{word}”这项设置。可以设置：{names}。";
        DidYouMean { word: UserText, nearest: &'static str } =>
            "\"{word}\" does not belong here. Did you mean \"{nearest}\"?", "这里不能用“{word}”。你是想输入“{nearest}”吗？";
        NoSuchTopic { word: UserText } =>
            "There is no help on \"{word}\". Type \"help all\" for the commands and topics.",
            "没有关于“{word}”的帮助。输入“帮助 全部”查看命令和主题。";
        NoGuessUnprotected =>
            "\"no-guess\" cannot go with \"first any\". Use \"first opening\", \"first safe\" or \"no-guess off\".",
            "“无猜”不能与“首格 任意”同用。请改用“首格 空白”“首格 安全”或“无猜 关”。";
        LoneNumber { example: TypedCell } => "A cell needs a row and a column, as in \"{example}\".", "格子要写成行和列，例如“{example}”。";
        RunTogether { number: usize, cell: TypedCell } =>
            "{number} is one number, and a cell needs two. Did you mean \"{cell}\"?", "{number} 只是一个数，格子要写成行和列。你是想输入“{cell}”吗？";
        LoneChoice { word: UserText, example: TypedCell } =>
            "A cell needs a row and a column, as in \"{example}\". For menu choice {word}, type \"menu\" first.",
            "格子要写成行和列，例如“{example}”。想选菜单第 {word} 项，请先输入“菜单”。";
        NotInList { number: usize } =>
            "The list has no game at {number}. For the menu's choices, type \"menu\" first.", "列表的第 {number} 项没有对局。想选菜单项，请先输入“菜单”。";
        NoSuchChoice { word: UserText, last: usize } =>
            "There is no choice {word}. Choose 1 to {last}, or 0 to quit.",
            "没有第 {word} 项。请选 1 到 {last}，或输入 0 退出。";
        HashIsComment => "A # with words after it starts a comment. For a covered cell, write \"covered\".", "# 后面有文字时是注释的开头。未打开的格子请写“未打开”。";
        NeedsRows => "The rows of the board must follow, on the lines below.", "棋盘的各行要写在下面几行。";
        CommandInRows { line: UserText } =>
            "\"{line}\" is a command. Put an empty line between it and the rows above.", "“{line}”是一条命令。请在它和上面的棋盘之间空一行。";
        NestedTooDeep => "\"expect error\" is nested too deeply.", "“预期 错误”嵌套得太深了。";
        OpenQuote => "The file name lacks its closing quote.", "文件名缺少右引号。";
        NoSuchPastGame { number: usize, count: usize } =>
            "There is no past game {number}: the last is number {count}. \"games past\" lists them.",
            "没有第 {number} 局历史对局。请选 1 到 {count}，可用“对局 历史”查看。";
        NoSuchGame { number: usize, count: usize } =>
            "There is no unfinished game {number}: the last is number {count}. \"games\" lists them.",
            "没有第 {number} 局未完成的游戏。请选 1 到 {count}，可用“对局”查看。";
    }
    BadEncoding {
        BadEncoding =>
            "This line is not valid text: its encoding is wrong. Save it as UTF-8, as GBK, or as UTF-16 with a BOM.",
            "这一行的编码不对，无法识别。请保存为 UTF-8、GBK，或带 BOM 的 UTF-16。";
    }
    TooBig {
        ScriptTooBig => "A script cannot name so many clicks. Use \"save FILE\" for this game.", "点击次数太多，脚本写不下。请改用“保存 文件”。";
        RowsTooBig => "The lines of this command are longer than 64 MiB, the most that is read.", "这条命令的各行加起来超过了 64 MiB 的上限。";
        TooManyCells => "The line names more cells than any board has. Split it into several.", "这一行写的格子太多了，请拆成几行。";
        LineTooLong => "The line is longer than 64 KiB. Split it into several.", "这一行超过了 64 KiB，请拆成几行。";
        FileTooBig { file: UserText } => "{file} is larger than 64 MiB, the most that is read.", "{file} 超过了 64 MiB 的上限。";
        BoardInFileTooBig { file: Taken, error: Box<FileError> } => "Cannot use {file}: {error}", "无法使用 {file}：{error}";
        SaveTooBig => "The save would be larger than 64 MiB, and could not be loaded. \"export\" writes the mines alone.",
            "存档会超过 64 MiB，将无法载入。可以改用“导出”，只保留雷的位置。";
    }
    OffBoard {
        OffBoard { cell: Cell, rows: usize, first: Column, last: Column } =>
            "{cell} is off the board: rows are 1 to {rows}, columns {first} to {last}.",
            "{cell} 不在棋盘上：行是 1 到 {rows}，列是 {first} 到 {last}。";
        Swapped { cell: Cell, rows: usize, first: Column, last: Column, swapped: TypedCell } =>
            "{cell} is off the board: rows are 1 to {rows}, columns {first} to {last}. The row comes first: did you mean \"{swapped}\"?",
            "{cell} 不在棋盘上：行是 1 到 {rows}，列是 {first} 到 {last}。先写行再写列：你是想输入“{swapped}”吗？";
        FarOffBoard { word: UserText } =>
            "{word} is far too large: no board has more than 2000 rows or columns.",
            "{word} 太大了：棋盘最多只有 2000 行、2000 列。";
        NoSuchRow { row: usize, rows: usize } => "There is no row {row}: rows are 1 to {rows}.", "没有第 {row} 行：行是 1 到 {rows}。";
        NoSuchColumn { col: Column, first: Column, last: Column } =>
            "There is no column {col}: columns are {first} to {last}.", "没有第 {col} 列：列是 {first} 到 {last}。";
    }
    NoGame {
        NoArmyGame => "That is for army chess. Type \"army\" to start a game.", "这是军旗的命令。输入“军旗”开始一局。";
        NotMines => "That is for Minesweeper, and this game is army chess. See \"help army\".", "这是扫雷的命令，现在玩的是军旗。请看“帮助 军旗”。";
        NoGame => "There is no game. Type \"new\" to start one, or choose from the menu.", "还没有开始游戏。输入“新局”开始一局，或从菜单中选择。";
        NothingToResume => "There is no unfinished game. Type \"new\" to start one.", "没有未完成的游戏。输入“新局”开始一局。";
        NoPastGames => "There is no past game. Games that end at the prompt are kept.", "还没有历史对局。交互游戏中结束的对局会自动保留。";
        PastGameGone => "That game is damaged, gone, or from a newer mineline. \"games past\" lists the others.",
            "这一局已损坏、不存在，或来自更新的 mineline。可用“对局 历史”查看其他对局。";
        NotResumed => "That game is damaged or gone. \"games\" lists the others.", "这一局已损坏或不存在。可用“对局”查看其他对局。";
        CopyOfOpenGame => "This is from a game that is open in another mineline. Finish or quit it there first.",
            "这来自一局正在另一个 mineline 中进行的游戏。请先在那边玩完或退出。";
        OpenElsewhere => "That game is open in another mineline. Quit it there, or see \"games\" for the others.",
            "这一局正在另一个 mineline 中进行。请先在那边退出，或用“对局”查看其他对局。";
    }
    GameOver {
        PastGameIsFixed => "A past game cannot be changed. Type \"resume\" or \"new\" to play.", "历史对局不能改动。想玩的话请输入“继续”或“新局”。";
        GameOver => "The game is over. Type \"new\", \"restart\", \"undo\" or a menu number.", "这一局已经结束。可以输入“新局”“重来”“撤销”或菜单编号。";
    }
    IllegalMove {
        NotAMinesMove => "That is an army chess turn. In Minesweeper you \"open\", \"flag\" or \"unflag\".",
            "这是军旗的操作。扫雷里可以“打开”“插旗”或“取消”。";
        NoDrawHere => "That answers the offer of a draw in army chess. Type \"help\" for what works here.",
            "这是军旗里答复求和的命令。输入“帮助”查看现在能用的命令。";
        OnlyAPosition => "This is a position, which has no mines until you make a move on it. You can ask \"hint\", \"why\" or \"odds\" about it.",
            "这只是一个局面，走了第一步才会布雷。可以用“提示”“为什么”“概率”提问。";
        NotAnArmyTurn => "That is a Minesweeper move. In army chess you \"flip\", \"move\" or \"sacrifice\".",
            "这是扫雷的操作。军旗里可以“翻棋”“走棋”或“自杀”。";
        NothingToWrite => "Only a game can be written that way, and this is none. \"new\" starts one.", "只有对局才能这样保存，现在不是对局。可以用“新局”开始一局。";
        DroppedHeldLine { line: UserText } => "\"{line}\" was held back, and was not played.", "“{line}”被拦下，没有执行。";
        LookingBack => "You were looking back, so that was not played. This is the game as it stands.",
            "刚才是在回看，所以这一步没有执行。现在已回到对局。";
    }
    NotInPlay {
        NothingToAsk => "That needs a game in play, and this one is over. \"undo\" goes back into it.",
            "这条命令只能在对局中使用，而这一局已经结束。可以用“撤销”退回去。";
    }
    NothingToUndo {
        NothingToUndo => "There is no move to undo.", "没有可以撤销的操作。";
        NothingToRedo => "There is no move to redo. \"redo\" follows \"undo\".", "没有可以重做的操作。“重做”要在“撤销”之后使用。";
    }
    ExpectFailed {
        WrongFlags { expected: usize, found: usize } => "Expected {expected} as the count of flags, but found {found}.", "预期有 {expected} 面旗，实际有 {found} 面。";
        AfterQuit => "This line comes after \"quit\", so it would never run.", "这一行在“退出”之后，永远不会执行。";
        NoFlagsHere => "Expected a count of flags, but this game has none to count.", "预期的是旗数，但这个游戏不能插旗。";
        WrongRows { expected: usize, found: usize } => "Expected {expected} as the count of rows, but the board has {found}.", "预期有 {expected} 行，棋盘实际有 {found} 行。";
        WrongColumns { row: usize, expected: usize, found: usize } =>
            "Expected {expected} as the count of cells in row {row}, but the board has {found}.", "预期第 {row} 行有 {expected} 格，棋盘实际有 {found} 格。";
        WrongBoard { count: usize, cells: List<Note> } => "Cells that differ: {count}. {cells}.", "有 {count} 格不符：{cells}。";
        NotRejected { expected: &'static str } => "Expected the error {expected}, but the line was accepted.", "预期出现错误 {expected}，但这一行被接受了。";
        WrongError { expected: &'static str, found: &'static str, message: Words } =>
            "Expected the error {expected}, but got {found}: {message}", "预期出现错误 {expected}，实际是 {found}：{message}";
        WrongState { expected: Word, found: Term } =>
            "Expected {expected}, but the game's state is {found}.", "预期状态是“{expected}”，实际是“{found}”。";
        WrongTile { cell: Cell, expected: Word, found: String } =>
            "Expected {expected} at {cell}, but found: {found}.", "预期 {cell} 是“{expected}”，实际是：{found}。";
    }
    BadFile {
        CannotRead { file: UserText, cause: std::io::Error } => "Cannot read {file}: {cause}.", "无法读取 {file}：{cause}。";
        StdinInUse => "Cannot read a board from standard input, since the commands come from there. Name a file, or give the commands with -e.",
            "命令来自标准输入，所以不能再从那里读取棋盘。请指定文件，或用 -e 给出命令。";
        PipeAtPrompt { file: UserText } => "{file} is a pipe, which could keep the prompt waiting for ever. Only a script can write to one.",
            "{file} 是管道，可能会让游戏一直等待。只有脚本可以写入管道。";
        BinaryOutput => "That format is not text, so it cannot be printed. Name a file.", "这种格式不是文本，不能直接输出。请指定文件。";
        CannotStream { file: UserText, cause: std::io::Error } => "Cannot write {file}: {cause}.", "无法写入 {file}：{cause}。";
        BrokenScript { cause: std::io::Error } => "cannot read the script: {cause}", "无法读取脚本：{cause}";
        CannotWrite { file: UserText, cause: std::io::Error } =>
            "Cannot write {file}: {cause}. Nothing was changed.", "无法写入 {file}：{cause}。原有内容没有改动。";
        BadFile { file: Taken, error: Box<FileError> } => "Cannot use {file}: {error}", "无法使用 {file}：{error}";
        NeedsLegend { file: Taken, error: Box<FileError>, commands: Lines } =>
            "Cannot use {file}: {error} A legend can say what the symbols mean:\n{commands}", "无法使用 {file}：{error}可以用图例说明各符号的含义：\n{commands}";
        IsAScript { file: UserText } =>
            "{file} is a script, not a board. To run it, leave mineline and type: mineline {file}", "{file} 是脚本，不是棋盘。要运行它，请退出后输入：mineline {file}";
        NotAPosition { file: Taken } =>
            "Cannot analyse {file}: it is a game, not a position with open numbers and covered cells. \"load\" plays it.",
            "无法分析 {file}：这是一局游戏，不是由数字和未打开格子组成的局面。想玩这一局，请用“载入”。";
    }
    FileExists {
        NameTaken { file: UserText } => "{file} exists. Choose another name, or use \"script!\" to overwrite it.",
            "{file} 已存在。请换个名字，或用“生成脚本!”覆盖。";
        NotThisGamesSave { file: UserText } =>
            "{file} exists and is not an earlier save of this game. Choose another name, or use \"save!\" to overwrite it.",
            "{file} 已存在，而且不是本局早先的存档。请换个名字，或用“保存!”覆盖它。";
        FileExists { file: UserText } =>
            "{file} exists. Choose another name, or use \"export!\" to overwrite it.",
            "{file} 已存在。请换个名字，或用“导出!”覆盖它。";
    }
}

impl Problem {
    /// Fails if `cell` is off a board of this size.
    pub fn unless_on_board(cell: Cell, size: mineline::Size) -> Result<(), Self> {
        if size.contains(cell) { Ok(()) } else { Err(Self::off_board(cell, size)) }
    }

    pub fn off_board(cell: Cell, size: mineline::Size) -> Self {
        let rows = size.rows();
        let first = Column(1);
        let last = Column(size.cols());
        let swapped = Cell::new(cell.col(), cell.row());
        if size.contains(swapped) {
            Refusal::Swapped { cell, rows, first, last, swapped: TypedCell(swapped) }.into()
        } else {
            Refusal::OffBoard { cell, rows, first, last }.into()
        }
    }
}
