//! Bringing a device and its book into step: the people, their saves, and the last game's time.

use std::collections::HashMap;

use judge::people::{Arrival, LastGame, MAX_EDITS, SyncReply, SyncRequest};
use sha2::{Digest, Sha256};

use crate::{Book, Edit, Result, StoreError};

/// A request reads no further save after this much. The device asks again for the rest.
const REPLY_BYTES: usize = 1_000_000;
/// More saves than a browser has room for.
const MOST_KNOWN_SAVES: usize = 1_000;

impl Book {
    /// Takes what a device has changed, and answers with what it lacks. It is safe to repeat.
    pub async fn sync(&self, request: &SyncRequest) -> Result<SyncReply> {
        if request.known_saves.len() > MOST_KNOWN_SAVES
            || request.edits.len() > MAX_EDITS
            || request.save.as_ref().is_some_and(|save| !save.is_valid())
        {
            return Err(StoreError::BadSync);
        }
        let known = request.known_saves.iter();
        let mut known: HashMap<_, _> = known.map(|&(id, revision)| (id, revision)).collect();
        let mut reply = SyncReply::default();
        if request.has_changes() {
            let mut edit = Edit::begin(self).await?;
            for change in &request.edits {
                edit.change_person(change).await?;
            }
            if let Some(last_game) = request.last_game {
                edit.set_last_game(last_game).await?;
            }
            if let Some(save) = &request.save {
                let base = known.get(&save.id).copied().unwrap_or(0);
                reply.is_conflict = edit.receive_save(save, base).await? == Arrival::Conflicting;
                if !reply.is_conflict {
                    known.insert(save.id, save.revision);
                }
            }
            edit.commit().await?;
        }

        let people = self.people().await?;
        reply.fingerprint = hex::encode(&Sha256::digest(serde_json::to_vec(&people)?)[..8]);
        reply.people = (reply.fingerprint != request.fingerprint).then_some(people);
        let (last_game, born_at) = self.last_game_and_birth().await?;
        (reply.last_game, reply.born_at) = (last_game, self.is_household().then_some(born_at));

        let mut unfinished: HashMap<_, _> = self.save_revisions().await?.into_iter().collect();
        let mut wanted = Vec::new();
        for (id, revision) in known {
            if unfinished.remove(&id.to_string()) != Some(revision.into()) {
                wanted.push((id.to_string(), Some((id, revision))));
            }
        }
        wanted.extend(unfinished.into_keys().map(|id| (id, None)));
        let mut bytes = 0;
        for (id, known) in wanted {
            let copy = self.save(&id).await?;
            let value = copy.as_ref().and_then(|copy| copy.value.as_ref());
            bytes += value.map_or(0, |value| value.text().len());
            match (copy, known) {
                (Some(copy), _) if known.is_none_or(|known| copy.revision > known.1) => {
                    reply.saves.push(copy);
                }
                (Some(copy), Some((_, revision))) if copy.revision == revision => {}
                // The database is new, or has been restored from an earlier copy.
                (_, Some((id, 1..))) => reply.missing_saves.push(id),
                _ => {}
            }
            if bytes >= REPLY_BYTES {
                break;
            }
        }
        Ok(reply)
    }

    async fn last_game_and_birth(&self) -> Result<(LastGame, i64)> {
        let query = sqlx::query_as("SELECT last_game, born_at FROM books WHERE id = $1");
        let row: Option<(String, i64)> = query.bind(&self.id).fetch_optional(&self.pool).await?;
        let (json, born_at) = row.unwrap_or_default();
        Ok((serde_json::from_str(&json).unwrap_or_default(), born_at))
    }
}

impl Edit {
    async fn set_last_game(&mut self, last_game: LastGame) -> Result<()> {
        let query = sqlx::query("UPDATE books SET last_game = $2 WHERE id = $1");
        let query = query.bind(self.book.clone());
        let query = query.bind(serde_json::to_string(&last_game)?);
        query.execute(self.connection()).await?;
        Ok(())
    }
}
