//! One time of syncing: a request for each changed save, and what to do with each reply.

use std::pin::pin;

use futures::future::{Either, select};
use judge::people::{Save, SyncReply, SyncRequest};
use judge::record::RecordId;
use leptos::prelude::*;

use super::{HAS_BOOK, SAVES_CHANGED};
use crate::device::{self, network, storage};
use crate::people::People;
use crate::saves::{SaveKey, StoredSave, random_id};

const TIMEOUT_MS: u32 = 20_000;
/// Keeps a request with photos well under the size limit.
const EDITS_AT_ONCE: usize = 10;
const MOST_REQUESTS: usize = 100;
/// Other devices' saves must leave room for this one's own games.
const SPARE_BYTES: usize = 500_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    InStep,
    /// Something that the book lacks could not be sent.
    Failed,
    /// There is no use in trying again until something changes.
    Postponed,
}

pub async fn run(people: People) -> Outcome {
    let mut tried: Vec<RecordId> = Vec::new();
    let (mut has_new_key, mut outcome) = (false, Outcome::InStep);
    for _ in 0..MOST_REQUESTS {
        let (request, key) = gather(people, &tried);
        let failure = if request.has_changes() {
            Outcome::Failed
        } else {
            Outcome::Postponed
        };
        match has_book().await {
            Some(true) => {}
            Some(false) => return drop_ended_saves(),
            None => return failure,
        }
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
            if std::mem::replace(&mut has_new_key, true) {
                return Outcome::Postponed;
            }
            continue;
        }
        tried.extend(sent);
        let has_more_edits = request.edits.len() == EDITS_AT_ONCE && reply.refused_edits.is_empty();
        let has_changed_saves = take_saves(&request, key, &reply);
        take_family(people, &request, reply);
        if has_changed_saves {
            SAVES_CHANGED.with(ArcTrigger::notify);
        } else if !has_more_edits && gather(people, &tried).1.is_none() {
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
        edits: family.edits.0.iter().take(EDITS_AT_ONCE).cloned().collect(),
        last_game: family.is_last_game_unsent.then_some(family.last_game),
        fingerprint: family.fingerprint.clone(),
        ..SyncRequest::default()
    };
    let mut key = None;
    for stored in StoredSave::all() {
        let save = &stored.save;
        request.known_saves.push((save.id, stored.base));
        // The save of someone who has been removed or erased stays on this device.
        let has_owner = || untrack(|| people.called(&save.owner)).is_some();
        if stored.is_unsent() && !tried.contains(&save.id) && (save.value.is_none() || has_owner())
        {
            (key, request.save) = (Some(SaveKey(stored.key)), Some(stored.save));
        }
    }
    (request, key)
}

/// Asks first, since the book itself would answer a guest with an error.
async fn has_book() -> Option<bool> {
    if !HAS_BOOK.get() {
        let membership = post("/api/door", "{}").await?;
        HAS_BOOK.set(matches!(
            membership.trim_matches('"'),
            "member" | "no_household" | "shut_out"
        ));
    }
    Some(HAS_BOOK.get())
}

/// By hand, since a server function's own client would add to every first visit.
async fn send(request: &SyncRequest) -> Option<SyncReply> {
    let body = format!(r#"{{"request":{}}}"#, serde_json::to_string(request).ok()?);
    let reply = if request.has_changes() {
        let _turn = network::turn_to_upload().await;
        post("/api/change_family", &body).await
    } else {
        post("/api/read_family", &body).await
    };
    // The household may have a new link.
    HAS_BOOK.set(reply.is_some());
    serde_json::from_str(&reply?).ok()
}

async fn post(path: &str, body: &str) -> Option<String> {
    let asking = pin!(async {
        let response = network::post(path, body).await?;
        let text = response.text().await.ok();
        text.filter(|_| response.ok())
    });
    match select(asking, pin!(device::sleep(TIMEOUT_MS))).await {
        Either::Left((text, _)) => text,
        Either::Right(_) => None,
    }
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

fn take_family(people: People, request: &SyncRequest, reply: SyncReply) {
    people.change_family(|family| {
        for (place, edit) in (0..).zip(&request.edits) {
            if !reply.refused_edits.contains(&place) {
                family.edits.confirm(edit);
            }
        }
        if let Some(people) = reply.people {
            (family.people, family.fingerprint) = (people, reply.fingerprint);
        }
        if !family.is_last_game_unsent || request.last_game == Some(family.last_game) {
            (family.last_game, family.is_last_game_unsent) = (reply.last_game, false);
        }
    });
}

/// Says whether the book has changed any save here.
fn take_saves(request: &SyncRequest, key: Option<SaveKey>, reply: &SyncReply) -> bool {
    if let Some((sent, stored)) = request.save.as_ref().zip(key.and_then(SaveKey::stored))
        && stored.save.id == sent.id
    {
        settle(stored, sent.revision, reply.is_conflict);
    }
    let mut has_changed = reply.is_conflict;
    for id in &reply.missing_saves {
        if let Some(stored) = find(*id) {
            has_changed |= StoredSave { base: 0, ..stored }.write();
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
        None => return false,
    };
    let adopted = StoredSave {
        key,
        base: save.revision,
        holder: random_id(),
        save: save.clone(),
    };
    adopted.write()
}

fn find(id: RecordId) -> Option<StoredSave> {
    let mut all = StoredSave::all().into_iter();
    all.find(|stored| stored.save.id == id)
}
