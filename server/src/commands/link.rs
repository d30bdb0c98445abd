//! `tablegame link`: prints the link that makes a device one of the household's.

use std::io::{Write, stdout};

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
    let store = database::open(&location).await?;
    let served = Served::read(&store).await.map_err(failed)?;
    if served.as_ref().is_some_and(|served| served.is_public) {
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
    Ok(writeln!(stdout(), "{}", link(&url, key.map_err(failed)?))?)
}
