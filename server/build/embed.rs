//! Compresses a site, and writes the Rust that includes it.

use std::fmt::Write;
use std::num::NonZeroU64;
use std::path::Path;
use std::{fs, thread};

use sha2::{Digest, Sha256};

use crate::{Result, files_under};

const SERVICE_WORKER: &str = "sw.js";
/// Made by the tools, and never asked for by a page.
const UNUSED: &str = ".d.ts";
/// Compressed already, or too small to gain.
const SENT_PLAIN: [&str; 3] = [".woff2", ".png", SERVICE_WORKER];
/// Bundles for rooms, which are no use offline.
const ONLINE_ONLY: &str = "-room/";
/// Rarely needed, so the service worker keeps these only once a page has asked for them.
const CACHED_ON_USE: [&str; 4] = [
    "fonts/jua-names",
    "fonts/jua-jamo",
    "fonts/OFL",
    "icons/app-",
];

/// An expression of type `Option<Embedded>`.
pub fn site(folder: &Path, out: &Path) -> Result<String> {
    let mut files = Vec::new();
    for path in files_under(folder)? {
        if !path.ends_with(UNUSED) {
            files.push((fs::read(folder.join(&path))?, path));
        }
    }
    let build = build_id(&files);
    let preamble = service_worker_preamble(&build, &files);

    let mut code = format!("Some(Embedded {{ build: {build:?}, files: &[\n");
    for (index, (mut bytes, path)) in files.into_iter().enumerate() {
        if path == SERVICE_WORKER {
            bytes.splice(0..0, preamble.bytes());
        }
        let include = |suffix: &str, bytes: &[u8]| -> Result<String> {
            let name = format!("{index}.{suffix}");
            fs::write(out.join(&name), bytes)?;
            Ok(format!(
                r#"include_bytes!(concat!(env!("OUT_DIR"), "/{name}"))"#
            ))
        };
        let compressed = if SENT_PLAIN.iter().any(|ending| path.ends_with(ending)) {
            "None".to_owned()
        } else {
            let (brotli, gzip) = compress(&bytes)?;
            let (brotli, gzip) = (include("br", &brotli)?, include("gz", &gzip)?);
            format!("Some(Compressed {{ brotli: {brotli}, gzip: {gzip} }})")
        };
        let plain = include("plain", &bytes)?;
        writeln!(
            code,
            "File {{ path: {path:?}, plain: {plain}, compressed: {compressed} }},"
        )?;
    }
    Ok(code + "] })")
}

/// Changes whenever any file does.
fn build_id(files: &[(Vec<u8>, String)]) -> String {
    let mut hash = Sha256::new();
    for (bytes, path) in files {
        hash.update(format!("{path} {}\n", bytes.len()));
        hash.update(bytes);
    }
    hex::encode(&hash.finalize()[..6])
}

fn service_worker_preamble(build: &str, files: &[(Vec<u8>, String)]) -> String {
    let is_needed_offline = |path: &&String| {
        path.contains('/')
            && !path.contains(ONLINE_ONLY)
            && !CACHED_ON_USE.iter().any(|start| path.starts_with(start))
    };
    let paths: Vec<&String> = files
        .iter()
        .map(|(_, path)| path)
        .filter(is_needed_offline)
        .collect();
    format!("self.site = {{ build: {build:?}, files: {paths:?} }};\n")
}

/// Browsers ask plain http for gzip only, so a home network gains from Zopfli's slow, small gzip.
fn compress(bytes: &[u8]) -> Result<(Vec<u8>, Vec<u8>)> {
    let (mut brotli, mut gzip) = (Vec::new(), Vec::new());
    let options = zopfli::Options {
        iteration_count: NonZeroU64::new(5).ok_or("five is not zero")?,
        ..zopfli::Options::default()
    };
    let best = brotli::enc::BrotliEncoderParams::default();
    thread::scope(|scope| -> Result<()> {
        let gzipping =
            scope.spawn(|| zopfli::compress(options, zopfli::Format::Gzip, bytes, &mut gzip));
        brotli::BrotliCompress(&mut &bytes[..], &mut brotli, &best)?;
        Ok(gzipping.join().map_err(|_| "gzip failed")??)
    })?;
    Ok((brotli, gzip))
}
