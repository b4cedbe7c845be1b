pub(crate) mod bench;
pub(crate) mod build;
pub(crate) mod data;
pub(crate) mod dist;
pub(crate) mod serve;
pub(crate) mod test;
