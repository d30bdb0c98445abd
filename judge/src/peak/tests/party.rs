//! Climbing together.

use super::Hero::{Kitty, Pudding};
use super::*;

#[test]
fn end_turn_can_be_withdrawn_until_the_last_hero_ends() {
    let mut game = fight(&[Kitty, Pudding], &["puff"]);
    let (bop, end) = (game.hand_over(1, "bop"), Action::EndTurn(1));
    game.try_as(1, end).unwrap();
    assert_eq!(
        game.try_as(1, Action::Play(bop, Aim::Own)),
        Err(Refusal::NotNow)
    );
    game.try_as(1, Action::PlayOn).unwrap();
    game.try_as(2, end).unwrap();
    game.try_as(1, Action::Play(bop, Aim::Own)).unwrap();
    game.try_as(1, end).unwrap();
    assert_eq!(game.try_as(2, Action::PlayOn), Err(Refusal::NotNow));
    assert_eq!([1, 2].map(|seat| game.hero(seat).vitals.hearts), [28, 28]);
}

#[test]
fn a_gift_gives_the_friend_only_the_shield() {
    let mut game = fight(&[Kitty, Pudding], &["puff"]);
    game.play_as(1, "knead", Aim::Friend(Seat(2)));
    let state = |hero: &mut Fighter| (hero.vitals.shield, hero.hand.len());
    assert_eq!([1, 2].map(|seat| state(game.hero(seat))), [(0, 6), (2, 5)]);
    for (name, friend) in [("tumble", 2), ("hum", 2), ("cushion", 1), ("cushion", 3)] {
        let gift = Action::Play(game.hand_over(1, name), Aim::Friend(Seat(friend)));
        assert_eq!(game.try_as(1, gift), Err(Refusal::NoGift), "{name}");
    }
}

fn with_a_napper() -> Peak {
    let mut game = fight(&[Kitty, Pudding], &["puff"]);
    game.hero(2).vitals.hearts = 1;
    game.end_turn();
    assert!(game.hero(2).hand.is_empty() && !game.run.awaits(Seat(2)));
    game
}

#[test]
fn a_heal_wakes_a_napping_hero_for_the_next_round() {
    let mut game = with_a_napper();
    game.hero(1).potions[0] = PotionId::named("warm-milk");
    game.try_as(1, Action::Play(Item::Potion(0), Aim::Friend(Seat(2))))
        .unwrap();
    assert!(!game.run.awaits(Seat(2)));
    assert_eq!(game.end_turn()[0].heroes[..2], [Some(3), None]);
    assert!(game.run.awaits(Seat(2)) && game.hero(2).hand.len() == 5);
}

#[test]
fn a_win_wakes_a_napping_hero_with_5_hearts_and_a_reward() {
    let mut game = with_a_napper();
    game.win_now();
    let napper = &game.run.party[1];
    assert_eq!((napper.hearts, napper.coins), (5, 8));
    assert!(napper.offers.len() >= 3 && game.run.awaits(Seat(2)));
}

#[test]
fn lunges_go_round_the_standing_heroes_and_miss_one_who_has_fallen() {
    let mut game = fight(&[Kitty, Kitty, Kitty], &["sock", "sock"]);
    game.fight().next_lunge = Seat(3);
    game.end_turn();
    let victims = [0, 1].map(|place| game.monster(place).lunges_at);
    assert_eq!(victims, [Some(Seat(3)), Some(Seat(1))]);
    game.monster(1).lunges_at = Some(Seat(3));
    game.hero(3).vitals.hearts = 1;
    let blows = game.end_turn();
    assert_eq!([blows[0].heroes[2], blows[1].heroes[2]], [Some(1), None]);
    game.end_turn();
    let victims = [0, 1].map(|place| game.monster(place).lunges_at);
    assert_eq!(victims, [Some(Seat(2)), Some(Seat(1))]);
}

#[test]
fn bots_votes_count_only_when_no_person_has_one() {
    for (first, lane) in [(Action::Vote(0), 0), (Action::Suggest(0), 2)] {
        let mut game = start(&[Kitty; 3], 1, |_| ());
        game.try_as(1, first).unwrap();
        game.all_do(Action::Suggest(2));
        assert_eq!(game.run.trail, [lane]);
    }
}

#[test]
fn whoever_leaves_takes_their_share_of_the_monsters_and_holds_nobody_up() {
    let mut game = fight(&[Kitty, Pudding], &["beetle"]);
    game.try_as(1, Action::EndTurn(1)).unwrap();
    game.apply(0, &Input::Left(Seat(2)), &mut Vec::new())
        .unwrap();
    assert_eq!((game.fight().round, game.monster(0).hearts), (2, 18));
    game.apply(0, &Input::Left(ME), &mut Vec::new()).unwrap();
    assert_eq!(game.run.ending(), Some(Ending::GivenUp));
}

#[test]
fn a_party_goes_the_short_way_unless_asked_and_one_hero_the_whole_way() {
    let acts = |heroes: &[Hero]| {
        start(heroes, 1, |config| config.length = Length::Usual)
            .run
            .acts
    };
    assert_eq!([acts(&[Kitty]), acts(&[Kitty, Kitty])], [3, 1]);
}
