//! Evenings, stickers and faces in the book's pages and files.

use std::path::Path;

use serde_json::{Value, json};

use super::support::{Site, deck, game, id};

const DAY_MS: i64 = 24 * 60 * 60 * 1_000;

fn game_on(day: i64, number: u32, winner: &str, loser: &str) -> Value {
    let mut record = game(number, winner, loser);
    record["started_at"] = (1_760_000_000_000 + day * DAY_MS).into();
    record
}

#[test]
fn every_sticker_has_its_words_its_picture_and_its_style() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let styles = std::fs::read_to_string(root.join("style/site/_book-stickers.scss")).unwrap();
    let mut count = 0;
    for (game, chapter) in app::records::chapters() {
        let stickers = judge::stickers::of_game(game.id);
        assert_eq!(stickers.len(), chapter.stickers.len() + 2, "{}", game.id);
        assert_eq!(stickers.len(), game.sticker_labels().len(), "{}", game.id);
    }
    for game in app::GAMES {
        let mut lines = styles.lines().map(str::trim);
        let listed = lines.find_map(|line| line.strip_prefix(game.id)).unwrap();
        let listed: Vec<_> = listed.split([' ', ',']).collect();
        for sticker in game.sticker_labels() {
            let picture = format!("art/stickers/{}-{}.svg", game.id, sticker.id);
            assert!(root.join("public").join(&picture).exists(), "{picture}");
            assert!(listed.contains(&sticker.id), "{picture}");
            count += 1;
        }
    }
    let pictures = std::fs::read_dir(root.join("public/art/stickers")).unwrap();
    assert_eq!(pictures.count(), count);
}

#[tokio::test]
async fn the_book_opens_on_the_latest_evening_and_still_lists_every_game() {
    let site = Site::start(&[]).await;
    let mut parent = site.own_computer();
    parent.upload(&game_on(0, 1, "Gran", "Dad")).await;
    parent.upload(&game_on(1, 2, "Mum", "Dad")).await;

    let front = parent.get("/records").await;
    let evening = front.between(r#"class="panel evening""#, "</section>");
    assert!(evening.contains("Mum") && !evening.contains("Gran"));
    for number in [1, 2] {
        let link = format!(r#"href="/records/{}""#, id(number));
        assert_eq!(front.text.matches(&link).count(), 1);
    }
    assert!(!front.text.contains("Accuracy"));
    let before = front.between("/records/evening?before=", "\"");
    let earlier = parent
        .get(&format!("/records/evening?before={before}"))
        .await;
    assert!(earlier.text.contains("Gran") && !earlier.text.contains("Mum"));

    let filtered = parent.get("/records?game=halli").await.text;
    assert!(filtered.contains("Accuracy") && !filtered.contains("panel evening"));
    for (path, status) in [
        ("/records/evening?before=0-0".to_owned(), 303),
        ("/records/evening?after=soon".to_owned(), 400),
        ("/records/stickers?name=Nobody".to_owned(), 404),
        ("/records/stickers?name=%00".to_owned(), 404),
        (format!("/records/{}?player=%00&sticker=none", id(1)), 200),
    ] {
        assert_eq!(parent.get(&path).await.status, status, "{path}");
    }
}

#[tokio::test]
async fn an_export_carries_the_stickers_of_a_deleted_game_but_not_the_game() {
    let (first, second) = (Site::start(&[]).await, Site::start(&[]).await);
    let (mut parent, mut other) = (first.own_computer(), second.own_computer());
    parent.upload(&game(1, "Mum", "Dad")).await;
    let earned = |page: String| page.matches("<li data-earned").count();
    let before = earned(parent.get("/records/stickers?name=Mum").await.text);
    assert!(before > 2);
    assert!(parent.get("/api/export").await.json()["stickers"].is_null());

    parent.post(&format!("/records/{}/delete", id(1)), "").await;
    let export = parent.get("/api/export").await;
    assert!(!export.text.contains(&id(1)));
    assert_eq!(other.import(&export.text).await.status, 200);
    for device in [&mut parent, &mut other] {
        let page = device.get("/records/stickers?name=mum").await.text;
        assert_eq!(earned(page), before);
    }

    for (field, value) in [
        ("name", json!(" ")),
        ("game", json!("\0")),
        ("sticker", json!("x".repeat(41))),
        ("earned_at", json!("today")),
    ] {
        let mut file = export.json();
        file["stickers"][0][field] = value;
        assert_eq!(other.import(&file.to_string()).await.status, 422, "{field}");
    }
}

#[tokio::test]
async fn a_photo_is_written_once_however_often_its_face_shows() {
    let site = Site::start(&[]).await;
    let mut parent = site.own_computer();
    let photo = &deck()["characters"][0]["picture"];
    let face = json!({ "mascot": 0, "colour": 0, "photo": photo });
    let people = json!([{ "name": "Mum", "face": face }]);
    let records = [game(1, "Mum", "Dad"), game(2, "Dad", "Mum")];
    let file = json!({ "format": 1, "records": records, "people": people });
    assert_eq!(parent.import(&file.to_string()).await.status, 200);
    for (path, copies) in [
        ("/records".to_owned(), 1),
        ("/records/player?name=Mum".to_owned(), 1),
        // The replay is given a copy of its own.
        (format!("/records/{}", id(1)), 2),
    ] {
        let page = parent.get(&path).await.text;
        assert!(page.matches(r#"data-photo="0""#).count() > 3, "{path}");
        assert_eq!(page.matches("data:image/jpeg").count(), copies, "{path}");
    }
}
