//! Puts the site inside the binary.
//!
//! - `scripts/build` names a site that cargo-leptos has made, in `TABLEGAME_SITE`.
//! - `cargo install` has no cargo-leptos, so the `make-site` feature makes a plainer site here.
//! - Any other build embeds nothing, and serves the files from disk.

#[cfg(feature = "embed-site")]
mod embed;
#[cfg(feature = "make-site")]
mod make;

use std::path::{Path, PathBuf};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() {
    if let Err(error) = run() {
        for line in error.to_string().lines() {
            println!("cargo::error={line}");
        }
    }
}

fn run() -> Result<()> {
    println!("cargo::rerun-if-env-changed=TABLEGAME_SITE");
    let out = PathBuf::from(std::env::var_os("OUT_DIR").ok_or("cargo sets OUT_DIR")?);
    let code = embedded_site(&out)?.unwrap_or_else(|| "None".to_owned());
    Ok(std::fs::write(out.join("site.rs"), code)?)
}

#[cfg(feature = "embed-site")]
fn embedded_site(out: &Path) -> Result<Option<String>> {
    let site = match std::env::var_os("TABLEGAME_SITE") {
        Some(site) => {
            println!("cargo::rerun-if-changed={}", site.display());
            PathBuf::from(site)
        }
        #[cfg(feature = "make-site")]
        None if std::env::var("PROFILE")? == "release" => make::site(out)?,
        None => return Ok(None),
    };
    embed::site(&site, out).map(Some)
}

#[cfg(not(feature = "embed-site"))]
#[expect(
    clippy::unnecessary_wraps,
    reason = "it stands in for one that can fail"
)]
fn embedded_site(_out: &Path) -> Result<Option<String>> {
    Ok(None)
}

/// Every file under `folder`, as its path from there with `/` between the parts, in order.
#[cfg(feature = "embed-site")]
fn files_under(folder: &Path) -> Result<Vec<String>> {
    let mut paths = Vec::new();
    for entry in std::fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.path().is_dir() {
            let inner = files_under(&entry.path())?;
            paths.extend(inner.iter().map(|path| format!("{name}/{path}")));
        } else {
            paths.push(name);
        }
    }
    paths.sort();
    Ok(paths)
}
