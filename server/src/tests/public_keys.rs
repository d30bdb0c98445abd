//! The keys of a public site's private books.

use serde_json::json;

use super::support::{Device, PUBLIC, Site, deck, game};

async fn with_a_book(site: &Site, number: u32) -> Device {
    let mut visitor = site.visitor();
    visitor.upload(&game(number, "Mum", "Dad")).await;
    visitor
}

#[tokio::test]
async fn only_a_change_makes_a_key() {
    let site = Site::start(&PUBLIC).await;
    let mut visitor = site.visitor();
    for path in [
        "/",
        "/halli",
        "/records",
        "/records/share",
        "/records/new-link",
        "/api/export",
    ] {
        assert_eq!(visitor.get(path).await.status, 200);
    }
    visitor.call("/api/kept_decks", &json!({})).await;
    visitor.call("/api/door", &json!({})).await;
    visitor.upload(&json!({})).await;
    let mut other_site = visitor.clone().with("origin", "http://elsewhere.test");
    other_site.upload(&game(1, "Mum", "Dad")).await;
    assert!(visitor.cookies.is_empty() && other_site.cookies.is_empty());

    assert_eq!(visitor.keep(&deck()).await.status, 200);
    assert_eq!(visitor.holdings().await, (0, 1));
    let mut sharer = site.visitor();
    let page = sharer.submit("/records/share", "").await;
    assert!(
        page.text
            .contains(&format!("/records/join?key={}", sharer.cookies["book"]))
    );
}

#[tokio::test]
async fn a_new_link_shuts_the_old_one_out() {
    let site = Site::start(&PUBLIC).await;
    let mut owner = with_a_book(&site, 1).await;
    let (mut other, old_key) = (owner.clone(), owner.cookies["book"].clone());
    let form = format!("key={}", owner.get("/records/new-link").await.hidden_key());
    // A reply that never arrives must not cost the owner the book.
    owner.clone().post("/records/new-link", &form).await;
    assert_eq!(owner.holdings().await, (1, 0));

    owner.submit("/records/new-link", &form).await;
    assert_eq!(
        (owner.holdings().await, other.holdings().await),
        ((1, 0), (0, 0))
    );
    assert!(other.get("/records").await.text.contains("has a new link"));
    assert_eq!(
        other
            .post("/records/join", &format!("key={old_key}"))
            .await
            .status,
        403
    );
    other.upload(&game(2, "Thief", "Dad")).await;
    assert!(other.get("/records").await.text.contains("has a new link"));
    assert_eq!(other.call("/api/door", &json!({})).await.json(), "shut_out");
    assert_eq!(
        (owner.holdings().await, other.holdings().await),
        ((1, 0), (1, 0))
    );
    let rejoin = format!("key={}", owner.cookies["book"]);
    assert!(
        !other
            .submit("/records/join", &rejoin)
            .await
            .text
            .contains("has a new link")
    );
}

#[tokio::test]
async fn an_erased_book_is_gone_for_all_its_devices_and_no_other_is() {
    let site = Site::start(&PUBLIC).await;
    let (mut owner, mut neighbour) = (with_a_book(&site, 1).await, with_a_book(&site, 1).await);
    let mut second_tap = owner.clone();
    for device in [&mut owner, &mut second_tap] {
        let page = device.submit("/records/erase", "sure=true").await;
        assert!(page.text.contains("The book was erased.") && device.cookies.is_empty());
    }
    assert_eq!(neighbour.holdings().await, (1, 0));
}

#[tokio::test]
async fn joining_asks_about_games_and_decks_apart() {
    let site = Site::start(&PUBLIC).await;
    for (games, decks, expected) in [(true, false, (2, 0)), (false, true, (1, 1))] {
        let (mut family, mut joiner) = (with_a_book(&site, 1).await, site.visitor());
        let key = family.cookies["book"].clone();
        joiner.keep(&deck()).await;
        let question = joiner.get(&format!("/records/join?key={key}")).await.text;
        assert!(
            question.contains(r#"name="bring_decks""#) && !question.contains(r#"name="bring""#)
        );

        joiner.upload(&game(2, "Gran", "Dad")).await;
        let form = format!("key={key}&bring={games}&bring_decks={decks}");
        joiner.submit("/records/join", &form).await;
        assert_eq!(
            (family.holdings().await, joiner.holdings().await),
            (expected, expected)
        );
    }
}
