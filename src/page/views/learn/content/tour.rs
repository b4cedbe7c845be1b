//! The tour of the real interface.

use termsift_project::View::{Corpus, Rankings};

use super::{Opens, Stop};

#[rustfmt::skip]
pub(in crate::views::learn) const TOUR: &[Stop] = &[
    Stop { view: Rankings, target: "#terms", opens: None, title: "The candidates",
        text: "These are the phrases found in the corpus, each with its score and rank by every measure. Choose a heading to sort by it." },
    Stop { view: Rankings, target: "#plots", opens: None, title: "Four orders",
        text: "Each plot lines the candidates up by one measure. Point anywhere in one, and that candidate lights up in the others and in the table." },
    Stop { view: Rankings, target: "#matrix", opens: None, title: "Who agrees",
        text: "The deeper the blue, the more alike two orders are. Choose a cell to see the candidates that they argue about." },
    Stop { view: Rankings, target: "#term .explanation", opens: Some(Opens::Term), title: "Every number, explained",
        text: "Choose any candidate, and this panel shows its formula with its own numbers in it. Each symbol opens, down to the raw counts." },
    Stop { view: Rankings, target: "#settings .stack", opens: Some(Opens::Settings), title: "Change any assumption",
        text: "Switch an evidence off, and see who rises and falls. The address keeps the settings, so you can hand it out." },
    Stop { view: Corpus, target: "#domain .drop-zone", opens: None, title: "Your own documents",
        text: "Drop text, PDF or Word files anywhere on the page. They are read here, and never uploaded." },
    Stop { view: Rankings, target: "#ways-in", opens: None, title: "When you just want the terms",
        text: "“Find terms” casts a wider net, puts the likeliest first, and takes you to a list that you can review and export." },
];
