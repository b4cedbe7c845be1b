//! The accepted concepts from A to Z, with what each still lacks.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use termsift_project::{Concept, ConceptId, Usage, Verdict};

use crate::decisions::ConceptRef;
use crate::list::{Grouping, Search, clamped};
use crate::reviewed::{Found, KeyedConcept, Reviewed};
use crate::session::Session;

/// Something that a finished concept has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gap {
    Definition,
    Context,
    PartOfSpeech,
    PreferredTerm,
    /// Only once some concept has one.
    Subject,
    /// Only in a project with a second language.
    Translation,
}

impl Gap {
    pub const ALL: [Self; 6] = [
        Self::Definition,
        Self::Context,
        Self::PartOfSpeech,
        Self::PreferredTerm,
        Self::Subject,
        Self::Translation,
    ];

    /// As in "no …".
    pub fn name(self) -> &'static str {
        ["definition", "context", "part of speech", "preferred term", "subject", "translation"]
            [self as usize]
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GlossaryFilter {
    /// As a list's, in the terms, the definition, the subject and the note.
    pub search: String,
    pub lacking: Option<Gap>,
    /// A concept that stays listed whatever the filters, such as the one being edited.
    pub held: Option<ConceptId>,
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GlossaryRows {
    /// How many concepts are accepted, and how many of them pass the filter.
    pub accepted: usize,
    pub total: usize,
    pub first: usize,
    pub rows: Vec<GlossaryRow>,
    /// Where the held concept stands.
    pub held: Option<usize>,
    /// How many of all the accepted lack each thing, if any do.
    pub gaps: Vec<(Gap, usize)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GlossaryRow {
    /// The key of its row in a list, which also finds its card.
    pub key: String,
    /// As it would be exported, the preferred term first.
    pub concept: Concept,
    pub freq: u32,
    pub gaps: Vec<Gap>,
    /// Its variants that are other concepts, or none yet. Each can be merged in.
    pub proposals: Vec<ConceptRef>,
}

/// What the project as a whole leads one to expect of a concept.
struct Expected<'a> {
    reviewed: &'a Reviewed,
    target: Option<&'a str>,
    subject: bool,
}

impl Expected<'_> {
    fn gaps(&self, keyed: &KeyedConcept) -> Vec<Gap> {
        let concept = &keyed.concept;
        let terms = concept.terms.iter().zip(&keyed.found);
        let main =
            terms.min_by_key(|(term, _)| (term.language != self.reviewed.language(), term.usage));
        let Some((term, found)) = main else { return Vec::new() };
        let is_candidate = matches!(found, Found::Candidates(_));
        let has_sentence = || {
            self.reviewed.places(found).iter().any(|place| self.reviewed.is_in_a_sentence(place))
        };
        let lacks = |gap: &Gap| match gap {
            Gap::Definition => concept.definition.is_none(),
            Gap::Context => term.context.is_none() && !keyed.has_sentence.get_or_init(has_sentence),
            Gap::PartOfSpeech => term.part_of_speech.is_none() && !is_candidate,
            Gap::PreferredTerm => term.usage != Usage::Preferred,
            Gap::Subject => self.subject && concept.subject.is_empty(),
            Gap::Translation => self.target.is_some_and(|code| concept.terms_in(code).is_empty()),
        };
        Gap::ALL.into_iter().filter(lacks).collect()
    }
}

impl Reviewed {
    /// From A to Z.
    pub(super) fn accepted(&self) -> Vec<&KeyedConcept> {
        let mut all: Vec<_> = self.concepts.iter().filter(|it| it.concept.is_accepted()).collect();
        all.sort_by_key(|keyed| self.sort_key(keyed));
        all
    }

    fn proposals(&self, keyed: &KeyedConcept) -> Vec<ConceptRef> {
        let own = keyed.found.iter().flat_map(Found::candidates);
        let mut proposals = Vec::new();
        for b in own.flat_map(|&a| self.analysis.variants(a)).filter(|&b| !self.is_hidden(b)) {
            let proposal = match self.owner(b).map(|other| &*other.concept) {
                Some(other) if other.id == keyed.concept.id => continue,
                Some(other) if other.verdict == Some(Verdict::Rejected) => continue,
                Some(other) => other.into(),
                None => self.draft(b, Usage::Admitted).into(),
            };
            if !proposals.contains(&proposal) {
                proposals.push(proposal);
            }
        }
        proposals
    }
}

fn is_found(search: &Search, concept: &Concept) -> bool {
    let terms = concept.terms.iter().flat_map(|term| term.forms.iter().chain([&term.headword]));
    let definition = concept.definition.iter().map(|definition| &definition.text);
    let mut texts = terms.chain(definition).chain([&concept.subject, &concept.note]);
    search.is_blank() || texts.any(|text| search.matches(text))
}

impl Session {
    pub fn glossary(&self, filter: &GlossaryFilter, range: Range<usize>) -> GlossaryRows {
        let Some(reviewed) = &self.reviewed else { return GlossaryRows::default() };
        let accepted = reviewed.accepted();
        let expected = Expected {
            reviewed,
            target: self.target_language.as_deref(),
            subject: accepted.iter().any(|keyed| !keyed.concept.subject.is_empty()),
        };
        let mut all: Vec<_> = accepted.iter().map(|&keyed| (keyed, expected.gaps(keyed))).collect();
        let lacking = |gap| (gap, all.iter().filter(|(_, gaps)| gaps.contains(&gap)).count());
        let gaps = Gap::ALL.into_iter().map(lacking).filter(|&(_, count)| count > 0).collect();

        let search = Search::new(&filter.search);
        let is_held = |keyed: &KeyedConcept| filter.held == Some(keyed.concept.id);
        all.retain(|(keyed, gaps)| {
            let passes = filter.lacking.is_none_or(|gap| gaps.contains(&gap));
            is_held(keyed) || passes && is_found(&search, &keyed.concept)
        });
        let grouping = Grouping::new(reviewed, false, true);
        let row = |(keyed, gaps): &(&KeyedConcept, Vec<Gap>)| {
            let group = grouping.group(grouping.row_of(keyed, reviewed), reviewed);
            GlossaryRow {
                key: group.key(reviewed),
                concept: reviewed.completed(keyed),
                freq: group.freq(reviewed).domain,
                gaps: gaps.clone(),
                proposals: reviewed.proposals(keyed),
            }
        };
        let (first, shown) = clamped(&all, range);
        GlossaryRows {
            accepted: accepted.len(),
            total: all.len(),
            first,
            rows: shown.iter().map(row).collect(),
            held: all.iter().position(|(keyed, _)| is_held(keyed)),
            gaps,
        }
    }
}
