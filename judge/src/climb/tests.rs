use serde_json::{Value, json};

use super::*;
use crate::record::{Occupant, RecordId};
use crate::suite::{Subject, test_game};
use crate::{Contest, Json, Match, Playback, Record, RecordError, Simulation, rulebook, verify};

test_game!(Climb);

impl Subject for Climb {
    fn any_set_up(random: &mut Random) -> (Vec<Seat>, Config) {
        let seats = Self::SEATING[..=random.below(3)].to_vec();
        let ledges = (0..=random.below(5)).map(|_| 1 + random.below(6)).collect();
        (seats, Config { ledges })
    }

    fn any_input(&self, _now: Millis, random: &mut Random) -> Input<Roll> {
        let seat = Seat(random.pick(0..5).unwrap());
        match random.below(50) {
            0 => Input::Left(seat),
            _ => roll(seat),
        }
    }

    fn awaited_input(&self, _now: Millis) -> Option<Input<Roll>> {
        Some(roll(Seat(1)))
    }

    fn redeal(&mut self, _seat: Option<Seat>, random: &mut Random) {
        self.die = random.clone();
    }
}

fn roll(seat: Seat) -> Input<Roll> {
    Input::Act { seat, action: Roll }
}

/// A game one roll in. Its last ledge is too high for the first version's die, and with this seed
/// the second version's die reaches it.
fn begun(rules: u32, players: usize) -> Record<Climb> {
    let seats = Climb::SEATING[..players].iter();
    let seats = seats.map(|&seat| Occupant::new(seat, "")).collect();
    let ledges = vec![1, 1, 1, 1, 5];
    let record = Record::new(
        RecordId([0; 16]),
        0,
        seats,
        Config { ledges },
        Seed::from(1),
    );
    let inputs = vec![(0, roll(Seat(1)))];
    Record {
        rules,
        inputs,
        ..record
    }
}

fn played_out(saved: Record<Climb>) -> Record<Climb> {
    let mut playing = Match::replay(saved).unwrap();
    while playing.submit(0, roll(Seat(1)), &mut Vec::new()).is_ok() {}
    playing.into_record()
}

const RESULTS: [(u32, PartyResult); 2] = [(1, PartyResult::Lost), (2, PartyResult::Won)];

#[test]
fn a_new_game_has_the_latest_rules() {
    let (config, seed) = (Config::default(), Seed::from(1));
    assert_eq!(Climb::new(&[Seat(1)], &config, seed).unwrap().sides, 6);
    let record = Record::<Climb>::new(RecordId([0; 16]), 0, Vec::new(), config, seed);
    assert_eq!(record.rules, 2);
}

#[test]
fn a_saved_game_ends_and_replays_under_the_rules_that_it_began_with() {
    for (rules, result) in RESULTS {
        let saved = begun(rules, 1).to_json().unwrap();
        let record = played_out(Record::from_stored_json(&saved).unwrap());
        assert_eq!(record.rules, rules);
        let verified = verify(&record.to_json().unwrap()).unwrap();
        assert_eq!(verified.summary.party, Some(result));

        let mut playback = Playback::new(record).unwrap();
        playback.seek(playback.end(), &mut Vec::new());
        assert_eq!(playback.game().summary(), Some(verified.summary));
    }
}

#[test]
fn a_stored_room_ends_under_the_rules_that_it_began_with() {
    for (rules, result) in RESULTS {
        let (stored, log) = (Json::of(&begun(rules, 2)), [Json::of(&(5, roll(Seat(2))))]);
        let mut game = (rulebook(Climb::ID).unwrap().resume)(&stored, &log, 5).unwrap();
        while game.act(5, Seat(1), &Json::of(&Roll)).is_ok() {}
        let verified = verify(game.record().text()).unwrap();
        assert_eq!(verified.summary.party, Some(result));
    }
}

#[test]
fn a_version_that_was_never_released_is_refused() {
    let newer = RecordError::UnknownRules { found: 3, known: 2 };
    for (rules, error) in [(0, RecordError::RulesZero), (3, newer)] {
        assert_eq!(error.is_newer(), rules == 3);
        assert_eq!(Match::replay(begun(rules, 1)).err(), Some(error.clone()));

        // Other rules may have settings that these cannot read.
        let mut record = serde_json::to_value(begun(rules, 1)).unwrap();
        record["config"] = json!("icy");
        assert_eq!(verify(&record.to_string()), Err(error.clone()));
        let resumed = (rulebook(Climb::ID).unwrap().resume)(&Json::of(&record), &[], 0);
        assert_eq!(resumed.err(), Some(error));
    }
}

#[test]
fn a_party_or_a_lone_player_wins_or_loses_as_one_and_never_draws() {
    for players in [1, 3] {
        for (rules, result) in RESULTS {
            let record = played_out(begun(rules, players));
            let verified = verify(&record.to_json().unwrap()).unwrap();
            let (summary, has_won) = (verified.summary, result == PartyResult::Won);
            let party = &Climb::SEATING[..players];
            assert_eq!(summary.winners(), if has_won { party } else { &[] });
            assert!(party.iter().all(|&seat| summary.has_won(seat) == has_won));
            assert!(!summary.is_draw());
            assert_eq!(verified.contest, Contest::Ranked);
        }
    }
}

#[test]
fn only_a_party_adds_a_field_to_a_stored_summary() {
    let rivals = Summary::of_rivals(Vec::new());
    let party = Summary::of_party(PartyResult::Lost, Vec::new());
    for (summary, stored) in [
        (rivals, json!({"seats": []})),
        (party, json!({"seats": [], "party": "lost"})),
    ] {
        assert_eq!(Json::of(&summary).parse::<Value>().unwrap(), stored);
        assert_eq!(serde_json::from_value::<Summary>(stored).unwrap(), summary);
    }
}

#[test]
fn a_simulation_tells_a_lost_game_from_an_unfinished_one() {
    for players in [1, 2] {
        for (height, result, winners) in [(1, PartyResult::Won, players), (7, PartyResult::Lost, 0)]
        {
            let simulation = Simulation {
                bots: vec![Level::Easy; players],
                settings: [("ledges".to_owned(), json!([height]))]
                    .into_iter()
                    .collect(),
                ..Simulation::default()
            };
            let played = simulation.play(Climb::ID, 1, 0).unwrap();
            assert!(played.is_finished);
            assert_eq!(
                (played.party, played.winners.len()),
                (Some(result), winners)
            );
        }
    }
}
