//! What can be had: items, cards and furniture.

use super::space::Tile;
use crate::listed::listed;

listed! {
    Item {
        RedFlower = "red-flower",
        YellowFlower = "yellow-flower",
        Coffee = "coffee",
        Snack = "snack",
        Letter = "letter",
        Gem = "gem",
    }
}

/// Where items lie. A save knows each spot by its place here.
pub const ITEM_SPOTS: [(Item, Tile); 12] = [
    (Item::RedFlower, Tile(18, 24)),
    (Item::RedFlower, Tile(8, 7)),
    (Item::YellowFlower, Tile(25, 30)),
    (Item::YellowFlower, Tile(9, 19)),
    (Item::Coffee, Tile(11, 15)),
    (Item::Coffee, Tile(19, 6)),
    (Item::Snack, Tile(22, 19)),
    (Item::Snack, Tile(4, 19)),
    (Item::Letter, Tile(14, 27)),
    (Item::Letter, Tile(11, 10)),
    (Item::Gem, Tile(29, 23)),
    (Item::Gem, Tile(2, 2)),
];

listed! {
    /// Commonest first.
    Card {
        Explorer = "explorer",
        Chef = "chef",
        Sunrise = "sunrise",
        StarryNight = "starry-night",
        Socialite = "socialite",
        Friendship = "friendship",
        GemHunter = "gem-hunter",
        Legend = "legend",
    }
}

listed! {
    Rarity {
        Common = "common",
        Rare = "rare",
        Epic = "epic",
        Legendary = "legendary",
    }
}

listed! {
    Furniture {
        Bed = "bed",
        Table = "table",
        Cushion = "cushion",
        Clock = "clock",
        Armchair = "armchair",
        Postbox = "postbox",
        Scooter = "scooter",
        Oven = "oven",
        Cake = "cake",
        Vase = "vase",
        Cactus = "cactus",
        Chest = "chest",
        Aquarium = "aquarium",
        Telescope = "telescope",
        MoonLamp = "moon-lamp",
        Painting = "painting",
        CloudSofa = "cloud-sofa",
        Piano = "piano",
        Drum = "drum",
        Bonsai = "bonsai",
        Pumpkin = "pumpkin",
    }
}

impl Item {
    /// The relation and the points that it brings as a gift.
    pub(super) fn worth(self) -> u32 {
        match self {
            Self::Letter => 8,
            Self::Gem => 12,
            _ => 5,
        }
    }
}

impl Card {
    pub fn rarity(self) -> Rarity {
        match self {
            Self::Explorer | Self::Chef => Rarity::Common,
            Self::Sunrise | Self::StarryNight | Self::Socialite => Rarity::Rare,
            Self::Friendship | Self::GemHunter => Rarity::Epic,
            Self::Legend => Rarity::Legendary,
        }
    }
}

impl Rarity {
    pub(super) const ROLLS: u32 = 89;

    pub(super) fn of_roll(roll: u32) -> Self {
        match roll {
            0..50 => Self::Common,
            50..75 => Self::Rare,
            75..87 => Self::Epic,
            _ => Self::Legendary,
        }
    }
}
