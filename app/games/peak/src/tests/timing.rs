//! When each part of a fight is shown.

use judge::peak::{
    Blows, CardId, Event, Monster, MonsterId, Pace, Play, Rank, Standing, Thrown, Vitals,
};
use judge::{Millis, Seat};

use crate::timeline::{Sight, Timeline, Who};

const ME: Seat = Seat(1);
const USUAL: Pace = Pace::new(false);
const FIRST: Who = Who::Monster(0);

fn bop() -> Thrown {
    Thrown::Card(CardId::BOP.into())
}

fn standing(monsters: &[u16], hearts: u16) -> Standing {
    let monster = |&hearts| Monster {
        id: MonsterId::named("puff").unwrap(),
        hearts,
        bars: 1,
        shield: 0,
        might: 0,
        stickers: 0,
        tickle: 0,
        is_soggy: false,
        step: 0,
        lunges_at: None,
    };
    Standing {
        monsters: monsters.iter().map(monster).collect(),
        heroes: vec![Vitals {
            hearts,
            ..Vitals::default()
        }],
    }
}

fn against(monsters: &[u16]) -> Timeline {
    let mut timeline = Timeline::default();
    timeline.catch_up(standing(monsters, 30));
    timeline
}

fn attack(seat: Seat, lost: u16, left: &[u16]) -> Event {
    Event::Played(Play {
        seat,
        thrown: bop(),
        is_attack: true,
        target: 0,
        friend: None,
        is_chord: false,
        blows: Blows {
            monsters: [Some(lost), None, None],
            ..Blows::default()
        },
        monsters: standing(left, 30).monsters,
    })
}

/// Two monsters act: the first is blocked, and the second takes a heart.
fn monsters_turn(timeline: &mut Timeline, now: Millis, monsters: &[u16], pace: Pace) {
    let acted = |place, lost| Event::MonsterActed {
        place,
        blows: Blows {
            heroes: [Some(lost), None, None, None],
            ..Blows::default()
        },
        standing: standing(monsters, 30 - lost),
    };
    let round = Event::RoundBegan {
        blows: Blows::default(),
        standing: standing(monsters, 29),
    };
    for event in [
        Event::MonstersBegan(standing(monsters, 30)),
        acted(0, 0),
        acted(1, 1),
        round,
    ] {
        timeline.hear(now, &event, pace);
    }
}

/// From when and until when something holds.
fn span(holds: impl Fn(Millis) -> bool) -> (Millis, Millis) {
    let from = (0..5_000).find(|&now| holds(now)).unwrap();
    (from, (from..5_000).find(|&now| !holds(now)).unwrap())
}

fn shown(timeline: &Timeline, sight: Sight) -> (Millis, Millis) {
    span(|now| timeline.at(now).shows(sight))
}

/// `None` once the screen has caught up.
fn first_hearts(timeline: &Timeline, now: Millis) -> Option<u16> {
    Some(timeline.at(now).monsters?[0].hearts)
}

#[test]
fn the_picture_comes_before_the_damage_and_locks_only_its_hero() {
    let mut timeline = against(&[8]);
    timeline.hear(0, &attack(ME, 3, &[5]), USUAL);
    assert_eq!(shown(&timeline, Sight::Cover(FIRST, bop())), (0, 350));
    assert_eq!(span(|now| timeline.at(now).locks(ME)), (0, 350));
    assert!(!timeline.at(0).locks(Seat(2)));
    assert_eq!(
        [349, 350].map(|now| first_hearts(&timeline, now)),
        [Some(8), None]
    );
    assert_eq!(shown(&timeline, Sight::Number(FIRST, 3)), (350, 950));
    assert_eq!(timeline.changes(0), [350, 950]);
}

#[test]
fn a_beaten_monster_s_body_stays_and_the_fight_with_it() {
    let mut timeline = against(&[2]);
    timeline.hear(0, &attack(ME, 2, &[0]), USUAL);
    timeline.hear(0, &Event::FightWon(Rank::Ordinary), USUAL);
    assert_eq!(shown(&timeline, Sight::Number(FIRST, 2)).0, 350);
    assert_eq!(shown(&timeline, Sight::Body(0)), (350, 750));
    assert_eq!(shown(&timeline, Sight::Star(0)).0, 750);
    assert_eq!(span(|now| timeline.at(now).locks(Seat(2))), (0, 1_450));
}

#[test]
fn monsters_act_one_at_a_time_and_fast_halves_it_all() {
    for (is_fast, divisor) in [(false, 1), (true, 2)] {
        let mut timeline = against(&[8, 8]);
        monsters_turn(&mut timeline, 0, &[8, 8], Pace::new(is_fast));
        let sights = [
            (Sight::Frame(0), (0, 450)),
            (Sight::Number(Who::Hero(ME), 0), (450, 1_050)),
            (Sight::Frame(1), (600, 1_050)),
            (Sight::Number(Who::Hero(ME), 1), (1_050, 1_650)),
            (Sight::MonstersTurn, (0, 1_650)),
        ];
        for (sight, (from, until)) in sights {
            assert_eq!(
                shown(&timeline, sight),
                (from / divisor, until / divisor),
                "{sight:?}"
            );
        }
        let has_all_hearts = |now| {
            timeline
                .at(now)
                .heroes
                .is_some_and(|all| all[0].hearts == 30)
        };
        assert_eq!(span(has_all_hearts), (0, 1_050 / divisor));
    }
}

#[test]
fn monsters_wait_for_hits_that_are_on_their_way() {
    let mut timeline = against(&[8, 8]);
    timeline.hear(0, &attack(ME, 3, &[5, 8]), USUAL);
    timeline.hear(100, &attack(Seat(2), 4, &[1, 8]), USUAL);
    monsters_turn(&mut timeline, 120, &[1, 8], USUAL);
    assert_eq!(
        [349, 350, 450].map(|now| first_hearts(&timeline, now)),
        [8, 5, 1].map(Some)
    );
    assert_eq!(shown(&timeline, Sight::Frame(0)), (450, 900));
    assert!(timeline.at(120).locks(Seat(3)));
}

#[test]
fn a_play_from_a_quicker_screen_waits_for_the_monsters_here() {
    let mut timeline = against(&[8, 8]);
    monsters_turn(&mut timeline, 0, &[8, 8], USUAL);
    timeline.hear(200, &attack(Seat(2), 3, &[5, 8]), USUAL);
    assert_eq!(shown(&timeline, Sight::Cover(FIRST, bop())), (1_650, 2_000));
}

#[test]
fn each_sight_is_announced_once() {
    let mut timeline = against(&[8]);
    timeline.hear(0, &attack(ME, 3, &[5]), USUAL);
    assert_eq!(
        [0, 10, 350, 360].map(|now| timeline.advance(now).len()),
        [2, 0, 1, 0]
    );
}
