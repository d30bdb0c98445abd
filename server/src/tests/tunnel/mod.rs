//! The tunnel's life, with a program that works, is missing, fails, hangs or dies.

mod stand_in;

use std::os::unix::fs::PermissionsExt;
use std::sync::atomic::Ordering;
use std::time::Duration;

use room::protocol::{Order, Request, VERSION};
use serde_json::json;

use super::support::{PUBLIC, TUNNEL_HOST};
use crate::tunnel::Patience;
use stand_in::{Home, PATIENT};

const AT_HOME: &str = "http://192.168.0.7:3000";

async fn home(patience: Patience) -> Home {
    let home = Home::start(&[], patience).await;
    home.install();
    home
}

#[tokio::test]
async fn two_taps_open_one_tunnel_and_a_parent_can_close_it() {
    let home = home(PATIENT).await;
    let (run, _) = tokio::join!(home.begin(), home.ask("/open"));
    assert_eq!(run.arguments[..2], ["tunnel", "--url"]);
    assert!(run.arguments[2].starts_with("http://127.0.0.1:"));
    assert_eq!(run.arguments[3], "--metrics");
    assert_eq!(home.link().await, AT_HOME);

    run.answer().await;
    home.reaches("open").await;
    assert_eq!(home.ask("/open").await["state"], "open");
    assert_eq!(home.link().await, format!("https://{TUNNEL_HOST}"));
    let room = run.get(&format!("/room/{}", home.code)).await.unwrap();
    assert!(room.starts_with("HTTP/1.0 200"));
    let book = run.get("/api/export").await.unwrap();
    assert!(book.starts_with("HTTP/1.0 403"));

    assert_eq!(home.ask("/close").await["state"], "closed");
    assert_eq!(home.link().await, AT_HOME);
    run.ends().await;
    assert!(run.get("/health").await.is_err());
    assert_eq!(home.runs().len(), 1);
}

#[tokio::test]
async fn it_closes_when_the_last_room_is_put_away() {
    let home = home(PATIENT).await;
    let run = home.open().await;
    let mut host = home.site.tablet();
    let hello = json!({ "protocol": VERSION, "code": home.code, "token": "the host's own token" });
    let id = host.call("/api/rooms/poll", &hello).await.json();
    let session = format!("/api/rooms/poll/{}", id.as_str().unwrap());
    let order = serde_json::to_string(&Request::Host(Order::PutAway)).unwrap();
    host.call(&session, &json!({ "first": 0, "texts": [order] }))
        .await;
    home.reaches("closed").await;
    run.ends().await;

    home.ask("/open").await;
    home.reaches("closed").await;
    assert_eq!(home.runs().len(), 1);
}

#[tokio::test]
async fn it_closes_with_the_server() {
    let home = home(PATIENT).await;
    let run = home.open().await;
    home.keeper.abort();
    run.ends().await;
}

#[tokio::test]
async fn a_missing_program_is_found_once_it_is_installed() {
    let home = Home::start(&[], PATIENT).await;
    let report = home.ask("/open").await;
    assert_eq!(report["state"], "closed");
    assert!(report["install_on"].is_string());

    home.install();
    assert!(home.ask("").await["install_on"].is_null());
    home.open().await;
}

#[tokio::test]
async fn a_program_that_cannot_start_or_stops_at_once_has_failed() {
    let home = Home::start(&[], PATIENT).await;
    std::fs::write(home.program(), "#!/no/such/shell\n").unwrap();
    std::fs::set_permissions(home.program(), PermissionsExt::from_mode(0o755)).unwrap();
    home.ask("/open").await;
    home.reaches("failed").await;

    std::fs::remove_file(home.program()).unwrap();
    home.install();
    let run = home.begin().await;
    run.kill();
    home.reaches("failed").await;
    run.ends().await;
    assert_eq!(home.link().await, AT_HOME);

    let told = home.site.tablet().call("/api/tunnel", &json!({})).await;
    let nothing = json!({ "state": "closed", "is_member": false, "install_on": null });
    assert_eq!(told.json(), nothing);
}

#[tokio::test]
async fn a_program_that_hangs_is_stopped() {
    let to_open = Duration::from_secs(2);
    let home = home(Patience { to_open, ..PATIENT }).await;
    let run = home.begin().await;
    // It takes connections, and never answers.
    let _metrics = std::net::TcpListener::bind(&run.arguments[4]).unwrap();
    home.reaches("timed_out").await;
    run.ends().await;
    assert_eq!(home.link().await, AT_HOME);
}

#[tokio::test]
async fn a_program_that_dies_is_missed_and_can_be_started_again() {
    let home = home(PATIENT).await;
    let run = home.open().await;
    run.kill();
    home.reaches("lost").await;
    run.ends().await;
    assert_eq!(home.link().await, AT_HOME);
    home.open().await;
}

#[tokio::test]
async fn a_break_in_the_network_is_waited_out() {
    let home = home(PATIENT).await;
    let run = home.open().await;
    run.is_ready.store(false, Ordering::Relaxed);
    home.reaches("reconnecting").await;
    assert_eq!(home.link().await, AT_HOME);
    run.is_ready.store(true, Ordering::Relaxed);
    home.reaches("open").await;
    assert_eq!(home.link().await, format!("https://{TUNNEL_HOST}"));
}

#[tokio::test]
async fn a_break_that_lasts_ends_the_tunnel() {
    let to_reconnect = Duration::from_millis(100);
    let home = home(Patience {
        to_reconnect,
        ..PATIENT
    })
    .await;
    let run = home.open().await;
    run.is_ready.store(false, Ordering::Relaxed);
    home.reaches("lost").await;
    run.ends().await;
}

#[tokio::test]
async fn a_server_with_an_address_of_its_own_starts_no_tunnel() {
    for (flags, is_member) in [(["--home-url", "https://kim.test"], true), (PUBLIC, false)] {
        let home = Home::start(&flags, PATIENT).await;
        home.install();
        let expected = json!({ "state": "not_needed", "is_member": is_member, "install_on": null });
        assert_eq!(home.ask("/open").await, expected);
        assert_eq!(home.ask("").await, expected);
        assert_eq!(home.link().await, flags[1]);
        assert!(home.runs().is_empty());
    }
}
