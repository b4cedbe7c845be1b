//! Links the candidates that name one thing: spellings, and abbreviations with their long forms.

mod abbreviations;
pub(crate) mod spellings;

use rustc_hash::FxHashMap;

use crate::candidates::Candidates;

pub(crate) struct Variants {
    /// For each candidate that has variants, its group.
    groups_by_member: FxHashMap<u32, u32>,
    /// The entry that the others fold into comes first, then the rest by falling frequency.
    groups: Vec<Vec<u32>>,
    /// For each abbreviation that the text defines, its long form.
    pub long_forms: FxHashMap<u32, u32>,
}

impl Variants {
    pub(crate) fn new(candidates: &Candidates) -> Self {
        // Candidates are numbered by falling frequency, so the first of a spelling is its commonest.
        let mut first_with_spelling: FxHashMap<String, u32> = FxHashMap::default();
        let spelling = |a: usize| {
            spellings::common_form(
                candidates.keys(a).iter().map(|&key| candidates.text.vocabulary.word(key)),
            )
        };
        let commonest: Vec<u32> = (0..candidates.len())
            .map(|a| *first_with_spelling.entry(spelling(a)).or_insert(a as u32))
            .collect();

        let long_forms = abbreviations::long_forms(candidates);
        let mut members: FxHashMap<u32, Vec<u32>> = FxHashMap::default();
        for a in 0..candidates.len() as u32 {
            let spelt = commonest[a as usize];
            let lead = long_forms.get(&spelt).map_or(spelt, |&long| commonest[long as usize]);
            // A long form that is itself an abbreviation keeps its own group.
            if lead != a && !long_forms.contains_key(&lead) {
                members.entry(lead).or_insert_with(|| vec![lead]).push(a);
            }
        }
        let groups: Vec<Vec<u32>> = members.into_values().collect();
        let groups_by_member = groups
            .iter()
            .zip(0..)
            .flat_map(|(group, at)| group.iter().map(move |&a| (a, at)))
            .collect();
        Self { groups_by_member, groups, long_forms }
    }

    /// Empty for a candidate without variants.
    pub(crate) fn group(&self, a: usize) -> &[u32] {
        self.groups_by_member.get(&(a as u32)).map_or(&[], |&group| &self.groups[group as usize])
    }
}
