//! What the two kinds of reading worker share.

use termsift_project::{Document, Role};
use termsift_read::{Failure, TextKind, limits};

/// Checks CoNLL-U now, so that a project never holds a document that cannot be analysed.
pub(crate) fn admitted(
    read: termsift_read::ExtractedText,
    role: Role,
) -> Result<Document, Failure> {
    let rebuilt = match read.kind {
        TextKind::Prose => None,
        TextKind::Conllu => Some(
            termsift_parse::read_conllu(&read.text)
                .map_err(|error| Failure::new(&read.name, error.to_string()))?
                .0,
        ),
    };
    let prose = rebuilt.as_ref().unwrap_or(&read.text);
    let (words, fingerprint) =
        (limits::count_words(prose), format!("{:016x}", termsift_read::fingerprint(prose)));
    let parsed = read.kind == TextKind::Conllu;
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
