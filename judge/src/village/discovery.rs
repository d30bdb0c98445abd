//! The twenty secrets: where each is, when it shows, and what it gives.

use super::clock::Hours::{Dawn, Evening, Midnight};
use super::space::{Position, Tile};
use super::{Building, Clock, Hours, Item, Season, Spell, Weather};
use crate::listed::listed;

listed! {
    Discovery {
        Garden = "garden",
        Well = "well",
        Bottle = "bottle",
        Alley = "alley",
        Patch = "patch",
        Mosaic = "mosaic",
        Attic = "attic",
        Glow = "glow",
        Cats = "cats",
        Lamp = "lamp",
        Birdsong = "birdsong",
        Sunset = "sunset",
        Mushrooms = "mushrooms",
        Crystal = "crystal",
        Shadow = "shadow",
        Angel = "angel",
        Blossom = "blossom",
        Cicada = "cicada",
        Acorns = "acorns",
        Icicles = "icicles",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum When {
    Always,
    At(Hours),
    /// A storm counts as rain too.
    In(Weather),
    /// These lie on Starlight Hill.
    During(Season),
}

impl Discovery {
    const fn row(self) -> (When, Tile, Item) {
        use When::{Always, At, During, In};

        match self {
            Self::Garden => (Always, Tile(20, 2), Item::Gem),
            Self::Well => (Always, Tile(9, 5), Item::Gem),
            Self::Bottle => (Always, Tile(30, 24), Item::Letter),
            Self::Alley => (Always, Tile(28, 13), Item::Snack),
            Self::Patch => (Always, Tile(21, 30), Item::RedFlower),
            Self::Mosaic => (Always, Tile(18, 18), Item::Coffee),
            Self::Attic => (Always, Tile(0, 5), Item::Coffee),
            Self::Glow => (At(Midnight), Tile(25, 27), Item::Gem),
            Self::Cats => (At(Midnight), Tile(4, 16), Item::Snack),
            Self::Lamp => (At(Midnight), Tile(18, 30), Item::Letter),
            Self::Birdsong => (At(Dawn), Tile(27, 7), Item::Letter),
            Self::Sunset => (At(Evening), Tile(28, 29), Item::RedFlower),
            Self::Mushrooms => (In(Weather::Rain), Tile(2, 26), Item::Snack),
            Self::Crystal => (In(Weather::Storm), Tile(29, 20), Item::Gem),
            Self::Shadow => (In(Weather::Fog), Tile(21, 23), Item::Gem),
            Self::Angel => (In(Weather::Snow), Tile(14, 23), Item::Gem),
            Self::Blossom => (During(Season::Spring), Tile(37, 14), Item::YellowFlower),
            Self::Cicada => (During(Season::Summer), Tile(48, 18), Item::YellowFlower),
            Self::Acorns => (During(Season::Autumn), Tile(36, 23), Item::YellowFlower),
            Self::Icicles => (During(Season::Winter), Tile(47, 13), Item::YellowFlower),
        }
    }

    pub const fn when(self) -> When {
        self.row().0
    }

    pub const fn reward(self) -> Item {
        self.row().2
    }

    pub fn spot(self) -> Position {
        let room = (self == Self::Attic).then_some(Building::Cafe);
        self.row().1.within(room)
    }

    /// Whether something stands there at all times, and is in the way.
    pub fn is_solid(self) -> bool {
        use Discovery::{Alley, Birdsong, Garden, Lamp, Sunset, Well};

        matches!(self, Garden | Well | Alley | Lamp | Birdsong | Sunset) || self.is_on_hill()
    }

    pub fn is_on_hill(self) -> bool {
        matches!(self.when(), When::During(_))
    }

    pub fn is_showing(self, clock: Clock, spell: Spell) -> bool {
        match self.when() {
            When::Always => true,
            When::At(hours) => clock.is(hours),
            When::In(Weather::Rain) => matches!(spell.weather, Weather::Rain | Weather::Storm),
            When::In(weather) => spell.weather == weather,
            When::During(season) => spell.season == season,
        }
    }
}
