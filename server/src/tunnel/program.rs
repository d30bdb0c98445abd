//! Finding `cloudflared` on this computer.

use std::env;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use kit::tunnel::System;

pub const SYSTEM: System = if cfg!(windows) {
    System::Windows
} else if cfg!(target_os = "macos") {
    System::Macos
} else {
    System::Linux
};

/// Where `cloudflared` may be. It is looked for each time, since it may have just been installed.
#[derive(Clone)]
pub struct Program(Arc<[PathBuf]>);

impl Program {
    pub fn on_path() -> Self {
        let path = env::var_os("PATH").unwrap_or_default();
        Self::in_folders(env::split_paths(&path).chain(installers_folders()))
    }

    pub fn in_folders(folders: impl IntoIterator<Item = PathBuf>) -> Self {
        let name = format!("cloudflared{}", env::consts::EXE_SUFFIX);
        // Not the working folder, which may well be the one for downloads.
        let folders = folders.into_iter().filter(|folder| folder.is_absolute());
        Self(folders.map(|folder| folder.join(&name)).collect())
    }

    pub async fn find(&self) -> Option<PathBuf> {
        let files = Arc::clone(&self.0);
        let search = move || files.iter().find(|file| can_run(file)).cloned();
        tokio::task::spawn_blocking(search).await.ok()?
    }
}

/// An installer adds its folder to `PATH` only for the programs that start afterwards.
fn installers_folders() -> Vec<PathBuf> {
    let under = |(variable, folder)| Some(Path::new(&env::var_os(variable)?).join(folder));
    match SYSTEM {
        System::Windows => [
            ("ProgramFiles(x86)", "cloudflared"),
            ("ProgramFiles", "cloudflared"),
            ("LOCALAPPDATA", r"Microsoft\WinGet\Links"),
        ]
        .into_iter()
        .filter_map(under)
        .collect(),
        System::Macos => vec!["/opt/homebrew/bin".into(), "/usr/local/bin".into()],
        System::Linux => Vec::new(),
    }
}

#[cfg(unix)]
fn can_run(file: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;

    let facts = file.metadata();
    facts.is_ok_and(|facts| facts.is_file() && facts.permissions().mode() & 0o111 != 0)
}

#[cfg(not(unix))]
fn can_run(file: &Path) -> bool {
    file.is_file()
}

/// Whether `cloudflared` would find settings of the user's own. Their routes would take the place
/// of ours, and could send visitors to another service on this computer.
pub fn has_own_settings() -> bool {
    let home = env::home_dir().unwrap_or_default();
    let own = [".cloudflared", ".cloudflare-warp", "cloudflare-warp"].map(|name| home.join(name));
    let shared = ["/etc/cloudflared", "/usr/local/etc/cloudflared"].map(PathBuf::from);
    own.iter().chain(&shared).any(|folder| {
        let names = ["config.yml", "config.yaml"];
        names.iter().any(|name| folder.join(name).exists())
    })
}
