//! Reads a file in a process of its own. A reader of PDF or office files can loop for ever or
//! overflow its stack, and a thread that does either cannot be stopped or survived.

use std::io::{self, Read, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;
use std::{env, thread};
use termsift_read::{ExtractedText, Failure, ReadOptions};

/// The hidden subcommand that calls [`answer`].
pub(crate) const SUBCOMMAND: &str = "read-isolated";

type Documents = Vec<Result<ExtractedText, Failure>>;

/// As [`termsift_read::read`], whatever the reader does.
pub(super) fn read(
    name: &str,
    bytes: &[u8],
    options: &ReadOptions,
    patience: Duration,
) -> Documents {
    let ask = || -> io::Result<Documents> {
        let mut request = serde_json::to_vec(&(name, options))?;
        request.push(b'\n');
        let mut reader = Command::new(env::current_exe()?);
        let printed = run(reader.arg(SUBCOMMAND), request.chain(bytes), patience)?;
        // Libraries print remarks of their own, so only the last line is the answer.
        Ok(serde_json::from_slice(
            printed.rsplit(|&byte| byte == b'\n').next().unwrap_or_default(),
        )?)
    };
    ask().unwrap_or_else(|error| vec![Err(Failure::new(name, error.to_string()))])
}

/// The other process's side of [`read`].
pub(crate) fn answer() -> anyhow::Result<()> {
    let (mut request, mut bytes) = (String::new(), Vec::new());
    io::stdin().read_line(&mut request)?;
    io::stdin().read_to_end(&mut bytes)?;
    let (name, options): (String, ReadOptions) = serde_json::from_str(&request)?;
    let documents = serde_json::to_string(&termsift_read::read(&name, &bytes, &options))?;
    Ok(write!(io::stdout(), "\n{documents}")?)
}

/// What `command` prints, if it ends well and in time.
fn run(
    command: &mut Command,
    mut input: impl Read + Send,
    patience: Duration,
) -> io::Result<Vec<u8>> {
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    let mut stdin = child.stdin.take().expect("it is piped");
    let mut stdout = child.stdout.take().expect("it is piped");
    let (sender, receiver) = mpsc::channel();
    thread::scope(|scope| {
        scope.spawn(move || io::copy(&mut input, &mut stdin));
        scope.spawn(move || {
            let mut printed = Vec::new();
            sender.send(stdout.read_to_end(&mut printed).map(|_| printed))
        });
        let Ok(printed) = receiver.recv_timeout(patience) else {
            child.kill()?;
            child.wait()?;
            return Err(io::Error::other(format!(
                "reading was stopped after {} s; the file may be damaged, or need a longer --read-timeout",
                patience.as_secs_f64()
            )));
        };
        if child.wait()?.success() {
            printed
        } else {
            Err(io::Error::other("the reader crashed; the file may be damaged"))
        }
    })
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn shell(script: &str, patience: Duration) -> io::Result<Vec<u8>> {
        run(Command::new("sh").args(["-c", script]), io::repeat(b'x').take(1 << 20), patience)
    }

    #[test]
    fn input_larger_than_a_pipe_goes_there_and_back() {
        assert_eq!(shell("cat", Duration::MAX).unwrap(), vec![b'x'; 1 << 20]);
    }

    #[test]
    fn a_reader_that_never_returns_is_stopped() {
        let error = shell("exec sleep 1000", Duration::from_millis(10)).unwrap_err();
        assert!(error.to_string().starts_with("reading was stopped after 0.01 s"));
    }

    #[test]
    fn a_reader_that_dies_is_reported() {
        assert!(shell("exit 101", Duration::MAX).unwrap_err().to_string().contains("crashed"));
    }
}
