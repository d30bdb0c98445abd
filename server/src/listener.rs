//! Answering the connections that come to a socket.

use std::net::{SocketAddr, TcpListener};
use std::time::Duration;

use axum::Router;
use axum_server::Handle;
use axum_server::tls_rustls::{RustlsAcceptor, RustlsConfig};

use crate::limits::timeouts;

/// Serves connections until the handle stops it. `timeout` is how slow a caller may be.
pub async fn accept(
    listener: TcpListener,
    tls: Option<RustlsConfig>,
    handle: Handle<SocketAddr>,
    router: Router,
    timeout: Duration,
) -> std::io::Result<()> {
    let mut server = axum_server::from_tcp(listener)?
        .handle(handle)
        .first_request_timeout(timeout);
    server.http_builder().http1().header_read_timeout(timeout);
    server.http_builder().http2().keep_alive_interval(timeout);
    let service = router.into_make_service_with_connect_info::<SocketAddr>();
    let acceptor = timeouts::Acceptor(timeout);
    match tls {
        Some(tls) => {
            let acceptor = RustlsAcceptor::new(tls).acceptor(acceptor);
            server.acceptor(acceptor).serve(service).await
        }
        None => server.acceptor(acceptor).serve(service).await,
    }
}
