//! `termsift serve`

use crate::site::{HOW_TO_GET_ONE, Site};
use anyhow::{Context, Result};
use std::net::Ipv4Addr;
use std::path::PathBuf;
use tokio::net::TcpListener;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The port to listen on; 0 takes any free one
    #[arg(long, value_name = "N", default_value_t = 8080)]
    port: u16,
    /// Serve the built site in this folder, in place of the embedded one
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
}

#[tokio::main]
pub(crate) async fn run(arguments: Arguments) -> Result<()> {
    let site = Site::find(arguments.site.as_deref())?.context(HOW_TO_GET_ONE)?;
    let listener =
        TcpListener::bind((Ipv4Addr::LOCALHOST, arguments.port)).await.with_context(|| {
            format!("cannot listen on port {}; choose another with --port", arguments.port)
        })?;
    println!("Termsift is at http://{}/", listener.local_addr()?);
    Ok(axum::serve(listener, site.router()).await?)
}
