//! Limits on work. They count steps and never time, so that an answer is the same on any machine.

/// Steps that may still be taken. A step is a few nanoseconds.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget(usize);

impl Budget {
    /// For counting one position: at worst about two seconds, and under 1 GiB.
    pub(crate) const POSITION: Self = Self(400_000_000);

    pub(crate) const fn new(steps: usize) -> Self {
        Self(steps)
    }

    /// Takes `steps`, and says whether there were that many.
    #[inline]
    pub(crate) fn spend(&mut self, steps: usize) -> bool {
        let enough = steps < self.0;
        self.0 = self.0.saturating_sub(steps);
        enough
    }

    pub(crate) fn is_spent(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn left(self) -> usize {
        self.0
    }

    /// Runs `work` on at most half of what is left, so that one hard part cannot starve the rest.
    pub(super) fn on_half<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let mut half = Self(self.0 / 2);
        self.0 -= half.0;
        let result = work(&mut half);
        self.0 += half.0;
        result
    }
}
