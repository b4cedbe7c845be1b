//! Word alignment in both directions, trained by their agreement.
//!
//! Each segment is aligned by what the other segments have taught. Else a word met once would
//! vouch for itself, and collect whatever stands beside it.

use crate::positions::SegmentId;
use crate::side::Side;
use crate::translations::Translations;
use crate::units::Unit;

const ROUNDS: usize = 4;
/// The work on a segment grows with the square of its length, so longer ones are left out.
pub(crate) const MAX_UNITS: usize = 400;
/// The chance that a word has no counterpart.
const UNLINKED: f32 = 0.15;
/// How much a link near the diagonal is preferred.
const TENSION: f32 = 3.0;
/// How much a link is helped by one between its neighbours, since phrases move as wholes.
const COHESION: f32 = 4.0;
/// Weaker links are not kept.
const MIN_LINK: f32 = 0.04;

/// Joins two units, each named by its index in its segment.
#[derive(Clone, Copy)]
pub(crate) struct Link {
    pub source: u16,
    pub target: u16,
    /// The chance that the target unit translates this source unit, and not another.
    pub forward: f32,
    /// The same for the source unit.
    pub backward: f32,
}

pub(crate) struct WordAlignment {
    pub translations: Translations,
    /// For each segment.
    pub links: Vec<Box<[Link]>>,
    /// For each segment, the share of its units with a link that likeness or other segments bear out.
    pub support: Vec<f32>,
}

impl WordAlignment {
    pub(crate) fn new(source: &Side, target: &Side) -> Self {
        let count = source.segments.len().min(target.segments.len());
        let fits = |side: &Side, segment| (1..=MAX_UNITS).contains(&side.units.of(segment).len());
        let segments: Vec<_> = (0..count as u32)
            .map(SegmentId)
            .filter(|&segment| fits(source, segment) && fits(target, segment))
            .collect();
        let mut guess = Some(Translations::guess(source, target, &segments));
        let mut translations = guess.as_ref().map(Translations::without_counts).expect("it is set");
        let (mut links, mut support) = (vec![Box::<[Link]>::default(); count], vec![0.0; count]);
        let mut grid = Grid::default();
        for round in 1..=ROUNDS {
            for &segment in &segments {
                let units = (source.units.of(segment), target.units.of(segment));
                let links = &mut links[segment.index()];
                tally(&mut translations, links, units, -1.0);
                grid.fill(guess.as_ref().unwrap_or(&translations), (source, target), units);
                *links = grid.links();
                if round == ROUNDS {
                    support[segment.index()] = supported(&translations, links, units);
                }
                tally(&mut translations, links, units, 1.0);
            }
            guess = None;
        }
        Self { translations, links, support }
    }
}

type UnitPair<'a> = (&'a [Unit], &'a [Unit]);

fn tally(table: &mut Translations, links: &[Link], (source, target): UnitPair, sign: f32) {
    for link in links {
        let agreement = link.forward * link.backward;
        if agreement >= MIN_LINK {
            let (s, t) = (source[link.source as usize].word, target[link.target as usize].word);
            table.add(s, t, sign * agreement);
        }
    }
}

fn supported(others: &Translations, links: &[Link], (source, target): UnitPair) -> f32 {
    let support = |link: &Link| {
        let (s, t) = (source[link.source as usize].word, target[link.target as usize].word);
        let pair = others.pair(s, t);
        let counted = if pair.count >= 2.5 { (3.0 * others.strength(s, t)).min(1.0) } else { 0.0 };
        (link.forward + link.backward) * counted.max((2.0 * pair.likeness).min(1.0))
    };
    links.iter().map(support).sum::<f32>() / (source.len() + target.len()) as f32
}

#[derive(Clone, Copy, Default)]
struct Cell {
    /// P(t|s) and P(s|t).
    translation: (f32, f32),
    /// What the words' positions say.
    position: f32,
    forward: f32,
    backward: f32,
}

/// A cell for each pair of a segment's units, with a row for each source unit.
#[derive(Default)]
struct Grid {
    cells: Vec<Cell>,
    /// Each unit's chance of coming from nowhere.
    unlinked: (Vec<f32>, Vec<f32>),
}

impl Grid {
    fn size(&self) -> (usize, usize) {
        (self.unlinked.0.len(), self.unlinked.1.len())
    }

    fn fill(&mut self, table: &Translations, sides: (&Side, &Side), (source, target): UnitPair) {
        let shares = |side: &Side, units: &[Unit]| -> Vec<f32> {
            units.iter().map(|unit| side.units.share(unit.word)).collect()
        };
        self.unlinked = (shares(sides.0, source), shares(sides.1, target));
        self.cells.clear();
        let along = |at: usize, units: &[Unit]| (at as f32 + 0.5) / units.len() as f32;
        for (i, s) in source.iter().enumerate() {
            for (j, t) in target.iter().enumerate() {
                let shares = (self.unlinked.0[i], self.unlinked.1[j]);
                let nearness = 1.0 / (1.0 + TENSION * (along(i, source) - along(j, target)).abs());
                self.cells.push(Cell {
                    translation: table.probabilities(s.word, t.word, shares),
                    position: nearness * nearness,
                    ..Cell::default()
                });
            }
        }
        self.weigh();
        self.favour_neighbours();
        self.weigh();
    }

    /// Sets each cell's chances, so that a unit's links and its being unlinked add up to 1.
    fn weigh(&mut self) {
        let (rows, columns) = self.size();
        // For each unit: the sum of its cells' positions, and of their weights.
        let (mut by_row, mut by_column) = (vec![(0.0, 0.0); rows], vec![(0.0, 0.0); columns]);
        for (row, sums) in self.cells.chunks_mut(columns).zip(&mut by_row) {
            for (cell, column) in row.iter_mut().zip(&mut by_column) {
                cell.forward = cell.position * cell.translation.0;
                cell.backward = cell.position * cell.translation.1;
                *column = (column.0 + cell.position, column.1 + cell.forward);
                *sums = (sums.0 + cell.position, sums.1 + cell.backward);
            }
        }
        let scales = |sums: Vec<(f32, f32)>, shares: &[f32]| -> Vec<f32> {
            let scale = |((positions, weights), share): ((f32, f32), &f32)| {
                1.0 / (weights + positions * share * UNLINKED / (1.0 - UNLINKED))
            };
            sums.into_iter().zip(shares).map(scale).collect()
        };
        let (by_row, by_column) =
            (scales(by_row, &self.unlinked.0), scales(by_column, &self.unlinked.1));
        for (row, scale) in self.cells.chunks_mut(columns).zip(by_row) {
            for (cell, column) in row.iter_mut().zip(&by_column) {
                cell.forward *= column;
                cell.backward *= scale;
            }
        }
    }

    fn favour_neighbours(&mut self) {
        let (rows, columns) = self.size();
        let mut help = vec![0.0; self.cells.len()];
        for (at, cell) in self.cells.iter().enumerate() {
            let agreement = cell.forward * cell.backward;
            if agreement < MIN_LINK {
                continue;
            }
            let (i, j) = (at / columns, at % columns);
            for row in [i.wrapping_sub(1), i + 1].into_iter().filter(|&row| row < rows) {
                for column in [j.wrapping_sub(1), j + 1].into_iter().filter(|&j| j < columns) {
                    help[row * columns + column] += agreement;
                }
            }
        }
        for (cell, help) in self.cells.iter_mut().zip(help) {
            cell.position *= 1.0 + COHESION * help;
        }
    }

    fn links(&self) -> Box<[Link]> {
        let columns = self.size().1;
        let cells = self.cells.iter().enumerate();
        let strong = cells.filter(|(_, cell)| cell.forward + cell.backward >= 4.0 * MIN_LINK);
        let link = |(at, &Cell { forward, backward, .. }): (usize, &Cell)| Link {
            source: (at / columns) as u16,
            target: (at % columns) as u16,
            forward,
            backward,
        };
        strong.map(link).collect()
    }
}
