//! Numbers for strings, so that each is stored once.

use rustc_hash::FxHashMap;

#[derive(Default)]
pub(crate) struct Strings(FxHashMap<Box<str>, u32>);

impl Strings {
    pub(crate) fn id(&mut self, string: &str) -> u32 {
        if let Some(&id) = self.0.get(string) {
            return id;
        }
        let id = self.0.len() as u32;
        self.0.insert(string.into(), id);
        id
    }

    /// The strings in the order of their numbers.
    pub(crate) fn into_list(self) -> Vec<Box<str>> {
        let mut list = vec![Box::default(); self.0.len()];
        for (string, id) in self.0 {
            list[id as usize] = string;
        }
        list
    }
}
