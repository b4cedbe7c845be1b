use super::Session;
use crate::rpc::Routes;

pub(super) fn routes(_: &mut Routes<Session>) {}

/// Gives the engine the counts of the project's chosen source.
pub(super) fn apply(_: &termsift_project::Counts, _: &mut termsift_rank::Engine) {}
