use judge::kariba::{Config, Kariba};
use judge::people::Person;
use kit::people::use_people;

use super::*;
use crate::testing::page;

/// A seat for each name. Those that begin with a small letter are children.
fn table(names: &[&str]) -> (Vec<Occupant>, People) {
    let person = |name: &&str| Person {
        name: (*name).to_owned(),
        is_child: name.starts_with(char::is_lowercase),
        ..Person::default()
    };
    let people = use_people();
    people.pretend(names.iter().map(person).collect());
    let seats = (1..).map(Seat).zip(names);
    let occupants = seats.map(|(seat, name)| Occupant::new(seat, name));
    (occupants.collect(), people)
}

fn steps(occupants: &[Occupant], people: People) -> Vec<Step> {
    let config = evened::<Kariba>(Config::default(), occupants, people);
    let step = |one: &Occupant| config.head_starts.of(one.seat);
    occupants.iter().map(step).collect()
}

#[test]
fn a_child_has_a_head_start_only_against_someone_stronger() {
    let _page = page();
    let suggested = Kariba::STEPS.suggested;
    let (family, people) = table(&["haneul", "Mum", "bori"]);
    assert_eq!(steps(&family, people), [suggested, 0, suggested]);
    assert_eq!(
        steps(&[family[0].clone(), family[2].clone()], people),
        [0, 0]
    );
    let against = |level, index: usize| [family[index].clone(), Occupant::bot(Seat(4), level)];
    assert_eq!(steps(&against(Level::Easy, 0), people), [0, 0]);
    assert_eq!(steps(&against(Level::Hard, 0), people), [suggested, 0]);
    assert_eq!(steps(&against(Level::Easy, 1), people), [0, 0]);
}

#[test]
fn between_children_the_gap_moves_by_one_and_their_steps_against_a_parent_stay() {
    let _page = page();
    let (family, people) = table(&["haneul", "bori", "Mum"]);
    let (children, head_starts) = (&family[..2], HeadStarts::of::<Kariba>(people));
    let before = steps(&family, people);
    let play = |winner| {
        let mut everyone = people.all();
        for (child, step) in head_starts.after(children, &[Seat(winner)]) {
            everyone[child.seat.index()].set_note(&head_starts.key(child, true), step);
        }
        people.pretend(everyone);
    };
    for gap in 1..=Kariba::STEPS.most {
        play(1);
        assert_eq!(steps(children, people), [0, gap]);
    }
    play(2);
    assert_eq!(steps(children, people), [0, Kariba::STEPS.most - 1]);
    assert_eq!(steps(&family, people), before);
}

#[test]
fn a_guest_s_step_goes_with_the_name_and_not_the_seat() {
    let _page = page();
    let (_, people) = table(&[]);
    let key =
        |seat, name| HeadStarts::of::<Kariba>(people).key(&Occupant::new(Seat(seat), name), false);
    assert_eq!(key(1, "Jun"), key(2, "Jun"));
    assert_ne!(key(1, "Jun"), key(1, "Mina"));
    assert_ne!(key(1, ""), key(2, ""));
}
