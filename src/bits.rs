//! Small sets kept in the bits of a word.

/// The places of the set bits, lowest first.
#[inline]
pub(crate) fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        bit
    })
}

/// The mask of the first `count` places, from 1 to 64 of them.
pub(crate) fn first_bits(count: usize) -> u64 {
    u64::MAX >> (64 - count)
}
