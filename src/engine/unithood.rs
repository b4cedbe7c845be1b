use super::Session;
use crate::rpc::Routes;

pub(super) fn routes(_: &mut Routes<Session>) {}

/// Gives the engine the marks that override their decisions.
pub(super) fn apply(_: &termsift_project::Marks, _: &mut termsift_rank::Engine) {}
