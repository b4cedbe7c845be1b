//! Puts the static site together: `static/`, the languages, and the page and its workers as WebAssembly.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use walkdir::WalkDir;
use wasm_bindgen_cli_support::Bindgen;

use crate::setup::{wasm_opt, wasm_target};
use crate::shell::{self, Run, command};
use crate::stamp;

const PAGE: &str = "page";
const WASM_OPT: &str = "wasm-opt -Oz --enable-bulk-memory --enable-nontrapping-float-to-int \
    --enable-sign-ext --enable-simd --enable-reference-types --enable-multivalue \
    --reorder-functions-by-name --strip-debug";

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Profile {
    /// Soon built, with overflow checks, and optimised only where a corpus spends its time.
    Quick,
    /// Small and fast, for hosting.
    Shipping,
}

impl Profile {
    /// Cargo's name for the profile, and the folder in which it leaves its work.
    fn cargo(self) -> (&'static str, &'static str) {
        match self {
            Self::Quick => ("dev", "debug"),
            Self::Shipping => ("web", "web"),
        }
    }

    fn site(self) -> Result<PathBuf> {
        match self {
            Self::Quick => Ok(shell::target()?.join("site")),
            Self::Shipping => Ok(std::path::absolute("dist")?),
        }
    }
}

/// Builds the site, and says where it is.
pub(crate) fn build(profile: Profile) -> Result<PathBuf> {
    wasm_target::ensure()?;
    if profile == Profile::Shipping {
        wasm_opt::ensure()?;
    }
    let (name, folder) = profile.cargo();
    let target = wasm_target::TARGET;
    let line = format!("cargo build --package termsift-app --target {target} --profile {name}");
    wasm_target::command(&line).run()?;

    let site = profile.site()?;
    if site.exists() {
        fs::remove_dir_all(&site)?;
    }
    copy(Path::new("static"), &site, |_| true)?;
    copy(Path::new("languages"), &site.join("languages"), is_used_at_run_time)?;
    fs::write(site.join("languages.json"), catalogue(&site.join("languages"))?)?;
    let built = shell::target()?.join(target).join(folder);
    for binary in workers()?.iter().map(String::as_str).chain([PAGE]) {
        copy(&bind(&built, binary, profile)?, &site, |_| true)?;
    }
    stamp::service_worker(&site)?;
    Ok(site)
}

fn workers() -> Result<Vec<String>> {
    let name = |path: PathBuf| path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    fs::read_dir("src/bin")?.map(|entry| Ok(name(entry?.path()))).collect()
}

/// A language's subfolders hold what its models are trained and tested on.
fn is_used_at_run_time(path: &Path) -> bool {
    path.components().count() <= 2
}

/// Each language's files, as JSON. By it the page tells a file that is left out from one that failed to arrive.
fn catalogue(languages: &Path) -> Result<String> {
    let mut files: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for entry in WalkDir::new(languages).min_depth(2).sort_by_file_name() {
        let path = entry?.into_path();
        let name =
            |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        files.entry(name(path.parent().unwrap_or(languages))).or_default().push(name(&path));
    }
    // For plain names, Rust prints a map of lists as JSON does.
    Ok(format!("{files:?}"))
}

/// The folder that holds a binary as a browser loads it. It is kept until the binary changes.
fn bind(built: &Path, binary: &str, profile: Profile) -> Result<PathBuf> {
    let (input, out) = (built.join(format!("{binary}.wasm")), built.join("bound").join(binary));
    let done = out.with_extension("done");
    let changed = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
    if changed(&done) > changed(&input).max(changed(&std::env::current_exe()?)) {
        return Ok(out);
    }
    let is_shipped = profile == Profile::Shipping;
    Bindgen::new()
        .input_path(&input)
        .web(true)?
        .omit_default_module_path(false)
        .typescript(false)
        .demangle(false)
        // wasm-opt orders the page's functions by name, which makes it compress better.
        .remove_name_section(!(is_shipped && binary == PAGE))
        .remove_producers_section(true)
        .generate(&out)
        .with_context(|| format!("cannot bind {}", input.display()))?;
    if binary != PAGE {
        let loader = format!("import init from './{binary}.js';await init();");
        fs::write(out.join(format!("{binary}_loader.js")), loader)?;
    } else if is_shipped {
        let wasm = out.join(format!("{binary}_bg.wasm"));
        command(WASM_OPT).arg(&wasm).arg("-o").arg(&wasm).run()?;
    }
    fs::write(done, "")?;
    Ok(out)
}

/// Copies the files whose paths below `from` are wanted.
pub(crate) fn copy(from: &Path, to: &Path, is_wanted: impl Fn(&Path) -> bool) -> Result<()> {
    for entry in WalkDir::new(from) {
        let path = entry?.into_path();
        let below = path.strip_prefix(from)?;
        if path.is_file() && is_wanted(below) {
            let copy = to.join(below);
            fs::create_dir_all(copy.parent().unwrap_or(to))?;
            fs::copy(&path, copy).with_context(|| format!("cannot copy {}", path.display()))?;
        }
    }
    Ok(())
}
