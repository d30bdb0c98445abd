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

    /// Children who play each other keep steps for that, apart from those against grown-ups.
    fn is_among_children(self, occupants: &[Occupant]) -> bool {
        let children = occupants.iter().filter(|one| self.is_child(one));
        children.count() > 1 && occupants.iter().all(|one| self.is_childlike(one))
    }

    /// Guests share this device's notes, so theirs are told apart by name, or else by seat.
    fn key(self, occupant: &Occupant, is_among_children: bool) -> String {
        let game = self.game;
        match &occupant.name {
            _ if is_among_children => format!("{game}.step-among-children"),
            Some(name) if self.people.called(name).is_some() => format!("{game}.step"),
            Some(name) => format!("{game}.step-of-{name}"),
            None => format!("{game}.step-{}", occupant.seat),
        }
    }

    fn is_child(self, occupant: &Occupant) -> bool {
        self.people.is_child(occupant.name.as_deref())
    }

    /// An easy bot plays like a child, and so needs none against it.
    fn is_childlike(self, occupant: &Occupant) -> bool {
        occupant.bot == Some(Level::Easy) || self.is_child(occupant)
    }

    fn own_step(self, occupant: &Occupant, table: &[Occupant]) -> Step {
        let usual = self.range.suggested * Step::from(self.is_childlike(occupant));
        let noted = |is_among_children| {
            let key = self.key(occupant, is_among_children);
            self.people.player_note(occupant.name.as_deref(), &key)
        };
        let noted = noted(self.is_among_children(table)).or_else(|| noted(false));
        let step = noted.filter(|_| occupant.bot.is_none()).unwrap_or(usual);
        step.min(self.range.most)
    }

    fn set(self, occupant: &Occupant, table: &[Occupant], step: Step) {
        let key = self.key(occupant, self.is_among_children(table));
        self.people
            .set_player_note(occupant.name.as_deref(), &key, step);
    }

    /// How far each person's step is above the lowest at the table.
    pub fn suggest(self, occupants: &[Occupant]) -> Steps {
        let lowest = occupants
            .iter()
            .map(|one| self.own_step(one, occupants))
            .min();
        let give = |steps: Steps, one: &Occupant| {
            steps.with(
                one.seat,
                self.own_step(one, occupants) - lowest.unwrap_or(0),
            )
        };
        let people = occupants.iter().filter(|one| one.bot.is_none());
        people.fold(Steps::NONE, give)
    }

    /// The steps that move, by how each child did against the grown-ups or else the other children.
    fn after<'a>(self, occupants: &'a [Occupant], winners: &[Seat]) -> Vec<(&'a Occupant, Step)> {
        let children = || occupants.iter().filter(|one| self.is_child(one));
        let is_among_children = self.is_among_children(occupants);
        let has_won = |one: &Occupant| winners.contains(&one.seat);
        // Either the winner or the losers move, so that the gap between them moves by one.
        let can_winner_move =
            children().any(|one| has_won(one) && self.own_step(one, occupants) > 0);
        let mut moved = Vec::new();
        for child in children() {
            let rivals = match (is_among_children, has_won(child) == can_winner_move) {
                (false, _) => seats_of(occupants.iter().filter(|one| !self.is_childlike(one))),
                (true, true) => seats_of(children().filter(|one| one.seat != child.seat)),
                (true, false) => Vec::new(),
            };
            if !rivals.is_empty() {
                let step = self.own_step(child, occupants);
                let next = self.range.after(step, child.seat, &rivals, winners);
                moved.push((child, next));
            }
        }
        moved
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
        let head_starts = HeadStarts::of::<G>(people);
        for (child, step) in head_starts.after(occupants, winners) {
            head_starts.set(child, occupants, step);
        }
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
