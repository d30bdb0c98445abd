//! What a reward, a chest, a rest, a shop or an event holds out to a hero.

use serde::{Deserialize, Serialize};

use super::{
    Card, CardId, Edition, MOST_POTIONS, Member, PotionId, Refusal, RelicId, raise, small,
};

const SMALLEST_DECK: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub good: Good,
    pub price: Option<Price>,
    /// Taking it closes the room's other offers of this kind.
    pub is_one_of_several: bool,
    pub is_open: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Good {
    Card(Card),
    Relic(RelicId),
    Potion(PotionId),
    Coins(u16),
    Heal(u16),
    /// Raises both the hero's hearts and the most that they can have.
    MoreHearts(u16),
    Upgrade,
    Removal,
    Copy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Price {
    Coins(u16),
    Hearts(u16),
    /// One joins the deck.
    Pebble,
}

/// A row of the table of events. A hero may make one of its trades, or leave.
#[derive(Clone, Copy)]
pub(super) struct Encounter {
    pub id: &'static str,
    pub trades: &'static [(Option<Price>, Prize)],
}

/// A good that may be drawn as the room is entered.
#[derive(Clone, Copy)]
pub(super) enum Prize {
    Just(Good),
    AnyRelic,
    AnyPotion,
    AnyRare,
}

impl Member {
    /// The places in the deck, or the potion slots, of which a good needs one picked. `None` if it
    /// needs no pick.
    pub fn picks(&self, edition: &Edition, good: Good) -> Option<Vec<u16>> {
        let cards = |is_fit: &dyn Fn(Card) -> bool| {
            let places = (0..).zip(&self.deck);
            let fit = places.filter(|&(_, &card)| is_fit(card));
            Some(fit.map(|(place, _)| place).collect())
        };
        let is_junk = |card: Card| edition.card(card.id).is_junk();
        match good {
            Good::Upgrade => cards(&|card| !card.is_upgraded && !is_junk(card)),
            Good::Removal => cards(&|_| self.deck.len() > SMALLEST_DECK),
            Good::Copy => cards(&|card| !is_junk(card)),
            Good::Potion(_) if !self.potions.contains(&None) => {
                Some((0..small(MOST_POTIONS)).collect())
            }
            _ => None,
        }
    }

    /// Why the hero cannot take an offer, whatever they pick.
    pub fn check_offer(&self, edition: &Edition, offer: Offer) -> Result<(), Refusal> {
        let has_no_pick = || {
            self.picks(edition, offer.good)
                .is_some_and(|picks| picks.is_empty())
        };
        match offer.price {
            _ if !offer.is_open => Err(Refusal::NotNow),
            Some(Price::Coins(coins)) if coins > self.coins => Err(Refusal::NoCoins),
            Some(Price::Hearts(hearts)) if hearts >= self.hearts => Err(Refusal::NoHearts),
            _ if has_no_pick() => Err(Refusal::WrongPick),
            _ => Ok(()),
        }
    }

    pub(super) fn take(
        &mut self,
        edition: &Edition,
        place: u8,
        pick: Option<u16>,
    ) -> Result<Good, Refusal> {
        let place = usize::from(place);
        let offer = *self.offers.get(place).ok_or(Refusal::NotNow)?;
        self.check_offer(edition, offer)?;
        match (self.picks(edition, offer.good), pick) {
            (None, None) => {}
            (Some(picks), Some(pick)) if picks.contains(&pick) => {}
            _ => return Err(Refusal::WrongPick),
        }

        self.gain(offer.good, pick.map(usize::from));
        match offer.price {
            Some(Price::Coins(coins)) => self.coins -= coins,
            Some(Price::Hearts(hearts)) => self.hearts -= hearts,
            Some(Price::Pebble) => self.deck.push(CardId::PEBBLE.into()),
            None => {}
        }
        for (index, other) in self.offers.iter_mut().enumerate() {
            let is_excluded = offer.is_one_of_several && other.is_one_of_several;
            other.is_open &= index != place && !is_excluded;
        }
        self.is_done = !self.offers.iter().any(|offer| offer.is_open);
        Ok(offer.good)
    }

    /// `pick` has been checked.
    pub(super) fn gain(&mut self, good: Good, pick: Option<usize>) {
        match (good, pick) {
            (Good::Card(card), _) => self.deck.push(card),
            (Good::Relic(relic), _) => self.relics.push(relic),
            (Good::Potion(potion), _) => {
                let empty = self.potions.iter().position(Option::is_none);
                self.potions[pick.or(empty).unwrap_or(0)] = Some(potion);
            }
            (Good::Coins(coins), _) => raise(&mut self.coins, coins),
            (Good::Heal(hearts), _) => self.hearts = self.full_hearts.min(self.hearts + hearts),
            (Good::MoreHearts(hearts), _) => {
                raise(&mut self.full_hearts, hearts);
                raise(&mut self.hearts, hearts);
            }
            (Good::Upgrade, Some(place)) => self.deck[place].is_upgraded = true,
            (Good::Removal, Some(place)) => _ = self.deck.remove(place),
            (Good::Copy, Some(place)) => self.deck.push(self.deck[place]),
            (Good::Upgrade | Good::Removal | Good::Copy, None) => {}
        }
    }
}
