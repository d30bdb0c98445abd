//! Where a dragged card goes when it is let go.

use judge::Seat;
use judge::peak::Aim;
use kit::touch::{Pixel, distance};

/// An Attack finds a monster whose centre is no further than this from the finger.
const REACH: f64 = 200.0;
/// A Skill is played above this share of the screen's height.
const SKILL_HEIGHT: f64 = 0.4;

/// Somewhere that a card or potion can be put.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Play(Aim),
    Oven,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Area {
    pub from: Pixel,
    pub to: Pixel,
}

/// Where things are on the screen, for one card. The friends and the oven are there if they take it.
#[derive(Clone, Debug, Default)]
pub struct Layout {
    pub height: f64,
    pub hand: Area,
    /// Each living monster's place and centre, from the left.
    pub monsters: Vec<(u8, Pixel)>,
    pub friends: Vec<(Seat, Area)>,
    pub oven: Option<Area>,
    pub is_attack: bool,
}

impl Area {
    pub fn centre(self) -> Pixel {
        (
            self.from.0.midpoint(self.to.0),
            self.from.1.midpoint(self.to.1),
        )
    }

    fn contains(self, (x, y): Pixel) -> bool {
        (self.from.0..=self.to.0).contains(&x) && (self.from.1..=self.to.1).contains(&y)
    }
}

impl Layout {
    /// `None` returns the card, free.
    pub fn spot_at(&self, finger: Pixel) -> Option<Spot> {
        if self.oven.is_some_and(|oven| oven.contains(finger)) {
            return Some(Spot::Oven);
        }
        let friend = self.friends.iter().find(|(_, area)| area.contains(finger));
        let aim = match friend {
            _ if self.hand.contains(finger) => None,
            Some(&(seat, _)) => Some(Aim::Friend(seat)),
            None if self.is_attack => self.nearest_monster(finger).map(Aim::Monster),
            None => (self.height - finger.1 > SKILL_HEIGHT * self.height).then_some(Aim::Own),
        };
        aim.map(Spot::Play)
    }

    fn nearest_monster(&self, finger: Pixel) -> Option<u8> {
        let distances = self
            .monsters
            .iter()
            .map(|&(place, centre)| (place, distance(centre, finger)));
        let within_reach = distances.filter(|&(_, distance)| distance <= REACH);
        // `min_by` takes the first of equals, which is the leftmost.
        Some(
            within_reach
                .min_by(|one, other| one.1.total_cmp(&other.1))?
                .0,
        )
    }
}
