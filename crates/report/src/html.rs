//! A page to print: one file, with no script and nothing to fetch.

use std::io::{self, Write};

use termsift_project::{Concept, Quotation, Term, TermKind, Usage};

use crate::glossary::languages;
use crate::{Glossary, Index, one_line};

fn escaped(text: &str) -> String {
    quick_xml::escape::escape(one_line(text)).into_owned()
}

fn begin(out: &mut dyn Write, title: &str, language: &str, about: &str) -> io::Result<()> {
    let (title, language) = (escaped(title), escaped(language));
    writeln!(out, "<!doctype html>\n<html lang=\"{language}\">\n<meta charset=\"utf-8\">")?;
    writeln!(out, "<meta name=\"generator\" content=\"Termsift\">")?;
    writeln!(out, "<meta name=\"viewport\" content=\"width=device-width\">")?;
    writeln!(out, "<title>{title}</title>\n<style>\n{}</style>", include_str!("print.css"))?;
    writeln!(out, "<header><h1>{title}</h1><p lang=\"en\">{about}</p></header>")
}

fn concepts(count: usize) -> String {
    format!("{count} concept{}", if count == 1 { "" } else { "s" })
}

pub(crate) fn glossary(glossary: &Glossary, out: &mut dyn Write) -> io::Result<()> {
    let about = format!("A glossary of {}", concepts(glossary.concepts.len()));
    begin(out, &glossary.title, &glossary.language, &about)?;
    let languages = languages(&glossary.language, &glossary.concepts);
    writeln!(out, "<dl>")?;
    glossary.concepts.iter().try_for_each(|one| concept(one, &languages, out))?;
    writeln!(out, "</dl>")
}

fn concept(concept: &Concept, languages: &[&str], out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "<div>")?;
    for language in languages {
        let terms: Vec<String> = concept.terms_in(language).into_iter().map(term).collect();
        let code = escaped(language);
        let label = if languages.len() > 1 { format!("<small>{code}</small> ") } else { "".into() };
        if !terms.is_empty() {
            writeln!(out, "<dt lang=\"{code}\">{label}{}</dt>", terms.join(" · "))?;
        }
    }
    if let Some(definition) = &concept.definition {
        writeln!(out, "<dd>{}{}</dd>", escaped(&definition.text), citation(definition))?;
    }
    let mut shown: Vec<&Quotation> = concept.definition.iter().collect();
    for term in &concept.terms {
        let is_new = |context: &&Quotation| shown.iter().all(|other| other.text != context.text);
        if let Some(context) = term.context.as_ref().filter(is_new) {
            let (code, text) = (escaped(&term.language), escaped(&context.text));
            writeln!(out, "<dd><q lang=\"{code}\">{text}</q>{}</dd>", citation(context))?;
            shown.push(context);
        }
    }
    for (label, text) in [("Subject", &concept.subject), ("Note", &concept.note)] {
        if !text.is_empty() {
            writeln!(out, "<dd><small lang=\"en\">{label}</small> {}</dd>", escaped(text))?;
        }
    }
    writeln!(out, "<dd><small>{}</small></dd>\n</div>", escaped(&concept.public_id()))
}

fn term(term: &Term) -> String {
    let text = escaped(term.text());
    let text = match term.usage {
        Usage::Preferred => format!("<dfn>{text}</dfn>"),
        Usage::Admitted => text,
        Usage::Deprecated => format!("<s>{text}</s>"),
    };
    let labels = [
        term.part_of_speech.filter(|_| term.usage == Usage::Preferred).map(|it| it.name()),
        (term.kind != TermKind::FullForm).then(|| term.kind.name()),
        (term.usage == Usage::Deprecated).then(|| term.usage.name()),
    ];
    match labels.into_iter().flatten().collect::<Vec<_>>().join(", ") {
        labels if labels.is_empty() => text,
        labels => format!("{text} <small lang=\"en\">{labels}</small>"),
    }
}

fn citation(quotation: &Quotation) -> String {
    match quotation.source() {
        source if source.is_empty() => source,
        source => format!(" <cite>{}</cite>", escaped(&source)),
    }
}

pub(crate) fn index(index: &Index, out: &mut dyn Write) -> io::Result<()> {
    let about = format!("An index of {}", concepts(index.entries.len()));
    begin(out, &index.title, &index.language, &about)?;
    writeln!(out, "<dl class=\"index\">")?;
    for entry in &index.entries {
        let also: String = entry.also.iter().map(|term| format!(" · {}", escaped(term))).collect();
        let (term, locators) = (escaped(&entry.term), escaped(&entry.locators()));
        writeln!(out, "<div><dt><dfn>{term}</dfn>{also}</dt><dd>{locators}</dd></div>")?;
    }
    writeln!(out, "</dl>")
}
