//! The programs that a test starts.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

/// A program that listens on a port of its own choice, until it is dropped.
pub(crate) struct Listening {
    child: Child,
    pub port: u16,
}

impl Listening {
    /// The program prints its port right after `announcement`.
    pub(crate) fn start(command: &mut Command, announcement: &str) -> Self {
        let spawned = command.stdin(Stdio::null()).stdout(Stdio::piped()).spawn();
        let mut child = spawned
            .unwrap_or_else(|error| panic!("{:?} did not start: {error}", command.get_program()));
        let mut lines =
            BufReader::new(child.stdout.take().expect("it is piped")).lines().map_while(Result::ok);
        let port = lines.find_map(|line| {
            line.split_once(announcement)?
                .1
                .split(|c: char| !c.is_ascii_digit())
                .next()?
                .parse()
                .ok()
        });
        // A full pipe would stop the program.
        std::thread::spawn(move || lines.for_each(drop));
        Self { child, port: port.unwrap_or_else(|| panic!("{command:?} ended before it listened")) }
    }
}

impl Drop for Listening {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn binary() -> Command {
    let mut command = Command::new(crate::built("TERMSIFT_BIN", "target/debug/termsift"));
    command.env_clear();
    command
}

/// What the command line prints for these arguments.
#[track_caller]
pub fn termsift(arguments: &[&str]) -> String {
    let output = binary().args(arguments).output().expect("termsift starts");
    assert!(
        output.status.success(),
        "termsift {arguments:?}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).expect("termsift prints UTF-8")
}

/// `termsift serve`, with the built site and an empty cache.
pub struct Served {
    process: Listening,
    _folder: TempDir,
}

impl Served {
    /// `sources` is the configuration, in TOML.
    pub fn start(sources: &str) -> Self {
        let folder = TempDir::new().expect("a temporary folder");
        let config = folder.path().join("termsift.toml");
        std::fs::write(&config, sources).expect("the folder is writable");
        let mut command = binary();
        command.args(["serve", "--port", "0", "--site"]).arg(crate::site_dir());
        command.arg("--config").arg(config).arg("--cache-dir").arg(folder.path().join("cache"));
        Self {
            process: Listening::start(&mut command, "Termsift is at http://127.0.0.1:"),
            _folder: folder,
        }
    }

    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}/", self.process.port)
    }
}
