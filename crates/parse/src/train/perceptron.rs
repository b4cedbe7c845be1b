//! An averaged perceptron with a margin and dropout, in whole numbers.

use super::random::Random;
use crate::bytes::put_block;
use crate::model::table::{best, buckets};

pub(super) struct Settings {
    /// The table has two to this power rows.
    pub bits: u32,
    /// By how much the right class must win to cause no update.
    pub margin: i16,
    /// Stored weights count in units of this many tenths of an update.
    pub unit: i64,
    /// A row whose weights are all smaller than this many units is dropped.
    pub floor: i8,
}

pub(super) struct Perceptron<const N: usize> {
    settings: Settings,
    weights: Vec<[i16; N]>,
    /// Weights that only foreign examples have, and the model does not keep. They take up what
    /// differs in those examples' labelling (Daumé, 2007).
    foreign: Vec<[i16; N]>,
    /// Each update times its step, from which the mean weights follow.
    timed: Vec<[i64; N]>,
    step: i64,
    random: Random,
}

impl<const N: usize> Perceptron<N> {
    pub(super) fn new(settings: Settings) -> Self {
        let rows = 1 << settings.bits;
        let (weights, timed) = (vec![[0; N]; rows], vec![[0; N]; rows]);
        Self { settings, foreign: weights.clone(), weights, timed, step: 1, random: Random(1) }
    }

    /// Learns that the classes in `right` beat the rest of `allowed`, and returns its scores.
    pub(super) fn learn<const F: usize>(
        &mut self,
        features: &[u32; F],
        allowed: u64,
        right: u64,
    ) -> [i16; N] {
        self.learn_from(false, features, allowed, right)
    }

    pub(super) fn learn_from<const F: usize>(
        &mut self,
        is_foreign: bool,
        features: &[u32; F],
        allowed: u64,
        right: u64,
    ) -> [i16; N] {
        self.step += 1;
        // Leaving out an eighth of the features makes each of the others earn its weight.
        let kept = self.random.bits() | self.random.bits() | self.random.bits();
        let buckets = buckets(features, self.weights.len());
        let mut rows = [0; F];
        let mut count = 0;
        for (kind, bucket) in buckets.into_iter().enumerate() {
            rows[count] = bucket as usize;
            count += (kept >> (kind % 64) & 1) as usize;
        }
        let mut scores = [0_i16; N];
        let foreign_rows = &rows[..if is_foreign { count } else { 0 }];
        let own = rows[..count].iter().map(|&row| self.weights[row]);
        for weights in own.chain(foreign_rows.iter().map(|&row| self.foreign[row])) {
            for (score, weight) in scores.iter_mut().zip(weights) {
                *score = score.saturating_add(weight);
            }
        }
        if allowed & right != 0 && allowed & !right != 0 {
            let (good, bad) = (best(&scores, allowed & right), best(&scores, allowed & !right));
            if scores[good].saturating_sub(scores[bad]) <= self.settings.margin {
                for &row in &rows[..count] {
                    self.weights[row][good] += 1;
                    self.weights[row][bad] -= 1;
                    self.timed[row][good] += self.step;
                    self.timed[row][bad] -= self.step;
                }
                for &row in foreign_rows {
                    self.foreign[row][good] += 1;
                    self.foreign[row][bad] -= 1;
                }
            }
        }
        scores
    }

    /// Learns that the choice at `right` outscores the others in the first class.
    pub(super) fn learn_to_rank<const F: usize>(&mut self, choices: &[[u32; F]], right: usize) {
        self.step += 1;
        let size = self.weights.len();
        let rows = |choice: usize| buckets(&choices[choice], size).map(|row| row as usize);
        let score =
            |choice| rows(choice).iter().map(|&row| i32::from(self.weights[row][0])).sum::<i32>();
        let rival = (0..choices.len())
            .filter(|&choice| choice != right)
            .max_by_key(|&choice| score(choice));
        let Some(rival) =
            rival.filter(|&rival| score(right) - score(rival) <= self.settings.margin.into())
        else {
            return;
        };
        for (choice, change) in [(right, 1), (rival, -1)] {
            for row in rows(choice) {
                self.weights[row][0] += change;
                self.timed[row][0] += i64::from(change) * self.step;
            }
        }
    }

    /// Starts again from no weights, while those so far still count towards the mean.
    pub(super) fn restart(&mut self) {
        self.foreign.fill([0; N]);
        let weights = self.weights.as_flattened_mut();
        for (weight, timed) in weights.iter_mut().zip(self.timed.as_flattened_mut()) {
            *timed -= i64::from(std::mem::take(weight)) * self.step;
        }
    }

    /// The mean weights, rounded and pruned.
    fn means(&self) -> Vec<[i8; N]> {
        let Settings { unit, floor, .. } = self.settings;
        let divisor = self.step * unit;
        let row = |(weights, timed): (&[i16; N], &[i64; N])| {
            let row: [i8; N] = std::array::from_fn(|class| {
                let tenths = 10 * (i64::from(weights[class]) * self.step - timed[class]);
                ((tenths + tenths.signum() * divisor / 2) / divisor).clamp(-63, 63) as i8
            });
            if row.iter().all(|weight| weight.abs() < floor) { [0; N] } else { row }
        };
        self.weights.iter().zip(&self.timed).map(row).collect()
    }

    /// The bytes that `Table::read` reads.
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let rows = self.means();
        let is_filled = |row: &[i8; N]| *row != [0; N];
        let weights =
            || rows.iter().filter(|row| is_filled(row)).flatten().map(|&weight| weight as u8);
        let mut out = Vec::new();
        put_block(&mut out, &pack(rows.iter().map(is_filled).collect()));
        put_block(&mut out, &pack(weights().map(|weight| weight != 0).collect()));
        put_block(&mut out, &weights().filter(|&weight| weight != 0).collect::<Vec<_>>());
        out
    }
}

fn pack(bits: Vec<bool>) -> Vec<u8> {
    bits.chunks(8)
        .map(|byte| byte.iter().rfold(0, |byte, &bit| byte << 1 | u8::from(bit)))
        .collect()
}
