//! `tablegame link`: prints the link that makes a device one of the household's.

use std::io::{Write, stdout};

use store::Store;

use crate::access::household::{HouseholdKey, link};
use crate::addresses::{DEFAULT_ADDRESS, Listening};
use crate::cli::Database;
use crate::database;
use crate::failure::Failure;
use crate::served::Served;

#[tokio::main]
pub async fn run(database: &Database, is_new: bool) -> Result<(), Failure> {
    let location = database.existing()?;
    let failed = Failure::of(&location);
    // Not `open`, which would migrate the database under an older server that is still running.
    let store = Store::read(&location).await.map_err(failed)?;
    let served = Served::read(&store).await.map_err(failed)?;
    if database::is_public(&store).await.map_err(failed)? {
        return Err(Failure::NoHousehold);
    }
    let household_key = HouseholdKey::new(&store);
    let key = if is_new {
        household_key.replace().await
    } else {
        household_key.read_or_make().await
    };
    store.close().await;

    let (address, scheme) = (DEFAULT_ADDRESS, "http");
    let listening = served
        .as_ref()
        .map_or(Listening { address, scheme }, Served::listening);
    let url = served.and_then(|served| served.url);
    let url = url.unwrap_or_else(|| listening.likeliest_url());
    Ok(writeln!(
        stdout(),
        "{}",
        link(&url, Some(key.map_err(failed)?))
    )?)
}
