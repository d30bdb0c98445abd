use judge::kariba::Kariba;
use judge::{Game, Seat};
use kit::Island;
use leptos::prelude::*;

use super::{MomentsPage, Story, StorySource, one_page};
use crate::testing::{finished_game, page};

fn read(record: &str) -> Option<Story<Kariba>> {
    Story::read(&StorySource {
        record,
        name: &|seat| format!("Player {}", seat.0),
        face: &|_| None,
        replay: Some(Island::new("kariba", "replay", |_| ().into_any())),
        opening: None,
        below_replay: &|| ().into_any(),
    })
}

fn scores_in(view: &<Kariba as Game>::View) -> Vec<(Seat, u32)> {
    view.places
        .iter()
        .map(|place| (place.seat, place.score))
        .collect()
}

#[test]
fn a_story_uses_the_names_that_the_book_has_today() {
    let _page = page();
    let story = read(&finished_game().record().to_json().unwrap()).unwrap();
    assert_eq!(story.names.of(Seat(3)), "Player 3");
    assert!(read("{}").is_none());
}

#[test]
fn a_walk_gives_the_scores_at_the_start_at_each_change_and_at_the_end() {
    let (_page, game) = (page(), finished_game());
    let story = read(&game.record().to_json().unwrap()).unwrap();
    let mut times = Vec::new();
    let scores = story.walk(scores_in, |time, _| times.push(time)).unwrap();
    let (last, changes) = scores.split_last().unwrap();
    assert_eq!(changes[0], (0, vec![(Seat(1), 0), (Seat(3), 0)]));
    assert_eq!(
        *last,
        (game.record().end, scores_in(&game.game().view(None)))
    );
    assert!(changes.len() > 2 && changes.windows(2).all(|pair| pair[0].1 != pair[1].1));
    assert!(times.len() >= game.record().inputs.len() && times.is_sorted());
}

#[test]
fn a_page_of_moments_links_to_its_neighbours_and_is_never_out_of_range() {
    for (wanted, moments, links) in [
        (0, 0..100, [false, true, false]),
        (2, 100..200, [true, false, true]),
        (9, 200..250, [false, true, false]),
    ] {
        let _page = page();
        provide_context(MomentsPage(wanted));
        let (shown, pager) = one_page((0..250).collect::<Vec<u32>>());
        assert_eq!(shown, moments.collect::<Vec<u32>>());
        let html = pager.to_html();
        assert_eq!(
            [1, 2, 3].map(|to| html.contains(&format!("?page={to}#"))),
            links
        );
    }
}

#[test]
fn times_are_in_seconds_with_a_second_decimal_only_under_one() {
    let _page = page();
    assert_eq!(
        [40, 305, 994, 995, 3_599].map(kit::ui::seconds),
        ["0.04 s", "0.31 s", "0.99 s", "1.0 s", "3.6 s"]
    );
}
