//! The tour of the real interface, as data.

use termsift_project::View::{self, Corpus, Rankings};

pub(super) struct TourStop {
    pub view: View,
    /// A selector for the part of the page that it points at.
    pub target: &'static str,
    pub opens: Option<Opens>,
    pub title: &'static str,
    pub text: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Opens {
    Term,
    Settings,
}

#[rustfmt::skip]
pub(super) const TOUR: &[TourStop] = &[
    TourStop { view: Rankings, target: "#terms", opens: None, title: "The candidates",
        text: "These are the words and phrases found in the corpus, each with its score and rank by every measure. Choose a heading to sort by it." },
    TourStop { view: Rankings, target: "#plots", opens: None, title: "Four orders",
        text: "Each plot lines the candidates up by one measure. Point anywhere in one, and that candidate lights up in the others and in the table." },
    TourStop { view: Rankings, target: "#matrix", opens: None, title: "Who agrees",
        text: "The deeper the blue, the more alike two orders are. Choose a cell to see the candidates that they argue about." },
    TourStop { view: Rankings, target: "#term .explanation", opens: Some(Opens::Term), title: "Every number, explained",
        text: "Choose any candidate, and this panel shows its formula with its own numbers in it. Each symbol opens, down to the raw counts." },
    TourStop { view: Rankings, target: "#settings .stack", opens: Some(Opens::Settings), title: "Change any assumption",
        text: "Switch an evidence off, and see who rises and falls. The address keeps the settings, so you can hand it out." },
    TourStop { view: Corpus, target: "#domain .drop-zone", opens: None, title: "Your own documents",
        text: "Drop text, PDF or Word files anywhere on the page. They are read here, and never uploaded." },
    TourStop { view: Rankings, target: "#ways-in", opens: None, title: "When you just want the terms",
        text: "“Find terms” casts a wider net, puts the likeliest first, and takes you to a list that you can review and export." },
];
