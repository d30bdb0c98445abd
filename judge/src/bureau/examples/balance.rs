//! Measures Nothing to Report against its balance targets, and fails if it misses one.
//!
//! `cargo run --release -p judge --example bureau_balance -- FIRST_SEED RUNS`

mod aiming;

use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};
use std::process::ExitCode;

use judge::bureau::{Action, Bureau, Config, Direction, Ending, SEAT, Stage, View};
use judge::{Game, Input, Level, Seed, Simulation};

type Tally = BTreeMap<&'static str, u32>;

fn main() -> ExitCode {
    let number = |place, usual| {
        let given = std::env::args().nth(place);
        given.and_then(|text| text.parse().ok()).unwrap_or(usual)
    };
    let first = number(1, 1_000_000);
    let seeds = first..first + number(2, 10_000);
    let mut is_met = true;
    let mut report = |what: &str, percent: f64, target: RangeInclusive<f64>| {
        let verdict = if target.contains(&percent) {
            ""
        } else {
            "MISSED"
        };
        is_met &= verdict.is_empty();
        println!("{what:<36}{percent:>6.1}%  {verdict}");
    };

    let [easy, normal, hard, expert] = Level::ALL.map(|level| by_bot(level, seeds.clone()));
    let served = |tally: &Tally| share(tally, Ending::NothingToReport);
    report("easy serves", served(&easy), 5.0..=15.0);
    report(
        "normal serves",
        served(&normal),
        served(&easy)..=served(&hard),
    );
    report("hard serves", served(&hard), 50.0..=75.0);
    report("expert serves", served(&expert), served(&hard)..=100.0);
    for direction in Direction::ALL {
        let tally = by_rule(seeds.clone().map(start), |view| always(direction, view));
        let what = format!("always {} serves", direction.id());
        report(&what, served(&tally), 0.0..=10.0);
    }
    for ending in Ending::ALL {
        let what = format!("normal ends in {}", ending.id());
        report(&what, share(&normal, ending), 0.0..=37.0);
    }
    for ending in Ending::ALL {
        let games = (first..).map(start);
        let suited = games.filter(|game| aiming::suits(&game.view(None).office, ending));
        let games = suited.take(seeds.clone().count() / 10);
        let tally = by_rule(games, |view| aiming::toward(ending, view));
        let what = format!("aiming reaches {}", ending.id());
        report(&what, share(&tally, ending), 25.0..=100.0);
    }
    ExitCode::from(u8::from(!is_met))
}

fn share(tally: &Tally, ending: Ending) -> f64 {
    let count = tally.get(ending.id()).copied().unwrap_or(0);
    100.0 * f64::from(count) / f64::from(tally.values().sum::<u32>())
}

fn by_bot(level: Level, seeds: Range<u64>) -> Tally {
    let simulation = Simulation {
        bots: vec![level],
        ..Simulation::default()
    };
    let mut tally = Tally::new();
    for seed in seeds {
        let played = simulation
            .play(Bureau::ID, seed, 0)
            .expect("one bot may play");
        *tally
            .entry(played.ending.expect("a bot never resigns"))
            .or_default() += 1;
    }
    tally
}

fn start(seed: u64) -> Bureau {
    Bureau::new(&[SEAT], &Config::default(), Seed::from(seed)).expect("there is one seat")
}

fn by_rule(games: impl Iterator<Item = Bureau>, choose: impl Fn(&View) -> Action) -> Tally {
    let mut tally = Tally::new();
    for mut game in games {
        while !game.is_over() {
            let (seat, action) = (SEAT, choose(&game.view(None)));
            let outcome = game.apply(0, &Input::Act { seat, action }, &mut Vec::new());
            outcome.expect("the action is legal");
        }
        let ending = game.view(None).finish().and_then(|finish| finish.ending);
        *tally
            .entry(ending.expect("nobody resigns").id())
            .or_default() += 1;
    }
    tally
}

/// Where that way is barred, and in the council, it does the first thing that it may.
fn always(direction: Direction, view: &View) -> Action {
    let (actions, swipe) = (view.actions(), Action::Swipe(direction));
    match view.stage {
        Stage::Desk(_) if actions.contains(&swipe) => swipe,
        _ => actions[0],
    }
}
