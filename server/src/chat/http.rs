//! The chat's routes. Only the household's devices, or on a public site its own pages, may use them.

use std::convert::Infallible;
use std::fmt::Write;

use axum::Json;
use axum::body::Body;
use axum::extract::{FromRef, State};
use axum::http::StatusCode;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use futures::{StreamExt, stream};
use judge::village::concern_in;
use room::Reason;
use room::village::chat::{self, MOST_TYPED_CHARS, Pass, Question, Status};
use serde_json::json;
use tokio::sync::mpsc;
use tokio::time::Instant;

use super::{Chat, Failure};
use crate::access::Access::HouseholdInAnOutageToo;
use crate::access::Routes;
use crate::deployment::Deployment;
use crate::limits::{ClientAddress, Limits};
use crate::rooms::{Rooms, SmallBody, error_response};

/// With status 204, it says why there is no reply.
const OUTCOME: &str = "chat-outcome";
const LONGEST_SECRET: usize = 64;

pub fn routes<S>() -> Routes<S>
where
    S: Clone + Send + Sync + 'static,
    Chat: FromRef<S>,
    Deployment: FromRef<S>,
    Limits: FromRef<S>,
    Rooms: FromRef<S>,
{
    Routes::default()
        .add(chat::ASK, HouseholdInAnOutageToo, post(ask))
        .add(chat::STATUS, HouseholdInAnOutageToo, post(status))
        .add(chat::PASS, HouseholdInAnOutageToo, post(pass))
        .add(chat::CHECK, HouseholdInAnOutageToo, post(check))
}

async fn status(State(chat): State<Chat>, State(deployment): State<Deployment>) -> Json<Status> {
    let turnstile = chat
        .0
        .as_ref()
        .and_then(|service| service.turnstile.as_ref());
    Json(Status {
        has_model: chat.0.is_some(),
        is_public: deployment.is_public(),
        seconds: chat.0.as_ref().map_or(0, |service| service.chain.seconds),
        site_key: turnstile.map(|turnstile| turnstile.site_key.clone()),
    })
}

async fn ask(
    State(chat): State<Chat>,
    State(rooms): State<Rooms>,
    address: ClientAddress,
    SmallBody(body): SmallBody,
) -> Response {
    let question = serde_json::from_str::<Question>(&body).ok();
    let Some(question) = question.filter(|question| question.secret.len() <= LONGEST_SECRET) else {
        return error_response(Reason::Malformed);
    };
    if (question.line.iter()).any(|line| line.chars().count() > MOST_TYPED_CHARS) {
        return error_response(Reason::ChatTooLong);
    }
    reply(chat, &rooms, address, question)
        .await
        .unwrap_or_else(|failure| {
            let outcome = [(OUTCOME, Failure::id_of(Err(failure)))];
            (StatusCode::NO_CONTENT, outcome).into_response()
        })
}

/// It waits for the first sentence. The rest follow as they come, until the page hangs up.
async fn reply(
    chat: Chat,
    rooms: &Rooms,
    address: ClientAddress,
    question: Question,
) -> Result<Response, Failure> {
    let service = chat.0.ok_or(Failure::Off)?;
    // A throwaway village is not known here, and has only its page's word.
    let village = rooms.village_of(&question.secret).await;
    if village.iter().any(|village| !village.is_model_on()) {
        return Err(Failure::Off);
    }
    if question.line.as_deref().and_then(concern_in).is_some() {
        return Err(Failure::Filtered);
    }
    if (service.turnstile.iter()).any(|check| !check.has_passed(address, &question.secret)) {
        return Err(Failure::Unchecked);
    }
    let turn = service.rates.turn(address).await.ok_or(Failure::Limited)?;
    let [system, user] = app::prompt(&question, village.as_ref());
    let pair = (question.line.is_some()).then_some((question.secret, question.villager));
    let mut messages = vec![json!({ "role": "system", "content": system })];
    messages.extend(pair.iter().flat_map(|pair| service.memory.recall(pair)));
    messages.push(json!({ "role": "user", "content": user }));

    let (sender, mut sentences) = mpsc::unbounded_channel();
    tokio::spawn(async move {
        let mut shown = Vec::new();
        let mut show = |sentence: &str| {
            shown.push(sentence.to_owned());
            let _ = sender.send(Ok(format!("{sentence}\n")));
        };
        tokio::select! {
            outcome = service.chain.ask(&messages, &mut show) => {
                if let Err(failure) = outcome {
                    let _ = sender.send(Err(failure));
                }
            }
            () = sender.closed() => {}
        }
        drop(turn);
        if let Some(pair) = pair.filter(|_| !shown.is_empty()) {
            service.memory.add(pair, [user, shown.join(" ")]);
            drop(sender);
            service.memory.forget_in_time().await;
        }
    });
    let first = sentences.recv().await.unwrap_or(Err(Failure::Error))?;
    let rest = stream::poll_fn(move |context| sentences.poll_recv(context));
    let lines = stream::iter([first]).chain(rest.map(Result::unwrap_or_default));
    let headers = [
        (CONTENT_TYPE, "text/plain; charset=utf-8"),
        (CACHE_CONTROL, "no-transform"),
    ];
    // So that nginx passes on each sentence as it comes.
    let unbuffered = [("x-accel-buffering", "no")];
    let body = Body::from_stream(lines.map(Ok::<_, Infallible>));
    Ok((headers, unbuffered, body).into_response())
}

async fn pass(
    State(chat): State<Chat>,
    address: ClientAddress,
    SmallBody(body): SmallBody,
) -> Json<bool> {
    let check = async {
        let service = chat.0.filter(|service| service.rates.count(address))?;
        let pass = serde_json::from_str::<Pass>(&body).ok();
        let pass = pass.filter(|pass| pass.secret.len() <= LONGEST_SECRET)?;
        service.turnstile.as_ref()?.check(address, pass).await
    };
    Json(check.await.is_some())
}

/// A public site tells nothing, since anyone may ask there.
async fn check(
    State(chat): State<Chat>,
    State(deployment): State<Deployment>,
    address: ClientAddress,
) -> String {
    let mut report = String::new();
    if deployment.is_public() {
        return report;
    }
    let Some(service) = chat.0 else {
        return "off 0 \n".to_owned();
    };
    let messages = [json!({ "role": "user", "content": "Say hello in one short sentence." })];
    for model in &service.chain.models {
        let began = Instant::now();
        let outcome = match service.rates.turn(address).await {
            Some(_turn) => service.chain.check(model, &messages).await,
            None => Err(Failure::Limited),
        };
        let (outcome, millis) = (Failure::id_of(outcome), began.elapsed().as_millis());
        let _ = writeln!(report, "{outcome} {millis} {model}");
    }
    report
}
