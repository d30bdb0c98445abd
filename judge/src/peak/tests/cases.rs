//! The cases that define the game. Those about drops and timing are tested with the screens.

use super::Hero::{Cinna, Kitty, Melody, Pudding};
use super::*;
use crate::record::{Occupant, RecordId};
use crate::{Match, Record};

#[test]
fn shield_5_blocks_one_hit_of_3_and_2_of_the_next() {
    let mut game = fight(&[Kitty], &["puff", "puff"]);
    (game.monster(0).step, game.monster(1).step) = (1, 1);
    game.hero(1).vitals.shield = 5;
    assert_eq!(game.fight().forecast().heroes[0], Some(1));
    let lost: Vec<_> = game
        .end_turn()
        .iter()
        .map(|blows| blows.heroes[0])
        .collect();
    assert_eq!(lost, [Some(0), Some(1)]);
}

#[test]
fn once_the_last_hero_falls_no_further_monster_acts() {
    let mut game = fight(&[Kitty], &["puff", "puff"]);
    (game.monster(0).step, game.hero(1).vitals.hearts) = (1, 2);
    assert_eq!(game.end_turn().len(), 1);
    assert_eq!(
        (game.run.ending(), game.monster(1).step),
        (Some(Ending::Lost), 0)
    );
}

#[test]
fn tickle_ignores_shield_and_beats_a_monster_before_it_acts() {
    let mut game = fight(&[Kitty], &["puff"]);
    let monster = game.monster(0);
    (monster.hearts, monster.shield, monster.tickle) = (2, 5, 2);
    let blows = game.end_turn();
    assert_eq!((blows[0].monsters[0], blows[0].heroes[0]), (Some(2), None));
    assert_eq!(game.run.stage, Stage::Reward(Rank::Ordinary));
}

#[test]
fn might_adds_to_each_hit_and_a_sticker_to_one() {
    let mut game = fight(&[Cinna], &["beetle"]);
    (game.hero(1).vitals.might, game.monster(0).stickers) = (1, 1);
    assert_eq!(game.play("ear-flap"), Some(5 + 3));
    assert_eq!(game.monster(0).stickers, 0);
}

#[test]
fn each_of_up_to_three_paws_adds_to_an_attack_for_one_turn() {
    let mut game = fight(&[Kitty], &["vacuum"]);
    let hits = ["pat", "bop", "bop", "bop", "bop"].map(|name| game.play(name).unwrap());
    assert_eq!(hits, [1, 4, 5, 6, 6]);
    game.end_turn();
    assert_eq!(game.play("bop"), Some(3));
}

#[test]
fn pudding_keeps_4_of_his_shield_and_nobody_else_keeps_any() {
    for (hero, kept) in [(Pudding, 4), (Kitty, 0)] {
        let mut game = fight(&[hero], &["puff"]);
        (game.monster(0).step, game.hero(1).vitals.shield) = (1, 9);
        game.end_turn();
        assert_eq!(game.hero(1).vitals.shield, kept);
    }
}

#[test]
fn notes_last_between_turns_and_the_third_strikes_every_monster_once() {
    let mut game = fight(&[Melody], &["beetle", "beetle"]);
    for name in ["bop", "bop", "cushion"] {
        assert!(!game.play_as(1, name, Aim::Own).is_chord);
    }
    game.end_turn();
    (
        game.monster(0).shield,
        game.monster(1).shield,
        game.hero(1).vitals.might,
    ) = (0, 1, 5);
    let play = game.play_as(1, "hum", Aim::Own);
    assert_eq!(
        (play.is_chord, play.blows.monsters),
        (true, [Some(3), Some(2), None])
    );
    assert_eq!(
        (game.hero(1).notes, game.monster(0).stickers),
        ([false; 3], 1)
    );
}

#[test]
fn a_baked_bop_is_a_sixth_card_that_hits_6_and_then_9_but_never_more() {
    for (bakes, hit) in [(1, 6), (2, 9), (3, 9)] {
        let mut game = fight(&[Cinna], &["dragon"]);
        let Item::Card(number) = game.hand_over(1, "bop") else {
            unreachable!()
        };
        for _ in 0..bakes {
            game.hero(1).vitals.hearts = 30;
            game.try_as(1, Action::Bake(number)).unwrap();
            game.end_turn();
            assert_eq!(
                (game.hero(1).hand.len(), game.hero(1).hand[0].number),
                (6, number)
            );
        }
        game.monster(0).shield = 0;
        let before = game.monster(0).hearts;
        game.try_as(1, Action::Play(Item::Card(number), Aim::Own))
            .unwrap();
        assert_eq!(before - game.monster(0).hearts, hit);
        assert_eq!(game.hero(1).discards.last().unwrap().bakes, 0);
    }
}

#[test]
fn against_three_heroes_the_vacuum_has_165_hearts_and_lunges_at_one_for_17() {
    let mut game = start(&[Kitty, Kitty, Kitty], 1, |_| ());
    game.run.map.boss = MonsterId::named("vacuum").unwrap();
    game.enter_room(Room::Boss);
    assert_eq!(game.monster(0).hearts, 165);
    game.end_turn();
    game.end_turn();
    assert_eq!(game.monster(0).shield, 15);
    let victim = game.monster(0).lunges_at.unwrap();
    let mut expected = [None; 4];
    expected[victim.index()] = Some(17);
    assert_eq!(game.end_turn()[0].heroes, expected);
}

#[test]
fn the_later_of_two_bops_at_a_beaten_monster_is_refused_and_free() {
    let mut game = fight(&[Pudding, Pudding], &["puff", "puff"]);
    game.monster(0).hearts = 3;
    let late = game.hand_over(2, "bop");
    game.play_as(1, "bop", Aim::Monster(0));
    let before = game.clone();
    assert_eq!(
        game.try_as(2, Action::Play(late, Aim::Monster(0))),
        Err(Refusal::NoSuchMonster)
    );
    assert_eq!(game, before);
}

#[test]
fn a_tie_goes_to_the_first_tied_voter_clockwise_from_the_flag() {
    for (flag, votes, lane) in [
        (3, [0, 1, 1, 0], 1),
        (4, [0, 1, 1, 0], 0),
        (2, [0, 2, 1, 0], 0),
    ] {
        let mut game = start(&Hero::ALL, 1, |_| ());
        game.run.flag = Seat(flag);
        for (seat, vote) in (1..).zip(votes) {
            assert!(game.run.trail.is_empty());
            game.try_as(seat, Action::Vote(vote)).unwrap();
        }
        assert_eq!(
            (&game.run.trail[..], game.run.flag),
            (&[lane][..], Seat(flag % 4 + 1))
        );
    }
}

#[test]
fn a_run_that_is_read_back_after_an_attack_has_it_once_and_draws_the_same() {
    let seats = vec![Occupant::new(ME, "")];
    let record = Record::new(
        RecordId([0; 16]),
        0,
        seats,
        Config::default(),
        Seed::from(3),
    );
    let mut playing = Match::<Peak>::replay(record).unwrap();
    let follow_hint = |playing: &mut Match<Peak>| {
        let (action, mut events) = (Peak::hint(&playing.game().run, ME).unwrap(), Vec::new());
        playing
            .submit(
                playing.now() + 100,
                Input::Act { seat: ME, action },
                &mut events,
            )
            .unwrap();
        events
    };
    while !matches!(&follow_hint(&mut playing)[0], Event::Played(play) if play.is_attack) {}
    let saved = Record::from_json(&playing.record().to_json().unwrap()).unwrap();
    let mut reloaded = Match::replay(saved).unwrap();
    for _ in 0..30 {
        assert_eq!(reloaded.game(), playing.game());
        assert_eq!(follow_hint(&mut reloaded), follow_hint(&mut playing));
    }
}
