//! Weights of hashed features.

use crate::bytes::{FormatError, Reader};

/// A row of weights for each hash bucket, with a column for each of `N` classes.
pub(crate) struct Table<const N: usize> {
    /// A power of two in number.
    pub rows: Vec<[i8; N]>,
}

/// The bucket of each feature among `rows`. Its place in the list tells a feature's kind.
#[inline(always)]
pub(crate) fn buckets<const F: usize>(features: &[u32; F], rows: usize) -> [u32; F] {
    let shift = 32 - rows.ilog2();
    let mut buckets = *features;
    for (kind, bucket) in buckets.iter_mut().enumerate() {
        let salt = (kind as u32).wrapping_mul(0x632b_e5ab);
        *bucket = (*bucket ^ salt).wrapping_mul(0x85eb_ca6b) >> shift;
    }
    buckets
}

/// The first class with the top score among those whose bit is set in `allowed`.
#[inline(always)]
pub(crate) fn best<const N: usize>(scores: &[i16; N], allowed: u64) -> usize {
    let key = |class: usize| match allowed >> class & 1 {
        0 => i32::MIN,
        _ => i32::from(scores[class]) << 8 | (255 - class as i32),
    };
    255 - ((0..N).map(key).fold(i32::MIN, i32::max) & 255) as usize
}

impl<const N: usize> Table<N> {
    #[inline]
    pub(crate) fn choose<const F: usize>(&self, features: &[u32; F], allowed: u64) -> usize {
        const { assert!(F < 256, "more features could overflow a score") };
        let mut scores = [0_i16; N];
        for bucket in buckets(features, self.rows.len()) {
            for (score, &weight) in scores.iter_mut().zip(&self.rows[bucket as usize]) {
                *score = score.wrapping_add(weight.into());
            }
        }
        best(&scores, allowed)
    }

    /// Reads a bit for each row that is not all zero, a bit for each weight in those rows that is
    /// not zero, and then those weights.
    pub(crate) fn read(reader: &mut Reader) -> Result<Self, FormatError> {
        let (row_bits, weight_bits, weights) = (reader.block()?, reader.block()?, reader.block()?);
        if !row_bits.len().is_power_of_two() {
            return Err(FormatError::Damaged);
        }
        let mut rows = vec![[0; N]; row_bits.len() * 8];
        let filled: Vec<usize> = set_bits(row_bits).collect();
        for (place, &weight) in set_bits(weight_bits).zip(weights) {
            rows[*filled.get(place / N).ok_or(FormatError::Damaged)?][place % N] = weight as i8;
        }
        Ok(Self { rows })
    }
}

fn set_bits(bytes: &[u8]) -> impl Iterator<Item = usize> {
    bytes.chunks(8).enumerate().flat_map(|(index, chunk)| {
        let mut bits = chunk.iter().rfold(0, |bits, &byte| bits << 8 | u64::from(byte));
        std::iter::from_fn(move || {
            let lowest = (bits != 0).then(|| bits.trailing_zeros())?;
            bits &= bits - 1;
            Some(index * 64 + lowest as usize)
        })
    })
}
