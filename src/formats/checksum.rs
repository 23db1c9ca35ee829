//! FNV-1a, which guards saves and codes against damage, not against forgery.

pub(super) fn checksum(bytes: impl IntoIterator<Item = u8>) -> u32 {
    let add = |sum: u32, byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    bytes.into_iter().fold(0x811C_9DC5, add)
}
