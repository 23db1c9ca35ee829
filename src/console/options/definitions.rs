//! Every option, with its help in both languages. Those of settings come from their rows.

use super::pages;
use crate::console::settings::DEFINITIONS;
use crate::console::words::{Lang, Localized, Voice, vocabulary};
use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Arg, ArgAction, ArgGroup, Command, ValueHint, value_parser};
use mineline::mines::Level;
use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;

#[rustfmt::skip]
pub(super) fn command(lang: Lang) -> Command {
    let voice = Voice::from(lang);
    let say = |en, zh| voice.pick(en, zh);
    let command = Command::new(env!("CARGO_PKG_NAME"))
        .version(env!("CARGO_PKG_VERSION"))
        .args_override_self(true)
        .disable_help_flag(true)
        .disable_version_flag(true)
        .term_width(80)

        .next_help_heading(say("Games", "开局"))
        .arg(choice("level", "LEVEL", Level::ALL.iter().map(|level| level.name()), lang)
            .help(say("Start this game at once", "直接开始一局：初级、中级、高级"))
            .conflicts_with_all(["rows", "load"]))
        .arg(with_value("rows", "R")
            .help(say("Start a custom game at once, with --cols and --mines", "直接开始自定义的一局，还需要 --cols 和 --mines"))
            .requires_all(["cols", "mines"])
            .conflicts_with("load"))
        .arg(with_value("cols", "C")
            .help(say("Its columns", "自定义的列数"))
            .requires("rows"))
        .arg(with_value("mines", "M")
            .help(say("Its mines, or their share of the cells, such as 20%", "自定义的雷数，也可以写成 20%"))
            .requires("board"))
        .group(ArgGroup::new("board").args(["rows", "check"]))
        .arg(with_value("load", "FILE")
            .help(say("Start with this save, layout or deal; - is standard input", "载入存档、布局或军旗布局；- 是标准输入"))
            .value_parser(value_parser!(PathBuf))
            .value_hint(ValueHint::FilePath))
        .arg(with_value("seed", "N")
            .help(say("The first game's seed; each later game takes the next number", "第一局的种子；以后每局加 1"))
            .value_parser(value_parser!(u64)))

        .next_help_heading(say("Rules", "规则"))
        .args(setting_options(true, lang))

        .next_help_heading(say("Scripts", "脚本"))
        .arg(Arg::new("scripts").value_name("SCRIPT")
            .help(say("A file of lines to run; - is standard input. With --test, several, or folders", "要运行的脚本；- 是标准输入。加 --test 可给出多个文件或文件夹"))
            .value_parser(value_parser!(PathBuf))
            .num_args(1..)
            .action(ArgAction::Append))
        .arg(Arg::new("lines").short('e').value_name("LINE")
            .help(say("Run this line as a script; may be repeated", "把这一行当作脚本运行，可以多次使用"))
            .value_parser(value_parser!(OsString))
            .value_hint(ValueHint::Other)
            .allow_hyphen_values(true)
            .action(ArgAction::Append))
        .arg(switch("json")
            .help(say("Give one JSON reply for each line", "每一行返回一个 JSON 对象")))
        .arg(switch("quiet")
            .help(say("In a script, print only what a line asks to see, and the final board", "脚本只输出要求查看的内容和最终棋盘")))
        .arg(switch("strict")
            .help(say("Stop a script at its first rejected line", "脚本遇到第一条被拒绝的命令就停止")))
        .arg(switch("test")
            .help(say("Run each SCRIPT, or each .txt and .csv under it, as a test, and report in TAP", "把脚本当作测试运行，按 TAP 格式报告"))
            .conflicts_with_all(["json", "lines"]))
        .arg(switch("update")
            .help(say("With --test, write the right rows under each \"expect board\" that fails", "与 --test 同用，改写不符的“预期 棋盘”下面的各行"))
            .requires("test"))

        .next_help_heading(say("Checking another Minesweeper", "检查别的扫雷程序"))
        .arg(switch("check")
            .help(say("Play the program after --, and report its bugs. With --mines, check the total and the win too", "试玩 -- 后面的程序，报告它的错误。\n加上 --mines 还会检查雷数和胜利"))
            .conflicts_with_all(["test", "lines", "level", "load"]))
        .arg(with_value("start", "LINE")
            .help(say("What to type before its covered board appears; may be repeated", "棋盘出现之前要输入的内容，可以多次使用"))
            .action(ArgAction::Append)
            .requires("check"))
        .arg(with_value("open", "TEMPLATE")
            .help(say("Its move, by default \"{row} {col}\". {row0} and {col0} count from 0, {letter} is the column, and \\n ends a line", "怎样打开一格，默认是 \"{row} {col}\"。\n{row0}、{col0} 从 0 数起，\n{letter} 是列的字母，\\n 是换行"))
            .requires("check"))
        .arg(with_value("flag", "TEMPLATE")
            .help(say("Its move that places a flag, to check flags too", "怎样插旗；给出后还会检查插旗"))
            .requires("check"))
        .arg(with_value("games", "N")
            .help(say("How many games to play; by default, 100 distinct boards or 5 seconds", "玩多少局；默认玩到 100 个不同的棋盘或满 5 秒"))
            .value_parser(value_parser!(NonZeroUsize))
            .requires("check"))

        .next_help_heading(say("Display", "显示"))
        .args(setting_options(false, lang))

        .next_help_heading(say("About", "关于"))
        .arg(Arg::new("completions").long("completions").value_name("SHELL")
            .help(say("Print the completions for a shell", "输出补全脚本：bash、elvish、fish、powershell、zsh"))
            .value_parser(value_parser!(clap_complete::Shell))
            .hide_possible_values(lang == Lang::Zh))
        .arg(switch("results")
            .help(say("Print your finished games of Minesweeper as CSV", "把已结束的扫雷对局输出为 CSV"))
            .conflicts_with_all(["scripts", "lines", "json", "test", "check", "level", "rows", "load"]))
        .arg(switch("man")
            .help(say("Print the man page", "输出 man 手册页（英文）"))
            .conflicts_with("completions"))
        .arg(switch("help").short('h')
            .help(say("Print this help", "显示本帮助"))
            .action(ArgAction::Help))
        .arg(switch("version").short('V')
            .help(say("Print the version", "显示版本"))
            .action(ArgAction::Version));
    pages::with_help_page(command, lang)
}

/// The options of the settings that are rules, or else of the other settings.
fn setting_options(are_rules: bool, lang: Lang) -> impl Iterator<Item = Arg> {
    let settings = DEFINITIONS.iter().filter(|setting| setting.is_rule() == are_rules);
    let mut options: Vec<_> = settings.filter_map(|it| Some((it, it.option.as_ref()?))).collect();
    options.sort_by_key(|(_, option)| option.place);
    options.into_iter().map(move |(setting, option)| {
        let arg = match option.value_name {
            Some(value_name) => choice(setting.name, value_name, setting.value_names(), lang),
            None => switch(setting.name),
        };
        let Localized(en, zh) = option.help;
        arg.help(Voice::from(lang).pick(en, zh))
    })
}

fn switch(name: &'static str) -> Arg {
    Arg::new(name).long(name).action(ArgAction::SetTrue)
}

/// `value_name` is English in both languages, because clap cannot align wide characters.
fn with_value(name: &'static str, value_name: &'static str) -> Arg {
    Arg::new(name).long(name).value_name(value_name).value_hint(ValueHint::Other)
}

/// An option that takes one of `values`, in either language. clap lists them in the English help.
fn choice(
    name: &'static str,
    value_name: &'static str,
    values: impl Iterator<Item = &'static str>,
    lang: Lang,
) -> Arg {
    let values = values.map(|it| PossibleValue::new(it).aliases(vocabulary::spellings(it)));
    Arg::new(name)
        .long(name)
        .value_name(value_name)
        .value_parser(PossibleValuesParser::new(values))
        .ignore_case(true)
        .hide_possible_values(lang == Lang::Zh)
}
