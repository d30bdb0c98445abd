//! What the server prints as it starts: where to point the tablet.

use std::io::Write;

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use store::Location;

use crate::access::{BookKey, household};
use crate::urls::Urls;

/// Prints where the games are kept, the links and a QR code. A public site has no `key`.
pub fn print(database: &Location, urls: &Urls, key: Option<BookKey>) {
    let with_key = |url: String| household::link(&url, key);
    let keyed_urls: Option<Vec<String>> = urls
        .on_network()
        .map(|urls| urls.into_iter().map(with_key).collect());
    let mut lines = vec![
        "TableGame is running. Keep this window open; Ctrl+C stops it.".to_owned(),
        "TableGame이 켜졌어요. 노는 동안 이 창을 닫지 마세요.".to_owned(),
        String::new(),
        format!("  Games are kept in  {database}"),
        format!("  On this computer   {}", urls.on_this_machine()),
    ];
    match keyed_urls.as_deref() {
        Some([best, others @ ..]) => {
            lines.push(format!("  On the tablet      {best}"));
            lines.extend(
                others
                    .iter()
                    .map(|other| format!("    or               {other}")),
            );
            lines.push("\n  Join the same Wi-Fi, and point the tablet's camera here.".to_owned());
            lines.push("  태블릿을 같은 와이파이에 연결하고 카메라로 찍으세요.\n".to_owned());
            lines.extend(qr_lines(best));
        }
        Some([]) => lines.push("  No network found: connect to Wi-Fi to use a tablet.".to_owned()),
        None => lines.push("  Other devices cannot reach this address.".to_owned()),
    }
    // This stream leaves the colours out of a file, and makes them work on Windows.
    // A closed terminal is no reason to stop serving.
    let _ = writeln!(anstream::stdout(), "{}", lines.join("\n"));
}

fn qr_lines(url: &str) -> Vec<String> {
    let picture = QrCode::new(url).map(|code| code.render::<Dense1x2>().build());
    // Black on white whatever the terminal's theme, since not every camera reads an inverted code.
    let coloured = |row| format!("  \x1b[30;107m{row}\x1b[0m");
    picture.unwrap_or_default().lines().map(coloured).collect()
}
