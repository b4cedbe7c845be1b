//! `termsift serve`: the app and the proxy on one port.

mod site;
mod sources;

pub use sources::Sources;

use crate::site::{HOW_TO_GET_ONE, Site};
use anyhow::{Context, Result};
use axum::Router;
use axum::http::StatusCode;
use axum::routing::get;
use std::io::{Write, stdout};
use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use termsift_proxy::{Access, api};
use tokio::net::TcpListener;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  termsift serve
  termsift serve --contact you@example.org
  termsift serve --proxy-only --config termsift.toml --allow-origin https://class.example.org
  TERMSIFT_TOKEN=secret termsift serve --listen 0.0.0.0")]
pub struct Arguments {
    /// The port to listen on; 0 takes any free one
    #[arg(long, value_name = "N", default_value_t = 8080)]
    port: u16,
    /// The address to listen on; any but loopback needs a token in TERMSIFT_TOKEN
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1")]
    listen: IpAddr,
    /// Another site whose pages may call the proxy, or another name for this server
    #[arg(long, value_name = "URL")]
    allow_origin: Vec<String>,
    /// Serve the built site in this folder, in place of the embedded one
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// Serve no app, for a page that is hosted elsewhere
    #[arg(long, conflicts_with = "site")]
    proxy_only: bool,
    #[command(flatten)]
    sources: Sources,
}

#[tokio::main]
pub async fn run(arguments: Arguments) -> Result<()> {
    let counter = arguments.sources.open()?;
    let site = Site::find(arguments.site.as_deref())?.filter(|_| !arguments.proxy_only);
    let wanted = SocketAddr::new(arguments.listen, arguments.port);
    let listener = TcpListener::bind(wanted)
        .await
        .with_context(|| format!("cannot listen on {wanted}; try another --port"))?;
    let address = listener.local_addr()?;
    let access =
        Access::new(address, std::env::var("TERMSIFT_TOKEN").ok(), arguments.allow_origin)?;

    let served = if site.is_some() { "Termsift" } else { "The proxy" };
    let pages = match site {
        Some(site) => site.router(),
        None if arguments.proxy_only => Router::new(),
        None => {
            eprintln!("warning: {HOW_TO_GET_ONE}");
            Router::new().route("/", get((StatusCode::NOT_FOUND, HOW_TO_GET_ONE)))
        }
    };
    let names: Vec<_> = counter.sources().into_iter().map(|source| source.name).collect();
    eprintln!("Sources of page counts: {}.", names.join(", "));
    writeln!(stdout(), "{served} is at http://{address}/")?;
    Ok(axum::serve(listener, access.guard(api(counter).merge(pages))).await?)
}
