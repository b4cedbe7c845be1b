//! Links the candidates that name one thing: spellings, and abbreviations with their long forms.

mod abbreviations;

use rustc_hash::FxHashMap;

use crate::candidates::Candidates;
use crate::ids::CandidateId;

pub(crate) struct Variants {
    /// For each candidate that has variants, its group.
    groups_by_member: FxHashMap<CandidateId, u32>,
    /// The entry that the others fold into comes first, then the rest by falling frequency.
    groups: Vec<Vec<CandidateId>>,
    /// For each abbreviation that the text defines, its long form.
    pub long_forms: FxHashMap<CandidateId, CandidateId>,
}

impl Variants {
    pub(crate) fn new(candidates: &Candidates) -> Self {
        // Candidates are numbered by falling frequency, so the first of a spelling is its commonest.
        let mut first_with_spelling: FxHashMap<String, CandidateId> = FxHashMap::default();
        let spelling = |a: CandidateId| {
            candidates.text.language.spelling.common_form(
                candidates.keys(a).iter().map(|&key| candidates.text.vocabulary.word(key)),
            )
        };
        let mut commonest: Vec<CandidateId> = candidates
            .ids()
            .map(|a| *first_with_spelling.entry(spelling(a)).or_insert(a))
            .collect();

        if candidates.text.language.patterns.adjectives_agree {
            // An adjective that is tagged in two ways has two keys, and its phrase two candidates that read alike.
            let mut first_with_term = FxHashMap::default();
            for a in candidates.ids().filter(|&a| candidates.length(a) > 1) {
                let first = *first_with_term.entry(candidates.term(a)).or_insert(a);
                commonest[a] = commonest[first.min(commonest[a])];
            }
        }

        let long_forms = abbreviations::long_forms(candidates);
        let mut members: FxHashMap<CandidateId, Vec<CandidateId>> = FxHashMap::default();
        for a in candidates.ids() {
            let spelt = commonest[a];
            let lead = long_forms.get(&spelt).map_or(spelt, |&long| commonest[long]);
            // A long form that is itself an abbreviation keeps its own group.
            if lead != a && !long_forms.contains_key(&lead) {
                members.entry(lead).or_insert_with(|| vec![lead]).push(a);
            }
        }
        let groups: Vec<Vec<CandidateId>> = members.into_values().collect();
        let groups_by_member = groups
            .iter()
            .zip(0..)
            .flat_map(|(group, at)| group.iter().map(move |&a| (a, at)))
            .collect();
        Self { groups_by_member, groups, long_forms }
    }

    /// Empty for a candidate without variants.
    pub(crate) fn group(&self, a: CandidateId) -> &[CandidateId] {
        self.groups_by_member.get(&a).map_or(&[], |&group| &self.groups[group as usize])
    }
}
