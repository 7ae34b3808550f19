//! The CRC-32 that ends a binary file, and covers all bytes before it.

/// The length of the checksum.
pub const CHECKSUM_BYTES: usize = 4;

/// Appends the checksum of `bytes` to them.
pub fn with_checksum(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

/// The bytes before the checksum, unless they do not match it.
pub fn verified(bytes: &[u8]) -> Option<&[u8]> {
    let (contents, checksum) = bytes.split_last_chunk::<CHECKSUM_BYTES>()?;
    (crc32fast::hash(contents).to_le_bytes() == *checksum).then_some(contents)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_changed_or_missing_byte_is_noticed() {
        let file = with_checksum(b"123456789".to_vec());
        assert_eq!(file[9..], 0xcbf4_3926_u32.to_le_bytes());
        assert_eq!(verified(&file), Some(&b"123456789"[..]));
        for at in 0..file.len() {
            let mut damaged = file.clone();
            damaged[at] ^= 1;
            assert_eq!((verified(&damaged), verified(&file[..at])), (None, None), "{at}");
        }
    }
}
