use super::Session;
use crate::rpc::Routes;

pub(super) fn routes(_: &mut Routes<Session>) {}
