//! What the server prints as it starts: where to point the tablet.

use std::io::{IsTerminal, Write, stdout};
use std::net::SocketAddr;

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use store::Location;

use crate::addresses;

pub fn print(bound: SocketAddr, database: &Location) {
    let here = if bound.ip().is_unspecified() {
        format!("localhost:{}", bound.port())
    } else {
        bound.to_string()
    };
    let mut lines = vec![
        "TableGame is running. Ctrl+C stops it.".to_owned(),
        format!("  Games are kept in  {database}"),
        format!("  On this computer   http://{here}"),
    ];
    match addresses::reachable(bound).split_first() {
        Some((best, others)) => {
            let url = format!("http://{best}");
            lines.push(format!("  On the tablet      {url}  (join the same Wi-Fi)"));
            lines.extend(
                others
                    .iter()
                    .map(|other| format!("    or               http://{other}")),
            );
            lines.extend(qr_lines(&url));
        }
        None if bound.ip().is_loopback() => {
            lines.push("  Other devices cannot reach this address.".to_owned());
        }
        None => lines.push("  No network found: connect to Wi-Fi to use a tablet.".to_owned()),
    }
    // A closed terminal is no reason to stop serving.
    let _ = writeln!(stdout(), "{}", lines.join("\n"));
}

fn qr_lines(url: &str) -> Vec<String> {
    let Ok(code) = QrCode::new(url) else {
        return Vec::new();
    };
    // Black on white whatever the terminal's theme, since not every camera reads an inverted code.
    let (ink, reset) = if stdout().is_terminal() {
        ("\x1b[30;107m", "\x1b[0m")
    } else {
        ("", "")
    };
    let picture = code.render::<Dense1x2>().build();
    let rows = picture.lines().map(|row| format!("  {ink}{row}{reset}"));
    std::iter::once(String::new()).chain(rows).collect()
}
