//! How much reasoning a position or a board takes.

named_enum! {
    /// The least reasoning that is enough. Each grade includes those before it, and may be applied
    /// again and again, using the mines that it has proven.
    pub enum Grade {
        /// One number at a time; and once every mine is found, the rest is safe.
        One = "1",
        /// Whatever follows from any two numbers together.
        Two = "2",
        /// Whatever follows from all the numbers together.
        All = "3",
        /// The same, with the total of mines.
        Total = "4",
    }
}

impl Grade {
    /// From 1 to 4.
    pub fn number(self) -> usize {
        self as usize + 1
    }
}
