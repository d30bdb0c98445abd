//! Records made by the wasm build in a browser. Every later version must replay them natively to
//! the results that the browser showed. Never regenerate them: add new ones.
#![cfg(test)]

use std::collections::BTreeMap;
use std::fs;

use judge::halli::Halli;
use judge::{Game, Match, PartyResult, Playback, Record, RecordError, Seat, verify};
use serde::Deserialize;
use serde_json::{Value, json};

/// The record that the tests of tampering start from.
const FOUR: &str = include_str!("golden/halli-four-final-bell.json");

/// A golden record's entry in `golden_results.json`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Expected {
    winners: Vec<Seat>,
    scores: Vec<u32>,
    party: Option<PartyResult>,
    /// The action that finishes such a game early, if it has one.
    stopped_by: Option<Value>,
}

/// Every file in `golden/`, with its name and what is expected of it.
fn golden_records() -> Vec<(String, String, Expected)> {
    let mut results: BTreeMap<String, Expected> =
        serde_json::from_str(include_str!("golden_results.json")).unwrap();
    let mut records = Vec::new();
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/golden")).unwrap() {
        let file = file.unwrap();
        let name = file.file_name().into_string().unwrap();
        let Some(expected) = results.remove(&name) else {
            panic!("{name} has no entry in golden_results.json");
        };
        records.push((name, fs::read_to_string(file.path()).unwrap(), expected));
    }
    assert!(results.is_empty(), "missing: {:?}", results.keys());
    records
}

#[test]
fn every_version_of_every_game_has_a_golden_record() {
    let records = golden_records().into_iter();
    let records: Vec<Value> = records
        .map(|(_, json, _)| serde_json::from_str(&json).unwrap())
        .collect();
    for game in judge::games() {
        for rules in 1..=game.rules {
            let pins = |record: &Value| record["game"] == game.id && record["rules"] == rules;
            assert!(
                records.iter().any(pins),
                "none for {}, rules {rules}",
                game.id
            );
        }
    }
}

#[test]
fn golden_records_replay_to_their_results() {
    for (name, record, expected) in golden_records() {
        let game = verify(&record).unwrap_or_else(|error| panic!("{name}: {error}"));
        let scores: Vec<u32> = game.summary.seats.iter().map(|seat| seat.score).collect();
        assert_eq!(
            (game.summary.winners(), scores, game.summary.party),
            (expected.winners, expected.scores, expected.party),
            "{name}"
        );
        assert_eq!(game.json, record.trim_end(), "{name}");
    }
}

#[test]
fn only_a_game_that_was_stopped_counts_as_finished_early() {
    for (name, record, expected) in golden_records() {
        assert!(!verify(&record).unwrap().was_finished_early, "{name}");
        let Some(action) = expected.stopped_by else {
            continue;
        };
        let mut record: Value = serde_json::from_str(&record).unwrap();
        record["inputs"] = json!([[5_000, {"act": {"seat": 1, "action": action}}]]);
        record["end"] = json!(5_000);
        assert!(
            verify(&record.to_string()).unwrap().was_finished_early,
            "{name}"
        );
    }
}

#[test]
fn a_playback_shows_each_moment_as_it_was_however_it_gets_there() {
    let record = Record::<Halli>::from_json(FOUR).unwrap();
    let mut playback = Playback::new(record.clone()).unwrap();
    for time in [9_000, 9_001, 40_000, 0, record.end, 20_000, record.end] {
        let mut so_far = record.clone();
        so_far.inputs.retain(|(arrival, _)| *arrival <= time);
        so_far.end = time;
        playback.seek(time, &mut Vec::new());
        assert_eq!(playback.game(), Match::replay(so_far).unwrap().game());
        assert!(playback.next_change().is_none_or(|next| next > time));
    }
    assert!(playback.game().is_over() && playback.next_change().is_none());
}

#[test]
fn key_order_and_spacing_do_not_make_another_record() {
    let sorted: Value = serde_json::from_str(FOUR).unwrap();
    let resaved = serde_json::to_string_pretty(&sorted).unwrap();
    assert_eq!(verify(&resaved), verify(FOUR));
}

fn refusal(tamper: impl FnOnce(&mut Value)) -> String {
    let mut record = serde_json::from_str(FOUR).unwrap();
    tamper(&mut record);
    verify(&record.to_string()).unwrap_err().to_string()
}

#[test]
fn a_changed_field_is_refused_with_its_cause() {
    for (pointer, value, cause) in [
        ("/format", json!(2), "format 2"),
        ("/rules", json!(Halli::RULES + 1), "has only up to"),
        ("/rules", json!(99), "rules version 99"),
        ("/rules", json!(0), "versions begin at 1"),
        ("/game", json!("chess"), "does not know the game \"chess\""),
        ("/id", json!("abc"), "32 hex digits"),
        ("/started_at", json!(-1), "start time"),
        (
            "/seats/0",
            json!({"seat": 1, "name": "a\u{0}"}),
            "seat 1's name",
        ),
        (
            "/seats/0",
            json!({"seat": 1, "name": "가".repeat(41)}),
            "seat 1's name",
        ),
        (
            "/seats/0",
            json!({"seat": 1, "winner": true}),
            "unknown field `winner`",
        ),
        ("/seats/0/seat", json!(2), "each once"),
        ("/config/pace", json!(2_000), "too soon to flip"),
        ("/config/deck/characters", json!(255), "2 to 6 characters"),
        ("/seed", json!("ff".repeat(32)), "is illegal"),
        (
            "/inputs/5/0",
            json!(0),
            "input 6, at 0 ms, is out of time order",
        ),
        ("/inputs/5/0", json!(u32::MAX), "out of time order"),
        (
            "/inputs/0/1/act/seat",
            json!(9),
            "nobody is playing in that seat",
        ),
        (
            "/inputs/0/1/act/action/flip/at",
            json!(u32::MAX),
            "stamped later",
        ),
        ("/inputs/0/0", json!(1.5), "malformed"),
        ("/inputs", json!([]), "unfinished"),
        ("/end", json!(u32::MAX), "its replay ends at"),
    ] {
        let refusal = refusal(|record| *record.pointer_mut(pointer).unwrap() = value);
        assert!(refusal.contains(cause), "{pointer}: {refusal}");
    }
}

#[test]
fn an_input_after_the_end_is_refused() {
    let refusal = refusal(|record| {
        let late = json!([record["end"], "resumed"]);
        record["inputs"].as_array_mut().unwrap().push(late);
    });
    assert!(refusal.ends_with("the game is over"), "{refusal}");
}

#[test]
fn an_oversized_record_is_refused_unread() {
    let padded = |with: &str| format!("{FOUR}{}", with.repeat(judge::record::MAX_BYTES));
    assert_eq!(verify(&padded("x")), Err(RecordError::TooLarge));
    assert_eq!(verify(&padded(" ")), verify(FOUR));
}
