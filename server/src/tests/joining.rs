//! How a device becomes one of the household's, and stops being one.

use serde_json::{Value, json};

use super::support::{Device, Site, deck, game};

async fn membership(device: &mut Device) -> Value {
    device.call("/api/door", &json!({})).await.json()
}

#[tokio::test]
async fn following_the_link_sets_a_cookie_and_goes_on_to_the_menu() {
    let site = Site::start(&[]).await;
    let (mut tablet, key) = (site.tablet(), site.key().await);
    assert_eq!(
        tablet.upload(&game(1, "Mum", "Dad")).await.json()["fault"],
        "guest"
    );
    let reply = tablet.get(&format!("/?key={key}")).await;
    assert_eq!(
        (reply.status, reply.headers["location"].as_bytes()),
        (303, &b"/"[..])
    );
    let cookie = reply.headers["set-cookie"].to_str().unwrap();
    assert!(
        cookie.contains("HttpOnly") && !cookie.contains("Secure"),
        "{cookie}"
    );
    assert_eq!(tablet.upload(&game(1, "Mum", "Dad")).await.status, 200);

    let mut script = site
        .tablet()
        .with("authorization", &format!("Bearer {key}"));
    assert_eq!(script.holdings().await, (1, 0));
    let cut_short = site.tablet().get(&format!("/?key={}", &key[..40])).await;
    assert!(cut_short.status == 403 && cut_short.text.contains("old or incomplete"));
}

#[tokio::test]
async fn the_cookie_is_secure_only_at_an_https_address() {
    let site = Site::start(&["--home-url", "https://kim.example.org"]).await;
    let link = format!("/?key={}", site.key().await);
    for (host, is_secure) in [("kim.example.org", true), ("192.168.0.7:3000", false)] {
        let reply = site.device("127.0.0.1", host).get(&link).await;
        let cookie = reply.headers["set-cookie"].to_str().unwrap();
        assert_eq!(cookie.contains("Secure"), is_secure);
    }
}

#[tokio::test]
async fn only_the_guest_whose_picture_was_let_in_joins() {
    let site = Site::start(&[]).await;
    let (mut parent, mut child, mut stranger) = (site.member().await, site.tablet(), site.tablet());
    stranger.call("/api/knock", &json!({})).await;
    let shown = child.call("/api/knock", &json!({})).await.json();
    assert_eq!(child.call("/api/knock", &json!({})).await.json(), shown);

    let knocks = parent.call("/api/knocks", &json!({})).await.json();
    assert_eq!(knocks[1]["picture"], shown["knocking"]);
    assert_ne!(knocks[0]["picture"], shown["knocking"]);
    for (knock, is_let_in) in [(1, true), (0, false), (0, true)] {
        let answer = json!({ "id": knocks[knock]["id"], "is_let_in": is_let_in });
        parent.call("/api/knocks/answer", &answer).await;
    }
    // It has gone on to play, and its next request is the finished game.
    assert_eq!(child.upload(&game(1, "Mum", "Dad")).await.status, 200);
    assert!(child.cookies["household"] == site.key().await);
    assert_eq!(membership(&mut child).await, "member");
    assert_eq!(child.get("/records").await.status, 200);
    assert_eq!(membership(&mut stranger).await, "guest");
    assert_eq!(stranger.get("/records").await.status, 403);

    // Its welcome must not bring the old key back.
    let form = format!("key={}", child.get("/records/new-link").await.hidden_key());
    child.submit("/records/new-link", &form).await;
    assert_eq!(membership(&mut parent).await, "guest");
    assert_eq!(membership(&mut child).await, "member");
}

#[tokio::test]
async fn a_new_link_shuts_out_every_other_device() {
    let site = Site::start(&[]).await;
    let (mut parent, mut lost_phone) = (site.member().await, site.member().await);
    let (old_key, mut knocker) = (site.key().await, site.tablet());
    parent.upload(&game(1, "Mum", "Dad")).await;
    knocker.call("/api/knock", &json!({})).await;
    let id = &parent.call("/api/knocks", &json!({})).await.json()[0]["id"];
    parent
        .call(
            "/api/knocks/answer",
            &json!({ "id": id, "is_let_in": true }),
        )
        .await;

    let form = format!("key={}", parent.get("/records/new-link").await.hidden_key());
    // The first tap of two, whose reply the browser drops.
    parent.clone().post("/records/new-link", &form).await;
    let page = parent.submit("/records/new-link", &form).await;
    let new_key = site.key().await;
    assert!(new_key != old_key && page.text.contains(&format!("/?key={new_key}")));
    assert_eq!(parent.holdings().await, (1, 0));
    for (device, is_renewed) in [(&mut parent, true), (&mut lost_phone, false)] {
        let reply = device.call("/api/door", &json!({})).await;
        assert_eq!(reply.headers.contains_key("set-cookie"), is_renewed);
    }
    assert_eq!(lost_phone.get("/api/export").await.status, 403);
    assert_eq!(
        lost_phone.get(&format!("/?key={old_key}")).await.status,
        403
    );
    assert_eq!(membership(&mut knocker).await, "guest");
    assert_eq!(parent.get(&format!("/?key={old_key}")).await.status, 303);
    assert_eq!(parent.holdings().await, (1, 0));
}

#[tokio::test]
async fn erasing_empties_the_book_and_keeps_its_devices() {
    let site = Site::start(&[]).await;
    let mut parent = site.member().await;
    parent.upload(&game(1, "Mum", "Dad")).await;
    parent.keep(&deck()).await;
    assert_eq!(parent.submit("/records/erase", "").await.status, 400);
    assert_eq!(parent.holdings().await, (1, 1));
    for _ in 0..2 {
        let page = parent.submit("/records/erase", "sure=true").await;
        assert!(page.text.contains("The book was erased."));
    }
    assert_eq!(parent.holdings().await, (0, 0));
}

#[cfg(unix)]
#[tokio::test]
async fn with_the_file_away_health_fails_and_nobody_becomes_a_member_or_a_guest() {
    let site = Site::start(&[]).await;
    let (mut member, away) = (site.member().await, site.file.with_extension("away"));
    std::fs::rename(&site.file, &away).unwrap();
    let health = member.get("/health").await;
    assert!(health.status == 503 && health.text.contains("missing"));
    assert_eq!(member.upload(&game(1, "Mum", "Dad")).await.status, 503);
    assert!(
        member
            .get("/records?lang=ko")
            .await
            .text
            .contains("기록 파일이 제자리에 없어요")
    );
    assert_eq!(site.tablet().get("/records").await.status, 403);
    // The key may have been replaced since the server last saw it.
    for path in ["/api/knocks", "/api/addresses"] {
        assert_eq!(member.call(path, &json!({})).await.status, 503);
    }
    assert_eq!(member.get("/records/share").await.status, 503);

    std::fs::rename(&away, &site.file).unwrap();
    assert_eq!(member.get("/health").await.status, 200);
    assert_eq!(member.upload(&game(1, "Mum", "Dad")).await.status, 200);
}
