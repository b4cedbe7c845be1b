//! Which module reads which files.

#[cfg(feature = "formats")]
type Reader = fn(&[u8], &crate::ReadOptions) -> crate::support::Reading;

/// Makes two tables of one, so that asking about a name links no reader.
macro_rules! formats {
    ($($($extension:literal)|+ => $module:ident,)+) => {
        pub(crate) const EXTENSIONS: &[&str] = &[$($($extension),+),+];

        #[cfg(feature = "formats")]
        pub(crate) fn reader(extension: &str) -> Option<Reader> {
            match extension {
                $($($extension)|+ => Some(crate::formats::$module::read),)+
                _ => None,
            }
        }
    };
}

formats! {
    "csv" | "tsv" => csv,
    "docx" | "docm" | "dotx" => docx,
    "html" | "htm" | "xhtml" => html,
    "doc" | "xls" | "ppt" | "rtf" => legacy,
    "md" | "markdown" => markdown,
    "odt" | "ott" => odt,
    "pdf" => pdf,
    "po" | "pot" => po,
    "pptx" | "pptm" | "ppsx" => pptx,
    "tmx" => tmx,
    "xlf" | "xliff" | "sdlxliff" | "mqxliff" => xliff,
    "xlsx" | "xlsm" => xlsx,
}
