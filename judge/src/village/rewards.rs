//! What the player gains, with the cards' effects.

use super::neighbour::{NEUTRAL, POINTS_A_LEVEL, TOP_LEVEL};
use super::player::scaled;
use super::things::ITEM_SPOTS;
use super::{Card, Discovery, Item, Note, Notice, Rarity, SECOND, VillagerId, World};

const LONGEST_LOG: usize = 30;
const MOST_OF_AN_ITEM: u16 = 999;
/// After so many repeats in a row, a missing card comes.
const MOST_REPEATS: u8 = 5;

impl World {
    pub(super) fn note(&mut self, note: Note) {
        let log = &mut self.player.log;
        log.push((self.village.clock.minute(), note));
        log.drain(..log.len().saturating_sub(LONGEST_LOG));
        self.notices.push(Notice::Noted(note));
    }

    pub(super) fn gain_item(&mut self, item: Item) {
        let chef = if item == Item::Snack { 200 } else { 100 };
        let boosts = [(Card::Chef, chef), (Card::Legend, 200)];
        let boosts = boosts.map(|(card, percent)| self.player.boost(card, percent));
        let count = u16::try_from(scaled(1, &boosts)).unwrap_or(1);
        self.put_in_bag(item, count);
        self.note(Note::Got(item, count));
    }

    pub(super) fn put_in_bag(&mut self, item: Item, count: u16) {
        let held = &mut self.player.bag[item as usize];
        *held = held.saturating_add(count).min(MOST_OF_AN_ITEM);
    }

    /// Says whether the player had one.
    pub(super) fn hand_over(&mut self, item: Item, to: VillagerId) -> bool {
        let Some(left) = self.player.count(item).checked_sub(1) else {
            return false;
        };
        self.player.bag[item as usize] = left;
        self.note(Note::Gave(item, to));
        true
    }

    pub(super) fn befriend(&mut self, id: VillagerId, relation: u32, points: u32) {
        let boosted = |amount, card, percent| {
            let boosts = [
                self.player.boost(card, percent),
                self.player.boost(Card::Legend, 200),
            ];
            scaled(amount, &boosts)
        };
        let relation = boosted(relation, Card::Friendship, 110);
        let points = boosted(points, Card::Socialite, 115);
        let Some(neighbour) = self.neighbour_mut(id) else {
            return;
        };
        let before = neighbour.level();
        let relation = u8::try_from(u32::from(neighbour.relation) + relation);
        neighbour.relation = relation.unwrap_or(u8::MAX).min(2 * NEUTRAL);
        let total = u16::try_from(u32::from(neighbour.points) + points);
        neighbour.points = (total.unwrap_or(u16::MAX)).min(u16::from(TOP_LEVEL) * POINTS_A_LEVEL);
        let after = neighbour.level();
        self.notices.push(Notice::Pleased(id, points));
        if after > before {
            self.note(Note::Level(id, after));
        }
    }

    /// Like [`befriend`](Self::befriend), for help, which also cheers them.
    pub(super) fn earn_thanks(&mut self, id: VillagerId, relation: u32, points: u32) {
        let now = self.player.steps;
        if let Some(neighbour) = self.neighbour_mut(id) {
            (neighbour.was_helped, neighbour.cheered_at) = (true, Some(now));
        }
        self.befriend(id, relation, points);
    }

    pub(super) fn maybe_drop_card(&mut self, percent: u32) {
        let mut dice = self.player.dice();
        if !dice.percent(percent) {
            return;
        }
        let rarity = Rarity::of_roll(dice.below(Rarity::ROLLS));
        let drawn = dice.pick(Card::ALL.into_iter().filter(|card| card.rarity() == rarity));
        let missing = Card::ALL
            .into_iter()
            .find(|&card| !self.player.has_card(card));
        let owed = missing.filter(|_| self.player.repeats >= MOST_REPEATS);
        if let Some(card) = owed.or(drawn) {
            let player = &mut self.player;
            player.repeats = player.repeats.saturating_add(1) * u8::from(player.has_card(card));
            player.cards[card as usize] = player.cards[card as usize].saturating_add(1);
            self.note(Note::Card(card));
        }
    }

    pub fn has_item_at(&self, spot: usize) -> bool {
        let refill = self.player.refills.get(spot);
        refill.is_some_and(|&refill| refill <= self.player.timer)
    }

    pub(super) fn pick_up(&mut self, spot: usize) {
        if !self.has_item_at(spot) {
            return;
        }
        let (item, _) = ITEM_SPOTS[spot];
        let is_quick = item == Item::Gem && self.player.has_card(Card::GemHunter);
        let wait = if is_quick { 150 } else { 180 } * SECOND;
        self.player.refills[spot] = self.player.timer.saturating_add(wait);
        self.gain_item(item);
        self.maybe_drop_card(4);
    }

    /// Whether it sparkles.
    pub fn can_find(&self, discovery: Discovery) -> bool {
        discovery.is_showing(self.village.clock, self.spell)
            && (self.village.is_hill_open || !discovery.is_on_hill())
            && !self.player.discoveries.contains(&discovery)
    }

    pub(super) fn discover(&mut self, discovery: Discovery) {
        if self.can_find(discovery) {
            self.player.discoveries.push(discovery);
            self.note(Note::Found(discovery));
            self.gain_item(discovery.reward());
            self.maybe_drop_card(25);
        }
    }
}
