//! Where a dragged card goes.

use judge::Seat;
use judge::peak::Aim;

use crate::fight::Spot;
use crate::fight::drop::{Area, Layout};

fn layout(is_attack: bool, monsters: &[(u8, (f64, f64))]) -> Layout {
    Layout {
        height: 800.0,
        hand: Area {
            from: (0.0, 650.0),
            to: (1_000.0, 800.0),
        },
        monsters: monsters.to_vec(),
        is_attack,
        ..Layout::default()
    }
}

const fn at(place: u8) -> Spot {
    Spot::Play(Aim::Monster(place))
}

#[test]
fn an_attack_reaches_200_px_and_no_further() {
    let layout = layout(true, &[(0, (500.0, 200.0))]);
    assert_eq!(layout.spot_at((620.0, 360.0)), Some(at(0)));
    assert_eq!(layout.spot_at((500.0, 401.0)), None);
}

#[test]
fn an_attack_goes_to_the_nearest_living_monster_and_to_the_left_of_equals() {
    // The beaten monster, 90 px away, is in no layout.
    let layout = layout(true, &[(1, (450.0, 200.0)), (2, (120.0, 200.0))]);
    assert_eq!(layout.spot_at((300.0, 200.0)), Some(at(1)));
    let layout = self::layout(true, &[(0, (200.0, 200.0)), (1, (400.0, 200.0))]);
    assert_eq!(layout.spot_at((300.0, 250.0)), Some(at(0)));
}

#[test]
fn a_skill_is_played_more_than_two_fifths_of_the_way_up() {
    let layout = layout(false, &[]);
    assert_eq!(
        layout.spot_at((10.0, 800.0 - 321.0)),
        Some(Spot::Play(Aim::Own))
    );
    assert_eq!(layout.spot_at((10.0, 800.0 - 320.0)), None);
}

#[test]
fn nothing_is_played_over_the_hand() {
    let mut layout = layout(true, &[(0, (500.0, 600.0))]);
    assert_eq!(layout.spot_at((500.0, 660.0)), None);
    (layout.is_attack, layout.hand.from.1) = (false, 300.0);
    assert_eq!(layout.spot_at((500.0, 310.0)), None);
}

#[test]
fn the_oven_and_a_friend_take_a_drop_first() {
    let area = |x| Area {
        from: (x, 100.0),
        to: (x + 100.0, 600.0),
    };
    let mut layout = layout(false, &[(0, (50.0, 200.0))]);
    (layout.oven, layout.friends) = (Some(area(0.0)), vec![(Seat(3), area(200.0))]);
    for y in [200.0, 590.0] {
        assert_eq!(
            layout.spot_at((250.0, y)),
            Some(Spot::Play(Aim::Friend(Seat(3))))
        );
    }
    layout.is_attack = true;
    assert_eq!(layout.spot_at((50.0, 200.0)), Some(Spot::Oven));
}
