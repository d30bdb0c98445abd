//! Makes the site, and puts it inside the binary. `scripts/build` and `cargo install` both come
//! through here. An unoptimised build embeds nothing, and serves what cargo-leptos has left on disk.
//!
//! `scripts/build` sets two variables:
//!
//! - `TABLEGAME_SHRINK` makes the wasm smaller, with tools that need Node.js.
//! - `TABLEGAME_WORK_DIR` keeps the wasm and the cache in one place for every target.

#[cfg(feature = "embed-site")]
mod release;

use std::path::PathBuf;
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

fn main() {
    if let Err(error) = run() {
        for line in error.to_string().lines() {
            println!("cargo::error={line}");
        }
    }
}

fn run() -> Result<()> {
    println!("cargo::rerun-if-changed=build");
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo sets OUT_DIR")?);
    let site = match env::var("OPT_LEVEL")? {
        #[cfg(feature = "embed-site")]
        level if level != "0" => release::embedded_site(&out)?,
        _ => "None".to_owned(),
    };
    Ok(fs::write(out.join("site.rs"), site)?)
}
