//! Where each villager is heading. It depends only on what a village shares, so devices agree.

use super::chance::{Dice, Purpose};
use super::clock::{SECOND, Steps};
use super::map::Terrain;
use super::places::DOOR_MAT;
use super::space::{Position, TILE, Tile};
use super::{Building, Clock, Event, Place, Spell, Task, Village, Villager};

/// How long a villager keeps to one walk. A long trip, or a spell of work indoors, lasts two.
const WALK: Steps = 7 * SECOND;
const ROAMING: i16 = 4;
const ROOM_MIDDLE: Tile = Tile(4, 4);

/// In thousandths of a tile a step, which is 2 to 2.9 tiles a second.
pub fn pace(villager: &Villager) -> i32 {
    let pace = Dice::new(0, Purpose::Pace, [villager.id, 0]).between(100, 145);
    pace.cast_signed()
}

pub fn destination(
    villager: &Villager,
    village: &Village,
    spell: Spell,
    event: Option<Event>,
) -> Position {
    let day = Day {
        villager,
        clock: village.clock,
        terrain: village.terrain(),
    };
    if spell.needs_shelter(day.clock.steps) {
        let clock = day.clock.at(spell.start);
        let last = Day { clock, ..day }.usual_destination();
        return day.roam(ROOM_MIDDLE.within(Some(day.shelter_near(last))));
    }
    match event.map(|event| event.task) {
        Some(Task::Visit(place, _)) if !day.is_home_time() => day.roam(place.spot()),
        _ => day.usual_destination(),
    }
}

#[derive(Clone, Copy)]
struct Day<'a> {
    villager: &'a Villager,
    clock: Clock,
    terrain: Terrain<'a>,
}

impl Day<'_> {
    fn dice(self, purpose: Purpose, number: u32) -> Dice {
        Dice::new(self.clock.key, purpose, [self.villager.id, number])
    }

    /// Counted from a time of the villager's own, so that they do not all set off together.
    fn walk_number(self) -> u32 {
        let offset = self.dice(Purpose::Pace, 1).below(WALK);
        self.clock.steps.saturating_add(offset) / WALK
    }

    fn is_home_time(self) -> bool {
        self.clock.is_between(21, 8)
    }

    fn usual_destination(self) -> Position {
        let (house, walk) = (self.villager.house, self.walk_number());
        if self.clock.is_between(23, 6) {
            return self.roam(ROOM_MIDDLE.within(Some(house)));
        } else if self.is_home_time() {
            return self.roam(house.doorstep().outdoors());
        }
        let trip = |walk| {
            let mut dice = self.dice(Purpose::Trip, walk);
            let place = dice.pick(Place::open(self.terrain.is_hill_open));
            place.filter(|_| dice.percent(10))
        };
        if let Some(place) = trip(walk.wrapping_sub(1)).or_else(|| trip(walk)) {
            return self.roam(place.spot());
        }
        let place = self.haunt();
        let is_indoors = self.dice(Purpose::Indoors, walk / 2).percent(20);
        match place.building().filter(|_| is_indoors) {
            Some(building) => self.roam(ROOM_MIDDLE.within(Some(building))),
            None => self.roam(place.spot()),
        }
    }

    fn haunt(self) -> Place {
        let habits = self.villager.character.habits();
        if self.clock.is_between(8, 17) {
            return habits.work;
        }
        let mut dice = self.dice(Purpose::Hobby, self.clock.day());
        let outing = dice.pick([Place::Pond, Place::Observatory, Place::Lawn]);
        let outing = outing.filter(|_| self.terrain.is_hill_open && dice.percent(40));
        outing.unwrap_or(habits.hobby)
    }

    /// A free tile near a spot, another for each walk. Nobody stands in a doorway.
    fn roam(self, spot: Position) -> Position {
        let (mut dice, middle) = (
            self.dice(Purpose::Walk, self.walk_number()),
            spot.point.tile(),
        );
        let mut offset = || dice.pick(-ROAMING..=ROAMING).unwrap_or(0);
        let mut tries = (0..12).map(|_| middle.moved(offset(), offset()));
        let is_doorway = |tile| match spot.room {
            Some(_) => tile == DOOR_MAT,
            None => Building::ALL.iter().any(|one| one.doorstep() == tile),
        };
        let is_good = |&tile: &Tile| {
            self.terrain.is_free(spot.room, tile)
                && !is_doorway(tile)
                && (spot.point.to(tile.centre())).is_within(i32::from(ROAMING) * TILE)
        };
        tries.find(is_good).unwrap_or(middle).within(spot.room)
    }

    fn shelter_near(self, last: Position) -> Building {
        let open = Building::ALL.into_iter().filter(|&building| {
            building != Building::Home && self.terrain.is_free(None, building.doorstep())
        });
        let distance = |one: &Building| last.on_the_map().to(one.doorstep().centre()).squared();
        open.min_by_key(distance).unwrap_or(self.villager.house)
    }
}
