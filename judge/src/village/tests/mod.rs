//! The village's rules, and what its tests share.

mod care;
mod quests;
mod rewards;
mod saves;
mod talk;
mod time;
mod together;
mod villagers;
mod walking;

use super::*;

const DOTO: VillagerId = Character::Doto.villager();
const KONGKONG: VillagerId = Character::Kongkong.villager();
const BORI: VillagerId = Character::Bori.villager();
const BAMSONG: VillagerId = Character::Bamsong.villager();

fn world(key: u32) -> World {
    World::new(Village::new(key), Player::new(key, 0, 0))
}

/// At noon, in the first spell of this weather that is strong enough to shelter from.
fn world_in(weather: Weather) -> World {
    let mut village = Village::new(1);
    let mut spells = std::iter::successors(Some(Spell::first(1)), |spell| Some(spell.next()));
    let spell = spells.find(|spell| spell.weather == weather && spell.strength > 60);
    village.clock.steps = spell.unwrap().at_full_strength();
    village.clock.set_time(12, 0);
    World::new(village, Player::new(1, 0, 0))
}

/// A world in which the player has just been offered this quest.
fn world_with(kind: QuestKind, giver: VillagerId, after_giver: &[Task]) -> World {
    let mut world = world(1);
    world.player.has_ended_story = true;
    world.player.quest = Some(Quest::new(kind, giver, after_giver));
    world
}

fn design(name: &str) -> Design {
    Design {
        name: name.to_owned(),
        animal: Animal::Otter,
        colour: 3,
        personality: String::new(),
    }
}

impl World {
    fn wait(&mut self, steps: Steps) {
        for _ in 0..steps {
            self.step(Controls::default());
        }
    }

    fn put_player(&mut self, position: Position) {
        self.player.body = Body::at(position);
    }

    fn give_cards(&mut self, cards: &[Card]) {
        for &card in cards {
            self.player.cards[card as usize] = 1;
        }
    }

    /// Begins a talk at once, wherever the villager is, and gives what came of it.
    fn talk_to(&mut self, id: VillagerId) -> Vec<Notice> {
        self.act(Action::SayGoodbye);
        self.take_notices();
        self.use_target(Target::Villager(id));
        self.take_notices()
    }

    /// Walks there and uses it. Says whether that took less than a minute.
    fn walk_to(&mut self, target: Target) -> bool {
        self.act(Action::GoTo(target));
        (0..MINUTE).any(|_| {
            self.wait(1);
            self.player.errand.is_none()
        })
    }

    fn tasks_done(&self) -> usize {
        self.player.quest.as_ref().unwrap().done
    }

    fn standing_with(&self, id: VillagerId) -> (u8, u16) {
        let neighbour = self.neighbour(id).unwrap();
        (neighbour.relation, neighbour.points)
    }
}
