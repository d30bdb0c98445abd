//! One run of `cloudflared`.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use tempfile::NamedTempFile;
use tokio::sync::oneshot;
use tokio::time::timeout;

use super::program;
use super::tether::Tether;

const LAST_WORDS_TIMEOUT: Duration = Duration::from_secs(1);

/// The program runs until this is dropped.
pub struct Process {
    child: Child,
    last_line: oneshot::Receiver<String>,
    _tether: Tether,
    _settings: Option<NamedTempFile>,
}

impl Process {
    /// The program will pass visitors on to `entrance`, and tell of itself at `metrics`.
    pub fn start(file: &Path, entrance: SocketAddr, metrics: SocketAddr) -> io::Result<Self> {
        let mut command = Command::new(file);
        command.args(["tunnel", "--url", &format!("http://{entrance}")]);
        command.args(["--metrics", &metrics.to_string()]);
        let settings = program::has_own_settings().then(plain_settings);
        let settings = settings.transpose()?;
        if let Some(settings) = &settings {
            command.arg("--config").arg(settings.path());
        }
        // An update would restart it in the middle of a game, under another name.
        command.env("NO_AUTOUPDATE", "true");
        command.stdin(Stdio::null()).stdout(Stdio::null());
        let (mut child, tether) = Tether::spawn(command.stderr(Stdio::piped()))?;
        let (teller, last_line) = oneshot::channel();
        if let Some(log) = child.stderr.take() {
            std::thread::spawn(move || teller.send(last_line_of(log)));
        }
        Ok(Self {
            child,
            last_line,
            _tether: tether,
            _settings: settings,
        })
    }

    pub fn has_stopped(&mut self) -> bool {
        !matches!(self.child.try_wait(), Ok(None))
    }

    /// Stops the program, and gives the last line of its log.
    pub async fn last_words(mut self) -> String {
        let _ = self.child.kill();
        let line = timeout(LAST_WORDS_TIMEOUT, &mut self.last_line).await;
        line.ok().and_then(Result::ok).unwrap_or_default()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Asked politely, it would wait half a minute for its visitors.
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

fn plain_settings() -> io::Result<NamedTempFile> {
    let mut file = NamedTempFile::with_suffix(".yml")?;
    writeln!(file, "no-autoupdate: true")?;
    Ok(file)
}

/// Reads to the end, so that the program is never held up by a full pipe.
fn last_line_of(log: impl Read) -> String {
    let lines = BufReader::new(log).split(b'\n').map_while(Result::ok);
    let last = lines.filter(|line| !line.trim_ascii().is_empty()).last();
    String::from_utf8_lossy(last.unwrap_or_default().trim_ascii()).into_owned()
}
