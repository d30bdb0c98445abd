//! The site of a release: the public files, the style sheets, and a wasm bundle for each link target.

mod bundles;
mod cache;
mod embed;
#[path = "../../src/site/sheets.rs"]
mod sheets;

use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::{env, fs, thread};

use walkdir::WalkDir;

use crate::Result;
use cache::Cache;

const SOURCES: [&str; 9] = [
    "Cargo.lock",
    "Cargo.toml",
    "app",
    "judge",
    "package-lock.json",
    "public",
    "room",
    "scripts/shrink.mjs",
    "style",
];

struct SiteFile {
    /// From the site's root, with `/` between the parts.
    path: String,
    bytes: Vec<u8>,
}

/// Returns a Rust expression of type `Option<Embedded>`.
pub fn embedded_site(out: &Path) -> Result<String> {
    let manifest_dir = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    let root = manifest_dir
        .parent()
        .ok_or("the server is in a workspace")?;
    for source in SOURCES {
        println!("cargo::rerun-if-changed={}", root.join(source).display());
    }
    println!("cargo::rerun-if-env-changed=TABLEGAME_WORK_DIR");
    let work_dir = env::var_os("TABLEGAME_WORK_DIR").map_or_else(|| out.to_owned(), PathBuf::from);
    let cache = Cache::new(work_dir.join("cache"));

    let mut files = files_under(&root.join("public"), "")?;
    for sheet in sheets::list(root)? {
        files.push(SiteFile {
            bytes: sheet.compile(root)?.into_bytes(),
            path: sheet.path,
        });
    }
    files.extend(bundles::make(root, &work_dir, &cache)?);
    files.sort_by(|one, other| one.path.cmp(&other.path));
    embed::code(&files, &cache, out)
}

fn files_under(folder: &Path, prefix: &str) -> Result<Vec<SiteFile>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(folder) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let inner = entry.path().strip_prefix(folder)?.to_string_lossy();
            files.push(SiteFile {
                path: format!("{prefix}{}", inner.replace('\\', "/")),
                bytes: fs::read(entry.path())?,
            });
        }
    }
    Ok(files)
}

/// Does `work` on each item, on as many threads as cargo allows. The results are in order.
fn in_parallel<T: Sync, R: Send>(
    items: &[T],
    work: impl Fn(&T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let threads: usize = env::var("NUM_JOBS")?.parse()?;
    let mut results: Vec<Option<Result<R>>> = items.iter().map(|_| None).collect();
    let queue = Mutex::new(items.iter().zip(&mut results));
    let next = || queue.lock().ok()?.next();
    thread::scope(|scope| {
        for _ in 0..threads {
            scope.spawn(|| {
                while let Some((item, result)) = next() {
                    *result = Some(work(item));
                }
            });
        }
    });
    results.into_iter().flatten().collect()
}
