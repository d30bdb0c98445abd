//! The words, the pictures and the scenes match the rules; and the sums behind the feel.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use judge::bureau::{
    Action, Asset, Bureau, Config, Deal, Direction, Edition, Ending, Gauge, Handling, Member,
    Office, Paper, SEAT, Story, Token, Turn, View,
};
use judge::{Game, Input, Match, Record, Seed};
use kit::i18n::Lang;
use serde_json::Value;

use crate::changes::{Change, Preview};
use crate::council::{Plan, percent};
use crate::desk::Travel;
use crate::feedback::Vibration;
use crate::words;

fn in_crate(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn scene(name: &str) -> View {
    let json = std::fs::read_to_string(in_crate(&format!("scenes/{name}.json"))).unwrap();
    let playing = Match::replay(Record::<Bureau>::from_json(&json).unwrap()).unwrap();
    playing.game().view(None)
}

fn papers() -> impl Iterator<Item = &'static Paper> {
    (1..=Bureau::RULES).flat_map(|rules| Edition::of(rules).papers)
}

fn keys(object: &Value) -> BTreeSet<&str> {
    object
        .as_object()
        .unwrap()
        .keys()
        .map(String::as_str)
        .collect()
}

fn faces() -> BTreeSet<&'static str> {
    let bearer = |paper: &Paper| {
        words::FILES.in_lang(Lang::Ko)["papers"][paper.id]["from"]
            .as_str()
            .unwrap()
    };
    papers()
        .map(bearer)
        .chain(Member::ALL.map(Member::id))
        .collect()
}

#[test]
fn each_language_has_words_for_everything_and_for_nothing_else() {
    let sections: [(&str, BTreeSet<&str>, &[&str]); 6] = [
        ("faces", faces(), &["name"]),
        (
            "members",
            Member::ALL.map(Member::id).into(),
            &["about", "pleased", "displeased"],
        ),
        (
            "assets",
            Asset::ALL.map(Asset::id).into(),
            &["name", "about"],
        ),
        (
            "stories",
            Story::ALL.map(Story::id).into(),
            &["name", "first", "second", "third", "epilogue"],
        ),
        (
            "endings",
            Ending::ALL.map(Ending::id).into(),
            &["name", "story", "hint"],
        ),
        (
            "papers",
            papers().map(|paper| paper.id).collect(),
            &["from", "text", "left", "right"],
        ),
    ];
    let [korean, english] = Lang::ALL.map(|lang| words::FILES.in_lang(lang));
    let has_hangul = |words: &Value| {
        words
            .as_str()
            .unwrap()
            .chars()
            .any(|letter| ('가'..='힣').contains(&letter))
    };
    assert_eq!(
        [keys(korean).len(), keys(english).len()],
        [sections.len(); 2]
    );
    for (section, ids, fields) in sections {
        assert_eq!(
            [&keys(&korean[section]), &keys(&english[section])],
            [&ids; 2]
        );
        for id in ids {
            let (ko, en) = (&korean[section][id], &english[section][id]);
            assert_eq!(
                [keys(ko), keys(en)],
                [(); 2].map(|()| fields.iter().copied().collect())
            );
            assert_eq!(ko["from"], en["from"], "{id}");
            for field in fields.iter().filter(|&&field| field != "from") {
                assert!(
                    has_hangul(&ko[field]) && !has_hangul(&en[field]) && en[field] != "",
                    "{id} {field}"
                );
            }
        }
    }
}

#[test]
fn every_face_asset_story_and_ending_is_drawn_and_in_the_style_sheet() {
    let sheet =
        std::fs::read_to_string(in_crate("../../../style/games/bureau/_pictures.scss")).unwrap();
    for (folder, ids) in [
        ("faces", faces()),
        ("assets", Asset::ALL.map(Asset::id).into()),
        ("stories", Story::ALL.map(Story::id).into()),
        ("endings", Ending::ALL.map(Ending::id).into()),
    ] {
        let list = sheet
            .split_once(&format!("  {folder}:"))
            .unwrap()
            .1
            .split(',')
            .next()
            .unwrap();
        assert_eq!(list.split_whitespace().collect::<BTreeSet<_>>(), ids);
        for id in ids {
            assert!(
                in_crate(&format!("../../../public/art/bureau/{folder}/{id}.svg")).exists(),
                "{id}"
            );
        }
    }
}

#[test]
fn every_ending_has_a_scene() {
    for ending in Ending::ALL {
        let name = match ending {
            Ending::NothingToReport => "result".to_owned(),
            _ => format!("result-{}", ending.id()),
        };
        assert_eq!(scene(&name).finish().unwrap().ending, Some(ending));
    }
}

#[test]
fn a_preview_marks_a_collapse_and_shows_the_rise_that_the_deputy_would_cover() {
    let left = Action::Swipe(Direction::Left);
    let fatal = Preview::of(&scene("fatal"), left).unwrap();
    assert!(
        fatal.is_fatal
            && fatal
                .changes
                .contains(&Change::Collapse(fatal.bursting.unwrap()))
    );

    let covered = Preview::of(&scene("blame"), left).unwrap();
    assert!(!covered.is_fatal && covered.changes.contains(&Change::Blame));
    assert_eq!(covered.office.gauges[covered.bursting.unwrap()], Gauge::TOP);
    assert_eq!(
        Preview::of(&scene("start"), Action::Swipe(Direction::Up)),
        None
    );
}

#[test]
fn eighty_pixels_of_the_paper_s_own_travel_commit_on_its_main_axis() {
    use Direction::{Left, Right, Up};
    for (finger, friction, previewed, committed) in [
        ((63.0, 0.0), 8, Some(Right), None),
        ((64.0, 60.0), 8, Some(Right), Some(Right)),
        ((-119.0, 0.0), 15, Some(Left), None),
        ((-120.0, 0.0), 15, Some(Left), Some(Left)),
        ((90.0, -100.0), 10, Some(Up), Some(Up)),
        ((90.0, 100.0), 10, None, None),
        ((5.0, 0.0), 8, None, None),
    ] {
        let travel = Travel::of(finger, friction);
        assert_eq!(
            (travel.previewed(), travel.committed()),
            (previewed, committed),
            "{finger:?}"
        );
    }
}

#[test]
fn only_the_last_vibration_that_applies_is_felt() {
    use Vibration::{ChainReaction, CrisisHit, StampSuccess, SwipeTick};
    let [left, right, up] = Direction::ALL.map(Handling::Swiped);
    for (id, handling, fired, expected) in [
        ("overtime", right, 1, Some(SwipeTick)),
        ("overtime", left, 0, Some(StampSuccess)),
        ("overtime", up, 2, Some(ChainReaction)),
        ("two-moons", left, 2, Some(CrisisHit)),
        ("two-moons", Handling::Used(Asset::Stove), 0, None),
        ("signed-tomorrow", right, 0, None),
    ] {
        let turn = Turn {
            paper: papers().find(|paper| paper.id == id).unwrap(),
            handling,
            fired: (0..fired).collect(),
            new_asset: None,
            story: None,
            new_phase: None,
            blamed: None,
        };
        assert_eq!(Vibration::of(&turn), expected, "{id} {handling:?}");
    }
}

#[test]
fn a_plan_keeps_the_latest_picks_and_lapses_when_the_run_moves_on() {
    use Member::{Fox, Post, Tiger};
    let mut plan = Plan::new(7, Token::Staff);
    let deals = [Tiger, Fox, Post, Post].map(|member| {
        plan.toggle(member);
        plan.deal()
    });
    assert_eq!(
        deals,
        [
            None,
            Some(Deal::Audit(Tiger, Fox)),
            Some(Deal::Audit(Fox, Post)),
            None
        ]
    );
    assert_eq!((plan.at(7), plan.at(8)), (plan, Plan::default()));
}

#[test]
fn only_a_certainty_is_shown_as_one() {
    assert_eq!(
        [0, 1, 255, 999, 1_000].map(percent),
        ["0%", "1%", "26%", "99%", "100%"]
    );
}

#[test]
fn the_changes_in_a_preview_add_up_to_what_then_happens() {
    for seed in 0..100 {
        let mut game = Bureau::new(&[SEAT], &Config {}, Seed::from(seed)).unwrap();
        while !game.is_over() {
            let (view, seat) = (game.view(None), SEAT);
            let choices = if view.paper().is_some() {
                view.actions()
            } else {
                view.actions()[..1].to_vec()
            };
            let action = choices[view.chronicle.len() % choices.len()];
            game.apply(0, &Input::Act { seat, action }, &mut Vec::new())
                .unwrap();
            let Some(preview) = view.paper().and(Preview::of(&view, action)) else {
                continue;
            };
            let (mut told, real) = (view.office, game.view(None).office);
            for change in &preview.changes {
                match *change {
                    Change::Gauge(gauge, by) => told.gauges[gauge] += by,
                    Change::Token(token, by) => told.tokens[token] += by,
                    Change::Tag(tag, by) => told.tags[tag] += by,
                    Change::Bankruptcy(by) => told.bankruptcies += by.cast_unsigned(),
                    Change::Story(story) => told.stories[story] += 1,
                    Change::Blame => {
                        (told.gauges[preview.bursting.unwrap()], told.has_deputy) = (1, false);
                    }
                    _ => {}
                }
            }
            let numbers = |office: &Office| {
                (
                    office.gauges,
                    office.tokens,
                    office.tags,
                    office.stories,
                    office.bankruptcies,
                    office.has_deputy,
                )
            };
            assert_eq!(
                (numbers(&told), preview.is_fatal),
                (numbers(&real), game.is_over())
            );
        }
    }
}
