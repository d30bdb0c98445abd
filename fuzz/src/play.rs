//! Any game's `apply`, given a mixture of bots' moves and of inputs that are nearly right.

use std::fmt::Debug;

use arbitrary::{Result, Unstructured};
use judge::record::Occupant;
use judge::{Bots, Game, GameVisitor, Input, Json, Level, Match, Online, Record, Seat, Seed};
use serde_json::Value;

use crate::choices::altered;
use crate::samples::SAMPLES;

/// How many steps bots may take in one case: a byte or two can carry a game far, yet every case is
/// quick.
const MOST_BOT_STEPS: u32 = 400;

/// The first line names a game, and the bytes after it play that game.
pub fn play(bytes: &[u8]) {
    let mut parts = bytes.splitn(2, |&byte| byte == b'\n');
    if let (Some(game), Some(bytes)) = (parts.next(), parts.next()) {
        judge::visit_games(&mut Case { game, bytes });
    }
}

struct Case<'a> {
    game: &'a [u8],
    bytes: &'a [u8],
}

impl GameVisitor for Case<'_> {
    fn offline<G: Game + Clone + Debug + PartialEq>(&mut self) {
        if self.game == G::ID.as_bytes() {
            check::<G>(self.bytes, None, |game, seat| drop(game.view(Some(seat))));
        }
    }

    fn online<G: Online + Clone + Debug + PartialEq>(&mut self) {
        if self.game == G::ID.as_bytes() {
            check::<G>(self.bytes, Some(G::SEATING), |game, seat| {
                let view = Json::of(&game.view(Some(seat)));
                assert_ne!(view.text(), "null");
                assert!(!G::HAS_ONE_VIEW || view == Json::of(&game.view(None)));
            });
        }
    }
}

/// Plays one case. With no `seating`, it takes its seats from a golden record.
fn check<G: Game + Clone + Debug + PartialEq>(
    bytes: &[u8],
    seating: Option<&[Seat]>,
    check_view: fn(&G, Seat),
) {
    let samples = SAMPLES.get(G::ID).expect("the game has a golden record");
    let mut bytes = Unstructured::new(bytes);
    let Ok(Some((mut playing, mut actions))) = set_up::<G>(&mut bytes, &samples.records, seating)
    else {
        return;
    };
    let more = samples.more_actions.lines();
    let more = more.map(|json| serde_json::from_str(json).expect("a sample is an action"));
    // As many again, or these few would hardly ever be chosen.
    let golden = actions.len();
    actions.extend(more.cycle().take(golden));
    let mut bot_steps = 0;
    while !bytes.is_empty() && step(&mut playing, &actions, &mut bot_steps, &mut bytes).is_ok() {
        for occupant in &playing.record().seats {
            check_view(playing.game(), occupant.seat);
        }
        assert!(playing.deadline().is_none_or(|due| due > playing.now()));
    }

    let game = playing.game();
    assert_eq!(game.summary().is_some(), game.is_over());
    let json = playing.record().to_json().expect("a record is JSON");
    let replayed = Record::<G>::from_json(&json).and_then(Match::replay);
    assert_eq!(replayed.expect("it replays").game(), game);
}

type Table<G> = (Match<G>, Vec<<G as Game>::Action>);

fn set_up<G: Game>(
    bytes: &mut Unstructured,
    records: &[String],
    seating: Option<&[Seat]>,
) -> Result<Option<Table<G>>> {
    let golden = Record::<G>::from_json(bytes.choose(records)?).expect("it is golden");
    let Some(config) = alter(&Json::of(&golden.config), 0, bytes)? else {
        return Ok(None);
    };
    let golden_seats = || golden.seats.iter().map(|occupant| occupant.seat).collect();
    let mut seats = seating.map_or_else(golden_seats, <[Seat]>::to_vec);
    seats.truncate(bytes.int_in_range(1..=seats.len())?);
    seats.sort();
    let seats = seats.iter().map(|&seat| Occupant::new(seat, "")).collect();
    let seed = Seed::from(u64::from(bytes.arbitrary::<u16>()?));
    let mut record = Record::new(golden.id, 0, seats, config, seed);
    record.rules = golden.rules;
    let playing = Match::replay(record);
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

fn step<G: Game + Clone + Debug + PartialEq>(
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

fn let_bots_play<G: Game>(playing: &mut Match<G>, steps: u32) {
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
