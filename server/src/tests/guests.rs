//! A guest finds nothing of the household's, on any route.

use std::collections::BTreeSet;

use serde_json::json;

use super::support::{Device, Site, deck, game, id};
use crate::access::Access;
use crate::routes;

/// Adding to this list gives a route to strangers.
const OPEN_TO_GUESTS: [&str; 14] = [
    "/",
    "/api/door",
    "/api/knock",
    "/api/playing",
    "/api/rooms/find",
    "/api/rooms/poll",
    "/api/rooms/poll/{id}",
    "/api/rooms/socket",
    "/api/tunnel",
    "/api/visit/poll",
    "/api/visit/socket",
    "/health",
    "/room/{code}",
    "/room/{code}/",
];
const CHILD: &str = "Haneul";

/// Every path that the router has, however it came to be added, and every server function's.
fn every_route(site: &Site) -> BTreeSet<String> {
    // A router tells its paths only to a debugger.
    let described = format!("{:?}", site.router);
    let quoted = described.split('"').filter(|text| text.starts_with('/'));
    let routed = quoted.filter(|path| !path.contains("__private__axum"));
    let functions = leptos::server_fn::axum::server_fn_paths().map(|(path, _)| path);
    routed
        .chain(functions.map(|path| -> &str { path }))
        .map(str::to_owned)
        .collect()
}

#[tokio::test]
async fn every_route_declares_who_may_use_it() {
    let site = Site::start(&[]).await;
    let declared = routes::routes(&site.state).access;
    let paths: BTreeSet<String> = declared.keys().map(|&path| path.to_owned()).collect();
    let mut routed = every_route(&site);
    routed.insert("/".to_owned());
    assert_eq!(routed, paths);

    let open = declared
        .iter()
        .filter(|(_, access)| **access == Access::Anyone);
    let open: BTreeSet<&str> = open.map(|(path, _)| *path).collect();
    assert_eq!(open, OPEN_TO_GUESTS.into());
}

/// Tries every route as each guest. No reply may hold the book, the key or any of `also_secret`.
pub async fn walk_every_route(site: &Site, mut guests: Vec<Device>, also_secret: &[&str]) {
    let (mut member, key) = (site.member().await, site.key().await);
    member.upload(&game(1, CHILD, "Dad")).await;
    member.upload(&game(2, CHILD, "Dad")).await;
    member.post(&format!("/records/{}/delete", id(2)), "").await;
    member.keep(&deck()).await;
    let person = json!({ "name": "할아버지" });
    let edits = json!({ "request": { "edits": [{ "before": person, "after": person }] } });
    assert_eq!(member.call("/api/change_family", &edits).await.status, 200);
    let before = member.get("/api/export").await.text;
    let secrets = [
        CHILD,
        "할머니",
        "할아버지",
        "image/jpeg",
        &key,
        &id(1),
        &id(2),
    ];
    let secrets = [&secrets, also_secret].concat();
    assert!(before.contains(CHILD) && before.contains("image/jpeg"));

    let code = site.open_room().await;
    let pages = [
        "/halli",
        "/halli/decks",
        "/people",
        "/join",
        "/about",
        "/nowhere",
    ]
    .map(str::to_owned);
    let form = format!(
        "name={CHILD}&to=Thief&into=Dad&sure=true&key={}",
        "0".repeat(44)
    );
    let call = json!({ "id": deck()["id"], "record": game(3, "Thief", "Dad"), "game": "halli" });
    for guest in &mut guests {
        for route in every_route(site).into_iter().chain(pages.clone()) {
            let is_open = OPEN_TO_GUESTS.contains(&route.as_str()) || pages.contains(&route);
            let path = route.replace("{id}", &id(1)).replace("{code}", &code);
            let mut replies = vec![
                guest.get(&format!("{path}?name={CHILD}&into=Dad")).await,
                guest.post(&path, &form).await,
                guest.call(&path, &call).await,
                guest.call(&path, &json!({ "code": code })).await,
            ];
            for method in ["HEAD", "PUT", "DELETE", "OPTIONS"] {
                replies.push(guest.send(method, &path, "text/plain", String::new()).await);
            }
            for reply in replies {
                assert!(is_open || reply.status == 403, "{path}: {}", reply.status);
                let all = format!("{:?}{}", reply.headers, reply.text);
                assert!(!secrets.iter().any(|secret| all.contains(secret)), "{path}");
            }
        }
    }
    assert_eq!(member.get("/api/export").await.text, before);
}

#[tokio::test]
async fn a_guest_finds_nothing_under_any_name_or_through_any_proxy() {
    let site = Site::start(&[]).await;
    let mut guests = vec![
        site.tablet(),
        site.device("192.168.0.20", "localhost:3000"),
        // A page whose name has been pointed at the server's own computer.
        site.device("127.0.0.1", "rebound.example.org:3000"),
        site.tablet()
            .with("authorization", &format!("Bearer {}", "0".repeat(44))),
    ];
    for header in [
        "x-forwarded-for",
        "forwarded",
        "x-real-ip",
        "x-forwarded-host",
        "via",
    ] {
        guests.push(site.own_computer().with(header, "127.0.0.1"));
    }
    walk_every_route(&site, guests, &[]).await;
    assert_eq!(site.own_computer().holdings().await, (1, 1));
}

#[tokio::test]
async fn with_a_home_url_the_servers_own_computer_is_a_guest_too() {
    let site = Site::start(&["--home-url", "https://kim.example.org"]).await;
    walk_every_route(&site, vec![site.own_computer()], &[]).await;
}

#[tokio::test]
async fn another_sites_page_changes_nothing_even_from_the_servers_own_computer() {
    let site = Site::start(&[]).await;
    let mut page = site.own_computer().with("origin", "http://elsewhere.test");
    for route in every_route(&site) {
        let path = route.replace("{id}", &id(1)).replace("{code}", "10000007");
        assert_eq!(page.call(&path, &json!({})).await.status, 403, "{path}");
    }
}
