//! Hashes that are the same on every platform, since the stored model depends on them.

/// FNV-1a of the parts, as if they were one string.
pub(crate) fn text(parts: &[&str]) -> u64 {
    parts.iter().fold(FNV_START, |hash, part| part.bytes().fold(hash, fnv_step))
}

pub(crate) fn bytes(bytes: &[u8]) -> u64 {
    bytes.iter().copied().fold(FNV_START, fnv_step)
}

const FNV_START: u64 = 0xcbf2_9ce4_8422_2325;

fn fnv_step(hash: u64, byte: u8) -> u64 {
    (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
}

/// A string as a number that features are made of.
pub(crate) fn atom(string: &str) -> u32 {
    let hash = text(&[string]);
    (hash ^ (hash >> 32)) as u32
}

#[inline(always)]
pub(crate) fn combine<const N: usize>(atoms: [u32; N]) -> u32 {
    atoms.iter().fold(0x2545_f491, |hash, &atom| extend(hash, atom))
}

#[inline(always)]
pub(crate) fn extend(hash: u32, atom: u32) -> u32 {
    hash.wrapping_mul(0x9e37_79b1).rotate_left(15) ^ atom
}

/// An array of features, each the hash of a list of atoms.
macro_rules! features {
    ($([$($atom:expr),*]),* $(,)?) => {
        [$($crate::hash::combine([$($atom as u32),*])),*]
    };
}
pub(crate) use features;
