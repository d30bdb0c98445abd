//! Makes the site with cargo alone: one wasm file for all the games, not run through wasm-opt.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::{Result, files_under};

const TARGET: &str = "wasm32-unknown-unknown";
const SOURCES: [&str; 7] = [
    "Cargo.lock",
    "app",
    "frontend",
    "judge",
    "public",
    "room",
    "style",
];

pub fn site(out: &Path) -> Result<PathBuf> {
    let workspace = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("..");
    for source in SOURCES {
        println!(
            "cargo::rerun-if-changed={}",
            workspace.join(source).display()
        );
    }
    check_target()?;

    let site = out.join("site");
    if site.exists() {
        fs::remove_dir_all(&site)?;
    }
    let public = workspace.join("public");
    for path in files_under(&public)? {
        let copy = site.join(&path);
        fs::create_dir_all(copy.parent().unwrap_or(&site))?;
        fs::copy(public.join(path), copy)?;
    }

    let pkg = site.join("pkg");
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(compile_frontend(&workspace, out)?)
        .out_name("tablegame")
        .web(true)?
        .remove_name_section(true)
        .generate(&pkg)?;
    // Leptos asks for this name instead if it was compiled with the variable set.
    if env::var_os("LEPTOS_OUTPUT_NAME").is_some() {
        fs::rename(pkg.join("tablegame_bg.wasm"), pkg.join("tablegame.wasm"))?;
    }

    let options = grass::Options::default().style(grass::OutputStyle::Compressed);
    let css = grass::from_path(workspace.join("style/main.scss"), &options)?;
    fs::write(pkg.join("tablegame.css"), css)?;
    Ok(site)
}

fn check_target() -> Result<()> {
    let mut rustc = Command::new(env::var("RUSTC")?);
    let output = rustc
        .args(["--print", "target-libdir", "--target", TARGET])
        .output()?;
    if Path::new(String::from_utf8(output.stdout)?.trim()).is_dir() {
        return Ok(());
    }
    let advice = format!(
        "TableGame's pages need Rust's WebAssembly target. Run this, then install again:\n\
         rustup target add {TARGET}"
    );
    Err(advice.into())
}

fn compile_frontend(workspace: &Path, out: &Path) -> Result<PathBuf> {
    // The server's own flags may not suit wasm, but this one must match, or hydration fails.
    let flags = match env::var_os("CARGO_CFG_ERASE_COMPONENTS") {
        Some(_) => "--cfg=erase_components",
        None => "",
    };
    let target_dir = out.join("front");
    let status = Command::new(env::var("CARGO")?)
        .current_dir(workspace)
        .args([
            "build",
            "--locked",
            "--package=frontend",
            "--profile=wasm-release",
        ])
        .args(["--target", TARGET, "--target-dir"])
        .arg(&target_dir)
        .env("CARGO_ENCODED_RUSTFLAGS", flags)
        .status()?;
    if !status.success() {
        return Err("the pages' WebAssembly did not compile".into());
    }
    Ok(target_dir.join(TARGET).join("wasm-release/frontend.wasm"))
}
