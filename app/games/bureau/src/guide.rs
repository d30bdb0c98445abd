//! How to play, in pictures.

use judge::bureau::{Gauge, Kind, Tag, Token};
use kit::i18n::{Text, t, texts};
use kit::ui::{erased, icon, picture};
use leptos::prelude::*;
use play::Lesson;

use crate::names;
use crate::picture::{face, label};

texts! {
    SWIPE: "Swipe each paper left or right, or use the buttons or arrow keys. While you hold it, you see what it will do.",
        "서류를 왼쪽이나 오른쪽으로 밀어요. 버튼이나 방향키도 돼요. 잡고 있는 동안 결과가 미리 보여요.";
    GAUGES: "If Resistance, Entropy or Panic reaches 5, the run ends. Your Deputy saves you once, from 3 or 4.",
        "내부 저항, 엔트로피, 대중 공황이 5가 되면 끝나요. 3이나 4에서 터질 때는 부국장이 한 번 막아 줘요.";
    TOKENS: "Budget, Staff and Intel are tokens to spend. Below 0 is debt, and debt at two councils running ends the run.",
        "예산, 인력, 정보는 쓰는 토큰이에요. 0 아래는 빚이고, 위원회 두 번 내리 빚이 있으면 끝나요.";
    TAGS: "Wealth, Force and Surveillance are tags. With enough of a paper's tag, swipe up for the best of both answers. Risk rises by 1.",
        "재력, 무력, 감시는 쌓이는 태그예요. 서류의 태그가 넉넉하면 위로 밀어 양쪽의 좋은 점만 얻어요. 대신 위험 수용이 1 올라요.";
    ASSETS: "Spend an asset to get rid of a paper. While you keep them, they pass tokens along and give you more.",
        "자산을 쓰면 곤란한 서류를 치울 수 있어요. 가지고 있으면 토큰을 서로 넘기며 불려 줘요.";
    COUNCIL: "After each week, 13 members roll dice. Seven against you is the end. The board minds Risk most, and you may buy a few votes.",
        "주말마다 위원 13명이 주사위를 굴려요. 반대가 7표면 끝이에요. 이사들은 위험 수용을 싫어하고, 몇 표쯤은 매수할 수도 있어요.";
    STAINS: "Your two highest gauges then leave contamination in your tray. It comes back every week until you destroy it.",
        "그다음 가장 높은 게이지 둘이 미결함에 오염 서류를 남겨요. 없앨 때까지 매주 돌아와요.";
    ENDINGS: "Last four weeks to win. There are 15 other endings, and the codex has a hint for each.",
        "4주를 버티면 이겨요. 다른 결말도 15가지나 있고, 도감에 힌트가 있어요.";
}

fn named(icon_id: &str, name: Text) -> AnyView {
    view! {
        <span class="named">
            {icon(icon_id)}
            {label("caption", t(name))}
        </span>
    }
    .into_any()
}

pub fn lessons() -> Vec<Lesson> {
    let lesson = |picture, caption| Lesson { picture, caption };
    let row = |folder, ids: [&str; 3]| erased(ids.map(|id| picture(folder, id)));
    let gauge = |gauge: Gauge| named(gauge.id(), names::gauge(gauge));
    let token = |token: Token| named(token.id(), names::token(token));
    let tag = |tag: Tag| named(tag.id(), names::tag(tag));
    let swipe = [Lesson::art("arrow"), face("ghost"), Lesson::art("arrow")];
    let stain = [
        named("stain", names::kind(Kind::Contamination)),
        named("tray", names::TRAY),
    ];
    vec![
        lesson(swipe.into(), SWIPE),
        lesson(Gauge::FATAL.map(gauge).into(), GAUGES),
        lesson(Token::ALL.map(token).into(), TOKENS),
        lesson(Tag::ALL.map(tag).into(), TAGS),
        lesson(row("assets", ["pen", "rope", "teapot"]), ASSETS),
        lesson(row("faces", ["tiger", "granny", "fox"]), COUNCIL),
        lesson(stain.into(), STAINS),
        lesson(vec![named("codex", names::CODEX)], ENDINGS),
    ]
}
