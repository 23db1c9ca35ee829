//! The text around the options in `--help`, the man page and the shell completions.

use crate::console::shell;
use crate::console::words::Lang;
use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};
use std::io::{self, Write};

const CHINESE_HELP: &str = "\
扫雷和两国军旗，可以交互游玩，也可以用脚本运行。

用法：mineline [选项] [SCRIPT]...

{all-args}

示例：
  mineline --level 高级 --no-guess         玩一局只靠推理就能获胜的棋盘
  mineline --seed 1 -e '打开 3 4' -e 提示  把两行命令当作脚本运行
  mineline --test checks                   把文件夹里的脚本当作测试运行

进入游戏后可以输入“帮助”。格子先写行再写列，都从 1 数起：打开 3 4
退出状态：正常为 0，脚本中有命令被拒绝为 1，选项、文件或输出有误为 2。
";

const EXAMPLES: [(&str, &str); 3] = [
    ("mineline --level expert --no-guess", "Play a board that logic can win"),
    ("mineline --seed 1 -e 'open 3 4' -e hint", "Run two lines as a script"),
    ("mineline --test checks", "Run a folder of scripts as tests"),
];

const AT_THE_PROMPT: &str =
    "At the prompt, type \"help\". Cells are row, then column, from 1: open 3 4";

const EXIT_STATUS: &str = "0, or 1 if a script had a rejected line, or 2 for wrong options, \
    files that cannot be read or output that cannot be written.";

const FILES: [(&str, &str); 3] = [
    (
        "~/.local/share/mineline",
        "The player's games, results and settings. A script never reads or writes them. \
        Deleting the folder clears them all.",
    ),
    ("~/Library/Application Support/mineline", "The same folder on macOS."),
    ("%APPDATA%\\mineline", "The same folder on Windows."),
];

const ENVIRONMENT: [(&str, &str); 6] = [
    ("MINELINE_HOME", "The folder for the player's data, in place of the usual one."),
    ("XDG_DATA_HOME", "Takes the place of ~/.local/share."),
    ("LANGUAGE, LC_ALL, LC_MESSAGES, LANG", "The language, until the player sets one."),
    ("LC_ALL, LC_CTYPE, LANG", "The encoding. Unless it is UTF-8, the default is English."),
    ("NO_COLOR", "If set and not empty, --color auto gives no colour."),
    (
        "TERM",
        "With dumb, emacs or cons25, the screen scrolls and has no colour or mouse. \
        With linux, the default is English.",
    ),
];

pub(super) fn with_help_page(command: Command, lang: Lang) -> Command {
    if lang == Lang::Zh {
        return command.help_template(CHINESE_HELP);
    }
    let examples = EXAMPLES.map(|(line, purpose)| format!("  {line:41}{purpose}\n")).concat();
    command
        .about("Minesweeper and army chess, at a prompt or from a script")
        .after_help(format!("Examples:\n{examples}\n{AT_THE_PROMPT}\nExit status: {EXIT_STATUS}"))
}

pub(super) fn print_completions(mut command: Command, shell: Shell) -> io::Result<()> {
    // The generator panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, env!("CARGO_PKG_NAME"), &mut script);
    io::stdout().write_all(&script)
}

pub(super) fn print_man(command: Command) -> io::Result<()> {
    // The text around the options in `--help` would run together as one paragraph, so it gets sections of its own.
    let command = command
        .after_help(None)
        .long_about(AT_THE_PROMPT)
        .override_usage("mineline [OPTIONS] [SCRIPT]...");
    let mut page = Vec::new();
    // Section 6 is for games.
    Man::new(command).section("6").render(&mut page)?;
    let mut ending = Roff::new();
    let commands = shell::entries().map(|entry| (entry.usage.0, entry.about.0));
    add_list(&mut ending, "COMMANDS", commands);
    ending.control("SH", ["EXIT STATUS"]).text([roman(EXIT_STATUS)]);
    add_list(&mut ending, "ENVIRONMENT", ENVIRONMENT);
    add_list(&mut ending, "FILES", FILES);
    add_list(&mut ending, "EXAMPLES", EXAMPLES);
    ending.to_writer(&mut page)?;
    io::stdout().write_all(&page)
}

/// Adds a section that lists terms, each with its description.
fn add_list<'a>(page: &mut Roff, title: &str, items: impl IntoIterator<Item = (&'a str, &'a str)>) {
    page.control("SH", [title]);
    for (term, description) in items {
        page.control("TP", []).text([bold(term)]).text([roman(description)]);
    }
}
