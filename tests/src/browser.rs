//! A headless browser with a fresh profile.

use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use axum::http::Method;
use fantoccini::wd::WebDriverCompatibleCommand;
use fantoccini::{Client, ClientBuilder};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};
use tempfile::TempDir;
use url::Url;

use crate::RUNTIME;
use crate::process::Listening;
use crate::wait::patience;

pub(crate) struct Browser {
    pub client: Client,
    _driver: Listening,
    folder: TempDir,
}

impl Browser {
    pub(crate) fn start() -> Self {
        let folder = TempDir::new().expect("a temporary folder");
        let downloads = folder.path().join("downloads");
        std::fs::create_dir(&downloads).expect("the folder is writable");
        let (driver, mut capabilities) = match std::env::var("TERMSIFT_BROWSER").as_deref() {
            Ok("firefox") => firefox(folder.path(), &downloads),
            Ok("chromium") | Err(_) => chromium(folder.path(), &downloads),
            Ok(other) => panic!("TERMSIFT_BROWSER is chromium or firefox, not {other}"),
        };
        capabilities["timeouts"] = json!({ "script": patience().as_millis() as u64 });
        let mut builder = ClientBuilder::new(HttpConnector::new());
        builder.capabilities(serde_json::from_value(capabilities).expect("they are an object"));
        let client =
            RUNTIME.block_on(builder.connect(&format!("http://127.0.0.1:{}", driver.port)));
        Self { client: client.expect("the browser starts"), _driver: driver, folder }
    }

    pub(crate) fn is_chromium(&self) -> bool {
        self.client
            .capabilities()
            .is_some_and(|capabilities| capabilities["browserName"] != "firefox")
    }

    pub(crate) fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub(crate) fn downloads(&self) -> PathBuf {
        self.folder().join("downloads")
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = RUNTIME.block_on(self.client.clone().close());
    }
}

fn driver(name: &str, folder: &Path) -> Command {
    let mut command = Command::new(name);
    command.arg("--port=0").env("TMPDIR", folder).stderr(Stdio::null());
    command
}

fn chromium(folder: &Path, downloads: &Path) -> (Listening, Value) {
    let mut arguments = vec![
        "--headless",
        "--window-size=1440,1100",
        "--disable-gpu",
        "--disable-dev-shm-usage",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-extensions",
        // The address bar's pop-ups are pages of their own, which each start would load.
        "--disable-features=PreloadTopChromeWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup",
        "--disable-sync",
        "--no-first-run",
        "--no-proxy-server",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        "--force-prefers-reduced-motion",
    ];
    // Chromium refuses to start its sandbox as root.
    if folder.metadata().is_ok_and(|folder| folder.uid() == 0) {
        arguments.push("--no-sandbox");
    }
    let preferences = json!({
        "download.default_directory": downloads,
        "profile.default_content_setting_values.automatic_downloads": 1,
    });
    let driver =
        Listening::start(&mut driver("chromedriver", folder), "started successfully on port ");
    (driver, json!({ "goog:chromeOptions": { "args": arguments, "prefs": preferences } }))
}

fn firefox(folder: &Path, downloads: &Path) -> (Listening, Value) {
    let preferences = json!({
        "browser.download.dir": downloads,
        "browser.download.folderList": 2,
        "network.dns.disabled": true,
        "network.proxy.type": 0,
        "ui.prefersReducedMotion": 1,
    });
    let arguments = ["-headless", "--width=1440", "--height=1100"];
    let driver = Listening::start(&mut driver("geckodriver", folder), "Listening on 127.0.0.1:");
    (driver, json!({ "moz:firefoxOptions": { "args": arguments, "prefs": preferences } }))
}

/// ChromeDriver's way in to the DevTools protocol.
#[derive(Debug)]
pub(crate) struct DevTools(pub Value);

impl WebDriverCompatibleCommand for DevTools {
    fn endpoint(&self, driver: &Url, session: Option<&str>) -> Result<Url, url::ParseError> {
        driver.join(&format!("session/{}/goog/cdp/execute", session.unwrap_or_default()))
    }

    fn method_and_body(&self, _: &Url) -> (Method, Option<String>) {
        (Method::POST, Some(self.0.to_string()))
    }
}
