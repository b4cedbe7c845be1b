//! From the text of a file to a document of a project.

use termsift_project::{Document, Role, SegmentPair, Translation, recognise};
use termsift_read::{ExtractedText, Failure, TextKind, Unpaired, detect_language, limits};

/// Refuses a project, a file of counts, an export or a termbase, whatever its name.
pub fn refuse_own_file(name: &str, bytes: &[u8]) -> Result<(), Failure> {
    recognise(bytes).map_or(Ok(()), |own| {
        Err(Failure::new(name, format!("it is {}, not a document", own.description())))
    })
}

/// Checks CoNLL-U now, so that a project never holds a document that cannot be analysed.
pub fn admit(read: ExtractedText, role: Role) -> Result<Document, Failure> {
    let ExtractedText { name, text, kind, mut warnings, language, page_starts, code, translation } =
        read;
    let rebuilt = match kind {
        TextKind::Prose => None,
        TextKind::Conllu => match termsift_parse::read_conllu(&text) {
            Ok((rebuilt, _)) => Some(rebuilt),
            Err(error) => return Err(Failure::new(name, error.to_string())),
        },
    };
    let prose = rebuilt.as_ref().unwrap_or(&text);
    warnings.extend(match &translation {
        Err(cause @ (Unpaired::Mislabelled { .. } | Unpaired::OneLanguage)) => {
            Some(cause.to_string())
        }
        Ok(read) if read.untranslated + read.repeated > 0 => Some(format!(
            "segments that give no term pairs: {} untranslated, {} repeated",
            read.untranslated, read.repeated
        )),
        _ => None,
    });
    let translation = translation.ok().map(|read| Translation {
        name: String::new(),
        language: read.language,
        text: read.text,
        segments: Vec::from_iter(
            read.segments
                .into_iter()
                .map(|it| SegmentPair { source: it.source, target: it.target }),
        ),
    });
    Ok(Document {
        words: limits::count_words(prose),
        fingerprint: format!("{:016x}", termsift_read::fingerprint(prose)),
        language: language.or_else(|| Some(detect_language(rebuilt.as_ref()?)?.code.into())),
        parsed: kind == TextKind::Conllu,
        name,
        role,
        text,
        warnings,
        page_starts,
        code,
        translation,
        ..Document::default()
    })
}
