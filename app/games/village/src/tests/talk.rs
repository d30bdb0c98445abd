//! What is said, and what typed lines are taken to mean.

use judge::village::*;
use kit::i18n::Lang;

use super::{in_language, world};
use crate::overlay::Subject;
use crate::words::{self, FILES, Meaning, Plain};

const BORI: VillagerId = Character::Bori.villager();
const BAMSONG: VillagerId = Character::Bamsong.villager();

#[test]
fn a_particle_fits_the_name_before_it() {
    let asks = |id| {
        Subject::Note(Note::FavourAsked(id))
            .words(&world())
            .concat()
    };
    in_language(Lang::Ko, || {
        assert_eq!(
            [BORI, BAMSONG].map(asks),
            ["보리가 부탁이 있대요.", "밤송이 부탁이 있대요."]
        );
    });
}

#[test]
fn no_korean_line_has_a_fixed_particle_after_a_slot() {
    let text = FILES.in_lang(Lang::Ko).to_string();
    for after in ["{0}", "{1}"]
        .iter()
        .flat_map(|slot| text.split(slot).skip(1))
    {
        let is_fixed = after.starts_with([
            '이', '가', '은', '는', '을', '를', '과', '와', '으', '로', '예',
        ]);
        assert!(!is_fixed, "{}", after.chars().take(20).collect::<String>());
    }
}

#[test]
fn all_that_a_bot_hears_is_whole_sentences() {
    for lang in Lang::ALL {
        let (mut world, mut heard) = (world(), 0);
        world.learn_of_stickers(
            ["queens-rose", "from-a-later-game"]
                .map(str::to_owned)
                .into(),
        );
        in_language(lang, || {
            for _ in 0..30 * MINUTE {
                Bot(judge::Level::Normal).step(&mut world);
                for notice in world.take_notices() {
                    let said = match notice {
                        Notice::Said(id, speech) | Notice::Muttered(id, speech) => {
                            words::speech(&world, Some(id), &speech)
                        }
                        Notice::Noted(note) => Subject::Note(note).words(&world).join(" "),
                        Notice::Reached(speech) => Subject::Reached(speech).words(&world).join(" "),
                        _ => continue,
                    };
                    let has_gap = ["{", "  ", " ,", " .\u{20}"]
                        .iter()
                        .any(|gap| said.contains(gap));
                    assert!(
                        !said.is_empty() && said.trim() == said && !has_gap,
                        "{said:?}"
                    );
                    heard += 1;
                }
            }
        });
        assert!(heard > 1_000);
    }
}

#[test]
fn a_typed_line_goes_by_its_keywords_in_either_language() {
    let cases = [
        ("Hi!", Meaning::Ask(Question::Hello)),
        (
            "hello, WHERE is bori?",
            Meaning::Ask(Question::Where(Some(BORI))),
        ),
        (
            "보리는 어디 있어?",
            Meaning::Ask(Question::Where(Some(BORI))),
        ),
        (
            "밤송이는 뭘 좋아해",
            Meaning::Ask(Question::Loves(Some(BAMSONG))),
        ),
        ("where is the treasure", Meaning::Ask(Question::Hint)),
        ("오늘 날씨 어때", Meaning::Ask(Question::Weather)),
        ("I love you", Meaning::Ask(Question::Praise)),
        ("this train is high", Meaning::Ask(Question::SmallTalk)),
        ("<b>{0}</b>", Meaning::Ask(Question::SmallTalk)),
        ("안 예뻐", Meaning::Plain(Plain::Hurt)),
        ("you are not nice", Meaning::Plain(Plain::Hurt)),
        ("나 슬퍼", Meaning::Plain(Plain::Comfort)),
        ("이름이 뭐야?", Meaning::Plain(Plain::Name)),
        ("우리 집 어디야?", Meaning::Plain(Plain::Way)),
        ("선물 고마워", Meaning::Ask(Question::Praise)),
        ("안녕히 계세요", Meaning::Goodbye),
        ("선물", Meaning::Gift),
        ("gift", Meaning::Gift),
        ("인벤", Meaning::Bag),
        ("bag", Meaning::Bag),
        ("제거", Meaning::Remove),
        ("remove", Meaning::Remove),
    ];
    for (typed, meaning) in cases {
        assert_eq!(words::meaning(&world(), typed), meaning, "{typed}");
    }
}

#[test]
fn a_typed_question_is_answered_about_what_it_asks() {
    let mut world = world();
    world.act(Action::GoTo(Target::Villager(BORI)));
    while world.player().talking_to.is_none() {
        world.step(Controls::default());
    }
    let meaning = |typed| words::meaning(&world, typed);
    let own_love = Meaning::Ask(Question::Loves(Some(BORI)));
    assert_eq!(meaning("what do you like?"), own_love);
    let forecast = Plain::Forecast(world.spell().next().weather);
    assert_eq!(meaning("내일 날씨 어때?"), Meaning::Plain(forecast));
    for typed in ["보석 어디 있어?", "where can I find gems"] {
        let is_of_gems = matches!(meaning(typed), Meaning::Plain(Plain::Lies(Item::Gem, _)));
        assert!(is_of_gems, "{typed}");
    }
}
