//! Word classes by the exchange algorithm (Kneser and Ney, 1993): each word in turn moves to the
//! class that makes the text likeliest under a model of class pairs.

const ROUNDS: usize = 12;
/// Counts below this have their logarithm in a table.
const TABULATED: usize = 1 << 16;

/// For each word, its neighbours on the left and on the right, with their counts.
pub(super) type Neighbours = [[Vec<(u32, u32)>; 2]];

/// A class below `count` for each word. Words come most frequent first.
pub(super) fn cluster(neighbours: &Neighbours, count: usize) -> Vec<u8> {
    let table: Vec<f64> = (0..TABULATED).map(|n| n_log_n(n as u32)).collect();
    let entropy = |n: u32| table.get(n as usize).copied().unwrap_or_else(|| n_log_n(n));
    let mut classes: Vec<usize> = (0..neighbours.len()).map(|word| word.min(count - 1)).collect();
    let mut counts =
        Counts { count, pairs: [0, 1].map(|_| vec![0; count * count]), sizes: vec![0; count] };
    for (word, [_, right]) in neighbours.iter().enumerate() {
        for &(other, n) in right {
            counts.add_pair(classes[word], classes[other as usize], n as i32);
            counts.sizes[classes[word]] += n;
        }
    }
    for word in (0..ROUNDS).flat_map(|_| 0..neighbours.len()) {
        let sides = neighbours[word].each_ref().map(|side| by_class(side, &classes, count));
        let size: u32 = sides[1].iter().map(|(_, n)| n).sum();
        counts.add_word(classes[word], &sides, -1);
        let mut gains: Vec<f64> =
            counts.sizes.iter().map(|&n| 2.0 * (entropy(n) - entropy(n + size))).collect();
        for (side, pairs) in sides.iter().zip(&counts.pairs) {
            for &(other, n) in side {
                for (gain, &pair) in gains.iter_mut().zip(&pairs[other * count..]) {
                    *gain += entropy(pair + n) - entropy(pair);
                }
            }
        }
        classes[word] = (0..count).max_by(|&a, &b| gains[a].total_cmp(&gains[b])).unwrap_or(0);
        counts.add_word(classes[word], &sides, 1);
    }
    classes.into_iter().map(|class| class as u8).collect()
}

struct Counts {
    count: usize,
    /// Counts of class pairs, by left class and by right class.
    pairs: [Vec<u32>; 2],
    sizes: Vec<u32>,
}

impl Counts {
    fn add_pair(&mut self, left: usize, right: usize, n: i32) {
        for (pairs, at) in
            self.pairs.iter_mut().zip([left * self.count + right, right * self.count + left])
        {
            pairs[at] = pairs[at].strict_add_signed(n);
        }
    }

    fn add_word(&mut self, class: usize, [left, right]: &[Vec<(usize, u32)>; 2], sign: i32) {
        for &(other, n) in left {
            self.add_pair(other, class, sign * n as i32);
        }
        for &(other, n) in right {
            self.add_pair(class, other, sign * n as i32);
            self.sizes[class] = self.sizes[class].strict_add_signed(sign * n as i32);
        }
    }
}

fn by_class(neighbours: &[(u32, u32)], classes: &[usize], count: usize) -> Vec<(usize, u32)> {
    let mut totals = vec![0; count];
    for &(word, n) in neighbours {
        totals[classes[word as usize]] += n;
    }
    totals.into_iter().enumerate().filter(|&(_, n)| n > 0).collect()
}

fn n_log_n(n: u32) -> f64 {
    f64::from(n) * f64::from(n.max(1)).ln()
}
