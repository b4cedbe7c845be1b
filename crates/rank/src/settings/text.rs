//! Settings as names and values.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::fields::{Choice, Field, Number, SettingKind, Switch};
use super::{LengthFactor, OfflineCounts, Settings, Smoothing};
use crate::candidates::CandidateSet;
use crate::contrast::ContrastMode;
use crate::evidence::Evidence;
use crate::unithood::Rule;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SettingInfo {
    pub name: String,
    pub description: String,
    pub kind: SettingKind,
    pub default: String,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error, Serialize, Deserialize)]
pub enum SettingError {
    #[error("there is no setting called \"{0}\"")]
    Unknown(String),
    #[error("{name} must be {expected}, not \"{value}\"")]
    Invalid { name: String, value: String, expected: SettingKind },
}

const SETS: &[(&str, CandidateSet)] = &[
    ("maximal", CandidateSet::Maximal),
    ("nested", CandidateSet::Nested),
    ("wide", CandidateSet::Wide),
];
const RULES: &[(&str, Rule)] = &[("uh", Rule::Uh), ("ou", Rule::Ou)];
const OFFLINE: &[(&str, OfflineCounts)] =
    &[("corpus", OfflineCounts::Corpus), ("general", OfflineCounts::General)];
const SMOOTHINGS: &[(&str, Smoothing)] =
    &[("zipf-mandelbrot", Smoothing::ZipfMandelbrot), ("raw", Smoothing::Raw)];
const FACTORS: &[(&str, LengthFactor)] =
    &[("plus-one", LengthFactor::PlusOne), ("printed", LengthFactor::Printed)];
const MODES: &[(&str, ContrastMode)] = &[
    ("built-in", ContrastMode::BuiltIn),
    ("own", ContrastMode::Own),
    ("both", ContrastMode::Both),
];

struct SettingRow<'a> {
    name: String,
    description: String,
    field: Box<dyn Field + 'a>,
}

fn row<'a>(name: &str, description: &str, field: impl Field + 'a) -> SettingRow<'a> {
    SettingRow { name: name.into(), description: description.into(), field: Box::new(field) }
}

impl Settings {
    /// Every setting, in the order in which to show them.
    pub fn list() -> Vec<SettingInfo> {
        let info = |SettingRow { name, description, field }| SettingInfo {
            name,
            description,
            kind: field.kind(),
            default: field.get(),
        };
        Settings::default().rows().into_iter().map(info).collect()
    }

    /// Changes one setting, or says why not and changes nothing.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), SettingError> {
        let row = self.rows().into_iter().find(|row| row.name.eq_ignore_ascii_case(name.trim()));
        let SettingRow { name, mut field, .. } =
            row.ok_or_else(|| SettingError::Unknown(name.into()))?;
        let done = field.set(&value.trim().to_lowercase());
        done.ok_or_else(|| SettingError::Invalid {
            name,
            value: value.into(),
            expected: field.kind(),
        })
    }

    pub fn get(&self, name: &str) -> Option<String> {
        self.clone().rows().iter().find(|row| row.name == name).map(|row| row.field.get())
    }

    /// The names and values that differ from the defaults.
    pub fn changes(&self) -> Vec<(String, String)> {
        let mut settings = self.clone();
        let values = settings.rows().into_iter().map(|row| row.field.get());
        let changed =
            Self::list().into_iter().zip(values).filter(|(info, value)| info.default != *value);
        changed.map(|(info, value)| (info.name, value)).collect()
    }

    #[rustfmt::skip]
    fn rows(&mut self) -> Vec<SettingRow<'_>> {
        let unithood = &mut self.unithood;
        let mut rows = vec![
            row("candidates", "Which phrases are ranked", Choice(&mut self.candidates, SETS)),
            row("leave-out", "Leave out reference lists, citations, inline code, boilerplate and other languages", Switch(&mut self.leave_out)),
            row("contrast-mode", "What the domain is compared with", Choice(&mut self.contrast, MODES)),
            row("swap", "Rank your contrastive texts against the domain", Switch(&mut self.swap)),
            row("unithood", "The rule that merges phrases", Choice(&mut unithood.rule, RULES)),
            row("offline-counts", "UH's offline page counts: the corpus's, or with general text added", Choice(&mut self.offline_counts, OFFLINE)),
            row("mi-high", "UH merges a pair whose MI is above this", Number(&mut unithood.mi_high, 0.0, 100.0)),
            row("mi-low", "UH keeps a pair apart if its MI is below this", Number(&mut unithood.mi_low, 0.0, 100.0)),
            row("id-threshold", "The least ID at a middling MI, for 10^10 pages", Number(&mut unithood.id, 0.0, 10.0)),
            row("idr-low", "The least IDR at a middling MI", Number(&mut unithood.idr_low, 0.0, 100.0)),
            row("idr-high", "The greatest IDR at a middling MI", Number(&mut unithood.idr_high, 0.0, 100.0)),
            row("ou-threshold", "OU merges above this, for 10^10 pages", Number(&mut unithood.ou, -100.0, 100.0)),
            row("min-pages", "The fewest pages that must hold a merged unit", Number(&mut unithood.min_pages, 1, 1_000_000_000)),
            row("smoothing", "Where OT's probabilities come from", Choice(&mut self.smoothing, SMOOTHINGS)),
            row("theta", "How much NGD lowers a context word's similarity in TH", Number(&mut self.theta, 0.0, 10.0)),
            row("length-factor", "The C-value's factor: log2(|a| + 1), or log2 |a| as printed", Choice(&mut self.length_factor, FACTORS)),
        ];
        for (evidence, weighting) in Evidence::ALL.iter().zip(&mut self.evidences) {
            let (name, description) = (evidence.name(), evidence.description());
            rows.push(row(name, &format!("Whether OT compares {description}"), Switch(&mut weighting.on)));
            let weight = Number(&mut weighting.weight, 0.0, 10.0);
            rows.push(row(&format!("{name}-weight"), &format!("The weight of {name} in OT"), weight));
        }
        rows
    }
}

pub(super) type Changes = BTreeMap<String, String>;

impl From<Settings> for Changes {
    fn from(settings: Settings) -> Self {
        settings.changes().into_iter().collect()
    }
}

impl TryFrom<Changes> for Settings {
    type Error = SettingError;

    fn try_from(changes: Changes) -> Result<Self, SettingError> {
        let mut settings = Settings::default();
        changes.iter().try_for_each(|(name, value)| settings.set(name, value))?;
        Ok(settings)
    }
}
