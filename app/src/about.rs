//! Credits and licences.

use kit::i18n::{Text, t, texts};
use kit::page::{Page, TopBar};
use kit::ui::Mascots;
use leptos::prelude::*;

use crate::GAMES;

texts! {
    TITLE: "About", "소개";
    INTRO:
        "TableGame turns one tablet into a game table. It has no accounts, no adverts and no \
         tracking. Finished games go only to the server that you are connected to.",
        "TableGame은 태블릿 하나를 게임판으로 바꿔 줘요. 가입도, 광고도, 추적도 없어요. 끝난 게임의 기록은 지금 연결된 서버에만 저장돼요.";
    THE_GAMES: "The games", "게임";
    UNOFFICIAL:
        "This is an unofficial project. {0} \
         The games' names belong to their publishers, who have not endorsed it.",
        "비공식 프로젝트예요. {0} 게임 이름의 권리는 각 출판사에 있어요. 이 프로젝트는 출판사와 관계가 없어요.";
    OURS: "Code, pictures and sounds", "코드, 그림, 소리";
    OURS_BODY:
        "Made for TableGame, and free to use under the MIT or the Apache 2.0 licence.",
        "TableGame을 위해 직접 만들었어요. MIT 또는 Apache 2.0 라이선스로 자유롭게 쓸 수 있어요.";
    FONT: "Typeface", "글꼴";
    FONT_BODY:
        "Jua, © 2018 The BM JUA Project Authors, under the SIL Open Font License 1.1.",
        "주아체(Jua), © 2018 The BM JUA Project Authors. SIL 오픈 폰트 라이선스 1.1을 따라요.";
    FONT_LICENCE: "Read the font's licence", "글꼴 라이선스 보기";
    BUILT_WITH: "Built with", "함께 쓴 소프트웨어";
    BUILT_WITH_BODY:
        "Rust, Leptos, axum, Tokio, SQLx, Serde and wasm-bindgen, each under the MIT licence, and \
         SQLite, which is in the public domain.",
        "Rust, Leptos, axum, Tokio, SQLx, Serde, wasm-bindgen(모두 MIT 라이선스)과 \
         SQLite(퍼블릭 도메인)로 만들었어요.";
    VERSION: "Version {0}", "버전 {0}";
}

#[component]
pub fn About() -> impl IntoView {
    let section = |heading: Text, body: Text| {
        view! {
            <h2>{t(heading)}</h2>
            <p>{t(body)}</p>
        }
    };
    let credits: Vec<String> = GAMES.iter().map(|game| game.credit.get()).collect();
    view! {
        <Page title=TITLE>
            <div class="screen">
                <TopBar title=TITLE />
                <main class="panel prose">
                    <div class="mascot-row">
                        <Mascots cheering=true />
                    </div>
                    <p>{t(INTRO)}</p>
                    <h2>{t(THE_GAMES)}</h2>
                    <p>{UNOFFICIAL.with(&[&credits.join(" ")])}</p>
                    {section(OURS, OURS_BODY)}
                    {section(FONT, FONT_BODY)}
                    <a href="/fonts/OFL.txt">{t(FONT_LICENCE)}</a>
                    {section(BUILT_WITH, BUILT_WITH_BODY)}
                    <p class="note">{|| VERSION.with(&[&env!("CARGO_PKG_VERSION")])}</p>
                </main>
            </div>
        </Page>
    }
}
