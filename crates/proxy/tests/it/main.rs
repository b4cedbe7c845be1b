//! The proxy against mocks on loopback. Nothing here calls a public service.

mod access;
mod cache;
mod config;
mod index;
mod mock;
mod services;
mod upstream;
