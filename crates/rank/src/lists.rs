//! A short list for each candidate, all in one allocation.

use std::ops::Index;

use crate::ids::CandidateId;

pub(crate) struct Lists<T> {
    items: Vec<T>,
    starts: Vec<u32>,
}

impl<T> Lists<T> {
    pub(crate) fn new() -> Self {
        Self { items: Vec::new(), starts: vec![0] }
    }

    pub(crate) fn push(&mut self, list: impl IntoIterator<Item = T>) {
        self.items.extend(list);
        self.starts.push(self.items.len() as u32);
    }
}

impl<T> Index<CandidateId> for Lists<T> {
    type Output = [T];

    fn index(&self, id: CandidateId) -> &[T] {
        let list = id.index();
        &self.items[self.starts[list] as usize..self.starts[list + 1] as usize]
    }
}
