//! The engine's behaviour, through its public interface.

mod baselines;
mod candidates;
mod contrast;
mod evaluation;
mod fitting;
mod language_cases;
mod languages;
mod learned;
mod omissions;
mod properties;
mod remote;
mod settings;
mod support;
mod text_cases;
mod unithood;
mod variants;
mod worked_example;
