use crate::Folder;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

struct Server {
    process: Child,
    address: String,
}

impl Server {
    fn start(folder: &Folder, options: &str) -> Self {
        let mut command = folder.command(&format!("serve --port 0 {options}"));
        let process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut server = Self { process, address: String::new() };
        let line =
            BufReader::new(server.process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        server.address = line.split('/').nth(2).unwrap().into();
        server
    }

    /// The whole response. Each of `headers` ends in CRLF.
    fn get(&self, path: &str, headers: &str) -> String {
        let (mut stream, mut response) = (TcpStream::connect(&self.address).unwrap(), Vec::new());
        let host = &self.address;
        write!(stream, "GET {path} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n{headers}\r\n")
            .unwrap();
        stream.read_to_end(&mut response).unwrap();
        String::from_utf8_lossy(&response).into()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).unwrap();
    }
}

#[test]
fn the_site_is_served_typed_compressed_and_never_stale() {
    let folder = Folder::with(&[
        ("site/index.html", "old"),
        ("site/app.wasm", &"x".repeat(999)),
        ("beside.txt", ""),
    ]);
    let server = Server::start(&folder, "--site site");
    let wasm = server.get("/app.wasm", "Accept-Encoding: gzip\r\n");
    assert!(
        wasm.contains("content-type: application/wasm") && wasm.contains("content-encoding: gzip")
    );

    let page = server.get("/", "");
    assert!(page.contains("cache-control: no-cache") && page.ends_with("old"));
    let tag = page.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap();
    let ask_again = || server.get("/", &format!("If-None-Match: {tag}\r\n"));
    assert!(ask_again().starts_with("HTTP/1.1 304"));
    folder.put("site/index.html", "new");
    assert!(ask_again().ends_with("new"));

    for outside in ["/../beside.txt", "/%2e%2e%2fbeside.txt", "/missing.js"] {
        assert!(server.get(outside, "").starts_with("HTTP/1.1 404"), "{outside}");
    }
    assert!(server.get("/api/sources", "").contains("Europe PMC"));
}

#[test]
fn the_proxy_runs_alone() {
    let folder = Folder::with(&[]);
    let server = Server::start(&folder, "--proxy-only --contact you@example.org");
    assert!(server.get("/api/sources", "").contains("Wikipedia"));
    assert!(server.get("/", "").starts_with("HTTP/1.1 404"));
}

#[test]
fn a_bad_config_or_site_stops_the_server_with_its_cause() {
    let folder = Folder::with(&[("bad.toml", "[[source]]\nid =\n")]);
    folder.run("serve --port 0 --config bad.toml").says(1, "bad.toml, line 2");
    folder.run("serve --port 0 --site .").says(1, "no index.html");
}
