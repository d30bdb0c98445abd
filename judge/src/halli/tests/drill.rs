use crate::halli::drill::{Drill, Event, LENGTH, MISSED, REST, Ring, View};
use crate::halli::sums;
use crate::{Game, Input, Millis, Seat, Seed};

/// `hand` is told whether the cards make five, and says how long after them it rings.
fn drill(mut hand: impl FnMut(bool) -> Option<Millis>) -> (View, Millis) {
    let mut drill = Drill::new(&[Seat(1)], &(), Seed::from(3)).unwrap();
    let mut now = 0;
    while let Some(due) = drill.deadline() {
        let mut events = Vec::new();
        drill.expire(&mut events);
        now = due;
        if events == [Event::Shown] {
            let cards = drill.view(None).cards.unwrap();
            let after = hand(sums(cards, 5).iter().any(|sum| sum.on_target));
            if let Some(at) = after
                .map(|reaction| now + reaction)
                .filter(|&at| Some(at) < drill.deadline())
            {
                let (seat, action) = (Seat(1), Ring { at });
                drill
                    .apply(at, &Input::Act { seat, action }, &mut events)
                    .unwrap();
            }
        }
    }
    (drill.view(None), now)
}

#[test]
fn a_drill_takes_a_minute_and_measures_quick_and_slow_hands() {
    for time in [450, 3_200] {
        let (view, end) = drill(|is_five| is_five.then_some(time));
        assert!((LENGTH..LENGTH + MISSED + 2 * REST).contains(&end));
        assert_eq!((view.typical(), view.best()), (Some(time), Some(time)));
        assert!(view.is_telling() && view.times.len() >= 5);
    }
}

#[test]
fn a_missed_five_counts_as_slow() {
    let mut times = [Some(500), None, Some(900), None, Some(1_200)]
        .into_iter()
        .cycle();
    let (view, _) = drill(|is_five| is_five.then(|| times.next().unwrap()).flatten());
    assert_eq!((view.typical(), view.best()), (Some(1_200), Some(500)));
}

#[test]
fn ringing_for_everything_or_nothing_tells_nothing() {
    assert!(!drill(|_| Some(200)).0.is_telling());
    assert!(!drill(|_| None).0.is_telling());
}

#[test]
fn a_slow_child_who_catches_two_fives_has_a_time() {
    let mut times = [Some(2_500), Some(3_000)].into_iter();
    let (view, _) = drill(|is_five| is_five.then(|| times.next()).flatten().flatten());
    assert_eq!(view.times.iter().flatten().count(), 2);
    assert!(view.is_telling());
}
