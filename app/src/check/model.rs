//! Whether the village's language model answers, and why not. Only a household's devices are told.

use kit::device::network;
use kit::i18n::{Text, t, texts};
use kit::ui::{self, Icon, dynamic, erased};
use leptos::prelude::*;
use room::village::chat::CHECK;

use super::text::{AVAILABLE, MISSING, TRY};

texts! {
    TITLE: "The village's AI {0}", "마을의 AI {0}";
    ASKING: "Asking it…", "물어보고 있어요…";
    OK: "It answered in {0} ms. Switch it on in the village's pause menu.",
        "{0}ms 만에 대답했어요. 마을의 잠깐 멈춤 화면에서 켤 수 있어요.";
    OFF: "None is set up, so neighbours use their own lines. docs/village-model.md says how to add one.",
        "AI를 연결하지 않아서 이웃들이 준비된 말만 해요. 연결하는 방법은 docs/village-model.ko.md에 있어요.";
    UNREACHABLE: "Its server cannot be reached. Is Ollama or llama-server running, and is --chat-url right?",
        "AI 서버에 연결할 수 없어요. Ollama나 llama-server가 켜져 있는지, --chat-url이 맞는지 확인해 주세요.";
    KEY_REFUSED: "Its server refused the key. Check TABLEGAME_CHAT_KEYS.",
        "AI 서버가 키를 받아 주지 않아요. TABLEGAME_CHAT_KEYS를 확인해 주세요.";
    TOO_OFTEN: "It has been asked too often. Try again later.", "너무 자주 물어봤어요. 나중에 다시 해 보세요.";
    NOT_FOUND: "Its server has no such model. Download the model, and check that --chat-url ends with /v1.",
        "AI 서버에 이 모델이 없어요. 모델을 내려받았는지, --chat-url이 /v1로 끝나는지 확인해 주세요.";
    BUSY: "It is still loading, or is busy. Try again in a moment.",
        "모델을 불러오는 중이거나 바빠요. 조금 뒤에 다시 해 보세요.";
    SLOW: "It took too long. Try again now that it has loaded, choose a smaller model, or raise --chat-first-timeout.",
        "대답이 너무 늦어요. 한 번 더 해 보고, 그래도 늦으면 더 작은 모델을 쓰거나 --chat-first-timeout을 늘려 주세요.";
    NO_TEXT: "It answered with no words. If the model thinks first, add --chat-reasoning-effort none.",
        "빈 대답이 왔어요. 생각부터 하는 모델이면 --chat-reasoning-effort none을 붙여 주세요.";
    FILTERED: "It answered with words that a child is not shown. Choose another model.",
        "아이에게 보여 줄 수 없는 대답이 왔어요. 다른 모델을 골라 주세요.";
    ERROR: "Its server answered with an error. That server's own log says why.",
        "AI 서버에서 오류가 났어요. 까닭은 그 서버의 로그에 있어요.";
}

fn advice(outcome: &str) -> Text {
    match outcome {
        "asking" => ASKING,
        "ok" => OK,
        "off" => OFF,
        "unreachable" => UNREACHABLE,
        "key-refused" => KEY_REFUSED,
        "too-often" | "limited" => TOO_OFTEN,
        "not-found" => NOT_FOUND,
        "busy" => BUSY,
        "slow" => SLOW,
        "no-text" => NO_TEXT,
        "filtered" => FILTERED,
        _ => ERROR,
    }
}

pub fn rows() -> AnyView {
    let report = RwSignal::new(String::new());
    let ask = move || {
        leptos::task::spawn_local(async move {
            let may_ask = network::is_online() && !kit::tunnel::is_far_away();
            if may_ask && kit::sync::has_book().await == Some(true) {
                report.try_set("asking 0 ".to_owned());
                report.try_set(fetch_report().await.unwrap_or_default());
            }
        });
    };
    ui::on_mount(ask);
    dynamic(move || erased(report.read().lines().filter_map(|line| row(line, ask))))
}

async fn fetch_report() -> Option<String> {
    let reply = network::post(CHECK, "{}").await;
    reply
        .filter(gloo_net::http::Response::ok)?
        .text()
        .await
        .ok()
}

fn row(line: &str, ask: impl Fn() + Send + 'static) -> Option<AnyView> {
    let mut parts = line.splitn(3, ' ').map(str::to_owned);
    let (outcome, millis, model) = (parts.next()?, parts.next()?, parts.next()?);
    let (advice, is_present) = (advice(&outcome), outcome == "ok");
    let (icon, state) = match outcome.as_str() {
        "ok" => ("tick", AVAILABLE),
        "asking" => ("clock", ASKING),
        _ => ("cross", MISSING),
    };
    let again = (advice != OFF && advice != ASKING).then(|| {
        view! {
            <button class="button" on:click=move |_| ask()>
                {t(TRY)}
            </button>
        }
    });
    let row = view! {
        <li data-model=outcome data-present=is_present>
            <span class="feature-state" role="img" aria-label=t(state)>
                <Icon name=icon />
            </span>
            <div>
                <h2>{move || TITLE.with(&[&model])}</h2>
                <p class="note">{move || advice.with(&[&millis])}</p>
            </div>
            {erased(again)}
        </li>
    };
    Some(row.into_any())
}
