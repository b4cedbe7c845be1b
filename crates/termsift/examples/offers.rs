//! Prints the automatic context and the offered definitions of some terms, so that they can be judged.
//!
//! `cargo run -p termsift --example offers -- FILE... < TERMS`, with a term on each line. With no
//! terms, it takes the first hundred nouns by OT+.

use std::error::Error;

use termsift::internal::{LocalSession, Selection, admit, settings_for};
use termsift_project::{PartOfSpeech, Project, Role};
use termsift_rank::Measure;

fn main() -> Result<(), Box<dyn Error>> {
    let mut documents = Vec::new();
    for path in std::env::args().skip(1) {
        for text in termsift_read::read(&path, &std::fs::read(&path)?, &Default::default()) {
            documents.push(admit(text?, Role::Domain)?);
        }
    }
    let mut project = Project::default();
    project.add(documents)?;
    project.settings = settings_for(&[Measure::OtPlus], &project.settings);
    let mut local = LocalSession::default();
    local.follow(&project, &[Measure::OtPlus], &|_| {})?;

    let mut terms = std::io::stdin().lines().collect::<Result<Vec<_>, _>>()?;
    if terms.is_empty() {
        let nouns = Selection {
            part_of_speech: Some(PartOfSpeech::Noun),
            folds_by_default: true,
            ..Selection::all_by(Measure::OtPlus)
        };
        let rows = local.session.rows(&nouns, &[], 0..100, None).rows;
        terms.extend(rows.into_iter().map(|row| row.term));
    }
    for card in terms.iter().filter_map(|term| local.session.card(term, true)) {
        println!("{} ({})", card.row.term, card.row.freq);
        let context = card.concept.terms.iter().find_map(|term| term.context.as_ref());
        println!("  context: {}", context.map_or("", |context| &context.text));
        card.definitions.iter().for_each(|it| println!("  definition: {}", it.text));
    }
    Ok(())
}
