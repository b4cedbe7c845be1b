//! The engine's behaviour, through its public interface.

mod candidates;
mod contrast;
mod evaluation;
mod fitting;
mod learned;
mod properties;
mod remote;
mod settings;
mod support;
mod text_cases;
mod unithood;
mod variants;
mod worked_example;
