//! Projects, their files and links, through the public interface.

mod files;
mod links;
mod pairing;
mod projects;
