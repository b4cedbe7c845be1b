//! What the two kinds of reading worker share.

use termsift_project::{Document, Role};
use termsift_read::{Failure, Kind, limits};

/// Checks CoNLL-U now, so that a project never holds a document that cannot be analysed.
pub(crate) fn admitted(read: termsift_read::Document, role: Role) -> Result<Document, Failure> {
    let rebuilt = match read.kind {
        Kind::Prose => None,
        Kind::Conllu => Some(
            termsift_parse::read_conllu(&read.text)
                .map_err(|error| Failure::new(&read.name, error.to_string()))?
                .0,
        ),
    };
    let prose = rebuilt.as_ref().unwrap_or(&read.text);
    let (words, fingerprint) =
        (limits::count_words(prose), format!("{:016x}", termsift_read::fingerprint(prose)));
    let parsed = read.kind == Kind::Conllu;
    Ok(Document {
        name: read.name,
        role,
        text: read.text,
        parsed,
        warnings: read.warnings,
        words,
        fingerprint,
    })
}
