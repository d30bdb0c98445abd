//! Compresses a site's files, and writes the Rust that includes them.

use std::fs::{self, File};
use std::num::NonZeroU64;
use std::path::Path;

use super::cache::{self, Cache};
use super::{SiteFile, in_parallel};
use crate::Result;

/// These are compressed already.
const SENT_PLAIN: [&str; 2] = [".woff2", ".png"];

/// Returns a Rust expression of type `Option<Embedded>`, whose files are in `out`.
pub fn code(files: &[SiteFile], cache: &Cache, out: &Path) -> Result<String> {
    let parts = files
        .iter()
        .flat_map(|file| [file.path.as_bytes(), &file.bytes]);
    let build = &cache::fingerprint(parts)[..12];
    let entries = in_parallel(files, |file| entry(file, cache, out))?.concat();
    Ok(format!(
        "Some(Embedded {{ build: {build:?}, files: &[\n{entries}] }})"
    ))
}

fn entry(SiteFile { path, bytes }: &SiteFile, cache: &Cache, out: &Path) -> Result<String> {
    let name = path.replace('/', "--");
    let include = |suffix: &str, bytes: &[u8]| -> Result<String> {
        fs::write(out.join(format!("{name}.{suffix}")), bytes)?;
        Ok(format!(
            r#"include_bytes!(concat!(env!("OUT_DIR"), "/{name}.{suffix}"))"#
        ))
    };
    let compressed = if SENT_PLAIN.iter().any(|ending| path.ends_with(ending)) {
        "None".to_owned()
    } else {
        let inputs = [include_bytes!("embed.rs"), bytes.as_slice()];
        let folder = cache.folder(&name, &inputs, |folder| compress(bytes, folder))?;
        let brotli = include("br", &fs::read(folder.join("br"))?)?;
        let gzip = include("gz", &fs::read(folder.join("gz"))?)?;
        format!("Some(Compressed {{ brotli: {brotli}, gzip: {gzip} }})")
    };
    let plain = include("plain", bytes)?;
    Ok(format!(
        "File {{ path: {path:?}, plain: {plain}, compressed: {compressed} }},\n"
    ))
}

/// Browsers ask plain http for gzip only, so a home network gains from Zopfli's slow, small gzip.
fn compress(bytes: &[u8], folder: &Path) -> Result<()> {
    let options = zopfli::Options {
        iteration_count: NonZeroU64::MIN,
        ..zopfli::Options::default()
    };
    let mut gzip = Vec::new();
    zopfli::compress(options, zopfli::Format::Gzip, bytes, &mut gzip)?;
    fs::write(folder.join("gz"), gzip)?;
    let best = brotli::enc::BrotliEncoderParams::default();
    brotli::BrotliCompress(
        &mut &bytes[..],
        &mut File::create(folder.join("br"))?,
        &best,
    )?;
    Ok(())
}
