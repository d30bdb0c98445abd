//! Starting and stopping the server.

use std::io::ErrorKind;
use std::net::{SocketAddr, TcpListener};
use std::path::PathBuf;
use std::time::Duration;

use axum_server::Handle;
use axum_server::tls_rustls::{RustlsAcceptor, RustlsConfig};

use crate::addresses::Listening;
use crate::cli::ServeOptions;
use crate::failure::Failure;
use crate::hosting::Hosting;
use crate::limits::{Uploads, patience};
use crate::logging::Format;
use crate::rooms::Rooms;
use crate::routes::{self, Shared};
use crate::{banner, desktop};

/// How long requests in progress may take once the server is asked to stop.
const GRACE: Duration = Duration::from_secs(3);
/// Connections waiting to be accepted. After a restart, every device comes back at once.
const BACKLOG: i32 = 4096;

#[tokio::main]
pub async fn run(options: ServeOptions) -> Result<(), Failure> {
    let tls = match options.tls_cert.zip(options.tls_key) {
        Some((certificate, key)) => Some(load_tls(certificate, key).await?),
        None => None,
    };
    let listener = listen(options.addr)?;
    let store = options.database.open().await?;
    let hosting = match options.public_url {
        Some(url) => Hosting::Public(url),
        None => Hosting::Household(options.home_url),
    };
    let listening = Listening {
        address: listener.local_addr()?,
        scheme: if tls.is_some() { "https" } else { "http" },
    };

    let rooms = Rooms::restore(store.clone(), options.limits).await?;
    let handle = Handle::new();
    let stopping = tokio::spawn(stop_when_asked(handle.clone(), rooms.clone()));
    let patience = options.limits.patience();
    let mut server = axum_server::from_tcp(listener)?
        .handle(handle)
        .first_request_timeout(patience);
    server.http_builder().http1().header_read_timeout(patience);
    server.http_builder().http2().keep_alive_interval(patience);
    let shared = Shared {
        store: store.clone(),
        listening,
        hosting,
        limits: options.limits,
        rooms,
        uploads: Uploads::new(options.limits.max_upload_mb),
    };
    let (database, version) = (options.database.location()?, env!("CARGO_PKG_VERSION"));
    tracing::info!(address = %listening.address, %database, version, "listening");
    if options.log_format == Format::Text {
        banner::print(&shared, &database);
    }
    let service = routes::router(shared).into_make_service_with_connect_info::<SocketAddr>();
    if options.open || desktop::was_double_clicked() {
        desktop::open_browser(&listening.own_url());
    }
    let acceptor = patience::Acceptor(patience);
    match tls {
        Some(tls) => {
            let acceptor = RustlsAcceptor::new(tls).acceptor(acceptor);
            server.acceptor(acceptor).serve(service).await?;
        }
        None => server.acceptor(acceptor).serve(service).await?,
    }
    if !stopping.await.unwrap_or(false) {
        return Err(Failure::RoomsUnsaved);
    }
    store.close().await;
    tracing::info!("stopped");
    Ok(())
}

async fn load_tls(certificate: PathBuf, key: PathBuf) -> Result<RustlsConfig, Failure> {
    let read = |path: PathBuf| std::fs::read(&path).map_err(|error| Failure::Read(path, error));
    let config = RustlsConfig::from_pem(read(certificate)?, read(key)?);
    config.await.map_err(Failure::Tls)
}

fn listen(addr: String) -> Result<TcpListener, Failure> {
    let listener = match TcpListener::bind(&addr) {
        Ok(listener) => listener,
        Err(error) if error.kind() == ErrorKind::AddrInUse => return Err(Failure::PortTaken(addr)),
        Err(error) => return Err(Failure::Listen(addr, error)),
    };
    listener.set_nonblocking(true)?;
    socket2::SockRef::from(&listener).listen(BACKLOG)?;
    // Each connection is a file, and systems allow as few as 256 until asked.
    if let Err(error) = rlimit::increase_nofile_limit(u64::MAX) {
        tracing::warn!(%error, "the limit on open files cannot be raised");
    }
    Ok(listener)
}

/// Waits for Ctrl+C, for the window to close, or for the system's own request to stop.
/// Says whether every room was stored.
async fn stop_when_asked(server: Handle<SocketAddr>, rooms: Rooms) -> bool {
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
        else => return true,
    }
    tracing::info!("stopping");
    server.graceful_shutdown(Some(GRACE));
    rooms.stop().await
}
