//! How much to slow each seat, so that everyone has a chance. The lists here run over seats 1 to 4.

use super::timing::MAX_DELAY;
use super::{Config, Halli, Outcome, SEATS, typical_time};
use crate::record::Occupant;
use crate::simulation::Simulated;
use crate::{Millis, Seat, Step, StepRange, Steps};

/// For each step of a seat's head start, how much the others are slowed.
const LEADS: [Millis; 6] = [0, 450, 900, 1_300, 1_700, 2_200];
pub(super) const STEPS: StepRange = StepRange {
    most: 5,
    suggested: 4,
};
/// Suggestions are multiples of this.
pub const ROUNDING: Millis = 50;
/// How much slower someone is made who won every ring of a long game.
const FULL_CORRECTION: i64 = 600;
/// A game with this many rings counts as half of a long one.
const FEW_RINGS: i64 = 6;

/// The seat with the highest step is not slowed at all.
pub(super) fn delays_for(seats: &[Seat], steps: Steps) -> [Millis; 4] {
    let lead = |step: Step| LEADS[step.min(STEPS.most) as usize];
    SEATS.map(|seat| {
        let delay = lead(steps.highest()) - lead(steps.of(seat));
        delay * Millis::from(seats.contains(&seat))
    })
}

pub(super) fn steps_in(seats: &[Seat], delays: [Millis; 4]) -> Steps {
    let longest = delays.into_iter().max().unwrap_or(0);
    let give = |steps: Steps, &seat: &Seat| {
        let delay = delays.get(seat.index()).unwrap_or(&longest);
        steps.with(seat, step_of(longest - delay))
    };
    seats.iter().fold(Steps::NONE, give)
}

/// The least step that is worth this much time.
pub fn step_of(time: Millis) -> Step {
    let step = (0..).zip(LEADS).find(|&(_, lead)| lead >= time);
    step.map_or(STEPS.most, |(step, _)| step)
}

/// Slows everyone almost to the slowest: in simulation, the whole gap wins the slower player two
/// games in three. A time is the median over all fives, with a missed one counted
/// as slow: rings won in a game would leave out the very times that matter. A seat with no time
/// is not slowed.
pub fn suggest(times: [Option<Millis>; 4]) -> [Millis; 4] {
    let slowest = times.into_iter().flatten().max().unwrap_or(0);
    times.map(|time| time.map_or(0, |time| rounded(i64::from(slowest - time) * 15 / 16)))
}

/// The next game's, after one that was played with `delays`.
pub fn adjust(delays: [Millis; 4], outcome: &Outcome) -> [Millis; 4] {
    let played = || outcome.standings.iter();
    // Someone who left was not slow.
    if played().any(|standing| standing.has_left) {
        return delays;
    }
    let rings: i64 = played()
        .map(|standing| i64::from(standing.right_rings))
        .sum();
    let players = played().fold(0, |count, _| count + 1);
    let wanted = SEATS.map(|seat| {
        let won = i64::from(played().find(|standing| standing.seat == seat)?.right_rings);
        let correction =
            FULL_CORRECTION * (won * players - rings) / (players * (rings + FEW_RINGS));
        Some(i64::from(delays[seat.index()]) + correction)
    });
    let least = wanted.into_iter().flatten().min().unwrap_or(0);
    wanted.map(|delay| delay.map_or(0, |delay| rounded(delay - least)))
}

fn rounded(delay: i64) -> Millis {
    let delay = Millis::try_from(delay).unwrap_or(0).min(MAX_DELAY);
    (delay + ROUNDING / 2) / ROUNDING * ROUNDING
}

impl Simulated for Halli {
    fn seats_for(players: usize) -> Vec<Seat> {
        match players {
            2 => vec![SEATS[0], SEATS[2]],
            _ => (1..=u8::MAX).take(players).map(Seat).collect(),
        }
    }

    fn even_out(config: &mut Config, occupants: &[Occupant]) {
        let level = |seat| occupants.iter().find(|occupant| occupant.seat == seat)?.bot;
        config.slow_by(suggest(SEATS.map(|seat| level(seat).map(typical_time))));
    }
}
