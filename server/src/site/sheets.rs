//! Compiles the style sheets. The build script uses this for a release, and a development server
//! uses it at each request.
//!
//! `style/site/PAGE.scss` becomes `pkg/site.PAGE.css`, and `style/games/GAME/PAGE.scss` becomes
//! `pkg/GAME.PAGE.css`. A file whose name begins with `_` is only a part of others.

use std::io;
use std::path::Path;

use walkdir::WalkDir;

pub struct Sheet {
    /// Where it is served.
    pub path: String,
    /// The Sass that makes it.
    source: String,
}

/// `root` is the workspace's folder.
pub fn list(root: &Path) -> io::Result<Vec<Sheet>> {
    let mut sheets = Vec::new();
    let style = root.join("style");
    for entry in WalkDir::new(&style).sort_by_file_name() {
        let file = entry?.into_path();
        let inner = file.strip_prefix(&style).unwrap_or(&file);
        let inner = inner.to_string_lossy().replace('\\', "/");
        let Some(module) = inner.strip_suffix(".scss") else {
            continue;
        };
        match module.split('/').collect::<Vec<_>>()[..] {
            [owner @ "site", page] | ["games", owner, page] if !page.starts_with('_') => {
                sheets.push(Sheet {
                    path: format!("pkg/{owner}.{page}.css"),
                    source: format!("@use \"{module}\";\n"),
                });
            }
            _ => {}
        }
    }
    Ok(sheets)
}

impl Sheet {
    pub fn compile(&self, root: &Path) -> io::Result<String> {
        let options = grass::Options::default()
            .load_path(root.join("style"))
            .style(grass::OutputStyle::Compressed);
        grass::from_string(self.source.clone(), &options)
            .map_err(|error| io::Error::other(format!("{}: {error}", self.path)))
    }
}
