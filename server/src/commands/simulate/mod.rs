//! `tablegame simulate`: bots play, and the results are added up.

use std::collections::BTreeMap;
use std::io::{Write, stdout};

use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressStyle};
use judge::{Histogram, Level, PartyResult, Played, Simulation, Step, village};
use serde::Serialize;
use serde_json::Value;

use crate::error::CommandError;

mod visits;

#[derive(Args)]
pub struct SimulateOptions {
    #[arg(help = game_help())]
    game: String,

    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1_000)]
    games: u32,

    /// The same seed plays the same games
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,

    /// One level for each seat: easy, normal, hard or expert [default: normal,normal, or normal
    /// in a game for one]
    #[arg(long, value_name = "LEVELS", value_delimiter = ',')]
    bots: Vec<Level>,

    /// Give the head starts that set-up would suggest, with each easy bot as a child
    #[arg(long)]
    head_starts: bool,

    /// One step of head start for each seat, such as 3,0
    #[arg(
        long,
        value_name = "STEPS",
        value_delimiter = ',',
        conflicts_with = "head_starts"
    )]
    steps: Vec<Step>,

    /// Play N games before each one that counts, and move the easy bots' steps after each
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u32).range(..=100))]
    settle: u32,

    /// A field of a record's config, such as pace=0 or ending=final-bell. It can be repeated
    #[arg(long = "set", value_name = "NAME=VALUE", value_parser = setting)]
    settings: Vec<(String, Value)>,

    /// Print one JSON object, and nothing else
    #[arg(long)]
    json: bool,
}

fn game_help() -> String {
    let ids: Vec<&str> = judge::games().iter().map(|game| game.id).collect();
    format!("The game: {} or {}", ids.join(", "), village::ID)
}

/// Parses `NAME=VALUE`. A value that is not JSON is taken for a string.
fn setting(text: &str) -> Result<(String, Value), &'static str> {
    let (name, value) = text.split_once('=').ok_or("expected NAME=VALUE")?;
    let value = serde_json::from_str(value).unwrap_or_else(|_| value.into());
    Ok((name.to_owned(), value))
}

#[derive(Default, Serialize)]
struct Totals {
    games: u32,
    finished: u32,
    /// Outright wins, in the order of `--bots`. A party's win is one for each of its seats.
    wins: Vec<u32>,
    /// Games whose win was shared between rivals.
    draws: u32,
    /// The same wins, clockwise from whoever began each game.
    wins_from_starter: Vec<u32>,
    median_seconds: Option<u32>,
    longest_seconds: Option<u32>,
    /// Games that a party or a lone player won. Rivals have none.
    #[serde(skip_serializing_if = "Option::is_none")]
    won: Option<u32>,
    /// How often each of a story's endings came.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    endings: BTreeMap<&'static str, u32>,
}

impl Totals {
    fn add(&mut self, game: &Played) {
        let players = self.wins.len();
        self.finished += u32::from(game.is_finished);
        if let Some(won) = &mut self.won {
            *won += u32::from(game.party == Some(PartyResult::Won));
        }
        if let Some(ending) = game.ending {
            *self.endings.entry(ending).or_default() += 1;
        }
        if game.party.is_none() && game.winners.len() > 1 {
            self.draws += 1;
            return;
        }
        for &winner in &game.winners {
            self.wins[winner] += 1;
            self.wins_from_starter[(winner + players - game.starter) % players] += 1;
        }
    }
}

pub fn run(options: SimulateOptions) -> Result<(), CommandError> {
    if options.game == village::ID {
        return visits::run(&options);
    }
    let listing = judge::games().iter().find(|game| game.id == options.game);
    let bots = match listing {
        Some(game) if options.bots.is_empty() => vec![Level::Normal; game.usual_players],
        _ => options.bots,
    };
    let simulation = Simulation {
        bots,
        head_starts: options.head_starts,
        steps: options.steps,
        settling_games: options.settle,
        settings: options.settings.into_iter().collect(),
    };
    let play = |number: u32| simulation.play(&options.game, options.seed, number.into());
    // So that a bad set-up is refused even for no games.
    let first = play(0)?;
    let endings = listing.iter().flat_map(|game| &game.endings);

    let mut totals = Totals {
        games: options.games,
        finished: 0,
        wins: vec![0; simulation.bots.len()],
        draws: 0,
        wins_from_starter: vec![0; simulation.bots.len()],
        median_seconds: None,
        longest_seconds: None,
        won: first.party.map(|_| 0),
        endings: endings.map(|&ending| (ending, 0)).collect(),
    };
    let mut seconds = Histogram::default();
    let progress = progress_bar(options.games);
    for number in progress.wrap_iter(0..options.games) {
        let game = play(number)?;
        totals.add(&game);
        *seconds.0.entry(game.duration / 1_000).or_default() += 1;
    }
    progress.finish_and_clear();
    totals.median_seconds = seconds.median();
    totals.longest_seconds = seconds.0.keys().next_back().copied();

    let report = if options.json {
        serde_json::to_string(&totals).map_err(std::io::Error::from)?
    } else {
        describe(&totals, &simulation.bots)
    };
    Ok(writeln!(stdout(), "{report}")?)
}

/// It draws on standard error, and only if that is a terminal.
fn progress_bar(games: u32) -> ProgressBar {
    let progress = ProgressBar::new(games.into());
    if let Ok(style) = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left") {
        progress.set_style(style);
    }
    progress
}

fn describe(totals: &Totals, bots: &[Level]) -> String {
    let share = |count: u32| f64::from(count) * 100.0 / f64::from(totals.games.max(1));
    let labels = totals.endings.keys().map(|ending| ending.len());
    let width = labels.fold(8, usize::max);
    let line = |label: &str, count| format!("{label:<width$}{count:>8}{:>7.1}%", share(count));
    let mut lines = vec![format!(
        "{} of {} games finished",
        totals.finished, totals.games
    )];
    lines.extend(
        bots.iter()
            .zip(&totals.wins)
            .map(|(level, &wins)| line(level.id(), wins)),
    );
    if totals.won.is_none() {
        lines.push(line("shared", totals.draws));
    }
    let endings = totals.endings.iter();
    lines.extend(endings.map(|(ending, &count)| line(ending, count)));
    if let Some((median, longest)) = totals.median_seconds.zip(totals.longest_seconds) {
        lines.push(format!(
            "median {} min, longest {} min",
            median / 60,
            longest / 60
        ));
    }
    lines.join("\n")
}
