//! Whoever comes through the tunnel is a guest, whatever they carry.

use serde_json::{Value, json};

use super::guests::walk_every_route;
use super::support::{Device, Site, TUNNEL_HOST};

const SEOUL: &str = "203.0.113.9";
const BUSAN: &str = "203.0.113.10";

async fn find(device: &mut Device, code: &str) -> (u16, Value) {
    let door = json!({ "code": code });
    let reply = device.call("/api/rooms/find", &door).await;
    (reply.status, reply.json())
}

/// A guest who has been let in, and whose browser does not have the key yet.
async fn welcomed(site: &Site) -> Device {
    let (mut guest, mut parent) = (site.tablet(), site.own_computer());
    guest.call("/api/knock", &json!({})).await;
    let knocks = parent.call("/api/knocks", &json!({})).await.json();
    let answer = json!({ "id": knocks[0]["id"], "is_let_in": true });
    parent.call("/api/knocks/answer", &answer).await;
    guest
}

#[tokio::test]
async fn nothing_that_opens_the_book_at_home_opens_anything_through_the_tunnel() {
    let site = Site::start(&[]).await;
    let bearer = format!("Bearer {}", site.key().await);
    let mut guests = vec![site.far_guest(SEOUL)];
    for at_home in [
        site.own_computer(),
        site.member().await,
        site.tablet().with("authorization", &bearer),
        welcomed(&site).await,
    ] {
        assert_eq!(at_home.clone().get("/api/export").await.status, 200);
        guests.push(site.through_tunnel(at_home));
    }
    let folder = site.folder.path().to_str().unwrap();
    walk_every_route(&site, guests, &["192.168.", folder]).await;
}

#[tokio::test]
async fn the_households_link_and_a_knock_give_nothing() {
    let site = Site::start(&[]).await;
    let mut guest = site.far_guest(SEOUL);
    let right = guest.get(&format!("/?key={}", site.key().await)).await;
    let wrong = guest.get("/?key=wrong").await;
    assert_eq!((right.status, right.headers), (wrong.status, wrong.headers));

    for path in ["/api/knock", "/api/door"] {
        assert_eq!(guest.call(path, &json!({})).await.json(), "far_guest");
    }
    assert!(guest.cookies.is_empty());
    assert_eq!(site.state.auth.knocks.waiting(), []);

    guest.get("/?lang=ko").await;
    let book = guest.get("/records").await;
    assert!(book.text.contains("기록장은 집에서만 볼 수 있어요"));
    assert!(book.text.contains(" data-far"));
    assert!(!site.tablet().get("/").await.text.contains(" data-far"));
}

#[tokio::test]
async fn each_visitor_has_limits_of_their_own_and_cannot_choose_them() {
    let site = Site::start(&[]).await;
    let code = site.open_room().await;
    // The second claims to be the tablet, and the third is the tablet and claims to be far away.
    let claiming = |device: Device| device.with("x-forwarded-for", BUSAN);
    for mut guesser in [
        claiming(site.far_guest(SEOUL)),
        site.far_guest("192.168.0.20"),
        claiming(site.device("192.168.0.21", "192.168.0.7:3000")).with("cf-connecting-ip", BUSAN),
    ] {
        for _ in 0..30 {
            assert_eq!(find(&mut guesser, "10000007").await.0, 404);
        }
        assert_eq!(find(&mut guesser, &code).await.0, 429);
    }
    for mut other in [site.far_guest(BUSAN), site.tablet(), site.own_computer()] {
        assert_eq!(find(&mut other, &code).await.0, 200);
    }
}

#[tokio::test]
async fn a_far_guest_is_given_the_tunnels_address_alone() {
    let site = Site::start(&[]).await;
    let code = site.open_room().await;
    let (_, links) = find(&mut site.through_tunnel(site.own_computer()), &code).await;
    assert_eq!(links.as_array().unwrap().len(), 1);
    assert_eq!(
        links[0]["url"],
        format!("https://{TUNNEL_HOST}/room/{code}")
    );
}

#[tokio::test]
async fn a_rooms_link_has_a_preview_at_the_address_that_was_used() {
    let site = Site::start(&[]).await;
    let path = format!("/room/{}", site.open_room().await);
    for (mut messenger, origin) in [
        (site.far_guest(SEOUL), format!("https://{TUNNEL_HOST}")),
        (site.tablet(), "http://192.168.0.7:3000".to_owned()),
    ] {
        let page = messenger.get(&path).await;
        let tag = |name: &str| page.between(&format!(r#""og:{name}" content=""#), "\"");
        assert_eq!(tag("title"), "같이 놀아요! Come and play!");
        assert_eq!(tag("url"), format!("{origin}{path}"));
        assert_eq!(tag("image"), format!("{origin}/preview.png"));
    }
}
