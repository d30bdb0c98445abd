//! How quick each player is, and the head starts that follow. A person's drill and their own head
//! start are among their notes, and so go with them to any device. The rest stays on this one.

use judge::halli::timing::MAX_DELAY;
use judge::halli::{Config, Halli, Outcome, SEATS, head_start, typical_time};
use judge::people::Person;
use judge::record::Occupant;
use judge::{Game, Millis, Record};
use kit::people::People;
use kit::saved::{Saved, Versioned};
use leptos::prelude::untrack;
use play::head_starts::evened;
use serde::{Deserialize, Serialize};

const KEY: &str = "halli.speeds";
const MOST_GROUPS: usize = 20;
const TYPICAL_NOTE: &str = "halli.typical";
const BEST_NOTE: &str = "halli.best";
const DELAY_NOTE: &str = "halli.delay";
const FOLLOWS_NOTE: &str = "halli.follows";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Speeds {
    /// For each person, their latest drill's typical time and the best of all their drills.
    drills: Vec<(String, Millis, Millis)>,
    /// For each group that has played, the delay that its latest game gave each member.
    tuned: Vec<Vec<(String, Millis)>>,
    #[serde(skip)]
    people: Vec<Person>,
}

/// The head start that was last set for this person by hand.
pub fn delay_of(occupant: &Occupant, people: People) -> Option<Millis> {
    let delay = people.called(occupant.name.as_ref()?)?.note(DELAY_NOTE)?;
    Some(delay.min(MAX_DELAY))
}

/// `None` says that the suggestion is followed instead.
pub fn note_delay(occupant: &Occupant, delay: Option<Millis>, people: People) {
    if let Some(name) = &occupant.name {
        people.set_note(name, DELAY_NOTE, delay.unwrap_or(0));
        people.set_note(name, FOLLOWS_NOTE, delay.is_none().into());
    }
}

/// A child gets the suggestion unasked, except while her head start is set by hand.
pub fn is_suggested_for(occupant: &Occupant, people: People) -> bool {
    let person = occupant.name.as_ref().and_then(|name| people.called(name));
    person.is_some_and(|person| {
        person.is_child
            && (person.note(DELAY_NOTE).is_none() || person.note(FOLLOWS_NOTE) == Some(1))
    })
}

/// Head starts by the drills, or for a child who is seated, by her step until everyone has drilled.
pub fn suggestion(occupants: &[Occupant], people: People) -> Option<[Millis; 4]> {
    let speeds = Speeds::load(people);
    let has_child = occupants
        .iter()
        .any(|one| people.is_child(one.name.as_deref()));
    if has_child && occupants.iter().any(|one| speeds.time_of(one).is_none()) {
        Some(evened::<Halli>(Config::default(), occupants, people).delays)
    } else {
        speeds.suggest(occupants)
    }
}

/// Someone with no name is known by their seat.
fn who(occupant: &Occupant) -> String {
    match (&occupant.name, occupant.bot) {
        (_, Some(level)) => format!("{} {}", level.id(), occupant.seat),
        (Some(name), None) => format!("name {}", name.to_ascii_lowercase()),
        (None, None) => format!("seat {}", occupant.seat),
    }
}

impl Versioned for Speeds {
    const FORMAT: u32 = 1;
}

impl Speeds {
    pub fn load(people: People) -> Self {
        Self {
            people: untrack(|| people.all()),
            ..Saved::at(KEY).get().unwrap_or_default()
        }
    }

    pub fn save(&self) {
        Saved::at(KEY).write(self);
    }

    /// A person's typical time and their best, if they have done the drill.
    pub fn drill_of(&self, occupant: &Occupant) -> Option<(Millis, Millis)> {
        let noted = || {
            let name = occupant.name.as_ref()?;
            let person = self.people.iter().find(|person| person.is_called(name))?;
            person.note(TYPICAL_NOTE).zip(person.note(BEST_NOTE))
        };
        let who = who(occupant);
        let found = self.drills.iter().find(|(person, ..)| *person == who);
        noted().or(found.map(|&(_, typical, best)| (typical, best)))
    }

    pub fn time_of(&self, occupant: &Occupant) -> Option<Millis> {
        let drilled = || Some(self.drill_of(occupant)?.0);
        occupant.bot.map(typical_time).or_else(drilled)
    }

    /// Notes a drill, which replaces what this person's earlier games have suggested.
    pub fn note_drill(
        &mut self,
        occupant: &Occupant,
        typical: Millis,
        best: Millis,
        people: People,
    ) {
        let best = self
            .drill_of(occupant)
            .map_or(best, |(_, old)| old.min(best));
        let who = who(occupant);
        self.drills.retain(|(person, ..)| *person != who);
        self.tuned
            .retain(|group| group.iter().all(|(person, _)| *person != who));
        let name = occupant.name.as_deref().unwrap_or_default();
        if !(people.set_note(name, TYPICAL_NOTE, typical) && people.set_note(name, BEST_NOTE, best))
        {
            self.drills.push((who, typical, best));
        }
    }

    /// Head starts from the latest game that the same people played, or else from their drills.
    pub fn suggest(&self, occupants: &[Occupant]) -> Option<[Millis; 4]> {
        let mut groups = self.tuned.iter();
        let tuned = groups.find_map(|group| delays_for(group, occupants));
        let times = SEATS
            .map(|seat| self.time_of(occupants.iter().find(|occupant| occupant.seat == seat)?));
        let is_known = times.iter().flatten().count() >= 2;
        tuned.or_else(|| is_known.then(|| head_start::suggest(times)))
    }

    pub fn note_game(&mut self, record: &Record<Halli>, outcome: &Outcome) {
        // A level game says nothing of a head start, unless level was the suggestion.
        let was_a_trial =
            Halli::gives_head_starts(&record.config) || self.suggest(&record.seats) == Some([0; 4]);
        if was_a_trial {
            let delays = head_start::adjust(record.config.delays, outcome);
            let member = |occupant: &Occupant| (who(occupant), delays[occupant.seat.index()]);
            self.tuned
                .retain(|group| delays_for(group, &record.seats).is_none());
            self.tuned
                .insert(0, record.seats.iter().map(member).collect());
            self.tuned.truncate(MOST_GROUPS);
        }
    }
}

/// The group's delays by seat, if `occupants` are that very group.
fn delays_for(group: &[(String, Millis)], occupants: &[Occupant]) -> Option<[Millis; 4]> {
    let mut delays = [0; 4];
    for occupant in occupants {
        let (_, delay) = group.iter().find(|(person, _)| *person == who(occupant))?;
        *delays.get_mut(occupant.seat.index())? = *delay;
    }
    (group.len() == occupants.len()).then_some(delays)
}

#[cfg(test)]
mod tests {
    use judge::{Level, Seat};

    use super::*;

    #[test]
    fn a_suggestion_needs_two_times_and_follows_people_to_other_seats() {
        let (mum, child) = (
            Occupant::new(Seat(1), "Mum"),
            Occupant::new(Seat(3), "하늘"),
        );
        let page = leptos::prelude::Owner::new();
        page.set();
        let (mut speeds, people) = (Speeds::default(), People::default());
        speeds.note_drill(&mum, 700, 500, people);
        assert_eq!(speeds.suggest(&[mum.clone(), child.clone()]), None);
        speeds.note_drill(&child, 2_000, 900, people);
        speeds.note_drill(&mum, 600, 550, people);
        assert_eq!(speeds.drill_of(&mum), Some((600, 500)));
        let moved = [
            Occupant::bot(Seat(1), Level::Hard),
            child,
            Occupant::new(Seat(4), "mum"),
        ];
        assert_eq!(speeds.suggest(&moved), Some([1_000, 0, 0, 1_300]));
    }
}
