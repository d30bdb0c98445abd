//! One try: one request to the chat server, with one model and one key.

use std::io;
use std::pin::pin;
use std::time::Duration;

use axum::body::Bytes;
use futures::{Stream, StreamExt, stream};
use reqwest::header::{CONTENT_TYPE, RETRY_AFTER};
use reqwest::{Client, Response};
use serde_json::{Value, json};
use sse_stream::SseByteStream;
use tokio::time::{Instant, timeout_at};
use url::Url;

use super::Failure;
use super::client::client_for;
use super::sentences::Sentences;
use crate::error::CommandError;

const MOST_TOKENS: u32 = 300;
/// Ten times what so many tokens take.
const MOST_BYTES: usize = 1_000_000;
const USUAL_REST: Duration = Duration::from_mins(1);
const LONGEST_REST: Duration = Duration::from_hours(24);

pub struct Upstream {
    client: Client,
    url: Url,
    reasoning_effort: Option<String>,
}

pub struct Try<'a> {
    pub model: &'a str,
    pub key: Option<&'a str>,
    pub messages: &'a [Value],
    pub first_text_by: Instant,
    pub end_by: Instant,
}

impl Upstream {
    pub fn new(mut url: Url, reasoning_effort: Option<String>) -> Result<Self, CommandError> {
        url.set_path(&format!(
            "{}/chat/completions",
            url.path().trim_end_matches('/')
        ));
        Ok(Self {
            client: client_for(&url)?,
            url,
            reasoning_effort,
        })
    }

    /// Dropping the future hangs up, which stops the model.
    pub async fn ask(
        &self,
        attempt: &Try<'_>,
        sentences: &mut Sentences,
        show: &mut impl FnMut(&str),
    ) -> Result<(), Failure> {
        let first_text_by = attempt.first_text_by.min(attempt.end_by);
        let response = timeout_at(first_text_by, self.send(attempt)).await;
        let mut events = pin!(SseByteStream::new(body_of(
            response.or(Err(Failure::Slow))??
        )));
        while !sentences.is_full() {
            let deadline = if sentences.has_text() {
                attempt.end_by
            } else {
                first_text_by
            };
            let event = timeout_at(deadline, events.next()).await;
            let Some(event) = event.or(Err(Failure::Slow))? else {
                break;
            };
            match event
                .or(Err(Failure::Error))?
                .data
                .as_deref()
                .map(str::trim)
            {
                None | Some("") => {}
                Some("[DONE]") => break,
                Some(json) => {
                    let choice = choice_in(json)?;
                    sentences.push(
                        choice["delta"]["content"].as_str().unwrap_or_default(),
                        show,
                    )?;
                    if choice["finish_reason"]
                        .as_str()
                        .is_some_and(|why| !why.is_empty())
                    {
                        break;
                    }
                }
            }
        }
        sentences.finish(show)?;
        sentences.has_text().then_some(()).ok_or(Failure::NoText)
    }

    async fn send(&self, attempt: &Try<'_>) -> Result<Response, Failure> {
        let mut body = json!({
            "model": attempt.model,
            "messages": attempt.messages,
            "stream": true,
            "max_tokens": MOST_TOKENS,
        });
        if let Some(effort) = &self.reasoning_effort {
            body["reasoning_effort"] = effort.as_str().into();
        }
        let mut request = self.client.post(self.url.clone());
        if let Some(key) = attempt.key {
            request = request.bearer_auth(key);
        }
        let request = request.header(CONTENT_TYPE, "application/json");
        let response = request.body(body.to_string()).send().await;
        let response = response.or(Err(Failure::Unreachable))?;
        match response.status().as_u16() {
            200 => Ok(response),
            401 | 403 => Err(Failure::KeyRefused(rest_asked_by(&response))),
            404 => Err(Failure::NotFound),
            429 => Err(Failure::TooOften(rest_asked_by(&response))),
            503 => Err(Failure::Busy),
            _ => Err(Failure::Error),
        }
    }
}

/// With a blank line after it, which the last event may lack.
fn body_of(response: Response) -> impl Stream<Item = io::Result<Bytes>> {
    let chunks = stream::try_unfold((response, 0), |(mut response, before)| async move {
        let chunk = response.chunk().await.map_err(io::Error::other)?;
        let total = before + chunk.as_ref().map_or(0, Bytes::len);
        if total > MOST_BYTES {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        Ok(chunk.map(|chunk| (chunk, (response, total))))
    });
    chunks.chain(stream::iter([Ok(Bytes::from_static(b"\n\n"))]))
}

fn choice_in(json: &str) -> Result<Value, Failure> {
    let chunk: Value = serde_json::from_str(json).or(Err(Failure::Error))?;
    let choice = chunk["error"]
        .is_null()
        .then(|| chunk["choices"][0].clone());
    choice.ok_or(Failure::Error)
}

/// `Retry-After` has seconds, or a date.
fn rest_asked_by(response: &Response) -> Duration {
    let asked = response.headers().get(RETRY_AFTER).and_then(|header| {
        let text = header.to_str().ok()?;
        text.parse().map(Duration::from_secs).ok().or_else(|| {
            let date = jiff::fmt::rfc2822::DateTimeParser::new().parse_timestamp(text);
            date.ok()?
                .duration_since(jiff::Timestamp::now())
                .try_into()
                .ok()
        })
    });
    asked.unwrap_or(USUAL_REST).min(LONGEST_REST)
}
