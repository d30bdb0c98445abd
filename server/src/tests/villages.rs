//! Villages, entered by long-polling: who may live in one, who may knock, and gifts.

use std::time::Duration;

use judge::village::Clock;
use room::protocol::Batch;
use serde_json::{Value, json};

use super::support::{Device, PUBLIC, Reply, Site, game};

pub struct Walker {
    device: Device,
    session: String,
    sent: u64,
    received: u64,
}

pub fn secret_of(name: &str) -> String {
    format!("the long secret of {name}")
}

async fn say_hello(device: &mut Device, route: &str, name: &str, code: &Value) -> Reply {
    let hello = json!({
        "protocol": 1, "code": code, "tab": 1, "is_retry": false, "name": name, "mascot": 0, "scarf": 0,
        "accounts": [{ "secret": secret_of(name), "read": 0 }], "clock": Clock::new(1),
    });
    device.call(&format!("/api/{route}/poll"), &hello).await
}

impl Walker {
    pub async fn enter(mut device: Device, route: &str, name: &str, code: &Value) -> Self {
        let id = say_hello(&mut device, route, name, code).await.json();
        Self {
            session: format!("/api/rooms/poll/{}", id.as_str().unwrap()),
            device,
            sent: 0,
            received: 0,
        }
    }

    async fn try_send(&mut self, text: String) -> u16 {
        let batch = json!({ "first": self.sent, "texts": [text] });
        self.sent += 1;
        self.device.call(&self.session, &batch).await.status
    }

    pub async fn send(&mut self, request: Value) {
        assert_eq!(self.try_send(request.to_string()).await, 204);
    }

    /// Listens until a message has something at this JSON pointer, and gives that.
    pub async fn wait_for(&mut self, pointer: &str) -> Value {
        let listen = async {
            loop {
                let path = format!("{}?known={}", self.session, self.received);
                let batch: Batch =
                    serde_json::from_str(&self.device.get(&path).await.text).unwrap();
                for text in batch.texts {
                    self.received += 1;
                    let message: Value = serde_json::from_str(&text).unwrap();
                    if let Some(found) = message.pointer(pointer).filter(|found| !found.is_null()) {
                        return found.clone();
                    }
                }
            }
        };
        tokio::time::timeout(Duration::from_mins(1), listen)
            .await
            .unwrap()
    }

    async fn invite(&mut self) -> Value {
        self.send(json!({ "invite": true })).await;
        self.wait_for("/company/code").await
    }

    async fn let_in(&mut self) -> Value {
        let id = self.wait_for("/company/knocking/0/id").await;
        self.send(json!({ "admit": [id, true] })).await;
        id
    }
}

#[tokio::test]
async fn a_far_guest_can_only_knock_and_the_code_keeps_the_tunnel_needed() {
    let site = Site::start(&[]).await;
    let mut child = Walker::enter(site.member().await, "village", "Sky", &Value::Null).await;
    assert!(!site.state.rooms.has_joinable());
    let code = child.invite().await;
    assert!(site.state.rooms.has_joinable());

    let key = format!("Bearer {}", site.key().await);
    let far = site.far_guest("198.51.100.7").with("authorization", &key);
    for mut guest in [far.clone(), site.tablet()] {
        assert_eq!(
            say_hello(&mut guest, "village", "Gran", &code).await.status,
            403
        );
        assert_eq!(
            say_hello(&mut guest, "visit", "Gran", &Value::Null)
                .await
                .status,
            403
        );
        let page = guest
            .get(&format!("/room/{}", code.as_str().unwrap()))
            .await;
        assert!(page.text.contains("village-front") && !page.text.contains("Sky"));
    }
    let mut gran = Walker::enter(far, "visit", "Gran", &code).await;
    child.let_in().await;
    assert_eq!(gran.wait_for("/welcome/0/is_resident").await, false);

    child.send(json!("leave")).await;
    assert_eq!(gran.wait_for("/closed").await, "expired");
}

#[tokio::test]
async fn on_a_public_site_each_book_has_a_village_and_walking_begins_no_book() {
    let site = Site::start(&PUBLIC).await;
    let mut family = site.visitor();
    family.upload(&game(1, "Mum", "Sky")).await;
    let mut mum = Walker::enter(family.clone(), "village", "Mum", &Value::Null).await;
    let code = mum.invite().await;
    let mut stranger = Walker::enter(site.visitor(), "village", "Stranger", &Value::Null).await;
    assert_eq!(
        stranger.wait_for("/company/members/0/name").await,
        "Stranger"
    );
    assert!(stranger.device.cookies.is_empty());

    let _sky = Walker::enter(family, "village", "Sky", &code).await;
    assert_eq!(mum.wait_for("/company/members/1/name").await, "Sky");
    let _friend = Walker::enter(site.visitor(), "village", "Friend", &code).await;
    assert_eq!(mum.wait_for("/company/knocking/0/name").await, "Friend");
}

#[tokio::test]
async fn guessing_a_village_s_code_is_limited_like_a_room_s() {
    let site = Site::start(&[]).await;
    let mut child = Walker::enter(site.member().await, "village", "Sky", &Value::Null).await;
    let (code, mut guesser) = (child.invite().await, site.far_guest("198.51.100.7"));
    for _ in 0..30 {
        assert_eq!(
            say_hello(&mut guesser, "visit", "Eve", &json!("00000001"))
                .await
                .status,
            404
        );
    }
    for code in [json!("00000001"), code] {
        assert_eq!(
            say_hello(&mut guesser, "visit", "Eve", &code).await.json(),
            "too_many_guesses"
        );
        assert_eq!(
            guesser
                .call("/api/rooms/find", &json!({ "code": code }))
                .await
                .status,
            429
        );
    }
}

#[tokio::test]
async fn a_gift_reaches_a_save_that_has_not_read_it_and_junk_ends_only_its_own_link() {
    let site = Site::start(&[]).await;
    let mut child = Walker::enter(site.member().await, "village", "Sky", &Value::Null).await;
    let code = child.invite().await;
    let mut gran = Walker::enter(site.tablet(), "visit", "Gran", &code).await;
    let gift = json!({ "id": 9, "item": "gem", "friend": child.let_in().await });
    gran.wait_for("/welcome").await;
    // As a page does, until it hears.
    let give = async |child: &mut Walker| loop {
        child.send(json!({ "give": gift })).await;
        let heard = tokio::time::timeout(Duration::from_millis(500), child.wait_for("/ledger"));
        if let Ok(line) = heard.await {
            return line;
        }
    };
    assert_eq!(give(&mut child).await["is_received"], false);
    let line = gran.wait_for("/ledger").await;
    assert_eq!(
        (&line["number"], &line["gift"]["item"]),
        (&json!(1), &json!("gem"))
    );

    assert_eq!(gran.try_send(r#"{"step":7}"#.to_owned()).await, 400);
    let mut older_save = Walker::enter(site.tablet(), "visit", "Gran", &code).await;
    assert_eq!(older_save.wait_for("/ledger").await, line);
    child.send(json!({ "cheer": 2 })).await;
    assert_eq!(older_save.wait_for("/cheer/1").await, 2);
}
