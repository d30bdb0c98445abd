use super::rigged::Table;
use crate::halli::{Action, Config, Ending, Event, Halli, SEATS, timing};
use crate::record::{Occupant, RecordId};
use crate::{Bot, Bots, Game, Input, Level, Match, Millis, Plan, Record, Seat, Seed, Simulation};

/// Seat 2's bot, having had a look at the table.
fn watching(table: &Table, level: Level, seed: u64) -> Box<dyn Bot<Halli> + Send> {
    let mut bot = Halli::bot(level, Seat(2), &table.game.config, Seed::from(seed)).unwrap();
    bot.observe(table.now, &[], &table.view());
    bot
}

fn ring_time(bot: &mut dyn Bot<Halli>) -> Option<Millis> {
    match bot.think(1) {
        Plan::Act {
            action: Action::Ring { at },
            ..
        } => Some(at),
        _ => None,
    }
}

/// Of 10,000 bots, the reaction times of those that go for the bell, quickest first.
fn reactions(level: Level, piles: &[&str]) -> Vec<Millis> {
    let table = Table::new(piles);
    let times = (0..10_000).filter_map(|seed| ring_time(&mut *watching(&table, level, seed)));
    let mut times: Vec<_> = times.map(|at| at - table.now).collect();
    times.sort_unstable();
    times
}

#[test]
fn each_level_has_its_median_its_slow_side_and_its_misses() {
    let medians = [2_200, 1_500, 900, 550];
    for ((level, median), missed) in Level::ALL.into_iter().zip(medians).zip([35, 18, 8, 3]) {
        let one = reactions(level, &["p1 / k5", "m1 /"]);
        let two = reactions(level, &["p1 / k2", "m1 / k3"]);
        let three = reactions(level, &["p1 / k2", "m1 / k2", "c1 / k1"]);
        let middle = |times: &[Millis]| times[times.len() / 2];
        assert!(middle(&one) < median && median < middle(&two) && middle(&two) < middle(&three));
        assert!(middle(&two) - middle(&one) < median / 5, "{level:?}");
        let tenth = two.len() / 10;
        assert!(two[two.len() - tenth] - middle(&two) > (middle(&two) - two[tenth]) * 5 / 4);
        assert!((100 - two.len() / 100).abs_diff(missed) <= 2, "{level:?}");
    }
}

#[test]
fn a_four_or_a_six_sometimes_fools_a_bot_and_a_three_never_does() {
    for piles in [["p1 / k2", "m1 / k2"], ["p1 / k5", "m1 / k1"]] {
        let fooled = Level::ALL.map(|level| reactions(level, &piles).len());
        assert!(fooled.is_sorted_by(|a, b| a > b) && fooled[0] < 1_000 && fooled[3] > 0);
    }
    assert!(reactions(Level::Easy, &["p1 / k2", "m1 / k1"]).is_empty());
}

#[test]
fn nothing_that_leaves_the_five_there_resets_a_reaction() {
    let hurried = Config {
        pace: 0,
        delays: [3_000, 0, 0, 0],
        ..Config::default()
    };
    for seed in 0..40 {
        let mut table = Table::with(hurried, 0, &["p1 p2 /", "/ k5"]);
        let mut bot = watching(&table, Level::Easy, seed);
        let planned = ring_time(&mut *bot);
        for step in 0..40 {
            let _ = if step < 30 {
                table.flip(1)
            } else {
                table.touch(1)
            };
            table.wait(25);
            bot.observe(table.now, &table.events, &table.view());
            assert_eq!(ring_time(&mut *bot), planned);
        }
    }
}

#[test]
fn a_bot_holds_back_when_the_five_is_covered_in_time() {
    let mut table = Table::new(&["p1 / k5", "m1 /"]);
    let mut bot = watching(&table, Level::Hard, 1);
    assert!(ring_time(&mut *bot).is_some());
    table.flip(1).unwrap();
    table.wait(timing::FLIP_SHOWS);
    bot.observe(table.now, &[], &table.view());
    assert_eq!(ring_time(&mut *bot), None);
}

#[test]
fn a_person_who_touched_first_wins_though_the_device_stalled() {
    let seats = vec![
        Occupant::new(Seat(1), ""),
        Occupant::bot(Seat(3), Level::Expert),
    ];
    let record = Record::new(
        RecordId([1; 16]),
        0,
        seats,
        Config::default(),
        Seed::from(1),
    );
    let mut playing = Match::<Halli>::replay(record).unwrap();
    let (mut bots, mut events) = (Bots::of(&playing), Vec::new());
    let act = |action| Input::Act {
        seat: Seat(1),
        action,
    };
    while !playing.game().view(None).shows_target() {
        let at = playing.now() + 10;
        let _ = bots.submit(&mut playing, at, act(Action::Flip { at }), &mut events);
    }
    let (at, late) = (playing.now() + 20, playing.now() + 1_900);
    bots.submit(&mut playing, late, act(Action::Ring { at }), &mut events)
        .unwrap();
    bots.catch_up(&mut playing, late + timing::BELL_WINDOW, &mut events);
    let race = playing.game().view(None).verdict().unwrap().race.clone();
    assert_eq!(
        race.iter().map(|entry| entry.seat.0).collect::<Vec<_>>(),
        [1, 3]
    );
}

#[test]
fn the_size_of_a_skip_changes_no_bot_game_and_its_record_verifies() {
    let play = |step: Millis| {
        let seats = SEATS.into_iter().zip(Level::ALL);
        let seats = seats.map(|(seat, level)| Occupant::bot(seat, level));
        let config = Config {
            ending: Ending::FinalBell,
            ..Config::default()
        };
        let record = Record::new(RecordId([1; 16]), 0, seats.collect(), config, Seed::from(5));
        let mut playing = Match::<Halli>::replay(record).unwrap();
        let (mut bots, mut events) = (Bots::of(&playing), Vec::<Event>::new());
        while !playing.game().is_over() {
            let now = playing.now() + step;
            bots.advance(&mut playing, now, &mut events);
        }
        playing.record().to_json().unwrap()
    };
    assert_eq!(play(7), play(60_000));
    assert!(crate::verify(&play(999)).is_ok());
}

#[test]
fn a_stronger_bot_usually_wins_unless_the_weaker_has_its_head_start() {
    let easy_wins = |head_starts| {
        let simulation = Simulation {
            bots: vec![Level::Easy, Level::Hard],
            head_starts,
            ..Simulation::default()
        };
        let games = (0..200).map(|number| simulation.play("halli", 1, number).unwrap());
        games.filter(|game| game.winners == [0]).count() / 2
    };
    assert!(easy_wins(false) < 5);
    let share = easy_wins(true);
    assert!((35..=65).contains(&share), "{share}%");
}
