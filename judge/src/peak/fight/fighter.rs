//! A hero in a fight.

use serde::{Deserialize, Serialize};

use crate::Seat;
use crate::peak::{
    Edition, Effect, HeldCard, Hero, Item, MOST_POTIONS, Member, Monster, Per, PotionId, Refusal,
    RelicId, Thrown, small,
};

const MOST_PLAYS: u16 = 20;

/// What a monster's turn can change of a hero, and a screen shows as it does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Vitals {
    pub hearts: u16,
    pub shield: u16,
    pub might: u16,
    pub is_soggy: bool,
    /// A napping hero who has been healed has hearts, and wakes for the next round.
    pub is_napping: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fighter {
    pub seat: Seat,
    pub hero: Hero,
    pub is_cosy: bool,
    pub full_hearts: u16,
    pub vitals: Vitals,
    pub energy: u16,
    /// From the left.
    pub hand: Vec<HeldCard>,
    /// Sorted. Each card is drawn at random when its turn comes, so no order exists to leak.
    pub pile: Vec<HeldCard>,
    pub discards: Vec<HeldCard>,
    /// The Once cards that have been played.
    pub spent: Vec<HeldCard>,
    /// How many cards have been numbered.
    pub cards: u16,
    pub relics: Vec<RelicId>,
    pub potions: [Option<PotionId>; MOST_POTIONS],
    /// Every-turn effects, in the order gained.
    pub lasting: Vec<Effect>,
    /// The place of the monster that they chose last.
    pub target: u8,
    /// How many cards they have played in this turn.
    pub plays: u16,
    pub has_ended: bool,
    pub paws: u16,
    /// Whether each note is lit.
    pub notes: [bool; 3],
    /// The number of the card that was dropped on the oven.
    pub oven: Option<u16>,
    /// The card that is in the oven, between turns.
    pub baking: Option<HeldCard>,
    /// How many beaten monsters their relics have fired for.
    pub stars_met: u16,
}

impl Fighter {
    pub(super) fn new(member: &Member) -> Self {
        let held = |(number, &card)| HeldCard {
            card,
            number,
            bakes: 0,
        };
        let mut pile: Vec<HeldCard> = (0..).zip(&member.deck).map(held).collect();
        pile.sort_unstable();
        Self {
            seat: member.seat,
            hero: member.hero,
            is_cosy: member.is_cosy,
            full_hearts: member.full_hearts,
            vitals: Vitals {
                hearts: member.hearts,
                ..Vitals::default()
            },
            energy: 0,
            hand: Vec::new(),
            cards: small(pile.len()),
            pile,
            discards: Vec::new(),
            spent: Vec::new(),
            relics: member.relics.clone(),
            potions: member.potions,
            lasting: Vec::new(),
            target: 0,
            plays: 0,
            has_ended: false,
            paws: 0,
            notes: [false; 3],
            oven: None,
            baking: None,
            stars_met: 0,
        }
    }

    pub fn can_act(&self) -> bool {
        !self.vitals.is_napping && !self.has_ended
    }

    /// The monster that they chose while it lives, and otherwise the leftmost.
    pub fn target_among(&self, monsters: &[Monster]) -> u8 {
        if monsters
            .get(usize::from(self.target))
            .is_some_and(Monster::is_alive)
        {
            return self.target;
        }
        small(monsters.iter().position(Monster::is_alive).unwrap_or(0))
    }

    pub fn held(&self, number: u16) -> Option<HeldCard> {
        self.hand.iter().copied().find(|held| held.number == number)
    }

    /// Their cards from the left, and then their potions.
    pub fn items(&self) -> impl Iterator<Item = Item> + Clone {
        let cards = self.hand.iter().map(|held| Item::Card(held.number));
        let potions = (0..)
            .zip(self.potions)
            .filter(|(_, potion)| potion.is_some());
        cards.chain(potions.map(|(slot, _)| Item::Potion(slot)))
    }

    pub fn thrown(&self, item: Item) -> Option<Thrown> {
        match item {
            Item::Card(number) => Some(Thrown::Card(self.held(number)?.card)),
            Item::Potion(slot) => (*self.potions.get(usize::from(slot))?).map(Thrown::Potion),
        }
    }

    /// Why they cannot play this, wherever it is aimed.
    pub fn check(&self, edition: &Edition, item: Item) -> Result<Thrown, Refusal> {
        if !self.can_act() {
            return Err(Refusal::NotNow);
        }
        let thrown = self.thrown(item).ok_or(Refusal::NoSuchItem)?;
        if let Thrown::Card(card) = thrown {
            if edition.card(card.id).cost.ok_or(Refusal::Junk)? > self.energy {
                return Err(Refusal::NoEnergy);
            }
            if self.plays >= MOST_PLAYS {
                return Err(Refusal::TooManyCards);
            }
        }
        Ok(thrown)
    }

    pub fn can_play_a_card(&self, edition: &Edition) -> bool {
        let can_play = |held: &HeldCard| self.check(edition, Item::Card(held.number)).is_ok();
        self.hand.iter().any(can_play)
    }

    /// The cards that could be baked, from the left.
    pub fn bakeable(&self, edition: &Edition) -> impl Iterator<Item = HeldCard> + Clone {
        let hand = self.hand.iter().copied();
        hand.filter(move |held| self.hero == Hero::Cinna && !edition.card(held.card.id).is_junk())
    }

    /// The card that End turn would bake.
    pub fn to_bake(&self, edition: &Edition) -> Option<HeldCard> {
        let mut bakeable = self.bakeable(edition);
        let chosen = bakeable.clone().find(|held| Some(held.number) == self.oven);
        chosen.or_else(|| bakeable.next())
    }

    /// How many there are of what an effect grows with. Bakes belong to the card.
    pub(in crate::peak) fn count(&self, per: Per, bakes: u16) -> u16 {
        match per {
            Per::Paw => self.paws,
            Per::Shield => self.vitals.shield,
            Per::Note => small(self.notes.iter().filter(|&&is_lit| is_lit).count()),
            Per::Bake => bakes,
        }
    }
}

impl Thrown {
    pub fn effects(self, edition: &Edition) -> impl Iterator<Item = Effect> + Clone + use<> {
        let (effects, is_upgraded) = match self {
            Self::Card(card) => (edition.card(card.id).effects, card.is_upgraded),
            Self::Potion(potion) => (edition.potion(potion).effects, false),
        };
        effects
            .iter()
            .map(move |effect| effect.printed(is_upgraded))
    }

    /// Whether it is played at a monster.
    pub fn is_attack(self, edition: &Edition) -> bool {
        match self {
            Self::Card(card) => edition.card(card.id).is_attack(),
            Self::Potion(potion) => edition.potion(potion).is_attack(),
        }
    }
}
