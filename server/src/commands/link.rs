//! `tablegame link`: prints the link that makes a device one of the household's.

use std::io::{Write, stdout};

use store::Store;

use crate::access::household::{HouseholdKey, link};
use crate::addresses::{DEFAULT_ADDRESS, Listening};
use crate::database::{self, DatabaseOptions};
use crate::error::CommandError;
use crate::server_info::ServerInfo;

#[tokio::main]
pub async fn run(database: &DatabaseOptions, is_new: bool) -> Result<(), CommandError> {
    let location = database.existing()?;
    let failed = CommandError::in_database(&location);
    // Not `open`, which would migrate the database under an older server that is still running.
    let store = Store::read(&location).await.map_err(failed)?;
    let info = ServerInfo::read(&store).await.map_err(failed)?;
    if database::is_public(&store).await.map_err(failed)? {
        return Err(CommandError::NoHousehold);
    }
    let household_key = HouseholdKey::new(&store);
    let key = if is_new {
        household_key.replace().await
    } else {
        household_key.read_or_make().await
    };
    store.close().await;

    let (address, scheme) = (DEFAULT_ADDRESS, "http");
    let listening = info
        .as_ref()
        .map_or(Listening { address, scheme }, ServerInfo::listening);
    let url = info.and_then(|info| info.url);
    let url = url.unwrap_or_else(|| listening.likeliest_url());
    Ok(writeln!(
        stdout(),
        "{}",
        link(&url, Some(key.map_err(failed)?))
    )?)
}
