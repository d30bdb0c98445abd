//! Long work, kept off the threads that the rooms run on.

use std::sync::LazyLock;

use tokio::sync::Semaphore;

/// One job for each core. More at once would only take the cores from the rooms.
static PERMITS: LazyLock<Semaphore> =
    LazyLock::new(|| Semaphore::new(std::thread::available_parallelism().map_or(1, usize::from)));

/// Runs a job on a blocking thread once a core is free. A panic in the job is passed to the caller.
pub async fn run<T: Send + 'static>(job: impl FnOnce() -> T + Send + 'static) -> T {
    let permit = PERMITS.acquire().await;
    let done = tokio::task::spawn_blocking(move || {
        // Here, since the job goes on even if its caller has gone.
        let _permit = permit;
        job()
    });
    match done.await.map_err(tokio::task::JoinError::try_into_panic) {
        Ok(outcome) => outcome,
        Err(Ok(panic)) => std::panic::resume_unwind(panic),
        // The server is stopping.
        Err(Err(_)) => std::future::pending().await,
    }
}
