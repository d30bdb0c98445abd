//! One time of syncing: a request for each changed save, and what to do with each reply.

use std::cell::{Cell, RefCell};

use judge::people::{Edit, Save, SyncReply, SyncRequest};
use judge::record::RecordId;
use leptos::prelude::*;

use super::SAVES_CHANGED;
use crate::device::{network, storage};
use crate::people::People;
use crate::saves::{Holder, SaveKey, StoredSave, random_id};

const MOST_REQUESTS: usize = 100;
/// Other devices' saves must leave room for this one's own games.
const SPARE_BYTES: usize = 500_000;

thread_local! {
    /// Whether the server has told this page that it has a book to use.
    static HAS_BOOK: Cell<bool> = const { Cell::new(false) };
    /// How many books this page has begun. A second means that the browser keeps no cookies.
    static BOOKS_BEGUN: Cell<u8> = const { Cell::new(0) };
    /// The saves that there was no room for, so that this page does not fetch them again.
    static DECLINED: RefCell<Vec<(RecordId, u32)>> = const { RefCell::new(Vec::new()) };
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    InStep,
    /// Something that the book lacks could not be sent.
    Failed,
    /// There is no use in trying again until something changes.
    Postponed,
}

pub async fn run(people: People) -> Outcome {
    let (mut tried, mut outcome) = (Vec::new(), Outcome::InStep);
    for _ in 0..MOST_REQUESTS {
        let has_book = has_book().await;
        let (request, key) = gather(people, &tried);
        let failure = if request.has_changes() {
            Outcome::Failed
        } else {
            Outcome::Postponed
        };
        match has_book {
            Some(true) if BOOKS_BEGUN.get() < 2 => {}
            Some(_) => return drop_ended_saves(),
            None => return failure,
        }
        people.change_family(|family| family.edits.note_sent());
        let sent = request.save.as_ref().map(|save| save.id);
        let Some(reply) = send(&request).await else {
            // One save that the book has no room for must not hold up the rest.
            if sent.is_some() && !network::is_in_doubt() {
                tried.extend(sent);
                outcome = failure;
                continue;
            }
            return failure;
        };
        // A change is safe only once a new book's key has come back, so it goes once more.
        if reply.new_book && request.has_changes() {
            BOOKS_BEGUN.set(BOOKS_BEGUN.get() + 1);
            continue;
        }
        tried.extend(sent);
        take_family(people, &request, &reply);
        if take_saves(people, &request, key, &reply) {
            SAVES_CHANGED.with(ArcTrigger::notify);
        } else if !gather(people, &tried).0.has_changes() {
            break;
        }
    }
    outcome
}

/// The next request, and where its save is.
fn gather(people: People, tried: &[RecordId]) -> (SyncRequest, Option<SaveKey>) {
    people.refresh();
    let family = people.family.read_untracked();
    let mut request = SyncRequest {
        edits: family.edits.next().to_vec(),
        last_game: family.is_last_game_unsent.then_some(family.last_game),
        fingerprint: family.fingerprint.clone(),
        save: None,
        known_saves: DECLINED.with_borrow(Vec::clone),
    };
    let mut key = None;
    for stored in StoredSave::all() {
        let save = &stored.save;
        request.known_saves.push((save.id, stored.base));
        // The save of someone who has been removed or erased stays on this device.
        if stored.is_unsent()
            && !tried.contains(&save.id)
            && (save.value.is_none() || has_owner(save, people))
        {
            (key, request.save) = (Some(SaveKey(stored.key)), Some(stored.save));
        }
    }
    (request, key)
}

fn has_owner(save: &Save, people: People) -> bool {
    untrack(|| people.called(&save.owner)).is_some()
}

/// Asks first, since the book itself would answer a guest with an error.
pub async fn has_book() -> Option<bool> {
    if !HAS_BOOK.get() {
        let membership = call("/api/door", "{}").await?;
        HAS_BOOK.set(matches!(
            membership.trim_matches('"'),
            "member" | "no_household" | "shut_out"
        ));
    }
    Some(HAS_BOOK.get())
}

async fn send(request: &SyncRequest) -> Option<SyncReply> {
    let json = serde_json::to_string(request).ok()?;
    let (path, _turn) = if request.has_changes() {
        ("/api/change_family", Some(network::turn_to_upload().await))
    } else {
        ("/api/read_family", None)
    };
    let reply = call(path, &json).await;
    // The household may have a new link.
    HAS_BOOK.set(reply.is_some());
    serde_json::from_str(&reply?).ok()
}

async fn call(path: &str, request: &str) -> Option<String> {
    let (is_ok, text) = network::call(path, "request", request).await?;
    is_ok.then_some(text)
}

/// A guest has no book to tell that a save has ended.
fn drop_ended_saves() -> Outcome {
    for stored in StoredSave::all() {
        if stored.save.value.is_none() && stored.base == 0 {
            stored.remove();
        }
    }
    Outcome::Postponed
}

fn take_family(people: People, request: &SyncRequest, reply: &SyncReply) {
    people.change_family(|family| {
        for edit in &request.edits {
            family.edits.confirm(edit);
        }
        let born_at = reply.born_at.unwrap_or(0);
        let was_lost =
            std::mem::replace(&mut family.born_at, born_at) != born_at && reply.born_at.is_some();
        if let Some(theirs) = &reply.people {
            family.fingerprint.clone_from(&reply.fingerprint);
            for person in std::mem::replace(&mut family.people, theirs.clone()) {
                if was_lost && !theirs.iter().any(|known| known.is_called(&person.name)) {
                    let (before, after) = (person.clone(), Some(person));
                    family.edits.add(Edit {
                        before,
                        after,
                        is_new: true,
                    });
                }
            }
        }
        if !family.is_last_game_unsent || request.last_game == Some(family.last_game) {
            (family.last_game, family.is_last_game_unsent) = (reply.last_game, false);
        }
    });
}

/// Says whether the book has changed any save here.
fn take_saves(
    people: People,
    request: &SyncRequest,
    key: Option<SaveKey>,
    reply: &SyncReply,
) -> bool {
    if let Some((sent, stored)) = request.save.as_ref().zip(key.and_then(SaveKey::stored))
        && stored.save.id == sent.id
    {
        settle(stored, sent.revision, reply.is_conflict);
    }
    let mut has_changed = reply.is_conflict;
    for id in &reply.missing_saves {
        match find(*id) {
            // Its book was erased, or is no longer this device's.
            Some(stored) if !stored.is_unsent() && !has_owner(&stored.save, people) => {
                stored.remove();
                has_changed = true;
            }
            Some(stored) => has_changed |= StoredSave { base: 0, ..stored }.write(),
            None => {}
        }
    }
    for save in &reply.saves {
        has_changed |= adopt(save);
    }
    has_changed
}

/// Notes what the book made of a save. One that conflicts lives on beside the book's, as a new one.
fn settle(mut stored: StoredSave, sent_revision: u32, is_conflict: bool) {
    if is_conflict {
        (stored.save.id, stored.base) = (random_id(), 0);
    } else {
        stored.base = stored.base.max(sent_revision);
    }
    if stored.save.value.is_none() && (is_conflict || !stored.is_unsent()) {
        stored.remove();
    } else {
        stored.write();
    }
}

/// Takes the book's copy of a save, unless this device has changes of its own to send first.
fn adopt(save: &Save) -> bool {
    let key = match find(save.id) {
        Some(own) if own.is_unsent() || own.base >= save.revision => return false,
        Some(own) if save.value.is_none() => {
            own.remove();
            return true;
        }
        Some(own) => own.key,
        None if save.value.is_some() && storage::has_room(SPARE_BYTES) => random_id(),
        None => {
            DECLINED.with_borrow_mut(|declined| {
                declined.retain(|&(id, _)| id != save.id);
                declined.push((save.id, save.revision));
            });
            return false;
        }
    };
    let adopted = StoredSave {
        key,
        base: save.revision,
        save: save.clone(),
    };
    let is_kept = adopted.write();
    if is_kept {
        SaveKey(key).holder().write(&Holder::new_table());
    }
    is_kept
}

fn find(id: RecordId) -> Option<StoredSave> {
    let mut all = StoredSave::all().into_iter();
    all.find(|stored| stored.save.id == id)
}
