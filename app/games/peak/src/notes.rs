//! What each person keeps from run to run. A guest's is kept on the device.

use judge::Seat;
use judge::peak::{Action, Day, Ending, HARDEST_STEP, Hero, Member, Run};
use kit::device::wall_time;
use kit::people::People;
use leptos::prelude::*;

use crate::table::Table;

const HERO: &str = "peak.hero";
const COSY: &str = "peak.cosy";
/// The hardest step that is open to them.
const STEP: &str = "peak.step";
/// The day of the last daily run that they began.
const DAILY: &str = "peak.daily";

pub fn open_step(name: Option<&str>, people: People) -> u8 {
    let step = people.player_note(name, STEP).unwrap_or(0);
    step.try_into().unwrap_or(HARDEST_STEP).min(HARDEST_STEP)
}

/// A day that is far ahead came from a wrong clock, and must not make every run until then a repeat.
fn last_daily(name: Option<&str>, people: People) -> Option<u32> {
    let Day(today) = Day::at(wall_time());
    people
        .player_note(name, DAILY)
        .filter(|&day| day <= today + 1)
}

pub fn step_opened_by(run: &Run) -> Option<u8> {
    let is_full_win = run.ending() == Some(Ending::Won) && run.acts > 1;
    (is_full_win && run.step < HARDEST_STEP).then(|| run.step + 1)
}

/// Whose notes a seat has. Several guests at one screen have none, since they cannot be told apart.
#[expect(
    clippy::option_option,
    reason = "the inner `None` is the device's guest"
)]
fn keeper(table: Table, seat: Seat, people: People) -> Option<Option<String>> {
    let name = table
        .names()
        .sitter(seat)
        .filter(|name| people.called(name).is_some());
    (name.is_some() || table.coach().seats().count() == 1).then_some(name)
}

pub fn remember_choice(table: Table, hero: Hero, is_cosy: bool) {
    let people = table.people;
    if let Some(name) = keeper(table, table.seat.get(), people) {
        people.set_player_note(name.as_deref(), HERO, hero as u32);
        people.set_player_note(name.as_deref(), COSY, is_cosy.into());
    }
}

/// Until they choose, a person climbs as their own mascot, and a child is Cosy.
fn usual_choice(table: Table, member: &Member, name: Option<&str>) -> (Hero, bool) {
    let people = table.people;
    let mascot = || Some(table.names().face(member.seat)?.mascot.into());
    let hero = people.player_note(name, HERO).or_else(mascot);
    let hero = hero.and_then(|place| Hero::ALL.get(place as usize).copied());
    let is_cosy = people.player_note(name, COSY).map(|cosy| cosy > 0);
    (
        hero.unwrap_or(member.hero),
        is_cosy.unwrap_or(member.is_cosy || people.is_child(name)),
    )
}

/// Tells a new run what this device knows of its players, and notes what they achieve in it.
pub fn follow(table: Table) {
    let people = table.people;
    let progress = Memo::new(move |_| {
        let run = table.run.read();
        (run.is_at_start(), step_opened_by(&run))
    });
    Effect::new(move || {
        let (is_at_start, opened) = progress.get();
        let is_in = |&seat: &Seat| {
            table
                .run
                .read_untracked()
                .members()
                .any(|one| one.seat == seat)
        };
        for seat in table.coach().seats().filter(is_in) {
            untrack(|| {
                let name = table.names().sitter(seat);
                let name = name.as_deref();
                if let Some(step) = opened.filter(|&step| step > open_step(name, people)) {
                    people.set_player_note(name, STEP, step.into());
                }
                let (run, noted) = (table.run.get(), last_daily(name, people));
                match run.day {
                    Some(Day(day)) if !is_at_start && noted < Some(day) => {
                        people.set_player_note(name, DAILY, day);
                    }
                    Some(Day(day)) if is_at_start && !run.is_repeat && noted >= Some(day) => {
                        table.hosting().act(seat, Action::MarkRepeat);
                    }
                    _ => {}
                }
                if is_at_start {
                    choose_as_usual(table, &run, seat);
                }
            });
        }
    });
}

fn choose_as_usual(table: Table, run: &Run, seat: Seat) -> Option<()> {
    let member = run.member(seat).filter(|member| !member.has_chosen)?;
    let (name, present) = (
        keeper(table, seat, table.people)?,
        (member.hero, member.is_cosy),
    );
    let (hero, is_cosy) = usual_choice(table, member, name.as_deref());
    ((hero, is_cosy) != present)
        .then(|| table.hosting().act(seat, Action::Become { hero, is_cosy }))
}
