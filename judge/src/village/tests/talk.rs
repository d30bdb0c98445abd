//! What villagers say is true.

use super::*;

fn answer(world: &mut World, question: Question) -> (u8, Fact) {
    world.act(Action::Ask(question));
    let mut notices = world.take_notices().into_iter();
    let line = notices.find_map(|notice| match notice {
        Notice::Said(_, Speech::Line(_, number, fact)) => Some((number, fact)),
        _ => None,
    });
    line.unwrap()
}

#[test]
fn answers_are_true() {
    let mut world = world_in(Weather::Fog);
    world.talk_to(BAMSONG);
    world.neighbour_mut(BORI).unwrap().body = Body::at(DOOR_MAT.within(Some(Building::Office)));
    let cases = [
        (
            Question::Where(Some(BORI)),
            Fact::Where(BORI, Whereabouts::Building(Building::Office)),
        ),
        (Question::Loves(Some(DOTO)), Fact::Loves(DOTO, Item::Letter)),
        (Question::Weather, Fact::Weather(Weather::Fog)),
        (Question::Task, Fact::Task(Task::Talk(DOTO))),
    ];
    for (question, fact) in cases {
        assert_eq!(answer(&mut world, question).1, fact);
    }
    for _ in 0..20 {
        let (_, Fact::Secret(secret)) = answer(&mut world, Question::Hint) else {
            panic!()
        };
        assert!(world.can_find(secret));
    }
    world.set_present(BORI, false).unwrap();
    assert_eq!(
        answer(&mut world, Question::Where(Some(BORI))).1,
        Fact::None
    );
}

#[test]
fn the_least_recently_used_line_is_said() {
    let mut world = world(1);
    world.talk_to(BORI);
    for turn in 0..1_000_u32 {
        assert_eq!(u32::from(answer(&mut world, Question::Praise).0), turn % 3);
    }
    assert_eq!(Topic::ALL.map(Topic::lines).iter().sum::<u8>(), 40);
}

#[test]
fn a_neighbour_remembers_the_last_gift_and_has_heard_of_the_table() {
    let mut world = world(1);
    world.player.bag = [1; 6];
    world.learn_of_stickers(["halli-won", "queens-rose"].map(str::to_owned).into());
    world.talk_to(BAMSONG);
    world.act(Action::Give(Item::Coffee));
    let mut world = world.save().open();
    let facts = [(); 6].map(|()| answer(&mut world, Question::Hello).1);
    assert!(facts.contains(&Fact::Item(Item::Coffee)));
    for news in ["halli-won", "queens-rose"] {
        assert!(facts.contains(&Fact::Sticker(news.to_owned())));
    }
}
