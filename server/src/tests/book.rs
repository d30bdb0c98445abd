//! What the book's pages and files say.

use serde_json::{Value, json};

use super::support::{Site, deck, export_of, game, id};

fn changed(mut record: Value, changes: &Value) -> Value {
    for (field, value) in changes.as_object().unwrap() {
        record[field] = value.clone();
    }
    record
}

#[tokio::test]
async fn the_book_and_its_csv_mark_what_is_unusual() {
    let site = Site::start(&[]).await;
    let mut parent = site.own_computer();
    let flip = game(1, "Mum", "Dad")["inputs"][0].clone();
    let finish = json!([9000, { "act": { "seat": 1, "action": "finish_now" } }]);
    let mut gentle = game(1, "Mum", "Dad")["config"].clone();
    (gentle["gentle"], gentle["ending"]) = (true.into(), json!({ "timed": { "minutes": 5 } }));
    let ordinary = "true,true,false,false,false,false,false,false";
    let games = [
        (
            "left",
            json!({ "inputs": [flip, [9000, { "left": 1 }]], "end": 9000 }),
            ordinary,
        ),
        (
            "unplayed",
            json!({ "inputs": [finish], "end": 9000 }),
            "false,false,false,true,false,true,false,false",
        ),
        (
            "draw",
            json!({ "inputs": [flip, finish], "end": 9000 }),
            "true,false,false,true,false,false,false,false",
        ),
        (
            "gentle",
            json!({ "inputs": [flip, finish], "end": 9000, "config": gentle }),
            "false,false,false,true,true,false,false,false",
        ),
        (
            "date-corrected",
            json!({ "started_at": 0 }),
            "true,true,false,false,false,false,true,false",
        ),
        (
            "taken-back",
            json!({ "taken_back": true }),
            "true,true,false,false,false,false,false,true",
        ),
    ];
    for (number, (mark, changes, mums_marks)) in (1..).zip(games) {
        let stored = parent
            .upload(&changed(game(number, "Mum", "Dad"), &changes))
            .await;
        assert_eq!(stored.status, 200, "{}", stored.text);
        let page = parent.get(&format!("/records/{}", id(number))).await.text;
        assert!(page.contains(&format!(r#"data-mark="{mark}""#)), "{mark}");
        assert_eq!(
            page.contains("medal"),
            mums_marks.starts_with("true"),
            "{mark}"
        );
        let csv = parent.get("/api/export.csv").await.text;
        let mut rows = csv.lines().filter(|row| row.starts_with(&id(number)));
        assert!(
            rows.find(|row| row.contains("Mum"))
                .unwrap()
                .ends_with(mums_marks),
            "{mark}"
        );
    }
    let csv = parent.get("/api/export.csv").await.text;
    assert!(
        csv.contains(
            "counted,won,left,finished_early,gentle,no_moves,date_corrected,taken_back\r\n"
        )
    );
    assert_eq!(
        csv.matches(",true,false,true,false,false,false,false,false\r\n")
            .count(),
        1
    );
    let standings = parent.get("/records/standings").await;
    let games_of_columns = standings.between("column-games", "</tr>");
    assert!(games_of_columns.contains("All games") && games_of_columns.contains("Halli Galli"));
}

#[tokio::test]
async fn an_export_carries_corrected_dates_to_another_book() {
    let (first, second) = (Site::start(&[]).await, Site::start(&[]).await);
    let record = changed(game(1, "Mum", "Dad"), &json!({ "started_at": 0 }));
    first.own_computer().upload(&record).await;
    let mut export = first.own_computer().get("/api/export").await.json();
    assert_eq!(export["records"][0], record);
    export["dates"][0]["started_at"] = 1_700_000_000_000_i64.into();
    let page = second.own_computer().import(&export.to_string()).await;
    assert!(page.text.contains("2023-11-14"));
}

#[tokio::test]
async fn a_double_tap_reports_success() {
    let site = Site::start(&[]).await;
    let mut parent = site.own_computer();
    let file = export_of([game(1, "Mom", "Dad"), game(2, "Mom", "Dad")]);
    assert!(parent.import(&file).await.text.contains("Games added: 2."));
    assert!(
        parent
            .import(&file)
            .await
            .text
            .contains("has every game in that file: 2.")
    );
    for (path, form) in [
        ("/records/rename".to_owned(), "name=Mom&to=Mummy"),
        ("/records/rename".to_owned(), "name=Mummy&to=Ma"),
        (format!("/records/{}/delete", id(1)), ""),
        (format!("/records/{}/restore", id(1)), ""),
    ] {
        for _ in 0..2 {
            assert_eq!(parent.submit(&path, form).await.status, 200, "{path}");
        }
    }
    assert_eq!(parent.holdings().await, (2, 0));
}

#[tokio::test]
async fn an_import_names_its_real_trouble_in_both_languages() {
    let site = Site::start(&[]).await;
    let mut parent = site.own_computer();
    parent.upload(&game(1, "Mom", "Gran")).await;
    parent.post("/records/merge", "name=Mom&into=Gran").await;
    let merge = json!({ "records": [], "names": [{ "name": "Mom", "player": "엄마" }] });
    for (file, english, korean) in [
        (
            r#"{"records":[{"later":1}],"format":2}"#.to_owned(),
            "newer version",
            "더 새로운",
        ),
        (
            export_of([game(1, "Other", "Dad")]),
            "conflicts with",
            "내용이 다른 게임",
        ),
        (merge.to_string(), "Mom → 엄마", "합치지 않았어요"),
    ] {
        for (language, words) in [("en", english), ("ko", korean)] {
            let page = parent
                .clone()
                .with("accept-language", language)
                .import(&file)
                .await;
            assert!(page.text.contains(words), "{words}: {}", page.text);
        }
    }
}

#[tokio::test]
async fn decks_are_listed_without_their_photos_and_fetched_one_by_one() {
    let site = Site::start(&[]).await;
    let mut parent = site.own_computer();
    parent.keep(&deck()).await;
    let list = parent.call("/api/kept_decks", &json!({})).await;
    assert!(list.text.len() < 200 && list.json()[0]["name"] == deck()["name"]);
    let fetched = parent
        .call("/api/kept_deck", &json!({ "id": list.json()[0]["id"] }))
        .await;
    assert_eq!(fetched.json(), deck());
}
