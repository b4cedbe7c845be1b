//! One browser on the page. Every action waits for its element, which a CSS selector names.

use std::path::Path;

use fantoccini::actions::{InputSource, KeyAction, KeyActions, MouseActions, PointerAction};
use fantoccini::elements::Element;
use fantoccini::error::CmdError;
use fantoccini::key::Key;
use fantoccini::wd::WindowHandle;
use fantoccini::{Client, Locator};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::browser::Browser;
use crate::{RUNTIME, Site, eventually, until};

const WATCH: &str = include_str!("watch.js");

/// Fails when dropped if the page has thrown or panicked.
pub struct Page {
    browser: Browser,
    url: String,
    _site: Option<Site>,
}

impl Page {
    /// Opens the built site at an address such as `#/review`, and waits until it is ready.
    pub fn open(address: &str) -> Self {
        Self::of(Site::start(), address)
    }

    /// The same for a site that the caller has added to.
    pub fn of(site: Site, address: &str) -> Self {
        let mut page = Self::at(&site.url(), address);
        page._site = Some(site);
        page
    }

    /// The same for a site that the caller keeps running.
    pub fn at(url: &str, address: &str) -> Self {
        let page = Self { browser: Browser::start(), url: url.into(), _site: None };
        page.watch_from_the_start();
        page.go(address);
        page
    }

    /// Firefox has no such command, so there the watch begins once the page has loaded.
    fn watch_from_the_start(&self) {
        if self.browser.is_chromium() {
            self.devtools("Page.addScriptToEvaluateOnNewDocument", json!({ "source": WATCH }));
        }
    }

    #[track_caller]
    fn drive<T>(&self, command: impl AsyncFnOnce(&Client) -> Result<T, CmdError>) -> T {
        RUNTIME.block_on(command(&self.browser.client)).expect("the browser obeys")
    }

    /// Tries again while the element is missing, covered or being redrawn.
    #[track_caller]
    fn act<T>(&self, selector: &str, action: impl AsyncFn(Element) -> Result<T, CmdError>) -> T {
        eventually(|| {
            let attempt =
                async { action(self.browser.client.find(Locator::Css(selector)).await?).await };
            RUNTIME.block_on(attempt).map_err(|error| {
                self.assert_no_faults();
                format!("{selector}: {error}")
            })
        })
    }

    #[track_caller]
    pub fn go(&self, address: &str) {
        self.drive(async |client| client.goto(&format!("{}{address}", self.url)).await);
        self.loaded();
    }

    #[track_caller]
    pub fn reload(&self) {
        self.drive(async |client| client.refresh().await);
        self.loaded();
    }

    #[track_caller]
    fn loaded(&self) {
        self.run::<()>(WATCH, &[]);
        self.wait_for("main[data-ready=true]");
    }

    /// Goes so many entries forward in the history, or back if negative, without waiting for the page.
    #[track_caller]
    pub fn traverse(&self, steps: i32) {
        let script = "return new Promise(done => {
            addEventListener('popstate', () => done(), { once: true });
            history.go(arguments[0]);
        })";
        self.run::<()>(script, &[steps.into()]);
    }

    /// Waits until the page has caught up with all that was done, and has stored it.
    #[track_caller]
    pub fn settle(&self) {
        self.wait_for("main[data-ready=true][data-saved=true]");
    }

    /// Drops files on an element. A name with a slash is a file in a folder.
    #[track_caller]
    pub fn drop_files(&self, selector: &str, files: &[(&str, impl AsRef<[u8]>)]) {
        let script = "const dataTransfer = new DataTransfer();
            for (const [name, bytes] of arguments[1]) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
            const drop = new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true });
            document.querySelector(arguments[0]).dispatchEvent(drop);
            return new Promise(done => setTimeout(done))";
        let files: Vec<_> =
            files.iter().map(|(name, bytes)| json!([name, bytes.as_ref()])).collect();
        self.wait_for(selector);
        self.run::<()>(script, &[selector.into(), files.into()]);
    }

    /// Two clicks at one spot, whatever has moved there by the second.
    #[track_caller]
    pub fn double_click(&self, selector: &str) {
        self.point_at(selector);
        let click = |mouse: MouseActions| {
            mouse.then(PointerAction::Down { button: 0 }).then(PointerAction::Up { button: 0 })
        };
        let clicks = click(click(MouseActions::new("mouse".into())));
        self.drive(async |client| client.perform_actions(clicks).await);
    }

    /// The address, from its `#` on.
    pub fn address(&self) -> String {
        self.run("return location.hash", &[])
    }

    /// Runs the body of a JavaScript function, and awaits what it returns.
    #[track_caller]
    pub fn run<T: DeserializeOwned>(&self, script: &str, arguments: &[Value]) -> T {
        let value = self.drive(async |client| client.execute(script, arguments.to_vec()).await);
        serde_json::from_value(value).expect("the script returns what is expected")
    }

    /// A JavaScript expression over `node`, for every element that matches now.
    #[track_caller]
    pub fn each<T: DeserializeOwned>(&self, selector: &str, expression: &str) -> Vec<T> {
        self.run(
            &format!(
                "return [...document.querySelectorAll(arguments[0])].map(node => {expression})"
            ),
            &[json!(selector)],
        )
    }

    pub fn texts(&self, selector: &str) -> Vec<String> {
        self.each(selector, "node.textContent.trim()")
    }

    pub fn count(&self, selector: &str) -> usize {
        self.each::<u8>(selector, "0").len()
    }

    #[track_caller]
    pub fn text(&self, selector: &str) -> String {
        self.property(selector, "textContent").trim().into()
    }

    #[track_caller]
    pub fn property(&self, selector: &str, name: &str) -> String {
        self.act(selector, async |element| element.prop(name).await).unwrap_or_default()
    }

    #[track_caller]
    pub fn wait_for(&self, selector: &str) {
        self.act(selector, async |_| Ok(()));
    }

    #[track_caller]
    pub fn wait_for_none(&self, selector: &str) {
        until(|| self.texts(selector), Vec::is_empty);
    }

    /// Waits for an element whose text holds `part`, and gives all of its text.
    #[track_caller]
    pub fn wait_for_text(&self, selector: &str, part: &str) -> String {
        eventually(|| {
            let texts = self.texts(selector);
            texts.iter().find(|text| text.contains(part)).cloned().ok_or_else(|| {
                self.assert_no_faults();
                format!("no {selector} holds {part:?}, but {texts:?}")
            })
        })
    }

    #[track_caller]
    pub fn click(&self, selector: &str) {
        self.act(selector, async |element| self.click_at_rest(&element).await);
    }

    /// The driver aims before it clicks, so it would miss an element that the layout is still moving.
    async fn click_at_rest(&self, element: &Element) -> Result<(), CmdError> {
        let script = "return (async node => {
            // The driver takes what lies under the sticky bar for visible.
            node.scrollIntoView({ block: 'nearest' });
            const place = () => JSON.stringify(node.getBoundingClientRect());
            for (let before; before != place(); ) {
                before = place();
                await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
            }
        })(arguments[0])";
        self.browser.client.execute(script, vec![json!(element)]).await?;
        element.click().await
    }

    /// Clicks the element whose text starts with `label`.
    #[track_caller]
    pub fn click_text(&self, selector: &str, label: &str) {
        eventually(|| {
            let texts = self.texts(selector);
            let at = texts.iter().position(|text| text.starts_with(label));
            let at = at.ok_or_else(|| format!("no {selector} says {label:?}, but {texts:?}"))?;
            let elements = self.drive(async |client| client.find_all(Locator::Css(selector)).await);
            RUNTIME
                .block_on(self.click_at_rest(elements.get(at).ok_or("it has gone")?))
                .map_err(|error| error.to_string())
        });
    }

    /// Moves the mouse to the middle of an element.
    #[track_caller]
    pub fn point_at(&self, selector: &str) {
        self.act(selector, async |element| {
            let client = &self.browser.client;
            client
                .execute("arguments[0].scrollIntoView({ block: 'center' })", vec![json!(element)])
                .await?;
            let movement = PointerAction::MoveToElement { element, duration: None, x: 0.0, y: 0.0 };
            client.perform_actions(MouseActions::new("mouse".into()).then(movement)).await
        });
    }

    /// Types over what a box holds, and leaves it.
    #[track_caller]
    pub fn fill(&self, selector: &str, text: &str) {
        self.act(selector, async |element| {
            // Firefox holds Control down until the end of a command.
            element.send_keys(&format!("{}a", Key::Control)).await?;
            element.send_keys(&format!("{}{text}{}", Key::Backspace, Key::Tab)).await
        });
    }

    #[track_caller]
    pub fn focus(&self, selector: &str) {
        self.wait_for(selector);
        self.each::<()>(selector, "node.focus()");
    }

    /// Presses a character or a [`Key`], wherever the focus is.
    #[track_caller]
    pub fn press(&self, key: impl Into<char>) {
        self.press_each(&key.into().to_string());
    }

    /// Presses keys one after another, with no wait between them.
    #[track_caller]
    pub fn press_each(&self, keys: &str) {
        let keys = keys.chars().fold(KeyActions::new("keyboard".into()), |keys, value| {
            keys.then(KeyAction::Down { value }).then(KeyAction::Up { value })
        });
        self.drive(async |client| client.perform_actions(keys).await);
    }

    #[track_caller]
    pub fn upload_paths(&self, selector: &str, paths: &[impl AsRef<Path>]) {
        let paths: Vec<_> = paths.iter().map(|path| path.as_ref().to_string_lossy()).collect();
        self.act(selector, async |element| element.send_keys(&paths.join("\n")).await);
    }

    /// Chooses files, each a name and its content, in a file input.
    #[track_caller]
    pub fn upload(&self, selector: &str, files: &[(&str, impl AsRef<[u8]>)]) {
        // The browser reads them later, so they stay until its own folder goes.
        let folder =
            tempfile::tempdir_in(self.browser.folder()).expect("a temporary folder").keep();
        for (name, bytes) in files {
            std::fs::write(folder.join(name), bytes).expect("the folder is writable");
        }
        self.upload_paths(
            selector,
            &files.iter().map(|(name, _)| folder.join(name)).collect::<Vec<_>>(),
        );
    }

    /// Clicks, and gives the name and content of the file that the page saves.
    #[track_caller]
    pub fn download(&self, selector: &str) -> (String, Vec<u8>) {
        self.click(selector);
        let folder = self.browser.downloads();
        let names = || -> Vec<String> {
            let entries = folder.read_dir().expect("the folder is there").flatten();
            entries.map(|entry| entry.file_name().to_string_lossy().into()).collect()
        };
        let is_whole = |name: &str| {
            let is_temporary =
                name.starts_with('.') || name.ends_with(".crdownload") || name.ends_with(".part");
            !is_temporary && folder.join(name).metadata().is_ok_and(|file| file.len() > 0)
        };
        let name = until(names, |names| matches!(&names[..], [name] if is_whole(name))).remove(0);
        let bytes = std::fs::read(folder.join(&name)).expect("the file is there");
        std::fs::remove_file(folder.join(&name)).expect("the folder is writable");
        (name, bytes)
    }

    pub fn tab(&self) -> WindowHandle {
        self.drive(async |client| client.window().await)
    }

    /// Opens another tab of the same profile, and moves to it.
    pub fn open_tab(&self, address: &str) -> WindowHandle {
        let tab = self.drive(async |client| client.new_window(true).await).handle;
        self.switch_to(&tab);
        self.watch_from_the_start();
        self.go(address);
        tab
    }

    pub fn switch_to(&self, tab: &WindowHandle) {
        self.drive(async |client| client.switch_to_window(tab.clone()).await);
    }

    /// Sends a command of the DevTools protocol. Chromium only.
    #[track_caller]
    pub fn devtools(&self, command: &str, parameters: Value) -> Value {
        let command = crate::browser::DevTools(json!({ "cmd": command, "params": parameters }));
        self.drive(async |client| client.issue_cmd(command).await)
    }

    /// The errors and panics since the last call, which then no longer fail the test.
    pub fn take_faults(&self) -> String {
        self.run("const faults = sessionStorage.getItem('faults'); sessionStorage.removeItem('faults'); return faults ?? ''", &[])
    }

    #[track_caller]
    fn assert_no_faults(&self) {
        let faults = self.take_faults();
        assert!(faults.is_empty(), "the page failed: {faults}");
    }
}

impl Drop for Page {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            return self.assert_no_faults();
        }
        let script = "return [location.hash, sessionStorage.getItem('faults'), (document.querySelector('dialog, aside') ?? document.querySelector('main'))?.innerText.slice(0, 1500)].join('\\n')";
        if let Ok(Value::String(shown)) =
            RUNTIME.block_on(self.browser.client.execute(script, Vec::new()))
        {
            eprintln!(
                "The page showed: {}",
                shown.split_whitespace().collect::<Vec<_>>().join(" ")
            );
        }
    }
}
