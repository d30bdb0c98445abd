//! Properties that hold for every [`Game`], checked over seeded random play.

use std::fmt::Debug;

use crate::random::Random;
use crate::record::{Occupant, RecordId};
use crate::{Game, Input, Match, Millis, Record, Seat, Seed, StepRange, Steps};

const GAMES: u64 = 200;
/// Far more steps than any random game has needed.
const MAX_STEPS: usize = 200_000;

/// What the suite needs to know about a game beyond its seam.
pub trait Subject:
    Game<View: Debug + PartialEq, Event: Debug + PartialEq> + Clone + Debug + PartialEq
{
    fn any_set_up(random: &mut Random) -> (Vec<Seat>, Self::Config);
    /// Something a player might try at `now`, legal or not.
    fn any_input(&self, now: Millis, random: &mut Random) -> Input<Self::Action>;
    /// An input that must be accepted at `now`, if the game is waiting for one.
    fn awaited_input(&self, now: Millis) -> Option<Input<Self::Action>>;
    /// Asserts that no piece has come or gone since `start`, in a game that conserves any.
    fn assert_pieces_conserved(&self, _start: &Self) {}
    /// Rearranges whatever `seat` cannot see.
    fn redeal(&mut self, seat: Option<Seat>, random: &mut Random);
    /// Whether the next deadline turns a hidden piece face up, so that its events must name it.
    fn is_about_to_reveal(&self) -> bool {
        false
    }
}

/// Asserts that two lists have the same pieces, in any order.
pub fn assert_same_pieces<P: Debug + Ord>(mut now: Vec<P>, mut at_start: Vec<P>) {
    now.sort();
    at_start.sort();
    assert_eq!(now, at_start);
}

/// None, as a rule.
pub fn any_steps(range: StepRange, random: &mut Random) -> Steps {
    let most = if random.below(3) == 0 { range.most } else { 0 };
    let give = |steps: Steps, seat| steps.with(Seat(seat), random.pick(0..=most).unwrap());
    (1..=5).fold(Steps::NONE, give)
}

/// Runs `check` on each seed below `count`, and says which one failed.
pub fn for_each_seed(count: u64, check: impl Fn(u64)) {
    for seed in 0..count {
        let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| check(seed)));
        assert!(outcome.is_ok(), "seed {seed} failed");
    }
}

/// Plays each game once, and checks every property on it. Each version of the rules gets as many
/// games as the first.
pub fn check_random_play<G: Subject>() {
    for rules in 1..=G::RULES {
        for_each_seed(GAMES, |seed| check_game::<G>(rules, seed));
    }
}

fn check_game<G: Subject>(rules: u32, seed: u64) {
    let mut random = Random::new(Seed::from(!seed));
    let (seats, config) = G::any_set_up(&mut random);
    let start = G::with_rules(rules, &seats, &config, Seed::from(seed)).unwrap();
    let seats = seats.iter().map(|&seat| Occupant::new(seat, "")).collect();
    let record = Record::new(RecordId([0; 16]), 0, seats, config, Seed::from(seed));
    let mut playing = Match::<G>::replay(Record { rules, ..record }).unwrap();

    for _ in 0..MAX_STEPS {
        let longest_wait = [3, 300, 3_000][random.below(3)];
        let now = playing.now() + Millis::try_from(random.below(longest_wait)).unwrap();
        playing.advance(now, &mut Vec::new());
        if playing.game().is_over() {
            playing.game().assert_pieces_conserved(&start);
            assert_replay_is_identical(&playing);
            return assert_result_is_sound(&playing);
        }
        let before = playing.game().clone();
        assert_eq!(before.summary(), None);
        let input = before.any_input(now, &mut random);
        if playing.submit(now, input.clone(), &mut Vec::new()).is_err() {
            assert_refusal_changed_nothing(&before, &input, &playing);
        } else if playing.record().inputs.len().is_power_of_two() {
            assert_replay_is_identical(&playing);
        }
        playing.game().assert_pieces_conserved(&start);
        assert_not_stuck(&playing);
        assert_nothing_hidden_leaks(&playing);
    }
    panic!("the game did not end in {MAX_STEPS} steps");
}

fn assert_result_is_sound<G: Subject>(ended: &Match<G>) {
    let summary = ended.game().summary().unwrap();
    if summary.party.is_some() {
        assert!(summary.seats.iter().all(|seat| seat.rank == 1));
    } else {
        assert!(summary.seats.len() > 1, "a lone player is a party of one");
        assert!(!summary.winners().is_empty());
    }
    assert_eq!(summary.seats.len(), ended.record().seats.len());
    assert_eq!(ended.deadline(), None);
    let verified = crate::verify(&ended.record().to_json().unwrap()).unwrap();
    assert_eq!(verified.summary, summary);
}

fn assert_not_stuck<G: Subject>(playing: &Match<G>) {
    let (game, now) = (playing.game(), playing.now());
    if let Some(due) = game.deadline() {
        assert!(due > now, "a deadline was left behind in {game:?}");
    } else if !game.is_over() {
        let input = game.awaited_input(now).expect("nothing can happen");
        game.clone().apply(now, &input, &mut Vec::new()).unwrap();
    }
}

fn assert_refusal_changed_nothing<G: Subject>(
    before: &G,
    input: &Input<G::Action>,
    after: &Match<G>,
) {
    let (mut game, mut events) = (before.clone(), Vec::new());
    assert!(game.apply(after.now(), input, &mut events).is_err());
    assert_eq!((&game, events), (before, Vec::new()));
    assert_eq!(after.game(), before);
}

fn assert_replay_is_identical<G: Subject>(played: &Match<G>) {
    let json = played.record().to_json().unwrap();
    let replayed = Match::replay(Record::<G>::from_json(&json).unwrap()).unwrap();
    assert_eq!(replayed.game(), played.game());
    assert_eq!(replayed.record(), played.record());
}

fn assert_nothing_hidden_leaks<G: Subject>(playing: &Match<G>) {
    let mut random = Random::new(Seed::from(u64::from(playing.now())));
    let seats = &playing.record().seats;
    let viewer = seats.get(random.below(seats.len() + 1));
    let viewer = viewer.map(|occupant| occupant.seat);
    let (mut real, mut redealt) = (playing.game().clone(), playing.game().clone());
    redealt.redeal(viewer, &mut random);
    assert_eq!(redealt.view(viewer), real.view(viewer));
    assert_eq!(redealt.deadline(), real.deadline());

    if real.is_about_to_reveal() {
        return;
    }
    let (mut real_events, mut redealt_events) = (Vec::new(), Vec::new());
    real.expire(&mut real_events);
    redealt.expire(&mut redealt_events);
    assert_eq!(redealt_events, real_events);
}

/// Declares the suite's test for `$game`.
macro_rules! test_game {
    ($game:ty) => {
        #[test]
        fn random_play_keeps_every_property() {
            $crate::suite::check_random_play::<$game>();
        }
    };
}
pub(crate) use test_game;
