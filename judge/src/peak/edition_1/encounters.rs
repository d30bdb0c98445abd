use crate::peak::Price::{Coins, Hearts};
use crate::peak::offer::Prize::{AnyPotion, AnyRare, AnyRelic, Just};
use crate::peak::offer::{Encounter, Prize};
use crate::peak::{Good, Price};

pub(in crate::peak) const fn encounter(
    id: &'static str,
    trades: &'static [(Option<Price>, Prize)],
) -> Encounter {
    Encounter { id, trades }
}

pub const FREE: Option<Price> = None;
const PEBBLE: Option<Price> = Some(Price::Pebble);

#[rustfmt::skip]
pub(in crate::peak) static ENCOUNTERS: [Encounter; 12] = [
    encounter("fairy", &[(Some(Hearts(4)), Just(Good::Coins(8))), (FREE, Just(Good::Coins(3)))]),
    encounter("well", &[(Some(Coins(4)), Just(Good::MoreHearts(5))), (Some(Coins(2)), Just(Good::Heal(8)))]),
    encounter("hammock", &[(FREE, Just(Good::Heal(6))), (FREE, Just(Good::MoreHearts(4)))]),
    encounter("crane", &[(Some(Coins(8)), AnyRelic), (Some(Coins(1)), AnyPotion)]),
    encounter("tailor", &[(Some(Coins(2)), Just(Good::Upgrade)), (Some(Hearts(2)), Just(Good::Removal))]),
    encounter("slide", &[(Some(Hearts(4)), AnyRare)]),
    encounter("lamb", &[(Some(Hearts(7)), AnyRelic)]),
    encounter("picnic", &[(FREE, Just(Good::Heal(5))), (FREE, AnyPotion)]),
    encounter("mole", &[(PEBBLE, AnyRelic)]),
    encounter("mirror", &[(FREE, Just(Good::Copy))]),
    encounter("clothesline", &[(FREE, Just(Good::Removal)), (FREE, Just(Good::Coins(4)))]),
    encounter("telescope", &[(FREE, Just(Good::Upgrade)), (Some(Coins(4)), AnyRare)]),
];
