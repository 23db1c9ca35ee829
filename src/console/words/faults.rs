//! What is wrong with a file, and how one was read.

use super::say::{Say, Voice};
use super::values::{Cells, List, Localized, UserText};
use mineline::formats::{Fault, FileError, Legend, Meaning, Warning};
use std::io::{self, ErrorKind};

/// As `words!`, for the library's [`Fault`]. A value that needs wording itself is given after the
/// pattern, as `name = value`.
macro_rules! fault_words {
    ($($fault:pat $(, $name:ident = $value:expr)? => $en:literal, $zh:literal;)+) => {
        impl Say for Fault {
            fn say(&self, voice: Voice) -> String {
                match self {$(
                    $fault => {
                        $(let $name = $value.say(voice);)?
                        voice.pick(format!($en), format!($zh))
                    }
                )+}
            }
        }
    };
}

fn quote(text: &impl ToString) -> UserText {
    UserText::word(&text.to_string())
}

fault_words! {
    Fault::NoBoard => "there is no board in it. A layout is rows of * and ., and a position is rows of digits and # (see \"help files\").",
        "里面没有棋盘。布局由 * 和 . 组成，局面由数字和 # 组成（见“帮助 文件”）。";
    Fault::Encoding => "the encoding is wrong. Save it as UTF-8, as GBK, or as UTF-16 with a BOM.",
        "编码不对。请保存为 UTF-8、GBK，或带 BOM 的 UTF-16。";
    Fault::UnexpectedChar(c), found = quote(c) => "\"{found}\" is not a cell of this kind of grid.", "“{found}”不是这种棋盘里的格子。";
    Fault::NotOneCell(token), token = quote(token) => "\"{token}\" stands between separators, but a cell is one symbol.", "“{token}”位于分隔符之间，但一格只能是一个符号。";
    Fault::TextBelow => "this is text below the layout. Move it above, or delete it.", "布局下方有多余的文字。请移到上方或删除。";
    Fault::WrongDigit { cell }, cell = cell => "the number at {cell} does not match the mines.", "{cell} 的数字与雷的位置不符。";
    Fault::TathamSave(id), id = UserText::path(id) => "it is a save of Tatham's Mines. Its PARAMS and DESC lines give the board: load {id}",
        "这是 Tatham 扫雷的存档。它的 PARAMS 和 DESC 两行就是棋盘：载入 {id}";
    Fault::EmptyCell => "a cell is left empty. Put . or 0 in each safe cell.", "有格子是空的。没有雷的格子请填 . 或 0。";
    Fault::RowLength { expected, found }, found = Cells(*found) => "this row has {found}, where {expected} were expected.", "这一行有 {found}，应为 {expected} 格。";
    Fault::RowCount { expected, found } => "the number of rows is {found}, where {expected} were expected.", "共有 {found} 行，应为 {expected} 行。";
    Fault::RowNumber { expected } => "this row should start with its number, {expected}.", "这一行应以行号 {expected} 开头。";
    Fault::DamagedRow => "this looks like a damaged row of the grid.", "棋盘的这一行似乎已损坏。";
    Fault::Ambiguous => "its rows can be cut into cells in more than one way. Write . for each blank, and leave out the labels and bars.",
        "各行有不止一种分格方法。请用 . 表示空白格，并去掉行号、列号和竖线。";
    Fault::CoveredOrBlank(c), sign = quote(c) => "\"{sign}\" may be a covered cell, a flag or an open blank.",
        "“{sign}”可能是未打开的格子、旗或空白格。";
    Fault::MineOrSafe(c), sign = quote(c) => "\"{sign}\" may be a mine or a safe cell.", "“{sign}”可能是雷，也可能是安全格。";
    Fault::Coordinates => "it is a list of coordinates, and only a grid can be read. Write rows of * for a mine and . for a safe cell.",
        "这是一份坐标列表，只有棋盘才能读取。请逐行写出棋盘，用 * 表示雷，用 . 表示安全格。";
    Fault::WrongHeader { stated: (rows, cols), found: (found_rows, found_cols) } =>
        "the header says {rows} rows and {cols} columns, but the grid is {found_rows} x {found_cols}.", "开头写的是 {rows} 行 {cols} 列，棋盘却是 {found_rows} x {found_cols}。";
    Fault::TwoBoards => "it holds two boards or more. Keep just one.", "里面有不止一个棋盘。请只保留一个。";
    Fault::PartOfBoard => "this is only a part of a board. \"show all\" prints the whole.", "这只是棋盘的一部分。“显示 全部”可以显示整个棋盘。";
    Fault::NoTotal => "expected a valid line of the form: WIDTHxHEIGHTxMINES", "这一行的格式应为：WIDTHxHEIGHTxMINES";
    Fault::OpenList => "the list lacks its closing bracket.", "列表缺少右括号。";
    Fault::DamagedLink(form) => "this {form} board is damaged or incomplete. Copy the whole of it again.", "这个 {form} 棋盘有误或不完整，请重新完整复制。";
    Fault::TathamWithoutBoard => "this Tatham ID holds no board yet. Copy the game ID after the first click.", "这个 Tatham ID 里还没有棋盘。请点开第一格之后再复制游戏 ID。";
    Fault::TathamOption(option), option = quote(option) => "\"{option}\" in this Tatham ID is not supported. Only a plain layout of square cells can be played.", "不支持这个 Tatham ID 里的“{option}”。只能玩普通的方格棋盘。";
    Fault::BinaryReplay(format) => "it is a binary {format} replay. Convert it to RAWVF, or save its board as MBF, and load that.",
        "这是 {format} 格式的二进制录像。请转换成 RAWVF，或把棋盘另存为 MBF，再载入。";
    Fault::NumbersWithoutMines => "the grid has numbers but no *. A layout has * for a mine, or only 0 and 1, and a position has # for a covered cell.",
        "棋盘里有数字却没有 *。布局用 * 表示雷，或者只用 0 和 1；局面用 # 表示未打开的格子。";
    Fault::TooBig => "a board has at most 2000 rows and 2000 columns.", "棋盘最多只能有 2000 行、2000 列。";
    Fault::NoCells => "the board has no rows or no columns.", "棋盘的行数或列数是 0。";
    Fault::NoSafeCell => "every cell is a mine. At least one must be safe.", "所有格子都是雷，至少要有一格是安全的。";
    Fault::MineCount { stated, found } => "the mine count is given as {stated}, but the board has {found}.", "写明的雷数是 {stated}，棋盘上却有 {found} 颗。";
    Fault::MineOffBoard { cell }, cell = cell => "the mine at {cell} is off the board.", "{cell} 的雷不在棋盘上。";
    Fault::MineRepeated { cell }, cell = cell => "the mine at {cell} is listed twice.", "{cell} 的雷出现了两次。";
    Fault::NotTextOrMbf => "it is not text, and its length is not that of an MBF file with its mine count. If it is a replay, convert it to RAWVF or MBF.",
        "它不是文本；作为 MBF 文件，长度又与雷数不符。如果是录像，请先转换成 RAWVF 或 MBF。";
    Fault::Expected(form) => "expected a valid line of the form: {form}", "这一行的格式应为：{form}";
    Fault::UnknownToken(token), token = quote(token) => "\"{token}\" is not a piece. Pieces are written like R5, B1m2, RF, M, C7 or [B5], and . is an empty square.",
        "“{token}”不是棋子。棋子写作红营、蓝工2、红旗、雷、变7 或 [蓝营]，空位写作 . 。";
    Fault::IllegalMove(command), command = quote(command) => "\"{command}\" cannot be played at that point.", "此处无法执行“{command}”。";
    Fault::Truncated => "the save is cut short: its end marker is missing.", "存档不完整：缺少结束标记。";
    Fault::Edited => "the checksum does not match, so the save was edited or damaged.", "校验和不符，存档被改动过或已损坏。";
    Fault::TextAfterEnd => "there is text after the save's end marker.", "存档的结束标记后面还有内容。";
    Fault::NewerVersion(version) => "it has format version {version}, from a newer mineline. It is left as it is.",
        "它的格式版本是 {version}，来自更新的 mineline。文件未作改动。";
}

impl Say for FileError {
    fn say(&self, voice: Voice) -> String {
        let cause = self.fault.say(voice);
        match self.line {
            Some(line) => {
                voice.pick(format!("line {line}: {cause}"), format!("第 {line} 行：{cause}"))
            }
            None => cause,
        }
    }
}

words! {
    /// Names a file or text that was loaded, and says how it was interpreted.
    pub enum Taken {
        File { file: UserText } => "{file}", "{file}";
        Text => "that board", "这个棋盘";
        As { rows: usize, cols: usize, signs: Option<Box<Taken>> } => "Read as {rows} x {cols}{signs}.", "按 {rows} x {cols} 读取{signs}。";
        Signs { signs: List<Taken> } => ", where {signs}", "，其中{signs}";
        Sign { sign: UserText, meaning: Localized } => "\"{sign}\" is {meaning}", "“{sign}”是{meaning}";
        Space { meaning: Localized } => "a space is {meaning}", "空格是{meaning}";
        Total { mines: usize } => "Took {mines} as the total of mines.", "把 {mines} 当作总雷数。";
        SkippedLine { line: usize } => "Skipped line {line}.", "略过了第 {line} 行。";
        SkippedLines { lines: List<usize> } => "Skipped lines {lines}.", "略过了这些行：{lines}。";
        SkippedAllButLine { line: usize } => "Took the code or link on line {line}, and skipped the other lines.",
            "只读取了第 {line} 行的分享码或链接，其余各行已略过。";
        SkippedEmptyColumn => "Skipped an empty column at the edge. If it has cells, put . or 0 in each.",
            "略过了边上的空列。如果那一列也是格子，请填上 . 或 0。";
        SkippedMoves => "Only the board was read. The replay's moves were skipped.", "只读取了棋盘，录像里的操作已略过。";
    }
}

impl Taken {
    fn sign(sign: char, meaning: Meaning) -> Self {
        let meaning = match meaning {
            Meaning::Mine => Localized("a mine", "雷"),
            Meaning::Safe => Localized("safe", "安全格"),
            Meaning::Flag => Localized("a flag", "旗"),
            Meaning::Covered => Localized("covered", "未打开的格子"),
            _ => Localized("an open blank", "已打开的空白格"),
        };
        if sign == ' ' {
            return Self::Space { meaning };
        }
        Self::Sign { sign: UserText::word(&sign.to_string()), meaning }
    }
}

/// The sentences that tell what the reader of a file decided and skipped.
pub struct Reading(Vec<Taken>);

impl Reading {
    /// `None` if there is nothing to tell.
    pub fn of(warnings: &[Warning]) -> Option<Self> {
        let mut size = None;
        let mut signs = Vec::new();
        let mut skipped = Vec::new();
        let mut sentences = Vec::new();
        for warning in warnings {
            match *warning {
                Warning::InferredSize(inferred) => size = Some(inferred),
                Warning::InferredSymbol(sign, meaning) => signs.push(Taken::sign(sign, meaning)),
                Warning::InferredTotal(mines) => sentences.push(Taken::Total { mines }),
                Warning::SkippedLine(line) => skipped.push(line),
                Warning::SkippedAllButLine(line) => {
                    sentences.push(Taken::SkippedAllButLine { line })
                }
                Warning::SkippedEmptyColumn => sentences.push(Taken::SkippedEmptyColumn),
                Warning::SkippedMoves => sentences.push(Taken::SkippedMoves),
                _ => {}
            }
        }
        if let Some(size) = size {
            let signs = List::of(signs);
            let signs = (!signs.is_empty()).then(|| Box::new(Taken::Signs { signs }));
            sentences.insert(0, Taken::As { rows: size.rows(), cols: size.cols(), signs });
        }
        match skipped[..] {
            [] => {}
            [line] => sentences.push(Taken::SkippedLine { line }),
            _ => sentences.push(Taken::SkippedLines { lines: List::up_to(skipped, 10).with_and() }),
        }
        (!sentences.is_empty()).then_some(Self(sentences))
    }
}

impl Say for Reading {
    fn say(&self, voice: Voice) -> String {
        let sentences: Vec<String> = self.0.iter().map(|sentence| sentence.say(voice)).collect();
        sentences.join(voice.pick(" ", ""))
    }
}

/// The word for each meaning in a legend.
pub const LEGEND_WORDS: [(Meaning, Localized); 5] = [
    (Meaning::Mine, Localized("mine", "雷")),
    (Meaning::Safe, Localized("safe", "安全")),
    (Meaning::Covered, Localized("covered", "未打开")),
    (Meaning::Flag, Localized("flag", "旗")),
    (Meaning::Blank, Localized("blank", "空白")),
];

/// The word for a space in a legend.
pub const LEGEND_SPACE: Localized = Localized("space", "空格");

/// A command with a legend, as the player would type it.
pub struct LegendCommand {
    pub verb: Localized,
    pub legend: Legend,
    /// The file or the text.
    pub source: UserText,
}

impl Say for LegendCommand {
    fn say(&self, voice: Voice) -> String {
        let mut words = vec![self.verb.say(voice)];
        for (meaning, name) in LEGEND_WORDS {
            let name = name.say(voice);
            let visible: String = self.legend.symbols(meaning).filter(|&c| c != ' ').collect();
            if !visible.is_empty() {
                words.push(format!("{name}={}", UserText::word(&visible).say(voice)));
            }
            if self.legend.symbols(meaning).any(|c| c == ' ') {
                words.push(format!("{name}={}", LEGEND_SPACE.say(voice)));
            }
        }
        words.push(self.source.say(voice));
        format!("  {}", words.join(" ").trim_end())
    }
}

/// Common I/O errors get our own words, as the system's differ by platform and are not translated.
impl Say for io::Error {
    fn say(&self, voice: Voice) -> String {
        let (en, zh) = match self.kind() {
            ErrorKind::NotFound => ("no such file or folder", "文件或文件夹不存在"),
            ErrorKind::PermissionDenied => ("permission denied", "没有权限"),
            ErrorKind::IsADirectory => ("it is a folder", "它是一个文件夹"),
            ErrorKind::NotADirectory | ErrorKind::AlreadyExists => {
                ("a file stands where a folder should be", "路径中有一级是文件，不是文件夹")
            }
            ErrorKind::Unsupported => ("it is not a regular file", "它不是普通文件"),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => ("the disk is full", "磁盘已满"),
            ErrorKind::BrokenPipe => ("nothing reads from the pipe", "管道的另一端已关闭"),
            ErrorKind::FileTooLarge => ("the file would be too large", "文件太大"),
            ErrorKind::ReadOnlyFilesystem => ("the disk is read-only", "磁盘是只读的"),
            ErrorKind::InvalidFilename | ErrorKind::InvalidInput => {
                ("the name is not valid", "文件名无效")
            }
            _ => return self.to_string(),
        };
        voice.pick(en, zh).to_owned()
    }
}
