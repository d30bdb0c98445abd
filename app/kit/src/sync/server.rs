//! The server's side of syncing. Reading is apart, so that it is no upload and begins no book.

use judge::people::{SyncReply, SyncRequest};
use leptos::prelude::*;
use leptos::server_fn::codec::Json;

use crate::api::{ApiError, ErrorKind, NewBook, book};

#[server(endpoint = "read_family", input = Json)]
pub async fn read_family(request: SyncRequest) -> Result<SyncReply, ApiError> {
    if request.has_changes() {
        let message = "changes go to /api/change_family";
        return Err(ApiError::new(ErrorKind::Malformed, message));
    }
    sync(&request).await
}

#[server(endpoint = "change_family", input = Json)]
pub async fn change_family(request: SyncRequest) -> Result<SyncReply, ApiError> {
    sync(&request).await
}

async fn sync(request: &SyncRequest) -> Result<SyncReply, ApiError> {
    let (book, new_book) = (book()?, use_context::<NewBook>().is_some());
    let reply = book.sync(request).await?;
    Ok(SyncReply { new_book, ..reply })
}
