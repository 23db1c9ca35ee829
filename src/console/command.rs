//! What a line can ask for, and the form of a row of the table of commands.

use super::args::Args;
use super::game::Start;
use super::game_command::GameCommand;
use super::reply::Reply;
use super::settings::{Setting, Settings};
use super::sources::Source;
use super::words::{Localized, Problem};
use mineline::formats::Legend;
use mineline::mines::Setup;

pub enum Command {
    Start(Start),
    /// Another game like the current one, with this seed if one is chosen.
    Again(Option<u64>),
    Resume(usize),
    /// Look at the finished game with this number.
    ResumePast(usize),
    /// Stop looking at a finished game.
    LeavePast,
    /// Without a source, the position is about to be pasted.
    Analyze(Option<Source>, Legend),
    /// A line that is to be rejected with the code of this name.
    ExpectError(&'static str, String),
    /// Go on with the loading or the analysis that was held back.
    Confirm,
    /// List the unfinished games, from the one with this number.
    Games(usize),
    /// List the finished games, from the one with this number.
    PastGames(usize),
    Best(BestTopic),
    Menu,
    Help(Option<String>),
    Set(Option<Setting>),
    Pause,
    Quit,
    /// One that plays or shows the current game, and so leaves the menu for it.
    InGame(GameCommand),
    /// One that is about the current game, and leaves the player where they are.
    AboutGame(GameCommand),
}

/// What `best` is asked about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BestTopic {
    /// One screen, with a line for each board.
    Overview,
    /// A board with no rule named, which means the rules that it would start under now.
    BareBoard(Setup),
    Board(Setup),
    Daily,
    Army,
    All,
}

pub type Parsed = Result<Command, Problem>;

/// A command that plays or shows the current game.
pub fn in_game(command: impl Into<GameCommand>) -> Parsed {
    Ok(Command::InGame(command.into()))
}

/// What a menu choice asks, for the next line to answer.
pub struct Question {
    pub ask: fn(&mut Reply),
    pub usage: Localized,
    pub read: fn(&mut Args<'_>, &Settings) -> Parsed,
    pub starts_game: bool,
}

/// What a parsed line asks for: to run a command, or to ask one of the menu's questions.
pub enum LineAction {
    Run(Command),
    Ask(&'static Question),
}

/// The heading under which `help` lists a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Play,
    Game,
    See,
    Coach,
    Learn,
    Listen,
    Files,
    Scripts,
    Army,
    Other,
}

/// A row of the one table from which come parsing, aliases, `help` and Tab completion.
pub struct CommandSpec {
    pub group: Group,
    /// The name, and then its aliases.
    pub names: &'static [&'static str],
    pub chinese: &'static [&'static str],
    pub usage: Localized,
    pub about: Localized,
    pub parse: fn(&mut Args<'_>) -> Parsed,
    pub extras: Extras,
}

impl CommandSpec {
    pub fn is_named(&self, name: &str) -> bool {
        self.names.contains(&name)
            || self.chinese.contains(&name)
            || self.extras.misread_gbk == Some(name)
    }

    pub fn takes_file(&self) -> bool {
        self.usage.0.trim_end_matches(']').ends_with("FILE")
    }
}

/// What only some rows have.
pub struct Extras {
    /// The words that may follow the name, for Tab and for a misspelling.
    pub keywords: &'static str,
    /// The GBK bytes of 为什么 and 学习 are valid UTF-8 too, and so are decoded as other letters. Those
    /// letters are accepted as a name, but never shown.
    pub misread_gbk: Option<&'static str>,
    /// Whether the command is there to start a game.
    pub starts_game: bool,
}

/// Declares rows: `GROUP [NAMES] [CHINESE NAMES] { EXTRAS } => PARSER`, and then the usage and the
/// help, each in both languages.
macro_rules! commands {
    ($($group:ident $names:tt $chinese:tt $({ $($field:ident: $value:expr),+ })? => $parse:expr,
        $usage_en:literal, $usage_zh:literal, $about_en:literal, $about_zh:literal;)+) => {
        #[allow(clippy::needless_update, reason = "a row may give all that there is")]
        pub static COMMANDS: &[$crate::console::command::CommandSpec] = {
            use $crate::console::{command::{CommandSpec, Group, Extras}, words::Localized};
            &[$(CommandSpec {
                group: Group::$group,
                names: &$names,
                chinese: &$chinese,
                usage: Localized($usage_en, $usage_zh),
                about: Localized($about_en, $about_zh),
                parse: $parse,
                extras: Extras { $($($field: $value,)+)? ..Extras { keywords: "", misread_gbk: None, starts_game: false } },
            }),+]
        };
    };
}
