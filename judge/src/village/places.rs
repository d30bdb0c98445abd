//! The buildings, and the places that villagers and quests go to.

use super::space::{Point, Position, TILE, Tile};
use crate::listed::listed;

listed! {
    Building {
        Cafe = "cafe",
        Office = "office",
        Market = "market",
        BlueHouse = "blue-house",
        PinkHouse = "pink-house",
        YellowHouse = "yellow-house",
        Home = "home",
        Observatory = "observatory",
    }
}

listed! {
    Place {
        Cafe = "cafe",
        Office = "office",
        Market = "market",
        Plaza = "plaza",
        Park = "park",
        River = "river",
        Monument = "monument",
        Pond = "pond",
        Observatory = "observatory",
        Lawn = "lawn",
    }
}

/// The length of each side of a room.
pub const ROOM_SIZE: i16 = 8;
/// Just inside any building's door.
pub const DOOR_MAT: Tile = Tile(4, 7);

impl Building {
    /// Where villagers live. `Home` is the player's own.
    pub const HOUSES: [Self; 3] = [Self::BlueHouse, Self::PinkHouse, Self::YellowHouse];

    /// Its farthest tile, and the length of its sides. A square sorts rightly by its centre.
    pub const fn footprint(self) -> (Tile, i16) {
        match self {
            Self::Cafe => (Tile(5, 12), 4),
            Self::Office => (Tile(13, 3), 4),
            Self::Market => (Tile(22, 12), 4),
            Self::BlueHouse => (Tile(3, 4), 3),
            Self::PinkHouse => (Tile(23, 4), 3),
            Self::YellowHouse => (Tile(4, 22), 3),
            Self::Home => (Tile(10, 22), 3),
            Self::Observatory => (Tile(40, 11), 4),
        }
    }

    pub const fn doorstep(self) -> Tile {
        let (corner, size) = self.footprint();
        corner.moved(size / 2, size)
    }

    pub fn centre(self) -> Point {
        let (corner, size) = self.footprint();
        let half = i32::from(size - 1) * TILE / 2;
        corner.centre().plus(Point(half, half))
    }
}

impl Place {
    pub const fn spot(self) -> Position {
        let tile = match self {
            Self::Cafe => Building::Cafe.doorstep(),
            Self::Office => Building::Office.doorstep(),
            Self::Market => Building::Market.doorstep(),
            Self::Observatory => Building::Observatory.doorstep(),
            Self::Plaza => Tile(16, 17),
            Self::Park => Tile(23, 23),
            Self::River => Tile(29, 10),
            Self::Monument => Tile(24, 28),
            Self::Pond => Tile(44, 22),
            Self::Lawn => Tile(40, 23),
        };
        tile.outdoors()
    }

    pub const fn building(self) -> Option<Building> {
        match self {
            Self::Cafe => Some(Building::Cafe),
            Self::Office => Some(Building::Office),
            Self::Market => Some(Building::Market),
            Self::Observatory => Some(Building::Observatory),
            _ => None,
        }
    }

    pub fn open(is_hill_open: bool) -> impl Iterator<Item = Self> + Clone {
        let is_on_hill = |place| matches!(place, Self::Pond | Self::Observatory | Self::Lawn);
        let places = Self::ALL.into_iter();
        places.filter(move |&place| is_hill_open || !is_on_hill(place))
    }
}
