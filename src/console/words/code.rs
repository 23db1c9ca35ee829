//! The error codes of rejected lines, and the macro that declares messages with their codes.

/// As `words!`, with the messages in groups that share a [`Code`].
macro_rules! problems {
    (pub enum $name:ident; $($code:ident {
        $($variant:ident $({ $($field:ident: $type:ty),+ })? => $en:literal, $zh:literal;)+
    })+) => {
        words! {
            pub enum $name { $($($variant $({ $($field: $type),+ })? => $en, $zh;)+)+ }
        }

        impl $name {
            pub fn code(&self) -> Code {
                match self { $($(Self::$variant { .. })|+ => Code::$code,)+ }
            }
        }

        impl From<$name> for Problem {
            fn from(refusal: $name) -> Self {
                Self { code: refusal.code(), words: Box::new(refusal) }
            }
        }
    };
}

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
    /// The game is over, and the line was no move.
    NotInPlay,
    NothingToUndo,
    ExpectFailed,
    BadFile,
    FileExists,
    ImpossiblePosition,
    NoBoardFound,
    IllegalMove,
}

impl Code {
    /// One code for each distinct [`Self::name`].
    #[rustfmt::skip]
    pub const NAMED: &[Self] = &[
        Self::UnknownCommand, Self::BadArguments, Self::BadEncoding, Self::TooBig, Self::OffBoard,
        Self::Flagged, Self::FlagCount, Self::NoGame, Self::NotStarted, Self::NotFinished,
        Self::GameOver, Self::NothingToUndo, Self::ExpectFailed, Self::BadFile, Self::FileExists,
        Self::ImpossiblePosition, Self::NoBoardFound, Self::IllegalMove,
    ];

    /// The `error` of a JSON reply.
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
            Self::GameOver | Self::NotInPlay => "game-over",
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

#[cfg(test)]
mod tests {
    #[test]
    fn the_manual_explains_each_code_and_no_other() {
        let manual = include_str!("../../../docs/testing.md");
        let (_, table) = manual.split_once("| `error` | Meaning |").unwrap();
        let rows = table.lines().skip(2).take_while(|line| !line.is_empty());
        let explained: Vec<&str> = rows.filter_map(|row| row.split('`').nth(1)).collect();
        let codes: Vec<&str> = super::Code::NAMED.iter().map(|code| code.name()).collect();
        assert_eq!(explained, codes);
    }
}
