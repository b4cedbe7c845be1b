//! What a file's name says about it.

use crate::registry::EXTENSIONS;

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
    } else if extension.is_empty()
        || is_plain(path)
        || is_archive(path)
        || EXTENSIONS.contains(&extension.as_str())
    {
        Handling::Read
    } else {
        Handling::Unsupported
    }
}

/// Whether [`read_plain`](crate::read_plain) is all that a file of this name needs.
pub fn is_plain(name: &str) -> bool {
    matches!(extension(name).as_str(), "txt" | "text" | "conllu")
}

/// Whether a file of this name is an archive of other files.
pub fn is_archive(name: &str) -> bool {
    extension(name) == "zip"
}

/// In lower case, and empty if there is none.
pub(crate) fn extension(name: &str) -> String {
    let file = name.rsplit(['/', '\\']).next().unwrap_or(name);
    file.rsplit_once('.').map_or_else(String::new, |(_, extension)| extension.to_ascii_lowercase())
}
