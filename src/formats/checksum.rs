//! The checksum of saves and codes.

/// The 32-bit FNV-1a of `bytes`. It detects damage, but does not prevent forgery.
pub fn checksum(bytes: impl IntoIterator<Item = u8>) -> u32 {
    let add = |sum: u32, byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    bytes.into_iter().fold(0x811C_9DC5, add)
}
