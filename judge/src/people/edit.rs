//! Changes to people. An edit carries only what was changed, so two devices can each change the same
//! person offline, and both changes hold.

use serde::{Deserialize, Serialize};

use super::Person;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edit {
    /// The person as the device knew them. For someone new, the defaults that it offered.
    pub before: Person,
    /// `None` removes them.
    pub after: Option<Person>,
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
pub struct Edits(pub Vec<Edit>);

impl Edits {
    /// Joins it to the same person's waiting edit, so that the list stays short while it waits.
    pub fn add(&mut self, edit: Edit) {
        let leads_to_it = |earlier: &&mut Edit| {
            let after = earlier.after.as_ref();
            after.is_some_and(|after| after.name == edit.before.name)
        };
        match self.0.iter_mut().rev().find(leads_to_it) {
            Some(earlier) => earlier.after = edit.applied_to(earlier.after.take()),
            None => self.0.push(edit),
        }
    }

    /// Forgets an edit that the book has taken, but for whatever has been joined to it since.
    pub fn confirm(&mut self, sent: &Edit) {
        let Some(place) = self.0.iter().position(|edit| edit.before == sent.before) else {
            return;
        };
        if self.0[place] == *sent {
            self.0.remove(place);
        } else if let Some(after) = &sent.after {
            self.0[place].before = after.clone();
        }
    }

    /// The book's people, as they will be once it has these edits.
    pub fn applied_to(&self, mut people: Vec<Person>) -> Vec<Person> {
        for edit in &self.0 {
            let is_theirs = |person: &Person| person.is_called(&edit.before.name);
            let place = people.iter().position(is_theirs);
            if let Some(person) = edit.applied_to(place.map(|place| people.remove(place))) {
                people.insert(place.unwrap_or(people.len()), person);
            }
        }
        people
    }
}
