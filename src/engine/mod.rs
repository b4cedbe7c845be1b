//! The worker that holds the corpus and its scores, and the questions that the page can ask it.
//!
//! Candidates go by their keys here, since their numbers change with each analysis.

pub mod bilingual;
pub mod contexts;
pub mod corpus;
pub mod counts;
pub mod evaluation;
pub mod export;
pub mod lessons;
pub mod models;
pub mod movers;
pub mod rankings;
pub mod review;
pub mod rows;
mod run;
pub mod sandbox;
pub mod sentence;
pub mod term;
pub mod termbase;
pub mod unithood;
mod update;

pub use run::Run;
pub use termsift::internal::Session;
pub use update::{Commit, LoadData, Stage, StageTranslation, Unstage};

use crate::rpc::Routes;

pub fn serve() {
    let modules = [
        update::routes,
        bilingual::routes,
        contexts::routes,
        corpus::routes,
        counts::routes,
        evaluation::routes,
        export::routes,
        lessons::routes,
        models::routes,
        movers::routes,
        rankings::routes,
        review::routes,
        rows::routes,
        sandbox::routes,
        sentence::routes,
        term::routes,
        termbase::routes,
        unithood::routes,
    ];
    Routes::serve(|routes| modules.into_iter().for_each(|register| register(routes)));
}
