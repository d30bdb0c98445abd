//! Giving up on callers that send or read too slowly.

use std::future::{Ready, ready};
use std::io;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use axum::body::{Body, BodyDataStream, HttpBody};
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::http::header::CONNECTION;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use axum_server::accept::Accept;
use futures::{StreamExt, stream};
use tokio::net::TcpStream;
use tokio::time::{Instant, timeout_at};
use tokio_io_timeout::TimeoutWriter;

/// What each byte of a body adds to its time. At 10 KB a second, any size arrives in time.
const TIME_PER_BYTE: Duration = Duration::from_micros(100);

/// Makes connections that send at once, and end when nothing has been read for this long.
#[derive(Clone, Copy)]
pub struct Acceptor(pub Duration);

impl<S> Accept<TcpStream, S> for Acceptor {
    type Stream = Pin<Box<TimeoutWriter<TcpStream>>>;
    type Service = S;
    type Future = Ready<io::Result<(Self::Stream, S)>>;

    fn accept(&self, stream: TcpStream, service: S) -> Self::Future {
        ready(stream.set_nodelay(true).map(|()| {
            let mut stream = TimeoutWriter::new(stream);
            stream.set_timeout(Some(self.0));
            (Box::pin(stream), service)
        }))
    }
}

/// Answers 408 to a request whose body comes too slowly, whatever its handler made of that.
pub async fn time_body(State(timeout): State<Duration>, request: Request, next: Next) -> Response {
    if request.body().is_end_stream() {
        return next.run(request).await;
    }
    let was_late = Arc::new(AtomicBool::new(false));
    let timed = |body| within(Instant::now() + timeout, body, Arc::clone(&was_late));
    let response = next.run(request.map(timed)).await;
    if was_late.load(Ordering::Relaxed) {
        let message = "the request came too slowly\n";
        return (
            StatusCode::REQUEST_TIMEOUT,
            [(CONNECTION, "close")],
            message,
        )
            .into_response();
    }
    response
}

fn within(due: Instant, body: Body, was_late: Arc<AtomicBool>) -> Body {
    let next = move |(mut chunks, due): (BodyDataStream, Instant)| {
        let was_late = Arc::clone(&was_late);
        async move {
            let chunk = timeout_at(due, chunks.next()).await.map_err(|late| {
                was_late.store(true, Ordering::Relaxed);
                axum::Error::new(late)
            })?;
            Ok::<_, axum::Error>(chunk.transpose()?.map(|chunk| {
                let earned = TIME_PER_BYTE * chunk.len().try_into().unwrap_or(u32::MAX);
                (chunk, (chunks, due + earned))
            }))
        }
    };
    Body::from_stream(stream::try_unfold((body.into_data_stream(), due), next))
}

#[cfg(test)]
mod tests {
    use axum::Router;
    use axum::body::Bytes;
    use axum::middleware::from_fn_with_state;
    use axum::routing::post;
    use tower::ServiceExt;

    use super::*;

    /// Sends so many bytes each second, for a minute.
    async fn status_at(rate: usize) -> StatusCode {
        let chunks = stream::iter(0..60).then(move |_| async move {
            tokio::time::sleep(Duration::from_secs(1)).await;
            Ok::<_, io::Error>(vec![0; rate])
        });
        let timing = from_fn_with_state(Duration::from_secs(5), time_body);
        let router = Router::new()
            .fallback(post(async |_: Bytes| ()))
            .layer(timing);
        let request = Request::post("/").body(Body::from_stream(chunks)).unwrap();
        router.oneshot(request).await.unwrap().status()
    }

    #[tokio::test(start_paused = true)]
    async fn a_slow_line_may_take_its_time_but_a_drip_may_not() {
        assert_eq!(status_at(10_000).await, StatusCode::OK);
        assert_eq!(status_at(100).await, StatusCode::REQUEST_TIMEOUT);
    }
}
