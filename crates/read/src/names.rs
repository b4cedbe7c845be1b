//! What a file's name says about it.

use crate::registry::EXTENSIONS;

const PLAIN: [&str; 3] = ["txt", "text", "conllu"];
const ARCHIVE: &str = "zip";

/// Every extension that has a reader, in lower case. The old Office formats' reader only gives advice.
pub fn extensions() -> impl Iterator<Item = &'static str> {
    PLAIN.into_iter().chain(EXTENSIONS.iter().copied()).chain([ARCHIVE])
}

/// What to do with a file that was found in a folder or an archive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handling {
    /// Read it. This includes documents that will fail with advice, such as `.doc`.
    Read,
    /// Not a document (an image, say). Leave it out, and tell the user.
    Unsupported,
    /// Hidden, or litter from an operating system or an editor. Leave it out quietly.
    Skip,
}

/// Sorts a file by its path below the folder that the user chose.
pub fn handling(path: &str) -> Handling {
    let is_litter = |part: &str| {
        let hidden = part.starts_with('.') && !matches!(part, "." | "..");
        let named =
            ["__MACOSX", "Thumbs.db", "desktop.ini"].iter().any(|n| part.eq_ignore_ascii_case(n));
        hidden || named || part.starts_with("~$") || part.ends_with('~')
    };
    let extension = extension(path);
    if path.split(['/', '\\']).any(is_litter) {
        Handling::Skip
    } else if extension.is_empty() || extensions().any(|known| known == extension) {
        Handling::Read
    } else {
        Handling::Unsupported
    }
}

/// Whether [`read_plain`](crate::read_plain) is all that a file of this name needs.
pub fn is_plain(name: &str) -> bool {
    PLAIN.contains(&extension(name).as_str())
}

/// Whether a file of this name is an archive of other files.
pub fn is_archive(name: &str) -> bool {
    extension(name) == ARCHIVE
}

/// In lower case, and empty if there is none.
pub(crate) fn extension(name: &str) -> String {
    let file = name.rsplit(['/', '\\']).next().unwrap_or(name);
    file.rsplit_once('.').map_or_else(String::new, |(_, extension)| extension.to_ascii_lowercase())
}
