//! The story, the drawn quests and the favours.

use std::collections::BTreeSet;

use super::*;

fn at_the_monument() -> World {
    let mut world = world(1);
    for id in [DOTO, KONGKONG, BORI] {
        world.talk_to(id);
    }
    world.act(Action::SayGoodbye);
    world.put_player(Place::Monument.spot());
    world
}

#[test]
fn the_monument_counts_from_eight_in_the_evening() {
    let mut world = at_the_monument();
    for (time, done) in [((19, 59), 3), ((20, 0), 4)] {
        world.village.clock.set_time(time.0, time.1);
        world.do_tasks_here();
        assert_eq!(world.tasks_done(), done);
    }
}

#[test]
fn the_story_opens_the_hill_and_is_not_counted() {
    let mut world = at_the_monument();
    world.wait(MINUTE);
    assert!(!world.village.is_hill_open);
    assert!(
        world
            .talk_to(DOTO)
            .contains(&Notice::Noted(Note::HillOpened))
    );
    assert!(world.village.is_hill_open);
    assert_eq!((world.player.quests_done, world.tasks_done()), (0, 0));
    assert_ne!(world.player.quest.unwrap().kind, QuestKind::Story);
}

#[test]
fn more_types_unlock_at_six_and_sixteen() {
    let counts = [5, 6, 15, 16].map(|done| QuestKind::unlocked(done).len());
    assert_eq!(counts, [5, 8, 8, 10]);
}

#[test]
fn a_drawn_quest_repeats_no_recent_type_or_giver_and_casts_only_who_is_there() {
    for present in 1..=9 {
        let mut world = world(present);
        for id in present..9 {
            world.set_present(id, false).unwrap();
        }
        world.player.quests_done = 16;
        let mut kinds = BTreeSet::new();
        for _ in 0..300 {
            let quest = Quest::draw(&mut world.player, &world.village).unwrap();
            let past = &mut world.player.past_quests;
            assert!(past.iter().all(|&(kind, _)| kind != quest.kind));
            let mut last_two = past.iter().rev().take(2);
            assert!(present < 3 || last_two.all(|&(_, giver)| giver != quest.giver));
            assert!(
                quest
                    .tasks
                    .iter()
                    .filter_map(|task| task.villager())
                    .all(|id| id < present)
            );
            past.push((quest.kind, quest.giver));
            past.drain(..past.len().saturating_sub(3));
            kinds.insert(quest.kind);
        }
        assert_eq!(
            kinds.len(),
            [5, 9, 9].get(present as usize - 1).copied().unwrap_or(10)
        );
    }
}

#[test]
fn an_outsider_takes_the_step_of_someone_sent_away() {
    let chain = [KONGKONG, BORI, BAMSONG, DOTO].map(Task::Talk);
    let mut world = world_with(QuestKind::Chain, DOTO, &chain);
    world.talk_to(DOTO);
    world.talk_to(KONGKONG);
    world.set_present(BORI, false).unwrap();
    let outsider = Character::Joyak.villager();
    let quest = world.player.quest.clone().unwrap();
    assert_eq!(
        quest.tasks,
        [DOTO, KONGKONG, outsider, BAMSONG, DOTO].map(Task::Talk)
    );
    assert_eq!(quest.done, 2);
}

#[test]
fn with_nobody_spare_the_story_waits_and_another_quest_is_redrawn() {
    let mut story = world(1);
    let mut other = world_with(QuestKind::Deliver, DOTO, &[BORI, DOTO].map(Task::Talk));
    story.talk_to(DOTO);
    for id in (1..9).rev() {
        story.set_present(id, false).unwrap();
        other.set_present(id, false).unwrap();
    }
    assert_eq!((story.quest_task(), story.tasks_done()), (None, 1));
    story.set_present(KONGKONG, true).unwrap();
    assert_eq!(story.quest_task(), Some(Task::Talk(KONGKONG)));

    assert_ne!(
        other.player.quest.as_ref().unwrap().kind,
        QuestKind::Deliver
    );
    other.set_present(DOTO, false).unwrap();
    other.wait(3 * MINUTE);
    assert_eq!(
        (&other.player.quest, other.player.favours.len()),
        (&None, 0)
    );
    other.set_present(BORI, true).unwrap();
    assert_eq!(other.quest_task(), Some(Task::Talk(BORI)));
}

#[test]
fn an_urgent_quest_has_a_bonus_for_sixty_seconds() {
    for (steps, has_bonus) in [(1_200, true), (1_201, false)] {
        let mut world = world_with(QuestKind::Urgent, DOTO, &[BORI, DOTO].map(Task::Talk));
        world.talk_to(DOTO);
        // Neither a dialogue nor a panel counts.
        world.wait(MINUTE);
        world.talk_to(BORI);
        world.act(Action::SayGoodbye);
        world.step(Controls {
            is_reading: true,
            ..Controls::default()
        });
        world.wait(steps);
        let notices = world.talk_to(DOTO);
        assert!(notices.contains(&Notice::Noted(Note::QuestDone(QuestKind::Urgent))));
        assert_eq!(notices.contains(&Notice::Noted(Note::Bonus)), has_bonus);
    }
}

#[test]
fn a_fetched_item_is_used_up_and_the_arrow_leads_to_one_first() {
    let mut world = world_with(QuestKind::Fetch, BORI, &[Task::Bring(Item::Coffee, BORI)]);
    world.talk_to(BORI);
    world.talk_to(BORI);
    assert!(world.walk_to(world.goal().unwrap()));
    assert_eq!(
        (world.player.count(Item::Coffee), world.goal()),
        (1, Some(Target::Villager(BORI)))
    );
    assert!(
        world
            .talk_to(BORI)
            .contains(&Notice::Noted(Note::Gave(Item::Coffee, BORI)))
    );
    assert_eq!(world.player.quests_done, 1);
}

#[test]
fn a_favour_comes_each_minute_up_to_two_and_lasts_three() {
    let mut world = world(1);
    let ends_after = |world: &mut World, steps| {
        world.wait(steps);
        let favours = world.player.favours.iter();
        favours
            .map(|favour| favour.end / MINUTE)
            .collect::<Vec<_>>()
    };
    assert_eq!(ends_after(&mut world, MINUTE - 1), [0; 0]);
    assert_eq!(ends_after(&mut world, 1), [4]);
    assert_eq!(ends_after(&mut world, 2 * MINUTE), [4, 5]);
    assert_eq!(ends_after(&mut world, MINUTE), [5, 7]);
    assert!(
        world
            .player
            .favours
            .iter()
            .all(|favour| matches!(favour.task, Task::Bring(..)))
    );

    let asker = world.player.favours[0].asker;
    world.set_present(asker, false).unwrap();
    assert_eq!(
        (world.player.favours.len(), world.standing_with(asker)),
        (1, (50, 0))
    );
}

#[test]
fn a_bot_does_every_quest_type_and_finds_every_secret_and_nobody_is_stuck() {
    let visits = [1, 2].map(|key| Bot(crate::Level::Normal).visit(key, VISIT));
    for visit in visits {
        assert_eq!(
            (
                visit.stuck,
                visit.quest_kinds.len(),
                visit.discoveries.len()
            ),
            (0, 10, 20)
        );
    }
}

#[test]
fn a_clue_is_answered_by_anyone_whom_it_describes() {
    let tasks = [Task::Guess(BORI), Task::Talk(DOTO)];
    let mut world = world_with(QuestKind::Investigate, DOTO, &tasks);
    let twin = world.make_villager(77, Character::Bori, &design("모모"));
    world.talk_to(DOTO);
    world.talk_to(KONGKONG);
    assert_eq!(world.tasks_done(), 1);
    world.talk_to(twin.unwrap());
    assert_eq!(world.tasks_done(), 2);
}
