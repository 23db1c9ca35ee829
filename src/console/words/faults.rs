//! What is wrong with a file.

use super::say::{Say, Voice};
use super::values::{Cells, Typed};
use mineline::Cell;
use mineline::formats::{Fault, FileError};
use std::io::{self, ErrorKind};

words! {
    pub enum Cause {
        OnLine { line: usize, cause: Box<Cause> } => "line {line}: {cause}", "第 {line} 行：{cause}";
        NoBoard => "there is no board in it. A layout is rows of * and . (see help files).",
            "里面没有棋盘。布局文件是由 * 和 . 组成的若干行（见 help files）。";
        Encoding => "the encoding is wrong. Save it as UTF-8, or as UTF-16 with a BOM.",
            "编码不对。请保存为 UTF-8，或带 BOM 的 UTF-16。";
        UnexpectedChar { found: Typed } => "\"{found}\" is not a cell of this kind of grid.", "“{found}”不是这种棋盘里的格子。";
        EmptyCell => "a cell is left empty. Put . or 0 in each safe cell.", "有格子是空的。没有雷的格子请填 . 或 0。";
        RowLength { expected: usize, found: Cells } => "this row has {found}, where {expected} were expected.", "这一行有 {found}，应为 {expected} 格。";
        RowCount { expected: usize, found: usize } => "the number of rows is {found}, where {expected} were expected.", "共有 {found} 行，应为 {expected} 行。";
        RowNumber { expected: usize } => "this row should start with its number, {expected}.", "这一行应以行号 {expected} 开头。";
        DamagedRow => "this looks like a damaged row of the grid.", "这一行像是棋盘中损坏的一行。";
        Ambiguous => "the grid can be read in two ways, as its digits may be cells or row and column numbers. Write it with * and . alone.",
            "棋盘有两种读法：这些数字可能是格子，也可能是行号或列号。请只用 * 和 . 来写。";
        NumbersWithoutMines => "the grid has numbers but no *. Use * for a mine, or only 0 and 1.",
            "棋盘里有数字却没有 *。请用 * 表示雷，或者只用 0 和 1。";
        TooBig => "a board has at most 2000 rows and 2000 columns.", "棋盘最多只能有 2000 行、2000 列。";
        NoCells => "the board has no rows or no columns.", "棋盘的行数或列数是 0。";
        NoSafeCell => "every cell is a mine. At least one must be safe.", "所有格子都是雷，至少要有一格是安全的。";
        MineCount { stated: usize, found: usize } => "the mine count is given as {stated}, but the board has {found}.", "写明的雷数是 {stated}，棋盘上却有 {found} 颗。";
        MineOffBoard { cell: Cell } => "the mine at {cell} is off the board.", "{cell} 的雷不在棋盘上。";
        MineRepeated { cell: Cell } => "the mine at {cell} is listed twice.", "{cell} 的雷出现了两次。";
        NotTextOrMbf => "it is not text, and its length is not that of an MBF file with its mine count.",
            "它不是文本；作为 MBF 文件，长度又与雷数不符。";
        Expected { form: &'static str } => "expected a valid line of the form: {form}", "这里应是如下形式的一行：{form}";
        UnknownToken { token: Typed } => "\"{token}\" is not a piece. Pieces are written like R5, B1m2, RF, M, C7 or [B5], and . is an empty square.",
            "“{token}”不是棋子。棋子写作 R5、B1m2、RF、M、C7 或 [B5]，空位写作 . 。";
        IllegalMove { command: Typed } => "\"{command}\" cannot be played at that point.", "此处无法执行“{command}”。";
        Truncated => "the save is cut short: its end marker is missing.", "存档不完整：缺少结束标记。";
        Edited => "the checksum does not match, so the save was edited or damaged.", "校验和不符，存档被改动过或已损坏。";
        TextAfterEnd => "there is text after the save's end marker.", "存档的结束标记后面还有内容。";
        NewerVersion { version: u64 } => "it has format version {version}, from a newer mineline. It is left as it is.",
            "它的格式版本是 {version}，来自更新的 mineline。文件未作改动。";
    }
}

impl Say for FileError {
    fn say(&self, voice: Voice) -> String {
        let cause = match self.fault.clone() {
            Fault::NoBoard => Cause::NoBoard,
            Fault::Encoding => Cause::Encoding,
            Fault::UnexpectedChar(c) => {
                Cause::UnexpectedChar { found: Typed::word(&c.to_string()) }
            }
            Fault::EmptyCell => Cause::EmptyCell,
            Fault::RowLength { expected, found } => {
                Cause::RowLength { expected, found: Cells(found) }
            }
            Fault::RowCount { expected, found } => Cause::RowCount { expected, found },
            Fault::RowNumber { expected } => Cause::RowNumber { expected },
            Fault::DamagedRow => Cause::DamagedRow,
            Fault::Ambiguous => Cause::Ambiguous,
            Fault::NumbersWithoutMines => Cause::NumbersWithoutMines,
            Fault::TooBig => Cause::TooBig,
            Fault::NoCells => Cause::NoCells,
            Fault::NoSafeCell => Cause::NoSafeCell,
            Fault::MineCount { stated, found } => Cause::MineCount { stated, found },
            Fault::MineOffBoard(cell) => Cause::MineOffBoard { cell },
            Fault::MineRepeated(cell) => Cause::MineRepeated { cell },
            Fault::NotTextOrMbf => Cause::NotTextOrMbf,
            Fault::Expected(form) => Cause::Expected { form },
            Fault::UnknownToken(token) => Cause::UnknownToken { token: Typed::word(&token) },
            Fault::IllegalMove(command) => Cause::IllegalMove { command: Typed::word(&command) },
            Fault::Truncated => Cause::Truncated,
            Fault::Edited => Cause::Edited,
            Fault::TextAfterEnd => Cause::TextAfterEnd,
            Fault::NewerVersion(version) => Cause::NewerVersion { version },
        };
        match self.line {
            Some(line) => Cause::OnLine { line, cause: Box::new(cause) }.say(voice),
            None => cause.say(voice),
        }
    }
}

/// The system's own texts differ between platforms and are not translated.
impl Say for io::Error {
    fn say(&self, voice: Voice) -> String {
        let (en, zh) = match self.kind() {
            ErrorKind::NotFound => ("no such file or folder", "文件或文件夹不存在"),
            ErrorKind::PermissionDenied => ("permission denied", "没有权限"),
            ErrorKind::IsADirectory => ("it is a folder", "它是一个文件夹"),
            ErrorKind::NotADirectory | ErrorKind::AlreadyExists => {
                ("a file stands where a folder should be", "路径中应是文件夹的地方是一个文件")
            }
            ErrorKind::Unsupported => ("it is not a regular file", "它不是普通文件"),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => ("the disk is full", "磁盘已满"),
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
