//! What is in each room. All of it is drawn from that room's own stream.

use super::offer::Prize;
use super::{
    CardId, Edition, EncounterId, Good, Member, Monster, MonsterId, Offer, Price, Rank, Rarity,
    Run, small,
};
use crate::random::Random;

/// Ordinary groups, as places among an act's four ordinary monsters.
const EARLY_GROUPS: &[&[usize]] = &[&[0, 0], &[0, 1], &[0, 2], &[3]];
const LATER_GROUPS: &[&[usize]] = &[&[1, 2], &[0, 3], &[0, 1, 0], &[0, 0, 2], &[1, 3], &[2, 3]];
const EARLY_FLOORS: usize = 2;

/// What stands in for a relic when a hero has them all.
const COINS_FOR_A_RELIC: u16 = 5;

impl Rank {
    /// What each hero is given for winning a fight against it.
    pub fn coins(self) -> u16 {
        match self {
            Self::Ordinary => 3,
            Self::Elite => 5,
            Self::Boss => 8,
        }
    }

    fn rare_percent(self) -> usize {
        match self {
            Self::Ordinary => 10,
            Self::Elite => 40,
            Self::Boss => 100,
        }
    }

    /// The step from which monsters of this rank have 1 more Might.
    fn mighty_step(self) -> u8 {
        match self {
            Self::Elite => 1,
            Self::Boss => 4,
            Self::Ordinary => 6,
        }
    }
}

pub fn monsters_of(edition: &Edition, act: u8, rank: Rank) -> Vec<MonsterId> {
    let is_wanted = |&id: &MonsterId| {
        let kind = edition.monster(id);
        (kind.act, kind.rank) == (act, rank)
    };
    edition.monsters().filter(is_wanted).collect()
}

/// The monsters of the room that the party is in.
pub fn monsters(run: &Run, rank: Rank, random: &mut Random) -> Vec<Monster> {
    let edition = run.edition();
    let kinds = monsters_of(edition, run.act, rank);
    let ids: Vec<MonsterId> = match rank {
        Rank::Boss => vec![run.map.boss],
        Rank::Elite => random.pick_from(&kinds).into_iter().collect(),
        Rank::Ordinary => {
            let is_early = run.trail.len() <= EARLY_FLOORS;
            let groups = if is_early { EARLY_GROUPS } else { LATER_GROUPS };
            let group = random.pick_from(groups).unwrap_or_default();
            group.iter().map(|&place| kinds[place]).collect()
        }
    };
    let (bars, is_ordinary): (u16, _) = (small(run.members().count()), rank == Rank::Ordinary);
    let monster = |id| {
        let kind = edition.monster(id);
        let first_steps = if is_ordinary { kind.intents.len() } else { 1 };
        Monster {
            id,
            hearts: kind.hearts * bars,
            bars,
            shield: 0,
            might: u16::from(run.step >= rank.mighty_step()) + u16::from(bars > 1 && !is_ordinary),
            stickers: 0,
            tickle: 0,
            is_soggy: false,
            step: small(random.below(first_steps)),
            lunges_at: None,
        }
    };
    ids.into_iter().map(monster).collect()
}

/// Lays out one hero's offers.
pub struct Stall<'a> {
    pub edition: &'a Edition,
    pub member: &'a Member,
    pub random: Random,
    pub offers: Vec<Offer>,
}

impl Stall<'_> {
    pub fn reward(&mut self, rank: Rank) {
        for _ in 0..3 {
            let is_rare = self.random.below(100) < rank.rare_percent();
            let card = self.card(if is_rare {
                Rarity::Rare
            } else {
                Rarity::Common
            });
            self.offer_one_of_several(card, None);
        }
        if rank != Rank::Ordinary {
            self.chest();
        }
        if rank != Rank::Boss && self.random.below(3) == 0 {
            let potion = self.potion();
            self.offer(potion, None);
        }
    }

    pub fn chest(&mut self) {
        let relic = self.relic().unwrap_or(Good::Coins(COINS_FOR_A_RELIC));
        self.offer(Some(relic), None);
    }

    pub fn rest(&mut self, step: u8) {
        let hearts = if step >= 2 { 7 } else { 10 };
        for good in [Good::Heal(hearts), Good::Upgrade] {
            self.offer_one_of_several(Some(good), None);
        }
    }

    pub fn shop(&mut self) {
        let common = (Rarity::Common, 5);
        for (rarity, coins) in [common, common, common, (Rarity::Rare, 8)] {
            let card = self.card(rarity);
            self.offer(card, Some(Price::Coins(coins)));
        }
        for _ in 0..2 {
            let potion = self.potion();
            self.offer(potion, Some(Price::Coins(3)));
        }
        let relic = self.relic();
        self.offer(relic, Some(Price::Coins(12)));
        self.offer(Some(Good::Removal), Some(Price::Coins(5)));
    }

    pub fn encounter(&mut self, id: EncounterId) {
        for &(price, prize) in self.edition.encounter(id).trades {
            let good = match prize {
                Prize::Just(good) => Some(good),
                Prize::AnyRelic => self.relic().or(Some(Good::Coins(COINS_FOR_A_RELIC))),
                Prize::AnyPotion => self.potion(),
                Prize::AnyRare => self.card(Rarity::Rare),
            };
            self.offer_one_of_several(good, price);
        }
    }

    fn offer(&mut self, good: Option<Good>, price: Option<Price>) {
        self.offers.extend(good.map(|good| Offer {
            good,
            price,
            is_one_of_several: false,
            is_open: true,
        }));
    }

    fn offer_one_of_several(&mut self, good: Option<Good>, price: Option<Price>) {
        let known = self.offers.len();
        self.offer(good, price);
        for offer in &mut self.offers[known..] {
            offer.is_one_of_several = true;
        }
    }

    /// One of these that is not on offer yet.
    fn pick(&mut self, goods: impl Iterator<Item = Good>) -> Option<Good> {
        let is_new = |good: &Good| self.offers.iter().all(|offer| offer.good != *good);
        let goods: Vec<Good> = goods.filter(is_new).collect();
        self.random.pick_from(&goods)
    }

    fn card(&mut self, rarity: Rarity) -> Option<Good> {
        let (edition, hero) = (self.edition, self.member.hero);
        let is_fit = |&id: &CardId| {
            let kind = edition.card(id);
            kind.rarity == rarity && kind.owner.is_none_or(|owner| owner == hero)
        };
        self.pick(
            edition
                .cards()
                .filter(is_fit)
                .map(|id| Good::Card(id.into())),
        )
    }

    fn potion(&mut self) -> Option<Good> {
        self.pick(self.edition.potions().map(Good::Potion))
    }

    fn relic(&mut self) -> Option<Good> {
        let owned = &self.member.relics;
        let relics = self.edition.relics().filter(|relic| !owned.contains(relic));
        self.pick(relics.map(Good::Relic))
    }
}
