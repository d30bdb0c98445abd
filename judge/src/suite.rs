//! Properties that hold for every [`Game`], checked over seeded random play.

use std::fmt::Debug;

use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::random::Random;
use crate::record::{Occupant, RecordId};
use crate::{Game, Input, Match, Millis, Record, Seat, Seed};

const GAMES: u32 = 200;
/// Far more steps than any random game has needed.
const MAX_STEPS: usize = 200_000;

/// What the suite needs to know about a game beyond its seam.
pub trait Subject:
    Game<View: Debug + PartialEq, Event: Debug + PartialEq> + Clone + Debug + PartialEq
{
    type Piece: Debug + Ord;

    fn any_set_up(random: &mut Random) -> (Vec<Seat>, Self::Config);
    /// Something a player might try at `now`, legal or not.
    fn any_input(&self, now: Millis, random: &mut Random) -> Input<Self::Action>;
    /// An input that must be accepted at `now`, if the game is waiting for one.
    fn awaited_input(&self, now: Millis) -> Option<Input<Self::Action>>;
    fn pieces(&self) -> Vec<Self::Piece>;
    /// Rearranges whatever `seat` cannot see.
    fn redeal(&mut self, seat: Option<Seat>, random: &mut Random);
    /// Whether the next deadline turns a hidden piece face up, so that its events must name it.
    fn is_about_to_reveal(&self) -> bool {
        false
    }
}

/// One input of a random game, with the game as it stood just before.
pub struct Step<'a, G: Game> {
    before: &'a G,
    input: &'a Input<G::Action>,
    accepted: bool,
    after: &'a Match<G>,
}

/// Plays seeded games to their end, showing `inspect` every step and `conclude` every result.
fn play<G: Subject>(inspect: impl Fn(&Step<G>), conclude: impl Fn(&Match<G>)) {
    let mut runner = TestRunner::new(Config {
        cases: GAMES,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        // A smaller seed is no simpler a game.
        max_shrink_iters: 0,
        ..Config::default()
    });
    let outcome = runner.run(&proptest::num::u64::ANY, |seed| {
        conclude(&play_one(seed, &inspect));
        Ok(())
    });
    outcome.unwrap();
}

fn play_one<G: Subject>(seed: u64, inspect: impl Fn(&Step<G>)) -> Match<G> {
    let mut random = Random::new(Seed::from(!seed));
    let (seats, config) = G::any_set_up(&mut random);
    let seats = seats.iter().map(|&seat| Occupant::new(seat, "")).collect();
    let record = Record::new(RecordId([0; 16]), 0, seats, config, Seed::from(seed));
    let mut playing = Match::<G>::replay(record).unwrap();

    for _ in 0..MAX_STEPS {
        let longest_wait = [3, 300, 3_000][random.below(3)];
        let now = playing.now() + Millis::try_from(random.below(longest_wait)).unwrap();
        playing.advance(now, &mut Vec::new());
        if playing.game().is_over() {
            return playing;
        }
        let before = playing.game().clone();
        let input = before.any_input(now, &mut random);
        let accepted = playing.submit(now, input.clone(), &mut Vec::new()).is_ok();
        inspect(&Step {
            before: &before,
            input: &input,
            accepted,
            after: &playing,
        });
    }
    panic!("the game did not end in {MAX_STEPS} steps");
}

pub fn random_play_ends_with_a_winner<G: Subject>() {
    play::<G>(
        |step| assert_eq!(step.before.summary(), None),
        |ended| {
            let summary = ended.game().summary().unwrap();
            assert!(!summary.winners().is_empty());
            assert_eq!(summary.seats.len(), ended.record().seats.len());
            assert_eq!(ended.deadline(), None);
        },
    );
}

pub fn pieces_are_conserved<G: Subject>() {
    let sorted_pieces = |game: &G| {
        let mut pieces = game.pieces();
        pieces.sort();
        pieces
    };
    let check = |playing: &Match<G>| {
        let record = playing.record();
        let seats: Vec<Seat> = record.seats.iter().map(|occupant| occupant.seat).collect();
        let dealt = G::new(&seats, &record.config, record.seed).unwrap();
        assert_eq!(sorted_pieces(playing.game()), sorted_pieces(&dealt));
    };
    play::<G>(|step| check(step.after), check);
}

pub fn no_state_is_stuck<G: Subject>() {
    let check = |step: &Step<G>| {
        let (mut game, now) = (step.after.game().clone(), step.after.now());
        if let Some(due) = game.deadline() {
            assert!(due > now, "a deadline was left behind in {game:?}");
        } else if !game.is_over() {
            let input = game.awaited_input(now).expect("nothing can happen");
            game.apply(now, &input, &mut Vec::new()).unwrap();
        }
    };
    play::<G>(check, |_| {});
}

pub fn a_refusal_changes_nothing<G: Subject>() {
    let check = |step: &Step<G>| {
        if !step.accepted {
            let (mut game, mut events) = (step.before.clone(), Vec::new());
            assert!(
                game.apply(step.after.now(), step.input, &mut events)
                    .is_err()
            );
            assert_eq!((&game, events), (step.before, Vec::new()));
            assert_eq!(step.after.game(), step.before);
        }
    };
    play::<G>(check, |_| {});
}

pub fn replay_is_identical<G: Subject>() {
    let check = |played: &Match<G>| {
        let json = played.record().to_json().unwrap();
        let replayed = Match::replay(Record::<G>::from_json(&json).unwrap()).unwrap();
        assert_eq!(replayed.game(), played.game());
        assert_eq!(replayed.record(), played.record());
    };
    let check_midway = |step: &Step<G>| {
        if step.accepted && step.after.record().inputs.len().is_power_of_two() {
            check(step.after);
        }
    };
    play::<G>(check_midway, |ended| {
        check(ended);
        let verified = crate::verify(&ended.record().to_json().unwrap()).unwrap();
        assert_eq!(Some(verified.summary), ended.game().summary());
    });
}

pub fn hidden_pieces_do_not_leak<G: Subject>() {
    let check = |step: &Step<G>| {
        let mut random = Random::new(Seed::from(u64::from(step.after.now())));
        let seats = &step.after.record().seats;
        let viewer = seats.get(random.below(seats.len() + 1)).map(|o| o.seat);
        let (mut real, mut redealt) = (step.after.game().clone(), step.after.game().clone());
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
    };
    play::<G>(check, |_| {});
}

/// Declares one test for each property of `$game`.
macro_rules! test_game {
    ($game:ty) => {
        $crate::suite::test_game! {
            $game:
            random_play_ends_with_a_winner,
            pieces_are_conserved,
            no_state_is_stuck,
            a_refusal_changes_nothing,
            replay_is_identical,
            hidden_pieces_do_not_leak
        }
    };
    ($game:ty: $($property:ident),+) => {$(
        #[test]
        fn $property() {
            $crate::suite::$property::<$game>();
        }
    )+};
}
pub(crate) use test_game;
