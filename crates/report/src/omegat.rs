//! OmegaT's glossary: a line for each source term and target term, with a comment.

use std::io::{self, Write};

use termsift_project::{Concept, Term, Usage};

use crate::glossary::languages;
use crate::{Glossary, one_line};

pub(crate) fn write(glossary: &Glossary, out: &mut dyn Write) -> io::Result<()> {
    let target = languages(&glossary.language, &glossary.concepts).get(1).copied().unwrap_or("");
    for concept in &glossary.concepts {
        let mut targets = concept.terms_in(target);
        targets.retain(|term| term.usage != Usage::Deprecated);
        let mut targets: Vec<&str> = targets.into_iter().map(Term::text).collect();
        if targets.is_empty() {
            targets.push("");
        }
        for source in concept.terms_in(&glossary.language) {
            let comment = comment(concept, source);
            // A line that starts with # is a comment.
            let margin = if source.text().starts_with('#') { " " } else { "" };
            for target in &targets {
                let [source, target, comment] = [source.text(), target, &comment].map(one_line);
                writeln!(out, "{margin}{source}\t{target}\t{comment}")?;
            }
        }
    }
    Ok(())
}

/// Never empty, since a line with nothing after its term would be skipped.
fn comment(concept: &Concept, term: &Term) -> String {
    let main = concept.main_term(&term.language).filter(|main| main.usage != Usage::Deprecated);
    let advice = (term.usage == Usage::Deprecated).then(|| match main {
        Some(main) => format!("Deprecated: use {}.", main.text()),
        None => "Deprecated.".into(),
    });
    let explanation = concept.definition.as_ref().or(term.context.as_ref());
    let note = Some(concept.note.clone()).filter(|note| !note.is_empty());
    let parts: Vec<String> =
        [advice, explanation.map(|it| it.text.clone()), note].into_iter().flatten().collect();
    if parts.is_empty() { term.usage.name().into() } else { parts.join(" ") }
}
