//! Starting and stopping the server.

use std::io::ErrorKind;
use std::time::Duration;

use axum::serve::ListenerExt;
use store::{Location, Store};
use tokio::net::TcpListener;

use crate::cli::ServeOptions;
use crate::failure::Failure;
use crate::{banner, routes};

/// How long requests in progress may take once the server is asked to stop.
const GRACE: Duration = Duration::from_secs(3);

#[tokio::main]
pub async fn run(options: ServeOptions) -> Result<(), Failure> {
    let listener = listen(options.addr).await?;
    let location = options.database.map_or_else(default_location, Ok)?;
    let store = match Store::open(&location).await {
        Ok(store) => store,
        Err(error) => return Err(Failure::Database(location, Box::new(error))),
    };
    banner::print(listener.local_addr()?, &location);

    let listener = listener.tap_io(|stream| {
        // Without it a small reply can wait for an acknowledgement; failing to set it costs no more.
        let _ = stream.set_nodelay(true);
    });
    let server = axum::serve(listener, routes::router(store.clone()));
    let grace_ends = async {
        stop_requested().await;
        tokio::time::sleep(GRACE).await;
    };
    tokio::select! {
        outcome = server.with_graceful_shutdown(stop_requested()) => outcome?,
        () = grace_ends => {}
    }
    store.close().await;
    Ok(())
}

async fn listen(addr: String) -> Result<TcpListener, Failure> {
    match TcpListener::bind(&addr).await {
        Ok(listener) => Ok(listener),
        Err(error) if error.kind() == ErrorKind::AddrInUse => Err(Failure::PortTaken(addr)),
        Err(error) => Err(Failure::Listen(addr, error)),
    }
}

fn default_location() -> Result<Location, Failure> {
    let folders = directories::BaseDirs::new().ok_or(Failure::NoDataFolder)?;
    let folder = folders.data_local_dir().join("tablegame");
    Ok(Location::Sqlite(folder.join("tablegame.db")))
}

/// Ctrl+C, or the system's own request to stop.
async fn stop_requested() {
    #[cfg(unix)]
    let system = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate());
    #[cfg(windows)]
    let system = tokio::signal::windows::ctrl_close();

    tokio::select! {
        Ok(()) = tokio::signal::ctrl_c() => {}
        Some(()) = async { system.ok()?.recv().await } => {}
        else => std::future::pending().await,
    }
}
