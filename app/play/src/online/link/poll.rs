//! Long-polling. Both sides number their messages, and repeat them until they are acknowledged.

use std::cell::RefCell;
use std::rc::Rc;

use futures::channel::mpsc::UnboundedReceiver;
use futures::future::ready;
use futures::stream::{self, LocalBoxStream};
use futures::{FutureExt, Stream, StreamExt};
use gloo_net::http::{Request, Response};
use judge::Json;
use kit::device::network::post;
use kit::device::sleep;
use room::Reason;
use room::protocol::Batch;
use serde::de::DeserializeOwned;

use super::{Incoming, read};

/// Every session goes on here, wherever it was opened.
const SESSIONS: &str = "/api/rooms/poll";
const ATTEMPTS: u32 = 4;
const RETRY_MS: u32 = 250;
/// So that a touch need not wait for the request before it to be answered.
const POSTS_IN_FLIGHT: usize = 3;

pub fn open(
    route: &'static str,
    hello: String,
    requests: UnboundedReceiver<String>,
    rest_ms: u32,
) -> LocalBoxStream<'static, Incoming> {
    let session = async move {
        match read::<String>(post(&format!("{route}/poll"), &hello).await).await {
            Some(Ok(id)) => {
                let url: Rc<str> = format!("{SESSIONS}/{id}").into();
                stream::select(listen(url.clone(), rest_ms), speak(url, requests)).boxed_local()
            }
            failed => stream::iter([Incoming::End(failed.and_then(Result::err))]).boxed_local(),
        }
    };
    session.flatten_stream().boxed_local()
}

fn listen(url: Rc<str>, rest_ms: u32) -> impl Stream<Item = Incoming> {
    let batches = stream::unfold(0, move |known: u64| {
        let url = format!("{url}?known={known}");
        async move {
            if rest_ms > 0 && known > 0 {
                sleep(rest_ms).await;
            }
            let batch = insist::<Batch>(async || Request::get(&url).send().await.ok()).await;
            let texts: Result<Vec<String>, _> =
                batch.map(|batch| batch.after(known).into_iter().flatten().collect());
            let count = texts.as_ref().map_or(0, Vec::len) as u64;
            let messages = match texts {
                Ok(texts) => texts.into_iter().map(Incoming::Text).collect(),
                Err(reason) => vec![Incoming::End(Some(reason))],
            };
            Some((stream::iter(messages), known + count))
        }
    });
    batches.flatten()
}

/// Each post carries everything that is not yet acknowledged, so they may arrive in any order.
fn speak(url: Rc<str>, requests: UnboundedReceiver<String>) -> impl Stream<Item = Incoming> {
    let waiting = Rc::new(RefCell::new(Batch {
        first: 0,
        texts: Vec::new(),
    }));
    let send = move |texts: Vec<String>| {
        waiting.borrow_mut().texts.extend(texts);
        let (url, batch, waiting) = (url.clone(), waiting.borrow().clone(), waiting.clone());
        async move {
            insist::<()>(async || post(&url, Json::of(&batch).text()).await).await?;
            let Batch { first, texts } = &mut *waiting.borrow_mut();
            while *first < batch.first + batch.texts.len() as u64 {
                texts.remove(0);
                *first += 1;
            }
            Ok(())
        }
    };
    let posts = requests
        .ready_chunks(16)
        .map(send)
        .buffer_unordered(POSTS_IN_FLIGHT);
    posts.filter_map(|sent: Result<(), Reason>| {
        ready(sent.err().map(|reason| Incoming::End(Some(reason))))
    })
}

async fn insist<T: DeserializeOwned>(
    request: impl AsyncFn() -> Option<Response>,
) -> Result<T, Reason> {
    for _ in 0..ATTEMPTS {
        match read(request().await).await {
            // `NotNow` means that the poll before this one has not ended yet.
            None | Some(Err(Reason::NotNow)) => sleep(RETRY_MS).await,
            Some(answer) => return answer,
        }
    }
    Err(Reason::Unavailable)
}
