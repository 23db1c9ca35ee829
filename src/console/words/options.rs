//! Complaints about options. Only the Chinese is shown, since clap has its own English.

use super::say::Say;
use super::values::{List, UserText};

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
