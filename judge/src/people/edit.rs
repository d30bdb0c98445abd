//! Changes to people. An edit carries only what was changed, so two devices can each change the same
//! person offline, and both changes hold.

use serde::{Deserialize, Serialize};

use super::Person;

/// How many edits one request may carry.
pub const MAX_EDITS: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edit {
    /// The person as the device knew them. For someone new, the defaults that it offered.
    pub before: Person,
    /// `None` removes them.
    pub after: Option<Person>,
    /// Whether the device knew nobody of that name.
    #[serde(default)]
    pub is_new: bool,
}

impl Edit {
    /// What becomes of the person, who may have changed or gone since the device knew them.
    pub fn applied_to(&self, current: Option<Person>) -> Option<Person> {
        fn change<T: Clone + PartialEq>(value: &mut T, before: &T, after: &T) {
            if before != after {
                value.clone_from(after);
            }
        }
        let (before, after) = (&self.before, self.after.as_ref()?);
        let mut person = current.unwrap_or_else(|| before.clone());
        if before.name != after.name {
            let old = std::mem::replace(&mut person.name, after.name.clone());
            person.other_names.push(old);
        }
        change(&mut person.is_child, &before.is_child, &after.is_child);
        let (face, old, new) = (&mut person.face, &before.face, &after.face);
        change(&mut face.mascot, &old.mascot, &new.mascot);
        change(&mut face.colour, &old.colour, &new.colour);
        change(&mut face.photo, &old.photo, &new.photo);
        for (key, value) in &after.notes {
            if before.note(key) != Some(*value) {
                person.set_note(key, *value);
            }
        }
        Some(person)
    }
}

/// The edits that a device has made and the book has not yet confirmed, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edits {
    list: Vec<Edit>,
    /// How many of the first have been sent, and so may be in the book already.
    sent: usize,
}

impl Edits {
    /// Joins it to the same person's unsent edit, so that the list stays short while it waits.
    pub fn add(&mut self, edit: Edit) {
        let leads_to_it = |earlier: &Edit| {
            let after = earlier.after.as_ref();
            after.is_some_and(|after| after.name == edit.before.name)
        };
        let place = self.list.iter().rposition(leads_to_it);
        let Some(place) = place.filter(|&place| place >= self.sent) else {
            return self.list.push(edit);
        };
        let earlier = &mut self.list[place];
        earlier.after = edit.applied_to(earlier.after.take());
        // The book may have someone else of a name that was used here only for a moment.
        match &earlier.after {
            Some(after) if earlier.is_new => earlier.before.name.clone_from(&after.name),
            None if earlier.is_new => drop(self.list.remove(place)),
            _ => {}
        }
    }

    /// The next few to send.
    pub fn next(&self) -> &[Edit] {
        &self.list[..self.list.len().min(MAX_EDITS)]
    }

    pub fn note_sent(&mut self) {
        self.sent = self.next().len();
    }

    pub fn confirm(&mut self, edit: &Edit) {
        if let Some(place) = self.list.iter().take(self.sent).position(|own| own == edit) {
            self.list.remove(place);
            self.sent -= 1;
        }
    }

    /// The book's people, as they will be once it has these edits.
    pub fn applied_to(&self, mut people: Vec<Person>) -> Vec<Person> {
        for edit in &self.list {
            let is_theirs = |person: &Person| person.is_called(&edit.before.name);
            let place = people.iter().position(is_theirs);
            if let Some(person) = edit.applied_to(place.map(|place| people.remove(place))) {
                people.insert(place.unwrap_or(people.len()), person);
            }
        }
        people
    }
}
