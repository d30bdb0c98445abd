//! The family's head starts. A person's step in each game is one of their notes.

mod options;

use judge::record::Occupant;
use judge::{Game, Level, Seat, Step, StepRange, Steps};
use kit::people::People;
use kit::ui::{Art, dynamic};
use leptos::prelude::*;

pub use options::HeadStartOptions;

#[derive(Clone, Copy)]
pub struct HeadStarts {
    game: &'static str,
    range: StepRange,
    people: People,
}

impl HeadStarts {
    pub fn of<G: Game>(people: People) -> Self {
        Self {
            game: G::ID,
            range: G::STEPS,
            people,
        }
    }

    /// A guest's step stays with the seat.
    fn key(self, occupant: &Occupant) -> String {
        match occupant
            .name
            .as_ref()
            .and_then(|name| self.people.called(name))
        {
            Some(_) => format!("{}.step", self.game),
            None => format!("{}.step-{}", self.game, occupant.seat),
        }
    }

    /// An easy bot plays like a child, and so needs none against it.
    fn is_childlike(self, occupant: &Occupant) -> bool {
        occupant.bot == Some(Level::Easy) || self.people.is_child(occupant.name.as_deref())
    }

    fn own_step(self, occupant: &Occupant) -> Step {
        let usual = self.range.suggested * Step::from(self.is_childlike(occupant));
        let noted = self
            .people
            .player_note(occupant.name.as_deref(), &self.key(occupant));
        let step = noted.filter(|_| occupant.bot.is_none()).unwrap_or(usual);
        step.min(self.range.most)
    }

    fn set(self, occupant: &Occupant, step: Step) {
        self.people
            .set_player_note(occupant.name.as_deref(), &self.key(occupant), step);
    }

    /// How far each person's step is above the lowest at the table.
    pub fn suggest(self, occupants: &[Occupant]) -> Steps {
        let lowest = occupants.iter().map(|one| self.own_step(one)).min();
        let give = |steps: Steps, one: &Occupant| {
            steps.with(one.seat, self.own_step(one) - lowest.unwrap_or(0))
        };
        let people = occupants.iter().filter(|one| one.bot.is_none());
        people.fold(Steps::NONE, give)
    }

    /// Moves each child's step, by how she did against the grown-ups or else the other children.
    fn note_result(self, occupants: &[Occupant], winners: &[Seat]) {
        let has_grown_up = occupants.iter().any(|one| !self.is_childlike(one));
        let is_child = |one: &&Occupant| self.people.is_child(one.name.as_deref());
        for child in occupants.iter().filter(is_child) {
            let is_rival = |one: &&Occupant| {
                let is_other_child = is_child(one) && one.seat != child.seat;
                !self.is_childlike(one) || (is_other_child && !has_grown_up)
            };
            let rivals = seats_of(occupants.iter().filter(is_rival));
            if !rivals.is_empty() {
                let step = self.own_step(child);
                self.set(child, self.range.after(step, child.seat, &rivals, winners));
            }
        }
    }
}

pub(crate) fn seats_of<'a>(occupants: impl IntoIterator<Item = &'a Occupant>) -> Vec<Seat> {
    occupants.into_iter().map(|one| one.seat).collect()
}

/// `config`, with the head starts that these players are due.
pub fn evened<G: Game>(mut config: G::Config, occupants: &[Occupant], people: People) -> G::Config {
    let steps = HeadStarts::of::<G>(people).suggest(occupants);
    G::give_steps(&mut config, &seats_of(occupants), steps);
    config
}

/// Moves the children's steps after a game that was played with them, and says whether it was.
pub(crate) fn note_result<G: Game>(
    config: &G::Config,
    occupants: &[Occupant],
    winners: &[Seat],
    people: People,
) -> bool {
    let was_evened = evened::<G>(config.clone(), occupants, people) == *config;
    if was_evened {
        HeadStarts::of::<G>(people).note_result(occupants, winners);
    }
    was_evened
}

/// A present for each step.
#[component]
pub fn Gifts(step: Signal<Step>) -> impl IntoView {
    view! {
        <span class="gifts" data-head-start=move || Some(step.get().to_string())>
            {dynamic(move || (0..step.get()).map(|_| view! { <Art name="gift" /> }))}
        </span>
    }
}

#[cfg(test)]
mod tests;
