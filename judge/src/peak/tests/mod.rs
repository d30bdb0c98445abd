mod cases;
mod climb;
mod content;
mod fights;
mod party;
mod properties;

use super::*;
use crate::{Game, Input, Seat, Seed};

const ME: Seat = Seat(1);

fn card(name: &str) -> Card {
    CardId::named(name)
        .unwrap_or_else(|| panic!("no card {name}"))
        .into()
}

fn start(heroes: &[Hero], seed: u64, edit: impl FnOnce(&mut Config)) -> Peak {
    let mut config = Config {
        length: Length::Full,
        ..Config::default()
    };
    config.heroes[..heroes.len()].copy_from_slice(heroes);
    edit(&mut config);
    let seats: Vec<Seat> = (1..).map(Seat).take(heroes.len()).collect();
    Peak::new(&seats, &config, Seed::from(seed)).unwrap()
}

/// A first fight against these monsters, each at the start of its loop.
fn fight(heroes: &[Hero], monsters: &[&str]) -> Peak {
    let mut game = start(heroes, 1, |_| ());
    game.enter_room(Room::Fight);
    let bars: u16 = small(heroes.len());
    let monster = |name: &&str| {
        let id = MonsterId::named(name).unwrap();
        Monster {
            id,
            hearts: Edition::latest().monster(id).hearts * bars,
            step: 0,
            lunges_at: None,
            ..game.run.fight.as_ref().unwrap().monsters[0]
        }
    };
    game.fight().monsters = monsters.iter().map(monster).collect();
    game
}

impl Peak {
    fn try_as(&mut self, seat: u8, action: Action) -> Result<Vec<Event>, Refusal> {
        let (seat, mut events) = (Seat(seat), Vec::new());
        self.apply(0, &Input::Act { seat, action }, &mut events)
            .map(|()| events)
    }

    fn all_do(&mut self, action: Action) -> Vec<Event> {
        let seats = self.run.members().map(|member| member.seat);
        let seats: Vec<Seat> = seats.filter(|&seat| self.run.awaits(seat)).collect();
        seats
            .iter()
            .flat_map(|seat| self.try_as(seat.0, action).unwrap())
            .collect()
    }

    /// Makes the next room one of this kind, and enters it.
    fn enter_room(&mut self, room: Room) {
        if room == Room::Boss {
            self.run.trail = vec![1; FLOORS];
        } else {
            self.run.map.rooms[self.run.trail.len()] = [room; 3];
        }
        let lane = self.run.open_lanes().next().unwrap();
        self.all_do(Action::Vote(lane));
    }

    fn fight(&mut self) -> &mut Fight {
        self.run.fight.as_mut().unwrap()
    }

    fn hero(&mut self, seat: u8) -> &mut Fighter {
        &mut self.fight().heroes[usize::from(seat - 1)]
    }

    fn monster(&mut self, place: usize) -> &mut Monster {
        &mut self.fight().monsters[place]
    }

    /// Adds a card to a hand, with the energy to play it.
    fn hand_over(&mut self, seat: u8, name: &str) -> Item {
        let (card, hero) = (card(name), self.hero(seat));
        hero.cards += 1;
        hero.energy += Edition::latest().card(card.id).cost.unwrap_or(0);
        let (number, bakes) = (hero.cards - 1, 0);
        hero.hand.push(HeldCard {
            card,
            number,
            bakes,
        });
        Item::Card(number)
    }

    fn play_as(&mut self, seat: u8, name: &str, aim: Aim) -> Play {
        let item = self.hand_over(seat, name);
        match self
            .try_as(seat, Action::Play(item, aim))
            .unwrap()
            .remove(0)
        {
            Event::Played(play) => play,
            other => panic!("{other:?}"),
        }
    }

    /// The hearts that it takes from the first monster.
    fn play(&mut self, name: &str) -> Option<u16> {
        self.play_as(1, name, Aim::Own).blows.monsters[0]
    }

    /// The blows of each monster that acts.
    fn end_turn(&mut self) -> Vec<Blows> {
        let round = self.fight().round;
        let blows = |event| match event {
            Event::MonsterActed { blows, .. } => Some(blows),
            _ => None,
        };
        self.all_do(Action::EndTurn(round))
            .into_iter()
            .filter_map(blows)
            .collect()
    }

    fn win_now(&mut self) {
        let place = self.fight().living().next().unwrap();
        for (other, monster) in (0..).zip(&mut self.fight().monsters) {
            (monster.hearts, monster.shield) = (u16::from(other == place), 0);
        }
        let seat = self
            .fight()
            .heroes
            .iter()
            .find(|hero| hero.can_act())
            .unwrap()
            .seat;
        self.play_as(seat.0, "bop", Aim::Monster(place));
    }

    fn goods(&self) -> Vec<Good> {
        self.run.party[0]
            .offers
            .iter()
            .map(|offer| offer.good)
            .collect()
    }

    fn take(&mut self, offer: u8, pick: Option<u16>) -> Result<(), Refusal> {
        self.try_as(1, Action::Take { offer, pick }).map(drop)
    }
}
