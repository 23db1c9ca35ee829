//! What a message is.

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    En,
    Zh,
}

impl Lang {
    pub fn pick<T>(self, en: T, zh: T) -> T {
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
