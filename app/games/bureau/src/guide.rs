//! How to play, in pictures.

use kit::i18n::{Text, texts};
use kit::ui::erased;
use play::Lesson;

use crate::picture::picture;

texts! {
    SWIPE: "Swipe each paper left or right, or use the buttons or arrow keys. While you hold it, you see what it will do.",
        "서류를 왼쪽이나 오른쪽으로 밀어요. 버튼이나 방향키도 돼요. 잡고 있는 동안 결과가 미리 보여요.";
    GAUGES: "If Resistance, Entropy or Panic reaches 5, the run ends. Your Deputy saves you once, from 3 or 4.",
        "내부 저항, 엔트로피, 대중 공황이 5가 되면 끝나요. 3이나 4에서 터질 때는 부국장이 한 번 막아 줘요.";
    TOKENS: "Budget, Staff and Intel are tokens to spend. Below 0 is debt, and debt at two councils running ends the run.",
        "예산, 인력, 정보는 쓰는 토큰이에요. 0 아래는 빚이고, 위원회 두 번 내리 빚이 있으면 끝나요.";
    TAGS: "Wealth, Force and Surveillance are tags. With enough of a paper's tag, swipe up for the good of both answers. Risk rises by 1.",
        "재력, 무력, 감시는 쌓이는 태그예요. 서류의 태그가 넉넉하면 위로 밀어 양쪽의 좋은 점만 얻어요. 대신 위험 수용이 1 올라요.";
    ASSETS: "Spend an asset to get rid of a paper. While you keep them, they pass tokens along and give you more.",
        "자산을 쓰면 곤란한 서류를 치울 수 있어요. 가지고 있으면 토큰을 서로 넘기며 불려 줘요.";
    COUNCIL: "After each week, 13 members roll dice. Seven against you is the end. The board minds Risk most, and you may buy a few votes.",
        "주말마다 위원 13명이 주사위를 굴려요. 반대가 7표면 끝이에요. 이사들은 위험 수용을 싫어하고, 표는 조금 살 수 있어요.";
    STAINS: "Your two highest gauges then leave contamination in your tray. It comes back every week until you destroy it.",
        "그다음 가장 높은 게이지 둘이 미결함에 오염 서류를 남겨요. 없앨 때까지 매주 돌아와요.";
    ENDINGS: "Last four weeks to win. There are 15 other endings, and the codex has a hint for each.",
        "네 주를 버티면 이겨요. 다른 결말도 15가지나 있고, 도감에 힌트가 있어요.";
}

pub fn lessons() -> Vec<Lesson> {
    let lesson = |folder, ids: &[&str], caption: Text| Lesson {
        picture: erased(ids.iter().map(|id| picture(folder, id))),
        caption,
    };
    vec![
        lesson("faces", &["ghost", "cat", "phone"], SWIPE),
        lesson("icons", &["resistance", "entropy", "panic"], GAUGES),
        lesson("icons", &["budget", "staff", "intel"], TOKENS),
        lesson("icons", &["wealth", "force", "surveillance", "risk"], TAGS),
        lesson("assets", &["pen", "rope", "teapot"], ASSETS),
        lesson("faces", &["tiger", "granny", "fox"], COUNCIL),
        lesson("icons", &["stain", "tray"], STAINS),
        lesson("icons", &["codex"], ENDINGS),
    ]
}
