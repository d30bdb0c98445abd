//! Compiles the pages' code. Each file in `src/bin`, of `app` or of a game, becomes one bundle.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use wasm_bindgen_cli_support::Bindgen;

use super::{Cache, SiteFile, files_under, in_parallel};
use crate::Result;

const TARGET: &str = "wasm32-unknown-unknown";
const PROFILE: &str = "wasm-release";

pub fn make(root: &Path, work_dir: &Path, cache: &Cache) -> Result<Vec<SiteFile>> {
    check_target()?;
    let bundles = list(root)?;
    compile(root, work_dir, &bundles)?;

    println!("cargo::rerun-if-env-changed=TABLEGAME_SHRINK");
    let shrinks = env::var_os("TABLEGAME_SHRINK").is_some();
    let mut recipe = format!("{} {}", include_str!("bundles.rs"), wasm_name()).into_bytes();
    if shrinks {
        recipe.extend(fs::read(root.join("scripts/shrink.mjs"))?);
        recipe.extend(fs::read(root.join("package-lock.json"))?);
    }
    let files = in_parallel(&bundles, |Bundle { name, .. }| {
        let linked = work_dir.join(format!("{TARGET}/{PROFILE}/{name}.wasm"));
        let folder = cache.folder(name, &[&recipe, &fs::read(&linked)?], |folder| {
            bind(&linked, folder)?;
            if shrinks {
                let mut node = Command::new("node");
                run(node.arg(root.join("scripts/shrink.mjs")).arg(folder))?;
            }
            Ok(())
        })?;
        files_under(&folder, &format!("pkg/{name}/"))
    })?;
    Ok(files.into_iter().flatten().collect())
}

struct Bundle {
    name: String,
    /// A crate is named after its folder.
    package: String,
}

fn list(root: &Path) -> Result<Vec<Bundle>> {
    let mut crates: Vec<PathBuf> = vec![root.join("app")];
    for game in fs::read_dir(root.join("app/games"))? {
        crates.push(game?.path());
    }
    let stem = |path: &Path| {
        path.file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned()
    };
    let mut bundles = Vec::new();
    for folder in crates
        .iter()
        .filter(|folder| folder.join("src/bin").is_dir())
    {
        for target in fs::read_dir(folder.join("src/bin"))? {
            let target = target?.path();
            if target
                .extension()
                .is_some_and(|extension| extension == "rs")
            {
                bundles.push(Bundle {
                    name: stem(&target),
                    package: stem(folder),
                });
            }
        }
    }
    Ok(bundles)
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

/// In one call, so that every bundle shares one build of each crate.
fn compile(root: &Path, work_dir: &Path, bundles: &[Bundle]) -> Result<()> {
    // The server's own flags may not suit wasm, but this one must match, or hydration fails.
    let flags = match env::var_os("CARGO_CFG_ERASE_COMPONENTS") {
        Some(_) => "--cfg\x1ferase_components",
        None => "",
    };
    let mut cargo = Command::new(env::var("CARGO")?);
    cargo
        .current_dir(root)
        .args(["build", "--locked", "--bins"])
        .args(["--profile", PROFILE, "--target", TARGET, "--target-dir"])
        .arg(work_dir)
        .env("CARGO_ENCODED_RUSTFLAGS", flags);
    for bundle in bundles {
        cargo.args(["--package", &bundle.package]);
    }
    run(&mut cargo)
}

/// Writes the wasm that a browser loads, and its script.
fn bind(linked: &Path, folder: &Path) -> Result<()> {
    Bindgen::new()
        .input_path(linked)
        .out_name("tablegame")
        .web(true)?
        .typescript(false)
        // The shrinking finds functions by name, and then removes the names itself.
        .remove_name_section(env::var_os("TABLEGAME_SHRINK").is_none())
        .generate(folder)?;
    Ok(fs::rename(
        folder.join("tablegame_bg.wasm"),
        folder.join(wasm_name()),
    )?)
}

/// The name that Leptos asks for depends on whether it was compiled with this variable set.
fn wasm_name() -> &'static str {
    match env::var_os("LEPTOS_OUTPUT_NAME") {
        Some(_) => "tablegame.wasm",
        None => "tablegame_bg.wasm",
    }
}

fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    match command.status() {
        Ok(status) if status.success() => Ok(()),
        Ok(_) => Err(format!("{program} could not make the pages' WebAssembly").into()),
        Err(error) => Err(format!("{program} could not be run: {error}").into()),
    }
}
