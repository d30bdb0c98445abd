//! Running the program in a folder of its own.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

const GOLDEN_GAME: &str = include_str!("../../../judge/tests/golden/halli-two-last.json");

/// A folder with a database called `games.db`.
pub struct Home(TempDir);

pub struct Outcome {
    pub is_ok: bool,
    pub out: String,
    pub errors: String,
}

pub struct Server {
    process: Child,
    pub port: u16,
}

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn with_games(count: u32) -> Self {
        let home = Self::new();
        let game = |number: u32| {
            let mut record: Value = serde_json::from_str(GOLDEN_GAME).unwrap();
            record["id"] = format!("{number:032x}").into();
            record["started_at"] = 1_760_000_000_000_i64.into();
            record
        };
        let export = json!({ "format": 1, "records": (0..count).map(game).collect::<Vec<_>>() });
        std::fs::write(home.path("games.json"), export.to_string()).unwrap();
        assert!(home.run(&["import", "games.json"]).is_ok);
        home
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tablegame"));
        command.args(arguments).current_dir(&self.0);
        command.env("TABLEGAME_DATABASE", "sqlite://games.db");
        command.env("TABLEGAME_ADDR", "127.0.0.1:0");
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Outcome {
        let output = self.command(arguments).output().unwrap();
        Outcome {
            is_ok: output.status.success(),
            out: String::from_utf8(output.stdout).unwrap(),
            errors: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// Starts a server, and waits until it answers. What it has logged so far is then in `log`.
    pub fn serve(&self, flags: &[&str]) -> Server {
        let log = std::fs::File::create(self.path("log")).unwrap();
        let mut command = self.command(flags);
        let mut process = command.stdout(Stdio::piped()).stderr(log).spawn().unwrap();
        let mut greeting = BufReader::new(process.stdout.as_mut().unwrap()).lines();
        let own = greeting.find(|line| line.as_ref().unwrap().contains("On this computer"));
        let port = own.unwrap().unwrap().rsplit(':').next().unwrap().parse();
        let server = Server {
            process,
            port: port.unwrap(),
        };
        assert!(server.get("/health").contains(" 200 "));
        server
    }

    /// Waits for the server to log these words, and gives the log.
    pub fn logged(&self, words: &str) -> String {
        wait_for(|| self.read("log").filter(|log| log.contains(words)))
    }

    pub fn read(&self, name: &str) -> Option<String> {
        std::fs::read_to_string(self.path(name)).ok()
    }
}

impl Server {
    /// The whole reply, headers and all.
    pub fn get(&self, path: &str) -> String {
        self.send("GET", path)
    }

    pub fn send(&self, method: &str, path: &str) -> String {
        let mut stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        write!(
            stream,
            "{method} {path} HTTP/1.0\r\nHost: localhost\r\n\r\n"
        )
        .unwrap();
        let mut reply = String::new();
        stream.read_to_string(&mut reply).unwrap();
        reply
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

pub fn wait_for<T>(mut look: impl FnMut() -> Option<T>) -> T {
    for _ in 0..3_000 {
        if let Some(found) = look() {
            return found;
        }
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    panic!("it never came");
}

pub fn games_in(export: &str) -> usize {
    let export: Value = serde_json::from_str(export).unwrap();
    export["records"].as_array().unwrap().len()
}
