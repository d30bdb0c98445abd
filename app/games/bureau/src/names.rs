//! What the interface calls the things in the rules.

use judge::bureau::{Bill, Disposition, Gauge, Kind, Paper, Power, Refusal, Tag, Tier, Token};
use kit::i18n::{Text, texts};

texts! {
    WEEK: "Week {0}", "{0}주차";
    AUTHORITY: "By my authority", "직권 처리";
    ASSET: "Asset", "자산";
    DEPUTY: "Deputy", "부국장";
    COUNCIL: "Shadow Council", "그림자 위원회";
    TRAY: "Tray", "미결함";
    CHRONICLE: "Chronicle", "연대기";
    CODEX: "Codex", "도감";
    NEWS_PART: "News {0}/3", "뉴스 {0}/3";
    LEGEND: "What it all means", "용어 풀이";
    NEW: "New!", "처음!";
}

/// Declares a function that names each value of an enum, in the enum's order.
macro_rules! named {
    ($($function:ident($kind:ty) { $($en:literal, $ko:literal;)+ })+) => {$(
        pub fn $function(value: $kind) -> Text {
            const NAMES: [Text; <$kind>::ALL.len()] = [$(Text::new($en, $ko)),+];
            NAMES[value as usize]
        }
    )+};
}

named! {
    gauge(Gauge) {
        "Resistance", "내부 저항";
        "Entropy", "엔트로피";
        "Panic", "대중 공황";
        "Risk", "위험 수용";
    }
    family(Gauge) {
        "Grumbling", "조직저항";
        "Myth", "신화";
        "Rumour", "사회공황";
        "Pressure", "이사회압박";
    }
    token(Token) {
        "Budget", "예산";
        "Staff", "인력";
        "Intel", "정보";
    }
    tag(Tag) {
        "Wealth", "재력";
        "Force", "무력";
        "Surveillance", "감시";
    }
    disposition(Disposition) {
        "Stern", "엄격";
        "Kind", "온정";
        "Bold", "과감";
        "Careful", "신중";
    }
    kind(Kind) {
        "Routine", "일상";
        "Crisis", "위기";
        "Operation", "작전";
        "Secret project", "극비 프로젝트";
        "Contamination", "오염";
        "News", "뉴스";
    }
    tier(Tier) {
        "Ally", "동맹";
        "Friendly", "우호";
        "Neutral", "중립";
        "Hostile", "적대";
        "Rupture", "파국";
    }
    power(Power) {
        "Convert", "성질 변환";
        "Quarantine", "시한부 격리";
        "Incinerate", "영구 소각";
        "Override", "결재권 강제";
    }
    bill(Bill) {
        "Emergency Aid", "긴급 지원안";
        "Calming Measures", "진정 대책안";
        "New Equipment", "비품 구매안";
        "Belt Tightening", "허리띠 졸라매기안";
        "Fewer Safety Rules", "안전 규정 완화안";
        "Surprise Inspection", "불시 점검안";
    }
}

/// What is stamped at the top of a paper.
pub fn heading(paper: &Paper) -> String {
    match (paper.stain(), paper.news_part()) {
        (Some((gauge, grade)), _) => format!("{} {}", family(gauge).get(), grade.id()),
        (_, Some(part)) => NEWS_PART.with(&[&part]),
        _ => kind(paper.kind()).get(),
    }
}

texts! {
    NOT_NOW: "Not just now. Follow the hand.", "지금은 안 돼요. 손을 따라 해요.";
    TAG_TOO_LOW: "That needs a higher tag.", "태그가 모자라요.";
    RISK_TOO_HIGH: "At Risk 5, nothing can be done by your authority.", "위험 수용이 5라서 직권을 쓸 수 없어요.";
    WRONG_PAPER: "It does not work on this paper.", "이 서류에는 쓸 수 없어요.";
    ALREADY_QUARANTINED: "You have already quarantined a paper this week.", "이번 주에는 이미 격리했어요.";
    NOT_NEEDED: "Keep it. You can swipe this paper up without it.", "아껴 두세요. 이 서류는 그냥 위로 밀 수 있어요.";
    ALREADY_DONE: "That can be done only once in a council.", "위원회마다 한 번만 할 수 있어요.";
    CANNOT_PAY: "That costs 3 tokens.", "토큰이 3개 있어야 해요.";
    WRONG_MEMBER: "You have already had a word with that member.", "그 위원에게는 이미 손을 썼어요.";
    IN_RUPTURE: "A member in Rupture will not listen.", "사이가 파국이 된 위원은 말을 듣지 않아요.";
    NOTHING_TO_COOK: "You have no debt, and Risk is already 1.", "빚도 없고, 위험 수용도 이미 1이에요.";
}

pub fn refusal(refusal: Refusal) -> Text {
    match refusal {
        Refusal::TagTooLow => TAG_TOO_LOW,
        Refusal::RiskTooHigh => RISK_TOO_HIGH,
        Refusal::WrongPaper => WRONG_PAPER,
        Refusal::AlreadyQuarantined => ALREADY_QUARANTINED,
        Refusal::OverrideNotNeeded => NOT_NEEDED,
        Refusal::AlreadyDone => ALREADY_DONE,
        Refusal::CannotPay => CANNOT_PAY,
        Refusal::WrongMember => WRONG_MEMBER,
        Refusal::InRupture => IN_RUPTURE,
        Refusal::NothingToCook => NOTHING_TO_COOK,
        Refusal::NoSuchSeat | Refusal::NotNow | Refusal::NoSuchAsset | Refusal::WrongBill => {
            NOT_NOW
        }
    }
}
