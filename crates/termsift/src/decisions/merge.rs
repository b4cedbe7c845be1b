//! Joins concepts so that nothing that was said of either is lost.

use std::collections::{HashMap, HashSet};

use termsift_project::{Concept, ConceptId, Review, Term, Usage, Verdict};

/// Every export holds a field on one line, so a field is kept on one.
pub(crate) fn one_line(text: &str) -> String {
    termsift_report::one_line(text).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Adds a part, unless the text has it.
pub(crate) fn append(text: &mut String, more: &str) {
    if !more.is_empty() && !text.split("; ").any(|part| part == more) && text != more {
        *text = if text.is_empty() { more.into() } else { format!("{text}; {more}") };
    }
}

/// Adds a term, unless the concept has it. A language keeps the preferred term that it has.
pub(super) fn add_term(concept: &mut Concept, mut term: Term) {
    if concept.terms.iter().any(|own| own.is(&term)) {
        return;
    }
    let is_rival = |own: &Term| own.language == term.language && own.usage == Usage::Preferred;
    if term.usage == Usage::Preferred && concept.terms.iter().any(is_rival) {
        term.usage = Usage::Admitted;
    }
    concept.terms.push(term);
}

/// A definition or a context for which there is no room goes into the note.
pub(super) fn absorb(keeper: &mut Concept, other: Concept) {
    append(&mut keeper.subject, &other.subject);
    append(&mut keeper.note, &other.note);
    let mut spare = Vec::new();
    match (&keeper.definition, other.definition) {
        (Some(own), Some(more)) if own.text != more.text => spare.push(more),
        (None, more) => keeper.definition = more,
        _ => {}
    }
    for term in other.terms {
        let Some(own) = keeper.terms.iter_mut().find(|own| is_written_alike(own, &term)) else {
            add_term(keeper, term);
            continue;
        };
        own.part_of_speech = own.part_of_speech.or(term.part_of_speech);
        match (&own.context, term.context) {
            (Some(own), Some(more)) if own.text != more.text => spare.push(more),
            (None, more) => own.context = more,
            _ => {}
        }
    }
    for quotation in spare {
        let source = quotation.source();
        let cited = if source.is_empty() { source } else { format!(" ({source})") };
        append(&mut keeper.note, &format!("{}{cited}", quotation.text));
    }
    if keeper.imported_id.is_empty() {
        keeper.imported_id = other.imported_id;
    }
}

fn spellings(term: &Term) -> impl Iterator<Item = (String, String)> {
    let written = term.forms.iter().map(String::as_str).chain([term.text()]);
    written.map(|text| (term.language.clone(), text.into()))
}

fn is_written_alike(a: &Term, b: &Term) -> bool {
    spellings(a).any(|spelling| spellings(b).any(|other| other == spelling))
}

/// Adds a termbase's concepts. One that shares a term in `language` with a concept of the project
/// replaces it if it has its id too, as an edited export does; otherwise it fills its blanks.
pub(super) fn import(review: &mut Review, language: &str, concepts: Vec<Concept>) {
    let mut holders: HashMap<(String, String), Vec<ConceptId>> = HashMap::new();
    for concept in review.concepts() {
        for spelling in concept.terms.iter().flat_map(spellings) {
            holders.entry(spelling).or_default().push(concept.id);
        }
    }
    let mut labels: HashSet<String> =
        review.concepts().iter().map(|concept| concept.imported_id.clone()).collect();
    let mut unnumbered = Vec::new();
    for mut concept in concepts.into_iter().filter(|concept| !concept.terms.is_empty()) {
        let main = concept.main_term(language).map_or(language, |term| &term.language);
        let shared = concept.terms_in(main).into_iter().flat_map(spellings);
        let ids = shared.filter_map(|spelling| holders.get(&spelling)).flatten();
        let known: Vec<&Concept> = ids.filter_map(|&id| Some(&**review.concept(id)?)).collect();
        let same = known.iter().find(|known| known.public_id() == concept.public_id());
        if let Some(same) = same {
            concept.id = same.id;
            review.put(concept);
        } else if let Some(&first) = known.first() {
            let mut keeper = first.clone();
            if concept.verdict == Some(Verdict::Accepted) || keeper.verdict.is_none() {
                keeper.verdict = concept.verdict;
            }
            concept.imported_id = unused(concept.imported_id, &mut labels);
            absorb(&mut keeper, concept);
            review.put(keeper);
        } else {
            concept.imported_id = unused(concept.imported_id, &mut labels);
            if concept.id == ConceptId::default() || review.concept(concept.id).is_some() {
                unnumbered.push(concept);
            } else {
                review.put(concept);
            }
        }
    }
    for concept in unnumbered {
        review.put(Concept { id: review.next_id(), ..concept });
    }
}

fn unused(label: String, taken: &mut HashSet<String>) -> String {
    if taken.insert(label.clone()) { label } else { String::new() }
}
