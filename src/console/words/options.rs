//! `--help` and the complaints about options, in Chinese. The English ones come from clap.

use super::say::Say;
use super::values::{List, UserText};

pub const OPTION_PAGE: &str = "\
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

/// The groups of options.
pub const OPTION_HEADINGS: &[(&str, &str)] = &[
    ("Games", "开局"),
    ("Rules", "规则"),
    ("Scripts", "脚本"),
    ("Display", "显示"),
    ("About", "关于"),
];

/// Each field of `Options` with its help. Value names such as `FILE` stay in English, because clap
/// cannot align wide characters.
pub const OPTION_HELP: &[(&str, &str)] = &[
    ("scripts", "要运行的脚本；- 是标准输入。加 --test 可给出多个文件或文件夹"),
    ("level", "直接开始一局：初级、中级、高级"),
    ("rows", "直接开始自定义的一局，还需要 --cols 和 --mines"),
    ("cols", "自定义的列数"),
    ("mines", "自定义的雷数，也可以写成 20%"),
    ("load", "载入存档、布局或军旗布局；- 是标准输入"),
    ("seed", "第一局的种子；以后每局加 1"),
    ("first", "第一格的保护：空白、安全、任意"),
    ("win", "获胜条件：打开、插旗"),
    ("guesses", "猜的时候会不会踩雷：运气、公平、严酷"),
    ("no_guess", "无猜：只靠推理就能获胜"),
    ("auto_chord", "自动连开：旗插满就打开周围"),
    ("lines", "把这一行当作脚本运行，可以多次使用"),
    ("json", "每一行返回一个 JSON 对象"),
    ("quiet", "脚本只输出要求查看的内容和最终棋盘"),
    ("strict", "脚本遇到第一条被拒绝的命令就停止"),
    ("test", "把脚本当作测试运行，按 TAP 格式报告"),
    ("lang", "中文（zh）或英文（en）；默认随系统"),
    ("color", "是否使用颜色：自动、总是、从不"),
    ("screen", "棋盘是否固定不动：固定、滚动"),
    ("style", "操作风格：经典、快速、光标"),
    ("letters", "在格子上显示列字母，可输入 12q"),
    ("reader", "读屏：用文字说明每一步，不画棋盘"),
    ("mouse", "用鼠标点击"),
    ("completions", "输出补全脚本：bash、elvish、fish、powershell、zsh"),
    ("man", "输出 man 手册页（英文）"),
    ("help", "显示本帮助"),
    ("version", "显示版本"),
];

words! {
    pub enum OptionError {
        Unknown { option: UserText } => "there is no option {option}.", "没有 {option} 这个选项。";
        Misspelt { option: UserText, nearest: UserText } =>
            "there is no option {option}. Did you mean {nearest}?", "没有 {option} 这个选项。你是想输入 {nearest} 吗？";
        NoValue { option: UserText } => "{option} needs a value.", "{option} 缺少值。";
        BadValue { option: UserText, value: UserText } => "{option} cannot take \"{value}\".", "{option} 不能是“{value}”。";
        BadChoice { option: UserText, value: UserText, values: List<String> } =>
            "{option} cannot be \"{value}\". It can be: {values}.", "{option} 不能是“{value}”。可选：{values}。";
        Conflict { option: UserText, others: UserText } => "{option} cannot go with {others}.", "{option} 不能与 {others} 同用。";
        Missing { options: UserText } => "this also needs {options}.", "还需要给出 {options}。";
        Other => "the options are wrong.", "选项有误。";
        SeeHelp => "--help lists the options.", "用 --help 可以查看所有选项。";
    }
}
