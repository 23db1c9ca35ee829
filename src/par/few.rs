//! A short list that needs no allocation.

/// At most nine values: one for a cell, and one for each of its neighbours.
#[derive(Clone, Copy, Default)]
pub(super) struct Few<T> {
    values: [T; 9],
    len: u8,
}

impl<T> Few<T> {
    pub(super) fn push(&mut self, value: T) {
        self.values[usize::from(self.len)] = value;
        self.len += 1;
    }
}

impl<T> std::ops::Deref for Few<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.values[..self.len.into()]
    }
}

impl<T: Default> FromIterator<T> for Few<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        let mut few = Self::default();
        for value in values {
            few.push(value);
        }
        few
    }
}
