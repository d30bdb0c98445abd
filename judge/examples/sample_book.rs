//! Prints an export of made-up five-minute games, for benchmarks and screenshots, and on standard
//! error how long checking them took. Its one argument is the number of games.

use std::error::Error;
use std::io::{BufWriter, Write, stdout};
use std::time::Instant;

use judge::halli::{Action, Config, Ending, Event, Halli, SEATS, sums};
use judge::record::{Occupant, RecordId};
use judge::{Game, Input, Match, Millis, Record, Seat, Seed};
use rand::rngs::ChaCha20Rng;
use rand::{RngExt, SeedableRng};

/// The players' names, each with the quickest that they ever ring.
const FAMILY: [(&str, Millis); 6] = [
    ("엄마", 520),
    ("아빠", 600),
    ("하늘", 450),
    ("Grandpa", 800),
    ("바다", 700),
    ("", 650),
];
const LAST_START: i64 = 1_798_000_000_000;
const BETWEEN_GAMES: i64 = 7 * 60 * 60 * 1_000;

fn main() -> Result<(), Box<dyn Error>> {
    let games: u32 = std::env::args().nth(1).ok_or("how many games?")?.parse()?;
    let mut random = ChaCha20Rng::from_seed([1; 32]);
    let (mut out, mut checks) = (BufWriter::new(stdout()), Vec::new());
    write!(out, r#"{{"format":1,"records":["#)?;
    for left in (0..games).rev() {
        let started_at =
            LAST_START - i64::from(left) * BETWEEN_GAMES / i64::from(games / 9_999 + 1);
        // Everyone improves toward the end of the book.
        let record = play(&mut random, started_at, left.min(200) * 4)?.to_json()?;
        let began = Instant::now();
        judge::verify(&record)?;
        checks.push(began.elapsed());
        write!(out, "\n{record}{}", if left > 0 { "," } else { "" })?;
    }
    writeln!(out, "\n]}}")?;
    checks.sort();
    if let Some(median) = checks.get(checks.len() / 2) {
        let p99 = checks[checks.len() * 99 / 100];
        eprintln!("checking a record: median {median:.1?}, p99 {p99:.1?}");
    }
    Ok(out.flush()?)
}

fn play(
    random: &mut ChaCha20Rng,
    started_at: i64,
    slowness: Millis,
) -> Result<Record<Halli>, Box<dyn Error>> {
    let first = random.random_range(0..FAMILY.len());
    let person = |seat: Seat| FAMILY[(first + seat.index()) % FAMILY.len()];
    let seats = [&[Seat(1), Seat(3)][..], &SEATS[..3], &SEATS][random.random_range(0..3)];
    let occupants = seats
        .iter()
        .map(|&seat| Occupant::new(seat, person(seat).0));
    let config = Config {
        ending: Ending::Timed { minutes: 5 },
        ..Config::default()
    };
    let (id, seed) = (RecordId(random.random()), Seed(random.random()));
    let record = Record::new(id, started_at, occupants.collect(), config, seed);

    let mut playing = Match::<Halli>::replay(record)?;
    let mut plans: Vec<(Millis, Seat, Action)> = Vec::new();
    while !playing.game().is_over() {
        let (mut events, deadline) = (Vec::new(), playing.deadline().unwrap_or(Millis::MAX));
        plans.sort_by_key(|plan| std::cmp::Reverse(plan.0));
        match plans.pop_if(|plan| plan.0 < deadline) {
            // A refusal is a touch that came too late.
            Some((at, seat, action)) => {
                let _ = playing.submit(at, Input::Act { seat, action }, &mut events);
            }
            None => playing.advance(deadline, &mut events),
        }
        for event in events {
            if let Event::TurnOpened(seat) = event {
                let at = playing.now() + random.random_range(200..900);
                plans.push((at, seat, Action::Flip { at }));
            } else if let Event::Shown(..) = event {
                let tops = playing.game().view(None).seats.into_iter();
                let is_five = sums(tops.filter_map(|seat| seat.top), 5)
                    .iter()
                    .any(|sum| sum.on_target);
                for &seat in seats {
                    let at =
                        playing.now() + person(seat).1 + slowness + random.random_range(0..1_200);
                    if is_five || random.random_ratio(1, 150) {
                        plans.push((at, seat, Action::Ring { at }));
                    }
                }
            }
        }
    }
    Ok(playing.record().clone())
}
