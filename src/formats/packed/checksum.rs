//! The CRC-32 of zlib and Ethernet, a bit at a time, since a table would cost an AVR its RAM.

const POLYNOMIAL: u32 = 0xEDB8_8320;

/// The checksum of some earlier bytes and then `bytes`. That of no bytes is 0.
#[inline(never)]
pub(super) const fn crc32(earlier: u32, mut bytes: &[u8]) -> u32 {
    let mut remainder = !earlier;
    while let [byte, rest @ ..] = bytes {
        remainder ^= *byte as u32;
        let mut bits_left = 8u8;
        while bits_left > 0 {
            let divides = remainder & 1 != 0;
            remainder >>= 1;
            if divides {
                remainder ^= POLYNOMIAL;
            }
            bits_left -= 1;
        }
        bytes = rest;
    }
    !remainder
}
