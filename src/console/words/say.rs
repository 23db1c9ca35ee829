//! The `Say` trait, which turns a message into text, and the macro that declares messages.

pub use crate::console::language::Lang;

/// Declares an enum of messages, each with its English and Chinese text. A `{name}` in the text is
/// replaced by that field, in the same language.
macro_rules! words {
    ($(#[$meta:meta])* pub enum $name:ident {
        $($variant:ident $({ $($field:ident: $type:ty),+ })? => $en:literal, $zh:literal;)+
    }) => {
        $(#[$meta])*
        pub enum $name { $($variant $({ $($field: $type),+ })?,)+ }

        impl Say for $name {
            fn say(&self, voice: $crate::console::words::Voice) -> String {
                match self {
                    $(Self::$variant $({ $($field),+ })? => {
                        $($(let $field = $field.say(voice);)+)?
                        match voice.lang {
                            $crate::console::words::Lang::En => format!($en),
                            $crate::console::words::Lang::Zh => format!($zh),
                        }
                    })+
                }
            }
        }
    };
}

/// The language of messages, and how they write a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Voice {
    pub lang: Lang,
    /// Whether a cell is `12q` and not `(12,16)`.
    pub letters: bool,
}

impl From<Lang> for Voice {
    fn from(lang: Lang) -> Self {
        Self { lang, letters: false }
    }
}

impl Voice {
    pub fn pick<T>(self, en: T, zh: T) -> T {
        match self.lang {
            Lang::En => en,
            Lang::Zh => zh,
        }
    }
}

/// Something that can be put into words.
pub trait Say: Send {
    fn say(&self, voice: Voice) -> String;
}

/// Any message.
pub type Words = Box<dyn Say>;
