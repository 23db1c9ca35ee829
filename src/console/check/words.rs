//! What `--check` says. It is read by beginners, about code that they have just written.

use crate::console::words::{List, Localized, Say, UserText, Words};
use mineline::Cell;
use mineline::check::{Fault, Kind};

words! {
    pub enum CheckNote {
        BadTemplate { text: UserText } =>
            "\"{text}\" is no move. It needs {{row}} or {{row0}}, and {{col}}, {{col0}} or {{letter}}, and no other braces.",
            "“{text}”不是操作的模板。模板里要有 {{row}} 或 {{row0}}，还要有 {{col}}、{{col0}} 或 {{letter}}，不能有别的花括号。";
        BadMines { text: UserText } => "with --check, --mines takes a whole number, not \"{text}\".", "与 --check 同用时，--mines 后面要写整数，不能是“{text}”。";
        NoProgram => "--check needs a program after --, as in: mineline --check -- ./game", "--check 需要在 -- 后面给出程序，例如：mineline --check -- ./game";
        CannotRun { program: UserText } =>
            "cannot run {program}: there is no such program, or it is not executable.\nFor a program in this folder, write ./ before its name.",
            "无法运行 {program}：没有这个程序，或者它不是可执行文件。\n如果程序就在当前文件夹，请在名字前加上 ./";
        Interrupted => "the check was stopped, and so was the program.", "检查已中止，被检查的程序也已停止。";
        Progress { games: usize, boards: usize } => "Checking... games: {games}, distinct boards: {boards}", "正在检查：已玩 {games} 局，{boards} 个不同的棋盘";
        NoBoard =>
            "no covered board appeared: a rectangle of one symbol that is no digit, at least 3 x 3. If the program has a menu, give each answer with --start, as in --start 1.",
            "没有看到全部未打开的棋盘（由同一个非数字的符号组成，至少 3 x 3）。如果程序有菜单，请用 --start 给出每个回答，例如 --start 1。";
        NoMove { line: UserText } =>
            "no move opened a cell on a board that I could read. Say how a move is typed with --open, as in --open \"{{row}},{{col}}\". I typed \"{line}\".",
            "没有一步操作能在可识别的棋盘上打开格子。请用 --open 说明怎样输入，例如 --open \"{{row}},{{col}}\"。刚才输入的是“{line}”。";
        OtherLabels { label: UserText } =>
            "moves opened other cells, but the board's first row is labelled {label}, and --open calls it something else. Use {{row}} if the top row is 1, {{row0}} if it is 0, and {{rowletter}} if it is A. Other orders cannot be checked.",
            "打开的不是指定的格子，但棋盘第一行的行号是 {label}，与 --open 的写法不符。最上面一行是 1 请用 {{row}}，是 0 请用 {{row0}}，是 A 请用 {{rowletter}}；别的编号方式无法检查。";
        NoLabels =>
            "moves opened other cells, but the board has no labels to tell how it counts. If it counts from 0, use --open \"{{row0}} {{col0}}\". If it should count from 1, that is a bug.",
            "打开的不是指定的格子，但棋盘没有行号，看不出它怎样编号。如果从 0 数起，请用 --open \"{{row0}} {{col0}}\"；如果应该从 1 数起，那就是程序的错误。";
        NoBlank =>
            "an open cell with no mine around it looks like a covered one, so the boards cannot be read. Print 0 there.",
            "周围没有雷的已打开格子看起来和未打开的一样，无法识别棋盘。请在这些格子上显示 0。";
        BadInputFailed { status: u64 } =>
            "The last line names no cell of the board, and the program ended with the error status {status}.",
            "最后一行输入的不是棋盘上的格子，程序随即以错误状态 {status} 结束了。";
        TooManyMines { cells: usize } => "--mines is too large for the program's board, which has {cells} cells.", "--mines 太大了，程序的棋盘只有 {cells} 格。";
        PrintedNothing => "The program printed nothing. It may be waiting for more input.", "程序没有任何输出，可能还在等待输入。";
        PrintedForEver => "The program printed that, and went on until it was stopped.", "程序输出了以上内容，而且停不下来，已被强制结束。";
        ThenCrashed => "The program printed that, and crashed.", "程序输出以上内容后崩溃了。";
        ThenExited { status: u64 } => "The program then ended, with status {status}.", "随后程序结束，退出状态为 {status}。";
        ThenWaited => "The program printed that, and waited.", "程序输出以上内容后在等待输入。";
        Finding { kind: &'static str, message: Words } => "{kind}: {message}", "{kind}：{message}";
        Moves { moves: String } => "Moves: {moves}", "操作：{moves}";
        Repeated { line: UserText, times: usize } => "{line} ({times} times)", "{line}（{times} 次）";
        UsualCause { cause: Localized } => "Usual cause: {cause}", "常见原因：{cause}";
        NothingFound => "No fault was found.", "没有发现问题。";
        Found { count: usize } =>
            "Faults found: {count}. On these boards # is covered, . is 0 and * is a mine, and rows and columns count from 1.",
            "发现 {count} 个问题。上面的棋盘里，# 是未打开，. 是 0，* 是雷，行和列都从 1 数起。";
        Checked { games: usize, boards: usize, rows: usize, cols: usize, kinds: List<&'static str> } =>
            "Games: {games}, on {rows} x {cols}. Distinct boards: {boards}.\nChecked: {kinds}.", "共玩 {games} 局，棋盘为 {rows} x {cols}，其中不同的棋盘有 {boards} 个。\n已检查：{kinds}。";
        NotChecked { kinds: List<Localized> } => "Not checked: {kinds}.", "未检查：{kinds}。";
        BoardsRepeat =>
            "The program repeats its boards, so a rare fault may have been missed. If it seeds by the clock, run the check again.",
            "程序的棋盘经常重复，少见的问题可能没有查出来。如果它用时间做种子，可以再检查一次。";
        MoveNotSeen { line: UserText } =>
            "Unclear: \"{line}\" named a safe cell, but I did not see it open. Try that move yourself.", "无法判断：“{line}”指定的是安全格，但没有看到它被打开。请亲自试试这一步。";
        FlagNotSeen { line: UserText } =>
            "Unclear: I saw no flag after \"{line}\". Is --flag right?", "无法判断：输入“{line}”后没有看到旗。请确认 --flag 写得对不对。";
        OtherCellOpened { cell: Cell } => "The last move named {cell}, but the cells in brackets opened.", "最后一步指定的是 {cell}，打开的却是方括号里的格子。";
        WrongTotal { count: usize } => "This board has {count} mines, which is not the number given with --mines.", "这个棋盘有 {count} 个雷，与 --mines 给出的不符。";
        WrongRange { fewest: usize, most: usize } =>
            "This board has {fewest} to {most} mines, so not the number given with --mines.", "这个棋盘有 {fewest} 到 {most} 个雷，与 --mines 给出的不符。";
    }
}

#[rustfmt::skip]
pub(super) fn message(fault: Fault) -> Words {
    Box::new(match fault {
        Fault::OtherCellOpened(cell) => return Box::new(CheckNote::OtherCellOpened { cell }),
        Fault::BadInputFailed(status) => return Box::new(CheckNote::BadInputFailed { status: status.into() }),
        Fault::WrongTotal { fewest, most, .. } if fewest == most => return Box::new(CheckNote::WrongTotal { count: most }),
        Fault::WrongTotal { fewest, most, .. } => return Box::new(CheckNote::WrongRange { fewest, most }),
        Fault::ImpossibleNumbers => Localized("No placing of mines fits the numbers in brackets.", "无论雷怎么放，方括号里的数字都不可能同时成立。"),
        Fault::NumberChanged => Localized("The cells in brackets were open, and the last move changed them.", "方括号里的格子已经打开，最后一步却改变了它们。"),
        Fault::MinesDisagree => Localized("The numbers in brackets do not fit the mines that the program showed at the end.", "方括号里的数字与程序最后显示的雷对不上。"),
        Fault::FloodStopped => Localized("The last move opened an area, but left the cells in brackets covered, although they touch a 0.", "最后一步展开了一片，但方括号里的格子挨着 0，却没有打开。"),
        Fault::FloodLeaked => Localized("The last move also opened the cells in brackets, although no path of 0s leads to them.", "最后一步还打开了方括号里的格子，但它们与这一片 0 并不相连。"),
        Fault::EndedEarly => Localized("The game ended after a safe move, although the cells in brackets were safe and still covered.", "最后一步是安全的，方括号里的安全格也还没打开，游戏却结束了。"),
        Fault::EndedByRepeats => Localized("Naming the open cell in brackets again ended the game, with safe cells still covered.", "重复输入方括号里这个已打开的格子，游戏就结束了，可是还有安全格没打开。"),
        Fault::NoWin => Localized("Every safe cell is open, but the game goes on.", "所有安全格都已打开，游戏却没有结束。"),
        Fault::FlagChangedCells => Localized("Placing a flag changed the cells in brackets, which it should not.", "插旗错误地改变了方括号里的格子。"),
        Fault::FlagEndedGame => Localized("A flag on the mine in brackets ended the game.", "在方括号里的雷上插旗，游戏就结束了。"),
        Fault::FlagVanished => Localized("The flag in brackets was gone after a move elsewhere.", "在别处走了一步之后，方括号里的旗不见了。"),
        Fault::Crashed => Localized("The program crashed on a legal move, at the cell in brackets.", "对方括号里的格子进行正常操作时，程序崩溃了。"),
        Fault::NoAnswer => Localized("A legal move, at the cell in brackets, got no answer in 3 seconds.", "打开方括号里的格子后，程序 3 秒内没有任何回应。"),
        Fault::Endless => Localized("A legal move, at the cell in brackets, made the program print or take memory without end.", "打开方括号里的格子后，程序不停地输出或占用内存。"),
        Fault::BadInputCrashed => Localized("The last line names no cell of the board, and it crashed the program.", "最后一行输入的不是棋盘上的格子，程序因此崩溃了。"),
        Fault::BadInputLooped => Localized("The last line names no cell of the board, and it made the program print for ever.", "最后一行输入的不是棋盘上的格子，程序因此不停地输出。"),
        _ => Localized("The last line names no cell of the board, but it opened the cells in brackets.", "最后一行输入的不是棋盘上的格子，却打开了方括号里的格子。"),
    })
}

#[rustfmt::skip]
pub(super) fn cause(fault: Fault) -> Localized {
    match (fault, fault.kind()) {
        (Fault::FloodStopped, _) => Localized("the flood visits only four neighbours and not all eight, or does not go on from each 0 that it opens.", "展开时只看了上下左右四格，而不是周围八格；或者遇到新的 0 没有继续展开。"),
        (Fault::EndedByRepeats, _) => Localized("the count of opened cells goes up even if the cell was open already. Test that first.", "格子已经打开时，计数仍然加了 1。应当先判断这一格是否打开过。"),
        (Fault::BadInputLooped, _) => Localized("scanf or cin fails on a letter and leaves it unread, so it fails again. Test its result, and skip the rest of the line.", "scanf 或 cin 遇到字母会失败，而字母还留在输入里，于是一直失败。应当检查返回值，并丢弃这一行剩下的内容。"),
        (_, Kind::WrongNumber) => Localized("the count misses one of the eight neighbours, counts one twice, or counts mines outside the printed board.", "数雷时漏了周围八格中的一格、重复数了一格，或者数到了显示范围以外的雷。"),
        (_, Kind::WrongCell) => Localized("row and column are swapped, or one place counts from 0 and another from 1. If the program means to take the column first, say so: --open \"{col} {row}\".", "行和列写反了，或者一处从 0 数起、另一处从 1 数起。如果程序本来就是先输入列，请加上 --open \"{col} {row}\"。"),
        (_, Kind::Flood) => Localized("the flood goes on from a number, or runs through the border around the board. Stop it at the edges.", "遇到数字还在继续展开，或者经过棋盘外面那一圈绕到了别处。应当在边界停下。"),
        (_, Kind::EarlyEnd) => Localized("the test for a win counts a cell twice, or compares with the wrong number.", "判断胜利时把某个格子数了两次，或者比较的数目不对。"),
        (_, Kind::NoWin) => Localized("the count of opened cells misses those that a flood opens, or is compared with the wrong number. If the game is won by flags, give --flag.", "计数时漏掉了展开的格子，或者比较的数目不对。如果游戏要靠插旗获胜，请加上 --flag。"),
        (_, Kind::MineCount) => Localized("a mine is laid on a cell that has one already, or outside the printed board.", "布雷时放到了已经有雷的格子上，或者放到了显示范围以外。"),
        (_, Kind::Flag) => Localized("flagging shares code with opening, or does not test that the cell is covered.", "插旗和打开共用了代码，或者插旗前没有判断这一格是否未打开。"),
        (_, Kind::Crash) => Localized("an index is outside the array, or the flood calls itself without end.", "数组下标越界，或者展开时无限递归。"),
        (_, Kind::Hang) => Localized("the flood visits cells that it has already opened. Mark each cell before you visit its neighbours.", "展开时反复访问已经打开的格子。应当先标记这一格，再访问它周围的格子。"),
        _ => Localized("the input is used before it is tested. Make sure that it is a number, and that it is on the board, and ask again if not.", "没有检查输入就直接使用了。应当先确认它是数字，而且在棋盘范围内，否则就重新提问。"),
    }
}

/// A kind that was not checked, with the likely reason.
#[rustfmt::skip]
pub(super) fn about(kind: Kind) -> Localized {
    match kind {
        Kind::Flood => Localized("flood (none was seen)", "flood（没有见到展开）"),
        Kind::NoWin => Localized("no-win (needs --mines and a won game)", "no-win（需要 --mines，并且赢过一局）"),
        Kind::MineCount => Localized("mine-count (needs --mines and right numbers)", "mine-count（需要 --mines，并且数字正确）"),
        Kind::Flag => Localized("flag (needs --flag)", "插旗（需要 --flag）"),
        _ => Localized(kind.name(), kind.name()),
    }
}
