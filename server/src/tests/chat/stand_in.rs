//! A chat server on loopback, which answers each request as it has been told to.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::sync::{Arc, Mutex};

use axum::body::{Body, Bytes};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::{Json, Router};
use futures::{StreamExt, stream};
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::sync::{mpsc, watch};

use crate::sync::lock;

pub enum Answer {
    /// Sent a byte at a time, so that every letter and line is split.
    Stream(String),
    /// The same, and then nothing more. The sender is dropped when the caller hangs up.
    Hang(String, mpsc::Sender<()>),
    /// With a `Retry-After`, if it is not empty.
    Status(u16, &'static str),
}

#[derive(Clone)]
pub struct StandIn {
    pub url: String,
    answers: Arc<Mutex<VecDeque<Answer>>>,
    /// Each request's body, with its `authorization` added.
    pub requests: watch::Sender<Vec<Value>>,
}

pub fn delta(content: &str) -> String {
    format!(
        "data: {}\n\n",
        json!({ "choices": [{ "delta": { "content": content } }] })
    )
}

pub fn says(words: &str) -> Answer {
    Answer::Stream(delta(words) + "data: [DONE]\n\n")
}

/// Gives the answer, and what ends when its caller has hung up.
pub fn hangs_after(start: &str) -> (Answer, mpsc::Receiver<()>) {
    let (open, closed) = mpsc::channel(1);
    (Answer::Hang(start.to_owned(), open), closed)
}

impl StandIn {
    /// Once the answers have run out, it says hello.
    pub async fn start(answers: impl IntoIterator<Item = Answer>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let stand_in = Self {
            url: format!("http://{}/v1", listener.local_addr().unwrap()),
            answers: Arc::new(Mutex::new(answers.into_iter().collect())),
            requests: watch::Sender::default(),
        };
        let own = stand_in.clone();
        let complete =
            async move |headers: HeaderMap, Json(body): Json<Value>| own.answer(&headers, body);
        let verify = async |Json(body): Json<Value>| {
            Json(json!({ "success": body == json!({ "secret": "hush", "response": "good" }) }))
        };
        let routes = crate::access::Routes::default()
            .add(
                "/v1/chat/completions",
                crate::access::Access::Anyone,
                post(complete),
            )
            .add(
                "/v1/siteverify",
                crate::access::Access::Anyone,
                post(verify),
            );
        let site: Router = routes.router;
        tokio::spawn(async { axum::serve(listener, site).await });
        stand_in
    }

    /// That field of each request so far.
    pub fn seen(&self, field: &str) -> Vec<Value> {
        let requests = self.requests.borrow();
        requests
            .iter()
            .map(|request| request[field].clone())
            .collect()
    }

    fn answer(&self, headers: &HeaderMap, mut body: Value) -> Response {
        let key = headers
            .get("authorization")
            .map(|key| key.to_str().unwrap());
        body["authorization"] = key.into();
        self.requests.send_modify(|requests| requests.push(body));
        let bytes = |text: String| {
            let bytes = text.into_bytes().into_iter();
            stream::iter(bytes).then(async |byte| {
                tokio::task::yield_now().await;
                Ok::<_, Infallible>(Bytes::from(vec![byte]))
            })
        };
        match lock(&self.answers).pop_front().unwrap_or(says("Hello.")) {
            Answer::Stream(text) => Body::from_stream(bytes(text)).into_response(),
            Answer::Hang(text, open) => {
                let silence = stream::pending().inspect(move |_| _ = &open);
                Body::from_stream(bytes(text).chain(silence)).into_response()
            }
            Answer::Status(status, wait) => {
                let mut response = StatusCode::from_u16(status).unwrap().into_response();
                if !wait.is_empty() {
                    response
                        .headers_mut()
                        .insert("retry-after", wait.parse().unwrap());
                }
                response
            }
        }
    }
}
