//! The content of each version of the rules, and the ids that name it.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::offer::Encounter;
use super::{Card, CardKind, Effect, MonsterKind, Potion, Relic, edition_1, edition_2, small};

/// A released edition never changes. A later one keeps every row in its place, and may add more.
pub struct Edition {
    cards: &'static [CardKind],
    monsters: &'static [MonsterKind],
    relics: &'static [Relic],
    potions: &'static [Potion],
    encounters: &'static [Encounter],
}

/// By the version of the rules, from 1.
static EDITIONS: [Edition; 2] = [
    Edition {
        cards: &edition_1::CARDS,
        monsters: &edition_1::MONSTERS,
        relics: &edition_1::RELICS,
        potions: &edition_1::POTIONS,
        encounters: &edition_1::ENCOUNTERS,
    },
    Edition {
        cards: &edition_2::CARDS,
        monsters: &edition_2::MONSTERS,
        relics: &edition_2::RELICS,
        potions: &edition_1::POTIONS,
        encounters: &edition_2::ENCOUNTERS,
    },
];

impl Edition {
    pub fn of(rules: u32) -> &'static Self {
        let place = rules.saturating_sub(1) as usize;
        &EDITIONS[place.min(EDITIONS.len() - 1)]
    }

    pub fn latest() -> &'static Self {
        Self::of(u32::MAX)
    }

    pub fn effects(&self, card: Card) -> impl Iterator<Item = Effect> + Clone + use<> {
        self.card(card.id).effects(card.is_upgraded)
    }
}

/// Declares the id of a table's rows. It is a place in the table, and is written as the row's name.
macro_rules! row_id {
    ($name:ident, $visible:vis $row:ident: $kind:ty, $table:ident) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub struct $name(pub(super) u8);

        impl $name {
            pub fn named(name: &str) -> Option<Self> {
                Edition::latest().$table().find(|id| id.name() == name)
            }

            pub fn name(self) -> &'static str {
                Edition::latest().$row(self).id
            }
        }

        impl Edition {
            $visible fn $row(&self, id: $name) -> &'static $kind {
                &self.$table[usize::from(id.0).min(self.$table.len() - 1)]
            }

            pub fn $table(&self) -> impl Iterator<Item = $name> + Clone + use<> {
                (0..small(self.$table.len())).map($name)
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.name())
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let id = Self::named(&String::deserialize(deserializer)?);
                id.ok_or_else(|| D::Error::custom(concat!("no such ", stringify!($row))))
            }
        }
    };
}

row_id!(CardId, pub card: CardKind, cards);
row_id!(MonsterId, pub monster: MonsterKind, monsters);
row_id!(RelicId, pub relic: Relic, relics);
row_id!(PotionId, pub potion: Potion, potions);
row_id!(EncounterId, pub(super) encounter: Encounter, encounters);

impl CardId {
    pub const BOP: Self = Self(0);
    pub const CUSHION: Self = Self(1);
    pub const FLUFF: Self = Self(2);
    pub const PEBBLE: Self = Self(3);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_later_edition_keeps_every_row_in_its_place() {
        fn ids(edition: &Edition) -> [Vec<&'static str>; 5] {
            [
                edition.cards.iter().map(|row| row.id).collect(),
                edition.monsters.iter().map(|row| row.id).collect(),
                edition.relics.iter().map(|row| row.id).collect(),
                edition.potions.iter().map(|row| row.id).collect(),
                edition.encounters.iter().map(|row| row.id).collect(),
            ]
        }
        for pair in EDITIONS.windows(2) {
            for (earlier, later) in ids(&pair[0]).iter().zip(ids(&pair[1])) {
                assert!(later.starts_with(earlier), "{earlier:?} became {later:?}");
            }
        }
    }
}
