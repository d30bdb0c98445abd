//! Rooms, entered by long-polling.

use std::time::Duration;

use room::protocol::{Batch, VERSION};
use serde_json::{Value, json};

use super::support::{Device, PUBLIC, Site, export_of, game};

struct Player {
    device: Device,
    session: String,
    sent: u64,
    received: u64,
}

impl Player {
    async fn open(mut device: Device) -> (Self, Value) {
        let code = device
            .call("/api/rooms", &json!({ "game": "halli" }))
            .await
            .json()["code"]
            .take();
        (
            Self::enter(device, &code, "the host's own token").await,
            code,
        )
    }

    async fn enter(mut device: Device, code: &Value, token: &str) -> Self {
        let page = device
            .get(&format!("/room/{}", code.as_str().unwrap()))
            .await;
        assert_eq!(page.status, 200);
        let hello = json!({ "protocol": VERSION, "code": code, "token": token, "name": token });
        let id = device.call("/api/rooms/poll", &hello).await.json();
        Self {
            device,
            session: format!("/api/rooms/poll/{}", id.as_str().unwrap()),
            sent: 0,
            received: 0,
        }
    }

    async fn send(&mut self, request: Value) {
        let batch = json!({ "first": self.sent, "texts": [request.to_string()] });
        assert_eq!(self.device.call(&self.session, &batch).await.status, 204);
        self.sent += 1;
    }

    /// Listens until a message has one of these words, and gives its place in the list.
    async fn wait_for(&mut self, words: &[&str]) -> usize {
        let listen = async {
            loop {
                let reply = self
                    .device
                    .get(&format!("{}?known={}", self.session, self.received))
                    .await;
                for text in serde_json::from_str::<Batch>(&reply.text).unwrap().texts {
                    self.received += 1;
                    if let Some(found) = words.iter().position(|word| text.contains(word)) {
                        return found;
                    }
                }
            }
        };
        tokio::time::timeout(Duration::from_mins(1), listen)
            .await
            .unwrap()
    }

    async fn seat_a_bot(&mut self) {
        self.send(json!({ "host": { "bot": { "seat": null, "level": "easy" } } }))
            .await;
    }

    /// Plays one game against a bot, unless it is refused for this reason.
    async fn play_unless(&mut self, reason: &str) -> bool {
        self.send(json!({ "ready": true })).await;
        self.send(json!({ "host": "start" })).await;
        if self.wait_for(&[reason, r#""is_over":false"#]).await == 0 {
            return false;
        }
        self.send(json!({ "host": "finish" })).await;
        true
    }
}

#[tokio::test]
async fn a_guest_opens_no_room_but_joins_one_through_a_tunnel() {
    let site = Site::start(&[]).await;
    let tunnel = site.device("127.0.0.1", "abc.tunnel.example");
    let mut gran = tunnel.with("x-forwarded-for", "203.0.113.9");
    let refusal = gran.call("/api/rooms", &json!({ "game": "halli" })).await;
    assert_eq!((refusal.status, refusal.json()), (403, "guest".into()));

    let (mut host, code) = Player::open(site.own_computer()).await;
    let links = host
        .device
        .call("/api/rooms/find", &json!({ "code": code }))
        .await
        .json();
    assert_eq!(
        links[0]["url"],
        format!("http://192.168.0.7:3000/room/{}", code.as_str().unwrap())
    );
    let mut gran = Player::enter(gran, &code, "a grandmother far away").await;
    gran.send(json!({ "ready": true })).await;
    assert!(host.play_unless("refused").await);
    gran.wait_for(&[r#""is_filed":true"#]).await;
    assert_eq!(host.device.holdings().await, (1, 0));
    assert_eq!(gran.device.get("/api/export").await.status, 403);
}

#[tokio::test]
async fn a_device_that_joins_a_book_while_in_a_room_files_its_game_there() {
    let site = Site::start(&PUBLIC).await;
    let mut family = site.visitor();
    family.upload(&game(1, "Mum", "Dad")).await;
    let (mut player, _) = Player::open(site.visitor()).await;
    let mut old_book = player.device.clone();
    player.seat_a_bot().await;
    player.send(json!({ "ready": true })).await;
    player.send(json!({ "host": "start" })).await;

    let form = format!("key={}", family.cookies["book"]);
    player.device.submit("/records/join", &form).await;
    player.send(json!({ "host": "finish" })).await;
    player.wait_for(&[r#""is_filed":true"#]).await;
    assert_eq!(
        (family.holdings().await, old_book.holdings().await),
        ((2, 0), (0, 0))
    );
}

#[tokio::test]
async fn a_full_book_gets_its_finished_game_but_no_new_one_starts() {
    let site = Site::start(&[PUBLIC, ["--max-book-mb", "1"]].concat()).await;
    let (mut player, _) = Player::open(site.visitor()).await;
    let key: crate::access::BookKey = player.device.cookies["book"].parse().unwrap();
    let file = export_of((0..200).map(|number| game(number, "Mum", "Dad")));
    let by_command = site.state.store.with_quota(None).book(&key.hash());
    let import = crate::transfer::prepare(file.as_bytes(), 0).unwrap();
    by_command.import(import).await.unwrap();

    player.seat_a_bot().await;
    assert!(player.play_unless("book_full").await);
    player.wait_for(&[r#""is_filed":true"#]).await;
    assert_eq!(player.device.holdings().await, (201, 0));
    player.send(json!({ "host": "to_lobby" })).await;
    assert!(!player.play_unless("book_full").await);
}

#[cfg(unix)]
#[tokio::test]
async fn during_an_outage_games_stop_starting_and_none_that_finished_is_lost() {
    let site = Site::start(&["--max-backlog-mb", "1"]).await;
    let away = site.file.with_extension("away");
    let mut member = site.member().await;
    std::fs::rename(&site.file, &away).unwrap();
    let mut finished = 0;
    loop {
        let (mut player, _) = Player::open(member.clone()).await;
        player.seat_a_bot().await;
        if !player.play_unless("not_saving").await {
            break;
        }
        finished += 1;
        assert!(finished < 70);
        player.wait_for(&[r#""is_over":true"#]).await;
    }
    assert!(finished > 50, "{finished}");

    std::fs::rename(&away, &site.file).unwrap();
    assert!(site.state.rooms.stop().await);
    assert_eq!(member.holdings().await, (finished, 0));
}

#[tokio::test]
async fn a_rooms_page_is_that_of_its_latest_game() {
    let site = Site::start(&[]).await;
    let (mut host, code) = Player::open(site.own_computer()).await;
    host.send(json!({ "host": { "change_game": "queens" } }))
        .await;
    host.wait_for(&[r#""game":"queens""#]).await;
    let path = format!("/room/{}", code.as_str().unwrap());
    assert!(
        host.device
            .get(&path)
            .await
            .text
            .contains("queens.room.css")
    );
}

#[tokio::test]
async fn put_away_rooms_take_no_open_rooms_place_and_have_a_limit_of_their_own() {
    let site = Site::start(&[PUBLIC, ["--max-rooms", "1"]].concat()).await;
    let mut codes = Vec::new();
    for _ in 0..2 {
        let (mut host, code) = Player::open(site.visitor()).await;
        assert!(site.state.rooms.has_joinable());
        host.send(json!({ "host": "put_away" })).await;
        host.wait_for(&["put_away"]).await;
        assert!(!site.state.rooms.has_joinable());
        codes.push(code);
    }
    let (mut other, _) = Player::open(site.visitor()).await;
    let door = json!({ "code": codes[0] });
    assert_eq!(
        other.device.call("/api/rooms/find", &door).await.status,
        404
    );
    let hello = json!({ "protocol": VERSION, "code": codes[1], "token": "the host's own token" });
    let refusal = other.device.call("/api/rooms/poll", &hello).await;
    assert_eq!(refusal.json(), "too_many_rooms");

    other.send(json!("leave")).await;
    other.wait_for(&["left"]).await;
    let mut back = Player::enter(site.visitor(), &codes[1], "the host's own token").await;
    back.wait_for(&[r#""you":1"#]).await;
    assert!(site.state.rooms.has_joinable());
}
