//! Evens out hyphens, spaces, and regional or older spellings.
//!
//! The result is only compared, never shown, so a rule may overreach: two candidates are linked
//! only if both occur.

use serde::Deserialize;

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Spelling {
    /// An ending, the one that it is taken for, and the fewest letters before it.
    endings: Vec<(String, String, usize)>,
    /// The same for letters anywhere in a word.
    inside: Vec<(String, String)>,
}

impl Spelling {
    pub(crate) fn common_form<'a>(&self, keys: impl Iterator<Item = &'a str>) -> String {
        let mut form = String::new();
        for word in keys.flat_map(|key| key.split('-')) {
            let respelt = self.endings.iter().find_map(|(ending, common, least)| {
                let stem = word.strip_suffix(ending)?;
                (stem.chars().count() >= *least).then_some([stem, common])
            });
            // "1-2" is not "12".
            if form.ends_with(|last: char| last.is_ascii_digit())
                && word.starts_with(|first: char| first.is_ascii_digit())
            {
                form.push('-');
            }
            form.extend(respelt.unwrap_or([word, ""]));
        }
        self.inside.iter().fold(form, |form, (letters, common)| {
            if form.contains(letters) { form.replace(letters, common) } else { form }
        })
    }
}
