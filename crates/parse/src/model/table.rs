//! Weights of hashed features.

use crate::bytes::{FormatError, Reader};

/// A row of weights for each hash bucket, to choose among `N` classes.
///
/// Speed is bound by the cache, so rows are narrow. The last class always scores 0, and each
/// other weight is held as its lead over that class's, which fits 17 tags in a `WIDTH` of 16.
pub(crate) struct Table<const N: usize, const WIDTH: usize> {
    /// A power of two in number.
    rows: Vec<[i8; WIDTH]>,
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

/// The best class, and whether it beats every other allowed one by `lead`.
#[inline(always)]
pub(crate) fn best_by<const N: usize>(scores: &[i16; N], allowed: u64, lead: i16) -> (usize, bool) {
    let first = best(scores, allowed);
    let bar = scores[first].saturating_sub(lead);
    let close = (0..N).fold(0, |close, class| close | u64::from(scores[class] > bar) << class);
    (first, close & allowed == 1 << first)
}

impl<const N: usize, const WIDTH: usize> Table<N, WIDTH> {
    #[inline(always)]
    pub(crate) fn choose<const F: usize>(&self, features: &[u32; F], allowed: u64) -> usize {
        best(&self.scores(features), allowed)
    }

    pub(crate) fn scores<const F: usize>(&self, features: &[u32; F]) -> [i16; N] {
        const { assert!(F < 256, "more features could overflow a score") };
        // Fetching all rows before adding any lets the cache misses overlap.
        let mut rows = [[0; WIDTH]; F];
        for (row, bucket) in rows.iter_mut().zip(buckets(features, self.rows.len())) {
            *row = self.rows[bucket as usize];
        }
        let mut scores = [0; N];
        scores[..N - 1].copy_from_slice(&sum(&rows)[..N - 1]);
        scores
    }

    /// Reads a bit for each row that is not all zero, a bit for each weight in those rows that is
    /// not zero, and then those weights.
    pub(crate) fn read(reader: &mut Reader) -> Result<Self, FormatError> {
        let (row_bits, weight_bits, weights) = (reader.block()?, reader.block()?, reader.block()?);
        if !row_bits.len().is_power_of_two() {
            return Err(FormatError::Damaged);
        }
        let mut rows = vec![[0_i8; WIDTH]; row_bits.len() * 8];
        let filled: Vec<usize> = set_bits(row_bits).collect();
        for (place, &weight) in set_bits(weight_bits).zip(weights) {
            let row = &mut rows[*filled.get(place / N).ok_or(FormatError::Damaged)?];
            match place % N {
                class if class < N - 1 => row[class] = weight as i8,
                _ => *row = row.map(|other| other.saturating_sub(weight as i8)),
            }
        }
        Ok(Self { rows })
    }
}

/// Kept apart from its caller, where the compiler would not use vector instructions.
#[inline(never)]
fn sum<const WIDTH: usize>(rows: &[[i8; WIDTH]]) -> [i16; WIDTH] {
    let mut sums = [0_i16; WIDTH];
    for row in rows {
        for (sum, &weight) in sums.iter_mut().zip(row) {
            *sum = sum.wrapping_add(weight.into());
        }
    }
    sums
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
