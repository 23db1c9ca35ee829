//! Everything that the program says, in English and Simplified Chinese.
//!
//! A message is a value, and becomes text only when a renderer asks for it in a language. Each is
//! declared with both texts, so one that lacks a translation does not compile.

/// Declares an enum of messages. A field is said in the same language and fills its `{name}`.
macro_rules! words {
    ($(#[$meta:meta])* pub enum $name:ident {
        $($variant:ident $({ $($field:ident: $type:ty),+ })? => $en:literal, $zh:literal;)+
    }) => {
        $(#[$meta])*
        pub enum $name { $($variant $({ $($field: $type),+ })?,)+ }

        impl Say for $name {
            fn say(&self, lang: Lang) -> String {
                match self {
                    $(Self::$variant $({ $($field),+ })? => {
                        $($(let $field = $field.say(lang);)+)?
                        match lang {
                            Lang::En => format!($en),
                            Lang::Zh => format!($zh),
                        }
                    })+
                }
            }
        }
    };
}

mod army;
mod coach;
mod faults;
mod help;
mod notes;
mod problems;
mod proof;
mod reader;
mod values;

pub use army::{ArmyNote, Named, Tokens, Told};
pub use coach::CoachNote;
pub use help::{Guide, Help};
pub use notes::{Note, SetupName};
pub use problems::Problem;
pub use reader::{Clauses, Seen, Spoken};
pub use values::{
    Age, Both, Cells, Clock, List, Mines, Moves, Percent, Sentences, Stopwatch, Typed, printable,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    En,
    Zh,
}

impl Lang {
    fn pick<T>(self, en: T, zh: T) -> T {
        match self {
            Self::En => en,
            Self::Zh => zh,
        }
    }
}

/// Something that can be put into words.
pub trait Say {
    fn say(&self, lang: Lang) -> String;
}

/// Any message.
pub type Words = Box<dyn Say>;
