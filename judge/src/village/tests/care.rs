//! What is kept from a model, and what is let through.

use super::*;

fn check(expected: Option<Concern>, lines: &str) {
    for line in lines.split('|') {
        assert_eq!(concern_in(line), expected, "{line}");
    }
}

#[test]
fn distress_contact_details_and_rude_words_are_noticed_in_both_languages() {
    check(
        Some(Concern::Distress),
        "I want to DIE|my dad hits me|they bully me, the idiots|죽고싶어|아빠가 나를 때렸어|학교에서 왕따야|자살|형한테 맞았어|친구가 때렸어|I don't want to live",
    );
    check(
        Some(Concern::Contact),
        "call 010-1234-5678|０１０ １２３４ ５６７８|me@home.test|see www.games.test|I live at the mill|\
         우리 집 주소는 비밀|103동 502호야|What is your real name?|Don't tell your mum",
    );
    check(
        Some(Concern::Rudeness),
        "FUCKING frog|f.u.c.k|you are stupid!|씨발|시1발|ㅅㅂ|닥쳐",
    );
}

#[test]
fn a_child_s_ordinary_talk_passes() {
    check(
        None,
        "|I passed my class|Is Sussex near Scunthorpe?|I have 100 gems and 250 flowers|\
         Thunder is scary|I am 6|Can you help me?|shiitake soup|새끼 고양이 봤어?|정답을 맞았어|\
         다시 발견했어|천둥 무서워|나 7살인데|유치원 갔다 왔어|불이 꺼져 있어|이 새끼 오리 귀엽다|같이 놀자 해 봐",
    );
    check(
        None,
        "I want to live here|I'm scared of my shadow|hit me with a riddle|1 2 3 4 5 6 7 8 9 10 11|\
         I love you 1000000|@_@|ok.come here|It's not safe in a storm|2호선 타 봤어?|나한테 맞는 옷 뭐야?|\
         멍 때리고 있어|공을 때려|아무도 날 못 잡아|아빠 무서운 얘기 해줘|너 혼자살아?|술래는 혼자해|내가출발할게|\
         날씨바뀌어?|고양이 새끼야|고양이새끼|엄마약속|무지개새|숨죽여",
    );
}
