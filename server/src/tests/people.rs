//! People and saves, over HTTP and in an export.

use serde_json::{Value, json};

use super::support::{Device, Site, game, id};

async fn sync(device: &mut Device, path: &str, request: Value) -> Value {
    let reply = device.call(path, &json!({ "request": request })).await;
    assert_eq!(reply.status, 200, "{}", reply.text);
    reply.json()
}

async fn read(device: &mut Device) -> Value {
    sync(device, "/api/read_family", json!({})).await
}

fn child_with_a_save() -> Value {
    let face = json!({ "mascot": 2, "colour": 5, "photo": "data:image/jpeg;base64,/9j/AAAA" });
    json!({
        "edits": [{
            "before": { "name": "하늘" },
            "after": { "name": "하늘", "face": face, "is_child": true, "notes": [["halli.best", 900]] },
        }],
        "save": {
            "id": id(7), "game": "kariba", "owner": "하늘", "players": [{ "seat": 1, "name": "하늘" }],
            "saved_at": 1, "revision": 3, "writer": id(8), "value": { "format": 1 },
        },
    })
}

#[tokio::test]
async fn an_export_carries_people_and_saves_to_another_server() {
    let (old, new) = (Site::start(&[]).await, Site::start(&[]).await);
    let (mut there, mut here) = (old.own_computer(), new.own_computer());
    sync(&mut there, "/api/change_family", child_with_a_save()).await;
    there.upload(&game(1, "하늘", "A visitor")).await;
    let export = there.get("/api/export").await.text;
    for _ in 0..2 {
        assert_eq!(here.import(&export).await.status, 200);
    }
    let (mut family, mut original) = (read(&mut here).await, read(&mut there).await);
    // Each book has a time of its own.
    assert!(family["born_at"].take().as_i64() > Some(0));
    original["born_at"].take();
    assert_eq!(family, original);
    let sent = child_with_a_save();
    assert_eq!(family["people"], json!([sent["edits"][0]["after"]]));
    assert_eq!(family["saves"], json!([sent["save"]]));
}

#[tokio::test]
async fn the_players_of_an_export_from_before_there_were_people_become_people() {
    let site = Site::start(&[]).await;
    let mut parent = site.own_computer();
    let golden = include_str!("../../../store/tests/golden/export-1.json");
    parent.import(golden).await;
    parent
        .import(&game(9, "A visitor", "Dad").to_string())
        .await;
    parent.import(golden).await;
    let family = read(&mut parent).await;
    let people = family["people"].as_array().unwrap().iter();
    let names: Vec<_> = people.map(|person| &person["name"]).collect();
    assert_eq!(names, ["Dad", "엄마", "=1+1", "하늘"]);
}

#[tokio::test]
async fn on_a_public_site_only_a_change_begins_a_book_and_nobody_else_sees_it() {
    let site = Site::start(&["--public-url", "http://games.test"]).await;
    let (mut one, mut other) = (site.visitor(), site.visitor());
    for _ in 0..2 {
        assert_eq!(read(&mut one).await["new_book"], true);
    }
    sync(&mut one, "/api/change_family", child_with_a_save()).await;
    let (own, others) = (read(&mut one).await, read(&mut other).await);
    assert_eq!(
        (&own["new_book"], &own["people"][0]["name"]),
        (&json!(false), &json!("하늘"))
    );
    assert_eq!(
        (&others["people"], &others["saves"]),
        (&json!([]), &json!([]))
    );
}

#[tokio::test]
async fn a_bad_change_is_refused_whole() {
    let site = Site::start(&[]).await;
    let mut parent = site.own_computer();
    let spoiled = |pointer: &str, value: Value| {
        let mut request = child_with_a_save();
        *request.pointer_mut(pointer).unwrap() = value;
        request
    };
    let script = json!("data:image/svg+xml,<svg onload=alert(1)>");
    for (path, request, status) in [
        ("read", child_with_a_save(), 400),
        ("change", spoiled("/edits/0/after/face/photo", script), 400),
        (
            "change",
            spoiled("/edits/0/before/name", json!("\u{3164}")),
            422,
        ),
        ("change", spoiled("/save/owner", json!("")), 422),
        ("change", spoiled("/save/game", json!("x".repeat(999))), 422),
    ] {
        let (path, body) = (format!("/api/{path}_family"), json!({ "request": request }));
        assert_eq!(parent.call(&path, &body).await.status, status, "{body}");
    }
    assert_eq!(read(&mut parent).await["people"], json!([]));
}

#[tokio::test]
async fn saving_a_game_again_and_again_leaves_the_allowance_for_finished_games() {
    let site = Site::start(&["--max-upload-mb", "1"]).await;
    let (mut tablet, mut request) = (site.own_computer(), child_with_a_save());
    request["save"]["value"]["moves"] = json!("x".repeat(50_000));
    for revision in 1..40 {
        request["save"]["revision"] = json!(revision);
        sync(&mut tablet, "/api/change_family", request.clone()).await;
    }
    assert_eq!(tablet.upload(&game(1, "하늘", "Dad")).await.status, 200);
}
