//! Any game's `apply`, given a mixture of bots' moves and of inputs that are nearly right.

use std::fmt::Debug;

use arbitrary::{Result, Unstructured};
use judge::record::Occupant;
use judge::{Bots, Input, Json, Level, Match, Online, Record, Seat, Seed};
use serde_json::Value;

use crate::choices::altered;

/// How many steps bots may take in one case: a byte or two can carry a game far, yet every case is
/// quick.
const MOST_BOT_STEPS: u32 = 400;

/// The golden `records` give sample settings and actions, and `more_actions` those that they lack.
pub fn check<G: Online + Clone + Debug + PartialEq>(
    bytes: &[u8],
    records: &[&str],
    more_actions: &[&str],
) {
    let mut bytes = Unstructured::new(bytes);
    let Ok(Some((mut playing, mut actions))) = set_up::<G>(&mut bytes, records) else {
        return;
    };
    let more = more_actions.iter().chain(&[r#""finish_now""#]);
    let more = more.map(|json| serde_json::from_str(json).expect("a sample is an action"));
    // As many again, or these few would hardly ever be chosen.
    let golden = actions.len();
    actions.extend(more.cycle().take(golden));
    let mut bot_steps = 0;
    while !bytes.is_empty() && step(&mut playing, &actions, &mut bot_steps, &mut bytes).is_ok() {
        for occupant in &playing.record().seats {
            let view = Json::of(&playing.game().view(Some(occupant.seat)));
            assert_ne!(view.text(), "null");
            assert!(!G::HAS_ONE_VIEW || view == Json::of(&playing.game().view(None)));
        }
        assert!(playing.deadline().is_none_or(|due| due > playing.now()));
    }

    let game = playing.game();
    assert_eq!(game.summary().is_some(), game.is_over());
    let json = playing.record().to_json().expect("a record is JSON");
    let replayed = Record::<G>::from_json(&json).and_then(Match::replay);
    assert_eq!(replayed.expect("it replays").game(), game);
}

type Table<G> = (Match<G>, Vec<<G as judge::Game>::Action>);

fn set_up<G: Online>(bytes: &mut Unstructured, records: &[&str]) -> Result<Option<Table<G>>> {
    let golden = Record::<G>::from_json(bytes.choose(records)?).expect("it is golden");
    let Some(config) = alter(&Json::of(&golden.config), 0, bytes)? else {
        return Ok(None);
    };
    let mut seats = G::SEATING[..bytes.int_in_range(1..=G::SEATING.len())?].to_vec();
    seats.sort();
    let seats = seats.iter().map(|&seat| Occupant::new(seat, "")).collect();
    let seed = Seed::from(u64::from(bytes.arbitrary::<u16>()?));
    let playing = Match::replay(Record::new(golden.id, 0, seats, config, seed));
    let actions = golden
        .inputs
        .into_iter()
        .filter_map(|(_, input)| match input {
            Input::Act { action, .. } => Some(action),
            _ => None,
        });
    Ok(playing.ok().map(|playing| (playing, actions.collect())))
}

fn alter<T: serde::de::DeserializeOwned>(
    sample: &Json,
    now: u32,
    bytes: &mut Unstructured,
) -> Result<Option<T>> {
    let sample: Value = sample.parse().expect("it is JSON");
    Ok(serde_json::from_value(altered(&sample, now, bytes)?).ok())
}

fn step<G: Online + Clone + Debug + PartialEq>(
    playing: &mut Match<G>,
    actions: &[G::Action],
    bot_steps: &mut u32,
    bytes: &mut Unstructured,
) -> Result<()> {
    let (now, seat) = (playing.now(), Seat(bytes.int_in_range(0..=6)?));
    let input = match bytes.int_in_range(0..=31)? {
        0..=3 => {
            let steps = bytes.int_in_range(1..=60)?.min(MOST_BOT_STEPS - *bot_steps);
            *bot_steps += steps;
            let_bots_play(playing, steps);
            None
        }
        4..=9 => {
            let wait = bytes.arbitrary::<u16>()? >> bytes.int_in_range(0..=8)?;
            playing.advance(now + u32::from(wait), &mut Vec::new());
            None
        }
        10 => Some(Input::Resumed),
        11 => Some(Input::Left(seat)),
        12 => {
            let allowance = bytes.int_in_range(0..=600)?;
            Some(Input::Latency { seat, allowance })
        }
        _ => {
            let action = alter(&Json::of(bytes.choose(actions)?), now, bytes)?;
            action.map(|action| Input::Act { seat, action })
        }
    };
    let (before, mut events) = (playing.game().clone(), Vec::new());
    if input.is_some_and(|input| playing.submit(now, input, &mut events).is_err()) {
        assert_eq!(playing.game(), &before, "a refusal changed the game");
        assert!(events.is_empty());
    }
    Ok(())
}

fn let_bots_play<G: Online>(playing: &mut Match<G>, steps: u32) {
    let mut bots = Bots::of(playing);
    for occupant in &playing.record().seats {
        bots.seat(playing, occupant.seat, Some(Level::Easy));
    }
    for _ in 0..steps {
        let Some(due) = bots.deadline(playing) else {
            return;
        };
        bots.catch_up(playing, due, &mut Vec::new());
    }
}
