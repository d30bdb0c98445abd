//! Limits on what is stored, and pages whose size does not follow a game's.

use judge::halli::{Action, Config, Halli};
use judge::record::{MAX_BYTES, Occupant, RecordId};
use judge::{Input, Match, Record, Seat, Seed};
use serde_json::{Value, json};

use super::support::{PUBLIC, Site, deck, export_of, game, id};

/// An export of 200 games, each of about 10 KB.
fn many_games() -> String {
    export_of((100..300).map(|number| game(number, "Mum", "Dad")))
}

#[tokio::test]
async fn a_full_book_refuses_more_and_says_why() {
    let site = Site::start(&[PUBLIC, ["--max-book-mb", "1"]].concat()).await;
    let mut visitor = site.visitor();
    visitor.upload(&game(1, "Mum", "Dad")).await;
    let page = visitor.import(&many_games()).await;
    assert!(page.status == 507 && page.text.contains("at most 1 MB"));
    assert_eq!(visitor.holdings().await, (1, 0));

    let mut number = 1;
    let refusal = loop {
        number += 1;
        match visitor.upload(&game(number, "Mum", "Dad")).await {
            reply if reply.status == 200 => assert!(number < 500),
            reply => break reply,
        }
    };
    assert_eq!(
        (refusal.status, &refusal.json()["fault"]),
        (507, &"full".into())
    );
    assert_eq!(visitor.get("/records").await.status, 200);
    assert_eq!(site.visitor().keep(&deck()).await.status, 200);
}

#[tokio::test]
async fn a_full_site_refuses_more_but_a_household_has_no_such_limit() {
    let limits = ["--max-book-mb", "1", "--max-database-mb", "1"];
    let public = Site::start(&[&PUBLIC, &limits[2..]].concat()).await;
    let page = public.visitor().import(&many_games()).await;
    assert!(page.status == 507 && page.text.contains("this site is full"));
    let home = Site::start(&limits).await;
    assert_eq!(home.own_computer().import(&many_games()).await.status, 200);
}

#[tokio::test]
async fn a_file_of_nothing_but_empty_lists_is_refused_at_its_first() {
    let site = Site::start(&[]).await;
    let lists = "[],".repeat(700_000);
    for (field, cause) in [
        ("records", "record 1:"),
        ("names", "name 1 "),
        ("decks", "deck 1 "),
    ] {
        let page = site
            .own_computer()
            .import(&format!(r#"{{"{field}":[{lists}[]]}}"#))
            .await;
        assert!(page.status == 422 && page.text.contains(cause), "{field}");
    }
}

/// With a deck of only fives, every flip is followed by a right ring.
fn game_of_rings(rings: usize) -> Value {
    let mut config = Config::default();
    (config.deck.copies, config.pace) = ([0, 0, 0, 0, 10], 0);
    let seats = [1, 3].map(|seat| Occupant::new(Seat(seat), "Mum")).into();
    let mut id = RecordId([0; 16]);
    id.0[15] = 1;
    let record = Record::<Halli>::new(id, 1_760_000_000_000, seats, config, Seed::from(1));
    let mut playing = Match::replay(record).unwrap();
    let mut act = |at, seat, action| {
        let seat = Seat(seat);
        playing
            .submit(at, Input::Act { seat, action }, &mut Vec::new())
            .is_ok()
    };
    let mut at = 0;
    for _ in 0..rings {
        at += 5_000;
        let flipper = [1, 3]
            .into_iter()
            .find(|&seat| act(at, seat, Action::Flip { at }));
        at += 1_000;
        assert!(act(at, flipper.unwrap(), Action::Ring { at }));
    }
    assert!(act(at + 5_000, 1, Action::FinishNow));
    serde_json::to_value(playing.record()).unwrap()
}

#[tokio::test]
async fn a_game_with_thousands_of_rings_is_shown_a_page_at_a_time() {
    let site = Site::start(&[]).await;
    let mut parent = site.own_computer();
    assert_eq!(parent.upload(&game_of_rings(15_050)).await.status, 200);
    for (page, rings, has_next) in [(1, 100, true), (151, 50, false)] {
        let page = parent
            .get(&format!("/records/{}?page={page}", id(1)))
            .await
            .text;
        assert_eq!(page.matches("data-right=").count(), rings);
        assert_eq!(page.contains(r#"rel="next""#), has_next);
        assert!(page.len() < 200_000, "{}", page.len());
    }
}

#[tokio::test]
async fn indentation_does_not_count_toward_the_size_of_a_record() {
    let site = Site::start(&[]).await;
    let mut parent = site.own_computer();
    let pretty = format!("{:#}", game_of_rings(15_050));
    assert!(pretty.len() > MAX_BYTES);
    assert_eq!(parent.import(&pretty).await.status, 200);
    assert_eq!(parent.holdings().await, (1, 0));

    let too_long = format!("{:#}", game_of_rings(20_000));
    let page = parent.import(&too_long).await;
    assert!(page.status == 422 && page.text.contains("too large"));
}

#[tokio::test]
async fn a_file_with_far_more_names_than_a_family_has_is_refused() {
    let site = Site::start(&[]).await;
    let name = |number: u32| json!({ "name": number.to_string(), "player": "Mum" });
    let file = json!({ "records": [], "names": (0..10_001).map(name).collect::<Vec<_>>() });
    let page = site.own_computer().import(&file.to_string()).await;
    assert!(page.status == 413 && page.text.contains("over 10000 names"));
}
