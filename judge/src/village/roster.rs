//! Who lives in the village: the nine, and those whom the family has made.

use serde::{Deserialize, Serialize};

use super::clock::Steps;
use super::{Building, Furniture, Item, Place};
use crate::listed::listed;
use crate::people::{COLOURS, tidy_person_name};

/// How many may live in the village at once.
pub const MOST_PRESENT: usize = 24;
/// With those who are away. It keeps a save within its size.
pub const MOST_KNOWN: usize = 32;
pub const MOST_NAME_CHARS: usize = 12;
pub const MOST_PERSONALITY_CHARS: usize = 60;

/// The nine are 0 to 8, and a made villager has a random number.
pub type VillagerId = u32;

listed! {
    Character {
        Doto = "doto",
        Kongkong = "kongkong",
        Bori = "bori",
        Bamsong = "bamsong",
        Joyak = "joyak",
        Dalmuri = "dalmuri",
        Mungge = "mungge",
        Dore = "dore",
        Neurit = "neurit",
    }
}

listed! {
    /// In the order of the characters whose animals they are.
    Animal {
        Squirrel = "squirrel",
        Frog = "frog",
        Bear = "bear",
        Hedgehog = "hedgehog",
        Otter = "otter",
        Owl = "owl",
        Sheep = "sheep",
        Duck = "duck",
        Tortoise = "tortoise",
    }
}

pub struct Habits {
    pub work: Place,
    pub hobby: Place,
    pub loves: Item,
    /// What they give for help, and then to a friend.
    pub presents: [Furniture; 2],
}

impl Character {
    pub const fn habits(self) -> Habits {
        use Furniture as F;
        use Place::{Cafe, Market, Office, Park, Plaza, River};

        let (work, hobby, loves, presents) = match self {
            Self::Doto => (Office, Park, Item::Letter, [F::Clock, F::Armchair]),
            Self::Kongkong => (Market, Plaza, Item::Coffee, [F::Postbox, F::Scooter]),
            Self::Bori => (Cafe, Park, Item::Snack, [F::Cake, F::Oven]),
            Self::Bamsong => (Market, Park, Item::YellowFlower, [F::Vase, F::Cactus]),
            Self::Joyak => (Market, River, Item::Gem, [F::Chest, F::Aquarium]),
            Self::Dalmuri => (Office, River, Item::Coffee, [F::MoonLamp, F::Telescope]),
            Self::Mungge => (Plaza, Cafe, Item::RedFlower, [F::Painting, F::CloudSofa]),
            Self::Dore => (Cafe, Plaza, Item::Letter, [F::Drum, F::Piano]),
            Self::Neurit => (Park, Market, Item::Snack, [F::Pumpkin, F::Bonsai]),
        };
        Habits {
            work,
            hobby,
            loves,
            presents,
        }
    }

    pub const fn villager(self) -> VillagerId {
        self as VillagerId
    }
}

/// What a family chooses for a villager of its own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Design {
    pub name: String,
    pub animal: Animal,
    pub colour: u8,
    /// In the family's own words. The rules never read it.
    pub personality: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Villager {
    pub id: VillagerId,
    /// Whose work, hobby, love and lines they have.
    pub character: Character,
    /// `None` for one of the nine.
    pub design: Option<Design>,
    pub house: Building,
    /// How often they have left or come back. Of two copies, the one with more is the later.
    moves: u32,
    /// When they last came or left.
    pub since: Steps,
}

impl Villager {
    pub fn is_present(&self) -> bool {
        self.moves.is_multiple_of(2)
    }

    /// Only their latest coming or going is kept, so before that there is no knowing.
    pub(super) fn may_have_been_here(&self, then: Steps) -> bool {
        if self.since <= then {
            self.is_present()
        } else {
            self.moves > 0
        }
    }

    pub fn animal(&self) -> Animal {
        let own = Animal::ALL[self.character as usize];
        self.design.as_ref().map_or(own, |design| design.animal)
    }

    fn come_or_go(&mut self, now: Steps) {
        (self.moves, self.since) = (self.moves.wrapping_add(1), now);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RosterRefusal {
    NoName,
    /// As many live there as may.
    Full,
    /// As many have been made as may.
    TooManyKnown,
    NoSuchVillager,
    /// The village is another family's.
    Visitor,
}

/// In the order of their ids, and each only once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roster(Vec<Villager>);

impl Default for Roster {
    fn default() -> Self {
        let villager = |character: Character| Villager {
            id: character.villager(),
            character,
            design: None,
            house: Building::HOUSES[character as usize / 3],
            moves: 0,
            since: 0,
        };
        Self(Character::ALL.map(villager).into())
    }
}

impl Roster {
    pub fn all(&self) -> &[Villager] {
        &self.0
    }

    pub fn present(&self) -> impl Iterator<Item = &Villager> + Clone {
        self.0.iter().filter(|villager| villager.is_present())
    }

    pub fn present_ids(&self) -> impl Iterator<Item = VillagerId> + Clone {
        self.present().map(|villager| villager.id)
    }

    pub fn get(&self, id: VillagerId) -> Option<&Villager> {
        self.0.iter().find(|villager| villager.id == id)
    }

    pub fn has(&self, id: VillagerId) -> bool {
        self.get(id).is_some_and(Villager::is_present)
    }

    pub(super) fn is_valid(&self) -> bool {
        self.0.is_sorted_by(|one, next| one.id < next.id)
    }

    /// `id` is a random number, so that two devices can each make someone while offline.
    pub(super) fn make(
        &mut self,
        (mut id, now): (VillagerId, Steps),
        character: Character,
        design: &Design,
    ) -> Result<VillagerId, RosterRefusal> {
        let tidy = |typed: &str, most| {
            let short: String = typed.trim().chars().take(most).collect();
            tidy_person_name(&short)
        };
        let name = tidy(&design.name, MOST_NAME_CHARS).ok_or(RosterRefusal::NoName)?;
        self.check_room()?;
        if self.0.len() >= MOST_KNOWN {
            return Err(RosterRefusal::TooManyKnown);
        }
        while self.get(id).is_some() {
            id = id.wrapping_add(1);
        }
        let lodgers = |house: &Building| self.present().filter(|one| one.house == *house).count();
        let house = Building::HOUSES.into_iter().min_by_key(lodgers);
        let personality = design.personality.trim().chars();
        let personality = personality.filter(|letter| !letter.is_control());
        let design = Design {
            name,
            animal: design.animal,
            colour: design.colour % COLOURS,
            personality: personality.take(MOST_PERSONALITY_CHARS).collect(),
        };
        self.put(Villager {
            id,
            character,
            design: Some(design),
            house: house.unwrap_or(Building::BlueHouse),
            moves: 0,
            since: now,
        });
        Ok(id)
    }

    /// Sends a villager away, or invites them back.
    pub(super) fn set_present(
        &mut self,
        (id, now): (VillagerId, Steps),
        is_present: bool,
    ) -> Result<(), RosterRefusal> {
        if is_present && !self.has(id) {
            self.check_room()?;
        }
        let villager = self.0.iter_mut().find(|villager| villager.id == id);
        let villager = villager.ok_or(RosterRefusal::NoSuchVillager)?;
        if villager.is_present() != is_present {
            villager.come_or_go(now);
        }
        Ok(())
    }

    pub(super) fn nobody() -> Self {
        Self(Vec::new())
    }

    pub(super) fn without_personalities(&self) -> Self {
        let mut roster = self.clone();
        for design in roster.0.iter_mut().filter_map(|one| one.design.as_mut()) {
            design.personality.clear();
        }
        roster
    }

    fn lacks(&self, villager: &Villager) -> bool {
        let age = |villager: &Villager| (villager.moves, villager.since);
        (self.get(villager.id)).is_none_or(|own| age(own) < age(villager))
    }

    pub(super) fn news_for(&self, other: &Self, villagers_a_piece: usize) -> Vec<Self> {
        let news = self.0.iter().filter(|own| other.lacks(own));
        let news: Vec<Villager> = news.cloned().collect();
        let pieces = news.chunks(villagers_a_piece);
        pieces.map(|piece| Self(piece.to_vec())).collect()
    }

    /// Devices that were apart may each have made as many as they could, so it allows for two.
    pub(super) fn may_take_in(&self, other: &Self) -> bool {
        let is_short = |design: &Design| {
            design.name.chars().count() <= MOST_NAME_CHARS
                && design.personality.chars().count() <= MOST_PERSONALITY_CHARS
        };
        let newcomers = other.0.iter().filter(|one| self.get(one.id).is_none());
        self.0.len() + newcomers.count() <= 2 * MOST_KNOWN
            && other.0.iter().all(|one| one.design.iter().all(is_short))
    }

    /// Takes each villager from whichever roster has the later news of them.
    pub(super) fn merge(&mut self, other: &Self, now: Steps) {
        for theirs in &other.0 {
            if self.lacks(theirs) {
                self.put(theirs.clone());
            }
        }
        let present = self.0.iter_mut().filter(|villager| villager.is_present());
        for one_too_many in present.skip(MOST_PRESENT) {
            one_too_many.come_or_go(now);
        }
    }

    fn check_room(&self) -> Result<(), RosterRefusal> {
        let has_room = self.present().count() < MOST_PRESENT;
        has_room.then_some(()).ok_or(RosterRefusal::Full)
    }

    fn put(&mut self, villager: Villager) {
        self.0.retain(|other| other.id != villager.id);
        let place = self.0.partition_point(|other| other.id < villager.id);
        self.0.insert(place, villager);
    }
}
