use super::rigged::{ME, YOU, board, plain};
use crate::Seed;
use crate::alkkagi::board::from_rock;
use crate::alkkagi::numbers::*;
use crate::alkkagi::*;
use crate::random::Random;
use crate::suite::for_each_seed;

/// Rounding to a millionth may bring touching stones this much nearer.
const SLACK: f64 = 1e-5;

/// The velocities at the end of the step with the first hit, without that step's friction.
fn after_first_hit(board: &Board, shot: Shot) -> (f64, Vec<Point>) {
    let (mut slide, mut met_at) = (Slide::new(board, shot), None);
    while met_at.is_none() {
        assert!(!slide.is_over(), "nothing was hit");
        slide.step(&mut |happening| {
            if let Happening::Hit { speed, .. } = happening {
                met_at.get_or_insert(speed);
            }
        });
    }
    let undone = slide
        .stones()
        .map(|(_, velocity)| velocity * (1.0 / (1.0 - 1.8 * 0.016)));
    (met_at.unwrap(), undone.collect())
}

#[test]
fn a_free_slide_goes_as_far_and_as_long_as_the_rules_say() {
    for (speed, distance, steps) in [(900, 493.38, 148), (600, 326.69, 134), (300, 160.16, 111)] {
        let mut slide = Slide::new(&board(&[(20, 300)], &[]), plain(0, speed, 0));
        let slid = slide.finish(&mut |_| {}).stones[0].at.x - 20.0;
        assert!((slid - distance).abs() < 0.005, "{speed}: {slid}");
        assert_eq!(slide.time(), steps * STEP);
    }
}

#[test]
fn a_half_ball_hit_sends_the_target_off_at_30_degrees_at_any_speed() {
    for speed in (300..=900).step_by(50) {
        let board = board(&[(200, 300)], &[(300, 314)]);
        let target = after_first_hit(&board, plain(0, speed, 0)).1[1];
        assert!((target.y.atan2(target.x).to_degrees() - 30.0).abs() < 1e-9);
    }
}

#[test]
fn a_head_on_hit_leaves_7_percent_and_gives_93() {
    let (speed, after) = after_first_hit(&board(&[(200, 300)], &[(300, 300)]), plain(0, 900, 0));
    assert!((after[0].x / speed - 0.07).abs() < 1e-9);
    assert!((after[1].x / speed - 0.93).abs() < 1e-9);
}

#[test]
fn a_rocks_faces_and_corners_give_back_86_percent() {
    let corner = ((150, 175), (600, 600));
    for (start, (x, y)) in [((150, 300), (900, 0)), ((300, 450), (0, -900)), corner] {
        let mut board = board(&[start], &[]);
        board.rocks.push(Point::new(300.0, 300.0));
        let (speed, after) = after_first_hit(&board, plain(0, x, y));
        let back = Point::from(Velocity(-x, -y)).with_length(speed * 0.86);
        assert!(after[0].distance(back) < 1e-6, "from {start:?}: {after:?}");
    }
}

#[test]
fn a_stone_falls_once_its_centre_leaves_14_to_586() {
    let stays = |x| {
        let mut slide = Slide::new(&board(&[(x, 300)], &[]), plain(0, 300, 0));
        slide.finish(&mut |_| {}).stones.len() == 1
    };
    assert_eq!([stays(425), stays(426)], [true, false]);
}

#[test]
fn touching_stones_pass_a_hit_along_and_parting_ones_do_not_collide() {
    let row = board(&[(100, 300)], &[(200, 300), (228, 300), (256, 300)]);
    let after = Slide::new(&row, plain(0, 600, 0)).finish(&mut |_| {});
    assert!(after.stones[3].at.x > 400.0 && after.stones[1].at.x < 230.0);

    let pair = board(&[(300, 300)], &[(328, 300)]);
    for (x, y) in [(-300, 0), (0, 300)] {
        Slide::new(&pair, plain(0, x, y)).finish(&mut |happening| panic!("{happening:?}"));
    }
}

#[test]
fn a_stone_wedged_between_rocks_stays_between_them() {
    let mut board = board(&[(300, 300)], &[]);
    board.rocks = vec![Point::new(300.0, 261.0), Point::new(300.0, 339.0)];
    let after = Slide::new(&board, plain(0, 30, 890)).finish(&mut |_| {});
    assert!((after.stones[0].at.y - 300.0).abs() < SLACK);
}

/// Anything from a scattering to a heap of touching stones, with up to three rocks.
fn any_shot(seed: u64) -> (Board, Shot) {
    let mut random = Random::new(Seed::from(seed));
    let (mut board, spread) = (Board::default(), [60, 120, 286][random.below(3)]);
    let somewhere = |random: &mut Random| {
        let [x, y] = [(); 2].map(|()| 300 + random.pick(-spread..=spread).unwrap());
        Spot(x, y)
    };
    board.add_stone(ME, somewhere(&mut random).into(), false);
    for _ in 0..random.below(4) {
        let at = somewhere(&mut random);
        if board.check(Play::Rockfall(at)).is_ok() {
            board.rocks.push(at.into());
        }
    }
    for _ in 0..60 {
        let at = somewhere(&mut random);
        if board.stones.len() < 16 && board.check(Play::Reinforcement(at)).is_ok() {
            board.add_stone(SEATS[random.below(2)], at.into(), false);
        }
    }
    let direction = Point::from(somewhere(&mut random)) - Point::new(300.5, 300.5);
    let shot = Shot {
        stone: 0,
        velocity: Velocity::toward(direction, [1.0, 1.0, 0.6, 0.1, 0.0][random.below(5)]),
        has_shockwave: random.below(3) == 0,
        invincible: (random.below(4) == 0).then_some(YOU),
    };
    (board, shot)
}

fn assert_apart(stones: &[Stone], rocks: &[Point]) {
    for (index, stone) in stones.iter().enumerate() {
        for earlier in &stones[..index] {
            assert!(stone.at.distance(earlier.at) > 2.0 * RADIUS - SLACK);
        }
        for &rock in rocks {
            assert!(from_rock(rock, stone.at) > RADIUS - SLACK);
        }
    }
}

/// How many random shots each property is checked on.
const RANDOM_SHOTS: u64 = 3_000;

#[test]
fn without_a_shockwave_energy_never_rises() {
    for_each_seed(RANDOM_SHOTS, |seed| {
        let (board, shot) = any_shot(seed);
        let mut slide = Slide::new(
            &board,
            Shot {
                has_shockwave: false,
                ..shot
            },
        );
        let energy = |slide: &Slide| {
            slide
                .stones()
                .map(|(_, velocity)| velocity.dot(velocity))
                .sum::<f64>()
        };
        while !slide.is_over() {
            let before = energy(&slide);
            slide.step(&mut |_| {});
            assert!(energy(&slide) < before);
        }
    });
}

#[test]
fn every_shot_ends_by_itself_with_nothing_overlapping() {
    for_each_seed(RANDOM_SHOTS, |seed| {
        let (board, shot) = any_shot(seed);
        assert!(shot.velocity.is_legal());
        let mut slide = Slide::new(&board, shot);
        let after = slide.finish(&mut |_| {});
        assert!(slide.time() < LONGEST_SLIDE);
        assert_apart(&after.stones, &after.rocks);
        let json = serde_json::to_string(&after).unwrap();
        assert_eq!(serde_json::from_str::<Board>(&json).unwrap(), after);
    });
}

/// In a step with no hit everything moves straight, so its paths can be checked all along.
#[test]
fn nothing_tunnels() {
    for_each_seed(RANDOM_SHOTS, |seed| {
        let (board, shot) = any_shot(seed);
        let mut slide = Slide::new(&board, shot);
        while !slide.is_over() {
            let (before, mut is_straight) = (slide.clone(), true);
            slide.step(&mut |happening| is_straight &= !matches!(happening, Happening::Hit { .. }));
            for part in (1..=8).filter(|_| is_straight) {
                let moved = |(stone, velocity): (Stone, Point)| Stone {
                    at: stone.at + velocity * (0.002 * f64::from(part)),
                    ..stone
                };
                assert_apart(
                    &before.stones().map(moved).collect::<Vec<_>>(),
                    &board.rocks,
                );
            }
            assert_apart(
                &slide.stones().map(|(stone, _)| stone).collect::<Vec<_>>(),
                &board.rocks,
            );
            assert!(
                slide
                    .stones()
                    .all(|(_, velocity)| velocity.length() <= FASTEST)
            );
        }
    });
}
