use judge::record::Occupant;
use judge::{Level, Seat};
use leptos::prelude::*;

use super::{Audience, Feed, GameTime, Names, Players};
use crate::testing::{overhear, page};

fn people(names: &[&str]) -> Names {
    let occupant = |(seat, name): (u8, &&str)| Occupant::new(Seat(seat), name);
    Names::new((1..).zip(names).map(occupant).collect())
}

#[test]
fn a_seat_goes_by_its_name_or_its_bot_or_its_emblem() {
    let _page = page();
    let names = Names::new(vec![
        Occupant::new(Seat(1), "Mina"),
        Occupant::new(Seat(2), ""),
        Occupant::bot(Seat(3), Level::Hard),
        Occupant::bot(Seat(4), Level::Easy),
        Occupant::bot(Seat(5), Level::Easy),
    ]);
    let called = [1, 2, 3, 4, 5].map(|seat| names.of(Seat(seat)));
    assert_eq!(called, ["Mina", "Moon", "Sparky", "Bloop", "Toasty"]);
}

#[test]
fn a_seat_given_to_a_bot_loses_its_name_and_its_mascot() {
    let _page = page();
    let names = people(&["Mina", "Jun"]);
    let face = judge::people::Face::default();
    names.set_sitters(vec![(Occupant::new(Seat(2), "Mina"), Some(face))]);
    assert!(names.portrait(Seat(2)).to_html().contains("kitty"));
    names.set_sitters(vec![(Occupant::bot(Seat(2), Level::Normal), None)]);
    assert_eq!(names.of(Seat(2)), "Tock");
    assert!(names.portrait(Seat(2)).to_html().contains("bot-tock"));
    assert!(names.is_bot(Seat(2)) && !names.is_bot(Seat(1)));
}

#[test]
fn a_win_is_shared_unless_everyone_has_it() {
    let _page = page();
    let names = people(&["Mina", "Jun", "Sol", "Bo"]);
    let seats = [1, 2, 3, 4].map(Seat);
    let announce = |count: usize| names.announce_winners(&seats[..count]);
    assert_eq!(announce(1), "Mina wins!");
    assert_eq!(announce(2), "Mina and Jun share the win!");
    assert_eq!(announce(3), "Mina, Jun and Sol share the win!");
    assert_eq!(announce(4), "It's a draw!");
}

#[test]
fn a_party_wins_or_loses_together_and_never_draws() {
    let _page = page();
    let (party, alone) = (people(&["Mina", "Jun"]), people(&["Mina"]));
    assert_eq!(party.announce_party(&[Seat(1), Seat(2)]), "You all win!");
    assert_eq!(party.announce_party(&[]), "The game is over.");
    assert_eq!(alone.announce_party(&[Seat(1)]), "Mina wins!");
}

#[test]
fn a_screen_is_shared_once_two_people_play_on_it() {
    let _page = page();
    let names = people(&["Mina", "Jun", "Sol"]);
    assert_eq!(Players::new(names, &[Seat(3)]).audience, Audience::Alone);
    let players = Players::new(names, &[Seat(1), Seat(3)]);
    assert_eq!(players.audience, Audience::Shared);
    let own = [1, 2, 3, 33].map(|seat| players.is_own(Seat(seat)));
    assert_eq!(own, [true, false, true, false]);
}

#[test]
fn a_feed_gives_every_item_in_order_to_the_listeners_that_still_live() {
    let page = page();
    let (feed, component) = (Feed::<u8>::default(), page.child());
    let first = component.with(|| overhear(feed));
    let second = overhear(feed);
    let third = component.with(|| overhear(feed));
    feed.send(&1);
    component.cleanup();
    feed.send(&2);
    feed.send(&3);
    assert_eq!(
        [first(), second(), third()],
        [vec![1], vec![1, 2, 3], vec![1]]
    );
}

#[test]
fn time_has_no_pace_in_a_pause() {
    let _page = page();
    let is_paused = RwSignal::new(false);
    let time = GameTime::new(|| 0, is_paused.into());
    assert!((time.pace() - 1.0).abs() < f64::EPSILON);
    is_paused.set(true);
    assert!(time.pace().abs() < f64::EPSILON);
}
