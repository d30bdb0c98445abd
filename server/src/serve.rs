//! Starting and stopping the server.

use std::io::ErrorKind;
use std::net::{SocketAddr, TcpListener};
use std::time::Duration;

use axum::Router;
use axum_server::Handle;
use store::{Cause, Copies, Location, ServerLock, Store, StoreError};
use tokio::time::sleep;

use crate::access::household::{self, HouseholdKey};
use crate::addresses::Listening;
use crate::chat::Chat;
use crate::cli::ServeOptions;
use crate::deployment::Deployment;
use crate::error::CommandError;
use crate::limits::Limits;
use crate::listener::accept;
use crate::logging::Format;
use crate::rooms::Rooms;
use crate::server_info::ServerInfo;
use crate::state::AppState;
use crate::tunnel::{Keeper, Patience};
use crate::upkeep::Upkeep;
use crate::{banner, desktop, recovery, routes, tls};

const LOCK_TRIES: u32 = 10;
const RENEW_LOCK_EVERY: Duration = Duration::from_secs(2);
/// How long requests in progress may take once the server is asked to stop.
const GRACE: Duration = Duration::from_secs(3);
/// Connections waiting to be accepted. After a restart, every device comes back at once.
const BACKLOG: i32 = 4096;

#[tokio::main]
pub async fn run(options: ServeOptions) -> Result<(), CommandError> {
    let tls = match options.tls_cert.zip(options.tls_key) {
        Some((certificate, key)) => Some(tls::load(certificate, key).await?),
        None => None,
    };
    let chat = Chat::new(&options.chat)?;
    let opens_browser = options.open || desktop::was_double_clicked();
    let location = options.database.location()?;
    let failed = CommandError::in_database(&location);
    let Some(lock) = take_lock(&location).await.map_err(failed)? else {
        return defer_to_running_server(&location, opens_browser).await;
    };
    let listener = listen(options.addr)?;
    let deployment = match options.public_url {
        Some(url) => Deployment::Public(url),
        None => Deployment::Household(options.home_url),
    };
    let listening = Listening {
        address: listener.local_addr()?,
        scheme: if tls.is_some() { "https" } else { "http" },
    };
    let state = match open(&location, listening, deployment, options.limits, chat).await {
        Ok(state) => state,
        Err(error) => return Err(explain(&location, error).await),
    };
    let store = state.store.with_quota(None);

    let handle = Handle::new();
    let stopping = tokio::spawn(stop_when_asked(handle.clone(), state.rooms.clone(), lock));
    let version = env!("CARGO_PKG_VERSION");
    tracing::info!(address = %listening.address, database = %location, version, "listening");
    let key = state.auth.key_for_links().await;
    if options.log_format == Format::Text {
        banner::print(store.location(), &state.urls, key);
    }
    let database_health = state.database_health.clone();
    // After the greeting, which would push any warning off the screen.
    let upkeep = Upkeep::start(store.clone(), database_health.clone()).await;
    if opens_browser {
        desktop::open_browser(&household::link(&listening.own_url(), key));
    }

    let site = routes::router(state.clone());
    tokio::select! {
        outcome = accept(listener, tls, handle, site.clone(), state.limits.timeout()) => outcome?,
        () = tunnel_keeper(&state, site).run() => {}
    }
    drop(upkeep);
    let stopped = stopping.await.map_err(|_| CommandError::RoomsUnsaved)?;
    let _lock = stopped?;
    store.close().await;
    // So that the rescued copy has the games that were played since it was made.
    if let Some(copies) = Copies::of(&location).filter(|_| database_health.is_damaged()) {
        copies.rescue().await.map_err(failed)?;
    }
    tracing::info!("stopped");
    Ok(())
}

async fn open(
    location: &Location,
    listening: Listening,
    deployment: Deployment,
    limits: Limits,
    chat: Chat,
) -> Result<AppState, StoreError> {
    let set_aside = Copies::of(location).map(|copies| copies.set_aside_if_lost());
    let set_aside = set_aside.transpose()?.unwrap_or_default();
    let store = Store::open(location).await?;
    if !set_aside.is_empty() {
        recovery::note_loss(&store, &set_aside).await?;
    }
    // This also finds out now, and not after a game, if the database is read-only.
    ServerInfo::new(listening, &deployment)
        .write(&store)
        .await?;
    AppState::new(&store, listening, deployment, limits, chat).await
}

/// Says why the database cannot be served. One that is damaged is first rescued as far as it can
/// be.
async fn explain(location: &Location, error: StoreError) -> CommandError {
    if error.cause() == Some(Cause::Damaged)
        && let Some(copies) = Copies::of(location)
        && let Ok(Some(damage)) = copies.rescue().await
    {
        return CommandError::NeedsRepair(location.clone(), Box::new(damage));
    }
    CommandError::in_database(location)(error)
}

/// The task that opens the tunnel when a parent asks for it.
pub fn tunnel_keeper(state: &AppState, site: Router) -> Keeper {
    let rooms = state.rooms.clone();
    Keeper {
        tunnel: state.tunnel.clone(),
        site,
        is_needed: Box::new(move || rooms.has_joinable()),
        request_timeout: state.limits.timeout(),
        patience: Patience::USUAL,
    }
}

/// Tries a few times to take the database's lock, since PostgreSQL takes a moment to notice that
/// the last server has gone.
async fn take_lock(location: &Location) -> Result<Option<ServerLock>, StoreError> {
    for _ in 0..LOCK_TRIES {
        if let Some(lock) = ServerLock::take(location).await? {
            return Ok(Some(lock));
        }
        sleep(Duration::from_millis(100)).await;
    }
    Ok(None)
}

/// Someone who starts TableGame again with a double click only wants to see it.
async fn defer_to_running_server(
    location: &Location,
    opens_browser: bool,
) -> Result<(), CommandError> {
    let find = async {
        let store = Store::read(location).await.ok()?;
        let info = ServerInfo::read(&store).await.ok()??;
        let key = HouseholdKey::new(&store).read().await.ok()?;
        Some((info.listening(), key.filter(|_| !info.is_public)))
    };
    match find.await {
        Some((listening, key)) if opens_browser => {
            desktop::open_browser(&household::link(&listening.own_url(), key));
            Ok(())
        }
        found => {
            let url = found.map(|(listening, _)| listening.own_url());
            Err(CommandError::AlreadyServed(location.clone(), url))
        }
    }
}

fn listen(addr: String) -> Result<TcpListener, CommandError> {
    let listener = match TcpListener::bind(&addr) {
        Ok(listener) => listener,
        Err(error) if error.kind() == ErrorKind::AddrInUse => {
            return Err(CommandError::PortTaken(addr));
        }
        Err(error) => return Err(CommandError::Listen(addr, error)),
    };
    listener.set_nonblocking(true)?;
    socket2::SockRef::from(&listener).listen(BACKLOG)?;
    // Each connection is a file, and systems allow as few as 256 until asked.
    if let Err(error) = rlimit::increase_nofile_limit(u64::MAX) {
        tracing::warn!(%error, "the limit on open files cannot be raised");
    }
    Ok(listener)
}

/// Stops the server when asked to, and gives the lock back once every room has been stored.
async fn stop_when_asked(
    server: Handle<SocketAddr>,
    rooms: Rooms,
    mut lock: ServerLock,
) -> Result<ServerLock, CommandError> {
    let is_asked = tokio::select! {
        () = request_to_stop() => true,
        () = loss_of(&mut lock) => false,
    };
    tracing::info!("stopping");
    server.graceful_shutdown(Some(GRACE));
    if !is_asked {
        // The rooms are the other server's now.
        return Err(CommandError::Replaced);
    }
    rooms
        .stop()
        .await
        .then_some(lock)
        .ok_or(CommandError::RoomsUnsaved)
}

/// Ends only if another server has taken the lock while the database was restarting.
async fn loss_of(lock: &mut ServerLock) {
    while !matches!(lock.renew().await, Ok(false)) {
        sleep(RENEW_LOCK_EVERY).await;
    }
}

/// Waits for Ctrl+C, for the window to close, or for the system's own request to stop.
async fn request_to_stop() {
    #[cfg(unix)]
    let (system, window) = {
        use tokio::signal::unix::{SignalKind, signal};
        // Without a terminal there is no window to close, and `nohup` must go on working.
        let has_window = std::io::IsTerminal::is_terminal(&std::io::stdout());
        let window = has_window
            .then(|| signal(SignalKind::hangup()).ok())
            .flatten();
        (signal(SignalKind::terminate()).ok(), window)
    };
    #[cfg(windows)]
    let (system, window) = {
        use tokio::signal::windows::{ctrl_close, ctrl_shutdown};
        (ctrl_shutdown().ok(), ctrl_close().ok())
    };

    tokio::select! {
        Ok(()) = tokio::signal::ctrl_c() => {}
        Some(()) = async { system?.recv().await } => {}
        Some(()) = async { window?.recv().await } => {}
        else => std::future::pending().await,
    }
}
