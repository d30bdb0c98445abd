//! `tablegame simulate village`: a bot spends three hours in each of many new villages.

use std::collections::BTreeSet;
use std::io::{Write, stdout};

use judge::village::{Bot, Discovery, QuestKind, SECOND, VISIT, key_of};
use judge::{Level, SimulationError};
use serde::Serialize;

use super::{SimulateOptions, Totals, progress_bar};
use crate::error::CommandError;

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    totals: Totals,
    /// How often someone with somewhere to go stood still for ten seconds.
    stuck: u32,
    /// How many different ones were done, in all the villages together.
    quest_types: usize,
    discoveries: usize,
}

pub fn run(options: &SimulateOptions) -> Result<(), CommandError> {
    let (bot, games) = (bot_of(options)?, options.games);
    let (mut stuck, mut quest_types, mut discoveries) = (0, BTreeSet::new(), BTreeSet::new());
    let progress = progress_bar(games);
    for number in progress.wrap_iter(0..games) {
        let visit = bot.visit(key_of(options.seed, number), VISIT);
        stuck += visit.stuck;
        quest_types.extend(visit.quest_kinds);
        discoveries.extend(visit.discoveries);
    }
    progress.finish_and_clear();
    let seconds = (games > 0).then_some(VISIT / SECOND);
    let report = Report {
        totals: Totals {
            games,
            finished: games,
            wins: vec![0],
            wins_from_starter: vec![0],
            median_seconds: seconds,
            longest_seconds: seconds,
            ..Totals::default()
        },
        stuck,
        quest_types: quest_types.len(),
        discoveries: discoveries.len(),
    };
    let text = if options.json {
        serde_json::to_string(&report).map_err(std::io::Error::from)?
    } else {
        describe(&report)
    };
    Ok(writeln!(stdout(), "{text}")?)
}

fn bot_of(options: &SimulateOptions) -> Result<Bot, SimulationError> {
    let refuse = |cause: &str| Err(SimulationError::SetUp(cause.to_owned()));
    let has_head_starts = options.head_starts || options.settle > 0 || !options.steps.is_empty();
    match options.bots[..] {
        _ if has_head_starts => refuse("the village has no head starts"),
        _ if !options.settings.is_empty() => refuse("the village has no options"),
        [] => Ok(Bot(Level::Normal)),
        [level] => Ok(Bot(level)),
        _ => refuse("one bot plays each village"),
    }
}

fn describe(report: &Report) -> String {
    let (all_types, all_discoveries) = (QuestKind::unlocked(u32::MAX).len(), Discovery::ALL.len());
    let lines = [
        format!("{} villages, three hours each", report.totals.games),
        format!("{} of {all_types} quest types done", report.quest_types),
        format!(
            "{} of {all_discoveries} discoveries found",
            report.discoveries
        ),
        format!("{} times stuck", report.stuck),
    ];
    lines.join("\n")
}
