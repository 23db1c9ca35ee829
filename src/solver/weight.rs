//! Numbers for counting layouts.
//!
//! Counts are only ever added and multiplied, and none is negative. So as long as nothing
//! underflows, a count is 0.0 exactly when there is no layout, and "safe" is a fact and not a
//! rounding. `f64` has the range for boards with few unknown cells; [`Wide`] has it for any.

use crate::random::Random;
use std::ops::{Add, AddAssign, Mul};
use std::sync::LazyLock;

/// With this many unknown cells every count, times any number of mines, still fits an `f64`.
pub(super) const NARROW_CELLS: usize = 1000;

pub(super) trait Weight: Copy + Add<Output = Self> + AddAssign + Mul<Output = Self> {
    const ZERO: Self;
    fn of(value: f64) -> Self;
    fn from_wide(value: Wide) -> Self;
    fn wide(self) -> Wide;
    fn is_zero(self) -> bool;
    fn over(self, divisor: Self) -> f64;
}

/// An index below `len`, each with a chance in proportion to its weight. Some weight must not be
/// zero. Rounding never leads to one that is.
pub(super) fn draw_by_weight<W: Weight>(
    len: usize,
    random: &mut Random,
    weight: impl Fn(usize) -> W,
) -> usize {
    let total = (0..len).fold(W::ZERO, |sum, index| sum + weight(index));
    let mut left = (random.bits() >> 11) as f64 / (1_u64 << 53) as f64;
    let mut chosen = 0;
    for index in 0..len {
        let weight = weight(index);
        if !weight.is_zero() {
            chosen = index;
            left -= weight.over(total);
            if left < 0.0 {
                break;
            }
        }
    }
    chosen
}

impl Weight for f64 {
    const ZERO: Self = 0.0;

    fn of(value: f64) -> Self {
        value
    }

    fn from_wide(value: Wide) -> Self {
        value.over(Wide::of(1.0))
    }

    fn wide(self) -> Wide {
        Wide::of(self)
    }

    fn is_zero(self) -> bool {
        self == 0.0
    }

    fn over(self, divisor: Self) -> f64 {
        self / divisor
    }
}

/// 2^256. Scaling by a power of two loses nothing.
const RADIX: f64 = f64::from_bits((1023 + 256) << 52);
const INVERSE_RADIX: f64 = 1.0 / RADIX;

/// `digits * RADIX^scale`, with `digits` in `1..RADIX` unless the number is zero.
#[derive(Clone, Copy, Debug)]
pub(super) struct Wide {
    digits: f64,
    scale: i32,
}

impl Wide {
    fn normal(mut digits: f64, mut scale: i32) -> Self {
        if digits == 0.0 {
            return Self::ZERO;
        }
        while digits >= RADIX {
            digits *= INVERSE_RADIX;
            scale += 1;
        }
        while digits < 1.0 {
            digits *= RADIX;
            scale -= 1;
        }
        Self { digits, scale }
    }

    fn divided(self, divisor: Self) -> Self {
        Self::normal(self.digits / divisor.digits, self.scale - divisor.scale)
    }

    /// The ways to choose `k` of `n`, for `k <= n`.
    pub(super) fn binomial(n: usize, k: usize) -> Self {
        static FACTORIALS: LazyLock<Vec<Wide>> = LazyLock::new(|| {
            let next = |product: &mut Wide, n: usize| {
                *product = *product * Wide::of(n.max(1) as f64);
                Some(*product)
            };
            (0..=NARROW_CELLS).scan(Wide::of(1.0), next).collect()
        });
        if n <= NARROW_CELLS {
            return FACTORIALS[n].divided(FACTORIALS[k] * FACTORIALS[n - k]);
        }
        let factor = |taken: usize| Self::of((n - taken) as f64 / (taken + 1) as f64);
        (0..k.min(n - k)).fold(Self::of(1.0), |product, taken| product * factor(taken))
    }
}

impl Weight for Wide {
    /// Its scale is below any other, so that adding it needs no test.
    const ZERO: Self = Self { digits: 0.0, scale: i32::MIN / 4 };

    fn of(value: f64) -> Self {
        Self::normal(value, 0)
    }

    fn from_wide(value: Wide) -> Self {
        value
    }

    fn wide(self) -> Wide {
        self
    }

    fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    fn over(self, divisor: Self) -> f64 {
        let gap = (self.scale - divisor.scale).clamp(-6, 6);
        let step = if gap < 0 { INVERSE_RADIX } else { RADIX };
        (0..gap.abs()).fold(self.digits / divisor.digits, |ratio, _| ratio * step)
    }
}

impl Add for Wide {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        let (large, small) = if self.scale >= other.scale { (self, other) } else { (other, self) };
        match large.scale - small.scale {
            0 => Self::normal(large.digits + small.digits, large.scale),
            1 => Self::normal(large.digits + small.digits * INVERSE_RADIX, large.scale),
            _ => large,
        }
    }
}

impl AddAssign for Wide {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul for Wide {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self::normal(self.digits * other.digits, self.scale + other.scale)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn binomials_keep_their_ratios_far_past_the_range_of_f64() {
        assert_eq!(f64::from_wide(Wide::binomial(10, 3)).round(), 120.0);
        let ratio = Wide::binomial(1_000_000, 200_001).over(Wide::binomial(1_000_000, 200_000));
        assert!((ratio - 800_000.0 / 200_001.0).abs() < 1e-9);
    }

    #[test]
    fn a_tiny_product_is_not_zero() {
        let tiny = (0..100).fold(Wide::of(1.0), |product, _| product * Wide::of(1e-300));
        assert!(!(tiny + Wide::ZERO).is_zero());
        assert_eq!((tiny + tiny).over(tiny), 2.0);
    }
}
