//! Which module reads which files.

/// Makes two tables of one, so that asking about a name links no reader.
macro_rules! formats {
    ($($($extension:literal)|+ => $module:ident,)+) => {
        pub(crate) const EXTENSIONS: &[&str] = &[$($($extension),+),+];

        #[cfg(feature = "formats")]
        pub(crate) fn reader(extension: &str) -> Option<fn(&[u8]) -> crate::support::Reading> {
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
    "tmx" => tmx,
    "xlf" | "xliff" | "sdlxliff" | "mqxliff" => xliff,
    "xlsx" | "xlsm" => xlsx,
}
